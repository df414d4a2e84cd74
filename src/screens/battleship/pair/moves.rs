//! What one of the two players does between Ready and the next hand-over.

use super::{Pair, ask_to_leave, names_from, pair_game};
use crate::audio::Sound;
use crate::rules::battleship::{Game, Placement, Seat, Side};
use crate::save::{PairGame, PairStage};
use crate::shell::Context;
use crate::ui::Input;
use crate::views::chart::firing::Order;
use crate::views::chart::placing::Placed;

impl Pair {
    /// Opens the view of whoever is next, on what the other has just done to their fleet.
    pub(super) fn unveil(&mut self, pair: &PairGame, context: &mut Context) {
        let Some(seat) = pair.turn() else { return };
        *self = Pair { looking: Some(seat), ..Pair::default() };
        context.messages.clear();
        if let Some(game) = pair.game() {
            let shots = game.view(seat).latest_turn(Side::Enemy);
            self.firing.report(
                Side::Enemy,
                shots,
                false,
                &names_from(seat, pair, context),
                context,
            );
        }
    }

    pub(super) fn play(
        &mut self,
        input: &Input,
        seat: Seat,
        pair: &PairGame,
        context: &mut Context,
    ) {
        match &pair.stage {
            PairStage::Placing { placement, .. } => {
                self.place(input, *placement, seat, pair, context);
            }
            PairStage::Firing(game) => self.pencil.handle(
                input,
                &mut self.firing,
                game.view(seat),
                |save| Some(&mut save.in_progress.pair.as_mut()?.marks[seat as usize]),
                context,
            ),
        }
    }

    fn place(
        &mut self,
        input: &Input,
        placement: Placement,
        seat: Seat,
        pair: &PairGame,
        context: &mut Context,
    ) {
        let mut next = pair.clone();
        match self.placing.handle(input, placement, pair.seed_of(seat), pair.options, context) {
            Some(Placed::Changed(placement)) => next.arrange(placement),
            Some(Placed::Done(fleet)) => {
                next.launch(fleet);
                self.veil();
            }
            Some(Placed::Back | Placed::BackWithShips) => {
                // The question leaves the page beneath it on show.
                self.veil();
                context.messages.clear();
                return ask_to_leave(pair, context);
            }
            None => return,
        }
        context.store.change(|save| {
            if save.in_progress.pair.as_ref() == Some(pair) {
                save.in_progress.pair = Some(next);
            }
        });
    }

    pub(super) fn fire_if_loaded(&mut self, seconds: f32, context: &mut Context) {
        let Some(pair) = pair_game(context) else { return };
        let Some(seat) = self.viewer(pair) else { return self.firing.rest(seconds) };
        let Some(game) = pair.game() else { return };
        let Some(Order::Fire(squares)) = self.firing.update(seconds, game.view(seat)) else {
            return;
        };
        let names = names_from(seat, pair, context);
        let fire = |game: &mut Game| game.fire(seat, &squares);
        // Nothing comes of it if another tab has moved the game on.
        let Some(Ok(shots)) = context.store.change(|save| save.play_in_a_pair(fire)) else {
            return;
        };

        let has_won = pair_game(context).is_some_and(|pair| pair.turn().is_none());
        self.firing.report(Side::Own, &shots, has_won, &names, context);
        self.veil();
        if has_won {
            context.play(Sound::Victory);
        }
    }
}

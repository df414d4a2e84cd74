//! The moves of a game under way: ships placed, squares marked or picked, and shots exchanged.
//!
//! Each move is made on the stored game, so a reload or a second tab always shows the truth.

use super::questions::{self, FinalStep};
use super::{BattleshipScreen, battle, opening, tools};
use crate::audio::Sound;
use crate::platform::Phase;
use crate::rules::battleship::{Game, Placement, Side, Square, Terms};
use crate::rules::dice::Seed;
use crate::save::{Battle, BattleStage};
use crate::shell::Context;
use crate::ui::Input;
use crate::views::chart::Names;
use crate::views::chart::firing::{FiringAction, Order};
use crate::views::chart::placing::Placed;

impl BattleshipScreen {
    /// The square that an input marks as empty, or unmarks.
    fn marked_by(&mut self, input: &Input) -> Option<Square> {
        if let Input::Pointer(touch) = input
            && touch.phase == Phase::Secondary
            && let Some(FiringAction::Target(square)) = touch.over()
        {
            return Some(square);
        }
        if !self.tools.is_marking {
            return None;
        }
        match input.pressed::<FiringAction>()? {
            FiringAction::Target(square) => Some(square),
            FiringAction::Typed | FiringAction::Fire => self.firing.take_aim(),
            FiringAction::Ocean(_) => None,
        }
    }

    pub(super) fn play(&mut self, input: &Input, context: &mut Context) {
        let Some(Battle { seed, stage, .. }) = battle(context).cloned() else {
            return opening::handle(input, context);
        };
        match stage {
            BattleStage::Placing { terms, placement } => {
                self.place(input, seed, terms, placement, context);
            }
            BattleStage::Firing(game) => match self.marked_by(input) {
                Some(square) => tools::mark(square, context),
                None => self.firing.handle(input, &game, context),
            },
        }
    }

    fn place(
        &mut self,
        input: &Input,
        seed: Seed,
        terms: Terms,
        placement: Placement,
        context: &mut Context,
    ) {
        let next = match self.placing.handle(input, placement, seed, terms.options, context) {
            Some(Placed::Changed(placement)) => BattleStage::Placing { terms, placement },
            Some(Placed::Done(fleet)) => {
                BattleStage::Firing(Box::new(Game::new(seed, terms, fleet)))
            }
            Some(Placed::Back) => return self.clear_the_boards(context),
            Some(Placed::BackWithShips) => return questions::ask(FinalStep::DropFleet, context),
            None => return,
        };
        context.store.change(|save| {
            if let Some(battle) = &mut save.in_progress.battleship
                && battle.game().is_none()
            {
                battle.stage = next;
            }
        });
    }

    pub(super) fn exchange_shots(&mut self, seconds: f32, context: &mut Context) {
        let Some(battle) = battle(context) else { return };
        let Some(game) = battle.game() else { return };
        let Some(order) = self.firing.update(seconds, game) else { return };
        let names = Names::new(battle.seed, game.terms().level, context.save());
        let habits = self.habits.for_game(battle.origin, context.save());
        let take_turn = |game: &mut Game| match &order {
            Order::Fire(squares) => game.fire(squares),
            Order::Reply => game.let_computer_fire(habits),
        };
        // Nothing comes of it if another tab has moved the game on.
        let Some(Ok(shots)) = context.store.change(|save| save.play_battleship(take_turn)) else {
            return;
        };

        let side = if matches!(order, Order::Reply) { Side::Computer } else { Side::Person };
        let has_won = self::battle(context).is_some_and(Battle::is_over);
        self.firing.report(side, &shots, has_won, &names, context);
        if has_won {
            context.play(if side == Side::Person { Sound::Victory } else { Sound::Defeat });
        }
    }

    /// Takes up the picks of a salvo from before a reload, or from another tab.
    pub(super) fn recall_picks(&mut self, context: &Context) {
        if let Some(battle) = battle(context)
            && let Some(game) = battle.game()
            && battle.picks != self.stored_picks
        {
            self.firing.restore(&battle.picks, game);
        }
    }

    pub(super) fn store_picks(&mut self, context: &mut Context) {
        let Some(battle) = battle(context) else { return };
        self.stored_picks = battle.game().map(|game| self.firing.picks(game)).unwrap_or_default();
        if self.stored_picks != battle.picks {
            let stage = battle.stage.clone();
            context.store.change(|save| {
                if let Some(battle) = &mut save.in_progress.battleship
                    && battle.stage == stage
                {
                    battle.picks = self.stored_picks.clone();
                }
            });
        }
    }
}

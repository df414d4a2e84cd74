//! The moves of a game under way: ships placed, squares marked or picked, and shots exchanged.
//!
//! Each move is made on the stored game, so a reload or a second tab always shows the truth.

use super::questions::{self, FinalStep};
use super::{Solo, battle, opening};
use crate::audio::Sound;
use crate::rules::battleship::{COMPUTER, Game, Options, PERSON, Placement, Side, Square};
use crate::save::{Battle, BattleStage, Save};
use crate::screens::battleship::coach;
use crate::shell::Context;
use crate::ui::Input;
use crate::views::chart::Names;
use crate::views::chart::firing::Order;
use crate::views::chart::placing::Placed;

fn marks(save: &mut Save) -> Option<&mut Vec<Square>> {
    Some(&mut save.in_progress.battleship.as_mut()?.marks)
}

impl Solo {
    pub(super) fn play(&mut self, input: &Input, context: &mut Context) {
        let Some(battle) = battle(context).cloned() else {
            return opening::handle(input, context);
        };
        match &battle.stage {
            &BattleStage::Placing { options, placement } => {
                self.place(input, &battle, options, placement, context);
            }
            BattleStage::Firing(game) => {
                let game = game.view(PERSON);
                self.tools.pencil.handle(input, &mut self.firing, game, marks, context);
            }
        }
    }

    fn place(
        &mut self,
        input: &Input,
        battle: &Battle,
        options: Options,
        placement: Placement,
        context: &mut Context,
    ) {
        let next = match self.placing.handle(input, placement, battle.seed, options, context) {
            Some(Placed::Changed(placement)) => BattleStage::Placing { options, placement },
            Some(Placed::Done(fleet)) => {
                let hideouts = &self.learning.for_game(battle.origin, context.save()).hideouts;
                let hidden = battle.opponent().hide_a_fleet(options, hideouts);
                if let Some(habit) = self.reminder.take() {
                    context.messages.show(format!("Coach: {}", coach::advice(habit)));
                }
                BattleStage::Firing(Box::new(Game::between(options, fleet, hidden)))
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
        let names = Names::new(battle.seed, battle.level, context.save());
        let habits = &self.learning.for_game(battle.origin, context.save()).habits;
        let opponent = battle.opponent();
        let take_turn = |game: &mut Game| match &order {
            Order::Fire(squares) => game.fire(PERSON, squares),
            Order::Reply => opponent.take_turn(game, COMPUTER, habits),
        };
        // Nothing comes of it if another tab has moved the game on.
        let Some(Ok(shots)) = context.store.change(|save| save.play_battleship(take_turn)) else {
            return;
        };

        let side = if matches!(order, Order::Reply) { Side::Enemy } else { Side::Own };
        let has_won = self::battle(context).is_some_and(Battle::is_over);
        self.firing.report(side, &shots, has_won, &names, context);
        if has_won {
            context.play(if side == Side::Own { Sound::Victory } else { Sound::Defeat });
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

//! The Battleship screen: the opening, placing and firing.
//!
//! The game lives in the save and nowhere else. Each move is made on the stored game, and the
//! screen is drawn from it, so a reload or a second tab always shows the truth.

mod boards;
mod chart;
mod dock;
mod firing;
mod grid;
mod opening;
mod placing;

pub use firing::FiringAction;
pub use placing::PlacingAction;

use super::art::room;
use super::header::{Question, count};
use super::{Action, Context, Game, Input, Place, Screen, Ui};
use crate::platform::Key;
use crate::rules::battleship::{self as rules, Placement, Side, computer_name};
use crate::rules::dice::Seed;
use crate::rules::name::Name;
use crate::save::{Battle, Save, Stage};
use crate::ui::theme::CHART_ROOM;
use firing::Firing;
use placing::{Placed, Placing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattleshipAction {
    Name,
    PlayNow,
    PlayAgain,
    Decline,
    NewGame,
    Keep,
    Abandon,
}

/// What each side is called.
pub struct Names([String; 2]);

impl Names {
    fn new(seed: Seed, save: &Save) -> Names {
        let person = save.name.spoken();
        Names([person.into(), computer_name(seed, person).into()])
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side as usize]
    }
}

pub struct Battleship {
    /// The seed of the next game to begin.
    seed: Seed,
    placing: Placing,
    firing: Firing,
    /// Why the player is being asked to give up the game in progress, and for how long.
    question: Option<(&'static str, f32)>,
}

fn battle(context: &Context) -> Option<&Battle> {
    context.save().in_progress.battleship.as_ref()
}

impl Battleship {
    pub fn new(context: &mut Context) -> Battleship {
        let is_another =
            |battle: &Battle| battle.given_seed != context.given_seed && !battle.is_over();
        let clashes = context.given_seed.is_some() && battle(context).is_some_and(is_another);
        let why = "You asked for a game with a set seed, but another game is in progress.";
        Battleship {
            seed: context.next_seed(Game::Battleship),
            placing: Placing::default(),
            firing: Firing::default(),
            question: clashes.then_some((why, 0.0)),
        }
    }

    fn replace(&mut self, battle: Option<Battle>, context: &mut Context) {
        context.store.change(|save| save.in_progress.battleship = battle);
        context.messages.clear();
        (self.placing, self.firing, self.question) = Default::default();
    }

    fn begin(&mut self, context: &mut Context) {
        let fresh = std::mem::replace(&mut self.seed, context.next_seed(Game::Battleship));
        // After a reload a given seed would come round again, with the fleet just revealed.
        let seed = battle(context).map_or(fresh, |finished| finished.seed.next());
        let stage = Stage::Placing(Placement::default());
        self.replace(Some(Battle { seed, given_seed: context.given_seed, stage }), context);
    }

    fn press(&mut self, action: BattleshipAction, context: &mut Context) {
        match action {
            BattleshipAction::Name | BattleshipAction::PlayNow | BattleshipAction::PlayAgain => {
                // Another tab may have begun a game since this button was drawn.
                context.store.refresh();
                if battle(context).is_none_or(Battle::is_over) {
                    self.begin(context);
                }
            }
            BattleshipAction::Decline => context.go(Place::Title),
            BattleshipAction::NewGame => {
                self.question = Some(("The game in progress will be lost.", 0.0));
            }
            BattleshipAction::Keep => self.question = None,
            BattleshipAction::Abandon => self.replace(None, context),
        }
    }

    fn play(&mut self, input: Input, context: &mut Context) {
        let Some(Battle { seed, stage, .. }) = battle(context).cloned() else { return };
        let placement = match stage {
            Stage::Placing(placement) => placement,
            Stage::Firing(game) => return self.firing.handle(input, &game, context),
        };
        let next = match self.placing.handle(input, placement, seed, context) {
            Some(Placed::Changed(placement)) => Stage::Placing(placement),
            Some(Placed::Done(fleet)) => Stage::Firing(Box::new(rules::Game::new(seed, fleet))),
            Some(Placed::Back) => return self.replace(None, context),
            None => return,
        };
        context.store.change(|save| {
            let stored = save.in_progress.battleship.as_mut();
            if let Some(battle) = stored.filter(|battle| battle.game().is_none()) {
                battle.stage = next;
            }
        });
    }
}

/// Counts a game that has just ended. It is stored with the last shot, so it counts only once.
fn record(save: &mut Save) {
    let battle = save.in_progress.battleship.as_ref().filter(|battle| battle.given_seed.is_none());
    let Some(game) = battle.and_then(Battle::game) else { return };
    let tally = &mut save.records.battleship.deckhand;
    match game.winner() {
        Some(Side::Person) => tally.add_win(game.target_grid(Side::Person).shots().len() as u32),
        Some(Side::Computer) => tally.add_loss(),
        None => {}
    }
}

impl Screen for Battleship {
    fn enter(&mut self, context: &mut Context) {
        if !context.is_back_from_aside() && battle(context).is_some_and(Battle::is_over) {
            self.replace(None, context);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(Action::Battleship(action)) => self.press(action, context),
            Input::Edit(Action::Battleship(BattleshipAction::Name), text) => {
                let (name, excess) = Name::fit(&text);
                context.store.change(|save| save.name = name);
                excess.into_iter().for_each(|why| context.refuse(why));
            }
            Input::KeyDown(Key::Escape) if self.question.is_some() => self.question = None,
            _ if self.question.is_some() => {}
            input => self.play(input, context),
        }
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        if let Some((_, age)) = &mut self.question {
            return *age += seconds;
        }
        self.placing.update(seconds);
        let Some(battle) = battle(context) else { return };
        let Some(order) = battle.game().and_then(|game| self.firing.update(seconds, game)) else {
            return;
        };
        let seed = battle.seed;
        let outcome = context.store.change(|save| {
            let Stage::Firing(game) = &mut save.in_progress.battleship.as_mut()?.stage else {
                return None;
            };
            let shot = order.carry_out(game).ok()?;
            let winner = game.winner();
            record(save);
            Some((shot, winner))
        });
        if let Some((shot, winner)) = outcome {
            self.firing.report(
                order.side(),
                shot,
                winner,
                &Names::new(seed, context.save()),
                context,
            );
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        let save = context.save();
        match battle(context) {
            None => opening::draw(ui, &Names::new(self.seed, save), save),
            Some(Battle { stage: Stage::Placing(placement), .. }) => {
                dock::draw(ui, &self.placing, placement);
            }
            Some(Battle { stage: Stage::Firing(game), seed, given_seed }) => {
                let shots = game.target_grid(Side::Person).shots().len() as u32;
                let is_best = given_seed.is_none()
                    && save.records.battleship.deckhand.fewest_shots == Some(shots);
                let verdict = match game.winner() {
                    Some(Side::Person) if is_best => format!("{shots} shots: your best!"),
                    _ if given_seed.is_some() => format!("{shots} shots, on a set seed"),
                    _ => format!("after {}", count(shots, "shot")),
                };
                let names = Names::new(*seed, save);
                chart::Chart {
                    game,
                    firing: &self.firing,
                    names: &names,
                    verdict: &verdict,
                    is_live: self.question.is_none(),
                }
                .draw(ui, context);
            }
        }
        if let Some((detail, age)) = self.question {
            let safe = ("Keep playing", BattleshipAction::Keep.into());
            let bold = ("Start afresh", BattleshipAction::Abandon.into());
            Question { title: "Start a new game?", detail, safe, bold }.draw(ui, age);
        }
    }
}

//! The Battleship screen: the opening, placing, firing and the coach.
//!
//! The game lives in the save and nowhere else. Each move is made on the stored game, and the
//! screen is drawn from it, so a reload or a second tab always shows the truth.

mod boards;
pub mod chart;
mod coach;
pub mod dock;
pub mod firing;
pub mod grid;
mod logbook;
mod names;
mod opening;
pub mod placing;
mod tools;

pub use coach::CoachAction;
pub use names::Names;
pub use opening::OpeningAction;

use super::art::room;
use super::header::Question;
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::platform::{Key, Phase};
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{self as rules, Fleet, Placement, Side, Square};
use crate::rules::dice::Seed;
use crate::save::{Battle, Stage};
use crate::ui::Touch;
use crate::ui::theme::CHART_ROOM;
use coach::Coach;
use firing::{Firing, FiringAction};
use placing::{Placed, Placing};
use tools::Tools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattleshipAction {
    Play,

    Open(Page),
    Ask(Step),
    Take(Step),
    Keep,
    Hint,
    Mark,
}

/// What the screen shows in place of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Game,
    Records,
    Memory,
    Coach,
}

/// A step that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Abandon,
    Resign,
    FirstHint,
    Forget,
}

/// What the Admiral has learned, worked out again only when its memory changes.
#[derive(Default)]
pub struct Learning {
    fleets: Vec<Fleet>,
    habits: Habits,
}

impl Learning {
    pub fn from(&mut self, fleets: &[Fleet]) -> &Habits {
        if self.fleets != fleets {
            (self.fleets, self.habits) = (fleets.to_vec(), Habits::of(fleets));
        }
        &self.habits
    }
}

pub struct Battleship {
    /// The seed of the next game to begin.
    seed: Seed,
    page: Page,
    placing: Placing,
    firing: Firing,
    tools: Tools,
    coach: Option<Coach>,
    learning: Learning,
    /// The step that the player is being asked about, and for how long.
    question: Option<(Step, f32)>,
}

fn battle(context: &Context) -> Option<&Battle> {
    context.save().in_progress.battleship.as_ref()
}

impl Battleship {
    pub fn new(context: &mut Context) -> Battleship {
        let is_another =
            |battle: &Battle| battle.given_seed != context.link.seed && !battle.is_over();
        let clashes = context.link.seed.is_some() && battle(context).is_some_and(is_another);
        let (page, placing, firing, tools, coach, learning) = Default::default();
        let (seed, question) =
            (context.next_seed(Game::Battleship), clashes.then_some((Step::Abandon, 0.0)));
        Battleship { seed, page, placing, firing, tools, coach, learning, question }
    }

    fn replace(&mut self, battle: Option<Battle>, context: &mut Context) {
        context.store.change(|save| save.in_progress.battleship = battle);
        context.messages.clear();
        (self.page, self.placing, self.firing, self.tools, self.coach) = Default::default();
    }

    fn begin(&mut self, context: &mut Context) {
        // Another tab may have begun a game since the button was drawn.
        context.store.refresh();
        if battle(context).is_none_or(Battle::is_over) {
            let fresh = std::mem::replace(&mut self.seed, context.next_seed(Game::Battleship));
            // After a reload a given seed would come round again, with the fleet just revealed.
            let seed = battle(context).map_or(fresh, |finished| finished.seed.next());
            let stage = Stage::Placing(opening::terms(context), Placement::default());
            let battle = Battle {
                seed,
                given_seed: context.link.seed,
                stage,
                marks: Vec::new(),
                hinted: false,
            };
            self.replace(Some(battle), context);
        }
    }

    fn press(&mut self, action: BattleshipAction, context: &mut Context) {
        self.question = None;
        match action {
            BattleshipAction::Play => self.begin(context),

            BattleshipAction::Open(page) => {
                self.page = page;
                self.coach = battle(context)
                    .and_then(Battle::game)
                    .filter(|_| page == Page::Coach)
                    .map(Coach::new);
            }
            BattleshipAction::Ask(step) => self.question = Some((step, 0.0)),
            BattleshipAction::Take(step) => self.take(step, context),
            BattleshipAction::Keep => {}
            BattleshipAction::Hint if battle(context).is_some_and(Battle::counts) => {
                self.question = Some((Step::FirstHint, 0.0))
            }
            BattleshipAction::Hint => self.tools.is_hinting ^= true,
            BattleshipAction::Mark => {
                self.tools.is_marking ^= true;
                if self.tools.is_marking {
                    context
                        .messages
                        .show("Press squares to mark them empty. Press Mark again to shoot");
                }
            }
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) {
        match step {
            Step::Abandon => {
                context.store.change(|save| save.play_battleship(rules::Game::resign));
                self.replace(None, context);
            }
            Step::Resign => {
                context.store.change(|save| save.play_battleship(rules::Game::resign));
                context.messages.say("You have resigned");
                context.play(Sound::Defeat);
            }
            Step::FirstHint => {
                context.store.change(|save| {
                    save.in_progress.battleship.iter_mut().for_each(|battle| battle.hinted = true)
                });
                self.tools.is_hinting = true;
            }
            Step::Forget => {
                context.store.change(|save| save.battleship.memory.clear());
                context.messages.say("The Admiral has forgotten you");
            }
        }
    }

    /// The square that an input marks as empty, or unmarks.
    fn marked_by(&self, input: &Input) -> Option<Square> {
        let action = match *input {
            Input::Press(action) if self.tools.is_marking => action,
            Input::Pointer(Touch { phase: Phase::Secondary, over, .. }) => over?,
            _ => return None,
        };
        match action {
            Action::Firing(FiringAction::Target(square)) => Some(square),
            _ => None,
        }
    }

    fn play(&mut self, input: Input, context: &mut Context) {
        let Some(Battle { seed, stage, .. }) = battle(context).cloned() else {
            return opening::handle(input, context);
        };
        let (terms, placement) = match (stage, self.marked_by(&input)) {
            (Stage::Placing(terms, placement), _) => (terms, placement),
            (Stage::Firing(_), Some(square)) => return tools::mark(square, context),
            (Stage::Firing(game), None) => return self.firing.handle(input, &game, context),
        };
        let next = match self.placing.handle(input, placement, seed, terms.options, context) {
            Some(Placed::Changed(placement)) => Stage::Placing(terms, placement),
            Some(Placed::Done(fleet)) => {
                Stage::Firing(Box::new(rules::Game::new(seed, terms, fleet)))
            }
            Some(Placed::Back) => return self.replace(None, context),
            None => return,
        };
        context.store.change(|save| {
            if let Some(battle) =
                save.in_progress.battleship.as_mut().filter(|battle| battle.game().is_none())
            {
                battle.stage = next;
            }
        });
    }

    fn exchange_shots(&mut self, seconds: f32, context: &mut Context) -> Option<()> {
        let battle = battle(context)?;
        let order = self.firing.update(seconds, battle.game()?)?;
        let memory =
            if battle.given_seed.is_none() { &context.save().battleship.memory[..] } else { &[] };
        let (habits, names) = (
            self.learning.from(memory),
            Names::new(battle.seed, battle.game()?.terms().level, context.save()),
        );
        let fired =
            context.store.change(|save| save.play_battleship(|game| order.carry_out(game, habits)));
        self.firing.report(fired??, &names, context);
        let winner = self::battle(context)?.game()?.winner()?;
        context.play(if winner == Side::Person { Sound::Victory } else { Sound::Defeat });
        Some(())
    }
}

impl Screen for Battleship {
    fn enter(&mut self, context: &mut Context) {
        if !context.is_back_from_aside() && battle(context).is_none_or(Battle::is_over) {
            self.page = Page::Game;
            if battle(context).is_some() {
                self.replace(None, context);
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(Action::Battleship(action)) => self.press(action, context),
            Input::Press(Action::Opening(OpeningAction::Name)) => self.begin(context),
            Input::KeyDown(Key::Escape) if self.question.is_some() => self.question = None,
            _ if self.question.is_some() => {}
            Input::KeyDown(Key::Escape) if self.page != Page::Game => {
                self.press(BattleshipAction::Open(Page::Game), context)
            }
            input => match &mut self.coach {
                Some(coach) => coach.handle(input, context),
                None => self.play(input, context),
            },
        }
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        if let Some((_, age)) = &mut self.question {
            return *age += seconds;
        }
        self.placing.update(seconds);
        self.exchange_shots(seconds, context);
        self.tools.update(battle(context).filter(|battle| !battle.counts()).and_then(Battle::game));
        if self.page == Page::Memory {
            self.learning.from(&context.save().battleship.memory);
        }
    }

    fn link(&self, context: &Context) -> Option<Link> {
        let (battle, game) = battle(context).and_then(|battle| Some((battle, battle.game()?)))?;
        let (terms, shots) = (game.terms(), game.target_grid(Side::Person).shots().len() as u32);
        let beat = (game.winner() == Some(Side::Person)).then_some(shots);
        Some(Link {
            game: Some(Game::Battleship),
            seed: Some(battle.seed),
            level: Some(terms.level),
            options: Some(terms.options),
            beat,
            monster: None,
        })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        let save = context.save();
        match (self.page, &self.coach, battle(context)) {
            (_, Some(coach), _) => coach.draw(ui),
            (Page::Records, ..) => {
                logbook::records(ui, &save.battleship, opening::terms(context).options)
            }
            (Page::Memory, ..) => {
                logbook::memory(ui, &self.learning.habits, self.learning.fleets.len())
            }
            (.., None) => opening::draw(
                ui,
                &Names::new(self.seed, opening::terms(context).level, save),
                context,
            ),
            (.., Some(Battle { stage: Stage::Placing(terms, placement), .. })) => {
                let body = super::header::game_bar(ui, "Place your fleet");
                dock::draw(ui, body, &self.placing, placement, terms.options, save);
            }
            (.., Some(battle)) => {
                self.tools.draw_game(ui, battle, &self.firing, self.question.is_none(), context)
            }
        }
        if let Some((step, age)) = self.question {
            let (title, detail, safe, bold) = match step {
                Step::Abandon => (
                    "Start a new game?",
                    "You asked for a game with a set seed, but another is in progress. Leaving that counts as a loss.",
                    "Keep playing",
                    "Start afresh",
                ),
                Step::Resign => (
                    "Give up?",
                    "It counts as a loss, and you will see the ships.",
                    "Keep playing",
                    "Resign",
                ),
                Step::FirstHint => (
                    "Show the chances?",
                    "Each square will show its chance of hiding a ship. A game with hints sets no record.",
                    "Keep playing",
                    "Show hint",
                ),
                Step::Forget => (
                    "Make it forget?",
                    "The Admiral will treat you as a stranger again.",
                    "Keep",
                    "Forget",
                ),
            };
            let (safe, bold) = (
                (safe, BattleshipAction::Keep.into()),
                (bold, BattleshipAction::Take(step).into()),
            );
            Question { title, detail, safe, bold }.draw(ui, age);
        }
    }
}

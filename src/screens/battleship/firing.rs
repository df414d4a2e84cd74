//! Taking turns: what the person asks for, when the computer answers, and what is said.
//! `chart` draws it.

use super::Names;
use crate::audio::Sound;
use crate::rules::battleship::{Call, Game, Illegal, Shot, Side, Square};
use crate::screens::{Action, Context, Input};
use crate::ui::motion::LONG_AGO;
use std::collections::VecDeque;

/// The computer answers after this many seconds, and sooner if a click is waiting.
const REPLY_DELAY: f32 = 0.3;
const HURRIED_DELAY: f32 = 0.15;
/// No square's name is longer, even with spaces.
const TYPED_LIMIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FiringAction {
    Target(Square),
    Ocean(Square),
    Typed,
    Fire,
}

/// The next shot to be fired.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Fire(Square),
    Reply,
}

impl Order {
    pub fn side(self) -> Side {
        match self {
            Order::Fire(_) => Side::Person,
            Order::Reply => Side::Computer,
        }
    }

    pub fn carry_out(self, game: &mut Game) -> Result<Shot, Illegal> {
        match self {
            Order::Fire(square) => game.fire(square),
            Order::Reply => game.let_computer_fire(),
        }
    }
}

pub struct Firing {
    /// Squares chosen and not yet fired at. A click during the computer's turn waits here.
    pub waiting: VecDeque<Square>,
    /// The square under a finger's first tap.
    aimed: Option<Square>,
    pub typed: String,
    /// Seconds since each side's latest shot.
    ages: [f32; 2],
}

impl Default for Firing {
    fn default() -> Firing {
        Firing { waiting: VecDeque::new(), aimed: None, typed: String::new(), ages: [LONG_AGO; 2] }
    }
}

impl Firing {
    pub fn age(&self, side: Side) -> f32 {
        self.ages[side as usize]
    }

    /// The square that `Fire` would shoot at.
    pub fn aim(&self) -> Option<Square> {
        self.typed.parse().ok().or(self.aimed)
    }

    pub fn handle(&mut self, input: Input, game: &Game, context: &mut Context) {
        let action = match input {
            Input::Press(Action::Firing(action)) => action,
            Input::Edit(_, text) => {
                self.aimed = None;
                return self.typed = text.trim_start().chars().take(TYPED_LIMIT).collect();
            }
            _ => return,
        };
        match action {
            _ if game.winner().is_some() => context.refuse(Illegal::GameOver),
            FiringAction::Ocean(_) => {
                context.refuse("That is your own ocean. Shoot at the target grid")
            }
            FiringAction::Target(square) if context.by_touch && self.aimed != Some(square) => {
                self.typed.clear();
                self.aimed = self.is_fresh(square, game, context).then_some(square);
            }
            FiringAction::Target(square) => self.choose(square, game, context),
            FiringAction::Typed | FiringAction::Fire => match self.aimed {
                Some(square) => self.choose(square, game, context),
                None if self.typed.is_empty() => {
                    context.refuse("Choose a square on the target grid first")
                }
                None => match std::mem::take(&mut self.typed).parse() {
                    Ok(square) => self.choose(square, game, context),
                    Err(why) => context.refuse(format!("There is no such square. {why}")),
                },
            },
        }
    }

    fn is_fresh(&self, square: Square, game: &Game, context: &mut Context) -> bool {
        let is_shot = game.target_grid(Side::Person).call_at(square).is_some();
        let is_fresh = !is_shot && !self.waiting.contains(&square);
        if !is_fresh {
            context.refuse(Illegal::AlreadyShot(square));
        }
        is_fresh
    }

    fn choose(&mut self, square: Square, game: &Game, context: &mut Context) {
        self.aimed = None;
        self.typed.clear();
        if self.is_fresh(square, game, context) {
            self.waiting.push_back(square);
        }
    }

    /// Lets time pass, and returns the shot that is due, if one is.
    pub fn update(&mut self, seconds: f32, game: &Game) -> Option<Order> {
        self.ages = self.ages.map(|age| age + seconds);
        let delay = if self.waiting.is_empty() { REPLY_DELAY } else { HURRIED_DELAY };
        match game.turn() {
            Some(Side::Person) => self.waiting.pop_front().map(Order::Fire),
            Some(Side::Computer) => (self.age(Side::Person) >= delay).then_some(Order::Reply),
            None => {
                self.waiting.clear();
                None
            }
        }
    }

    /// Tells of a shot that has been fired.
    pub fn report(
        &mut self,
        side: Side,
        shot: Shot,
        winner: Option<Side>,
        names: &Names,
        context: &mut Context,
    ) {
        self.ages[side as usize] = 0.0;
        let (shooter, caller) = (names.of(side), names.of(side.other()));
        let line = format!("{shooter} fires at {}. {caller}: {}.", shot.square, shot.call);
        match side {
            Side::Person => context.messages.say(line),
            Side::Computer => context.messages.add(line),
        }
        context.play(match shot.call {
            Call::Miss => Sound::Splash,
            Call::Hit(_) => Sound::Hit,
            Call::Sunk(_) => Sound::Sunk,
        });
        if let Some(winner) = winner {
            context.messages.add(format!("{shooter} has sunk the whole fleet."));
            context.play(if winner == Side::Person { Sound::Victory } else { Sound::Defeat });
        }
    }
}

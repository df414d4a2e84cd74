//! Taking turns: what the person asks for, when the computer answers, and what is said.
//! `battle` draws it.

use super::Names;
use crate::audio::Sound;
use crate::rules::battleship::{Call, Illegal, SeatView, Shot, Side, Square};
use crate::shell::Context;
use crate::ui::Input;
use crate::ui::motion::LONG_AGO;

/// The computer answers after this many seconds, and sooner if a click is waiting.
const REPLY_DELAY: f32 = 0.3;
const HURRIED_DELAY: f32 = 0.15;
/// Keys typed ahead must not wipe a result, so Enter goes on only after this many seconds.
const REVEAL_SECONDS: f32 = 1.5;
/// No square's name is longer, even with spaces.
const TYPED_LIMIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FiringAction {
    Target(Square),
    Ocean(Square),
    Typed,
    Fire,
}

/// The next turn to be taken.
#[derive(Clone, Debug)]
pub enum Order {
    Fire(Vec<Square>),
    Reply,
}

pub struct Firing {
    /// Squares chosen and not yet fired at: a salvo being made up, or clicks that came during
    /// the computer's turn.
    pub waiting: Vec<Square>,
    /// A salvo chosen by touch waits for Fire.
    is_held: bool,
    /// The square under a finger's first tap.
    aimed: Option<Square>,
    pub typed: String,
    /// Seconds since each side's latest shot.
    ages: [f32; 2],
    /// How many shots each side fired then. A Voyage has more than a turn's.
    landed: [usize; 2],
}

impl Default for Firing {
    fn default() -> Firing {
        Firing {
            waiting: Vec::new(),
            is_held: false,
            aimed: None,
            typed: String::new(),
            ages: [LONG_AGO; 2],
            landed: [0; 2],
        }
    }
}

impl Firing {
    pub fn age(&self, side: Side) -> f32 {
        self.ages[side as usize]
    }

    /// Whether there has been time to see what the latest shot did.
    pub fn has_settled(&self) -> bool {
        self.ages.iter().all(|&age| age > REVEAL_SECONDS)
    }

    /// The shots that a side fired last.
    pub fn latest<'a>(&self, game: SeatView<'a>, side: Side) -> &'a [Shot] {
        let shots = game.target_grid(side).shots();
        let count = self.landed[side as usize].max(game.latest_turn(side).len());
        &shots[shots.len().saturating_sub(count)..]
    }

    /// Forgets the square that has been tapped or typed.
    pub fn lower_the_gun(&mut self) {
        self.aimed = None;
        self.typed.clear();
    }

    /// The square that `Fire` would shoot at.
    pub fn aim(&self) -> Option<Square> {
        self.typed.parse().ok().or(self.aimed)
    }

    /// The same, for a press that marks it and fires nothing.
    pub fn take_aim(&mut self) -> Option<Square> {
        let square = self.aim()?;
        self.lower_the_gun();
        Some(square)
    }

    /// The squares chosen for the next salvo, which outlive a restart.
    pub fn picks(&self, game: SeatView) -> Vec<Square> {
        let most = if game.options().salvo { game.shots_for(Side::Own) } else { 0 };
        self.waiting.iter().copied().take(most).collect()
    }

    /// Takes up stored picks. If they are a whole salvo, that waits for Fire.
    pub fn restore(&mut self, picks: &[Square], game: SeatView) {
        self.waiting = picks.to_vec();
        self.is_held = picks.len() >= game.shots_for(Side::Own);
    }

    /// Whether the person's next turn is chosen and will be fired.
    pub fn is_loaded(&self, game: SeatView) -> bool {
        !self.is_held && self.waiting.len() >= game.shots_for(Side::Own)
    }

    pub fn handle(&mut self, input: &Input, game: SeatView, context: &mut Context) {
        if let Input::Edit(_, text) = input {
            self.aimed = None;
            self.typed = text.trim_start().chars().take(TYPED_LIMIT).collect();
        }
        let Some(action) = input.pressed::<FiringAction>() else { return };
        let is_salvo = game.options().salvo;
        match action {
            _ if game.winner().is_some() => context.refuse(Illegal::GameOver),
            FiringAction::Ocean(_) => {
                context.refuse("That is your own ocean. Shoot at the target grid");
            }
            FiringAction::Target(square)
                if is_salvo && self.waiting.contains(&square) && !self.is_loaded(game) =>
            {
                self.waiting.retain(|&other| other != square);
            }
            FiringAction::Target(square)
                if context.by_touch && !is_salvo && self.aimed != Some(square) =>
            {
                self.typed.clear();
                self.aimed = if self.is_fresh(square, game, context) { Some(square) } else { None };
            }
            FiringAction::Target(square) => {
                self.choose(square, game, context);
                self.is_held = is_salvo && context.by_touch;
            }
            FiringAction::Typed | FiringAction::Fire => self.pull_trigger(game, context),
        }
    }

    fn pull_trigger(&mut self, game: SeatView, context: &mut Context) {
        let lacking = game.shots_for(Side::Own).saturating_sub(self.waiting.len());
        match self.aimed {
            Some(square) => self.choose(square, game, context),
            None if !self.typed.is_empty() => match std::mem::take(&mut self.typed).parse() {
                Ok(square) => self.choose(square, game, context),
                Err(why) => context.refuse(format!("There is no such square. {why}")),
            },
            None if lacking == 0 => self.is_held = false,
            None if lacking == 1 => context.refuse("Choose a square on the target grid first"),
            None => {
                context.refuse(format!("Choose {lacking} more squares on the target grid first"));
            }
        }
    }

    fn is_fresh(&self, square: Square, game: SeatView, context: &mut Context) -> bool {
        if game.target_grid(Side::Own).call_at(square).is_some() {
            context.refuse(Illegal::AlreadyShot(square));
        } else if self.waiting.contains(&square) {
            context.refuse(format!("{square} is already chosen"));
        } else {
            return true;
        }
        false
    }

    fn choose(&mut self, square: Square, game: SeatView, context: &mut Context) {
        self.lower_the_gun();
        if self.is_held && self.waiting.len() >= game.shots_for(Side::Own) {
            context.refuse("The salvo is full. Press Fire, or press a square to take it back");
        } else if self.is_fresh(square, game, context) {
            self.waiting.push(square);
            self.is_held = false;
        }
    }

    /// Lets time pass while no shot can be fired. Clicks that were waiting are dropped.
    pub fn rest(&mut self, seconds: f32) {
        self.ages = self.ages.map(|age| age + seconds);
        self.waiting.clear();
    }

    /// Lets time pass, and returns the turn that is due, if one is.
    pub fn update(&mut self, seconds: f32, game: SeatView) -> Option<Order> {
        self.ages = self.ages.map(|age| age + seconds);
        self.waiting.retain(|&square| {
            game.winner().is_none() && game.target_grid(Side::Own).call_at(square).is_none()
        });
        let delay = if self.is_loaded(game) { HURRIED_DELAY } else { REPLY_DELAY };
        match game.turn()? {
            Side::Own if self.is_loaded(game) => {
                Some(Order::Fire(self.waiting.drain(..game.shots_for(Side::Own)).collect()))
            }
            Side::Enemy if self.age(Side::Own) >= delay => Some(Order::Reply),
            _ => None,
        }
    }

    /// Tells of a turn that has been taken.
    pub fn report(
        &mut self,
        side: Side,
        shots: &[Shot],
        has_won: bool,
        names: &Names,
        context: &mut Context,
    ) {
        self.ages[side as usize] = 0.0;
        self.landed[side as usize] = shots.len();
        if side == Side::Own {
            context.messages.clear();
        }
        let shooter = names.of(side);
        let caller = names.of(side.other());
        for Shot { square, call } in shots {
            context.messages.add(format!("{shooter} fires at {square}. {caller}: {call}."));
            context.play(match call {
                Call::Miss => Sound::Splash,
                Call::Hit(_) => Sound::Hit,
                Call::Sunk(_) => Sound::Sunk,
            });
        }
        if has_won {
            context.messages.add(format!("{shooter} has sunk the whole fleet."));
        }
    }
}

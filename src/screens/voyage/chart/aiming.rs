//! Choosing a charge from the hand, and pointing it.

use crate::rules::battleship::{Direction, Square};
use crate::rules::voyage::{Aim, Charge, Command, Hand, Misfire, Voyage};
use crate::shell::Context;
use crate::ui::Input;
use crate::views::chart::firing::{Firing, FiringAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ChargeAction {
    Choose(Charge),
    Rotate,
    Cancel,
}

pub struct Aiming {
    pub charge: Option<Charge>,
    direction: Direction,
    /// The square under a finger's first tap.
    tapped: Option<Square>,
}

impl Default for Aiming {
    fn default() -> Aiming {
        Aiming { charge: None, direction: Direction::Across, tapped: None }
    }
}

/// The hand's cards, from the left. Repeats share one.
pub fn cards(hand: &Hand) -> Vec<Charge> {
    let mut cards = Vec::new();
    for &charge in hand.held() {
        if !cards.contains(&charge) {
            cards.push(charge);
        }
    }
    cards
}

/// A card's number, typed in the box for a square, chooses it.
fn card_numbered(typed: &str, hand: &Hand) -> Option<Charge> {
    let number: usize = typed.trim().parse().ok()?;
    cards(hand).get(number.checked_sub(1)?).copied()
}

impl Aiming {
    pub fn at(&self, square: Square) -> Aim {
        Aim { square, direction: self.direction }
    }

    /// The square that has been typed or tapped.
    pub fn square(&self, firing: &Firing) -> Option<Square> {
        firing.typed.parse().ok().or(self.tapped)
    }

    /// Returns whether there was a charge to put down.
    pub fn cancel(&mut self) -> bool {
        self.tapped = None;
        self.charge.take().is_some()
    }

    /// Passes on to `firing` all that is not for a charge. Returns the charge to spend, if any.
    pub fn handle(
        &mut self,
        input: &Input,
        voyage: &Voyage,
        firing: &mut Firing,
        context: &mut Context,
    ) -> Option<Command<'static>> {
        let pressed = input.pressed::<FiringAction>();
        let is_trigger = matches!(pressed, Some(FiringAction::Typed | FiringAction::Fire));
        let mut action = input.pressed::<ChargeAction>();
        if is_trigger && let Some(charge) = card_numbered(&firing.typed, voyage.hand()) {
            action = Some(ChargeAction::Choose(charge));
        }
        if let Some(action) = action {
            self.press(action, voyage, firing, context);
            return None;
        }
        match (self.charge, pressed) {
            (Some(charge), Some(FiringAction::Target(square))) => {
                firing.typed.clear();
                if context.by_touch && charge.needs_aim() && self.tapped != Some(square) {
                    self.tapped = Some(square);
                    return None;
                }
                self.release(charge, square, voyage, context)
            }
            (Some(charge), _) if is_trigger => self.pull_trigger(charge, voyage, firing, context),
            _ => {
                firing.handle(input, voyage.game()?, context);
                None
            }
        }
    }

    fn press(
        &mut self,
        action: ChargeAction,
        voyage: &Voyage,
        firing: &mut Firing,
        context: &mut Context,
    ) {
        match action {
            ChargeAction::Choose(charge) if self.charge != Some(charge) => {
                firing.lower_the_gun();
                self.choose(charge, voyage, context);
            }
            ChargeAction::Choose(_) | ChargeAction::Cancel => {
                firing.lower_the_gun();
                self.cancel();
                context.messages.say("The charge is back in your hand");
            }
            ChargeAction::Rotate => {
                self.direction = self.direction.turned();
                context.messages.say(format!("Aiming {}", self.direction));
            }
        }
    }

    fn choose(&mut self, charge: Charge, voyage: &Voyage, context: &mut Context) {
        match voyage.can_play(charge) {
            // The rival will have fired by the time that it is aimed.
            Ok(()) | Err(Misfire::OutOfTurn) => {
                self.charge = Some(charge);
                self.tapped = None;
                let next =
                    if charge.needs_aim() { "Choose a square" } else { "Press Fire to use it" };
                context.messages.say(format!("{charge}: {}. {next}.", charge.in_full()));
            }
            Err(why) => context.refuse(why),
        }
    }

    fn pull_trigger(
        &mut self,
        charge: Charge,
        voyage: &Voyage,
        firing: &mut Firing,
        context: &mut Context,
    ) -> Option<Command<'static>> {
        let typed = std::mem::take(&mut firing.typed);
        let square = match (typed.parse(), self.tapped) {
            (Ok(square), _) => square,
            _ if !charge.needs_aim() => Square::nearest(0, 0),
            (Err(why), _) if !typed.is_empty() => {
                context.refuse(format!("There is no such square. {why}"));
                return None;
            }
            (_, Some(square)) => square,
            (_, None) => {
                context.refuse(format!("Choose a square for the {charge} first"));
                return None;
            }
        };
        self.release(charge, square, voyage, context)
    }

    fn release(
        &mut self,
        charge: Charge,
        square: Square,
        voyage: &Voyage,
        context: &mut Context,
    ) -> Option<Command<'static>> {
        let aim = self.at(square);
        if let Err(why) = voyage.can_spend(charge, aim) {
            context.refuse(why);
            return None;
        }
        self.cancel();
        Some(Command::Spend(charge, aim))
    }
}

//! Spending a charge on the chart. It does not use up the turn.

use super::charges::FROZEN_TURNS;
use super::commands::Events;
use super::{Aim, Charge, Clue, NotNow, Stage, Voyage, VoyageEvent};
use crate::rules::battleship::{Call, PERSON, ShipKind, ShipState, Side, Square};
use strum::{Display, IntoEnumIterator};

/// Why a charge cannot be spent. None of these gives away anything that is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Misfire {
    #[strum(to_string = "Wait for your turn")]
    OutOfTurn,
    #[strum(to_string = "That charge is not in your hand")]
    NotHeld,
    #[strum(to_string = "One charge a turn: take your shot first")]
    OneATurn,
    #[strum(to_string = "You have already shot at all of those squares")]
    NothingFresh,
    #[strum(to_string = "You have already counted those squares")]
    Counted,
    #[strum(to_string = "Rot needs a ship that you have hit, and that is not yet rotting")]
    NoWound,
    #[strum(to_string = "An Echo is already waiting for your next charge")]
    Echoing,
}

impl Voyage {
    /// Whether a charge could be spent now, if it were aimed well.
    pub fn can_play(&self, charge: Charge) -> Result<(), Misfire> {
        let turn = self.game().and_then(|game| game.turn());
        if !self.hand.held().contains(&charge) {
            Err(Misfire::NotHeld)
        } else if !matches!(self.stage, Stage::Chart) || turn != Some(Side::Own) {
            Err(Misfire::OutOfTurn)
        } else if self.hand.has_spent() {
            Err(Misfire::OneATurn)
        } else if charge == Charge::Echo && self.hand.is_echoing() {
            Err(Misfire::Echoing)
        } else if charge == Charge::Rot && !ShipKind::iter().any(|ship| self.can_rot(ship)) {
            Err(Misfire::NoWound)
        } else {
            Ok(())
        }
    }

    pub fn can_spend(&self, charge: Charge, aim: Aim) -> Result<(), Misfire> {
        self.can_play(charge)?;
        let zone = charge.zone(aim);
        match charge {
            Charge::Freeze | Charge::Echo => Ok(()),
            Charge::Rot => self.ship_to_rot(aim.square).map(|_| ()).ok_or(Misfire::NoWound),
            _ if self.fresh_squares(charge, aim).is_empty() => Err(Misfire::NothingFresh),
            Charge::Scout | Charge::Scan
                if self.clues.iter().any(|clue| clue.ship.is_none() && clue.zone == zone) =>
            {
                Err(Misfire::Counted)
            }
            _ => Ok(()),
        }
    }

    /// The squares under a charge that have not been shot at, in the order that it takes them.
    pub fn fresh_squares(&self, charge: Charge, aim: Aim) -> Vec<Square> {
        let Some(game) = self.game() else { return Vec::new() };
        let mut squares = charge.zone(aim).squares();
        squares.retain(|&square| game.target_grid(Side::Own).call_at(square).is_none());
        if charge == Charge::Torpedo && aim.is_from_the_right() {
            squares.reverse();
        }
        squares
    }

    fn can_rot(&self, ship: ShipKind) -> bool {
        let state = self.game().map(|game| game.state_of(Side::Enemy, ship));
        state == Some(ShipState::Hit) && !self.rotting.contains(&ship)
    }

    /// The ship that was hit on this square, if Rot can be put on it.
    pub fn ship_to_rot(&self, square: Square) -> Option<ShipKind> {
        let ship = self.game()?.target_grid(Side::Own).call_at(square)?.ship()?;
        if self.can_rot(ship) { Some(ship) } else { None }
    }

    pub(super) fn spend(&mut self, charge: Charge, aim: Aim) -> Events {
        self.can_spend(charge, aim).map_err(|_| NotNow)?;
        let fresh = self.fresh_squares(charge, aim);
        let wounded = self.ship_to_rot(aim.square);
        let game = self.game.as_mut().ok_or(NotNow)?;
        self.hand.spend(charge);

        let mut events = vec![VoyageEvent::Spent { charge, aim }];
        match charge {
            Charge::Mortar | Charge::Depth | Charge::Torpedo => {
                let mut shots = Vec::new();
                for square in fresh {
                    // Nothing is fired once the last ship has sunk.
                    let Ok(shot) = game.fire_extra(PERSON, square) else { break };
                    shots.push(shot);
                    if charge == Charge::Torpedo && shot.call != Call::Miss {
                        break;
                    }
                }
                events.extend(self.follow_shots(shots));
            }
            Charge::Scout | Charge::Scan => {
                let clue = Clue::count(charge.zone(aim), game.second_fleet());
                self.clues.push(clue);
                events.push(VoyageEvent::Learned(clue));
            }
            Charge::Rot => self.rotting.extend(wounded),
            Charge::Freeze => game.grant_free_shots(FROZEN_TURNS),
            Charge::Echo => {}
        }
        Ok(events)
    }
}

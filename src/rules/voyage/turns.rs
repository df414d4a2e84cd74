//! Turns on the chart: the person's shot and what it finds, and the rival's answer.

use super::commands::Events;
use super::flotsam::{self, BOTTLE_DOUBLOONS, RUM_DOUBLOONS, RUM_HP};
use super::{Cargo, Clue, Flotsam, Hardship, NotNow, Reward, Stage, Voyage, VoyageEvent, offers};
use crate::rules::battleship::computer::{Habits, Hideouts};
use crate::rules::battleship::{
    COMPUTER, Fleet, Game, Options, PERSON, ShipKind, ShipState, Shot, Side, Square,
};
use crate::rules::dice::Purpose;
use crate::rules::relic::{Curse, Relic};
use rand::RngExt;
use strum::IntoEnumIterator;

/// The sides of the box that a ship is sighted in: as a run opens or for a price, and from a bottle.
pub const CLOSE_SIGHTING: i32 = 5;
pub const ROUGH_SIGHTING: i32 = 7;

/// The rival's countdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anger {
    /// One for each ship that has been taken, and more under a curse or a storm.
    pub extra_shots: usize,
    /// They come with the last of so many of its turns.
    pub turns_left: u32,
    pub whole_fuse: u32,
}

impl Voyage {
    /// There is none until a ship has been taken.
    pub fn anger(&self) -> Option<Anger> {
        if self.taken == 0 {
            return None;
        }
        let whole_fuse = offers::difficulty(self.level).fuse + self.turns_added_to_the_fuse();
        let turns_left = whole_fuse.saturating_sub(self.fuse_burnt).max(1);
        let extra_shots = self.taken
            + usize::from(self.relics.bears(Curse::Hated))
            + usize::from(self.suffers(Hardship::HotTemper));
        Some(Anger { extra_shots, turns_left, whole_fuse })
    }

    /// Whether it has been picked up or not.
    pub(super) fn all_flotsam(&self) -> Vec<Flotsam> {
        match self.hidden_fleet() {
            Some(fleet) if !self.is_too_soon_for_flotsam() => flotsam::scatter(self.seed, fleet),
            _ => Vec::new(),
        }
    }

    /// The flotsam that bobs in sight, and has not been picked up.
    pub fn flotsam_in_view(&self) -> Vec<Flotsam> {
        let Some(game) = self.game() else { return Vec::new() };
        let grid = game.target_grid(Side::Own);
        let mut afloat = self.all_flotsam();
        afloat.retain(|flotsam| grid.call_at(flotsam.square).is_none());
        if !self.relics.has(Relic::LuckyGull) {
            afloat.retain(|flotsam| flotsam.is_showing && !self.suffers(Hardship::Fog));
        }
        afloat
    }

    pub(super) fn start(&mut self, fleet: Fleet) -> Events {
        let theirs = match &self.outfit.haunting {
            Some(haunting) => haunting.fleet,
            None => self.rival().hide_a_fleet(Options::default(), &Hideouts::default()),
        };
        self.game = Some(Game::between(Options::default(), fleet, theirs));
        self.stage = Stage::Chart;
        let mut events = vec![VoyageEvent::Started];
        if !self.suffers(Hardship::DarkWatch) {
            events.extend(self.sight_a_ship(CLOSE_SIGHTING));
        }
        Ok(events)
    }

    /// The turn's own shot. The rot bites with it.
    pub(super) fn fire(&mut self, squares: &[Square]) -> Events {
        let game = self.game.as_mut().ok_or(NotNow)?;
        let mut shots = game.fire(PERSON, squares).map_err(|_| NotNow)?;
        let mut bites = Vec::new();
        for &ship in &self.rotting {
            let mut unhit = game.second_fleet().squares_of(ship);
            let grid = game.view(PERSON).target_grid(Side::Own);
            unhit.retain(|&square| grid.call_at(square).is_none());
            if let Some(&square) = unhit.first()
                && let Ok(bite) = game.fire_extra(PERSON, square)
            {
                shots.push(bite);
                bites.push(VoyageEvent::Rotted(square));
            }
        }
        self.hand.end_the_turn();
        let another = self.earn_another_shot(shots[0]);
        let mut events = self.follow_shots(shots);
        events.extend(bites);
        events.extend(another);
        Ok(events)
    }

    /// The rival's turn, which burns a notch of its fuse.
    pub(super) fn reply(&mut self, habits: &Habits) -> Events {
        let anger = self.anger();
        let rival = self.rival();
        let game = self.game.as_mut().ok_or(NotNow)?;
        let mut shots = rival.take_turn(game, COMPUTER, habits).map_err(|_| NotNow)?;
        let mut events = Vec::new();
        match anger {
            Some(Anger { turns_left: 1, extra_shots, .. }) => {
                self.fuse_burnt = 0;
                for _ in 0..extra_shots {
                    for square in rival.aim(game.view(COMPUTER), 1, habits) {
                        shots.extend(game.fire_extra(COMPUTER, square).ok());
                    }
                }
                if shots.len() > 1 {
                    events.push(VoyageEvent::Raged { extra_shots: shots.len() - 1 });
                }
            }
            Some(_) => self.fuse_burnt += 1,
            None => {}
        }
        events.insert(0, VoyageEvent::Fired { side: Side::Enemy, shots });
        events.extend(self.go_on());
        Ok(events)
    }

    /// Picks up what the person's shots have found, and goes where they lead.
    pub(super) fn follow_shots(&mut self, shots: Vec<Shot>) -> Vec<VoyageEvent> {
        let Some(game) = &self.game else { return Vec::new() };
        self.rotting
            .retain(|&ship| game.view(PERSON).state_of(Side::Enemy, ship) == ShipState::Hit);
        let mut found = self.all_flotsam();
        found.retain(|flotsam| shots.iter().any(|shot| shot.square == flotsam.square));
        let mut events = vec![VoyageEvent::Fired { side: Side::Own, shots: shots.clone() }];
        for shot in shots {
            events.extend(self.note_a_shot(shot));
        }
        for flotsam in found {
            events.extend(self.pick_up(flotsam));
        }
        events.extend(self.go_on());
        events
    }

    fn pick_up(&mut self, flotsam: Flotsam) -> Vec<VoyageEvent> {
        let mut sighting = None;
        let reward = match flotsam.cargo {
            Cargo::Stranger(stranger) => {
                self.hailing.push(stranger);
                return Vec::new();
            }
            Cargo::Chest => {
                self.find_a_chest();
                return Vec::new();
            }
            Cargo::Rum if self.is_hurt() => Reward::Hp(self.warrior.heal(RUM_HP)),
            Cargo::Rum => Reward::Doubloons(RUM_DOUBLOONS),
            Cargo::Bottle => {
                sighting = self.sight_a_ship(ROUGH_SIGHTING);
                if sighting.is_some() {
                    Reward::Sighting
                } else {
                    Reward::Doubloons(BOTTLE_DOUBLOONS)
                }
            }
        };
        if let Reward::Doubloons(doubloons) = reward {
            self.earn(doubloons);
        }
        let mut events = vec![VoyageEvent::PickedUp { flotsam, reward }];
        events.extend(sighting);
        events
    }

    /// The rival's ships that have been neither hit nor sighted.
    pub(super) fn ships_not_found(&self) -> Vec<ShipKind> {
        let Some(game) = self.game() else { return Vec::new() };
        let mut ships: Vec<ShipKind> = ShipKind::iter().collect();
        ships.retain(|&ship| game.state_of(Side::Enemy, ship) == ShipState::Safe);
        ships.retain(|&ship| self.clues.iter().all(|clue| clue.ship != Some(ship)));
        ships
    }

    /// Gives a clue to a ship that has not been found, if there is one.
    pub(super) fn sight_a_ship(&mut self, side: i32) -> Option<VoyageEvent> {
        let ships = self.ships_not_found();
        if ships.is_empty() {
            return None;
        }
        let mut dice = self.seed.dice(Purpose::Sightings, ships.len() as u32);
        let ship = ships[dice.random_range(0..ships.len() as u32) as usize];
        let clue = Clue::sighting(ship, side, self.hidden_fleet()?, &mut dice);
        self.clues.push(clue);
        Some(VoyageEvent::Learned(clue))
    }
}

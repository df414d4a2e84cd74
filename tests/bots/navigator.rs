//! How a bot plays a Voyage's chart. It goes only by what the screen shows: its own shots, the
//! clues and the flotsam in view.

use rand::RngExt;
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::computer::{self, Habits, Map};
use sink_or_swarm::rules::battleship::{
    Call, Direction, Level, ShipKind, ShipState, Shot, Side, Square, TargetGrid, Terms,
};
use sink_or_swarm::rules::dice::Dice;
use sink_or_swarm::rules::voyage::{Aim, Cargo, Charge, Clue, Voyage};
use std::sync::LazyLock;
use strum::IntoEnumIterator;

pub static STRANGER: LazyLock<Habits> = LazyLock::new(Habits::default);
/// It spends a shot on rum or a stranger when it has lost so many hp.
const HP_LOST_TO_SEEK_HELP: u32 = 15;
/// A square with a higher chance is beside a hit.
const BESIDE_A_HIT: f32 = 0.3;
/// A clue is followed if this share of its open squares hold a ship.
const WORTH_FOLLOWING: f32 = 0.2;

pub struct Navigator<'a> {
    voyage: &'a Voyage,
    grid: &'a TargetGrid,
    /// Its shots, and a miss for each square that it knows to be empty.
    known: Vec<Shot>,
    chances: Map,
}

impl Navigator<'_> {
    pub fn new(voyage: &Voyage) -> Navigator<'_> {
        let grid = voyage.game().unwrap().target_grid(Side::Own);
        let afloat = voyage.flotsam_in_view();
        let mut known = grid.shots().to_vec();
        for square in Square::all().filter(|&square| grid.call_at(square).is_none()) {
            let is_ruled_out = voyage.clues().iter().any(|clue| clue.rules_out(square, grid));
            if is_ruled_out || afloat.iter().any(|flotsam| flotsam.square == square) {
                known.push(Shot { square, call: Call::Miss });
            }
        }
        let mut chances = computer::chances(&known, false);
        for shot in &known {
            chances[shot.square.index()] = 0.0;
        }
        Navigator { voyage, grid, known, chances }
    }

    fn chance(&self, square: Square) -> f32 {
        self.chances[square.index()]
    }

    /// The ships that it has hit and must sink itself.
    fn wounded(&self) -> Vec<ShipKind> {
        let game = self.voyage.game().unwrap();
        let is_hit = |&ship: &ShipKind| game.state_of(Side::Enemy, ship) == ShipState::Hit;
        ShipKind::iter()
            .filter(is_hit)
            .filter(|ship| !self.voyage.rotting().contains(ship))
            .collect()
    }

    /// The open squares of the clue that promises most, if one is worth following.
    fn lead(&self) -> Option<Vec<Square>> {
        let mut best = None;
        let mut best_share = WORTH_FOLLOWING;
        for &clue in self.voyage.clues() {
            let mut open = clue.zone.squares();
            open.retain(|&square| self.chance(square) > 0.0);
            let share = self.promise_of(clue, open.len());
            if share > best_share && !open.is_empty() {
                best = Some(open);
                best_share = share;
            }
        }
        best
    }

    fn promise_of(&self, clue: Clue, open_squares: usize) -> f32 {
        let hidden = clue.still_hidden(self.grid);
        let share = hidden as f32 / open_squares.max(1) as f32;
        match clue.ship {
            // The box may hold other ships as well.
            Some(_) if hidden == clue.ship_squares => share + WORTH_FOLLOWING,
            Some(_) => 0.0,
            None => share,
        }
    }

    /// Without thinking, it shoots as the Deckhand would, but still keeps to a clue's box.
    pub fn shot(&self, is_thinking: bool, dice: &mut Dice) -> Square {
        if self.wounded().is_empty() {
            if let Some(square) = self.flotsam_wanted() {
                return square;
            }
            if let Some(open) = self.lead() {
                return if is_thinking {
                    self.likeliest(&open)
                } else {
                    *open.choose(dice).unwrap()
                };
            }
            let mut elsewhere: Vec<Square> = Square::all().collect();
            elsewhere
                .retain(|&square| (f32::MIN_POSITIVE..BESIDE_A_HIT).contains(&self.chance(square)));
            if !self.voyage.rotting().is_empty() && !elsewhere.is_empty() {
                return elsewhere[dice.random_range(0..elsewhere.len())];
            }
        }
        let level = if is_thinking { Level::Captain } else { Level::Deckhand };
        computer::choose(&self.known, 1, Terms { level, ..Terms::default() }, &STRANGER, dice)[0]
    }

    fn likeliest(&self, squares: &[Square]) -> Square {
        *squares
            .iter()
            .max_by(|&&one, &&other| self.chance(one).total_cmp(&self.chance(other)))
            .unwrap()
    }

    fn flotsam_wanted(&self) -> Option<Square> {
        let warrior = self.voyage.warrior();
        let is_hurt = warrior.max_hp() - warrior.hp() >= HP_LOST_TO_SEEK_HELP;
        let afloat = self.voyage.flotsam_in_view();
        let wanted = afloat.iter().find(|flotsam| match flotsam.cargo {
            Cargo::Bottle => self.lead().is_none(),
            Cargo::Chest => true,
            Cargo::Rum | Cargo::Stranger(_) => is_hurt,
        });
        wanted.map(|flotsam| flotsam.square)
    }

    /// The first charge in the hand that is of use now, and where it does most.
    pub fn charge(&self) -> Option<(Charge, Aim)> {
        let held = self.voyage.hand().held();
        let is_searching = self.wounded().is_empty();
        let lead = self.lead();
        for &charge in held {
            let is_of_use = match charge {
                Charge::Freeze | Charge::Rot => true,
                Charge::Echo => held.iter().any(|&other| other != Charge::Echo),
                Charge::Mortar | Charge::Depth | Charge::Torpedo => is_searching,
                Charge::Scout | Charge::Scan => is_searching && lead.is_none(),
            };
            if is_of_use
                && let Some(aim) = self.best_aim(charge, lead.as_deref().unwrap_or_default())
            {
                return Some((charge, aim));
            }
        }
        None
    }

    fn best_aim(&self, charge: Charge, lead: &[Square]) -> Option<Aim> {
        self.voyage.can_play(charge).ok()?;
        let worth = |square| self.chance(square) * if lead.contains(&square) { 2.0 } else { 1.0 };
        let mut best = None;
        let mut best_worth = -1.0;
        for square in Square::all() {
            for direction in [Direction::Across, Direction::Down] {
                let aim = Aim { square, direction };
                let covered: f32 =
                    self.voyage.fresh_squares(charge, aim).into_iter().map(worth).sum();
                if covered > best_worth && self.voyage.can_spend(charge, aim).is_ok() {
                    best = Some(aim);
                    best_worth = covered;
                }
            }
        }
        best
    }
}

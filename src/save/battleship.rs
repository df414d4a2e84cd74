//! Battleship's part of the save: the game in progress, the records, and the Admiral's memory.

use super::{Origin, Save, has_repeats, push_within};
use crate::rules::battleship::computer::FLEETS_REMEMBERED;
use crate::rules::battleship::{Fleet, Game, Level, Placement, Side, Square, Terms};
use crate::rules::dice::Seed;
use crate::rules::feat::Feat;
use serde::{Deserialize, Serialize};

pub const RECENT_GAMES: usize = 30;

/// What carries over from one game to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Logbook {
    /// The choices on the opening screen.
    pub terms: Terms,
    pub last_fleet: Option<Fleet>,
    /// The person's fleets from finished games against the Admiral, oldest first.
    #[serde(deserialize_with = "crate::rules::at_most::<FLEETS_REMEMBERED, _, _>")]
    pub memory: Vec<Fleet>,
    /// One for each level and set of options that has been played.
    pub tallies: Vec<Tally>,
    /// Oldest first.
    #[serde(deserialize_with = "crate::rules::at_most::<RECENT_GAMES, _, _>")]
    pub recent: Vec<Played>,
    /// The latest finished game that has been put away, for the coach.
    pub last_game: Option<Box<Game>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub terms: Terms,
    pub wins: u32,
    pub losses: u32,
    pub fewest_shots: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub level: Level,
    pub won: bool,
    pub resigned: bool,
    pub shots: u8,
}

/// A game from the first ship placed to the last shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    pub seed: Seed,
    pub origin: Origin,
    pub stage: BattleStage,
    /// Squares that the person has marked as empty.
    pub marks: Vec<Square>,
    /// The squares chosen so far for the next salvo.
    pub picks: Vec<Square>,
    /// A win with a hint sets no record. A loss is still a loss.
    pub hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BattleStage {
    Placing(Terms, Placement),
    Firing(Box<Game>),
}

impl Battle {
    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            BattleStage::Placing(..) => None,
            BattleStage::Firing(game) => Some(game),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.winner().is_some())
    }

    /// Whether a win would be recorded.
    pub fn counts(&self) -> bool {
        self.origin.counts() && !self.hinted
    }

    pub(super) fn is_possible(&self) -> bool {
        let most_picks = self.game().map_or(0, |game| game.shots_for(Side::Person));
        !has_repeats(&self.marks) && self.picks.len() <= most_picks && !has_repeats(&self.picks)
    }
}

impl Logbook {
    pub fn tally(&self, terms: Terms) -> Tally {
        self.tallies
            .iter()
            .copied()
            .find(|tally| tally.terms == terms)
            .unwrap_or(Tally { terms, ..Tally::default() })
    }

    /// Keeps the better of `tally` and what it has.
    pub(super) fn raise(&mut self, tally: Tally) {
        let old = self.tally(tally.terms);
        let fewest_shots = old.fewest_shots.into_iter().chain(tally.fewest_shots).min();
        self.tallies.retain(|other| other.terms != tally.terms);
        self.tallies.push(Tally {
            wins: old.wins.max(tally.wins),
            losses: old.losses.max(tally.losses),
            fewest_shots,
            ..tally
        });
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_possible = |shots: u8| (17..=100).contains(&shots);
        self.tallies.iter().all(|tally| {
            tally.fewest_shots.is_none_or(is_possible) && *tally == self.tally(tally.terms)
        }) && self.recent.iter().all(|played| played.shots <= 100)
            && self.last_game.as_ref().is_none_or(|game| game.winner().is_some())
    }

    fn close(&mut self, battle: &Battle, game: &Game) {
        let (won, shots) = (
            game.winner() == Some(Side::Person),
            game.target_grid(Side::Person).shots().len() as u8,
        );
        let (terms, old) = (game.terms(), self.tally(game.terms()));
        if !battle.origin.counts() {
            return;
        }
        if battle.counts() || !won {
            let (wins, losses) =
                (old.wins.saturating_add(won.into()), old.losses.saturating_add((!won).into()));
            self.raise(Tally { terms, wins, losses, fewest_shots: won.then_some(shots) });
            let played = Played { level: terms.level, won, resigned: game.has_resigned(), shots };
            push_within(&mut self.recent, RECENT_GAMES, played);
        }
        self.remember(game);
    }

    /// Shows the Admiral the fleet of a game that was played out against it.
    pub(super) fn remember(&mut self, game: &Game) {
        if let Some(fleet) = game.revealed_fleet().filter(|_| game.terms().level == Level::Admiral)
        {
            push_within(&mut self.memory, FLEETS_REMEMBERED, fleet);
        }
    }
}

impl Save {
    /// Clears the boards of a game that is over, and keeps that game for the coach.
    pub fn put_away_battle(&mut self) {
        let finished = self.in_progress.battleship.take_if(|battle| battle.is_over());
        if let Some(Battle { stage: BattleStage::Firing(game), .. }) = finished {
            self.battleship.last_game = Some(game);
        }
    }

    /// Makes a move in the game under way. If that ends it, the result is entered in the same
    /// change, so that it counts exactly once.
    pub fn play_battleship<T>(&mut self, make_move: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let battle = self.in_progress.battleship.as_mut().filter(|battle| !battle.is_over())?;
        let BattleStage::Firing(game) = &mut battle.stage else { return None };
        let fired = game.target_grid(Side::Person).shots().len();
        let outcome = make_move(game);
        if game.target_grid(Side::Person).shots().len() > fired {
            battle.picks.clear();
        }
        // The computer's salvo may have sunk a ship, and so taken a shot away.
        battle.picks.truncate(game.shots_for(Side::Person));
        if let Some(game) = battle.game().filter(|_| battle.is_over()) {
            self.battleship.close(battle, game);
            let feats = if battle.counts() { Feat::in_game(game) } else { Vec::new() };
            self.award(feats);
        }
        Some(outcome)
    }
}

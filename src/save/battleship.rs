//! Battleship's part of the save: the game in progress, the records, and the Admiral's memory.

use super::{Origin, Save, has_repeats, push_within};
use crate::rules::battleship::computer::{FLEETS_REMEMBERED, Recollection, SEARCHES_REMEMBERED};
use crate::rules::battleship::{
    Fleet, Game, Level, Marksmanship, Opponent, Options, PERSON, POSSIBLE_WINS, Placement,
    SeatView, Side, Square, Terms,
};
use crate::rules::dice::Seed;
use crate::rules::feat::Feat;
use serde::{Deserialize, Serialize};

pub const RECENT_GAMES: usize = 30;
/// Fewer say little of a player's aim.
const SHOTS_TO_JUDGE: u8 = 10;

/// What carries over from one game to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Logbook {
    /// The choices on the opening screen.
    pub terms: Terms,
    pub last_fleet: Option<Fleet>,
    /// Finished games against the Admiral, oldest first.
    #[serde(deserialize_with = "crate::rules::at_most::<FLEETS_REMEMBERED, _, _>")]
    pub memory: Vec<Recollection>,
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
    /// The coach's score. A game with hints, or with few shots, has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<u8>,
}

/// A game against the computer, from the first ship placed to the last shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    pub seed: Seed,
    pub level: Level,
    pub origin: Origin,
    pub stage: BattleStage,
    /// Squares that the person has marked as empty.
    pub marks: Vec<Square>,
    /// The squares chosen so far for the next salvo.
    pub picks: Vec<Square>,
    /// A win with a hint sets no record. A loss is still a loss.
    pub hinted: bool,
    #[serde(default)]
    pub marksmanship: Marksmanship,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BattleStage {
    Placing { options: Options, placement: Placement },
    Firing(Box<Game>),
}

impl Battle {
    pub fn opponent(&self) -> Opponent {
        Opponent { seed: self.seed, level: self.level }
    }

    pub fn terms(&self) -> Terms {
        let options = match &self.stage {
            BattleStage::Placing { options, .. } => *options,
            BattleStage::Firing(game) => game.view(PERSON).options(),
        };
        Terms { level: self.level, options }
    }

    /// As the person sees it.
    pub fn game(&self) -> Option<SeatView<'_>> {
        match &self.stage {
            BattleStage::Placing { .. } => None,
            BattleStage::Firing(game) => Some(game.view(PERSON)),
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
        let most_picks = self.game().map_or(0, |game| game.shots_for(Side::Own));
        let is_a_hunt = matches!(&self.stage, BattleStage::Firing(game) if game.is_a_hunt());
        !is_a_hunt
            && !has_repeats(&self.marks)
            && self.picks.len() <= most_picks
            && !has_repeats(&self.picks)
    }
}

impl Logbook {
    pub fn tally(&self, terms: Terms) -> Tally {
        let known = self.tallies.iter().find(|tally| tally.terms == terms);
        match known {
            Some(tally) => *tally,
            None => Tally { terms, ..Tally::default() },
        }
    }

    /// Oldest first.
    pub fn aims(&self) -> Vec<u8> {
        self.recent.iter().filter_map(|played| played.aim).collect()
    }

    /// Keeps the better of `tally` and what it has.
    pub(super) fn raise(&mut self, tally: Tally) {
        let old = self.tally(tally.terms);
        let fewest_shots = match (old.fewest_shots, tally.fewest_shots) {
            (Some(old), Some(new)) => Some(old.min(new)),
            (old, new) => old.or(new),
        };
        self.tallies.retain(|other| other.terms != tally.terms);
        self.tallies.push(Tally {
            terms: tally.terms,
            wins: old.wins.max(tally.wins),
            losses: old.losses.max(tally.losses),
            fewest_shots,
        });
    }

    pub(super) fn is_possible(&self) -> bool {
        self.tallies.iter().all(|tally| self.is_possible_tally(tally))
            && self.recent.iter().all(|played| played.shots <= *POSSIBLE_WINS.end())
            && self.aims().iter().all(|&aim| aim <= 100)
            && self.last_game.as_ref().is_none_or(|game| game.winner().is_some())
    }

    fn is_possible_tally(&self, tally: &Tally) -> bool {
        let agrees_with_the_first = *tally == self.tally(tally.terms);
        agrees_with_the_first
            && tally.fewest_shots.is_none_or(|shots| POSSIBLE_WINS.contains(&shots))
    }

    fn close(&mut self, battle: &Battle, game: SeatView) {
        if !battle.origin.counts() {
            return;
        }
        let is_lost = game.winner() != Some(Side::Own);
        if is_lost || battle.counts() {
            self.enter_result(game, battle);
        }
        if let Some(recollection) = recollection_of(game, battle.level) {
            let shots_of = |side| game.target_grid(side).shots().iter().map(|shot| shot.square);
            self.remember(Recollection {
                admirals_shots: shots_of(Side::Enemy).collect(),
                persons_shots: shots_of(Side::Own).collect(),
                ..recollection
            });
        }
    }

    fn enter_result(&mut self, game: SeatView, battle: &Battle) {
        let terms = battle.terms();
        let won = game.winner() == Some(Side::Own);
        let shots = game.target_grid(Side::Own).shots().len() as u8;
        let mut tally = self.tally(terms);
        if won {
            tally.wins = tally.wins.saturating_add(1);
            tally.fewest_shots = Some(shots);
        } else {
            tally.losses = tally.losses.saturating_add(1);
        }
        self.raise(tally);
        let shows_aim = shots >= SHOTS_TO_JUDGE && !battle.hinted;
        let aim = if shows_aim { Some(battle.marksmanship.rating()) } else { None };
        let played = Played { level: terms.level, won, resigned: game.was_resigned(), shots, aim };
        push_within(&mut self.recent, RECENT_GAMES, played);
    }

    /// Only the latest games keep their shots.
    pub(super) fn remember(&mut self, recollection: Recollection) {
        push_within(&mut self.memory, FLEETS_REMEMBERED, recollection);
        let with_shots =
            self.memory.iter_mut().filter(|recollection| !recollection.persons_shots.is_empty());
        for older in with_shots.rev().skip(SEARCHES_REMEMBERED) {
            *older = Recollection::of_a_fleet(older.fleet);
        }
    }
}

/// The Admiral is shown the fleet of a game that was played out against it.
pub(super) fn recollection_of(game: SeatView, level: Level) -> Option<Recollection> {
    let was_played_out = game.winner().is_some() && !game.was_resigned();
    if level == Level::Admiral && was_played_out {
        game.own_fleet().map(Recollection::of_a_fleet)
    } else {
        None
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
        let battle = self.in_progress.battleship.as_mut()?;
        if battle.is_over() {
            return None;
        }
        let BattleStage::Firing(game) = &mut battle.stage else { return None };
        let fired = game.view(PERSON).target_grid(Side::Own).shots().len();
        let outcome = make_move(game);
        let game = game.view(PERSON);
        if game.target_grid(Side::Own).shots().len() > fired {
            battle.picks.clear();
            battle.marksmanship.add_the_latest_turn(game, Side::Own);
        }
        // The computer's salvo may have sunk a ship, and so taken a shot away.
        battle.picks.truncate(game.shots_for(Side::Own));
        if battle.is_over()
            && let Some(game) = battle.game()
        {
            self.battleship.close(battle, game);
            if battle.counts() {
                let feats = Feat::in_game(game, battle.level);
                self.award(feats);
            }
        }
        Some(outcome)
    }
}

//! Two players on one device: their game, and the running scores.

use super::{Origin, Save, has_repeats, push_within};
use crate::rules::battleship::{Fleet, Game, Options, Placement, Seat, Square};
use crate::rules::dice::Seed;
use crate::rules::name::Name;
use serde::{Deserialize, Serialize};

/// The scores of so many pairs are kept.
pub const PAIRS_REMEMBERED: usize = 50;
/// What the two are called until they give names.
const NAMELESS: [&str; 2] = ["Player 1", "Player 2"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairGame {
    /// For their random fleets.
    pub seed: Seed,
    pub origin: Origin,
    pub options: Options,
    /// Of the two players, who keep their order from game to game.
    pub names: [Name; 2],
    /// The seat of player 1. They take turns to shoot first.
    pub host: Seat,
    pub stage: PairStage,
    /// The squares that each seat has marked as empty.
    pub marks: [Vec<Square>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum PairStage {
    /// The second seat places once the first has its fleet.
    Placing {
        first_fleet: Option<Fleet>,
        placement: Placement,
    },
    Firing(Box<Game>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairScore {
    pub names: [Name; 2],
    pub wins: [u32; 2],
}

/// Two who gave the same name can still be told apart.
fn spoken(names: &[Name; 2]) -> [String; 2] {
    let first = names[0].or(NAMELESS[0]).to_owned();
    let second = names[1].or(NAMELESS[1]).to_owned();
    if first.eq_ignore_ascii_case(&second) { [first, second + " II"] } else { [first, second] }
}

impl PairGame {
    pub fn new(seed: Seed, origin: Origin, options: Options, names: [Name; 2]) -> PairGame {
        let stage = PairStage::Placing { first_fleet: None, placement: Placement::default() };
        PairGame {
            seed,
            origin,
            options,
            names,
            host: Seat::First,
            stage,
            marks: Default::default(),
        }
    }

    /// The one who shot second now shoots first.
    pub fn rematch(&self) -> PairGame {
        let game = PairGame::new(
            self.seed_of(Seat::Second).next(),
            self.origin,
            self.options,
            self.names.clone(),
        );
        PairGame { host: self.host.other(), ..game }
    }

    /// Each has dice of its own, or both would be dealt the same random fleets.
    pub fn seed_of(&self, seat: Seat) -> Seed {
        if seat == Seat::First { self.seed } else { self.seed.next() }
    }

    /// Who sits there: 0 or 1.
    pub fn player(&self, seat: Seat) -> usize {
        usize::from(seat != self.host)
    }

    pub fn name(&self, seat: Seat) -> String {
        spoken(&self.names)[self.player(seat)].clone()
    }

    pub fn placeholder(&self, seat: Seat) -> &'static str {
        NAMELESS[self.player(seat)]
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            PairStage::Placing { .. } => None,
            PairStage::Firing(game) => Some(game),
        }
    }

    /// Who is to place or to shoot; nobody once the game is won.
    pub fn turn(&self) -> Option<Seat> {
        match &self.stage {
            PairStage::Placing { first_fleet: None, .. } => Some(Seat::First),
            PairStage::Placing { .. } => Some(Seat::Second),
            PairStage::Firing(game) => game.turn(),
        }
    }

    /// The seat that is placing has moved its ships.
    pub fn arrange(&mut self, ships: Placement) {
        if let PairStage::Placing { placement, .. } = &mut self.stage {
            *placement = ships;
        }
    }

    /// The seat that is placing has finished.
    pub fn launch(&mut self, fleet: Fleet) {
        let PairStage::Placing { first_fleet, .. } = self.stage else { return };
        self.stage = match first_fleet {
            Some(first) => PairStage::Firing(Box::new(Game::between(self.options, first, fleet))),
            None => {
                PairStage::Placing { first_fleet: Some(fleet), placement: Placement::default() }
            }
        };
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_legal = match &self.stage {
            PairStage::Placing { first_fleet, .. } => {
                first_fleet.is_none_or(|fleet| fleet.placement().obeys(self.options).is_ok())
            }
            PairStage::Firing(game) => !game.is_a_hunt(),
        };
        is_legal && !self.marks.iter().any(|marks| has_repeats(marks))
    }
}

impl PairScore {
    /// The wins in the order of `names`, if it is theirs. Neither order nor capitals matter.
    fn wins_of(&self, names: &[Name; 2]) -> Option<[u32; 2]> {
        let [first, second] = spoken(names).map(|name| name.to_lowercase());
        let own = spoken(&self.names).map(|name| name.to_lowercase());
        if own[0] == first && own[1] == second {
            Some(self.wins)
        } else if own[0] == second && own[1] == first {
            Some([self.wins[1], self.wins[0]])
        } else {
            None
        }
    }
}

impl Save {
    /// The running score of these two, over all their games.
    pub fn wins_of(&self, names: &[Name; 2]) -> [u32; 2] {
        self.friends.scores.iter().find_map(|score| score.wins_of(names)).unwrap_or_default()
    }

    /// Keeps the higher of each count.
    pub(super) fn raise_score(&mut self, PairScore { names, wins }: PairScore) {
        let old = self.wins_of(&names);
        let wins = [old[0].max(wins[0]), old[1].max(wins[1])];
        self.friends.scores.retain(|score| score.wins_of(&names).is_none());
        push_within(&mut self.friends.scores, PAIRS_REMEMBERED, PairScore { names, wins });
    }

    /// Makes a move in the two players' game. If that ends it, the win is entered in the same
    /// change, so that it counts exactly once.
    pub fn play_in_a_pair<T>(&mut self, make_move: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let pair = self.in_progress.pair.as_mut()?;
        let PairStage::Firing(game) = &mut pair.stage else { return None };
        game.turn()?;
        let outcome = make_move(game);
        if let Some(seat) = game.winner() {
            let winner = pair.player(seat);
            let names = pair.names.clone();
            let mut wins = self.wins_of(&names);
            wins[winner] = wins[winner].saturating_add(1);
            self.raise_score(PairScore { names, wins });
        }
        Some(outcome)
    }
}

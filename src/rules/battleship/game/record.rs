//! A game as it is stored. Opening one plays its shots again, so only a legal game can be opened.

use super::{ExtraShot, Game, ShotGrant};
use crate::rules::battleship::{Fleet, Square, Terms};
use crate::rules::dice::Seed;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    seed: Seed,
    terms: Terms,
    person_fleet: Fleet,
    computer_fleet: Fleet,
    shots: Vec<Square>,
    free_shots: Vec<ShotGrant>,
    #[serde(default)]
    extra_shots: Vec<ExtraShot>,
    resigned: bool,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        let [person_fleet, computer_fleet] = game.fleets;
        Record {
            seed: game.seed,
            terms: game.terms,
            person_fleet,
            computer_fleet,
            shots: game.log.iter().map(|entry| entry.shot.square).collect(),
            free_shots: game.grants,
            extra_shots: game.extras,
            resigned: game.has_resigned,
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = String;

    fn try_from(record: Record) -> Result<Game, String> {
        let fleets = [record.person_fleet, record.computer_fleet];
        for fleet in fleets {
            fleet.placement().obeys(record.terms.options).map_err(|why| why.to_string())?;
        }
        let mut game = Game::between(record.seed, record.terms, fleets);
        let mut grants = record.free_shots.into_iter().peekable();
        let mut extras = record.extra_shots.into_iter().peekable();
        loop {
            let fired = game.log.len();
            while let Some(grant) = grants.next_if(|grant| grant.after_shots <= fired) {
                game.grant_free_shots(grant.count);
            }
            if fired == record.shots.len() {
                break;
            }
            if let Some(extra) = extras.next_if(|extra| extra.after_shots == fired) {
                game.fire_extra(extra.side, record.shots[fired]).map_err(|why| why.to_string())?;
            } else {
                replay_turn(&mut game, &record.shots[fired..])?;
            }
        }
        if record.resigned {
            game.resign();
        }
        Ok(game)
    }
}

/// Plays one turn from the first of the `remaining` shots.
fn replay_turn(game: &mut Game, remaining: &[Square]) -> Result<(), String> {
    let due = game.shots_due();
    let mut squares: Vec<Square> = remaining.iter().copied().take(due).collect();
    // A winning salvo is stored only as far as it was called, so any fresh squares fill it up.
    for square in Square::all() {
        if squares.len() == due {
            break;
        }
        let is_fresh = game.target_grid(game.turn).call_at(square).is_none();
        if is_fresh && !remaining.contains(&square) {
            squares.push(square);
        }
    }
    let called = game.take_turn(game.turn, &squares).map_err(|why| why.to_string())?;
    if called.len() > remaining.len() {
        return Err("a salvo is cut short".into());
    }
    Ok(())
}

impl From<(usize, u8)> for ShotGrant {
    fn from((after_shots, count): (usize, u8)) -> ShotGrant {
        ShotGrant { after_shots, count }
    }
}

impl From<ShotGrant> for (usize, u8) {
    fn from(grant: ShotGrant) -> (usize, u8) {
        (grant.after_shots, grant.count)
    }
}

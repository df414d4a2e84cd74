//! A game as it is stored. Opening one plays its shots again, so only a legal game can be opened.

use super::{ExtraShot, Game, Seat, ShotGrant};
use crate::rules::battleship::{Fleet, Options, Square};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    options: Options,
    first_fleet: Option<Fleet>,
    second_fleet: Fleet,
    shots: Vec<Square>,
    free_shots: Vec<ShotGrant>,
    #[serde(default)]
    extra_shots: Vec<ExtraShot>,
    resigned: Option<Seat>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record {
            options: game.options,
            first_fleet: game.first_fleet,
            second_fleet: game.second_fleet,
            shots: game.log.iter().map(|entry| entry.shot.square).collect(),
            free_shots: game.grants,
            extra_shots: game.extras,
            resigned: game.resigned,
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = String;

    fn try_from(record: Record) -> Result<Game, String> {
        for fleet in record.first_fleet.into_iter().chain([record.second_fleet]) {
            fleet.placement().obeys(record.options).map_err(|why| why.to_string())?;
        }
        let mut game = Game::hunt(record.options, record.second_fleet);
        game.first_fleet = record.first_fleet;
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
                game.fire_extra(extra.seat, record.shots[fired]).map_err(|why| why.to_string())?;
            } else {
                replay_turn(&mut game, &record.shots[fired..])?;
            }
        }
        if let Some(seat) = record.resigned {
            game.resign(seat);
        }
        Ok(game)
    }
}

/// Plays one turn from the first of the `remaining` shots.
fn replay_turn(game: &mut Game, remaining: &[Square]) -> Result<(), String> {
    let due = game.shots_for(game.turn);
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
    let called = game.fire(game.turn, &squares).map_err(|why| why.to_string())?;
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

//! `sink-or-swarm engine`: the computer's shooting over standard input and output, for anyone's
//! referee. `docs/admiral.md` has the protocol.

use crate::rules::battleship::computer::{self, Habits};
use crate::rules::battleship::{
    Berth, Call, Direction, Fleet, Level, Options, Placement, ShipKind,
};
use crate::rules::battleship::{Shot, Square, TargetGrid, Terms};
use crate::rules::dice::{Purpose, Seed};
use std::io::{BufRead, Read, Write};

const LINE_LIMIT: usize = 1000;
const QUOTE_LIMIT: usize = 60;

struct Engine {
    terms: Terms,
    seed: Seed,
    habits: Habits,
    shots: Vec<Shot>,
    /// The shot that waits for its call.
    pending: Option<Square>,
}

/// Answers until the input ends. The error names the line that was wrong.
pub fn run(
    level: Level,
    seed: Seed,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), String> {
    let terms = Terms { level, ..Terms::default() };
    let mut engine =
        Engine { terms, seed, habits: Habits::default(), shots: Vec::new(), pending: None };
    let mut bytes = Vec::new();
    for number in 1u64.. {
        bytes.clear();
        // Room for the line's end, and one byte more to show that it is too long.
        let read = input.by_ref().take(LINE_LIMIT as u64 + 3).read_until(b'\n', &mut bytes);
        if read.map_err(|error| format!("line {number}: {error}"))? == 0 {
            break;
        }
        let content = bytes
            .strip_suffix(b"\n")
            .map_or(&bytes[..], |rest| rest.strip_suffix(b"\r").unwrap_or(rest));
        let line = String::from_utf8_lossy(content);
        let line = line.trim_start_matches('\u{feff}');
        let answer = if content.len() > LINE_LIMIT {
            Err(format!("it is over {LINE_LIMIT} bytes"))
        } else {
            engine.obey(line)
        };
        let quote = || line.trim().chars().take(QUOTE_LIMIT).collect::<String>();
        let answer = answer.map_err(|why| format!("line {number}, \"{}\": {why}", quote()))?;
        // A referee that has stopped listening is no error.
        if answer.is_some_and(|square| {
            writeln!(output, "{square}").and_then(|()| output.flush()).is_err()
        }) {
            break;
        }
    }
    Ok(())
}

impl Engine {
    fn obey(&mut self, line: &str) -> Result<Option<Square>, String> {
        let line = line.to_ascii_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(None),
            ["new"] => {
                (self.seed, self.shots) = (self.seed.next(), Vec::new());
                Ok(self.shoot())
            }
            ["miss"] => self.hear(Call::Miss),
            ["hit"] => self.hear(Call::Hit(None)),
            ["hit", name] => self.hear(Call::Hit(Some(ship(name)?))),
            ["sunk", name] => self.hear(Call::Sunk(ship(name)?)),
            ["fleet", ref berths @ ..] => self.reveal(fleet(&berths.join(" "))?).map(|()| None),
            ["forget"] => {
                self.habits = Habits::default();
                Ok(None)
            }
            _ => Err("the lines are new, miss, hit, hit SHIP, sunk SHIP, fleet and forget".into()),
        }
    }

    fn shoot(&mut self) -> Option<Square> {
        let mut dice = self.seed.dice(Purpose::ComputerShot, self.shots.len() as u32);
        self.pending = computer::choose(&self.shots, 1, self.terms, &self.habits, &mut dice).pop();
        self.pending
    }

    fn hear(&mut self, call: Call) -> Result<Option<Square>, String> {
        let square =
            self.pending.take().ok_or("no shot waits for a call; a game begins with new")?;
        self.shots.push(Shot { square, call });
        if !computer::is_possible(&self.shots, false) {
            return Err(format!("no legal fleet could give that call for {square}"));
        }
        let sunk = self.shots.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).count();
        Ok(if sunk < ShipKind::ALL.len() { self.shoot() } else { None })
    }

    fn reveal(&mut self, fleet: Fleet) -> Result<(), String> {
        let mut grid = TargetGrid::default();
        for shot in self.shots.drain(..) {
            let options =
                Options { silent_hits: shot.call == Call::Hit(None), ..Options::default() };
            if fleet.call(shot.square, &grid, options) != shot.call {
                return Err(format!(
                    "that fleet would not have given the call for {}",
                    shot.square
                ));
            }
            grid.record(shot);
        }
        self.pending = None;
        self.habits.learn(&fleet);
        Ok(())
    }
}

fn ship(name: &str) -> Result<ShipKind, String> {
    let named = ShipKind::ALL.into_iter().find(|ship| ship.to_string().eq_ignore_ascii_case(name));
    named
        .ok_or_else(|| "the ships are Carrier, Battleship, Cruiser, Submarine and Destroyer".into())
}

fn fleet(text: &str) -> Result<Fleet, String> {
    let text = text.replace(" -", "-").replace("- ", "-");
    let berths: Vec<&str> = text.split_whitespace().collect();
    if berths.len() != ShipKind::ALL.len() {
        return Err("a fleet is five ships, such as A1-A5 C2-F2 H4-H6 J1-J3 E9-F9".into());
    }
    let mut placement = Placement::default();
    for (ship, text) in ShipKind::ALL.into_iter().zip(berths) {
        let berth = berth(ship, text)
            .ok_or_else(|| format!("{} is no berth for the {ship}", text.to_uppercase()))?;
        placement.place(ship, berth, Options::default()).map_err(|why| why.to_string())?;
    }
    Fleet::try_from(placement).map_err(|why| why.to_string())
}

/// Reads the two ends, in either order.
fn berth(ship: ShipKind, text: &str) -> Option<Berth> {
    let (one, other) = text.split_once('-')?;
    let mut ends: [Square; 2] = [one.parse().ok()?, other.parse().ok()?];
    ends.sort_by_key(|end| end.index());
    let mut berths = [Direction::Across, Direction::Down]
        .into_iter()
        .map(|direction| Berth { start: ends[0], direction });
    berths.find(|berth| berth.is_inside(ship) && berth.squares(ship).last() == Some(ends[1]))
}

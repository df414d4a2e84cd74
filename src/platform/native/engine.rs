//! `sink-or-swarm engine`: the computer's shooting and hiding over standard input and output, for anyone's
//! referee. `docs/admiral.md` has the protocol.

use crate::rules::battleship::computer::{self, Learning};
use crate::rules::battleship::{
    Berth, Call, Direction, Fleet, Level, Opponent, Options, Placement, ShipKind, Shot, Square,
    TargetGrid, Terms,
};
use crate::rules::dice::{Purpose, Seed};
use std::io::{self, BufRead, Write};
use strum::{EnumCount, IntoEnumIterator};

const LINE_LIMIT: usize = 1000;
const QUOTE_LIMIT: usize = 60;
const BYTE_ORDER_MARK: char = '\u{feff}';

struct Engine {
    terms: Terms,
    seed: Seed,
    learning: Learning,
    shots: Vec<Shot>,
    /// The shot that waits for its call.
    pending: Option<Square>,
    /// The dice of the latest fleet, apart from those of the shots.
    hiding_seed: Seed,
    /// A fleet has been hidden, and its hunt not yet told.
    is_hiding: bool,
}

/// Answers until the input ends. The error names the line that was wrong.
pub fn run(
    level: Level,
    seed: Seed,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), String> {
    let terms = Terms { level, ..Terms::default() };
    let mut engine = Engine {
        terms,
        seed,
        learning: Learning::default(),
        shots: Vec::new(),
        pending: None,
        hiding_seed: seed,
        is_hiding: false,
    };
    for number in 1u64.. {
        let bytes = match read_line(&mut input) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => break,
            Err(error) => return Err(format!("line {number}: {error}")),
        };
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches(BYTE_ORDER_MARK);
        let complaint = |why: String| format!("line {number}, \"{}\": {why}", quote(line));
        if bytes.len() > LINE_LIMIT {
            return Err(complaint(format!("it is over {LINE_LIMIT} bytes")));
        }
        let Some(answer) = engine.obey(line).map_err(complaint)? else { continue };
        // A referee that has stopped listening is no error.
        if announce(&answer, &mut output).is_err() {
            break;
        }
    }
    Ok(())
}

/// The next line without its ending, unless the input is over.
fn read_line(input: impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    // Room for the line's end, and one byte more to show that it is too long.
    input.take(LINE_LIMIT as u64 + 3).read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    }
    if line.ends_with(b"\r\n") {
        line.truncate(line.len() - 2);
    } else if line.ends_with(b"\n") {
        line.pop();
    }
    Ok(Some(line))
}

fn quote(line: &str) -> String {
    line.trim().chars().take(QUOTE_LIMIT).collect()
}

fn announce(answer: &str, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{answer}")?;
    output.flush()
}

impl Engine {
    fn obey(&mut self, line: &str) -> Result<Option<String>, String> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => Ok(None),
            ["new"] => {
                self.seed = self.seed.next();
                self.shots.clear();
                Ok(self.shoot())
            }
            ["miss"] => self.hear(Call::Miss),
            ["hit"] => self.hear(Call::Hit(None)),
            ["hit", name] => self.hear(Call::Hit(Some(parse_ship(name)?))),
            ["sunk", name] => self.hear(Call::Sunk(parse_ship(name)?)),
            ["fleet", ref berths @ ..] => {
                let fleet = parse_fleet(&berths.join(" "))?;
                self.reveal(fleet)?;
                Ok(None)
            }
            ["hide"] => Ok(Some(self.hide())),
            ["hunted", ref squares @ ..] => {
                self.hear_of_the_hunt(squares)?;
                Ok(None)
            }
            ["forget"] => {
                self.learning = Learning::default();
                Ok(None)
            }
            _ => Err(
                "the lines are new, miss, hit, hit SHIP, sunk SHIP, fleet, hide, hunted and forget"
                    .into(),
            ),
        }
    }

    fn shoot(&mut self) -> Option<String> {
        let mut dice = self.seed.dice(Purpose::ComputerShot, self.shots.len() as u32);
        self.pending =
            computer::choose(&self.shots, 1, self.terms, &self.learning.habits, &mut dice).pop();
        self.pending.map(|square| square.to_string())
    }

    fn hear(&mut self, call: Call) -> Result<Option<String>, String> {
        let square =
            self.pending.take().ok_or("no shot waits for a call; a game begins with new")?;
        self.shots.push(Shot { square, call });
        if !computer::is_possible(&self.shots, false) {
            return Err(format!("no legal fleet could give that call for {square}"));
        }
        let sunk = self.shots.iter().filter(|shot| matches!(shot.call, Call::Sunk(_))).count();
        Ok(if sunk < ShipKind::COUNT { self.shoot() } else { None })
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
        let own_shots: Vec<Square> = grid.shots().iter().map(|shot| shot.square).collect();
        self.learning.habits.learn(&fleet, &own_shots);
        Ok(())
    }

    fn hide(&mut self) -> String {
        self.hiding_seed = self.hiding_seed.next();
        self.is_hiding = true;
        let hider = Opponent { seed: self.hiding_seed, level: self.terms.level };
        write_fleet(&hider.hide_a_fleet(self.terms.options, &self.learning.hideouts))
    }

    fn hear_of_the_hunt(&mut self, words: &[&str]) -> Result<(), String> {
        if !std::mem::take(&mut self.is_hiding) {
            return Err("no fleet is hidden; a hunt begins with hide".into());
        }
        let mut shots = Vec::new();
        for word in words {
            let square: Square =
                word.parse().map_err(|_| format!("{} is no square", quote(word).to_uppercase()))?;
            if shots.contains(&square) {
                return Err(format!("{square} was shot twice"));
            }
            shots.push(square);
        }
        self.learning.hideouts.learn(&shots);
        Ok(())
    }
}

fn write_fleet(fleet: &Fleet) -> String {
    let mut berths = Vec::new();
    for ship in ShipKind::iter() {
        if let [bow, .., stern] = fleet.squares_of(ship)[..] {
            berths.push(format!("{bow}-{stern}"));
        }
    }
    berths.join(" ")
}

fn parse_ship(name: &str) -> Result<ShipKind, String> {
    for ship in ShipKind::iter() {
        if ship.to_string().eq_ignore_ascii_case(name) {
            return Ok(ship);
        }
    }
    Err("the ships are Carrier, Battleship, Cruiser, Submarine and Destroyer".into())
}

fn parse_fleet(text: &str) -> Result<Fleet, String> {
    let text = text.replace(" -", "-").replace("- ", "-");
    let berths: Vec<&str> = text.split_whitespace().collect();
    if berths.len() != ShipKind::COUNT {
        return Err("a fleet is five ships, such as A1-A5 C2-F2 H4-H6 J1-J3 E9-F9".into());
    }
    let mut placement = Placement::default();
    for (ship, text) in ShipKind::iter().zip(berths) {
        let Some(berth) = parse_berth(ship, text) else {
            return Err(format!("{} is no berth for the {ship}", text.to_uppercase()));
        };
        placement.place(ship, berth, Options::default()).map_err(|why| why.to_string())?;
    }
    Fleet::try_from(placement).map_err(|why| why.to_string())
}

/// Reads the two ends, in either order.
fn parse_berth(ship: ShipKind, text: &str) -> Option<Berth> {
    let (one, other) = text.split_once('-')?;
    let mut ends: [Square; 2] = [one.parse().ok()?, other.parse().ok()?];
    ends.sort_by_key(|end| end.index());
    let [start, end] = ends;
    for direction in [Direction::Across, Direction::Down] {
        let berth = Berth { start, direction };
        if berth.is_inside(ship) && berth.squares(ship).last() == Some(end) {
            return Some(berth);
        }
    }
    None
}

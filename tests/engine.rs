//! `sink-or-swarm engine`, through its standard input and output.

mod program;

use program::{Finished, program};
use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::{Call, Fleet, Options, ShipKind, Shot, Square, TargetGrid};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use strum::EnumCount;

const SILENT_HITS: Options = Options { silent_hits: true, no_touching: false, salvo: false };

/// `FUZZ=20` makes it twenty times as many.
const RANDOM_SCRIPTS: u64 = 60;
const LINES_IN_A_SCRIPT: usize = 40;
/// One line in so many is an odd one.
const ODD_LINE_EVERY: usize = 13;
/// The commoner calls stand more than once.
const USUAL_LINES: [&str; 11] = [
    "miss",
    "miss",
    "miss",
    "hit",
    "hit",
    "hit Carrier",
    "hit destroyer",
    "sunk Destroyer",
    "sunk Cruiser",
    "new",
    "forget",
];
const ODD_LINES: [&str; 9] = [
    "hide",
    "hunted A1 B2",
    "hunted é 海1",
    "fleet A1-A5 C2-F2 H4-H6 J1-J3 E9-F9",
    "fleet - - - - -",
    "fleet é1-A5 1 2 3 4",
    "sunk",
    "\0",
    "hit 海",
];

fn start(flags: &[&str]) -> Child {
    let mut command = program();
    command.arg("engine").args(flags);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn feed(flags: &[&str], input: &str) -> Finished {
    let mut engine = start(flags);
    // It may have stopped reading by then.
    let _ = engine.stdin.take().unwrap().write_all(input.as_bytes());
    Finished::from(engine.wait_with_output().unwrap())
}

/// Calls the shots of a running engine.
struct Referee {
    to_engine: ChildStdin,
    from_engine: Lines<BufReader<ChildStdout>>,
}

impl Referee {
    fn of(engine: &mut Child) -> Referee {
        let to_engine = engine.stdin.take().unwrap();
        let from_engine = BufReader::new(engine.stdout.take().unwrap()).lines();
        Referee { to_engine, from_engine }
    }

    fn say(&mut self, line: &str) {
        writeln!(self.to_engine, "{line}").unwrap();
    }

    /// Returns the shots that the engine needed.
    fn play_a_game(&mut self, fleet: &Fleet) -> usize {
        let mut grid = TargetGrid::default();
        self.say("new");
        while grid.ships_sunk() < ShipKind::COUNT {
            let answer = self.from_engine.next().expect("the engine has ended").unwrap();
            let square = answer.parse().unwrap();
            let call = fleet.call(square, &grid, SILENT_HITS);
            grid.record(Shot { square, call });
            match call {
                Call::Sunk(ship) => self.say(&format!("{} {ship}", call.outcome())),
                _ => self.say(call.outcome()),
            }
        }
        self.reveal(fleet);
        grid.shots().len()
    }

    fn reveal(&mut self, fleet: &Fleet) {
        let mut berths = Vec::new();
        for (ship, berth) in fleet.placement().ships() {
            let end = berth.squares(ship).last().unwrap();
            berths.push(format!("{}-{end}", berth.start));
        }
        self.say(&format!("fleet {}", berths.join(" ")));
    }
}

#[test]
fn the_admiral_learns_a_fleet_that_is_used_again_until_told_to_forget() {
    let mut engine = start(&["--seed", "1"]);
    let mut referee = Referee::of(&mut engine);
    let fleet = Fleet::random(SILENT_HITS, &mut Seed(1).dice(Purpose::RandomFleet, 0));

    let first_game = referee.play_a_game(&fleet);
    assert!(first_game > 25, "{first_game}");
    referee.play_a_game(&fleet);
    let third_game = referee.play_a_game(&fleet);
    assert!(third_game < 20, "{third_game}");
    referee.say("forget");
    let after_forgetting = referee.play_a_game(&fleet);
    assert!(after_forgetting > 25, "{after_forgetting}");

    drop(referee.to_engine);
    assert!(referee.from_engine.next().is_none());
    assert!(engine.wait().unwrap().success());
}

/// The lowest row at which each fleet's last ship is first met, from the top.
fn depths(level: &str, lesson: &str) -> Vec<char> {
    let sweep: Vec<String> = Square::all().map(|square| square.to_string()).collect();
    let games = format!("hide\nHunted {}\n{lesson}\n", sweep.join(" ")).repeat(12);
    let finished = feed(&["--level", level, "--seed", "1"], &games);
    assert_eq!(finished.status, Some(0));
    let mut depths = Vec::new();
    for fleet in finished.output.lines().skip(2) {
        assert_eq!(feed(&[], &format!("fleet {fleet}")).status, Some(0), "{fleet}");
        depths.extend(fleet.split(' ').filter_map(|berth| berth.chars().next()).max());
    }
    assert_eq!(depths.len(), 10);
    depths
}

#[test]
fn only_the_admiral_hides_where_it_was_hunted_last_until_told_to_forget() {
    assert_eq!(depths("admiral", ""), ['J'; 10]);
    assert_ne!(depths("captain", ""), ['J'; 10]);
    assert_eq!(depths("admiral", "forget"), depths("captain", ""));
}

#[test]
fn hiding_a_fleet_changes_no_shot() {
    let plain = feed(&["--seed", "7"], "new\nmiss\nmiss");
    let with_a_fleet = feed(&["--seed", "7"], "hide\nnew\nmiss\nmiss");
    assert_eq!(with_a_fleet.output.split_once('\n').unwrap().1, plain.output);
}

#[test]
fn case_spaces_blank_lines_and_crlf_make_no_difference() {
    for level in ["deckhand", "captain", "admiral"] {
        let flags = ["--level", level, "--seed", "7"];
        let plain = feed(&flags, "new\nmiss\nhit Cruiser\n");
        assert_eq!(plain.status, Some(0));
        assert_eq!(plain.output.lines().count(), 3);
        assert_eq!(feed(&flags, "\u{feff} NEW \r\n\r\nMiss\r\n\thit   CRUISER"), plain);
    }
}

#[test]
fn a_wrong_line_gets_one_line_that_names_it_and_status_2() {
    for (input, words) in [
        ("new\nboom", "line 2, \"boom\""),
        ("miss", "begins with new"),
        ("new\nhit Rowboat", "the ships are"),
        ("new\nsunk Carrier", "no legal fleet"),
        (&format!("new{}", "\nmiss".repeat(99)), "no legal fleet"),
        (&format!("new{}", "\nhit".repeat(18)), "no legal fleet"),
        (&format!("new{}", " ".repeat(998)), "over 1000 bytes"),
        ("hunted A1", "begins with hide"),
        ("hide\nhunted A1\nhunted A2", "begins with hide"),
        ("hide\nhunted A1 K1", "K1 is no square"),
        ("hide\nhunted A1 a1", "A1 was shot twice"),
        ("fleet A1-A5", "five ships"),
        ("fleet A1-A5 A1-D1 H4-H6 J1-J3 E9-F9", "overlap"),
        ("fleet A1-A4 C2-F2 H4-H6 J1-J3 E9-F9", "no berth for the Carrier"),
    ] {
        let refused = feed(&["--seed", "1"], input);
        refused.assert_failed_in_one_line(2);
        assert!(refused.error.contains(words), "{refused:?}");
    }
    let longest_line = format!("new{}\r\n", " ".repeat(997));
    assert_eq!(feed(&[], &longest_line).status, Some(0));
    let wrong_level = feed(&["--level", "cook"], "");
    assert!(wrong_level.error.contains("\"cook\": the choices are deckhand"));
}

fn random_script(seed: Seed) -> String {
    let mut dice = seed.dice(Purpose::Effects, 0);
    let mut lines = vec!["new"];
    for number in 1..=LINES_IN_A_SCRIPT {
        let choices: &[&str] = if number % ODD_LINE_EVERY == 0 { &ODD_LINES } else { &USUAL_LINES };
        lines.push(choices.choose(&mut dice).unwrap());
    }
    lines.join("\n")
}

#[test]
fn random_lines_end_in_status_0_or_2_and_never_a_panic() {
    let factor = std::env::var("FUZZ").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..RANDOM_SCRIPTS * factor {
        let finished = feed(&["--seed", &seed.to_string()], &random_script(Seed(seed)));
        if finished.status == Some(0) {
            assert_eq!(finished.error, "");
        } else {
            finished.assert_failed_in_one_line(2);
        }
    }
}

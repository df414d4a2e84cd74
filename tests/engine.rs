//! `sink-or-swarm engine`, through its standard input and output.

use rand::seq::IndexedRandom;
use sink_or_swarm::rules::battleship::{Call, Fleet, Options, Shot, TargetGrid};
use sink_or_swarm::rules::dice::{Purpose, Seed};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(flags: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sink-or-swarm"));
    command.env_remove("DISPLAY").arg("engine").args(flags);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn feed(flags: &[&str], input: &[u8]) -> (Option<i32>, String, String) {
    let mut engine = start(flags);
    // It may have stopped reading by then.
    let _ = engine.stdin.take().unwrap().write_all(input);
    let output = engine.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_admiral_learns_a_fleet_that_is_used_again_until_told_to_forget() {
    let mut engine = start(&["--seed", "1"]);
    let (mut input, mut output) =
        (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let options = Options { silent_hits: true, ..Options::default() };
    let fleet = Fleet::random(options, &mut Seed(1).dice(Purpose::RandomFleet, 0));
    let ends = fleet
        .placement()
        .ships()
        .map(|(ship, berth)| format!("{}-{}", berth.start, berth.squares(ship).last().unwrap()));
    let reveal = ends.collect::<Vec<_>>().join(" ");
    let shots = ["", "", "", "forget"].map(|first| {
        let mut grid = TargetGrid::default();
        writeln!(input, "{first}\nnew").unwrap();
        while grid.ships_sunk() < 5 {
            let square = output.next().unwrap().unwrap().parse().unwrap();
            let call = fleet.call(square, &grid, options);
            grid.record(Shot { square, call });
            let ship = if let Call::Sunk(ship) = call { ship.to_string() } else { String::new() };
            writeln!(input, "{} {ship}", call.outcome()).unwrap();
        }
        writeln!(input, "fleet {reveal}").unwrap();
        grid.shots().len()
    });
    drop(input);
    assert!(shots[2] < 20 && shots[0] > 25 && shots[3] > 25, "{shots:?}");
    assert!(output.next().is_none() && engine.wait().unwrap().success());
}

#[test]
fn case_spaces_blank_lines_and_crlf_make_no_difference() {
    for level in ["deckhand", "captain", "admiral"] {
        let flags = ["--level", level, "--seed", "7"];
        let plain = feed(&flags, b"new\nmiss\nhit Cruiser\n");
        assert_eq!((plain.0, plain.1.lines().count()), (Some(0), 3));
        assert_eq!(feed(&flags, b"\xef\xbb\xbf NEW \r\n\r\nMiss\r\n\thit   CRUISER"), plain);
    }
}

#[test]
fn a_wrong_line_gets_one_line_that_names_it_and_status_2() {
    for (input, words) in [
        ("new\nboom".into(), "line 2, \"boom\""),
        ("miss".into(), "begins with new"),
        ("new\nhit Rowboat".into(), "the ships are"),
        ("new\nsunk Carrier".into(), "no legal fleet"),
        (format!("new{}", "\nmiss".repeat(99)), "no legal fleet"),
        (format!("new{}", "\nhit".repeat(18)), "no legal fleet"),
        (format!("new{}", " ".repeat(998)), "over 1000 bytes"),
        ("fleet A1-A5".into(), "five ships"),
        ("fleet A1-A5 A1-D1 H4-H6 J1-J3 E9-F9".into(), "overlap"),
        ("fleet A1-A4 C2-F2 H4-H6 J1-J3 E9-F9".into(), "no berth for the Carrier"),
    ] {
        let (status, _, error) = feed(&["--seed", "1"], String::as_bytes(&input));
        assert_eq!((status, error.lines().count()), (Some(2), 1), "{error}");
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(feed(&[], format!("new{}\r\n", " ".repeat(997)).as_bytes()).0, Some(0));
    assert!(feed(&["--level", "cook"], b"").2.contains("\"cook\": the choices are deckhand"));
}

#[test]
fn random_lines_end_in_status_0_or_2_and_never_a_panic() {
    let lines = [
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
    let odd = [
        "fleet A1-A5 C2-F2 H4-H6 J1-J3 E9-F9",
        "fleet - - - - -",
        "fleet é1-A5 1 2 3 4",
        "sunk",
        "\0",
        "hit 海",
    ];
    for seed in 0..std::env::var("FUZZ").map_or(1, |factor| factor.parse().unwrap()) * 60 {
        let dice = &mut Seed(seed).dice(Purpose::Effects, 0);
        let script: Vec<&str> = (0..40)
            .map(|line| {
                *if line % 13 == 12 { odd.choose(dice) } else { lines.choose(dice) }.unwrap()
            })
            .collect();
        let (status, _, error) =
            feed(&["--seed", &seed.to_string()], format!("new\n{}", script.join("\n")).as_bytes());
        assert!(matches!((status, error.lines().count()), (Some(0), 0) | (Some(2), 1)), "{error}");
    }
}

//! Whole Voyages, played by bots through the rules.

#[allow(dead_code)] // the benchmark uses the rest
mod bots;

use bots::voyager::{Policy, Voyager, set_sail};
use bots::{AVERAGE, EXPERT, NOVICE};
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::field::Controls;
use sink_or_swarm::rules::voyage::{Command, Ending, NotNow, Stage, Voyage, VoyageEvent};

/// An odd number, so that the looks fall at every point of a fight's rhythms.
const TICKS_BETWEEN_LOOKS: u32 = 97;

fn play(mut bot: Voyager, mut voyage: Voyage, mut look: impl FnMut(&mut Voyage)) -> Voyage {
    while voyage.ending().is_none() {
        bot.step(&mut voyage, TICKS_BETWEEN_LOOKS);
        look(&mut voyage);
    }
    voyage
}

fn expert(dares: usize, seed: Seed) -> Voyager {
    Voyager::new(EXPERT, Policy::daring(Some(dares)), seed)
}

fn novice(dares: usize, seed: Seed) -> Voyager {
    Voyager::new(NOVICE, Policy::daring(Some(dares)), seed)
}

#[test]
fn bots_reach_victory_and_each_kind_of_defeat() {
    let mut unseen = vec![Ending::Victory, Ending::Sunk, Ending::Slain, Ending::Overrun];
    for seed in (0..200).map(Seed) {
        let voyage = if seed.0 % 2 == 0 {
            play(expert(0, seed), set_sail(seed, Level::Captain), |_| {})
        } else {
            play(novice(0, seed), set_sail(seed, Level::Admiral), |_| {})
        };
        assert_eq!(voyage.ships_taken() == 5, voyage.ending() == Some(Ending::Victory));
        unseen.retain(|&ending| Some(ending) != voyage.ending());
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never {unseen:?}");
}

#[test]
fn saving_and_loading_at_any_point_changes_nothing() {
    for seed in (0..4).map(Seed) {
        let bot = || Voyager::new(AVERAGE, Policy::daring(None), seed);
        let reloaded = play(bot(), set_sail(seed, Level::Captain), |voyage| {
            *voyage = serde_json::from_str(&serde_json::json!(voyage).to_string()).unwrap();
            assert!(voyage.is_possible());
        });
        assert_eq!(reloaded, play(bot(), set_sail(seed, Level::Captain), |_| {}));
    }
}

#[test]
fn no_tick_of_real_play_is_one_that_a_save_would_be_refused_for() {
    for seed in (0..12).map(Seed) {
        let mut bot = novice(seed.0 as usize % 6, seed);
        let mut voyage = set_sail(seed, Level::Deckhand);
        while voyage.ending().is_none() {
            bot.step(&mut voyage, 1);
            assert!(voyage.is_possible(), "{seed:?}");
        }
    }
}

#[test]
fn the_events_tell_of_every_hold_fight_and_ending_once() {
    for seed in (0..6).map(Seed) {
        let mut bot = expert(1, seed);
        let mut voyage = set_sail(seed, Level::Captain);
        let mut events = Vec::new();
        while voyage.ending().is_none() {
            events.extend(bot.step(&mut voyage, TICKS_BETWEEN_LOOKS));
        }
        assert_eq!(events.first(), Some(&VoyageEvent::Started));
        assert_eq!(events.pop(), voyage.ending().map(VoyageEvent::Ended));

        let mut holds = 0;
        let mut monsters = Vec::new();
        let mut raids = 0;
        let mut fights_ended = 0;
        for event in events {
            match event {
                VoyageEvent::HoldOpened => holds += 1,
                VoyageEvent::Boarded(monster) => monsters.push(monster),
                VoyageEvent::RaidBegan => raids += 1,
                VoyageEvent::FightEnded(_) => fights_ended += 1,
                VoyageEvent::Ended(_) => panic!("it ended twice"),
                _ => {}
            }
        }
        assert_eq!(monsters, voyage.monsters());
        assert_eq!(holds, monsters.len());
        assert_eq!(fights_ended, holds + raids);
    }
}

#[test]
fn a_command_that_is_refused_changes_nothing() {
    let commands = [
        Command::Fire(&[]),
        Command::Pick(0),
        Command::Pick(2),
        Command::Board,
        Command::Tick(Controls::default()),
        Command::Repair,
        Command::Enchant(3),
        Command::Heal,
    ];
    play(expert(1, Seed(1)), set_sail(Seed(5), Level::Deckhand), |voyage| {
        let mut refused = 0;
        for command in commands {
            let mut tried = voyage.clone();
            if tried.apply(command) == Err(NotNow) {
                assert_eq!(tried, *voyage);
                refused += 1;
            }
        }
        // No stage takes more than two of them.
        assert!(refused >= commands.len() - 2);
    });
}

#[test]
fn a_boarding_that_is_abandoned_is_not_taken() {
    let mut bot = Voyager::new(EXPERT, Policy::daring(None), Seed(1));
    let mut voyage = set_sail(Seed(1), Level::Deckhand);
    while voyage.monsters().is_empty() {
        bot.step(&mut voyage, 600);
    }
    voyage.apply(Command::Abandon).unwrap();
    assert_eq!(voyage.ships_taken(), 0);
    assert_eq!(voyage.score(), 0);
}

/// What the holds and the forges of one Voyage offer to a bot that wins it.
fn offers_seen_by(bot: Voyager) -> Vec<String> {
    let mut offers = Vec::new();
    let voyage = play(bot, set_sail(Seed(5), Level::Deckhand), |voyage| match voyage.stage() {
        Stage::Building(_) if !voyage.can_board() => offers.push(format!("{:?}", voyage.offers())),
        Stage::Forge { has_repaired: false } => offers.push(format!("{:?}", voyage.enchantments())),
        _ => {}
    });
    assert_eq!(voyage.ending(), Some(Ending::Victory));
    offers
}

#[test]
fn one_seed_gives_the_same_offers_whatever_was_chosen_before() {
    let offers = offers_seen_by(expert(2, Seed(1)));
    assert_eq!(offers, offers_seen_by(expert(4, Seed(2))));
    assert_eq!(offers.len(), (2 + 3 + 4 + 5 + 6) + 4);
}

#[test]
fn a_boarding_needs_its_number_of_abilities_and_a_dare_buys_two_shots_but_not_at_the_last() {
    let mut boardings = 0;
    play(expert(3, Seed(1)), set_sail(Seed(5), Level::Deckhand), |voyage| {
        if *voyage.stage() != Stage::Building(None) {
            return;
        }
        boardings += 1;
        let mut greedy = voyage.clone();
        let mut abilities = 0;
        greedy.apply(Command::Pick(0)).unwrap();
        while greedy.offers().is_some() {
            assert_eq!(greedy.clone().apply(Command::Board).is_ok(), abilities >= boardings);
            greedy.apply(Command::Pick(1)).unwrap();
            abilities += 1;
        }
        greedy.apply(Command::Board).unwrap();
        let gained = greedy.game().unwrap().free_shots() - voyage.game().unwrap().free_shots();
        let dares = if boardings < 5 { 5 } else { 0 };
        assert_eq!(abilities, boardings + dares);
        assert_eq!(gained, 2 * dares);
    });
    assert_eq!(boardings, 5);
}

/// The five crews of the first Voyage in which an expert meets them all.
fn crews(level: Level, dares: usize) -> Vec<u32> {
    for seed in (0..20).map(Seed) {
        let mut crews = Vec::new();
        play(expert(dares, seed), set_sail(seed, level), |voyage| {
            if let Some(fight) = voyage.fight_under_way()
                && fight.monster().is_some()
                && fight.ticks() == 0
            {
                crews.push(fight.crew());
            }
        });
        if crews.len() == 5 {
            return crews;
        }
    }
    panic!("no Voyage came to the fifth ship");
}

#[test]
fn above_the_deckhand_daring_on_a_ship_adds_to_its_crew_and_every_later_one() {
    assert_eq!(crews(Level::Deckhand, 2), [15, 16, 16, 16, 17]);
    assert_eq!(crews(Level::Captain, 0), [16, 17, 19, 20, 22]);
    assert_eq!(crews(Level::Captain, 2), [16 + 6, 17 + 12, 19 + 18, 20 + 24, 22 + 24]);
    assert_eq!(crews(Level::Admiral, 1), [30 + 8, 31 + 16, 32 + 24, 33 + 32, 35 + 32]);
}

#[test]
fn a_novice_who_does_not_dare_has_a_fair_chance_against_the_captain() {
    let mut wins = 0;
    for seed in (0..100).map(Seed) {
        let voyage = play(novice(0, seed), set_sail(seed, Level::Captain), |_| {});
        if voyage.ending() == Some(Ending::Victory) {
            wins += 1;
        }
    }
    assert!(wins >= 12, "{wins} of 100");
}

//! Whole Voyages, played by bots through the rules.

#[allow(dead_code)] // the benchmark uses the rest
mod bots;

use bots::voyager::{Policy, Voyager, set_sail};
use bots::{AVERAGE, EXPERT, NOVICE};
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::voyage::{Command, Ending, Stage, Voyage};

fn play(mut bot: Voyager, mut voyage: Voyage, mut look: impl FnMut(&mut Voyage)) -> Voyage {
    while voyage.ending().is_none() {
        bot.step(&mut voyage, 97);
        look(&mut voyage);
    }
    voyage
}

#[test]
fn bots_reach_victory_and_each_kind_of_defeat() {
    let mut unseen = vec![Ending::Victory, Ending::Sunk, Ending::Slain, Ending::Overrun];
    for seed in (0..200).map(Seed) {
        let (skill, level) =
            [(EXPERT, Level::Captain), (NOVICE, Level::Admiral)][seed.0 as usize % 2];
        let voyage =
            play(Voyager::new(skill, Policy::daring(Some(0)), seed), set_sail(seed, level), |_| {});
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
        let sail = |look: fn(&mut Voyage)| {
            play(
                Voyager::new(AVERAGE, Policy::daring(None), seed),
                set_sail(seed, Level::Captain),
                look,
            )
        };
        let reloaded = sail(|voyage| {
            *voyage = serde_json::from_str(&serde_json::json!(voyage).to_string()).unwrap();
            assert!(voyage.is_possible());
        });
        assert_eq!(reloaded, sail(|_| {}));
    }
}

#[test]
fn no_tick_of_real_play_is_one_that_a_save_would_be_refused_for() {
    for seed in (0..12).map(Seed) {
        let mut bot = Voyager::new(NOVICE, Policy::daring(Some(seed.0 as usize % 6)), seed);
        let mut voyage = set_sail(seed, Level::Deckhand);
        while voyage.ending().is_none() {
            bot.step(&mut voyage, 1);
            assert!(voyage.is_possible(), "{seed:?}");
        }
    }
}

#[test]
fn a_boarding_that_is_abandoned_is_not_taken() {
    let (mut bot, mut voyage) =
        (Voyager::new(EXPERT, Policy::daring(None), Seed(1)), set_sail(Seed(1), Level::Deckhand));
    while voyage.monsters().is_empty() {
        bot.step(&mut voyage, 600);
    }
    voyage.apply(Command::Abandon).unwrap();
    assert_eq!((voyage.ships_taken(), voyage.score()), (0, 0));
}

#[test]
fn one_seed_gives_the_same_offers_whatever_was_chosen_before() {
    let seen = |dares, bots_seed| {
        let mut offers = Vec::new();
        let bot = Voyager::new(EXPERT, Policy::daring(Some(dares)), Seed(bots_seed));
        let voyage = play(bot, set_sail(Seed(5), Level::Deckhand), |voyage| match voyage.stage() {
            Stage::Building(_) if !voyage.can_board() => {
                offers.push(format!("{:?}", voyage.offers()))
            }
            Stage::Forge(false) => offers.push(format!("{:?}", voyage.enchantments())),
            _ => {}
        });
        (voyage.ending(), offers)
    };
    assert_eq!(seen(2, 1), seen(4, 2));
    assert_eq!(seen(2, 1).1.len(), (2 + 3 + 4 + 5 + 6) + 4);
}

#[test]
fn a_boarding_needs_its_number_of_abilities_and_a_dare_buys_two_shots_but_not_at_the_last() {
    let mut boardings = 0;
    play(
        Voyager::new(EXPERT, Policy::daring(Some(3)), Seed(1)),
        set_sail(Seed(5), Level::Deckhand),
        |voyage| {
            if *voyage.stage() != Stage::Building(None) {
                return;
            }
            boardings += 1;
            let (mut greedy, mut abilities) = (voyage.clone(), 0);
            greedy.apply(Command::Pick(0)).unwrap();
            while greedy.offers().is_some() {
                assert_eq!(greedy.clone().apply(Command::Board).is_ok(), abilities >= boardings);
                abilities += greedy.apply(Command::Pick(1)).map(|_| 1).unwrap();
            }
            greedy.apply(Command::Board).unwrap();
            let gained = greedy.game().unwrap().free_shots() - voyage.game().unwrap().free_shots();
            assert_eq!(
                (abilities, gained),
                if boardings < 5 { (boardings + 5, 10) } else { (5, 0) }
            );
        },
    );
    assert_eq!(boardings, 5);
}

#[test]
fn above_the_deckhand_daring_on_a_ship_adds_to_its_crew_and_every_later_one() {
    let crews = |level, dares| {
        let sail = |seed| {
            let (bot, mut crews) =
                (Voyager::new(EXPERT, Policy::daring(Some(dares)), seed), vec![]);
            play(bot, set_sail(seed, level), |voyage| {
                let boarding = voyage.fight_under_way().filter(|fight| fight.monster().is_some());
                crews.extend(boarding.filter(|fight| fight.ticks() == 0).map(|fight| fight.crew()));
            });
            crews
        };
        (0..20).map(Seed).map(sail).find(|crews| crews.len() == 5).unwrap()
    };
    assert_eq!(crews(Level::Deckhand, 2), [15, 16, 16, 16, 17]);
    assert_eq!(crews(Level::Captain, 0), [16, 17, 19, 20, 22]);
    assert_eq!(crews(Level::Captain, 2), [16 + 6, 17 + 12, 19 + 18, 20 + 24, 22 + 24]);
    assert_eq!(crews(Level::Admiral, 1), [30 + 8, 31 + 16, 32 + 24, 33 + 32, 35 + 32]);
}

#[test]
fn a_novice_who_does_not_dare_has_a_fair_chance_against_the_captain() {
    let sail = |seed| {
        let bot = Voyager::new(NOVICE, Policy::daring(Some(0)), seed);
        play(bot, set_sail(seed, Level::Captain), |_| {}).ending()
    };
    let wins = (0..100).map(Seed).map(sail).filter(|&end| end == Some(Ending::Victory)).count();
    assert!(wins >= 12, "{wins} of 100");
}

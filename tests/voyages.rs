//! Whole Voyages, played by bots through the rules.

#[allow(dead_code)] // the benchmark uses the rest
mod bots;

use bots::mindless::Mindless;
use bots::voyager::{Policy, Voyager, set_sail};
use bots::{AVERAGE, EXPERT, NOVICE};
use sink_or_swarm::rules::arena::Encounter;
use sink_or_swarm::rules::arena::decks::DeckKind;
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::field::Controls;
use sink_or_swarm::rules::voyage::{Command, Ending, NotNow, Stage, Voyage, VoyageEvent};
use std::ops::Range;
use std::thread;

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
    let mut unseen =
        vec![Ending::Victory, Ending::Sunk, Ending::Slain, Ending::Crushed, Ending::Overrun];
    for seed in (0..100).map(Seed) {
        let voyage = if seed.0 % 2 == 0 {
            play(expert(0, seed), set_sail(seed, Level::Captain), |_| {})
        } else {
            play(novice(0, seed), set_sail(seed, Level::Captain), |_| {})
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
    for seed in (0..6).map(Seed) {
        let mut bot = novice(seed.0 as usize % 4, seed);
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
        let mut bosses = 0;
        let mut fights_ended = 0;
        for event in events {
            match event {
                VoyageEvent::HoldOpened => holds += 1,
                VoyageEvent::Boarded(monster) => monsters.push(monster),
                VoyageEvent::RaidBegan => raids += 1,
                VoyageEvent::BossCame => bosses += 1,
                VoyageEvent::FightEnded(_) | VoyageEvent::RaidEnded(_) => fights_ended += 1,
                VoyageEvent::Ended(_) => panic!("it ended twice"),
                _ => {}
            }
        }
        assert_eq!(monsters, voyage.monsters());
        assert_eq!(holds, monsters.len());
        assert_eq!(fights_ended, holds + bosses + raids);
    }
}

#[test]
fn a_command_that_is_refused_changes_nothing() {
    let commands = [
        Command::Fire(&[]),
        Command::Pick(0),
        Command::Pick(3),
        Command::ChoosePet(4),
        Command::Accept(2),
        Command::SailOn,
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
    assert_eq!(offers, offers_seen_by(expert(1, Seed(2))));
    assert_eq!(offers.len(), (2 + 2 + 3 + 3) + 4);
}

#[test]
fn four_holds_need_their_abilities_and_allow_three_dares() {
    let mut boardings = 0;
    play(expert(3, Seed(1)), set_sail(Seed(5), Level::Deckhand), |voyage| {
        if *voyage.stage() != Stage::Building(None) {
            return;
        }
        boardings += 1;
        let needed = [1, 1, 2, 2][boardings - 1];
        let mut greedy = voyage.clone();
        let mut abilities = 0;
        greedy.apply(Command::Pick(0)).unwrap();
        while greedy.offers().is_some() {
            assert_eq!(greedy.clone().apply(Command::Board).is_ok(), abilities >= needed);
            greedy.apply(Command::Pick(1)).unwrap();
            abilities += 1;
        }
        assert_eq!(abilities, needed + 3);
    });
    assert_eq!(boardings, 4);
}

#[test]
fn a_beaten_monster_gives_a_charge_for_each_ability_and_fights_in_the_next_boarding() {
    let mut bot = expert(1, Seed(1));
    let mut voyage = set_sail(Seed(5), Level::Deckhand);
    while *voyage.stage() != Stage::Taming {
        assert!(voyage.fight_under_way().is_none_or(|fight| fight.encounter().pets.is_empty()));
        bot.step(&mut voyage, TICKS_BETWEEN_LOOKS);
    }
    let [pet] = &voyage.tamed().to_vec()[..] else { panic!() };
    let charges: Vec<_> = pet.abilities().iter().map(|ability| ability.charge()).collect();
    assert!(charges.len() == 2 && voyage.hand().held().ends_with(&charges));
    while voyage.fight_under_way().is_none() {
        bot.step(&mut voyage, TICKS_BETWEEN_LOOKS);
    }
    assert_eq!(voyage.fight_under_way().unwrap().encounter().pets, std::slice::from_ref(pet));
}

#[test]
fn the_pet_that_is_chosen_faces_the_boss() {
    let mut choices = 0;
    play(expert(1, Seed(1)), set_sail(Seed(5), Level::Deckhand), |voyage| {
        if *voyage.stage() != Stage::Awaiting {
            return;
        }
        for (index, pet) in voyage.tamed().iter().enumerate() {
            let mut tried = voyage.clone();
            tried.apply(Command::ChoosePet(index)).unwrap();
            tried.apply(Command::Board).unwrap();
            assert_eq!(
                tried.fight_under_way().unwrap().encounter().pets,
                std::slice::from_ref(pet)
            );
            choices += 1;
        }
    });
    assert_eq!(choices, 4);
}

#[test]
fn one_seed_gives_the_same_flotsam_and_opening_clue_whatever_the_fleet_and_weapon() {
    let opening = |bot_seed, level| {
        let mut voyage = set_sail(Seed(5), level);
        expert(0, Seed(bot_seed)).step(&mut voyage, 1);
        format!("{:?} {:?}", voyage.flotsam_in_view(), voyage.clues())
    };
    assert_eq!(opening(1, Level::Captain), opening(2, Level::Deckhand));
}

/// The fights of a Voyage that an expert wins.
fn encounters(dares: usize) -> Vec<Encounter> {
    let mut encounters = Vec::new();
    play(expert(dares, Seed(1)), set_sail(Seed(5), Level::Deckhand), |voyage| {
        if let Some(fight) = voyage.fight_under_way()
            && fight.ticks() == 0
        {
            let deck = fight
                .encounter()
                .boss
                .map_or(DeckKind::of(voyage.prize().unwrap()), |boss| boss.deck());
            assert_eq!(fight.encounter().deck, deck);
            encounters.push(fight.encounter().clone());
        }
    });
    encounters
}

#[test]
fn four_boardings_of_two_to_five_mates_and_60_to_200_runts_lead_to_the_boss() {
    let [first, second, third, fourth, last] = &encounters(0)[..] else { panic!() };
    let boardings = [first, second, third, fourth];
    assert_eq!(boardings.map(Encounter::mates), [2, 3, 4, 5]);
    assert!(boardings.iter().all(|boarding| (60..=200).contains(&boarding.runts())));
    let is_mixed = |boarding: &Encounter| {
        boarding.packs.iter().any(|pack| pack.base != boarding.monster().base)
    };
    assert_eq!(boardings.map(is_mixed), [false, false, true, true]);
    assert!(last.boss.is_some());
    assert_eq!(last.monsters, boardings.map(|boarding| boarding.monster().clone()));
}

#[test]
fn each_dare_adds_a_pack() {
    for (plain, dared) in encounters(0).iter().zip(encounters(2)).take(4) {
        assert_eq!(dared.packs.len(), plain.packs.len() + 2);
        assert_eq!(dared.mates(), plain.mates() + 2);
    }
}

#[test]
fn standing_still_with_automatic_aim_loses() {
    let policy = Policy { mindless: Some(Mindless::StandingStill), ..Policy::daring(Some(0)) };
    for seed in (0..12).map(Seed) {
        let voyage =
            play(Voyager::new(EXPERT, policy, seed), set_sail(seed, Level::Deckhand), |_| {});
        assert_ne!(voyage.ending(), Some(Ending::Victory));
    }
}

fn novices_wins_against_the_captain(seeds: Range<u64>) -> usize {
    let is_won = |&seed: &Seed| {
        let voyage = play(novice(0, seed), set_sail(seed, Level::Captain), |_| {});
        voyage.ending() == Some(Ending::Victory)
    };
    seeds.map(Seed).filter(is_won).count()
}

/// A hundred Voyages are too few to tell: their wins range from 8 to 23 under the same rules.
#[test]
fn a_novice_who_does_not_dare_has_a_fair_chance_against_the_captain() {
    let second_half = thread::spawn(|| novices_wins_against_the_captain(500..1000));
    let wins = novices_wins_against_the_captain(0..500) + second_half.join().unwrap();
    assert!(wins >= 120, "{wins} of 1,000");
}

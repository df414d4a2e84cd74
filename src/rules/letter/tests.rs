use super::*;
use crate::rules::dice::Purpose;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::seeded;
use crate::rules::voyage::{HOLDS, MOST_DARES};
use proptest::prelude::*;

const EVERY_OPTION: Options = Options { silent_hits: true, no_touching: true, salvo: true };

fn fleet(seed: u64) -> Fleet {
    Fleet::random(EVERY_OPTION, &mut Seed(seed).dice(Purpose::RandomFleet, 0))
}

fn challenge(name: &str) -> Challenge {
    Challenge {
        number: u32::MAX,
        sender: Name::fit(name),
        options: EVERY_OPTION,
        fleet: fleet(1),
        reply: Some(Reply { number: u32::MAX, to: Name::fit(name), shots: 44 }),
    }
}

fn monster(abilities: usize) -> Recipe {
    let mut monster = Recipe::new(Base::Beast);
    for &ability in [Ability::Fire, Ability::Poison, Ability::Lasers].iter().cycle().take(abilities)
    {
        monster.add(ability).unwrap();
    }
    monster
}

/// With as many abilities in each hold as it can have.
fn haunted(name: &str) -> HauntedFleet {
    let mut haunting = Haunting { name: Name::fit(name), fleet: fleet(2), monsters: Vec::new() };
    for hold in 0..HOLDS {
        haunting.monsters.push(monster(MOST_DARES + HOLDS));
        while !haunting.is_possible() {
            haunting.monsters[hold].undo();
        }
    }
    HauntedFleet {
        haunting,
        seed: Seed(u64::MAX),
        level: Level::Admiral,
        captain: Captain::Ghost,
        storm: Storm::WORST,
        score: HIGHEST_SCORE,
        assisted: true,
        answers: Some(HIGHEST_SCORE),
    }
}

fn one_of_each(name: &str) -> [Letter; 3] {
    let verdict = challenge(name).verdict(51).unwrap();
    [Letter::Challenge(challenge(name)), Letter::Verdict(verdict), Letter::Haunted(haunted(name))]
}

#[test]
fn the_longest_letters_leave_room_for_an_address_and_read_back() {
    for letter in one_of_each(&"🦑".repeat(Name::LIMIT)) {
        let code = letter.code();
        assert!(code.len() <= 400, "{} characters", code.len());
        assert!(code.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')));
        assert_eq!(code.parse(), Ok(letter));
    }
}

/// Links that people have sent hold these codes, so they may never change.
#[test]
fn the_codes_of_version_1_still_open() {
    let codes: Vec<&str> = include_str!("../../../tests/fixtures/letters-v1.txt").lines().collect();
    let letters: Vec<Letter> = codes.iter().map(|code| code.parse().unwrap()).collect();
    assert_eq!(letters, one_of_each("Ann"));
}

#[test]
fn a_code_that_is_cut_anywhere_or_has_any_character_changed_is_damaged() {
    for letter in one_of_each("Ann") {
        let code = letter.code();
        for place in 0..code.len() {
            assert_eq!(code[..place].parse::<Letter>(), Err(Unreadable::Damaged), "cut at {place}");
            for other in ["a", "q", "7", "é"] {
                let altered = format!("{}{other}{}", &code[..place], &code[place + 1..]);
                assert!(altered == code || altered.parse::<Letter>().is_err(), "{altered}");
            }
        }
    }
}

#[test]
fn capitals_and_line_breaks_make_no_difference() {
    let letter = Letter::Challenge(challenge("Ann"));
    let mut code = letter.code().to_uppercase();
    code.insert_str(30, "\r\n ");
    assert_eq!(code.parse(), Ok(letter));
}

#[test]
fn a_newer_or_oversized_code_is_refused_as_that() {
    let code = Letter::Challenge(challenge("Ann")).code();
    assert_eq!(code.replacen('1', "2", 1).parse::<Letter>(), Err(Unreadable::Newer));
    assert_eq!(code.repeat(20).parse::<Letter>(), Err(Unreadable::Oversized));
}

#[test]
fn a_letter_that_no_game_could_have_written_is_damaged() {
    let mut too_quick = challenge("Ann");
    too_quick.reply = Some(Reply { number: 0, to: Name::default(), shots: 16 });
    let mut too_daring = haunted("Ann");
    too_daring.haunting.monsters[0].add(Ability::Flying).unwrap();
    let too_stormy = HauntedFleet { storm: Storm(11), ..haunted("Ann") };
    for letter in
        [Letter::Challenge(too_quick), Letter::Haunted(too_daring), Letter::Haunted(too_stormy)]
    {
        assert_eq!(letter.code().parse::<Letter>(), Err(Unreadable::Damaged));
    }
}

#[test]
fn two_fleets_give_codes_with_no_stretch_in_common() {
    let code =
        |seed| Letter::Challenge(Challenge { fleet: fleet(seed), ..challenge("Ann") }).code();
    let first = code(1);
    let second = code(2);
    let alike = first.chars().zip(second.chars()).filter(|(one, other)| one == other).count();
    assert!(alike < first.len() / 5, "{first} and {second}");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused(text in "(1-)?([a-z2-7]{0,80}|\\PC{0,40})") {
        prop_assert!(text.parse::<Letter>().is_err());
    }

    /// A checksum stops accidents, and not someone who writes a new one.
    #[test]
    fn forged_bytes_give_a_refusal_or_a_letter_that_reads_back(
        kind in 0..3usize,
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = postcard::to_allocvec(&one_of_each("Ann")[kind]).unwrap();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(letter) = code::seal(bytes).parse::<Letter>() {
            prop_assert_eq!(letter.code().parse(), Ok(letter));
        }
    }
}

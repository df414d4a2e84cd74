//! What the ending says of a run.

use crate::rules::arena::{BossKind, FoeKind, Harm, StrikeKind};
use crate::rules::battleship::Side;
use crate::rules::monster::Recipe;
use crate::rules::voyage::{BOARDINGS, Deed, Ending, Storm, Voyage};
use crate::rules::warrior::Weapon;
use crate::save::{Origin, Run, Save, Score};
use crate::shell::count;
use crate::views::chart::Names;

pub fn headline(ending: Ending) -> &'static str {
    match ending {
        Ending::Victory => "Victory!",
        Ending::Sunk => "Sunk",
        Ending::Slain => "Slain",
        Ending::Crushed => "Crushed",
        Ending::Overrun => "Swarmed",
        Ending::Abandoned => "Turned back",
    }
}

/// Exactly what ended the run, in one sentence.
pub fn story(voyage: &Voyage, ending: Ending, save: &Save) -> String {
    match ending {
        // A run from the first release may have a fifth monster, and no boss.
        Ending::Victory if voyage.monsters().len() >= BOARDINGS => {
            "All five ships are yours, and the sea is quiet.".into()
        }
        Ending::Victory => {
            let monsters = count(voyage.tamed().len(), "monster sails", "monsters sail");
            format!("{} is beaten, and {monsters} home with you.", voyage.boss())
        }
        Ending::Sunk => {
            let rival = Names::of_a_voyage(voyage, save).in_full(Side::Enemy);
            let sunk = voyage.game().map_or(0, |game| game.target_grid(Side::Own).ships_sunk());
            let left = count(BOARDINGS - sunk, "ship", "ships");
            format!("{rival} sank your fleet, and had {left} left.")
        }
        Ending::Slain => {
            let monster = voyage.monsters().last().map_or("crew".into(), Recipe::short_name);
            let ship = voyage.prize().map_or("deck".into(), |ship| ship.to_string());
            let blow = last_blow(voyage.undoing(), &format!("the {monster}"));
            format!("{blow} felled you on the {ship}.")
        }
        Ending::Crushed => {
            let boss = in_a_sentence(voyage.boss());
            let blow = last_blow(voyage.undoing(), &boss);
            let fight = if blow.contains(&boss) {
                "last fight".into()
            } else {
                format!("fight with {boss}")
            };
            format!("{blow} felled you in the {fight}.")
        }
        Ending::Overrun => {
            let ship = voyage.ship_raided().map_or("ship".into(), |ship| ship.to_string());
            format!("The robots overran you when your {ship} went down.")
        }
        Ending::Abandoned if voyage.ships_taken() == 0 => {
            "You turned for home empty-handed.".into()
        }
        Ending::Abandoned => {
            format!(
                "You turned for home with {} taken.",
                count(voyage.ships_taken(), "ship", "ships")
            )
        }
    }
}

pub fn in_a_sentence(boss: BossKind) -> String {
    boss.to_string().replacen("The", "the", 1)
}

/// A run from before the last blow was kept has no `harm`.
fn last_blow(harm: Option<Harm>, foe: &str) -> String {
    let blow = match harm {
        None => "A blow",
        Some(Harm::Bubble) => "A bubble",
        Some(Harm::Patch) => "The trail",
        Some(Harm::Lunge(FoeKind::Runt(_))) => "A runt",
        Some(Harm::Lunge(FoeKind::Robot)) => "A robot",
        Some(Harm::Lunge(FoeKind::Arm)) => "An arm",
        Some(Harm::Lunge(FoeKind::Mate | FoeKind::Boss(_))) => "A lunge",
        Some(Harm::Strike(strike)) => match strike {
            StrikeKind::Laser => "A laser",
            StrikeKind::Bomb => "A bomb",
            StrikeKind::Slam => "A falling arm",
            StrikeKind::Sweep => "A sweeping arm",
            StrikeKind::Shell => "A shell",
            StrikeKind::Stomp => "A stomp",
            StrikeKind::Claw => "A claw",
            // These are the deck's, and no foe's.
            StrikeKind::Keg => return "A powder keg".into(),
            StrikeKind::DepthCharge => return "A depth charge".into(),
            StrikeKind::Wave => return "A wave".into(),
            StrikeKind::Strafe => return "A strafing run".into(),
            StrikeKind::Broadside => return "A broadside".into(),
        },
    };
    format!("{blow} of {foe}")
}

/// The monsters in the picture, for those who cannot see it.
pub fn crew(voyage: &Voyage) -> String {
    let mut lines = vec![format!("Ships taken: {} of {BOARDINGS}", voyage.ships_taken())];
    for (place, monster) in voyage.monsters().iter().enumerate() {
        let fate = if place < voyage.ships_taken() { "tamed" } else { "not beaten" };
        lines.push(format!("{}, {fate}", monster.build().name()));
    }
    lines.join(". ")
}

pub fn bestiary_note(voyage: &Voyage, save: &Save) -> Option<&'static str> {
    match voyage.monsters() {
        [] => Some("No ship was boarded"),
        built if built.iter().all(|monster| save.bestiary.contains(monster)) => {
            Some("What you built is in the bestiary")
        }
        _ => None,
    }
}

pub fn who_sailed(voyage: &Voyage) -> String {
    let who = format!("{}, against the {}", voyage.outfit().captain, voyage.level());
    match voyage.outfit().storm {
        Storm::CALM => who,
        Storm(number) => format!("{who}, in storm {number}"),
    }
}

pub fn how_it_is_scored(voyage: &Voyage) -> &'static str {
    if voyage.ending() == Some(Ending::Victory) {
        "For experience, doubloons, the win, hp left and ships afloat"
    } else {
        "100 a ship taken, 1 a doubloon, and a tenth of your experience"
    }
}

fn record(run: &Run, save: &Save) -> u32 {
    save.voyage.tallies[run.voyage.level() as usize].best(run.assisted)
}

pub fn is_best(run: &Run, save: &Save) -> bool {
    run.origin.counts() && run.voyage.score() >= record(run, save) && run.voyage.ships_taken() > 0
}

fn against_a_friend(voyage: &Voyage, target: Score) -> String {
    let friend = voyage.outfit().haunting.as_ref().map(|haunting| haunting.name.or("your friend"));
    match (friend, voyage.score() > target.value) {
        (Some(friend), true) => format!("You beat {friend}'s {target}! Share your revenge"),
        (Some(friend), false) => format!("Short of {friend}'s {target}. Share your revenge"),
        (None, true) => format!("You beat {target}!"),
        (None, false) => format!("The score to beat was {target}"),
    }
}

pub fn standing(run: &Run, save: &Save) -> String {
    let level = run.voyage.level();
    let words = match (run.origin, run.origin.to_beat()) {
        (_, Some(target)) => against_a_friend(&run.voyage, target),
        (Origin::Daily { day, is_first_try: true, .. }, _) => format!("The daily Voyage of {day}"),
        (Origin::Daily { .. }, _) => "Another try at the daily: no record".into(),
        (Origin::Challenge { .. }, _) => "A challenge: no record".into(),
        (Origin::Free, _) if is_best(run, save) => format!("Your best against the {level}!"),
        (Origin::Free, _) => format!("The record against the {level} is {}", record(run, save)),
    };
    match (run.assisted, run.origin.to_beat()) {
        (false, _) => words,
        (true, None) => format!("{words} (assisted)"),
        // In brackets it would seem to be said of the friend's score.
        (true, Some(_)) => format!("With an assist. {words}"),
    }
}

/// `Fire x2, Lightning`.
pub fn enchantments(weapon: &Weapon) -> String {
    let all = weapon.enchantments();
    let mut names = Vec::new();
    for (place, enchantment) in all.iter().enumerate() {
        if all[..place].contains(enchantment) {
            continue;
        }
        names.push(match all.iter().filter(|&other| other == enchantment).count() {
            1 => enchantment.to_string(),
            repeats => format!("{enchantment} x{repeats}"),
        });
    }
    if names.is_empty() { "Never enchanted".into() } else { names.join(", ") }
}

pub fn weapons_history(voyage: &Voyage) -> String {
    let warrior = voyage.warrior();
    let mut lines = vec![format!("{}, at level {}", warrior.weapon().full_name(), warrior.level())];
    lines.extend(voyage.deeds().iter().map(|&deed| told(deed)));
    if voyage.deeds().is_empty() {
        lines.push("Never enchanted or repaired".into());
    }
    lines.join(". ")
}

fn told(deed: Deed) -> String {
    match deed {
        Deed::Enchanted(enchantment) => {
            format!("Enchanted with {}", enchantment.to_string().to_lowercase())
        }
        Deed::Repaired { before, after } => format!("Repair: condition {before} to {after}"),
        Deed::Broke => "Broke in a fight".into(),
    }
}

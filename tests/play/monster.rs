//! The Monster Maker and its bestiary.

use crate::collecting::numbered_monster;
use crate::visitor::{Disk, Visitor, read_link};
use serde_json::json;
use sink_or_swarm::platform::Key;
use sink_or_swarm::save::{Met, Save};

#[test]
fn the_number_keys_choose_as_the_menus_list_them() {
    let mut visitor = Visitor::open("game=monster");
    for digit in "431425".chars() {
        visitor.key(Key::Char(digit));
    }
    visitor.see("Your final monster is:").see("Name: Flying Poison Firey Undead");
    visitor.see("Hp: 10").see("Attack: 16");
    visitor.press("New monster").key(Key::Char('2')).see("Name: Beast");
}

#[test]
fn another_base_keeps_the_abilities_and_undo_takes_off_the_last() {
    let mut visitor = Visitor::open("game=monster");
    assert!(visitor.control("Undo").disabled);
    visitor.press_all(&["Alien", "Lasers", "Fire", "Beast"]).see("Name: Firey Beast with Lasers");
    visitor.press("Undo").see("Name: Beast with Lasers").see("Hp: 10").see("Attack: 7");
}

#[test]
fn the_hundred_and_first_ability_is_refused_and_the_whole_name_can_be_read() {
    let mut visitor = Visitor::open("game=monster").on_phone();
    visitor.press_all(&["Lasers"; 101]).hear("at most 100 abilities").see("Hp: 205");
    visitor.press("Whole name").see(&format!("Alien{}", " with Lasers".repeat(100)));
}

#[test]
fn the_monster_being_built_and_the_bestiary_outlive_a_reload() {
    let disk = Disk::default();
    let mut earlier = Visitor::with(&disk, "game=monster");
    earlier.press_all(&["Beast", "Fire", "Finish", "New monster", "Poison"]);
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.see("Name: Poison Alien").press("Bestiary").see("Firey Beast, 10 hp, 7 attack");
}

#[test]
fn a_removed_monster_can_be_put_back_in_its_place() {
    let mut visitor = Visitor::open("game=monster");
    visitor.press_all(&["Beast", "Finish", "New monster", "Undead", "Finish", "Bestiary"]);
    let before = visitor.save().bestiary.clone();
    visitor.press_all(&["Beast", "Remove"]).see("Bestiary (1)").press("Put it back");
    assert_eq!(visitor.save().bestiary, before);
}

#[test]
fn a_full_bestiary_refuses_the_next_and_loses_nothing() {
    let bestiary: Vec<_> = (0..1000).map(|number| numbered_monster(number, 5)).collect();
    let save = json!({ "format": "sink-or-swarm", "version": 1, "bestiary": bestiary });
    let disk = Disk::holding(save.to_string());
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.press_all(&["Fire", "Finish"]).hear("holds 1000 monsters").see("Name: Firey Alien");
    visitor.press_all(&["Bestiary", "Previous page"]).see("Page 100 of 100");
}

#[test]
fn a_double_click_does_not_press_what_the_first_click_brought() {
    let mut visitor = Visitor::open("game=monster");
    for name in ["Fire", "Finish"] {
        let click = visitor.click(visitor.middle(name));
        visitor.send(click.clone()).send(click);
    }
    visitor.see("Your final monster is:").see("Name: Firey Firey Alien");
}

fn having_met(bases: &[&str], abilities: &[&str]) -> Visitor {
    let met = json!({ "bases": bases, "abilities": abilities });
    let save = json!({ "format": "sink-or-swarm", "version": 2, "met": met });
    Visitor::with(&Disk::holding(save.to_string()), "game=monster")
}

#[test]
fn a_part_that_has_not_been_met_is_locked_and_says_how_to_meet_it() {
    let arrive = || having_met(&["jelly"], &["horns"]);
    let mut by_keyboard = arrive();
    by_keyboard.by_keyboard = true;
    for mut visitor in [arrive(), arrive().on_phone(), by_keyboard] {
        assert!(!visitor.has("Jelly") && !visitor.has("Horns"));
        visitor.press("Sea parts").press("Crab, locked until you meet it on a Voyage");
        visitor.hear("Crab is locked. Meet it in the hold").see("Name: Alien");
        visitor.press("Twin, locked until you meet it on a Voyage").hear("Twin is locked");
        visitor
            .press_all(&["Jelly", "Horns", "First parts", "Fire"])
            .see("Name: Firey Horned Jelly");
    }
}

#[test]
fn the_number_keys_choose_from_the_page_that_is_open_and_a_new_monster_starts_on_the_first() {
    let mut visitor = having_met(&["crab", "jelly"], &["frost", "bombs", "twin"]);
    visitor.press("Sea parts");
    for digit in "3112345".chars() {
        visitor.key(Key::Char(digit));
    }
    visitor.see("Your final monster is:").see("Name: Twin Frosty Crab with Bombs");
    visitor.press("New monster").key(Key::Char('2')).see("Name: Beast");
}

#[test]
fn a_link_shows_parts_that_have_not_been_met_and_they_can_be_kept_and_fought_but_stay_locked() {
    let mut visitor = Visitor::open("monster=jelly-frost-horns-bombs-twin-fire");
    visitor.see("Name: Firey Twin Horned Frosty Jelly with Bombs").see("Hp: 13").see("Attack: 21");
    visitor.press("Keep it").press("Fight it").wait(1.0).see("Bombs marked spots: keep moving");
    assert_eq!(visitor.save().bestiary.len(), 1);
    assert_eq!(visitor.save().met, Met::default());
}

#[test]
fn meeting_a_monster_notes_each_of_its_parts_once() {
    let monster = read_link("monster=crab-twin-fire-twin").link.monster.unwrap();
    let mut save = Save::default();
    save.meet(&monster);
    save.meet(&monster);
    assert_eq!(
        json!(save.met),
        json!({ "bases": ["crab"], "abilities": ["twin", "fire"], "relics": [] })
    );
}

#[test]
fn a_link_to_a_monster_with_parts_met_at_sea_is_written_as_it_was_read() {
    let name = "crab-frost-horns-bombs-twin";
    let written = read_link(&format!("monster={name}")).link.write();
    assert!(written.contains(&("monster", name.to_owned())));
}

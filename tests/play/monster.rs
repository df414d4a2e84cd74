//! The Monster Maker and its bestiary.

use crate::collecting::numbered_monster;
use crate::visitor::{Disk, Visitor};
use serde_json::json;
use sink_or_swarm::platform::Key;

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

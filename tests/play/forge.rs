//! The Forge: warriors, their weapons, and fights in the arena.

use crate::dodge::MIDDLE_ON_A_DESKTOP;
use crate::saving::VERSION_1;
use crate::visitor::{Disk, Visitor};
use glam::Vec2;
use serde_json::{Value, json};
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::rules::arena::Fight;

// Flailing sweeps the pointer round the warrior, a step in each frame.
const FLAIL_RADIUS: f32 = 200.0;
const FLAIL_RADIANS_A_STEP: f32 = 0.4;
const FLAIL_SECONDS_A_STEP: f32 = 0.1;
const MOST_FLAIL_STEPS: u32 = 3000;

pub fn smith(disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "game=forge&seed=1");
    visitor.press_all(&["Create warrior", "Sword"]);
    visitor
}

pub fn saved_fight(visitor: &Visitor) -> &Fight {
    &visitor.save().in_progress.fight.as_ref().unwrap().fight
}

/// Stands in the middle and strikes all round, until the fight has a result.
pub fn flail(visitor: &mut Visitor) {
    visitor.send([visitor.pointer(Phase::Down, [700.0, 400.0])]);
    for step in 0..MOST_FLAIL_STEPS {
        if visitor.has("Menu") {
            // It lets go at the window's edge, where there is no button.
            visitor.send([visitor.pointer(Phase::Up, [1.0, 400.0])]);
            visitor.frame(0.0, Vec::new());
            return;
        }
        let direction = Vec2::from_angle(step as f32 * FLAIL_RADIANS_A_STEP);
        let aim = MIDDLE_ON_A_DESKTOP + direction * FLAIL_RADIUS;
        visitor.frame(FLAIL_SECONDS_A_STEP, vec![visitor.pointer(Phase::Move, aim.into())]);
    }
    panic!("the fight never ended");
}

#[test]
fn a_warrior_is_made_from_a_name_a_sex_and_eight_points() {
    let mut visitor = Visitor::open("game=forge");
    assert!(visitor.control("More Attack").disabled);
    visitor.fill("Name", "Bo").fill("Sex", "nonbinary");
    visitor.press_all(&["Less Speed", "Less Speed", "More Attack"]);
    visitor.press("Create warrior").hear("Place 1 more point");
    visitor.press_all(&["More Attack", "Create warrior", "Axe"]);
    visitor.see("Bo").see("Class: Warrior, nonbinary");
    visitor.see("Level: 1").see("Hp: 50").see("Experience: 0 (of 500)");
    assert_eq!(visitor.after("Attack: "), "6 (base 4, weapon +2)");
    assert_eq!(visitor.after("Speed: "), "-1 (base 0, weapon -1)");
}

#[test]
fn pointing_previews_an_enchantment_and_one_press_applies_it() {
    let mut visitor = smith(&Disk::default());
    let over = visitor.pointer(Phase::Move, visitor.middle("Enchant fire"));
    visitor.send([over]).see("Weapon: Sword").see("Damage: 4-8");
    assert!(visitor.after("Preview: ").starts_with("Sword of fire (Sword): damage 6-10"));
    visitor.press("Enchant fire").see("Weapon: Sword of fire").see("Damage: 6-10").see("Attack: 3");
    visitor.key(Key::Down).send([]);
    assert!(visitor.after("Preview: ").starts_with("Sword of ice"));
    visitor.press_all(&["Enchant ice"; 100]).hear("at most 100 enchantments").see("Defense: 200");
}

#[test]
fn a_weapons_button_equips_a_new_one_and_undo_brings_back_the_old() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant god", "Sword"]).see("Weapon: Sword");
    visitor.press("Staff").see("Defense: 6");
    visitor.press_all(&["Undo", "Undo"]).see("Weapon: Sword of god");
    visitor.press("Undo").see("Weapon: Sword");
}

#[test]
fn a_replaced_weapon_can_be_had_back_after_a_change_of_warrior_and_a_restart() {
    let disk = Disk::default();
    let mut visitor = smith(&disk);
    visitor.press_all(&["Enchant god", "Enchant ice", "Sword", "New warrior", "Create warrior"]);
    for _ in 0..30 {
        visitor.press_all(&["Axe", "Staff"]);
    }
    let mut visitor = Visitor::with(&disk, "game=forge");
    visitor.press_all(&["Warriors", "Sailor", "Undo"]);
    visitor.see("Weapon: Sword of ice").see("Damage: 14-18");
}

#[test]
fn undo_never_undoes_wear() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant fire", "Strike 100 times"]);
    let worn = format!("Condition: {}", visitor.after("Condition: "));
    assert_ne!(worn, "Condition: 100");
    visitor.press("Undo").see("Weapon: Sword").see(&worn);
    visitor.press("Enchant unbreakable").see("Condition: 100").press_all(&["Axe", "Undo", "Undo"]);
    visitor.see("Weapon: Sword").see(&worn);
}

#[test]
fn the_dummy_wears_a_weapon_and_a_repair_says_what_happened() {
    let mut visitor = smith(&Disk::default());
    assert!(visitor.control("Repair").disabled);
    visitor.see("50% as new").see("10% destroyed").press("Strike the dummy").hear("Rolled");
    visitor.press_all(&["Strike 100 times"; 9]);
    visitor.see("Weapon: Broken Sword").see("Condition: 0").see("rolls 0");
    visitor.press("Repair").hear("condition 0 to");
    let status = visitor.status();
    let last_word = status.split(' ').next_back().unwrap();
    visitor.see(&status).see(&format!("Condition: {last_word}"));
}

#[test]
fn chosen_points_wait_until_the_fight_is_over_and_wounds_can_be_healed() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant speed"; 6]).press("Enchant god");
    visitor.press_all(&["Choose my points", "Choose a foe", "Crew of 120"]);
    visitor.press_all(&["Choose a deck", "Carrier", "Undead", "Fight"]).see("Carrier");
    flail(&mut visitor);
    visitor.see("Victory!").see("Experience gained: 717");
    visitor.press("Back to the Forge").see("Level: 2");
    visitor.press_all(&["Raise Speed", "Raise Attack"]).see("Attack: 5");
    assert!(!visitor.has("Raise Speed"));

    let hp = visitor.save().forge.warrior().unwrap().hp();
    visitor.fill("Hp to heal", "-3").press("Heal").hear("whole number");
    visitor.fill("Hp to heal", "1").press("Heal").see(&format!("Hp: {}", hp + 1));
    visitor.press("Heal fully").see("Hp: 50");
}

#[test]
fn the_dead_stay_dead_and_a_new_warrior_is_at_hand() {
    let disk = Disk::default();
    Visitor::with(&disk, "game=forge").press("Fight").wait_for("Defeat", 120);
    let mut visitor = Visitor::with(&disk, "game=forge");
    visitor.see("Class: Warrior, dead");
    for name in ["Heal", "Heal fully", "Fight", "Sword"] {
        assert!(visitor.control(name).disabled, "{name}");
    }
    visitor.press_all(&["New warrior", "Create warrior", "Warriors"]);
    visitor.see("Sailor, Level 1, dead").see("Sailor 2");
    visitor.press("Remove").key(Key::Enter).see("Warriors (2)");
    visitor.press_all(&["Remove", "Remove"]).see("Warriors (1)");
}

#[test]
fn a_reload_resumes_a_fight_paused_and_fleeing_keeps_the_wounds() {
    let disk = Disk::default();
    let mut before = smith(&disk);
    before.press("Fight").wait(12.0).send([Event::Blur]);
    let hp = before.after("Hp: ");
    assert_ne!(hp, "50, of 50");
    let mut after = Visitor::with(&disk, "");
    after.press("Forge").wait(5.0).see("Paused").see(&format!("Hp: {hp}"));
    assert_eq!(after.save(), before.save());
    let hp_left = before.number_after("Hp: ");
    after.press("Flee").see(&format!("Hp: {hp_left}"));
}

#[test]
fn trying_a_monster_shows_its_danger_and_never_costs_a_saved_warrior() {
    let disk = Disk::default();
    let mut earlier = smith(&disk);
    earlier.press_all(&["Axe", "Enchant ice"]);
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.see("Danger: Easy").press_all(&["Flying"; 20]).see("Danger: Deadly");
    visitor.press("Fight it").see("Weapon: Axe of ice").wait_for("Defeat", 60);
    visitor.press("Back to the monster").see("Hp: 45");
    assert_eq!(visitor.save().forge, earlier.save().forge);
}

#[test]
fn a_second_tab_never_plays_a_fight_unattended() {
    let disk = Disk::default();
    let mut first = smith(&disk);
    let mut second = Visitor::with(&disk, "game=forge");
    first.press("Fight");
    second.send([Event::StorageChanged]).wait(60.0).see("Paused").see("Hp: 50");
}

#[test]
fn a_thousand_warriors_are_listed_and_the_next_is_refused() {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    let warrior = save["forge"]["warriors"][0]["warrior"].take();
    let mut warriors = Vec::new();
    for id in 1..=1000 {
        warriors.push(json!({ "id": id, "warrior": warrior }));
    }
    save["forge"]["warriors"] = Value::Array(warriors);
    save["in_progress"]["fight"] = Value::Null;

    let mut visitor = Visitor::with(&Disk::holding(save.to_string()), "game=forge");
    visitor.press_all(&["Warriors", "Previous page"]).see("Page 100 of 100");
    visitor.press_all(&["Back", "New warrior", "Create warrior"]).hear("1000 warriors");
    assert_eq!(visitor.save().forge.warriors.len(), 1000);
}

/// Resumes a paused fight for half a second, and returns the ticks that were played.
fn play_half_a_second(visitor: &mut Visitor) -> u32 {
    let before = saved_fight(visitor).ticks();
    visitor.press("Resume").wait(0.5).press("Pause");
    saved_fight(visitor).ticks() - before
}

#[test]
fn resuming_gives_slow_motion_but_not_twice_running() {
    let mut visitor = Visitor::open("game=forge");
    visitor.press("Fight").wait(1.0).press("Pause");
    let first = play_half_a_second(&mut visitor);
    assert!((5..=7).contains(&first), "{first}");
    play_half_a_second(&mut visitor);
    let third = play_half_a_second(&mut visitor);
    assert!((30..=32).contains(&third), "{third}");
}

use crate::visitor::{Disk, Visitor};
use sink_or_swarm::platform::{Event, Key, Phase};

pub fn smith(disk: &Disk) -> Visitor {
    let mut visitor = Visitor::with(disk, "game=forge&seed=1");
    visitor.press_all(&["Create warrior", "Sword"]);
    visitor
}

/// Stands in the middle and strikes all round, until the fight has a result.
pub fn flail(visitor: &mut Visitor) {
    visitor.send([visitor.pointer(Phase::Down, [700.0, 400.0])]);
    for step in 0..3000 {
        if visitor.has("Menu") {
            return visitor.send([visitor.pointer(Phase::Up, [1.0, 400.0])]).frame(0.0, Vec::new());
        }
        let (sine, cosine) = (step as f32 * 0.4).sin_cos();
        visitor.frame(
            0.1,
            vec![visitor.pointer(Phase::Move, [640.0 + 200.0 * cosine, 387.0 + 200.0 * sine])],
        );
    }
    panic!("the fight never ended");
}

#[test]
fn a_warrior_is_made_from_a_name_a_sex_and_eight_points() {
    let mut visitor = Visitor::open("game=forge");
    assert!(visitor.control("More Attack").disabled);
    visitor.fill("Name", "Bo").fill("Sex", "nonbinary").press_all(&[
        "Less Speed",
        "Less Speed",
        "More Attack",
    ]);
    visitor.press("Create warrior").hear("Place 1 more point").press_all(&[
        "More Attack",
        "Create warrior",
        "Axe",
    ]);
    visitor
        .see("Bo")
        .see("Class: Warrior, nonbinary")
        .see("Level: 1")
        .see("Hp: 50")
        .see("Experience: 0 (of 500)");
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
    visitor
        .press_all(&["Enchant god", "Sword"])
        .see("Weapon: Sword")
        .press("Staff")
        .see("Defense: 6");
    visitor
        .press_all(&["Undo", "Undo"])
        .see("Weapon: Sword of god")
        .press("Undo")
        .see("Weapon: Sword");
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
    visitor
        .press_all(&["Warriors", "Sailor", "Undo"])
        .see("Weapon: Sword of ice")
        .see("Damage: 14-18");
}

#[test]
fn undo_never_undoes_wear() {
    let mut visitor = smith(&Disk::default());
    let worn = visitor.press_all(&["Enchant fire", "Strike 100 times"]).after("Condition: ");
    let worn = format!("Condition: {worn}");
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
    visitor
        .press_all(&["Strike 100 times"; 9])
        .see("Weapon: Broken Sword")
        .see("Condition: 0")
        .see("rolls 0");
    visitor.press("Repair").hear("condition 0 to");
    let status = visitor.status();
    visitor.see(&status).see(&format!("Condition: {}", status.rsplit(' ').next().unwrap()));
}

#[test]
fn chosen_points_wait_until_the_fight_is_over_and_wounds_can_be_healed() {
    let mut visitor = smith(&Disk::default());
    visitor.press_all(&["Enchant speed"; 6]).press_all(&["Enchant ice"; 9]);
    visitor.press_all(&[
        "Enchant god",
        "Choose my points",
        "Choose a foe",
        "Crew of 48",
        "Undead",
        "Fight",
    ]);
    flail(&mut visitor);
    visitor
        .see("Victory!")
        .see("Experience gained: 528")
        .press("Back to the Forge")
        .see("Level: 2");
    visitor.press_all(&["Raise Speed", "Raise Attack"]).see("Attack: 5");
    assert!(!visitor.has("Raise Speed"));

    let hp = visitor.save().forge.warrior().unwrap().hp();
    visitor.fill("Hp to heal", "-3").press("Heal").hear("whole number");
    visitor
        .fill("Hp to heal", "1")
        .press("Heal")
        .see(&format!("Hp: {}", hp + 1))
        .press("Heal fully")
        .see("Hp: 50");
}

#[test]
fn the_dead_stay_dead_and_a_new_warrior_is_at_hand() {
    let disk = Disk::default();
    Visitor::with(&disk, "game=forge").press("Fight").wait_for("Defeat", 120);
    let mut visitor = Visitor::with(&disk, "game=forge");
    visitor.see("Class: Warrior, dead");
    assert!(
        ["Heal", "Heal fully", "Fight", "Sword"].iter().all(|name| visitor.control(name).disabled)
    );
    visitor
        .press_all(&["New warrior", "Create warrior", "Warriors"])
        .see("Sailor, Level 1, dead")
        .see("Sailor 2");
    visitor
        .press("Remove")
        .key(Key::Enter)
        .see("Warriors (2)")
        .press_all(&["Remove", "Remove"])
        .see("Warriors (1)");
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
    after.press("Flee").see(&format!("Hp: {}", &hp[..2]));
}

#[test]
fn trying_a_monster_shows_its_danger_and_never_costs_a_saved_warrior() {
    let disk = Disk::default();
    let forge = smith(&disk).press_all(&["Axe", "Enchant ice"]).save().forge.clone();
    let mut visitor = Visitor::with(&disk, "game=monster");
    visitor.see("Danger: Easy").press_all(&["Flying"; 20]).see("Danger: Deadly");
    visitor
        .press("Fight it")
        .see("Weapon: Axe of ice")
        .wait_for("Defeat", 60)
        .press("Back to the monster")
        .see("Hp: 45");
    assert_eq!(visitor.save().forge, forge);
}

#[test]
fn a_second_tab_never_plays_a_fight_unattended() {
    let disk = Disk::default();
    let (mut first, mut second) = (smith(&disk), Visitor::with(&disk, "game=forge"));
    first.press("Fight");
    second.send([Event::StorageChanged]).wait(60.0).see("Paused").see("Hp: 50");
}

#[test]
fn a_thousand_warriors_are_listed_and_the_next_is_refused() {
    let mut save: serde_json::Value = serde_json::from_str(crate::saving::VERSION_1).unwrap();
    let warrior = save["forge"]["warriors"][0]["warrior"].take();
    save["forge"]["warriors"] =
        (1..=1000).map(|id| serde_json::json!({"id": id, "warrior": warrior})).collect();
    save["in_progress"]["fight"].take();
    let mut visitor = Visitor::with(&Disk::holding(save.to_string()), "game=forge");
    visitor.press_all(&["Warriors", "Previous page"]).see("Page 100 of 100");
    visitor.press_all(&["Back", "New warrior", "Create warrior"]).hear("1000 warriors");
    assert_eq!(visitor.save().forge.warriors.len(), 1000);
}

#[test]
fn resuming_gives_slow_motion_but_not_twice_running() {
    let mut visitor = Visitor::open("game=forge");
    visitor.press("Fight").wait(1.0).press("Pause");
    let mut ticks_in_half_a_second = || {
        let ticks =
            |visitor: &Visitor| visitor.save().in_progress.fight.as_ref().unwrap().fight.ticks();
        let before = ticks(&visitor);
        ticks(visitor.press("Resume").wait(0.5).press("Pause")) - before
    };
    let (first, _, third) =
        (ticks_in_half_a_second(), ticks_in_half_a_second(), ticks_in_half_a_second());
    assert!((5..=7).contains(&first) && (30..=32).contains(&third), "{first} {third}");
}

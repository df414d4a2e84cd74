//! A large collection: what a move costs, and what a kill leaves.

#[path = "../bots/big_save.rs"]
mod big_save;

use crate::visitor::{Disk, Visitor};
pub use big_save::big_save;
use rand::RngExt;
use serde_json::Value;
use sink_or_swarm::platform::Event;
use sink_or_swarm::rules::calendar::Moment;
use sink_or_swarm::rules::dice::{Purpose, Seed};
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::warrior::{Warrior, WeaponKind};
use sink_or_swarm::save::{Save, Store, format};

fn store(disk: &Disk) -> Store {
    Store::open(Box::new(disk.clone()), Moment(1))
}

#[test]
fn a_shot_or_a_checkpoint_moves_no_more_bytes_with_1000_entries_than_twice_those_with_10() {
    let cost = |entries| {
        let disk = Disk::holding(big_save(entries));
        let mut visitor = Visitor::with(&disk, "game=battleship");
        let mut other_tab = Visitor::with(&disk, "");
        let mut costs = Vec::new();
        let mut note = || costs.push(std::mem::take(&mut disk.0.borrow_mut().bytes_moved));
        note();
        visitor.press("Target A1: unknown").wait(0.5);
        note();
        other_tab.send([Event::StorageChanged]);
        note();
        for game in ["Forge", "Voyage"] {
            visitor.press_all(&["Menu", game, "Resume"]).wait(3.0).press("Pause");
            note();
        }
        costs.split_off(1)
    };
    for (small, large) in cost(10).into_iter().zip(cost(1000)) {
        assert!(small > 0 && large <= 2 * small, "{large} bytes against {small}");
    }
}

#[test]
fn an_export_is_one_whole_file_and_the_stored_head_alone_is_refused() {
    let disk = Disk::holding(big_save(50));
    let export = format::write_export(store(&disk).save());
    let file: Value = serde_json::from_str(&export).unwrap();
    assert_eq!(file["bestiary"].as_array().unwrap().len(), 50);
    assert_eq!(
        format::read_import(export.as_bytes()),
        format::read_import(big_save(50).as_bytes())
    );
    assert!(format::read_import(&disk.files()["save"]).unwrap_err().contains("only one piece"));
}

#[test]
fn a_kill_at_any_step_leaves_the_save_as_it_was_or_as_it_became_and_loses_none() {
    let other = || format::read_import(big_save(70).as_bytes()).unwrap();
    let deeds: [&dyn Fn(&mut Store); 5] = [
        &|store| store.change(|save| save.forge.at_the_bench().unwrap().warrior.take_damage(1)),
        &|store| store.change(|save| drop(save.bestiary.remove(3))),
        &|store| drop(store.import(other())),
        &|store| drop(store.restore(&store.kept()[0])),
        &|store| drop(store.delete_kept(&store.kept()[0])),
    ];
    let start = Disk::holding(big_save(33));
    store(&start).import(format::read_import(big_save(47).as_bytes()).unwrap()).unwrap();
    let before = store(&start).save().clone();
    for deed in deeds {
        let mut unharmed = store(&start.twin());
        deed(&mut unharmed);
        for steps in 0..16 {
            let disk = start.twin();
            let mut doomed = store(&disk);
            disk.0.borrow_mut().steps_left = Some(steps);
            deed(&mut doomed);
            let mut next = store(&disk.twin());
            assert_eq!(next.take_news(), [""; 0]);
            assert!(next.save() == &before || next.save() == unharmed.save());
            assert!(steps < 15 || next.save() == unharmed.save());
            let kept: Vec<Save> =
                next.kept().iter().map(|kept| next.read_kept(kept).unwrap()).collect();
            let is_replaced = next.save().forge.warriors.len() != before.forge.warriors.len();
            assert!(!is_replaced || kept.contains(&before));
        }
    }
}

#[test]
fn a_kill_at_any_step_of_an_update_loses_nothing() {
    let old = big_save(40);
    for steps in 0..8 {
        let disk = Disk::holding(old.clone());
        disk.0.borrow_mut().steps_left = Some(steps);
        store(&disk);
        let disk = disk.twin();
        assert_eq!(Ok(store(&disk).save()), format::read_import(old.as_bytes()).as_ref());
        assert!(disk.all("save.version-1").contains(&old.clone().into_bytes()));
    }
}

#[test]
fn whatever_two_tabs_do_to_the_collections_is_what_a_third_finds_and_no_page_is_left_over() {
    let disk = Disk::default();
    let mut tabs = [store(&disk), store(&disk)];
    let mut expected = Save::default();
    let mut dice = Seed(1).dice(Purpose::Effects, 0);
    for _ in 0..600 {
        let mut recipe = Recipe::new(Base::Beast);
        for _ in 0..8 {
            recipe.add(Ability::MENU[dice.random_range(0..4)]).unwrap();
        }
        let deed = dice.random_range(0..10);
        let place = dice.random_range(0..1000);
        let change = |save: &mut Save| {
            let some_warrior = save.forge.warriors.get(place % 60).map(|entry| entry.id);
            match (deed, some_warrior) {
                (0..3, _) => _ = save.add_monster(&recipe, place % 200),
                (3, _) if !save.bestiary.is_empty() => {
                    _ = save.bestiary.remove(place % save.bestiary.len())
                }
                (4, Some(id)) => save.forge.remove(id),
                (5..7, Some(id)) => {
                    save.forge.current = Some(id);
                    save.forge.at_the_bench().unwrap().warrior.take_damage(1);
                }
                _ => _ = save.forge.enlist(Warrior::usual(Default::default(), WeaponKind::Axe)),
            }
        };
        change(&mut expected);
        tabs[dice.random_range(0..2)].change(change);
    }
    assert_eq!(store(&disk).save(), &expected);
    let named = disk.json()["pages"].to_string();
    assert!(disk.files().len() > 10);
    assert!(disk.files().keys().all(|name| name == "save" || named.contains(name)));
}

#[test]
fn a_lost_page_costs_only_its_own_entries_and_the_player_is_told() {
    let disk = Disk::holding(big_save(50));
    let page = store(&disk).save().bestiary[..16].to_vec();
    let name = disk.json()["pages"]["/bestiary"][0].as_str().unwrap().to_owned();
    disk.put(&name, "[{");
    let mut visitor = Visitor::with(&disk, "");
    visitor.hear("some of its monsters or warriors are missing").see("Monster Maker, 34 monsters");
    assert!(!visitor.save().bestiary.contains(&page[0]));
    assert_eq!(Visitor::with(&disk, "").status(), "");
}

#[test]
fn a_tab_that_is_open_when_the_storage_is_cleared_stores_everything_again() {
    let disk = Disk::holding(big_save(50));
    let mut visitor = Visitor::with(&disk, "game=monster");
    disk.0.borrow_mut().files.clear();
    visitor.press("Fire");
    assert_eq!(Visitor::with(&disk, "").see("Monster Maker, 50 monsters").save(), visitor.save());
}

//! A large collection: what a move costs, and what a kill leaves.

#[path = "../bots/big_save.rs"]
mod big_save;

use crate::visitor::{Disk, Visitor};
pub use big_save::{big_save, numbered_monster};
use rand::RngExt;
use serde_json::Value;
use sink_or_swarm::platform::Event;
use sink_or_swarm::rules::calendar::Moment;
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::monster::{Ability, Base, Recipe};
use sink_or_swarm::rules::name::Name;
use sink_or_swarm::rules::warrior::{Warrior, WeaponKind};
use sink_or_swarm::save::{Save, Store, format};

/// No change to a store takes more writes and removals than these.
const STEPS_TO_FINISH_A_CHANGE: usize = 15;
const STEPS_TO_FINISH_AN_UPDATE: usize = 7;
const MONSTERS_IN_A_PAGE: usize = 16;

fn store(disk: &Disk) -> Store {
    Store::open(Box::new(disk.clone()), Moment(1))
}

fn read_big_save(entries: usize) -> Save {
    format::read_import(big_save(entries).as_bytes()).unwrap()
}

fn wound_the_chosen_warrior(save: &mut Save) {
    save.forge.at_the_bench().unwrap().warrior.take_damage(1);
}

/// The bytes moved by a shot, by another tab that hears of it, and by some seconds of two fights.
fn costs_of_moves(entries: usize) -> Vec<usize> {
    let disk = Disk::holding(big_save(entries));
    let mut visitor = Visitor::with(&disk, "game=battleship");
    let mut other_tab = Visitor::with(&disk, "");
    // Opening reads everything, and is no move.
    disk.take_bytes_moved();

    let mut costs = Vec::new();
    visitor.press("Target A1: unknown").wait(0.5);
    costs.push(disk.take_bytes_moved());
    other_tab.send([Event::StorageChanged]);
    costs.push(disk.take_bytes_moved());
    for game in ["Forge", "Voyage"] {
        visitor.press_all(&["Menu", game, "Resume"]).wait(3.0).press("Pause");
        costs.push(disk.take_bytes_moved());
    }
    costs
}

#[test]
fn a_shot_or_a_checkpoint_moves_no_more_bytes_with_1000_entries_than_twice_those_with_10() {
    let with_few = costs_of_moves(10);
    let with_many = costs_of_moves(1000);
    for (small, large) in with_few.into_iter().zip(with_many) {
        assert!(small > 0);
        assert!(large <= 2 * small, "{large} bytes against {small}");
    }
}

#[test]
fn an_export_is_one_whole_file_and_the_stored_head_alone_is_refused() {
    let disk = Disk::holding(big_save(50));
    let export = format::write_export(store(&disk).save());
    let file: Value = serde_json::from_str(&export).unwrap();
    assert_eq!(file["bestiary"].as_array().unwrap().len(), 50);
    assert_eq!(format::read_import(export.as_bytes()), Ok(read_big_save(50)));
    let refusal = format::read_import(&disk.files()["save"]).unwrap_err();
    assert!(refusal.contains("only one piece"));
}

/// Makes the change on copies of the disk, and kills the game one step later on each.
fn assert_that_no_kill_harms(start: &Disk, change: impl Fn(&mut Store)) {
    let before = store(start).save().clone();
    let mut unharmed = store(&start.twin());
    change(&mut unharmed);
    let after = unharmed.save();

    for steps in 0..=STEPS_TO_FINISH_A_CHANGE {
        let disk = start.twin();
        let mut doomed = store(&disk);
        disk.contents().steps_left = Some(steps);
        change(&mut doomed);

        let mut next = store(&disk.twin());
        assert_eq!(next.take_news(), Vec::<String>::new());
        assert!(next.save() == &before || next.save() == after);
        if steps == STEPS_TO_FINISH_A_CHANGE {
            assert!(next.save() == after);
        }
        let mut old_saves = Vec::new();
        for kept in next.kept() {
            old_saves.push(next.read_kept(&kept).unwrap());
        }
        let is_replaced = next.save().forge.warriors.len() != before.forge.warriors.len();
        if is_replaced {
            assert!(old_saves.contains(&before));
        }
    }
}

#[test]
fn a_kill_at_any_step_leaves_the_save_as_it_was_or_as_it_became_and_loses_none() {
    let start = Disk::holding(big_save(33));
    store(&start).import(read_big_save(47)).unwrap();

    assert_that_no_kill_harms(&start, |store| store.change(wound_the_chosen_warrior));
    assert_that_no_kill_harms(&start, |store| {
        store.change(|save| save.bestiary.remove(3));
    });
    // These say when they have failed, but a game that has been killed does not hear it.
    assert_that_no_kill_harms(&start, |store| {
        let _ = store.import(read_big_save(70));
    });
    assert_that_no_kill_harms(&start, |store| {
        let _ = store.restore(&store.kept()[0]);
    });
    assert_that_no_kill_harms(&start, |store| {
        let _ = store.delete_kept(&store.kept()[0]);
    });
}

#[test]
fn a_kill_at_any_step_of_an_update_loses_nothing() {
    let old = big_save(40).into_bytes();
    let updated = format::read_import(&old).unwrap();
    for steps in 0..=STEPS_TO_FINISH_AN_UPDATE {
        let doomed = Disk::holding(old.clone());
        doomed.contents().steps_left = Some(steps);
        store(&doomed);
        let disk = doomed.twin();
        assert_eq!(store(&disk).save(), &updated);
        assert!(disk.all("save.version-1").contains(&old));
    }
}

/// A change to the collections that is drawn once, and can be made to several saves.
struct RandomChange {
    monster: Recipe,
    /// From 0 to 9. It decides the kind of change.
    roll: u32,
    /// It decides which monster or warrior is meant.
    place: usize,
}

impl RandomChange {
    const ABILITIES: usize = 8;
    /// A place may be past the end of a list, and sometimes is.
    const PLACES_FOR_MONSTERS: usize = 200;
    const PLACES_FOR_WARRIORS: usize = 60;

    fn draw(dice: &mut Dice) -> RandomChange {
        let mut monster = Recipe::new(Base::Beast);
        for _ in 0..Self::ABILITIES {
            let ability = Ability::MENU[dice.random_range(0..Ability::MENU.len())];
            monster.add(ability).unwrap();
        }
        let roll = dice.random_range(0..10);
        let place = dice.random_range(0..1000);
        RandomChange { monster, roll, place }
    }

    fn make(&self, save: &mut Save) {
        let entry = save.forge.warriors.get(self.place % Self::PLACES_FOR_WARRIORS);
        let warrior = entry.map(|entry| entry.id);
        match (self.roll, warrior) {
            (0..3, _) => {
                save.insert_monster(self.place % Self::PLACES_FOR_MONSTERS, &self.monster);
            }
            (3, _) if !save.bestiary.is_empty() => {
                save.bestiary.remove(self.place % save.bestiary.len());
            }
            (4, Some(id)) => save.forge.remove(id),
            (5..7, Some(id)) => {
                save.forge.current = Some(id);
                wound_the_chosen_warrior(save);
            }
            _ => {
                save.forge.enlist(Warrior::usual(Name::default(), WeaponKind::Axe));
            }
        }
    }
}

#[test]
fn whatever_two_tabs_do_to_the_collections_is_what_a_third_finds_and_no_page_is_left_over() {
    let disk = Disk::default();
    let mut tabs = [store(&disk), store(&disk)];
    let mut expected = Save::default();
    let mut dice = Seed(1).dice(Purpose::Effects, 0);
    for _ in 0..600 {
        let change = RandomChange::draw(&mut dice);
        change.make(&mut expected);
        let tab = dice.random_range(0..tabs.len());
        tabs[tab].change(|save| change.make(save));
    }
    assert_eq!(store(&disk).save(), &expected);

    let pages_in_use = disk.json()["pages"].to_string();
    assert!(disk.files().len() > 10);
    for name in disk.files().keys() {
        assert!(name == "save" || pages_in_use.contains(name), "{name} is left over");
    }
}

#[test]
fn a_lost_page_costs_only_its_own_entries_and_the_player_is_told() {
    let disk = Disk::holding(big_save(50));
    let page = store(&disk).save().bestiary[..MONSTERS_IN_A_PAGE].to_vec();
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
    disk.contents().files.clear();
    visitor.press("Fire");
    let mut later = Visitor::with(&disk, "");
    later.see("Monster Maker, 50 monsters");
    assert_eq!(later.save(), visitor.save());
}

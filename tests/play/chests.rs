//! Chests and relics, through the Voyage's screens.

use crate::sailing::{change_the_voyage, sail_until, set_sail, voyage};
use crate::visitor::{A_LOOK, Disk, Visitor};
use serde_json::json;
use sink_or_swarm::audio::Theme;
use sink_or_swarm::platform::{Key, Phase};
use sink_or_swarm::rules::feat::Feat;
use sink_or_swarm::rules::relic::Relic;

const TAKE_ONE: &str = "Take one relic";

fn at_the_first_chest(disk: &Disk) -> Visitor {
    let mut visitor = set_sail(disk, "seed=1");
    sail_until(&mut visitor, "Pause");
    sail_until(&mut visitor, TAKE_ONE);
    visitor
}

fn offer(visitor: &Visitor) -> Vec<Relic> {
    voyage(visitor).open_chest().unwrap()
}

fn card(relic: Relic) -> String {
    format!("Relic {relic}")
}

/// On the chart, with these relics in hand.
pub fn open_a_chest(visitor: &mut Visitor, held: &[Relic]) {
    change_the_voyage(visitor, |voyage| {
        voyage["relics"] = json!(held);
        voyage["chests"] = json!(1);
        voyage["stage"] = json!("looting");
    });
    visitor.wait(1.0).see(TAKE_ONE);
}

/// Returns how many chests there were.
pub fn empty_every_chest(visitor: &mut Visitor) -> usize {
    let mut chests = 0;
    while visitor.wait(1.0).has(TAKE_ONE) {
        visitor.key(Key::Char('1'));
        chests += 1;
    }
    chests
}

#[test]
fn a_full_chest_stops_the_fight_until_a_relic_is_taken_and_the_logbook_notes_it() {
    let mut visitor = at_the_first_chest(&Disk::default());
    let before = voyage(&visitor).clone();
    assert_eq!(voyage(visitor.wait(5.0)), &before);
    assert_eq!(visitor.app.theme(), Theme::Fight);
    let relic = offer(&visitor)[1];
    visitor.see_a_control_with(relic.line()).press(&card(relic)).hear("You take the");
    assert_eq!(voyage(&visitor).relics().held(), [relic]);
    assert!(visitor.save().met.relics.has(relic));
    visitor.wait(A_LOOK).press("Pause").see_one_starting(&format!("{relic}: {}", relic.line()));
}

#[test]
fn presses_that_go_on_from_the_fight_take_nothing_and_a_number_after_a_lull_does() {
    let mut visitor = at_the_first_chest(&Disk::default());
    let relic = offer(&visitor)[2];
    for _ in 0..10 {
        let click = visitor.click(visitor.middle(&card(relic)));
        visitor.key(Key::Space).send(click).key(Key::Char('1')).wait(0.3).see(TAKE_ONE);
    }
    visitor.wait(1.0).key(Key::Char('3')).see("Pause");
    assert_eq!(voyage(&visitor).relics().held(), [relic]);
}

#[test]
fn a_reload_shows_the_same_chest_and_then_the_fight_paused() {
    let disk = Disk::default();
    let relics = offer(at_the_first_chest(&disk).wait(A_LOOK));
    let mut visitor = Visitor::with(&disk, "game=voyage");
    assert_eq!(offer(visitor.wait(1.0).see(TAKE_ONE)), relics);
    visitor.press(&card(relics[0])).see("Resume");
}

#[test]
fn by_touch_a_card_is_selected_and_then_confirmed() {
    let mut visitor = set_sail(&Disk::default(), "seed=1").on_phone();
    open_a_chest(&mut visitor, &[]);
    let [first, second, _] = offer(&visitor)[..] else { panic!() };
    visitor.press(&card(first)).wait(A_LOOK).press(&card(second)).wait(A_LOOK).see(TAKE_ONE);
    visitor.press(&format!("Take {second}")).wait(1.0).see("Your turn");
    assert_eq!(voyage(&visitor).relics().held(), [second]);
}

#[test]
fn a_card_counts_itself_towards_its_family_and_the_third_wakes_the_bonus() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    let two_of_each = [
        Relic::KegTail,
        Relic::Grapeshot,
        Relic::EelSkin,
        Relic::StormJar,
        Relic::Pearl,
        Relic::Conch,
        Relic::Egg,
        Relic::Parrot,
        Relic::Grog,
        Relic::Grudge,
    ];
    open_a_chest(&mut visitor, &two_of_each);
    let relic = offer(&visitor)[0];
    let family = relic.family();
    visitor.see_a_control_with(&format!("{family} 3 of 3. Wakes"));
    visitor.press(&card(relic)).hear(&format!("{family} wakes"));
    assert!(visitor.save().records.feats.contains(&Feat::Kindred));
}

#[test]
fn pointing_at_a_held_relic_explains_it() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    change_the_voyage(&mut visitor, |voyage| voyage["relics"] = json!([Relic::Conch]));
    let name = format!("Held: Conch. {}", Relic::Conch.line());
    let [x, y, width, height] = visitor.nodes().iter().find(|node| node.name == name).unwrap().rect;
    let quads_with_the_mouse_at = |visitor: &mut Visitor, at| {
        let movement = visitor.pointer(Phase::Move, at);
        visitor.send([movement]).app.canvas().vertices().len() / 4
    };
    let beside = quads_with_the_mouse_at(&mut visitor, [x + 2.0 * width, y + height / 2.0]);
    let over = quads_with_the_mouse_at(&mut visitor, [x + width / 2.0, y + height / 2.0]);
    assert!(over > beside + Relic::Conch.line().len() / 2, "{over} and {beside}");
}

#[test]
fn the_smith_is_told_of_two_gifts_and_offered_no_healing() {
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    change_the_voyage(&mut visitor, |voyage| {
        voyage["outfit"]["captain"] = json!("smith");
        voyage["warrior"]["hp"] = json!(5);
        voyage["stage"] = json!({ "forge": { "has_repaired": false } });
    });
    assert!(!visitor.wait(1.0).see("Take two gifts").has("Heal fully"));
    visitor.press(&visitor.first_named("Enchant")).wait(1.0).see("Take one gift");
    visitor.press(&visitor.first_named("Enchant")).wait(1.0).see("Your turn");
    assert_eq!(voyage(&visitor).warrior().weapon().enchantments().len(), 2);
}

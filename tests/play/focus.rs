//! The keyboard alone: the focus is always somewhere, it can be seen, and it can get everywhere.

use crate::layout::tour;
use crate::visitor::{Disk, Visitor};
use crate::voyage::{sail_until, set_sail};
use glam::{Vec2, vec2};
use sink_or_swarm::platform::{Event, Key, Node, Phase, Role};

/// The name of the control that the ring is drawn round.
fn ringed(visitor: &mut Visitor) -> Option<String> {
    let focused = visitor.focused()?.clone();
    let [x, y, width, height] = focused.rect;
    let zoom = visitor.app.canvas().view.zoom;
    // The ring is the last nine quads.
    let corners = visitor.app.canvas().vertices().iter().rev().take(36);
    let ring = corners.map(|corner| corner.position.truncate());
    let (low, high) =
        ring.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let margins = [vec2(x, y) - low, high - vec2(x + width, y + height)];
    let is_round = margins.iter().all(|margin| margin.abs_diff_eq(Vec2::splat(6.0 * zoom), 0.5));
    is_round.then_some(focused.name)
}

fn at_the_keyboard(mut visitor: Visitor) -> Visitor {
    visitor.by_keyboard = true;
    visitor
}

/// Takes no time, so that nothing else on the screen changes.
fn tap(visitor: &mut Visitor, key: Key) {
    visitor.frame(0.0, [true, false].map(|down| Event::Key { key, down, repeat: false }).into());
}

#[test]
fn after_every_press_of_enter_a_control_is_ringed() {
    tour(|visitor| {
        if !std::mem::replace(&mut visitor.by_keyboard, true) {
            return tap(visitor, Key::Up);
        }
        if visitor.has("Play again") || visitor.has("Sail again") {
            visitor.wait(2.0);
        }
        let is_steering = visitor.has("Pause");
        let ring = ringed(visitor);
        assert!(is_steering || ring.is_some(), "{:?}", visitor.page.nodes);
    });
}

#[test]
fn on_every_screen_tab_rings_every_control_in_turn() {
    tour(|visitor| {
        let is_stop = |node: &&Node| node.tab_stop && !node.name.contains(": ");
        let mut left: Vec<_> =
            visitor.nodes().into_iter().filter(is_stop).filter_map(|node| node.id).collect();
        for _ in 0..left.len() + 9 {
            tap(visitor, Key::Tab);
            assert!(ringed(visitor).is_some());
            left.retain(|&id| Some(id) != visitor.page.focus);
        }
        assert!(left.is_empty(), "{left:?} in {:?}", visitor.page.nodes);
    });
}

/// A gamepad has no Tab.
#[test]
fn on_every_screen_the_arrows_reach_every_control() {
    tour(|visitor| {
        if visitor.has("Pause") {
            return;
        }
        tap(visitor, Key::Tab);
        let (mut reached, mut explored) = (vec![visitor.page.focus.unwrap()], 0);
        while let Some(&from) = reached.get(explored) {
            for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
                visitor.frame(0.0, vec![Event::Focus(from)]);
                let is_slider = matches!(visitor.focused().unwrap().role, Role::Slider { .. });
                if !is_slider || matches!(key, Key::Up | Key::Down) {
                    tap(visitor, key);
                }
                reached.extend(visitor.page.focus.filter(|id| !reached.contains(id)));
            }
            explored += 1;
        }
        let mut missed = visitor.nodes();
        missed.retain(|node| node.id.is_some_and(|id| !reached.contains(&id)));
        assert!(missed.is_empty(), "{missed:?}");
    });
}

#[test]
fn the_focus_starts_mid_grid_and_comes_back_from_a_question() {
    let mut visitor = at_the_keyboard(Visitor::open("game=battleship&seed=1"));
    visitor.press_all(&["Play now", "Random", "Start"]);
    assert_eq!(ringed(&mut visitor).unwrap(), "Target E5: unknown");
    visitor.press_all(&["Resign", "Keep playing"]);
    assert_eq!(ringed(&mut visitor).unwrap(), "Resign");
    visitor.press_all(&["Resign", "Resign", "Play again", "Random", "Start"]);
    assert_eq!(ringed(&mut visitor).unwrap(), "Target E5: unknown");
}

#[test]
fn the_target_grid_remembers_its_square_through_a_visit_to_settings() {
    let mut visitor = at_the_keyboard(Visitor::open("game=battleship&seed=1"));
    visitor.press_all(&["Play now", "Random", "Start"]).key(Key::Down).key(Key::Right);
    visitor.press("Settings").key(Key::Escape);
    assert_eq!(ringed(&mut visitor).unwrap(), "Target F6: unknown");
    assert!(visitor.press("Mark").control("Target F6: unknown").tab_stop);
}

#[test]
fn a_second_enter_does_not_press_what_the_first_has_put_under_the_ring() {
    let mut visitor = at_the_keyboard(Visitor::open("game=battleship&seed=1"));
    visitor.press_all(&["Play now", "Random", "Start"]).wait(0.2).key(Key::Enter).wait(1.0);
    visitor.see("Target E5: unknown").key(Key::Enter).hear("fires at E5");

    visitor.press_all(&["Menu", "Forge", "Create warrior", "Fight", "Pause", "Flee"]);
    assert_eq!(ringed(visitor.key(Key::Enter)).unwrap(), "Fight");

    let mut visitor = at_the_keyboard(set_sail(&Disk::default(), "seed=1"));
    sail_until(&mut visitor, "Pause");
    while !visitor.has("Repair") {
        visitor.wait(0.05);
    }
    visitor.key(Key::Enter).key(Key::Space).see("Repair");
}

#[test]
fn the_mouse_takes_away_a_focus_that_the_player_did_not_choose() {
    let mut visitor = at_the_keyboard(Visitor::open("game=battleship&seed=1"));
    visitor.press_all(&["Play now", "Random", "Start"]).wait(1.0);
    visitor.send([visitor.pointer(Phase::Move, [5.0, 5.0])]);
    visitor.key(Key::Enter).wait(1.0).see("Target E5: unknown");
}

#[test]
fn a_screen_reader_keeps_a_place_when_its_button_goes() {
    let mut visitor = Visitor::open("game=forge");
    visitor.send(visitor.control("Create warrior").id.map(Event::Activate));
    assert!(ringed(&mut visitor).unwrap().starts_with("Choose a foe"));
}

#[test]
fn after_a_boarding_the_focus_is_back_on_the_shot_that_began_it() {
    let mut visitor = at_the_keyboard(set_sail(&Disk::default(), "seed=1"));
    sail_until(&mut visitor, "What is in the hold?");
    sail_until(&mut visitor, "Your turn");
    let ring = ringed(&mut visitor).unwrap();
    assert!(ring.starts_with("Target") && ring.ends_with("hit"), "{ring}");
}

#[test]
fn after_a_click_no_ring_shows_and_enter_wastes_no_shot() {
    let mut visitor = Visitor::open("game=battleship&seed=1");
    visitor.press_all(&["Play now", "Random"]).key(Key::Char('R'));
    assert_eq!(ringed(&mut visitor), None);
    visitor.press("Start").key(Key::Enter).wait(1.0).see("Target E5: unknown");
}

#[test]
fn escape_pauses_with_a_ring_round_resume() {
    assert_eq!(ringed(Visitor::open("game=dodge").key(Key::Escape)).unwrap(), "Resume");
}

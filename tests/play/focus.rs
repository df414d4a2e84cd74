//! The keyboard alone: the focus is always somewhere, it can be seen, and it can get everywhere.

use crate::sailing::{sail_until, set_sail};
use crate::tour::tour;
use crate::visitor::{Disk, Visitor, key_down, key_up};
use glam::{Vec2, vec2};
use sink_or_swarm::platform::{ControlId, Event, Key, Phase, Role};

/// The ring is drawn last, as nine quads.
const CORNERS_OF_THE_RING: usize = 9 * 4;
/// How far the ring stands out from its control, in pixels before the zoom.
const RING_MARGIN: f32 = 6.0;
const HALF_A_PIXEL: f32 = 0.5;
/// Tab also stops at grids and the like, which are not among the stops that are counted.
const SPARE_TABS: usize = 9;

/// The name of the control that the ring is drawn round.
fn ringed(visitor: &mut Visitor) -> Option<String> {
    let focused = visitor.focused()?.clone();
    let [x, y, width, height] = focused.rect;
    let canvas = visitor.app.canvas();

    let mut top_left = Vec2::MAX;
    let mut bottom_right = Vec2::MIN;
    for corner in canvas.vertices().iter().rev().take(CORNERS_OF_THE_RING) {
        top_left = top_left.min(corner.position.truncate());
        bottom_right = bottom_right.max(corner.position.truncate());
    }

    let margin = RING_MARGIN * canvas.view.zoom;
    let is_round_it = top_left.abs_diff_eq(vec2(x, y) - margin, HALF_A_PIXEL)
        && bottom_right.abs_diff_eq(vec2(x + width, y + height) + margin, HALF_A_PIXEL);
    if is_round_it { Some(focused.name) } else { None }
}

fn at_the_keyboard(mut visitor: Visitor) -> Visitor {
    visitor.by_keyboard = true;
    visitor
}

/// Takes no time, so that nothing else on the screen changes.
fn tap(visitor: &mut Visitor, key: Key) {
    visitor.frame(0.0, vec![key_down(key), key_up(key)]);
}

#[test]
fn after_every_press_of_enter_a_control_is_ringed() {
    tour(|visitor| {
        if !visitor.by_keyboard {
            // The tour has brought a new visitor, who has pressed no key yet.
            visitor.by_keyboard = true;
            tap(visitor, Key::Up);
            return;
        }
        if ["Play again", "Sail again", "Tamed!", "Ready"].iter().any(|page| visitor.has(page)) {
            visitor.wait(2.0);
        }
        let is_steering = visitor.has("Pause");
        let ring = ringed(visitor);
        assert!(is_steering || ring.is_some(), "{:?}", visitor.mirror.nodes);
    });
}

#[test]
fn on_every_screen_tab_rings_every_control_in_turn() {
    tour(|visitor| {
        let mut unvisited = Vec::new();
        for control in visitor.controls() {
            let is_square =
                ["Ocean ", "Target ", "Chance "].iter().any(|grid| control.name.starts_with(grid));
            if control.tab_stop && !is_square {
                unvisited.push(control.id);
            }
        }
        for _ in 0..unvisited.len() + SPARE_TABS {
            tap(visitor, Key::Tab);
            assert!(ringed(visitor).is_some());
            unvisited.retain(|&id| id != visitor.mirror.focus);
        }
        assert!(unvisited.is_empty(), "{unvisited:?} in {:?}", visitor.mirror.nodes);
    });
}

/// Where each arrow takes the focus from this control.
fn neighbours(visitor: &mut Visitor, from: ControlId) -> Vec<ControlId> {
    let mut neighbours = Vec::new();
    for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
        visitor.frame(0.0, vec![Event::Focus(from)]);
        let is_slider = matches!(visitor.focused().unwrap().role, Role::Slider { .. });
        let would_slide = is_slider && matches!(key, Key::Left | Key::Right);
        if !would_slide {
            tap(visitor, key);
        }
        if let Some(id) = visitor.mirror.focus {
            neighbours.push(id);
        }
    }
    neighbours
}

/// A gamepad has no Tab.
#[test]
fn on_every_screen_the_arrows_reach_every_control() {
    tour(|visitor| {
        if visitor.has("Pause") {
            return;
        }
        tap(visitor, Key::Tab);
        let mut reached = vec![visitor.mirror.focus.unwrap()];
        let mut explored = 0;
        while explored < reached.len() {
            for id in neighbours(visitor, reached[explored]) {
                if !reached.contains(&id) {
                    reached.push(id);
                }
            }
            explored += 1;
        }
        let mut missed = visitor.controls();
        missed.retain(|control| !reached.contains(&control.id.unwrap()));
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
    visitor.press("Mark");
    assert!(visitor.control("Target F6: unknown").tab_stop);
}

#[test]
fn a_second_enter_does_not_press_what_the_first_has_put_under_the_ring() {
    let mut visitor = at_the_keyboard(Visitor::open("game=battleship&seed=1"));
    visitor.press_all(&["Play now", "Random", "Start"]).wait(0.2).key(Key::Enter).wait(1.0);
    visitor.see("Target E5: unknown").key(Key::Enter).hear("fires at E5");

    visitor.press_all(&["Menu", "Forge", "Create warrior", "Fight", "Pause", "Flee"]);
    visitor.key(Key::Enter);
    assert_eq!(ringed(&mut visitor).unwrap(), "Fight");

    let mut visitor = at_the_keyboard(set_sail(&Disk::default(), "seed=1"));
    sail_until(&mut visitor, "Tamed!");
    visitor.key(Key::Enter).key(Key::Space).see("Tamed!");
    visitor.wait(2.0).key(Key::Enter).see("Repair");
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
    let button = visitor.control("Create warrior").id.unwrap();
    visitor.send([Event::Activate(button)]);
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
    let mut visitor = Visitor::open("game=dodge");
    visitor.key(Key::Escape);
    assert_eq!(ringed(&mut visitor).unwrap(), "Resume");
}

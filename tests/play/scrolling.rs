//! The text size, and the pages that it makes higher than the window.

use crate::visitor::{Disk, Visitor};
use glam::vec2;
use sink_or_swarm::platform::{Event, Key, Phase};
use sink_or_swarm::save::TextSize;

const LAST_BUTTON: &str = "Automatic aim";

fn in_long_settings() -> Visitor {
    let mut visitor = Visitor::open("").on_phone();
    visitor.window = vec2(568.0, 320.0);
    visitor.send([]).press_all(&["Settings", "Largest text"]).wait(1.0);
    visitor.send([Event::Scroll(-1000.0)]);
    assert!(!is_in_the_window(&visitor, LAST_BUTTON));
    visitor
}

fn is_in_the_window(visitor: &Visitor, name: &str) -> bool {
    let [_, y, _, height] = visitor.control(name).rect;
    y >= 0.0 && y + height <= visitor.window.y
}

#[test]
fn a_larger_text_size_enlarges_the_smallest_text_and_is_remembered() {
    let disk = Disk::default();
    for (button, pixels) in [("Large text", 17.0), ("Largest text", 20.0), ("Usual text", 14.0)] {
        Visitor::with(&disk, "").press_all(&["Settings", button]);
        let mut later = Visitor::with(&disk, "");
        assert_eq!(later.app.canvas().smallest_text, pixels, "{button}");
    }
}

#[test]
fn the_wheel_scrolls_to_the_end_of_a_long_page_and_no_further() {
    let mut visitor = in_long_settings();
    visitor.send([Event::Scroll(5000.0)]);
    assert!(is_in_the_window(&visitor, LAST_BUTTON));
}

#[test]
fn a_finger_scrolls_and_presses_nothing_on_the_way() {
    let mut visitor = in_long_settings();
    let [x, y] = visitor.middle("Usual text");
    let events = [
        visitor.pointer(Phase::Down, [x, y]),
        visitor.pointer(Phase::Move, [x, y - 30.0]),
        visitor.pointer(Phase::Up, [x, y - 30.0]),
    ];
    visitor.send(events);
    assert_eq!(visitor.middle("Usual text"), [x, y - 30.0]);
    assert_eq!(visitor.save().settings.text_size, TextSize::Largest);
}

#[test]
fn the_page_follows_the_focus() {
    let mut visitor = in_long_settings();
    for _ in 0..visitor.controls().len() {
        visitor.key(Key::Tab).send([]);
        assert!(is_in_the_window(&visitor, &visitor.focused().unwrap().name));
    }
}

//! Every screen, in windows from a small phone to a large monitor.

use crate::tour::{tour, tour_of_real_saves, tour_with};
use crate::visitor::{PHONE, Visitor};
use glam::{Vec2, vec2};
use macroquad::math::Rect;
use sink_or_swarm::platform::{Event, Node};
use sink_or_swarm::save::TextSize;
use std::collections::{BTreeMap, BTreeSet};

const WINDOWS: [Vec2; 14] = [
    vec2(844.0, 390.0),
    vec2(667.0, 375.0),
    vec2(390.0, 844.0),
    vec2(750.0, 340.0),
    vec2(390.0, 664.0),
    vec2(390.0, 700.0),
    vec2(390.0, 760.0),
    vec2(360.0, 640.0),
    vec2(820.0, 1180.0),
    vec2(960.0, 540.0),
    vec2(1024.0, 768.0),
    vec2(1280.0, 720.0),
    vec2(1366.0, 650.0),
    vec2(2560.0, 1440.0),
];

// In CSS pixels.
const LEAST_TEXT: f32 = 14.0;
const FINGER: f32 = 44.0;
const ROUNDING: f32 = 0.5;
const FURTHER_THAN_ANY_PAGE: f32 = 10_000.0;

fn rect_of(node: &Node) -> Rect {
    let [x, y, width, height] = node.rect;
    Rect::new(x, y, width, height)
}

/// Holds one screen to the tour's standard.
#[track_caller]
pub fn assert_it_fits_every_window(visitor: &mut Visitor) {
    let mut faults = Faults::default();
    faults.look_in_every_window(visitor);
    assert!(faults.found.is_empty(), "{:#?}", faults.found);
}

/// Each fault that has been found, and the windows that it is in.
#[derive(Default)]
struct Faults {
    found: BTreeMap<String, BTreeSet<String>>,
}

impl Faults {
    fn note(&mut self, visitor: &Visitor, fault: String) {
        let window = format!("{}x{}", visitor.window.x, visitor.window.y);
        self.found.entry(fault).or_default().insert(window);
    }

    fn look_in_every_window(&mut self, visitor: &mut Visitor) {
        let usual = visitor.window;
        for window in WINDOWS.into_iter().chain([usual]) {
            visitor.window = window;
            visitor.frame(0.0, Vec::new());
            self.look_at_the_text(visitor);
            self.look_at_the_controls(visitor);
            self.look_at_the_edges(visitor);
        }
    }

    fn look_at_the_text(&mut self, visitor: &mut Visitor) {
        for misfit in visitor.app.canvas().misfits.clone() {
            self.note(visitor, misfit);
        }
        let smallest = visitor.app.canvas().smallest_text;
        if smallest < LEAST_TEXT - 0.01 {
            self.note(visitor, format!("text of {smallest} px"));
        }
    }

    fn look_at_the_controls(&mut self, visitor: &Visitor) {
        let is_phone = (340.0..=390.0).contains(&visitor.window.min_element());
        let controls = visitor.controls();
        for (index, control) in controls.iter().enumerate() {
            let name = &control.name;
            let is_square =
                ["Ocean ", "Target ", "Chance "].iter().any(|grid| name.starts_with(grid));
            if is_phone && !is_square && rect_of(control).size().min_element() < FINGER {
                self.note(visitor, format!("too small for a finger: {name}"));
            }
            for other in &controls[..index] {
                let shared = rect_of(control).intersect(rect_of(other)).unwrap_or_default();
                if shared.size().min_element() > ROUNDING || control.id == other.id {
                    self.note(visitor, format!("{name} overlaps {}", other.name));
                }
            }
        }
    }

    /// At the usual text size all is in the window. At a larger one it may take scrolling.
    fn look_at_the_edges(&mut self, visitor: &mut Visitor) {
        let may_scroll = visitor.save().settings.text_size != TextSize::Usual;
        if may_scroll {
            visitor.frame(0.0, vec![Event::Scroll(-FURTHER_THAN_ANY_PAGE)]);
        }
        for node in visitor.nodes() {
            let rect = rect_of(node);
            let is_behind_a_dialog = node.id.is_none() && may_scroll;
            let is_above = rect.y < 0.0 && !is_behind_a_dialog;
            if rect.x < 0.0 || is_above || rect.right() > visitor.window.x + ROUNDING {
                self.note(visitor, format!("outside the window: {}", node.name));
            }
            if rect.size().min_element() <= 0.0 {
                self.note(visitor, format!("has no size: {}", node.name));
            }
        }
        if may_scroll {
            visitor.frame(0.0, vec![Event::Scroll(FURTHER_THAN_ANY_PAGE)]);
        }
        let nodes = if may_scroll { visitor.controls() } else { visitor.nodes() };
        if let Some(node) =
            nodes.iter().rfind(|node| rect_of(node).bottom() > visitor.window.y + ROUNDING)
        {
            self.note(visitor, format!("below the window: {}", node.name));
        }
        if may_scroll {
            visitor.frame(0.0, vec![Event::Scroll(-FURTHER_THAN_ANY_PAGE)]);
        }
    }

    #[track_caller]
    fn assert_none(self) {
        let lines: Vec<String> =
            self.found.iter().map(|(fault, windows)| format!("{fault} {windows:?}")).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

/// With `PHOTOS=390x844` in the environment, every stop of the tour is saved in `target/photos`.
fn take_photos(visitor: &mut Visitor, stop: usize) {
    let Ok(wanted) = std::env::var("PHOTOS") else { return };
    std::fs::create_dir_all("target/photos").unwrap();
    let usual = visitor.window;
    visitor.wait(1.5);
    for window in WINDOWS {
        let size = format!("{}x{}", window.x, window.y);
        if wanted.contains(&size) {
            visitor.window = window;
            visitor.frame(0.0, Vec::new());
            let text_size = visitor.save().settings.text_size;
            visitor.photo().save(&format!("target/photos/{text_size}-{size}-{stop:03}.png"));
        }
    }
    visitor.window = usual;
    visitor.frame(0.0, Vec::new());
}

fn check_every_screen(text_size: TextSize) {
    let mut faults = Faults::default();
    let mut stops = 0;
    tour_with(text_size, |visitor| {
        take_photos(visitor, stops);
        faults.look_in_every_window(visitor);
        stops += 1;
    });
    tour_of_real_saves(text_size, |visitor| faults.look_in_every_window(visitor));
    faults.assert_none();
}

#[test]
fn at_the_usual_text_size_every_screen_fits_every_window() {
    check_every_screen(TextSize::Usual);
}

#[test]
fn with_large_text_nothing_is_cut_shrunk_or_out_of_reach() {
    check_every_screen(TextSize::Large);
}

#[test]
fn with_the_largest_text_nothing_is_cut_shrunk_or_out_of_reach() {
    check_every_screen(TextSize::Largest);
}

#[test]
fn a_control_at_rest_does_not_move() {
    tour(|visitor| {
        let rects = |visitor: &Visitor| -> Vec<_> {
            visitor.nodes().iter().filter_map(|node| Some((node.id?, node.rect))).collect()
        };
        let before = rects(visitor);
        assert_eq!(rects(visitor.wait(0.2)), before);
    });
}

/// A browser's own bars leave about 664 of a phone's 844 pixels.
#[test]
fn on_a_390_pixel_phone_a_target_square_is_over_30_pixels_and_both_boards_show() {
    let mut visitor = Visitor::open("game=battleship&seed=1");
    visitor.press_all(&["Play now", "Random", "Start"]);
    let boards = |visitor: &Visitor| {
        let names = visitor.nodes().into_iter().map(|node| node.name.clone());
        names.filter(|name| name.contains("'s ")).collect::<BTreeSet<_>>()
    };
    let on_a_desktop = boards(&visitor);
    assert_eq!(on_a_desktop.len(), 12);
    for window in [PHONE, vec2(390.0, 664.0), vec2(844.0, 390.0)] {
        visitor.window = window;
        let side = visitor.send([]).control("Target A1: unknown").rect[2];
        assert!(side > 30.0, "{side} at {window}");
        assert_eq!(boards(&visitor), on_a_desktop);
    }
}

//! Every screen, in windows from a small phone to a large monitor.

use crate::battleship::{shoot, squares};
use crate::collecting::big_save;
use crate::saving::VERSION_1;
use crate::upgrading::version_1_saves;
use crate::visitor::{Disk, PHONE, Visitor};
use crate::voyage::{sail_until, set_sail};
use glam::vec2;
use sink_or_swarm::platform::{Key, Node};
use std::cell::RefCell;
use std::collections::BTreeSet;

const WINDOWS: [(f32, f32); 12] = [
    (844.0, 390.0),
    (667.0, 375.0),
    (390.0, 844.0),
    (750.0, 340.0),
    (390.0, 664.0),
    (390.0, 700.0),
    (390.0, 760.0),
    (360.0, 640.0),
    (820.0, 1180.0),
    (1024.0, 768.0),
    (1280.0, 720.0),
    (2560.0, 1440.0),
];

/// Goes through every screen, and calls `look` on each.
pub fn tour(look: impl Fn(&mut Visitor)) {
    let mut visitor = Visitor::open("seed=1");
    look(&mut visitor);
    let go = |visitor: &mut Visitor, names: &[&str]| {
        for name in names {
            look(visitor.press(name));
        }
    };
    go(
        &mut visitor,
        &[
            "Feats",
            "Menu",
            "Settings",
            "Keys",
            "Done",
            "Automatic aim",
            "Automatic aim",
            "Menu",
            "Help",
            "Battleship",
            "Monster Maker",
            "Menu",
        ],
    );
    go(&mut visitor, &["RobotDodge", "Pause", "Resume"]);
    look(visitor.wait_for("Game over", 30));
    go(&mut visitor, &["Menu", "Monster Maker", "Bestiary", "Make a monster", "Fire", "Finish"]);
    go(&mut visitor, &["Bestiary", "Firey Alien", "Remove", "Settings"]);
    visitor.app.receive(Ok(VERSION_1.into()));
    look(visitor.send([]).see("Replace your save?"));
    go(&mut visitor, &["Cancel", "Menu"]);
    old_saves(&look);
    go(
        &mut visitor,
        &[
            "Forge",
            "Sword",
            "Strike 100 times",
            "Repair",
            "Choose a foe",
            "Back",
            "Warriors",
            "Remove",
        ],
    );
    go(&mut visitor, &["Keep", "Back", "Fight", "Pause", "Resume"]);
    look(visitor.wait_for("Defeat", 120));
    go(&mut visitor, &["Back to the Forge", "New warrior", "Create warrior"]);
    visitor.window = PHONE;
    visitor.send([]);
    go(&mut visitor, &["Warrior", "Magic", "Fix", "Dummy", "Menu"]);
    go(
        &mut visitor,
        &[
            "Battleship",
            "Records",
            "Back",
            "Admiral's notes",
            "Back",
            "Play now",
            "Random",
            "Start",
            "Resign",
            "Keep playing",
        ],
    );
    squares(&visitor, true).into_iter().for_each(|square| shoot(&mut visitor, square));
    look(&mut visitor);
    go(
        &mut visitor,
        &[
            "Share",
            "Done",
            "Coach",
            "Back",
            "Play again",
            "Menu",
            "Voyage",
            "Set sail",
            "Back",
            "Menu",
        ],
    );
    let mut visitor = set_sail(&Disk::default(), "seed=1");
    look(&mut visitor);
    for stop in ["Your turn", "What is in the hold?", "Dare 1 of 5?", "Repair", "Sail again"] {
        sail_until(&mut visitor, stop);
        look(&mut visitor);
    }
}

fn old_saves(look: &impl Fn(&mut Visitor)) {
    let disk = Disk::holding(VERSION_1);
    disk.put("save.unreadable-1", "{");
    disk.put("save.before-import", big_save(3));
    let mut visitor = Visitor::with(&disk, "");
    look(visitor.press("Settings"));
    look(visitor.press("Old saves"));
    for button in ["Restore", "Delete"] {
        let name = visitor.first_named(button);
        look(visitor.press(&name));
        visitor.key(Key::Escape);
    }
}

fn in_every_window(check: impl Fn(&Visitor, Vec<&Node>)) {
    tour(|visitor| {
        let usual = visitor.window;
        for (width, height) in WINDOWS.into_iter().chain([usual.into()]) {
            visitor.window = vec2(width, height);
            visitor.frame(0.0, Vec::new());
            check(visitor, visitor.nodes().into_iter().filter(|node| node.id.is_some()).collect());
        }
    });
}

#[test]
fn everything_is_inside_the_window_and_no_two_controls_overlap() {
    in_every_window(|visitor, controls| {
        let window = visitor.window;
        for Node { name, rect: [x, y, w, h], .. } in visitor.nodes() {
            let is_inside = x.min(*y) >= 0.0 && x + w <= window.x + 0.5 && y + h <= window.y + 0.5;
            assert!(is_inside && w.min(*h) > 0.0, "{name:?} at {window}");
        }
        for (index, a) in controls.iter().enumerate() {
            for b in &controls[..index] {
                let shared = |n: usize| {
                    (a.rect[n] + a.rect[n + 2]).min(b.rect[n] + b.rect[n + 2])
                        - a.rect[n].max(b.rect[n])
                };
                assert!(
                    shared(0).min(shared(1)) <= 0.5 && a.id != b.id,
                    "{} and {} at {window}",
                    a.name,
                    b.name
                );
            }
        }
    });
}

#[test]
fn on_a_phone_every_button_but_a_square_is_44_pixels() {
    in_every_window(|visitor, controls| {
        let is_square = |node: &&Node| {
            ["Ocean ", "Target ", "Chance "].iter().any(|grid| node.name.starts_with(grid))
        };
        for node in controls.into_iter().filter(|node| {
            (340.0..=390.0).contains(&visitor.window.min_element()) && !is_square(node)
        }) {
            assert!(
                node.rect[2].min(node.rect[3]) >= 44.0,
                "{} at {}: {:?}",
                node.name,
                visitor.window,
                node.rect
            );
        }
    });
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

#[test]
fn no_text_is_cut_off() {
    let cut = RefCell::new(BTreeSet::new());
    let look = |visitor: &mut Visitor| {
        let usual = visitor.window;
        for (width, height) in WINDOWS.into_iter().chain([usual.into()]) {
            visitor.window = vec2(width, height);
            visitor.frame(0.0, Vec::new());
            for text in &visitor.app.canvas().cut_texts {
                cut.borrow_mut().insert(format!("{text} ({width} x {height})"));
            }
        }
    };
    tour(look);
    // Between them they have every ending, and the longest names and stories.
    for (_, save) in version_1_saves() {
        for game in ["voyage", "forge", "monster", "battleship"] {
            look(Visitor::with(&Disk::holding(save.clone()), &format!("game={game}")).wait(2.0));
        }
    }
    assert!(cut.borrow().is_empty(), "{:#?}", cut.borrow());
}

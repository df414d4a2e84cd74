//! Shape says all that colour says. Two states of one place on the screen must differ in where
//! their edges lie, which no mere change of colour can make them do.

use crate::battleship::{A_REPLY, computer_fleet, target, water_squares};
use crate::photo::Photo;
use crate::visitor::{Disk, Visitor};
use glam::{Vec3, vec2};
use serde_json::json;
use sink_or_swarm::platform::Phase;
use sink_or_swarm::rules::battleship::{ShipKind, Square};

/// Fewer stray pixels than this could be a ripple.
const PLAINLY: usize = 25;
// The step in any channel from one pixel to the next.
const BOLD_EDGE: f32 = 70.0 / 255.0;
const FAINT_EDGE: f32 = 14.0 / 255.0;

fn step_at(photo: &Photo, x: usize, y: usize) -> f32 {
    let pixel = |x: usize, y: usize| {
        photo.pixels[y.min(photo.height() - 1) * photo.width + x.min(photo.width - 1)]
    };
    let across = (pixel(x, y) - pixel(x + 1, y)).abs();
    let down = (pixel(x, y) - pixel(x, y + 1)).abs();
    across.max(down).max_element()
}

fn has_an_edge_near(photo: &Photo, x: usize, y: usize) -> bool {
    let mut rows = y.saturating_sub(1)..=y + 1;
    rows.any(|y| (x.saturating_sub(1)..=x + 1).any(|x| step_at(photo, x, y) > FAINT_EDGE))
}

/// The pixels on a bold edge in either photo, where the other has not even a faint one.
fn stray_edges(one: &Photo, other: &Photo) -> usize {
    let mut stray = 0;
    for [bold, faint] in [[one, other], [other, one]] {
        for y in 0..bold.height() {
            for x in 0..bold.width {
                if step_at(bold, x, y) > BOLD_EDGE && !has_an_edge_near(faint, x, y) {
                    stray += 1;
                }
            }
        }
    }
    stray
}

#[track_caller]
fn assert_differ_in_shape(one: &Photo, other: &Photo) {
    let stray = stray_edges(one, other);
    assert!(stray >= PLAINLY, "only {stray} pixels");
}

fn filtered(photo: Photo, filter: impl Fn(Vec3) -> Vec3) -> Photo {
    Photo { pixels: photo.pixels.into_iter().map(filter).collect(), ..photo }
}

/// What is on the screen, once it has come to rest, at the last node that has this in its name.
#[track_caller]
fn look(visitor: &mut Visitor, part: &str, margin: f32) -> Photo {
    visitor.wait(1.0);
    let [x, y, width, height] =
        visitor.nodes().iter().rfind(|node| node.name.contains(part)).unwrap().rect;
    let rect = [x - margin, y - margin, width + 2.0 * margin, height + 2.0 * margin];
    let in_pixels = rect.map(|length| (length * visitor.pixel_ratio).round() as usize);
    visitor.photo().cropped(in_pixels)
}

fn point_at(visitor: &mut Visitor, at: [f32; 2]) {
    visitor.send([visitor.pointer(Phase::Move, at)]);
}

#[track_caller]
fn assert_presses_change_the_shape(visitor: &mut Visitor, part: &str, presses: &[&str]) {
    point_at(visitor, [1.0, 1.0]);
    let before = look(visitor, part, 3.0);
    point_at(visitor.press_all(presses), [1.0, 1.0]);
    assert_differ_in_shape(&before, &look(visitor, part, 3.0));
}

fn destroyer(visitor: &Visitor) -> Vec<Square> {
    let fleet = computer_fleet(visitor);
    Square::all()
        .filter(|&square| fleet.placement().ship_at(square) == Some(ShipKind::Destroyer))
        .collect()
}

#[test]
fn a_change_of_colour_alone_is_not_taken_for_a_change_of_shape() {
    let mut visitor = Visitor::open("game=battleship");
    let button = look(&mut visitor, "Captain", 3.0);
    let later = look(&mut visitor, "Captain", 3.0);
    let other_hues = filtered(later, |pixel| Vec3::new(pixel.y, pixel.z, pixel.x));
    assert!(stray_edges(&button, &other_hues) < PLAINLY);
}

#[test]
fn battleships_choices_switches_wrong_berths_and_ships_differ_in_shape() {
    let mut visitor = Visitor::open("game=battleship&seed=1");
    assert_presses_change_the_shape(&mut visitor, "Deckhand", &["Deckhand"]);
    visitor.press("Captain");
    assert_presses_change_the_shape(&mut visitor, "Salvo", &["Salvo"]);
    visitor.press_all(&["Salvo", "Play now"]);

    // The Carrier's stern is on A10 both times, but only from A6 does it fit.
    let [fitting, too_far] = ["Ocean A6: empty", "Ocean A7: empty"].map(|square| {
        let middle = visitor.middle(square);
        point_at(&mut visitor, middle);
        look(&mut visitor, "Ocean A10", 12.0)
    });
    assert_differ_in_shape(&fitting, &too_far);

    visitor.press_all(&["Random", "Start"]);
    for square in destroyer(&visitor) {
        assert_presses_change_the_shape(&mut visitor, "Gasket's Destroyer: ", &[&target(square)]);
    }
}

#[test]
fn a_hit_and_a_miss_differ_in_shape() {
    let mut visitor = Visitor::open("game=battleship&seed=1");
    // A peg's points are only a few pixels long, so it looks closely.
    visitor.window = vec2(390.0, 700.0);
    visitor.pixel_ratio = 3.0;
    visitor.send([]).press_all(&["Play now", "Random", "Start"]);
    let water = water_squares(&visitor);
    let squares = [destroyer(&visitor)[0], water[0], water[1]];
    // The latest peg is ringed, so another shot follows these three.
    for square in squares.into_iter().chain([water[9]]) {
        visitor.press(&target(square)).wait(A_REPLY);
    }
    let [hit, miss, other_miss] =
        squares.map(|square| look(&mut visitor, &format!("Target {square}:"), 0.0));
    assert!(stray_edges(&hit, &miss) >= stray_edges(&miss, &other_miss) + PLAINLY);
}

#[test]
fn the_plot_of_records_shows_the_level_and_a_win_by_shape() {
    let plot = |level: &str, won: bool| {
        let recent = json!([{ "level": level, "won": won, "shots": 50 }]);
        let save =
            json!({ "format": "sink-or-swarm", "version": 1, "battleship": { "recent": recent } });
        let mut visitor = Visitor::with(&Disk::holding(save.to_string()), "game=battleship");
        look(visitor.press("Records"), " in 50 shots", 30.0)
    };
    assert_differ_in_shape(&plot("captain", true), &plot("admiral", true));
    assert_differ_in_shape(&plot("captain", true), &plot("captain", false));
}

#[test]
fn the_weapon_held_its_condition_and_a_foes_danger_differ_in_shape() {
    let mut visitor = Visitor::open("game=forge&seed=1");
    visitor.press("Create warrior");
    let sword = visitor.control("Sword").name.clone();
    assert_presses_change_the_shape(&mut visitor, &sword, &["Sword"]);
    assert_presses_change_the_shape(&mut visitor, "Condition: ", &["Strike 100 times"; 2]);
    visitor.press_all(&["Hands", "Choose a foe"]).see("Beast, Easy");
    assert_presses_change_the_shape(&mut visitor, "Beast", &["Crew of 200"]);
    visitor.see("Beast, Fair");
}

#[test]
fn a_chosen_base_and_the_voyages_weapon_differ_in_shape() {
    let mut visitor = Visitor::open("game=monster");
    assert_presses_change_the_shape(&mut visitor, "Beast", &["Beast"]);
    visitor.press_all(&["Menu", "Voyage"]);
    assert_presses_change_the_shape(&mut visitor, "Axe", &["Axe"]);
}

#[test]
fn a_heart_that_is_lost_differs_in_shape() {
    let mut visitor = Visitor::open("game=dodge&seed=1");
    // It is under a dialog both times, so that nothing moves. This undoes the dimming.
    let brighten = |pixel: Vec3| (pixel * 2.5).min(Vec3::ONE);
    let full = filtered(look(visitor.press("Pause"), "Lives: 5", 0.0), brighten);
    visitor.press("Resume").wait_for("Game over", 120);
    assert_differ_in_shape(&full, &filtered(look(&mut visitor, "Lives: 0", 0.0), brighten));
}

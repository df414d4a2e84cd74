//! The two sides of a game, face to face across the sea.

use super::{Names, Persona};
use crate::rules::battleship::{Level, Side};
use crate::save::Likeness;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, motion};
use crate::views::art::crew;
use crate::views::art::rival::{self, Mood};
use macroquad::math::{Rect, Vec2, vec2};

const LEAST_SEA_HEIGHT: Length = Length::new(120.0, 60.0, 44.0);
const FRAME_RIM: Length = Length::new(12.0, 9.0, 9.0);

/// `middle` is written between them. The side that is `in_the_lead` stands larger than the other.
pub fn block<'a>(names: &'a Names, middle: String, in_the_lead: Option<Side>) -> Block<'a> {
    let own = names.of(Side::Own);
    let enemy = names.in_full(Side::Enemy);
    let both = even_row(APART)
        .with(caption(own, HEADING.centered()))
        .with(caption(&enemy, HEADING.centered()))
        .padded(CLOSE, CLOSE)
        .described(format!("{own} against {enemy}"));
    let sea = picture(move |canvas, sea| {
        canvas.gradient(sea, DEEP);
        let size = (sea.h * 0.9).min(sea.w * 0.38);
        canvas.draw(Sprite::Compass.at(sea.center()).wide(size).tinted(MIST.with_alpha(0.16)));
        for side in [Side::Own, Side::Enemy] {
            let is_behind = in_the_lead == Some(side.other());
            draw_side(canvas, sea, names, side, if is_behind { size * 0.62 } else { size });
        }
        canvas.text(&middle, sea, HUGE.in_picture().color(BRASS).centered());
    });
    column(NO_GAP)
        .with(sea.at_least_high(LEAST_SEA_HEIGHT).grow())
        .with(both)
        .frame()
        .padded(FRAME_RIM, FRAME_RIM)
}

fn draw_side(canvas: &mut Canvas, sea: Rect, names: &Names, side: Side, size: f32) {
    let on_the_right = sea.at(0.77, 0.5);
    match (side, names.enemy) {
        (Side::Own, _) => draw_person(canvas, names.likeness, sea.at(0.23, 0.5), size, 1.0),
        (Side::Enemy, Persona::Friend(likeness)) => {
            draw_person(canvas, likeness, on_the_right, size, -1.0);
        }
        (Side::Enemy, Persona::Computer(level)) => {
            // The harder it is, the more pleased with itself.
            let mood = match level {
                Level::Deckhand => Mood::Worried,
                Level::Captain => Mood::Calm,
                Level::Admiral => Mood::Gloating,
            };
            canvas.glow(on_the_right, size * 0.55, level.robot().color().with_alpha(0.3));
            rival::face(canvas, names.of(side), mood, on_the_right, size * 0.8);
        }
    }
}

/// `facing` is 1 for the right, and -1 for the left.
fn draw_person(canvas: &mut Canvas, likeness: Likeness, at: Vec2, size: f32, facing: f32) {
    canvas.glow(at, size * 0.55, BRASS.with_alpha(0.3));
    let breath = vec2(facing, 1.0) + vec2(-0.005, 0.012) * motion::sway(canvas.time, 0.4);
    crew::captain(canvas, likeness.sprite().at(at).wide(size * 0.87).stretched(breath), 0.0);
}

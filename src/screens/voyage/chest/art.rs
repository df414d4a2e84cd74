//! The picture on a relic's card. All of it is inside the card, clear of the focus ring.

use crate::rules::relic::{Family, Relic};
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::{room, sunburst};
use crate::views::relics::draw_crest;
use macroquad::math::{Rect, Vec2, vec2};

/// How much of the family's colour is left behind a cursed relic.
const CURSED_LIGHT: f32 = 0.4;
const LIGHT: f32 = 0.92;
/// As shares of the picture, across and down.
const SPARKLES: [Vec2; 4] = [vec2(0.1, 0.42), vec2(0.9, 0.3), vec2(0.14, 0.82), vec2(0.88, 0.72)];
const CREST: f32 = 42.0;
const PHONES_CREST: f32 = 26.0;
const TAB_HEIGHT: f32 = 28.0;
const TAB_WIDTH: f32 = 104.0;

pub fn draw(canvas: &mut Canvas, rect: Rect, relic: Relic) {
    let family = relic.family();
    let side = rect.size().min_element();
    let light = if relic.curse().is_some() { CURSED_LIGHT } else { LIGHT };
    let time = canvas.time + rect.x * 0.01;
    canvas.rounded(rect, 9.0, INK);
    canvas.rounded(rect.inset(2.0, 2.0), 7.0, room::darkened(family.color(), light));
    sunburst::draw(canvas, rect.center(), side * 0.56, WHITE.with_alpha(0.85));
    for (place, spot) in SPARKLES.into_iter().enumerate() {
        let twinkle = 0.1 + 0.04 * sway(time + place as f32 * 0.4, 0.6);
        canvas.draw(Sprite::Sparkle.at(rect.at(spot.x, spot.y)).wide(side * twinkle));
    }
    canvas.shadow(rect.at(0.5, 0.88), side * 0.42);
    let bob = Vec2::Y * 3.0 * sway(time, 0.5);
    canvas.draw(relic.icon().at(rect.at(0.5, 0.53) + bob).wide(side * 0.88));
    if canvas.view.compact {
        draw_crest(canvas, rect.point() + PHONES_CREST * 0.4, PHONES_CREST, family);
    } else {
        draw_tab(canvas, rect.point() + CREST * 0.36, family);
    }
}

/// The family's crest, with its name beside it.
fn draw_tab(canvas: &mut Canvas, crest: Vec2, family: Family) {
    let mut tab = Rect::new(crest.x, crest.y - TAB_HEIGHT / 2.0, TAB_WIDTH, TAB_HEIGHT);
    canvas.rounded(tab.inset(-2.5, -2.5), TAB_HEIGHT / 2.0, INK);
    canvas.rounded(tab, TAB_HEIGHT / 2.0 - 2.0, family.color());
    tab.cut_left(CREST * 0.4, 0.0);
    canvas.text(&family.to_string(), tab, CAPTION.in_picture().color(INK).centered());
    draw_crest(canvas, crest, CREST, family);
}

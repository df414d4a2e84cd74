//! The pictures that Share saves: a monster's WANTED poster, and the parts that a run's card shares.
//!
//! They have one size, so their places are given in pixels.

mod aside;
mod paper;

pub use aside::Maker;

use crate::platform;
use crate::rules::monster::Recipe;
use crate::shell::Context;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Picture, Sprite};
use crate::views::art::room;
use crate::views::monster_sheet::summary;
use aside::Aside;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const WOOD: Color = Color::from_hex(0x8A5236);

pub fn wanted(recipe: &Recipe, maker: Maker, context: &Context) -> Picture {
    let file_name = format!("sink-or-swarm-wanted-{}", recipe.base).to_lowercase();
    let description = format!("A WANTED poster: {}", summary(recipe));
    let aside = Aside::new(recipe, maker, context);
    let recipe = recipe.clone();
    Picture::new(file_name, description, move |canvas| {
        room::planks(canvas, canvas.view.rect(), 1.4, WOOD);
        canvas.glow(vec2(960.0, 230.0), 420.0, ORANGE.with_alpha(0.12));
        room::vignette(canvas);
        paper::draw(canvas, &recipe);
        aside.draw(canvas);
    })
}

/// What every picture says of where it is from.
pub struct Imprint {
    name: String,
    /// Without its `https://`. The native game has none.
    address: Option<String>,
}

impl Imprint {
    pub fn new(context: &Context) -> Imprint {
        let link = platform::link_to(&[]);
        let address = link
            .split_once("://")
            .map(|(_, rest)| rest.trim_end_matches("index.html").trim_end_matches('/').to_owned());
        Imprint { name: context.save().name.spoken().into(), address }
    }

    /// The player's, unless it would come out as boxes.
    pub fn name(&self, canvas: &Canvas) -> &str {
        if canvas.can_write(&self.name) { &self.name } else { "a sailor" }
    }

    /// The logo, and on a strip at the foot of `rect`, the address.
    pub fn draw_logo(&self, canvas: &mut Canvas, mut rect: Rect) {
        if let Some(address) = &self.address {
            let line = rect.cut_bottom(30.0, 2.0);
            let style = BODY.sized(19.0).color(PAPER).centered();
            let width = (canvas.text_width(address, style) + 28.0).min(line.w);
            let strip = line.middle(vec2(width, line.h));
            canvas.rounded(strip, 15.0, INK);
            canvas.text(address, strip.inset(12.0, 0.0), style);
        }
        canvas.draw(Sprite::Logo.within(rect));
    }
}

/// One line, centred on a point. It shrinks to stay within `width`.
pub fn write(canvas: &mut Canvas, words: &str, center: Vec2, width: f32, style: Style) {
    canvas.text(words, Rect::around(center, vec2(width, 0.0)), style.centered());
}

/// Broken at the space that is nearest to the middle.
pub fn in_two_lines(words: &str) -> [&str; 2] {
    let spaces = words.match_indices(' ').map(|(place, _)| place);
    match spaces.min_by_key(|place| place.abs_diff(words.len() / 2)) {
        Some(place) => [&words[..place], &words[place + 1..]],
        None => [words, ""],
    }
}

/// A doubloon and a number, centred together.
pub fn draw_sum(canvas: &mut Canvas, sum: &str, center: Vec2, width: f32, style: Style) {
    let coin = style.size(canvas.view) * 0.85;
    let gap = coin * 0.2;
    let together = (coin + gap + canvas.text_width(sum, style)).min(width);
    let mut line = Rect::around(center, vec2(together, coin));
    canvas.draw(Sprite::Doubloon.within(line.cut_left(coin, gap)));
    canvas.text(sum, line, style);
}

//! What passes on a Voyage's target grid: a charge as it is aimed and as it strikes, and flotsam as
//! it is picked up.

use super::marks::span;
use crate::rules::battleship::{Call, SeatView, Side, Square};
use crate::rules::voyage::{Aim, Charge, Flotsam, Voyage};
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite, corners};
use crate::views::chart::grid::Grid;
use macroquad::math::{Rect, Vec2, vec2};

const LAUNCH_SECONDS: f32 = 0.8;
const TORPEDO_SECONDS: f32 = 0.45;
const RAGE_SECONDS: f32 = 1.2;
const FIND_SECONDS: f32 = 2.6;
const NEWS_SECONDS: f32 = 1.5;
/// From one find's words to the next, when a charge picks up several.
const FIND_LINE: f32 = 26.0;

struct Launch {
    charge: Charge,
    aim: Aim,
    age: f32,
}

struct Find {
    flotsam: Flotsam,
    words: String,
    age: f32,
}

/// What a relic has just done.
struct RelicNews {
    icon: Sprite,
    words: String,
    age: f32,
}

#[derive(Default)]
pub struct Flashes {
    launch: Option<Launch>,
    finds: Vec<Find>,
    news: Vec<RelicNews>,
    /// The seconds for which the rival's burst of anger still shows.
    rage_for: f32,
}

impl Flashes {
    pub fn note_launch(&mut self, charge: Charge, aim: Aim) {
        self.launch = Some(Launch { charge, aim, age: 0.0 });
    }

    pub fn note_find(&mut self, flotsam: Flotsam, words: String) {
        self.finds.push(Find { flotsam, words, age: 0.0 });
    }

    /// It takes the place of the last with its icon.
    pub fn note_relic(&mut self, icon: Sprite, words: String) {
        self.news.retain(|item| item.icon != icon);
        self.news.push(RelicNews { icon, words, age: 0.0 });
    }

    pub fn note_rage(&mut self) {
        self.rage_for = RAGE_SECONDS;
    }

    pub fn is_raging(&self) -> bool {
        self.rage_for > 0.0
    }

    pub fn update(&mut self, seconds: f32) {
        self.rage_for -= seconds;
        if let Some(launch) = &mut self.launch {
            launch.age += seconds;
        }
        self.launch.take_if(|launch| launch.age > LAUNCH_SECONDS);
        for find in &mut self.finds {
            find.age += seconds;
        }
        self.finds.retain(|find| find.age < FIND_SECONDS);
        for item in &mut self.news {
            item.age += seconds;
        }
        self.news.retain(|item| item.age < NEWS_SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid, game: SeatView) {
        if let Some(launch) = &self.launch {
            launch.draw(canvas, grid, game);
        }
        for (place, find) in self.finds.iter().enumerate() {
            find.draw(canvas, grid, place as f32 * FIND_LINE);
        }
        for (place, RelicNews { icon, words, age }) in self.news.iter().enumerate() {
            // Over the column numbers, where it hides no square.
            let at = grid.water.at(0.5, 0.0) + Vec2::Y * (place as f32 * FIND_LINE - 14.0);
            let style = CAPTION.in_picture();
            canvas.alpha = 1.0 - motion::fade(NEWS_SECONDS - age, 0.4);
            let aside = canvas.text_width(words, style) / 2.0 + 30.0;
            canvas.tag(words, at, BRASS, style);
            canvas.draw(icon.at(at - Vec2::X * aside).wide(46.0 * motion::spring(*age, 0.3)));
            canvas.settle();
        }
    }
}

impl Launch {
    fn draw(&self, canvas: &mut Canvas, grid: Grid, game: SeatView) {
        let Launch { charge, aim, age } = *self;
        let left = motion::fade(age, LAUNCH_SECONDS);
        let zone = if charge.needs_aim() { span(grid, charge.zone(aim)) } else { grid.water };
        if charge == Charge::Torpedo {
            return self.draw_torpedo(canvas, grid, zone, game);
        }
        canvas.fill(zone, charge.color().with_alpha(0.45 * left * left));
        let width = grid.pitch() * if charge.needs_aim() { 1.5 } else { 4.0 };
        let icon = charge.icon().at(zone.center()).wide(width * (1.0 + 0.6 * (1.0 - left)));
        canvas.draw(icon.faded(left));
    }

    /// It runs as far as the hit that stopped it, or else out of the far end.
    fn draw_torpedo(&self, canvas: &mut Canvas, grid: Grid, row: Rect, game: SeatView) {
        let start = torpedo_start(row, self.aim);
        let last = game.target_grid(Side::Own).shots().last();
        let end = match last {
            Some(shot) if shot.call != Call::Miss => grid.square(shot.square).center(),
            _ => row.center() * 2.0 - start,
        };
        let run = 1.0 - motion::fade(self.age, TORPEDO_SECONDS);
        let at = start.lerp(end, run);
        let wake = WHITE.with_alpha(0.6 * motion::fade(self.age, LAUNCH_SECONDS));
        canvas.line(start, at, grid.pitch() * 0.22, wake);
        if run < 1.0 {
            draw_torpedo_at(canvas, at, self.aim, grid.pitch());
        }
    }
}

fn torpedo_start(row: Rect, aim: Aim) -> Vec2 {
    row.at(if aim.is_from_the_right() { 1.0 } else { 0.0 }, 0.5)
}

fn draw_torpedo_at(canvas: &mut Canvas, at: Vec2, aim: Aim, pitch: f32) {
    let facing = if aim.is_from_the_right() { -1.0 } else { 1.0 };
    canvas.draw(Sprite::ChargeTorpedo.at(at).wide(pitch * 1.3).stretched(vec2(facing, 1.0)));
}

impl Find {
    fn draw(&self, canvas: &mut Canvas, grid: Grid, lower: f32) {
        let pitch = grid.pitch();
        let risen = motion::spring(self.age, 0.4);
        // The words stay inside the grid, wherever the square is.
        let room = grid.water.inset(pitch * 2.4, pitch * 1.2);
        let square = grid.square(self.flotsam.square).center();
        let at = square.lerp(square.clamp(room.point(), room.at(1.0, 1.0)), risen);
        canvas.alpha = 1.0 - motion::fade(FIND_SECONDS - self.age, 0.4);
        canvas.glow(at, pitch * 1.8, BRASS.with_alpha(0.6));
        canvas.draw(self.flotsam.cargo.sprite().at(at).wide(pitch * (1.0 + 0.7 * risen)));
        canvas.tag(&self.words, at + Vec2::Y * (pitch + lower), BRASS, LABEL.in_picture());
        canvas.settle();
    }
}

/// The squares that a charge would cover from here. It is grey where it could not be spent.
pub fn draw_preview(canvas: &mut Canvas, grid: Grid, voyage: &Voyage, charge: Charge, aim: Aim) {
    let pitch = grid.pitch();
    let zone = span(grid, charge.zone(aim));
    let color = if voyage.can_spend(charge, aim).is_ok() { charge.color() } else { ON_SLATE };
    for square in voyage.fresh_squares(charge, aim) {
        canvas.rounded(grid.square(square).inset(2.0, 2.0), pitch * 0.15, color.with_alpha(0.45));
    }
    canvas.outline(zone, 6.0, color);
    for corner in corners(zone) {
        let inward = (zone.center() - corner).signum() * pitch * 0.4;
        for (width, paint) in [(8.0, INK), (4.5, color)] {
            canvas.line(corner, corner + inward * Vec2::X, width, paint);
            canvas.line(corner, corner + inward * Vec2::Y, width, paint);
        }
    }
    let bob = Vec2::Y * pitch * 0.05 * sway(canvas.time, 1.0);
    if charge == Charge::Torpedo {
        let start = torpedo_start(zone, aim).move_towards(zone.center(), pitch * 0.4);
        draw_torpedo_at(canvas, start + bob, aim, pitch);
    } else {
        canvas.draw(charge.icon().at(zone.center() + bob).wide(pitch * 1.1));
    }
}

/// Rings the hits that Rot can be put on.
pub fn draw_wounds(canvas: &mut Canvas, grid: Grid, voyage: &Voyage) {
    let pulse = 1.25 + 0.08 * sway(canvas.time, 1.2);
    for square in Square::all() {
        if voyage.ship_to_rot(square).is_some() {
            canvas.draw(Sprite::Ring.within(grid.square(square)).scaled(pulse).tinted(LIME));
        }
    }
}

//! Drawing a grid: the water, the ships and the pegs, and a button for each square.

use crate::platform::Role;
use crate::rules::battleship::computer::Map;
use crate::rules::battleship::{
    Berth, Call, Direction, Placement, SIDE, ShipKind, Shot, Square, Step,
};
use crate::ui::layout::area;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Sprite, Stamp, Ui, View};
use crate::views::page;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use std::any::Any;
use std::f32::consts::FRAC_PI_2;
use std::hash::Hash;

pub const SUNK: Color = Color::from_hex(0xB0B4D8);
/// A grid smaller than this has no room for letters and numbers.
pub const SMALLEST_LABELLED: f32 = 260.0;

const SECONDS_BETWEEN_LANDINGS: f32 = 0.05;

impl ShipKind {
    /// The bow points right, and a square is 64 units.
    pub fn sprite(self) -> Sprite {
        match self {
            ShipKind::Carrier => Sprite::Carrier,
            ShipKind::Battleship => Sprite::Battleship,
            ShipKind::Cruiser => Sprite::Cruiser,
            ShipKind::Submarine => Sprite::Submarine,
            ShipKind::Destroyer => Sprite::Destroyer,
        }
    }
}

pub fn peg(call: Call) -> Sprite {
    if call == Call::Miss { Sprite::PegMiss } else { Sprite::PegHit }
}

#[derive(Clone, Copy)]
pub struct Grid {
    frame: Rect,
    pub water: Rect,
    /// Ships are dragged on it, so a swipe there does not scroll the page.
    pub is_draggable: bool,
}

/// Room for a grid to play on. It grows before its neighbours do.
pub fn block<'a>(view: View, least_side: f32, draw: impl FnOnce(&mut Ui, Grid) + 'a) -> Block<'a> {
    let least = Length::always(least_side);
    let grid = area(|ui, rect| draw(ui, Grid::new(rect))).at_least_wide(least).at_least_high(least);
    if view.upright {
        grid.grow_first().at_most_high(Length::always(page::room(view).w))
    } else {
        grid.grow()
    }
}

impl Grid {
    /// The largest grid that fits in `room`.
    pub fn new(room: Rect) -> Grid {
        let side = room.size().min_element();
        let frame = room.middle(Vec2::splat(side));
        let rim = if side > 460.0 { 13.0 } else { 10.0 };
        let labels = if side.round() < SMALLEST_LABELLED { 0.0 } else { rim + 9.0 };
        let side = side - labels - 2.0 * rim;
        let water = Rect::new(frame.x + rim + labels, frame.y + rim + labels, side, side);
        Grid { frame, water, is_draggable: false }
    }

    pub fn pitch(self) -> f32 {
        self.water.w / SIDE as f32
    }

    pub fn square(self, square: Square) -> Rect {
        self.water.cell(SIDE as usize, SIDE as usize, 0.0, square.index())
    }

    /// The squares under a ship, which may run past the edge.
    pub fn span(self, ship: ShipKind, berth: Berth) -> Rect {
        let Step { down, right } = berth.direction.step();
        let first = self.square(berth.start);
        let to_last = vec2(right as f32, down as f32) * first.w * (ship.length() - 1) as f32;
        first.combine_with(first.offset(to_last))
    }

    /// A ship of this grid's scale, centred on `at`.
    pub fn ship(self, ship: ShipKind, at: Vec2, direction: Direction) -> Stamp {
        let angle = if direction == Direction::Down { -FRAC_PI_2 } else { 0.0 };
        ship.sprite().at(at).scaled(self.pitch() / 64.0).turned(angle)
    }

    pub fn draw_water(self, canvas: &mut Canvas, colors: [Color; 2]) {
        let water = self.water;
        let pitch = self.pitch();
        let time = canvas.time;
        canvas.frame(self.frame);
        canvas.gradient(water, colors);
        if colors == DEEP {
            canvas.draw(Sprite::Compass.within(water.inset(pitch * 0.6, pitch * 0.6)).faded(0.09));
        }
        for index in 0..14 {
            let spot = scatter(index) * 0.88 + 0.06;
            let swell = sway(time + index as f32 * 0.9, 0.13);
            let ripple =
                Sprite::Ripple.at(water.at(spot.x + 0.01 * swell, spot.y)).wide(pitch * 0.85);
            canvas.draw(ripple.faded(if colors == DEEP { 0.07 } else { 0.2 } * (1.0 + swell)));
        }
        let hair =
            (1.0 / canvas.view.density).max(canvas.view.density.floor() / canvas.view.density);
        let rule = WHITE.with_alpha(if colors == DEEP { 0.17 } else { 0.34 });
        for line in 0..=SIDE {
            let corner = water.point() + pitch * line as f32 - hair / 2.0;
            canvas.fill(Rect { x: corner.x, w: hair, ..water }, rule);
            canvas.fill(Rect { y: corner.y, h: hair, ..water }, rule);
        }
        if self.frame.w.round() >= SMALLEST_LABELLED {
            self.draw_labels(canvas);
        }
    }

    fn draw_labels(self, canvas: &mut Canvas) {
        let style = NOTE.in_picture().color(PAPER).centered();
        let out = (self.water.x - self.frame.x) * 0.33;
        let size = Vec2::splat(self.pitch() * 1.2);
        for square in Square::all().filter(|square| square.row() == square.column()) {
            let middle = self.square(square).center();
            let beside = Rect::around(vec2(self.water.x - out, middle.y), size);
            let above = Rect::around(vec2(middle.x, self.water.y - out), size);
            canvas.text(&square.row_letter().to_string(), beside, style);
            canvas.text(&(square.column() + 1).to_string(), above, style);
        }
    }

    /// Says whose waters these are, on a plate at the foot of the frame.
    pub fn draw_caption(self, canvas: &mut Canvas, words: &str) {
        canvas.tag(words, self.frame.at(0.5, 1.0) - Vec2::Y * 3.0, PAPER, SMALL.in_picture());
    }

    pub fn draw_ships(
        self,
        canvas: &mut Canvas,
        ships: &Placement,
        is_sunk: impl Fn(ShipKind) -> bool,
    ) {
        for (ship, berth) in ships.ships() {
            let stamp = self.ship(ship, self.span(ship, berth).center(), berth.direction);
            if is_sunk(ship) {
                canvas.draw(stamp.flashed(0.3).tinted(SUNK));
            } else {
                let stamp = stamp.turned(0.012 * sway(canvas.time + ship as u8 as f32 * 0.7, 0.3));
                let below = stamp.position() + vec2(0.04, 0.08) * self.pitch();
                canvas.draw(stamp.moved_to(below).tinted(INK.with_alpha(0.3)));
                canvas.draw(stamp);
            }
        }
    }

    /// A heat map, with each chance in percent, on the squares that `is_open` accepts.
    pub fn draw_chances(
        self,
        canvas: &mut Canvas,
        chances: &Map,
        is_open: impl Fn(Square) -> bool,
    ) {
        let open = || Square::all().filter(|&square| is_open(square));
        let greatest = open().map(|square| chances[square.index()]).fold(0.01, f32::max);
        for square in open() {
            let chance = chances[square.index()];
            let rect = self.square(square);
            let heat = (chance / greatest).powi(2);
            let color = Color::from_vec(WAX.to_vec().lerp(BRASS.to_vec(), heat));
            canvas.fill(rect.inset(1.0, 1.0), color.with_alpha(heat.sqrt()));
            let ink = if heat > 0.6 { INK } else { WHITE };
            let style = SMALL.sized(self.pitch() * 0.36).color(ink).centered();
            // On a small grid, 100 is a little wider than its square.
            canvas.text(&format!("{:.0}", chance * 100.0), rect.inset(-6.0, 0.0), style);
        }
    }

    /// The last `fresh` pegs are ringed, and landed with a splash or a blast `age` seconds ago.
    pub fn draw_pegs(self, canvas: &mut Canvas, shots: &[Shot], fresh: usize, age: f32) {
        let (earlier, latest) = shots.split_at(shots.len() - fresh);
        for shot in earlier {
            canvas.draw(
                peg(shot.call).at(self.square(shot.square).center()).wide(self.pitch() * 0.86),
            );
        }
        for (place, &shot) in latest.iter().enumerate() {
            let age = age - place as f32 * SECONDS_BETWEEN_LANDINGS;
            if age >= 0.0 {
                self.draw_landing(canvas, shot, age);
            }
        }
    }

    fn draw_landing(self, canvas: &mut Canvas, latest: Shot, age: f32) {
        let pitch = self.pitch();
        let square = self.square(latest.square);
        let at = square.center();
        let left = motion::fade(age, 0.45);
        canvas.outline(square, pitch * 0.18, BRASS);
        canvas.draw(peg(latest.call).at(at).wide(pitch * 0.86 * motion::spring(age, 0.3)));
        if left > 0.0 {
            let (sprite, size) = match latest.call {
                Call::Miss => (Sprite::Splash, 1.5),
                Call::Hit(_) => (Sprite::Burst, 2.0),
                Call::Sunk(_) => (Sprite::Burst, 3.2),
            };
            let width = pitch * size * (1.0 - 0.7 * left.powi(3));
            canvas.draw(Sprite::Ring.at(at).wide(pitch * size * (1.6 - 1.2 * left)).faded(left));
            canvas.draw(sprite.at(at).wide(width).faded((left * 2.0).min(1.0)));
        }
    }

    /// Declares the hundred squares, named like `Target B7: miss`. Tab stops at the one that last
    /// had the focus, which is returned, or else at A1.
    pub fn declare<T: Any + Hash + PartialEq>(
        self,
        ui: &mut Ui,
        name: &'static str,
        action: impl Fn(Square) -> T,
        content: impl Fn(Square) -> String,
    ) -> Option<T> {
        let stop = ui.stop_in(name, Square::all().map(&action).collect());
        let declare_square = |ui: &mut Ui, square: Square| {
            let is_stop = match &stop {
                Some(stop) => *stop == action(square),
                None => square.index() == 0,
            };
            let control =
                Control::new(format!("{name} {square}: {}", content(square)), action(square));
            ui.control(
                self.square(square),
                control.in_a_grid(is_stop).draggable(self.is_draggable),
            );
        };
        ui.group(Role::Grid, &format!("{name} grid"), self.water, |ui| {
            for row in 0..SIDE {
                let strip = self.water.cell(1, SIDE as usize, 0.0, row as usize);
                ui.group(Role::Row, "", strip, |ui| {
                    for square in Square::all().filter(|square| square.row() == row) {
                        ui.group(Role::Gridcell, "", self.square(square), |ui| {
                            declare_square(ui, square);
                        });
                    }
                });
            }
        });
        stop
    }
}

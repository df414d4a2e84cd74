//! Drawing a grid: the water, the ships and the pegs, and a button for each square.

use crate::platform::Role;
use crate::rules::battleship::{Berth, Call, Direction, SIDE, ShipKind, Shot, Square};
use crate::rules::battleship::{Placement, computer::Map};
use crate::screens::{Action, Ui};
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Control, Layout, Sprite, Stamp};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

pub const SUNK: Color = Color::from_hex(0xB0B4D8);
/// A grid smaller than this has no room for letters and numbers.
const SMALLEST_LABELLED: f32 = 260.0;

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
}

impl Grid {
    /// The largest grid that fits in `room`.
    pub fn new(room: Rect) -> Grid {
        let side = room.size().min_element();
        let frame = room.middle(Vec2::splat(side));
        let rim = if side > 460.0 { 13.0 } else { 10.0 };
        let labels = if side < SMALLEST_LABELLED { 0.0 } else { rim + 9.0 };
        let side = side - labels - 2.0 * rim;
        Grid { frame, water: Rect::new(frame.x + rim + labels, frame.y + rim + labels, side, side) }
    }

    pub fn pitch(self) -> f32 {
        self.water.w / SIDE as f32
    }

    pub fn square(self, square: Square) -> Rect {
        self.water.cell(SIDE as usize, SIDE as usize, 0.0, square.index())
    }

    /// The squares under a ship, which may run past the edge.
    pub fn span(self, ship: ShipKind, berth: Berth) -> Rect {
        let ((down, right), first) = (berth.direction.step(), self.square(berth.start));
        first.combine_with(
            first.offset(vec2(right as f32, down as f32) * first.w * (ship.length() - 1) as f32),
        )
    }

    /// A ship of this grid's scale, centred on `at`.
    pub fn ship(self, ship: ShipKind, at: Vec2, direction: Direction) -> Stamp {
        let angle = if direction == Direction::Down { -FRAC_PI_2 } else { 0.0 };
        ship.sprite().at(at).scaled(self.pitch() / 64.0).turned(angle)
    }

    pub fn draw_water(self, canvas: &mut Canvas, colors: [Color; 2]) {
        let (water, pitch, time) = (self.water, self.pitch(), canvas.time);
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
        if self.frame.w >= SMALLEST_LABELLED {
            let style = BODY.sized(canvas.view.pick(16.0, 14.0)).color(PAPER).centered();
            let out = (water.x - self.frame.x) * 0.33;
            for square in Square::all().filter(|square| square.row() == square.column()) {
                let (middle, size) = (self.square(square).center(), Vec2::splat(pitch));
                let (row, column) =
                    (square.row_letter().to_string(), (square.column() + 1).to_string());
                canvas.text(&row, Rect::around(vec2(water.x - out, middle.y), size), style);
                canvas.text(&column, Rect::around(vec2(middle.x, water.y - out), size), style);
            }
        }
    }

    /// Says whose waters these are, on a plate at the foot of the frame.
    pub fn draw_caption(self, canvas: &mut Canvas, words: &str) {
        let style = SMALL.color(PAPER).centered();
        let size = vec2((canvas.text_width(words, style) + 24.0).min(self.frame.w), 20.0);
        let plate = Rect::around(self.frame.at(0.5, 1.0) - Vec2::Y * 3.0, size);
        canvas.rounded(plate, 8.0, INK);
        canvas.text(words, plate.inset(4.0, 0.0), style);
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
            let (chance, rect) = (chances[square.index()], self.square(square));
            let heat = (chance / greatest).powi(2);
            let color = Color::from_vec(WAX.to_vec().lerp(BRASS.to_vec(), heat));
            canvas.fill(rect.inset(1.0, 1.0), color.with_alpha(heat.sqrt()));
            let style = SMALL.sized((self.pitch() * 0.36).max(12.0)).color(if heat > 0.6 {
                INK
            } else {
                WHITE
            });
            canvas.text(&format!("{:.0}", chance * 100.0), rect, style.centered());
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
        latest.iter().for_each(|&shot| self.draw_landing(canvas, shot, age));
    }

    fn draw_landing(self, canvas: &mut Canvas, latest: Shot, age: f32) {
        let pitch = self.pitch();
        let square = self.square(latest.square);
        let (at, left) = (square.center(), motion::fade(age, 0.45));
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
    pub fn declare(
        self,
        ui: &mut Ui,
        name: &'static str,
        action: impl Fn(Square) -> Action,
        content: impl Fn(Square) -> String,
    ) -> Option<Action> {
        let stop = ui.stop_in(name, Square::all().map(&action));
        ui.group(Role::Grid, &format!("{name} grid"), self.water, |ui| {
            for row in 0..SIDE {
                let strip = self.water.cell(1, SIDE as usize, 0.0, row as usize);
                ui.group(Role::Row, "", strip, |ui| {
                    for square in Square::all().filter(|square| square.row() == row) {
                        let label = format!("{name} {square}: {}", content(square));
                        let is_stop =
                            stop.map_or(square.index() == 0, |stop| stop == action(square));
                        let control = Control::new(label, action(square)).tab_stop(is_stop);
                        let rect = self.square(square);
                        ui.group(Role::Gridcell, "", rect, |ui| ui.control(rect, control));
                    }
                });
            }
        });
        stop
    }
}

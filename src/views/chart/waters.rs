//! The two grids of a game under way: the person's ocean, and the target grid.

use super::firing::{Firing, FiringAction};
use super::grid::Grid;
use crate::rules::battleship::computer::Map;
use crate::rules::battleship::{Call, Placement, SeatView, ShipState, Side, Square};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Ui, motion};
use macroquad::math::Rect;

/// What the person has added to the target grid.
#[derive(Clone, Copy, Default)]
pub struct Notes<'a> {
    pub marks: &'a [Square],
    /// A square that is chosen is marked, and not shot at.
    pub is_marking: bool,
    pub chances: Option<&'a Map>,
}

#[derive(Clone, Copy)]
pub struct Waters<'a> {
    pub game: SeatView<'a>,
    pub firing: &'a Firing,
    pub notes: Notes<'a>,
    pub shakes: bool,
}

/// The square of the target grid that is under the pointer or has the focus.
pub fn square_in_question(ui: &Ui) -> Option<Square> {
    match ui.attention() {
        Some(FiringAction::Target(square)) => Some(square),
        _ => None,
    }
}

impl Waters<'_> {
    /// Seconds since the latest shot at `side`, if it hit.
    pub fn hit_age(self, side: Side) -> f32 {
        let latest = self.firing.latest(self.game, side.other());
        let has_hit = latest.iter().any(|shot| shot.call != Call::Miss);
        if has_hit { self.firing.age(side.other()) } else { motion::LONG_AGO }
    }

    /// The waters of `side`. They shake after a hit, and so does all until the pegs are drawn.
    pub fn draw_water(self, canvas: &mut Canvas, grid: Grid, side: Side) {
        if self.shakes {
            canvas.offset = motion::rattle(self.hit_age(side), 0.3) * 4.0;
        }
        grid.draw_water(canvas, if side == Side::Own { OCEAN } else { DEEP });
    }

    /// What the person may see of the ships of `side`, and the shots at them.
    pub fn draw_pegs(self, canvas: &mut Canvas, grid: Grid, side: Side) {
        let shooter = side.other();
        let is_sunk = |ship| self.game.state_of(side, ship) == ShipState::Sunk;
        grid.draw_ships(canvas, &self.game.ships_in_view(side), is_sunk);
        let shots = self.game.target_grid(shooter).shots();
        let fresh = self.firing.latest(self.game, shooter).len();
        grid.draw_pegs(canvas, shots, fresh, self.firing.age(shooter));
        canvas.settle();
    }

    pub fn draw_ocean(self, ui: &mut Ui, grid: Grid) {
        self.draw_water(&mut ui.canvas, grid, Side::Own);
        self.draw_pegs(&mut ui.canvas, grid, Side::Own);
        let ships = self.game.ships_in_view(Side::Own);
        let shots = self.game.target_grid(Side::Enemy);
        let content = |square| match (ships.ship_at(square), shots.call_at(square)) {
            (Some(ship), Some(_)) => format!("{ship} hit"),
            (Some(ship), None) => ship.to_string(),
            (None, Some(_)) => "miss".into(),
            (None, None) => "empty".into(),
        };
        grid.declare(ui, "Ocean", FiringAction::Ocean, content);
    }

    pub fn draw_target(self, ui: &mut Ui, grid: Grid) {
        self.draw_water(&mut ui.canvas, grid, Side::Enemy);
        self.draw_pegs(&mut ui.canvas, grid, Side::Enemy);
        self.declare_target(ui, grid, &[]);
        self.draw_notes(&mut ui.canvas, grid);
        self.draw_sights(ui, grid);
    }

    /// A square's name ends with its remark, if it has one.
    pub fn declare_target(self, ui: &mut Ui, grid: Grid, remarks: &[String]) {
        let ships = self.game.ships_in_view(Side::Enemy);
        let stop = grid.declare(ui, "Target", FiringAction::Target, |square| {
            self.target_content(square, &ships)
                + remarks.get(square.index()).map_or("", String::as_str)
        });
        if let Some(entry) = stop.or(Square::new(4, 4).map(FiringAction::Target)) {
            ui.enter_at(entry);
        }
    }

    fn target_content(self, square: Square, ships_in_view: &Placement) -> String {
        match (self.game.target_grid(Side::Own).call_at(square), ships_in_view.ship_at(square)) {
            (Some(Call::Miss), _) => "miss".into(),
            (Some(_), _) => "hit".into(),
            (None, Some(ship)) => format!("unknown, the {ship} was here"),
            (None, None) => {
                let mut words = String::from("unknown");
                if let Some(chances) = self.notes.chances {
                    words += &format!(", {:.0}%", chances[square.index()] * 100.0);
                }
                if self.notes.marks.contains(&square) {
                    words += ", marked empty";
                }
                if self.firing.waiting.contains(&square) && self.game.options().salvo {
                    words += ", chosen";
                }
                words
            }
        }
    }

    fn is_open(self, square: Square) -> bool {
        self.game.target_grid(Side::Own).call_at(square).is_none() && self.game.winner().is_none()
    }

    fn draw_notes(self, canvas: &mut Canvas, grid: Grid) {
        if let Some(chances) = self.notes.chances {
            grid.draw_chances(canvas, chances, |square| {
                self.is_open(square) && !self.notes.marks.contains(&square)
            });
            grid.draw_caption(canvas, "Chance of a ship, in %");
        }
        for &square in self.notes.marks {
            if self.is_open(square) {
                let cross = Sprite::GlyphCross.at(grid.square(square).center());
                canvas.draw(cross.wide(grid.pitch() * 0.5).tinted(MIST));
            }
        }
    }

    pub fn draw_sights(self, ui: &mut Ui, grid: Grid) {
        let aim = self.firing.aim().or(square_in_question(ui));
        let canvas = &mut ui.canvas;
        let sight = |square| Sprite::Crosshair.within(grid.square(square));
        if let Some(square) = aim
            && self.is_open(square)
        {
            let Rect { x, y, w, h } = grid.square(square);
            canvas.fill(Rect { x, w, ..grid.water }, BRASS.with_alpha(0.12));
            canvas.fill(Rect { y, h, ..grid.water }, BRASS.with_alpha(0.12));
            let pulse = 1.0 + 0.05 * motion::sway(canvas.time, 1.2);
            canvas.draw(sight(square).tinted(BRASS).scaled(pulse));
        }
        for &square in &self.firing.waiting {
            canvas.draw(sight(square));
        }
    }
}

//! Where the field lies in the window. On a tall screen it is turned a quarter, so that the game
//! is the same size and shape everywhere.

use crate::rules::arena::decks::DeckKind;
use crate::rules::field::{Body, CENTER, SIZE};
use crate::ui::{Geometry, Stamp, View};
use macroquad::math::{Rect, Vec2, vec2};

/// The strip along the top that the hearts and the score have to themselves.
pub const HUD_HEIGHT: f32 = 74.0;
/// How large a boarded deck is drawn on a phone, upright and on its side.
const UPRIGHT_SCALE: f32 = 0.85;
const SQUAT_SCALE: f32 = 0.66;
/// In a wide window the Carrier is drawn so small that both its rails show.
const CARRIERS_SCALE: f32 = 0.76;
/// So much sea shows past the rail, where the view stops following the captain.
const SEA_MARGIN: f32 = 30.0;
/// The side of the hull shows below the near rail.
const NEAR_SIDE: f32 = 30.0;
/// The Kraken rises from this much sea beyond the far rail.
const KRAKENS_SEA: f32 = 150.0;
/// An upright phone shows this much more sea astern, so that the captain is never under a thumb.
const THUMBS_SEA: f32 = 170.0;
/// And this much more ahead, under the gauges.
const GAUGES_SEA: f32 = 110.0;

#[derive(Clone, Copy, Debug)]
pub struct FieldView {
    pub rect: Rect,
    /// Geometry units in a unit of the field.
    pub scale: f32,
    /// The point of the field that is in the middle of `rect`.
    focus: Vec2,
    /// The way that the field's x axis points on screen.
    turn: Vec2,
    /// How far the picture is from the last tick but one to the last.
    part: f32,
}

impl FieldView {
    pub fn new(view: View) -> FieldView {
        let margin = view.pick(26.0, 14.0);
        let mut room = view.rect().inset(margin, 0.0);
        room.cut_top(HUD_HEIGHT - if view.is_squat() { 10.0 } else { 0.0 }, 6.0);
        room.cut_bottom(margin, 0.0);
        let (size, turn) =
            if view.upright { (vec2(SIZE.y, SIZE.x), Vec2::Y) } else { (SIZE, Vec2::X) };
        let scale = (room.size() / size).min_element();
        let mut rect = room.middle(size * scale);
        // Spare height goes to the bottom, where the thumbs are.
        if view.upright {
            rect.y = room.y;
        }
        FieldView { rect, scale, focus: CENTER, turn, part: 1.0 }
    }

    /// A boarded deck keeps its scale. One that does not fit the window follows the captain.
    pub fn aboard(view: View, deck: DeckKind, captain: Vec2) -> FieldView {
        let mut rect = view.rect();
        rect.cut_top(HUD_HEIGHT - 10.0, 0.0);
        let wide_scale = if deck == DeckKind::Carrier { CARRIERS_SCALE } else { 1.0 };
        let scale = view.pick(wide_scale, if view.upright { UPRIGHT_SCALE } else { SQUAT_SCALE });
        let mut high = deck.plan().hull.half_size() + SEA_MARGIN;
        let mut low = -high;
        let mut half_seen = rect.size() / scale / 2.0;
        let mut turn = Vec2::X;
        if deck == DeckKind::Wreck {
            // The Kraken faces the player, so its deck is never turned.
            low.y -= KRAKENS_SEA;
        } else if view.upright {
            turn = Vec2::NEG_Y;
            half_seen = vec2(half_seen.y, half_seen.x);
            low.x -= THUMBS_SEA;
            high.x += GAUGES_SEA;
        }
        if turn == Vec2::X {
            high.y += NEAR_SIDE;
        }
        let middle = (low + high) / 2.0;
        let slack = ((high - low) / 2.0 - half_seen).max(Vec2::ZERO);
        let focus = captain.clamp(middle - slack, middle + slack);
        FieldView { rect, scale, focus, turn, part: 1.0 }
    }

    pub fn between_ticks(self, part: f32) -> FieldView {
        FieldView { part: part.clamp(0.0, 1.0), ..self }
    }

    /// Where a point of the field is on screen.
    pub fn place(self, point: Vec2) -> Vec2 {
        self.rect.center() + self.direction(point - self.focus) * self.scale
    }

    pub fn place_body(self, body: &Body) -> Vec2 {
        self.place(body.at(self.part))
    }

    pub fn direction(self, on_field: Vec2) -> Vec2 {
        self.turn.rotate(on_field)
    }

    pub fn point_on_field(self, on_screen: Vec2) -> Vec2 {
        self.focus + self.direction_on_field(on_screen - self.rect.center()) / self.scale
    }

    pub fn direction_on_field(self, on_screen: Vec2) -> Vec2 {
        (self.turn * vec2(1.0, -1.0)).rotate(on_screen)
    }

    /// Takes a stamp that is placed on the field, and turns with it, to the screen.
    pub fn lay(self, stamp: Stamp) -> Stamp {
        let at = self.place(stamp.position());
        stamp.moved_to(at).scaled(self.scale).turned(self.turn.to_angle())
    }

    /// The part of the field's plane that the window shows.
    pub fn visible(self, view: View) -> Rect {
        let [near, far] = [Vec2::ZERO, view.size].map(|corner| self.point_on_field(corner));
        Rect::around((near + far) / 2.0, (near - far).abs())
    }
}

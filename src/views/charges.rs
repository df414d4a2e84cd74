//! How each charge looks, sounds and is put in words.

use crate::audio::Sound;
use crate::rules::voyage::Charge;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

/// Of what a charge has counted.
pub const COUNTED: Color = Color::from_hex(0x8CF0DC);
/// In less height, a picture is left out.
pub const LEAST_PICTURE: f32 = 17.0;
const UNLIT: Color = Color::from_hex(0x35569A);
/// A diagram is three rows of so many squares.
const DIAGRAM_COLUMNS: usize = 5;

impl Charge {
    pub fn icon(self) -> Sprite {
        match self {
            Charge::Mortar => Sprite::ChargeMortar,
            Charge::Scout => Sprite::ChargeScout,
            Charge::Scan => Sprite::ChargeScan,
            Charge::Rot => Sprite::ChargeRot,
            Charge::Freeze => Sprite::ChargeFreeze,
            Charge::Torpedo => Sprite::ChargeTorpedo,
            Charge::Depth => Sprite::ChargeDepth,
            Charge::Echo => Sprite::ChargeEcho,
        }
    }

    /// For a narrow card.
    pub fn short_name(self) -> String {
        if self == Charge::Depth { "Depth".into() } else { self.to_string() }
    }

    pub fn gist(self) -> &'static str {
        match self {
            Charge::Mortar => "Three shots in a line",
            Charge::Scout => "Ship squares in a 3x3",
            Charge::Scan => "Ship squares in a line",
            Charge::Rot => "A hit ship rots away",
            Charge::Freeze => "Rival misses two turns",
            Charge::Torpedo => "Along a row till it hits",
            Charge::Depth => "Four shots in a 2x2",
            Charge::Echo => "Next charge is kept",
        }
    }

    pub fn in_full(self) -> &'static str {
        match self {
            Charge::Mortar => "Fires at three squares in a line",
            Charge::Scout => "Counts the ship squares in a 3x3",
            Charge::Scan => "Counts the ship squares in a row or a column",
            Charge::Rot => "A ship that you have hit takes another hit each turn",
            Charge::Freeze => "The rival misses two turns",
            Charge::Torpedo => "Runs along a row from the nearer end, until it hits",
            Charge::Depth => "Fires at the four squares of a 2x2",
            Charge::Echo => "Your next charge is not used up",
        }
    }

    pub fn sound(self) -> Sound {
        match self {
            Charge::Mortar => Sound::Cannon,
            Charge::Scout => Sound::Wings,
            Charge::Scan => Sound::Laser,
            Charge::Rot => Sound::Bubbles,
            Charge::Freeze => Sound::Freeze,
            Charge::Torpedo => Sound::Surf,
            Charge::Depth => Sound::Blast,
            Charge::Echo => Sound::Halo,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Charge::Mortar | Charge::Torpedo | Charge::Depth => BRASS,
            Charge::Scout | Charge::Scan => COUNTED,
            Charge::Rot => LIME,
            Charge::Freeze | Charge::Echo => CYAN,
        }
    }

    /// The squares that it covers, in small. One that needs no aim has none.
    fn diagram(self) -> Option<[&'static str; 3]> {
        match self {
            Charge::Mortar => Some([".....", ".###.", "....."]),
            Charge::Scout => Some([".###.", ".###.", ".###."]),
            Charge::Scan => Some([".....", "#####", "....."]),
            Charge::Rot => Some([".....", "..#..", "....."]),
            Charge::Torpedo => Some([".....", "####.", "....."]),
            Charge::Depth => Some([".##..", ".##..", "....."]),
            Charge::Freeze | Charge::Echo => None,
        }
    }
}

/// Its icon on a blue tile, and beside that its diagram if the tile is wide enough.
pub fn tile<'a>(charge: Charge) -> Block<'a> {
    picture(move |canvas, rect| {
        if rect.h < LEAST_PICTURE {
            return;
        }
        canvas.rounded(rect, 8.0, INK);
        canvas.rounded(rect.inset(2.0, 2.0), 6.0, DEEP[0]);
        let mut room = rect.inset(4.0, 3.0);
        if let Some(diagram) = charge.diagram()
            && room.w > room.h * 1.7
        {
            let place = room.cut_right(room.w * 0.46, 0.0);
            draw_diagram(canvas, place, diagram, charge.color());
        }
        canvas.draw(charge.icon().within(room));
    })
}

fn draw_diagram(canvas: &mut Canvas, room: Rect, diagram: [&str; 3], color: Color) {
    let squares = Vec2::new(DIAGRAM_COLUMNS as f32, diagram.len() as f32);
    let whole = room.middle(squares * (room.size() / squares).min_element());
    for (index, mark) in diagram.concat().chars().enumerate() {
        let square = whole.cell(DIAGRAM_COLUMNS, diagram.len(), 1.5, index);
        canvas.fill(square, if mark == '#' { color } else { UNLIT });
    }
}

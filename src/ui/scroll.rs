//! Scrolling a page or a dialog that is higher than the window, as one with large text may be.

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::palette::{BRASS, INK};
use super::sprites::Sprite;
use super::view::View;
use crate::platform::{ControlId, Phase};
use macroquad::math::{Rect, Vec2};
use std::f32::consts::FRAC_PI_2;

/// A pointer that has moved this far up or down is scrolling, and not pressing.
const DRAG_BEGINS: f32 = 12.0;
/// The focus is kept this far inside the window, so that what is next to it shows too.
const FOCUS_MARGIN: f32 = 60.0;
const BAR_WIDTH: f32 = 5.0;

/// A page or a dialog.
struct Sheet {
    name: String,
    /// How far it has been scrolled, and how far it can be.
    offset: f32,
    range: f32,
}

struct Swipe {
    pointer: i64,
    y: f32,
    has_begun: bool,
}

#[derive(Default)]
pub(super) struct Scrolling {
    /// Those of this frame. The last is on top, and is the one that scrolls.
    sheets: Vec<Sheet>,
    earlier_sheets: Vec<Sheet>,
    swipe: Option<Swipe>,
    followed_focus: Option<ControlId>,
}

impl Scrolling {
    pub fn begin_frame(&mut self) {
        self.earlier_sheets = std::mem::take(&mut self.sheets);
    }

    /// Returns how far the sheet is scrolled. One that was not in the last frame is at its top.
    pub fn add_sheet(&mut self, name: &str, range: f32) -> f32 {
        let earlier = self.earlier_sheets.iter().find(|sheet| sheet.name == name);
        let offset = earlier.map_or(0.0, |sheet| sheet.offset.min(range));
        self.sheets.push(Sheet { name: name.into(), offset, range });
        offset
    }

    /// Returns whether anything has moved.
    pub fn scroll_by(&mut self, units: f32) -> bool {
        let Some(sheet) = self.sheets.last_mut() else { return false };
        let before = sheet.offset;
        sheet.offset = (before + units).clamp(0.0, sheet.range);
        sheet.offset != before
    }

    /// For a pointer that has come down on nothing that is dragged.
    pub fn watch(&mut self, pointer: i64, y: f32) {
        if self.sheets.last().is_some_and(|sheet| sheet.range > 0.0) {
            self.swipe = Some(Swipe { pointer, y, has_begun: false });
        }
    }

    /// Returns whether this pointer is scrolling.
    pub fn follow_pointer(&mut self, pointer: i64, phase: Phase, y: f32) -> bool {
        let Some(mut swipe) = self.swipe.take_if(|swipe| swipe.pointer == pointer) else {
            return false;
        };
        swipe.has_begun |= (y - swipe.y).abs() > DRAG_BEGINS;
        let has_begun = swipe.has_begun;
        if has_begun {
            self.scroll_by(swipe.y - y);
            swipe.y = y;
        }
        if phase == Phase::Move {
            self.swipe = Some(swipe);
        }
        has_begun
    }

    /// Brings a control into the window once, when the focus comes to it. Returns whether it moved.
    pub fn follow_focus(&mut self, focus: Option<ControlId>, rect: Rect, view: View) -> bool {
        if self.followed_focus == focus {
            return false;
        }
        self.followed_focus = focus;
        let above = (rect.y - FOCUS_MARGIN).min(0.0);
        let below = (rect.bottom() + FOCUS_MARGIN - view.size.y).max(0.0);
        self.scroll_by(above + below)
    }
}

/// A bar down the edge, and an arrow while there is more below.
pub(super) fn draw_bar(canvas: &mut Canvas, offset: f32, range: f32) {
    let mut window = canvas.view.rect();
    if offset < range - 1.0 {
        let at = window.at(1.0, 1.0) - Vec2::splat(22.0);
        canvas.disc(at, 14.0, INK);
        canvas.draw(Sprite::GlyphNext.at(at).wide(18.0).turned(FRAC_PI_2).tinted(BRASS));
    }
    let track = window.cut_right(BAR_WIDTH, 0.0);
    let scale = track.h / (track.h + range);
    canvas.fill(track, INK.with_alpha(0.6));
    canvas.rounded(Rect { y: offset * scale, h: track.h * scale, ..track }, 2.0, BRASS);
}

//! The named sizes of type, and how a text is to look.

use super::glyphs::Face;
use super::lengths::Length;
use super::view::View;
use macroquad::color::Color;

/// No text is drawn smaller than this many CSS pixels, whatever the window.
const LEAST_PIXELS: f32 = 14.0;

/// A result, in a word or a number.
pub const GIANT: Style = Style::new(Face::Display, Length::new(64.0, 40.0, 30.0));
pub const HUGE: Style = Style::new(Face::Display, Length::new(46.0, 34.0, 28.0));
pub const TITLE: Style = Style::new(Face::Display, Length::new(32.0, 26.0, 22.0));
pub const HEADING: Style = Style::new(Face::Display, Length::new(26.0, 22.0, 19.0));
/// On buttons.
pub const LABEL: Style = Style::new(Face::Display, Length::new(22.0, 20.0, 18.0));
/// On cards.
pub const CAPTION: Style = Style::new(Face::Display, Length::new(19.0, 18.0, 16.0));
/// A sentence that a screen is about.
pub const LEAD: Style = Style::new(Face::Text, Length::new(18.0, 16.0, 14.0));
pub const BODY: Style = Style::new(Face::Text, Length::new(16.0, 16.0, 14.0));
pub const NOTE: Style = Style::new(Face::Text, Length::new(16.0, 14.0, 14.0));
pub const SMALL: Style = Style::new(Face::Text, Length::always(14.0));

#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Style {
    pub(super) face: Face,
    size: Length,
    follows_text_size: bool,
    /// With none, it is the ink of whatever the text is on.
    pub(super) color: Option<Color>,
    /// 0 is left, 1 right.
    pub(super) align: f32,
}

impl Style {
    const fn new(face: Face, size: Length) -> Style {
        Style { face, size, follows_text_size: true, color: None, align: 0.0 }
    }

    pub const fn color(self, color: Color) -> Style {
        Style { color: Some(color), ..self }
    }

    pub const fn centered(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }

    /// For lettering that is part of a picture, and so cannot grow with the player's text size.
    pub const fn in_picture(self) -> Style {
        Style { follows_text_size: false, ..self }
    }

    /// For lettering in a picture that is scaled.
    pub const fn sized(self, units: f32) -> Style {
        Style { size: Length::always(units), ..self.in_picture() }
    }

    /// In units.
    pub fn size(self, view: View) -> f32 {
        self.size.units(view).max(least_size(view)) + self.extra(view)
    }

    /// How far a line may shrink before a layout must find it more room.
    pub(super) fn shrunk_size(self, view: View) -> f32 {
        least_size(view) + self.extra(view)
    }

    fn extra(self, view: View) -> f32 {
        if self.follows_text_size { view.extra_text / view.zoom.min(1.0) } else { 0.0 }
    }
}

/// In units.
pub(super) fn least_size(view: View) -> f32 {
    LEAST_PIXELS / view.zoom.min(1.0)
}

//! The named spacings and sizes that every layout is made of.

use super::view::{Fit, View};

/// So many units, for each [`Fit`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    roomy: f32,
    snug: f32,
    tight: f32,
}

impl Length {
    pub const fn new(roomy: f32, snug: f32, tight: f32) -> Length {
        Length { roomy, snug, tight }
    }

    pub const fn always(units: f32) -> Length {
        Length::new(units, units, units)
    }

    pub fn units(self, view: View) -> f32 {
        match view.fit {
            Fit::Roomy => self.roomy,
            Fit::Snug => self.snug,
            Fit::Tight => self.tight,
        }
    }
}

pub const NO_GAP: Length = Length::always(0.0);
/// Between lines that belong together.
pub const HAIR: Length = Length::new(4.0, 2.0, 1.0);
/// Between controls, and the least that keeps two fingers' worth apart.
pub const CLOSE: Length = Length::new(8.0, 5.0, 3.0);
/// Between groups.
pub const APART: Length = Length::new(14.0, 8.0, 5.0);
/// Between panes.
pub const FAR: Length = Length::new(22.0, 10.0, 6.0);
/// From the edge of a panel to what is on it.
pub const PANEL_MARGIN: Length = Length::new(22.0, 14.0, 11.0);
/// From the edge of a card to what is on it.
pub const CARD_MARGIN: Length = Length::new(12.0, 10.0, 8.0);
/// From the edge of a button to what is on it.
pub const BUTTON_MARGIN: Length = Length::new(9.0, 7.0, 6.0);

/// The least side of a control.
pub const TOUCH: Length = Length::always(46.0);
pub const BUTTON: Length = Length::new(54.0, 48.0, 46.0);
pub const BIG_BUTTON: Length = Length::new(72.0, 56.0, 48.0);

pub const SMALL_ICON: Length = Length::new(24.0, 20.0, 18.0);
pub const ICON: Length = Length::new(36.0, 30.0, 24.0);
pub const LARGE_ICON: Length = Length::new(72.0, 44.0, 34.0);
/// The height of a bar that fills.
pub const METER: Length = Length::new(16.0, 14.0, 12.0);

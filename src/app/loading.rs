//! The wait for a place's atlases, when the player gets there before they do.

use crate::platform::Arrival;
use crate::shell::Place;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Atlas, Button, Sprite, Ui};
use crate::views::art::seascape;
use strum::EnumCount;

/// A shorter wait shows only the sea, and so no panel flashes by.
const SECONDS_UNANNOUNCED: f32 = 0.6;

pub struct Loading {
    arrivals: [Arrival; Atlas::COUNT],
    pub waited_for: f32,
    /// The window has lost the focus since the wait began.
    pub has_looked_away: bool,
}

/// With no window there is nothing to wait for.
impl Default for Loading {
    fn default() -> Loading {
        Loading { arrivals: [Arrival::Here; Atlas::COUNT], waited_for: 0.0, has_looked_away: false }
    }
}

impl Loading {
    pub fn begin(&mut self) {
        self.waited_for = 0.0;
        self.has_looked_away = false;
    }

    pub fn note(&mut self, atlas: Atlas, arrival: Arrival) {
        self.arrivals[atlas as usize] = arrival;
    }

    /// Of all the atlases that a place needs.
    pub fn arrival_for(&self, place: Place) -> Arrival {
        let mut progress = 0.0;
        let mut are_all_here = true;
        for &atlas in place.atlases() {
            match self.arrivals[atlas as usize] {
                Arrival::Failed => return Arrival::Failed,
                Arrival::Here => progress += 1.0,
                Arrival::Coming(part) => {
                    progress += part;
                    are_all_here = false;
                }
            }
        }
        if are_all_here {
            Arrival::Here
        } else {
            Arrival::Coming(progress / place.atlases().len() as f32)
        }
    }

    pub fn draw(&self, ui: &mut Ui, place: Place) {
        seascape::backdrop(&mut ui.canvas);
        if self.waited_for < SECONDS_UNANNOUNCED {
            return;
        }
        let state = if let Arrival::Coming(part) = self.arrival_for(place) {
            let words = format!("Loading the pictures: {:.0}%", part * 100.0);
            column(CLOSE).with(text(words, BODY.centered())).with(meter(part, BRASS))
        } else {
            let words = "The pictures could not load. The game keeps trying: check the connection, or reload.";
            text(words, BODY.color(WAX).centered())
        };
        let contents = column(APART)
            .with(heading("Hoisting the sails", TITLE.centered()))
            .with(state)
            .with(Button::new("Menu", Place::Title).glyph(Sprite::GlyphHome));
        ui.dialog("Loading", 420.0, self.waited_for - SECONDS_UNANNOUNCED, contents);
    }
}

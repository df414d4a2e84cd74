//! Drawing and controls.
//!
//! A screen draws on a [`Canvas`], which is only a list of quads until the [`Renderer`] hands it
//! to macroquad, so every screen also runs in a test with no window. A control is declared once,
//! on the [`Ui`]; its look, the pointer, the keyboard and the page's mirror all follow from that.

mod canvas;
mod controls;
mod focus;
mod glyphs;
mod guard;
mod interaction;
mod layout;
pub mod motion;
mod particles;
mod renderer;
mod sprites;
mod text;
pub mod theme;
mod typeface;
mod widgets;

pub use canvas::Canvas;
pub use controls::{Control, State, Ui};
pub use glyphs::TEXT_FONT;
pub use interaction::{Input, Touch};
pub use layout::{Layout, View};
pub use particles::{Particle, Particles};
pub use renderer::Renderer;
pub use sprites::{Sprite, Stamp};
pub use text::Style;
pub use widgets::{Button, Look, TextBox};

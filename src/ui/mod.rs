//! Drawing, layout and controls.
//!
//! A screen describes itself as a tree of [`Block`]s, which the [`Ui`] measures, places and paints
//! on a [`Canvas`]. That is only a list of quads until the [`Renderer`] hands it to macroquad, so
//! every screen also runs in a test with no window. A control is declared once; its look, the
//! pointer, the keyboard and the page's mirror all follow from that.

mod action;
mod block;
mod canvas;
mod collage;
mod control;
mod focus;
mod geometry;
mod glyphs;
mod guard;
mod interaction;
pub mod layout;
mod lengths;
pub mod motion;
mod painter;
mod palette;
mod particles;
mod picture;
mod renderer;
mod reuse;
mod scroll;
mod shape;
mod solver;
mod sprites;
mod style;
mod surface;
mod text;
pub mod theme;
mod typeface;
mod view;
mod widgets;

pub use action::Action;
pub use block::Block;
pub use canvas::{Canvas, Paint, corners};
pub use control::{Control, Look};
pub use geometry::Geometry;
pub use glyphs::{SHEET, TEXT_FONT};
pub use interaction::{Input, Touch};
pub use particles::{Particle, Particles};
pub use picture::Picture;
pub use renderer::Renderer;
pub use reuse::LayerKey;
pub use sprites::{Atlas, Sprite, Stamp};
pub use surface::Ui;
pub use view::View;
pub use widgets::{Button, Switch, TextBox};

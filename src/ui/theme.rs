//! The look, for a screen to import whole: the colours, the spacings and the sizes of type.

pub use super::lengths::*;
pub use super::palette::*;
pub use super::style::*;

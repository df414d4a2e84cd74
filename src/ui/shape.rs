//! All about a block that decides where it goes, and nothing of how it is painted.

use super::lengths::{Length, NO_GAP};
use super::style::Style;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    pub content: Content,
    pub children: Vec<Shape>,
    pub gap: Length,
    /// At the sides, and at the top and the foot.
    pub padding: [Length; 2],
    pub width: Extent,
    pub height: Extent,
    /// Its share of the room that is left over in its row or column.
    pub growth: f32,
    /// Its children keep together in the middle, and not at the start.
    pub is_centered: bool,
    /// It keeps its own size across its row or column, in the middle of that.
    pub is_hugged: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Column,
    Row(Flow),
    Text { words: String, style: Style, lines: Lines },
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flow {
    LeftToRight,
    RightToLeft,
    /// What does not fit goes on to another line.
    Wrapping,
    /// As that, and all are equally wide.
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lines {
    /// It shrinks a little if it must.
    One,
    /// One line that asks for no width, so that nothing moves when its words change.
    Readout,
    AtLeast(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extent {
    pub least: Option<Length>,
    pub most: Option<Length>,
}

impl Shape {
    pub fn new(content: Content) -> Shape {
        Shape {
            content,
            children: Vec::new(),
            gap: NO_GAP,
            padding: [NO_GAP; 2],
            width: Extent::default(),
            height: Extent::default(),
            growth: 0.0,
            is_centered: false,
            is_hugged: false,
        }
    }
}

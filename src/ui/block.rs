//! A piece of a screen: its shape, and what is painted there. `layout` has the ways to make one.
//!
//! The steps that screens take most often are never inlined, here and in `layout`, because the copies
//! would swell the download.

use super::canvas::Canvas;
use super::lengths::{CLOSE, HAIR, Length, PANEL_MARGIN};
use super::palette::PAPER;
use super::shape::{Content, Extent, Lines, Shape};
use super::surface::Ui;
use crate::platform::Role;
use macroquad::color::Color;
use macroquad::math::Rect;

const PLATE_RADIUS: f32 = 10.0;
/// So much more than any other growth that the others get only what this cannot take.
const FIRST_CLAIM: f32 = 1000.0;

#[must_use]
pub struct Block<'a> {
    /// Boxed, or each step of every screen's layout would need code to copy them.
    pub(super) parts: Box<BlockParts<'a>>,
}

pub(super) struct BlockParts<'a> {
    pub shape: Shape,
    pub paintwork: Paintwork<'a>,
}

/// It has a child for each child of the block's shape.
#[derive(Default)]
pub(super) struct Paintwork<'a> {
    pub coats: Vec<Coat<'a>>,
    pub children: Vec<Paintwork<'a>>,
    /// The block is a dialog of this name.
    pub dialog: Option<String>,
}

pub(super) type Brush<'a> = Box<dyn FnOnce(&mut Ui, Rect) + 'a>;

pub(super) struct Coat<'a> {
    pub depth: Depth,
    pub brush: Brush<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Before all the blocks of the page.
    Scenery,
    Behind,
    Over,
    /// After all the blocks of the page.
    OnTop,
}

/// What is in it, and how much room it takes.
impl<'a> Block<'a> {
    pub(super) fn new(content: Content) -> Block<'a> {
        let parts = BlockParts { shape: Shape::new(content), paintwork: Paintwork::default() };
        Block { parts: Box::new(parts) }
    }

    pub fn with(mut self, child: impl Into<Block<'a>>) -> Block<'a> {
        let BlockParts { shape, paintwork } = *child.into().parts;
        self.parts.shape.children.push(shape);
        self.parts.paintwork.children.push(paintwork);
        self
    }

    pub fn with_if(self, is_shown: bool, child: impl Into<Block<'a>>) -> Block<'a> {
        if is_shown { self.with(child) } else { self }
    }

    pub fn with_some(self, child: Option<impl Into<Block<'a>>>) -> Block<'a> {
        match child {
            Some(child) => self.with(child),
            None => self,
        }
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item: Into<Block<'a>>>) -> Block<'a> {
        for child in children {
            self = self.with(child);
        }
        self
    }

    /// It takes a share of the room that is left over in its row or column.
    pub fn grow(self) -> Block<'a> {
        self.grow_by(1.0)
    }

    pub fn grow_by(mut self, shares: f32) -> Block<'a> {
        self.parts.shape.growth = shares;
        self
    }

    /// It takes all the spare room that it can, before its neighbours get any.
    pub fn grow_first(self) -> Block<'a> {
        self.grow_by(FIRST_CLAIM)
    }

    #[inline(never)]
    pub fn wide(mut self, width: Length) -> Block<'a> {
        self.parts.shape.width = Extent { least: Some(width), most: Some(width) };
        self
    }

    #[inline(never)]
    pub fn at_least_wide(mut self, width: Length) -> Block<'a> {
        self.parts.shape.width.least = Some(width);
        self
    }

    /// In a column it stands in the middle.
    pub fn at_most_wide(mut self, width: Length) -> Block<'a> {
        self.parts.shape.width.most = Some(width);
        self
    }

    #[inline(never)]
    pub fn at_least_high(mut self, height: Length) -> Block<'a> {
        self.parts.shape.height.least = Some(height);
        self
    }

    /// For pictures only: words need whatever height they need.
    pub fn at_most_high(mut self, height: Length) -> Block<'a> {
        self.parts.shape.height.most = Some(height);
        self
    }

    /// For a text that wraps: it keeps room for so many lines, so that nothing moves as it changes.
    pub fn with_room_for_lines(mut self, count: usize) -> Block<'a> {
        if let Content::Text { lines, .. } = &mut self.parts.shape.content {
            *lines = Lines::AtLeast(count);
        }
        self
    }

    #[inline(never)]
    pub fn padded(mut self, sides: Length, ends: Length) -> Block<'a> {
        self.parts.shape.padding = [sides, ends];
        self
    }

    /// What is in it keeps together in the middle.
    pub fn centered(mut self) -> Block<'a> {
        self.parts.shape.is_centered = true;
        self
    }

    /// It is not stretched across its row or column, and stands in the middle of that.
    pub fn hugged(mut self) -> Block<'a> {
        self.parts.shape.is_hugged = true;
        self
    }
}

/// How it is painted and mirrored.
impl<'a> Block<'a> {
    #[inline(never)]
    fn coated(mut self, depth: Depth, brush: Brush<'a>) -> Block<'a> {
        self.parts.paintwork.coats.push(Coat { depth, brush });
        self
    }

    /// Paints before its contents. The canvas's ink, offset and alpha then hold for those.
    pub fn behind(self, paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Block<'a> {
        self.coated(Depth::Behind, Box::new(paint))
    }

    /// Paints after its contents.
    pub fn over(self, paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Block<'a> {
        self.coated(Depth::Over, Box::new(paint))
    }

    /// Paints before the whole page, for a picture that spreads beyond this block.
    pub fn scenery(self, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Block<'a> {
        self.coated(Depth::Scenery, Box::new(|ui, rect| paint(&mut ui.canvas, rect)))
    }

    /// Paints after the whole page, as for something that is being dragged.
    pub fn on_top(self, paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Block<'a> {
        self.coated(Depth::OnTop, Box::new(paint))
    }

    /// On riveted parchment.
    #[inline(never)]
    pub fn panel(self) -> Block<'a> {
        self.padded(PANEL_MARGIN, PANEL_MARGIN).behind(|ui, rect| ui.canvas.panel(rect))
    }

    /// On navy, in a wooden rim.
    #[inline(never)]
    pub fn frame(self) -> Block<'a> {
        self.padded(PANEL_MARGIN, PANEL_MARGIN)
            .inked(PAPER)
            .behind(|ui, rect| ui.canvas.frame(rect))
    }

    /// On a rounded patch of colour.
    #[inline(never)]
    pub fn plate(self, color: Color) -> Block<'a> {
        self.padded(CLOSE, HAIR)
            .behind(move |ui, rect| ui.canvas.rounded(rect, PLATE_RADIUS, color))
    }

    /// Sets the colour of the text and glyphs in it that name none.
    pub fn inked(self, ink: Color) -> Block<'a> {
        self.behind(move |ui, _| ui.canvas.ink = ink)
    }

    /// Gives it these words in the page's mirror.
    pub fn described(self, words: impl Into<String>) -> Block<'a> {
        self.mirrored(Role::Text, words.into())
    }

    pub fn described_as_heading(self, words: impl Into<String>) -> Block<'a> {
        self.mirrored(Role::Heading, words.into())
    }

    #[inline(never)]
    fn mirrored(self, role: Role, words: String) -> Block<'a> {
        self.behind(move |ui, rect| ui.add_node(role, words, rect, Vec::new()))
    }
}

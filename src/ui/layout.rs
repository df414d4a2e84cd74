//! The blocks that screens are made of. Each measures its contents, so no screen does sums.
//!
//! ```text
//! column(APART)
//!     .with(heading("Paused", HUGE.centered()))
//!     .with(even_row(CLOSE).with(help).with(settings))
//!     .panel()
//! ```

use super::block::Block;
use super::canvas::Canvas;
use super::lengths::{Length, METER};
use super::shape::{Content, Flow, Lines};
use super::sprites::Sprite;
use super::style::Style;
use super::surface::Ui;
use macroquad::color::Color;
use macroquad::math::Rect;

fn container<'a>(content: Content, gap: Length) -> Block<'a> {
    let mut block = Block::new(content);
    block.parts.shape.gap = gap;
    block
}

#[inline(never)]
pub fn column<'a>(gap: Length) -> Block<'a> {
    container(Content::Column, gap)
}

#[inline(never)]
pub fn row<'a>(gap: Length) -> Block<'a> {
    container(Content::Row(Flow::LeftToRight), gap)
}

/// Its first block is on the right, and still comes first for Tab and for a screen reader.
pub fn row_from_the_right<'a>(gap: Length) -> Block<'a> {
    container(Content::Row(Flow::RightToLeft), gap)
}

/// What does not fit goes on to another line.
pub fn wrapping_row<'a>(gap: Length) -> Block<'a> {
    container(Content::Row(Flow::Wrapping), gap)
}

/// All are equally wide, as far as their contents allow. It wraps too.
#[inline(never)]
pub fn even_row<'a>(gap: Length) -> Block<'a> {
    container(Content::Row(Flow::Even), gap)
}

/// Even rows of so many cells. The last row may have fewer, and wider ones.
pub fn table<'a>(
    columns: usize,
    gap: Length,
    cells: impl IntoIterator<Item: Into<Block<'a>>>,
) -> Block<'a> {
    let mut table = column(gap);
    let mut cells = cells.into_iter().peekable();
    while cells.peek().is_some() {
        table = table.with(even_row(gap).with_all(cells.by_ref().take(columns)).grow());
    }
    table
}

/// Nothing, which takes up what room is left.
pub fn spacer<'a>() -> Block<'a> {
    Block::new(Content::Picture).grow()
}

fn lettering<'a>(words: String, style: Style, lines: Lines) -> Block<'a> {
    Block::new(Content::Text { words, style, lines })
}

/// Words that wrap, and are in the page's mirror.
pub fn text<'a>(words: impl Into<String>, style: Style) -> Block<'a> {
    let words = words.into();
    let in_one_line = words.replace('\n', " ");
    caption(words, style).described(in_one_line)
}

pub fn heading<'a>(words: impl Into<String>, style: Style) -> Block<'a> {
    let words = words.into();
    caption(words.clone(), style).described_as_heading(words)
}

/// Words that wrap, on a block that is mirrored as a whole.
#[inline(never)]
pub fn caption<'a>(words: impl Into<String>, style: Style) -> Block<'a> {
    lettering(words.into(), style, Lines::AtLeast(1))
}

/// One line, on a block that is mirrored as a whole. It shrinks a little if it must.
#[inline(never)]
pub fn label<'a>(words: impl Into<String>, style: Style) -> Block<'a> {
    lettering(words.into(), style, Lines::One)
}

/// A label that changes during play. It takes the width that it is given, so nothing else moves.
pub fn readout<'a>(words: impl Into<String>, style: Style) -> Block<'a> {
    lettering(words.into(), style, Lines::Readout)
}

/// Whatever `paint` draws. It has no size of its own, so give it one or let it grow.
pub fn picture<'a>(paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Block<'a> {
    area(|ui, rect| paint(&mut ui.canvas, rect))
}

/// A picture that also declares controls or texts of its own.
pub fn area<'a>(paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Block<'a> {
    Block::new(Content::Picture).behind(paint)
}

#[inline(never)]
pub fn icon<'a>(sprite: Sprite, side: Length) -> Block<'a> {
    square(side, move |canvas, rect| canvas.draw(sprite.within(rect)))
}

/// An icon in the colour of the text.
pub fn glyph<'a>(sprite: Sprite, side: Length) -> Block<'a> {
    square(side, move |canvas, rect| canvas.draw(sprite.within(rect).tinted(canvas.ink)))
}

pub fn square<'a>(side: Length, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Block<'a> {
    picture(paint).wide(side).at_least_high(side).hugged()
}

/// A bar that is `part` (0 to 1) full.
pub fn meter<'a>(part: f32, color: Color) -> Block<'a> {
    picture(move |canvas, rect| canvas.meter(rect, part, color)).at_least_high(METER)
}

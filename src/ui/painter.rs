//! Puts blocks on the screen: has them arranged, then paints each in its place.

use super::block::{Block, BlockParts, Coat, Depth, Paintwork};
use super::geometry::Geometry;
use super::layout::{column, row};
use super::lengths::{CLOSE, Length, NO_GAP};
use super::palette::INK;
use super::shape::{Content, Lines, Shape};
use super::solver::{Arrangement, Overflow, Problem, Slot};
use super::surface::Ui;
use super::{motion, scroll};
use crate::platform::Role;
use macroquad::math::{Rect, Vec2, vec2};
use std::rc::Rc;

/// More than any block needs.
const ALL_THE_HEIGHT: f32 = 10_000.0;

impl Ui {
    /// Fills `room` with a page, which scrolls if it must. `name` tells it from other pages.
    pub fn show(&mut self, name: &str, page: Block, room: Rect) {
        let BlockParts { shape, paintwork } = *page.parts;
        let arrangement = self.arrange(shape, room.size(), Overflow::Scroll);
        let excess = arrangement.root.rect.h - room.h;
        let range = if excess > 1.0 { excess } else { 0.0 };
        let offset = self.scrolling.add_sheet(name, range);
        self.paint(&arrangement, paintwork, room.point() - Vec2::Y * offset);
        if range > 0.0 {
            scroll::draw_bar(&mut self.canvas, offset, range);
        }
    }

    /// Fills a `room` that cannot grow, such as the strip over a fight.
    pub fn place(&mut self, block: Block, room: Rect) {
        let BlockParts { shape, paintwork } = *block.parts;
        let arrangement = self.arrange(shape, room.size(), Overflow::UsualText);
        self.paint(&arrangement, paintwork, room.point());
    }

    /// Puts a block of its own size in `room`, `anchor` (each 0 to 1) of the way across and down.
    /// Returns where it went.
    pub fn float(&mut self, block: Block, room: Rect, anchor: Vec2) -> Rect {
        let BlockParts { shape, paintwork } = *column(NO_GAP).with(row(NO_GAP).with(block)).parts;
        let arrangement = self.arrange(shape, room.size(), Overflow::UsualText);
        let size = arrangement.root.children[0].children[0].rect.size();
        let corner = room.point() + (room.size() - size) * anchor;
        self.paint(&arrangement, paintwork, corner);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The least height of a block that is so wide.
    pub fn height_of(&mut self, block: Block, width: f32) -> f32 {
        let shape = column(NO_GAP).with(block).parts.shape;
        let arrangement = self.arrange(shape, vec2(width, ALL_THE_HEIGHT), Overflow::Scroll);
        arrangement.root.children[0].rect.h
    }

    /// A paper panel, at most `width` wide, that springs in over a dimmed screen `age` seconds
    /// after it opened.
    pub fn dialog(&mut self, name: &str, width: f32, age: f32, contents: Block) {
        let view = self.view();
        self.cover();
        self.canvas.settle();
        self.canvas.alpha = 1.0 - motion::fade(age, 0.12);
        self.canvas.fill(view.rect(), INK.with_alpha(0.62));
        self.canvas.offset.y = 40.0 * (1.0 - motion::spring(age, 0.3));
        let mut panel = contents.panel().at_most_wide(Length::always(width));
        panel.parts.paintwork.dialog = Some(name.into());
        let page = column(NO_GAP).with(panel).centered().padded(CLOSE, CLOSE);
        self.show(name, page, view.stage());
        self.canvas.settle();
    }

    fn arrange(&mut self, shape: Shape, room: Vec2, overflow: Overflow) -> Rc<Arrangement> {
        let problem = Problem { room, view: self.view(), overflow, shape };
        self.solver.arrange(problem, &mut self.canvas)
    }

    fn paint(&mut self, arrangement: &Arrangement, mut paintwork: Paintwork, corner: Vec2) {
        let Arrangement { problem, view, root, is_cramped } = arrangement;
        if *is_cramped {
            self.canvas
                .misfits
                .push(format!("cramped: {}", first_words(&problem.shape, 4).join(" / ")));
        }
        let outer_view = std::mem::replace(&mut self.canvas.view, *view);
        self.paint_at(Depth::Scenery, &mut paintwork, root, corner);
        self.paint_block(&problem.shape, &mut paintwork, root, corner);
        self.paint_at(Depth::OnTop, &mut paintwork, root, corner);
        self.canvas.view = outer_view;
    }

    /// Paints what a block, and all that is in it, have at one depth.
    fn paint_at(&mut self, depth: Depth, paintwork: &mut Paintwork, slot: &Slot, corner: Vec2) {
        let rect = slot.rect.offset(corner);
        self.apply_coats(depth, paintwork, rect);
        for (child, slot) in paintwork.children.iter_mut().zip(&slot.children) {
            self.paint_at(depth, child, slot, rect.point());
        }
    }

    fn apply_coats(&mut self, depth: Depth, paintwork: &mut Paintwork, rect: Rect) {
        for Coat { brush, .. } in paintwork.coats.extract_if(.., |coat| coat.depth == depth) {
            brush(self, rect);
        }
    }

    fn paint_block(&mut self, shape: &Shape, paintwork: &mut Paintwork, slot: &Slot, corner: Vec2) {
        let rect = slot.rect.offset(corner);
        if let Some(name) = paintwork.dialog.take() {
            return self.group(Role::Dialog, &name, rect, |ui| {
                ui.paint_block(shape, paintwork, slot, corner);
            });
        }
        let ink = self.canvas.ink;
        let offset = self.canvas.offset;
        let alpha = self.canvas.alpha;

        self.apply_coats(Depth::Behind, paintwork, rect);
        self.paint_words(shape, rect);
        for (index, child) in paintwork.children.iter_mut().enumerate() {
            self.paint_block(&shape.children[index], child, &slot.children[index], rect.point());
        }
        self.apply_coats(Depth::Over, paintwork, rect);

        self.canvas.ink = ink;
        self.canvas.offset = offset;
        self.canvas.alpha = alpha;
    }

    fn paint_words(&mut self, shape: &Shape, rect: Rect) {
        let Content::Text { words, style, lines } = &shape.content else { return };
        let [sides, ends] = shape.padding.map(|padding| padding.units(self.view()));
        let room = rect.inset(sides, ends);
        match lines {
            Lines::One | Lines::Readout => self.canvas.text(words, room, *style),
            Lines::AtLeast(_) => self.canvas.paragraph(words, room, *style),
        }
    }
}

/// Enough of a block's words to tell which it is.
fn first_words(shape: &Shape, count: usize) -> Vec<&str> {
    if let Content::Text { words, .. } = &shape.content {
        return vec![words];
    }
    shape.children.iter().flat_map(|child| first_words(child, count)).take(count).collect()
}

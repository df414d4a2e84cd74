//! Works out where each block goes, with taffy's flexbox.

use super::canvas::Canvas;
use super::lengths::Length;
use super::shape::{Content, Flow, Lines, Shape};
use super::style::Style;
use super::view::{Fit, View};
use macroquad::math::{Rect, Vec2};
use std::collections::VecDeque;
use std::rc::Rc;
use taffy::prelude::{
    AlignItems, AvailableSpace, FlexDirection, FlexWrap, JustifyContent, NodeId, Size, TaffyTree,
    auto, length, percent,
};

/// Most frames have the same shapes as the last, so this many arrangements are remembered.
const REMEMBERED: usize = 64;
/// A word longer than this many ems may be broken, rather than widen its column.
const LONGEST_WORD: f32 = 6.5;
/// Units by which a block may stick out, for rounding.
const SLACK: f32 = 0.5;

/// What is done with blocks that are too high for their room even when they are tight.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overflow {
    Scroll,
    /// The room is fixed, so the text goes back to the usual size.
    UsualText,
}

#[derive(PartialEq)]
pub(super) struct Problem {
    pub room: Vec2,
    pub view: View,
    pub overflow: Overflow,
    pub shape: Shape,
}

pub(super) struct Arrangement {
    pub problem: Problem,
    /// The problem's view, with the fit and the text size that were found to work.
    pub view: View,
    pub root: Slot,
    /// Something had to be made smaller than it should be, or still sticks out.
    pub is_cramped: bool,
}

/// Where a block is, from the corner of the one that it is in.
pub(super) struct Slot {
    pub rect: Rect,
    pub children: Vec<Slot>,
}

#[derive(Default)]
pub(super) struct Solver {
    /// The latest first.
    remembered: VecDeque<Rc<Arrangement>>,
}

impl Solver {
    pub fn arrange(&mut self, problem: Problem, canvas: &mut Canvas) -> Rc<Arrangement> {
        let place = self.remembered.iter().position(|known| known.problem == problem);
        let known = place.and_then(|place| self.remembered.remove(place));
        let arrangement = known.unwrap_or_else(|| Rc::new(find_a_fit(problem, canvas)));
        self.remembered.push_front(Rc::clone(&arrangement));
        self.remembered.truncate(REMEMBERED);
        arrangement
    }
}

/// Tries the view's own fit, then the next one down, and last the usual text size.
fn find_a_fit(problem: Problem, canvas: &mut Canvas) -> Arrangement {
    let is_too_high = |root: &Slot| root.rect.h > problem.room.y + SLACK;
    let may_scroll = problem.overflow == Overflow::Scroll;
    let mut view = problem.view;
    let mut root = solve(&problem, view, canvas);
    if is_too_high(&root) || root.is_too_narrow() {
        view.fit = view.pick(Fit::Snug, Fit::Tight);
        root = solve(&problem, view, canvas);
    }
    let fails = |root: &Slot| root.is_too_narrow() || (is_too_high(root) && !may_scroll);
    let mut is_cramped = fails(&root);
    if is_cramped && view.extra_text > 0.0 {
        view.extra_text = 0.0;
        root = solve(&problem, view, canvas);
        is_cramped = may_scroll || fails(&root);
    }
    Arrangement { problem, view, root, is_cramped }
}

impl Slot {
    fn is_too_narrow(&self) -> bool {
        self.children.iter().any(|child| {
            child.rect.x < -SLACK
                || child.rect.right() > self.rect.w + SLACK
                || child.is_too_narrow()
        })
    }
}

/// The root is as wide as the room, and at least as high.
fn solve(problem: &Problem, view: View, canvas: &mut Canvas) -> Slot {
    let outer_view = std::mem::replace(&mut canvas.view, view);
    let mut tree = TaffyTree::new();
    tree.disable_rounding();
    let mut style = flex_style(&problem.shape, &Content::Column, view);
    style.size.width = length(problem.room.x);
    style.min_size.height = length(problem.room.y);
    let root = add_node(&mut tree, &problem.shape, style, canvas);

    let space = Size { width: length(problem.room.x), height: AvailableSpace::MaxContent };
    tree.compute_layout_with_measure(root, space, |inputs, _, words, style| {
        let measure = |known: Size<Option<f32>>, space: Size<AvailableSpace>| match words {
            Some(words) => words.measure(known.width.is_some(), space.width, canvas),
            None => Size::ZERO,
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })
    .expect("the root is in the tree");
    canvas.view = outer_view;
    read_slot(&tree, root)
}

fn add_node<'a>(
    tree: &mut TaffyTree<Words<'a>>,
    shape: &'a Shape,
    style: taffy::Style,
    canvas: &mut Canvas,
) -> NodeId {
    if let Content::Text { words, style: text_style, lines } = &shape.content {
        let words = Words::new(words, *text_style, *lines, canvas);
        return tree.new_leaf_with_context(style, words).expect("a tree has room for a leaf");
    }
    let mut children = Vec::new();
    for child in &shape.children {
        let style = flex_style(child, &shape.content, canvas.view);
        children.push(add_node(tree, child, style, canvas));
    }
    tree.new_with_children(style, &children).expect("the children are in the tree")
}

fn read_slot(tree: &TaffyTree<Words>, node: NodeId) -> Slot {
    let taffy::Layout { location, size, .. } = tree.unrounded_layout(node);
    let children = tree.children(node).unwrap_or_default();
    Slot {
        rect: Rect::new(location.x, location.y, size.width, size.height),
        children: children.into_iter().map(|child| read_slot(tree, child)).collect(),
    }
}

/// Says in CSS's terms what a shape asks for, in a `parent` of this kind.
fn flex_style(shape: &Shape, parent: &Content, view: View) -> taffy::Style {
    let limit = |limit: Option<Length>| match limit {
        Some(limit) => length(limit.units(view)),
        None => auto(),
    };
    let [sides, ends] = shape.padding.map(|padding| length(padding.units(view)));
    let mut style = taffy::Style {
        gap: length(shape.gap.units(view)),
        padding: taffy::Rect { left: sides, right: sides, top: ends, bottom: ends },
        min_size: Size { width: limit(shape.width.least), height: limit(shape.height.least) },
        max_size: Size { width: limit(shape.width.most), height: limit(shape.height.most) },
        flex_grow: shape.growth,
        ..taffy::Style::DEFAULT
    };
    match shape.content {
        Content::Column => style.flex_direction = FlexDirection::Column,
        Content::Row(Flow::RightToLeft) => style.flex_direction = FlexDirection::RowReverse,
        Content::Row(Flow::Wrapping | Flow::Even) => style.flex_wrap = FlexWrap::Wrap,
        Content::Row(Flow::LeftToRight) | Content::Text { .. } | Content::Picture => {}
    }
    if shape.is_centered {
        style.justify_content = JustifyContent::CENTER;
    }
    if shape.is_hugged {
        style.align_self = Some(AlignItems::CENTER);
    }

    if *parent == Content::Column {
        // A block is never lower than what is in it. If they do not all fit, the page scrolls.
        style.flex_shrink = 0.0;
        if shape.width.most.is_some() {
            style.size.width = percent(1.0);
            style.align_self = Some(AlignItems::CENTER);
        }
    } else {
        if *parent == Content::Row(Flow::Even) {
            style.flex_grow = shape.growth.max(1.0);
        }
        // Across a row, those that grow share what the others leave, whatever is in them.
        if style.flex_grow > 0.0 {
            style.flex_basis = length(0.0);
        }
    }
    style
}

/// A text, and how wide it can be.
struct Words<'a> {
    text: &'a str,
    style: Style,
    lines: Lines,
    narrowest: f32,
    widest: f32,
}

impl<'a> Words<'a> {
    fn new(text: &'a str, style: Style, lines: Lines, canvas: &mut Canvas) -> Words<'a> {
        let size = style.size(canvas.view);
        let shrunk_size = style.shrunk_size(canvas.view);
        let mut widest_of = |parts: &mut dyn Iterator<Item = &str>| {
            parts.map(|part| canvas.width_at_size_1(part, style.face)).fold(0.0, f32::max)
        };
        let ems = if lines == Lines::Readout { 0.0 } else { widest_of(&mut text.lines()) };
        let narrowest = match lines {
            Lines::One | Lines::Readout => ems * shrunk_size,
            Lines::AtLeast(_) => widest_of(&mut text.split_whitespace()).min(LONGEST_WORD) * size,
        };
        Words { text, style, lines, narrowest, widest: ems * size }
    }

    /// With `is_width_set`, the text has all of `space`. Otherwise it takes what it needs of that.
    fn measure(&self, is_width_set: bool, space: AvailableSpace, canvas: &mut Canvas) -> Size<f32> {
        let width = match space {
            AvailableSpace::Definite(room) if is_width_set => room,
            AvailableSpace::Definite(room) => room.min(self.widest).max(self.narrowest),
            AvailableSpace::MinContent => self.narrowest,
            AvailableSpace::MaxContent => self.widest,
        };
        let lines = match self.lines {
            Lines::One | Lines::Readout => 1,
            Lines::AtLeast(least) => canvas.lines_of(self.text, width, self.style).len().max(least),
        };
        Size { width, height: lines as f32 * canvas.line_height(self.style) }
    }
}

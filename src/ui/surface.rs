//! The canvas with the controls on it. Each declaration also becomes a node in the page's mirror.

use super::action::{Action, id_of};
use super::canvas::Canvas;
use super::control::{Control, State};
use super::geometry::Geometry;
use super::guard::Guard;
use super::scroll::Scrolling;
use super::solver::Solver;
use super::view::View;
use crate::platform::{ControlId, Cursor, Mirror, Node, Role};
use macroquad::math::{Rect, Vec2};
use std::any::Any;
use std::collections::BTreeMap;
use std::hash::Hash;

/// The least side of a button, in CSS pixels.
const FINGER: f32 = 44.0;
const LEAST_PHONE_ZOOM: f32 = 0.9;

/// A pointer that is down on a control.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grip {
    pub pointer: i64,
    pub control: ControlId,
}

pub struct Ui {
    pub canvas: Canvas,
    /// The screen is being steered, so arrows and Space go to it and not to the controls.
    pub steering: bool,
    /// The screen draws its own pointer.
    pub own_cursor: bool,
    /// Nothing on the screen will move until the player acts.
    pub is_still: bool,
    /// The screen shows how a game has ended, which must not be pressed away unseen.
    pub shows_result: bool,
    /// Where a toast goes, on a screen whose top bar is not in its usual place.
    pub toast_room: Option<Rect>,
    pub(super) controls: Vec<Control>,
    nodes: Vec<Node>,
    pub(super) focus: Option<ControlId>,
    /// Where the keyboard comes into a screen that has no default control.
    pub(super) entry: Option<ControlId>,
    /// Controls of this screen that had the focus when they went, the latest first.
    pub(super) trail: Vec<ControlId>,
    /// For each grid, by name, the square that last had the focus.
    pub(super) stops: BTreeMap<&'static str, ControlId>,
    /// When the focus was put where it is, if the player did not move it there.
    pub(super) guessed_at: Option<f32>,
    /// The keyboard was used last, so the focus shows.
    pub(super) by_keyboard: bool,
    pub(super) by_touch: bool,
    pub(super) mouse: Option<Vec2>,
    pub(super) grip: Option<Grip>,
    pub(super) guard: Guard,
    pub(super) scrolling: Scrolling,
    pub(super) solver: Solver,
    /// What is printed on each key that is not as on a US keyboard.
    pub(super) legends: BTreeMap<char, char>,
    attention: Option<Action>,
}

/// A small phone shows the layout a little shrunk. A button's target then keeps its full size.
fn finger_sized(rect: Rect, zoom: f32) -> Rect {
    let is_shrunk = rect.size().min_element() >= FINGER && (LEAST_PHONE_ZOOM..1.0).contains(&zoom);
    if is_shrunk {
        Rect::around(rect.center(), rect.size().max(Vec2::splat(FINGER / zoom)))
    } else {
        rect
    }
}

impl Ui {
    pub fn new(view: View) -> Ui {
        Ui {
            canvas: Canvas::new(view),
            steering: false,
            own_cursor: false,
            is_still: false,
            shows_result: false,
            toast_room: None,
            controls: Vec::new(),
            nodes: Vec::new(),
            focus: None,
            entry: None,
            trail: Vec::new(),
            stops: BTreeMap::new(),
            guessed_at: None,
            by_keyboard: false,
            by_touch: false,
            mouse: None,
            grip: None,
            guard: Guard::default(),
            scrolling: Scrolling::default(),
            solver: Solver::default(),
            legends: BTreeMap::new(),
            attention: None,
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.canvas.advance(seconds);
        self.guard.advance(seconds);
    }

    pub fn view(&self) -> View {
        self.canvas.view
    }

    /// Starts a frame.
    pub fn begin(&mut self) {
        let attended = if self.by_keyboard { self.focused() } else { self.hovered() };
        self.attention = attended.map(|control| control.action.clone());
        self.canvas.clear();
        self.controls.clear();
        self.nodes.clear();
        self.scrolling.begin_frame();
        self.toast_room = None;
        self.forget_what_the_screen_said();
    }

    /// The frame just drawn, for the page.
    pub fn take_mirror(&mut self) -> Mirror {
        let cursor = match self.hovered() {
            Some(control) if !control.node.disabled => Cursor::Pointer,
            None if self.own_cursor => Cursor::None,
            _ => Cursor::Default,
        };
        Mirror {
            nodes: std::mem::take(&mut self.nodes),
            focus: self.focus,
            cursor,
            ..Mirror::default()
        }
    }

    /// Declares a control without drawing it.
    pub fn control(&mut self, rect: Rect, mut control: Control) -> State {
        let id = control.id();
        let disabled = control.node.disabled;
        let rect = if control.is_in_a_grid { rect } else { finger_sized(rect, self.view().zoom) };
        let name = std::mem::take(&mut control.node.name);
        self.nodes.push(Node {
            name,
            id: Some(id),
            rect: self.to_css(rect),
            ..Node::clone(&control.node)
        });
        control.rect = rect;
        self.controls.push(control);
        State {
            hovered: !disabled && self.mouse.is_some_and(|mouse| rect.contains(mouse)),
            pressed: !disabled && self.grip.is_some_and(|grip| grip.control == id),
            focused: self.focus == Some(id),
            disabled,
        }
    }

    /// Mirrors text without drawing it, for what the canvas says in pictures or in parts.
    pub fn describe(&mut self, text: impl Into<String>, rect: Rect) {
        self.add_node(Role::Text, text.into(), rect, Vec::new());
    }

    /// Nests all that `inside` declares in one node: a dialog, a grid, a row or a cell.
    pub fn group(&mut self, role: Role, name: &str, rect: Rect, inside: impl FnOnce(&mut Ui)) {
        let outer = std::mem::take(&mut self.nodes);
        inside(self);
        let children = std::mem::replace(&mut self.nodes, outer);
        self.add_node(role, name.into(), rect, children);
    }

    /// Takes away the controls declared so far, for a dialog to stand over them. Text stays.
    pub(super) fn cover(&mut self) {
        self.controls.clear();
        self.nodes.retain(|node| matches!(node.role, Role::Text | Role::Heading));
        self.forget_what_the_screen_said();
    }

    fn forget_what_the_screen_said(&mut self) {
        self.steering = false;
        self.own_cursor = false;
        self.is_still = false;
        self.shows_result = false;
        self.entry = None;
    }

    pub(super) fn add_node(&mut self, role: Role, name: String, rect: Rect, children: Vec<Node>) {
        self.nodes.push(Node { role, name, rect: self.to_css(rect), children, ..Node::default() });
    }

    pub fn to_css(&self, rect: Rect) -> [f32; 4] {
        [rect.x, rect.y, rect.w, rect.h].map(|units| (units * self.view().zoom * 4.0).round() / 4.0)
    }

    /// Says where the keyboard comes into a screen that has no default control.
    pub fn enter_at(&mut self, action: impl Any + Hash) {
        self.entry = Some(id_of(&action));
    }

    /// Where the mouse is, unless a finger was used last.
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }

    /// What the player's keyboard calls a [`Key::Char`](crate::platform::Key::Char).
    pub fn legend(&self, key: char) -> char {
        self.legends.get(&key).copied().unwrap_or(key)
    }

    pub fn by_keyboard(&self) -> bool {
        self.by_keyboard
    }

    pub fn by_touch(&self) -> bool {
        self.by_touch
    }

    /// A finger was used last, or nothing has been yet and the window is shaped like a phone.
    pub fn expects_touch(&self) -> bool {
        self.by_touch || (self.view().compact && self.mouse.is_none())
    }

    /// The action of the control that the player is considering, with the keyboard or else with
    /// the mouse, if it is of this type.
    pub fn attention<T: Any + Copy>(&self) -> Option<T> {
        self.attention.as_ref()?.get()
    }

    pub fn is_attending_to_a_control(&self) -> bool {
        self.attention.is_some()
    }

    pub(super) fn by_id(&self, id: ControlId) -> Option<&Control> {
        self.controls.iter().find(|control| control.id() == id)
    }

    pub(super) fn focused(&self) -> Option<&Control> {
        self.by_id(self.focus?)
    }

    fn hovered(&self) -> Option<&Control> {
        self.control_at(self.mouse?)
    }

    pub(super) fn control_at(&self, point: Vec2) -> Option<&Control> {
        self.controls.iter().rfind(|control| control.rect.contains(point))
    }
}

//! Declaring controls and text. Each declaration also becomes a node in the page's mirror.

use super::guard::{Guard, Sighting};
use super::{Canvas, Layout, Style, View};
use crate::platform::{ControlId, Cursor, Node, Page, Role};
use macroquad::math::{Rect, Vec2};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The least side of a button, in CSS pixels.
const FINGER: f32 = 44.0;
const LEAST_PHONE_ZOOM: f32 = 0.9;

/// Something that can be pressed. `A` is what pressing it asks for, and also its identity.
#[must_use]
pub struct Control<A> {
    pub(super) action: A,
    pub(super) node: Node,
    pub(super) rect: Rect,
    pub(super) claim: Claim,
    meaning: usize,
}

/// Whether a control takes the focus when that has nowhere else to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    None,
    /// Not yet, and nor does any other.
    Soon,
    Now,
}

impl<A> Control<A> {
    /// `name` is what a screen reader calls it.
    pub fn new(name: impl Into<String>, action: impl Into<A>) -> Control<A> {
        let (role, name) = (Role::Button, name.into());
        let node = Node { role, name, tab_stop: true, ..Node::default() };
        Control {
            action: action.into(),
            node,
            rect: Rect::default(),
            claim: Claim::None,
            meaning: 0,
        }
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.node.disabled = !enabled;
        self
    }

    /// Makes it a toggle, or one of several choices.
    pub fn chosen(mut self, chosen: bool) -> Self {
        self.node.pressed = Some(chosen);
        self
    }

    /// Tab stops at only one square of a grid; the arrows reach the others.
    pub fn tab_stop(mut self, tab_stop: bool) -> Self {
        self.node.tab_stop = tab_stop;
        self
    }

    /// The focus comes here when it has nowhere else to be.
    pub fn by_default(mut self, is_default: bool) -> Self {
        self.claim = if is_default { Claim::Now } else { Claim::None };
        self
    }

    /// For a control that stays where it is while what it does changes. With a new number it
    /// counts as a new control, and ignores a press that was meant for the old.
    pub fn meaning(mut self, meaning: usize) -> Self {
        self.meaning = meaning;
        self
    }

    pub(super) fn sighting(&self) -> Sighting
    where
        A: Hash,
    {
        let place = [self.rect.x as i32, self.rect.y as i32];
        id_of(&(id_of(&self.action), self.meaning, self.node.disabled, place))
    }

    pub(super) fn role(mut self, role: Role) -> Self {
        self.node.role = role;
        self
    }
}

/// How a control should look in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    pub disabled: bool,
}

/// The canvas with the controls on it, and where the player's attention is.
pub struct Ui<A> {
    pub canvas: Canvas,
    /// The screen is being steered, so arrows and Space go to it and not to the controls.
    pub steering: bool,
    /// The screen draws its own pointer.
    pub own_cursor: bool,
    /// Nothing on the screen will move until the player acts.
    pub is_still: bool,
    /// The screen shows how a game has ended, which must not be pressed away unseen.
    pub shows_result: bool,
    pub(super) controls: Vec<Control<A>>,
    nodes: Vec<Node>,
    pub(super) focus: Option<A>,
    /// Controls of this screen that had the focus when they went, the latest first.
    pub(super) trail: Vec<A>,
    /// For each grid, by name, the square that last had the focus.
    pub(super) stops: Vec<(&'static str, A)>,
    /// When the focus was put where it is, if the player did not move it there.
    pub(super) guessed_at: Option<f32>,
    /// The keyboard was used last, so the focus shows.
    pub(super) by_keyboard: bool,
    pub(super) by_touch: bool,
    pub(super) mouse: Option<Vec2>,
    /// The pointer that is down on a control, and that control.
    pub(super) held: Option<(i64, A)>,
    pub(super) guard: Guard,
    /// What is printed on the key in each letter's place, from A.
    pub(super) legends: [char; 26],
    /// Where the keyboard comes into a screen that has no default control.
    pub entry: Option<A>,
    /// Where a toast goes, on a screen whose top bar is not in its usual place.
    pub toast_room: Option<Rect>,
    attention: Option<A>,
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

pub(super) fn letter_index(key: char) -> Option<usize> {
    ('A'..='Z').position(|letter| letter == key)
}

pub(super) fn id_of(action: &impl Hash) -> ControlId {
    let mut hasher = DefaultHasher::new();
    action.hash(&mut hasher);
    hasher.finish() as ControlId
}

impl<A: Copy + PartialEq + Hash> Ui<A> {
    pub fn new(view: View) -> Ui<A> {
        Ui {
            canvas: Canvas::new(view),
            steering: false,
            own_cursor: false,
            is_still: false,
            shows_result: false,
            controls: Vec::new(),
            nodes: Vec::new(),
            focus: None,
            trail: Vec::new(),
            stops: Vec::new(),
            guessed_at: None,
            by_keyboard: false,
            by_touch: false,
            mouse: None,
            held: None,
            guard: Guard::default(),
            legends: std::array::from_fn(|index| char::from(b'A' + index as u8)),
            entry: None,
            toast_room: None,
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
        let hovered =
            self.mouse.and_then(|mouse| self.control_at(mouse)).map(|control| control.action);
        self.attention = if self.by_keyboard { self.focus } else { hovered };
        self.canvas.clear();
        self.controls.clear();
        self.nodes.clear();
        self.toast_room = None;
        self.forget_what_the_screen_said();
    }

    /// Ends a frame: settles the focus and rings it.
    pub fn end(&mut self) {
        // The clock stands still with the picture, so nothing may wait on it.
        if self.is_still {
            self.guard.end_burst();
        }
        self.canvas.settle();
        self.settle_focus();
    }

    /// The frame just drawn, for the page.
    pub fn take_page(&mut self) -> Page {
        let cursor = match self.mouse.and_then(|mouse| self.control_at(mouse)) {
            Some(control) if !control.node.disabled => Cursor::Pointer,
            None if self.own_cursor => Cursor::None,
            _ => Cursor::Default,
        };
        let (nodes, focus) = (std::mem::take(&mut self.nodes), self.focus.as_ref().map(id_of));
        Page { nodes, focus, cursor, ..Page::default() }
    }

    /// Declares a control without drawing it.
    pub fn control(&mut self, rect: Rect, mut control: Control<A>) -> State {
        let rect = finger_sized(rect, self.view().zoom);
        let (action, disabled) = (control.action, control.node.disabled);
        let name = std::mem::take(&mut control.node.name);
        let (id, css) = (Some(id_of(&action)), self.to_css(rect));
        self.nodes.push(Node { name, id, rect: css, ..control.node.clone() });
        self.controls.push(Control { rect, ..control });
        State {
            hovered: !disabled && self.mouse.is_some_and(|mouse| rect.contains(mouse)),
            pressed: !disabled && self.held.is_some_and(|(_, held)| held == action),
            focused: self.focus == Some(action),
            disabled,
        }
    }

    /// Mirrors text without drawing it, for what the canvas says in pictures or in parts.
    pub fn describe(&mut self, text: impl Into<String>, rect: Rect) {
        self.add_node(Role::Text, text.into(), rect, Vec::new());
    }

    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        self.canvas.text(text, rect, style);
        self.describe(text, rect);
    }

    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        self.canvas.paragraph(text, rect, style);
        self.describe(text.replace('\n', " "), rect);
    }

    pub fn heading(&mut self, text: &str, rect: Rect, style: Style) {
        self.canvas.text(text, rect, style);
        self.name_heading(text, rect);
    }

    /// Mirrors a heading that is a picture.
    pub fn name_heading(&mut self, text: &str, rect: Rect) {
        self.add_node(Role::Heading, text.into(), rect, Vec::new());
    }

    /// Nests all that `inside` declares in one node: a dialog, a grid, a row or a cell.
    pub fn group<T>(
        &mut self,
        role: Role,
        name: &str,
        rect: Rect,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::take(&mut self.nodes);
        let outcome = inside(self);
        let children = std::mem::replace(&mut self.nodes, outer);
        self.add_node(role, name.into(), rect, children);
        outcome
    }

    /// Takes away the controls declared so far, for a dialog to stand over them. Text stays.
    pub fn block(&mut self) {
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

    fn add_node(&mut self, role: Role, name: String, rect: Rect, children: Vec<Node>) {
        self.nodes.push(Node { role, name, rect: self.to_css(rect), children, ..Node::default() });
    }

    pub fn to_css(&self, rect: Rect) -> [f32; 4] {
        [rect.x, rect.y, rect.w, rect.h].map(|units| (units * self.view().zoom * 4.0).round() / 4.0)
    }

    /// Where the mouse is, unless a finger was used last.
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }

    /// What the player's keyboard calls a [`Key::Char`](crate::platform::Key::Char).
    pub fn legend(&self, key: char) -> char {
        letter_index(key).map_or(key, |index| self.legends[index])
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

    /// The control that the player is considering, with the keyboard or else with the mouse.
    pub fn attention(&self) -> Option<A> {
        self.attention
    }

    pub(super) fn control_at(&self, point: Vec2) -> Option<&Control<A>> {
        self.controls.iter().rfind(|control| control.rect.contains(point))
    }
}

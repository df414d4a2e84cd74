//! Something that can be pressed: what it is called, what it asks for, and how it stands.

use super::action::{Action, id_of};
use super::guard::Sighting;
use crate::platform::{ControlId, Node, Role};
use macroquad::math::Rect;
use std::any::Any;
use std::hash::Hash;

#[must_use]
pub struct Control {
    pub(super) action: Action,
    /// Boxed, so that a control is cheap to pass on.
    pub(super) node: Box<Node>,
    pub(super) rect: Rect,
    pub(super) claim: Claim,
    pub(super) look: Look,
    pub(super) is_draggable: bool,
    /// It touches its neighbours, so its target cannot be made larger for a finger.
    pub(super) is_in_a_grid: bool,
    /// The digit whose key presses it, wherever the focus is.
    pub(super) number: Option<usize>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The main button of a screen, or the chosen one of several.
    Brass,
    Blue,
    Paper,
}

/// How a control should look in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    pub disabled: bool,
}

impl Control {
    /// `name` is what a screen reader calls it. No two controls on a screen have the same `action`.
    pub fn new(name: impl Into<String>, action: impl Any + Hash) -> Control {
        Control::button(name.into(), Action::new(action))
    }

    fn button(name: String, action: Action) -> Control {
        Control {
            action,
            node: Box::new(Node { role: Role::Button, name, tab_stop: true, ..Node::default() }),
            rect: Rect::default(),
            claim: Claim::None,
            look: Look::Blue,
            is_draggable: false,
            is_in_a_grid: false,
            number: None,
            meaning: 0,
        }
    }

    pub fn look(self, look: Look) -> Control {
        Control { look, ..self }
    }

    pub fn enabled(mut self, enabled: bool) -> Control {
        self.node.disabled = !enabled;
        self
    }

    /// Makes it a toggle, or one of several choices.
    pub fn chosen(mut self, chosen: bool) -> Control {
        self.node.pressed = Some(chosen);
        self
    }

    /// Tab stops at only one square of a grid; the arrows reach the others.
    pub fn in_a_grid(mut self, is_tab_stop: bool) -> Control {
        self.is_in_a_grid = true;
        self.node.tab_stop = is_tab_stop;
        self
    }

    /// The focus comes here when it has nowhere else to be.
    pub fn by_default(self, is_default: bool) -> Control {
        Control { claim: if is_default { Claim::Now } else { Claim::None }, ..self }
    }

    /// The key with this digit presses it.
    pub fn numbered(self, number: usize) -> Control {
        Control { number: Some(number), ..self }
    }

    /// A drag that begins on it is its own, and does not scroll the page.
    pub fn draggable(self, is_draggable: bool) -> Control {
        Control { is_draggable, ..self }
    }

    /// For a control that stays where it is while what it does changes. With a new number it
    /// counts as a new control, and ignores a press that was meant for the old.
    pub fn meaning(self, meaning: usize) -> Control {
        Control { meaning, ..self }
    }

    pub(super) fn role(mut self, role: Role) -> Control {
        self.node.role = role;
        self
    }

    pub(super) fn id(&self) -> ControlId {
        self.action.id
    }

    pub(super) fn sighting(&self) -> Sighting {
        // A layout's sums may come out a hair short of a whole number, and the control has not moved.
        let place = [self.rect.x, self.rect.y].map(|units| (units + 0.01) as i32);
        id_of(&(self.id(), self.meaning, self.node.disabled, place))
    }
}

//! Which control the keyboard is on: moving the focus, and finding it a place when its control goes.

use super::controls::{Claim, Control, Ui};
use super::{Layout, Sprite, theme::WHITE};
use crate::platform::Role;
use macroquad::math::Vec2;
use std::hash::Hash;

/// Enough to find the way back through a whole boarding in the Voyage.
const TRAIL_LENGTH: usize = 32;

impl<A: Copy + PartialEq + Hash> Ui<A> {
    /// For a new screen, whose own default then takes the focus.
    pub fn release_focus(&mut self) {
        self.set_focus(None);
        self.trail.clear();
    }

    /// For a new game, which does not take up where the last left off.
    pub fn forget_places(&mut self) {
        self.trail.clear();
        self.stops.clear();
    }

    /// The one of a grid's `squares` that has the focus, or else had it last.
    pub fn stop_in(
        &mut self,
        grid: &'static str,
        mut squares: impl Iterator<Item = A>,
    ) -> Option<A> {
        if let Some(focused) = squares.find(|&square| self.focus == Some(square)) {
            self.stops.retain(|stop| stop.0 != grid);
            self.stops.push((grid, focused));
        }
        self.stops.iter().find(|stop| stop.0 == grid).map(|stop| stop.1)
    }

    pub(super) fn set_focus(&mut self, focus: Option<A>) {
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.guessed_at = None;
        }
    }

    pub(super) fn focused(&self) -> Option<&Control<A>> {
        self.controls.iter().find(|control| Some(control.action) == self.focus)
    }

    /// Once a frame's controls are all declared, puts the focus on one of them and rings it.
    pub(super) fn settle_focus(&mut self) {
        // Without its ring, Enter would press something that the player cannot foresee.
        let may_guess = self.by_keyboard && !self.steering;
        if self.guessed_at.is_some() && !may_guess {
            self.set_focus(None);
        }
        if self.focused().is_none() {
            if let Some(lost) = self.focus {
                self.trail.retain(|&earlier| earlier != lost);
                self.trail.insert(0, lost);
                self.trail.truncate(TRAIL_LENGTH);
            }
            let main = self.controls.iter().find(|control| control.claim != Claim::None);
            (self.focus, self.guessed_at) = match main {
                Some(main) => ((main.claim == Claim::Now).then_some(main.action), None),
                None if may_guess => (self.way_in(), Some(self.canvas.time)),
                None => (None, None),
            };
        }
        if let Some(rect) = self.focused().filter(|_| self.by_keyboard).map(|c| c.rect) {
            self.canvas.nine_slice(Sprite::Focus, 20.0, 1.0, rect.inset(-6.0, -6.0), WHITE);
        }
    }

    /// Where the player last was on this screen, else where the screen says, else its first button.
    fn way_in(&self) -> Option<A> {
        let is_shown = |action: &A| self.controls.iter().any(|control| control.action == *action);
        let first = self.controls.iter().find(|control| control.node.role == Role::Button);
        let places = self.trail.iter().copied().chain(self.entry);
        places.chain(first.map(|control| control.action)).find(is_shown)
    }

    /// On the web the browser moves the focus, and says so with [`Event::Focus`].
    pub(super) fn tab(&mut self, step: isize) {
        if crate::platform::HAS_PAGE {
            return;
        }
        let is_focused = |control: &Control<A>| Some(control.action) == self.focus;
        let stops: Vec<_> =
            self.controls.iter().filter(|c| c.node.tab_stop || is_focused(c)).collect();
        let from = stops.iter().position(|control| is_focused(control));
        let next = from.map_or(step.min(0), |from| from as isize + step);
        self.set_focus(
            next.checked_rem_euclid(stops.len() as isize).map(|n| stops[n as usize].action),
        );
    }

    /// Moves to the nearest control in a direction, favouring those in line with this one.
    pub(super) fn move_focus(&mut self, direction: Vec2) {
        let Some(from) = self.focused().map(|control| control.rect) else {
            return self.set_focus(self.way_in());
        };
        let cost = |control: &Control<A>| {
            let apart = control.rect.center() - from.center();
            let clear = apart.abs() - (control.rect.size() + from.size()) / 2.0;
            let aside = clear.dot(direction.perp().abs()).max(0.0);
            let is_ahead = apart.dot(direction) > 0.0 && clear.dot(direction.abs()) > -1.0;
            is_ahead.then(|| (control.action, apart.length() + 4.0 * aside))
        };
        let nearest = self.controls.iter().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1));
        self.set_focus(nearest.map(|(action, _)| action).or(self.focus));
    }
}

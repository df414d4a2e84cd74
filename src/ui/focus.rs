//! Which control the keyboard is on: moving the focus, and finding it a place when its control goes.

use super::action::id_of;
use super::control::{Claim, Control};
use super::geometry::Geometry;
use super::palette::WHITE;
use super::sprites::Sprite;
use super::surface::Ui;
use crate::platform::{ControlId, HAS_PAGE, Role};
use macroquad::math::{Rect, Vec2};
use std::any::Any;
use std::hash::Hash;

/// Enough to find the way back through a whole boarding in the Voyage.
const TRAIL_LENGTH: usize = 32;
/// An arrow key counts a control that lies to one side as so many times further off.
const COST_OF_ASIDE: f32 = 4.0;

impl Ui {
    /// Ends a frame: settles the focus, rings it and keeps it in the window.
    pub fn end(&mut self) {
        self.canvas.settle();
        self.settle_focus();
        let ringed = if self.by_keyboard { self.focused() } else { None };
        if let Some(&Control { rect, .. }) = ringed {
            self.canvas.nine_slice(Sprite::Focus, 20.0, 1.0, rect.inset(-6.0, -6.0), WHITE);
            let has_scrolled = self.scrolling.follow_focus(self.focus, rect, self.canvas.view);
            self.is_still &= !has_scrolled;
        }
        // The clock stands still with the picture, so nothing may wait on it. A press that has
        // begun is about to set the picture moving.
        if self.is_still && self.grip.is_none() {
            self.guard.end_burst();
        }
    }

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
    pub fn stop_in<T: Any + Hash>(&mut self, grid: &'static str, squares: Vec<T>) -> Option<T> {
        if let Some(focus) = self.focus
            && squares.iter().any(|square| id_of(square) == focus)
        {
            self.stops.insert(grid, focus);
        }
        let stop = *self.stops.get(grid)?;
        squares.into_iter().find(|square| id_of(square) == stop)
    }

    pub(super) fn set_focus(&mut self, focus: Option<ControlId>) {
        if self.focus != focus {
            self.focus = focus;
            self.guessed_at = None;
        }
    }

    /// Once a frame's controls are all declared, puts the focus on one of them.
    fn settle_focus(&mut self) {
        // Without its ring, Enter would press something that the player cannot foresee.
        let may_guess = self.by_keyboard && !self.steering;
        if self.guessed_at.is_some() && !may_guess {
            self.set_focus(None);
        }
        if self.focused().is_some() {
            return;
        }
        if let Some(lost) = self.focus.take() {
            self.trail.retain(|&earlier| earlier != lost);
            self.trail.insert(0, lost);
            self.trail.truncate(TRAIL_LENGTH);
        }
        self.guessed_at = None;
        if let Some(main) = self.controls.iter().find(|control| control.claim != Claim::None) {
            if main.claim == Claim::Now {
                self.focus = Some(main.id());
            }
        } else if may_guess {
            self.focus = self.way_in();
            self.guessed_at = Some(self.canvas.time);
        }
    }

    /// Where the player last was on this screen, else where the screen says, else its first button.
    fn way_in(&self) -> Option<ControlId> {
        let mut places = self.trail.iter().copied().chain(self.entry);
        let known = places.find(|&id| self.by_id(id).is_some());
        let first = self.controls.iter().find(|control| control.node.role == Role::Button);
        known.or(first.map(Control::id))
    }

    /// On the web the browser moves the focus, and says so with an event.
    pub(super) fn tab(&mut self, step: isize) {
        if HAS_PAGE {
            return;
        }
        let mut stops = Vec::new();
        for control in &self.controls {
            if control.node.tab_stop || Some(control.id()) == self.focus {
                stops.push(control.id());
            }
        }
        let next = match stops.iter().position(|&id| Some(id) == self.focus) {
            Some(from) => from as isize + step,
            None => step.min(0),
        };
        let place = next.checked_rem_euclid(stops.len() as isize);
        self.set_focus(place.map(|place| stops[place as usize]));
    }

    /// Moves to the nearest control in a direction, favouring those in line with this one.
    pub(super) fn move_focus(&mut self, direction: Vec2) {
        let Some(&Control { rect: from, .. }) = self.focused() else {
            return self.set_focus(self.way_in());
        };
        let mut nearest = self.focus;
        let mut least_cost = f32::INFINITY;
        for control in &self.controls {
            let cost = cost_of_move(from, control.rect, direction);
            if cost < least_cost {
                nearest = Some(control.id());
                least_cost = cost;
            }
        }
        self.set_focus(nearest);
    }
}

/// It is infinite unless `to` lies ahead.
fn cost_of_move(from: Rect, to: Rect, direction: Vec2) -> f32 {
    let apart = to.center() - from.center();
    let clear = apart.abs() - (to.size() + from.size()) / 2.0;
    let is_ahead = apart.dot(direction) > 0.0 && clear.dot(direction.abs()) > -1.0;
    if !is_ahead {
        return f32::INFINITY;
    }
    let aside = clear.dot(direction.perp().abs()).max(0.0);
    apart.length() + COST_OF_ASIDE * aside
}

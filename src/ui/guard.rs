//! The guard against presses that were meant for what was on screen before.
//!
//! Presses that follow one another quickly form a burst, and each notes the controls that it could
//! see. A control that an earlier press of the burst could not see may be ignored; [`Guard::allows`]
//! says when. A player who has stopped to look, or who goes somewhere else, is never held up.

use crate::platform::ControlId;
use macroquad::math::Vec2;

/// A burst goes on while presses come this quickly. It is the usual limit for a double click.
const BURST_GAP: f64 = 0.5;
/// Taps in a fight are aimed, and so come more slowly.
const FIGHT_BURST_GAP: f64 = 0.7;
/// Pressing on at one spot reaches a new control after this long, unless that is part of a result.
const LONGEST_HOLD_UP: f64 = 1.0;
/// No more presses than this are remembered.
const LONGEST_BURST: usize = 16;
/// A second press within this many CSS pixels is at the same spot.
const MOUSE_SLIP: f32 = 12.0;
const FINGER_SLIP: f32 = 36.0;

/// A control in one place with one meaning. If either changes, so does this.
pub(super) type Sighting = u32;

/// Where a press was made, and with what.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Mouse(Vec2),
    Finger(Vec2),
    /// Enter or Space, with the focus on this control.
    Key(Option<ControlId>),
    ScreenReader(ControlId),
}

pub(super) struct Press {
    pub spot: Spot,
    /// The control that it lands on.
    pub target: Option<Sighting>,
    /// Every control on screen.
    pub shown: Vec<Sighting>,
    pub scene: Scene,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scene {
    Fight,
    /// It waits to be read, however long the player keeps pressing.
    Result,
    Other,
}

struct Earlier {
    press: Press,
    time: f64,
    /// It was a shot or a dash, so the next may come anywhere.
    is_fighting: bool,
}

#[derive(Default)]
pub(super) struct Guard {
    now: f64,
    /// Oldest first.
    burst: Vec<Earlier>,
}

impl Spot {
    fn is_near(self, other: Spot) -> bool {
        match (self, other) {
            (Spot::Mouse(here), Spot::Mouse(there)) => here.distance(there) < MOUSE_SLIP,
            (Spot::Finger(here), Spot::Finger(there)) => here.distance(there) < FINGER_SLIP,
            (Spot::Key(here), Spot::Key(there)) => here == there,
            (Spot::ScreenReader(here), Spot::ScreenReader(there)) => here == there,
            _ => false,
        }
    }

    fn is_by_same_means(self, other: Spot) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Guard {
    pub fn advance(&mut self, seconds: f32) {
        self.now += f64::from(seconds);
        let is_fighting = self.burst.iter().any(|earlier| earlier.is_fighting);
        let gap = if is_fighting { FIGHT_BURST_GAP } else { BURST_GAP };
        if self.burst.last().is_some_and(|latest| self.now - latest.time >= gap) {
            self.end_burst();
        }
    }

    pub fn end_burst(&mut self) {
        self.burst.clear();
    }

    /// The player has moved the focus, so they have seen where it is. In a fight arrows only steer.
    pub fn note_focus_moved(&mut self) {
        self.burst
            .retain(|earlier| earlier.is_fighting || !matches!(earlier.press.spot, Spot::Key(_)));
    }

    /// Notes a press, and returns whether it may act on its target.
    pub fn allows(&mut self, press: Press) -> bool {
        let is_stray = press.target.is_some_and(|target| self.is_stray(&press, target));
        let is_fighting = press.scene == Scene::Fight && press.target.is_none();
        if is_fighting || (press.target.is_some() && !is_stray) {
            self.burst.retain(|earlier| !earlier.is_fighting);
        }
        // The presses from before a result are the ones to remember, so of those on it one is enough.
        self.burst.pop_if(|latest| {
            latest.press.scene == Scene::Result
                && press.scene == Scene::Result
                && latest.press.shown == press.shown
        });
        if self.burst.len() == LONGEST_BURST {
            self.burst.remove(0);
        }
        self.burst.push(Earlier { press, time: self.now, is_fighting });
        !is_stray
    }

    fn is_stray(&self, press: &Press, target: Sighting) -> bool {
        let mut has_stayed_at_the_spot = true;
        for earlier in self.burst.iter().rev() {
            let is_near = earlier.press.spot.is_near(press.spot);
            has_stayed_at_the_spot &= is_near;
            if earlier.press.shown.contains(&target)
                || !earlier.press.spot.is_by_same_means(press.spot)
            {
                continue;
            }
            let is_double = has_stayed_at_the_spot && self.now - earlier.time < LONGEST_HOLD_UP;
            let is_through_a_result = press.scene == Scene::Result
                && earlier.press.scene != Scene::Result
                && (is_near || matches!(press.spot, Spot::Key(_)));
            if earlier.is_fighting || is_double || is_through_a_result {
                return true;
            }
        }
        false
    }
}

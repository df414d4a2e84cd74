//! Marking squares of the target grid as empty.

use crate::audio::Sound;
use crate::platform::Phase;
use crate::rules::battleship::{Illegal, SeatView, Side, Square};
use crate::save::Save;
use crate::shell::Context;
use crate::ui::{Block, Control, Input, Sprite};
use crate::views::chart::firing::{Firing, FiringAction};
use crate::views::parts;

#[derive(Clone, Copy, Hash)]
struct TakeThePencil;

#[derive(Default)]
pub struct Pencil {
    /// A square that is chosen is marked, and not shot at.
    pub is_in_hand: bool,
}

impl Pencil {
    /// Passes `input` on to `firing`, unless it is about marks. `marks` finds those in the save.
    pub fn handle(
        &mut self,
        input: &Input,
        firing: &mut Firing,
        game: SeatView,
        marks: impl Fn(&mut Save) -> Option<&mut Vec<Square>>,
        context: &mut Context,
    ) {
        if input.pressed::<TakeThePencil>().is_some() {
            self.is_in_hand = !self.is_in_hand;
            if self.is_in_hand {
                context
                    .messages
                    .show("Press squares to mark them empty. Press Mark again to shoot");
            }
            return;
        }
        let Some(square) = self.marked_by(input, firing) else {
            return firing.handle(input, game, context);
        };
        if game.target_grid(Side::Own).call_at(square).is_some() {
            return context.refuse(Illegal::AlreadyShot(square));
        }
        let is_marked =
            context.store.change(|save| marks(save).is_some_and(|marks| toggle(square, marks)));
        let state = if is_marked { "marked empty" } else { "unmarked" };
        context.messages.say(format!("{square} is {state}"));
        context.play(Sound::Click);
    }

    /// The square that an input marks as empty, or unmarks.
    fn marked_by(&self, input: &Input, firing: &mut Firing) -> Option<Square> {
        if let Input::Pointer(touch) = input
            && touch.phase == Phase::Secondary
            && let Some(FiringAction::Target(square)) = touch.over()
        {
            return Some(square);
        }
        if !self.is_in_hand {
            return None;
        }
        match input.pressed::<FiringAction>()? {
            FiringAction::Target(square) => Some(square),
            FiringAction::Typed | FiringAction::Fire => firing.take_aim(),
            FiringAction::Ocean(_) => None,
        }
    }

    pub fn button<'a>(&self) -> Block<'a> {
        let mark = Control::new("Mark", TakeThePencil).chosen(self.is_in_hand);
        parts::glyph_tool(mark, Sprite::GlyphCross, "Mark")
    }
}

/// Returns whether the square is marked now.
fn toggle(square: Square, marks: &mut Vec<Square>) -> bool {
    let was_marked = marks.contains(&square);
    if was_marked {
        marks.retain(|&other| other != square);
    } else {
        marks.push(square);
    }
    !was_marked
}

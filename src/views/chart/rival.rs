//! How the computer takes the game: its mood, and what it has to say. Both go only by the calls.

use super::Names;
use super::firing::Firing;
use crate::rules::battleship::{Call, Game, Shot, Side};
use crate::ui::layout::*;
use crate::ui::{Block, Canvas};
use crate::views::art::rival::{self, Mood};
use macroquad::math::Vec2;

#[derive(Clone, Copy)]
pub struct Rival<'a> {
    pub name: &'a str,
    pub mood: Mood,
    /// Seconds since what put it in that mood.
    pub age: f32,
    /// Picks one of its lines, and changes with each of the person's shots.
    line: usize,
}

fn has_sunk(shots: &[Shot]) -> bool {
    shots.iter().any(|shot| matches!(shot.call, Call::Sunk(_)))
}

fn has_hit(shots: &[Shot]) -> bool {
    shots.iter().any(|shot| shot.call != Call::Miss)
}

impl<'a> Rival<'a> {
    pub fn of(game: &Game, firing: &Firing, names: &'a Names) -> Rival<'a> {
        let taken = firing.latest(game, Side::Person);
        let dealt = firing.latest(game, Side::Computer);
        let mood = match game.winner() {
            Some(Side::Person) => Mood::Beaten,
            Some(Side::Computer) => Mood::Gloating,
            None if game.turns_to_miss() > 0 => Mood::Frozen,
            None if has_sunk(taken) => Mood::Furious,
            None if has_sunk(dealt) => Mood::Gloating,
            None if has_hit(taken) => Mood::Worried,
            None if has_hit(dealt) => Mood::Gloating,
            None if game.turn() == Some(Side::Computer) => Mood::Thinking,
            None => Mood::Calm,
        };
        let cause = match mood {
            Mood::Gloating | Mood::Calm => Side::Computer,
            _ => Side::Person,
        };
        let line = game.target_grid(Side::Person).shots().len();
        Rival { name: names.of(Side::Computer), mood, age: firing.age(cause), line }
    }

    pub fn taunt(self) -> &'static str {
        let lines = match self.mood {
            Mood::Calm | Mood::Thinking => {
                ["It is a big sea.", "I can wait. I have oil.", "Is that your best?"]
            }
            Mood::Gloating => {
                ["Ha! Right in the rivets!", "I hear you leaking.", "Fetch a bucket!"]
            }
            Mood::Worried => ["Mind the paint!", "That was luck. Surely.", "Anywhere but there!"],
            Mood::Furious => {
                ["You will pay for that!", "My boiler is boiling!", "Now I am steaming!"]
            }
            Mood::Frozen => ["M-my g-gears!", "C-can't... m-move...", "W-wait till I th-thaw!"],
            Mood::Beaten => ["Abandon ship!", "I demand a recount.", "Does not compute."],
        };
        lines[self.line % lines.len()]
    }

    /// From the chest up, standing on the block's lower edge. Give it a size, or let it grow.
    pub fn bust(self) -> Block<'a> {
        picture(move |canvas, rect| rival::bust(canvas, self.name, self.mood, self.age, rect))
    }

    pub fn draw_face(self, canvas: &mut Canvas, center: Vec2, width: f32) {
        rival::face(canvas, self.name, self.mood, center, width);
    }
}

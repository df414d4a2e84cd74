//! How the enemy takes the game: its mood, and what it has to say. Both go only by the calls.

use super::firing::Firing;
use super::{Names, Persona};
use crate::rules::battleship::{Call, SeatView, Shot, Side};
use crate::ui::layout::*;
use crate::ui::{Block, Canvas, Geometry, motion};
use crate::views::art::crew;
use crate::views::art::rival::{self, Mood};
use macroquad::math::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Rival<'a> {
    pub name: &'a str,
    persona: Persona,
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
    pub fn of(game: SeatView, firing: &Firing, names: &'a Names) -> Rival<'a> {
        let taken = firing.latest(game, Side::Own);
        let dealt = firing.latest(game, Side::Enemy);
        let mood = match game.winner() {
            Some(Side::Own) => Mood::Beaten,
            Some(Side::Enemy) => Mood::Gloating,
            None if game.turns_to_miss() > 0 => Mood::Frozen,
            None if has_sunk(taken) => Mood::Furious,
            None if has_sunk(dealt) => Mood::Gloating,
            None if has_hit(taken) => Mood::Worried,
            None if has_hit(dealt) => Mood::Gloating,
            None if game.turn() == Some(Side::Enemy) => Mood::Thinking,
            None => Mood::Calm,
        };
        let cause = match mood {
            Mood::Gloating | Mood::Calm => Side::Enemy,
            _ => Side::Own,
        };
        let line = game.target_grid(Side::Own).shots().len();
        Rival {
            name: names.of(Side::Enemy),
            persona: names.enemy,
            mood,
            age: firing.age(cause),
            line,
        }
    }

    pub fn taunt(self) -> &'static str {
        let lines = match self.mood {
            // A friend can speak for themselves.
            _ if matches!(self.persona, Persona::Friend(_)) => return "",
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
        picture(move |canvas, rect| match self.persona {
            Persona::Computer(_) => rival::bust(canvas, self.name, self.mood, self.age, rect),
            Persona::Friend(_) => self.draw_face(canvas, rect.at(0.5, 0.52), rect.h * 0.8),
        })
    }

    pub fn draw_face(self, canvas: &mut Canvas, center: Vec2, width: f32) {
        match self.persona {
            Persona::Computer(_) => rival::face(canvas, self.name, self.mood, center, width),
            Persona::Friend(likeness) => {
                let body = likeness.sprite().at(center).wide(width).stretched(vec2(-1.0, 1.0));
                crew::captain(canvas, body.turned(0.1 * motion::wobble(self.age)), 0.0);
            }
        }
    }
}

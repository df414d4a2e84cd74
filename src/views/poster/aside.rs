//! Beside the WANTED poster: the logo, the captain with a dare, and a note of the reward.

use super::{Imprint, draw_sum, write};
use crate::rules::calendar::Day;
use crate::rules::monster::Recipe;
use crate::shell::{Context, with_commas};
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Sprite};
use crate::views::art::crew;
use macroquad::math::{Rect, Vec2, vec2};

const LOGO: Rect = Rect { x: 806.0, y: 24.0, w: 380.0, h: 214.0 };
const BUBBLE: Rect = Rect { x: 816.0, y: 252.0, w: 360.0, h: 114.0 };
const NOTE_OF_THE_REWARD: Rect = Rect { x: 804.0, y: 418.0, w: 202.0, h: 174.0 };
const CAPTAIN: Vec2 = vec2(1112.0, 512.0);
/// The reward is so many doubloons for each hp, times the attack. Nobody pays it.
const BOUNTY: u32 = 10;

/// Who built a monster.
#[derive(Clone, Copy)]
pub enum Maker {
    Player,
    Friend,
}

pub struct Aside {
    imprint: Imprint,
    maker: Maker,
    captain: Sprite,
    reward: u32,
    day: Day,
}

impl Aside {
    pub fn new(recipe: &Recipe, maker: Maker, context: &Context) -> Aside {
        let monster = recipe.build();
        Aside {
            imprint: Imprint::new(context),
            maker,
            captain: context.save().settings.captain.sprite(),
            reward: monster.hp().saturating_mul(monster.attack()).saturating_mul(BOUNTY),
            day: context.today(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.imprint.draw_logo(canvas, LOGO);
        self.draw_dare(canvas);
        canvas.tilted(NOTE_OF_THE_REWARD.center(), 0.05, &mut |canvas| self.draw_reward(canvas));
        let body = self.captain.at(CAPTAIN).stretched(vec2(-0.86, 0.86));
        crew::captain(canvas, body, 0.0);
        crew::blunderbuss(canvas, body, -1.0, 0.0);
    }

    fn draw_dare(&self, canvas: &mut Canvas) {
        canvas.rounded(BUBBLE.offset(Vec2::Y * 7.0), 20.0, INK.with_alpha(0.4));
        canvas.rounded(BUBBLE, 20.0, INK);
        canvas.rounded(BUBBLE.inset(4.0, 4.0), 16.0, WHITE);
        let tail = Sprite::Tail.at(BUBBLE.at(0.76, 1.0) - Vec2::Y * 5.0).pivot(16.0, 0.0);
        canvas.draw(tail.stretched(vec2(1.6, 1.7)));
        let boast = match self.maker {
            Maker::Player => "I built this monster.",
            Maker::Friend => "Look what I found.",
        };
        write(canvas, boast, BUBBLE.at(0.5, 0.32), 320.0, HUGE.sized(33.0).color(INK));
        write(canvas, "Can you beat it?", BUBBLE.at(0.5, 0.67), 320.0, HUGE.sized(42.0).color(WAX));
    }

    fn draw_reward(&self, canvas: &mut Canvas) {
        let note = NOTE_OF_THE_REWARD;
        let width = note.w - 36.0;
        let small = BODY.sized(17.0).color(SEPIA);
        canvas.panel(note);
        write(canvas, "Reward", note.at(0.5, 0.18), width, small.sized(19.0));
        let sum = with_commas(self.reward);
        draw_sum(canvas, &sum, note.at(0.5, 0.39), width, HUGE.sized(44.0).color(INK));
        let from = format!("From {}", self.imprint.name(canvas));
        let from = canvas.shortened(&from, width, small.sized(14.0));
        write(canvas, &from, note.at(0.5, 0.625), width, small);
        write(canvas, &self.day.to_string(), note.at(0.5, 0.76), width, small.sized(16.0));
    }
}

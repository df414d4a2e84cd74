//! What the player is told before a fight and in its first seconds: the danger, and the answers.

use crate::rules::arena::{Danger, Fight, Foe, Odds};
use crate::rules::field::TICK;
use crate::rules::monster::{Ability, Base};
use crate::screens::deck::{FieldView, hud};
use crate::screens::header::count;
use crate::screens::{Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Canvas, Layout, Sprite, motion};
use macroquad::math::{Rect, vec2};

const SECONDS: f32 = 5.0;

impl Base {
    /// How it fights, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            Base::Alien => "Spirals in: aim ahead of it",
            Base::Beast => "Stops, then charges: step aside",
            Base::Undead => "Walks straight at you: back away",
        }
    }
}

impl Ability {
    /// What it does in a fight, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            Ability::Fire => "Leaves flames: keep off its trail",
            Ability::Flying => "Moves faster: strike early",
            Ability::Lasers => "Marks a line: get off it",
            Ability::Poison => "Dies into a pool: walk round it",
        }
    }
}

/// A word on a colour, with a skull for each step of danger.
pub fn danger_tag(canvas: &mut Canvas, rect: Rect, danger: Danger) {
    canvas.rounded(rect, 9.0, INK);
    canvas.rounded(rect.inset(2.0, 2.0), 7.0, [TEAL, LIME, ORANGE, PINK][danger as usize]);
    let skull = rect.h * 0.62;
    let width = canvas.text_width(&danger.to_string(), SMALL) + 3.0;
    let mut row =
        rect.middle(vec2((width + skull * danger as u8 as f32).min(rect.w - 8.0), rect.h));
    for _ in 0..danger as u8 {
        canvas.draw(Sprite::IconSkull.at(row.cut_right(skull, 0.0).center()).wide(skull * 1.2));
    }
    canvas.text(&danger.to_string(), row, SMALL);
}

pub fn odds_in_words(odds: Odds) -> String {
    format!("{} would kill you", count(odds.hits_to_die, "hit"))
}

pub fn draw(ui: &mut Ui, field: FieldView, fight: &Fight, context: &Context) {
    let seconds = fight.ticks() as f32 * TICK;
    if seconds >= SECONDS {
        return;
    }

    hud::hints(ui, field, seconds + hud::HINT_SECONDS - SECONDS, "Strike", None, context);

    let (name, lines) = match fight.monster() {
        Some(recipe) => {
            let abilities = Ability::MENU.into_iter().filter(|&ability| recipe.count(ability) > 0);
            let lines = abilities.map(|ability| (ability.icon(), ability.advice()));
            (
                recipe.short_name(),
                [(recipe.base.sprite(), recipe.base.advice())].into_iter().chain(lines).collect(),
            )
        }
        None => ("robots".into(), vec![(Sprite::Boxy, "A touch costs a heart: keep moving")]),
    };
    let size = vec2(ui.view().pick(400.0, 320.0), 52.0 + 28.0 * lines.len() as f32);
    let card = Rect::around(field.rect.at(0.5, 0.03) + vec2(0.0, size.y / 2.0), size);
    ui.canvas.alpha = 1.0 - motion::fade(SECONDS - seconds, 1.0);
    // It thins out as the first foe comes, so that none is hidden under it.
    ui.canvas.rounded(card, 12.0, INK.with_alpha(0.2 + 0.5 * motion::fade(seconds - 1.7, 0.4)));
    let mut room = card.inset(14.0, 8.0);
    let opening = match fight.foe() {
        Foe::Flagship(_) => "Last fight: ",
        Foe::Robots => "Raid! ",
        Foe::Crew(_) => "",
    };
    let title = format!("{opening}{} × {name}", fight.crew());
    ui.text(&title, room.cut_top(34.0, 0.0), LABEL.color(BRASS).centered());
    for (icon, advice) in lines {
        let mut row = room.cut_top(28.0, 0.0);
        ui.canvas.draw(icon.within(row.cut_left(28.0, 8.0)));
        ui.text(advice, row, BODY.color(PAPER));
    }
    ui.canvas.alpha = 1.0;
}

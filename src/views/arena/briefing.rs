//! What the player is told in a fight's first seconds: who is coming, and what to do about them.

use crate::rules::arena::{Fight, Foe};
use crate::rules::field::TICK;
use crate::rules::monster::Ability;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, Ui, motion};
use crate::views::deck::{FieldView, hud};
use macroquad::math::vec2;

const SECONDS: f32 = 5.0;

pub fn draw(ui: &mut Ui, field: FieldView, fight: &Fight, context: &Context) {
    let seconds = fight.ticks() as f32 * TICK;
    if seconds >= SECONDS {
        return;
    }
    hud::hints(ui, field, seconds + hud::HINT_SECONDS - SECONDS, "Strike", None, context);

    let crew = fight.crew();
    let title = match fight.foe() {
        Foe::Crew(recipe) => format!("{crew} × {}", recipe.short_name()),
        Foe::Flagship(recipe) => format!("Last fight: {crew} × {}", recipe.short_name()),
        Foe::Robots => format!("Raid! {crew} × robots"),
    };
    // It thins out as the first foe comes, so that none is hidden under it.
    let shade = INK.with_alpha(0.2 + 0.5 * motion::fade(seconds - 1.7, 0.4));
    let card = column(HAIR)
        .with(text(title, LABEL.color(BRASS).centered()))
        .with_all(advice(fight))
        .plate(shade)
        .padded(FAR, CLOSE);
    ui.canvas.alpha = 1.0 - motion::fade(SECONDS - seconds, 1.0);
    ui.float(card, hud::across(field, ui), vec2(0.5, 0.03));
    ui.canvas.alpha = 1.0;
}

fn advice<'a>(fight: &Fight) -> Vec<Block<'a>> {
    let line = |sprite, words| {
        row(CLOSE).with(icon(sprite, SMALL_ICON)).with(text(words, BODY.color(PAPER)))
    };
    let Some(recipe) = fight.monster() else {
        return vec![line(Sprite::Boxy, "A touch costs a heart: keep moving")];
    };
    let mut lines = vec![line(recipe.base.sprite(), recipe.base.advice())];
    for ability in Ability::MENU {
        if recipe.count(ability) > 0 {
            lines.push(line(ability.icon(), ability.advice()));
        }
    }
    lines
}

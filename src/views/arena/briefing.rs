//! What the player is told in a fight's first seconds: who is coming, and what to do about them.

use crate::rules::arena::{Boss, Fight};
use crate::rules::field::TICK;
use crate::rules::monster::Ability;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, Ui, motion};
use crate::views::deck::{FieldView, hud};
use macroquad::math::vec2;

const SECONDS: f32 = 5.0;
/// The card has gone before the first pack can reach the captain.
const CARD_SECONDS: f32 = 3.6;

pub fn draw(ui: &mut Ui, field: FieldView, fight: &Fight, context: &Context) {
    let seconds = fight.ticks() as f32 * TICK;
    if seconds >= SECONDS {
        return;
    }
    let card = match fight.boss() {
        Some(boss) => boss_card(boss, fight),
        None => {
            hud::hints(ui, field, seconds + hud::HINT_SECONDS - SECONDS, "Strike", context);
            crew_card(fight)
        }
    };
    if seconds >= CARD_SECONDS {
        return;
    }
    ui.canvas.alpha = 1.0 - motion::fade(CARD_SECONDS - seconds, 0.6);
    let down = if fight.boss().is_some() { 0.74 } else { 0.08 };
    ui.float(
        card.plate(INK.with_alpha(0.75)).padded(FAR, CLOSE),
        hud::across(field, ui),
        vec2(0.5, down),
    );
    ui.canvas.alpha = 1.0;
}

fn advice<'a>(sprite: Sprite, words: &str) -> Block<'a> {
    row(CLOSE).with(icon(sprite, SMALL_ICON)).with(text(words, BODY.color(PAPER)))
}

fn boss_card<'a>(boss: &Boss, fight: &Fight) -> Block<'a> {
    column(HAIR)
        .with(text(boss.kind.to_string(), HUGE.color(BRASS).centered()))
        .with(advice(boss.kind.icon(), fight.encounter().deck.advice()))
}

fn crew_card<'a>(fight: &Fight) -> Block<'a> {
    let monster = fight.encounter().monster();
    let title = format!("{}, and a crew of {}", monster.short_name(), fight.crew());
    let mut card = column(HAIR)
        .with(text(title, LABEL.color(BRASS).centered()))
        .with(advice(Sprite::DangerSign, fight.encounter().deck.advice()));
    for ability in Ability::MENU {
        if monster.count(ability) > 0 {
            card = card.with(advice(ability.icon(), ability.advice()));
        }
    }
    card
}

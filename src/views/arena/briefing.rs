//! What the player is told in a fight's first seconds: who is coming, and what to do about them.

use crate::rules::arena::{Boss, Fight};
use crate::rules::field::TICK;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::relic::Relic;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite, Ui, motion};
use crate::views::art::portrait;
use crate::views::deck::{FieldView, hud};
use macroquad::math::{Vec2, vec2};
use strum::VariantArray;

const SECONDS: f32 = 5.0;
/// The card has gone before the first pack can reach the captain.
const CARD_SECONDS: f32 = 3.6;
/// More would hide the deck, and could not be read in time.
const MOST_ABILITIES_EXPLAINED: usize = 5;

pub fn draw(ui: &mut Ui, field: FieldView, fight: &Fight, context: &Context) {
    let seconds = fight.ticks() as f32 * TICK;
    if seconds >= SECONDS {
        return;
    }
    let card = match fight.boss() {
        Some(boss) => boss_card(boss, fight),
        None => {
            // Whoever has a pet has fought before.
            if fight.encounter().pets.is_empty() {
                hud::hints(ui, field, seconds + hud::HINT_SECONDS - SECONDS, "Strike", context);
            }
            crew_card(fight)
        }
    };
    let card = card.with_some(fight.encounter().pets.first().map(pet_line));
    let card = card.with_some(chest_line(fight));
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

/// A Grudge is told of, and so is the chest until a relic has been taken.
fn chest_line<'a>(fight: &Fight) -> Option<Block<'a>> {
    let kit = fight.kit();
    if kit.grudge > 0 {
        let words = format!("Your Grudge makes you {}% stronger", kit.grudge);
        Some(advice(Relic::Grudge.icon(), &words))
    } else if fight.encounter().chest.is_some() && kit.relics.held().is_empty() {
        Some(advice(Sprite::Chest, "Gather doubloons: a full chest gives a relic"))
    } else {
        None
    }
}

fn pet_line(pet: &Recipe) -> Block<'_> {
    let likeness = picture(move |canvas, rect| {
        portrait::tamed(
            canvas,
            pet,
            rect.at(0.5, 1.0),
            Vec2::splat(0.8 * rect.h / portrait::FEET.y),
        );
    });
    row(CLOSE)
        .with(likeness.wide(SMALL_ICON).at_least_high(SMALL_ICON))
        .with(text("Your pet fights while you keep moving", BODY.color(CYAN)))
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
    if Base::AT_SEA.contains(&monster.base) {
        card = card.with(advice(monster.base.runt(), monster.base.advice()));
    }
    let mut abilities = Ability::VARIANTS.to_vec();
    abilities.retain(|&ability| monster.count(ability) > 0);
    // The first are left out, as the best known.
    for ability in abilities.into_iter().rev().take(MOST_ABILITIES_EXPLAINED).rev() {
        card = card.with(advice(ability.icon(), ability.advice()));
    }
    card
}

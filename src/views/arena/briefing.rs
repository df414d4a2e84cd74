//! What the player is told in a fight's first seconds: who is coming, and what to do about them.

use crate::rules::arena::{Boss, Fight};
use crate::rules::field::TICK;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::relic::Relic;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite, Ui, View, motion};
use crate::views::art::portrait;
use crate::views::deck::{FieldView, hud, thinning};
use macroquad::math::{Vec2, vec2};
use strum::VariantArray;

const SECONDS: f32 = 5.0;
/// The card has gone before the first pack can reach the captain.
const CARD_SECONDS: f32 = 3.6;
/// More would hide the deck, and could not be read in time.
const MOST_ABILITIES_EXPLAINED: usize = 5;
/// The share of the field's height that lies above the card. The top of the picture is a boss's.
const DOWN: f32 = 0.075;
const DOWN_BEFORE_A_BOSS: f32 = 0.88;
/// On an upright phone the foot of the picture is for thumbs.
const DOWN_ABOVE_THE_THUMBS: f32 = 0.705;

pub fn draw(ui: &mut Ui, field: FieldView, fight: &Fight, context: &Context) {
    let seconds = fight.ticks() as f32 * TICK;
    if seconds >= SECONDS {
        return;
    }
    let places = places_to_keep_clear(fight, field);
    // Whoever has a pet has fought before.
    if fight.boss().is_none() && fight.encounter().pets.is_empty() {
        hud::hints(ui, field, seconds + hud::HINT_SECONDS - SECONDS, "Strike", &places, context);
    }
    if seconds >= CARD_SECONDS {
        return;
    }
    let view = ui.view();
    let alpha = 1.0 - motion::fade(CARD_SECONDS - seconds, 0.6);
    let card = card(fight, view)
        .behind(move |ui, rect| ui.canvas.alpha = alpha * thinning::opacity(rect, &places))
        .plate(INK.with_alpha(0.8))
        .padded(APART, CLOSE);
    let down = match fight.boss() {
        None => DOWN,
        Some(_) if view.upright => DOWN_ABOVE_THE_THUMBS,
        Some(_) => DOWN_BEFORE_A_BOSS,
    };
    ui.float(card, hud::across(field, ui), vec2(0.5, down));
}

/// Where the captain and the foes are on screen.
fn places_to_keep_clear(fight: &Fight, field: FieldView) -> Vec<Vec2> {
    let mut places = vec![field.place_body(&fight.hero().body)];
    places.extend(fight.foes().iter().map(|foe| field.place_body(&foe.body)));
    places
}

/// A low strip along the rail, or a list on an upright phone.
fn card(fight: &Fight, view: View) -> Block<'_> {
    let mut lines = match fight.boss() {
        Some(boss) => boss_lines(boss, fight),
        None => crew_lines(fight),
    };
    lines.extend(fight.encounter().pets.first().map(pet_line));
    lines.extend(chest_line(fight));
    if view.upright {
        column(HAIR).with_all(lines)
    } else {
        let spaced = lines.into_iter().map(|line| line.padded(CLOSE, NO_GAP));
        wrapping_row(HAIR).centered().with_all(spaced)
    }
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
    // Wings reach beyond the picture.
    row(APART)
        .with(likeness.wide(SMALL_ICON).at_least_high(SMALL_ICON))
        .with(text("Your pet fights while you keep moving", BODY.color(CYAN)))
}

fn boss_lines<'a>(boss: &Boss, fight: &Fight) -> Vec<Block<'a>> {
    vec![
        text(boss.kind.to_string(), TITLE.color(BRASS).centered()),
        advice(boss.kind.icon(), fight.encounter().deck.advice()),
    ]
}

fn crew_lines<'a>(fight: &Fight) -> Vec<Block<'a>> {
    let monster = fight.encounter().monster();
    let title = format!("{}, and a crew of {}", monster.short_name(), fight.crew());
    let mut lines = vec![
        text(title, LABEL.color(BRASS).centered()),
        advice(Sprite::DangerSign, fight.encounter().deck.advice()),
    ];
    if Base::AT_SEA.contains(&monster.base) {
        lines.push(advice(monster.base.runt(), monster.base.advice()));
    }
    let mut abilities = Ability::VARIANTS.to_vec();
    abilities.retain(|&ability| monster.count(ability) > 0);
    // The first are left out, as the best known.
    for ability in abilities.into_iter().rev().take(MOST_ABILITIES_EXPLAINED).rev() {
        lines.push(advice(ability.icon(), ability.advice()));
    }
    lines
}

//! The forge between boardings: the ship's treasure, of which one gift may be taken, and one repair.

use super::{VoyageAction, strip};
use crate::rules::voyage::Voyage;
use crate::rules::warrior::{Condition, Enchantment, Weapon};
use crate::ui::layout::*;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::art::{anvil, room, sunburst};
use crate::views::page;
use crate::views::weapon_card::{self, RepairNews};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const SMITHY_WIDTH: Length = Length::new(420.0, 400.0, 380.0);
const LEAST_PICTURE_HEIGHT: Length = Length::always(24.0);
const TALL_EMBLEM: Length = Length::new(130.0, 100.0, 70.0);
const FLAT_EMBLEM: Length = Length::new(72.0, 60.0, 44.0);
const REPAIR_WIDTH: Length = Length::new(110.0, 88.0, 80.0);
const CARD_EDGE: Length = Length::new(11.0, 8.0, 6.0);
// In seconds: the chest bursts, and the cards fly out one after another.
const BURST_AT: f32 = 0.35;
const BETWEEN_CARDS: f32 = 0.08;

/// Seconds since the scene opened, and since the weapon was last worked on.
#[derive(Clone, Copy)]
pub struct Ages {
    pub scene: f32,
    pub weapon: f32,
}

struct Gift {
    action: VoyageAction,
    /// What its name begins with.
    verb: String,
    title: String,
    sprite: Sprite,
    color: Color,
    effect: String,
    numbers: String,
}

fn effect_in_a_fight(enchantment: Enchantment) -> &'static str {
    match enchantment {
        Enchantment::Fire => "Foes burn, and the fire spreads as they die",
        Enchantment::Lightning => "Each blow jumps on to the foes nearby",
        Enchantment::Ice => "Blows slow foes, and then freeze them",
        Enchantment::Speed => "You strike faster, and dash more often",
        Enchantment::Unbreakable => "Blows knock foes far back, even overboard",
        Enchantment::Accuracy => "Criticals pierce every foe in line",
        Enchantment::God => "A ring of light hurts all round you",
    }
}

fn gifts(voyage: &Voyage) -> Vec<Gift> {
    let warrior = voyage.warrior();
    let mut gifts = Vec::new();
    for (index, enchantment) in voyage.enchantments().into_iter().enumerate() {
        let is_a_repeat = warrior.weapon().enchantments().contains(&enchantment);
        gifts.push(Gift {
            action: VoyageAction::Enchant(index),
            verb: format!("Enchant {}", enchantment.to_string().to_lowercase()),
            title: if is_a_repeat {
                format!("More {enchantment}")
            } else {
                enchantment.to_string()
            },
            sprite: enchantment.icon(),
            color: enchantment.color(),
            effect: effect_in_a_fight(enchantment).into(),
            numbers: enchantment.gist().into(),
        });
    }
    if voyage.is_hurt() {
        gifts.push(Gift {
            action: VoyageAction::Heal,
            verb: "Heal fully".into(),
            title: "Heal".into(),
            sprite: Sprite::IconHeal,
            color: PINK,
            effect: format!("Back to all {} hp", warrior.max_hp()),
            numbers: format!("+{} hp", warrior.max_hp() - warrior.hp()),
        });
    }
    gifts
}

pub fn draw(
    ui: &mut Ui,
    voyage: &Voyage,
    has_repaired: bool,
    news: Option<&RepairNews>,
    ages: Ages,
) {
    let view = ui.view();
    room::wall(&mut ui.canvas, SMITHY);
    let weapon = voyage.warrior().weapon();
    let preview = preview(ui, voyage);
    let shown = preview.as_ref().unwrap_or(weapon);
    let repairs = repairs(weapon, has_repaired, news);
    let chest = spacer()
        .at_least_high(LEAST_PICTURE_HEIGHT)
        .scenery(move |canvas, rect| draw_chest(canvas, rect, ages.scene - BURST_AT));
    let banner = heading("Take one gift", view.pick(TITLE, HEADING).color(PAPER).centered())
        .plate(WAX)
        .padded(FAR, HAIR)
        .over(|ui, rect| ui.canvas.outline(rect, 10.0, INK))
        .hugged();
    let treasure = column(NO_GAP).with(chest).with(banner);

    let mut cards = if view.compact { column(CLOSE) } else { row(APART) };
    for (place, gift) in gifts(voyage).into_iter().enumerate() {
        let age = ages.scene - BURST_AT - place as f32 * BETWEEN_CARDS;
        cards = cards.with(card(gift, age, view).grow());
    }
    let body = if view.upright {
        column(CLOSE).with(treasure.grow_by(6.0)).with(cards.grow()).with(repairs)
    } else if view.compact {
        page::panes(view, column(CLOSE).with(treasure.grow()).with(repairs), cards)
    } else {
        let anvil = spacer()
            .at_least_high(LEAST_PICTURE_HEIGHT)
            .scenery(move |canvas, rect| anvil::draw(canvas, rect, shown, ages.weapon));
        let sheet = column(NO_GAP).with(anvil).with(weapon_card::block(weapon, preview.as_ref()));
        let smithy = column(CLOSE).with(sheet.grow()).with(repairs).wide(SMITHY_WIDTH);
        row(FAR).with(smithy).with(column(APART).with(treasure.grow()).with(cards).grow())
    };
    ui.enter_at(VoyageAction::Enchant(0));
    page::show(ui, "Gifts", page::bar(strip::block(voyage)), body);
}

/// The weapon as the enchantment under the pointer or the focus would leave it.
fn preview(ui: &Ui, voyage: &Voyage) -> Option<Weapon> {
    let VoyageAction::Enchant(index) = ui.attention()? else { return None };
    let mut weapon = voyage.warrior().weapon().clone();
    weapon.enchant(voyage.enchantments()[index]).ok()?;
    Some(weapon)
}

fn repairs<'a>(weapon: &Weapon, has_repaired: bool, news: Option<&RepairNews>) -> Block<'a> {
    let condition = weapon.condition();
    let can_repair = !has_repaired && condition != Condition::NEW;
    let mut repair = Button::new("Repair", VoyageAction::Repair).enabled(can_repair);
    let mut advice = format!("Condition {condition}: one try, before the gift");
    if !can_repair {
        repair = repair.labelled(if has_repaired { "Tried" } else { "As new" });
        advice = format!("Condition {condition}");
    }
    let side =
        column(HAIR).centered().with(repair).with(text(advice, SMALL.color(SEPIA).centered()));
    row(APART)
        .with(weapon_card::repair_odds(news).grow())
        .with(side.wide(REPAIR_WIDTH))
        .panel()
        .padded(PANEL_MARGIN, APART)
}

fn card<'a>(gift: Gift, age: f32, view: View) -> Block<'a> {
    let Gift { action, verb, title, sprite, color, effect, numbers } = gift;
    let control = Control::new(format!("{verb}, {effect}. {numbers}"), action).look(Look::Paper);
    let emblem = picture(move |canvas, rect| draw_emblem(canvas, rect, sprite, color));
    let face = if view.compact {
        let top = wrapping_row(CLOSE)
            .with(label(title, LABEL).grow())
            .with(label(numbers, SMALL.color(KELP)));
        let words = column(NO_GAP).centered().with(top).with(caption(effect, SMALL));
        row(CLOSE).with(emblem.wide(FLAT_EMBLEM)).with(words.grow())
    } else {
        column(CLOSE)
            .with(emblem.at_least_high(TALL_EMBLEM))
            .with(caption(title, HEADING.centered()))
            .with(caption(effect, BODY.centered()).with_room_for_lines(3).grow())
            .with(caption(numbers, SMALL.color(KELP).centered()).with_room_for_lines(2).plate(TAN))
    };
    let flying = face.padded(CARD_EDGE, CARD_EDGE).behind(move |ui, _| {
        ui.canvas.offset.y = -140.0 * (1.0 - motion::spring(age, 0.35));
        ui.canvas.alpha = 1.0 - motion::fade(age, 0.12);
    });
    flying.pressable(control)
}

fn draw_emblem(canvas: &mut Canvas, rect: Rect, sprite: Sprite, color: Color) {
    let side = rect.size().min_element();
    canvas.rounded(rect, 9.0, INK);
    canvas.rounded(rect.inset(2.5, 2.5), 7.0, room::darkened(color, 0.42));
    sunburst::draw(canvas, rect.center(), side * 0.56, color.with_alpha(0.9));
    let swell = 0.7 + 0.02 * sway(canvas.time + rect.x * 0.01, 0.7);
    canvas.draw(sprite.at(rect.center()).wide(side * swell));
}

/// `age` is the seconds since it burst open.
fn draw_chest(canvas: &mut Canvas, room: Rect, age: f32) {
    let height = room.h.min(230.0);
    let foot = room.at(0.5, 1.0) + Vec2::Y * 10.0;
    let center = foot - Vec2::Y * height * 0.5;
    let opened = motion::spring(age, 0.4);
    sunburst::draw(canvas, center, height * 2.0 * opened, BRASS.with_alpha(0.55));
    let squash = Vec2::ONE + vec2(0.12, -0.14) * motion::wobble(age);
    let chest = Sprite::Treasure.at(foot).pivot(130.0, 200.0).scaled(height / 200.0);
    canvas.draw(chest.stretched(squash));
    for spot in (0..18).map(scatter) {
        let thrown =
            vec2((spot.x - 0.5) * 4.0, -1.6 - 1.6 * spot.y) * age + Vec2::Y * 3.2 * age * age;
        if (0.0..1.0).contains(&age) {
            let coin = Sprite::Doubloon.at(center + thrown * height).wide(height * 0.16);
            canvas.draw(coin.faded(motion::fade(age - 0.7, 0.3)));
        }
    }
    for (index, spot) in (0..8).map(scatter).enumerate() {
        let twinkle = sway(canvas.time + index as f32 * 0.31, 0.6).max(0.0);
        let at = center + (spot - 0.5) * vec2(1.7, 0.9) * height;
        canvas.draw(Sprite::Sparkle.at(at).wide(height * 0.14 * twinkle).tinted(PAPER));
    }
}

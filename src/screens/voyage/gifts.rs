//! The forge between boardings: the ship's treasure, of which one gift may be taken, and one repair.

use super::{VoyageAction, strip};
use crate::rules::captain::Captain;
use crate::rules::voyage::Voyage;
use crate::rules::warrior::{Condition, Enchantment, Weapon};
use crate::ui::layout::*;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::art::{anvil, room, sunburst, treasure};
use crate::views::page;
use crate::views::weapon_card::{self, RepairNews};
use macroquad::color::Color;
use macroquad::math::Rect;

const SMITHY_WIDTH: Length = Length::new(420.0, 400.0, 380.0);
const LEAST_PICTURE_HEIGHT: Length = Length::always(24.0);
const TALL_EMBLEM: Length = Length::new(130.0, 100.0, 70.0);
const FLAT_EMBLEM: Length = Length::new(72.0, 60.0, 44.0);
const REPAIR_WIDTH: Length = Length::new(110.0, 88.0, 80.0);
const CARD_EDGE: Length = Length::new(11.0, 8.0, 6.0);
/// A repair can break a weapon, so one in this condition is best left alone.
const SOUND_FROM: u8 = 75;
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
        if voyage.first_gift() == Some(index) {
            continue;
        }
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
    let healing = voyage.healing();
    if healing > 0 {
        let is_whole = warrior.hp() + healing == warrior.max_hp();
        gifts.push(Gift {
            action: VoyageAction::Heal,
            verb: if is_whole { "Heal fully" } else { "Heal" }.into(),
            title: "Heal".into(),
            sprite: Sprite::IconHeal,
            color: PINK,
            effect: if is_whole {
                format!("Back to all {} hp", warrior.max_hp())
            } else {
                "Short rations, in this storm".into()
            },
            numbers: format!("+{healing} hp"),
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
        .scenery(move |canvas, rect| treasure::draw(canvas, rect, ages.scene - BURST_AT));
    let is_first_of_two =
        voyage.outfit().captain == Captain::Smith && voyage.first_gift().is_none();
    let words = if is_first_of_two { "Take two gifts" } else { "Take one gift" };
    let banner = page::banner(words, view);
    let anvil = spacer()
        .at_least_high(LEAST_PICTURE_HEIGHT)
        .scenery(move |canvas, rect| anvil::draw(canvas, rect, shown, ages.weapon));

    let mut cards = if view.compact { column(CLOSE) } else { row(APART) };
    for (place, gift) in gifts(voyage).into_iter().enumerate() {
        let age = ages.scene - BURST_AT - place as f32 * BETWEEN_CARDS;
        cards = cards.with(card(gift, place + 1, age, view).grow());
    }
    let body = if view.upright {
        let treasure = side_by_side(anvil, chest, weapon).with(banner);
        column(CLOSE).with(treasure.grow_by(2.5)).with(cards.grow()).with(repairs)
    } else if view.compact {
        let treasure = side_by_side(anvil, chest, weapon).with(banner);
        page::panes(view, column(CLOSE).with(treasure.grow()).with(repairs), cards)
    } else {
        let treasure = column(NO_GAP).with(chest).with(banner);
        let sheet = column(NO_GAP).with(anvil).with(weapon_card::block(weapon, preview.as_ref()));
        let smithy = column(CLOSE).with(sheet.grow()).with(repairs).wide(SMITHY_WIDTH);
        row(FAR).with(smithy).with(column(APART).with(treasure.grow()).with(cards).grow())
    };
    ui.enter_at(VoyageAction::Enchant(usize::from(voyage.first_gift() == Some(0))));
    page::show(ui, "Gifts", page::bar(strip::block(voyage)), body);
}

/// A phone has no room for the weapon's card, so the weapon stands beside the chest.
fn side_by_side<'a>(anvil: Block<'a>, chest: Block<'a>, weapon: &Weapon) -> Block<'a> {
    let anvil = anvil.described(format!("On the anvil: {}", weapon.full_name()));
    column(NO_GAP).with(row(NO_GAP).with(anvil).with(chest).grow())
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
    if condition.percent() >= SOUND_FROM {
        advice = format!("Condition {condition}: not yet worth the risk");
    }
    if !can_repair {
        repair = repair.labelled(if has_repaired { "Tried" } else { "As new" });
        advice = format!("Condition {condition}");
    }
    let advice = text(advice, SMALL.color(SEPIA).centered());
    let odds = weapon_card::repair_odds(news).grow();
    let button = column(NO_GAP).centered().with(repair).wide(REPAIR_WIDTH);
    column(HAIR)
        .with(row(APART).with(odds).with(button))
        .with(advice)
        .panel()
        .padded(PANEL_MARGIN, APART)
}

fn card<'a>(gift: Gift, number: usize, age: f32, view: View) -> Block<'a> {
    let Gift { action, verb, title, sprite, color, effect, numbers } = gift;
    let control = Control::new(format!("{verb}, {effect}. {numbers}"), action)
        .look(Look::Paper)
        .numbered(number);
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
            .over(page::number_tab(number))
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

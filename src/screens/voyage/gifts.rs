//! The forge between boardings: one repair, and then an enchantment or a full heal.

use super::{VoyageAction, strip};
use crate::rules::voyage::Voyage;
use crate::rules::warrior::{Condition, Weapon};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Sprite, Ui};
use crate::views::art::{anvil, room};
use crate::views::page;
use crate::views::weapon_card::{self, RepairNews};

const LEAST_ANVIL_HEIGHT: Length = Length::always(60.0);
const REPAIR_WIDTH: Length = Length::new(150.0, 88.0, 80.0);

pub fn draw(ui: &mut Ui, voyage: &Voyage, has_repaired: bool, news: Option<&RepairNews>, age: f32) {
    room::wall(&mut ui.canvas, SMITHY);
    let weapon = voyage.warrior().weapon();
    let preview = preview(ui, voyage);
    let shown = preview.as_ref().unwrap_or(weapon);
    let anvil = spacer()
        .at_least_high(LEAST_ANVIL_HEIGHT)
        .scenery(move |canvas, rect| anvil::draw(canvas, rect, shown, age));
    let first = column(NO_GAP).with(anvil).with(weapon_card::block(weapon, preview.as_ref()));

    let is_new = weapon.condition() == Condition::NEW;
    let can_repair = !has_repaired && !is_new;
    let mut repair = Button::new("Repair", VoyageAction::Repair).enabled(can_repair);
    if !can_repair {
        repair = repair.labelled(if has_repaired { "Tried" } else { "As new" });
    }
    let repairs = row(APART)
        .with(weapon_card::repair_odds(news).grow())
        .with(repair.big().at_least_wide(REPAIR_WIDTH).hugged())
        .panel();
    let advice = if can_repair {
        "Risk a repair if you like, then take one gift"
    } else {
        "Take one gift. Only Heal brings hp back"
    };
    let second = column(APART)
        .with(repairs)
        .with(heading(advice, HEADING.color(BRASS).centered()))
        .with(table(2, CLOSE, gifts(voyage)).grow());
    ui.enter_at(VoyageAction::Enchant(0));
    let body = page::panes(ui.view(), first.grow_by(4.0), second.grow());
    page::show(ui, "Gifts", page::bar(strip::block(voyage)), body);
}

/// The weapon as the enchantment under the pointer or the focus would leave it.
fn preview(ui: &Ui, voyage: &Voyage) -> Option<Weapon> {
    let VoyageAction::Enchant(index) = ui.attention()? else { return None };
    let mut weapon = voyage.warrior().weapon().clone();
    weapon.enchant(voyage.enchantments()[index]).ok()?;
    Some(weapon)
}

fn gifts<'a>(voyage: &Voyage) -> Vec<Block<'a>> {
    let mut gifts = Vec::new();
    for (index, enchantment) in voyage.enchantments().into_iter().enumerate() {
        let title = enchantment.to_string();
        let lines = [enchantment.verb(), enchantment.gist()];
        let name = format!("Enchant {}, {}", title.to_lowercase(), lines.join(". "));
        let control = Control::new(name, VoyageAction::Enchant(index));
        gifts.push(gift(control, enchantment.icon(), &title, &lines.join("\n")));
    }
    let lost = voyage.warrior().max_hp() - voyage.warrior().hp();
    let gist = if lost > 0 { format!("+{lost} hp") } else { "You are unhurt".into() };
    let heal = Control::new(format!("Heal fully, {gist}"), VoyageAction::Heal).enabled(lost > 0);
    gifts.push(gift(heal, Sprite::Heart, "Heal", &gist));
    gifts
}

fn gift<'a>(control: Control, sprite: Sprite, title: &str, gist: &str) -> Block<'a> {
    let words = column(NO_GAP).centered().with(label(title, HEADING)).with(caption(gist, NOTE));
    row(CLOSE).with(icon(sprite, LARGE_ICON)).with(words.grow()).pressable(control)
}

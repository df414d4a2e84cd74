//! The Forge's two lists: the warriors, and the monsters to fight.

use super::{ForgeAction, Page, sheet};
use crate::rules::arena::{CREWS, Odds};
use crate::rules::monster::{Base, Recipe};
use crate::rules::warrior::Warrior;
use crate::save::Save;
use crate::screens::arena::danger_tag;
use crate::screens::shelf::{self, Shelf};
use crate::screens::{Ui, header};
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::Rect;

pub fn length(page: Page, save: &Save) -> usize {
    match page {
        Page::Foes => Base::MENU.len() + save.bestiary.len(),
        _ => save.forge.warriors.len(),
    }
}

/// The three bases, then the bestiary from the newest.
pub fn foe(save: &Save, index: usize) -> Recipe {
    let own =
        index.checked_sub(Base::MENU.len()).and_then(|place| save.bestiary.iter().nth_back(place));
    own.cloned().unwrap_or_else(|| Recipe::new(Base::MENU[index % Base::MENU.len()]))
}

pub fn foes(ui: &mut Ui, shelf: Shelf, warrior: &Warrior, save: &Save) {
    let body = header::game_bar(ui, "Choose a foe");
    ui.entry = Some(ForgeAction::Foe(0).into());
    let foot = shelf.draw(
        ui,
        body,
        length(Page::Foes, save),
        shelf::cards(ui.view()),
        &|ui, rect, index| {
            let recipe = foe(save, index);
            let danger = Odds::of(warrior, &recipe, save.forge.crew).danger();
            let control = Control::new(
                format!("{}, {danger}", recipe.build().name()),
                ForgeAction::Foe(index),
            );
            let window =
                shelf::monster_card(ui, rect, control.chosen(recipe == save.forge.foe), &recipe);
            danger_tag(
                &mut ui.canvas,
                Rect::new(window.x - 2.0, window.y - 2.0, 56.0 + 15.0 * danger as u8 as f32, 24.0),
                danger,
            );
        },
    );
    let [small, usual, large, back] = foot.columns(6.0);
    for (crew, rect) in CREWS.into_iter().zip([small, usual, large]) {
        let button = Button::new(format!("Crew of {crew}"), ForgeAction::Crew(crew))
            .chosen(crew == save.forge.crew);
        ui.button(
            rect,
            if ui.view().compact {
                button.labelled(crew.to_string()).glyph(Sprite::GlyphPeople)
            } else {
                button
            },
        );
    }
    ui.button(back, Button::new("Back", ForgeAction::Open(Page::Smithy)).look(Look::Paper));
}

pub fn warriors(ui: &mut Ui, shelf: Shelf, save: &Save) {
    let all = &save.forge.warriors;
    let body = header::game_bar(ui, &format!("Warriors ({})", all.len()));
    let foot = shelf.draw(ui, body, all.len(), shelf::cards(ui.view()), &|ui, rect, place| {
        let entry = &all[all.len() - 1 - place];
        let (warrior, name) = (&entry.warrior, entry.warrior.name().spoken());
        let state = if warrior.is_dead() { "dead".into() } else { warrior.weapon().full_name() };
        let note = format!("Level {}, {state}", warrior.level());
        let control = Control::new(format!("{name}, {note}"), ForgeAction::Choose(entry.id));
        let window = shelf::card(
            ui,
            rect,
            control.chosen(Some(entry.id) == save.forge.current),
            name,
            &note,
        );
        sheet::likeness(&mut ui.canvas, window, warrior, save);
    });
    let [back, remove, new] = foot.columns(6.0);
    ui.button(back, Button::new("Back", ForgeAction::Open(Page::Smithy)).look(Look::Paper));
    let button = Button::new("Remove", ForgeAction::AskToRemove).look(Look::Paper);
    ui.button(remove, button.enabled(save.forge.warrior().is_some()));
    ui.button(new, Button::new("New warrior", ForgeAction::NewWarrior).main());
}

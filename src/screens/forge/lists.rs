//! The Forge's two lists: the warriors, and the monsters to fight.

use super::{ForgeAction, ForgePage, sheet};
use crate::rules::arena::{CREWS, Odds, Venue};
use crate::rules::monster::{Base, Recipe};
use crate::rules::warrior::Warrior;
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Control, Look, Sprite, Ui};
use crate::views::shelf::{self, Cards, PICTURE_CARD_WIDTH, Shelf};
use crate::views::{danger, page, venues};

/// The three bases, then the bestiary from the newest.
pub fn foe(save: &Save, index: usize) -> Recipe {
    if let Some(place) = index.checked_sub(Base::MENU.len())
        && let Some(recipe) = save.bestiary.iter().nth_back(place)
    {
        return recipe.clone();
    }
    Recipe::new(Base::MENU[index % Base::MENU.len()])
}

fn back() -> Button {
    Button::new("Back", ForgeAction::Open(ForgePage::Smithy)).look(Look::Paper)
}

pub fn foes(ui: &mut Ui, shelf: &Shelf, warrior: &Warrior, save: &Save) {
    let view = ui.view();
    let make = |index| {
        let recipe = foe(save, index);
        let danger = Odds::of(warrior, &save.forge.encounter_with(&recipe)).danger();
        let control =
            Control::new(format!("{}, {danger}", recipe.build().name()), ForgeAction::Foe(index));
        shelf::monster_card(
            control.chosen(recipe == save.forge.foe),
            recipe,
            Some(danger::tag(danger)),
        )
    };
    let crews = CREWS.map(|crew| {
        let button = Button::new(format!("Crew of {crew}"), ForgeAction::Crew(crew))
            .chosen(crew == save.forge.crew)
            .enabled(matches!(save.forge.venue, Venue::Ship(_)));
        if view.compact {
            button.labelled(crew.to_string()).glyph(Sprite::GlyphPeople)
        } else {
            button
        }
    });
    let count = Base::MENU.len() + save.bestiary.len();
    let cards = Cards { count, least_width: PICTURE_CARD_WIDTH, make: &make };
    ui.enter_at(ForgeAction::Foe(0));
    page::game(
        ui,
        "Choose a foe",
        shelf.block(
            view,
            cards,
            even_row(CLOSE).with_all(crews).with(venues::button(save).grow_by(1.4)).with(back()),
        ),
    );
}

pub fn warriors(ui: &mut Ui, shelf: &Shelf, save: &Save) {
    let all = &save.forge.warriors;
    let make = |place: usize| {
        let entry = &all[all.len() - 1 - place];
        let warrior = &entry.warrior;
        let name = warrior.name().spoken();
        let state = if warrior.is_dead() { "dead".into() } else { warrior.weapon().full_name() };
        let note = format!("Level {}, {state}", warrior.level());
        let control = Control::new(format!("{name}, {note}"), ForgeAction::Choose(entry.id));
        let window =
            shelf::window(|canvas, rect| sheet::draw_likeness(canvas, rect, warrior, save));
        shelf::card(control.chosen(Some(entry.id) == save.forge.current), window, name, &note)
    };
    let remove = Button::new("Remove", ForgeAction::AskToRemove).look(Look::Paper);
    let buttons = even_row(CLOSE)
        .with(back())
        .with(remove.enabled(save.forge.warrior().is_some()))
        .with(Button::new("New warrior", ForgeAction::NewWarrior).main());
    let cards = Cards { count: all.len(), least_width: PICTURE_CARD_WIDTH, make: &make };
    page::game(ui, &format!("Warriors ({})", all.len()), shelf.block(ui.view(), cards, buttons));
}

//! Choosing where the Forge's fights and a monster's trials are held: a ship, or a boss that has been met.

use super::shelf::{self, Cards, PICTURE_CARD_WIDTH, Shelf, Turn};
use super::{danger, page};
use crate::rules::arena::decks::DeckKind;
use crate::rules::arena::{BossKind, Encounter, Odds, Venue};
use crate::rules::battleship::ShipKind;
use crate::rules::monster::Recipe;
use crate::rules::warrior::Warrior;
use crate::save::Save;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Geometry, Input, Look, Sprite, Ui};
use strum::{IntoEnumIterator, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum VenueAction {
    Open,
    Choose(Venue),
    Close,
}

#[derive(Default)]
pub struct VenuePicker {
    pub is_open: bool,
    shelf: Shelf,
}

impl DeckKind {
    /// What it does, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            DeckKind::Destroyer => "Depth charges roll across. Knock foes through the gaps",
            DeckKind::Submarine => "Waves wash the marked band, and foes, overboard",
            DeckKind::Cruiser => "Strike a keg and stand clear: they go off in chains",
            DeckKind::Battleship => "Step on a plate to fire a broadside down its lane",
            DeckKind::Carrier => "Planes strafe all on the marked lines",
            DeckKind::Wreck => "Cut three arms to bring its head up",
            DeckKind::Flagship => "Cut through its robots, or dash through them",
            DeckKind::Ghost => "It has the abilities of the monsters you built",
        }
    }
}

impl BossKind {
    pub fn icon(self) -> Sprite {
        match self {
            BossKind::Kraken => Sprite::IconKraken,
            BossKind::IronAdmiral => Sprite::IconIronAdmiral,
            BossKind::Chimera => Sprite::IconChimera,
        }
    }
}

fn name_of(venue: Venue) -> String {
    match venue {
        Venue::Ship(ship) => ship.to_string(),
        Venue::Boss(boss) => boss.to_string(),
    }
}

/// It opens the picker.
pub fn button(save: &Save) -> Button {
    let now = name_of(save.forge.venue);
    let button = Button::new(format!("Choose a deck, now {now}"), VenueAction::Open);
    button.labelled(now.trim_start_matches("The ")).glyph(Sprite::GlyphFlag)
}

impl VenuePicker {
    /// While it is open, every input is its own.
    pub fn takes(&self, input: &Input) -> bool {
        self.is_open || input.pressed::<VenueAction>().is_some()
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(turn) = input.pressed::<Turn>() {
            self.shelf.turn(turn);
        } else if let Some(action) = input.pressed::<VenueAction>() {
            self.is_open = action == VenueAction::Open;
            if let VenueAction::Choose(venue) = action {
                context.store.change(|save| save.forge.venue = venue);
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, warrior: &Warrior, monster: &Recipe, save: &Save) {
        let mut venues: Vec<Venue> = ShipKind::iter().rev().map(Venue::Ship).collect();
        venues.extend(BossKind::VARIANTS.iter().copied().map(Venue::Boss));
        let make = |index: usize| card(venues[index], warrior, monster, save);
        let cards = Cards { count: venues.len(), least_width: PICTURE_CARD_WIDTH, make: &make };
        let back = even_row(CLOSE).with(Button::new("Back", VenueAction::Close).look(Look::Paper));
        ui.enter_at(VenueAction::Choose(venues[0]));
        page::game(ui, "Choose a deck", self.shelf.block(ui.view(), cards, back));
    }
}

fn card<'a>(venue: Venue, warrior: &Warrior, monster: &Recipe, save: &Save) -> Block<'a> {
    let (sprite, is_known) = match venue {
        Venue::Ship(ship) => (ship.sprite(), true),
        Venue::Boss(boss) => (boss.icon(), save.voyage.bosses_met.contains(&boss)),
    };
    let window = shelf::window(move |canvas, rect| {
        let picture = sprite.within(rect.inset(8.0, 8.0));
        canvas.draw(if is_known { picture } else { picture.tinted(INK) });
    });
    let name = name_of(venue);
    if !is_known {
        let note = "Meet it on a Voyage first";
        let control = Control::new(format!("{name}, {note}"), VenueAction::Choose(venue));
        let notice = caption(note, SMALL.color(PAPER).centered()).plate(INK);
        return shelf::card(
            control.enabled(false),
            window.with(column(NO_GAP).with(notice).grow()),
            &name,
            "",
        );
    }
    let encounter = Encounter::practice(venue, monster.clone(), save.forge.crew);
    let danger = Odds::of(warrior, &encounter).danger();
    let advice = encounter.deck.advice();
    let control = Control::new(format!("{name}, {danger}. {advice}"), VenueAction::Choose(venue));
    let window = window.with(column(NO_GAP).with(danger::tag(danger)));
    shelf::card(control.chosen(venue == save.forge.venue), window, &name, advice)
}

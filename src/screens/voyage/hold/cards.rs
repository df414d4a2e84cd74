//! A card for each offer in the hold: its danger, what the pet gains, and its charge.

use super::{is_a_dare, odds};
use crate::rules::arena::Danger;
use crate::rules::monster::{Ability, Recipe};
use crate::rules::voyage::{Charge, Offer, Voyage};
use crate::screens::voyage::{VoyageAction, pets};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Control, Geometry, Look, Sprite, Ui, View, motion};
use crate::views::charges::{self, LEAST_PICTURE};
use crate::views::{danger, page};
use macroquad::color::Color;
use macroquad::math::Rect;

const DANGER_PAPER: Color = Color::from_hex(0xF9D2C4);
const PET_PAPER: Color = Color::from_hex(0xD2EBC6);
const DANGER_TILE: Color = Color::from_hex(0x9C2F45);
const PET_TILE: Color = Color::from_hex(0x1B8391);
const TILE: Length = Length::new(74.0, 60.0, 50.0);
const SMALL_PICTURE: Length = Length::new(26.0, 26.0, 20.0);
const NAME_WIDTH: Length = Length::new(70.0, 64.0, 60.0);
const CARD_EDGE: Length = Length::new(10.0, 7.0, 6.0);
/// After each choice the cards are dealt anew, so many seconds apart and from so far below.
const BETWEEN_CARDS: f32 = 0.07;
const DEALT_FROM: f32 = 60.0;

struct Card {
    name: String,
    /// The name as it is written on the card.
    title: String,
    sprite: Sprite,
    numbers: String,
    /// The monster with this part added.
    result: Recipe,
    danger: Danger,
    threat: &'static str,
    pet_gain: &'static str,
    /// A base has none.
    charge: Option<Charge>,
}

/// An ability can come up again, and must not look like the card that was just taken or passed over.
fn title_of(ability: Ability, voyage: &Voyage) -> String {
    if voyage.draft().is_some_and(|draft| draft.count(ability) > 0) {
        format!("More {ability}")
    } else if is_a_dare(voyage) {
        format!("Add {ability}")
    } else {
        ability.to_string()
    }
}

impl Card {
    fn new(voyage: &Voyage, offer: Offer, result: Recipe) -> Card {
        let danger = odds(voyage, &result).danger();
        let monster = result.build();
        let numbers = match voyage.draft().map(Recipe::build) {
            Some(before) => {
                format!(
                    "+{} hp, +{} attack",
                    monster.hp() - before.hp(),
                    monster.attack() - before.attack()
                )
            }
            None => format!("{} hp, {} attack", monster.hp(), monster.attack()),
        };
        match offer {
            Offer::Base(base) => Card {
                name: base.to_string(),
                title: base.to_string(),
                sprite: base.sprite(),
                numbers,
                result,
                danger,
                threat: base.threat(),
                pet_gain: base.pet_gain(),
                charge: None,
            },
            Offer::Ability(ability) => Card {
                name: ability.to_string(),
                title: title_of(ability, voyage),
                sprite: ability.icon(),
                numbers,
                result,
                danger,
                threat: ability.threat(),
                pet_gain: ability.pet_gain(),
                charge: Some(ability.charge()),
            },
        }
    }

    fn in_words(&self) -> String {
        let Card { name, numbers, danger, threat, pet_gain, .. } = self;
        let charge = match self.charge {
            Some(charge) => format!("{} charge: {}", charge.short_name(), charge.in_full()),
            None => "Its abilities will each give a charge".into(),
        };
        format!("{name}, {numbers}. Danger: {danger}. {threat}. Your pet: {pet_gain}. {charge}")
    }

    /// Upright, with a picture for each of the three things.
    fn tall<'a>(self) -> Block<'a> {
        let title = column(NO_GAP)
            .centered()
            .with(label(self.title, HEADING))
            .with(caption(self.numbers, SMALL.color(SEPIA)));
        let skulls =
            row(HAIR).with(label("Danger", CAPTION.color(WAX))).with(danger::skulls(self.danger));
        let foe = portrait_tile(self.result.clone(), false);
        let pet = portrait_tile(self.result, true);
        let charge = self.charge.map(|charge| {
            let tile = charges::tile(charge).wide(TILE).at_least_high(TILE).hugged();
            let title = label(format!("{} charge", charge.short_name()), CAPTION.color(BRASS));
            band(tile, title, charge.gist(), NAVY).inked(PAPER)
        });
        // A base has no charge, and so has room for its picture.
        let top = match self.charge {
            Some(_) => row(CLOSE).with(icon(self.sprite, TILE)).with(title.grow()),
            None => {
                let figure = picture(move |canvas, rect| canvas.draw(self.sprite.within(rect)));
                column(NO_GAP).with(figure.grow()).with(title.hugged()).grow_by(2.2)
            }
        };
        column(HAIR)
            .with(top)
            .with(band(foe, skulls, self.threat, DANGER_PAPER))
            .with(label("Beat it, and keep", SMALL.color(SEPIA).centered()))
            .with(band(pet, label("Your pet", CAPTION.color(KELP)), self.pet_gain, PET_PAPER))
            .with_some(charge)
    }

    /// Lying down, for a phone. A short one has the small pictures only if there is room to spare.
    fn flat<'a>(self, view: View) -> Block<'a> {
        let least = if view.is_short() { NO_GAP } else { SMALL_PICTURE };
        let emblem = picture(move |canvas, rect| canvas.draw(self.sprite.within(rect)));
        let words = if view.is_short() { self.name } else { self.title };
        let title = column(NO_GAP)
            .centered()
            .with(emblem.at_least_high(SMALL_PICTURE).grow())
            .with(caption(words, CAPTION.centered()));
        let skulls = row(NO_GAP).centered().with(danger::skulls(self.danger));
        let danger = column(NO_GAP)
            .with_if(!view.is_short(), label("Danger", SMALL.color(WAX).centered()))
            .with(skulls.grow());
        let figure = picture(move |canvas, rect| {
            if rect.h >= LEAST_PICTURE {
                pets::draw_figure(canvas, rect.inset(0.0, 1.0), &self.result, true);
            }
        });
        let pet = column(NO_GAP)
            .with(label("Your pet", SMALL.color(KELP).centered()))
            .with(figure.at_least_high(least).grow());
        let charge = self.charge.map(|charge| {
            let top = column(NO_GAP)
                .with(label(charge.short_name(), SMALL.color(BRASS).centered()))
                .with(charges::tile(charge).at_least_high(least).grow());
            cell(top, charge.gist(), NAVY).inked(PAPER)
        });
        row(HAIR)
            .with(title.wide(NAME_WIDTH))
            .with(cell(danger, self.threat, DANGER_PAPER))
            .with(cell(pet, self.pet_gain, PET_PAPER))
            .with_some(charge)
    }
}

fn portrait_tile<'a>(monster: Recipe, is_tamed: bool) -> Block<'a> {
    square(TILE, move |canvas, rect| {
        canvas.rounded(rect, 8.0, INK);
        canvas.rounded(rect.inset(2.0, 2.0), 6.0, if is_tamed { PET_TILE } else { DANGER_TILE });
        pets::draw_figure(canvas, rect.inset(1.0, 1.0), &monster, is_tamed);
    })
}

fn band<'a>(tile: Block<'a>, title: Block<'a>, words: &str, paper: Color) -> Block<'a> {
    let lines = column(NO_GAP).centered().with(title).with(caption(words, SMALL));
    row(CLOSE).with(tile).with(lines.grow()).plate(paper).padded(HAIR, HAIR).grow()
}

fn cell<'a>(top: Block<'a>, words: &str, paper: Color) -> Block<'a> {
    let lines = column(NO_GAP).centered().with(top.grow()).with(caption(words, SMALL.centered()));
    lines.plate(paper).padded(HAIR, HAIR).grow()
}

/// `age` is the seconds since the last choice.
pub fn block<'a>(voyage: &Voyage, offers: [Offer; 3], age: f32, view: View) -> Block<'a> {
    let mut cards = if view.compact { column(CLOSE) } else { row(APART) };
    for (index, offer) in offers.into_iter().enumerate() {
        let Some(result) = voyage.with_offer(index) else { continue };
        let card = Card::new(voyage, offer, result);
        let control = Control::new(card.in_words(), VoyageAction::Pick(index))
            .look(Look::Paper)
            .meaning(card.result.abilities().len())
            .by_default(index == 0 && !voyage.can_board());
        let face = if view.compact {
            card.flat(view)
        } else {
            card.tall().over(page::number_tab(index + 1))
        };
        let face =
            face.padded(CARD_EDGE, CARD_EDGE).behind(deal(age - index as f32 * BETWEEN_CARDS));
        cards = cards.with(face.pressable(control).grow());
    }
    cards
}

fn deal(age: f32) -> impl FnOnce(&mut Ui, Rect) {
    move |ui, _| {
        ui.canvas.offset.y = DEALT_FROM * (1.0 - motion::spring(age, 0.3));
        ui.canvas.alpha = 1.0 - motion::fade(age, 0.12);
    }
}

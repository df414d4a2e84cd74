//! Building the monster in a boarded ship's hold, one choice of three at a time.

mod cards;

use super::{VoyageAction, pets, strip};
use crate::rules::arena::Odds;
use crate::rules::arena::decks::DeckKind;
use crate::rules::monster::Recipe;
use crate::rules::voyage::{BOARDINGS, MOST_DARES, Voyage};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Sprite, Ui, View};
use crate::views::art::{pedestal, room};
use crate::views::monster_sheet::name_for_a_card;
use crate::views::{danger, page};
use macroquad::color::Color;

/// The light turns red while a dare is on offer.
const DARING_WALL: Color = Color::from_hex(0x7A2C44);
const SHOWCASE_WIDTH: Length = Length::new(440.0, 400.0, 340.0);
const SQUAT_SHOWCASE_WIDTH: Length = Length::always(270.0);
const FIGHT_WIDTH: Length = Length::new(230.0, 140.0, 130.0);
const LEAST_PEDESTAL_HEIGHT: Length = Length::always(30.0);
/// The sheet has room for the icons of so many charges.
const MOST_CHARGES_SHOWN: usize = 5;

/// What this step is, and why.
struct Prompt {
    title: String,
    why: String,
}

/// The monster as it is, and as the card in question would leave it.
#[derive(Clone, Copy)]
struct Drafts<'a> {
    now: Option<&'a Recipe>,
    next: Option<&'a Recipe>,
}

fn odds(voyage: &Voyage, monster: &Recipe) -> Odds {
    voyage.odds(&voyage.encounter_with(monster))
}

/// The monster could be fought as it is, and more is on offer.
fn is_a_dare(voyage: &Voyage) -> bool {
    voyage.can_board() && voyage.offers().is_some()
}

fn prompt(voyage: &Voyage) -> Prompt {
    let Some(draft) = voyage.draft() else {
        let why = "You fight what you build. Beat it, and keep it.".into();
        return Prompt { title: "What is in the hold?".into(), why };
    };
    if !voyage.can_board() {
        let title =
            format!("Ability {} of {}", draft.abilities().len() + 1, voyage.abilities_needed());
        Prompt { title, why: "Pick its power. Win, and your pet keeps it.".into() }
    } else if is_a_dare(voyage) {
        let title = format!("Dare {} of {MOST_DARES}?", voyage.dares() + 1);
        let ready = match voyage.haunter_of_the_hold() {
            Some(friend) => format!("{} left it here", friend.or("Your friend")),
            None => "It is ready".into(),
        };
        Prompt { title, why: format!("{ready}. Add more, for a better pet and a charge?") }
    } else {
        Prompt { title: "No more dares".into(), why: "Beat its crew, and it is yours.".into() }
    }
}

pub fn draw(ui: &mut Ui, voyage: &Voyage, age: f32, context: &Context) {
    let view = ui.view();
    room::wall(&mut ui.canvas, if is_a_dare(voyage) { DARING_WALL } else { HOLD });
    let pointed = match ui.attention() {
        Some(VoyageAction::Pick(index)) => voyage.with_offer(index),
        _ => None,
    };
    let drafts = Drafts { now: voyage.draft(), next: pointed.as_ref() };
    let shown = drafts.next.or(drafts.now);
    let pedestal = spacer()
        .at_least_high(LEAST_PEDESTAL_HEIGHT)
        .scenery(move |canvas, rect| pedestal::draw(canvas, rect, shown, age, context.flashes()));
    let sheet = sheet(voyage, drafts, view);

    let Prompt { title, why } = prompt(voyage);
    let title = wrapping_row(CLOSE)
        .with(heading(title, view.pick(TITLE, HEADING).color(BRASS)))
        .with_if(is_a_dare(voyage) && !view.is_short(), optional());
    let words = column(NO_GAP)
        .centered()
        .with(title)
        .with_if(!view.is_short(), text(why, NOTE.color(PAPER)));
    let prompt = row(CLOSE).with(words.grow()).with_some(pets::chooser(voyage));
    let offers = match voyage.offers() {
        Some(offers) => cards::block(voyage, offers, age, view),
        None => spoils(voyage),
    };
    let outlook = outlook(voyage, drafts, view);
    let last =
        row(CLOSE).with(outlook.grow()).with(fight_button(voyage).at_least_wide(FIGHT_WIDTH));

    let body = if view.upright {
        column(CLOSE)
            .with(pedestal.grow_by(3.0))
            .with(sheet)
            .with(prompt)
            .with(offers.grow())
            .with(last)
    } else if view.compact {
        let left = column(HAIR).with(prompt).with(pedestal).with(sheet).with(last);
        row(APART).with(left.at_least_wide(SQUAT_SHOWCASE_WIDTH).grow()).with(offers.grow_by(1.3))
    } else {
        let left = column(NO_GAP).with(pedestal).with(sheet);
        let right = column(APART).with(prompt).with(offers.grow()).with(last);
        row(FAR).with(left.wide(SHOWCASE_WIDTH)).with(right.grow())
    };
    page::show(ui, "Hold", page::bar(strip::block(voyage)), body);
}

fn optional<'a>() -> Block<'a> {
    let tag = text("Optional", CAPTION.color(INK)).plate(BRASS).padded(CLOSE, NO_GAP);
    column(NO_GAP).centered().with(tag)
}

/// Its height never changes as a card is pointed at, so nothing moves under the pointer.
fn sheet<'a>(voyage: &Voyage, drafts: Drafts, view: View) -> Block<'a> {
    let Some(now) = drafts.now else { return arrival(voyage, view) };
    let next = drafts.next.unwrap_or(now);
    let before = now.build();
    let after = next.build();
    let [name_line, hp_line, attack_line] = before.stats();
    let number = |sprite, now: u32, then: u32| {
        let words = if now == then { now.to_string() } else { format!("{now} » {then}") };
        let digits = readout(words, LABEL.color(BRASS).centered());
        row(HAIR).with(icon(sprite, SMALL_ICON)).with(digits.grow()).plate(NAVY).grow()
    };
    let charges: Vec<Sprite> =
        next.abilities().iter().map(|ability| ability.charge().icon()).collect();
    let charges = picture(move |canvas, rect| {
        if charges.is_empty() {
            canvas.text("No charge", rect, SMALL.in_picture().color(MIST).centered());
        }
        for (place, sprite) in charges.into_iter().take(MOST_CHARGES_SHOWN).enumerate() {
            canvas.draw(sprite.within(rect.cell(MOST_CHARGES_SHOWN, 1, 0.0, place)).scaled(1.1));
        }
    });
    let numbers = row(CLOSE)
        .with(number(Sprite::Heart, before.hp(), after.hp()).described(hp_line))
        .with(number(Sprite::IconAttack, before.attack(), after.attack()).described(attack_line))
        .with_if(!view.is_squat(), row(NO_GAP).with(charges.grow()).plate(NAVY).grow_by(1.3));
    let name = readout(name_for_a_card(next), view.pick(HEADING, CAPTION).centered());
    column(HAIR)
        .with(name.described(name_line))
        .with(numbers)
        .panel()
        .padded(PANEL_MARGIN, CARD_MARGIN)
}

/// Before there is a monster, it tells of the ship.
fn arrival<'a>(voyage: &Voyage, view: View) -> Block<'a> {
    let number = voyage.boarding();
    let deck = voyage.prize().map(|ship| format!("The {ship}. {}", DeckKind::of(ship).advice()));
    column(NO_GAP)
        .with(text(
            format!("Boarding {number} of {BOARDINGS}"),
            view.pick(HEADING, CAPTION).centered(),
        ))
        .with_some(deck.map(|deck| text(deck, NOTE.color(SEPIA).centered())))
        .panel()
        .padded(PANEL_MARGIN, CARD_MARGIN)
}

/// In place of the cards, once no more can be added.
fn spoils<'a>(voyage: &Voyage) -> Block<'a> {
    let list = voyage.draft().map(super::taming::gains);
    column(CLOSE)
        .centered()
        .with(heading("Beat it, and keep", HEADING.centered()))
        .with_some(list)
        .panel()
}

fn outlook<'a>(voyage: &Voyage, drafts: Drafts, view: View) -> Block<'a> {
    let frame = |block: Block<'a>| {
        if view.compact {
            block.plate(INK).inked(PAPER)
        } else {
            block.frame().padded(PANEL_MARGIN, APART)
        }
    };
    let Some(now) = drafts.now.or(drafts.next) else {
        let words = readout("Choose a kind", SMALL.color(MIST).centered());
        return frame(column(NO_GAP).centered().with(words));
    };
    let next = drafts.next.unwrap_or(now);
    let before = odds(voyage, now);
    let after = odds(voyage, next);
    let coming = voyage.encounter_with(next);
    let crew = if view.compact {
        format!("Crew of {}", coming.heads())
    } else {
        format!("{} mates and {} runts", coming.mates(), coming.runts())
    };
    let top = row(CLOSE)
        .with(danger::verdict(before.danger(), after.danger()).grow())
        .with_if(!view.is_squat(), readout(crew, SMALL.color(MIST).right()).grow());
    let heads = voyage.encounter_with(now).heads();
    let words =
        format!("Danger: {}. Crew of {heads}. {}", before.danger(), danger::in_words(before));
    frame(column(HAIR).centered().with(top).with(danger::gauge(before, after))).described(words)
}

fn fight_button<'a>(voyage: &Voyage) -> Block<'a> {
    let button = Button::new("Fight it", VoyageAction::Board);
    if voyage.can_board() {
        button.main().big()
    } else {
        button.labelled("Build it first").enabled(false).big()
    }
}

//! The hand of charges, and what is said of the one being aimed.

use super::aiming::{ChargeAction, cards};
use crate::rules::voyage::{Charge, Hand, Misfire, Voyage};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::charges;
use macroquad::math::{Rect, vec2};

const CARD_WIDTH: Length = Length::new(124.0, 96.0, 96.0);
const CARD_HEIGHT: Length = Length::new(96.0, 72.0, 60.0);
const CARD_EDGE: Length = Length::new(8.0, 6.0, 6.0);
const LEAST_TILE_HEIGHT: Length = Length::always(26.0);
/// A card that cannot be played now is this faint.
const RESTING_ALPHA: f32 = 0.55;

/// It keeps its height when it is empty, so that the grid does not move.
pub fn block<'a>(voyage: &Voyage, chosen: Option<Charge>, view: View) -> Block<'a> {
    let hand = voyage.hand();
    let cards = cards(hand);
    if cards.is_empty() {
        let words = if voyage.ships_taken() == 0 {
            "Shoot at a square. Sink a ship, and you board it."
        } else {
            "No charges. Each ability of a monster that you beat gives you one."
        };
        return column(NO_GAP)
            .centered()
            .with(text(words, NOTE.color(PAPER).centered()))
            .plate(INK.with_alpha(0.45))
            .at_least_high(CARD_HEIGHT);
    }
    let mut block = row(HAIR).centered();
    for (place, &charge) in cards.iter().enumerate() {
        let card = card(voyage, charge, place + 1, chosen == Some(charge), view);
        block = block.with(card.at_most_wide(CARD_WIDTH).grow());
    }
    block.at_least_high(CARD_HEIGHT).over(note_over_the_hand(hand))
}

/// Says that an Echo is due, or how many charges wait for a place.
fn note_over_the_hand(hand: &Hand) -> impl FnOnce(&mut Ui, Rect) + use<> {
    let mut notes = Vec::new();
    if hand.is_echoing() {
        notes.push("Echo: the next is kept".to_owned());
    }
    if !hand.waiting().is_empty() {
        notes.push(format!("{} more waiting", hand.waiting().len()));
    }
    move |ui, rect| {
        if !notes.is_empty() {
            let words = notes.join(". ");
            ui.canvas.tag(&words, rect.at(0.5, 0.0) - vec2(0.0, 8.0), CYAN, SMALL.in_picture());
            ui.describe(words, rect);
        }
    }
}

fn card<'a>(
    voyage: &Voyage,
    charge: Charge,
    number: usize,
    is_chosen: bool,
    view: View,
) -> Block<'a> {
    let count = voyage.hand().held().iter().filter(|&&held| held == charge).count();
    let misfire = voyage.can_play(charge).err().filter(|&why| why != Misfire::OutOfTurn);
    let is_resting = misfire.is_some();
    let mut name = format!("Charge {charge}, {count} in hand, card {number}. {}", charge.in_full());
    if let Some(why) = misfire {
        name += &format!(". {why}");
    }
    let control =
        Control::new(name, ChargeAction::Choose(charge)).look(Look::Paper).chosen(is_chosen);
    let title = row(NO_GAP)
        .with_if(!view.compact, label(number.to_string(), SMALL.in_picture().color(SEPIA)))
        .with(label(charge.short_name(), CAPTION.in_picture().centered()).grow());
    column(NO_GAP)
        .with(charges::tile(charge).at_least_high(LEAST_TILE_HEIGHT).grow())
        .with(title)
        .padded(CARD_EDGE, CARD_EDGE)
        .behind(move |ui, _| {
            if is_resting {
                ui.canvas.alpha = RESTING_ALPHA;
            }
        })
        .pressable(control)
        .over(move |ui, rect| {
            if count > 1 {
                let corner = rect.point() + vec2(16.0, 8.0);
                ui.canvas.tag(&format!("x{count}"), corner, BRASS, SMALL.in_picture());
            }
        })
}

/// Cancel, and Rotate for a charge that turns. On a phone they have no words.
pub fn buttons<'a>(charge: Charge, view: View) -> Block<'a> {
    let button = |name, glyph, action| {
        let button = Button::new(name, action);
        if view.compact { button.glyph(glyph).without_words().low() } else { button.low().grow() }
    };
    row(CLOSE)
        .with(button("Cancel", Sprite::GlyphCross, ChargeAction::Cancel))
        .with_if(charge.turns(), button("Rotate", Sprite::GlyphRotate, ChargeAction::Rotate))
}

/// What the chosen charge does, and what to do next. It takes the room that it is given, so that
/// nothing moves when it comes.
pub fn briefing<'a>(charge: Charge) -> Block<'a> {
    area(move |ui, rect| {
        let view = ui.view();
        let verb = if charge.needs_aim() { "Aim the" } else { "Use the" };
        let title = heading(format!("{verb} {charge}"), view.pick(HEADING, CAPTION).centered());
        let emblem = picture(move |canvas, rect| canvas.draw(charge.icon().within(rect)));
        let panel = column(HAIR)
            .with(emblem.grow())
            .with(title)
            .with(text(format!("{}.", charge.in_full()), NOTE.centered()))
            .with_if(!view.is_short(), text("Then shoot as usual.", SMALL.color(KELP).centered()));
        ui.place(panel.panel().padded(CARD_MARGIN, CARD_MARGIN), rect);
    })
}

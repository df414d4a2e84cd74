//! A castaway or a trader, and their two bargains.

use super::{VoyageAction, strip};
use crate::rules::voyage::{Bargain, HAND, Price, Reward, Stranger, Voyage};
use crate::ui::layout::*;
use crate::ui::motion::{self, sway};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite, Ui};
use crate::views::art::{seascape, sunburst};
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};

const LEAST_BUST_HEIGHT: Length = Length::always(50.0);
const LARGEST_BUST: f32 = 330.0;

struct Character {
    sprite: Sprite,
    greeting: &'static str,
}

fn character(stranger: Stranger) -> Character {
    let is = |sprite, greeting| Character { sprite, greeting };
    match stranger {
        Stranger::Cook => is(
            Sprite::CastawayCook,
            "I saved two pots. One is stew, and the other eats through hulls.",
        ),
        Stranger::Gunner => is(
            Sprite::CastawayGunner,
            "The mortar is yours. The torpedo too, if you hold it while I light it.",
        ),
        Stranger::Navigator => is(
            Sprite::CastawayNavigator,
            "Nine days adrift, and I saw it all. My glass is free. My memory is not.",
        ),
        Stranger::Mermaid => is(
            Sprite::CastawayMermaid,
            "Hold your blade in the cold deep with me. Or give me a toy, and I will sing.",
        ),
        Stranger::Smith => is(
            Sprite::CastawaySmith,
            "Fire costs gold. For a drum of powder, just work my bellows.",
        ),
        Stranger::Surgeon => {
            is(Sprite::CastawaySurgeon, "I sell blood and I buy blood. Which shall it be?")
        }
        Stranger::Pedlar => is(
            Sprite::CastawayPedlar,
            "Eight arms, and a bargain in two of them. Mind the watch: it bites.",
        ),
        Stranger::Diver => is(
            Sprite::CastawayDiver,
            "Come down and see their keels, if your lungs can take it. Or buy my bat.",
        ),
    }
}

/// How a reward is put.
pub struct Billing {
    sprite: Sprite,
    pub title: String,
    sense: String,
}

pub fn billing(reward: Reward) -> Billing {
    let bill = |sprite, title, sense: &str| Billing { sprite, title, sense: sense.into() };
    match reward {
        Reward::Hp(hp) => {
            bill(Sprite::IconHeal, format!("+{hp} hp"), "Heals you, as far as you are hurt")
        }
        Reward::Doubloons(count) => {
            bill(Sprite::Doubloon, format!("+{count} doubloons"), "To spend, or to keep as points")
        }
        Reward::Charge(charge) => {
            bill(charge.icon(), format!("{} charge", charge.short_name()), charge.in_full())
        }
        Reward::Enchantment(enchantment) => {
            let sense = format!("{}. {}", enchantment.verb(), enchantment.gist());
            bill(
                enchantment.icon(),
                format!("Enchant {}", enchantment.to_string().to_lowercase()),
                &sense,
            )
        }
        Reward::Sighting => {
            bill(Sprite::FlotsamBottle, "A clue".into(), "Marks a small box with a ship in it")
        }
    }
}

fn price_in_words(price: Price, voyage: &Voyage) -> String {
    match (price, voyage.hand().held().first()) {
        (Price::Nothing, _) => "Free".into(),
        (Price::Doubloons(count), _) => format!("Costs {count} doubloons"),
        (Price::Hp(hp), _) => format!("Costs {hp} hp"),
        (Price::Charge, Some(charge)) => format!("Costs your {charge}"),
        (Price::Charge, None) => "Costs a charge".into(),
    }
}

pub fn draw(ui: &mut Ui, voyage: &Voyage, stranger: Stranger, age: f32) {
    let view = ui.view();
    seascape::backdrop(&mut ui.canvas);
    ui.canvas.fill(view.rect(), INK.with_alpha(0.35));
    let Character { sprite, greeting } = character(stranger);
    let bust = spacer()
        .at_least_high(LEAST_BUST_HEIGHT)
        .scenery(move |canvas, rect| draw_bust(canvas, rect, sprite, age));
    let speech = column(HAIR)
        .with(heading(format!("The {stranger}"), TITLE.centered()))
        .with(text(greeting, LEAD.color(SEPIA).centered()))
        .panel();
    let first =
        column(NO_GAP).with(bust).with(speech).with_if(!view.compact, spacer().grow_by(0.2));

    let mut second = column(APART).centered().with(
        heading("Take one", HEADING.color(BRASS).centered()).plate(INK).padded(FAR, HAIR).hugged(),
    );
    for (index, bargain) in stranger.bargains().into_iter().enumerate() {
        second = second.with(card(voyage, index, bargain));
    }
    let second =
        second.with(Button::new("Sail on", VoyageAction::SailOn).labelled("Neither: sail on"));
    ui.enter_at(VoyageAction::Accept(0));
    page::show(
        ui,
        "Meeting",
        page::bar(strip::block(voyage)),
        page::panes(view, first.grow(), second),
    );
}

/// It comes up from behind what it says.
fn draw_bust(canvas: &mut Canvas, room: Rect, sprite: Sprite, age: f32) {
    let side = room.size().min_element().min(LARGEST_BUST);
    let foot = room.at(0.5, 1.0);
    sunburst::draw(canvas, foot - Vec2::Y * side * 0.5, side * 1.1, BRASS.with_alpha(0.35));
    let stretch = vec2(1.0, motion::spring(age - 0.2, 0.4) + 0.012 * sway(canvas.time, 0.5));
    canvas.draw(sprite.at(foot + Vec2::Y * 4.0).pivot(100.0, 200.0).wide(side).stretched(stretch));
}

fn card<'a>(voyage: &Voyage, index: usize, bargain: Bargain) -> Block<'a> {
    let Billing { sprite, title, sense } = billing(bargain.reward);
    let snag = voyage.snag(bargain);
    let mut price = price_in_words(bargain.price, voyage);
    if let Some(snag) = snag {
        price = format!("{price}. {snag}");
    }
    let is_hand_full = voyage.hand().held().len() == HAND && bargain.price != Price::Charge;
    if is_hand_full && matches!(bargain.reward, Reward::Charge(_)) {
        price += ". It waits for a place in your hand";
    }
    let price_style = match (snag, bargain.price) {
        (Some(_), _) => CAPTION,
        (None, Price::Nothing) => CAPTION.color(KELP),
        (None, _) => CAPTION.color(WAX),
    };
    let control =
        Control::new(format!("Take {title}, {price}. {sense}"), VoyageAction::Accept(index));
    let words = column(NO_GAP)
        .centered()
        .with(label(title, HEADING))
        .with(caption(sense, NOTE))
        .with(caption(price, price_style));
    row(APART)
        .with(icon(sprite, LARGE_ICON))
        .with(words.grow())
        .padded(PANEL_MARGIN, PANEL_MARGIN)
        .pressable(control.look(Look::Paper).enabled(snag.is_none()))
}

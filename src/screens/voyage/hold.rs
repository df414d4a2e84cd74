//! Building the monster in a boarded ship's hold, one choice of two at a time.

use super::{VoyageAction, strip};
use crate::rules::arena::Odds;
use crate::rules::arena::decks::DeckKind;
use crate::rules::monster::Recipe;
use crate::rules::voyage::{BOARDINGS, MOST_DARES, Offer, SHOTS_PER_DARE, Voyage};
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Look, Sprite, Ui, View};
use crate::views::art::{pedestal, room};
use crate::views::{danger, monster_sheet, page};

const CHOICE_WIDTH: Length = Length::always(540.0);
const LEAST_PEDESTAL_HEIGHT: Length = Length::always(70.0);

/// What this step is, and why.
struct Prompt {
    title: String,
    why: String,
}

fn odds(voyage: &Voyage, monster: &Recipe) -> Odds {
    Odds::of(voyage.warrior(), &voyage.encounter_with(monster))
}

fn prompt(voyage: &Voyage) -> Prompt {
    let prompt = |title: &str, why: &str| Prompt { title: title.into(), why: why.into() };
    let Some(draft) = voyage.draft() else {
        return prompt(
            "What is in the hold?",
            "You build the monster, then fight it and a swarm of its runts.",
        );
    };
    if !voyage.can_board() {
        let title =
            format!("Ability {} of {}", draft.abilities().len() + 1, voyage.abilities_needed());
        prompt(&title, "It must have one of these. Take the one you can handle.")
    } else if voyage.offers().is_some() {
        let why = "Toughen it for free shots: turns the enemy misses. Each dare adds a pack.";
        prompt(&format!("Dare {} of {MOST_DARES}?", voyage.dares() + 1), why)
    } else {
        prompt("No more dares", "Now beat its crew.")
    }
}

pub fn draw(ui: &mut Ui, voyage: &Voyage, age: f32, context: &Context) {
    let view = ui.view();
    room::wall(&mut ui.canvas, HOLD);
    // Before there is a base, the one in question stands in.
    let pointed = match ui.attention() {
        Some(VoyageAction::Pick(index)) => voyage.with_offer(index),
        _ => None,
    };
    let shown = voyage.draft().or(pointed.as_ref());
    let pedestal = spacer()
        .at_least_high(LEAST_PEDESTAL_HEIGHT)
        .scenery(move |canvas, rect| pedestal::draw(canvas, rect, shown, age, context.flashes()));

    let Prompt { title, why } = prompt(voyage);
    let prompt = column(HAIR)
        .with(heading(title, TITLE.color(BRASS).centered()))
        .with(text(why, NOTE.color(PAPER).centered()).with_room_for_lines(2));
    let choice = column(CLOSE).with(offers(voyage, view).grow()).with(fight_row(voyage));
    let sheet = sheet(voyage, age).panel();
    let body = if view.is_squat() {
        page::panes(
            view,
            column(HAIR).with(pedestal).with(sheet),
            column(CLOSE).with(prompt).with(choice.grow()),
        )
    } else if view.upright {
        column(CLOSE).with(pedestal.grow_by(4.0)).with(sheet).with(prompt).with(choice.grow())
    } else {
        row(APART)
            .with(pedestal)
            .with(column(CLOSE).with(sheet).with(prompt).with(choice.grow()).wide(CHOICE_WIDTH))
    };
    page::show(ui, "Hold", page::bar(strip::block(voyage)), body);
}

fn sheet<'a>(voyage: &Voyage, age: f32) -> Block<'a> {
    if let Some(draft) = voyage.draft() {
        return monster_sheet::block(
            draft,
            caption(monster_sheet::name_for_a_card(draft), TITLE),
            age,
        );
    }
    let number = voyage.boarding();
    let needs = format!(
        "Choose a kind, and then {}",
        count(voyage.abilities_needed(), "ability", "abilities")
    );
    let deck = voyage.prize().map(|ship| format!("The {ship}. {}", DeckKind::of(ship).advice()));
    column(HAIR)
        .centered()
        .with(text(format!("Boarding {number} of {BOARDINGS}"), HUGE.centered()))
        .with(text(needs, LEAD.color(SEPIA).centered()))
        .with_some(deck.map(|deck| text(deck, NOTE.color(SEPIA).centered())))
}

fn offers<'a>(voyage: &Voyage, view: View) -> Block<'a> {
    let Some(offers) = voyage.offers() else {
        return row(NO_GAP).centered().with(icon(Sprite::IconSkull, LARGE_ICON));
    };
    let mut cards = even_row(APART);
    for (index, offer) in offers.into_iter().enumerate() {
        cards = cards.with_some(card(voyage, index, offer, view));
    }
    cards
}

fn card<'a>(voyage: &Voyage, index: usize, offer: Offer, view: View) -> Option<Block<'a>> {
    let result = voyage.with_offer(index)?;
    let (name, sprite, advice) = match offer {
        Offer::Base(base) => (base.build().name(), base.sprite(), base.advice()),
        Offer::Ability(ability) => (ability.to_string(), ability.icon(), ability.advice()),
    };
    let monster = result.build();
    let danger = odds(voyage, &result).danger();
    let cost = cost_of_a_dare(voyage, &result);
    let gain = match cost {
        Some(_) => format!("+{SHOTS_PER_DARE} free shots"),
        None => format!("Hp {}, attack {}", monster.hp(), monster.attack()),
    };
    let terms = cost.as_ref().map_or(gain.clone(), |cost| format!("{gain}, {cost}"));
    let control = Control::new(
        format!("{name}, {terms}. Danger: {danger}. {advice}"),
        VoyageAction::Pick(index),
    )
    .look(Look::Paper)
    .meaning(result.abilities().len())
    .by_default(index == 0 && !voyage.can_board());

    let name = label(name, HEADING.centered());
    let top = if view.is_short() {
        row(HAIR).centered().with(icon(sprite, ICON)).with(name)
    } else {
        let picture = picture(move |canvas, rect| canvas.draw(sprite.within(rect)));
        column(NO_GAP).with(picture.at_least_high(ICON).grow()).with(name)
    };
    let card = column(HAIR)
        .with(top.grow())
        .with(caption(advice, NOTE.color(SEPIA).centered()).with_room_for_lines(2))
        .with(label(gain, CAPTION.color(KELP).centered()))
        .with_some(cost.map(|cost| caption(cost, NOTE.color(WAX).centered())))
        .with(danger::tag(danger).hugged());
    Some(card.padded(BUTTON_MARGIN, CARD_MARGIN).pressable(control))
}

/// Nothing, if the step to `result` is one that the monster needs anyway.
fn cost_of_a_dare(voyage: &Voyage, result: &Recipe) -> Option<String> {
    if !voyage.can_board() {
        return None;
    }
    let draft = voyage.draft()?;
    let attack = result.build().attack() - draft.build().attack();
    let foes = voyage.encounter_with(result).heads() - voyage.encounter_with(draft).heads();
    Some(format!("+{attack} attack, +{foes} foes"))
}

fn fight_row<'a>(voyage: &Voyage) -> Block<'a> {
    let mut button = Button::new("Fight it", VoyageAction::Board);
    let draft = match voyage.draft() {
        Some(draft) if voyage.can_board() => draft,
        _ => return button.labelled("Build it first").enabled(false).big(),
    };
    let shots = voyage.dares() * SHOTS_PER_DARE;
    if shots > 0 {
        button = button.labelled(format!("Fight for {shots} shots"));
    }
    let odds = odds(voyage, draft);
    let crew = format!("Crew of {}", voyage.encounter_with(draft).heads());
    let outlook = column(HAIR)
        .centered()
        .with(row(CLOSE).centered().with(label(&crew, SMALL)).with(danger::tag(odds.danger())))
        .with(label(danger::in_words(odds), SMALL.centered()))
        .inked(PAPER)
        .described(format!("Danger: {}. {crew}. {}", odds.danger(), danger::in_words(odds)));
    even_row(CLOSE).with(outlook).with(button.main().big())
}

//! The boss is in sight. The player chooses the pet that will face it.

use super::{VoyageAction, pets, strip};
use crate::rules::voyage::Voyage;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Ui, View};
use crate::views::arena::bosses;
use crate::views::art::{room, seascape, sunburst};
use crate::views::monster_sheet::name_for_a_card;
use crate::views::{danger, page};
use macroquad::math::Vec2;

const LEAST_PICTURE_HEIGHT: Length = Length::always(40.0);
/// A boss needs this much room at full size.
const PORTRAIT_SIDE: f32 = 470.0;
const LARGEST_FACE: f32 = 470.0;
/// A card has room for the icons of so many abilities.
const MOST_ICONS: usize = 5;

pub fn draw(ui: &mut Ui, voyage: &Voyage) {
    let view = ui.view();
    seascape::backdrop(&mut ui.canvas);
    ui.canvas.fill(view.rect(), INK.with_alpha(0.6));
    let seconds = ui.canvas.time;
    room::rain(&mut ui.canvas, seconds);

    let boss = voyage.boss();
    let encounter = voyage.encounter_with_the_boss();
    let odds = voyage.odds(&encounter);
    let face = spacer().at_least_high(LEAST_PICTURE_HEIGHT).scenery(move |canvas, rect| {
        let side = rect.size().min_element().min(LARGEST_FACE);
        sunburst::draw(canvas, rect.center(), side * 1.6, LASER.with_alpha(0.4));
        let feet = rect.center() + Vec2::Y * side * 0.48;
        bosses::draw_portrait(canvas, boss, voyage.monsters(), feet, side / PORTRAIT_SIDE);
    });
    let outlook = row(CLOSE)
        .centered()
        .with(danger::tag(odds.danger()))
        .with(label(danger::in_words(odds), SMALL.color(PAPER)))
        .described(format!("Danger: {}. {}", odds.danger(), danger::in_words(odds)));
    let first = column(HAIR)
        .with(face)
        .with(heading(boss.to_string(), HUGE.color(BRASS).centered()))
        .with(text(encounter.deck.advice(), NOTE.color(PAPER).centered()))
        .with(outlook);

    let cards = (0..voyage.tamed().len()).map(|index| card(voyage, index, view));
    let second = column(CLOSE)
        .with(heading("Which pet fights beside you?", HEADING.color(CYAN).centered()))
        .with(table(2, CLOSE, cards).grow())
        .with(Button::new("Fight it", VoyageAction::Board).main().big());
    page::show(
        ui,
        "Boss",
        page::bar(strip::block(voyage)),
        page::panes(view, first.grow(), second.grow_by(1.3)),
    );
}

fn card(voyage: &Voyage, index: usize, view: View) -> Block<'_> {
    let monster = &voyage.tamed()[index];
    let figure = picture(move |canvas, rect| pets::draw_figure(canvas, rect, monster, true));
    let icons =
        monster.abilities().iter().take(MOST_ICONS).map(|ability| icon(ability.icon(), SMALL_ICON));
    column(NO_GAP)
        .with(figure.at_least_high(LEAST_PICTURE_HEIGHT).grow())
        .with_if(!view.is_squat(), caption(name_for_a_card(monster), NOTE.centered()))
        .with_if(!view.compact, caption(monster.base.pet_gain(), SMALL.color(SEPIA).centered()))
        .with(row(HAIR).centered().with_all(icons))
        .pressable(pets::control(voyage, index))
}

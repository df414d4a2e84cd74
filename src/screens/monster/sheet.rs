//! What the Monster Maker adds to a monster's sheet: a name of any length, and the abilities in order.

use super::MonsterAction;
use crate::rules::monster::{Ability, Recipe};
use crate::shell::Context;
use crate::shell::dialogs::{Answer, Panel};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Look, Ui, View};
use macroquad::math::Vec2;

/// Names of up to so many bytes get the largest type, and the next.
const SHORT_NAME: usize = 24;
const MIDDLING_NAME: usize = 48;
/// A longer name gets a scroll of its own, or on a phone a dialog.
const LONG_NAME: usize = 90;

fn fits_the_sheet(name: &str, view: View) -> bool {
    name.len() <= if view.is_squat() { MIDDLING_NAME } else { LONG_NAME }
}

pub fn name<'a>(recipe: &Recipe, view: View) -> Block<'a> {
    let name = recipe.build().name();
    if !fits_the_sheet(&name, view) {
        let whole = Button::new("Whole name", MonsterAction::WholeName).look(Look::Paper);
        return row(CLOSE)
            .with(caption(recipe.gist(), HEADING).grow())
            .with_if(view.compact, whole.low().hugged());
    }
    let style = match name.len() {
        ..=SHORT_NAME => view.pick(HUGE, TITLE),
        _ if view.is_squat() => NOTE,
        length if length <= MIDDLING_NAME => HEADING,
        _ => LEAD,
    };
    caption(name, style)
}

/// On a wide screen, for a name that the sheet has no room for.
pub fn scroll<'a>(recipe: &Recipe, view: View) -> Option<Block<'a>> {
    let name = recipe.build().name();
    if view.compact || fits_the_sheet(&name, view) {
        return None;
    }
    Some(caption(name, BODY).panel())
}

/// The dialog for a name that is too long for a phone's sheet.
pub struct WholeName(pub String);

impl Panel for WholeName {
    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        let contents = column(APART)
            .with(text(&self.0, BODY))
            .with(Button::new("Close", Answer::Close).main());
        ui.dialog("Whole name", 800.0, age, contents);
    }
}

/// The latest abilities, numbered in the order that they wrap the monster.
pub fn abilities<'a>(recipe: &Recipe, rows: usize, view: View) -> Block<'a> {
    let all = recipe.abilities();
    let list = column(CLOSE).with_if(!view.compact, text("Abilities, in order", BODY.color(SEPIA)));
    let tile_height = Length::always(view.pick(64.0, 42.0));
    if all.is_empty() {
        return list.with(
            text("No abilities yet", BODY.color(SEPIA).centered())
                .plate(TAN)
                .at_least_high(tile_height),
        );
    }
    let columns = view.pick(5, 6);
    let places = columns * rows;
    let mut tiles = Vec::new();
    // Where they do not all fit, the first tile counts those left out.
    let hidden = if all.len() > places { all.len() + 1 - places } else { 0 };
    if hidden > 0 {
        tiles.push(
            text(format!("{hidden}\nmore"), SMALL.in_picture().color(SEPIA).centered())
                .plate(TAN)
                .padded(NO_GAP, NO_GAP),
        );
    }
    for (index, &ability) in all.iter().enumerate().skip(hidden) {
        tiles.push(tile(index + 1, ability, view));
    }
    tiles.resize_with(tiles.len().next_multiple_of(columns), spacer);
    list.with(table(columns, CLOSE, tiles.into_iter().map(|tile| tile.at_least_high(tile_height))))
}

fn tile<'a>(number: usize, ability: Ability, view: View) -> Block<'a> {
    column(NO_GAP)
        .centered()
        .with(icon(ability.icon(), ICON))
        .with_if(!view.compact, label(ability.to_string(), SMALL.centered()))
        .plate(TAN)
        .padded(NO_GAP, HAIR)
        .described(format!("Ability {number}: {ability}"))
        .over(move |ui, rect| {
            ui.canvas.tag(
                &number.to_string(),
                rect.point() + Vec2::splat(6.0),
                PAPER,
                SMALL.in_picture(),
            );
        })
}

//! A monster in words: its name, its numbers and its abilities in order.

use super::MonsterAction;
use crate::rules::monster::{Monster, Recipe};
use crate::screens::dialogs::Panel;
use crate::screens::{Action, Context, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite, motion};
use macroquad::math::{Rect, Vec2, vec2};

/// A name of more bytes does not fit on the sheet. It gets a scroll, or on a phone a dialog.
const LONG_NAME: usize = 90;

pub fn draw(ui: &mut Ui, mut room: Rect, recipe: &Recipe, age: f32) {
    let (view, monster) = (ui.view(), recipe.build());
    let order_height = view.pick(if room.h > 400.0 { 190.0 } else { 108.0 }, 44.0);
    let order = (room.h > view.pick(200.0, 165.0))
        .then(|| room.cut_bottom(order_height, view.pick(10.0, 6.0)));
    room = numbers(ui, room, monster.as_ref(), age);
    let name = monster.name();
    if name.len() <= LONG_NAME {
        let style =
            if name.len() > 60 { BODY.sized(18.0) } else { TITLE.sized(view.pick(32.0, 26.0)) };
        let height = ui.canvas.paragraph_height(&name, room.w, style) + 12.0;
        ui.canvas.paragraph(&name, Rect { h: height.min(room.h), ..room }, style);
    } else {
        if view.compact {
            let whole = room.cut_right(130.0, 8.0).middle(vec2(130.0, 44.0));
            ui.button(whole, Button::new("Whole name", MonsterAction::WholeName).look(Look::Paper));
        }
        let gist = recipe.short_name();
        ui.canvas.paragraph(&gist, room, TITLE.sized(view.pick(28.0, 22.0)));
    }
    order.into_iter().for_each(|rect| abilities(ui, rect, recipe));
}

/// The numbers, and the name on one line, shortened if it must be.
pub fn draw_brief(ui: &mut Ui, room: Rect, recipe: &Recipe, age: f32) {
    let monster = recipe.build();
    let (room, name) = (numbers(ui, room, monster.as_ref(), age), monster.name());
    let style = TITLE.sized(ui.view().pick(32.0, 26.0));
    let fits = ui.canvas.text_width(&name, style) * 0.75 < room.w;
    ui.canvas.text(&if fits { name } else { recipe.short_name() }, room, style);
}

/// Draws all but the name itself, and returns the room for that.
fn numbers(ui: &mut Ui, mut room: Rect, monster: &dyn Monster, age: f32) -> Rect {
    let view = ui.view();
    let [name_line, hp_line, attack_line] = monster.stats();
    let [hp, attack] = room.cut_bottom(view.pick(64.0, 48.0), 6.0).columns(view.pick(10.0, 6.0));
    ui.describe(name_line, room);
    let label = room.cut_top(view.pick(22.0, 17.0), 0.0);
    ui.canvas.text("Name:", label, view.pick(BODY, SMALL).color(SEPIA));
    let pop = (6.0 * motion::fade(age, 0.2)).round();
    for (rect, icon, label, value, line) in [
        (hp, Sprite::Heart, "Hp", monster.hp(), hp_line),
        (attack, Sprite::IconAttack, "Attack", monster.attack(), attack_line),
    ] {
        ui.canvas.rounded(rect, 10.0, NAVY);
        let mut row = rect.inset(10.0, 6.0);
        ui.canvas.draw(icon.within(row.cut_left(34.0, 5.0)));
        let width = ui.canvas.text_width(label, BODY) + 1.0;
        ui.canvas.text(label, row.cut_left(width, 4.0), BODY.color(PAPER));
        ui.canvas.text(
            &value.to_string(),
            row,
            HUGE.sized(view.pick(44.0, 32.0) + pop).color(BRASS).right(),
        );
        ui.describe(line, rect);
    }
    room
}

/// Takes room for a long name from the foot of `stage`.
pub fn scroll_room(ui: &mut Ui, stage: &mut Rect, name: &str) -> Option<Rect> {
    let height = ui.canvas.paragraph_height(name, stage.w - 44.0, BODY);
    (name.len() > LONG_NAME && !ui.view().compact).then(|| stage.cut_bottom(height + 36.0, 0.0))
}

pub fn scroll(ui: &mut Ui, rect: Rect, name: &str) {
    ui.canvas.panel(rect);
    ui.canvas.paragraph(name, rect.inset(22.0, 17.0), BODY);
}

/// The dialog for a name that is too long for a phone's sheet.
pub struct WholeName(pub String);

impl Panel for WholeName {
    fn draw(&self, ui: &mut Ui, age: f32, _context: &Context) {
        let width = ui.view().stage().w.min(700.0) - 20.0;
        let height = ui.canvas.paragraph_height(&self.0, width - 56.0, BODY) + 130.0;
        ui.dialog("Whole name", vec2(width, height), age, |ui, mut room| {
            let close = room.cut_bottom(52.0, 10.0);
            ui.paragraph(&self.0, room, BODY);
            ui.button(close, Button::new("Close", Action::Close).main());
        });
    }
}

/// The latest abilities, numbered in the order that they wrap the monster.
fn abilities(ui: &mut Ui, mut room: Rect, recipe: &Recipe) {
    let (view, all) = (ui.view(), recipe.abilities());
    if !view.compact {
        ui.text("Abilities, in order", room.cut_top(22.0, 6.0), BODY.color(SEPIA));
    }
    if all.is_empty() {
        ui.canvas.rounded(room, 10.0, TAN);
        return ui.text("No abilities yet", room, BODY.color(SEPIA).centered());
    }
    let (columns, rows) = (view.pick(5, 7), if room.h > 120.0 { 2 } else { 1 });
    // Where they do not all fit, the first tile counts those left out.
    let hidden = if all.len() > columns * rows { all.len() + 1 - columns * rows } else { 0 };
    let mut tiles = (0..).map(|index| room.cell(columns, rows, 6.0, index));
    if let Some(tile) = (hidden > 0).then(|| tiles.next()).flatten() {
        ui.canvas.rounded(tile, 10.0, TAN);
        ui.paragraph(&format!("{hidden}\nmore"), tile, SMALL.color(SEPIA).centered());
    }
    for ((index, ability), mut tile) in all.iter().enumerate().skip(hidden).zip(tiles) {
        ui.describe(format!("Ability {}: {ability}", index + 1), tile);
        ui.canvas.rounded(tile, 10.0, TAN);
        if !view.compact {
            ui.canvas.text(&ability.to_string(), tile.cut_bottom(26.0, -4.0), SMALL.centered());
        }
        ui.canvas.draw(ability.icon().within(tile.inset(6.0, 6.0)));
        let number = Rect::around(tile.point() + 6.0, Vec2::splat(view.pick(24.0, 21.0)));
        ui.canvas.disc(number.center(), number.w / 2.0, SEPIA);
        ui.canvas.text(
            &(index + 1).to_string(),
            number,
            SMALL.sized(view.pick(13.0, 11.0)).color(PAPER).centered(),
        );
    }
}

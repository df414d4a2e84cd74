//! The finished monsters, newest first, a page at a time.

use super::MonsterAction;
use crate::rules::monster::{Base, Recipe};
use crate::save::Save;
use crate::screens::art::portrait;
use crate::screens::header::{self, Pages};
use crate::screens::{Action, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite, View};
use macroquad::math::{Rect, Vec2, vec2};

fn table(view: View) -> (usize, usize) {
    view.pick((5, 2), (2, 3))
}

pub fn per_page(view: View) -> usize {
    table(view).0 * table(view).1
}

pub fn draw(ui: &mut Ui, save: &Save, pages: Pages, can_put_back: bool) {
    let (view, monsters) = (ui.view(), &save.bestiary);
    let mut body = header::game_bar(ui, &format!("Bestiary ({})", monsters.len()));
    let mut foot = body.cut_bottom(52.0, 10.0);
    let pager = if view.tall { body.cut_bottom(46.0, 10.0) } else { foot };
    let shown = pages.draw(ui, pager, monsters.len(), per_page(view));
    for place in (shown.len()..per_page(view)).filter(|_| !monsters.is_empty()) {
        let (columns, rows) = table(view);
        let slot = body.cell(columns, rows, view.pick(16.0, 8.0), place);
        ui.canvas.rounded(slot, 12.0, INK.with_alpha(0.35));
        ui.canvas.draw(
            Base::MENU[place % 3]
                .sprite()
                .within(slot.inset(30.0, 30.0))
                .tinted(INK.with_alpha(0.4)),
        );
    }
    for (place, index) in shown.map(|newest| monsters.len() - 1 - newest).enumerate() {
        let (columns, rows) = table(view);
        let rect = body.cell(columns, rows, view.pick(16.0, 8.0), place);
        card(ui, rect, &monsters[index], MonsterAction::View(index).into());
    }
    if monsters.is_empty() {
        empty(ui, body);
    }
    let width = view.pick(250.0, if can_put_back { foot.w / 2.0 } else { foot.w });
    let build = Button::new("Make a monster", MonsterAction::Build).main();
    ui.button(foot.cut_right(width, 6.0), build);
    if can_put_back {
        let button = Button::new("Put it back", MonsterAction::PutBack).glyph(Sprite::GlyphUndo);
        ui.button(foot.cut_left(foot.w.min(width), 0.0), button.look(Look::Paper));
    }
}

fn card(ui: &mut Ui, rect: Rect, recipe: &Recipe, action: Action) {
    let (face, ink) =
        ui.blank_button(rect, Control::new(super::summary(recipe), action), Look::Paper);
    let (canvas, monster, mut room) = (&mut ui.canvas, recipe.build(), face.inset(9.0, 9.0));
    let stats = format!("Hp {}   Attack {}", monster.hp(), monster.attack());
    canvas.text(&stats, room.cut_bottom(18.0, 0.0), SMALL.color(SEPIA).centered());
    let name = room.cut_bottom(canvas.view.pick(48.0, 36.0), 2.0);
    canvas.paragraph(&monster.name(), name, LABEL.sized(19.0).color(ink).centered());
    canvas.rounded(room, 8.0, NAVY);
    canvas.glow(room.center(), room.h * 0.6, TEAL.with_alpha(0.3));
    let scale = (room.size() / vec2(600.0, 540.0)).min_element();
    portrait::standing(canvas, recipe, room.at(0.5, 0.93), Vec2::splat(scale));
}

fn empty(ui: &mut Ui, body: Rect) {
    let panel = body.middle(vec2(body.w.min(460.0), 300.0));
    ui.canvas.panel(panel);
    let mut room = panel.inset(24.0, 24.0);
    let words = room.cut_bottom(60.0, 8.0);
    ui.paragraph(
        "No monsters yet. Each one that you finish is kept here.",
        words,
        BODY.sized(18.0).centered(),
    );
    for (base, cell) in Base::MENU.into_iter().zip(room.columns::<3>(0.0)) {
        ui.canvas.draw(base.sprite().within(cell).tinted(INK.with_alpha(0.25)));
    }
}

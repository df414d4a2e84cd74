//! The finished monsters, newest first.

use super::MonsterAction;
use crate::rules::monster::Base;
use crate::save::Save;
use crate::screens::shelf::{self, Shelf};
use crate::screens::{Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::{Rect, vec2};

pub fn draw(ui: &mut Ui, save: &Save, shelf: Shelf, can_put_back: bool) {
    let monsters = &save.bestiary;
    let body = header::game_bar(ui, &format!("Bestiary ({})", monsters.len()));
    let mut foot =
        shelf.draw(ui, body, monsters.len(), shelf::cards(ui.view()), &|ui, rect, place| {
            let index = monsters.len() - 1 - place;
            let control =
                Control::new(super::summary(&monsters[index]), MonsterAction::View(index));
            shelf::monster_card(ui, rect, control, &monsters[index]);
        });
    if monsters.is_empty() {
        empty(ui, Rect { h: body.h - 62.0, ..body });
    }
    let width = ui.view().pick(250.0, if can_put_back { foot.w / 2.0 - 3.0 } else { foot.w });
    ui.button(
        foot.cut_right(width, 6.0),
        Button::new("Make a monster", MonsterAction::Build).main(),
    );
    if can_put_back {
        let button = Button::new("Put it back", MonsterAction::PutBack).glyph(Sprite::GlyphUndo);
        ui.button(foot.cut_right(width, 0.0), button.look(Look::Paper));
    }
}

fn empty(ui: &mut Ui, body: Rect) {
    let panel = body.middle(body.size().min(vec2(460.0, 280.0)));
    ui.canvas.panel(panel);
    let mut room = panel.inset(24.0, 24.0);
    let words = "No monsters yet. Each one that you finish is kept here.";
    ui.paragraph(words, room.cut_bottom(60.0, 8.0), BODY.sized(18.0).centered());
    for (base, cell) in Base::MENU.into_iter().zip(room.columns::<3>(0.0)) {
        ui.canvas.draw(base.sprite().within(cell).tinted(INK.with_alpha(0.25)));
    }
}

//! The forge between boardings: one repair, and then an enchantment or a full heal.

use super::{VoyageAction, strip};
use crate::rules::voyage::Voyage;
use crate::rules::warrior::{Condition, Repair};
use crate::screens::art::room;
use crate::screens::forge::{anvil, card};
use crate::screens::{Action, Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::{Rect, vec2};

pub fn draw(
    ui: &mut Ui,
    voyage: &Voyage,
    has_repaired: bool,
    repair: Option<&(Repair, String)>,
    age: f32,
) {
    let (view, warrior) = (ui.view(), voyage.warrior());
    room::wall(&mut ui.canvas, SMITHY);
    let (_, body) = header::split(ui);
    let [mut first, mut second] = header::pair(view, body, body.h - 308.0);
    let mut preview = warrior.weapon().clone();
    let is_previewing = match ui.attention() {
        Some(Action::Voyage(VoyageAction::Enchant(index))) => {
            preview.enchant(voyage.enchantments()[index]).is_ok()
        }
        _ => false,
    };
    let paper = first.cut_bottom(view.pick(176.0, 126.0), 0.0);
    anvil::draw(&mut ui.canvas, first, &preview, age);
    strip::bar(ui, voyage);
    ui.canvas.panel(paper);
    card::weapon(
        ui,
        paper.inset(view.pick(22.0, 14.0), view.pick(18.0, 11.0)),
        warrior.weapon(),
        is_previewing.then_some(&preview),
    );

    let panel = second.cut_top(view.pick(170.0, 122.0), view.pick(14.0, 4.0));
    ui.canvas.panel(panel);
    let mut room = panel.inset(view.pick(24.0, 14.0), view.pick(26.0, 14.0));
    let button = room.cut_right(view.pick(150.0, 92.0), 10.0);
    card::repair_odds(ui, room, repair);
    let is_new = warrior.weapon().condition() == Condition::NEW;
    let label = if has_repaired {
        "Tried"
    } else if is_new {
        "As new"
    } else {
        "Repair"
    };
    let repair = Button::new("Repair", VoyageAction::Repair)
        .labelled(label)
        .enabled(!has_repaired && !is_new);
    ui.button(button.middle(vec2(button.w, 60.0)), repair);

    let line = if has_repaired || is_new {
        "Take one gift. Only Heal brings hp back"
    } else {
        "Risk a repair if you like, then take one gift"
    };
    ui.heading(
        line,
        second.cut_top(view.pick(40.0, 24.0), view.pick(10.0, 4.0)),
        LABEL.sized(view.pick(26.0, 18.0)).color(BRASS).centered(),
    );
    ui.entry = Some(VoyageAction::Enchant(0).into());
    let cell = |index| second.cell(2, 2, view.pick(12.0, 5.0), index);
    for (index, enchantment) in voyage.enchantments().into_iter().enumerate() {
        let (title, gist) = (enchantment.to_string(), enchantment.gist());
        let control = Control::new(
            format!("Enchant {}, {gist}", title.to_lowercase()),
            VoyageAction::Enchant(index),
        );
        gift(ui, cell(index), control, enchantment.icon(), [&title, gist]);
    }
    let lost = warrior.max_hp() - warrior.hp();
    let gist = if lost > 0 { format!("+{lost} hp") } else { "You are unhurt".into() };
    gift(
        ui,
        cell(3),
        Control::new(format!("Heal fully, {gist}"), VoyageAction::Heal).enabled(lost > 0),
        Sprite::Heart,
        ["Heal", &gist],
    );
}

fn gift(ui: &mut Ui, rect: Rect, control: Control<Action>, icon: Sprite, [title, gist]: [&str; 2]) {
    let (face, ink) = ui.blank_button(rect, control, Look::Blue);
    let (canvas, mut row) = (&mut ui.canvas, face.inset(10.0, 6.0));
    canvas.draw(icon.within(row.cut_left(canvas.view.pick(80.0, 40.0), 8.0)));
    let mut lines = row.middle(vec2(row.w, canvas.view.pick(80.0, 54.0)));
    canvas.text(
        title,
        lines.cut_top(lines.h * 0.46, 0.0),
        LABEL.sized(canvas.view.pick(28.0, 20.0)).color(ink),
    );
    canvas.paragraph(gist, lines, canvas.view.pick(BODY, SMALL).color(ink));
}

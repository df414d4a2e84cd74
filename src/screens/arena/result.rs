//! The end of a fight.

use super::Arena;
use crate::rules::arena::Outcome;
use crate::screens::art::confetti;
use crate::screens::{Action, Place, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite};
use macroquad::math::vec2;

/// Draws nothing until the result is due. `note` says what becomes of the warrior, and `next`
/// are the main button and one other.
pub fn draw(ui: &mut Ui, arena: &Arena, note: &str, next: [Button<Action>; 2]) {
    let Some(age) = arena.result_age() else { return };
    let (fight, warrior) = (&arena.fight, arena.fight.warrior());
    let is_won = fight.outcome() == Some(Outcome::Won);
    let gains: Vec<String> = arena.level_ups.iter().map(ToString::to_string).collect();
    let gains =
        if gains.is_empty() { note.into() } else { format!("{}. {note}", gains.join(". ")) };
    ui.dialog("Result", vec2(540.0, 440.0), age, |ui, mut room| {
        let title = if is_won { "Victory!" } else { "Defeat" };
        ui.heading(title, room.cut_top(room.h * 0.14, 4.0), HUGE.centered());
        let mut buttons = room.cut_bottom(56.0, 8.0);
        ui.paragraph(
            &gains,
            room.cut_bottom(room.h * 0.3, 6.0),
            BODY.color(if is_won { KELP } else { SEPIA }).centered(),
        );
        let facts = [
            (Sprite::IconSkull, "Slain", format!("{} of {}", fight.slain(), fight.crew())),
            (Sprite::Star, "Experience gained", (fight.slain() * fight.bounty()).to_string()),
            (Sprite::Heart, "Hp left", format!("{} of {}", warrior.hp(), warrior.max_hp())),
        ];
        for ((icon, label, value), row) in facts.into_iter().zip(room.rows::<3>(6.0)) {
            ui.fact(row, icon, label, &value);
        }
        let [main, other] = next;
        ui.button(
            buttons.cut_right(56.0, 8.0),
            Button::icon("Menu", Sprite::GlyphHome, Place::Title),
        );
        let [first, second] = buttons.columns(8.0);
        ui.button(first, main.main());
        ui.button(second, other);
    });
    ui.shows_result = true;
    if is_won {
        confetti::draw(&mut ui.canvas, age);
    }
}

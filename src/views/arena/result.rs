//! The end of a fight.

use super::Duel;
use crate::rules::arena::Outcome;
use crate::shell::Place;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Button, Sprite, Ui};
use crate::views::art::confetti;
use crate::views::parts::fact;

pub fn draw(ui: &mut Ui, duel: &Duel, note: &str, buttons: [Button; 2], age: f32) {
    let fight = &duel.fight;
    let warrior = fight.warrior();
    let is_won = fight.outcome() == Some(Outcome::Won);
    let mut sentences: Vec<String> = duel.arena.level_ups.iter().map(ToString::to_string).collect();
    sentences.push(note.into());

    let slain = match fight.boss() {
        Some(_) => fight.slain().to_string(),
        None => format!("{} of {}", fight.slain(), fight.crew()),
    };
    let facts = column(CLOSE)
        .with(fact(Sprite::IconSkull, "Slain", &slain))
        .with(fact(Sprite::Star, "Experience gained", &fight.loot().experience.to_string()))
        .with(fact(Sprite::Heart, "Hp left", &format!("{} of {}", warrior.hp(), warrior.max_hp())));
    let contents = column(APART)
        .with(heading(if is_won { "Victory!" } else { "Defeat" }, HUGE.centered()))
        .with(facts)
        .with(text(sentences.join(". "), BODY.color(if is_won { KELP } else { SEPIA }).centered()))
        .with(even_row(CLOSE).with_all(buttons).with(Button::icon(
            "Menu",
            Sprite::GlyphHome,
            Place::Title,
        )));
    ui.dialog("Result", 540.0, age, contents);
    ui.shows_result = true;
    if is_won {
        confetti::draw(&mut ui.canvas, age);
    }
}

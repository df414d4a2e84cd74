//! The end of a round.

use crate::rules::dodge::Round;
use crate::screens::deck::DeckAction;
use crate::screens::header::count;
use crate::screens::{Place, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, motion};
use macroquad::math::vec2;

pub fn draw(ui: &mut Ui, round: &Round, best_before: u32, age: f32) {
    let score = round.score();
    ui.dialog("Result", vec2(460.0, 440.0), age, |ui, mut room| {
        ui.heading("Game over", room.cut_top(52.0, 10.0), HUGE.centered());

        let plate = room.cut_top(124.0, 10.0);
        ui.canvas.rounded(plate, 12.0, NAVY);
        let mut words = plate.inset(12.0, 12.0);
        let counted = (score as f32 * (1.0 - motion::fade(age, 0.5))).round();
        let big = HUGE.sized(72.0).color(BRASS).centered();
        ui.canvas.text(&counted.to_string(), words.cut_top(72.0, 0.0), big);
        let verdict = match best_before.checked_sub(score) {
            None => "seconds: a new best!".into(),
            Some(0) => "seconds: level with your best".into(),
            Some(short) => format!("seconds: {short} short of your best"),
        };
        ui.canvas.text(&verdict, words, BODY.color(PAPER).centered());
        ui.describe(format!("{score} {verdict}"), plate);
        for side in [0.16, 0.84].into_iter().filter(|_| score > best_before) {
            let star =
                Sprite::Star.at(plate.at(side, 0.4)).wide(52.0 * motion::spring(age - 0.5, 0.4));
            ui.canvas.draw(star.turned(0.15 * motion::sway(age + side, 0.6)));
        }

        let rows = [
            (Sprite::Star, "Best", count(score.max(best_before), "second")),
            (Sprite::Boxy, "Robots destroyed", round.destroyed().to_string()),
        ];
        for (icon, label, value) in rows {
            ui.fact(room.cut_top(46.0, 8.0), icon, label, &value);
        }
        let mut buttons = room.cut_bottom(62.0, 0.0);
        let again = Button::new("Play again", DeckAction::Again).glyph(Sprite::GlyphRotate).main();
        ui.button(buttons.cut_left(buttons.w * 0.6, 10.0), again);
        ui.button(buttons, Button::new("Menu", Place::Title));
    });
}

//! Before a game: who is playing whom.

use super::{BattleshipAction, Names};
use crate::rules::battleship::Side;
use crate::rules::dodge::RobotKind;
use crate::save::{Save, Tally};
use crate::screens::art::crew;
use crate::screens::{Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, TextBox, motion};
use macroquad::math::{Rect, Vec2, vec2};

pub fn draw(ui: &mut Ui, names: &Names, save: &Save) {
    let view = ui.view();
    let body = header::game_bar(ui, "Battleship");
    let mut body = body.middle(body.size().min(vec2(760.0, 600.0)));
    rivals(ui, body.cut_top(body.h - 290.0, 14.0), names, save);

    ui.canvas.panel(body);
    let mut room = body.inset(view.pick(150.0, 22.0), 24.0);
    ui.canvas.text("Your name", room.cut_top(26.0, 6.0), LABEL);
    let value = save.name.as_typed();
    let name = TextBox { name: "Your name", value, placeholder: "Sailor", clears: false };
    ui.text_box(room.cut_top(52.0, 16.0), name, BattleshipAction::Name);
    let play = Button::new("Play now", BattleshipAction::PlayNow).glyph(Sprite::GlyphPlay).main();
    ui.button(room.cut_top(68.0, 12.0), play);
    ui.paragraph(&history(save.records.battleship.deckhand), room, BODY.color(SEPIA).centered());
}

fn rivals(ui: &mut Ui, rect: Rect, names: &Names, save: &Save) {
    ui.canvas.frame(rect);
    let mut sea = rect.inset(ui.view().pick(12.0, 9.0), ui.view().pick(12.0, 9.0));
    let [left, right] = sea.cut_bottom(54.0, 0.0).inset(10.0, 0.0).columns(20.0);
    let canvas = &mut ui.canvas;
    canvas.gradient(sea, DEEP);
    let size = (sea.h * 0.86).min(sea.w * 0.4);
    canvas.draw(Sprite::Compass.at(sea.center()).wide(size).tinted(MIST.with_alpha(0.16)));
    canvas.text("vs", sea, HUGE.color(BRASS).centered());
    let [person, computer] = [left, right].map(|below| vec2(below.center().x, sea.center().y));
    canvas.glow(person, size * 0.6, BRASS.with_alpha(0.3));
    canvas.glow(computer, size * 0.6, ORANGE.with_alpha(0.3));
    let breath = Vec2::ONE + vec2(-0.005, 0.012) * motion::sway(canvas.time, 0.4);
    let body = save.settings.captain.sprite().at(person).wide(size * 0.87).stretched(breath);
    crew::captain(canvas, body, 0.0);
    crew::hovering_robot(canvas, RobotKind::Boxy, computer, size * 0.88);
    let style = TITLE.sized(canvas.view.pick(32.0, 24.0)).color(PAPER).centered();
    canvas.text(names.of(Side::Person), left, style);
    canvas.text(names.of(Side::Computer), right, style);
    let both = format!("{} against {}", names.of(Side::Person), names.of(Side::Computer));
    ui.describe(both, left.combine_with(right));
}

fn history(Tally { wins, losses, fewest_shots }: Tally) -> String {
    match fewest_shots {
        Some(shots) => format!("Won {wins}, lost {losses}. Your best is {shots} shots."),
        None if losses > 0 => format!("Lost {losses}, and the first win still to come."),
        None => "Sink all five ships before yours go down.".into(),
    }
}

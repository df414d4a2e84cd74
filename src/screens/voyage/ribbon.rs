//! A ribbon across the chart, which says where the last shots have led.

use crate::rules::battleship::{Call, ShipKind, Side};
use crate::rules::voyage::{Cargo, Stage, Voyage};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Geometry, Sprite, Ui, motion};
use macroquad::color::Color;
use macroquad::math::vec2;

/// The chart stays this long.
pub const RIBBON_SECONDS: f32 = 1.4;
/// The shots land first.
const OPENS_AT: f32 = 0.35;
const HEIGHT: f32 = 170.0;

struct Ribbon {
    words: String,
    color: Color,
    sprite: Sprite,
}

fn ship_lost_last(voyage: &Voyage) -> Option<ShipKind> {
    let shots = voyage.game()?.target_grid(Side::Enemy).shots();
    shots.iter().rfind(|shot| matches!(shot.call, Call::Sunk(_)))?.call.ship()
}

fn ribbon(voyage: &Voyage) -> Option<Ribbon> {
    let good = |words, sprite| Some(Ribbon { words, color: BRASS, sprite });
    let bad = |words, sprite| Some(Ribbon { words, color: PINK, sprite });
    match voyage.stage() {
        Stage::Building(_) => {
            let ship = voyage.prize()?;
            good(format!("Board the {ship}!"), ship.sprite())
        }
        Stage::Awaiting => good(format!("{} is coming!", voyage.boss()), voyage.prize()?.sprite()),
        &Stage::Meeting(stranger) => {
            let cargo = Cargo::Stranger(stranger);
            good(format!("Ahoy, {}!", cargo.in_words()), cargo.sprite())
        }
        Stage::Looting => good("A chest!".into(), Sprite::Chest),
        Stage::Raided(_) => {
            let ship = voyage.ship_raided()?;
            bad(format!("{ship} lost. Robots on deck!"), ship.sprite())
        }
        Stage::Over(_) => {
            bad("Your last ship is going down".into(), ship_lost_last(voyage)?.sprite())
        }
        _ => None,
    }
}

pub fn draw(ui: &mut Ui, voyage: &Voyage, age: f32) {
    let Some(Ribbon { words, color, sprite }) = ribbon(voyage) else { return };
    let window = ui.view().rect();
    let opened = motion::spring(age - OPENS_AT, 0.25);
    let ribbon = window.middle(vec2(window.w, HEIGHT * opened));
    if ribbon.h <= 1.0 {
        return;
    }
    ui.canvas.gradient(ribbon, [INK, DEEP[0]]);
    ui.canvas.clip = Some(ribbon);
    let subject = picture(move |canvas, rect| {
        canvas.clip = None;
        let stamp = sprite.at(rect.center()).scaled(1.15 - 0.2 * age).turned(0.12 * age);
        canvas.draw(stamp.faded(motion::fade(age - 0.9, 0.7) * opened.min(1.0)));
    });
    let contents =
        column(NO_GAP).with(heading(words, HUGE.color(color).centered())).with(subject.grow());
    ui.place(contents.padded(APART, APART), window.middle(vec2(window.w, HEIGHT)));
}

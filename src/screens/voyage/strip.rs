//! Where the run stands: the ships taken, the hearts, the weapon and the free shots.

use super::VoyageAction;
use crate::rules::arena::Fight;
use crate::rules::battleship::{Call, Side};
use crate::rules::voyage::{BOARDINGS, Stage, Voyage};
use crate::screens::Ui;
use crate::screens::art::weapon::condition_color;
use crate::screens::deck::hud;
use crate::screens::header::{self, count};
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite};
use macroquad::math::{Rect, vec2};

/// The top bar with the strip in it. Returns the room below.
pub fn bar(ui: &mut Ui, voyage: &Voyage) -> Rect {
    let (bar, body) = header::split(ui);
    let between = header::buttons(ui, bar);
    draw(ui, between, voyage);
    body
}

pub fn draw(ui: &mut Ui, rect: Rect, voyage: &Voyage) {
    let (warrior, taken) = (voyage.warrior(), voyage.ships_taken());
    let free = voyage.game().map_or(0, |game| game.free_shots());
    ui.canvas.rounded(rect, 12.0, INK.with_alpha(0.8));
    let is_narrow = rect.w < 480.0;
    let [ships, mut hearts, mut weapon, shots] = match is_narrow {
        true => [0, 1, 2, 3].map(|index| rect.inset(8.0, 3.0).cell(2, 2, 2.0, index)),
        false => rect.inset(12.0, 6.0).columns(rect.w * 0.025),
    };
    ui.describe(format!("Ships taken: {taken} of {BOARDINGS}"), ships);
    let spot = |ship| ships.cell(BOARDINGS, 1, 0.0, ship).center();
    ui.canvas.line(spot(0), spot(BOARDINGS - 1), 3.0, SLATE);
    for ship in 0..BOARDINGS {
        let radius = ships.h.min(ships.w / 5.2) * if ship == taken { 0.5 } else { 0.42 };
        ui.canvas.disc(
            spot(ship),
            radius,
            if ship < taken {
                TEAL
            } else if ship == taken {
                BRASS
            } else {
                SLATE
            },
        );
        let glyph = if ship < taken {
            Sprite::GlyphCheck
        } else if ship + 1 == BOARDINGS {
            Sprite::IconSkull
        } else {
            Sprite::GlyphFlag
        };
        ui.canvas.draw(
            glyph
                .at(spot(ship))
                .wide(radius * 1.35)
                .tinted(if ship <= taken && glyph != Sprite::IconSkull { INK } else { PAPER }),
        );
    }

    let style = if is_narrow { SMALL.sized(13.0) } else { BODY }.color(PAPER);
    ui.describe(
        format!("Health: {} of {}, level {}", warrior.hp(), warrior.max_hp(), warrior.level()),
        hearts,
    );
    ui.canvas.text(
        &warrior.hp().to_string(),
        hearts.cut_right(style.size * 1.4, 2.0),
        style.right(),
    );
    hud::hearts(
        &mut ui.canvas,
        hearts,
        5.0 * warrior.hp() as f32 / warrior.max_hp() as f32,
        LONG_AGO,
    );

    let held = warrior.weapon();
    ui.describe(format!("Holding: {}, condition {}", held.full_name(), held.condition()), weapon);
    ui.meter(
        weapon.cut_bottom(if is_narrow { 6.0 } else { 12.0 }, 0.0),
        f32::from(held.condition().percent()) / 100.0,
        condition_color(held.condition()),
    );
    ui.canvas.text(
        &held.full_name(),
        weapon,
        style.color(if held.is_broken() { PINK } else { PAPER }),
    );
    ui.canvas.text(
        &count(free, "free shot"),
        shots,
        style.color(if free > 0 { BRASS } else { MIST }).right(),
    );
    ui.describe(format!("Free shots: {free}"), shots);
}

/// What a fight's own gauges lack: the place in the run, and the free shots.
pub fn on_deck(voyage: &Voyage, fight: &Fight) -> [String; 2] {
    let place = match fight.monster() {
        Some(_) => format!("Ship {} of {BOARDINGS}", voyage.monsters().len()),
        None => "Raid".into(),
    };
    [place, count(voyage.game().map_or(0, |game| game.free_shots()), "free shot")]
}

/// The way out.
pub fn beside_chart(ui: &mut Ui, rect: Rect) {
    let abandon = Button::new("Abandon", VoyageAction::AskToAbandon).glyph(Sprite::GlyphFlag);
    ui.button(rect, abandon);
}

/// A ribbon across the chart, with the ship that is going down and what comes of that.
pub fn sinking(ui: &mut Ui, voyage: &Voyage, age: f32) {
    let Some(entry) = voyage.game().and_then(|game| game.log().last()) else { return };
    let Call::Sunk(ship) = entry.shot.call else { return };
    let words = match (entry.side, voyage.stage()) {
        (Side::Person, _) if voyage.boarding() == BOARDINGS => "The last ship. Board her!".into(),
        (Side::Person, _) => format!("Board the {ship}!"),
        (Side::Computer, Stage::Over(_)) => "Your last ship is going down".into(),
        (Side::Computer, _) => format!("{ship} lost. Robots on deck!"),
    };
    let window = ui.view().rect();
    let ribbon = window.middle(vec2(window.w, 170.0 * motion::spring(age - 0.3, 0.25)));
    if ribbon.h > 1.0 {
        ui.canvas.gradient(ribbon, [INK, DEEP[0]]);
        ui.canvas.clip = Some(ribbon);
        let mut room = window.middle(vec2(window.w - 24.0, 150.0));
        ui.heading(
            &words,
            room.cut_top(56.0, 0.0),
            HUGE.color(if entry.side == Side::Person { BRASS } else { PINK }).centered(),
        );
        let wreck = ship.sprite().at(room.center()).scaled(1.1 - 0.2 * age).turned(0.12 * age);
        ui.canvas.clip = None;
        ui.canvas.draw(wreck.faded(motion::fade(age - 0.9, 0.7) * (ribbon.h / 170.0).min(1.0)));
    }
}

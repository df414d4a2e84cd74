//! Where the run stands: the ships taken, the hearts, the weapon and the free shots.

use crate::rules::arena::{BossKind, Fight};
use crate::rules::battleship::{Call, Game, Side};
use crate::rules::voyage::{BOARDINGS, Stage, Voyage};
use crate::rules::warrior::Weapon;
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, Ui};
use crate::views::deck::hud::{self, HEARTS};
use crate::views::parts::{condition_meter, health};
use macroquad::math::{Rect, vec2};
use std::cmp::Ordering;

/// A strip that is narrower than this has two rows.
const ONE_ROW_FROM: f32 = 560.0;
const RIBBON_HEIGHT: f32 = 170.0;

fn free_shots(voyage: &Voyage) -> usize {
    voyage.game().map_or(0, Game::free_shots)
}

/// For the top bar, whose height it keeps.
pub fn block(voyage: &Voyage) -> Block<'_> {
    area(move |ui, room| {
        let warrior = voyage.warrior();
        let taken = voyage.ships_taken();
        let boss = voyage.boss();
        let free = free_shots(voyage);
        let is_narrow = room.w < ONE_ROW_FROM;
        let ships = picture(move |canvas, rect| draw_ships(canvas, rect, taken, boss))
            .described(format!("Ships taken: {taken} of {BOARDINGS}, and {boss} guards the last"));
        let hearts = row(HAIR)
            .with(hud::hearts(HEARTS as f32 * health(warrior), LONG_AGO))
            .with(label(warrior.hp().to_string(), NOTE))
            .described(format!(
                "Health: {} of {}, level {}",
                warrior.hp(),
                warrior.max_hp(),
                warrior.level()
            ));
        let weapon = weapon(warrior.weapon(), is_narrow);
        let shots = label(
            count(free, "free shot", "free shots"),
            NOTE.color(if free > 0 { BRASS } else { MIST }).right(),
        )
        .described(format!("Free shots: {free}"));
        let parts = [ships, hearts, weapon, shots];
        let strip = if is_narrow {
            table(2, Length::always(3.0), parts)
        } else {
            even_row(FAR).with_all(parts)
        };
        ui.place(
            strip.inked(PAPER).plate(INK.with_alpha(0.8)).padded(APART, Length::always(3.0)),
            room,
        );
    })
}

fn weapon<'a>(held: &Weapon, is_narrow: bool) -> Block<'a> {
    let gauge = if is_narrow {
        let sprite = held.kind().sprite();
        let picture =
            picture(move |canvas, rect| canvas.draw(sprite.within(rect).scaled(1.3).turned(0.9)));
        row(HAIR).with(picture.wide(SMALL_ICON)).with(condition_meter(held).hugged().grow())
    } else {
        let name = label(held.full_name(), NOTE.color(if held.is_broken() { PINK } else { PAPER }));
        column(NO_GAP).centered().with(name).with(condition_meter(held))
    };
    gauge.described(format!("Holding: {}, condition {}", held.full_name(), held.condition()))
}

fn draw_ships(canvas: &mut Canvas, room: Rect, taken: usize, boss: BossKind) {
    let spot = |ship| room.cell(BOARDINGS, 1, 0.0, ship).center();
    canvas.line(spot(0), spot(BOARDINGS - 1), 3.0, SLATE);
    for ship in 0..BOARDINGS {
        let radius = room.h.min(room.w / 5.2) * if ship == taken { 0.5 } else { 0.42 };
        let (disc, ink) = match ship.cmp(&taken) {
            Ordering::Less => (TEAL, INK),
            Ordering::Equal => (BRASS, INK),
            Ordering::Greater => (SLATE, PAPER),
        };
        let is_the_boss = ship + 1 == BOARDINGS && ship >= taken;
        let glyph = if ship < taken {
            Sprite::GlyphCheck.at(spot(ship)).tinted(ink)
        } else if is_the_boss {
            boss.icon().at(spot(ship))
        } else {
            Sprite::GlyphFlag.at(spot(ship)).tinted(ink)
        };
        canvas.disc(spot(ship), radius, disc);
        canvas.draw(glyph.wide(radius * if is_the_boss { 2.5 } else { 1.35 }));
    }
}

/// The fight's place in the run.
pub fn standing(voyage: &Voyage, fight: &Fight) -> String {
    let ship = if fight.boss().is_some() { BOARDINGS } else { voyage.monsters().len() };
    format!("Ship {ship} of {BOARDINGS}")
}

/// A ribbon across the chart, with the ship that is going down and what comes of that.
pub fn draw_sinking(ui: &mut Ui, voyage: &Voyage, age: f32) {
    let Some(entry) = voyage.game().and_then(|game| game.log().last()) else { return };
    let Call::Sunk(ship) = entry.shot.call else { return };
    let words = match (entry.side, voyage.stage()) {
        (Side::Person, _) if voyage.boarding() == BOARDINGS => {
            format!("{} is coming!", voyage.boss())
        }
        (Side::Person, _) => format!("Board the {ship}!"),
        (Side::Computer, Stage::Over(_)) => "Your last ship is going down".into(),
        (Side::Computer, _) => format!("{ship} lost. Robots on deck!"),
    };
    let window = ui.view().rect();
    let opened = motion::spring(age - 0.3, 0.25);
    let ribbon = window.middle(vec2(window.w, RIBBON_HEIGHT * opened));
    if ribbon.h <= 1.0 {
        return;
    }
    ui.canvas.gradient(ribbon, [INK, DEEP[0]]);
    ui.canvas.clip = Some(ribbon);
    let color = if entry.side == Side::Person { BRASS } else { PINK };
    let wreck = picture(move |canvas, rect| {
        canvas.clip = None;
        let wreck = ship.sprite().at(rect.center()).scaled(1.1 - 0.2 * age).turned(0.12 * age);
        canvas.draw(wreck.faded(motion::fade(age - 0.9, 0.7) * opened.min(1.0)));
    });
    let contents =
        column(NO_GAP).with(heading(words, HUGE.color(color).centered())).with(wreck.grow());
    ui.place(contents.padded(APART, APART), window.middle(vec2(window.w, RIBBON_HEIGHT)));
}

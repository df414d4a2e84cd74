//! Where the run stands: the ships taken, the hearts, the weapon, the doubloons and the pets.

use super::pets;
use crate::rules::arena::{BossKind, Fight};
use crate::rules::voyage::{BOARDINGS, HOLDS, Voyage};
use crate::rules::warrior::Weapon;
use crate::ui::layout::*;
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite};
use crate::views::deck::hud;
use crate::views::parts::condition_meter;
use macroquad::math::Rect;
use std::cmp::Ordering;

/// A strip that is narrower than this has two rows.
const ONE_ROW_FROM: f32 = 560.0;
/// One that is wider than so many pixels also names the boss.
const BOSS_NAMED_FROM: f32 = 880.0;

/// For the top bar, whose height it keeps.
pub fn block(voyage: &Voyage) -> Block<'_> {
    area(move |ui, room| {
        let warrior = voyage.warrior();
        let taken = voyage.ships_taken();
        let boss = voyage.boss();
        let is_narrow = room.w < ONE_ROW_FROM;
        let ships = picture(move |canvas, rect| draw_ships(canvas, rect, taken, boss))
            .described(format!("Ships taken: {taken} of {BOARDINGS}, and {boss} guards the last"));
        let hearts = row(HAIR)
            .with(hud::hearts_of(warrior, LONG_AGO))
            .with(label(warrior.hp().to_string(), NOTE))
            .described(format!(
                "Health: {} of {}, level {}",
                warrior.hp(),
                warrior.max_hp(),
                warrior.level()
            ));
        let weapon = weapon(warrior.weapon(), is_narrow);
        let strip = if is_narrow {
            table(2, Length::always(3.0), [ships, hearts, weapon, winnings(voyage, SMALL_ICON)])
        } else {
            let parts = [hearts, weapon, winnings(voyage, ICON), ships];
            row(FAR)
                .with_all(parts.map(Block::grow))
                .with_if(room.w * ui.view().zoom > BOSS_NAMED_FROM, boss_name(boss))
        };
        ui.place(
            strip.inked(PAPER).plate(INK.with_alpha(0.8)).padded(APART, Length::always(3.0)),
            room,
        );
    })
}

fn boss_name<'a>(boss: BossKind) -> Block<'a> {
    column(NO_GAP)
        .centered()
        .with(label(boss.to_string(), CAPTION.sized(17.0)))
        .with(label(format!("waits on ship {BOARDINGS}"), SMALL.in_picture().color(MIST)))
}

fn winnings(voyage: &Voyage, coin_side: Length) -> Block<'_> {
    let gathered = voyage.fight_under_way().map_or(0, |fight| fight.loot().doubloons);
    let doubloons = voyage.doubloons() + gathered;
    let purse = row(HAIR)
        .with(icon(Sprite::Doubloon, coin_side))
        .with(label(doubloons.to_string(), NOTE.in_picture().color(BRASS)))
        .described(format!("Doubloons: {doubloons}"));
    let mut faces = picture(move |canvas, rect| {
        // They overlap if they must.
        let step = rect.h.min((rect.w - rect.h) / (HOLDS - 1) as f32).max(0.0);
        for (index, monster) in voyage.tamed().iter().enumerate() {
            let place = Rect { x: rect.x + step * index as f32, w: rect.h, ..rect };
            pets::draw_face(canvas, place, monster, index == voyage.pet());
        }
    });
    if let Some(pet) = voyage.tamed().get(voyage.pet()) {
        faces = faces.described(format!(
            "Pet: {}, of {} tamed",
            pet.short_name(),
            voyage.tamed().len()
        ));
    }
    row(CLOSE).with(purse).with(faces.at_least_wide(coin_side).grow())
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

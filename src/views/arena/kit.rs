//! What relics have set going on deck, and their sockets, which light up as they act.

use super::tableau::Tableau;
use crate::rules::arena::{Bomb, BombKind, COALS_RADIUS, Critter, CritterKind};
use crate::rules::field::TICK;
use crate::rules::relic::Relic;
use crate::ui::motion::{self, LONG_AGO, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Ui};
use crate::views::relics::{draw_socket, sockets_in};
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};
use strum::VariantArray;

const COALS: usize = 22;
const LINKS: usize = 6;
const SHELL_FALL: f32 = 420.0;
const GLOW_SECONDS: f32 = 0.35;
/// A relic that has just been taken flies to its socket for so long, from this size.
const FLIGHT_SECONDS: f32 = 0.6;
const SIDE_WHEN_TAKEN: f32 = 220.0;

pub struct Sockets {
    /// Seconds since each relic last acted.
    ages: [f32; Relic::VARIANTS.len()],
    taken_age: f32,
}

impl Default for Sockets {
    fn default() -> Sockets {
        Sockets { ages: [LONG_AGO; Relic::VARIANTS.len()], taken_age: LONG_AGO }
    }
}

impl Sockets {
    pub fn update(&mut self, seconds: f32) {
        self.taken_age += seconds;
        for age in &mut self.ages {
            *age += seconds;
        }
    }

    /// One that acts all the time swells in a steady beat, and does not flicker.
    pub fn light(&mut self, relic: Relic) {
        if self.ages[relic as usize] > 2.0 * GLOW_SECONDS {
            self.ages[relic as usize] = 0.0;
        }
    }

    pub fn note_taken(&mut self) {
        self.taken_age = 0.0;
    }

    pub fn draw(&self, ui: &mut Ui, relics: &[Relic], room: Rect) {
        let middle = ui.view().rect().center();
        for (place, rect) in sockets_in(room, relics.len()).into_iter().enumerate() {
            let relic = relics[place];
            let glow = motion::fade(self.ages[relic as usize], GLOW_SECONDS);
            let is_the_newest = place + 1 == relics.len();
            let to_go = if is_the_newest {
                motion::fade(self.taken_age, FLIGHT_SECONDS).powi(2)
            } else {
                0.0
            };
            let at = rect.center().lerp(middle, to_go);
            let side = rect.w * (0.95 + 0.25 * glow) + SIDE_WHEN_TAKEN * to_go;
            if glow > 0.0 {
                ui.canvas.glow(at, side, WHITE.with_alpha(glow));
            }
            draw_socket(&mut ui.canvas, at, side, relic);
        }
    }
}

/// These lie under the figures.
pub fn draw_on_the_ground(canvas: &mut Canvas, tableau: Tableau) {
    let Tableau { fight, field, .. } = tableau;
    if fight.kit().relics.has(Relic::HotCoals) {
        let hero = field.place_body(&fight.hero().body);
        canvas.glow(hero, 1.5 * COALS_RADIUS * field.scale, ORANGE.with_alpha(0.3));
        let radius = COALS_RADIUS * field.scale;
        canvas.disc(hero, radius, ORANGE.with_alpha(0.14));
        for coal in 0..COALS {
            let at = hero
                + Vec2::from_angle(TAU * coal as f32 / COALS as f32 + tableau.seconds()) * radius;
            let heat = 1.0 + 0.25 * sway(tableau.seconds() + coal as f32 * 0.3, 1.5);
            canvas.glow(at, 24.0 * heat * field.scale, ORANGE);
            canvas.disc(at, 4.0 * heat * field.scale, BRASS);
        }
    }
    for bomb in &fight.kit().bombs {
        draw_bomb(canvas, tableau, bomb);
    }
}

fn draw_bomb(canvas: &mut Canvas, Tableau { field, .. }: Tableau, bomb: &Bomb) {
    let at = field.place(bomb.at);
    let part = bomb.progress();
    canvas.glow(at, (50.0 + 40.0 * part) * field.scale, ORANGE.with_alpha(0.7));
    canvas.shadow(at + Vec2::Y * 18.0 * field.scale, 24.0 * field.scale);
    canvas.draw(match bomb.kind {
        BombKind::Keg => Sprite::RelicKegTail.at(at).wide((56.0 + 18.0 * part) * field.scale),
        BombKind::Shell => {
            let height = SHELL_FALL * (1.0 - part * part) * field.scale;
            Sprite::Cannonball.at(at - Vec2::Y * height).wide(34.0 * field.scale)
        }
    });
}

/// These fly over the figures.
pub fn draw_in_the_air(canvas: &mut Canvas, tableau: Tableau) {
    let Tableau { fight, field, .. } = tableau;
    let hero = field.place_body(&fight.hero().body);
    // They go with the captain between ticks.
    let beside_the_hero =
        |point| hero + field.direction(point - fight.hero().body.position) * field.scale;
    for critter in &fight.kit().critters {
        draw_critter(canvas, tableau, critter);
    }
    if let Some(anchor) = fight.anchor() {
        let at = beside_the_hero(anchor);
        for link in 1..LINKS {
            let spot = hero.lerp(at, link as f32 / LINKS as f32);
            canvas.disc(spot, 6.0 * field.scale, INK);
            canvas.disc(spot, 4.0 * field.scale, MIST);
        }
        canvas.glow(at, 60.0 * field.scale, CYAN.with_alpha(0.6));
        let stamp = Sprite::RelicAnchorChain.at(at).wide(72.0 * field.scale);
        canvas.draw(stamp.turned((at - hero).to_angle() - FRAC_PI_2));
    }
    if let Some(light) = fight.ghost_light() {
        canvas.glow(beside_the_hero(light), 56.0 * field.scale, CYAN.with_alpha(0.8));
        canvas.draw(Sprite::RelicGhostLight.at(beside_the_hero(light)).wide(44.0 * field.scale));
    }
    if fight.has_a_bubble() {
        let center = hero - Vec2::Y * 6.0 * field.scale;
        let radius = (56.0 + 2.0 * sway(tableau.seconds(), 0.8)) * field.scale;
        canvas.disc(center, radius, CYAN.with_alpha(0.22));
        canvas.draw(Sprite::Ring.at(center).wide(2.1 * radius).tinted(CYAN.with_alpha(0.7)));
    }
}

fn draw_critter(canvas: &mut Canvas, Tableau { field, .. }: Tableau, critter: &Critter) {
    let sprite = match critter.kind {
        CritterKind::Hatchling => Sprite::CritterHatchling,
        CritterKind::Parrot => Sprite::RelicParrot,
        CritterKind::Rat => Sprite::CritterRat,
        CritterKind::Gull => Sprite::CritterGull,
    };
    let flies = matches!(critter.kind, CritterKind::Parrot | CritterKind::Gull);
    let seconds = critter.age as f32 * TICK;
    let feet = field.place_body(&critter.body);
    let lift =
        if flies { 34.0 + 5.0 * sway(seconds, 2.0) } else { 10.0 + 6.0 * sway(seconds, 2.5).abs() };
    let size = motion::spring(seconds, 0.3)
        * (1.0 - motion::fade(critter.ticks_left() as f32 * TICK, 0.3));
    let side = if field.direction(critter.body.step()).x < -0.1 { -1.0 } else { 1.0 };
    let at = feet - Vec2::Y * lift * field.scale;
    canvas.glow(at, 40.0 * size * field.scale, CYAN.with_alpha(0.7));
    let body = sprite.at(at).wide(52.0 * size * field.scale).stretched(vec2(side, 1.0));
    canvas.draw(body.turned(0.12 * sway(seconds, 2.5)));
}

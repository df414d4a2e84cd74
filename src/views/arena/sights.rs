//! What is seen for a moment after something has happened: a slash, a bolt, a body in the air.

use super::captain::trail_color;
use super::tableau::Tableau;
use crate::rules::geometry::Capsule;
use crate::ui::motion::{self, scatter};
use crate::ui::theme::*;
use crate::ui::{Canvas, Particle, Sprite, Stamp};
use crate::views::deck::{Effects, FieldView};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Past this many, new ones are left out, so that no weapon hides the deck.
const MOST_SIGHTS: usize = 90;
const SLASH_RADIUS: f32 = 116.0;
const BOLT_KINKS: usize = 4;
const BOLT_WANDER: f32 = 36.0;
const THUNDERBOLT: f32 = 300.0;
const WHIRLPOOL_ARMS: usize = 4;
const WHIRLPOOL_STEPS: usize = 10;
const TONGUES: usize = 14;
const SPIKES: usize = 10;
const TUMBLE_HEIGHT: f32 = 70.0;

#[derive(Clone, Copy)]
pub enum Sight {
    /// It goes with the captain.
    Slash {
        way: Vec2,
        reach: f32,
    },
    Halo {
        radius: f32,
    },
    Bolt {
        from: Vec2,
        to: Vec2,
    },
    /// It falls from the sky.
    Thunderbolt(Vec2),
    Whirlpool(Capsule),
    Harpoon(Capsule),
    Lance(Capsule),
    /// A wind at the back of a captain who has dashed.
    Gust {
        from: Vec2,
    },
    /// An enemy's laser or claw.
    Ray(Capsule),
    /// A pet's slash, laser, flames and ice.
    Hook {
        from: Vec2,
        way: Vec2,
    },
    Beam(Capsule),
    Breath(Capsule),
    Spikes(Capsule),
    /// One of the slain, on its way to the sea or the deck.
    Tumble {
        sprite: Sprite,
        width: f32,
        from: Vec2,
        to: Vec2,
        is_into_the_sea: bool,
    },
    Splash(Vec2),
    /// Smashed planks.
    Scar(Vec2),
    /// A boss, going down in blasts.
    Downfall {
        sprite: Sprite,
        at: Vec2,
    },
}

struct Passing {
    sight: Sight,
    age: f32,
}

#[derive(Default)]
pub struct Sights {
    passing: Vec<Passing>,
}

impl Sight {
    fn seconds(self) -> f32 {
        match self {
            Sight::Slash { .. } | Sight::Bolt { .. } | Sight::Lance(_) | Sight::Ray(_) => 0.24,
            Sight::Hook { .. } => 0.2,
            Sight::Beam(_) | Sight::Thunderbolt(_) => 0.32,
            Sight::Breath(_) | Sight::Spikes(_) | Sight::Whirlpool(_) | Sight::Harpoon(_) => 0.6,
            Sight::Halo { .. } | Sight::Tumble { is_into_the_sea: false, .. } => 0.42,
            Sight::Tumble { .. } | Sight::Splash(_) | Sight::Gust { .. } => 0.55,
            Sight::Downfall { .. } => 2.0,
            Sight::Scar(_) => 4.0,
        }
    }
}

impl Sights {
    pub fn add(&mut self, sight: Sight) {
        let is_never_left_out =
            matches!(sight, Sight::Ray(_) | Sight::Slash { .. } | Sight::Downfall { .. });
        if self.passing.len() < MOST_SIGHTS || is_never_left_out {
            self.passing.push(Passing { sight, age: 0.0 });
        }
    }

    pub fn update(&mut self, seconds: f32, effects: &mut Effects, flashes: bool) {
        for Passing { sight, age } in &mut self.passing {
            let beat = (*age * 8.0) as usize;
            *age += seconds;
            if let Sight::Downfall { at, .. } = *sight
                && (*age * 8.0) as usize > beat
            {
                let spot = at + (scatter(beat) - 0.5) * 240.0;
                let puff = if flashes { Sprite::Blast } else { Sprite::Smoke };
                effects.particles.emit(Particle::puff(puff, 50.0, 170.0, 0.4), 1, spot);
                effects.particles.emit(Particle::shard(Sprite::Doubloon, 26.0, 1100.0), 5, spot);
                effects.jolt(10.0);
            }
            if let Sight::Tumble { to, is_into_the_sea: true, .. } = *sight
                && *age >= sight.seconds()
            {
                *sight = Sight::Splash(to);
                *age = 0.0;
            }
        }
        self.passing.retain(|passing| passing.age < passing.sight.seconds());
    }

    /// These lie under everything else.
    pub fn draw_on_the_deck(&self, canvas: &mut Canvas, field: FieldView) {
        for Passing { sight, age } in &self.passing {
            if let Sight::Whirlpool(pool) = *sight {
                draw_whirlpool(canvas, field, pool, age / sight.seconds());
            }
            if let Sight::Scar(at) = *sight {
                let left = motion::fade(*age, sight.seconds());
                canvas.draw(
                    Sprite::Hole.at(field.place(at)).scaled(0.8 * field.scale).faded(left.min(0.5)),
                );
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, tableau: Tableau) {
        for Passing { sight, age } in &self.passing {
            draw_one(canvas, tableau, *sight, age / sight.seconds());
        }
    }
}

/// `part` runs from 0 to 1 in its life.
fn draw_one(canvas: &mut Canvas, tableau: Tableau, sight: Sight, part: f32) {
    let Tableau { fight, field, flashes } = tableau;
    let whitening = if flashes { 0.5 * part } else { 0.0 };
    let hero = field.place_body(&fight.hero().body);
    let left = 1.0 - part;
    let alpha = (2.5 * left).min(1.0);
    match sight {
        Sight::Slash { way, reach } => {
            let way = field.direction(way);
            let size = reach / SLASH_RADIUS * (1.05 - 0.2 * left.powi(3)) * field.scale;
            let color = trail_color(fight.warrior().weapon());
            canvas.glow(
                hero + way * reach * 0.7 * field.scale,
                90.0 * size,
                color.with_alpha(0.45 * left),
            );
            let arc = Sprite::SwordArc.at(hero).pivot(6.0, 116.0).scaled(size).faded(alpha);
            canvas.draw(arc.turned(way.to_angle() + (0.1 - 0.6 * left.powi(3)) * way.x.signum()));
        }
        Sight::Halo { radius } => {
            let width = 2.25 * radius * (1.0 - 0.6 * left.powi(3)) * field.scale;
            canvas.draw(Sprite::Halo.at(hero).wide(width).turned(part).faded(left));
        }
        Sight::Gust { from } => draw_gust(canvas, field, field.place(from), hero, left),
        Sight::Bolt { from, to } => draw_bolt(canvas, field, from, to, alpha),
        Sight::Thunderbolt(at) => {
            let sky = field.point_on_field(field.place(at) - Vec2::Y * THUNDERBOLT * field.scale);
            draw_bolt(canvas, field, sky, at, 1.6 * alpha);
        }
        Sight::Harpoon(line) => draw_harpoon(canvas, field, line, part, alpha),
        Sight::Lance(line) => draw_ray(canvas, field, line, BRASS, left),
        Sight::Ray(line) => draw_ray(canvas, field, line, LASER, left),
        Sight::Beam(line) => draw_ray(canvas, field, line, CYAN, 0.7 * left),
        Sight::Hook { from, way } => {
            let arc = Sprite::SwordArc.at(field.place(from)).pivot(6.0, 116.0).tinted(CYAN);
            let angle = field.direction(way).to_angle() + 0.3 - left;
            canvas.draw(arc.scaled(0.62 * field.scale).turned(angle).faded(alpha));
        }
        Sight::Breath(flames) => draw_breath(canvas, field, flames, part),
        Sight::Spikes(ground) => draw_spikes(canvas, field, ground, part),
        Sight::Tumble { sprite, width, from, to, is_into_the_sea } => {
            let height =
                4.0 * part * left * TUMBLE_HEIGHT * if is_into_the_sea { 1.0 } else { 0.5 };
            let at = field.place(from.lerp(to, part)) - Vec2::Y * height * field.scale;
            let spin = part * 5.0 * field.direction(to - from).x.signum();
            let body = sprite.at(at).wide(width * field.scale).turned(spin);
            canvas.draw(if is_into_the_sea {
                body
            } else {
                body.scaled(left.sqrt()).flashed(whitening)
            });
        }
        Sight::Splash(at) => {
            let splash = Sprite::CrownSplash.at(field.place(at)).pivot(48.0, 57.0);
            canvas.draw(splash.stretched(
                vec2(0.6 + 0.4 * part, motion::spring(part, 0.5) * alpha) * field.scale,
            ));
        }
        Sight::Downfall { sprite, at } => {
            let at = field.place(at) + Vec2::Y * 60.0 * part * field.scale;
            let body = sprite.at(at).scaled(0.9 * alpha * field.scale).turned(0.3 * part);
            draw_a_dying_boss(canvas, sprite, body.flashed(whitening));
        }
        Sight::Scar(_) | Sight::Whirlpool(_) => {}
    }
}

fn draw_harpoon(canvas: &mut Canvas, field: FieldView, line: Capsule, part: f32, alpha: f32) {
    let from = field.place(line.from);
    let head = from.lerp(field.place(line.to), (2.5 * part).min(1.0));
    canvas.line(from, head, 8.0 * field.scale, INK.with_alpha(alpha));
    canvas.line(from, head, 4.0 * field.scale, TAN.with_alpha(alpha));
    canvas.glow(head, 60.0 * field.scale, CYAN.with_alpha(alpha));
    let spike = Sprite::IceSpike.at(head).scaled(0.5 * field.scale).faded(alpha);
    canvas.draw(spike.turned((head - from).to_angle() + FRAC_PI_2));
}

/// Arms of foam on a dark pool, which turn and shrink.
fn draw_whirlpool(canvas: &mut Canvas, field: FieldView, pool: Capsule, part: f32) {
    let center = field.place(pool.from);
    let radius = pool.radius * field.scale * (1.0 - part * part);
    canvas.disc(center, radius, OCEAN[1].with_alpha(0.55));
    for arm in 0..WHIRLPOOL_ARMS {
        let point = |step: usize| {
            let outward = step as f32 / WHIRLPOOL_STEPS as f32;
            let angle = TAU * arm as f32 / WHIRLPOOL_ARMS as f32 + 3.0 * outward - 6.0 * part;
            center + Vec2::from_angle(angle) * radius * outward
        };
        for step in 1..WHIRLPOOL_STEPS {
            canvas.line(point(step), point(step + 1), 7.0 * field.scale, CYAN);
        }
    }
}

fn draw_ray(canvas: &mut Canvas, field: FieldView, line: Capsule, color: Color, thickness: f32) {
    let from = field.place(line.from);
    let to = field.place(line.to);
    let width = 2.0 * line.radius * field.scale * thickness;
    canvas.line(from, to, width * 1.3, color);
    canvas.line(from, to, width * 0.55, WHITE);
}

/// Tongues of flame, which swell as they run down the lane.
fn draw_breath(canvas: &mut Canvas, field: FieldView, lane: Capsule, part: f32) {
    let from = field.place(lane.from);
    let to = field.place(lane.to);
    let width = 2.0 * lane.radius * field.scale;
    canvas.streak(from, from.lerp(to, 1.2), 1.6 * width, ORANGE.with_alpha(1.0 - part));
    for tongue in 0..TONGUES {
        let run = 2.0 * part + 0.2 - tongue as f32 / TONGUES as f32;
        if (0.1..1.0).contains(&run) {
            let stray = scatter(tongue) - 0.5;
            let at = from.lerp(to, run)
                + (to - from).perp().normalize_or_zero() * stray.x * width * 1.3 * run;
            let flame =
                Sprite::Flame.at(at).wide(width * (0.3 + 0.4 * run) * (1.0 + 0.6 * stray.y));
            let flame = flame.flashed(0.35).tinted(BRASS).faded(1.0 - run.powi(6));
            canvas.draw(flame.turned((to - from).to_angle() + FRAC_PI_2 + 0.7 * stray.x));
        }
    }
}

/// A ring of ice that springs from the deck, and sinks again.
fn draw_spikes(canvas: &mut Canvas, field: FieldView, ground: Capsule, part: f32) {
    let center = field.place(ground.from);
    let radius = ground.radius * field.scale;
    let height = motion::spring(part, 0.3) * (3.0 * (1.0 - part)).min(1.0);
    canvas.glow(center, 1.6 * radius, CYAN.with_alpha(0.6 * (1.0 - part)));
    for spike in 0..SPIKES {
        let outward = Vec2::from_angle(TAU * spike as f32 / SPIKES as f32);
        let stamp = Sprite::IceSpike.at(center + outward * radius).pivot(32.0, 134.0);
        canvas.draw(stamp.stretched(vec2(1.0, height) * 0.3 * field.scale).turned(0.5 * outward.x));
    }
}

fn draw_a_dying_boss(canvas: &mut Canvas, sprite: Sprite, body: Stamp) {
    canvas.draw(body);
    if sprite == Sprite::KrakenHead {
        canvas.draw(Sprite::KrakenMouth.at(vec2(200.0, 296.0)).scaled(1.15).on(body));
    }
}

fn draw_gust(canvas: &mut Canvas, field: FieldView, from: Vec2, to: Vec2, left: f32) {
    let aside = (to - from).perp().normalize_or_zero() * 26.0 * field.scale;
    for lane in [-aside, Vec2::ZERO, aside] {
        let tail = to.lerp(from, left) + lane;
        canvas.line(tail, to + lane, 6.0 * field.scale, CYAN.with_alpha(left));
        canvas.draw(
            Sprite::GlyphDash
                .at(tail)
                .scaled(field.scale)
                .turned((to - from).to_angle())
                .faded(left),
        );
    }
}

fn draw_bolt(canvas: &mut Canvas, field: FieldView, from: Vec2, to: Vec2, alpha: f32) {
    let salt = (from.x + to.y).abs() as usize;
    let aside = (to - from).perp().normalize_or_zero();
    let kink = |place: usize| {
        let is_an_end = place == 0 || place == BOLT_KINKS;
        let wander = if is_an_end { 0.0 } else { BOLT_WANDER * (scatter(salt + place).x - 0.5) };
        field.place(from.lerp(to, place as f32 / BOLT_KINKS as f32) + aside * wander)
    };
    for (width, color) in [(9.0, CYAN), (4.0, WHITE)] {
        for place in 0..BOLT_KINKS {
            canvas.line(kink(place), kink(place + 1), width * alpha * field.scale, color);
        }
    }
    canvas.glow(field.place(to), 46.0 * field.scale, CYAN.with_alpha(0.7 * alpha));
}

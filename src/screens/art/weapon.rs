//! A weapon's picture, with a layer for each enchantment and cracks for its wear.

use crate::rules::warrior::{Condition, Enchantment, Stat, Weapon, WeaponKind};
use crate::ui::motion::{scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Canvas, Sprite, Stamp};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

/// A layer stops growing at this many repeats.
const FULL_GROWN: usize = 4;
const FROST: Color = Color::from_hex(0xA8E4FF);

impl WeaponKind {
    /// It points up.
    pub fn sprite(self) -> Sprite {
        match self {
            WeaponKind::Hands => Sprite::Fist,
            WeaponKind::Sword => Sprite::Sword,
            WeaponKind::Axe => Sprite::Axe,
            WeaponKind::Staff => Sprite::Staff,
        }
    }

    /// Where on its canvas it is held, and where its business end begins and ends.
    pub fn points(self) -> [Vec2; 3] {
        let heights = match self {
            WeaponKind::Hands => [135.0, 100.0, 40.0],
            WeaponKind::Sword => [265.0, 190.0, 40.0],
            WeaponKind::Axe => [265.0, 125.0, 45.0],
            WeaponKind::Staff => [265.0, 125.0, 45.0],
        };
        heights.map(|y| vec2(70.0, y))
    }
}

impl Enchantment {
    pub fn icon(self) -> Sprite {
        match self {
            Enchantment::Fire => Sprite::IconFire,
            Enchantment::Lightning => Sprite::IconLightning,
            Enchantment::Ice => Sprite::IconIce,
            Enchantment::Speed => Sprite::IconSpeed,
            Enchantment::Unbreakable => Sprite::IconUnbreakable,
            Enchantment::Accuracy => Sprite::IconAccuracy,
            Enchantment::God => Sprite::IconGod,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Enchantment::Fire => ORANGE,
            Enchantment::Lightning | Enchantment::God => BRASS,
            Enchantment::Ice => FROST,
            Enchantment::Speed => TEAL,
            Enchantment::Unbreakable => MIST,
            Enchantment::Accuracy => RED,
        }
    }

    /// What it does, in a few words.
    pub fn gist(self) -> &'static str {
        match self {
            Enchantment::Fire => "+2 dmg, +1 atk",
            Enchantment::Lightning => "+5 top damage",
            Enchantment::Ice => "+2 defense",
            Enchantment::Speed => "+2 speed",
            Enchantment::Unbreakable => "Mends, no wear",
            Enchantment::Accuracy => "+3 accuracy",
            Enchantment::God => "+10 damage, +2 to all, no wear",
        }
    }
}

impl Stat {
    pub fn icon(self) -> Sprite {
        match self {
            Stat::Attack => Sprite::IconAttack,
            Stat::Defense => Sprite::IconDefense,
            Stat::Accuracy => Sprite::IconAccuracy,
            Stat::Speed => Sprite::IconSpeed,
        }
    }
}

pub fn condition_color(condition: Condition) -> Color {
    [TEAL, BRASS, RED][bands_lost(condition)]
}

fn bands_lost(condition: Condition) -> usize {
    Condition::BANDS.iter().filter(|&&band| condition.percent() < band).count()
}

/// `stamp` is of the kind's own sprite.
pub fn draw(canvas: &mut Canvas, weapon: &Weapon, stamp: Stamp) {
    let (time, unit) = (canvas.time, stamp.magnification());
    let [grip, root, tip] = weapon.kind().points();
    let along = |part: f32| stamp.place(root.lerp(tip, part));
    let repeats =
        |kind| weapon.enchantments().iter().filter(|&&other| other == kind).count().min(FULL_GROWN);
    // Two or more of a small thing, spread along the business end.
    let spread = |kind| {
        (0..repeats(kind) + 2)
            .filter(move |_| repeats(kind) > 0)
            .map(move |n| (n, n as f32 / (repeats(kind) + 1) as f32))
    };

    if repeats(Enchantment::God) > 0 {
        let length = (130.0 + 15.0 * repeats(Enchantment::God) as f32) * unit;
        canvas.glow(along(0.6), length, BRASS.with_alpha(0.5));
        for ray in 0..5 {
            let reach = Vec2::from_angle(time * 0.3 + ray as f32 * 0.628) * length * 1.2;
            canvas.streak(
                along(0.6) - reach,
                along(0.6) + reach,
                30.0 * unit,
                BRASS.with_alpha(0.6),
            );
        }
    }
    for echo in (1..=repeats(Enchantment::Speed)).rev() {
        let lag = echo as f32 * (0.13 + 0.02 * sway(time, 1.5));
        let ghost = weapon
            .kind()
            .sprite()
            .at(grip + Vec2::X * 50.0 * lag)
            .pivot(grip.x, grip.y)
            .turned(lag);
        canvas.draw(ghost.on(stamp).flashed(1.0).tinted(TEAL.with_alpha(0.55 / echo as f32)));
    }
    for (index, part) in spread(Enchantment::Fire) {
        let size = (0.56 + 0.05 * repeats(Enchantment::Fire) as f32)
            * (1.0 - (part - 0.55).abs() * 0.5)
            * unit;
        let flicker = vec2(1.0, 1.0 + 0.1 * sway(time + index as f32 * 0.37, 2.6)) * size;
        canvas.draw(Sprite::Flame.at(along(part)).pivot(64.0, 180.0).stretched(flicker));
    }
    if repeats(Enchantment::Unbreakable) > 0 {
        for step in 0..8 {
            let out = stamp.position() + Vec2::from_angle(step as f32 * 0.785) * 6.0 * unit;
            canvas.draw(stamp.moved_to(out).flashed(1.0).tinted(MIST));
        }
    }

    canvas.draw(if weapon.is_broken() { stamp.tinted(Color::from_hex(0x77708F)) } else { stamp });
    let cracks = bands_lost(weapon.condition()) + usize::from(weapon.is_broken());
    for (part, lean) in [(0.55, 0.2), (0.15, -0.3), (0.9, 0.5)].into_iter().take(cracks) {
        canvas.draw(Sprite::Crack.at(root.lerp(tip, part)).scaled(0.72).turned(lean).on(stamp));
    }

    for (index, part) in spread(Enchantment::Ice) {
        let side = [1.0, -1.0][index % 2];
        let crystal =
            Sprite::IconIce.at(root.lerp(tip, part * 0.8) + Vec2::X * 27.0 * side).scaled(0.62);
        canvas.draw(crystal.turned(side * 1.1).on(stamp));
    }
    for (index, part) in spread(Enchantment::Lightning) {
        let jump = (scatter(index * 5 + (time * 2.5) as usize % 7) - 0.5) * 90.0 * unit;
        canvas.glow(along(part) + jump, 40.0 * unit, BRASS.with_alpha(0.5));
        canvas.draw(
            Sprite::IconLightning.at(along(part) + jump).scaled(0.72 * unit).turned(part - 0.5),
        );
    }
    if repeats(Enchantment::Accuracy) > 0 {
        let size = (0.9 + 0.15 * repeats(Enchantment::Accuracy) as f32) * unit;
        canvas.draw(Sprite::Crosshair.at(along(1.15)).scaled(size).turned(time * 0.6).tinted(RED));
    }
    if repeats(Enchantment::God) > 0 {
        let hover = Vec2::Y * (-74.0 + 4.0 * sway(time, 0.5)) * unit;
        canvas.draw(Sprite::IconGod.at(along(0.7) + hover).scaled(0.9 * unit));
    }
}

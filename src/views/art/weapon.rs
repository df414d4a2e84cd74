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
const BROKEN_TINT: Color = Color::from_hex(0x77708F);
/// Every weapon stands on this line of its canvas.
const CENTRE_LINE: f32 = 70.0;
const GOD_RAYS: u32 = 5;
const RADIANS_PER_RAY: f32 = 0.628;
/// An unbreakable weapon's outline is this many copies of it, each a little to one side.
const OUTLINE_COPIES: u32 = 8;
const RADIANS_PER_COPY: f32 = 0.785;

struct WeaponCrack {
    /// How far along the business end it is, from 0 to 1.
    part: f32,
    lean: f32,
}

/// In the order that they appear.
const CRACKS: [WeaponCrack; 3] = [
    WeaponCrack { part: 0.55, lean: 0.2 },
    WeaponCrack { part: 0.15, lean: -0.3 },
    WeaponCrack { part: 0.9, lean: 0.5 },
];

/// Places on a weapon's canvas.
#[derive(Clone, Copy)]
pub struct WeaponPoints {
    /// Where it is held.
    pub grip: Vec2,
    /// Where its business end begins.
    root: Vec2,
    tip: Vec2,
}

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

    pub fn points(self) -> WeaponPoints {
        let at = |y| vec2(CENTRE_LINE, y);
        match self {
            WeaponKind::Hands => WeaponPoints { grip: at(135.0), root: at(100.0), tip: at(40.0) },
            WeaponKind::Sword => WeaponPoints { grip: at(265.0), root: at(190.0), tip: at(40.0) },
            WeaponKind::Axe | WeaponKind::Staff => {
                WeaponPoints { grip: at(265.0), root: at(125.0), tip: at(45.0) }
            }
        }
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

    /// What it is seen to do in a fight.
    pub fn verb(self) -> &'static str {
        match self {
            Enchantment::Fire => "Burns, and spreads",
            Enchantment::Lightning => "Jumps from foe to foe",
            Enchantment::Ice => "Slows, then freezes",
            Enchantment::Speed => "Dash more often",
            Enchantment::Unbreakable => "Knocks foes far back",
            Enchantment::Accuracy => "Criticals pierce",
            Enchantment::God => "A ring of light",
        }
    }

    /// What it adds to the weapon's numbers, in a few words.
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
    match bands_lost(condition) {
        0 => TEAL,
        1 => BRASS,
        _ => RED,
    }
}

fn bands_lost(condition: Condition) -> usize {
    Condition::BANDS.iter().filter(|&&band| condition.percent() < band).count()
}

/// `stamp` is of the kind's own sprite.
pub fn draw(canvas: &mut Canvas, weapon: &Weapon, stamp: Stamp) {
    let picture = WeaponPicture { weapon, stamp, time: canvas.time, unit: stamp.magnification() };
    picture.draw_rays(canvas);
    picture.draw_echoes(canvas);
    picture.draw_flames(canvas);
    picture.draw_outline(canvas);
    picture.draw_weapon(canvas);
    picture.draw_crystals(canvas);
    picture.draw_bolts(canvas);
    picture.draw_crosshair(canvas);
    picture.draw_halo(canvas);
}

/// A weapon as it is being drawn. A layer whose enchantment it lacks draws nothing.
struct WeaponPicture<'a> {
    weapon: &'a Weapon,
    stamp: Stamp,
    time: f32,
    /// A unit of the weapon's canvas, on screen.
    unit: f32,
}

impl WeaponPicture<'_> {
    fn repeats(&self, enchantment: Enchantment) -> usize {
        let same = self.weapon.enchantments().iter().filter(|&&other| other == enchantment);
        same.count().min(FULL_GROWN)
    }

    /// The point of the weapon's canvas that is `part` of the way along its business end.
    fn along(&self, part: f32) -> Vec2 {
        let points = self.weapon.kind().points();
        points.root.lerp(points.tip, part)
    }

    fn on_screen(&self, part: f32) -> Vec2 {
        self.stamp.place(self.along(part))
    }

    /// Where an enchantment's small things go, spread evenly along the business end.
    fn spread(&self, enchantment: Enchantment) -> Vec<f32> {
        let repeats = self.repeats(enchantment);
        if repeats == 0 {
            return Vec::new();
        }
        let gaps = repeats + 1;
        (0..=gaps).map(|index| index as f32 / gaps as f32).collect()
    }

    fn draw_rays(&self, canvas: &mut Canvas) {
        let repeats = self.repeats(Enchantment::God);
        if repeats == 0 {
            return;
        }
        let center = self.on_screen(0.6);
        let length = (130.0 + 15.0 * repeats as f32) * self.unit;
        canvas.glow(center, length, BRASS.with_alpha(0.5));
        for ray in 0..GOD_RAYS {
            let angle = self.time * 0.3 + ray as f32 * RADIANS_PER_RAY;
            let reach = Vec2::from_angle(angle) * length * 1.2;
            canvas.streak(center - reach, center + reach, 30.0 * self.unit, BRASS.with_alpha(0.6));
        }
    }

    fn draw_echoes(&self, canvas: &mut Canvas) {
        let sprite = self.weapon.kind().sprite();
        let grip = self.weapon.kind().points().grip;
        for echo in (1..=self.repeats(Enchantment::Speed)).rev() {
            let lag = echo as f32 * (0.13 + 0.02 * sway(self.time, 1.5));
            let ghost = sprite.at(grip + Vec2::X * 50.0 * lag).pivot(grip.x, grip.y).turned(lag);
            let color = TEAL.with_alpha(0.55 / echo as f32);
            canvas.draw(ghost.on(self.stamp).flashed(1.0).tinted(color));
        }
    }

    fn draw_flames(&self, canvas: &mut Canvas) {
        let largest = 0.56 + 0.05 * self.repeats(Enchantment::Fire) as f32;
        for (index, part) in self.spread(Enchantment::Fire).into_iter().enumerate() {
            let taper = 1.0 - (part - 0.55).abs() * 0.5;
            let size = largest * taper * self.unit;
            let flicker = vec2(1.0, 1.0 + 0.1 * sway(self.time + index as f32 * 0.37, 2.6));
            let flame = Sprite::Flame.at(self.on_screen(part)).pivot(64.0, 180.0);
            canvas.draw(flame.stretched(flicker * size));
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas) {
        if self.repeats(Enchantment::Unbreakable) == 0 {
            return;
        }
        for copy in 0..OUTLINE_COPIES {
            let offset = Vec2::from_angle(copy as f32 * RADIANS_PER_COPY) * 6.0 * self.unit;
            let shifted = self.stamp.moved_to(self.stamp.position() + offset);
            canvas.draw(shifted.flashed(1.0).tinted(MIST));
        }
    }

    fn draw_weapon(&self, canvas: &mut Canvas) {
        let mut stamp = self.stamp;
        let mut cracks = bands_lost(self.weapon.condition());
        if self.weapon.is_broken() {
            stamp = stamp.tinted(BROKEN_TINT);
            cracks += 1;
        }
        canvas.draw(stamp);
        for crack in &CRACKS[..cracks] {
            let line = Sprite::Crack.at(self.along(crack.part)).scaled(0.72);
            canvas.draw(line.turned(crack.lean).on(self.stamp));
        }
    }

    fn draw_crystals(&self, canvas: &mut Canvas) {
        for (index, part) in self.spread(Enchantment::Ice).into_iter().enumerate() {
            let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            let at = self.along(part * 0.8) + Vec2::X * 27.0 * side;
            canvas.draw(Sprite::IconIce.at(at).scaled(0.62).turned(side * 1.1).on(self.stamp));
        }
    }

    fn draw_bolts(&self, canvas: &mut Canvas) {
        let flicker = (self.time * 2.5) as usize % 7;
        for (index, part) in self.spread(Enchantment::Lightning).into_iter().enumerate() {
            let jump = (scatter(index * 5 + flicker) - 0.5) * 90.0 * self.unit;
            let at = self.on_screen(part) + jump;
            canvas.glow(at, 40.0 * self.unit, BRASS.with_alpha(0.5));
            canvas.draw(Sprite::IconLightning.at(at).scaled(0.72 * self.unit).turned(part - 0.5));
        }
    }

    fn draw_crosshair(&self, canvas: &mut Canvas) {
        let repeats = self.repeats(Enchantment::Accuracy);
        if repeats == 0 {
            return;
        }
        let size = (0.9 + 0.15 * repeats as f32) * self.unit;
        let crosshair = Sprite::Crosshair.at(self.on_screen(1.15)).scaled(size);
        canvas.draw(crosshair.turned(self.time * 0.6).tinted(RED));
    }

    fn draw_halo(&self, canvas: &mut Canvas) {
        if self.repeats(Enchantment::God) == 0 {
            return;
        }
        let hover = Vec2::Y * (-74.0 + 4.0 * sway(self.time, 0.5)) * self.unit;
        canvas.draw(Sprite::IconGod.at(self.on_screen(0.7) + hover).scaled(0.9 * self.unit));
    }
}

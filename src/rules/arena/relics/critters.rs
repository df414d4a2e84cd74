//! The small friends that relics let out. They cross anything, cannot be hurt, and leave in time.

use crate::rules::arena::{Cause, Fight, FightEvent, LARGEST_COUNT, Wonder, is_plausible};
use crate::rules::field::{Body, TICK, ticks};
use crate::rules::geometry::{Vec2, heading};
use serde::{Deserialize, Serialize};

pub(super) const MOST_CRITTERS: usize = 16;
const RADIUS: f32 = 14.0;
/// It goes for foes that are this near to it, and else back to the hero.
const SIGHT: f32 = 320.0;
/// Each keeps to its own side of what it follows, this far off, and this many radians from the last.
const STANDOFF: f32 = 34.0;
const ANGLE_APART: f32 = 2.4;
const BITE_RANGE: f32 = 22.0;
const BITE_GAP: u32 = ticks(0.6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CritterKind {
    Hatchling,
    Parrot,
    Rat,
    Gull,
}

struct Nature {
    speed: f32,
    percent: u32,
    /// In ticks.
    life: u32,
}

impl CritterKind {
    #[rustfmt::skip]
    fn nature(self) -> Nature {
        match self {
            CritterKind::Hatchling => Nature { speed: 280.0, percent: 55, life: ticks(10.0) },
            CritterKind::Parrot =>    Nature { speed: 420.0, percent: 80, life: LARGEST_COUNT },
            CritterKind::Rat =>       Nature { speed: 340.0, percent: 40, life: ticks(6.0) },
            CritterKind::Gull =>      Nature { speed: 420.0, percent: 30, life: ticks(4.0) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Critter {
    pub kind: CritterKind,
    pub body: Body,
    pub age: u32,
    /// Ticks until it can bite again.
    pub reload: u32,
}

impl Critter {
    pub fn ticks_left(&self) -> u32 {
        self.kind.nature().life.saturating_sub(self.age)
    }

    pub(super) fn is_possible(&self) -> bool {
        is_plausible(self.body.position)
            && is_plausible(self.body.previous)
            && self.ticks_left() > 0
    }
}

impl Fight {
    pub(super) fn let_out(&mut self, kind: CritterKind, count: usize, at: Vec2) {
        for _ in 0..count.min(MOST_CRITTERS - self.kit.critters.len()) {
            self.kit.critters.push(Critter {
                kind,
                body: Body::new(at, RADIUS),
                age: 0,
                reload: 0,
            });
        }
    }

    /// They idle when the pets doze, so that they win no fight by themselves.
    pub(super) fn lead_critters(&mut self) {
        for place in 0..self.kit.critters.len() {
            let mut critter = self.kit.critters[place];
            let nature = critter.kind.nature();
            let here = critter.body.position;
            let quarry = if self.pets.are_dozing() {
                None
            } else {
                self.nearest_foes(here, SIGHT).first().copied()
            };
            let side = heading(ANGLE_APART * place as f32);
            let goal = match quarry {
                Some(foe) => self.foes[foe].position() + side * self.foes[foe].body.radius,
                None => self.hero.body.position + side * (STANDOFF + RADIUS),
            };
            critter.body.advance(((goal - here) / TICK).clamp_length_max(nature.speed));
            critter.age += 1;
            critter.reload = critter.reload.saturating_sub(1);
            if let Some(foe) = quarry
                && critter.reload == 0
                && self.foes[foe].distance_to(here) <= BITE_RANGE
            {
                critter.reload = BITE_GAP;
                self.events
                    .push(FightEvent::Wrought(Wonder::Bit { at: self.foes[foe].position() }));
                self.wound(foe, self.might(nature.percent), Cause::Pet);
            }
            self.kit.critters[place] = critter;
        }
        self.kit.critters.retain(|critter| critter.ticks_left() > 0);
    }
}

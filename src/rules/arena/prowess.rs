//! What a warrior's stats come to in a fight. The Forge allows any stats, so each is bounded.

use crate::rules::warrior::{Stat, Warrior};

/// The share of a weapon's rate that a point of speed adds.
const RATE_PER_SPEED: f32 = 0.08;
pub(super) const SLOWEST_RATE: f32 = 0.5;
const FASTEST_RATE: f32 = 6.0;
const CRITICAL_PERCENT_PER_ACCURACY: i32 = 6;
/// So much defense halves a hit.
const HALVING_DEFENSE: u32 = 8;

impl Warrior {
    pub fn attacks_per_second(&self) -> f32 {
        let speed = self.effective()[Stat::Speed] as f32;
        let rate = self.weapon().kind().handling().rate * (1.0 + RATE_PER_SPEED * speed);
        rate.clamp(SLOWEST_RATE, FASTEST_RATE)
    }

    /// The chance in a hundred that a blow counts double.
    pub fn critical_percent(&self) -> i32 {
        (CRITICAL_PERCENT_PER_ACCURACY * self.effective()[Stat::Accuracy]).clamp(0, 100)
    }

    /// What a blow with this roll does, if it is not critical.
    pub fn damage_dealt(&self, roll: u32) -> u32 {
        roll.saturating_add_signed(self.effective()[Stat::Attack]).max(1)
    }

    /// What a hit with this attack costs.
    pub fn damage_taken(&self, attack: u32) -> u32 {
        let defense = self.effective()[Stat::Defense].max(0) as u32;
        divide_to_nearest(attack * HALVING_DEFENSE, HALVING_DEFENSE + defense).max(1)
    }
}

fn divide_to_nearest(dividend: u32, divisor: u32) -> u32 {
    (2 * dividend + divisor) / (2 * divisor)
}

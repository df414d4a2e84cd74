//! What a run is worth.

use super::{BOARDINGS, Ending, Voyage};

/// The parts of the score. A doubloon is a point too. The last three are for a victory only.
const EXPERIENCE_FOR_A_POINT: u32 = 10;
const POINTS_FOR_A_SHIP_TAKEN: u32 = 100;
const POINTS_FOR_VICTORY: u32 = 500;
const POINTS_FOR_AN_HP: u32 = 10;
const POINTS_FOR_A_SHIP_AFLOAT: u32 = 100;
/// Each storm adds so much of the whole.
pub const PERCENT_FOR_A_STORM: u32 = 10;

impl Voyage {
    pub fn score(&self) -> u32 {
        let mut score = self.warrior().experience() / EXPERIENCE_FOR_A_POINT;
        score += self.doubloons;
        score += POINTS_FOR_A_SHIP_TAKEN * self.taken as u32;
        if self.ending() == Some(Ending::Victory) {
            score += POINTS_FOR_VICTORY + POINTS_FOR_AN_HP * self.warrior.hp();
            score += POINTS_FOR_A_SHIP_AFLOAT * (BOARDINGS - self.raids) as u32;
        }
        score.saturating_mul(100 + PERCENT_FOR_A_STORM * u32::from(self.outfit.storm.0)) / 100
    }
}

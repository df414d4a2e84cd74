//! Ways of not playing at all, with automatic aim left to do the fighting.

use glam::Vec2;
use sink_or_swarm::rules::arena::Fight;
use sink_or_swarm::rules::dodge::Round;
use sink_or_swarm::rules::field::{Controls, ticks};

const SIDE_OF_THE_SQUARE: u32 = ticks(0.9);
const WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

#[derive(Clone, Copy, Debug, strum::Display)]
pub enum Mindless {
    #[strum(to_string = "standing still")]
    StandingStill,
    #[strum(to_string = "walking a blind square")]
    WalkingASquare,
}

impl Mindless {
    pub fn fight(self, fight: &Fight) -> Controls {
        let here = fight.hero().body.position;
        self.with_aim(fight.aim_assist(), here, fight.ticks())
    }

    pub fn dodge(self, round: &Round) -> Controls {
        let here = round.player().body().position;
        self.with_aim(round.aim_assist(), here, round.ticks())
    }

    fn with_aim(self, quarry: Option<Vec2>, here: Vec2, now: u32) -> Controls {
        let walk = match self {
            Mindless::StandingStill => Vec2::ZERO,
            // It starts halfway along a side, so that the square is about the middle of the deck.
            Mindless::WalkingASquare => {
                WAYS[((now + SIDE_OF_THE_SQUARE / 2) / SIDE_OF_THE_SQUARE) as usize % WAYS.len()]
            }
        };
        Controls {
            walk,
            aim: quarry.unwrap_or(here),
            hold: quarry.is_some(),
            ..Controls::default()
        }
    }
}

//! How each base moves and attacks.

use super::{Behaviour, Gait};
use crate::rules::field::ticks;

/// An Alien's.
pub struct Spiral;

impl Behaviour for Spiral {
    fn gait(&self) -> Gait {
        Gait { speed: 175.0, swerve: 1.0, lunge: 170.0, wind_up: ticks(0.6), ..Gait::default() }
    }
}

/// A Beast's.
pub struct Stampede;

impl Behaviour for Stampede {
    fn gait(&self) -> Gait {
        Gait { speed: 105.0, lunge: 300.0, wind_up: ticks(0.8), ..Gait::default() }
    }
}

/// An Undead's.
pub struct Stalk;

impl Behaviour for Stalk {
    fn gait(&self) -> Gait {
        Gait { speed: 140.0, lunge: 160.0, wind_up: ticks(0.6), ..Gait::default() }
    }
}

/// A Crab's.
pub struct Sidle;

impl Behaviour for Sidle {
    fn gait(&self) -> Gait {
        Gait {
            speed: 135.0,
            swerve: 0.7,
            lunge: 160.0,
            wind_up: ticks(0.7),
            blocks: 3,
            ..Gait::default()
        }
    }
}

/// A Jelly's.
pub struct Drift;

impl Behaviour for Drift {
    fn gait(&self) -> Gait {
        Gait { speed: 95.0, keeps_off: 145.0, bubbles: 3, wind_up: ticks(0.7), ..Gait::default() }
    }
}

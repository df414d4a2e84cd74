//! The decks that are fought on, as a table: each one's shape, fittings and hazard.

use super::hull::{Hull, Taper};
use crate::rules::battleship::ShipKind;
use crate::rules::geometry::{Capsule, Circle, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use strum::{Display, EnumIter, IntoStaticStr};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
pub enum DeckKind {
    Destroyer,
    Submarine,
    Cruiser,
    Battleship,
    Carrier,
    /// The Kraken's.
    Wreck,
    /// The Iron Admiral's.
    Flagship,
    /// The Chimera's.
    Ghost,
}

/// Obstacles stand well clear of the rail and of each other, so that nobody is caught between two.
#[derive(Debug)]
pub struct DeckPlan {
    pub hull: Hull,
    pub obstacles: &'static [Obstacle],
    /// Where packs come up.
    pub hatches: &'static [Vec2],
    /// A hatch for whole packs at once, which is used every other time.
    pub lift: Option<Vec2>,
    /// The stretch of the keel beside which neither side has a rail.
    pub gap: Option<Range<f32>>,
    /// Lightning runs through these.
    pub puddles: &'static [Circle],
    pub hazard: DeckHazard,
}

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    pub footprint: Capsule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObstacleKind {
    SmallTurret,
    ConningTower,
    Funnels,
    Bridge,
    GreatTurret,
    Island,
}

/// What a deck does, to both sides.
#[derive(Clone, Copy, Debug)]
pub enum DeckHazard {
    Nothing,
    DepthCharges,
    Waves,
    Kegs(&'static [Vec2]),
    Broadsides(&'static [Gun]),
    Planes,
}

/// Standing on the plate fires it.
#[derive(Clone, Copy, Debug)]
pub struct Gun {
    pub plate: Vec2,
    pub muzzle: Vec2,
    pub aim: Vec2,
}

impl DeckKind {
    pub fn of(ship: ShipKind) -> DeckKind {
        match ship {
            ShipKind::Destroyer => DeckKind::Destroyer,
            ShipKind::Submarine => DeckKind::Submarine,
            ShipKind::Cruiser => DeckKind::Cruiser,
            ShipKind::Battleship => DeckKind::Battleship,
            ShipKind::Carrier => DeckKind::Carrier,
        }
    }

    pub fn plan(self) -> &'static DeckPlan {
        match self {
            DeckKind::Destroyer => &DESTROYER,
            DeckKind::Submarine => &SUBMARINE,
            DeckKind::Cruiser => &CRUISER,
            DeckKind::Battleship => &BATTLESHIP,
            DeckKind::Carrier => &CARRIER,
            DeckKind::Wreck => &WRECK,
            DeckKind::Flagship => &FLAGSHIP,
            DeckKind::Ghost => &GHOST,
        }
    }
}

impl DeckPlan {
    /// The footprint of an obstacle whose edge is nearer than `gap`.
    pub fn obstacle_within(&self, point: Vec2, gap: f32) -> Option<Capsule> {
        for &Obstacle { footprint, .. } in self.obstacles {
            // Every footprint lies along the keel, which makes its nearest point cheap to find.
            let nearest = point.clamp(footprint.from, footprint.to);
            if point.distance_squared(nearest) < (footprint.radius + gap) * (footprint.radius + gap)
            {
                return Some(footprint);
            }
        }
        None
    }

    pub fn clear_of_obstacles(&self, point: Vec2, radius: f32) -> Vec2 {
        let Some(footprint) = self.obstacle_within(point, radius) else { return point };
        let nearest = footprint.nearest_to(point);
        nearest + (point - nearest).normalize_or(Vec2::Y) * (footprint.radius + radius)
    }

    /// The nearest place where a circle is on deck and in no obstacle.
    pub fn free_place(&self, point: Vec2, radius: f32) -> Vec2 {
        self.hull.keep_aboard(self.clear_of_obstacles(point, radius), radius)
    }

    pub fn is_wet(&self, point: Vec2) -> bool {
        self.puddles.iter().any(|puddle| puddle.center.distance(point) <= puddle.radius)
    }
}

/// It lies along the keel, with `straight` units between its two round ends.
const fn obstacle(kind: ObstacleKind, center: Vec2, straight: f32, radius: f32) -> Obstacle {
    let from = vec2(center.x - straight / 2.0, center.y);
    let to = vec2(center.x + straight / 2.0, center.y);
    Obstacle { kind, footprint: Capsule { from, to, radius } }
}

const fn open_deck(hull: Hull, hatches: &'static [Vec2]) -> DeckPlan {
    DeckPlan {
        hull,
        obstacles: &[],
        hatches,
        lift: None,
        gap: None,
        puddles: &[],
        hazard: DeckHazard::Nothing,
    }
}

const fn warship(length: f32, beam: f32) -> Hull {
    Hull {
        length,
        beam,
        stern: Taper { length: 150.0, tip: 0.66 },
        bow: Taper { length: 0.86 * beam, tip: 0.0 },
    }
}

static DESTROYER: DeckPlan = DeckPlan {
    obstacles: &[obstacle(ObstacleKind::SmallTurret, vec2(250.0, 0.0), 0.0, 42.0)],
    gap: Some(-150.0..30.0),
    hazard: DeckHazard::DepthCharges,
    ..open_deck(
        warship(960.0, 440.0),
        &[vec2(-380.0, -80.0), vec2(-300.0, 130.0), vec2(120.0, -135.0), vec2(120.0, 135.0)],
    )
};

static SUBMARINE: DeckPlan = DeckPlan {
    obstacles: &[obstacle(ObstacleKind::ConningTower, vec2(-230.0, 0.0), 50.0, 46.0)],
    gap: Some(-580.0..580.0),
    puddles: &[
        Circle { center: vec2(-350.0, 90.0), radius: 56.0 },
        Circle { center: vec2(-50.0, -100.0), radius: 62.0 },
        Circle { center: vec2(130.0, 90.0), radius: 66.0 },
        Circle { center: vec2(330.0, -60.0), radius: 60.0 },
    ],
    hazard: DeckHazard::Waves,
    ..open_deck(
        Hull {
            length: 1160.0,
            beam: 360.0,
            stern: Taper { length: 300.0, tip: 0.3 },
            bow: Taper { length: 220.0, tip: 0.35 },
        },
        &[vec2(-450.0, 0.0), vec2(-60.0, 60.0), vec2(200.0, -40.0), vec2(450.0, 10.0)],
    )
};

static CRUISER: DeckPlan = DeckPlan {
    obstacles: &[
        obstacle(ObstacleKind::Funnels, vec2(-320.0, 10.0), 70.0, 44.0),
        obstacle(ObstacleKind::Bridge, vec2(290.0, 10.0), 64.0, 44.0),
    ],
    hazard: DeckHazard::Kegs(&[
        vec2(-340.0, -190.0),
        vec2(-285.0, -175.0),
        vec2(-225.0, -150.0),
        vec2(-190.0, 60.0),
        vec2(-150.0, 120.0),
        vec2(-530.0, 10.0),
        vec2(110.0, -150.0),
        vec2(170.0, -120.0),
        vec2(130.0, 185.0),
        vec2(190.0, 160.0),
        vec2(250.0, 140.0),
    ]),
    ..open_deck(
        warship(1192.0, 488.0),
        &[vec2(-470.0, -130.0), vec2(-450.0, 140.0), vec2(-20.0, -180.0), vec2(440.0, 0.0)],
    )
};

static BATTLESHIP: DeckPlan = DeckPlan {
    obstacles: &[
        obstacle(ObstacleKind::GreatTurret, vec2(-340.0, -90.0), 0.0, 66.0),
        obstacle(ObstacleKind::GreatTurret, vec2(250.0, 70.0), 0.0, 66.0),
    ],
    hazard: DeckHazard::Broadsides(&[
        Gun { plate: vec2(-400.0, 70.0), muzzle: vec2(-220.0, -90.0), aim: Vec2::X },
        Gun { plate: vec2(330.0, -70.0), muzzle: vec2(130.0, 70.0), aim: Vec2::NEG_X },
    ]),
    ..open_deck(
        warship(1220.0, 540.0),
        &[vec2(-520.0, -60.0), vec2(-230.0, 190.0), vec2(60.0, -195.0), vec2(460.0, 10.0)],
    )
};

static CARRIER: DeckPlan = DeckPlan {
    obstacles: &[obstacle(ObstacleKind::Island, vec2(260.0, -230.0), 130.0, 52.0)],
    lift: Some(vec2(-290.0, 230.0)),
    hazard: DeckHazard::Planes,
    ..open_deck(
        Hull {
            length: 1900.0,
            beam: 800.0,
            stern: Taper { length: 260.0, tip: 0.7 },
            bow: Taper { length: 460.0, tip: 0.42 },
        },
        &[vec2(-680.0, -200.0), vec2(-170.0, -280.0), vec2(240.0, 260.0), vec2(640.0, 0.0)],
    )
};

static WRECK: DeckPlan = open_deck(
    Hull {
        length: 1240.0,
        beam: 400.0,
        stern: Taper { length: 120.0, tip: 0.75 },
        bow: Taper { length: 280.0, tip: 0.0 },
    },
    &[vec2(-500.0, 60.0), vec2(-240.0, 130.0), vec2(240.0, 130.0), vec2(450.0, 0.0)],
);

static FLAGSHIP: DeckPlan = open_deck(
    Hull {
        length: 1200.0,
        beam: 520.0,
        stern: Taper { length: 130.0, tip: 0.8 },
        bow: Taper { length: 330.0, tip: 0.2 },
    },
    &[vec2(-470.0, -150.0), vec2(-470.0, 150.0), vec2(320.0, -150.0), vec2(320.0, 150.0)],
);

static GHOST: DeckPlan = open_deck(
    warship(1200.0, 520.0),
    &[vec2(-470.0, -130.0), vec2(-330.0, 180.0), vec2(120.0, -190.0), vec2(330.0, 100.0)],
);

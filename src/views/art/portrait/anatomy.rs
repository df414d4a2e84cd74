//! Where things are on each body.

use crate::rules::monster::Base;
use macroquad::math::{Vec2, vec2};

/// The points of a body's canvas that layers hang from.
#[derive(Clone, Copy)]
pub struct Anatomy {
    pub right_wing: Vec2,
    pub right_horn: Vec2,
    pub crown: Vec2,
    /// Of a pet's hat.
    pub brim: Vec2,
    /// Left to right.
    pub eyes: &'static [Vec2],
    pub mouth: [Vec2; 2],
    pub hands: [Vec2; 2],
}

impl Anatomy {
    pub fn of(base: Base) -> Anatomy {
        match base {
            Base::Alien => Anatomy {
                right_wing: vec2(244.0, 262.0),
                right_horn: vec2(272.0, 112.0),
                crown: vec2(200.0, 96.0),
                brim: vec2(200.0, 108.0),
                eyes: const { &[vec2(131.0, 164.0), vec2(200.0, 146.0), vec2(269.0, 164.0)] },
                mouth: [vec2(178.0, 238.0), vec2(229.0, 232.0)],
                hands: [vec2(52.0, 250.0), vec2(350.0, 238.0)],
            },
            Base::Beast => Anatomy {
                right_wing: vec2(260.0, 226.0),
                right_horn: vec2(252.0, 104.0),
                crown: vec2(200.0, 92.0),
                brim: vec2(200.0, 112.0),
                eyes: const { &[vec2(164.0, 155.0), vec2(236.0, 155.0)] },
                mouth: [vec2(186.0, 242.0), vec2(216.0, 242.0)],
                hands: [vec2(44.0, 372.0), vec2(356.0, 372.0)],
            },
            Base::Undead => Anatomy {
                right_wing: vec2(240.0, 262.0),
                right_horn: vec2(262.0, 84.0),
                crown: vec2(200.0, 76.0),
                brim: vec2(200.0, 88.0),
                eyes: const { &[vec2(164.0, 141.0), vec2(238.0, 141.0)] },
                mouth: [vec2(180.0, 226.0), vec2(222.0, 224.0)],
                hands: [vec2(54.0, 244.0), vec2(350.0, 208.0)],
            },
            Base::Crab => Anatomy {
                right_wing: vec2(270.0, 250.0),
                right_horn: vec2(278.0, 205.0),
                crown: vec2(200.0, 120.0),
                brim: vec2(200.0, 108.0),
                eyes: const { &[vec2(160.0, 140.0), vec2(240.0, 140.0)] },
                mouth: [vec2(178.0, 272.0), vec2(226.0, 272.0)],
                hands: [vec2(62.0, 190.0), vec2(342.0, 170.0)],
            },
            Base::Jelly => Anatomy {
                right_wing: vec2(270.0, 200.0),
                right_horn: vec2(270.0, 96.0),
                crown: vec2(200.0, 70.0),
                brim: vec2(200.0, 88.0),
                eyes: const { &[vec2(158.0, 160.0), vec2(242.0, 160.0)] },
                mouth: [vec2(188.0, 216.0), vec2(212.0, 216.0)],
                hands: [vec2(44.0, 250.0), vec2(356.0, 250.0)],
            },
        }
    }
}

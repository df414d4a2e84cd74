//! The four stats, which a warrior has and a weapon adds to.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, Index, IndexMut};
use strum::{EnumCount, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Stat {
    Attack,
    Defense,
    Accuracy,
    Speed,
}

impl Stat {
    pub const ALL: [Stat; 4] = [Stat::Attack, Stat::Defense, Stat::Accuracy, Stat::Speed];
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A value for each stat, in the order of [`Stat::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats(pub [i32; 4]);

impl Stats {
    pub fn total(self) -> i32 {
        self.0.iter().sum()
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

impl Add for Stats {
    type Output = Stats;

    fn add(self, other: Stats) -> Stats {
        Stats(Stat::ALL.map(|stat| self[stat] + other[stat]))
    }
}

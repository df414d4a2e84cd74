//! The four stats, which a warrior has and a weapon adds to.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Index, IndexMut};
use strum::{Display, EnumCount, EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumCount, EnumIter)]
pub enum Stat {
    Attack,
    Defense,
    Accuracy,
    Speed,
}

/// A value for each stat, in the order that [`Stat`] lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats(pub [i32; Stat::COUNT]);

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
        let mut sum = Stats::default();
        for stat in Stat::iter() {
            sum[stat] = self[stat] + other[stat];
        }
        sum
    }
}

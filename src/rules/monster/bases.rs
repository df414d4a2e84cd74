//! The monsters that abilities are stacked on.

use super::Monster;

pub struct Alien;

impl Monster for Alien {
    fn name(&self) -> String {
        "Alien".into()
    }

    fn hp(&self) -> u32 {
        5
    }

    fn attack(&self) -> u32 {
        5
    }
}

pub struct Beast;

impl Monster for Beast {
    fn name(&self) -> String {
        "Beast".into()
    }

    fn hp(&self) -> u32 {
        8
    }

    fn attack(&self) -> u32 {
        4
    }
}

pub struct Undead;

impl Monster for Undead {
    fn name(&self) -> String {
        "Undead".into()
    }

    fn hp(&self) -> u32 {
        4
    }

    fn attack(&self) -> u32 {
        7
    }
}

pub struct Crab;

impl Monster for Crab {
    fn name(&self) -> String {
        "Crab".into()
    }

    fn hp(&self) -> u32 {
        6
    }

    fn attack(&self) -> u32 {
        5
    }
}

pub struct Jelly;

impl Monster for Jelly {
    fn name(&self) -> String {
        "Jelly".into()
    }

    fn hp(&self) -> u32 {
        3
    }

    fn attack(&self) -> u32 {
        6
    }
}

//! The decorators. Each asks the monster inside it, and adds its own part to the answer.

use super::Monster;

/// What each of them adds.
pub const HP_BONUS: u32 = 2;
pub const ATTACK_BONUS: u32 = 3;

pub struct Fire(pub Box<dyn Monster>);

impl Monster for Fire {
    fn name(&self) -> String {
        format!("Firey {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Flying(pub Box<dyn Monster>);

impl Monster for Flying {
    fn name(&self) -> String {
        format!("Flying {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Lasers(pub Box<dyn Monster>);

impl Monster for Lasers {
    fn name(&self) -> String {
        format!("{} with Lasers", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Poison(pub Box<dyn Monster>);

impl Monster for Poison {
    fn name(&self) -> String {
        format!("Poison {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Frost(pub Box<dyn Monster>);

impl Monster for Frost {
    fn name(&self) -> String {
        format!("Frosty {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Horns(pub Box<dyn Monster>);

impl Monster for Horns {
    fn name(&self) -> String {
        format!("Horned {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Bombs(pub Box<dyn Monster>);

impl Monster for Bombs {
    fn name(&self) -> String {
        format!("{} with Bombs", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

pub struct Twin(pub Box<dyn Monster>);

impl Monster for Twin {
    fn name(&self) -> String {
        format!("Twin {}", self.0.name())
    }

    fn hp(&self) -> u32 {
        self.0.hp() + HP_BONUS
    }

    fn attack(&self) -> u32 {
        self.0.attack() + ATTACK_BONUS
    }
}

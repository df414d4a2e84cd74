//! Monster Maker, built as the Decorator pattern.
//!
//! A base is a [`Monster`]. An ability wraps any monster and is one too, so they stack in any
//! order: `Fire(Box::new(Lasers(Box::new(Alien))))` is a Firey Alien with Lasers.

pub mod abilities;
pub mod bases;
mod recipe;
#[cfg(test)]
mod tests;

pub use recipe::{Ability, Base, Recipe, TooManyAbilities};

pub trait Monster {
    fn name(&self) -> String;
    fn hp(&self) -> u32;
    fn attack(&self) -> u32;

    /// The three lines in which a monster is shown.
    fn stats(&self) -> [String; 3] {
        [
            format!("Name: {}", self.name()),
            format!("Hp: {}", self.hp()),
            format!("Attack: {}", self.attack()),
        ]
    }
}

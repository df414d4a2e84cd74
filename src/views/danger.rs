//! How dangerous a fight would be, and what to do about each part of a monster.

use crate::rules::arena::{Danger, Odds};
use crate::rules::monster::{Ability, Base};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite};

const SKULL: Length = Length::new(18.0, 16.0, 15.0);

impl Base {
    /// How it fights, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            Base::Alien => "Spirals in fast, then lunges",
            Base::Beast => "Slow, but charges from afar",
            Base::Undead => "Comes straight at you, and hits hard",
        }
    }
}

impl Ability {
    /// What it does in a fight, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            Ability::Fire => "Leaves flames: keep off its trail",
            Ability::Flying => "Faster, and flies over obstacles",
            Ability::Lasers => "Fires along a marked line: get off it",
            Ability::Poison => "Dies into a pool: walk round it",
        }
    }
}

/// A word on a colour, with a skull for each step of danger.
pub fn tag<'a>(danger: Danger) -> Block<'a> {
    let (color, skulls) = match danger {
        Danger::Easy => (TEAL, 0),
        Danger::Fair => (LIME, 1),
        Danger::Risky => (ORANGE, 2),
        Danger::Deadly => (PINK, 3),
    };
    row(NO_GAP)
        .centered()
        .with(label(danger.to_string(), SMALL.color(INK)).padded(HAIR, NO_GAP))
        .with_all((0..skulls).map(|_| icon(Sprite::IconSkull, SKULL)))
        .padded(CLOSE, Length::always(3.0))
        .behind(move |ui, rect| {
            ui.canvas.rounded(rect, 9.0, INK);
            ui.canvas.rounded(rect.inset(2.0, 2.0), 7.0, color);
        })
}

pub fn in_words(odds: Odds) -> String {
    format!("{} would kill you", count(odds.hits_to_die, "big hit", "big hits"))
}

//! How dangerous a fight would be, and what each part of a monster does as a foe and as a pet.

use crate::rules::arena::{Danger, NOTCHES, Odds};
use crate::rules::monster::{Ability, Base};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite};
use macroquad::color::Color;

const SKULL: Length = Length::new(18.0, 16.0, 15.0);

impl Base {
    /// How it fights, and what to do about that.
    pub fn advice(self) -> &'static str {
        match self {
            Base::Alien => "Spirals in fast, then lunges",
            Base::Beast => "Slow, but charges from afar",
            Base::Undead => "Comes straight at you, and hits hard",
            Base::Crab => "Its claw blocks: get behind it",
            Base::Jelly => "Hangs back and spits: go in after it",
        }
    }

    /// What it does as a foe, short enough for a card.
    pub fn threat(self) -> &'static str {
        match self {
            Base::Alien => "Spirals in, then lunges",
            Base::Beast => "Charges from afar",
            Base::Undead => "Walks up and hits hard",
            Base::Crab => "Blocks from the front",
            Base::Jelly => "Spits slow bubbles",
        }
    }

    /// What it does as a pet, short enough for a card.
    pub fn pet_gain(self) -> &'static str {
        match self {
            Base::Alien => "Zaps foes from afar",
            Base::Beast => "Stomps on whole packs",
            Base::Undead => "Slashes again and again",
            Base::Crab => "Pinches your attackers",
            Base::Jelly => "Blows bubbles that burst",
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
            Ability::Frost => "Leaves ice that slows: dash over it",
            Ability::Horns => "Rams along a marked line: step aside",
            Ability::Bombs => "Bombs marked spots: keep moving",
            Ability::Twin => "Splits in two when it dies: stand back",
        }
    }

    /// What it does on a foe, short enough for a card.
    pub fn threat(self) -> &'static str {
        match self {
            Ability::Fire => "Leaves a trail of flames",
            Ability::Flying => "Faster, over obstacles",
            Ability::Lasers => "Fires along a marked line",
            Ability::Poison => "Dies into a poison pool",
            Ability::Frost => "Leaves ice that slows you",
            Ability::Horns => "Rams along a marked line",
            Ability::Bombs => "Lobs bombs at marked spots",
            Ability::Twin => "Splits in two when it dies",
        }
    }

    /// What it does on a pet, short enough for a card.
    pub fn pet_gain(self) -> &'static str {
        match self {
            Ability::Fire => "Sets foes alight",
            Ability::Flying => "Swoops across the deck",
            Ability::Lasers => "Beams through a whole line",
            Ability::Poison => "Chokes foes with fumes",
            Ability::Frost => "Freezes foes solid",
            Ability::Horns => "Bowls foes overboard",
            Ability::Bombs => "Lobs bombs into packs",
            Ability::Twin => "Fights as two pets",
        }
    }
}

fn color(danger: Danger) -> Color {
    match danger {
        Danger::Easy => TEAL,
        Danger::Fair => LIME,
        Danger::Risky => ORANGE,
        Danger::Deadly => PINK,
    }
}

/// Three places, with a skull for each step of danger.
pub fn skulls<'a>(danger: Danger) -> Block<'a> {
    row(NO_GAP).with_all((0..Danger::Deadly as usize).map(|place| {
        square(SKULL, move |canvas, rect| {
            let skull = Sprite::IconSkull.within(rect).scaled(1.15);
            canvas.draw(if place < danger as usize {
                skull
            } else {
                skull.flashed(1.0).tinted(WAX).faded(0.2)
            });
        })
    }))
}

/// The danger in a word, and what it would become if that differs.
pub fn verdict<'a>(now: Danger, then: Danger) -> Block<'a> {
    let words = if now == then { now.to_string() } else { format!("{now} » {then}") };
    readout(words, CAPTION.color(color(then)))
}

/// A bar of notches that fills with the danger. Those that would be added are pale.
pub fn gauge<'a>(now: Odds, then: Odds) -> Block<'a> {
    let bar = picture(move |canvas, rect| {
        for notch in 0..NOTCHES {
            let paint = if notch < now.notches() {
                color(Danger::at_notch(notch))
            } else if notch < then.notches() {
                PAPER
            } else {
                SLATE
            };
            canvas.rounded(rect.cell(NOTCHES, 1, 3.0, notch), 3.0, paint);
        }
    });
    bar.at_least_high(METER)
}

/// A word on a colour, with a skull for each step of danger.
pub fn tag<'a>(danger: Danger) -> Block<'a> {
    let color = color(danger);
    let skulls = danger as usize;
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

#[cfg(test)]
mod tests {
    use super::{Ability, Base};
    use strum::VariantArray;

    const LONGEST_ON_A_CARD: usize = 26;

    #[test]
    fn what_a_card_says_of_a_part_fits_the_card() {
        let bases = Base::VARIANTS.iter().flat_map(|base| [base.threat(), base.pet_gain()]);
        let abilities = Ability::VARIANTS.iter().flat_map(|it| [it.threat(), it.pet_gain()]);
        for phrase in bases.chain(abilities) {
            assert!(phrase.len() <= LONGEST_ON_A_CARD, "{phrase}");
        }
    }
}

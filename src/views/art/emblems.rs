//! The sprites and the sound that stand for each part of a monster.

use crate::audio::Sound;
use crate::rules::monster::{Ability, Base};
use crate::ui::Sprite;

impl Base {
    pub fn sprite(self) -> Sprite {
        match self {
            Base::Alien => Sprite::Alien,
            Base::Beast => Sprite::Beast,
            Base::Undead => Sprite::Undead,
            Base::Crab => Sprite::Crab,
            Base::Jelly => Sprite::Jelly,
        }
    }

    pub fn runt(self) -> Sprite {
        match self {
            Base::Alien => Sprite::RuntAlien,
            Base::Beast => Sprite::RuntBeast,
            Base::Undead => Sprite::RuntUndead,
            Base::Crab => Sprite::RuntCrab,
            Base::Jelly => Sprite::RuntJelly,
        }
    }

    pub fn head(self) -> Sprite {
        match self {
            Base::Alien => Sprite::HeadAlien,
            Base::Beast => Sprite::HeadBeast,
            Base::Undead => Sprite::HeadUndead,
            Base::Crab => Sprite::HeadCrab,
            Base::Jelly => Sprite::HeadJelly,
        }
    }

    /// Of choosing it.
    pub fn sound(self) -> Sound {
        match self {
            Base::Alien | Base::Beast | Base::Undead => Sound::Growl,
            Base::Crab => Sound::Clack,
            Base::Jelly => Sound::Blub,
        }
    }
}

impl Ability {
    pub fn icon(self) -> Sprite {
        match self {
            Ability::Fire => Sprite::IconFire,
            Ability::Flying => Sprite::IconFlying,
            Ability::Lasers => Sprite::IconLasers,
            Ability::Poison => Sprite::IconPoison,
            Ability::Frost => Sprite::IconFrost,
            Ability::Horns => Sprite::IconHorns,
            Ability::Bombs => Sprite::IconBombs,
            Ability::Twin => Sprite::IconTwin,
        }
    }

    /// Of adding it.
    pub fn sound(self) -> Sound {
        match self {
            Ability::Fire => Sound::Fire,
            Ability::Flying => Sound::Wings,
            Ability::Lasers => Sound::Laser,
            Ability::Poison => Sound::Bubbles,
            Ability::Frost => Sound::Chill,
            Ability::Horns => Sound::Bellow,
            Ability::Bombs => Sound::Lob,
            Ability::Twin => Sound::Echo,
        }
    }
}

//! Which parts each of the computer's names is made of.

use crate::rules::battleship::COMPUTER_NAMES;
use crate::ui::Sprite;
use macroquad::color::Color;

pub struct RivalLook {
    pub head: Sprite,
    pub hat: Sprite,
    pub jaw: Sprite,
    pub coat: Sprite,
    pub eye_color: Color,
}

const MINT: Color = Color::from_hex(0x8CF0DC);
const LEMON: Color = Color::from_hex(0xFFEDA0);
const SLIME: Color = Color::from_hex(0xE6FF8A);
const CORAL: Color = Color::from_hex(0xFF8A78);

/// In the order of the names.
static LOOKS: [RivalLook; COMPUTER_NAMES.len()] = [
    RivalLook {
        head: Sprite::RivalHeadRusty,
        hat: Sprite::RivalHatBicorne,
        jaw: Sprite::RivalJawSteel,
        coat: Sprite::RivalCoatBlue,
        eye_color: MINT,
    },
    RivalLook {
        head: Sprite::RivalHeadSprocket,
        hat: Sprite::RivalHatTopper,
        jaw: Sprite::RivalJawSteel,
        coat: Sprite::RivalCoatGreen,
        eye_color: MINT,
    },
    RivalLook {
        head: Sprite::RivalHeadBarnacle,
        hat: Sprite::RivalHatTricorne,
        jaw: Sprite::RivalJawBrass,
        coat: Sprite::RivalCoatRed,
        eye_color: LEMON,
    },
    RivalLook {
        head: Sprite::RivalHeadGasket,
        hat: Sprite::RivalHatSailor,
        jaw: Sprite::RivalJawSteel,
        coat: Sprite::RivalCoatBlue,
        eye_color: MINT,
    },
    RivalLook {
        head: Sprite::RivalHeadRivet,
        hat: Sprite::RivalHatPeaked,
        jaw: Sprite::RivalJawIron,
        coat: Sprite::RivalCoatRed,
        eye_color: CORAL,
    },
    RivalLook {
        head: Sprite::RivalHeadBilge,
        hat: Sprite::RivalHatBandana,
        jaw: Sprite::RivalJawIron,
        coat: Sprite::RivalCoatGreen,
        eye_color: SLIME,
    },
    RivalLook {
        head: Sprite::RivalHeadRatchet,
        hat: Sprite::RivalHatPlumed,
        jaw: Sprite::RivalJawBrass,
        coat: Sprite::RivalCoatRed,
        eye_color: SLIME,
    },
    RivalLook {
        head: Sprite::RivalHeadPiston,
        hat: Sprite::RivalHatFunnel,
        jaw: Sprite::RivalJawSteel,
        coat: Sprite::RivalCoatBlue,
        eye_color: LEMON,
    },
];

/// A name that is not the computer's gets the first look.
pub fn look_of(name: &str) -> &'static RivalLook {
    let place = COMPUTER_NAMES.iter().position(|&known| known == name);
    &LOOKS[place.unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_has_its_own_head() {
        for name in COMPUTER_NAMES {
            assert_eq!(format!("{:?}", look_of(name).head), format!("RivalHead{name}"));
        }
    }
}

//! A crowded deck, for the benchmark.

use super::muster::GOLDEN_ANGLE;
use super::{Encounter, Fight, FoeKind, USUAL_CREW, Venue};
use crate::rules::battleship::ShipKind;
use crate::rules::dice::Seed;
use crate::rules::geometry::{Vec2, heading, vec2};
use crate::rules::monster::{Base, Recipe};
use crate::rules::name::Name;
use crate::rules::warrior::{Enchantment, Points, Warrior, WeaponKind};

/// On a spiral with this step, runts stand about as close as they can.
const SPACING: f32 = 24.0;
/// A block is so many times as long as it is wide, and its foes so far apart. A thousand then fit the deck.
const BLOCK_LENGTH: f32 = 2.5;
const CRUSH: f32 = 30.0;
/// No runt is slain before it has burned and been shocked for a while.
const HP: u32 = 150;

impl Fight {
    /// On the largest deck, with a quick sword of fire and lightning that never wears.
    #[doc(hidden)]
    pub fn for_a_swarm() -> Fight {
        use Enchantment::{Fire, Lightning, Speed, Unbreakable};
        let mut warrior = Warrior::usual(Name::default(), WeaponKind::Sword);
        for enchantment in [Unbreakable, Speed, Speed, Speed, Fire, Lightning, Lightning, Lightning]
        {
            warrior.weapon_mut().enchant(enchantment).expect("a new weapon has room");
        }
        let venue = Venue::Ship(ShipKind::Carrier);
        let mut encounter = Encounter::practice(venue, Recipe::new(Base::Undead), USUAL_CREW);
        encounter.crowd = 1;
        Fight::new(Seed(1), warrior, Points::Drawn, encounter)
    }

    /// Stands the foes in a block round the hero, as close as in a crush, however many they are.
    #[doc(hidden)]
    pub fn close_ranks(&mut self) {
        let rows = (self.foes.len() as f32 / BLOCK_LENGTH).sqrt() as usize;
        let middle = vec2((self.foes.len() / rows) as f32, rows as f32) / 2.0;
        for (place, foe) in self.foes.iter_mut().enumerate() {
            let in_the_block = vec2((place / rows) as f32, (place % rows) as f32);
            foe.body.position = (in_the_block - middle) * CRUSH;
        }
    }

    /// Tops the deck up to so many runts, sets them all alight, and keeps the warrior well.
    #[doc(hidden)]
    pub fn swarm(&mut self, runts: usize) {
        self.warrior.heal_fully();
        while self.foes.len() < runts {
            let place = self.foes.len() + 3;
            let from_hero: Vec2 =
                heading(GOLDEN_ANGLE * place as f32) * SPACING * (place as f32).sqrt();
            let at = self.plan().free_place(self.hero.body.position + from_hero, SPACING);
            let runt = self.add_foe(FoeKind::Runt(Base::MENU[place % Base::MENU.len()]), at);
            runt.hp = HP;
            runt.full_hp = HP;
        }
        for foe in &mut self.foes {
            foe.ailments.burning_for = 2;
        }
    }
}

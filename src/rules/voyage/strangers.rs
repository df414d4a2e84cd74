//! The castaways and traders, and the bargains that they offer.

use super::commands::Events;
use super::{Charge, Deed, NotNow, Stage, Voyage, VoyageEvent};
use crate::rules::warrior::Enchantment;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Stranger {
    Cook,
    Gunner,
    Navigator,
    Mermaid,
    Smith,
    Surgeon,
    Pedlar,
    Diver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Nothing,
    Doubloons(u32),
    Hp(u32),
    /// The oldest in the hand.
    Charge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Hp(u32),
    Doubloons(u32),
    Charge(Charge),
    Enchantment(Enchantment),
    /// Of a ship that has not been found, in a small box.
    Sighting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bargain {
    pub price: Price,
    pub reward: Reward,
}

/// Why a bargain cannot be struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Snag {
    #[strum(to_string = "You have too few doubloons")]
    TooPoor,
    #[strum(to_string = "That would kill you")]
    TooWeak,
    #[strum(to_string = "You have no charge")]
    NoCharge,
    #[strum(to_string = "You are unhurt")]
    Unhurt,
    #[strum(to_string = "Every ship has been found")]
    AllFound,
}

impl Stranger {
    pub const CASTAWAYS: [Stranger; 4] = [Self::Cook, Self::Gunner, Self::Navigator, Self::Mermaid];
    pub const TRADERS: [Stranger; 4] = [Self::Smith, Self::Surgeon, Self::Pedlar, Self::Diver];

    /// One at most is taken. A captain who has just set sail can afford at least one of each pair.
    #[rustfmt::skip]
    pub fn bargains(self) -> [Bargain; 2] {
        let deal = |price, reward| Bargain { price, reward };
        match self {
            Stranger::Cook => [
                deal(Price::Nothing,        Reward::Hp(15)),
                deal(Price::Nothing,        Reward::Charge(Charge::Rot)),
            ],
            Stranger::Gunner => [
                deal(Price::Nothing,        Reward::Charge(Charge::Mortar)),
                deal(Price::Hp(5),          Reward::Charge(Charge::Torpedo)),
            ],
            Stranger::Navigator => [
                deal(Price::Nothing,        Reward::Charge(Charge::Scan)),
                deal(Price::Doubloons(90),  Reward::Sighting),
            ],
            Stranger::Mermaid => [
                deal(Price::Hp(14),         Reward::Enchantment(Enchantment::Ice)),
                deal(Price::Charge,         Reward::Hp(25)),
            ],
            Stranger::Smith => [
                deal(Price::Doubloons(150), Reward::Enchantment(Enchantment::Fire)),
                deal(Price::Hp(6),          Reward::Charge(Charge::Depth)),
            ],
            Stranger::Surgeon => [
                deal(Price::Doubloons(70),  Reward::Hp(30)),
                deal(Price::Hp(8),          Reward::Doubloons(120)),
            ],
            Stranger::Pedlar => [
                deal(Price::Charge,         Reward::Enchantment(Enchantment::Speed)),
                deal(Price::Hp(4),          Reward::Charge(Charge::Freeze)),
            ],
            Stranger::Diver => [
                deal(Price::Hp(10),         Reward::Sighting),
                deal(Price::Doubloons(50),  Reward::Charge(Charge::Scout)),
            ],
        }
    }
}

impl Voyage {
    /// What stands in the way of a bargain, if anything does.
    pub fn snag(&self, bargain: Bargain) -> Option<Snag> {
        let warrior = self.warrior();
        match (bargain.price, bargain.reward) {
            (_, Reward::Hp(_)) if !self.is_hurt() => Some(Snag::Unhurt),
            (_, Reward::Sighting) if self.ships_not_found().is_empty() => Some(Snag::AllFound),
            (Price::Doubloons(price), _) if self.doubloons < price => Some(Snag::TooPoor),
            (Price::Hp(price), _) if warrior.hp() <= price => Some(Snag::TooWeak),
            (Price::Charge, _) if self.hand.held().is_empty() => Some(Snag::NoCharge),
            _ => None,
        }
    }

    pub(super) fn strike_a_bargain(&mut self, stranger: Stranger, index: usize) -> Events {
        let bargain = *stranger.bargains().get(index).ok_or(NotNow)?;
        if self.snag(bargain).is_some() {
            return Err(NotNow);
        }
        let oldest_charge = self.hand.held().first().copied();
        let mut events = vec![VoyageEvent::Bargained(bargain)];
        match bargain.reward {
            Reward::Hp(hp) => {
                self.warrior.heal(hp);
            }
            Reward::Doubloons(doubloons) => self.earn(doubloons),
            Reward::Charge(charge) => self.hand.gain(charge),
            Reward::Enchantment(enchantment) => {
                self.warrior.weapon_mut().enchant(enchantment).map_err(|_| NotNow)?;
                self.deeds.push(Deed::Enchanted(enchantment));
            }
            Reward::Sighting => events.extend(self.sight_a_ship(super::turns::CLOSE_SIGHTING)),
        }
        match (bargain.price, oldest_charge) {
            (Price::Doubloons(price), _) => self.doubloons -= price,
            (Price::Hp(price), _) => self.warrior.take_damage(price),
            (Price::Charge, Some(charge)) => self.hand.part_with(charge),
            _ => {}
        }
        events.extend(self.go_on());
        Ok(events)
    }

    /// The one who is being met.
    pub fn stranger(&self) -> Option<Stranger> {
        if let Stage::Meeting(stranger) = self.stage { Some(stranger) } else { None }
    }
}

//! The Forge's Undo. It takes off the latest enchantment, or with none left goes back to the weapon
//! that was put down. It never undoes wear.

use super::WarriorId;
use crate::rules::warrior::{Condition, Enchantment, TooManyEnchantments, Warrior, Weapon};
use serde::{Deserialize, Serialize};

/// For all the warriors together. Plain weapons are forgotten first.
const REMEMBERED: usize = 40;

/// What Undo cannot tell from the weapon in hand. Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(
    #[serde(deserialize_with = "crate::rules::at_most::<REMEMBERED, _, _>")] Vec<UndoEntry>,
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UndoEntry {
    warrior: WarriorId,
    step: UndoStep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum UndoStep {
    PutDown(Weapon),
    /// `unbreakable` made a worn weapon as new. It had so many enchantments before that.
    Mended {
        enchantments: usize,
        condition: Condition,
    },
}

impl History {
    pub fn equip(&mut self, id: WarriorId, warrior: &mut Warrior, weapon: Weapon) {
        let put_down = warrior.equip(weapon);
        if put_down != *warrior.weapon() {
            self.add(id, UndoStep::PutDown(put_down));
        }
    }

    pub fn enchant(
        &mut self,
        id: WarriorId,
        weapon: &mut Weapon,
        enchantment: Enchantment,
    ) -> Result<(), TooManyEnchantments> {
        let enchantments = weapon.enchantments().len();
        let condition = weapon.condition();
        weapon.enchant(enchantment)?;
        if weapon.condition() != condition {
            self.add(id, UndoStep::Mended { enchantments, condition });
        }
        Ok(())
    }

    pub fn can_undo(&self, id: WarriorId, warrior: &Warrior) -> bool {
        !warrior.weapon().enchantments().is_empty() || self.latest_put_down(id).is_some()
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self, id: WarriorId, warrior: &mut Warrior) -> bool {
        if warrior.weapon().enchantments().is_empty() {
            return self.go_back_a_weapon(id, warrior);
        }
        self.take_off_an_enchantment(id, warrior);
        true
    }

    fn go_back_a_weapon(&mut self, id: WarriorId, warrior: &mut Warrior) -> bool {
        let Some(place) = self.latest_put_down(id) else { return false };
        if let UndoStep::PutDown(weapon) = self.0.remove(place).step {
            warrior.equip(weapon);
        }
        true
    }

    fn take_off_an_enchantment(&mut self, id: WarriorId, warrior: &mut Warrior) {
        let fewer = warrior.weapon().enchantments().len() - 1;
        let mut best_condition = Condition::NEW;
        if let Some(place) = self.0.iter().rposition(|entry| entry.warrior == id)
            && let UndoStep::Mended { enchantments, condition } = self.0[place].step
            && enchantments == fewer
        {
            best_condition = condition;
            self.0.remove(place);
        }
        warrior.equip(warrior.weapon().without_latest_enchantment(best_condition));
    }

    pub(super) fn forget(&mut self, id: WarriorId) {
        self.0.retain(|entry| entry.warrior != id);
    }

    fn latest_put_down(&self, id: WarriorId) -> Option<usize> {
        self.0
            .iter()
            .rposition(|entry| entry.warrior == id && matches!(entry.step, UndoStep::PutDown(_)))
    }

    fn add(&mut self, warrior: WarriorId, step: UndoStep) {
        self.0.push(UndoEntry { warrior, step });
        if self.0.len() > REMEMBERED {
            let is_plain = |entry: &UndoEntry| match &entry.step {
                UndoStep::PutDown(weapon) => weapon.enchantments().is_empty(),
                UndoStep::Mended { .. } => false,
            };
            let least_missed = self.0.iter().position(is_plain).unwrap_or(0);
            self.0.remove(least_missed);
        }
    }
}

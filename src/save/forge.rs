//! The Forge's part of the save: the warriors, and the choices for the next fight.

use crate::rules::arena::{CREWS, Fight, USUAL_CREW};
use crate::rules::monster::{Base, Recipe};
use crate::rules::warrior::{Points, Warrior};
use serde::{Deserialize, Serialize};

/// A full list refuses the next warrior; it never drops an old one.
pub const WARRIOR_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WarriorId(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enlisted {
    pub id: WarriorId,
    pub warrior: Warrior,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Forge {
    /// Oldest first, and so in order of id.
    #[serde(deserialize_with = "crate::rules::at_most::<WARRIOR_LIMIT, _, _>")]
    pub warriors: Vec<Enlisted>,
    /// The highest id that has been given. None is given twice.
    last_id: u32,
    pub current: Option<WarriorId>,
    pub points: Points,
    pub foe: Recipe,
    pub crew: u32,
}

/// A saved warrior's fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    pub warrior: WarriorId,
    pub fight: Fight,
}

impl Default for Forge {
    fn default() -> Forge {
        let (warriors, current, points) = Default::default();
        Forge {
            warriors,
            last_id: 0,
            current,
            points,
            foe: Recipe::new(Base::Alien),
            crew: USUAL_CREW,
        }
    }
}

impl Forge {
    /// The chosen warrior.
    pub fn warrior(&self) -> Option<&Warrior> {
        self.warriors
            .iter()
            .find(|entry| Some(entry.id) == self.current)
            .map(|entry| &entry.warrior)
    }

    pub fn warrior_mut(&mut self) -> Option<&mut Warrior> {
        self.warriors
            .iter_mut()
            .find(|entry| Some(entry.id) == self.current)
            .map(|entry| &mut entry.warrior)
    }

    /// Adds a warrior and chooses them. Returns false if there is no room.
    pub fn enlist(&mut self, warrior: Warrior) -> bool {
        let next =
            self.warriors.last().map_or(0, |last| last.id.0).max(self.last_id).checked_add(1);
        let Some(id) = next.filter(|_| self.warriors.len() < WARRIOR_LIMIT).map(WarriorId) else {
            return false;
        };
        self.warriors.push(Enlisted { id, warrior });
        (self.current, self.last_id) = (Some(id), id.0);
        true
    }

    pub fn update(&mut self, id: WarriorId, warrior: &Warrior) {
        self.warriors
            .iter_mut()
            .filter(|entry| entry.id == id && !entry.warrior.is_dead())
            .for_each(|entry| entry.warrior = warrior.clone());
    }

    /// Removes a warrior, and chooses the newest that is left.
    pub fn remove(&mut self, id: Option<WarriorId>) {
        self.warriors.retain(|entry| Some(entry.id) != id);
        self.current = self.warriors.last().map(|entry| entry.id);
    }

    /// Takes in warriors who could not be stored. Of two with one id and name, the one who has come further stays.
    pub(super) fn absorb(&mut self, unsaved: &Forge) {
        for Enlisted { id, warrior } in &unsaved.warriors {
            match self
                .warriors
                .iter_mut()
                .find(|entry| entry.id == *id && entry.warrior.name() == warrior.name())
            {
                Some(entry)
                    if entry.warrior.is_dead()
                        || entry.warrior.experience() >= warrior.experience() => {}
                Some(entry) => entry.warrior = warrior.clone(),
                None => _ = self.enlist(warrior.clone()),
            }
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        CREWS.contains(&self.crew)
            && self.warriors.is_sorted_by(|a, b| a.id < b.id)
            && self.warriors.iter().all(|entry| entry.warrior.is_possible())
    }
}

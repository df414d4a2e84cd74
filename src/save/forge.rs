//! The Forge's part of the save: the warriors, and the choices for the next fight.

use super::{Collection, History};
use crate::rules::arena::{CREWS, Encounter, Fight, USUAL_CREW, Venue};
use crate::rules::battleship::ShipKind;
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
    pub warriors: Collection<Enlisted>,
    /// The highest id that has been given. None is given twice.
    last_id: u32,
    pub current: Option<WarriorId>,
    pub points: Points,
    pub foe: Recipe,
    pub crew: u32,
    pub venue: Venue,
    history: History,
}

/// A saved warrior's fight. Until it ends, the list has the warrior as they went in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    pub warrior: WarriorId,
    pub fight: Fight,
}

impl Bout {
    pub(super) fn is_possible(&self) -> bool {
        self.fight.is_possible() && self.fight.outcome().is_none()
    }
}

impl Default for Forge {
    fn default() -> Forge {
        Forge {
            warriors: Collection::default(),
            last_id: 0,
            current: None,
            points: Points::default(),
            foe: Recipe::new(Base::Alien),
            crew: USUAL_CREW,
            venue: Venue::Ship(ShipKind::Cruiser),
            history: History::default(),
        }
    }
}

/// The chosen warrior, to be worked on.
pub struct AtTheBench<'a> {
    pub id: WarriorId,
    pub warrior: &'a mut Warrior,
    pub history: &'a mut History,
}

impl Forge {
    /// A fight against this monster, with the crew and on the deck that have been chosen.
    pub fn encounter_with(&self, monster: &Recipe) -> Encounter {
        Encounter::practice(self.venue, monster.clone(), self.crew)
    }

    fn place_of(&self, id: WarriorId) -> Option<usize> {
        self.warriors.binary_search_by_key(&id, |entry| entry.id).ok()
    }

    fn warrior_with(&self, id: WarriorId) -> Option<&Warrior> {
        let place = self.place_of(id)?;
        Some(&self.warriors[place].warrior)
    }

    /// The chosen warrior.
    pub fn warrior(&self) -> Option<&Warrior> {
        self.warrior_with(self.current?)
    }

    pub fn at_the_bench(&mut self) -> Option<AtTheBench<'_>> {
        let current = self.current?;
        let place = self.place_of(current)?;
        let Enlisted { id, warrior } = self.warriors.edit(place);
        Some(AtTheBench { id: *id, warrior, history: &mut self.history })
    }

    /// Whether Undo would do anything for the chosen warrior.
    pub fn can_undo(&self) -> bool {
        let Some(id) = self.current else { return false };
        self.warrior_with(id).is_some_and(|warrior| self.history.can_undo(id, warrior))
    }

    /// Adds a warrior and chooses them. Returns false if there is no room.
    pub fn enlist(&mut self, warrior: Warrior) -> bool {
        if self.warriors.len() >= WARRIOR_LIMIT {
            return false;
        }
        let Some(id) = self.next_id() else { return false };
        self.warriors.push(Enlisted { id, warrior });
        self.current = Some(id);
        self.last_id = id.0;
        true
    }

    fn next_id(&self) -> Option<WarriorId> {
        let highest_listed = self.warriors.last().map_or(0, |newest| newest.id.0);
        let highest = highest_listed.max(self.last_id);
        highest.checked_add(1).map(WarriorId)
    }

    pub fn update(&mut self, id: WarriorId, warrior: &Warrior) {
        if let Some(place) = self.place_of(id)
            && !self.warriors[place].warrior.is_dead()
        {
            self.warriors.edit(place).warrior = warrior.clone();
        }
    }

    /// Removes a warrior, and chooses the newest that is left.
    pub fn remove(&mut self, id: WarriorId) {
        if let Some(place) = self.place_of(id) {
            self.warriors.remove(place);
        }
        self.history.forget(id);
        self.current = self.warriors.last().map(|entry| entry.id);
    }

    /// Takes in warriors who could not be stored. Of two with one id and name, the one who has
    /// come further stays.
    pub(super) fn absorb(&mut self, unsaved: &Forge) {
        for Enlisted { id, warrior } in unsaved.warriors.iter() {
            match self.warrior_with(*id) {
                Some(stored) if stored.name() == warrior.name() => {
                    if warrior.experience() > stored.experience() {
                        self.update(*id, warrior);
                    }
                }
                _ => {
                    self.enlist(warrior.clone());
                }
            }
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        CREWS.contains(&self.crew)
            && self.warriors.is_sorted_by(|earlier, later| earlier.id < later.id)
            && self.warriors.iter().all(|entry| entry.warrior.is_possible())
    }
}

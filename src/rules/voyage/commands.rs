//! The one way into a Voyage: a command goes in, and events come out.

use super::offers::{self, BOARDINGS, HOLDS, SHOTS_PER_DARE};
use super::{Deed, Ending, MOST_DOUBLOONS, Stage, Voyage};
use crate::rules::arena::{Encounter, Fight, FightEvent, Outcome};
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{Fleet, Game, Placement, Shot, Side, Square};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::dodge::{DodgeEvent, Raid};
use crate::rules::field::Controls;
use crate::rules::monster::Recipe;
use crate::rules::warrior::{Condition, Points, Repair};
use rand::RngExt;

/// What a robot's touch costs, whatever the defense: one heart.
const RAID_DAMAGE: u32 = 10;

#[derive(Clone, Copy)]
pub enum Command<'a> {
    Arrange(Placement),
    Start(Fleet),
    /// The person's turn on the chart.
    Fire(&'a [Square]),
    /// The computer's turn, with what it knows of the person.
    Reply(&'a Habits),
    /// One of the two [`Voyage::offers`].
    Pick(usize),
    Board,
    /// A sixtieth of a second of the fight or the raid.
    Tick(Controls),
    Repair,
    /// One of the three [`Voyage::enchantments`].
    Enchant(usize),
    Heal,
    Abandon,
}

/// The command does not fit the stage. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotNow;

/// What came of a command. The screen turns these into sights and sounds, and the save into records.
#[derive(Clone, Debug, PartialEq)]
pub enum VoyageEvent {
    Arranged,
    Started,
    Fired {
        side: Side,
        shots: Vec<Shot>,
    },
    /// An enemy ship has sunk, and its monster is to be built.
    HoldOpened,
    /// The monster as it is now.
    Picked(Recipe),
    Boarded(Recipe),
    BossCame,
    RaidBegan,
    OnDeck(FightEvent),
    InRaid(DodgeEvent),
    /// The run has no more use for the fight, and hands it over as it ended.
    FightEnded(Box<Fight>),
    RaidEnded(Box<Raid>),
    Repaired {
        outcome: Repair,
        before: Condition,
    },
    Enchanted,
    Healed,
    Ended(Ending),
}

type Events = Result<Vec<VoyageEvent>, NotNow>;

impl Voyage {
    pub fn apply(&mut self, command: Command) -> Events {
        match (command, &self.stage) {
            (_, Stage::Over(_)) => Err(NotNow),
            (Command::Arrange(placement), Stage::Placing(_)) => {
                self.stage = Stage::Placing(placement);
                Ok(vec![VoyageEvent::Arranged])
            }
            (Command::Start(fleet), Stage::Placing(_)) => {
                self.game = Some(Game::new(self.seed, self.terms(), fleet));
                self.stage = Stage::Chart;
                Ok(vec![VoyageEvent::Started])
            }
            (Command::Fire(squares), Stage::Chart) => {
                let shots = self.game_mut()?.fire(squares).map_err(|_| NotNow)?;
                self.follow_shots(Side::Person, shots)
            }
            (Command::Reply(habits), Stage::Chart) => {
                let shots = self.game_mut()?.let_computer_fire(habits).map_err(|_| NotNow)?;
                self.follow_shots(Side::Computer, shots)
            }
            (Command::Pick(index), Stage::Building(_)) => {
                let monster = self.with_offer(index).ok_or(NotNow)?;
                self.stage = Stage::Building(Some(monster.clone()));
                Ok(vec![VoyageEvent::Picked(monster)])
            }
            (Command::Board, Stage::Building(Some(monster))) if self.can_board() => {
                self.board(monster.clone())
            }
            (Command::Tick(controls), Stage::Raided(_)) => self.tick_the_raid(controls),
            (Command::Tick(controls), _) => self.tick_the_fight(controls),
            (Command::Repair, Stage::Forge { has_repaired: false }) => self.repair(),
            (Command::Enchant(index), Stage::Forge { .. }) => self.enchant(index),
            (Command::Heal, Stage::Forge { .. }) => {
                self.warrior.heal_fully();
                self.stage = Stage::Chart;
                Ok(vec![VoyageEvent::Healed])
            }
            (Command::Abandon, _) => {
                // In a fight, the warrior is as that has left them so far.
                self.warrior = self.warrior().clone();
                Ok(vec![self.end(Ending::Abandoned)])
            }
            _ => Err(NotNow),
        }
    }

    fn game_mut(&mut self) -> Result<&mut Game, NotNow> {
        self.game.as_mut().ok_or(NotNow)
    }

    /// Goes where a turn on the chart leads.
    fn follow_shots(&mut self, side: Side, shots: Vec<Shot>) -> Events {
        let game = self.game().ok_or(NotNow)?;
        let mut events = vec![VoyageEvent::Fired { side, shots }];
        let sunk = game.target_grid(Side::Person).ships_sunk();
        if sunk > HOLDS && !self.monsters.is_empty() {
            let ferocity = offers::difficulty(self.level).ferocity;
            self.begin_fight(Encounter::boss(self.boss(), self.monsters.clone(), ferocity));
            events.push(VoyageEvent::BossCame);
        } else if sunk > self.monsters.len() {
            self.stage = Stage::Building(None);
            events.push(VoyageEvent::HoldOpened);
        } else if game.winner().is_some() {
            events.push(self.end(Ending::Sunk));
        } else if game.target_grid(Side::Computer).ships_sunk() > self.raids {
            self.raids += 1;
            let pressure = offers::difficulty(self.level).raid_pressure;
            let raid = Raid::new(self.seed_of_fight(BOARDINGS + self.raids), pressure);
            self.stage = Stage::Raided(Box::new(raid));
            events.push(VoyageEvent::RaidBegan);
        }
        Ok(events)
    }

    fn board(&mut self, monster: Recipe) -> Events {
        let free_shots = self.dares() * SHOTS_PER_DARE;
        self.game_mut()?.grant_free_shots(free_shots as u8);
        self.begin_fight(self.encounter_with(&monster));
        self.monsters.push(monster.clone());
        Ok(vec![VoyageEvent::Boarded(monster)])
    }

    /// Each fight and raid of a run has its own `number`, and so its own dice.
    fn seed_of_fight(&self, number: usize) -> Seed {
        Seed(self.seed.dice(Purpose::Crew, number as u32).random())
    }

    fn begin_fight(&mut self, encounter: Encounter) {
        let seed = self.seed_of_fight(self.boarding());
        let fight = Fight::new(seed, self.warrior.clone(), Points::Drawn, encounter);
        self.stage = Stage::Fighting(Box::new(fight));
    }

    fn tick_the_fight(&mut self, controls: Controls) -> Events {
        let Stage::Fighting(fight) = &mut self.stage else { return Err(NotNow) };
        let mut events: Vec<_> =
            fight.tick(controls).into_iter().map(VoyageEvent::OnDeck).collect();
        if fight.outcome().is_some() {
            let fight = fight.clone();
            events.extend(self.leave_the_deck(fight));
        }
        Ok(events)
    }

    /// Goes where the end of a fight leads.
    fn leave_the_deck(&mut self, fight: Box<Fight>) -> Vec<VoyageEvent> {
        if fight.warrior().weapon().is_broken() && !self.warrior.weapon().is_broken() {
            self.deeds.push(Deed::Broke);
        }
        self.warrior = fight.warrior().clone();
        self.doubloons = MOST_DOUBLOONS.min(self.doubloons + fight.loot().doubloons);
        let defeat = if fight.boss().is_some() { Ending::Crushed } else { Ending::Slain };
        let is_won = fight.outcome() == Some(Outcome::Won);
        let mut events = vec![VoyageEvent::FightEnded(fight)];
        if is_won {
            self.taken += 1;
            self.stage = Stage::Forge { has_repaired: false };
            if !self.is_chart_open() {
                events.push(self.end(Ending::Victory));
            }
        } else {
            events.push(self.end(defeat));
        }
        events
    }

    fn tick_the_raid(&mut self, controls: Controls) -> Events {
        let Stage::Raided(raid) = &mut self.stage else { return Err(NotNow) };
        let mut events = Vec::new();
        for event in raid.tick(controls) {
            if event == DodgeEvent::Hurt {
                self.warrior.take_damage(RAID_DAMAGE);
            }
            events.push(VoyageEvent::InRaid(event));
        }
        if raid.is_over() || self.warrior.is_dead() {
            events.push(VoyageEvent::RaidEnded(raid.clone()));
            self.stage = Stage::Chart;
        }
        if self.warrior.is_dead() {
            events.push(self.end(Ending::Overrun));
        }
        Ok(events)
    }

    fn repair(&mut self) -> Events {
        let mut dice = self.seed.dice(Purpose::Forge, self.monsters.len() as u32);
        let weapon = self.warrior.weapon_mut();
        let before = weapon.condition();
        if before == Condition::NEW {
            return Err(NotNow);
        }
        let outcome = weapon.repair(&mut dice);
        self.deeds.push(Deed::Repaired { before, after: weapon.condition() });
        self.stage = Stage::Forge { has_repaired: true };
        Ok(vec![VoyageEvent::Repaired { outcome, before }])
    }

    fn enchant(&mut self, index: usize) -> Events {
        let enchantment = *self.enchantments().get(index).ok_or(NotNow)?;
        self.warrior.weapon_mut().enchant(enchantment).map_err(|_| NotNow)?;
        self.deeds.push(Deed::Enchanted(enchantment));
        self.stage = Stage::Chart;
        Ok(vec![VoyageEvent::Enchanted])
    }

    fn end(&mut self, ending: Ending) -> VoyageEvent {
        self.stage = Stage::Over(ending);
        VoyageEvent::Ended(ending)
    }
}

//! The one way into a Voyage: a command goes in, and events come out.

use super::offers::{self, BOARDINGS, SHOTS_PER_DARE};
use super::{Deed, Ending, Stage, Voyage};
use crate::rules::arena::{Fight, FightEvent, Foe, Outcome};
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{Fleet, Game, Placement, Shot, Side, Square};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::field::Controls;
use crate::rules::monster::Recipe;
use crate::rules::warrior::{Condition, Points, Repair};
use rand::RngExt;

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
    /// A sixtieth of a second of the fight.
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
    RaidBegan,
    OnDeck(FightEvent),
    /// The run has no more use for the fight, and hands it over as it ended.
    FightEnded(Box<Fight>),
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
            (Command::Tick(controls), _) => self.tick(controls),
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
        if game.target_grid(Side::Person).ships_sunk() > self.monsters.len() {
            self.stage = Stage::Building(None);
            events.push(VoyageEvent::HoldOpened);
        } else if game.winner().is_some() {
            events.push(self.end(Ending::Sunk));
        } else if game.target_grid(Side::Computer).ships_sunk() > self.raids {
            self.raids += 1;
            self.begin_fight(Foe::Robots, offers::robots(self.level), BOARDINGS + self.raids);
            events.push(VoyageEvent::RaidBegan);
        }
        Ok(events)
    }

    fn board(&mut self, monster: Recipe) -> Events {
        let free_shots = self.dares() * SHOTS_PER_DARE;
        self.game_mut()?.grant_free_shots(free_shots as u8);
        let crew = self.crew(Some(&monster));
        let foe = if self.boarding() == BOARDINGS {
            Foe::Flagship(monster.clone())
        } else {
            Foe::Crew(monster.clone())
        };
        self.monsters.push(monster.clone());
        self.begin_fight(foe, crew, self.monsters.len());
        Ok(vec![VoyageEvent::Boarded(monster)])
    }

    /// Each fight of a run has its own `number`, and so its own dice.
    fn begin_fight(&mut self, foe: Foe, crew: u32, number: usize) {
        let seed = Seed(self.seed.dice(Purpose::Crew, number as u32).random());
        let fight = Fight::new(seed, self.warrior.clone(), Points::Drawn, foe, crew);
        self.stage = Stage::Fighting(Box::new(fight));
    }

    fn tick(&mut self, controls: Controls) -> Events {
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
        let was_raid = fight.monster().is_none();
        let is_won = fight.outcome() == Some(Outcome::Won);
        let mut events = vec![VoyageEvent::FightEnded(fight)];
        if !is_won {
            events.push(self.end(if was_raid { Ending::Overrun } else { Ending::Slain }));
        } else if was_raid {
            self.stage = Stage::Chart;
        } else {
            self.taken += 1;
            self.stage = Stage::Forge { has_repaired: false };
            if self.monsters.len() >= BOARDINGS {
                events.push(self.end(Ending::Victory));
            }
        }
        events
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

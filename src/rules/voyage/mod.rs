//! The Voyage: a small state machine that joins the four games. It has no rules of theirs.

mod offers;

pub use offers::{BOARDINGS, MOST_DARES, Offer, SHOTS_PER_DARE, reinforcements};

use super::arena::{Fight, Foe, Outcome};
use super::battleship::{Fleet, Game, Level, Placement, Side, Terms};
use super::dice::{Purpose, Seed};
use super::monster::Recipe;
use super::warrior::{Condition, Enchantment, Points, Repair, Warrior};
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Placing(Placement),
    Chart,
    /// There is no monster until its base is chosen.
    Building(Option<Recipe>),
    /// A boarding or a raid.
    Fighting(Box<Fight>),
    /// Whether the one repair has been tried.
    Forge(bool),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Victory,
    /// The fifth ship went down.
    Sunk,
    /// In a boarding.
    Slain,
    /// In a raid.
    Overrun,
    Abandoned,
}

/// A line of the weapon's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Enchanted(Enchantment),
    /// The condition before and after.
    Repaired(Condition, Condition),
    Broke,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Arrange(Placement),
    Start(Fleet),
    /// One of the two [`Voyage::offers`].
    Pick(usize),
    Board,
    Repair,
    /// One of the three [`Voyage::enchantments`].
    Enchant(usize),
    Heal,
    Abandon,
}

/// The command does not fit the stage. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotNow;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    seed: Seed,
    level: Level,
    stage: Stage,
    game: Option<Game>,
    /// As they were when the latest fight began or ended.
    warrior: Warrior,
    /// One for each boarding begun.
    monsters: Vec<Recipe>,
    /// Boardings that have been won.
    taken: usize,
    raids: usize,
    deeds: Vec<Deed>,
}

/// The dares in each boarding's monster, from the first boarding on.
fn dares_of<'a>(monsters: impl Iterator<Item = &'a Recipe>) -> impl Iterator<Item = usize> {
    (1..).zip(monsters).map(|(needed, monster)| monster.abilities().len().saturating_sub(needed))
}

impl Voyage {
    pub fn new(seed: Seed, level: Level, warrior: Warrior) -> Voyage {
        let (game, monsters, taken, raids, deeds) = Default::default();
        Voyage {
            seed,
            level,
            stage: Stage::Placing(Placement::default()),
            game,
            warrior,
            monsters,
            taken,
            raids,
            deeds,
        }
    }

    /// Returns how a repair went, if that was the command.
    pub fn apply(&mut self, command: Command) -> Result<Option<Repair>, NotNow> {
        match (command, &self.stage) {
            (_, Stage::Over(_)) => return Err(NotNow),
            (Command::Arrange(placement), Stage::Placing(_)) => {
                self.stage = Stage::Placing(placement)
            }
            (Command::Start(fleet), Stage::Placing(_)) => {
                let terms = Terms { level: self.level, ..Terms::default() };
                (self.game, self.stage) = (Some(Game::new(self.seed, terms, fleet)), Stage::Chart);
            }
            (Command::Pick(index), Stage::Building(_)) => {
                self.stage = Stage::Building(Some(self.with_offer(index).ok_or(NotNow)?))
            }
            (Command::Board, Stage::Building(Some(monster))) if self.can_board() => {
                self.board(monster.clone())
            }
            (Command::Repair, Stage::Forge(false))
                if self.warrior.weapon().condition() < Condition::NEW =>
            {
                let (mut dice, weapon) = (
                    self.seed.dice(Purpose::Forge, self.monsters.len() as u32),
                    self.warrior.weapon_mut(),
                );
                let (before, outcome) = (weapon.condition(), weapon.repair(&mut dice));
                self.deeds.push(Deed::Repaired(before, weapon.condition()));
                self.stage = Stage::Forge(true);
                return Ok(Some(outcome));
            }
            (Command::Enchant(index), Stage::Forge(_)) => {
                let enchantment = *self.enchantments().get(index).ok_or(NotNow)?;
                self.warrior.weapon_mut().enchant(enchantment).map_err(|_| NotNow)?;
                self.deeds.push(Deed::Enchanted(enchantment));
                self.stage = Stage::Chart;
            }
            (Command::Heal, Stage::Forge(_)) => {
                self.warrior.heal_fully();
                self.stage = Stage::Chart;
            }
            (Command::Abandon, _) => {
                (self.warrior, self.stage) =
                    (self.warrior().clone(), Stage::Over(Ending::Abandoned))
            }
            _ => return Err(NotNow),
        }
        Ok(None)
    }

    /// Makes a move on the chart, and goes where that leads.
    pub fn on_chart<T>(&mut self, make_move: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let game = self.game.as_mut().filter(|_| self.stage == Stage::Chart)?;
        let outcome = make_move(game);
        let [taken, lost] =
            [Side::Person, Side::Computer].map(|side| game.target_grid(side).ships_sunk());
        if taken > self.monsters.len() {
            self.stage = Stage::Building(None);
        } else if game.winner().is_some() {
            self.stage = Stage::Over(Ending::Sunk);
        } else if lost > self.raids {
            self.raids += 1;
            self.fight(Foe::Robots, offers::robots(self.level), BOARDINGS + self.raids);
        }
        Some(outcome)
    }

    /// Plays some of the fight, and goes on if that ends it.
    pub fn on_deck<T>(&mut self, play: impl FnOnce(&mut Fight) -> T) -> Option<T> {
        let Stage::Fighting(fight) = &mut self.stage else { return None };
        let played = play(fight);
        if let Some(outcome) = fight.outcome() {
            let has_broken =
                fight.warrior().weapon().is_broken() && !self.warrior.weapon().is_broken();
            self.deeds.extend(has_broken.then_some(Deed::Broke));
            self.warrior = fight.warrior().clone();
            self.taken += usize::from(outcome == Outcome::Won && fight.monster().is_some());
            self.stage = match (outcome, fight.monster()) {
                (Outcome::Lost, None) => Stage::Over(Ending::Overrun),
                (Outcome::Lost, Some(_)) => Stage::Over(Ending::Slain),
                (Outcome::Won, None) => Stage::Chart,
                (Outcome::Won, Some(_)) if self.monsters.len() >= BOARDINGS => {
                    Stage::Over(Ending::Victory)
                }
                (Outcome::Won, Some(_)) => Stage::Forge(false),
            };
        }
        Some(played)
    }

    fn board(&mut self, monster: Recipe) {
        let (shots, is_last) = (self.dares() * SHOTS_PER_DARE, self.boarding() == BOARDINGS);
        self.game.iter_mut().for_each(|game| game.grant_free_shots(shots as u8));
        let crew = self.crew(Some(&monster));
        self.monsters.push(monster.clone());
        let foe = if is_last { Foe::Flagship(monster) } else { Foe::Crew(monster) };
        self.fight(foe, crew, self.monsters.len());
    }

    fn fight(&mut self, foe: Foe, count: u32, number: usize) {
        let seed = Seed(self.seed.dice(Purpose::Crew, number as u32).random());
        self.stage = Stage::Fighting(Box::new(Fight::new(
            seed,
            self.warrior.clone(),
            Points::Drawn,
            foe,
            count,
        )));
    }

    /// The boarding that is being prepared or is next, from 1. It needs as many abilities.
    pub fn boarding(&self) -> usize {
        self.monsters.len() + 1
    }

    /// The size of that boarding's crew, with this monster or before there is one.
    pub fn crew(&self, monster: Option<&Recipe>) -> u32 {
        let alarms = dares_of(self.monsters.iter().chain(monster)).filter(|&dares| dares > 0);
        offers::crew(self.level, self.boarding(), alarms.count())
    }

    /// The most dares with which a ship has been taken.
    pub fn boldest_capture(&self) -> usize {
        dares_of(self.monsters[..self.ships_taken()].iter()).max().unwrap_or(0)
    }

    /// The monster being built.
    pub fn draft(&self) -> Option<&Recipe> {
        if let Stage::Building(draft) = &self.stage { draft.as_ref() } else { None }
    }

    /// The abilities that the draft has beyond those that it needs.
    pub fn dares(&self) -> usize {
        self.draft().map_or(0, |draft| draft.abilities().len().saturating_sub(self.boarding()))
    }

    pub fn can_board(&self) -> bool {
        self.draft().is_some_and(|draft| draft.abilities().len() >= self.boarding())
    }

    /// The two choices for the next step of the monster, if it may have another.
    pub fn offers(&self) -> Option<[Offer; 2]> {
        let step = self.draft().map_or(0, |draft| draft.abilities().len() + 1);
        let most = self.boarding() + if self.boarding() < BOARDINGS { MOST_DARES } else { 0 };
        (matches!(self.stage, Stage::Building(_)) && step <= most)
            .then(|| offers::parts(self.seed, self.boarding(), step))
    }

    /// The draft as one of the offers would leave it.
    pub fn with_offer(&self, index: usize) -> Option<Recipe> {
        match *self.offers()?.get(index)? {
            Offer::Base(base) => Some(Recipe::new(base)),
            Offer::Ability(ability) => {
                let mut monster = self.draft()?.clone();
                monster.add(ability).ok().map(|()| monster)
            }
        }
    }

    /// What the forge has on show after the latest boarding.
    pub fn enchantments(&self) -> [Enchantment; 3] {
        offers::enchantments(self.seed, self.monsters.len())
    }

    /// Boardings that have been won.
    pub fn ships_taken(&self) -> usize {
        self.taken
    }

    /// A tenth of the experience and 100 a ship; for a victory, 500 more, 10 an hp and 100 for each own ship afloat.
    pub fn score(&self) -> u32 {
        let spoils = self.warrior().experience() / 10 + 100 * self.ships_taken() as u32;
        let triumph = 500 + 10 * self.warrior.hp() + 100 * (BOARDINGS - self.raids) as u32;
        spoils + if self.ending() == Some(Ending::Victory) { triumph } else { 0 }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Stage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    pub fn warrior(&self) -> &Warrior {
        self.fight_under_way().map_or(&self.warrior, Fight::warrior)
    }

    pub fn fight_under_way(&self) -> Option<&Fight> {
        if let Stage::Fighting(fight) = &self.stage { Some(fight) } else { None }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn monsters(&self) -> &[Recipe] {
        &self.monsters
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// Whether one that was read from a save has values that the rules can work with.
    pub fn is_possible(&self) -> bool {
        let sunk = |side| self.game().map_or(0, |game| game.target_grid(side).ships_sunk());
        let is_building = matches!(self.stage, Stage::Building(_));
        let can_go_on = match &self.stage {
            Stage::Placing(_) => self.game.is_none(),
            Stage::Chart | Stage::Forge(_) => {
                self.game().is_some_and(|game| game.winner().is_none())
            }
            Stage::Building(_) => self.dares() <= MOST_DARES,
            Stage::Fighting(fight) => {
                fight.is_possible()
                    && fight.outcome().is_none()
                    && self.game.is_some()
                    && self.taken + usize::from(fight.monster().is_some()) <= self.monsters.len()
            }
            Stage::Over(_) => true,
        };
        can_go_on
            && self.warrior.is_possible()
            && (self.ending().is_some() || !self.warrior.is_dead())
            && self.taken <= self.monsters.len()
            && self.monsters.len() + usize::from(is_building) <= sunk(Side::Person)
            && self.raids <= sunk(Side::Computer)
            && self.deeds.len() <= 4 * BOARDINGS
            && self
                .game()
                .is_none_or(|game| game.terms() == Terms { level: self.level, ..Terms::default() })
    }
}

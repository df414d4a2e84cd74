//! A bot that sails a whole Voyage: it shoots, builds, fights and visits the forge.

use super::mindless::Mindless;
use super::{Bot, Skill};
use rand::RngExt;
use sink_or_swarm::rules::arena::Odds;
use sink_or_swarm::rules::battleship::computer::{self, Habits};
use sink_or_swarm::rules::battleship::{Fleet, Level, Options, Side, Terms};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::field::Controls;
use sink_or_swarm::rules::voyage::{Command, Stage, Voyage, VoyageEvent};
use sink_or_swarm::rules::warrior::{Enchantment, Warrior, WeaponKind};
use std::sync::LazyLock;

static STRANGER: LazyLock<Habits> = LazyLock::new(Habits::default);
const WEAPONS: [WeaponKind; 3] = [WeaponKind::Sword, WeaponKind::Axe, WeaponKind::Staff];
/// The enchantments, most wanted first.
const WANTED: [Enchantment; 7] = [
    Enchantment::God,
    Enchantment::Fire,
    Enchantment::Speed,
    Enchantment::Accuracy,
    Enchantment::Unbreakable,
    Enchantment::Ice,
    Enchantment::Lightning,
];
const REPAIRS_UNDER_PERCENT: u8 = 75;
const HP_FOR_ONE_DARE: u32 = 30;
const HP_FOR_TWO_DARES: u32 = 45;

/// How a bot chooses, where it has a choice.
#[derive(Clone, Copy)]
pub struct Policy {
    /// For each boarding. With none it dares by its hp.
    pub dares: Option<usize>,
    /// It heals at this hp or less, and otherwise enchants.
    pub heals_at: u32,
    /// With one, it takes no notice of anything on deck.
    pub mindless: Option<Mindless>,
}

impl Policy {
    pub const fn daring(dares: Option<usize>) -> Policy {
        Policy { dares, heals_at: 25, mindless: None }
    }
}

pub struct Voyager {
    skill: Skill,
    policy: Policy,
    dice: Dice,
    /// At the controls during a fight.
    hands: Option<Bot>,
}

/// The weapons take turns by the seed.
pub fn set_sail(seed: Seed, level: Level) -> Voyage {
    let weapon = WEAPONS[(seed.0 % 3) as usize];
    Voyage::new(seed, level, Warrior::usual(Default::default(), weapon))
}

impl Voyager {
    pub fn new(skill: Skill, policy: Policy, seed: Seed) -> Voyager {
        Voyager { skill, policy, dice: seed.dice(Purpose::Effects, 2), hands: None }
    }

    /// Makes one move, or plays up to `ticks` of a fight.
    pub fn step(&mut self, voyage: &mut Voyage, ticks: u32) -> Vec<VoyageEvent> {
        let command = match voyage.stage() {
            Stage::Over(_) => return Vec::new(),
            Stage::Chart => return self.take_a_turn(voyage),
            Stage::Fighting(_) | Stage::Raided(_) => return self.fight(voyage, ticks),
            Stage::Placing(_) => Command::Start(Fleet::random(Options::default(), &mut self.dice)),
            Stage::Building(_) => self.build(voyage),
            Stage::Forge { has_repaired } => self.visit_the_forge(voyage, *has_repaired),
        };
        voyage.apply(command).unwrap()
    }

    /// Its own turn on the chart, or the computer's.
    fn take_a_turn(&mut self, voyage: &mut Voyage) -> Vec<VoyageEvent> {
        let game = voyage.game().unwrap();
        if game.turn() == Some(Side::Computer) {
            return voyage.apply(Command::Reply(&STRANGER)).unwrap();
        }
        let is_thinking = self.dice.random_bool(self.skill.wits);
        let level = if is_thinking { Level::Captain } else { Level::Deckhand };
        let terms = Terms { level, ..Terms::default() };
        let shots = game.target_grid(Side::Person).shots();
        let squares = computer::choose(shots, 1, terms, &STRANGER, &mut self.dice);
        voyage.apply(Command::Fire(&squares)).unwrap()
    }

    fn fight(&mut self, voyage: &mut Voyage, ticks: u32) -> Vec<VoyageEvent> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            let Some(controls) = self.controls(voyage) else { break };
            events.extend(voyage.apply(Command::Tick(controls)).unwrap());
        }
        events
    }

    /// For the next tick, if there is a fight or a raid.
    pub fn controls(&mut self, voyage: &Voyage) -> Option<Controls> {
        match (voyage.stage(), self.policy.mindless) {
            (Stage::Fighting(fight), Some(mindless)) => Some(mindless.fight(fight)),
            (Stage::Raided(raid), Some(mindless)) => Some(mindless.dodge(raid.round())),
            (Stage::Fighting(fight), None) => {
                Some(self.hands(fight.seed(), fight.ticks()).fight(fight))
            }
            (Stage::Raided(raid), None) => {
                Some(self.hands(raid.seed(), raid.ticks()).dodge(raid.round()))
            }
            _ => None,
        }
    }

    /// Each fight has a fresh pair.
    fn hands(&mut self, seed: Seed, ticks: u32) -> &mut Bot {
        if ticks == 0 {
            self.hands = None;
        }
        self.hands.get_or_insert_with(|| Bot::new(self.skill, seed))
    }

    fn dares_wanted(&self, hp: u32) -> usize {
        match self.policy.dares {
            Some(dares) => dares,
            None if hp >= HP_FOR_TWO_DARES => 2,
            None if hp >= HP_FOR_ONE_DARE => 1,
            None => 0,
        }
    }

    fn build(&self, voyage: &Voyage) -> Command<'static> {
        let has_dared_enough = voyage.dares() >= self.dares_wanted(voyage.warrior().hp());
        if voyage.offers().is_none() || (voyage.can_board() && has_dared_enough) {
            return Command::Board;
        }
        let peril = |index| {
            let monster = voyage.with_offer(index).unwrap();
            Odds::of(voyage.warrior(), &voyage.encounter_with(&monster)).peril
        };
        if peril(1) < peril(0) { Command::Pick(1) } else { Command::Pick(0) }
    }

    fn visit_the_forge(&self, voyage: &Voyage, has_repaired: bool) -> Command<'static> {
        let warrior = voyage.warrior();
        if !has_repaired && warrior.weapon().condition().percent() < REPAIRS_UNDER_PERCENT {
            return Command::Repair;
        }
        if warrior.hp() <= self.policy.heals_at {
            return Command::Heal;
        }
        let on_show = voyage.enchantments();
        let place_of = |wanted| on_show.iter().position(|&enchantment| enchantment == wanted);
        Command::Enchant(WANTED.into_iter().find_map(place_of).unwrap())
    }
}

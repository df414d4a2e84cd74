//! A bot that sails a whole Voyage: it shoots, builds, fights and visits the forge.

use super::{Bot, Skill};
use rand::RngExt;
use sink_or_swarm::rules::arena::Odds;
use sink_or_swarm::rules::battleship::computer::{self, Habits};
use sink_or_swarm::rules::battleship::{Fleet, Game, Level, Options, Side, Terms};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::voyage::{Command, Stage, Voyage};
use sink_or_swarm::rules::warrior::{Enchantment, Warrior, WeaponKind};
use std::sync::LazyLock;

static STRANGER: LazyLock<Habits> = LazyLock::new(Habits::default);
/// The enchantments, most wanted first.
const WANTED: [Enchantment; 7] = {
    use Enchantment::*;
    [God, Fire, Speed, Accuracy, Unbreakable, Ice, Lightning]
};

/// How a bot chooses, where it has a choice.
#[derive(Clone, Copy)]
pub struct Policy {
    /// For each boarding. With none it dares by its hp: 2 at 45 or more, 1 at 30 or more.
    pub dares: Option<usize>,
    /// It heals at this hp or less, and otherwise enchants.
    pub heals_at: u32,
    /// Takes any monster that this accepts, where it can; else the less dangerous.
    pub favours: fn(&sink_or_swarm::rules::voyage::Offer) -> bool,
}

impl Policy {
    pub const fn daring(dares: Option<usize>) -> Policy {
        Policy { dares, heals_at: 25, favours: |_| false }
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
    Voyage::new(
        seed,
        level,
        Warrior::usual(Default::default(), WeaponKind::ALL[1 + (seed.0 % 3) as usize]),
    )
}

impl Voyager {
    pub fn new(skill: Skill, policy: Policy, seed: Seed) -> Voyager {
        Voyager { skill, policy, dice: seed.dice(Purpose::Effects, 2), hands: None }
    }

    /// Makes one move, or plays up to `ticks` of a fight.
    pub fn step(&mut self, voyage: &mut Voyage, ticks: u32) {
        let (hp, can_repair) =
            (voyage.warrior().hp(), voyage.warrior().weapon().condition().percent() < 75);
        let command = match voyage.stage() {
            Stage::Over(_) => return,
            Stage::Chart => return voyage.on_chart(|game| self.shoot(game)).unwrap(),
            Stage::Fighting(fight) => {
                let mut hands = self
                    .hands
                    .take()
                    .filter(|_| fight.ticks() > 0)
                    .unwrap_or_else(|| Bot::new(self.skill, fight.seed()));
                voyage.on_deck(|fight| {
                    (0..ticks).any(|_| {
                        fight.outcome().is_some() || (fight.tick(hands.fight(fight)), false).1
                    })
                });
                return self.hands = Some(hands);
            }
            Stage::Placing(_) => Command::Start(Fleet::random(Options::default(), &mut self.dice)),
            Stage::Building(_) => self.build(voyage),
            Stage::Forge(false) if can_repair => Command::Repair,
            Stage::Forge(_) if hp <= self.policy.heals_at => Command::Heal,
            Stage::Forge(_) => {
                let rank = |index: &usize| {
                    WANTED.iter().position(|&wanted| wanted == voyage.enchantments()[*index])
                };
                Command::Enchant((0..3).min_by_key(rank).unwrap())
            }
        };
        voyage.apply(command).unwrap();
    }

    fn shoot(&mut self, game: &mut Game) {
        if game.turn() == Some(Side::Computer) {
            game.let_computer_fire(&STRANGER).unwrap();
        } else {
            let level = if self.dice.random_bool(self.skill.wits) {
                Level::Captain
            } else {
                Level::Deckhand
            };
            let (shots, terms) =
                (game.target_grid(Side::Person).shots(), Terms { level, ..Terms::default() });
            game.fire(&computer::choose(shots, 1, terms, &STRANGER, &mut self.dice)).unwrap();
        }
    }

    fn build(&self, voyage: &Voyage) -> Command {
        let by_hp = [30, 45].into_iter().filter(|&hp| voyage.warrior().hp() >= hp).count();
        let is_done = voyage.can_board() && voyage.dares() >= self.policy.dares.unwrap_or(by_hp);
        let Some(offers) = voyage.offers().filter(|_| !is_done) else { return Command::Board };
        let peril = |index| {
            let monster = voyage.with_offer(index).unwrap();
            Odds::of(voyage.warrior(), &monster, voyage.crew(Some(&monster))).peril
        };
        Command::Pick(
            offers.iter().position(self.policy.favours).unwrap_or(usize::from(peril(1) < peril(0))),
        )
    }
}

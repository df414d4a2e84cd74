//! A bot that sails a whole Voyage: it shoots, builds, fights and visits the forge.

use super::mindless::Mindless;
use super::navigator::{Navigator, STRANGER};
use super::{Bot, Skill};
use rand::RngExt;
use sink_or_swarm::rules::battleship::{Fleet, Level, Options, Side};
use sink_or_swarm::rules::dice::{Dice, Purpose, Seed};
use sink_or_swarm::rules::field::Controls;
use sink_or_swarm::rules::relic::{Family, Relic, Relics, WAKING};
use sink_or_swarm::rules::voyage::{
    Bargain, Command, HOLDS, Outfit, Price, Reward, Stage, Stranger, Voyage, VoyageEvent,
};
use sink_or_swarm::rules::warrior::{Enchantment, Warrior, WeaponKind};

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
// What it thinks that things are worth, in hp.
const WORTH_OF_A_CHARGE: f32 = 7.0;
const WORTH_OF_A_SIGHTING: f32 = 14.0;
const WORTH_OF_AN_ENCHANTMENT: f32 = 20.0;
const WORTH_OF_A_DOUBLOON: f32 = 0.02;
/// It pays in hp only if so many are left.
const HP_KEPT: u32 = 25;

/// How it chooses from a chest.
#[derive(Clone, Copy)]
pub enum Picking {
    AtRandom,
    /// For whichever is nearest to waking.
    ForAFamily,
    For(Family),
}

/// How a bot chooses, where it has a choice.
#[derive(Clone, Copy)]
pub struct Policy {
    /// For each boarding. With none it dares by its hp.
    pub dares: Option<usize>,
    /// It dares so many times fewer in the third and fourth holds.
    pub late_caution: usize,
    /// It heals at this hp or less, and otherwise enchants.
    pub heals_at: u32,
    /// Whether it spends its charges.
    pub spends: bool,
    pub picking: Picking,
    /// With one, it takes no notice of anything on deck.
    pub mindless: Option<Mindless>,
}

impl Policy {
    pub const fn daring(dares: Option<usize>) -> Policy {
        Policy {
            dares,
            late_caution: 0,
            heals_at: 25,
            spends: true,
            picking: Picking::ForAFamily,
            mindless: None,
        }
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
    fit_out(seed, level, Outfit::default())
}

pub fn fit_out(seed: Seed, level: Level, outfit: Outfit) -> Voyage {
    let weapon = WEAPONS[(seed.0 % 3) as usize];
    Voyage::fitted_out(seed, level, Warrior::usual(Default::default(), weapon), outfit)
}

/// The one with most abilities, and of those the latest.
fn strongest_pet(voyage: &Voyage) -> usize {
    let tamed = voyage.tamed();
    (0..tamed.len()).max_by_key(|&index| tamed[index].abilities().len()).unwrap_or(0)
}

fn profit(voyage: &Voyage, bargain: Bargain) -> f32 {
    let warrior = voyage.warrior();
    let gain = match bargain.reward {
        Reward::Hp(hp) => hp.min(warrior.max_hp() - warrior.hp()) as f32,
        Reward::Doubloons(count) => count as f32 * WORTH_OF_A_DOUBLOON,
        Reward::Charge(_) => WORTH_OF_A_CHARGE,
        Reward::Enchantment(_) => WORTH_OF_AN_ENCHANTMENT,
        Reward::Sighting => WORTH_OF_A_SIGHTING,
    };
    let cost = match bargain.price {
        _ if voyage.snag(bargain).is_some() => f32::INFINITY,
        Price::Nothing => 0.0,
        Price::Doubloons(count) => count as f32 * WORTH_OF_A_DOUBLOON,
        Price::Hp(hp) if warrior.hp() < hp + HP_KEPT => f32::INFINITY,
        Price::Hp(hp) => hp as f32,
        Price::Charge => WORTH_OF_A_CHARGE,
    };
    gain - cost
}

fn haggle(voyage: &Voyage, stranger: Stranger) -> Command<'static> {
    let [first, second] = stranger.bargains().map(|bargain| profit(voyage, bargain));
    if first.max(second) <= 0.0 {
        Command::SailOn
    } else {
        Command::Accept(usize::from(second > first))
    }
}

impl Voyager {
    pub fn new(skill: Skill, policy: Policy, seed: Seed) -> Voyager {
        Voyager { skill, policy, dice: seed.dice(Purpose::Effects, 2), hands: None }
    }

    /// Makes one move, or plays up to `ticks` of a fight.
    pub fn step(&mut self, voyage: &mut Voyage, ticks: u32) -> Vec<VoyageEvent> {
        if let Some(offer) = voyage.open_chest() {
            let choice = self.choose_a_relic(voyage.relics(), &offer);
            return voyage.apply(Command::Take(choice)).unwrap();
        }
        let command = match voyage.stage() {
            Stage::Over(_) | Stage::Looting => return Vec::new(),
            Stage::Chart => return self.take_a_turn(voyage),
            Stage::Fighting(_) | Stage::Raided(_) => return self.fight(voyage, ticks),
            Stage::Placing(_) => Command::Start(Fleet::random(Options::default(), &mut self.dice)),
            Stage::Meeting(stranger) => haggle(voyage, *stranger),
            Stage::Building(_) | Stage::Awaiting if voyage.pet() != strongest_pet(voyage) => {
                Command::ChoosePet(strongest_pet(voyage))
            }
            Stage::Building(_) => self.build(voyage),
            Stage::Awaiting => Command::Board,
            Stage::Taming => Command::SailOn,
            Stage::Forge { has_repaired } => self.visit_the_forge(voyage, *has_repaired),
        };
        voyage.apply(command).unwrap()
    }

    fn choose_a_relic(&mut self, held: &Relics, offer: &[Relic]) -> usize {
        let whim = self.dice.random_range(0..offer.len());
        let wish = |relic: Relic| {
            let kin = held.of(relic.family()).len();
            let closeness = if kin < WAKING { 2 * kin + 1 } else { 2 };
            match self.policy.picking {
                Picking::AtRandom => 0,
                Picking::For(family) if family == relic.family() => 2 * WAKING,
                Picking::For(_) | Picking::ForAFamily => closeness,
            }
        };
        (0..offer.len()).max_by_key(|&index| (wish(offer[index]), index == whim)).unwrap()
    }

    /// Its own turn on the chart, or the computer's.
    fn take_a_turn(&mut self, voyage: &mut Voyage) -> Vec<VoyageEvent> {
        let game = voyage.game().unwrap();
        if game.turn() == Some(Side::Enemy) {
            return voyage.apply(Command::Reply(&STRANGER)).unwrap();
        }
        let navigator = Navigator::new(voyage);
        if self.policy.spends
            && let Some((charge, aim)) = navigator.charge()
        {
            return voyage.apply(Command::Spend(charge, aim)).unwrap();
        }
        let square = navigator.shot(self.dice.random_bool(self.skill.wits), &mut self.dice);
        voyage.apply(Command::Fire(&[square])).unwrap()
    }

    fn fight(&mut self, voyage: &mut Voyage, ticks: u32) -> Vec<VoyageEvent> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            let Some(controls) = self.controls(voyage) else { break };
            events.extend(voyage.apply(Command::Tick(controls)).unwrap());
        }
        events
    }

    /// For the next tick, if there is a fight or a raid, and no chest has stopped it.
    pub fn controls(&mut self, voyage: &Voyage) -> Option<Controls> {
        if voyage.open_chest().is_some() {
            return None;
        }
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
        let caution = if voyage.boarding() > HOLDS / 2 { self.policy.late_caution } else { 0 };
        let has_dared_enough = voyage.dares() + caution >= self.dares_wanted(voyage.warrior().hp());
        if voyage.offers().is_none() || (voyage.can_board() && has_dared_enough) {
            return Command::Board;
        }
        let peril = |index| {
            let monster = voyage.with_offer(index).unwrap();
            voyage.odds(&voyage.encounter_with(&monster)).peril
        };
        let safest = (0..3).min_by(|&one, &other| peril(one).total_cmp(&peril(other)));
        Command::Pick(safest.unwrap())
    }

    fn visit_the_forge(&self, voyage: &Voyage, has_repaired: bool) -> Command<'static> {
        let warrior = voyage.warrior();
        if !has_repaired && warrior.weapon().condition().percent() < REPAIRS_UNDER_PERCENT {
            return Command::Repair;
        }
        if voyage.healing() > 0 && warrior.hp() <= self.policy.heals_at {
            return Command::Heal;
        }
        let on_show = voyage.enchantments();
        let place_of = |wanted| {
            (0..on_show.len())
                .find(|&place| on_show[place] == wanted && voyage.first_gift() != Some(place))
        };
        Command::Enchant(WANTED.into_iter().find_map(place_of).unwrap())
    }
}

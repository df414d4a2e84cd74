//! Working on the chosen warrior: equipping, enchanting, repairing, practising and healing.

use crate::audio::Sound;
use crate::rules::dice::{Dice, Purpose};
use crate::rules::warrior::{Condition, Enchantment, Points, Repair, Stat, Weapon, WeaponKind};
use crate::save::{AtTheBench, WarriorId};
use crate::screens::{Action, Context, Game, Input};
use crate::ui::motion::LONG_AGO;

/// The plot shows the latest so many rolls.
pub const ROLLS_KEPT: usize = 400;
pub const USUAL_HEALING: &str = "10";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BenchAction {
    Equip(WeaponKind),
    Undo,
    Enchant(Enchantment),
    Repair,
    Strike(u32),
    Amount,
    Heal,
    HealFully,
    Place(Stat),
    ChoosePoints,
}

/// A blow at the dummy, and the condition that it was struck in.
#[derive(Clone, Copy)]
pub struct Roll {
    pub damage: u32,
    pub condition: Condition,
}

pub struct Bench {
    /// Whose rolls these are.
    owner: Option<WarriorId>,
    pub rolls: Vec<Roll>,
    pub repair: Option<(Repair, String)>,
    pub amount: String,
    /// The latest piece of work, and its age.
    pub latest: (Option<BenchAction>, f32),
}

impl Default for Bench {
    fn default() -> Bench {
        Bench {
            owner: None,
            rolls: Vec::new(),
            repair: None,
            amount: String::new(),
            latest: (None, LONG_AGO),
        }
    }
}

/// What to say and play, or why nothing was done.
type Report = Result<(String, Sound), String>;

/// What to say and play for a repair that found `weapon` in the condition `before`.
pub fn repair_news(outcome: Repair, before: Condition, weapon: &Weapon) -> (String, Sound) {
    let sound = match outcome {
        _ if weapon.is_broken() => Sound::Shatter,
        Repair::Worse => Sound::Thud,
        _ => Sound::Clang,
    };
    let word = if weapon.condition() == before { "No luck".into() } else { format!("{outcome:?}") };
    (format!("{word}: condition {before} to {}", weapon.condition()), sound)
}

impl Bench {
    pub fn update(&mut self, seconds: f32) {
        self.latest.1 += seconds;
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        let action = match input {
            Input::Press(Action::Bench(action)) => action,
            Input::Edit(_, text) => return self.amount = text.chars().take(6).collect(),
            _ => return,
        };
        let mut dice = context.next_seed(Game::Forge).dice(Purpose::Forge, 0);
        let report = context.store.change(|save| {
            if self.owner != save.forge.current {
                *self = Bench {
                    owner: save.forge.current,
                    amount: self.amount.clone(),
                    ..Bench::default()
                };
            }
            if action == BenchAction::ChoosePoints {
                save.forge.points =
                    if save.forge.points == Points::Drawn { Points::Chosen } else { Points::Drawn };
                return Ok((String::new(), Sound::Click));
            }
            match save.forge.at_the_bench().filter(|chosen| !chosen.warrior.is_dead()) {
                Some(chosen) => self.work(action, chosen, &mut dice),
                None => Err("The dead stay dead. Make a new warrior".into()),
            }
        });
        match report {
            Ok((words, sound)) => {
                self.latest = (Some(action), 0.0);
                if sound == Sound::Shatter {
                    context.messages.show(words)
                } else {
                    context.messages.say(words)
                }
                context.play(sound);
            }
            Err(why) => context.refuse(why),
        }
    }

    fn work(&mut self, action: BenchAction, chosen: AtTheBench, dice: &mut Dice) -> Report {
        let AtTheBench { id, warrior, history } = chosen;
        self.repair = None;
        let sound = match action {
            BenchAction::Equip(kind) => {
                history.equip(id, warrior, Weapon::new(kind));
                self.rolls.clear();
                Sound::Swish
            }
            BenchAction::Undo => {
                if !history.undo(id, warrior) {
                    return Err("There is no weapon to go back to".into());
                }
                self.rolls.clear();
                Sound::Undo
            }
            BenchAction::Enchant(enchantment) => {
                history
                    .enchant(id, warrior.weapon_mut(), enchantment)
                    .map_err(|why| why.to_string())?;
                if enchantment == Enchantment::Fire { Sound::Fire } else { Sound::Spell }
            }
            BenchAction::Repair if warrior.weapon().condition() == Condition::NEW => {
                return Err("It needs no repair".into());
            }
            BenchAction::Repair => {
                let (before, outcome) =
                    (warrior.weapon().condition(), warrior.weapon_mut().repair(dice));
                let (words, sound) = repair_news(outcome, before, warrior.weapon());
                self.repair = Some((outcome, words.clone()));
                return Ok((words, sound));
            }
            BenchAction::Strike(blows) => {
                return Ok(self.strike(blows, warrior.weapon_mut(), dice));
            }
            BenchAction::Amount | BenchAction::Heal => {
                let typed = Some(self.amount.trim())
                    .filter(|typed| !typed.is_empty())
                    .unwrap_or(USUAL_HEALING);
                let amount =
                    typed.parse().map_err(|_| "Heal by a whole number of hp, such as 10")?;
                return Ok((format!("Healed {} hp", warrior.heal(amount)), Sound::Heal));
            }
            BenchAction::HealFully => {
                return Ok((format!("Healed {} hp", warrior.heal_fully()), Sound::Heal));
            }
            BenchAction::Place(stat) if warrior.place_point(stat) => {
                return Ok((format!("{stat} +1"), Sound::LevelUp));
            }
            BenchAction::Place(_) | BenchAction::ChoosePoints => {
                return Err("There is no point to place".into());
            }
        };
        Ok((warrior.weapon().to_string(), sound))
    }

    fn strike(&mut self, blows: u32, weapon: &mut Weapon, dice: &mut Dice) -> (String, Sound) {
        let was_broken = weapon.is_broken();
        let roll = |_| Roll { condition: weapon.condition(), damage: weapon.strike(dice) };
        let rolls: Vec<Roll> = (0..blows).map(roll).collect();
        let total: u32 = rolls.iter().map(|roll| roll.damage).sum();
        self.rolls.extend(rolls);
        self.rolls.drain(..self.rolls.len().saturating_sub(ROLLS_KEPT));
        let rolled = if blows == 1 {
            format!("Rolled {total}")
        } else {
            format!("{blows} blows rolled {total} in all")
        };
        match weapon.is_broken() && !was_broken {
            true => (format!("{rolled}. The {} breaks!", weapon.kind()), Sound::Shatter),
            false => (format!("{rolled}. The condition is {}", weapon.condition()), Sound::Thud),
        }
    }
}

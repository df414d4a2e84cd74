//! Working on the chosen warrior: equipping, enchanting, repairing, practising and healing.

use crate::audio::Sound;
use crate::rules::dice::{Dice, Purpose};
use crate::rules::warrior::{Condition, Enchantment, Points, Stat, Weapon, WeaponKind};
use crate::save::{AtTheBench, WarriorId};
use crate::shell::{Context, GameKind};
use crate::ui::Input;
use crate::ui::motion::LONG_AGO;
use crate::views::weapon_card::RepairNews;

/// The plot shows the latest so many rolls.
pub const ROLLS_KEPT: usize = 400;
pub const USUAL_HEALING: &str = "10";
const MOST_DIGITS: usize = 6;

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
    pub repair: Option<RepairNews>,
    pub amount: String,
    /// The latest piece of work, and the seconds since.
    pub latest: Option<BenchAction>,
    pub age: f32,
}

impl Default for Bench {
    fn default() -> Bench {
        Bench {
            owner: None,
            rolls: Vec::new(),
            repair: None,
            amount: String::new(),
            latest: None,
            age: LONG_AGO,
        }
    }
}

/// What to say and play for a piece of work.
struct Report {
    words: String,
    sound: Sound,
    /// A weapon that breaks is news for the eye too.
    is_grave: bool,
}

impl Report {
    fn new(words: impl Into<String>, sound: Sound) -> Report {
        Report { words: words.into(), sound, is_grave: false }
    }
}

impl Bench {
    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Input::Edit(_, text) = input {
            self.amount = text.chars().take(MOST_DIGITS).collect();
        }
        let Some(action) = input.pressed::<BenchAction>() else { return };
        let mut dice = context.next_seed(GameKind::Forge).dice(Purpose::Forge, 0);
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
                return Ok(Report::new("", Sound::Click));
            }
            match save.forge.at_the_bench().filter(|chosen| !chosen.warrior.is_dead()) {
                Some(chosen) => self.work(action, chosen, &mut dice),
                None => Err("The dead stay dead. Make a new warrior".into()),
            }
        });
        match report {
            Ok(Report { words, sound, is_grave }) => {
                self.latest = Some(action);
                self.age = 0.0;
                if is_grave {
                    context.messages.show(words);
                } else {
                    context.messages.say(words);
                }
                context.play(sound);
            }
            Err(why) => context.refuse(why),
        }
    }

    /// Fails with the reason that nothing was done.
    fn work(
        &mut self,
        action: BenchAction,
        chosen: AtTheBench,
        dice: &mut Dice,
    ) -> Result<Report, String> {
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
            BenchAction::Repair => return self.repair(warrior.weapon_mut(), dice),
            BenchAction::Strike(blows) => {
                return Ok(self.strike(blows, warrior.weapon_mut(), dice));
            }
            BenchAction::Amount | BenchAction::Heal => {
                let healed = warrior.heal(self.amount_to_heal()?);
                return Ok(Report::new(format!("Healed {healed} hp"), Sound::Heal));
            }
            BenchAction::HealFully => {
                return Ok(Report::new(format!("Healed {} hp", warrior.heal_fully()), Sound::Heal));
            }
            BenchAction::Place(stat) if warrior.place_point(stat) => {
                return Ok(Report::new(format!("{stat} +1"), Sound::LevelUp));
            }
            BenchAction::Place(_) | BenchAction::ChoosePoints => {
                return Err("There is no point to place".into());
            }
        };
        Ok(Report::new(warrior.weapon().to_string(), sound))
    }

    fn amount_to_heal(&self) -> Result<u32, &'static str> {
        let typed = self.amount.trim();
        let amount = if typed.is_empty() { USUAL_HEALING } else { typed };
        amount.parse().map_err(|_| "Heal by a whole number of hp, such as 10")
    }

    fn repair(&mut self, weapon: &mut Weapon, dice: &mut Dice) -> Result<Report, String> {
        let before = weapon.condition();
        if before == Condition::NEW {
            return Err("It needs no repair".into());
        }
        let news = self.repair.insert(RepairNews::new(weapon.repair(dice), before, weapon));
        Ok(Report { words: news.words.clone(), sound: news.sound, is_grave: weapon.is_broken() })
    }

    fn strike(&mut self, blows: u32, weapon: &mut Weapon, dice: &mut Dice) -> Report {
        let was_broken = weapon.is_broken();
        let mut total = 0;
        for _ in 0..blows {
            let roll = Roll { condition: weapon.condition(), damage: weapon.strike(dice) };
            total += roll.damage;
            self.rolls.push(roll);
        }
        self.rolls.drain(..self.rolls.len().saturating_sub(ROLLS_KEPT));
        let rolled = if blows == 1 {
            format!("Rolled {total}")
        } else {
            format!("{blows} blows rolled {total} in all")
        };
        if weapon.is_broken() && !was_broken {
            let words = format!("{rolled}. The {} breaks!", weapon.kind());
            return Report { words, sound: Sound::Shatter, is_grave: true };
        }
        Report::new(format!("{rolled}. The condition is {}", weapon.condition()), Sound::Thud)
    }
}

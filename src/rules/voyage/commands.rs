//! The one way into a Voyage: a command goes in, and events come out.

use super::{
    Aim, Bargain, Charge, Clue, Ending, Flotsam, HOLDS, MOST_DOUBLOONS, Reward, Stage, Stranger,
    Voyage,
};
use crate::rules::arena::{Fight, FightEvent};
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{Fleet, Placement, Shot, Side, Square};
use crate::rules::dodge::{DodgeEvent, Raid};
use crate::rules::field::Controls;
use crate::rules::monster::Recipe;
use crate::rules::relic::{Family, Relic};
use crate::rules::warrior::{Condition, Repair};

#[derive(Clone, Copy)]
pub enum Command<'a> {
    Arrange(Placement),
    Start(Fleet),
    /// The person's turn on the chart.
    Fire(&'a [Square]),
    /// The computer's turn, with what it knows of the person.
    Reply(&'a Habits),
    Spend(Charge, Aim),
    /// One of a stranger's two bargains.
    Accept(usize),
    /// Leaves a stranger with no bargain, or a monster that has just been tamed.
    SailOn,
    /// One of the three [`Voyage::offers`].
    Pick(usize),
    /// One of [`Voyage::tamed`] is to fight beside the captain.
    ChoosePet(usize),
    /// Begins the fight with the monster that has been built, or with the boss.
    Board,
    /// A sixtieth of a second of the fight or the raid.
    Tick(Controls),
    /// One of the relics in [`Voyage::open_chest`].
    Take(usize),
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
    /// What it did follows.
    Spent {
        charge: Charge,
        aim: Aim,
    },
    Learned(Clue),
    /// One of the shots that have just been fired was the rot's.
    Rotted(Square),
    /// A bottle or rum. A stranger or a chest has a scene of its own.
    PickedUp {
        flotsam: Flotsam,
        reward: Reward,
    },
    Met(Stranger),
    /// Outside a fight.
    ChestOpened,
    Took(Relic),
    Woke(Family),
    /// On the chart. What it did follows.
    RelicActed(Relic),
    /// The bonus of the Chart's family.
    ShootsAgain,
    Bargained(Bargain),
    SailedOn,
    /// So many of the shots that the rival has just fired were in anger.
    Raged {
        extra_shots: usize,
    },
    /// An enemy ship has sunk, and its monster is to be built.
    HoldOpened,
    /// The monster as it is now.
    Picked(Recipe),
    Boarded(Recipe),
    PetChosen,
    /// The fifth ship has sunk.
    BossSighted,
    BossCame,
    RaidBegan,
    OnDeck(FightEvent),
    InRaid(DodgeEvent),
    /// The run has no more use for the fight, and hands it over as it ended.
    FightEnded(Box<Fight>),
    RaidEnded(Box<Raid>),
    Tamed(Recipe),
    Repaired {
        outcome: Repair,
        before: Condition,
    },
    Enchanted,
    Healed,
    Ended(Ending),
}

pub(super) type Events = Result<Vec<VoyageEvent>, NotNow>;

impl Voyage {
    pub fn apply(&mut self, command: Command) -> Events {
        match (command, &self.stage) {
            (_, Stage::Over(_)) => Err(NotNow),
            (Command::Arrange(placement), Stage::Placing(_)) => {
                self.stage = Stage::Placing(placement);
                Ok(vec![VoyageEvent::Arranged])
            }
            (Command::Start(fleet), Stage::Placing(_)) => self.start(fleet),
            (Command::Fire(squares), Stage::Chart) => self.fire(squares),
            (Command::Reply(habits), Stage::Chart) => self.reply(habits),
            (Command::Spend(charge, aim), Stage::Chart) => self.spend(charge, aim),
            (Command::Accept(index), &Stage::Meeting(stranger)) => {
                self.strike_a_bargain(stranger, index)
            }
            (Command::SailOn, Stage::Meeting(_)) => Ok(self.go_on_after(VoyageEvent::SailedOn)),
            (Command::Pick(index), Stage::Building(_)) => {
                let monster = self.with_offer(index).ok_or(NotNow)?;
                self.stage = Stage::Building(Some(monster.clone()));
                Ok(vec![VoyageEvent::Picked(monster)])
            }
            (Command::Board, Stage::Building(Some(monster))) if self.can_board() => {
                self.board(monster.clone())
            }
            (Command::Board, Stage::Awaiting) => Ok(self.face_the_boss()),
            (Command::ChoosePet(index), Stage::Building(_) | Stage::Awaiting)
                if index < self.tamed().len() =>
            {
                self.pet = index;
                Ok(vec![VoyageEvent::PetChosen])
            }
            (Command::SailOn, Stage::Taming) => {
                self.stage = Stage::Forge { has_repaired: false };
                Ok(vec![VoyageEvent::SailedOn])
            }
            (Command::Take(index), _) => self.take(index),
            (Command::Tick(_), _) if self.open_chest().is_some() => Err(NotNow),
            (Command::Tick(controls), Stage::Raided(_)) => self.tick_the_raid(controls),
            (Command::Tick(controls), _) => self.tick_the_fight(controls),
            (Command::Repair, Stage::Forge { has_repaired: false }) => self.repair(),
            (Command::Enchant(index), Stage::Forge { .. }) => self.enchant(index),
            (Command::Heal, Stage::Forge { .. }) if self.healing() > 0 => {
                self.warrior.heal(self.healing());
                Ok(self.go_on_after(VoyageEvent::Healed))
            }
            (Command::Abandon, _) => {
                // In a fight, the warrior is as that has left them so far.
                self.warrior = self.warrior().clone();
                Ok(vec![self.end(Ending::Abandoned)])
            }
            _ => Err(NotNow),
        }
    }

    /// Goes to the first thing that is due, or else to the chart. One charge may sink two ships
    /// and find a stranger, and each of them has its turn.
    pub(super) fn go_on(&mut self) -> Option<VoyageEvent> {
        self.stage = Stage::Chart;
        self.recast_idle_charges();
        let is_a_boarding_due = self.sunk_by(Side::Own) > self.monsters.len();
        if self.has_more_to_take() && self.has_a_chest() {
            self.stage = Stage::Looting;
            Some(VoyageEvent::ChestOpened)
        } else if self.has_more_to_take()
            && let Some(stranger) = self.hailing.pop()
        {
            self.stage = Stage::Meeting(stranger);
            Some(VoyageEvent::Met(stranger))
        } else if is_a_boarding_due && self.monsters.len() >= HOLDS {
            self.stage = Stage::Awaiting;
            Some(VoyageEvent::BossSighted)
        } else if is_a_boarding_due {
            self.stage = Stage::Building(self.monster_in_a_haunted_hold());
            Some(VoyageEvent::HoldOpened)
        } else if !self.is_chart_open() {
            Some(self.end(Ending::Sunk))
        } else if self.sunk_by(Side::Enemy) > self.raids {
            Some(self.begin_raid())
        } else {
            None
        }
    }

    pub(super) fn go_on_after(&mut self, event: VoyageEvent) -> Vec<VoyageEvent> {
        let mut events = vec![event];
        events.extend(self.go_on());
        events
    }

    pub(super) fn earn(&mut self, doubloons: u32) {
        self.doubloons = MOST_DOUBLOONS.min(self.doubloons + doubloons);
    }

    pub(super) fn end(&mut self, ending: Ending) -> VoyageEvent {
        self.stage = Stage::Over(ending);
        VoyageEvent::Ended(ending)
    }
}

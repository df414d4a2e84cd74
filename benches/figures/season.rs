//! Many Voyages by one bot, and what was noted in their fights.
//! `VOYAGES=100` gives a quicker, rougher run, and `FIRST_SEED=0` the seeds that the game was tuned on.

use crate::bots::voyager::{Policy, Voyager, set_sail};
use crate::bots::{AVERAGE, Skill};
use crate::statistics::{Mean, trials};
use sink_or_swarm::rules::arena::{Fight, FightEvent, Outcome};
use sink_or_swarm::rules::battleship::{Level, Side};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::field::TICKS_PER_SECOND;
use sink_or_swarm::rules::relic::Relics;
use sink_or_swarm::rules::voyage::{Command, Ending, Voyage, VoyageEvent};
use std::sync::OnceLock;

const USUAL_VOYAGES: u64 = 600;
const USUAL_FIRST_SEED: u64 = 2_000_000;
/// After so many seconds a fight is a stalemate, and is given up.
pub const LONGEST_FIGHT: f64 = 900.0;
/// The foes on deck are counted this often.
const TICKS_BETWEEN_COUNTS: u32 = 6;

pub struct FightLog {
    pub at_the_start: Fight,
    pub is_won: bool,
    pub seconds: f64,
    /// From the first pack on.
    pub counts_on_deck: Vec<u32>,
}

pub struct Log {
    pub voyage: Voyage,
    /// The boardings in order, and then the boss.
    pub fights: Vec<FightLog>,
    pub raids: u32,
    /// The person's own shots on the chart.
    pub turns: u32,
    pub charges_spent: u32,
    pub meetings: u32,
    /// Those that have acted.
    pub relics_at_work: Relics,
}

pub struct Season {
    pub logs: Vec<Log>,
}

fn setting(name: &str, usual: u64) -> u64 {
    match std::env::var(name) {
        Ok(number) => number.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")),
        Err(_) => usual,
    }
}

pub fn voyages() -> u64 {
    setting("VOYAGES", USUAL_VOYAGES)
}

pub fn brief_voyages() -> u64 {
    voyages() * 2 / 5
}

impl Season {
    pub fn sail(skill: Skill, level: Level, policy: Policy) -> Season {
        Season::of(voyages(), skill, policy, |seed| set_sail(seed, level))
    }

    /// For the figures that need less precision. `launch` gives the Voyage of each seed.
    pub fn brief(skill: Skill, policy: Policy, launch: impl Fn(Seed) -> Voyage + Sync) -> Season {
        Season::of(brief_voyages(), skill, policy, launch)
    }

    pub fn of(
        count: u64,
        skill: Skill,
        policy: Policy,
        launch: impl Fn(Seed) -> Voyage + Sync,
    ) -> Season {
        let first = setting("FIRST_SEED", USUAL_FIRST_SEED);
        let logs =
            trials(count, |Seed(number)| Log::of(skill, policy, launch(Seed(first + number))));
        Season { logs }
    }

    /// The average bot against the Captain, which most figures are about. It is sailed only once.
    pub fn usual() -> &'static Season {
        static USUAL: OnceLock<Season> = OnceLock::new();
        USUAL.get_or_init(|| Season::sail(AVERAGE, Level::Captain, Policy::daring(None)))
    }

    pub fn percent_won(&self) -> Mean {
        Mean::percent(self.logs.iter().map(Log::is_won))
    }

    /// In points, on the seeds that both have.
    pub fn lead_over(&self, other: &Season) -> Mean {
        let points = |log: &Log| if log.is_won() { 100.0 } else { 0.0 };
        let leads: Vec<f64> = self
            .logs
            .iter()
            .zip(&other.logs)
            .map(|(one, other)| points(one) - points(other))
            .collect();
        Mean::of(&leads)
    }

    /// The fights with this place in their Voyages, from 0, that were won.
    pub fn fights_won(&self, place: usize) -> impl Iterator<Item = &FightLog> {
        self.logs.iter().filter_map(move |log| log.fights.get(place)).filter(|fight| fight.is_won)
    }
}

impl Log {
    fn of(skill: Skill, policy: Policy, voyage: Voyage) -> Log {
        let mut bot = Voyager::new(skill, policy, voyage.seed());
        let mut log = Log {
            voyage,
            fights: Vec::new(),
            raids: 0,
            turns: 0,
            charges_spent: 0,
            meetings: 0,
            relics_at_work: Relics::default(),
        };
        while log.voyage.ending().is_none() {
            let events = bot.step(&mut log.voyage, TICKS_BETWEEN_COUNTS);
            // A charge's shots come after the charge.
            if let Some(VoyageEvent::Fired { side: Side::Own, .. }) = events.first() {
                log.turns += 1;
            }
            for event in events {
                log.note(event);
            }
            if let Some(fight) = log.voyage.fight_under_way()
                && let Some(latest) = log.fights.last_mut()
                && (fight.on_deck() > 0 || !latest.counts_on_deck.is_empty())
            {
                latest.counts_on_deck.push(fight.on_deck());
                if seconds_of(fight) >= LONGEST_FIGHT {
                    log.voyage.apply(Command::Abandon).unwrap();
                }
            }
        }
        log
    }

    fn note(&mut self, event: VoyageEvent) {
        match event {
            VoyageEvent::Boarded(_) | VoyageEvent::BossCame => {
                let at_the_start = self.voyage.fight_under_way().unwrap().clone();
                self.fights.push(FightLog {
                    at_the_start,
                    is_won: false,
                    seconds: 0.0,
                    counts_on_deck: Vec::new(),
                });
            }
            VoyageEvent::FightEnded(fight) => {
                let latest = self.fights.last_mut().unwrap();
                latest.is_won = fight.outcome() == Some(Outcome::Won);
                latest.seconds = seconds_of(&fight);
            }
            VoyageEvent::RaidBegan => self.raids += 1,
            VoyageEvent::Spent { .. } => self.charges_spent += 1,
            VoyageEvent::RelicActed(relic) | VoyageEvent::OnDeck(FightEvent::RelicActed(relic)) => {
                self.relics_at_work.add(relic);
            }
            VoyageEvent::Met(_) => self.meetings += 1,
            _ => {}
        }
    }

    pub fn is_won(&self) -> bool {
        self.voyage.ending() == Some(Ending::Victory)
    }
}

pub fn seconds_of(fight: &Fight) -> f64 {
    f64::from(fight.ticks()) / f64::from(TICKS_PER_SECOND)
}

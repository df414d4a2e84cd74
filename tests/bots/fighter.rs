//! What a bot sees in the arena, and when it dashes.

use super::{Bot, Figure, GLANCE, Sight};
use rand::RngExt;
use sink_or_swarm::rules::arena::{self, Fight, Foe, FoeKind};
use sink_or_swarm::rules::captain::Captain;
use sink_or_swarm::rules::field::{Body, Controls};

const FARTHEST_PATCH: f32 = 240.0;
/// A boss or an arm is worth going this much further for than a runt, and a mate half as far.
const LURE_OF_A_BOSS: f32 = 160.0;
/// It would sooner go this much further than strike at a raised claw.
const TROUBLE_OF_A_CLAW: f32 = 40.0;
/// It would dash out of marked ground that it is this deep in, which is too far to walk.
const DEEP_IN: f32 = 24.0;
/// Or from a mover that is this near.
const TOO_NEAR: f32 = 30.0;

const HAUNTING_RANGE: f32 = 80.0;
const A_CROWD: usize = 2;

fn lure(foe: &Foe) -> f32 {
    match foe.kind {
        FoeKind::Boss(_) | FoeKind::Arm => LURE_OF_A_BOSS,
        FoeKind::Mate => LURE_OF_A_BOSS / 2.0,
        FoeKind::Runt(_) | FoeKind::Robot => 0.0,
    }
}

impl Sight {
    fn of_a_fight(fight: &Fight, reach: f32) -> Sight {
        let me = fight.hero().body.position;
        let mut sight = Sight::default();
        for patch in fight.hazards().patches() {
            if patch.center.distance(me) < FARTHEST_PATCH {
                sight.patches.push(*patch);
            }
        }
        sight.marked.extend(fight.hazards().strikes.iter().map(|strike| strike.area));
        for ice in &fight.hazards().ice {
            // It slows and does not hurt, so it is minded as the crowd is, and crossed when need be.
            sight.crowd.push(Body::new(ice.center, ice.radius / 2.0));
        }
        sight.movers.extend(fight.hazards().bubbles.iter().map(|bubble| bubble.body));

        let mut least_trouble = f32::INFINITY;
        for foe in fight.foes() {
            if let Some(threat) = foe.threat() {
                sight.marked.push(threat.lane);
            }
            if foe.is_lunging() {
                sight.movers.push(foe.body);
            } else if foe.kind.is_crew() {
                sight.crowd.push(foe.body);
            }
            // Whatever is at its throat comes first.
            let distance = foe.distance_to(me);
            let mut trouble =
                if distance < reach.min(70.0) { distance - 1000.0 } else { distance - lure(foe) };
            if foe.blocks((foe.position() - me).normalize_or_zero()) {
                trouble += TROUBLE_OF_A_CLAW;
            }
            if foe.is_within_reach() && trouble < least_trouble {
                sight.quarry = Some(foe.body);
                least_trouble = trouble;
            }
        }
        sight
    }
}

impl Bot {
    pub fn fight(&mut self, fight: &Fight) -> Controls {
        if fight.ticks().is_multiple_of(GLANCE) {
            let reach = fight.warrior().weapon().kind().handling().reach;
            let is_on_ice = fight.hazards().is_icy(fight.hero().body.position);
            let me = Figure {
                body: fight.hero().body,
                speed: if is_on_ice { arena::SPEED_ON_ICE } else { arena::SPEED },
                reach,
                missile_speed: arena::MISSILE_SPEED,
                deck: Some(fight.plan()),
            };
            self.decide(Sight::of_a_fight(fight, reach), me, fight.ticks());
            if fight.kit().captain == Captain::Ghost {
                self.think_of_haunting(fight);
            }
        }
        self.controls
    }

    /// The Ghost dashes to strike too, when it is in a crowd.
    fn think_of_haunting(&mut self, fight: &Fight) {
        let here = fight.hero().body.position;
        let near = fight.foes().iter().filter(|foe| foe.distance_to(here) < HAUNTING_RANGE).count();
        self.controls.dash |=
            near >= A_CROWD && !self.is_lapsing && self.dice.random_bool(self.skill.wits);
    }

    pub(super) fn thinks_of_a_dash(&mut self, sight: &Sight, me: Figure) -> bool {
        let here = me.body.position;
        let is_cornered = sight.marked.iter().any(|area| area.distance_to(here) < -DEEP_IN)
            || sight
                .movers
                .iter()
                .any(|mover| self.foresee(mover, 0.0).distance(here) < mover.radius + TOO_NEAR);
        let is_walking = self.controls.walk.length() > 0.0;
        is_cornered && is_walking && !self.is_lapsing && self.dice.random_bool(self.skill.wits)
    }
}

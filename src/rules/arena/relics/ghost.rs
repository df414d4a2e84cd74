//! The Ghost's rule: the dash strikes, and comes back on a kill.

use crate::rules::arena::triggers::Trigger;
use crate::rules::arena::{Cause, Fight, FightEvent, Wonder};
use crate::rules::field::ticks;
use crate::rules::geometry::Capsule;

const GAP: u32 = 3;
const RADIUS: f32 = 75.0;
const PERCENT: u32 = 200;
/// Or one dash would run into the next, and nothing could hurt.
const WAIT_AFTER_A_KILL: u32 = ticks(0.45);

pub fn haunt(fight: &mut Fight, trigger: Trigger) {
    if fight.hero.is_dashing() && fight.is_due(trigger, GAP) {
        let wake = Capsule::round(fight.hero.body.position, RADIUS);
        fight.events.push(FightEvent::Wrought(Wonder::Bristled(wake)));
        fight.wound_all(wake, fight.might(PERCENT), Cause::Haunting);
    }
    if let Trigger::Slain { cause: Cause::Haunting, .. } = trigger {
        fight.hero.dash_wait = fight.hero.dash_wait.min(WAIT_AFTER_A_KILL);
    }
}

//! The choices as they stand, what a link does to them, and setting sail.

use super::{HarbourAction, weather};
use crate::rules::battleship::Level;
use crate::rules::captain::Captain;
use crate::rules::dice::Seed;
use crate::rules::letter::HauntedFleet;
use crate::rules::unlock::Prize;
use crate::rules::voyage::{Outfit, Storm, Voyage};
use crate::rules::warrior::Warrior;
use crate::save::{LiveRun, Origin, Run, Score};
use crate::shell::{Context, GameKind, Invitation};

fn invitation(context: &Context) -> Option<&Invitation> {
    context.invitations.to(GameKind::Voyage)
}

pub fn haunted_fleet(context: &Context) -> Option<&HauntedFleet> {
    invitation(context)?.haunted_fleet()
}

pub fn given_seed(context: &Context) -> Option<Seed> {
    invitation(context)?.seed
}

pub fn to_beat(context: &Context) -> Option<Score> {
    invitation(context)?.to_beat
}

/// The link is to today's Voyage, so sailing it is a try like any other, and no rehearsal.
pub fn is_link_to_daily(context: &Context) -> bool {
    given_seed(context) == Some(context.today().seed())
}

/// A link may name the level.
pub fn level(context: &Context) -> Level {
    let given = invitation(context).and_then(|invitation| invitation.level);
    given.unwrap_or(context.save().voyage.level)
}

/// Who would sail. A save from elsewhere may name one who is still locked.
pub fn captain(context: &Context) -> Captain {
    let stored = context.save().voyage.captain;
    if is_link_to_daily(context) {
        Outfit::of_the_day(context.today()).captain
    } else if let Some(given) = invitation(context).and_then(|invitation| invitation.captain) {
        given
    } else if context.save().is_unlocked(Prize::Captain(stored)) {
        stored
    } else {
        Captain::Skipper
    }
}

pub fn storm(context: &Context) -> Storm {
    let log = &context.save().voyage;
    if is_link_to_daily(context) {
        Outfit::of_the_day(context.today()).storm
    } else if let Some(given) = invitation(context).and_then(|invitation| invitation.storm) {
        given
    } else {
        log.storm.min(log.worst_open_storm())
    }
}

pub fn press(action: HarbourAction, context: &mut Context) {
    match action {
        HarbourAction::Captain(chosen) => choose_captain(chosen, context),
        HarbourAction::Weapon(kind) => context.store.change(|save| save.voyage.weapon = kind),
        HarbourAction::Level(chosen) => {
            if chosen != level(context) {
                context.invitations.note_own_terms(GameKind::Voyage);
            }
            context.store.change(|save| save.voyage.level = chosen);
        }
        HarbourAction::Calmer => choose_storm(Storm(storm(context).0.saturating_sub(1)), context),
        HarbourAction::Stormier => {
            let open = context.save().voyage.worst_open_storm();
            if storm(context) < open {
                choose_storm(storm(context).next(), context);
            } else {
                context.refuse(weather::how_to_open_the_next(open));
            }
        }
        HarbourAction::Sail if !is_link_to_daily(context) => sail_as_chosen(context),
        HarbourAction::Sail | HarbourAction::Daily => sail_the_daily(context),
    }
}

fn choose_captain(chosen: Captain, context: &mut Context) {
    if chosen == captain(context) {
        return;
    }
    if let Some(goal) = context.save().goal_for(Prize::Captain(chosen)) {
        return context.refuse(format!("The {chosen} is locked. {goal}"));
    }
    leave_the_link(context);
    context.store.change(|save| save.voyage.captain = chosen);
}

fn choose_storm(wanted: Storm, context: &mut Context) {
    leave_the_link(context);
    let chosen = wanted.min(context.save().voyage.worst_open_storm());
    context.store.change(|save| save.voyage.storm = chosen);
    context.messages.say(weather::in_full(chosen));
}

/// With another captain or storm, a link's Voyage is no longer the day's, or the friend's.
fn leave_the_link(context: &mut Context) {
    let names_them =
        invitation(context).is_some_and(|link| link.captain.is_some() || link.storm.is_some());
    if is_link_to_daily(context) || names_them {
        context.invitations.note_own_terms(GameKind::Voyage);
    }
}

fn sail_as_chosen(context: &mut Context) {
    let origin = context.invitations.origin_of(GameKind::Voyage);
    let seed = given_seed(context).unwrap_or_else(|| context.next_seed(GameKind::Voyage));
    let outfit = Outfit {
        captain: captain(context),
        storm: storm(context),
        locked: if origin == Origin::Free { context.save().locked() } else { Vec::new() },
        has_blind_chests: false,
        haunting: haunted_fleet(context).map(|haunted| haunted.haunting.clone()),
    };
    let voyage = Voyage::fitted_out(seed, level(context), warrior(context), outfit);
    LiveRun::begin(Run::new(voyage, origin), &mut context.store);
    context.invitations.note_begun(GameKind::Voyage);
}

fn sail_the_daily(context: &mut Context) {
    let day = context.today();
    let is_first_try = context.save().voyage.dailies.first_try(day).is_none();
    let to_beat = if is_link_to_daily(context) { to_beat(context) } else { None };
    let origin = Origin::Daily { day, is_first_try, to_beat };
    context.invitations.note_other_game(GameKind::Voyage, origin);
    let outfit = Outfit::of_the_day(day);
    let voyage = Voyage::fitted_out(day.seed(), Level::Captain, warrior(context), outfit);
    LiveRun::begin(Run::new(voyage, origin), &mut context.store);
}

fn warrior(context: &Context) -> Warrior {
    Warrior::usual(context.save().name.clone(), context.save().voyage.weapon)
}

//! The button of the daily Voyage: who sails it, how today's went, and the run of days.

use super::HarbourAction;
use crate::rules::voyage::{Outfit, Storm};
use crate::save::Score;
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Control, Sprite, View};

const BOTTLE: Length = Length::new(52.0, 36.0, 30.0);

pub fn button<'a>(view: View, context: &Context) -> Block<'a> {
    let outfit = outfit(context);
    let first_line = view.pick(format!("{}: {outfit}", context.today()), outfit.clone());
    let second_line = in_short(view, context);
    let has_sailed = score(context).is_some();
    // On its side, a phone has room for one of the two.
    let words = column(NO_GAP)
        .centered()
        .with(label("Daily Voyage", view.pick(LABEL, CAPTION)))
        .with_if(!view.is_squat() || !has_sailed, caption(first_line, SMALL))
        .with_if(!view.is_squat() || has_sailed, caption(second_line, SMALL.color(PAPER)));
    row(CLOSE)
        .with(icon(Sprite::FlotsamBottle, BOTTLE))
        .with(words)
        .padded(view.pick(APART, CARD_MARGIN), BUTTON_MARGIN)
        .pressable(Control::new(in_full(context), HarbourAction::Daily))
}

fn outfit(context: &Context) -> String {
    let Outfit { captain, storm, .. } = Outfit::of_the_day(context.today());
    match storm {
        Storm::CALM => format!("{captain}, calm sea"),
        Storm(number) => format!("{captain}, storm {number}"),
    }
}

fn score(context: &Context) -> Option<Score> {
    let daily = context.save().voyage.dailies.first_try(context.today())?;
    Some(Score { value: daily.score, assisted: daily.assisted })
}

fn days_running(context: &Context) -> u32 {
    context.save().voyage.dailies.days_running(context.today())
}

fn next_daily(context: &Context) -> String {
    match context.now.minutes_to_midnight() {
        minutes @ ..=90 => format!("Next in {}", count(minutes, "minute", "minutes")),
        minutes => format!("Next in {} hours", (minutes + 30) / 60),
    }
}

fn in_short(view: View, context: &Context) -> String {
    let mut facts = vec![match score(context) {
        Some(score) => format!("Scored {score}"),
        None => "The first try counts".into(),
    }];
    if days_running(context) > 1 {
        facts.push(format!("{} days running", days_running(context)));
    } else if !view.compact || score(context).is_some() {
        facts.push(next_daily(context));
    }
    facts.join(". ")
}

/// For a screen reader.
fn in_full(context: &Context) -> String {
    let state = match score(context) {
        None => "The same for everyone, against the Captain. The first try counts".into(),
        Some(score) => format!("Today you scored {score}. Another try is just for fun"),
    };
    let title = format!("Daily Voyage, {}", context.today());
    let mut facts = vec![title, state, outfit(context), next_daily(context)];
    let most = context.save().voyage.most_days_running;
    if most > 0 {
        let streak = days_running(context);
        facts.push(format!("{} running, best {}", count(streak, "day", "days"), most.max(streak)));
    }
    facts.join(". ")
}

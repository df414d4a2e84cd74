//! The steps in Battleship that cannot be taken back, and the question before each.

use super::{SoloAction, battle};
use crate::save::Battle;
use crate::shell::Context;
use crate::shell::dialogs::{Dialog, Question};
use crate::views::chart::placing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FinalStep {
    /// Leaves the game under way for the one in a link.
    AcceptLink,
    DropFleet,
    Resign,
    FirstHint,
    Forget,
}

/// The question is about the game as it stands, and closes if another tab moves that on.
pub fn ask(step: FinalStep, context: &mut Context) {
    let subject = battle(context).cloned();
    let mut dialog = Dialog::new(question(step, subject.as_ref()))
        .if_confirmed(SoloAction::Take(step))
        .only_while(move |save| save.in_progress.battleship == subject);
    if step == FinalStep::AcceptLink {
        dialog = dialog.otherwise(SoloAction::DeclineLink);
    }
    context.dialogs.open(dialog);
}

fn question(step: FinalStep, battle: Option<&Battle>) -> Question {
    let is_a_loss = battle.is_some_and(|battle| battle.origin.counts() && battle.game().is_some());
    match step {
        FinalStep::AcceptLink => Question {
            title: "Start a new game?",
            detail: if is_a_loss {
                "The link is to another game than the one in progress. Leaving this one counts as a loss."
            } else {
                "The link is to another game than the one in progress. This one will be gone."
            }
            .into(),
            safe: "Keep playing",
            bold: "Start afresh",
        },
        FinalStep::DropFleet => placing::question_before_leaving(),
        FinalStep::Resign => Question {
            title: "Give up?",
            detail: if is_a_loss {
                "It counts as a loss, and you will see the ships."
            } else {
                "The game ends, and you will see the ships."
            }
            .into(),
            safe: "Keep playing",
            bold: "Resign",
        },
        FinalStep::FirstHint => Question {
            title: "Show the chances?",
            detail: "Each square will show its chance of hiding a ship. A win with hints sets no record, but a loss still counts.".into(),
            safe: "Keep playing",
            bold: "Show hint",
        },
        FinalStep::Forget => Question {
            title: "Make it forget?",
            detail: "The Admiral will treat you as a stranger again.".into(),
            safe: "Keep",
            bold: "Forget",
        },
    }
}

//! A challenge by link: hiding a fleet for a friend, hunting theirs, and the verdict.

mod hunting;
mod pages;
mod parcel;
mod result;
mod scoreboard;
mod yardstick;

use crate::rules::battleship::{Options, Placement};
use crate::rules::dice::Seed;
use crate::rules::letter::{Challenge, Letter};
use crate::save::{Desk, Hiding, Origin, Outbox, Save};
use crate::screens::Screen;
use crate::shell::dialogs::{Dialog, Question};
use crate::shell::{Context, GameKind, Parcel, share};
use crate::ui::{Input, Ui};
use crate::views::chart::dock::Dock;
use crate::views::chart::placing::{self, Placed, Placing};
use hunting::Hunting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MailAction {
    /// Hides a fleet in answer to the one that has been sunk.
    Reply,
    /// Enter, in the box for a name.
    Named,
    Rematch,
    /// The same as these, in place of the fleet that waits.
    HideAfresh,
    DropFleet,
    Leave,
}

pub struct Mail {
    placing: Placing,
    hunting: Hunting,
    /// Seconds since the page opened.
    age: f32,
}

impl Default for Mail {
    fn default() -> Mail {
        Mail { placing: Placing::in_secret(), hunting: Hunting::default(), age: 0.0 }
    }
}

fn desk(context: &Context) -> Option<&Desk> {
    context.save().in_progress.desk.as_ref()
}

fn open_outbox(context: &Context) -> Option<&Outbox> {
    let games = &context.save().in_progress;
    if games.desk == Some(Desk::Outbox) { games.outbox.as_ref() } else { None }
}

/// A fleet that a link has put aside comes back first.
pub fn begin(seed: Seed, options: Options, context: &mut Context) {
    // The address would bring another game back after a reload.
    context.invitations.note_other_game(GameKind::Battleship, Origin::Free);
    let hiding = Hiding { seed, options, placement: Placement::default(), reply: None };
    let waiting = context.save().in_progress.outbox.clone().filter(Outbox::has_ships);
    open(waiting.unwrap_or(Outbox::Hiding(hiding)), context);
}

fn open(outbox: Outbox, context: &mut Context) {
    context.store.change(|save| save.open_the_outbox(outbox));
    context.messages.clear();
}

/// Opens the letter in the link. A link to a game against the computer puts an open letter aside.
pub fn follow_the_link(context: &mut Context) {
    let Some(invitation) = context.invitations.to(GameKind::Battleship) else { return };
    let is_standing = invitation.is_standing();
    let letter = invitation.letter.clone();
    context.store.change(|save| match letter {
        Some(Letter::Challenge(challenge)) => save.open_a_challenge(challenge),
        Some(Letter::Verdict(verdict)) => save.open_a_verdict(verdict),
        _ if is_standing => {}
        _ => save.in_progress.desk = None,
    });
}

/// Goes on with the answer to this hunt if one was begun, and asks before it drops any other fleet.
fn hide_the_next(context: &mut Context) {
    let save = context.save();
    match save.in_progress.outbox.clone() {
        Some(outbox) if save.open_hunt().is_some_and(|hunt| outbox.answers(hunt)) => {
            open(outbox, context);
        }
        Some(outbox) if outbox.has_ships() => {
            let question = Question {
                title: "Hide a new fleet?",
                detail: "You have one for another challenge. If you have not sent its link, it will be gone.".into(),
                safe: "Keep it",
                bold: "Hide a new one",
            };
            context.dialogs.open(Dialog::new(question).if_confirmed(MailAction::HideAfresh));
        }
        _ => hide_afresh(context),
    }
}

/// By the rules of the letter that is open. It is a reply until both have hunted.
fn hide_afresh(context: &mut Context) {
    let seed = context.next_seed(GameKind::Battleship);
    let placement = Placement::default();
    let hiding = match (context.save().open_hunt(), desk(context)) {
        (Some(hunt), _) => {
            let reply = if hunt.verdict().is_none() { Some(hunt.reply()) } else { None };
            Hiding { seed, options: hunt.challenge.options, placement, reply }
        }
        (_, Some(Desk::Verdict(verdict))) => {
            Hiding { seed, options: verdict.options, placement, reply: None }
        }
        _ => return,
    };
    open(Outbox::Hiding(hiding), context);
}

impl Mail {
    fn press(&mut self, action: MailAction, context: &mut Context) {
        context.invitations.note_letter_read();
        let before = desk(context).cloned();
        match action {
            MailAction::Reply | MailAction::Named | MailAction::Rematch => hide_the_next(context),
            MailAction::HideAfresh => hide_afresh(context),
            MailAction::DropFleet => context.store.change(Save::drop_the_outbox),
            MailAction::Leave => {
                let is_unfinished = context.save().open_hunt().is_some_and(|hunt| !hunt.is_over());
                context.store.change(Save::close_the_page);
                context.messages.clear();
                if is_unfinished {
                    context.messages.show("Your shots are kept. Open the link again to go on");
                }
            }
        }
        if desk(context) != before.as_ref() {
            *self = Mail::default();
        }
    }

    fn place(&mut self, input: &Input, hiding: Hiding, context: &mut Context) {
        match self.placing.handle(input, hiding.placement, hiding.seed, hiding.options, context) {
            Some(Placed::Changed(placement)) => context.store.change(|save| {
                if let Some(Outbox::Hiding(hiding)) = &mut save.in_progress.outbox {
                    hiding.placement = placement;
                }
            }),
            Some(Placed::Done(fleet)) => {
                let Hiding { seed: Seed(number), options, reply, .. } = hiding;
                let sender = context.save().name.clone();
                self.send(
                    Challenge { number: number as u32, sender, options, fleet, reply },
                    context,
                );
            }
            Some(Placed::Back) => self.press(MailAction::DropFleet, context),
            Some(Placed::BackWithShips) => {
                let dialog = Dialog::new(placing::question_before_leaving());
                context.dialogs.open(dialog.if_confirmed(MailAction::DropFleet));
            }
            None => {}
        }
    }

    fn send(&mut self, challenge: Challenge, context: &mut Context) {
        context.store.change(|save| save.open_the_outbox(Outbox::Sent(challenge)));
        if let Some(parcel) = self.parcel(context) {
            share::open(parcel, context);
        }
    }
}

impl Screen for Mail {
    fn handle(&mut self, input: &Input, context: &mut Context) {
        if input.pressed::<MailAction>() == Some(MailAction::Named) && !self.hunting.has_settled() {
            // It was typed ahead, for another shot.
        } else if let Some(action) = input.pressed::<MailAction>() {
            self.press(action, context);
        } else if let Some(hunt) = context.save().open_hunt().cloned() {
            self.hunting.handle(input, &hunt, context);
        } else if let Some(Outbox::Hiding(hiding)) = open_outbox(context).cloned() {
            self.place(input, hiding, context);
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        self.hunting.close_the_coach()
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.age += seconds;
        self.placing.update(seconds);
        self.hunting.update(seconds, context);
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        match desk(context)? {
            Desk::Outbox => match open_outbox(context)? {
                Outbox::Sent(challenge) => Some(parcel::of_a_challenge(challenge.clone())),
                Outbox::Hiding(_) => None,
            },
            Desk::Hunting => context.save().open_hunt()?.verdict().map(parcel::of_a_verdict),
            Desk::Verdict(_) => None,
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let save = context.save();
        match (desk(context), open_outbox(context)) {
            (Some(Desk::Verdict(verdict)), _) => pages::verdict(ui, verdict, self.age, save),
            (_, Some(Outbox::Sent(challenge))) => pages::sent(ui, challenge),
            (_, Some(Outbox::Hiding(Hiding { placement, options, .. }))) => {
                let dock = Dock { placing: &self.placing, placement, options: *options };
                dock.draw_titled(ui, "Hide a fleet", save);
            }
            (_, None) => self.hunting.draw(ui, context),
        }
    }
}

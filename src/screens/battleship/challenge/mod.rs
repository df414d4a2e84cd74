//! A challenge by link: hiding a fleet for a friend, hunting theirs, and the verdict.

mod hunting;
mod pages;
mod parcel;
mod scoreboard;

use crate::rules::battleship::{Options, Placement};
use crate::rules::dice::Seed;
use crate::rules::letter::{Challenge, Letter, Reply};
use crate::save::{Desk, Hiding, Origin};
use crate::screens::Screen;
use crate::shell::dialogs::Dialog;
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

pub fn begin(seed: Seed, options: Options, context: &mut Context) {
    // The address would bring another game back after a reload.
    context.invitations.note_other_game(GameKind::Battleship, Origin::Free);
    hide(Hiding { seed, options, placement: Placement::default(), reply: None }, context);
}

fn hide(hiding: Hiding, context: &mut Context) {
    context.store.change(|save| {
        save.in_progress.desk = None;
        save.in_progress.hiding = Some(hiding);
    });
    context.messages.clear();
}

/// Opens the letter in the link. A link to a game against the computer puts an open letter aside.
pub fn follow_the_link(context: &mut Context) {
    let Some(invitation) = context.invitations.to(GameKind::Battleship) else { return };
    let is_standing = invitation.is_standing();
    let letter = invitation.letter.clone();
    context.store.change(|save| match letter {
        Some(Letter::Challenge(challenge)) => save.open_a_challenge(challenge),
        Some(Letter::Verdict(verdict)) => save.in_progress.desk = Some(Desk::Verdict(verdict)),
        _ if is_standing => {}
        _ => save.in_progress.desk = None,
    });
}

impl Mail {
    fn press(&mut self, action: MailAction, context: &mut Context) {
        context.invitations.note_letter_read();
        match action {
            MailAction::Reply | MailAction::Named => hide_the_next(true, context),
            MailAction::Rematch => hide_the_next(false, context),
            MailAction::DropFleet => context.store.change(|save| {
                let hiding = save.in_progress.hiding.take();
                let was_a_reply = hiding.is_some_and(|hiding| hiding.reply.is_some());
                if was_a_reply && !save.friends.hunts.is_empty() {
                    save.in_progress.desk = Some(Desk::Hunting);
                }
            }),
            MailAction::Leave => {
                let is_unfinished = context.save().open_hunt().is_some_and(|hunt| !hunt.is_over());
                context.store.change(|save| save.in_progress.desk = None);
                context.messages.clear();
                if is_unfinished {
                    context.messages.show("Your shots are kept. Open the link again to go on");
                }
            }
        }
        *self = Mail::default();
    }

    fn place(&mut self, input: &Input, hiding: Hiding, context: &mut Context) {
        match self.placing.handle(input, hiding.placement, hiding.seed, hiding.options, context) {
            Some(Placed::Changed(placement)) => context.store.change(|save| {
                if let Some(hiding) = &mut save.in_progress.hiding {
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
        context.store.change(|save| {
            save.in_progress.hiding = None;
            save.in_progress.desk = Some(Desk::Sent(challenge));
        });
        if let Some(parcel) = self.parcel(context) {
            share::open(parcel, context);
        }
    }
}

/// By the rules of the hunt that is open, if one is.
fn hide_the_next(is_a_reply: bool, context: &mut Context) {
    let seed = context.next_seed(GameKind::Battleship);
    let hunt = context.save().open_hunt();
    let options =
        hunt.map_or(context.save().battleship.terms.options, |hunt| hunt.challenge.options);
    let reply = match hunt {
        Some(hunt) if is_a_reply => {
            Some(Reply { to: hunt.challenge.sender.clone(), shots: hunt.shots() })
        }
        _ => None,
    };
    hide(Hiding { seed, options, placement: Placement::default(), reply }, context);
}

impl Screen for Mail {
    fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(action) = input.pressed::<MailAction>() {
            self.press(action, context);
        } else if let Some(hunt) = context.save().open_hunt().cloned() {
            self.hunting.handle(input, &hunt, context);
        } else if desk(context).is_none()
            && let Some(hiding) = context.save().in_progress.hiding.clone()
        {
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
            Desk::Sent(challenge) => Some(parcel::of_a_challenge(challenge.clone())),
            Desk::Hunting => context.save().open_hunt()?.verdict().map(parcel::of_a_verdict),
            Desk::Verdict(_) => None,
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let save = context.save();
        match (desk(context), &save.in_progress.hiding) {
            (Some(Desk::Hunting), _) => self.hunting.draw(ui, context),
            (Some(Desk::Sent(challenge)), _) => pages::sent(ui, challenge),
            (Some(Desk::Verdict(verdict)), _) => pages::verdict(ui, verdict, self.age, save),
            (None, Some(Hiding { placement, options, .. })) => {
                let dock = Dock { placing: &self.placing, placement, options: *options };
                dock.draw_titled(ui, "Hide a fleet", save);
            }
            (None, None) => {}
        }
    }
}

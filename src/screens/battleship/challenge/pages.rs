//! The pages of a challenge on which nothing is played: a fleet to send, and a verdict that has come.

use super::MailAction;
use super::scoreboard::{self, Entrant, FRIEND};
use crate::rules::battleship::Side;
use crate::rules::letter::{Challenge, Verdict};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Ui};
use crate::views::art::{confetti, room};
use crate::views::chart::grid::{self, SMALLEST_LABELLED};
use crate::views::chart::{Names, versus};
use crate::views::{page, parts};

pub fn sent(ui: &mut Ui, challenge: &Challenge) {
    room::wall(&mut ui.canvas, CHART_ROOM);
    let view = ui.view();
    let ocean = grid::block(view, SMALLEST_LABELLED, |ui, grid| {
        grid.draw_water(&mut ui.canvas, OCEAN);
        grid.draw_ships(&mut ui.canvas, challenge.fleet.placement(), |_| false);
    });
    let steps = match &challenge.reply {
        None => [
            "Send the link to a friend, in any chat.".into(),
            "They hunt your fleet, and send you theirs.".into(),
            "You hunt that. Fewer shots win.".into(),
        ],
        Some(reply) => [
            format!("Send the link back to {}.", reply.to.or("your friend")),
            format!("They need fewer than your {} shots to win.", reply.shots),
            "They send you the verdict.".into(),
        ],
    };
    let sheet = column(view.pick(APART, CLOSE))
        .centered()
        .with(heading("Your fleet is hidden", view.pick(HUGE, TITLE).centered()))
        .with_all(steps.into_iter().zip(1..).map(|(words, number)| step(number, words)))
        .panel();
    let side = column(CLOSE).with(sheet.grow()).with(buttons(parts::share_button()));
    page::game(ui, "A challenge", page::panes(view, ocean, side.grow()));
}

fn step<'a>(number: u8, words: String) -> Block<'a> {
    row(APART)
        .with(label(number.to_string(), TITLE.color(WAX).centered()).wide(ICON))
        .with(text(words, LEAD).grow())
        .plate(TAN)
        .padded(CLOSE, CLOSE)
}

/// For the one who hunted first.
pub fn verdict(ui: &mut Ui, verdict: &Verdict, age: f32, save: &Save) {
    room::wall(&mut ui.canvas, CHART_ROOM);
    let view = ui.view();
    let Verdict { sender, receiver, .. } = verdict;
    let winner = verdict.winner().map(Side::other);
    let own_name = receiver.name.or(save.name.spoken());
    let names = Names::of_friends(own_name, sender.name.or(FRIEND), save.settings.captain);
    let mine = Entrant::player(receiver.shots, save).called(receiver);
    let friend = Entrant::friend(sender, save);
    let sheet = scoreboard::duel(winner, mine, friend, view);
    let again = Button::new("Play again", MailAction::Rematch);
    let side = column(CLOSE).with(sheet.grow()).with(buttons(again));
    let rivals = versus::block(&names, "vs".into(), winner);
    page::game(ui, "The verdict", page::panes(view, rivals.grow(), side));
    if winner == Some(Side::Own) {
        confetti::draw(&mut ui.canvas, age);
    }
}

fn buttons<'a>(main: Button) -> Block<'a> {
    row(CLOSE).with(Button::new("Leave", MailAction::Leave)).with(main.main().big().grow())
}

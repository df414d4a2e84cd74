//! What stands beside a friend's fleet once it has sunk: the scores, and the next step.

use super::MailAction;
use super::scoreboard::{self, Entrant};
use crate::save::{Hunt, Save};
use crate::shell::share::Share;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Sprite, View};
use crate::views::name_box;
use crate::views::parts::glyph_tool;

#[derive(Clone, Copy, Hash)]
pub struct OpenCoach;

/// Until the last shot `is_ready`, keys that were typed ahead press and name nothing.
pub fn block<'a>(
    hunt: &Hunt,
    admirals_shots: Option<u8>,
    is_ready: bool,
    save: &'a Save,
    view: View,
) -> Block<'a> {
    let mine = Entrant::player(hunt.shots(), save);
    let admiral = Entrant::admiral(admirals_shots);
    let coach = glyph_tool(
        Control::new("Coach", OpenCoach).enabled(admirals_shots.is_some()),
        Sprite::GlyphChart,
        "Coach",
    );
    let tools = row(CLOSE).with(leave()).with(coach);
    let Some(verdict) = hunt.verdict() else {
        let next = format!(
            "Now hide a fleet, and see how {} does.",
            hunt.challenge.sender.or("your friend")
        );
        let sheet =
            scoreboard::block(format!("Sunk in {} shots", hunt.shots()), vec![mine, admiral], view)
                .with_if(!view.is_short(), text(next, BODY.color(SEPIA).centered()))
                .with(name_box::block(&save.name, "Sailor", MailAction::Named));
        let reply = Button::new("Hide my fleet", MailAction::Reply).main_when(is_ready).big();
        return column(CLOSE)
            .with(sheet.grow())
            .with(row(CLOSE).with(tools.grow()).with(reply.grow_by(2.0)));
    };
    let mine = mine.called(&verdict.sender);
    let friend = Entrant::friend(&verdict.receiver, save);
    let sheet = scoreboard::duel(verdict.winner(), mine, friend, view).with(admiral.row(view));
    let rematch =
        glyph_tool(Control::new("Play again", MailAction::Rematch), Sprite::GlyphRotate, "Again");
    let tell =
        Button::new("Share, the verdict", Share).labelled("Send verdict").main_when(is_ready).big();
    column(CLOSE)
        .with(sheet.grow())
        .with(row(CLOSE).with(tools.with(rematch).grow()).with(tell.grow()))
}

pub fn leave<'a>() -> Block<'a> {
    glyph_tool(Control::new("Leave", MailAction::Leave), Sprite::GlyphBack, "Leave")
}

//! Before a game: who is playing whom, at what level and by which rules.

use super::{BattleshipAction, Names, Page};
use crate::platform::Typing;
use crate::rules::battleship::{Level, Options, Side, Terms};
use crate::rules::name::Name;
use crate::save::Save;
use crate::screens::art::crew;
use crate::screens::{Action, Context, Game, Input, Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite, TextBox, motion};
use macroquad::math::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpeningAction {
    Name,
    Level(Level),
    SilentHits,
    NoTouching,
    Salvo,
}

impl OpeningAction {
    /// Turns its rule on or off, if it stands for one.
    pub fn toggle(self, options: &mut Options) {
        match self {
            OpeningAction::SilentHits => options.silent_hits ^= true,
            OpeningAction::NoTouching => options.no_touching ^= true,
            OpeningAction::Salvo => options.salvo ^= true,
            OpeningAction::Name | OpeningAction::Level(_) => {}
        }
    }
}

/// The player's own choices, unless a link has named others.
pub fn terms(context: &Context) -> Terms {
    let own = context.save().battleship.terms;
    let Some(invitation) = context.invitations.to(Game::Battleship) else { return own };
    Terms {
        level: invitation.level.unwrap_or(own.level),
        options: invitation.options.unwrap_or(own.options),
    }
}

pub fn handle(input: Input, context: &mut Context) {
    match input {
        Input::Edit(_, text) => {
            let (name, excess) = Name::fit(&text);
            context.store.change(|save| save.name = name);
            excess.into_iter().for_each(|why| context.refuse(why));
        }
        Input::Press(Action::Opening(action)) => {
            let mut terms = terms(context);
            if let OpeningAction::Level(level) = action {
                terms.level = level;
            }
            action.toggle(&mut terms.options);
            if terms != self::terms(context) {
                context.invitations.note_own_terms(Game::Battleship);
            }
            context.store.change(|save| save.battleship.terms = terms);
        }
        _ => {}
    }
}

fn title(context: &Context) -> String {
    let invitation = context.invitations.to(Game::Battleship);
    match invitation.and_then(|invitation| invitation.to_beat) {
        Some(score) if score.assisted => format!("Beat {} shots, with hints", score.value),
        Some(score) => format!("Battleship: beat {score} shots"),
        None if invitation.is_some_and(|invitation| invitation.seed.is_some()) => {
            "Battleship, a challenge".into()
        }
        None => "Battleship".into(),
    }
}

pub fn draw(ui: &mut Ui, names: &Names, context: &Context) {
    let (view, terms, save) = (ui.view(), terms(context), context.save());
    let body = header::game_bar(ui, &title(context));
    let [mut first, mut second] = match view.compact {
        true => view.panes(body, body.h - 308.0),
        false => body.middle(vec2(1120.0, 560.0)).columns(24.0),
    };
    let choices = first.cut_bottom(view.pick(230.0, 162.0), view.pick(14.0, 6.0));
    rivals(ui, first, names, save);
    ui.canvas.panel(choices);
    let mut room = choices.inset(view.pick(26.0, 14.0), view.pick(24.0, 14.0));
    let mut row = room.cut_top(view.pick(52.0, 46.0), view.pick(14.0, 6.0));
    ui.canvas.text("Your name", row.cut_left(view.pick(120.0, 100.0), 6.0), LABEL);
    let name = TextBox {
        name: "Your name",
        value: save.name.as_typed(),
        placeholder: "Sailor",
        typing: Typing::Words,
    };
    ui.text_box(row, name, OpeningAction::Name);
    let levels = room.cut_top(view.pick(60.0, 46.0), 6.0).columns::<3>(6.0);
    for (level, rect) in Level::ALL.into_iter().zip(levels) {
        ui.button(
            rect,
            Button::new(level.to_string(), OpeningAction::Level(level))
                .chosen(level == terms.level),
        );
    }
    let character = match terms.level {
        Level::Deckhand => "Shoots at random, then next to its hits.",
        Level::Captain => "Searches like a person, and finishes ships off well.",
        Level::Admiral => "Plays to win, and learns where you hide ships.",
    };
    ui.text(character, room, view.pick(BODY.sized(18.0), SMALL).color(SEPIA).centered());

    let play = second.cut_bottom(view.pick(76.0, 54.0), view.pick(16.0, 8.0));
    let pages = second.cut_bottom(view.pick(56.0, 46.0), view.pick(16.0, 8.0));
    ui.canvas.panel(second);
    let mut room = second.inset(view.pick(26.0, 12.0), view.pick(24.0, 12.0));
    if !view.compact {
        ui.heading("House rules", room.cut_top(36.0, 10.0), TITLE);
    }
    let options = [
        (
            "Silent hits",
            "A ship is named only when it sinks",
            terms.options.silent_hits,
            OpeningAction::SilentHits,
        ),
        (
            "No touching",
            "Not even at a corner",
            terms.options.no_touching,
            OpeningAction::NoTouching,
        ),
        (
            "Salvo",
            "A shot for each ship you have afloat",
            terms.options.salvo,
            OpeningAction::Salvo,
        ),
    ];
    for ((name, note, is_on, action), row) in
        options.into_iter().zip(room.rows::<3>(view.pick(10.0, 4.0)))
    {
        ui.noted_switch(row, name, note, is_on, action);
    }
    page_buttons(ui, pages, save);
    ui.button(
        play,
        Button::new("Play now", BattleshipAction::Play).glyph(Sprite::GlyphPlay).main(),
    );
}

fn page_buttons(ui: &mut Ui, mut row: Rect, save: &Save) {
    let button =
        |name: &str, page| Button::new(name, BattleshipAction::Open(page)).look(Look::Paper);
    let has_last_game = save.battleship.last_game.is_some();
    let width = row.w * if has_last_game { 0.26 } else { 0.49 };
    ui.button(row.cut_left(width, 6.0), button("Records", Page::Records));
    if has_last_game {
        ui.button(
            row.cut_left(width, 6.0),
            button("Coach, on your last game", Page::Coach).labelled("Coach"),
        );
    }
    ui.button(row, button("Admiral's notes", Page::Memory));
}

fn rivals(ui: &mut Ui, rect: Rect, names: &Names, save: &Save) {
    let view = ui.view();
    ui.canvas.frame(rect);
    let mut sea = rect.inset(view.pick(12.0, 9.0), view.pick(12.0, 9.0));
    let [left, right] = sea.cut_bottom(view.pick(50.0, 30.0), 0.0).inset(10.0, 0.0).columns(20.0);
    let canvas = &mut ui.canvas;
    canvas.gradient(sea, DEEP);
    let size = (sea.h * 0.9).min(sea.w * 0.38);
    canvas.draw(Sprite::Compass.at(sea.center()).wide(size).tinted(MIST.with_alpha(0.16)));
    canvas.text("vs", sea, HUGE.sized(view.pick(48.0, 32.0)).color(BRASS).centered());
    let [person, computer] = [left, right].map(|below| vec2(below.center().x, sea.center().y));
    canvas.glow(person, size * 0.55, BRASS.with_alpha(0.3));
    canvas.glow(computer, size * 0.55, names.level.robot().color().with_alpha(0.3));
    let breath = Vec2::ONE + vec2(-0.005, 0.012) * motion::sway(canvas.time, 0.4);
    let body = save.settings.captain.sprite().at(person).wide(size * 0.87).stretched(breath);
    crew::captain(canvas, body, 0.0);
    crew::hovering_robot(canvas, names.level.robot(), computer, size * 0.88);
    let style = TITLE.sized(view.pick(28.0, 20.0)).color(PAPER).centered();
    canvas.text(names.of(Side::Person), left, style);
    canvas.text(&names.in_full(Side::Computer), right, style);
    let both = format!("{} against {}", names.of(Side::Person), names.in_full(Side::Computer));
    ui.describe(both, left.combine_with(right));
}

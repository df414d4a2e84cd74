//! Before a game: who is playing whom, at what level and by which rules.

use super::{SoloAction, SoloPage};
use crate::rules::battleship::{Level, Options, Terms};
use crate::save::Save;
use crate::shell::{Context, GameKind};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Input, Look, Sprite, Switch, Ui, View};
use crate::views::chart::{Names, versus};
use crate::views::{name_box, page};
use strum::IntoEnumIterator;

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
            OpeningAction::SilentHits => options.silent_hits = !options.silent_hits,
            OpeningAction::NoTouching => options.no_touching = !options.no_touching,
            OpeningAction::Salvo => options.salvo = !options.salvo,
            OpeningAction::Name | OpeningAction::Level(_) => {}
        }
    }
}

/// The player's own choices, unless a link has named others.
pub fn terms(context: &Context) -> Terms {
    let own = context.save().battleship.terms;
    let Some(invitation) = context.invitations.to(GameKind::Battleship) else { return own };
    Terms {
        level: invitation.level.unwrap_or(own.level),
        options: invitation.options.unwrap_or(own.options),
    }
}

pub fn handle(input: &Input, context: &mut Context) {
    if let Input::Edit(_, typed) = input {
        name_box::rename_the_player(typed, context);
    } else if let Some(action) = input.pressed::<OpeningAction>() {
        let mut terms = terms(context);
        if let OpeningAction::Level(level) = action {
            terms.level = level;
        }
        action.toggle(&mut terms.options);
        if terms != self::terms(context) {
            context.invitations.note_own_terms(GameKind::Battleship);
        }
        context.store.change(|save| save.battleship.terms = terms);
    }
}

fn title(context: &Context) -> String {
    let invitation = context.invitations.to(GameKind::Battleship);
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
    let view = ui.view();
    let terms = terms(context);
    let save = context.save();
    let first = column(APART)
        .with_if(!view.is_short(), versus::block(names, "vs".into(), None).grow())
        .with(choices(terms.level, save).grow_by(0.01))
        .with_if(view.is_squat(), with_a_friend());
    let play = Button::new("Play now", SoloAction::Play).glyph(Sprite::GlyphPlay).main();
    let second = column(APART)
        .with(house_rules(view, terms.options).grow())
        .with(other_pages(save))
        .with_if(!view.is_squat(), with_a_friend())
        .with(play.big());
    page::game(ui, &title(context), page::panes(view, first.grow(), second));
}

fn choices(chosen: Level, save: &Save) -> Block<'_> {
    let levels = Level::iter().map(|level| {
        Button::new(level.to_string(), OpeningAction::Level(level)).chosen(level == chosen)
    });
    let character = match chosen {
        Level::Deckhand => "Shoots at random, then next to its hits.",
        Level::Captain => "Searches like a person, and finishes ships off well.",
        Level::Admiral => "Plays to win, and learns how you hide and search.",
    };
    column(CLOSE)
        .centered()
        .with(name_box::block(&save.name, "Sailor", OpeningAction::Name))
        .with(even_row(CLOSE).with_all(levels))
        .with(text(character, NOTE.color(SEPIA).centered()).with_room_for_lines(2))
        .panel()
}

fn house_rules<'a>(view: View, options: Options) -> Block<'a> {
    let switches = [
        Switch::new("Silent hits", options.silent_hits, OpeningAction::SilentHits)
            .noted("A ship is named only when it sinks"),
        Switch::new("No touching", options.no_touching, OpeningAction::NoTouching)
            .noted("Not even at a corner"),
        Switch::new("Salvo", options.salvo, OpeningAction::Salvo)
            .noted("A shot for each ship you have afloat"),
    ];
    column(CLOSE)
        .with_if(!view.compact, heading("House rules", TITLE))
        .with(table(1, CLOSE, switches).grow())
        .panel()
}

fn other_pages<'a>(save: &Save) -> Block<'a> {
    let button = |name: &str, page| Button::new(name, SoloAction::Open(page)).look(Look::Paper);
    let coach = button("Coach, on your last game", SoloPage::Coach).labelled("Coach");
    let has_last_game = save.battleship.last_game.is_some();
    let notes = button("Admiral's notes", SoloPage::Memory);
    even_row(CLOSE)
        .with(button("Records", SoloPage::Records))
        .with_if(has_last_game, coach)
        .with(notes.grow_by(if has_last_game { 1.7 } else { 1.0 }))
}

fn with_a_friend<'a>() -> Block<'a> {
    let two = Button::new("Two players", SoloAction::TwoPlayers).glyph(Sprite::GlyphPeople);
    let challenge = Button::new("Challenge a friend", SoloAction::Challenge);
    even_row(CLOSE).with(two).with(challenge)
}

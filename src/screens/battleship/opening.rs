//! Before a game: who is playing whom, at what level and by which rules.

use super::{BattleshipAction, BattleshipPage};
use crate::platform::Typing;
use crate::rules::battleship::{Level, Options, Side, Terms};
use crate::rules::name::Name;
use crate::save::{Likeness, Save};
use crate::shell::{Context, GameKind};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{
    Block, Button, Canvas, Geometry, Input, Look, Sprite, Switch, TextBox, Ui, View, motion,
};
use crate::views::art::crew;
use crate::views::art::rival::{self, Mood};
use crate::views::chart::Names;
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};
use strum::IntoEnumIterator;

const LEAST_SEA_HEIGHT: Length = Length::new(120.0, 60.0, 44.0);
const FRAME_RIM: Length = Length::new(12.0, 9.0, 9.0);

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
        context.store.change(|save| save.name = Name::fit(typed));
        if let Err(why) = Name::check_length(typed) {
            context.refuse(why);
        }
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
        .with(rivals(names, save.settings.captain).grow())
        .with(choices(terms.level, save));
    let play = Button::new("Play now", BattleshipAction::Play).glyph(Sprite::GlyphPlay).main();
    let second = column(APART)
        .with(house_rules(view, terms.options).grow())
        .with(other_pages(save))
        .with(play.big());
    page::game(ui, &title(context), page::panes(view, first.grow(), second));
}

fn choices(chosen: Level, save: &Save) -> Block<'_> {
    let name = TextBox {
        name: "Your name",
        value: save.name.as_typed(),
        placeholder: "Sailor",
        typing: Typing::Words,
    };
    let levels = Level::iter().map(|level| {
        Button::new(level.to_string(), OpeningAction::Level(level)).chosen(level == chosen)
    });
    let character = match chosen {
        Level::Deckhand => "Shoots at random, then next to its hits.",
        Level::Captain => "Searches like a person, and finishes ships off well.",
        Level::Admiral => "Plays to win, and learns where you hide ships.",
    };
    column(CLOSE)
        .with(
            row(APART).with(label("Your name", LABEL)).with(name.block(OpeningAction::Name).grow()),
        )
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
    let button =
        |name: &str, page| Button::new(name, BattleshipAction::Open(page)).look(Look::Paper);
    let coach = button("Coach, on your last game", BattleshipPage::Coach).labelled("Coach");
    let has_last_game = save.battleship.last_game.is_some();
    let notes = button("Admiral's notes", BattleshipPage::Memory);
    even_row(CLOSE)
        .with(button("Records", BattleshipPage::Records))
        .with_if(has_last_game, coach)
        .with(notes.grow_by(if has_last_game { 1.7 } else { 1.0 }))
}

fn rivals<'a>(names: &Names, captain: Likeness) -> Block<'a> {
    let level = names.level;
    let rival = names.of(Side::Computer).to_owned();
    let person = names.of(Side::Person);
    let computer = names.in_full(Side::Computer);
    let both = even_row(APART)
        .with(caption(person, HEADING.centered()))
        .with(caption(&computer, HEADING.centered()))
        .padded(CLOSE, CLOSE)
        .described(format!("{person} against {computer}"));
    let sea = picture(move |canvas, sea| draw_rivals(canvas, sea, captain, &rival, level));
    column(NO_GAP)
        .with(sea.at_least_high(LEAST_SEA_HEIGHT).grow())
        .with(both)
        .frame()
        .padded(FRAME_RIM, FRAME_RIM)
}

fn draw_rivals(canvas: &mut Canvas, sea: Rect, captain: Likeness, name: &str, level: Level) {
    canvas.gradient(sea, DEEP);
    let size = (sea.h * 0.9).min(sea.w * 0.38);
    canvas.draw(Sprite::Compass.at(sea.center()).wide(size).tinted(MIST.with_alpha(0.16)));
    canvas.text("vs", sea, HUGE.in_picture().color(BRASS).centered());
    let person = sea.at(0.25, 0.5);
    let computer = sea.at(0.75, 0.5);
    canvas.glow(person, size * 0.55, BRASS.with_alpha(0.3));
    canvas.glow(computer, size * 0.55, level.robot().color().with_alpha(0.3));
    let breath = Vec2::ONE + vec2(-0.005, 0.012) * motion::sway(canvas.time, 0.4);
    crew::captain(canvas, captain.sprite().at(person).wide(size * 0.87).stretched(breath), 0.0);
    // The harder it is, the more pleased with itself.
    let mood = match level {
        Level::Deckhand => Mood::Worried,
        Level::Captain => Mood::Calm,
        Level::Admiral => Mood::Gloating,
    };
    rival::face(canvas, name, mood, computer, size * 0.8);
}

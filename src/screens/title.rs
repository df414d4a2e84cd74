//! The title screen: the boat, and a card for each game.

use super::Screen;
use crate::save::Save;
use crate::shell::{Context, GameKind, Place, count};
use crate::ui::layout::*;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::art::glimpse;
use crate::views::art::seascape::{self, Mooring};
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};
use strum::IntoEnumIterator;

const GLIMPSE_HEIGHT: Length = Length::new(104.0, 40.0, 28.0);
const LEAST_LOGO_HEIGHT: Length = Length::always(70.0);
const VOYAGE_WIDTH: Length = Length::always(450.0);
/// Beside the logo, the seascape is drawn for a stage of this height.
const SEASCAPE_HEIGHT: f32 = 720.0;

pub struct TitleScreen;

impl Screen for TitleScreen {
    fn draw(&self, ui: &mut Ui, context: &Context) {
        let view = ui.view();
        let save = context.save();
        let cards = GameKind::iter()
            .filter(|&game| game != GameKind::Voyage)
            .map(|game| card(view, game, save));
        let sea = |canvas: &mut Canvas, mooring| {
            seascape::draw(canvas, mooring, Some(save.settings.captain));
        };
        let page = if view.upright {
            let boat =
                spacer().scenery(move |canvas, rect| sea(canvas, mooring_below_the_logo(rect)));
            column(APART)
                .with(logo().grow_by(4.0))
                .with(boat.grow_by(5.0))
                .with(voyage_button(save))
                .with(table(2, APART, cards).grow())
        } else {
            sea(&mut ui.canvas, mooring_beside_the_logo(view.stage()));
            let voyage = voyage_button(save).at_most_wide(VOYAGE_WIDTH);
            let left = column(CLOSE)
                .with(logo().grow())
                .with(voyage)
                .padded(NO_GAP, view.pick(FAR, NO_GAP));
            let scene = row(NO_GAP).with(left.grow_by(45.0)).with(spacer().grow_by(55.0));
            column(FAR).with(scene.grow()).with(even_row(APART).with_all(cards))
        };
        ui.show("Title", page.padded(CLOSE, HAIR), page::room(view));
        draw_corner_buttons(ui);
    }
}

fn mooring_beside_the_logo(stage: Rect) -> Mooring {
    Mooring { at: stage.at(0.68, 0.647), scale: (stage.h / SEASCAPE_HEIGHT).min(1.1) }
}

fn mooring_below_the_logo(room: Rect) -> Mooring {
    Mooring { at: room.at(0.43, 1.0) - Vec2::Y * 22.0, scale: (room.h / 430.0).clamp(0.2, 0.62) }
}

fn logo<'a>() -> Block<'a> {
    let logo = picture(|canvas, rect| {
        let bob = Vec2::Y * 3.0 * sway(canvas.time, 0.2);
        // Upright, it keeps clear of the buttons in the corners.
        let rect =
            if canvas.view.upright { rect.inset(46.0, 0.0).offset(Vec2::Y * 20.0) } else { rect };
        canvas.draw(Sprite::Logo.within(rect.offset(bob)));
    });
    logo.at_least_high(LEAST_LOGO_HEIGHT).described_as_heading("Sink or Swarm")
}

fn draw_corner_buttons(ui: &mut Ui) {
    let room = page::room(ui.view());
    let feats =
        row(NO_GAP).centered().with(icon(Sprite::IconMedal, ICON)).wide(TOUCH).padded(HAIR, HAIR);
    let feats = feats.pressable(Control::new("Feats", Place::Feats));
    if ui.view().upright {
        ui.float(page::help(), room, Vec2::ZERO);
        ui.float(column(APART).with(page::settings()).with(feats), room, vec2(1.0, 0.0));
    } else {
        ui.float(
            row(CLOSE).with(feats).with(page::help()).with(page::settings()),
            room,
            vec2(1.0, 0.0),
        );
    }
}

fn voyage_button<'a>(save: &Save) -> Block<'a> {
    let note = note(GameKind::Voyage, save);
    let control = Control::new(format!("Voyage, {note}"), Place::Game(GameKind::Voyage));
    let name = row(CLOSE)
        .centered()
        .with(glyph(Sprite::GlyphPlay, Length::new(48.0, 30.0, 24.0)))
        .with(label("Voyage", GIANT));
    column(NO_GAP)
        .with(name)
        .with(caption(note, LEAD.centered()))
        .pressable(control.look(Look::Brass).by_default(true))
}

fn card<'a>(view: View, game: GameKind, save: &Save) -> Block<'a> {
    let note = note(game, save);
    let control = Control::new(format!("{}, {note}", game.title()), Place::Game(game));
    let captain = save.settings.captain;
    let glimpse = picture(move |canvas, rect| glimpse::draw(canvas, rect, game, captain));
    let name = label(game.title(), LABEL);
    let words = if view.compact {
        column(NO_GAP).with(name).with(caption(note, SMALL.color(SEPIA)))
    } else {
        wrapping_row(CLOSE).with(name.grow()).with(label(note, SMALL).plate(TAN))
    };
    column(CLOSE)
        .with(glimpse.at_least_high(GLIMPSE_HEIGHT).grow())
        .with(words)
        .padded(CARD_MARGIN, CARD_MARGIN)
        .pressable(control.look(Look::Paper))
}

/// What the player has going in a game, or else what the game is.
fn note(game: GameKind, save: &Save) -> String {
    let games = &save.in_progress;
    let records = &save.records;
    match game {
        GameKind::Voyage => match &games.voyage {
            Some(run) if run.voyage.ending().is_none() => {
                format!("Sail on: {} of 5 ships taken", run.voyage.ships_taken())
            }
            _ => "All four games in one adventure".into(),
        },
        GameKind::Dodge if records.dodge_best > 0 => format!("Best {} s", records.dodge_best),
        GameKind::Dodge if records.dodge_best_assisted > 0 => {
            format!("Assisted {} s", records.dodge_best_assisted)
        }
        GameKind::Dodge => "Stay alive".into(),
        GameKind::Battleship
            if games.battleship.as_ref().is_some_and(|battle| !battle.is_over()) =>
        {
            "Resume".into()
        }
        GameKind::Battleship => {
            match save.battleship.tallies.iter().filter_map(|tally| tally.fewest_shots).min() {
                Some(shots) => format!("Best {shots} shots"),
                None => "Sink the fleet".into(),
            }
        }
        GameKind::Monster if save.bestiary.is_empty() => "Build one".into(),
        GameKind::Monster => count(save.bestiary.len(), "monster", "monsters"),
        GameKind::Forge if games.fight.is_some() => "Resume".into(),
        GameKind::Forge => {
            match save.forge.warriors.iter().map(|entry| entry.warrior.level()).max() {
                Some(level) => format!("Best level {level}"),
                None => "Arm a warrior".into(),
            }
        }
    }
}

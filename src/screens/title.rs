//! The title screen: the boat, and a card for each game.

use super::art::seascape::{self, Mooring};
use super::art::{crew, room};
use super::header::{self, SQUARE, count};
use super::{Context, Game, Place, Screen, Ui};
use crate::rules::dodge::RobotKind;
use crate::save::Save;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Button, Canvas, Control, Layout, Look, Sprite};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub struct Title;

impl Screen for Title {
    fn draw(&self, ui: &mut Ui, context: &Context) {
        let (view, save) = (ui.view(), context.save());
        let mut scene = view.stage().inset(view.pick(32.0, 16.0), 0.0);
        scene.cut_bottom(view.pick(22.0, 12.0), 0.0);
        let (cards, voyage, logo, mooring);
        if view.upright {
            (cards, voyage) =
                (scene.cut_bottom((scene.h * 0.32).min(260.0), 10.0), scene.cut_bottom(82.0, 0.0));
            logo = Rect::new(scene.x + 40.0, scene.y + 40.0, scene.w - 80.0, scene.h * 0.33);
            let scale = ((scene.bottom() - logo.bottom() - 24.0) / 420.0).min(0.62);
            mooring = Mooring { at: scene.at(0.43, 1.0) - Vec2::Y * 30.0, scale };
        } else {
            let scale = scene.h / 698.0;
            cards = scene.cut_bottom(view.pick(174.0, 112.0), view.pick(26.0, 8.0));
            mooring = Mooring { at: scene.at(0.69, 0.0) + Vec2::Y * 466.0 * scale, scale };
            let mut column = scene.cut_left(scene.w * 0.45, 0.0);
            voyage = column
                .cut_bottom(view.pick(120.0, 72.0), view.pick(30.0, 6.0))
                .inset(view.pick(50.0, 0.0), 0.0);
            logo = column.inset(0.0, view.pick(30.0, 6.0));
        }
        seascape::draw(&mut ui.canvas, mooring, Some(save.settings.captain));
        let bob = Vec2::Y * 3.0 * sway(ui.canvas.time, 0.2);
        ui.canvas.draw(Sprite::Logo.within(logo.offset(bob)));
        ui.name_heading("Sink or Swarm", logo);

        voyage_button(ui, voyage, save);
        for (index, &game) in Game::ALL[1..].iter().enumerate() {
            let (columns, rows) = if view.upright { (2, 2) } else { (4, 1) };
            card(ui, cards.cell(columns, rows, view.pick(18.0, 10.0), index), game, save);
        }

        let (mut bar, _) = header::split(ui);
        let settings = bar.cut_right(SQUARE, 10.0);
        let help =
            if view.upright { bar.cut_left(SQUARE, 0.0) } else { bar.cut_right(SQUARE, 10.0) };
        let feats = if view.upright {
            settings.offset(Vec2::Y * (SQUARE + 10.0))
        } else {
            bar.cut_right(SQUARE, 0.0)
        };
        let face = ui.blank_button(feats, Control::new("Feats", Place::Feats), Look::Blue).0;
        ui.canvas.draw(Sprite::IconMedal.within(face.inset(6.0, 6.0)));
        ui.button(help, Button::icon("Help", Sprite::GlyphHelp, Place::Help));
        ui.button(settings, Button::icon("Settings", Sprite::GlyphGear, Place::Settings));
    }
}

fn voyage_button(ui: &mut Ui, rect: Rect, save: &Save) {
    let (view, note) = (ui.view(), note(Game::Voyage, save));
    let control =
        Control::new(format!("Voyage, {note}"), Place::Game(Game::Voyage)).by_default(true);
    let mut room = ui.blank_button(rect, control, Look::Brass).0.inset(12.0, view.pick(14.0, 8.0));
    ui.canvas.text(
        &note,
        room.cut_bottom(view.pick(24.0, 18.0), 0.0),
        BODY.sized(view.pick(19.0, 15.0)).centered(),
    );
    let style = HUGE.sized(view.pick(60.0, 38.0));
    let mut row = room.middle(vec2(ui.canvas.text_width("Voyage", style) + style.size, room.h));
    ui.canvas.draw(
        Sprite::GlyphPlay.within(row.cut_left(style.size * 0.8, style.size * 0.15)).tinted(INK),
    );
    ui.canvas.text("Voyage", row, style);
}

fn card(ui: &mut Ui, rect: Rect, game: Game, save: &Save) {
    let note = note(game, save);
    let control = Control::new(format!("{}, {note}", game.title()), Place::Game(game));
    let (face, _) = ui.blank_button(rect, control, Look::Paper);
    let mut room = face.inset(10.0, 10.0);
    let canvas = &mut ui.canvas;
    if canvas.view.compact {
        canvas.text(&note, room.cut_bottom(16.0, 0.0), SMALL.color(SEPIA));
        canvas.text(game.title(), room.cut_bottom(26.0, 4.0), LABEL);
        picture(canvas, room, game, save);
    } else {
        let mut words = room.cut_bottom(36.0, 8.0).inset(3.0, 3.0);
        picture(canvas, room, game, save);
        let tag = words.cut_right(canvas.text_width(&note, SMALL) + 18.0, 6.0);
        canvas.rounded(tag, 8.0, TAN);
        canvas.text(&note, tag, SMALL.centered());
        canvas.text(game.title(), words, LABEL);
    }
}

/// What the player has going in a game, or else what the game is.
fn note(game: Game, save: &Save) -> String {
    let battle_is_on = save.in_progress.battleship.as_ref().is_some_and(|battle| !battle.is_over());
    match game {
        Game::Voyage => {
            match save.in_progress.voyage.as_ref().filter(|run| run.voyage.ending().is_none()) {
                Some(run) => format!("Sail on: {} of 5 ships taken", run.voyage.ships_taken()),
                None => "All four games in one adventure".into(),
            }
        }
        Game::Dodge if save.records.dodge_best > 0 => format!("Best {} s", save.records.dodge_best),
        Game::Dodge if save.records.dodge_best_assisted > 0 => {
            format!("Assisted {} s", save.records.dodge_best_assisted)
        }
        Game::Dodge => "Stay alive".into(),
        Game::Battleship if battle_is_on => "Resume".into(),
        Game::Battleship => {
            match save.battleship.tallies.iter().filter_map(|tally| tally.fewest_shots).min() {
                Some(shots) => format!("Best {shots} shots"),
                None => "Sink the fleet".into(),
            }
        }
        Game::Monster if save.bestiary.is_empty() => "Build one".into(),
        Game::Monster => count(save.bestiary.len(), "monster"),
        Game::Forge if save.in_progress.fight.is_some() => "Resume".into(),
        Game::Forge => match save.forge.warriors.iter().map(|entry| entry.warrior.level()).max() {
            Some(level) => format!("Best level {level}"),
            None => "Arm a warrior".into(),
        },
    }
}

/// A glimpse of a game.
pub fn picture(canvas: &mut Canvas, frame: Rect, game: Game, save: &Save) {
    canvas.rounded(frame, 4.0, INK);
    let rect = frame.inset(2.5, 2.5);
    // The figures are laid out for a picture 100 high and at least 250 wide.
    let unit = (rect.h / 100.0).min(rect.w / 250.0);
    let place = |x: f32, y: f32| rect.center() + vec2(x, y) * unit;
    let time = canvas.time;
    canvas.clip = Some(rect);
    match game {
        Game::Dodge => {
            room::planks(canvas, rect, 0.5, DECK);
            let body = save.settings.captain.sprite().at(place(-62.0, 2.0)).scaled(0.4 * unit);
            crew::captain(canvas, body, 0.0);
            crew::blunderbuss(canvas, body, -0.25, 0.0);
            let flown = (time * 0.9).fract();
            let bullet = Sprite::Bullet.at(place(-2.0 + 26.0 * flown, 8.0 - 8.0 * flown));
            canvas.draw(bullet.wide(14.0 * unit).faded(1.0 - flown.powi(4)));
            crew::hovering_robot(canvas, RobotKind::Boxy, place(50.0, -12.0), 62.0 * unit);
            crew::hovering_robot(canvas, RobotKind::Spiky, place(98.0, 20.0), 48.0 * unit);
        }
        Game::Battleship => {
            canvas.gradient(rect, OCEAN);
            let ship = Sprite::Battleship.at(place(0.0, 0.0)).scaled(0.85 * unit);
            let ship = ship.turned(-0.12 + 0.02 * sway(time, 0.3));
            canvas.draw(ship);
            canvas.draw(Sprite::PegHit.at(vec2(160.0, 32.0)).scaled(0.8).on(ship));
            for peg in [place(-88.0, -28.0), place(92.0, 28.0)] {
                canvas.draw(Sprite::PegMiss.at(peg).wide(38.0 * unit));
            }
        }
        Game::Voyage => {
            canvas.gradient(rect, DEEP);
            canvas.draw(Sprite::Moon.at(place(70.0, -10.0)).wide(64.0 * unit));
            canvas.draw(
                Sprite::Boat
                    .at(place(-10.0, 0.0))
                    .wide(108.0 * unit)
                    .turned(0.03 * sway(time, 0.2)),
            );
        }
        Game::Forge => {
            room::planks(canvas, rect, 0.5, SMITHY);
            canvas.glow(place(0.0, 0.0), 110.0 * unit, ORANGE.with_alpha(0.6));
            canvas.draw(Sprite::Anvil.at(place(0.0, 34.0)).scaled(0.42 * unit));
            let flicker = vec2(1.0, 1.0 + 0.08 * sway(time, 2.4)) * 0.26 * unit;
            canvas.draw(Sprite::Flame.at(place(14.0, -10.0)).pivot(64.0, 172.0).stretched(flicker));
            for (sprite, x, y, lean) in [
                (Sprite::Axe, -88.0, 6.0, -0.25),
                (Sprite::Staff, 90.0, 6.0, 0.25),
                (Sprite::Sword, 0.0, -8.0, 1.35),
            ] {
                canvas.draw(sprite.at(place(x, y)).scaled(0.33 * unit).turned(lean));
            }
        }
        Game::Monster => {
            canvas.gradient(rect, [HOLD, Color::from_hex(0x7A3C8C)]);
            for (sprite, x) in
                [(Sprite::Beast, -82.0), (Sprite::Undead, 84.0), (Sprite::Alien, 0.0)]
            {
                let at = place(x, 22.0 + 2.0 * sway(time + x, 0.4));
                canvas.draw(sprite.at(at).scaled(0.36 * unit));
            }
        }
    }
    canvas.clip = None;
}

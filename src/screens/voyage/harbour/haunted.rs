//! The page that a haunted fleet's link opens on: the friend's monsters, waiting on the dock.

use super::{scenery, set_sail};
use crate::rules::letter::HauntedFleet;
use crate::rules::monster::Recipe;
use crate::rules::voyage::{HOLDS, Storm};
use crate::save::Score;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Geometry, Look, Sprite, Ui, View, motion};
use crate::views::art::portrait;
use crate::views::art::seascape::Mooring;
use crate::views::monster_sheet::name_for_a_card;
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};

/// The room that a monster takes at its full size, with its wings and tail.
const MONSTER: Vec2 = vec2(470.0, 500.0);
const LEAST_MONSTER_HEIGHT: Length = Length::always(50.0);
const WIDEST_SAIL: Length = Length::always(380.0);

/// The action that leaves this page for the harbour's choices.
#[derive(Clone, Copy, Hash)]
pub struct ToTheHarbour;

pub fn draw(ui: &mut Ui, haunted: &HauntedFleet) {
    let view = ui.view();
    let monsters = &haunted.haunting.monsters;
    let holds = (0..HOLDS).map(|hold| haunt(monsters.get(hold), view));
    let ghosts =
        table(if view.upright { 2 } else { HOLDS }, APART, holds).scenery(|canvas, rect| {
            let horizon = rect.at(0.0, if canvas.view.upright { 0.26 } else { 0.45 }).y;
            // The moon stays below the title.
            let scale = ((horizon - rect.y) / 420.0).min(0.5);
            let at = vec2(rect.center().x, horizon + 50.0 * scale);
            scenery::night(canvas, horizon, Mooring { at, scale });
            scenery::dock(canvas, horizon + 110.0 * scale);
        });
    let harbour = Button::new("Harbour", ToTheHarbour).look(Look::Paper).low().hugged();
    let news = column(HAIR)
        .centered()
        .with(text(boast(haunted), view.pick(HEADING, CAPTION).centered()))
        .with(text(terms(haunted), NOTE.color(SEPIA).centered()))
        .panel();
    let going = row(CLOSE).with(harbour).with(set_sail(view).grow());
    let foot = if view.upright {
        column(CLOSE).with(news).with(going)
    } else {
        row(APART).with(news.grow()).with(going.at_least_wide(WIDEST_SAIL))
    };
    let title = format!("{}'s haunted fleet", haunted.haunting.name.or("A friend"));
    page::game(ui, &title, column(APART).with(ghosts.grow()).with(foot));
}

fn boast(haunted: &HauntedFleet) -> String {
    let name = haunted.haunting.name.or("Your friend");
    let score = Score { value: haunted.score, assisted: haunted.assisted };
    match haunted.answers {
        Some(yours) if haunted.score <= yours => {
            format!("Your fleet held, {yours} to {score}. {name} sends you theirs.")
        }
        Some(yours) => format!("Revenge! {name} answers your {yours} with {score}. Beat that."),
        None => format!("{name} scored {score}. Beat that."),
    }
}

fn terms(haunted: &HauntedFleet) -> String {
    let weather = match haunted.storm {
        Storm::CALM => "on a calm sea".into(),
        Storm(number) => format!("in storm {number}"),
    };
    format!(
        "Find their ships, and fight the monsters in the holds. You sail as the {}, {weather}, and the {} shoots back.",
        haunted.captain, haunted.level
    )
}

/// What waits in one hold. The seed fills any that the friend never reached.
fn haunt(monster: Option<&Recipe>, view: View) -> Block<'_> {
    let name = monster.map_or("Never opened".into(), name_for_a_card);
    let in_full = monster.map_or(name.clone(), |monster| monster.build().name());
    let figure = picture(move |canvas, rect| draw_ghost(canvas, rect, monster));
    let sign = column(NO_GAP)
        .centered()
        .with(
            caption(name, view.pick(CAPTION, SMALL).color(PAPER).centered()).with_room_for_lines(2),
        )
        .padded(CLOSE, CLOSE)
        .behind(|ui, rect| scenery::signboard(&mut ui.canvas, rect, NAVY, false));
    column(NO_GAP)
        .with(figure.at_least_high(LEAST_MONSTER_HEIGHT).grow())
        .with(sign)
        .described(format!("In a hold: {in_full}"))
}

fn draw_ghost(canvas: &mut Canvas, room: Rect, monster: Option<&Recipe>) {
    let scale = (room.size() / MONSTER).min_element();
    let feet = room.at(0.5, 1.0) - Vec2::Y * 24.0 * scale;
    let heart = feet - Vec2::Y * 190.0 * scale;
    let pulse = 0.5 + 0.1 * motion::sway(canvas.time + room.x * 0.01, 0.4);
    canvas.glow(heart, 300.0 * scale, TEAL.with_alpha(pulse));
    canvas.shadow(feet, 170.0 * scale);
    match monster {
        Some(monster) => portrait::standing(canvas, monster, feet, Vec2::splat(scale)),
        None => {
            canvas.draw(Sprite::Chest.at(feet - Vec2::Y * 95.0 * scale).wide(260.0 * scale));
            let mark = Rect::around(feet - Vec2::Y * 280.0 * scale, Vec2::splat(160.0 * scale));
            canvas.text("?", mark, HUGE.sized(140.0 * scale).color(BRASS).centered());
        }
    }
}

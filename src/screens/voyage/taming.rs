//! The moment that a beaten monster is tamed, and what comes with it.

use super::{VoyageAction, pets, strip};
use crate::rules::monster::Recipe;
use crate::rules::voyage::Voyage;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::motion::{self, scatter, sway};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Sprite, Ui};
use crate::views::art::{portrait, room, sunburst};
use crate::views::monster_sheet::name_for_a_card;
use crate::views::page;
use macroquad::math::{Rect, Vec2, vec2};

/// It struggles for so many seconds while the hat comes down, and is then a pet.
pub const STRUGGLE_SECONDS: f32 = 1.1;
/// The scene is drawn for this much room, and scaled to what there is.
const SCENE: Vec2 = vec2(560.0, 580.0);
const HEARTS: usize = 12;
const LEAST_SCENE_HEIGHT: Length = Length::always(70.0);
/// There is room to list so many kinds of ability, which is all that a hold offers.
const MOST_LISTED: usize = 5;

pub fn draw(ui: &mut Ui, voyage: &Voyage, age: f32, context: &Context) {
    let Some(monster) = voyage.tamed().last() else { return };
    let view = ui.view();
    room::wall(&mut ui.canvas, HOLD);
    let tamed_for = age - STRUGGLE_SECONDS;
    let scene = spacer()
        .at_least_high(LEAST_SCENE_HEIGHT)
        .scenery(move |canvas, rect| draw_scene(canvas, rect, monster, tamed_for, context));
    let title = column(NO_GAP)
        .with(heading("Tamed!", view.pick(GIANT, HUGE).color(CYAN).centered()))
        .with(text(
            format!("{} fights for you now", name_for_a_card(monster)),
            LEAD.color(PAPER).centered(),
        ))
        .behind(move |ui, _| ui.canvas.alpha = 1.0 - motion::fade(tamed_for, 0.15));
    let gains = column(NO_GAP).centered().with(gains(monster)).panel().behind(move |ui, _| {
        ui.canvas.alpha = 1.0 - motion::fade(tamed_for - 0.2, 0.3);
    });
    let onward =
        Button::new("To the treasure", VoyageAction::SailOn).main_when(tamed_for > 0.0).big();
    let body = if view.is_squat() {
        let words = column(CLOSE).centered().with(gains).with(onward);
        row(APART).with(column(NO_GAP).with(scene).with(title).grow()).with(words.grow_by(1.6))
    } else {
        let words = column(APART).centered().with(title).with(gains).with(onward);
        page::panes(view, scene, words)
    };
    page::show(ui, "Tamed", page::bar(strip::block(voyage)), body);
}

/// A line for its base and for each kind of ability: what the pet does, and the charge that it gives.
pub fn gains<'a>(monster: &Recipe) -> Block<'a> {
    let talent =
        |sprite, words| row(CLOSE).with(icon(sprite, ICON)).with(caption(words, NOTE).grow());
    let base = monster.base;
    let mut lines = column(HAIR).with(
        talent(base.head(), base.pet_gain())
            .plate(TAN)
            .described(format!("Your pet: {}", base.pet_gain())),
    );
    for ability in pets::kinds_of_ability(monster).into_iter().take(MOST_LISTED) {
        let charge = ability.charge();
        let count = monster.count(ability);
        let card = row(HAIR)
            .with(icon(charge.icon(), ICON))
            .with(label(format!("+{count} {}", charge.short_name()), CAPTION.color(BRASS)).grow());
        let words = format!(
            "Your pet: {}. {count} {} charge: {}",
            ability.pet_gain(),
            charge.short_name(),
            charge.in_full()
        );
        let line = row(HAIR)
            .with(talent(ability.icon(), ability.pet_gain()).plate(TAN).grow_by(1.6))
            .with(card.plate(NAVY).grow());
        lines = lines.with(line.described(words));
    }
    lines
}

/// `tamed_for` is below 0 while it still struggles.
fn draw_scene(
    canvas: &mut Canvas,
    room: Rect,
    monster: &Recipe,
    tamed_for: f32,
    context: &Context,
) {
    let scale = (room.size() / SCENE).min_element();
    let feet = room.center() + Vec2::Y * 215.0 * scale;
    let chest = feet - Vec2::Y * 200.0 * scale;
    let rays = if tamed_for < 0.0 { LASER.with_alpha(0.25) } else { CYAN.with_alpha(0.4) };
    sunburst::draw(canvas, chest, 480.0 * scale, rays);
    canvas.draw(Sprite::Pedestal.at(feet - Vec2::Y * 4.0 * scale).pivot(240.0, 40.0).scaled(scale));
    canvas.shadow(feet, 170.0 * scale);

    if tamed_for < 0.0 {
        let fury = if context.shakes() { 9.0 * sway(tamed_for, 9.0) } else { 0.0 };
        portrait::standing(
            canvas,
            monster,
            feet + Vec2::X * fury * scale,
            Vec2::splat(1.1 * scale),
        );
        let height = 340.0 + 330.0 * (tamed_for / STRUGGLE_SECONDS).powi(2);
        let hat =
            Sprite::PetHat.at(feet - Vec2::Y * height * scale).pivot(80.0, 96.0).scaled(scale);
        return canvas.draw(hat.turned(0.5 * sway(tamed_for, 1.4)));
    }
    let hop = sway(tamed_for, 1.1).abs() * motion::fade(tamed_for, 1.82);
    let squash = Vec2::ONE + vec2(0.12, -0.16) * motion::wobble(tamed_for);
    portrait::tamed(canvas, monster, feet - Vec2::Y * 70.0 * hop * scale, squash * 1.1 * scale);
    if context.flashes() {
        canvas.glow(chest, 420.0 * scale, WHITE.with_alpha(0.9 * motion::fade(tamed_for, 0.4)));
    }
    draw_hearts(canvas, chest, scale, tamed_for);
}

/// A ring of them bursts out, and a few go on rising.
fn draw_hearts(canvas: &mut Canvas, center: Vec2, scale: f32, age: f32) {
    let left = motion::fade(age, 1.0);
    for index in 0..HEARTS {
        let way = Vec2::from_angle(index as f32 / HEARTS as f32 * std::f32::consts::TAU);
        let at = center + way * (340.0 - 260.0 * left * left) * scale;
        canvas.draw(Sprite::Heart.at(at).wide(70.0 * left * scale));
    }
    for spot in (0..HEARTS / 2).map(scatter) {
        let risen = (canvas.time * 0.25 + spot.y).fract();
        let side = if spot.x < 0.5 { spot.x - 1.0 } else { spot.x };
        let at = center + vec2(side * 270.0, 120.0 - 360.0 * risen) * scale;
        canvas.draw(Sprite::Heart.at(at).wide(40.0 * scale).faded(sway(risen, 0.5) * (1.0 - left)));
    }
}

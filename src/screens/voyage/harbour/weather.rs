//! The storm chooser.

use super::{HarbourAction, sailing};
use crate::rules::voyage::{PERCENT_FOR_A_STORM, Storm};
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Sprite, View};
use macroquad::math::{Rect, Vec2};

const PIPS_HEIGHT: Length = Length::new(16.0, 12.0, 10.0);
const PHONE_SKY: Length = Length::new(56.0, 52.0, 40.0);
const PADLOCK: Length = Length::always(28.0);
const LARGEST_SKY: f32 = 124.0;

/// `open` is the worst storm that is open.
pub fn how_to_open_the_next(open: Storm) -> String {
    match open {
        Storm::CALM => "A win opens storm 1".into(),
        Storm(number) => format!("A win in storm {number} opens storm {}", open.next().0),
    }
}

fn name(storm: Storm) -> String {
    match storm.hardships().last() {
        Some(newest) => format!("Storm {}: {newest}", storm.0),
        None => "Calm sea".into(),
    }
}

fn reward(storm: Storm) -> String {
    format!("+{}% score", PERCENT_FOR_A_STORM * u32::from(storm.0))
}

/// With every rule, for a screen reader.
pub fn in_full(storm: Storm) -> String {
    if storm == Storm::CALM {
        return "Calm sea, no added rule".into();
    }
    let rules: Vec<&str> = storm.hardships().iter().rev().map(|hardship| hardship.rule()).collect();
    format!("{}, {}. {}", name(storm), reward(storm), rules.join(". "))
}

pub fn chooser<'a>(view: View, context: &Context) -> Block<'a> {
    let storm = sailing::storm(context);
    let open = context.save().voyage.worst_open_storm();
    let calmer = Button::icon("Calmer", Sprite::GlyphBack, HarbourAction::Calmer);
    let calmer = calmer.enabled(storm > Storm::CALM).low().hugged();
    let sky = picture(move |canvas, rect| draw_sky(canvas, rect, storm));
    let forecast = forecast(view, storm, open);
    if view.compact {
        return row(CLOSE)
            .with(calmer)
            .with_if(view.upright, sky.wide(PHONE_SKY))
            .with(forecast.grow())
            .with(stormier(storm, open))
            .plate(INK.with_alpha(0.55))
            .padded(CLOSE, CLOSE);
    }
    let buttons = row(NO_GAP).with(calmer).with(sky.grow()).with(stormier(storm, open));
    column(HAIR).with(buttons.grow()).with(forecast)
}

fn stormier<'a>(storm: Storm, open: Storm) -> Block<'a> {
    if storm < open || storm == Storm::WORST {
        let button = Button::icon("Stormier", Sprite::GlyphNext, HarbourAction::Stormier);
        return button.enabled(storm < open).low().hugged();
    }
    let name = format!("Stormier, locked. {}", how_to_open_the_next(open));
    row(NO_GAP)
        .centered()
        .with(icon(Sprite::Padlock, PADLOCK))
        .wide(TOUCH)
        .pressable(Control::new(name, HarbourAction::Stormier))
        .hugged()
}

fn forecast<'a>(view: View, storm: Storm, open: Storm) -> Block<'a> {
    let [rule, gain] = match storm.hardships().last() {
        Some(newest) => [newest.rule().into(), reward(storm)],
        None if open == Storm::CALM => ["No added rule".into(), how_to_open_the_next(open)],
        None => ["No added rule".into(), format!("Each storm: {}", reward(Storm(1)))],
    };
    let pips = picture(move |canvas, rect| draw_pips(canvas, rect, storm, open));
    column(NO_GAP)
        .with(pips.at_least_high(PIPS_HEIGHT))
        .with(caption(name(storm), view.pick(LABEL, CAPTION).color(PAPER).centered()))
        .with(caption(rule, SMALL.color(PAPER).centered()))
        .with(caption(gain, SMALL.color(BRASS).centered()))
        .described(in_full(storm))
}

fn draw_sky(canvas: &mut Canvas, rect: Rect, storm: Storm) {
    let side = rect.size().min_element().min(LARGEST_SKY);
    let center = rect.center() + Vec2::Y * side * 0.03 * sway(canvas.time, 0.3);
    if storm == Storm::CALM {
        canvas.glow(center, side * 0.7, PAPER.with_alpha(0.2));
        canvas.draw(Sprite::CalmMoon.at(center).wide(side));
    } else {
        canvas.glow(center, side * (0.7 + 0.03 * f32::from(storm.0)), VIOLET.with_alpha(0.6));
        canvas.draw(Sprite::StormCloud.at(center).wide(side));
    }
}

/// Brass up to the chosen storm, pale up to the worst that is open, and dark beyond.
fn draw_pips(canvas: &mut Canvas, rect: Rect, storm: Storm, open: Storm) {
    let pitch = (rect.h * 1.1).min(rect.w / f32::from(Storm::WORST.0));
    let first = rect.center() - Vec2::X * pitch * f32::from(Storm::WORST.0 - 1) / 2.0;
    for place in 0..Storm::WORST.0 {
        let center = first + Vec2::X * pitch * f32::from(place);
        let color = match Storm(place + 1) {
            pip if pip <= storm => BRASS,
            pip if pip <= open => MIST,
            _ => SLATE,
        };
        canvas.disc(center, pitch * 0.43, INK);
        canvas.disc(center, pitch * 0.31, color);
    }
}

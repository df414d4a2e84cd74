//! The rival's countdown: a bomb, and a fuse that burns a notch each turn.

use crate::rules::voyage::{Anger, Voyage};
use crate::shell::count;
use crate::ui::layout::*;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, View};
use crate::views::art::rival::Mood;
use crate::views::chart::Rival;
use macroquad::math::{Rect, Vec2, vec2};

const BOMB_SIDE: Length = Length::new(76.0, 40.0, 34.0);
const FUSE_HEIGHT: Length = Length::new(20.0, 10.0, 8.0);

/// Just before a burst and during one it is furious, whatever else has happened.
pub fn simmering<'a>(mut rival: Rival<'a>, voyage: &Voyage, is_raging: bool) -> Rival<'a> {
    let is_about_to_burst = voyage.anger().is_some_and(|anger| anger.turns_left == 1);
    if (is_about_to_burst || is_raging) && !matches!(rival.mood, Mood::Frozen | Mood::Beaten) {
        rival.mood = Mood::Furious;
    }
    rival
}

pub fn block<'a>(voyage: &Voyage, rival: Rival, view: View) -> Block<'a> {
    let anger = voyage.anger();
    let frozen_for = voyage.game().map_or(0, |game| game.turns_to_miss());
    let name = rival.name;
    let (words, in_full) = match anger {
        _ if frozen_for > 0 => {
            let turns = count(frozen_for, "turn", "turns");
            (
                format!("Frozen for {turns}"),
                format!("Frozen for {turns}, in which {name} does not answer"),
            )
        }
        Some(Anger { extra_shots, turns_left, .. }) => {
            let shots = count(extra_shots, "extra shot", "extra shots");
            let turns = count(turns_left as usize, "turn", "turns");
            (format!("{shots} in {turns}"), format!("Anger: {name} fires {shots} in {turns}"))
        }
        None => (
            "The fuse is not lit".into(),
            format!("Anger: none, until you take one of {name}'s ships"),
        ),
    };
    let is_lit = anger.is_some() && frozen_for == 0;
    let bomb = square(BOMB_SIDE, move |canvas, rect| draw_bomb(canvas, rect, anger, is_lit));
    let fuse = picture(move |canvas, rect| draw_fuse(canvas, rect, anger, is_lit));
    let mood = if rival.mood == Mood::Thinking { Mood::Calm } else { rival.mood };
    let lines = column(HAIR)
        .centered()
        .with_if(!view.compact, readout(format!("{name} is {mood}"), LABEL.color(BRASS)))
        .with(caption(words, view.pick(NOTE, SMALL).color(PAPER)))
        .with(fuse.at_least_high(FUSE_HEIGHT));
    let panel = row(HAIR).with(bomb).with(lines.grow()).described(in_full);
    if view.compact {
        let rim = if is_lit { RED } else { SLATE };
        panel.plate(INK).over(move |ui, rect| ui.canvas.outline(rect, 10.0, rim))
    } else {
        panel.frame().padded(APART, APART)
    }
}

fn draw_bomb(canvas: &mut Canvas, rect: Rect, anger: Option<Anger>, is_lit: bool) {
    let is_due = is_lit && anger.is_some_and(|anger| anger.turns_left == 1);
    let swell = if is_due { 1.05 + 0.06 * sway(canvas.time, 2.5) } else { 1.0 };
    let bomb = Sprite::FuseBomb.within(rect).scaled(swell);
    canvas.draw(if is_due { bomb.tinted(PINK) } else { bomb });
    let face = Rect::around(bomb.place(vec2(44.0, 48.0)), rect.size());
    match anger {
        Some(anger) => {
            let style = HUGE.sized(rect.h * 0.62).color(if is_lit { BRASS } else { CYAN });
            canvas.text(&anger.turns_left.to_string(), face, style.centered());
        }
        None => canvas.draw(Sprite::GlyphMinus.within(face).scaled(0.4).tinted(MIST)),
    }
}

fn draw_fuse(canvas: &mut Canvas, rect: Rect, anger: Option<Anger>, is_lit: bool) {
    let rope = rect.inset(rect.h * 0.4, 0.0);
    let spot = |part: f32| rope.at(part, 0.5);
    let Some(Anger { turns_left, whole_fuse, .. }) = anger else {
        return canvas.line(spot(0.0), spot(1.0), rect.h * 0.3, SLATE);
    };
    let end = spot(turns_left as f32 / whole_fuse as f32);
    canvas.line(end, spot(1.0), rect.h * 0.15, SLATE);
    canvas.line(spot(0.0), end, rect.h * 0.36, if is_lit { TAN } else { CYAN });
    for notch in 1..turns_left {
        let at = spot(notch as f32 / whole_fuse as f32);
        let half = Vec2::Y * rect.h * 0.3;
        canvas.line(at - half, at + half, rect.h * 0.25, RED);
    }
    if is_lit {
        let flicker = rect.h * (1.7 + 0.3 * sway(canvas.time, 6.0));
        canvas.glow(end, flicker, ORANGE.with_alpha(0.8));
        canvas.draw(Sprite::Sparkle.at(end).wide(flicker).turned(canvas.time * 5.0).tinted(PAPER));
    }
}

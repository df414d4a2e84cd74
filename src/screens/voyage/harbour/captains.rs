//! The captains on the quay, over their signs. A phone shows one of them, and a row of faces.

use super::{HarbourAction, sailing, scenery};
use crate::rules::captain::Captain;
use crate::rules::unlock::{Goal, Prize};
use crate::save::Likeness;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Sprite};
use crate::views::art::seascape::Mooring;
use crate::views::art::{crew, portrait, sunburst};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use std::cell::Cell;
use std::rc::Rc;
use strum::VariantArray;

const LOCKED_TINT: Color = Color::from_hex(0x8490C8);
const LOCKED_SIGN: Color = Color::from_hex(0x363B63);
/// Where a captain's soles are on the canvas.
const SOLES: Vec2 = vec2(100.0, 222.0);
/// How much larger the chosen captain is than the others.
const CHOSEN_SCALE: f32 = 1.24;
const LEAST_SKY_HEIGHT: Length = Length::always(150.0);
const LEAST_PHONE_SKY_HEIGHT: Length = Length::new(80.0, 80.0, 50.0);
const WALKWAY: f32 = 36.0;
/// From the top of the walkway down to a sign.
const SIGN_DROP: f32 = 50.0;
const PHONE_WALKWAY: f32 = 18.0;
const PHONE_SIGN_DROP: Length = Length::new(24.0, 24.0, 12.0);
const SIGN_MARGIN: Length = Length::new(14.0, 9.0, 6.0);
const FACE_HEIGHT: Length = Length::new(56.0, 54.0, 46.0);

/// A captain, as the harbour has them.
#[derive(Clone, Copy)]
struct Candidate {
    captain: Captain,
    likeness: Likeness,
    is_chosen: bool,
    /// What would unlock them.
    lock: Option<Goal>,
}

impl Candidate {
    fn new(captain: Captain, context: &Context) -> Candidate {
        let save = context.save();
        let is_chosen = captain == sailing::captain(context);
        // A link to the daily lends its captain.
        let lock = if is_chosen { None } else { save.goal_for(Prize::Captain(captain)) };
        Candidate { captain, likeness: save.settings.captain, is_chosen, lock }
    }

    fn control(self) -> Control {
        let captain = self.captain;
        let name = match self.lock {
            Some(goal) => format!("{captain}, locked. {goal}"),
            None => format!("{captain}, {}", captain.rule()),
        };
        Control::new(name, HarbourAction::Captain(captain)).chosen(self.is_chosen)
    }

    fn tint(self) -> Color {
        if self.lock.is_some() { LOCKED_TINT } else { WHITE }
    }

    fn paint(self) -> Color {
        match self.lock {
            Some(_) => LOCKED_SIGN,
            None if self.is_chosen => PAPER,
            None => scenery::WOOD,
        }
    }

    /// What the sign says.
    fn words<'a>(self) -> Block<'a> {
        let name = row(HAIR)
            .centered()
            .with_if(self.lock.is_some(), icon(Sprite::Padlock, SMALL_ICON))
            .with(label(self.captain.to_string(), LABEL));
        let note = match self.lock {
            Some(goal) => caption(format!("Unlock: {goal}"), SMALL.color(BRASS).centered()),
            None => caption(self.captain.rule(), SMALL.centered()),
        };
        column(HAIR)
            .with(name)
            .with(note)
            .padded(CARD_MARGIN, SIGN_MARGIN)
            .inked(if self.is_chosen { INK } else { PAPER })
    }

    fn draw_sign(self, canvas: &mut Canvas, sign: Rect, drop: f32) {
        scenery::signboard(canvas, sign, self.paint(), self.is_chosen);
        scenery::ropes(canvas, sign, drop);
    }

    fn draw_figure(self, canvas: &mut Canvas, feet: Vec2, scale: f32) {
        let time = canvas.time + feet.x * 0.011;
        let breath = vec2(-0.006, 0.012) * sway(time, 0.45) + 1.0;
        let is_ghost = self.captain == Captain::Ghost;
        let lift = if is_ghost { 10.0 + 5.0 * sway(time, 0.4) } else { 0.0 };
        let body = self.captain.sprite(self.likeness).at(feet).pivot(SOLES.x, SOLES.y + lift);
        let body = body.stretched(breath * scale).tinted(self.tint());
        canvas.shadow(feet, 62.0 * scale);
        crew::captain(canvas, body, 0.0);
        if self.captain == Captain::Skipper {
            crew::blunderbuss(canvas, body, -0.7, 0.0);
        }
        if self.is_chosen
            && let Some(cub) = self.captain.cub()
        {
            portrait::tamed(canvas, &cub, feet + vec2(72.0, 3.0) * scale, Vec2::splat(scale * 0.2));
        }
    }

    fn face<'a>(self) -> Block<'a> {
        let face = area(move |ui, rect| {
            let state = ui.control(rect, self.control());
            let canvas = &mut ui.canvas;
            canvas.offset.y -= if state.hovered && !state.pressed { 2.0 } else { 0.0 };
            scenery::signboard(canvas, rect, self.paint(), self.is_chosen);
            let head = self.captain.sprite(self.likeness).at(rect.center()).pivot(100.0, 88.0);
            let outer_clip = canvas.clip.replace(rect.inset(3.0, 5.0));
            canvas.draw(head.scaled(rect.h / 170.0).tinted(self.tint()));
            canvas.clip = outer_clip;
            if self.lock.is_some() {
                canvas.draw(Sprite::Padlock.at(rect.at(1.0, 1.0) - 13.0).wide(22.0));
            }
        });
        face.at_least_wide(TOUCH).at_least_high(FACE_HEIGHT).grow()
    }
}

fn draw_rays(canvas: &mut Canvas, feet: Vec2, scale: f32) {
    let heart = feet - Vec2::Y * 115.0 * scale;
    sunburst::draw(canvas, heart, 215.0 * scale, BRASS.with_alpha(0.6));
}

/// All five. Each is one button with their sign.
pub fn in_a_line<'a>(context: &Context) -> Block<'a> {
    // The signs need to know how much room there is over them, which the sky learns first.
    let sky_height = Rc::new(Cell::new(0.0));
    let mut signs = row(APART);
    for &captain in Captain::VARIANTS {
        signs = signs.with(over_a_sign(Candidate::new(captain, context), &sky_height).grow());
    }
    let sky = spacer().at_least_high(LEAST_SKY_HEIGHT).scenery(move |canvas, rect| {
        sky_height.set(rect.h);
        let scale = (rect.h / 340.0).min(0.66);
        let at = rect.at(0.872, 1.0) + Vec2::Y * 115.0 * scale;
        scenery::night(canvas, rect.bottom(), Mooring { at, scale });
    });
    let quay = column(NO_GAP)
        .with(row(NO_GAP).at_least_high(Length::always(SIGN_DROP)))
        .with(signs)
        .behind(|ui, rect| {
            scenery::quay(&mut ui.canvas, rect.inset(-6.0, 0.0), WALKWAY, Captain::VARIANTS.len());
        });
    column(NO_GAP).with(sky).with(row(NO_GAP).with(quay.grow_by(2.65)).with(spacer()))
}

/// That of a captain who is not chosen.
fn usual_scale(sign: Rect, sky_height: f32) -> f32 {
    (sign.w / 208.0).min(sky_height / SOLES.y / CHOSEN_SCALE)
}

fn over_a_sign<'a>(candidate: Candidate, sky_height: &Rc<Cell<f32>>) -> Block<'a> {
    let feet = |sign: Rect| sign.at(0.5, 0.0) - Vec2::Y * (SIGN_DROP - WALKWAY * 0.3);
    let sky = Rc::clone(sky_height);
    let sign = candidate.words().behind(move |ui, sign| {
        let usual = usual_scale(sign, sky.get());
        let scale = if candidate.is_chosen { usual * CHOSEN_SCALE } else { usual };
        let above = SIGN_DROP + SOLES.y * usual;
        let whole = Rect { y: sign.y - above, h: sign.h + above, ..sign };
        let state = ui.control(whole, candidate.control());
        let swell = if state.hovered && !state.pressed { 1.04 } else { 1.0 };
        candidate.draw_sign(&mut ui.canvas, sign, SIGN_DROP - WALKWAY * 0.7);
        candidate.draw_figure(&mut ui.canvas, feet(sign), scale * swell);
    });
    if candidate.is_chosen {
        let sky = Rc::clone(sky_height);
        sign.scenery(move |canvas, sign| {
            draw_rays(canvas, feet(sign), usual_scale(sign, sky.get()) * CHOSEN_SCALE);
        })
    } else {
        sign
    }
}

/// The chosen one, large, and the faces of all five to choose from.
pub fn one_at_a_time<'a>(context: &Context) -> Block<'a> {
    let chosen = Candidate::new(sailing::captain(context), context);
    let sky = spacer().at_least_high(LEAST_PHONE_SKY_HEIGHT).scenery(move |canvas, rect| {
        let scale = (rect.h / SOLES.y).min(1.0);
        let feet = rect.at(0.27, 1.0) + Vec2::Y * PHONE_WALKWAY * 0.4;
        let boat = Mooring { at: rect.at(0.75, 0.97), scale: (scale * 0.48).min(rect.w / 1100.0) };
        scenery::night(canvas, rect.at(0.0, 0.86).y, boat);
        draw_rays(canvas, feet, scale);
        let quay = Rect { y: rect.bottom(), h: PHONE_WALKWAY * 4.0, ..rect };
        scenery::quay(canvas, quay, PHONE_WALKWAY, 4);
        chosen.draw_figure(canvas, feet, scale);
    });
    let sign = chosen.words().behind(move |ui, sign| {
        scenery::signboard(&mut ui.canvas, sign, PAPER, false);
        let drop = PHONE_SIGN_DROP.units(ui.view()) * 0.5;
        scenery::ropes(&mut ui.canvas, sign, drop);
    });
    let faces = Captain::VARIANTS.iter().map(|&captain| Candidate::new(captain, context).face());
    let quay = column(NO_GAP).with(sky).with(row(NO_GAP).at_least_high(PHONE_SIGN_DROP)).with(sign);
    column(CLOSE).with(quay.grow()).with(row(CLOSE).with_all(faces))
}

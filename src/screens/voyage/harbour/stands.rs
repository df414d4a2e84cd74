//! The weapons on their casks and the rivals' hats on their posts. A whole column is a button.

use super::{HarbourAction, sailing, scenery};
use crate::rules::battleship::Level;
use crate::rules::warrior::WeaponKind;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::motion::sway;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

const LEAST_PICTURE_HEIGHT: Length = Length::new(146.0, 44.0, 22.0);
const PLATE_SIDES: Length = Length::always(7.0);
const PLATE_ENDS: Length = Length::new(10.0, 8.0, 7.0);
/// The room that a weapon on its cask takes at full size.
const STAND: Vec2 = vec2(104.0, 146.0);

#[derive(Clone, Copy)]
enum Exhibit {
    Weapon(WeaponKind),
    Hat(Sprite),
}

pub fn weapons<'a>(context: &Context) -> Block<'a> {
    let held = context.save().voyage.weapon;
    let mut stands = row(HAIR);
    for (kind, gist, in_full) in [
        (WeaponKind::Sword, "Quick arc", "Quick arc, wears fast"),
        (WeaponKind::Axe, "Thrown", "Thrown, and returns"),
        (WeaponKind::Staff, "Far bolts", "Far bolts that seek"),
    ] {
        let control = Control::new(format!("{kind}, {in_full}"), HarbourAction::Weapon(kind));
        let plate = plate(&kind.to_string(), gist, kind == held);
        stands = stands.with(stand(Exhibit::Weapon(kind), plate, control, kind == held).grow());
    }
    stands
}

pub fn hats<'a>(context: &Context) -> Block<'a> {
    let chosen = sailing::level(context);
    let mut stands = row(HAIR);
    for (level, hat, gist) in [
        (Level::Deckhand, Sprite::HatDeckhand, "Easy rival"),
        (Level::Captain, Sprite::HatCaptain, "Fair rival"),
        (Level::Admiral, Sprite::HatAdmiral, "Hard rival"),
    ] {
        let control = Control::new(format!("{level}, {gist}"), HarbourAction::Level(level));
        let plate = plate(&level.to_string(), gist, level == chosen);
        stands = stands.with(stand(Exhibit::Hat(hat), plate, control, level == chosen).grow());
    }
    stands
}

fn plate<'a>(name: &str, gist: &str, is_chosen: bool) -> Block<'a> {
    let words = column(NO_GAP)
        .with(label(name, CAPTION.color(if is_chosen { INK } else { PAPER }).centered()))
        .with(caption(gist, SMALL.color(if is_chosen { SEPIA } else { TAN }).centered()))
        .padded(PLATE_SIDES, PLATE_ENDS);
    if is_chosen {
        words.behind(|ui, rect| scenery::signboard(&mut ui.canvas, rect, PAPER, true))
    } else {
        words
    }
}

fn stand(exhibit: Exhibit, plate: Block, control: Control, is_chosen: bool) -> Block {
    let picture = picture(move |canvas, rect| {
        if is_chosen {
            draw_gleam(canvas, rect);
        }
        if canvas.view.compact {
            draw_alone(canvas, rect, exhibit);
        } else {
            draw_on_its_stand(canvas, rect, exhibit);
        }
    });
    column(NO_GAP).with(picture.at_least_high(LEAST_PICTURE_HEIGHT).grow()).with(plate).behind(
        move |ui, rect| {
            let state = ui.control(rect, control.chosen(is_chosen));
            if state.hovered {
                ui.canvas.glow(rect.center(), rect.h * 0.5, WHITE.with_alpha(0.2));
                ui.canvas.offset.y += if state.pressed { 1.0 } else { -3.0 };
            }
        },
    )
}

fn draw_gleam(canvas: &mut Canvas, rect: Rect) {
    let center = rect.at(0.5, 0.4);
    let reach = rect.size().min_element().max(44.0);
    canvas.glow(center, reach * 0.8, BRASS.with_alpha(0.6));
    for (offset, width) in [(vec2(0.42, -0.3), 0.2), (vec2(-0.42, -0.1), 0.13)] {
        let twinkle = 1.0 + 0.2 * sway(canvas.time + offset.x, 0.7);
        let sparkle = Sprite::Sparkle.at(center + offset * reach).wide(reach * width * twinkle);
        canvas.draw(sparkle.tinted(PAPER));
    }
}

fn draw_on_its_stand(canvas: &mut Canvas, rect: Rect, exhibit: Exhibit) {
    let foot = rect.at(0.5, 1.0) + Vec2::Y * 3.0;
    let fitting = (rect.size() / STAND).min_element();
    canvas.shadow(foot - Vec2::Y * 6.0 * fitting, 44.0 * fitting);
    match exhibit {
        Exhibit::Weapon(kind) => {
            let cask = Sprite::StandingCask.at(foot).pivot(22.0, 50.0).scaled(1.35 * fitting);
            let weapon = kind.sprite().at(vec2(22.0, 16.0)).pivot(70.0, 285.0).scaled(0.27);
            canvas.draw(weapon.on(cask));
            canvas.draw(cask);
        }
        Exhibit::Hat(hat) => {
            // A hat on its post is the lower of the two, and can be drawn larger.
            let scale = (fitting * 1.15).min(rect.w / hat.size().x);
            let post = Sprite::MooringPost.at(foot).pivot(30.0, 68.0).scaled(scale);
            canvas.draw(post);
            canvas.draw(hat.at(vec2(30.0, 10.0)).pivot(60.0, 72.0).on(post));
        }
    }
}

/// On a phone, a stand would leave what is on it too small.
fn draw_alone(canvas: &mut Canvas, rect: Rect, exhibit: Exhibit) {
    canvas.draw(match exhibit {
        Exhibit::Weapon(kind) => kind.sprite().within(rect).scaled(1.6).turned(1.1),
        Exhibit::Hat(hat) => hat.within(rect),
    });
}

//! The tamed monsters: their faces, and choosing which one fights.

use super::VoyageAction;
use crate::rules::monster::{Ability, Recipe};
use crate::rules::voyage::Voyage;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Look};
use crate::views::art::portrait;
use macroquad::math::{Rect, Vec2, vec2};

/// A portrait, with its wings, needs this much room at full size.
const PORTRAIT: Vec2 = vec2(480.0, 430.0);

/// Each kind of ability that a monster has, once.
pub fn kinds_of_ability(monster: &Recipe) -> Vec<Ability> {
    let mut kinds = Vec::new();
    for &ability in monster.abilities() {
        if !kinds.contains(&ability) {
            kinds.push(ability);
        }
    }
    kinds
}

/// All that it does as a pet, for a screen reader.
pub fn talents(monster: &Recipe) -> String {
    let mut talents = vec![monster.base.pet_gain()];
    talents.extend(kinds_of_ability(monster).into_iter().map(Ability::pet_gain));
    talents.join(". ")
}

pub fn draw_face(canvas: &mut Canvas, rect: Rect, monster: &Recipe, is_chosen: bool) {
    let radius = rect.size().min_element() / 2.0;
    canvas.disc(rect.center(), radius, if is_chosen { CYAN } else { SLATE });
    canvas.disc(rect.center(), radius * 0.86, NAVY);
    canvas.draw(monster.base.head().at(rect.center()).wide(radius * 1.75));
}

/// The whole figure, as large as fits.
pub fn draw_figure(canvas: &mut Canvas, rect: Rect, monster: &Recipe, is_tamed: bool) {
    let scale = (rect.size() / PORTRAIT).min_element();
    let feet = rect.center() + Vec2::Y * PORTRAIT.y * 0.47 * scale;
    if is_tamed {
        portrait::tamed(canvas, monster, feet, Vec2::splat(scale));
    } else {
        portrait::standing(canvas, monster, feet, Vec2::splat(scale));
    }
}

pub fn control(voyage: &Voyage, index: usize) -> Control {
    let monster = &voyage.tamed()[index];
    let name = format!("Pet {}, {}. {}", index + 1, monster.short_name(), talents(monster));
    Control::new(name, VoyageAction::ChoosePet(index))
        .look(Look::Paper)
        .chosen(index == voyage.pet())
}

/// A small button for each. There is nothing to choose until two have been tamed.
pub fn chooser(voyage: &Voyage) -> Option<Block<'_>> {
    if voyage.tamed().len() < 2 {
        return None;
    }
    let mut buttons = row(CLOSE).with(label("Pet", CAPTION.color(CYAN)).padded(HAIR, NO_GAP));
    for (index, monster) in voyage.tamed().iter().enumerate() {
        let figure =
            picture(move |canvas, rect| draw_figure(canvas, rect.inset(-8.0, -8.0), monster, true));
        let button = row(NO_GAP).with(figure.grow()).wide(TOUCH).pressable(control(voyage, index));
        buttons = buttons.with(button.hugged());
    }
    Some(buttons.hugged())
}

//! A card that lies over the deck thins to a ghost as anyone comes under it.

use crate::ui::Geometry;
use macroquad::math::{Rect, Vec2};

/// The card's opacity over someone, and how near they come before it starts to thin.
const GHOSTLY: f32 = 0.2;
const THINS_WITHIN: f32 = 40.0;

/// `places` are where everyone is on screen.
pub fn opacity(card: Rect, places: &[Vec2]) -> f32 {
    let gap_to = |place: &Vec2| place.distance(place.clamp(card.point(), card.at(1.0, 1.0)));
    let gap = places.iter().map(gap_to).fold(THINS_WITHIN, f32::min);
    GHOSTLY + (1.0 - GHOSTLY) * gap / THINS_WITHIN
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::math::vec2;

    #[test]
    fn the_card_is_solid_until_someone_comes_near_and_a_ghost_over_them() {
        let card = Rect::new(100.0, 100.0, 400.0, 60.0);
        let far = vec2(300.0, 400.0);
        assert_eq!(opacity(card, &[far]), 1.0);
        assert!(opacity(card, &[far, vec2(300.0, 170.0)]) < 0.5);
        assert!(opacity(card, &[far, card.center()]) < 0.25);
    }
}

//! A ship at sea at night, seen from above and a little from the front: the ground of every fight.

mod easel;
mod fittings;
mod floor;
mod livery;
mod obstacles;
mod outline;
mod own;
mod sea;
mod topsides;

pub use obstacles::draw_obstacle;
pub use own::draw_own;

use crate::rules::arena::decks::DeckKind;
use crate::ui::Canvas;
use crate::views::deck::FieldView;
use easel::Easel;
use livery::Livery;
use macroquad::math::Vec2;
use outline::Outline;

/// All of a boarded deck that lies under the figures. It covers the window.
pub fn draw(canvas: &mut Canvas, field: FieldView, deck: DeckKind) {
    let plan = deck.plan();
    let livery = Livery::of(deck);
    let easel = &mut Easel::new(canvas, field, Vec2::ZERO);
    // A deck with no rail anywhere has no gap in it to mark.
    let gap = if livery.has_rail { plan.gap.clone() } else { None };
    let outline = Outline::new(plan.hull, gap, livery, easel.down);

    sea::draw(easel, &outline, livery);
    fittings::draw_under_the_hull(easel, deck);
    easel.still("floor", deck.into(), &|easel| floor::draw(easel, &outline, livery));
    fittings::draw_on_the_floor(easel, deck, &outline);
    easel.still("topsides", deck.into(), &|easel| topsides::draw(easel, &outline, livery));
    fittings::draw_outboard(easel, deck, &outline);
}

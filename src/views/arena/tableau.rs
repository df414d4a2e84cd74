//! One picture of a fight, layer by layer.

use super::sights::Sights;
use super::{captain, claws, figures, ground, kit, kraken, pets, strikes, warnings};
use crate::rules::arena::{BossKind, Fight};
use crate::rules::field::TICK;
use crate::shell::Context;
use crate::ui::Canvas;
use crate::views::art::room;
use crate::views::deck::{Effects, FieldView};
use crate::views::ship;

/// What every layer is drawn from.
#[derive(Clone, Copy)]
pub struct Tableau<'a> {
    pub fight: &'a Fight,
    pub field: FieldView,
    /// Whether the player allows things to flash.
    pub flashes: bool,
}

impl Tableau<'_> {
    /// The fight's own clock, which stops when it does.
    pub fn seconds(self) -> f32 {
        self.fight.ticks() as f32 * TICK
    }

    /// Nothing covers the captain but bubbles and the thin edges of dangers, which nothing covers.
    pub fn draw(self, canvas: &mut Canvas, sights: &Sights, effects: &Effects, context: &Context) {
        let Tableau { fight, field, .. } = self;
        let is_kraken = fight.encounter().boss == Some(BossKind::Kraken);
        let marked = warnings::marked_ground(fight);
        ship::draw(canvas, field, fight.encounter().deck);
        sights.draw_on_the_deck(canvas, field);
        ground::draw(canvas, self);
        if is_kraken {
            kraken::draw(canvas, self);
        }
        warnings::draw_fills(canvas, self, &marked);
        kit::draw_on_the_ground(canvas, self);
        ground::draw_doubloons(canvas, self);
        claws::draw_runts(canvas, self);
        figures::draw(canvas, self);
        claws::draw_leaders(canvas, self);
        for pet in &fight.pets().on_deck {
            pets::draw(canvas, self, pet);
        }
        kit::draw_in_the_air(canvas, self);
        sights.draw(canvas, self);
        effects.particles.draw(canvas, field.scale, |point| field.place(point));
        for missile in fight.missiles() {
            captain::draw_missile(canvas, field, missile, fight.warrior().weapon());
        }
        for throw in &fight.pets().throws {
            pets::draw_throw(canvas, self, throw);
        }
        strikes::draw(canvas, self);
        figures::draw_bars(canvas, self);
        captain::draw(canvas, self, effects, context);
        warnings::draw_edges(canvas, self, &marked);
        strikes::draw_bubbles(canvas, self);
        effects.finish(canvas, field, context);
        if is_kraken {
            room::rain(canvas, self.seconds());
        }
        figures::draw_pointers(canvas, self);
    }
}

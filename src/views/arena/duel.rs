//! A fight that is no part of a Voyage, with the arena that shows it.

use super::{Arena, result};
use crate::rules::arena::Fight;
use crate::shell::Context;
use crate::ui::{Button, Ui};

pub struct Duel {
    pub fight: Fight,
    pub arena: Arena,
}

impl Duel {
    pub fn new(fight: Fight) -> Duel {
        let fight = if cfg!(feature = "swarm") { Fight::for_a_swarm() } else { fight };
        Duel { fight, arena: Arena::default() }
    }

    pub fn is_over(&self) -> bool {
        self.fight.outcome().is_some()
    }

    pub fn update(&mut self, seconds: f32, context: &mut Context) {
        for _ in 0..self.arena.advance(seconds, context) {
            if cfg!(feature = "swarm") {
                self.fight.swarm(300);
            }
            let events = self.fight.tick(self.arena.controls(&self.fight, context));
            self.arena.show_tick(&events, &self.fight, context);
        }
    }

    pub fn draw(&self, ui: &mut Ui, way_out: Button, context: &Context) {
        self.arena.draw(ui, &self.fight, way_out, None, context);
    }

    /// Draws nothing until the result is due. `note` says what becomes of the warrior.
    pub fn draw_result(&self, ui: &mut Ui, note: &str, main: Button, other: Button) {
        if let Some(age) = self.arena.result_age() {
            result::draw(ui, self, note, [main.main(), other], age);
        }
    }
}

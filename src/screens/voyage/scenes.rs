//! Draws the scene that a run has come to.

use super::chart::Table;
use super::gifts::{self, Ages};
use super::ribbon::{self, RIBBON_SECONDS};
use super::{VoyageAction, VoyageScreen, awaiting, ending, hold, meeting, strip, taming};
use crate::rules::battleship::Options;
use crate::rules::voyage::{Stage, Voyage};
use crate::save::Run;
use crate::shell::Context;
use crate::ui::{Button, Sprite, Ui};
use crate::views::art::{room, seascape};
use crate::views::chart::dock::Dock;
use crate::views::chart::{Chart, Names, Notes};

const HATCH_SECONDS: f32 = 0.55;

fn abandon() -> Button {
    Button::new("Abandon", VoyageAction::AskToAbandon).glyph(Sprite::GlyphFlag)
}

impl VoyageScreen {
    pub(super) fn draw_run(&self, ui: &mut Ui, run: &Run, context: &Context) {
        let voyage = &run.voyage;
        if self.ribbon_for > 0.0 {
            self.draw_chart(ui, voyage, context);
            ribbon::draw(ui, voyage, RIBBON_SECONDS - self.ribbon_for);
        } else if let Some(offer) = self.chest_on_show() {
            match (&self.arena, voyage.fight_under_way()) {
                (Some(arena), Some(fight)) => arena.draw_picture(ui, fight, context),
                _ => seascape::backdrop(&mut ui.canvas),
            }
            self.chest.draw(ui, voyage, &offer);
        } else if let (Some(arena), Some(fight)) = (&self.arena, self.fight_on_show()) {
            arena.draw(ui, fight, abandon(), Some(&strip::standing(voyage, fight)), context);
        } else if let (Some(arena), Some(raid)) = (&self.arena, self.raid_on_show()) {
            arena.draw_raid(ui, raid, voyage, abandon(), context);
        } else {
            match voyage.stage() {
                Stage::Placing(placement) => {
                    let dock =
                        Dock { placing: &self.placing, placement, options: Options::default() };
                    dock.draw(ui, context.save());
                }
                Stage::Chart | Stage::Looting | Stage::Fighting(_) | Stage::Raided(_) => {
                    self.draw_chart(ui, voyage, context);
                }
                Stage::Meeting(stranger) => meeting::draw(ui, voyage, *stranger, self.hatch_age),
                Stage::Awaiting => awaiting::draw(ui, voyage),
                Stage::Taming => taming::draw(ui, voyage, self.hatch_age, context),
                Stage::Building(_) => hold::draw(ui, voyage, self.choice_age, context),
                Stage::Forge { has_repaired } => {
                    let ages = Ages { scene: self.hatch_age, weapon: self.choice_age };
                    gifts::draw(ui, voyage, *has_repaired, self.repair.as_ref(), ages);
                }
                Stage::Over(ending) => ending::draw(ui, run, *ending, self.hatch_age, context),
            }
        }
        room::hatch(&mut ui.canvas, self.hatch_age / HATCH_SECONDS);
    }

    fn draw_chart(&self, ui: &mut Ui, voyage: &Voyage, context: &Context) {
        let Some(game) = voyage.game() else { return };
        let names = &Names::of_a_voyage(voyage, context.save());
        let is_live = !context.dialogs.is_open() && self.ribbon_for <= 0.0;
        let chart =
            Chart { game, firing: &self.firing, names, notes: Notes::default(), is_live, context };
        Table { chart, voyage, aiming: &self.aiming, flashes: &self.flashes }.draw(ui, abandon());
    }
}

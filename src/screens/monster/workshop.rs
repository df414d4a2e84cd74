//! Lays out one monster with the buttons around it, while it is built and once it is finished.

use super::menu::PartsPage;
use super::{Mode, MonsterAction, sheet};
use crate::rules::arena::Odds;
use crate::rules::monster::Recipe;
use crate::shell::Context;
use crate::shell::share::Share;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Look, Sprite, Ui, View};
use crate::views::art::{confetti, pedestal};
use crate::views::{danger, monster_sheet, page, parts, venues};

const SHEET_WIDTH: Length = Length::always(430.0);
pub(super) const BASES_WIDTH: Length = Length::always(150.0);
const TRIAL_WIDTH: Length = Length::new(140.0, 110.0, 104.0);

#[derive(Clone, Copy)]
pub(super) struct Workshop<'a> {
    pub recipe: &'a Recipe,
    pub mode: &'a Mode,
    pub page: PartsPage,
    /// Seconds since the monster changed.
    pub age: f32,
    pub view: View,
    pub context: &'a Context,
}

impl<'a> Workshop<'a> {
    pub fn draw(self, ui: &mut Ui) {
        let is_building = *self.mode == Mode::Building;
        let bases = self.base_cards();
        let side = column(APART).with(self.panel().grow()).with(self.buttons());
        let body = if self.view.compact {
            let scene = column(CLOSE)
                .with(self.scene().grow())
                .with_if(is_building, even_row(CLOSE).with_all(bases));
            page::panes(self.view, scene.grow(), side)
        } else {
            row(APART)
                .with_if(is_building, table(1, APART, bases).at_least_wide(BASES_WIDTH))
                .with(
                    column(NO_GAP)
                        .with(self.scene().grow())
                        .with_some(sheet::scroll(self.recipe, self.view))
                        .grow(),
                )
                .with(side.wide(SHEET_WIDTH))
        };
        page::game(ui, "Monster Maker", body);
        if matches!(self.mode, Mode::Finished(_)) {
            confetti::draw(&mut ui.canvas, self.age);
        }
    }

    /// The monster on its pedestal, with Share or the page's button, and the trial, in the corners.
    fn scene(self) -> Block<'a> {
        let share = if *self.mode == Mode::Building {
            self.page_button()
        } else if self.view.compact {
            Button::new("Share", Share)
        } else {
            parts::share_button()
        };
        let share = column(NO_GAP).with(spacer()).with(share);
        let corners = row(NO_GAP).with(share).with(spacer()).with(self.trial());
        column(NO_GAP).with(spacer()).with(corners).scenery(move |canvas, rect| {
            pedestal::draw(canvas, rect, Some(self.recipe), self.age, self.context.flashes());
        })
    }

    /// With how dangerous the fight would be.
    fn trial(self) -> Block<'a> {
        let save = self.context.save();
        let odds =
            Odds::of(&super::sparring_partner(save), &save.forge.encounter_with(self.recipe));
        let outlook = format!("Danger: {}, and {}", odds.danger(), danger::in_words(odds));
        column(HAIR)
            .with(venues::button(save).low())
            .with(danger::tag(odds.danger()).described(outlook))
            .with(Button::new("Fight it", MonsterAction::Fight).look(Look::Brass))
            .at_least_wide(TRIAL_WIDTH)
    }

    fn panel(self) -> Block<'a> {
        let name = sheet::name(self.recipe, self.view);
        let sheet = monster_sheet::block(self.recipe, name, self.age).grow();
        let title = match self.mode {
            Mode::Building => {
                let order = sheet::abilities(self.recipe, 1, self.view);
                return column(CLOSE)
                    .with(sheet)
                    .with_if(!self.view.is_squat(), order)
                    .with(self.ability_menu())
                    .panel();
            }
            Mode::Finished(_) => "Your final monster is:",
            Mode::Shared(_) => "A monster from a friend",
            Mode::Viewing(_) | Mode::Bestiary => "From your bestiary",
        };
        column(CLOSE)
            .with(heading(title, TITLE.color(KELP)))
            .with(sheet)
            .with(sheet::abilities(self.recipe, self.view.pick(3, 1), self.view))
            .panel()
    }

    fn buttons(self) -> Block<'a> {
        let bestiary = Button::new("Bestiary", MonsterAction::Bestiary).look(Look::Paper);
        let paper = |name: &str, action: MonsterAction| Button::new(name, action).look(Look::Paper);
        let main = |name: &str, action: MonsterAction| Button::new(name, action).main();
        let buttons = even_row(CLOSE);
        match self.mode {
            Mode::Building => {
                let can_undo = !self.recipe.abilities().is_empty();
                buttons
                    .with(bestiary)
                    .with(
                        paper("Undo", MonsterAction::Undo)
                            .glyph(Sprite::GlyphUndo)
                            .enabled(can_undo),
                    )
                    .with(main("Finish", MonsterAction::Finish).glyph(Sprite::GlyphCheck))
            }
            Mode::Finished(_) => buttons.with(bestiary).with(
                main("New monster", MonsterAction::New).glyph(Sprite::GlyphPlus).grow_by(1.5),
            ),
            Mode::Shared(_) => buttons
                .with(paper("Make my own", MonsterAction::Build))
                .with(main("Keep it", MonsterAction::Keep)),
            Mode::Viewing(_) | Mode::Bestiary => buttons
                .with(bestiary.glyph(Sprite::GlyphBack).main())
                .with(paper("Remove", MonsterAction::Remove).glyph(Sprite::GlyphTrash)),
        }
    }
}

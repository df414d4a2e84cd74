//! Lays out one monster with the buttons around it, while it is built and once it is finished.

use super::{Mode, MonsterAction, sheet};
use crate::rules::arena::Odds;
use crate::rules::monster::{Ability, Base, Recipe, abilities};
use crate::shell::Context;
use crate::shell::share::Share;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::art::{confetti, pedestal};
use crate::views::{danger, monster_sheet, page, parts, venues};
use macroquad::math::Vec2;

const SHEET_WIDTH: Length = Length::always(430.0);
const BASES_WIDTH: Length = Length::always(150.0);
const TRIAL_WIDTH: Length = Length::new(140.0, 110.0, 104.0);
const COUNT_WIDTH: Length = Length::always(44.0);

#[derive(Clone, Copy)]
pub(super) struct Workshop<'a> {
    pub recipe: &'a Recipe,
    pub mode: &'a Mode,
    /// Seconds since the monster changed.
    pub age: f32,
    pub view: View,
    pub context: &'a Context,
}

impl<'a> Workshop<'a> {
    pub fn draw(self, ui: &mut Ui) {
        let is_building = *self.mode == Mode::Building;
        let bases =
            Base::MENU.into_iter().enumerate().map(|(place, base)| self.base_card(base, place + 1));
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

    fn has_base(self) -> bool {
        self.context.save().in_progress.monster.is_some()
    }

    /// The monster on its pedestal, with Share and the trial in the corners.
    fn scene(self) -> Block<'a> {
        let share = if self.view.compact {
            Button::icon("Share", Sprite::GlyphLink, Share)
        } else {
            parts::share_button()
        };
        let share = column(NO_GAP).with(spacer()).with_if(*self.mode != Mode::Building, share);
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

    fn base_card(self, base: Base, key: usize) -> Block<'a> {
        let monster = base.build();
        let control = Control::new(monster.name(), MonsterAction::Base(base));
        let control = control.look(Look::Paper).chosen(self.recipe.base == base);
        if self.view.compact {
            return row(HAIR)
                .centered()
                .with(icon(base.sprite(), ICON))
                .with(label(monster.name(), CAPTION))
                .pressable(control);
        }
        let window = picture(move |canvas, rect| {
            canvas.rounded(rect, 8.0, NAVY);
            canvas.draw(base.sprite().within(rect.inset(3.0, 3.0)));
        });
        let card = column(HAIR)
            .with(window.at_least_high(LARGE_ICON).grow())
            .with(label(monster.name(), LABEL.centered()))
            .with(label(
                format!("Hp {}   Attack {}", monster.hp(), monster.attack()),
                SMALL.centered(),
            ))
            .padded(APART, APART)
            .pressable(control);
        if self.has_base() { card } else { with_key_cap(card, key) }
    }

    fn ability_menu(self) -> Block<'a> {
        let bonus =
            format!("each +{} Hp, +{} Attack", abilities::HP_BONUS, abilities::ATTACK_BONUS);
        let title = wrapping_row(CLOSE)
            .with(heading("Add an ability", LABEL))
            .with(spacer())
            .with(text(bonus, BODY.color(SEPIA)));
        let buttons = Ability::MENU.into_iter().enumerate().map(|(place, ability)| {
            let button = self.ability_button(ability);
            if self.has_base() { with_key_cap(button, place + 1) } else { button }
        });
        column(CLOSE).with_if(!self.view.compact, title).with(table(2, CLOSE, buttons))
    }

    fn ability_button(self, ability: Ability) -> Block<'a> {
        let count = self.recipe.count(ability);
        let name = if count == 0 { ability.to_string() } else { format!("{ability}, ×{count}") };
        let tag = picture(move |canvas, rect| {
            if count > 0 {
                canvas.tag(&format!("×{count}"), rect.center(), BRASS, SMALL.in_picture());
            }
        });
        row(CLOSE)
            .with(icon(ability.icon(), ICON))
            .with(label(ability.to_string(), LABEL).grow())
            .with(tag.wide(COUNT_WIDTH))
            .pressable(Control::new(name, MonsterAction::Add(ability)))
    }
}

/// Shows the number key that presses a button.
fn with_key_cap(button: Block, key: usize) -> Block {
    button.over(move |ui, rect| {
        if !ui.expects_touch() {
            ui.canvas.tag(
                &key.to_string(),
                rect.point() + Vec2::splat(6.0),
                PAPER,
                SMALL.in_picture(),
            );
        }
    })
}

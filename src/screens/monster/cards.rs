//! The cards of the bases and the buttons of the abilities, on either page. A part not met is locked.

use super::MonsterAction;
use super::menu::PartsPage;
use super::workshop::{BASES_WIDTH, Workshop};
use crate::rules::monster::{Ability, Base, abilities};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Look, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

const COUNT_WIDTH: Length = Length::always(44.0);
const LOCKED: &str = "locked until you meet it on a Voyage";

impl<'a> Workshop<'a> {
    fn has_base(self) -> bool {
        self.context.save().in_progress.monster.is_some()
    }

    pub(super) fn page_button(self) -> Button {
        let button = match self.page {
            PartsPage::First => Button::new("Sea parts", MonsterAction::TurnPage),
            PartsPage::AtSea => Button::new("First parts", MonsterAction::TurnPage),
        };
        button.look(Look::Paper)
    }

    /// The second page has one base fewer, and a note in its place.
    pub(super) fn base_cards(self) -> Vec<Block<'a>> {
        let mut cards = Vec::new();
        for (place, &base) in self.page.bases().iter().enumerate() {
            cards.push(self.base_card(base, place + 1));
        }
        if self.page == PartsPage::AtSea {
            cards.push(self.note());
        }
        cards
    }

    fn note(self) -> Block<'a> {
        let met = &self.context.save().met;
        let are_all_met = Base::AT_SEA.iter().all(|&base| met.offers_base(base))
            && Ability::AT_SEA.iter().all(|&ability| met.offers_ability(ability));
        let words = match (are_all_met, self.view.compact) {
            (true, _) => "All met at sea!",
            (false, true) => "Meet them on a Voyage",
            (false, false) => {
                "Sink ships on a Voyage. The parts that you meet in their holds unlock here."
            }
        };
        let note = column(NO_GAP)
            .centered()
            .with(text(words, SMALL.color(PAPER).centered()))
            .plate(INK.with_alpha(0.6));
        if self.view.compact { note } else { note.padded(CLOSE, CLOSE).wide(BASES_WIDTH) }
    }

    fn base_card(self, base: Base, key: usize) -> Block<'a> {
        let monster = base.build();
        let is_offered = self.context.save().met.offers_base(base);
        let name = if is_offered { monster.name() } else { format!("{base}, {LOCKED}") };
        let control = Control::new(name, MonsterAction::Base(base));
        let control = control.look(Look::Paper).chosen(self.recipe.base == base);
        if self.view.compact {
            return row(HAIR)
                .centered()
                .with(emblem(base.sprite(), is_offered))
                .with(label(monster.name(), CAPTION))
                .pressable(control);
        }
        let window = picture(move |canvas, rect| {
            canvas.rounded(rect, 8.0, NAVY);
            let figure = base.sprite().within(rect.inset(3.0, 3.0));
            canvas.draw(if is_offered { figure } else { figure.flashed(1.0).tinted(SLATE) });
            if !is_offered {
                draw_padlock(canvas, rect.center());
            }
        });
        let numbers = format!("Hp {}   Attack {}", monster.hp(), monster.attack());
        let card = column(HAIR)
            .with(window.at_least_high(LARGE_ICON).grow())
            .with(label(monster.name(), LABEL.centered()))
            .with(label(if is_offered { &numbers } else { "Locked" }, SMALL.centered()))
            .padded(APART, APART)
            .pressable(control);
        if self.has_base() { card } else { with_key_cap(card, key) }
    }

    pub(super) fn ability_menu(self) -> Block<'a> {
        let bonus =
            format!("each +{} Hp, +{} Attack", abilities::HP_BONUS, abilities::ATTACK_BONUS);
        let title = wrapping_row(CLOSE)
            .with(heading("Add an ability", LABEL))
            .with(spacer())
            .with(text(bonus, BODY.color(SEPIA)));
        let buttons = self.page.abilities().iter().enumerate().map(|(place, &ability)| {
            let button = self.ability_button(ability);
            if self.has_base() { with_key_cap(button, place + 1) } else { button }
        });
        column(CLOSE).with_if(!self.view.compact, title).with(table(2, CLOSE, buttons))
    }

    fn ability_button(self, ability: Ability) -> Block<'a> {
        let count = self.recipe.count(ability);
        let is_offered = self.context.save().met.offers_ability(ability);
        let name = match count {
            _ if !is_offered => format!("{ability}, {LOCKED}"),
            0 => ability.to_string(),
            _ => format!("{ability}, ×{count}"),
        };
        let tag = picture(move |canvas, rect| {
            if !is_offered {
                draw_padlock(canvas, rect.center());
            } else if count > 0 {
                canvas.tag(&format!("×{count}"), rect.center(), BRASS, SMALL.in_picture());
            }
        });
        let control = Control::new(name, MonsterAction::Add(ability));
        row(CLOSE)
            .with(emblem(ability.icon(), is_offered))
            .with(label(ability.to_string(), LABEL).grow())
            .with(tag.wide(COUNT_WIDTH))
            .pressable(if is_offered { control } else { control.look(Look::Paper) })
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

/// One that is locked is only a shadow.
fn emblem<'a>(sprite: Sprite, is_offered: bool) -> Block<'a> {
    if is_offered {
        return icon(sprite, ICON);
    }
    picture(move |canvas, rect| canvas.draw(sprite.within(rect).tinted(INK.with_alpha(0.55))))
        .wide(ICON)
        .at_least_high(ICON)
}

fn draw_padlock(canvas: &mut Canvas, at: Vec2) {
    let shackle = Rect::around(at - Vec2::Y * 5.0, vec2(18.0, 20.0));
    canvas.rounded(shackle, 9.0, INK);
    canvas.rounded(shackle.inset(2.0, 2.0), 7.0, MIST);
    canvas.rounded(shackle.inset(5.0, 5.0), 4.0, INK);
    let case = Rect::around(at + Vec2::Y * 5.0, vec2(24.0, 19.0));
    canvas.rounded(case, 5.0, INK);
    canvas.rounded(case.inset(2.0, 2.0), 3.0, BRASS);
    canvas.disc(case.center(), 3.0, INK);
}

//! An open chest: its relics, of which one is to be taken, and those that are already held.

mod art;
mod cards;

use super::strip;
use crate::platform::{Key, Phase};
use crate::rules::relic::{Family, Relic, Relics, WAKING};
use crate::rules::voyage::{Command, Voyage};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Input, Touch, Ui, motion};
use crate::views::art::{sunburst, treasure};
use crate::views::{page, relics};
use cards::RelicCard;
use macroquad::math::{Rect, vec2};
use strum::VariantArray;

// In seconds: the chest bursts, and the cards fly out one after another.
const BURST_AT: f32 = 0.15;
const BETWEEN_CARDS: f32 = 0.08;
/// No card is taken until nothing has been pressed for this long, for a fight's presses come in a stream.
const LULL: f32 = 0.5;
const CARD_WIDTH: Length = Length::new(280.0, 280.0, 280.0);
const PANEL_WIDTH: Length = Length::new(440.0, 440.0, 440.0);
const TRAY_HEIGHT: Length = Length::new(62.0, 36.0, 28.0);
/// From a card's corner to the number of the key that takes it.
const KEY_INSET: f32 = 27.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ChestAction {
    /// By touch, a card is selected before it is taken.
    Select(usize),
    Take(usize),
    TakeSelected,
}

#[derive(Default)]
pub struct Chest {
    /// Seconds since it opened.
    age: f32,
    /// Seconds since that, or since the last press that came too soon.
    quiet_for: f32,
    selected: Option<usize>,
}

impl Chest {
    pub fn update(&mut self, seconds: f32) {
        self.age += seconds;
        self.quiet_for += seconds;
    }

    pub fn handle(&mut self, input: &Input) -> Option<Command<'static>> {
        if self.quiet_for < LULL {
            if matches!(
                input,
                Input::KeyDown(_)
                    | Input::Press(..)
                    | Input::Pointer(Touch { phase: Phase::Down, .. })
            ) {
                self.quiet_for = 0.0;
            }
            return None;
        }
        if let &Input::KeyDown(Key::Char(digit @ '1'..='3')) = input {
            return Some(Command::Take(digit as usize - '1' as usize));
        }
        match input.pressed()? {
            ChestAction::Select(index) => {
                self.selected = Some(index);
                None
            }
            ChestAction::Take(index) => Some(Command::Take(index)),
            ChestAction::TakeSelected => self.selected.map(Command::Take),
        }
    }

    /// Over whatever is already drawn.
    pub fn draw(&self, ui: &mut Ui, voyage: &Voyage, offer: &[Relic]) {
        let view = ui.view();
        let held = voyage.relics();
        ui.canvas.fill(view.rect(), INK.with_alpha(0.7));
        if !view.upright {
            draw_light(&mut ui.canvas, self.age - BURST_AT);
        }
        let mut cards = if view.upright { column(APART) } else { row(FAR) }.centered();
        for (index, &relic) in offer.iter().enumerate() {
            let card = self.card(
                ui,
                RelicCard {
                    relic,
                    held,
                    is_selected: self.selected == Some(index),
                    age: self.age - BURST_AT - index as f32 * BETWEEN_CARDS,
                },
                index,
            );
            cards = cards.with(if view.upright {
                card.grow()
            } else {
                card.at_most_wide(CARD_WIDTH).grow()
            });
        }
        let banner = page::banner("Take one relic", view);
        let age = self.age - BURST_AT;
        let chest = spacer().scenery(move |canvas, rect| treasure::draw(canvas, rect, age));
        let foot = if view.compact { self.confirmation(ui, held, offer) } else { self.foot(held) };
        let body = column(APART)
            .with_if(view.upright, chest.grow_by(2.0))
            .with_if(!view.is_squat(), banner)
            .with(cards.grow())
            .with(foot);
        let middle =
            if view.is_squat() { page::title("Take one relic") } else { strip::block(voyage) };
        ui.enter_at(ChestAction::Take(0));
        page::show(ui, "Chest", page::bar(middle), body);
    }

    fn card<'a>(&self, ui: &Ui, card: RelicCard<'a>, index: usize) -> Block<'a> {
        let view = ui.view();
        let is_a_first_tap = ui.by_touch() && !card.is_selected;
        let action =
            if is_a_first_tap { ChestAction::Select(index) } else { ChestAction::Take(index) };
        card.block(Control::new(card.name(), action), view).over(move |ui, rect| {
            if !view.compact {
                let corner = rect.at(1.0, 0.0) + vec2(-KEY_INSET, KEY_INSET);
                ui.canvas.tag(&(index + 1).to_string(), corner, PAPER, BODY.in_picture());
            }
        })
    }

    /// On a phone.
    fn confirmation<'a>(&self, ui: &Ui, held: &'a Relics, offer: &[Relic]) -> Block<'a> {
        let selected = self.selected.and_then(|index| offer.get(index));
        let words = selected.map_or("Tap a relic".into(), |relic| format!("Take {relic}"));
        let take = Button::new(words, ChestAction::TakeSelected).enabled(selected.is_some());
        let tray = relics::tray(held.held()).at_least_high(TRAY_HEIGHT);
        let foot = if ui.view().upright { column(CLOSE) } else { row(APART) };
        foot.with(tray.grow()).with_if(ui.expects_touch(), take.main_when(false).low().grow())
    }

    fn foot<'a>(&self, held: &'a Relics) -> Block<'a> {
        let age = self.age - BURST_AT;
        let tray = if held.held().is_empty() {
            text("None yet. A relic stays with you for the whole Voyage.", BODY)
        } else {
            relics::tray(held.held())
        };
        let families = Family::VARIANTS.iter().map(|&family| progress(family, held));
        row(NO_GAP)
            .with(panel("Your relics", tray.at_least_high(TRAY_HEIGHT)))
            .with(spacer().scenery(move |canvas, rect| treasure::draw(canvas, rect, age)))
            .with(panel(
                "Three of a family wake its bonus, and add a heart",
                even_row(HAIR).with_all(families),
            ))
    }
}

/// The chest's light fans out over the whole window. `age` is the seconds since it burst open.
fn draw_light(canvas: &mut Canvas, age: f32) {
    let window = canvas.view.rect();
    let reach = window.w * 0.75 * motion::spring(age, 0.5);
    sunburst::draw(canvas, window.at(0.5, 0.92), reach, ORANGE.with_alpha(0.5));
}

fn panel<'a>(title: &str, contents: Block<'a>) -> Block<'a> {
    let titled = column(NO_GAP).with(text(title, SMALL.color(BRASS))).with(contents.grow());
    titled.frame().padded(FAR, APART).wide(PANEL_WIDTH)
}

fn progress<'a>(family: Family, held: &Relics) -> Block<'a> {
    let count = held.of(family).len();
    column(NO_GAP)
        .with(
            picture(move |canvas, rect| draw_progress(canvas, rect, family, count))
                .at_least_high(ICON)
                .grow(),
        )
        .with(label(family.to_string(), SMALL.color(MIST).centered()))
        .described(format!("{family}: {count} held. At {WAKING}: {}", family.bonus()))
}

fn draw_progress(canvas: &mut Canvas, rect: Rect, family: Family, count: usize) {
    let side = rect.h.min(rect.w * 0.6);
    if count >= WAKING {
        canvas.glow(rect.at(0.4, 0.5), side, BRASS);
    }
    relics::draw_crest(canvas, rect.at(0.4, 0.5), side, family);
    for pip in 0..WAKING {
        let at = rect.at(0.82, 0.83 - 0.33 * pip as f32);
        if pip < count {
            canvas.disc(at, 5.5, family.color());
        } else {
            canvas.disc(at, 3.0, SLATE);
        }
    }
}

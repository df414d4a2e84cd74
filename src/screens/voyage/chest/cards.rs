//! A relic on offer, as a card: tall on a desk, and flat on a phone.

use super::art;
use crate::rules::relic::{Relic, Relics, WAKING};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Sprite, Ui, View, motion};
use crate::views::relics::draw_socket;
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

const CURSED_FACE: Color = Color::from_hex(0x262046);
const EDGE: Length = Length::new(11.0, 8.0, 6.0);
const LEAST_TALL_ART: Length = Length::new(130.0, 90.0, 60.0);
const FLAT_ART: Length = Length::new(124.0, 116.0, 70.0);
const SET_WIDTH: Length = Length::new(112.0, 76.0, 66.0);
const SET_HEIGHT: Length = Length::new(36.0, 24.0, 22.0);
const RIM: f32 = 8.0;
const THORNS: usize = 5;

#[derive(Clone, Copy)]
pub struct RelicCard<'a> {
    pub relic: Relic,
    pub held: &'a Relics,
    pub is_selected: bool,
    /// Seconds since it flew out of the chest.
    pub age: f32,
}

impl<'a> RelicCard<'a> {
    /// How many of its family there would be, with it.
    fn count(self) -> usize {
        self.held.of(self.relic.family()).len() + 1
    }

    fn bonus(self) -> String {
        let bonus = self.relic.family().bonus().to_lowercase();
        match self.count() {
            ..WAKING => format!("At {WAKING}: {bonus}"),
            WAKING => format!("Wakes: {bonus}, and +1 heart"),
            _ => format!("Awake: {bonus}"),
        }
    }

    fn tally(self) -> String {
        let family = self.relic.family();
        match self.count() {
            count @ ..=WAKING => format!("{family} {count} of {WAKING}"),
            count => format!("{family} x{count}"),
        }
    }

    pub fn name(self) -> String {
        format!(
            "Relic {}, {}. {}. {}",
            self.relic,
            self.relic.in_full(),
            self.tally(),
            self.bonus()
        )
    }

    pub fn block(self, control: Control, view: View) -> Block<'a> {
        let relic = self.relic;
        let art = picture(move |canvas, rect| art::draw(canvas, rect, relic));
        let curse = relic.curse().map(|curse| {
            let words = format!("Cursed: {}", curse.to_string().to_lowercase());
            caption(words, SMALL.color(WHITE).centered()).plate(WAX)
        });
        let face = if view.upright {
            let words = column(HAIR)
                .with(label(relic.to_string(), HEADING))
                .with(caption(relic.line(), NOTE).grow())
                .with_some(curse)
                .with(self.set());
            row(CLOSE).with(art.wide(FLAT_ART)).with(words.grow())
        } else {
            column(HAIR)
                .with(art.at_least_high(LEAST_TALL_ART).grow())
                .with(label(relic.to_string(), view.pick(TITLE, LABEL).centered()))
                .with(
                    caption(relic.line(), view.pick(LEAD, NOTE).centered()).with_room_for_lines(2),
                )
                .with_some(curse)
                .with(self.set())
        };
        face.padded(EDGE, EDGE).behind(move |ui, rect| self.paint(ui, rect, control))
    }

    /// The family's three sockets, and its bonus.
    fn set(self) -> Block<'a> {
        let is_waking = self.count() == WAKING;
        let is_dark = self.relic.curse().is_some() && !is_waking;
        let sockets = picture(move |canvas, rect| self.draw_set(canvas, rect));
        let top = row(HAIR)
            .with(sockets.wide(SET_WIDTH).at_least_high(SET_HEIGHT))
            .with(label(self.tally(), CAPTION.right()).grow());
        column(NO_GAP)
            .with(top)
            .with(caption(self.bonus(), SMALL.centered()))
            .inked(if is_dark { PAPER } else { INK })
            .plate(match (is_waking, is_dark) {
                (true, _) => BRASS,
                (_, true) => SLATE,
                _ => TAN,
            })
    }

    fn draw_set(self, canvas: &mut Canvas, rect: Rect) {
        let family = self.relic.family();
        let held = self.held.of(family);
        for place in 0..WAKING {
            let cell = rect.cell(WAKING, 1, 0.0, place);
            let side = cell.size().min_element();
            if let Some(&relic) = held.get(place) {
                draw_socket(canvas, cell.center(), side, relic);
            } else if place == held.len() {
                canvas.disc(cell.center(), side * 0.5, INK);
                canvas.badge(cell.center(), side * 0.48, Sprite::GlyphPlus, family.color());
            } else {
                canvas.disc(cell.center(), side * 0.45, INK.with_alpha(0.2));
                canvas.draw(
                    family.glyph().at(cell.center()).wide(side * 0.55).tinted(INK.with_alpha(0.45)),
                );
            }
        }
    }

    /// Declares the control, and paints the card under its contents.
    fn paint(self, ui: &mut Ui, rect: Rect, control: Control) {
        let state = ui.control(rect, control);
        let canvas = &mut ui.canvas;
        let is_cursed = self.relic.curse().is_some();
        canvas.offset.y = 220.0 * (1.0 - motion::spring(self.age, 0.35));
        canvas.alpha = 1.0 - motion::fade(self.age, 0.12);
        if self.count() == WAKING {
            canvas.glow(rect.center(), rect.size().max_element() * 0.8, BRASS);
        }
        canvas.rounded(rect.offset(vec2(2.0, 7.0)), 16.0, INK.with_alpha(0.5));
        if state.hovered || self.is_selected {
            canvas.offset.y -= 4.0;
            canvas.rounded(rect.inset(-5.0, -5.0), 20.0, WHITE);
        }
        if is_cursed {
            draw_thorns(canvas, rect);
        }
        canvas.rounded(rect, 16.0, INK);
        canvas.rounded(rect.inset(2.5, 2.5), 14.0, self.relic.family().color());
        let rim = canvas.view.pick(RIM, 6.0);
        canvas.rounded(rect.inset(rim, rim), 10.0, if is_cursed { CURSED_FACE } else { PAPER });
        canvas.ink = if is_cursed { PAPER } else { INK };
    }
}

fn draw_thorns(canvas: &mut Canvas, card: Rect) {
    let size = if canvas.view.compact { 0.4 } else { 0.85 };
    for thorn in 0..THORNS {
        let down = (thorn as f32 + 0.7) / (THORNS as f32 + 0.4);
        for (across, side) in [(0.0, -1.0), (1.0, 1.0)] {
            let stamp = Sprite::Thorn.at(card.at(across, down)).pivot(2.0, 21.0);
            canvas.draw(stamp.stretched(vec2(side, 1.0) * size));
        }
    }
}

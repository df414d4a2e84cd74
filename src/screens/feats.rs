//! The feats: those earned, and those still to try.

use super::Screen;
use crate::rules::feat::Feat;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Input, Sprite, Ui};
use crate::views::art::seascape;
use crate::views::page;
use crate::views::shelf::{Cards, Shelf, Turn};
use strum::VariantArray;

const CARD_WIDTH: Length = Length::new(380.0, 320.0, 320.0);
const MEDAL: Length = Length::new(58.0, 40.0, 34.0);

#[derive(Default)]
pub struct FeatsScreen {
    shelf: Shelf,
}

impl Screen for FeatsScreen {
    fn handle(&mut self, input: &Input, _context: &mut Context) {
        if let Some(turn) = input.pressed::<Turn>() {
            self.shelf.turn(turn);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        let earned = &context.save().records.feats;
        let make = |index| card(Feat::VARIANTS[index], earned);
        let count = Feat::VARIANTS.len();
        let cards = Cards { count, least_width: CARD_WIDTH, make: &make };
        let body = self.shelf.block(ui.view(), cards, row(NO_GAP));
        page::aside(ui, &format!("Feats: {} of {count}", earned.len()), body, context);
    }
}

fn card<'a>(feat: Feat, earned: &[Feat]) -> Block<'a> {
    let title = feat.title();
    let how = feat.how_to_earn();
    let is_earned = earned.contains(&feat);
    let verb = if is_earned { "Unlocked" } else { "Unlocks" };
    let prizes = feat.unlock().map(|unlock| format!("{verb} {}", unlock.names()));
    let prize_style = SMALL.color(if is_earned { KELP } else { BRASS });
    let medal = square(MEDAL, move |canvas, rect| {
        let medal = Sprite::IconMedal.within(rect);
        canvas.draw(if is_earned { medal } else { medal.flashed(1.0).tinted(SLATE) });
    });
    let words = column(NO_GAP)
        .centered()
        .with(label(title, LABEL))
        .with(caption(how, NOTE.color(if is_earned { SEPIA } else { MIST })))
        .with_some(prizes.as_ref().map(|prizes| caption(prizes, prize_style)));
    let card = row(CLOSE).with(medal).with(words.grow());
    let card = if is_earned { card.panel() } else { card.frame() };
    let state = if is_earned { "earned" } else { "not yet" };
    let in_brackets = prizes.map(|prizes| format!(" ({prizes})")).unwrap_or_default();
    card.padded(PANEL_MARGIN, Length::new(16.0, 11.0, 10.0))
        .described(format!("{title}, {state}: {how}{in_brackets}"))
}

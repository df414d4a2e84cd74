//! The feats: those earned, and those still to try.

use super::art::seascape;
use super::{Action, Context, Input, Screen, Ui, header};
use crate::rules::feat::FEATS;
use crate::screens::shelf::Shelf;
use crate::ui::theme::*;
use crate::ui::{Layout, Sprite};

#[derive(Default)]
pub struct Feats {
    shelf: Shelf,
}

/// Columns and rows.
fn table(context: &Context) -> (usize, usize) {
    context.view.pick((3, 5), if context.view.upright { (1, 7) } else { (2, 4) })
}

impl Screen for Feats {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if let Input::Press(Action::Page(turn)) = input {
            self.shelf.turn(turn, FEATS.len(), table(context));
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        let earned = &context.save().records.feats;
        let body =
            header::aside_bar(ui, &format!("Feats: {} of {}", earned.len(), FEATS.len()), context);
        self.shelf.draw(ui, body, FEATS.len(), table(context), &|ui, rect, index| {
            let (feat, title, how) = FEATS[index];
            let is_earned = earned.contains(&feat);
            ui.describe(
                format!("{title}, {}: {how}", if is_earned { "earned" } else { "not yet" }),
                rect,
            );
            let canvas = &mut ui.canvas;
            if is_earned {
                canvas.panel(rect)
            } else {
                canvas.frame(rect)
            }
            let mut room = rect.inset(14.0, 0.0);
            let medal = Sprite::IconMedal
                .at(room.cut_left(rect.h * 0.62, 8.0).center())
                .wide(rect.h * 0.62);
            canvas.draw(if is_earned { medal } else { medal.flashed(1.0).tinted(SLATE) });
            let [upper, lower] =
                room.middle(room.size().with_y(canvas.view.pick(52.0, 38.0))).rows(0.0);
            canvas.text(title, upper, LABEL.color(if is_earned { INK } else { PAPER }));
            canvas.text(
                how,
                lower,
                canvas.view.pick(BODY, SMALL).color(if is_earned { SEPIA } else { MIST }),
            );
        });
    }
}

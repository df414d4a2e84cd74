//! The end of a run: a picture of how it ended, a sheet of what it came to, and reasons to sail again.

mod banner;
mod boat;
mod build;
mod card;
mod homecoming;
mod parcel;
mod prizes;
mod scene;
mod sheet;
mod shipwreck;
mod words;

pub use parcel::parcel;
pub use words::{headline, story};

use super::VoyageAction;
use crate::rules::voyage::Ending;
use crate::save::Run;
use crate::shell::Context;
use crate::shell::share::Share;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Geometry, Look, Sprite, Ui, View};
use crate::views::art::confetti;
use crate::views::page;
use build::Build;
use prizes::Winnings;
use scene::{Cast, Seaview};

/// Keys typed ahead must not wipe the ending, so Enter sails again only after this many seconds.
const READING_SECONDS: f32 = 1.5;
const SHEET_WIDTH: Length = Length::always(480.0);
const LEAST_PICTURE_HEIGHT: Length = Length::always(110.0);
const BETWEEN_PANELS: Length = Length::new(12.0, 7.0, 5.0);
const ROOM_FOR_A_TAG: Length = Length::always(10.0);
const HARBOUR_WIDTH: Length = Length::new(116.0, 100.0, 88.0);

pub fn draw(ui: &mut Ui, run: &Run, ending: Ending, age: f32, context: &Context) {
    let view = ui.view();
    let save = context.save();
    let build = Build::of(run.voyage.relics());
    let winnings = Winnings::of(run, save);

    let picture = column(HAIR)
        .with(page::bar(banner::headline(ending, view)))
        .with(illustration(Cast::of(&run.voyage, save), ending, age))
        .with(banner::subtitle(story(&run.voyage, ending, save), view))
        .grow();
    let results = column(BETWEEN_PANELS)
        .with(sheet::block(run, &build, age, save, view).grow())
        .with_some(winnings.block(view))
        .with_some(prizes::next(save, view));
    let buttons = buttons(share_button(run, view), age, winnings.has_a_choice_for_the_harbour());
    let body = if view.upright {
        column(BETWEEN_PANELS).with(picture).with(results).with(buttons)
    } else if view.is_squat() {
        let side = column(ROOM_FOR_A_TAG).with(picture).with(buttons).grow();
        row(APART).with(side).with(results.grow_by(1.1))
    } else {
        let side = column(BETWEEN_PANELS).with(results.grow()).with(buttons);
        row(FAR).with(picture).with(side.wide(SHEET_WIDTH))
    };
    ui.show("The ending", body, page::room(view));
    ui.shows_result = true;
    if ending == Ending::Victory {
        confetti::draw(&mut ui.canvas, age);
    }
}

/// Its sky and its sea fill the window.
fn illustration(cast: Cast, ending: Ending, age: f32) -> Block {
    let crew = words::crew(cast.voyage);
    spacer().at_least_high(LEAST_PICTURE_HEIGHT).described(crew).scenery(move |canvas, room| {
        draw_scene(canvas, Seaview::within(room), &cast, ending, age);
    })
}

fn draw_scene(canvas: &mut Canvas, sea: Seaview, cast: &Cast, ending: Ending, age: f32) {
    match ending {
        Ending::Victory => homecoming::draw_at_dawn(canvas, sea, cast, age),
        Ending::Abandoned => homecoming::draw_by_night(canvas, sea, cast),
        _ => shipwreck::draw(canvas, sea, cast, ending, age),
    }
}

fn share_button(run: &Run, view: View) -> Block<'_> {
    let share = Button::new("Share", Share).look(Look::Paper);
    let share = Block::from(if view.compact { share } else { share.glyph(Sprite::GlyphLink) });
    if run.voyage.outfit().haunting.is_none() {
        return share;
    }
    share.over(|ui, button| {
        ui.canvas.tag("Revenge", button.at(0.55, 0.06), BRASS, SMALL.in_picture());
    })
}

fn buttons(share: Block, age: f32, has_news_in_the_harbour: bool) -> Block {
    let mut harbour = Block::from(Button::new("Harbour", VoyageAction::Harbour).look(Look::Paper));
    if has_news_in_the_harbour {
        harbour = harbour.over(|ui, button| {
            ui.canvas.tag("New", button.at(0.78, 0.06), BRASS, SMALL.in_picture());
        });
    }
    let again = Button::new("Sail again", VoyageAction::SailAgain).glyph(Sprite::GlyphPlay);
    row(CLOSE)
        .with(share)
        .with(harbour.at_least_wide(HARBOUR_WIDTH))
        .with(again.main_when(age > READING_SECONDS).big().grow())
}

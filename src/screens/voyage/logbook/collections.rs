//! The chapters of relics and of foes: a page of tiles, and the card of the one being considered.

use super::entry::Entry;
use crate::rules::arena::BossKind;
use crate::rules::monster::{Ability, Base};
use crate::rules::relic::{Family, Relic, WAKING};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Control, Look, View};
use crate::views::relics::draw_crest;
use strum::VariantArray;

const CARD_WIDTH: Length = Length::always(300.0);
const SQUAT_CARD_WIDTH: Length = Length::always(230.0);
const FAMILY_WIDTH: Length = Length::always(250.0);
const CREST: Length = Length::new(48.0, 34.0, 30.0);

fn beside_its_card<'a>(view: View, tiles: Block<'a>, card: Block<'a>) -> Block<'a> {
    if view.upright {
        column(APART).with(tiles.grow()).with(card)
    } else {
        row(APART).with(tiles.grow()).with(card.wide(view.pick(CARD_WIDTH, SQUAT_CARD_WIDTH)))
    }
}

/// As in `3 of 8`.
fn tally(entries: &[Entry], save: &Save) -> String {
    let known = entries.iter().filter(|entry| entry.is_known(save)).count();
    format!("{known} of {}", entries.len())
}

/// A phone shows one family at a time.
pub fn relics(view: View, save: &Save, considered: Option<Entry>) -> Block<'_> {
    let relic = match considered {
        Some(Entry::Relic(relic)) => relic,
        _ => save.met.relics.held().last().copied().unwrap_or(Relic::VARIANTS[0]),
    };
    let on_show = Entry::Relic(relic);
    let tiles = if view.compact {
        one_family(view, relic.family(), save, on_show)
    } else {
        every_family(save, on_show)
    };
    beside_its_card(view, tiles, on_show.card(view, save))
}

fn every_family(save: &Save, on_show: Entry) -> Block<'_> {
    let mut page = column(CLOSE);
    for &family in Family::VARIANTS {
        let mut line = row(NO_GAP).with(family_heading(family, save).wide(FAMILY_WIDTH));
        for entry in Entry::relics_of(family) {
            line = line.with(entry.tile(save, entry == on_show).grow());
        }
        page = page.with(line.plate(TAN).grow());
    }
    page.panel()
}

fn one_family(view: View, family: Family, save: &Save, on_show: Entry) -> Block<'_> {
    let crests = Family::VARIANTS.iter().map(|&other| {
        let control = Control::new(format!("{other} family"), other).look(Look::Paper);
        row(NO_GAP).centered().with(crest(other)).pressable(control.chosen(other == family)).grow()
    });
    let entries = Entry::relics_of(family).into_iter();
    let tiles = if view.upright {
        table(2, HAIR, entries.map(|entry| entry.named_tile(save, entry == on_show)))
    } else {
        table(4, HAIR, entries.map(|entry| entry.tile(save, entry == on_show)))
    };
    let page = column(CLOSE).with(family_heading(family, save)).with(tiles.grow()).panel();
    column(APART).with(row(CLOSE).with_all(crests)).with(page.grow())
}

fn crest<'a>(family: Family) -> Block<'a> {
    square(CREST, move |canvas, rect| draw_crest(canvas, rect.center(), rect.w, family))
}

fn family_heading<'a>(family: Family, save: &Save) -> Block<'a> {
    let tally = tally(&Entry::relics_of(family), save);
    let bonus = format!("Hold {WAKING}: {}", family.bonus());
    let name = wrapping_row(CLOSE)
        .with(label(family.to_string(), LABEL))
        .with(label(&tally, SMALL.color(SEPIA)));
    let words = column(NO_GAP).centered().with(name).with(caption(&bonus, SMALL));
    row(CLOSE)
        .with(crest(family))
        .with(words.grow())
        .described_as_heading(format!("{family}, {tally}. {bonus}"))
}

pub fn foes(view: View, save: &Save, considered: Option<Entry>) -> Block<'_> {
    let bases: Vec<Entry> = Base::VARIANTS.iter().copied().map(Entry::Base).collect();
    let abilities = Ability::VARIANTS.iter().copied().map(Entry::Ability).collect();
    let bosses = BossKind::VARIANTS.iter().copied().map(Entry::Boss).collect();
    let on_show = considered.unwrap_or(bases[0]);
    let mut page = column(CLOSE);
    for (kind, entries) in [("Bodies", bases), ("Abilities", abilities), ("Bosses", bosses)] {
        let title = heading(format!("{kind}: {}", tally(&entries, save)), CAPTION);
        let rows = if view.upright { entries.len().div_ceil(Base::VARIANTS.len()) } else { 1 };
        let tiles = entries.iter().map(|&entry| {
            if view.is_squat() {
                entry.tile(save, entry == on_show)
            } else {
                entry.named_tile(save, entry == on_show)
            }
        });
        let tiles = table(entries.len() / rows, NO_GAP, tiles);
        page = page.with(title).with(tiles.grow_by(rows as f32));
    }
    beside_its_card(view, page.panel(), on_show.card(view, save))
}

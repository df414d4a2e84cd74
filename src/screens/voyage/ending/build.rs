//! The relics that a run ended with, family by family.

use crate::rules::relic::{Family, Relic, Relics};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, View};
use crate::views::relics::tray;
use std::cmp::Reverse;
use strum::VariantArray;

/// A larger family's sockets shrink to the width of so many.
const MOST_FULL_SOCKETS: usize = 5;
const TRAY_HEIGHT: Length = Length::new(40.0, 36.0, 32.0);

struct Kin {
    family: Family,
    relics: Vec<Relic>,
    is_awake: bool,
}

pub struct Build {
    /// The largest first.
    families: Vec<Kin>,
    /// In the same order.
    relics: Vec<Relic>,
}

impl Build {
    pub fn of(held: &Relics) -> Build {
        let mut families = Vec::new();
        for &family in Family::VARIANTS {
            families.push(Kin { family, relics: held.of(family), is_awake: held.is_awake(family) });
        }
        families.retain(|kin| !kin.relics.is_empty());
        families.sort_by_key(|kin| Reverse(kin.relics.len()));
        let relics = families.iter().flat_map(|kin| kin.relics.clone()).collect();
        Build { families, relics }
    }

    fn awake(&self) -> impl Iterator<Item = &Kin> {
        self.families.iter().filter(|kin| kin.is_awake)
    }

    /// A strip for each family, which is brass if that is awake.
    pub fn by_family(&self, view: View) -> Option<Block<'_>> {
        if self.relics.is_empty() {
            return if view.compact { None } else { Some(no_relics()) };
        }
        let has_room_for_bonuses = self.awake().count() <= most_bonuses_written(view);
        let strips = self.families.iter().map(|kin| kin.strip(has_room_for_bonuses, view));
        Some(wrapping_row(HAIR).centered().with_all(strips))
    }

    /// For a screen with little room.
    pub fn in_one_tray(&self) -> Option<Block<'_>> {
        if self.relics.is_empty() {
            return None;
        }
        let mut all = tray(&self.relics).at_least_high(TRAY_HEIGHT).grow();
        for kin in self.awake() {
            all = all.described(kin.awakening());
        }
        Some(all)
    }
}

impl Kin {
    fn awakening(&self) -> String {
        format!("{} is awake: {}", self.family, self.family.bonus())
    }

    fn strip(&self, has_room_for_bonus: bool, view: View) -> Block<'_> {
        let sockets = |count: f32| Length::always(view.pick(36.0, 28.0) * count);
        let width = sockets(self.relics.len().min(MOST_FULL_SOCKETS) as f32);
        let color = if self.is_awake { BRASS } else { TAN };
        let bonus = caption(in_two_lines(self.family.bonus()), SMALL.in_picture());
        let strip = row(HAIR)
            .with(glyph(self.family.glyph(), SMALL_ICON))
            .with(tray(&self.relics).wide(width).at_least_high(sockets(1.0)))
            .with_if(self.is_awake && has_room_for_bonus, bonus.padded(HAIR, NO_GAP))
            .padded(CLOSE, Length::always(1.0))
            .behind(move |ui, rect| ui.canvas.rounded(rect, 16.0, color));
        if self.is_awake { strip.described(self.awakening()) } else { strip }
    }
}

fn most_bonuses_written(view: View) -> usize {
    if view.upright {
        // Each takes a line from the picture.
        1
    } else if view.zoom < 0.9 {
        // In a small window the text does not shrink with the rest.
        2
    } else {
        3
    }
}

fn no_relics<'a>() -> Block<'a> {
    let hint = text(
        "No relics this time. Doubloons fill chests, and chests hold relics.",
        SMALL.color(SEPIA),
    );
    row(APART)
        .with(icon(Sprite::Chest, ICON))
        .with(hint.grow())
        .plate(TAN)
        .padded(APART, HAIR)
        .grow()
}

/// Broken at the space that is nearest to the middle.
fn in_two_lines(words: &str) -> String {
    let spaces = words.match_indices(' ').map(|(place, _)| place);
    match spaces.min_by_key(|place| place.abs_diff(words.len() / 2)) {
        Some(place) => format!("{}\n{}", &words[..place], &words[place + 1..]),
        None => words.into(),
    }
}

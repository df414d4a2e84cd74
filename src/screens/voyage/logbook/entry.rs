//! One thing that the logbook has a place for: its tile, and the card that tells of it.

use crate::rules::arena::BossKind;
use crate::rules::monster::{Ability, Base};
use crate::rules::relic::{Family, Relic};
use crate::rules::unlock::{Goal, Prize};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Control, Geometry, Sprite, View};
use crate::views::art::sunburst;
use crate::views::relics;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use strum::VariantArray;

const GAP: Color = Color::from_hex(0xD9C290);
const LEAST_PICTURE_HEIGHT: Length = Length::new(60.0, 36.0, 30.0);
const LARGEST_TILE: f32 = 124.0;
const LARGEST_PORTRAIT: f32 = 190.0;
/// Room for the longest, so that nothing moves from one entry to the next.
const WORDS_HEIGHT: Length = Length::always(240.0);
const PHONE_WORDS_HEIGHT: Length = Length::always(116.0);
const PHONE_PORTRAIT: Length = Length::new(96.0, 84.0, 64.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Relic(Relic),
    Base(Base),
    Ability(Ability),
    Boss(BossKind),
}

impl Entry {
    pub fn relics_of(family: Family) -> Vec<Entry> {
        let relics = Relic::VARIANTS.iter().filter(|relic| relic.family() == family);
        relics.copied().map(Entry::Relic).collect()
    }

    pub fn is_known(self, save: &Save) -> bool {
        match self {
            Entry::Relic(relic) => save.met.relics.has(relic),
            Entry::Base(base) => save.met.bases.contains(&base),
            Entry::Ability(ability) => save.met.abilities.contains(&ability),
            Entry::Boss(boss) => save.voyage.bosses_met.contains(&boss),
        }
    }

    /// The daily locks nothing, so one that is known may still be locked.
    fn lock(self, save: &Save) -> Option<Goal> {
        match self {
            Entry::Relic(relic) => save.goal_for(Prize::Relic(relic)),
            Entry::Base(base) => save.goal_for(Prize::Base(base)),
            Entry::Ability(ability) => save.goal_for(Prize::Ability(ability)),
            Entry::Boss(_) => None,
        }
    }

    fn name(self) -> String {
        match self {
            Entry::Relic(relic) => relic.to_string(),
            Entry::Base(base) => base.to_string(),
            Entry::Ability(ability) => ability.to_string(),
            Entry::Boss(boss) => boss.to_string(),
        }
    }

    fn sprite(self) -> Sprite {
        match self {
            Entry::Relic(relic) => relic.icon(),
            Entry::Base(base) => base.sprite(),
            Entry::Ability(ability) => ability.icon(),
            Entry::Boss(boss) => boss.icon(),
        }
    }

    fn color(self) -> Color {
        match self {
            Entry::Relic(relic) => relic.family().color(),
            Entry::Base(_) | Entry::Ability(_) => TEAL,
            Entry::Boss(_) => PINK,
        }
    }

    /// What it does is learned by meeting it.
    fn line(self, save: &Save) -> String {
        match (self, self.is_known(save)) {
            (Entry::Relic(_), false) => "Not taken yet".into(),
            (_, false) => "Not met yet".into(),
            (Entry::Relic(relic), true) => relic.in_full(),
            (Entry::Base(base), true) => format!("As a pet: {}", base.pet_gain()),
            (Entry::Ability(ability), true) => format!("As a pet: {}", ability.pet_gain()),
            (Entry::Boss(_), true) => "It can be fought again in the Forge".into(),
        }
    }

    /// How to come by it, if that is still to do.
    fn hint(self, save: &Save) -> Option<String> {
        if let Some(goal) = self.lock(save) {
            return Some(format!("To unlock: {goal}"));
        }
        let place = match self {
            Entry::Relic(_) => "Look for it in chests",
            Entry::Base(_) | Entry::Ability(_) => "Look for it in the holds of ships",
            Entry::Boss(_) => "One boss waits at the end of each Voyage",
        };
        if self.is_known(save) { None } else { Some(place.into()) }
    }

    fn in_full(self, save: &Save) -> String {
        let words = format!("{}, {}", self.name(), self.line(save));
        match self.hint(save) {
            Some(hint) => format!("{words}. {hint}"),
            None => words,
        }
    }

    /// On a disc. One that is not yet known is a silhouette.
    fn draw(self, canvas: &mut Canvas, center: Vec2, side: f32, save: &Save) {
        let figure = self.sprite().within(Rect::around(center, Vec2::splat(side * 0.8)));
        match self {
            _ if !self.is_known(save) => {
                canvas.disc(center, side * 0.5, GAP);
                canvas.draw(figure.scaled(0.9).flashed(1.0).tinted(SEPIA));
            }
            Entry::Relic(relic) => relics::draw_socket(canvas, center, side, relic),
            Entry::Base(_) | Entry::Ability(_) | Entry::Boss(_) => {
                canvas.disc(center, side * 0.5, INK);
                canvas.disc(center, side * 0.45, self.color());
                canvas.disc(center, side * 0.38, WHITE.with_alpha(0.45));
                canvas.draw(figure);
            }
        }
        if self.lock(save).is_some() {
            canvas.draw(Sprite::Padlock.at(center + side * 0.32).wide(10.0 + side * 0.24));
        }
    }

    /// A button that brings up its card.
    pub fn tile(self, save: &Save, is_on_show: bool) -> Block<'_> {
        let picture = picture(move |canvas, rect| {
            let side = rect.inset(2.0, 2.0).size().min_element().min(LARGEST_TILE);
            self.draw(canvas, rect.center(), side, save);
        });
        let tile = column(NO_GAP).with(picture.at_least_high(LEAST_PICTURE_HEIGHT).grow());
        tile.padded(NO_GAP, CLOSE).at_least_wide(TOUCH).at_least_high(TOUCH).behind(
            move |ui, rect| {
                ui.control(rect, Control::new(self.in_full(save), self));
                if is_on_show {
                    ui.canvas.rounded(rect, 12.0, BRASS);
                    ui.canvas.outline(rect, 12.0, INK);
                }
            },
        )
    }

    pub fn named_tile(self, save: &Save, is_on_show: bool) -> Block<'_> {
        let ink = if self.is_known(save) { INK } else { SEPIA };
        self.tile(save, is_on_show).with(caption(self.name(), SMALL.color(ink).centered()))
    }

    pub fn card(self, view: View, save: &Save) -> Block<'_> {
        let portrait = picture(move |canvas, rect| {
            let side = (rect.size().min_element() * 0.8).min(LARGEST_PORTRAIT);
            if self.is_known(save) {
                sunburst::draw(canvas, rect.center(), side * 0.75, self.color());
            }
            self.draw(canvas, rect.center(), side, save);
        });
        let hint = self.hint(save).map(|hint| caption(hint, NOTE.color(BRASS).centered()));
        let words = column(CLOSE)
            .with(caption(self.name(), view.pick(TITLE, LABEL).color(self.color()).centered()))
            .with(caption(self.line(save), view.pick(LEAD, SMALL).centered()))
            .with_some(hint)
            .at_least_high(view.pick(WORDS_HEIGHT, PHONE_WORDS_HEIGHT))
            .described(format!("On show: {}", self.in_full(save)));
        if view.upright {
            row(CLOSE).with(portrait.wide(PHONE_PORTRAIT)).with(words.centered().grow()).frame()
        } else {
            column(CLOSE).with(portrait.grow()).with(words).frame()
        }
    }
}

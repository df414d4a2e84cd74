//! Reasons to sail again: what this run has unlocked, and what is nearest to being unlocked.

use crate::rules::listed;
use crate::rules::unlock::Prize;
use crate::rules::voyage::Storm;
use crate::save::{Likeness, Progress, Run, Save};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, View};
use crate::views::relics::{draw_socket, sockets_in};
use macroquad::math::{Rect, Vec2};

/// Beyond these, the pictures and the mirror tell the rest.
const MOST_NAMED: usize = 3;
const WON_PICTURE: Length = Length::new(40.0, 34.0, 26.0);
const NEXT_PICTURE: Length = Length::new(62.0, 46.0, 36.0);
const FRAME_MARGIN: Length = Length::new(16.0, 12.0, 10.0);

/// What a run has unlocked.
pub struct Winnings {
    prizes: Vec<Prize>,
    storm: Option<Storm>,
    likeness: Likeness,
}

impl Winnings {
    pub fn of(run: &Run, save: &Save) -> Winnings {
        let mut prizes = run.locked_before.clone();
        prizes.retain(|&prize| save.is_unlocked(prize));
        prizes.sort_by_key(|&prize| !is_a_captain(prize));
        Winnings { prizes, storm: run.storm_opened, likeness: save.settings.captain }
    }

    pub fn has_a_choice_for_the_harbour(&self) -> bool {
        !self.choices().is_empty()
    }

    /// The names of what is chosen in the harbour.
    fn choices(&self) -> Vec<String> {
        let captains = self.prizes.iter().filter(|&&prize| is_a_captain(prize));
        let storm = self.storm.map(|Storm(number)| format!("storm {number}"));
        captains.map(Prize::to_string).chain(storm).collect()
    }

    /// The names of what turns up at sea.
    fn finds(&self) -> Vec<String> {
        self.prizes.iter().filter(|&&prize| !is_a_captain(prize)).map(Prize::to_string).collect()
    }

    fn sentences(&self, most_named: usize) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.has_a_choice_for_the_harbour() {
            sentences.push(format!("Choose {} in the Harbour.", listed(&self.choices(), "or")));
        }
        let mut finds = self.finds();
        if finds.len() > most_named {
            let others = finds.split_off(most_named - 1);
            finds.push(format!("{} more", others.len()));
        }
        if !finds.is_empty() {
            sentences.push(format!("New at sea: {}.", listed(&finds, "and")));
        }
        sentences
    }

    pub fn block(&self, view: View) -> Option<Block<'_>> {
        let mut sentences = self.sentences(MOST_NAMED);
        if sentences.is_empty() {
            return None;
        }
        if view.compact {
            sentences.truncate(1);
        }
        let pictures = picture(|canvas, room| self.draw_pictures(canvas, room));
        let top = row(CLOSE)
            .with(label("Unlocked!", LABEL.color(BRASS)))
            .with(pictures.at_least_high(WON_PICTURE).grow());
        let block = column(NO_GAP)
            .with(top)
            .with(caption(sentences.join(" "), SMALL.color(PAPER)))
            .plate(KELP)
            .padded(PANEL_MARGIN, CLOSE)
            .over(|ui, rect| ui.canvas.outline(rect, 10.0, INK));
        Some(block.described(format!("Unlocked! {}", self.sentences(usize::MAX).join(" "))))
    }

    fn draw_pictures(&self, canvas: &mut Canvas, room: Rect) {
        let count = self.prizes.len() + usize::from(self.storm.is_some());
        let mut sockets = sockets_in(room, count).into_iter();
        if self.storm.is_some()
            && let Some(socket) = sockets.next()
        {
            draw_on_a_disc(canvas, socket, Sprite::StormCloud);
        }
        for (&prize, socket) in self.prizes.iter().zip(sockets) {
            draw_prize(canvas, socket, prize, self.likeness);
        }
    }
}

fn is_a_captain(prize: Prize) -> bool {
    matches!(prize, Prize::Captain(_))
}

/// The nearest unlock, until there are no more.
pub fn next<'a>(save: &Save, view: View) -> Option<Block<'a>> {
    let unlock = save.next_unlock()?;
    let likeness = save.settings.captain;
    let picture = square(NEXT_PICTURE, move |canvas, rect| {
        draw_prize(canvas, rect, unlock.prizes[0], likeness);
        canvas.draw(Sprite::Padlock.at(rect.at(0.84, 0.8)).wide(rect.w * 0.44));
    });
    let title = format!("{}: {}", view.pick("Next unlock", "Next"), unlock.names());
    let mut top = row(CLOSE).with(caption(title, CAPTION).grow());
    let mut spoken = format!("Next unlock: {}. {}", unlock.names(), unlock.goal);
    let mut bar = None;
    if let Some(Progress { done, needed }) = save.progress(unlock.goal) {
        top = top.with(label(format!("{done} of {needed}"), CAPTION.color(BRASS)));
        spoken += &format!(". {done} of {needed}");
        if !view.compact {
            bar = Some(meter(done as f32 / needed as f32, BRASS));
        }
    }
    let words = column(HAIR)
        .centered()
        .with(top)
        .with(caption(unlock.goal.to_string(), SMALL.color(MIST)))
        .with_some(bar);
    let framed = row(APART).with(picture).with(words.grow()).frame();
    Some(framed.padded(PANEL_MARGIN, FRAME_MARGIN).described(spoken))
}

fn draw_prize(canvas: &mut Canvas, rect: Rect, prize: Prize, likeness: Likeness) {
    match prize {
        Prize::Relic(relic) => draw_socket(canvas, rect.center(), rect.w * 0.96, relic),
        Prize::Captain(captain) => draw_on_a_disc(canvas, rect, captain.sprite(likeness)),
        Prize::Base(base) => draw_on_a_disc(canvas, rect, base.head()),
        Prize::Ability(ability) => draw_on_a_disc(canvas, rect, ability.icon()),
    }
}

fn draw_on_a_disc(canvas: &mut Canvas, rect: Rect, sprite: Sprite) {
    canvas.disc(rect.center(), rect.w * 0.48, INK);
    canvas.disc(rect.center(), rect.w * 0.43, MIST);
    canvas.draw(sprite.within(rect.middle(Vec2::splat(rect.w * 0.82))));
}

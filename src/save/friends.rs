//! Games with friends: the fleets that they have sent, and the letter that is open.

use super::pairs::{PAIRS_REMEMBERED, PairScore};
use super::{Save, has_repeats, push_within};
use crate::rules::battleship::{Game, Options, PERSON, Placement, SeatView, Side, Square};
use crate::rules::dice::Seed;
use crate::rules::letter::{Challenge, Reply, Verdict};
use serde::{Deserialize, Serialize};

/// A link gives no fresh try until so many others have been opened since.
const HUNTS_REMEMBERED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Friends {
    /// Of two players on one device. The latest pair is last.
    #[serde(deserialize_with = "crate::rules::at_most::<PAIRS_REMEMBERED, _, _>")]
    pub scores: Vec<PairScore>,
    /// The one that was opened last is last.
    #[serde(deserialize_with = "crate::rules::at_most::<HUNTS_REMEMBERED, _, _>")]
    pub hunts: Vec<Hunt>,
}

/// A friend's challenge, and the shots at it so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunt {
    pub challenge: Challenge,
    pub game: Game,
    pub marks: Vec<Square>,
}

/// A fleet that is being placed for a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hiding {
    pub seed: Seed,
    pub options: Options,
    pub placement: Placement,
    pub reply: Option<Reply>,
}

/// The player's own fleet for a friend. It is kept while other letters are read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outbox {
    Hiding(Hiding),
    /// Its link has been offered, and may not have been passed on yet.
    Sent(Challenge),
}

/// The page on show. Any other game of Battleship waits beneath it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Desk {
    /// The last of the hunts.
    Hunting,
    Outbox,
    Verdict(Verdict),
}

impl Outbox {
    pub fn reply(&self) -> Option<&Reply> {
        match self {
            Outbox::Hiding(hiding) => hiding.reply.as_ref(),
            Outbox::Sent(challenge) => challenge.reply.as_ref(),
        }
    }

    pub fn options(&self) -> Options {
        match self {
            Outbox::Hiding(hiding) => hiding.options,
            Outbox::Sent(challenge) => challenge.options,
        }
    }

    pub fn has_ships(&self) -> bool {
        match self {
            Outbox::Hiding(hiding) => hiding.placement.ships().next().is_some(),
            Outbox::Sent(_) => true,
        }
    }

    pub fn answers(&self, hunt: &Hunt) -> bool {
        hunt.is_over()
            && self.reply() == Some(&hunt.reply())
            && self.options() == hunt.challenge.options
    }

    fn is_possible(&self) -> bool {
        match self {
            Outbox::Hiding(hiding) => hiding.reply.as_ref().is_none_or(Reply::is_possible),
            Outbox::Sent(challenge) => challenge.is_possible(),
        }
    }
}

impl Hunt {
    pub fn view(&self) -> SeatView<'_> {
        self.game.view(PERSON)
    }

    pub fn shots(&self) -> u8 {
        self.view().target_grid(Side::Own).shots().len() as u8
    }

    pub fn is_over(&self) -> bool {
        self.game.winner().is_some()
    }

    /// What the player tells the sender, once the fleet has sunk.
    pub fn reply(&self) -> Reply {
        Reply {
            number: self.challenge.number,
            to: self.challenge.sender.clone(),
            shots: self.shots(),
        }
    }

    /// There is one once the fleet has sunk, if it came in reply to another.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.is_over() { self.challenge.verdict(self.shots()) } else { None }
    }

    fn is_possible(&self) -> bool {
        self.challenge.is_possible()
            && self.game.is_a_hunt()
            && !self.view().was_resigned()
            && !has_repeats(&self.marks)
    }
}

impl Friends {
    /// Puts it last. Of two tries at one challenge, the one with more shots is kept.
    pub(super) fn keep(&mut self, mut hunt: Hunt) {
        if let Some(place) = self.hunts.iter().position(|other| other.challenge == hunt.challenge) {
            let earlier = self.hunts.remove(place);
            if earlier.shots() >= hunt.shots() {
                hunt = earlier;
            }
        }
        push_within(&mut self.hunts, HUNTS_REMEMBERED, hunt);
    }
}

impl Save {
    /// A challenge that has been opened before goes on where it was left.
    pub fn open_a_challenge(&mut self, challenge: Challenge) {
        if let Some(reply) = &challenge.reply {
            self.clear_what_was_sent_if(|sent| sent.reply.is_none() && sent.number == reply.number);
        }
        let game = Game::hunt(challenge.options, challenge.fleet);
        self.friends.keep(Hunt { challenge, game, marks: Vec::new() });
        self.in_progress.desk = Some(Desk::Hunting);
    }

    pub fn open_a_verdict(&mut self, verdict: Verdict) {
        self.clear_what_was_sent_if(|sent| {
            sent.verdict(verdict.sender.shots).as_ref() == Some(&verdict)
        });
        self.in_progress.desk = Some(Desk::Verdict(verdict));
    }

    /// An answer shows that the fleet has arrived.
    fn clear_what_was_sent_if(&mut self, is_answered: impl FnOnce(&Challenge) -> bool) {
        let outbox = &mut self.in_progress.outbox;
        outbox.take_if(|outbox| matches!(outbox, Outbox::Sent(sent) if is_answered(sent)));
    }

    pub fn open_the_outbox(&mut self, outbox: Outbox) {
        self.in_progress.outbox = Some(outbox);
        self.in_progress.desk = Some(Desk::Outbox);
    }

    /// A fleet of the player's own that waits comes back on show.
    pub fn close_the_page(&mut self) {
        let games = &mut self.in_progress;
        if games.desk == Some(Desk::Outbox) {
            games.outbox = None;
        }
        games.desk = games.outbox.as_ref().map(|_| Desk::Outbox);
    }

    /// Goes back to the hunt that it answered, if it did.
    pub fn drop_the_outbox(&mut self) {
        let Some(outbox) = self.in_progress.outbox.take() else { return };
        self.in_progress.desk = None;
        if let Some(hunt) = self.friends.hunts.iter().rfind(|hunt| outbox.answers(hunt)) {
            self.open_a_challenge(hunt.challenge.clone());
        }
    }

    pub fn open_hunt(&self) -> Option<&Hunt> {
        if self.in_progress.desk == Some(Desk::Hunting) { self.friends.hunts.last() } else { None }
    }

    pub fn open_hunt_mut(&mut self) -> Option<&mut Hunt> {
        self.open_hunt()?;
        self.friends.hunts.last_mut()
    }

    pub(super) fn are_letters_possible(&self) -> bool {
        let outbox = self.in_progress.outbox.as_ref();
        let is_the_desk_possible = match &self.in_progress.desk {
            Some(Desk::Verdict(verdict)) => verdict.is_possible(),
            Some(Desk::Hunting | Desk::Outbox) | None => true,
        };
        is_the_desk_possible
            && outbox.is_none_or(Outbox::is_possible)
            && self.friends.hunts.iter().all(Hunt::is_possible)
    }
}

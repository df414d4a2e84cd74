//! Each letter of a challenge, with the words that go with it.

use crate::rules::battleship::Side;
use crate::rules::letter::{Challenge, Letter, Verdict};
use crate::shell::{Link, Parcel};

pub fn of_a_challenge(challenge: Challenge) -> Parcel {
    let words = match &challenge.reply {
        Some(reply) => {
            format!(
                "I sank your fleet in {} shots. Here is mine: can you do it in fewer?",
                reply.shots
            )
        }
        None => "I have hidden a fleet in Sink or Swarm. How few shots can you sink it in?".into(),
    };
    wrap(words, Letter::Challenge(challenge))
}

pub fn of_a_verdict(verdict: Verdict) -> Parcel {
    let mine = verdict.sender.shots;
    let yours = verdict.receiver.shots;
    let outcome = match verdict.winner() {
        Some(Side::Own) => "I win",
        None => "It is a draw",
        Some(Side::Enemy) => "You win",
    };
    wrap(format!("{outcome}! I took {mine} shots, and you took {yours}."), Letter::Verdict(verdict))
}

fn wrap(words: String, letter: Letter) -> Parcel {
    Parcel { words, link: Some(Link::carrying(letter)), picture: None }
}

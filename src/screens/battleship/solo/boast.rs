//! A link to a finished game, and the words that go with it.

use crate::rules::battleship::{Level, Side};
use crate::save::{Battle, Score};
use crate::shell::{GameKind, Link, Parcel};

pub fn parcel(battle: &Battle) -> Option<Parcel> {
    let game = battle.game()?;
    let has_won = game.winner() == Some(Side::Own);
    let shots = game.target_grid(Side::Own).shots().len() as u32;
    let link = Link {
        game: Some(GameKind::Battleship),
        seed: Some(battle.seed),
        level: Some(battle.level),
        options: Some(game.options()),
        beat: if has_won { Some(shots) } else { None },
        is_assisted: has_won && battle.hinted,
        ..Link::default()
    };
    Some(Parcel { words: words(&link, battle.level), link: Some(link), picture: None })
}

fn words(link: &Link, level: Level) -> String {
    let Some(value) = link.beat else {
        return format!("The {level} beat me at Battleship in Sink or Swarm. Can you avenge me?");
    };
    let shots = Score { value, assisted: link.is_assisted }.marked(format!("{value} shots"));
    format!("I sank the {level}'s fleet in {shots} in Sink or Swarm. Can you do it in fewer?")
}

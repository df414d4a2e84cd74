//! What Share hands over of a monster: a dare, its link and its WANTED poster.

use super::Mode;
use crate::rules::monster::Recipe;
use crate::shell::{Context, Link, Parcel};
use crate::views::poster::{self, Maker};

pub fn of(recipe: Recipe, mode: &Mode, context: &Context) -> Parcel {
    let maker = if matches!(mode, Mode::Shared(_)) { Maker::Friend } else { Maker::Player };
    let name = recipe.short_name();
    Parcel {
        words: format!("WANTED in Sink or Swarm: the {name}. Can you beat it?"),
        picture: Some(poster::wanted(&recipe, maker, context)),
        link: Some(Link { monster: Some(recipe), ..Link::default() }),
    }
}

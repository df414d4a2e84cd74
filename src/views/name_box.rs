//! The box that a player types their name in.

use crate::platform::Typing;
use crate::rules::name::Name;
use crate::shell::Context;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, TextBox};
use std::any::Any;
use std::hash::Hash;

/// Enter in the box presses `action`.
pub fn block<'a>(name: &'a Name, nameless: &'a str, action: impl Any + Hash) -> Block<'a> {
    let name = TextBox {
        name: "Your name",
        value: name.as_typed(),
        placeholder: nameless,
        typing: Typing::Words,
    };
    row(APART).with(label("Your name", LABEL)).with(name.block(action).grow())
}

/// As much of `typed` as a name holds. If that is not all of it, the player is told.
pub fn read(typed: &str, context: &mut Context) -> Name {
    if let Err(why) = Name::check_length(typed) {
        context.refuse(why);
    }
    Name::fit(typed)
}

pub fn rename_the_player(typed: &str, context: &mut Context) {
    let name = read(typed, context);
    context.store.change(|save| save.name = name);
}

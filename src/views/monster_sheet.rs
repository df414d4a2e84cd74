//! A monster in words: its name and its numbers.

use crate::rules::monster::Recipe;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Sprite, motion};

/// A card has room for a name of so many bytes, on two lines.
const LONGEST_ON_A_CARD: usize = 34;

/// Its name, or where that is long, its base and how many abilities it has.
pub fn name_for_a_card(recipe: &Recipe) -> String {
    let name = recipe.short_name();
    if name.len() <= LONGEST_ON_A_CARD { name } else { recipe.gist() }
}

/// For a screen reader.
pub fn summary(recipe: &Recipe) -> String {
    let monster = recipe.build();
    format!("{}, {} hp, {} attack", monster.name(), monster.hp(), monster.attack())
}

/// The name, as `shown`, over the numbers. Those swell for a moment when `age` is 0.
pub fn block<'a>(recipe: &Recipe, shown: Block<'a>, age: f32) -> Block<'a> {
    let monster = recipe.build();
    let [name_line, hp_line, attack_line] = monster.stats();
    let name = column(NO_GAP).centered().with(label("Name:", NOTE.color(SEPIA))).with(shown);
    let numbers = even_row(CLOSE)
        .with(number(Sprite::Heart, "Hp", monster.hp(), age).described(hp_line))
        .with(number(Sprite::IconAttack, "Attack", monster.attack(), age).described(attack_line));
    column(CLOSE).with(name.described(name_line).grow()).with(numbers)
}

fn number<'a>(sprite: Sprite, name: &str, value: u32, age: f32) -> Block<'a> {
    let digits = readout("", HUGE).at_least_wide(TOUCH).over(move |ui, rect| {
        let size = HUGE.size(ui.view()) + (6.0 * motion::fade(age, 0.2)).round();
        ui.canvas.text(&value.to_string(), rect, HUGE.sized(size).color(BRASS).right());
    });
    row(HAIR)
        .with(icon(sprite, ICON))
        .with(label(name, BODY.color(PAPER)))
        .with(digits.grow())
        .plate(NAVY)
}

//! The form for a new warrior.

use crate::audio::Sound;
use crate::platform::Typing;
use crate::rules::name::Name;
use crate::rules::warrior::{Stat, Stats, Warrior};
use crate::save::{Save, WARRIOR_LIMIT};
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Input, Sprite, TextBox};
use strum::IntoEnumIterator;

const NAME_WIDTH: Length = Length::always(64.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RecruitAction {
    Name,
    Sex,
    Shift(Stat, i32),
    Create,
}

pub struct Recruit {
    name: Name,
    sex: Name,
    stats: Stats,
    /// The name of one who is given none.
    usual_name: String,
}

/// The player's own name for the first warrior, and for the others a number that none of them has.
fn unused_name(save: &Save) -> String {
    let warriors = &save.forge.warriors;
    if warriors.is_empty() {
        return save.name.spoken().into();
    }
    let mut number = warriors.len() + 1;
    loop {
        let name = format!("Sailor {number}");
        if warriors.iter().all(|entry| entry.warrior.name().spoken() != name) {
            return name;
        }
        number += 1;
    }
}

impl Recruit {
    pub fn new(save: &Save) -> Recruit {
        Recruit {
            name: Name::default(),
            sex: Name::default(),
            stats: Warrior::USUAL_STATS,
            usual_name: unused_name(save),
        }
    }

    pub fn warrior(&self) -> Warrior {
        let name = if self.name.as_typed().trim().is_empty() {
            Name::fit(&self.usual_name)
        } else {
            self.name.clone()
        };
        Warrior::new(name, self.sex.clone(), self.stats, Warrior::USUAL_HP)
    }

    fn spare_points(&self) -> i32 {
        Warrior::USUAL_STATS.total() - self.stats.total()
    }

    /// Stores the warrior, or says why not.
    pub fn enlist(&self, context: &mut Context) -> bool {
        let warrior = self.warrior();
        if self.spare_points() > 0 {
            context.refuse(format!(
                "Place {} first",
                count(self.spare_points(), "more point", "more points")
            ));
        } else if !context.store.change(|save| save.forge.enlist(warrior.clone())) {
            context.refuse(format!(
                "The list holds {WARRIOR_LIMIT} warriors. Remove one to make room"
            ));
        } else {
            context.messages.say(format!("{} is ready", warrior.name().spoken()));
            context.play(Sound::Horn);
            return true;
        }
        false
    }

    pub fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Input::Edit(field, typed) = input {
            let text = Name::fit(typed);
            if field.get() == Some(RecruitAction::Name) {
                self.name = text;
            } else {
                self.sex = text;
            }
            if Name::check_length(typed).is_err() {
                context.refuse(format!("That box holds up to {} characters", Name::LIMIT));
            }
        } else if let Some(RecruitAction::Shift(stat, step)) = input.pressed::<RecruitAction>() {
            self.stats[stat] += step;
        }
    }

    pub fn names(&self) -> Block<'_> {
        column(CLOSE)
            .with(heading("New warrior", HEADING))
            .with(field("Name", &self.name, &self.usual_name, RecruitAction::Name))
            .with(field("Sex", &self.sex, "optional", RecruitAction::Sex))
    }

    pub fn points(&self) -> Block<'_> {
        let advice = match self.spare_points() {
            0 => text("8 points: lower one stat to raise another", SMALL.color(SEPIA)),
            spare => {
                text(format!("{} to place", count(spare, "point", "points")), SMALL.color(WAX))
            }
        };
        // The advice is last, so that the buttons stay put as it changes.
        column(CLOSE).with_all(Stat::iter().map(|stat| self.stat_row(stat))).with(advice.grow())
    }

    fn stat_row(&self, stat: Stat) -> Block<'_> {
        let value = self.stats[stat];
        let less = Button::icon(
            format!("Less {stat}"),
            Sprite::GlyphMinus,
            RecruitAction::Shift(stat, -1),
        );
        let more =
            Button::icon(format!("More {stat}"), Sprite::GlyphPlus, RecruitAction::Shift(stat, 1));
        row(HAIR)
            .with(icon(stat.icon(), ICON))
            .with(label(stat.to_string(), BODY).described(format!("{stat}: {value}")).grow())
            .with(less.enabled(value > 0))
            .with(readout(value.to_string(), HEADING.centered()).wide(ICON))
            .with(more.enabled(self.spare_points() > 0))
            .plate(TAN)
            .padded(HAIR, NO_GAP)
    }
}

fn field<'a>(
    name: &'static str,
    value: &'a Name,
    placeholder: &'a str,
    action: RecruitAction,
) -> Block<'a> {
    let text_box = TextBox { name, value: value.as_typed(), placeholder, typing: Typing::Words };
    row(HAIR)
        .with(label(name, BODY.color(SEPIA)).at_least_wide(NAME_WIDTH))
        .with(text_box.block(action).grow())
}

//! The form for a new warrior.

use crate::audio::Sound;
use crate::platform::Typing;
use crate::rules::name::Name;
use crate::rules::warrior::{Stat, Stats, Warrior};
use crate::save::{Save, WARRIOR_LIMIT};
use crate::screens::header::count;
use crate::screens::{Action, Context, Input, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Sprite, TextBox};
use macroquad::math::Rect;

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
            Name::fit(&self.usual_name).0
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
            context.refuse(format!("Place {} first", count(self.spare_points(), "more point")));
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

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Edit(Action::Recruit(field), text) => {
                let (text, excess) = Name::fit(&text);
                *(if field == RecruitAction::Name { &mut self.name } else { &mut self.sex }) = text;
                if excess.is_some() {
                    context.refuse(format!("That box holds up to {} characters", Name::LIMIT));
                }
            }
            Input::Press(Action::Recruit(RecruitAction::Shift(stat, step))) => {
                self.stats[stat] += step
            }
            _ => {}
        }
    }

    pub fn draw_names(&self, ui: &mut Ui, mut room: Rect) {
        ui.heading("New warrior", room.cut_top(34.0, 4.0), TITLE.sized(28.0));
        let fields = [
            ("Name", &self.name, self.usual_name.as_str(), RecruitAction::Name),
            ("Sex", &self.sex, "optional", RecruitAction::Sex),
        ];
        for (name, value, placeholder, action) in fields {
            let mut row = room.cut_top(46.0, 8.0);
            ui.canvas.text(name, row.cut_left(56.0, 4.0), BODY.color(SEPIA));
            ui.text_box(
                row,
                TextBox { name, value: value.as_typed(), placeholder, typing: Typing::Words },
                action,
            );
        }
    }

    pub fn draw_points(&self, ui: &mut Ui, mut room: Rect) {
        let spare = self.spare_points();
        let words = match spare {
            0 => "8 points: lower one stat to raise another".into(),
            _ => format!("{} to place", count(spare, "point")),
        };
        ui.text(&words, room.cut_top(20.0, 2.0), SMALL.color(if spare == 0 { SEPIA } else { WAX }));
        for (stat, row) in Stat::ALL.into_iter().zip(room.rows::<4>(3.0)) {
            ui.canvas.rounded(row, 10.0, TAN);
            let mut row = row.middle(row.size().with_y(46.0));
            let shift = |name: &str, glyph, step| {
                Button::icon(&format!("{name} {stat}"), glyph, RecruitAction::Shift(stat, step))
            };
            let (more, value, less) =
                (row.cut_right(46.0, 0.0), row.cut_right(40.0, 0.0), row.cut_right(46.0, 4.0));
            ui.button(less, shift("Less", Sprite::GlyphMinus, -1).enabled(self.stats[stat] > 0));
            ui.button(more, shift("More", Sprite::GlyphPlus, 1).enabled(spare > 0));
            ui.canvas.text(&self.stats[stat].to_string(), value, LABEL.sized(26.0).centered());
            ui.canvas.draw(stat.icon().within(row.cut_left(46.0, 0.0).inset(7.0, 7.0)));
            ui.canvas.text(&stat.to_string(), row, BODY);
            ui.describe(format!("{stat}: {}", self.stats[stat]), row);
        }
    }
}

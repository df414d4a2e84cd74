//! Each game's rules and controls.

use super::art::seascape;
use super::battleship::placing::ROTATE_KEY;
use super::deck::hud::key_names;
use super::{Action, Context, Game, Input, Screen, Ui, header, title};
use crate::save::{Binding, Keys};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look};
use macroquad::math::{Rect, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic(Game);

#[derive(Default)]
pub struct Help {
    topic: Option<Game>,
}

struct Leaflet {
    rules: &'static [&'static str],
    /// What is done, and how. Braces stand for the player's own keys.
    controls: &'static [(&'static str, &'static str)],
}

fn leaflet(game: Game) -> Leaflet {
    match game {
        Game::Voyage => Leaflet {
            rules: &[
                "Play Battleship. Each ship that you sink, you board; take all five to win.",
                "Build a monster, then beat a crew of them. Each ability you dare to add makes the enemy miss two turns.",
                "After a boarding the forge gives one repair, and an enchantment or a full heal.",
                "When you lose a ship, robots raid your deck. You lose at 0 hp, or with your fifth ship.",
            ],
            controls: &[
                ("Shoot", "Click a square, or type B7 and Enter"),
                ("Move", "{move}, arrows, or the left thumb"),
                ("Strike", "Click or hold, {fire}, or right thumb"),
                ("Pause", "Esc, {pause}, or the button"),
            ],
        },
        Game::Dodge => Leaflet {
            rules: &[
                "You have five hearts, and each robot that touches you takes one.",
                "You score a point for every second that you last. Nothing else scores.",
                "One bullet destroys one robot. A red marker shows where the next will come from.",
                "Orange Boxy flies straight, teal Roundy curves after you, and pink Spiky waits, then rushes.",
            ],
            controls: &[
                ("Move", "{move}, arrows, or the left thumb"),
                ("Shoot", "Click or hold, {fire}, or right thumb"),
                ("Dash", "Space, right click, or the button"),
                ("Pause", "Esc, {pause}, or the button"),
            ],
        },
        Game::Battleship => Leaflet {
            rules: &[
                "Hide five ships on your ocean, across or down. They may touch but not overlap.",
                "You shoot first, then turns alternate. A white peg is a miss, a red burst a hit.",
                "A ship sinks when all its squares are hit. The first to sink all five wins.",
                "The computer never sees your ships. After a game, the coach shows the chances at every shot.",
            ],
            controls: &[
                ("Place", "Drag, click, or arrows and Enter"),
                ("Rotate", "{rotate}, right click, or the button"),
                ("Shoot", "Click a square, or type B7 and Enter"),
                ("By touch", "Tap to aim, tap again to fire"),
                ("Mark", "Right click, or the button"),
            ],
        },
        Game::Forge => Leaflet {
            rules: &[
                "Make a warrior, take a weapon and enchant it. Everything is free.",
                "Each blow may wear the weapon. Below condition 75 it loses its high rolls, below 50 all but the lowest, and at 0 it breaks.",
                "A repair is a gamble: half restore the weapon, and one in ten destroys it.",
                "Fight a crew of any monster for experience. A warrior who dies stays dead.",
            ],
            controls: &[
                ("Preview", "Point at an enchantment"),
                ("Move", "{move}, arrows, or the left thumb"),
                ("Strike", "Click or hold, {fire}, or right thumb"),
                ("Pause", "Esc, {pause}, or the button"),
            ],
        },
        Game::Monster => Leaflet {
            rules: &[
                "Choose a base monster, then add abilities in any order, as often as you like.",
                "Each ability adds 2 hp and 3 attack, and changes the name and the picture.",
                "A monster holds up to 100 abilities. Changing the base keeps them.",
                "Finish puts the monster in your bestiary. Fight it tries it out, and risks nothing.",
            ],
            controls: &[
                ("Base", "Click one, or press 1 to 3"),
                ("Ability", "After the base, press 1 to 4"),
                ("Finish", "The button, or 5"),
                ("Undo", "The button, or Backspace"),
            ],
        },
    }
}

impl Screen for Help {
    fn enter(&mut self, context: &mut Context) {
        self.topic = context.game.or(self.topic);
    }

    fn handle(&mut self, input: Input, _context: &mut Context) {
        if let Input::Press(Action::Help(Topic(game))) = input {
            self.topic = Some(game);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        let (view, topic) = (ui.view(), self.topic.unwrap_or(Game::ALL[0]));
        let body = header::aside_bar(ui, "Help", context);
        let mut body = body.middle(body.size().min(vec2(1040.0, view.pick(540.0, 760.0))));
        let (columns, rows) = if view.upright { (3, 2) } else { (Game::ALL.len(), 1) };
        let tabs = body.cut_top(view.pick(54.0, 50.0 * rows as f32 - 4.0), view.pick(12.0, 8.0));
        for (index, game) in Game::ALL.into_iter().enumerate() {
            let tab = Button::new(game.title(), Topic(game)).look(Look::Blue).chosen(game == topic);
            let tab =
                if view.compact && game == Game::Monster { tab.labelled("Monsters") } else { tab };
            ui.button(tabs.cell(columns, rows, view.pick(10.0, 4.0), index), tab);
        }
        ui.canvas.panel(body);
        let mut room = body.inset(view.pick(32.0, 20.0), view.pick(28.0, 20.0));
        let Leaflet { rules, controls } = leaflet(topic);
        let side = if view.upright {
            room.cut_bottom(36.0 + 36.0 * controls.len() as f32, 8.0)
        } else if view.compact {
            room.cut_right(room.w * 0.46, 12.0)
        } else {
            let mut side = room.cut_right(440.0, 36.0);
            title::picture(&mut ui.canvas, side.cut_top(150.0, 14.0), topic, context.save());
            side
        };
        draw_rules(ui, room, rules);
        draw_controls(ui, side, controls, context.save().settings.keys);
    }
}

fn draw_rules(ui: &mut Ui, mut room: Rect, rules: &[&str]) {
    ui.heading("Rules", room.cut_top(30.0, 6.0), LABEL.sized(26.0));
    for (index, rule) in rules.iter().enumerate() {
        let mut row = room.cell(1, rules.len(), 4.0, index);
        let number = row.cut_left(28.0, 12.0);
        ui.canvas.disc(number.center(), 14.0, NAVY);
        ui.canvas.text(&(index + 1).to_string(), number, BODY.color(BRASS).centered());
        ui.paragraph(rule, row, BODY.sized(ui.view().pick(19.0, 16.0)));
    }
}

fn draw_controls(ui: &mut Ui, mut room: Rect, controls: &[(&str, &str)], keys: Keys) {
    let names = [
        ("{move}", key_names(ui, keys, Binding::Move)),
        ("{fire}", key_names(ui, keys, Binding::Fire)),
        ("{pause}", ui.legend(keys.of(Binding::Pause)).into()),
        ("{rotate}", ui.legend(ROTATE_KEY).into()),
    ];
    ui.heading("Controls", room.cut_top(30.0, 6.0), LABEL.sized(26.0));
    for (index, (what, how)) in controls.iter().enumerate() {
        let how = &names.iter().fold(how.to_string(), |how, (gap, name)| how.replace(gap, name));
        let row = room.cell(1, controls.len(), 6.0, index);
        ui.canvas.rounded(row, 8.0, TAN);
        let mut words = row.inset(10.0, 0.0);
        ui.canvas.text(what, words.cut_left(ui.view().pick(90.0, 66.0), 6.0), BODY.color(SEPIA));
        ui.canvas.text(how, words, BODY);
        ui.describe(format!("{what}: {how}"), row);
    }
}

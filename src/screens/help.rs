//! Each game's rules and controls.

use super::Screen;
use crate::save::{Binding, Keys};
use crate::shell::{Context, GameKind};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Input, Ui, View};
use crate::views::art::{glimpse, seascape};
use crate::views::chart::placing::ROTATE_KEY;
use crate::views::deck::hud::key_names;
use crate::views::page;
use strum::IntoEnumIterator;

const WIDEST_LEAFLET: Length = Length::always(1080.0);
const GLIMPSE_HEIGHT: Length = Length::new(150.0, 80.0, 80.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Topic(GameKind);

#[derive(Default)]
pub struct HelpScreen {
    topic: Option<GameKind>,
}

struct Leaflet {
    rules: &'static [&'static str],
    controls: &'static [HowTo],
}

struct HowTo {
    what: &'static str,
    /// Braces stand for the player's own keys.
    how: &'static str,
}

const VOYAGE: Leaflet = Leaflet {
    rules: &[
        "Play Battleship. Each ship that you sink, you board. The fifth brings a boss: beat it to win.",
        "Build a monster, then beat it and its runts. It becomes your pet, and each of its abilities a charge.",
        "A charge is a special shot: choose its card, then a square. Shoot at flotsam to pick it up.",
        "Doubloons fill a chest of relics. Three of one family wake its bonus.",
        "Each ship you take angers the rival. When you lose one, robots raid your deck. You lose at 0 hp, or with your fifth ship.",
    ],
    controls: &[
        HowTo { what: "Shoot", how: "Click a square, or type B7 and Enter" },
        HowTo { what: "Move", how: "{move}, arrows, or the left thumb" },
        HowTo { what: "Strike", how: "Click or hold, {fire}, or right thumb" },
        HowTo { what: "Dash", how: "Space, right click, or the button" },
        HowTo { what: "Pause", how: "Esc, {pause}, or the button" },
    ],
};

const DODGE: Leaflet = Leaflet {
    rules: &[
        "You have five hearts, and each robot that touches you takes one.",
        "You score a point for every second that you last. Nothing else scores.",
        "One bullet destroys one robot. A red marker shows where the next will come from.",
        "Orange Boxy flies straight, teal Roundy curves after you, and pink Spiky waits, then rushes.",
        "Later, green Wavy weaves, and violet Loopy swoops past you and comes back once.",
    ],
    controls: &[
        HowTo { what: "Move", how: "{move}, arrows, or the left thumb" },
        HowTo { what: "Shoot", how: "Click or hold, {fire}, or right thumb" },
        HowTo { what: "Dash", how: "Space, right click, or the button" },
        HowTo { what: "Pause", how: "Esc, {pause}, or the button" },
    ],
};

const BATTLESHIP: Leaflet = Leaflet {
    rules: &[
        "Hide five ships on your ocean, across or down. They may touch but not overlap.",
        "You shoot first, then turns alternate. A white peg is a miss, a red burst a hit.",
        "A ship sinks when all its squares are hit. The first to sink all five wins.",
        "The computer never sees your ships. After a game, the coach says which shots were weak, and why.",
        "Two players can share this device. Or challenge a friend: you trade fleets by link, and fewer shots win.",
    ],
    controls: &[
        HowTo { what: "Place", how: "Drag, click, or arrows and Enter" },
        HowTo { what: "Rotate", how: "{rotate}, right click, or the button" },
        HowTo { what: "Shoot", how: "Click a square, or type B7 and Enter" },
        HowTo { what: "By touch", how: "Tap to aim, tap again to fire" },
        HowTo { what: "Mark", how: "Right click, or the button" },
    ],
};

const FORGE: Leaflet = Leaflet {
    rules: &[
        "Make a warrior, take a weapon and enchant it. Everything is free.",
        "Each blow may wear the weapon. Below condition 75 it loses its high rolls, below 50 all but the lowest, and at 0 it breaks.",
        "A repair is a gamble: half restore the weapon, and one in ten destroys it.",
        "Fight a swarm of any monster, on any deck, for experience. A warrior who dies stays dead.",
    ],
    controls: &[
        HowTo { what: "Preview", how: "Point at an enchantment" },
        HowTo { what: "Move", how: "{move}, arrows, or the left thumb" },
        HowTo { what: "Strike", how: "Click or hold, {fire}, or right thumb" },
        HowTo { what: "Dash", how: "Space, right click, or the button" },
        HowTo { what: "Pause", how: "Esc, {pause}, or the button" },
    ],
};

const MONSTER: Leaflet = Leaflet {
    rules: &[
        "Choose a base monster, then add abilities in any order, as often as you like.",
        "Each ability adds 2 hp and 3 attack, and changes the name and the picture.",
        "A monster holds up to 100 abilities. Changing the base keeps them.",
        "Sea parts turns to a second page, which has the parts that you have met on a Voyage.",
        "Finish puts the monster in your bestiary. Fight it tries it out, and risks nothing.",
    ],
    controls: &[
        HowTo { what: "Base", how: "Click one, or press 1 to 3" },
        HowTo { what: "Ability", how: "After the base, press 1 to 4" },
        HowTo { what: "Finish", how: "The button, or 5" },
        HowTo { what: "Undo", how: "The button, or Backspace" },
    ],
};

fn leaflet(game: GameKind) -> Leaflet {
    match game {
        GameKind::Voyage => VOYAGE,
        GameKind::Dodge => DODGE,
        GameKind::Battleship => BATTLESHIP,
        GameKind::Forge => FORGE,
        GameKind::Monster => MONSTER,
    }
}

impl Screen for HelpScreen {
    fn enter(&mut self, context: &mut Context) {
        self.topic = context.game.or(self.topic);
    }

    fn handle(&mut self, input: &Input, _context: &mut Context) {
        if let Some(Topic(game)) = input.pressed::<Topic>() {
            self.topic = Some(game);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        let view = ui.view();
        let topic = self.topic.unwrap_or(GameKind::Voyage);
        let settings = context.save().settings;
        let leaflet = leaflet(topic);
        let glimpse =
            picture(move |canvas, rect| glimpse::draw(canvas, rect, topic, settings.captain));
        let side = column(APART)
            .with_if(!view.compact, glimpse.at_least_high(GLIMPSE_HEIGHT))
            .with(controls(ui, leaflet.controls, settings.keys).grow());
        let panel = page::panes(view, rules(view, leaflet.rules).grow(), side).panel();
        let body =
            column(CLOSE).with(tabs(view, topic)).with(panel.grow()).at_most_wide(WIDEST_LEAFLET);
        page::aside(ui, "Help", body, context);
    }
}

fn tabs<'a>(view: View, topic: GameKind) -> Block<'a> {
    let tabs = GameKind::iter().map(|game| {
        let tab = Button::new(game.title(), Topic(game)).chosen(game == topic);
        if view.compact && game == GameKind::Monster { tab.labelled("Monsters") } else { tab }
    });
    table(if view.upright { 3 } else { GameKind::iter().len() }, CLOSE, tabs)
}

/// A phone on its side has no room for the heading.
fn section<'a>(view: View, title: &str) -> Block<'a> {
    column(CLOSE).with_if(!view.is_squat(), heading(title, HEADING))
}

fn rules<'a>(view: View, rules: &[&str]) -> Block<'a> {
    let mut list = section(view, "Rules");
    for (index, &rule) in rules.iter().enumerate() {
        let number = square(Length::new(28.0, 26.0, 22.0), move |canvas, rect| {
            canvas.disc(rect.center(), rect.w / 2.0, NAVY);
            canvas.text(&(index + 1).to_string(), rect, BODY.in_picture().color(BRASS).centered());
        });
        list = list.with(row(APART).with(number).with(text(rule, LEAD).grow()).grow());
    }
    list
}

fn controls<'a>(ui: &Ui, controls: &[HowTo], keys: Keys) -> Block<'a> {
    let mut list = section(ui.view(), "Controls");
    for &HowTo { what, how } in controls {
        let how = how
            .replace("{move}", &key_names(ui, keys, Binding::MOVES))
            .replace("{fire}", &key_names(ui, keys, Binding::FIRES))
            .replace("{pause}", &ui.legend(keys.of(Binding::Pause)).to_string())
            .replace("{rotate}", &ui.legend(ROTATE_KEY).to_string());
        let line = row(CLOSE)
            .with(label(what, NOTE.color(SEPIA)).grow())
            .with(caption(&how, NOTE).grow_by(4.0))
            .plate(TAN);
        list = list.with(line.described(format!("{what}: {how}")).grow());
    }
    list
}

//! The end of a run, and its story: the monsters, the weapon, the chart and the score.

use super::VoyageAction;
use crate::rules::battleship::{ShipState, Side};
use crate::rules::voyage::{BOARDINGS, Deed, Ending, Voyage};
use crate::save::{Origin, Run, Save};
use crate::screens::art::{confetti, portrait, seascape, weapon};
use crate::screens::battleship::grid::Grid;
use crate::screens::{Action, Context, Ui, header};
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Button, Layout, Look, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

pub fn headline(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::Victory => ("Victory!", "All five ships are yours, and the sea is quiet."),
        Ending::Sunk => ("Sunk", "Your fifth ship went down."),
        Ending::Slain => ("Slain", "You fell to a monster of your own making."),
        Ending::Overrun => ("Swarmed", "The robots took your deck."),
        Ending::Abandoned => ("Turned back", "You gave up the Voyage."),
    }
}

fn told(deed: Deed) -> String {
    match deed {
        Deed::Enchanted(enchantment) => {
            format!("Enchanted with {}", enchantment.to_string().to_lowercase())
        }
        Deed::Repaired(before, after) => format!("Repair: condition {before} to {after}"),
        Deed::Broke => "Broke in a fight".into(),
    }
}

fn standing(run: &Run, save: &Save) -> String {
    let level = run.voyage.level();
    let score = run.voyage.score();
    let best = save.voyage.tallies[level as usize].best(run.assisted);
    let words = match (run.origin, run.origin.to_beat()) {
        (_, Some(target)) if score > target.value => format!("You beat {target}!"),
        (_, Some(target)) => format!("The score to beat was {target}"),
        (Origin::Daily { day, is_first_try: true, .. }, _) => format!("The daily Voyage of {day}"),
        (Origin::Daily { .. }, _) => "Another try at the daily: no record".into(),
        (Origin::Challenge { .. }, _) => "A challenge: no record".into(),
        (Origin::Free, _) if score >= best && run.voyage.ships_taken() > 0 => {
            format!("Your best against the {level}!")
        }
        (Origin::Free, _) => format!("The record against the {level} is {best}"),
    };
    match (run.assisted, run.origin.to_beat()) {
        (false, _) => words,
        (true, None) => format!("{words} (assisted)"),
        // In brackets it would seem to be said of the friend's score.
        (true, Some(_)) => format!("With an assist. {words}"),
    }
}

pub fn draw(ui: &mut Ui, run: &Run, ending: Ending, age: f32, context: &Context) {
    let (view, voyage, is_won) = (ui.view(), &run.voyage, ending == Ending::Victory);
    seascape::backdrop(&mut ui.canvas);
    if !is_won {
        ui.canvas.fill(view.rect(), INK.with_alpha(0.55));
    }
    let body =
        header::game_bar(ui, if is_won { "The Voyage is won" } else { "The Voyage is over" });
    let [first, mut second] = header::pair(view, body, body.h * 0.5 - 4.0);
    ui.canvas.panel(first);
    let mut room = first.inset(view.pick(28.0, 16.0), view.pick(26.0, 14.0));
    let (title, line) = headline(ending);
    ui.heading(
        title,
        room.cut_top(view.pick(76.0, 44.0), 0.0),
        HUGE.sized(view.pick(68.0, 40.0)).color(if is_won { KELP } else { WAX }).centered(),
    );
    ui.text(
        line,
        room.cut_top(view.pick(30.0, 20.0), view.pick(14.0, 4.0)),
        view.pick(BODY.sized(18.0), SMALL).centered(),
    );
    let plate = room.cut_top(view.pick(130.0, 68.0), view.pick(6.0, 2.0));
    ui.canvas.rounded(plate, 12.0, NAVY);
    let mut words = plate.inset(10.0, view.pick(12.0, 5.0));
    ui.text(
        &standing(run, context.save()),
        words.cut_bottom(20.0, 0.0),
        view.pick(BODY, SMALL).color(PAPER).centered(),
    );
    let counted = (voyage.score() as f32 * (1.0 - motion::fade(age - 0.4, 0.9))).round();
    ui.canvas.text(
        &format!("{counted} points"),
        words,
        HUGE.sized(view.pick(72.0, 38.0)).color(BRASS).centered(),
    );
    ui.describe(format!("Score: {}", voyage.score()), words);
    let how = match is_won {
        true => "For experience, the win, hp left and ships afloat",
        false => "100 a ship taken, and a tenth of your experience",
    };
    ui.text(how, room.cut_top(18.0, view.pick(10.0, 4.0)), SMALL.color(SEPIA).centered());
    monsters(ui, room, voyage, context.save());

    let mut buttons = second.cut_bottom(view.pick(64.0, 52.0), view.pick(14.0, 6.0));
    let share = Button::new("Share", Action::Share).glyph(Sprite::GlyphLink).look(Look::Paper);
    ui.button(buttons.cut_left(buttons.w * 0.38, 8.0), share);
    ui.button(
        buttons,
        Button::new("Sail again", VoyageAction::Harbour)
            .glyph(Sprite::GlyphPlay)
            .main_when(age > 1.5),
    );
    let charts = second.cut_top((second.w / 2.0).min(second.h - 116.0), view.pick(14.0, 6.0));
    self::charts(ui, charts, voyage);
    history(ui, second, voyage);
    ui.shows_result = true;
    if is_won {
        confetti::draw(&mut ui.canvas, age);
    }
}

fn monsters(ui: &mut Ui, mut room: Rect, voyage: &Voyage, save: &Save) {
    let taken = format!("Ships taken: {} of {BOARDINGS}", voyage.ships_taken());
    let words = match voyage.monsters() {
        [] => "No ship was boarded".into(),
        built if built.iter().all(|monster| save.bestiary.contains(monster)) => {
            format!("{taken}. What you built is in the bestiary")
        }
        _ => taken,
    };
    ui.text(&words, room.cut_bottom(22.0, 2.0), SMALL.color(SEPIA).centered());
    for place in 0..BOARDINGS {
        // Three behind, and two in front.
        let [back, front] = room.rows(4.0);
        let cell = if place < 3 {
            back.cell(3, 1, 4.0, place)
        } else {
            front.inset(front.w / 6.0, 0.0).cell(2, 1, 4.0, place - 3)
        };
        let cell = if room.h < 160.0 { room.cell(BOARDINGS, 1, 3.0, place) } else { cell };
        ui.canvas.rounded(cell, 10.0, if place < voyage.monsters().len() { NAVY } else { TAN });
        if let Some(monster) = voyage.monsters().get(place) {
            let mut window = cell;
            if cell.w > 140.0 {
                ui.canvas.paragraph(
                    &monster.short_name(),
                    window.cut_bottom(32.0, 0.0).inset(4.0, 0.0),
                    SMALL.sized(12.0).color(PAPER).centered(),
                );
            }
            let scale = (window.size() / vec2(540.0, 500.0)).min_element();
            portrait::standing(
                &mut ui.canvas,
                monster,
                window.center() + Vec2::Y * 220.0 * scale,
                Vec2::splat(scale),
            );
            let (glyph, color, fate) = if place < voyage.ships_taken() {
                (Sprite::GlyphCheck, TEAL, "beaten")
            } else {
                (Sprite::GlyphCross, RED, "not beaten")
            };
            ui.badge(cell.at(1.0, 0.0) + vec2(-10.0, 10.0), glyph, color);
            ui.describe(format!("{}, {fate}", monster.build().name()), cell);
        }
    }
}

fn charts(ui: &mut Ui, room: Rect, voyage: &Voyage) {
    let Some(game) = voyage.game() else { return };
    for (rect, (side, water)) in
        room.columns::<2>(6.0).into_iter().zip([(Side::Person, OCEAN), (Side::Computer, DEEP)])
    {
        let (grid, shots) = (Grid::new(rect), game.target_grid(side.other()));
        grid.draw_water(&mut ui.canvas, water);
        grid.draw_ships(&mut ui.canvas, &game.ships_in_view(side), |ship| {
            game.state_of(side, ship) == ShipState::Sunk
        });
        grid.draw_pegs(&mut ui.canvas, shots.shots(), 0, LONG_AGO);
        let whose = if side == Side::Person { "Your" } else { "The enemy's" };
        grid.draw_caption(&mut ui.canvas, &format!("{whose} fleet"));
        ui.describe(
            format!(
                "{whose} fleet: {} sunk in {}",
                shots.ships_sunk(),
                header::count(shots.shots().len(), "shot")
            ),
            grid.water,
        );
    }
}

fn history(ui: &mut Ui, panel: Rect, voyage: &Voyage) {
    let (view, warrior) = (ui.view(), voyage.warrior());
    ui.canvas.panel(panel);
    let mut room = panel.inset(view.pick(22.0, 14.0), view.pick(18.0, 12.0));
    let stand = room.cut_left(room.h.min(room.w * 0.25), 10.0);
    weapon::draw(
        &mut ui.canvas,
        warrior.weapon(),
        warrior.weapon().kind().sprite().within(stand.inset(0.0, 4.0)).turned(0.4),
    );
    let title = format!("{}, at level {}", warrior.weapon().full_name(), warrior.level());
    ui.heading(
        &title,
        room.cut_top(view.pick(32.0, 22.0), 0.0),
        LABEL.sized(view.pick(26.0, 19.0)),
    );
    let deeds: Vec<String> =
        voyage.deeds().iter().map(|&deed| format!("{}.", told(deed))).collect();
    let story =
        if deeds.is_empty() { "Never enchanted or repaired.".into() } else { deeds.join(" ") };
    ui.paragraph(&story, room, view.pick(BODY, SMALL).color(SEPIA));
}

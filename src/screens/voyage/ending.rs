//! The end of a run, and its story: the monsters, the weapon, the chart and the score.

use super::{VoyageAction, pets};
use crate::rules::arena::BossKind;
use crate::rules::battleship::{Game, ShipState, Side};
use crate::rules::monster::Recipe;
use crate::rules::voyage::{BOARDINGS, Deed, Ending, HOLDS, Voyage};
use crate::save::{Origin, Run, Save};
use crate::shell::{Context, count};
use crate::ui::layout::*;
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Block, Button, Geometry, Look, Sprite, Ui, View};
use crate::views::art::{confetti, seascape, weapon};
use crate::views::chart::grid::Grid;
use crate::views::monster_sheet::name_for_a_card;
use crate::views::{page, parts};
use macroquad::math::vec2;

/// Keys typed ahead must not wipe the ending, so Enter sails again only after this many seconds.
const READING_SECONDS: f32 = 1.5;
const LEAST_PORTRAIT_HEIGHT: Length = Length::new(64.0, 44.0, 36.0);
const LEAST_CHART_SIDE: Length = Length::new(200.0, 100.0, 84.0);

fn headline(ending: Ending) -> &'static str {
    match ending {
        Ending::Victory => "Victory!",
        Ending::Sunk => "Sunk",
        Ending::Slain => "Slain",
        Ending::Crushed => "Crushed",
        Ending::Overrun => "Swarmed",
        Ending::Abandoned => "Turned back",
    }
}

pub fn story(ending: Ending, boss: BossKind) -> String {
    let words = match ending {
        Ending::Crushed => return format!("{boss} was too much for you."),
        Ending::Victory => "All five ships are yours, and the sea is quiet.",
        Ending::Sunk => "Your fifth ship went down.",
        Ending::Slain => "You fell to a monster of your own making.",
        Ending::Overrun => "The robots took your deck.",
        Ending::Abandoned => "You gave up the Voyage.",
    };
    words.into()
}

fn told(deed: Deed) -> String {
    match deed {
        Deed::Enchanted(enchantment) => {
            format!("Enchanted with {}", enchantment.to_string().to_lowercase())
        }
        Deed::Repaired { before, after } => format!("Repair: condition {before} to {after}"),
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
    let view = ui.view();
    let voyage = &run.voyage;
    let is_won = ending == Ending::Victory;
    seascape::backdrop(&mut ui.canvas);
    if !is_won {
        ui.canvas.fill(view.rect(), INK.with_alpha(0.55));
    }
    let how = if is_won {
        "For experience, doubloons, the win, hp left and ships afloat"
    } else {
        "100 a ship taken, 1 a doubloon, and a tenth of your experience"
    };
    let first = column(HAIR)
        .with(heading(headline(ending), GIANT.color(if is_won { KELP } else { WAX }).centered()))
        .with(text(story(ending, voyage.boss()), view.pick(LEAD, SMALL).centered()))
        .with(score(run, age, context.save()))
        .with(text(how, SMALL.color(SEPIA).centered()))
        .with(monsters(voyage, view).grow())
        .with(text(spoils(voyage, context.save()), SMALL.color(SEPIA).centered()))
        .panel();

    let again = Button::new("Sail again", VoyageAction::Harbour).glyph(Sprite::GlyphPlay);
    let buttons = even_row(CLOSE)
        .with(parts::share_button().look(Look::Paper))
        .with(again.main_when(age > READING_SECONDS).big().grow_by(1.6));
    let charts = voyage.game().map(|game| {
        even_row(CLOSE)
            .with(chart(game, Side::Person))
            .with(chart(game, Side::Computer))
            .grow_by(3.0)
    });
    let second = column(APART).with_some(charts).with(history(voyage, view).grow()).with(buttons);
    let title = if is_won { "The Voyage is won" } else { "The Voyage is over" };
    page::game(ui, title, page::panes(view, first.grow(), second.grow_by(1.5)));
    ui.shows_result = true;
    if is_won {
        confetti::draw(&mut ui.canvas, age);
    }
}

/// It counts up.
fn score<'a>(run: &Run, age: f32, save: &Save) -> Block<'a> {
    let score = run.voyage.score();
    let points = readout("", GIANT).described(format!("Score: {score}")).over(move |ui, rect| {
        let counted = (score as f32 * (1.0 - motion::fade(age - 0.4, 0.9))).round();
        ui.canvas.text(&format!("{counted} points"), rect, GIANT.color(BRASS).centered());
    });
    column(NO_GAP)
        .with(points)
        .with(text(standing(run, save), NOTE.color(PAPER).centered()))
        .plate(NAVY)
        .padded(CLOSE, CLOSE)
}

fn spoils(voyage: &Voyage, save: &Save) -> String {
    let taken = format!("Ships taken: {} of {BOARDINGS}", voyage.ships_taken());
    match voyage.monsters() {
        [] => "No ship was boarded".into(),
        built if built.iter().all(|monster| save.bestiary.contains(monster)) => {
            format!("{taken}. What you built is in the bestiary")
        }
        _ => taken,
    }
}

fn monsters(voyage: &Voyage, view: View) -> Block<'_> {
    let cells = (0..BOARDINGS).map(|place| match voyage.monsters().get(place) {
        Some(monster) => monster_cell(monster, place < voyage.ships_taken(), view),
        None if place == HOLDS => boss_cell(voyage.boss(), voyage.ending(), view),
        None => spacer().at_least_high(LEAST_PORTRAIT_HEIGHT).plate(TAN),
    });
    table(view.pick(3, BOARDINGS), HAIR, cells)
}

fn monster_cell(monster: &Recipe, is_beaten: bool, view: View) -> Block<'_> {
    let figure = picture(move |canvas, rect| pets::draw_figure(canvas, rect, monster, is_beaten));
    cell(figure, name_for_a_card(monster), &monster.build().name(), is_beaten, view)
}

fn boss_cell<'a>(boss: BossKind, ending: Option<Ending>, view: View) -> Block<'a> {
    let figure = picture(move |canvas, window| canvas.draw(boss.icon().within(window)));
    cell(figure, boss.to_string(), &boss.to_string(), ending == Some(Ending::Victory), view)
}

fn cell<'a>(
    figure: Block<'a>,
    title: String,
    name: &str,
    is_beaten: bool,
    view: View,
) -> Block<'a> {
    let (glyph, color, fate) = if is_beaten {
        (Sprite::GlyphCheck, TEAL, "beaten")
    } else {
        (Sprite::GlyphCross, RED, "not beaten")
    };
    column(NO_GAP)
        .with(figure.at_least_high(LEAST_PORTRAIT_HEIGHT).grow())
        .with_if(!view.compact, caption(title, SMALL.color(PAPER).centered()))
        .plate(NAVY)
        .padded(HAIR, HAIR)
        .described(format!("{name}, {fate}"))
        .over(move |ui, cell| {
            ui.canvas.badge(cell.at(1.0, 0.0) + vec2(-10.0, 10.0), 12.0, glyph, color);
        })
}

/// The waters of `side`, as the run has left them.
fn chart(game: &Game, side: Side) -> Block<'_> {
    let chart = area(move |ui, rect| {
        let grid = Grid::new(rect);
        let shots = game.target_grid(side.other());
        let (water, whose) =
            if side == Side::Person { (OCEAN, "Your fleet") } else { (DEEP, "The enemy's fleet") };
        grid.draw_water(&mut ui.canvas, water);
        grid.draw_ships(&mut ui.canvas, &game.ships_in_view(side), |ship| {
            game.state_of(side, ship) == ShipState::Sunk
        });
        grid.draw_pegs(&mut ui.canvas, shots.shots(), 0, LONG_AGO);
        grid.draw_caption(&mut ui.canvas, whose);
        let fired = count(shots.shots().len(), "shot", "shots");
        ui.describe(format!("{whose}: {} sunk in {fired}", shots.ships_sunk()), grid.water);
    });
    chart.at_least_high(LEAST_CHART_SIDE)
}

fn history(voyage: &Voyage, view: View) -> Block<'_> {
    let held = voyage.warrior().weapon();
    let stand = picture(|canvas, rect| {
        weapon::draw(canvas, held, held.kind().sprite().within(rect).turned(0.4));
    });
    let deeds: Vec<String> =
        voyage.deeds().iter().map(|&deed| format!("{}.", told(deed))).collect();
    let story =
        if deeds.is_empty() { "Never enchanted or repaired.".into() } else { deeds.join(" ") };
    let words = column(HAIR)
        .centered()
        .with(heading(
            format!("{}, at level {}", held.full_name(), voyage.warrior().level()),
            HEADING,
        ))
        .with(text(story, NOTE.color(SEPIA)));
    row(APART).with_if(!view.is_short(), stand.grow()).with(words.grow_by(4.0)).panel()
}

//! What a run came to: the score, the chart, the weapon and the build.

use super::build::Build;
use super::words;
use crate::rules::battleship::{Placement, SeatView, ShipState, Side};
use crate::rules::voyage::Voyage;
use crate::save::{Origin, Run, Save};
use crate::shell::{count, with_commas};
use crate::ui::layout::*;
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, View};
use crate::views::art::weapon;
use crate::views::chart::grid::Grid;
use macroquad::math::{Rect, Vec2};

// In seconds.
const COUNTING_STARTS: f32 = 0.4;
const COUNTING_TAKES: f32 = 0.9;

const MARGIN: Length = Length::new(20.0, 13.0, 11.0);
const SCORE_MARGIN: Length = Length::new(6.0, 5.0, 3.0);
const COIN: Length = Length::new(52.0, 42.0, 30.0);
const LEAST_CHART_HEIGHT: Length = Length::new(124.0, 100.0, 100.0);
/// As high as half of the sheet is wide.
const MOST_CHART_HEIGHT: Length = Length::always(226.0);
const PHONES_CHART: Length = Length::new(92.0, 92.0, 80.0);
const PHONES_WEAPON: Length = Length::always(68.0);

pub fn block<'a>(run: &'a Run, build: &'a Build, age: f32, save: &Save, view: View) -> Block<'a> {
    let voyage = &run.voyage;
    let exhibits = if view.compact { in_brief(run, build, view) } else { in_full(run) };
    let mut sheet =
        column(CLOSE).with(score(run, age, save, view).grow()).with(exhibits.grow_first());
    if !view.is_short() {
        sheet = sheet.with_some(build.by_family(view));
    }
    if let Some(note) = words::bestiary_note(voyage, save) {
        sheet = sheet.described(note);
    }
    sheet.panel().padded(MARGIN, MARGIN)
}

/// It counts up.
fn score<'a>(run: &Run, age: f32, save: &Save, view: View) -> Block<'a> {
    let score = run.voyage.score();
    let left_to_count = motion::fade(age - COUNTING_STARTS, COUNTING_TAKES);
    let counted = (score as f32 * (1.0 - left_to_count)).round() as u32;
    let style = view.pick(GIANT.sized(56.0), GIANT.in_picture()).color(BRASS);
    let points = readout("", style)
        .described(format!("Score: {score}"))
        .described(words::how_it_is_scored(&run.voyage))
        .over(move |ui, rect| ui.canvas.text(&with_commas(counted), rect, style));
    let top = row(CLOSE)
        .with(icon(Sprite::Doubloon, COIN))
        .with(points.grow())
        .with_if(words::is_best(run, save), new_best(age - COUNTING_STARTS - COUNTING_TAKES));
    column(NO_GAP)
        .centered()
        .with(top)
        .with(text(words::who_sailed(&run.voyage), SMALL.color(PAPER)))
        .with(text(words::standing(run, save), SMALL.color(MIST)))
        .plate(NAVY)
        .padded(APART, SCORE_MARGIN)
}

/// It drops into place when the counting is done.
fn new_best<'a>(age: f32) -> Block<'a> {
    let words = label("New best!", LABEL.in_picture().color(PAPER).centered());
    row(NO_GAP).with(words.plate(WAX).padded(APART, HAIR)).described("New best!").hugged().behind(
        move |ui, _| {
            ui.canvas.alpha = 1.0 - motion::fade(age, 0.1);
            ui.canvas.offset.y -= 24.0 * (1.0 - motion::spring(age, 0.3));
        },
    )
}

fn in_full(run: &Run) -> Block<'_> {
    let voyage = &run.voyage;
    let held = voyage.warrior().weapon();
    let stand = picture(|canvas, rect| draw_weapon(canvas, rect, voyage));
    let weapon = column(NO_GAP)
        .with(stand.grow())
        .with(caption(held.full_name(), LABEL.color(PAPER).centered()))
        .with(caption(words::enchantments(held), SMALL.color(MIST).centered()))
        .plate(NAVY)
        .padded(CLOSE, CLOSE)
        .described(words::weapons_history(voyage));
    let chart = voyage.game().map(|game| {
        let with_caption = chart(game, run).over(move |ui, rect| {
            Grid::new(rect).draw_caption(&mut ui.canvas, &shooting(game, Side::Own));
        });
        with_caption.at_least_high(LEAST_CHART_HEIGHT).grow()
    });
    row(CLOSE)
        .with_some(chart)
        .with(weapon.grow())
        .padded(NO_GAP, HAIR)
        .at_most_high(MOST_CHART_HEIGHT)
}

fn in_brief<'a>(run: &'a Run, build: &'a Build, view: View) -> Block<'a> {
    let voyage = &run.voyage;
    let held = voyage.warrior().weapon();
    let shots = voyage.game().map(|game| label(shooting(game, Side::Own), SMALL.color(SEPIA)));
    let names = column(NO_GAP)
        .centered()
        .with_some(shots)
        .with(caption(held.full_name(), CAPTION))
        .with_if(!view.is_short(), caption(words::enchantments(held), SMALL.color(SEPIA)));
    let side = if view.is_short() { ICON } else { PHONES_WEAPON };
    let stand = square(side, |canvas, rect| {
        canvas.rounded(rect, 10.0, NAVY);
        draw_weapon(canvas, rect, voyage);
    });
    let weapon =
        row(CLOSE).with(names.grow()).with(stand).described(words::weapons_history(voyage));
    let mut beside = column(HAIR).centered().with(weapon);
    if view.is_short() {
        beside = beside.with_some(build.in_one_tray());
    }
    let chart =
        voyage.game().map(|game| chart(game, run).wide(PHONES_CHART).at_least_high(PHONES_CHART));
    row(CLOSE).with_some(chart).with(beside.grow())
}

pub fn draw_weapon(canvas: &mut Canvas, room: Rect, voyage: &Voyage) {
    let held = voyage.warrior().weapon();
    let side = room.size().min_element();
    let light = held.enchantments().last().map_or(MIST, |latest| latest.color());
    canvas.glow(room.center(), side * 0.55, light.with_alpha(0.4));
    let stamp = held.kind().sprite().within(room.middle(Vec2::splat(side)));
    weapon::draw(canvas, held, stamp.turned(0.75));
}

/// `5 ships in 35 shots`.
fn shooting(game: SeatView, side: Side) -> String {
    let grid = game.target_grid(side);
    let ships = count(grid.ships_sunk(), "ship", "ships");
    format!("{ships} in {}", count(grid.shots().len(), "shot", "shots"))
}

/// The ships that were never found show too, unless the same fleet can be sailed against again.
fn revealed_ships(game: SeatView, run: &Run) -> Placement {
    match run.voyage.rivals_fleet_at_the_end() {
        Some(fleet) if run.origin == Origin::Free => *fleet.placement(),
        _ => game.ships_in_view(Side::Enemy),
    }
}

/// The rival's waters. The ships that were sunk show as prizes, bright and with no pegs on them.
fn chart<'a>(game: SeatView<'a>, run: &'a Run) -> Block<'a> {
    let chart = picture(move |canvas, rect| {
        let grid = Grid::new(rect);
        let is_taken = |ship| game.state_of(Side::Enemy, ship) == ShipState::Sunk;
        let mut pegs = game.target_grid(Side::Own).shots().to_vec();
        pegs.retain(|shot| !shot.call.ship().is_some_and(is_taken));
        grid.draw_water(canvas, DEEP);
        grid.draw_ships(canvas, &revealed_ships(game, run), |ship| !is_taken(ship));
        grid.draw_pegs(canvas, &pegs, 0, LONG_AGO);
    });
    chart
        .described(format!("You sank {}", shooting(game, Side::Own)))
        .described(format!("You lost {}", shooting(game, Side::Enemy)))
}

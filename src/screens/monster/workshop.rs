//! Lays out one monster with the buttons around it, while it is built and once it is finished.

use super::{Mode, MonsterAction, pedestal, sheet};
use crate::rules::arena::Odds;
use crate::rules::monster::{Ability, Base, Recipe, abilities};
use crate::screens::arena::{danger_tag, odds_in_words};
use crate::screens::art::confetti;
use crate::screens::{Action, Context, Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

pub fn draw(ui: &mut Ui, recipe: &Recipe, mode: &Mode, age: f32, context: &Context) {
    let (view, is_building) = (ui.view(), *mode == Mode::Building);
    let has_base = context.save().in_progress.monster.is_some();
    let (_, mut stage) = header::split(ui);
    let mut column = if view.is_squat() {
        stage.cut_right(stage.w / 2.0, 10.0)
    } else if view.compact {
        let spare = ((stage.h - 630.0) / 3.0).clamp(0.0, 48.0);
        stage.cut_bottom(if is_building { 350.0 + 1.5 * spare } else { 340.0 }, 8.0)
    } else {
        stage.cut_right(420.0, 14.0)
    };
    let bases = match (is_building, view.compact) {
        (false, _) => None,
        (true, true) => Some(stage.cut_bottom(56.0, 6.0)),
        (true, false) => Some(stage.cut_left(144.0, 14.0)),
    };
    let name = recipe.build().name();
    let scroll = sheet::scroll_room(ui, &mut stage, &name);
    pedestal::draw(&mut ui.canvas, stage, Some(recipe), age, context.flashes());
    scroll.into_iter().for_each(|rect| sheet::scroll(ui, rect, &name));
    header::game_bar(ui, "Monster Maker");
    for (index, base) in Base::MENU.into_iter().enumerate() {
        let (columns, rows, gap) = view.pick((1, 3, 16.0), (3, 1, 6.0));
        let Some(rect) = bases.map(|bases| bases.cell(columns, rows, gap, index)) else { break };
        base_card(ui, rect, base, recipe.base == base, (!has_base).then_some(index + 1));
    }

    let buttons = column.cut_bottom(view.pick(58.0, 52.0), view.pick(16.0, 8.0));
    ui.canvas.panel(column);
    let mut room = column.inset(view.pick(24.0, 16.0), view.pick(22.0, 14.0));
    if is_building {
        let menu = room.cut_bottom(
            view.pick(176.0, if view.upright { 106.0 } else { 100.0 }),
            view.pick(10.0, 8.0),
        );
        sheet::draw(ui, room, recipe, age);
        ability_menu(ui, menu, recipe, has_base);
    } else {
        let title = match mode {
            Mode::Finished(_) => "Your final monster is:",
            Mode::Shared(_) => "A monster from a friend",
            _ => "From your bestiary",
        };
        ui.heading(
            title,
            room.cut_top(view.pick(44.0, 30.0), 6.0),
            TITLE.sized(view.pick(32.0, 26.0)).color(KELP),
        );
        sheet::draw(ui, room, recipe, age);
    }
    button_row(ui, buttons, recipe, mode);
    fight_button(ui, stage, recipe, context);
    if !is_building {
        let corner =
            stage.cut_left(view.pick(140.0, 46.0), 0.0).cut_bottom(view.pick(58.0, 46.0), 0.0);
        let share = Button::new("Share", Action::Share).glyph(Sprite::GlyphLink);
        ui.button(corner, if view.compact { share.labelled("") } else { share });
    }
    if matches!(mode, Mode::Finished(_)) {
        confetti::draw(&mut ui.canvas, age);
    }
}

/// Stands in a corner of the scene, with how dangerous the fight would be.
fn fight_button(ui: &mut Ui, mut stage: Rect, recipe: &Recipe, context: &Context) {
    let (view, save) = (ui.view(), context.save());
    let odds = Odds::of(&super::sparring_partner(save), recipe, save.forge.crew);
    let mut corner =
        stage.cut_right(view.pick(140.0, 104.0), 0.0).cut_bottom(view.pick(58.0, 46.0) + 28.0, 0.0);
    let tag = corner.cut_top(26.0, 2.0);
    danger_tag(&mut ui.canvas, tag, odds.danger());
    let terms = format!("Trial: {} foes", save.forge.crew);
    let line = Rect { y: tag.y - 22.0, h: 20.0, ..tag };
    ui.canvas.rounded(line, 8.0, INK.with_alpha(0.8));
    ui.canvas.text(&terms, line.inset(4.0, 0.0), SMALL.color(PAPER).centered());
    ui.describe(
        format!("Danger: {}, against {}. {}", odds.danger(), save.forge.crew, odds_in_words(odds)),
        tag,
    );
    ui.button(corner, Button::new("Fight it", MonsterAction::Fight).look(Look::Brass));
}

fn button_row(ui: &mut Ui, mut rect: Rect, recipe: &Recipe, mode: &Mode) {
    let gap = ui.view().pick(10.0, 6.0);
    let bestiary = Button::new("Bestiary", MonsterAction::Bestiary).look(Look::Paper);
    match mode {
        Mode::Building => {
            let [shelf, undo, finish] = rect.columns(gap);
            ui.button(shelf, bestiary);
            let button = Button::new("Undo", MonsterAction::Undo).glyph(Sprite::GlyphUndo);
            ui.button(undo, button.look(Look::Paper).enabled(!recipe.abilities().is_empty()));
            ui.button(
                finish,
                Button::new("Finish", MonsterAction::Finish).glyph(Sprite::GlyphCheck).main(),
            );
        }
        Mode::Finished(_) => {
            ui.button(rect.cut_left(rect.w * 0.4, gap), bestiary);
            ui.button(
                rect,
                Button::new("New monster", MonsterAction::New).glyph(Sprite::GlyphPlus).main(),
            );
        }
        Mode::Shared(_) => {
            let [own, keep] = rect.columns(gap);
            ui.button(own, Button::new("Make my own", MonsterAction::Build).look(Look::Paper));
            ui.button(keep, Button::new("Keep it", MonsterAction::Keep).main());
        }
        Mode::Viewing(_) | Mode::Bestiary => {
            let [back, remove] = rect.columns(gap);
            ui.button(back, bestiary.glyph(Sprite::GlyphBack).main());
            let button = Button::new("Remove", MonsterAction::Remove).glyph(Sprite::GlyphTrash);
            ui.button(remove, button.look(Look::Paper));
        }
    }
}

fn base_card(ui: &mut Ui, rect: Rect, base: Base, is_chosen: bool, key: Option<usize>) {
    let monster = base.build();
    let control = Control::new(monster.name(), MonsterAction::Base(base)).chosen(is_chosen);
    let (face, ink) = ui.blank_button(rect, control, Look::Paper);
    let (canvas, mut room) = (&mut ui.canvas, face.inset(8.0, 8.0));
    if canvas.view.compact {
        canvas.draw(base.sprite().within(room.cut_left(38.0, 2.0).inset(-3.0, -3.0)));
        return canvas.text(&monster.name(), room, LABEL.sized(19.0).color(ink).centered());
    }
    let stats = format!("Hp {}   Attack {}", monster.hp(), monster.attack());
    canvas.text(&stats, room.cut_bottom(22.0, 0.0), SMALL.color(ink).centered());
    canvas.text(&monster.name(), room.cut_bottom(28.0, 2.0), LABEL.color(ink).centered());
    let window = Rect { y: room.y + 6.0, h: room.h - 6.0, ..room.inset(6.0, 0.0) };
    canvas.rounded(window, 8.0, NAVY);
    canvas.draw(base.sprite().within(window.inset(3.0, 3.0)));
    key_cap(ui, face, key);
}

/// The number key that presses a button.
fn key_cap(ui: &mut Ui, face: Rect, key: Option<usize>) {
    if let Some(key) = key.filter(|_| !ui.expects_touch()) {
        let cap = Rect::around(face.point() + 5.0, Vec2::splat(22.0));
        ui.canvas.rounded(cap, 6.0, INK);
        ui.canvas.text(&key.to_string(), cap, SMALL.color(PAPER).centered());
    }
}

fn ability_menu(ui: &mut Ui, mut room: Rect, recipe: &Recipe, has_base: bool) {
    if !ui.view().compact {
        let title = room.cut_top(30.0, 8.0);
        ui.heading("Add an ability", title, LABEL);
        let bonus =
            format!("each +{} Hp, +{} Attack", abilities::HP_BONUS, abilities::ATTACK_BONUS);
        ui.text(&bonus, title, BODY.color(SEPIA).right());
    }
    for (index, ability) in Ability::MENU.into_iter().enumerate() {
        let control = Control::new(
            match recipe.count(ability) {
                0 => ability.to_string(),
                count => format!("{ability}, ×{count}"),
            },
            MonsterAction::Add(ability),
        );
        let (face, ink) =
            ui.blank_button(room.cell(2, 2, ui.view().pick(10.0, 6.0), index), control, Look::Blue);
        let (canvas, mut row) = (&mut ui.canvas, face.inset(10.0, 4.0));
        canvas.draw(ability.icon().within(row.cut_left(42.0, 6.0)));
        let tag = row.cut_right(38.0, 2.0).middle(vec2(38.0, 26.0));
        canvas.text(&ability.to_string(), row, LABEL.color(ink));
        if recipe.count(ability) > 0 {
            canvas.rounded(tag, 11.0, INK);
            canvas.text(&format!("×{}", recipe.count(ability)), tag, SMALL.color(BRASS).centered());
        }
        key_cap(ui, face, has_base.then_some(index + 1));
    }
}

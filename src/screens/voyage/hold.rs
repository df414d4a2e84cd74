//! Building the monster in a boarded ship's hold, one choice of two at a time.

use super::{VoyageAction, strip};
use crate::rules::arena::{Danger, Odds};
use crate::rules::monster::Recipe;
use crate::rules::voyage::{BOARDINGS, MOST_DARES, Offer, SHOTS_PER_DARE, Voyage, reinforcements};
use crate::screens::arena::{danger_tag, odds_in_words};
use crate::screens::art::room;
use crate::screens::monster::{pedestal, sheet};
use crate::screens::{Action, Context, Ui, header};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::Rect;

fn odds(voyage: &Voyage, monster: &Recipe) -> Odds {
    Odds::of(voyage.warrior(), monster, voyage.crew(Some(monster)))
}

/// What the next dare would add to the crews, if it would raise the alarm.
fn alarm(voyage: &Voyage) -> Option<u32> {
    Some(reinforcements(voyage.level()))
        .filter(|&more| more > 0 && voyage.can_board() && voyage.dares() == 0)
}

/// What this step is, and one line on why.
fn prompt(voyage: &Voyage) -> (String, String) {
    let (needed, has) =
        (voyage.boarding(), voyage.draft().map_or(0, |draft| draft.abilities().len()));
    match (voyage.draft(), voyage.offers()) {
        (None, _) if needed == BOARDINGS => {
            ("The last hold".into(), "Its crew has a giant for a chief. Choose their kind.".into())
        }
        (None, _) => (
            "What is in the hold?".into(),
            format!("You build the monster, then fight {} of them.", voyage.crew(None)),
        ),
        _ if has < needed => (
            format!("Ability {} of {needed}", has + 1),
            "It must have one of these. Take the one you can handle.".into(),
        ),
        (_, Some(_)) => (
            format!("Dare {} of {MOST_DARES}?", voyage.dares() + 1),
            match alarm(voyage) {
                None => format!(
                    "Each extra ability buys {SHOTS_PER_DARE} free shots. Or fight it as it is."
                ),
                Some(_) => "Daring raises the alarm: all crews grow from here on.".into(),
            },
        ),
        (_, None) if needed == BOARDINGS => (
            "The last fight".into(),
            "Beat this crew and its giant chief, and the Voyage is won.".into(),
        ),
        (_, None) => ("No more dares".into(), "Now beat its crew.".into()),
    }
}

pub fn draw(ui: &mut Ui, voyage: &Voyage, age: f32, context: &Context) {
    let view = ui.view();
    room::wall(&mut ui.canvas, if voyage.boarding() == BOARDINGS { SMITHY } else { HOLD });
    let (_, mut stage) = header::split(ui);
    let (mut choice, paper) = if view.compact {
        let [mut first, second] = view.panes(stage, stage.h - 336.0);
        let paper = first.cut_bottom(124.0, 4.0);
        stage = first;
        (second, paper)
    } else {
        let mut column = stage.cut_right(540.0, 14.0);
        let paper = column.cut_top(196.0, 14.0);
        (column, paper)
    };
    // Before there is a base, the one in question stands in.
    let pointed = match ui.attention() {
        Some(Action::Voyage(VoyageAction::Pick(index))) => voyage.with_offer(index),
        _ => None,
    };
    let shown = voyage.draft().cloned().or(pointed);
    pedestal::draw(&mut ui.canvas, stage, shown.as_ref(), age, context.flashes());
    strip::bar(ui, voyage);
    ui.canvas.panel(paper);
    let room = paper.inset(view.pick(24.0, 16.0), view.pick(20.0, 12.0));
    match voyage.draft() {
        Some(draft) => sheet::draw(ui, room, draft, age),
        None => ui.paragraph(
            &format!("Boarding {} of {BOARDINGS}", voyage.boarding()),
            room,
            HUGE.sized(view.pick(48.0, 32.0)).centered(),
        ),
    }

    let fight = choice.cut_bottom(view.pick(64.0, 52.0), view.pick(14.0, 8.0));
    let (title, why) = prompt(voyage);
    ui.heading(
        &title,
        choice.cut_top(view.pick(40.0, 28.0), 0.0),
        TITLE.sized(view.pick(32.0, 24.0)).color(BRASS).centered(),
    );
    ui.text(
        &why,
        choice.cut_top(view.pick(26.0, 20.0), view.pick(10.0, 6.0)),
        view.pick(BODY, SMALL).color(PAPER).centered(),
    );
    for (index, offer) in voyage.offers().into_iter().flatten().enumerate() {
        card(ui, choice.cell(2, 1, view.pick(14.0, 6.0), index), voyage, index, offer);
    }
    if voyage.offers().is_none() {
        ui.canvas.draw(Sprite::IconSkull.at(choice.center()).wide(choice.h.min(150.0) * 0.8));
    }
    fight_button(ui, fight, voyage);
}

fn card(ui: &mut Ui, rect: Rect, voyage: &Voyage, index: usize, offer: Offer) {
    let Some(result) = voyage.with_offer(index) else { return };
    let (name, icon, advice) = match offer {
        Offer::Base(base) => (base.build().name(), base.sprite(), base.advice()),
        Offer::Ability(ability) => (ability.to_string(), ability.icon(), ability.advice()),
    };
    let (monster, danger) = (result.build(), odds(voyage, &result).danger());
    let gain = if voyage.can_board() {
        format!("+{SHOTS_PER_DARE} free shots")
    } else {
        format!("Hp {}, attack {}", monster.hp(), monster.attack())
    };
    let cost = alarm(voyage).map(|more| format!("+{more} foes in every crew"));
    let terms = cost.as_ref().map_or(gain.clone(), |cost| format!("{gain}, {cost}"));
    let control = Control::new(
        format!("{name}, {terms}. Danger: {danger}. {advice}"),
        VoyageAction::Pick(index),
    );
    let (face, ink) =
        ui.blank_button(rect, control.by_default(index == 0 && !voyage.can_board()), Look::Paper);
    let (canvas, mut room) = (&mut ui.canvas, face.inset(10.0, 10.0));
    tag(canvas, room.cut_bottom(26.0, 5.0), danger);
    if let Some(cost) = cost {
        let style = canvas.view.pick(BODY, SMALL).color(WAX).centered();
        canvas.text(&cost, room.cut_bottom(style.size + 5.0, 0.0), style);
    }
    canvas.text(
        &gain,
        room.cut_bottom(22.0, 0.0),
        LABEL.sized(canvas.view.pick(22.0, 18.0)).color(KELP).centered(),
    );
    canvas.paragraph(
        advice,
        room.cut_bottom(canvas.view.pick(42.0, 36.0), 0.0),
        canvas.view.pick(BODY, SMALL).color(SEPIA).centered(),
    );
    canvas.text(
        &name,
        room.cut_bottom(26.0, 0.0),
        LABEL.sized(canvas.view.pick(28.0, 22.0)).color(ink).centered(),
    );
    canvas.draw(icon.within(room));
}

fn tag(canvas: &mut crate::ui::Canvas, rect: Rect, danger: Danger) {
    danger_tag(canvas, rect.middle(rect.size().with_x(124.0).with_y(26.0)), danger);
}

fn fight_button(ui: &mut Ui, mut rect: Rect, voyage: &Voyage) {
    let button = Button::new("Fight it", VoyageAction::Board);
    let Some(draft) = voyage.draft().filter(|_| voyage.can_board()) else {
        return ui.button(rect, button.labelled("Build it first").enabled(false));
    };
    let (odds, shots) = (odds(voyage, draft), voyage.dares() * SHOTS_PER_DARE);
    let mut outlook = rect.cut_left(rect.w * 0.5, 8.0);
    let crew = format!("Crew of {}", voyage.crew(Some(draft)));
    ui.describe(format!("Danger: {}. {crew}. {}", odds.danger(), odds_in_words(odds)), outlook);
    let mut upper = outlook.cut_top(28.0, 0.0);
    ui.canvas.text(&crew, upper.cut_left(upper.w * 0.42, 4.0), SMALL.color(PAPER).centered());
    danger_tag(&mut ui.canvas, upper.inset(0.0, 1.0), odds.danger());
    ui.canvas.text(&odds_in_words(odds), outlook, SMALL.color(PAPER).centered());
    ui.button(
        rect,
        if shots > 0 { button.labelled(format!("Fight for {shots} shots")) } else { button }.main(),
    );
}

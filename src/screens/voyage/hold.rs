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
use macroquad::math::{Rect, vec2};

fn odds(voyage: &Voyage, monster: &Recipe) -> Odds {
    Odds::of(voyage.warrior(), monster, voyage.crew(Some(monster)))
}

/// What the next dare would add to the crews, if it would raise the alarm.
fn alarm(voyage: &Voyage) -> Option<u32> {
    Some(reinforcements(voyage.level()))
        .filter(|&more| more > 0 && voyage.can_board() && voyage.dares() == 0)
}

/// What this step is, and why, in a line or two.
fn prompt(voyage: &Voyage) -> (String, String) {
    let (needed, has) =
        (voyage.boarding(), voyage.draft().map_or(0, |draft| draft.abilities().len()));
    let crew = voyage.crew(None);
    match (voyage.draft(), voyage.offers()) {
        (None, _) if needed == BOARDINGS => (
            "The last hold".into(),
            format!("A crew of {crew}, with a giant for a chief. Choose their kind."),
        ),
        (None, _) => (
            "What is in the hold?".into(),
            format!("You build the monster, then fight a crew of {crew} of them."),
        ),
        _ if has < needed => (
            format!("Ability {} of {needed}", has + 1),
            "It must have one of these. Take the one you can handle.".into(),
        ),
        (_, Some(_)) => {
            let gain = "Toughen it for free shots: turns the enemy misses.";
            let alarm = alarm(voyage).map(|more| {
                format!("\nDaring here adds {more} foes to this and every later crew.")
            });
            (
                format!("Dare {} of {MOST_DARES}?", voyage.dares() + 1),
                format!("{gain}{}", alarm.unwrap_or_default()),
            )
        }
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
        let [mut first, second] = view.panes(stage, stage.h - 346.0);
        let paper = first.cut_bottom(124.0, 4.0);
        stage = first;
        (second, paper)
    } else {
        let mut column = stage.cut_right(540.0, 14.0);
        let paper = column.cut_top(180.0, 10.0);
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
        Some(draft) => sheet::draw_brief(ui, room, draft, age),
        None => {
            let (mut lines, number) =
                (room.middle(vec2(room.w, view.pick(96.0, 72.0))), voyage.boarding());
            let abilities =
                if number == 1 { "1 ability".into() } else { format!("{number} abilities") };
            let needs = format!("Choose a kind, and then {abilities}");
            ui.text(
                &needs,
                lines.cut_bottom(28.0, 0.0),
                view.pick(LABEL, BODY).color(SEPIA).centered(),
            );
            let style = HUGE.sized(view.pick(48.0, 32.0)).centered();
            ui.text(&format!("Boarding {number} of {BOARDINGS}"), lines, style);
        }
    }

    let fight = choice.cut_bottom(view.pick(64.0, 52.0), view.pick(14.0, 8.0));
    let (title, why) = prompt(voyage);
    ui.heading(
        &title,
        choice.cut_top(view.pick(40.0, 28.0), 0.0),
        TITLE.sized(view.pick(32.0, 24.0)).color(BRASS).centered(),
    );
    ui.paragraph(
        &why,
        choice.cut_top(view.pick(42.0, 35.0), view.pick(8.0, 4.0)),
        view.pick(BODY, SMALL).color(PAPER).centered(),
    );
    for (index, offer) in voyage.offers().into_iter().flatten().enumerate() {
        card(ui, choice.cell(2, 1, view.pick(14.0, 6.0), index), voyage, index, offer);
    }
    if voyage.offers().is_none() {
        ui.canvas.draw(Sprite::IconSkull.at(choice.center()).wide(84.0));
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
    let cost = voyage.draft().filter(|_| voyage.can_board()).map(Recipe::build).map(|now| {
        let (hp, attack) = (monster.hp() - now.hp(), monster.attack() - now.attack());
        match alarm(voyage) {
            Some(more) => format!("+{hp} hp, +{attack} atk, +{more} foes"),
            None => format!("+{hp} hp, +{attack} attack"),
        }
    });
    let terms = cost.as_ref().map_or(gain.clone(), |cost| format!("{gain}, {cost}"));
    let control = Control::new(
        format!("{name}, {terms}. Danger: {danger}. {advice}"),
        VoyageAction::Pick(index),
    )
    .meaning(result.abilities().len());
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
    let style = LABEL.sized(canvas.view.pick(28.0, 22.0)).color(ink).centered();
    let (icon_room, name_room) = if room.h < 60.0 {
        // Too low for the picture to stand over the name.
        let mut row = room.middle(vec2(canvas.text_width(&name, style) + room.h + 6.0, room.h));
        (row.cut_left(row.h, 4.0), row)
    } else {
        let name_room = room.cut_bottom(26.0, 0.0);
        (room, name_room)
    };
    canvas.text(&name, name_room, style);
    canvas.draw(icon.within(icon_room));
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

//! Before a Voyage: the level, the weapon, the day's run and the records.

use crate::rules::battleship::Level;
use crate::rules::dice::Seed;
use crate::rules::voyage::Voyage;
use crate::rules::warrior::{Warrior, WeaponKind};
use crate::save::{Origin, Run, Score};
use crate::screens::art::seascape::{self, Mooring};
use crate::screens::header::{self, count};
use crate::screens::invitation::Invitation;
use crate::screens::{Context, Game, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HarbourAction {
    Level(Level),
    Weapon(WeaponKind),
    Sail,
    Daily,
}

fn invitation(context: &Context) -> Option<&Invitation> {
    context.invitations.to(Game::Voyage)
}

fn given_seed(context: &Context) -> Option<Seed> {
    invitation(context)?.seed
}

fn to_beat(context: &Context) -> Option<Score> {
    invitation(context)?.to_beat
}

/// A link may name the level.
fn level(context: &Context) -> Level {
    let given = invitation(context).and_then(|invitation| invitation.level);
    given.unwrap_or(context.save().voyage.level)
}

/// The link is to today's Voyage, so sailing it is a try like any other, and no rehearsal.
fn is_link_to_daily(context: &Context) -> bool {
    given_seed(context) == Some(context.today().seed())
}

pub fn press(action: HarbourAction, context: &mut Context) {
    match action {
        HarbourAction::Level(chosen) => {
            if chosen != level(context) {
                context.invitations.note_own_terms(Game::Voyage);
            }
            context.store.change(|save| save.voyage.level = chosen);
        }
        HarbourAction::Weapon(kind) => context.store.change(|save| save.voyage.weapon = kind),
        HarbourAction::Sail if !is_link_to_daily(context) => {
            let origin = invitation(context).map_or(Origin::Free, Invitation::origin);
            let seed = given_seed(context).unwrap_or_else(|| context.next_seed(Game::Voyage));
            set_sail(seed, level(context), origin, context);
            context.invitations.note_begun(Game::Voyage);
        }
        HarbourAction::Sail | HarbourAction::Daily => {
            let day = context.today();
            let is_first_try = context.save().voyage.dailies.first_try(day).is_none();
            let to_beat = if is_link_to_daily(context) { to_beat(context) } else { None };
            set_sail(
                day.seed(),
                Level::Captain,
                Origin::Daily { day, is_first_try, to_beat },
                context,
            );
        }
    }
}

fn set_sail(seed: Seed, level: Level, origin: Origin, context: &mut Context) {
    context.store.change(|save| {
        let warrior = Warrior::usual(save.name.clone(), save.voyage.weapon);
        let voyage = Voyage::new(seed, level, warrior);
        save.in_progress.voyage.get_or_insert(Run { voyage, origin, assisted: false });
    });
}

pub fn draw(ui: &mut Ui, context: &Context) {
    let (view, save) = (ui.view(), context.save());
    let (_, mut scene) = header::split(ui);
    let [choices, mut going] = match (view.compact, view.upright) {
        (true, false) => scene.columns(10.0),
        _ => {
            let mut column = if view.compact {
                scene.cut_bottom(470.0, 0.0)
            } else {
                scene.cut_right(520.0, 0.0).inset(10.0, 14.0)
            };
            [column.cut_top(view.pick(372.0, 288.0), view.pick(14.0, 8.0)), column]
        }
    };
    let mooring =
        Mooring { at: scene.at(0.44, view.pick(0.8, 0.92)), scale: (scene.h / 450.0).min(0.92) };
    seascape::draw(
        &mut ui.canvas,
        mooring,
        Some(save.settings.captain).filter(|_| view.upright || !view.compact),
    );
    match to_beat(context) {
        Some(score) => header::game_bar(ui, &format!("Voyage: beat {} points", score.value)),
        None => header::game_bar(ui, "Voyage"),
    };
    ui.canvas.panel(choices);
    draw_choices(ui, choices.inset(view.pick(24.0, 14.0), view.pick(22.0, 14.0)), context);

    let sail = Button::new("Set sail", HarbourAction::Sail).glyph(Sprite::GlyphPlay).main();
    ui.button(going.cut_bottom(view.pick(76.0, 58.0), view.pick(12.0, 8.0)), sail);
    draw_daily(ui, going, context);
}

fn next_daily(context: &Context) -> String {
    match context.now.minutes_to_midnight() {
        minutes @ ..=90 => format!("Next in {}", count(minutes, "minute")),
        minutes => format!("Next in {} hours", (minutes + 30) / 60),
    }
}

fn draw_daily(ui: &mut Ui, mut going: Rect, context: &Context) {
    let log = &context.save().voyage;
    let state = match log.dailies.first_try(context.today()) {
        None => "The same for everyone, against the Captain. The first try counts".into(),
        Some(daily) => {
            let score = Score { value: daily.score, assisted: daily.assisted };
            format!("Today you scored {score}. Another try is just for fun")
        }
    };
    let streak = log.dailies.days_running(context.today());
    let title = format!("Daily Voyage, {}", context.today());
    let days = match log.most_days_running {
        0 => next_daily(context),
        most => format!(
            "{}. {} running, best {}",
            next_daily(context),
            count(streak, "day"),
            most.max(streak)
        ),
    };
    let control = Control::new(format!("{title}. {state}. {days}"), HarbourAction::Daily);
    let (face, ink) = ui.blank_button(going.cut_top(going.h.min(116.0), 0.0), control, Look::Blue);
    let mut room = face.inset(14.0, 10.0);
    ui.canvas.text(&title, room.cut_top(28.0, 0.0), LABEL.color(ink).centered());
    ui.canvas.text(&days, room.cut_bottom(20.0, 0.0), SMALL.color(BRASS).centered());
    ui.canvas.paragraph(&state, room, SMALL.color(ink).centered());
}

fn draw_choices(ui: &mut Ui, mut room: Rect, context: &Context) {
    let (view, log, level) = (ui.view(), &context.save().voyage, level(context));
    let story = "Sink five ships, board each one, and beat the monsters in its hold.";
    ui.paragraph(
        story,
        room.cut_top(view.pick(56.0, 42.0), 6.0),
        view.pick(LABEL, BODY).centered(),
    );
    for (each, rect) in
        Level::ALL.into_iter().zip(room.cut_top(view.pick(56.0, 48.0), 6.0).columns::<3>(6.0))
    {
        ui.button(
            rect,
            Button::new(each.to_string(), HarbourAction::Level(each)).chosen(each == level),
        );
    }
    let (tally, difficulty) =
        (log.tallies[level as usize], ["Easy", "Middling", "Hard"][level as usize]);
    let record = match (to_beat(context), tally.runs) {
        (Some(score), _) if is_link_to_daily(context) => {
            format!("This is today's Voyage. The score to beat is {score}")
        }
        (Some(score), _) => format!("{difficulty}. The score to beat is {score}"),
        _ if is_link_to_daily(context) => "This is today's Voyage".into(),
        _ if given_seed(context).is_some() => format!("{difficulty}. A challenge sets no record"),
        (None, 0) => format!("{difficulty}. Not sailed yet"),
        (None, runs) if tally.best_assisted > 0 => format!(
            "Won {} of {runs}, best {}, assisted {}",
            tally.wins, tally.best_score, tally.best_assisted
        ),
        (None, runs) => {
            format!("{difficulty}. Won {} of {runs}, best score {}", tally.wins, tally.best_score)
        }
    };
    ui.text(&record, room.cut_top(24.0, 10.0), view.pick(BODY, SMALL).color(SEPIA).centered());
    let weapons = [
        (WeaponKind::Sword, "Quick, wears fast"),
        (WeaponKind::Axe, "Heavy and slow"),
        (WeaponKind::Staff, "Long, guards you"),
    ];
    for ((kind, gist), rect) in weapons.into_iter().zip(room.columns::<3>(6.0)) {
        let control = Control::new(format!("{kind}, {gist}"), HarbourAction::Weapon(kind))
            .chosen(kind == log.weapon);
        let (face, ink) = ui.blank_button(rect, control, Look::Blue);
        let mut room = face.inset(6.0, 8.0);
        ui.canvas.text(gist, room.cut_bottom(16.0, 0.0), SMALL.color(ink).centered());
        ui.canvas.text(&kind.to_string(), room.cut_bottom(26.0, 0.0), LABEL.color(ink).centered());
        let size = Vec2::splat(room.h * 1.25).min(vec2(room.w, 200.0));
        ui.canvas.draw(kind.sprite().within(room.middle(size)).turned(0.9));
    }
}

//! Before a Voyage: the level, the weapon, the day's run and the records.

use crate::rules::battleship::Level;
use crate::rules::dice::Seed;
use crate::rules::voyage::{Outfit, Voyage};
use crate::rules::warrior::{Warrior, WeaponKind};
use crate::save::{LiveRun, Origin, Run, Score};
use crate::shell::{Context, GameKind, Invitation, count};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Canvas, Control, Geometry, Sprite, Ui};
use crate::views::art::seascape::{self, Mooring};
use crate::views::page;
use macroquad::math::{Rect, Vec2};
use strum::IntoEnumIterator;

const CHOICES_WIDTH: Length = Length::always(520.0);
const WEAPON_HEIGHT: Length = Length::new(84.0, 44.0, 28.0);
const LEAST_SEA_HEIGHT: Length = Length::always(70.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HarbourAction {
    Level(Level),
    Weapon(WeaponKind),
    Sail,
    Daily,
}

fn invitation(context: &Context) -> Option<&Invitation> {
    context.invitations.to(GameKind::Voyage)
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
                context.invitations.note_own_terms(GameKind::Voyage);
            }
            context.store.change(|save| save.voyage.level = chosen);
        }
        HarbourAction::Weapon(kind) => context.store.change(|save| save.voyage.weapon = kind),
        HarbourAction::Sail if !is_link_to_daily(context) => {
            let origin = invitation(context).map_or(Origin::Free, Invitation::origin);
            let seed = given_seed(context).unwrap_or_else(|| context.next_seed(GameKind::Voyage));
            set_sail(seed, level(context), origin, context);
            context.invitations.note_begun(GameKind::Voyage);
        }
        HarbourAction::Sail | HarbourAction::Daily => {
            let day = context.today();
            let is_first_try = context.save().voyage.dailies.first_try(day).is_none();
            let to_beat = if is_link_to_daily(context) { to_beat(context) } else { None };
            let origin = Origin::Daily { day, is_first_try, to_beat };
            context.invitations.note_other_game(GameKind::Voyage, origin);
            set_sail(day.seed(), Level::Captain, origin, context);
        }
    }
}

fn set_sail(seed: Seed, level: Level, origin: Origin, context: &mut Context) {
    let warrior = Warrior::usual(context.save().name.clone(), context.save().voyage.weapon);
    let save = context.save();
    let outfit = match origin {
        Origin::Daily { day, .. } => Outfit::of_the_day(day),
        _ => Outfit {
            captain: save.voyage.captain,
            storm: save.voyage.storm,
            locked: if origin == Origin::Free { save.locked() } else { Vec::new() },
            has_blind_chests: false,
        },
    };
    let voyage = Voyage::fitted_out(seed, level, warrior, outfit);
    LiveRun::begin(Run { voyage, origin, assisted: false }, &mut context.store);
}

pub fn draw(ui: &mut Ui, context: &Context) {
    let view = ui.view();
    let captain = context.save().settings.captain;
    let sea = move |canvas: &mut Canvas, scene: Rect| {
        let mooring = Mooring {
            at: scene.at(0.44, view.pick(0.8, 0.92)),
            scale: (scene.h / 450.0).clamp(0.2, 0.92),
        };
        // On its side, a phone has no room for the boat.
        seascape::draw(canvas, mooring, if view.is_squat() { None } else { Some(captain) });
    };
    let sail = Button::new("Set sail", HarbourAction::Sail).glyph(Sprite::GlyphPlay).main();
    let going = column(APART).centered().with(daily(context)).with(sail.big());
    let scene = spacer().at_least_high(LEAST_SEA_HEIGHT).scenery(sea);
    let body = if view.is_squat() {
        page::panes(view, choices(context), going).scenery(sea)
    } else if view.upright {
        column(APART).with(scene).with(choices(context)).with(going)
    } else {
        row(NO_GAP)
            .with(scene)
            .with(column(APART).with(choices(context).grow()).with(going).wide(CHOICES_WIDTH))
    };
    match to_beat(context) {
        Some(score) => page::game(ui, &format!("Voyage: beat {} points", score.value), body),
        None => page::game(ui, "Voyage", body),
    }
}

fn next_daily(context: &Context) -> String {
    match context.now.minutes_to_midnight() {
        minutes @ ..=90 => format!("Next in {}", count(minutes, "minute", "minutes")),
        minutes => format!("Next in {} hours", (minutes + 30) / 60),
    }
}

fn daily<'a>(context: &Context) -> Block<'a> {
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
            count(streak, "day", "days"),
            most.max(streak)
        ),
    };
    let control = Control::new(format!("{title}. {state}. {days}"), HarbourAction::Daily);
    column(HAIR)
        .with(caption(title, LABEL.centered()))
        .with(caption(state, SMALL.centered()))
        .with(caption(days, SMALL.color(BRASS).centered()))
        .padded(APART, APART)
        .pressable(control)
}

fn choices<'a>(context: &Context) -> Block<'a> {
    let chosen = level(context);
    let story = "Sink five ships. Board four and beat their crews, then face the boss.";
    let levels = Level::iter().map(|level| {
        Button::new(level.to_string(), HarbourAction::Level(level)).chosen(level == chosen)
    });
    let held = context.save().voyage.weapon;
    let weapons = even_row(CLOSE)
        .with(weapon(WeaponKind::Sword, "Quick arc, wears fast", held))
        .with(weapon(WeaponKind::Axe, "Thrown, and returns", held))
        .with(weapon(WeaponKind::Staff, "Far bolts that seek", held));
    column(CLOSE)
        .with(text(story, LEAD.centered()))
        .with(even_row(CLOSE).with_all(levels))
        .with(text(record(chosen, context), NOTE.color(SEPIA).centered()).padded(NO_GAP, HAIR))
        .with_some(earlier_record(chosen, context))
        .with(weapons.grow())
        .panel()
}

fn record(level: Level, context: &Context) -> String {
    let tally = context.save().voyage.tallies[level as usize];
    let difficulty = match level {
        Level::Deckhand => "Easy",
        Level::Captain => "Middling",
        Level::Admiral => "Hard",
    };
    match (to_beat(context), tally.runs) {
        (Some(score), _) if is_link_to_daily(context) => {
            format!("This is today's Voyage. The score to beat is {score}")
        }
        (Some(score), _) => format!("The score to beat is {score}. A challenge sets no record"),
        _ if is_link_to_daily(context) => "This is today's Voyage".into(),
        _ if given_seed(context).is_some() => format!("{difficulty}. A challenge sets no record"),
        (None, 0) => format!("{difficulty}. Not sailed yet"),
        (None, runs) if tally.best_assisted > 0 => {
            format!(
                "Won {} of {runs}, best {}, assisted {}",
                tally.wins, tally.best_score, tally.best_assisted
            )
        }
        (None, runs) if tally.best_score == 0 => {
            format!("{difficulty}. Won {} of {runs}", tally.wins)
        }
        (None, runs) => {
            format!("{difficulty}. Won {} of {runs}, best score {}", tally.wins, tally.best_score)
        }
    }
}

fn earlier_record<'a>(level: Level, context: &Context) -> Option<Block<'a>> {
    let tally = context.save().voyage.tallies[level as usize];
    let scores = match (tally.earlier_best_score, tally.earlier_best_assisted) {
        (0, 0) => return None,
        (best, 0) => best.to_string(),
        (0, assisted) => format!("{assisted} assisted"),
        (best, assisted) => format!("{best}, assisted {assisted}"),
    };
    Some(text(format!("Best under the earlier rules: {scores}"), SMALL.color(SEPIA).centered()))
}

fn weapon<'a>(kind: WeaponKind, gist: &str, held: WeaponKind) -> Block<'a> {
    let control = Control::new(format!("{kind}, {gist}"), HarbourAction::Weapon(kind));
    let picture = picture(move |canvas, rect| {
        let side = (rect.h * 1.25).min(rect.w);
        canvas.draw(kind.sprite().within(rect.middle(Vec2::splat(side))).turned(0.9));
    });
    column(NO_GAP)
        .with(picture.at_least_high(WEAPON_HEIGHT).grow())
        .with(label(kind.to_string(), LABEL.centered()))
        .with(caption(gist, SMALL.centered()))
        .padded(BUTTON_MARGIN, CARD_MARGIN)
        .pressable(control.chosen(kind == held))
}

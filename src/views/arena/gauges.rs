//! The warrior's hp, weapon, level, chest and dash during a fight, and what is left to beat.

use crate::rules::arena::{Boss, Fight, PHASES};
use crate::rules::warrior::Warrior;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, Ui, View};
use crate::views::deck::HUD_HEIGHT;
use crate::views::deck::hud;
use crate::views::parts::condition_meter;
use macroquad::math::{Rect, Vec2, vec2};

const WIDEST_CHEST: Length = Length::always(480.0);
const CORNER_WIDTH: Length = Length::always(250.0);
const BOSS_BAR_WIDTH: Length = Length::always(640.0);
/// A phone has its gauges in rows of this height, under the top bar.
const ROW_HEIGHT: f32 = 40.0;
const BOSS_ROW_HEIGHT: f32 = 32.0;
const STICKS_WIDTH: f32 = 150.0;
const RELICS_WIDTH: f32 = 460.0;
const RELIC_SIDE: f32 = 38.0;
const SMALL_RELIC_SIDE: f32 = 26.0;
const DIAL: Length = Length::always(56.0);

pub fn hearts<'a>(warrior: &Warrior, hurt_age: f32) -> Block<'a> {
    row(HAIR)
        .with(hud::hearts_of(warrior, hurt_age))
        .with(label(warrior.hp().to_string(), LABEL))
        .described(format!("Hp: {}, of {}", warrior.hp(), warrior.max_hp()))
}

/// `standing` says what the fight is a part of.
pub fn draw(ui: &mut Ui, fight: &Fight, standing: Option<&str>, hurt_age: f32) {
    let view = ui.view();
    let warrior = fight.warrior();
    let hearts = hearts(warrior, hurt_age);
    let can_pause = fight.outcome().is_none();
    let own = even_row(APART).with(weapon_gauge(warrior, view)).with(level_gauge(warrior));
    if view.compact {
        let all = own.with(chest_gauge(fight, standing, view)).plate(INK.with_alpha(0.7));
        let mut rows = view.stage().inset(6.0, 0.0);
        rows.y = HUD_HEIGHT - 10.0;
        if view.upright {
            hud::bar(ui, hearts, spacer(), counter(fight), can_pause);
            ui.place(all.padded(CLOSE, HAIR), rows.cut_top(ROW_HEIGHT, 3.0));
        } else {
            hud::bar(ui, hearts, all.padded(CLOSE, HAIR), counter(fight), can_pause);
        }
        if let Some(boss) = fight.boss() {
            let bar = boss_bar(boss, fight).plate(INK.with_alpha(0.7)).padded(CLOSE, HAIR);
            // On its side a phone has no height to spare at the top, where the boss's face is.
            let between_the_sticks =
                view.stage().inset(STICKS_WIDTH, 4.0).cut_bottom(BOSS_ROW_HEIGHT, 0.0);
            ui.place(
                bar,
                if view.upright { rows.cut_top(BOSS_ROW_HEIGHT, 0.0) } else { between_the_sticks },
            );
        }
        return;
    }

    let foot = view.rect().inset(14.0, 8.0);
    // The Kraken's face is where the chest would be.
    let chest = column(NO_GAP)
        .centered()
        .with_if(fight.boss().is_none(), chest_gauge(fight, standing, view));
    let middle = row(NO_GAP).centered().with(chest.grow().at_most_wide(WIDEST_CHEST));
    hud::bar(ui, hearts, middle.padded(FAR, NO_GAP), counter(fight), can_pause);
    ui.float(own.plate(INK.with_alpha(0.7)).at_least_wide(CORNER_WIDTH), foot, vec2(0.0, 1.0));
    if let Some(boss) = fight.boss() {
        let bar = boss_bar(boss, fight).frame().padded(FAR, APART).wide(BOSS_BAR_WIDTH);
        ui.float(bar, foot, vec2(0.55, 1.0));
    }
    if !ui.expects_touch() {
        ui.float(dash_dial(fight.hero().dash_charge()), foot, Vec2::ONE);
    }
}

/// Under the hearts, or on a phone under all the other gauges.
pub fn room_for_relics(view: View, fight: &Fight) -> Rect {
    if !view.compact {
        return Rect::new(16.0, HUD_HEIGHT, RELICS_WIDTH, RELIC_SIDE);
    }
    let mut top = HUD_HEIGHT - 8.0;
    if view.upright {
        top += ROW_HEIGHT + if fight.boss().is_some() { BOSS_ROW_HEIGHT + 3.0 } else { 0.0 };
    }
    Rect { y: top, h: SMALL_RELIC_SIDE, ..view.stage().inset(6.0, 0.0) }
}

fn counter<'a>(fight: &Fight) -> Block<'a> {
    let left = fight.left();
    let counter = match fight.boss() {
        Some(boss) => {
            boss_counter(boss).described(format!("Phase: {} of {PHASES}", boss.phase + 1))
        }
        None => hud::counter(left, "foes", "left", 0.0).described(format!("Foes left: {left}")),
    };
    let on_deck = format!("On deck: {}", fight.on_deck());
    counter.over(move |ui, rect| ui.describe(on_deck, rect))
}

fn boss_counter<'a>(boss: &Boss) -> Block<'a> {
    match boss.arms_to_cut() {
        Some(arms) => hud::counter(arms, if arms == 1 { "arm" } else { "arms" }, "to cut", 0.0)
            .over(move |ui, rect| ui.describe(format!("Arms to cut: {arms}"), rect)),
        None => hud::counter(boss.phase + 1, &format!("of {PHASES}"), "phases", 0.0),
    }
}

/// Doubloons fill it.
fn chest_gauge<'a>(fight: &Fight, standing: Option<&str>, view: View) -> Block<'a> {
    let doubloons = fight.loot().doubloons;
    let chest = fight.chest();
    let filled = meter((doubloons % chest) as f32 / chest as f32, BRASS);
    let emblem = if view.compact {
        // It overhangs the meter, which stays level with the gauges beside it.
        picture(|canvas, rect| canvas.draw(Sprite::Chest.at(rect.center()).wide(rect.w)))
            .wide(SMALL_ICON)
    } else {
        icon(Sprite::Chest, ICON)
    };
    let bar = row(HAIR)
        .with(column(NO_GAP).centered().with(filled).grow())
        .with(emblem)
        .described(format!("Doubloons: {doubloons}"));
    let place = standing.map(|words| label(words, SMALL.color(MIST)).described(words));
    if view.compact {
        return column(NO_GAP).centered().with_some(place).with(bar);
    }
    let deck = fight.encounter().deck.to_string();
    let names =
        row(APART).with(label(&deck, CAPTION.color(PAPER)).described(deck)).with_some(place).with(
            readout(
                format!("{} of {chest} doubloons", doubloons % chest),
                SMALL.color(BRASS).right(),
            )
            .grow(),
        );
    column(NO_GAP).with(names).with(bar)
}

fn boss_bar<'a>(boss: &Boss, fight: &Fight) -> Block<'a> {
    let left = fight.boss_body().map_or(0.0, |body| body.hp as f32 / body.full_hp as f32);
    let shown = left.min(boss.entrance() * 1.5);
    let bar = picture(move |canvas, rect| draw_boss_bar(canvas, rect, shown)).at_least_high(METER);
    row(APART)
        .with(label(boss.kind.to_string(), HEADING.color(PAPER)))
        .with(bar.grow())
        .described(format!("{}: {:.0}% left", boss.kind, (left * 100.0).ceil()))
}

/// A skull stands where each phase ends.
fn draw_boss_bar(canvas: &mut Canvas, room: Rect, left: f32) {
    let bar = room.middle(vec2(room.w, room.h.min(24.0)));
    canvas.meter(bar, left, LASER);
    for phase in 1..PHASES {
        let part = phase as f32 / PHASES as f32;
        let skull = Sprite::IconSkull.at(bar.at(part, 0.5)).wide(bar.h * 1.4);
        canvas.draw(if left > part { skull } else { skull.tinted(SLATE) });
    }
}

fn dash_dial<'a>(charge: f32) -> Block<'a> {
    let dial = square(DIAL, move |canvas, rect| {
        let color = if charge < 1.0 { SLATE } else { CYAN };
        canvas.disc(rect.center(), rect.w * 0.5, INK);
        canvas.disc(rect.center(), rect.w * 0.44, color);
        canvas.disc(rect.center(), rect.w * 0.37, NAVY);
        canvas.disc(rect.center(), rect.w * 0.37 * charge, TEAL.with_alpha(0.35));
        canvas.draw(Sprite::GlyphDash.at(rect.center()).wide(rect.w * 0.55).tinted(color));
    });
    let words = column(HAIR)
        .centered()
        .with(label("Dash", CAPTION.color(PAPER).centered()))
        .with(label("Space", SMALL.color(INK)).plate(PAPER));
    row(CLOSE).with(words).with(dial).plate(INK.with_alpha(0.7))
}

/// A phone has no room for the name of the enchantment.
fn weapon_gauge<'a>(warrior: &Warrior, view: View) -> Block<'a> {
    let weapon = warrior.weapon();
    let name = match (view.compact, weapon.is_broken()) {
        (false, _) => weapon.full_name(),
        (true, true) => "Broken".into(),
        (true, false) => weapon.kind().to_string(),
    };
    let color = if weapon.is_broken() { PINK } else { PAPER };
    column(NO_GAP)
        .centered()
        .with(label(name, SMALL.color(color)).described(format!("Weapon: {}", weapon.full_name())))
        .with(condition_meter(weapon).described(format!("Condition: {}", weapon.condition())))
}

fn level_gauge<'a>(warrior: &Warrior) -> Block<'a> {
    let level = warrior.level();
    column(NO_GAP)
        .centered()
        .with(
            label(format!("Level {level}"), SMALL.color(PAPER))
                .described(format!("Level: {level}")),
        )
        .with(meter(warrior.progress(), VIOLET))
}

//! The warrior's hp, weapon and level during a fight, and the count of those left to beat.

use crate::rules::arena::Fight;
use crate::rules::warrior::Warrior;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Ui, View};
use crate::views::deck::hud::{self, HEARTS};
use crate::views::parts::{condition_meter, health};
use macroquad::math::vec2;

/// On an upright phone the gauges stand between the two sticks.
const BETWEEN_THE_STICKS: Length = Length::always(112.0);
const WIDEST_GAUGES: Length = Length::new(660.0, 460.0, 460.0);

pub fn draw(ui: &mut Ui, fight: &Fight, standing: Option<Block>, hurt_age: f32) {
    let view = ui.view();
    let warrior = fight.warrior();
    let hearts = row(HAIR)
        .with(hud::hearts(HEARTS as f32 * health(warrior), hurt_age))
        .with(label(warrior.hp().to_string(), LABEL))
        .described(format!("Hp: {}, of {}", warrior.hp(), warrior.max_hp()));
    let counter = hud::counter(fight.left(), "left", &format!("of {}", fight.crew()), 0.0)
        .described(format!("Foes left: {}", fight.left()));
    let gauges = |holder: Block<'static>| {
        holder.with(weapon_gauge(warrior, view)).with(level_gauge(warrior))
    };
    let can_pause = fight.outcome().is_none();

    if view.upright {
        hud::bar(ui, hearts, spacer(), counter, can_pause);
        let plate = gauges(column(HAIR)).with_some(standing).plate(INK.with_alpha(0.6));
        ui.float(
            plate.at_least_wide(BETWEEN_THE_STICKS),
            view.rect().inset(0.0, 8.0),
            vec2(0.5, 1.0),
        );
    } else {
        let plate = gauges(even_row(APART)).with_some(standing).plate(INK.with_alpha(0.85));
        let middle = column(NO_GAP).centered().with(plate.at_most_wide(WIDEST_GAUGES));
        hud::bar(ui, hearts, middle.padded(CLOSE, NO_GAP), counter, can_pause);
    }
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

//! The smithy's buttons: weapons, enchantments, repair, practice and the choice of a foe.

use super::bench::BenchAction;
use super::{ForgeAction, ForgePage};
use crate::rules::arena::{Odds, Venue};
use crate::rules::warrior::{Condition, Enchantment, Warrior, WeaponKind};
use crate::save::Forge;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Geometry, Look, Sprite, View};
use crate::views::art::portrait;
use crate::views::danger;
use crate::views::monster_sheet::name_for_a_card;
use crate::views::weapon_card::{self, RepairNews};
use macroquad::math::{Vec2, vec2};
use strum::IntoEnumIterator;

pub fn weapons<'a>(warrior: &Warrior, can_undo: bool) -> Block<'a> {
    let is_alive = !warrior.is_dead();
    let weapons = WeaponKind::iter().map(|kind| {
        let control = Control::new(kind.to_string(), BenchAction::Equip(kind)).look(Look::Paper);
        let picture =
            picture(move |canvas, rect| canvas.draw(kind.sprite().within(rect).turned(0.3)));
        row(NO_GAP)
            .with(picture.wide(SMALL_ICON))
            .with(label(kind.to_string(), CAPTION.centered()).grow())
            .padded(HAIR, CLOSE)
            .at_least_high(BUTTON)
            .pressable(control.chosen(kind == warrior.weapon().kind()).enabled(is_alive))
    });
    let undo =
        Button::icon("Undo", Sprite::GlyphUndo, BenchAction::Undo).enabled(is_alive && can_undo);
    even_row(CLOSE).with_all(weapons).with(undo)
}

pub fn enchantments<'a>(warrior: &Warrior, view: View) -> Block<'a> {
    let columns = if view.is_squat() { 3 } else { 2 };
    let is_narrow = columns > 2 || view.extra_text > 0.0;
    table(
        columns,
        CLOSE,
        Enchantment::iter().map(|enchantment| enchant(warrior, enchantment, is_narrow)),
    )
}

fn enchant<'a>(warrior: &Warrior, enchantment: Enchantment, is_narrow: bool) -> Block<'a> {
    let name =
        format!("Enchant {}, {}", enchantment.to_string().to_lowercase(), enchantment.gist());
    let control = Control::new(name, BenchAction::Enchant(enchantment)).enabled(!warrior.is_dead());
    let title = label(enchantment.to_string(), BODY);
    let gist = caption(enchantment.gist(), SMALL);
    // In a narrow cell the gist needs the whole width, so the icon stands beside the title.
    let face = if is_narrow {
        column(NO_GAP)
            .centered()
            .with(row(HAIR).with(icon(enchantment.icon(), SMALL_ICON)).with(title))
            .with(gist)
    } else {
        row(HAIR)
            .with(icon(enchantment.icon(), ICON))
            .with(column(NO_GAP).centered().with(title).with(gist).grow())
    };
    let count =
        warrior.weapon().enchantments().iter().filter(|&&other| other == enchantment).count();
    face.padded(CLOSE, Length::always(5.0)).pressable(control).over(move |ui, rect| {
        if count > 0 {
            ui.canvas.tag(
                &format!("×{count}"),
                rect.at(1.0, 0.0) + vec2(-17.0, 3.0),
                BRASS,
                SMALL.in_picture(),
            );
        }
    })
}

pub fn repair<'a>(warrior: &Warrior, news: Option<&RepairNews>) -> Block<'a> {
    let mut button = Button::new("Repair", BenchAction::Repair).enabled(!warrior.is_dead());
    if warrior.weapon().condition() == Condition::NEW {
        button = button.labelled("Nothing to repair").enabled(false);
    }
    column(CLOSE)
        .with(weapon_card::repair_odds(news).grow())
        .with(button.low())
        .panel()
        .padded(PANEL_MARGIN, APART)
}

pub fn strikes<'a>(warrior: &Warrior) -> Block<'a> {
    let is_alive = !warrior.is_dead();
    let one = Button::new("Strike the dummy", BenchAction::Strike(1));
    let hundred = Button::new("Strike 100 times", BenchAction::Strike(100)).labelled("100 blows");
    even_row(CLOSE)
        .with(one.enabled(is_alive).low().grow_by(1.5))
        .with(hundred.enabled(is_alive).low())
}

pub fn foe<'a>(warrior: &Warrior, forge: &'a Forge) -> Block<'a> {
    let Forge { foe, crew, venue, .. } = forge;
    let whom = |monster: String| match venue {
        Venue::Ship(_) => format!("{crew} × {monster}"),
        Venue::Boss(boss) => boss.to_string(),
    };
    let mut name = format!("Choose a foe, now {}", whom(foe.short_name()));
    let mut words = column(HAIR).centered().with(caption(whom(name_for_a_card(foe)), CAPTION));
    if !warrior.is_dead() {
        let odds = Odds::of(warrior, &forge.encounter_with(foe));
        name += &format!(". Danger: {}. {}", odds.danger(), danger::in_words(odds));
        let warning = caption(danger::in_words(odds), SMALL.color(SEPIA));
        words =
            words.with(row(CLOSE).with(danger::tag(odds.danger()).hugged()).with(warning.grow()));
    }
    let figure = square(Length::new(44.0, 40.0, 34.0), move |canvas, rect| match venue {
        Venue::Ship(_) => {
            portrait::standing(canvas, foe, rect.at(0.5, 1.0), Vec2::splat(rect.h / 420.0));
        }
        Venue::Boss(boss) => canvas.draw(boss.icon().within(rect)),
    });
    row(HAIR)
        .with(figure)
        .with(words.grow())
        .with(glyph(Sprite::GlyphNext, SMALL_ICON))
        .pressable(Control::new(name, ForgeAction::Open(ForgePage::Foes)).look(Look::Paper))
}

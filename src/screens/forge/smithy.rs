//! Lays out the smithy: all of it on a wide screen, and one tab at a time on a phone.

use super::bench::BenchAction;
use super::recruit::RecruitAction;
use super::{ForgeAction, ForgePage, ForgeScreen, Tab, dummy, sheet, tools};
use crate::rules::arena::Odds;
use crate::rules::warrior::{Warrior, Weapon};
use crate::save::Save;
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Button, Control, Geometry, Look, Sprite, Ui, View};
use crate::views::art::anvil;
use crate::views::{page, parts, weapon_card};
use macroquad::math::vec2;

const LEAST_ANVIL_HEIGHT: Length = Length::new(120.0, 60.0, 40.0);

#[derive(Clone, Copy)]
struct Smithy<'a> {
    screen: &'a ForgeScreen,
    warrior: &'a Warrior,
    save: &'a Save,
    /// The weapon as the enchantment under the pointer or the focus would leave it.
    preview: Option<&'a Weapon>,
    view: View,
}

pub fn draw(ui: &mut Ui, screen: &ForgeScreen, warrior: &Warrior, save: &Save) {
    let view = ui.view();
    let preview = preview(ui, warrior);
    let smithy = Smithy { screen, warrior, save, preview: preview.as_ref(), view };
    // Unlike most of the smithy, these change nothing.
    if view.compact && screen.tab == Tab::Warrior {
        ui.enter_at(ForgeAction::Tab(Tab::Warrior));
    } else {
        ui.enter_at(ForgeAction::Open(ForgePage::Foes));
    }
    page::game(ui, "Forge", if view.compact { smithy.compact() } else { smithy.wide() });
}

fn preview(ui: &Ui, warrior: &Warrior) -> Option<Weapon> {
    let BenchAction::Enchant(enchantment) = ui.attention()? else { return None };
    let mut weapon = warrior.weapon().clone();
    weapon.enchant(enchantment).ok()?;
    if warrior.is_dead() { None } else { Some(weapon) }
}

impl<'a> Smithy<'a> {
    fn wide(self) -> Block<'a> {
        let sheet = column(CLOSE).with(self.life().grow()).with(self.stats().grow()).panel();
        let left = column(APART).with(sheet.grow()).with(self.roster());

        let has_struck = matches!(self.screen.bench.latest, Some(BenchAction::Strike(_)));
        let showpiece =
            if has_struck && self.preview.is_none() { self.dummy() } else { self.anvil() };
        let middle = self.workbench(showpiece);

        let enchantments = tools::enchantments(self.warrior, self.view)
            .panel()
            .padded(APART, APART)
            .over(|ui, rect| {
                ui.canvas.tag(
                    "Enchant",
                    rect.at(0.0, 0.0) + vec2(76.0, -10.0),
                    BRASS,
                    LABEL.in_picture(),
                );
            });
        let right = column(CLOSE)
            .with(enchantments.described_as_heading("Enchant").grow())
            .with(self.repair())
            .with(tools::strikes(self.warrior))
            .with(tools::foe(self.warrior, &self.save.forge))
            .with(self.fight_button().glyph(Sprite::GlyphPlay));
        row(APART).with(left.grow_by(35.0)).with(middle.grow_by(48.0)).with(right.grow_by(38.0))
    }

    fn compact(self) -> Block<'a> {
        if self.screen.tab == Tab::Warrior {
            let mut first = column(CLOSE).with(self.life().panel().grow());
            let mut second = column(CLOSE).with(self.stats().panel().grow());
            if self.view.upright {
                second = second.with(self.roster());
            } else {
                first = first.with(self.roster());
            }
            return page::panes(self.view, first.grow(), second.with(self.foot()).grow());
        }
        let work = match self.screen.tab {
            Tab::Repair => self.repair(),
            Tab::Dummy => {
                column(CLOSE).with(self.dummy().grow()).with(tools::strikes(self.warrior))
            }
            _ => tools::enchantments(self.warrior, self.view),
        };
        let second = column(CLOSE)
            .with(work.grow())
            .with(tools::foe(self.warrior, &self.save.forge))
            .with(self.foot());
        // The plot needs the height more than the anvil does.
        let shares = if self.screen.tab == Tab::Dummy { 2.0 } else { 0.0 };
        page::panes(self.view, self.workbench(self.anvil()).grow(), second.grow_by(shares))
    }

    /// A phone's tabs, and Fight.
    fn foot(self) -> Block<'a> {
        let tab = |tab, name, sprite| {
            let control = Control::new(name, ForgeAction::Tab(tab)).chosen(tab == self.screen.tab);
            parts::tool(control, icon(sprite, SMALL_ICON), name).grow()
        };
        let mut fight = self.fight_button();
        // This tab has no room for the foe, so the button gives the warning.
        if self.screen.tab == Tab::Warrior && !self.warrior.is_dead() {
            let forge = &self.save.forge;
            let odds = Odds::of(self.warrior, &forge.encounter_with(&forge.foe));
            fight = fight.labelled(format!("Fight: {}", odds.danger()));
        }
        wrapping_row(CLOSE)
            .with(tab(Tab::Warrior, "Warrior", self.save.settings.captain.sprite()))
            .with(tab(Tab::Enchant, "Magic", Sprite::IconLightning))
            .with(tab(Tab::Repair, "Fix", Sprite::IconHammer))
            .with(tab(Tab::Dummy, "Dummy", Sprite::Dummy))
            .with(fight.grow_by(1.5))
    }

    /// The weapon on show, its card, and the choice of weapons.
    fn workbench(self, showpiece: Block<'a>) -> Block<'a> {
        let can_undo = self.screen.recruit.is_none() && self.save.forge.can_undo();
        column(CLOSE)
            .with(showpiece.grow())
            .with(weapon_card::block(self.warrior.weapon(), self.preview))
            .with(tools::weapons(self.warrior, can_undo))
    }

    fn anvil(self) -> Block<'a> {
        let weapon = self.preview.unwrap_or(self.warrior.weapon());
        spacer()
            .at_least_high(LEAST_ANVIL_HEIGHT)
            .scenery(move |canvas, rect| anvil::draw(canvas, rect, weapon, self.screen.bench.age))
            .over(move |ui, rect| {
                // What the latest enchantment, or the one that is pointed at, does in a fight.
                if let Some(latest) = weapon.enchantments().last() {
                    let words = format!("{latest}: {}", latest.verb().to_lowercase());
                    ui.canvas.tag(
                        &words,
                        rect.at(0.5, 1.0) - vec2(0.0, 12.0),
                        PAPER,
                        SMALL.in_picture(),
                    );
                    ui.describe(words, rect);
                }
            })
    }

    fn dummy(self) -> Block<'a> {
        dummy::block(self.warrior.weapon(), &self.screen.bench.rolls, self.screen.bench.age)
    }

    fn repair(self) -> Block<'a> {
        tools::repair(self.warrior, self.screen.bench.repair.as_ref())
    }

    fn life(self) -> Block<'a> {
        match &self.screen.recruit {
            Some(recruit) => {
                let likeness = sheet::likeness(self.warrior, self.save).at_least_high(TOUCH);
                column(CLOSE).with(likeness.grow()).with(recruit.names())
            }
            None => sheet::life(self.warrior, &self.screen.bench, self.save),
        }
    }

    fn stats(self) -> Block<'a> {
        match &self.screen.recruit {
            Some(recruit) => recruit.points(),
            None => sheet::stats(self.warrior, self.save.forge.points, self.view),
        }
    }

    fn roster(self) -> Block<'a> {
        let is_recruiting = self.screen.recruit.is_some();
        let mut roster = even_row(CLOSE);
        if is_recruiting && self.save.forge.warrior().is_some() {
            roster =
                roster.with(Button::new("Cancel", ForgeAction::CancelRecruit).look(Look::Paper));
        } else if !self.save.forge.warriors.is_empty() {
            roster = roster.with(
                Button::new("Warriors", ForgeAction::Open(ForgePage::Warriors)).look(Look::Paper),
            );
        }
        let new = Button::new("New warrior", ForgeAction::NewWarrior).look(Look::Paper);
        let last = if is_recruiting {
            Button::new("Create warrior", RecruitAction::Create).main()
        } else if self.warrior.is_dead() {
            new.main()
        } else {
            new
        };
        roster.with(last.grow_by(1.4))
    }

    fn fight_button(self) -> Button {
        let fight = Button::new("Fight", ForgeAction::Fight).enabled(!self.warrior.is_dead());
        if self.screen.recruit.is_none() { fight.look(Look::Brass) } else { fight }
    }
}

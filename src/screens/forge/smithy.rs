//! Lays out the smithy: all of it on a wide screen, and one tab at a time on a phone.

use super::bench::BenchAction;
use super::recruit::RecruitAction;
use super::{Forge, ForgeAction, Page, Tab, anvil, card, dummy, sheet};
use crate::rules::arena::Odds;
use crate::rules::warrior::{Condition, Enchantment, Warrior, Weapon, WeaponKind};
use crate::save::Save;
use crate::screens::arena::{danger_tag, odds_in_words};
use crate::screens::art::portrait;
use crate::screens::header::{self, SQUARE};
use crate::screens::{Action, Ui};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

struct Smithy<'a> {
    forge: &'a Forge,
    warrior: &'a Warrior,
    save: &'a Save,
    /// The weapon as the enchantment under the pointer or the focus would leave it.
    preview: Option<Weapon>,
}

pub fn draw(ui: &mut Ui, forge: &Forge, warrior: &Warrior, save: &Save) {
    let preview = match ui.attention() {
        Some(Action::Bench(BenchAction::Enchant(enchantment))) if !warrior.is_dead() => {
            let mut weapon = warrior.weapon().clone();
            weapon.enchant(enchantment).ok().map(|()| weapon)
        }
        _ => None,
    };
    let (smithy, body) = (Smithy { forge, warrior, save, preview }, header::game_bar(ui, "Forge"));
    // Unlike most of the smithy, these change nothing.
    let is_on_warrior = ui.view().compact && forge.tab == Tab::Warrior;
    let entry =
        if is_on_warrior { ForgeAction::Tab(Tab::Warrior) } else { ForgeAction::Open(Page::Foes) };
    ui.entry = Some(entry.into());
    if ui.view().compact { smithy.draw_compact(ui, body) } else { smithy.draw_wide(ui, body) }
}

impl Smithy<'_> {
    fn draw_wide(&self, ui: &mut Ui, mut middle: Rect) {
        let (mut left, mut right) = (middle.cut_left(346.0, 16.0), middle.cut_right(372.0, 16.0));
        let roster = left.cut_bottom(54.0, 14.0);
        ui.canvas.panel(left);
        let mut room = left.inset(20.0, 20.0);
        let upper = room.cut_top(if self.forge.recruit.is_some() { 250.0 } else { 240.0 }, 8.0);
        self.life(ui, upper);
        self.stats(ui, room);
        self.roster(ui, roster);

        let (weapons, card) = (middle.cut_bottom(54.0, 14.0), middle.cut_bottom(176.0, 0.0));
        self.showpiece(
            ui,
            middle,
            matches!(self.forge.bench.latest.0, Some(BenchAction::Strike(_))),
        );
        ui.canvas.panel(card);
        card::weapon(ui, card.inset(22.0, 18.0), self.warrior.weapon(), self.preview.as_ref());
        self.weapons(ui, weapons);

        let (fight, foe) = (right.cut_bottom(54.0, 8.0), right.cut_bottom(66.0, 10.0));
        let (strikes, repair) = (right.cut_bottom(SQUARE, 12.0), right.cut_bottom(176.0, 12.0));
        ui.canvas.panel(right);
        self.enchantments(ui, right.inset(16.0, 16.0));
        let tab = Rect::new(right.x + 18.0, right.y - 26.0, 120.0, 34.0);
        ui.canvas.rounded(tab, 10.0, INK);
        ui.heading("Enchant", tab, LABEL.color(BRASS).centered());
        self.repair(ui, repair);
        self.strikes(ui, strikes);
        self.foe(ui, foe);
        ui.button(fight, self.fight_button().glyph(Sprite::GlyphPlay));
    }

    fn draw_compact(&self, ui: &mut Ui, body: Rect) {
        let (view, tab) = (ui.view(), self.forge.tab);
        let [mut first, mut second] = view
            .panes(body, if tab == Tab::Warrior { body.h * 0.5 - 72.0 } else { body.h - 310.0 });
        let mut foot = second.cut_bottom(52.0, 8.0);
        if tab == Tab::Warrior {
            let roster =
                if view.upright { &mut second } else { &mut first }.cut_bottom(SQUARE, 6.0);
            for (pane, draw) in
                [(first, Smithy::life as fn(&Self, &mut Ui, Rect)), (second, Smithy::stats)]
            {
                ui.canvas.panel(pane);
                draw(self, ui, pane.inset(14.0, 12.0));
            }
            self.roster(ui, roster);
        } else {
            let (weapons, card) = (first.cut_bottom(SQUARE, 8.0), first.cut_bottom(126.0, 0.0));
            // The plot needs the height more than the anvil does.
            let is_plot_above = tab == Tab::Dummy && first.h > 130.0;
            self.showpiece(ui, first, is_plot_above);
            ui.canvas.panel(card);
            card::weapon(ui, card.inset(14.0, 11.0), self.warrior.weapon(), self.preview.as_ref());
            self.weapons(ui, weapons);
            let foe = second.cut_bottom(58.0, 8.0);
            match tab {
                Tab::Repair => self.repair(ui, second),
                Tab::Dummy => {
                    self.strikes(ui, second.cut_bottom(SQUARE, 8.0));
                    self.showpiece(ui, second, !is_plot_above);
                }
                _ => self.enchantments(ui, second),
            }
            self.foe(ui, foe);
        }
        let tabs = [
            (Tab::Warrior, "Warrior", self.save.settings.captain.sprite()),
            (Tab::Enchant, "Magic", Sprite::IconLightning),
            (Tab::Repair, "Fix", Sprite::IconHammer),
            (Tab::Dummy, "Dummy", Sprite::Dummy),
        ];
        for (each, name, icon) in tabs {
            let control = Control::new(name, ForgeAction::Tab(each)).chosen(each == tab);
            let (face, ink) = ui.blank_button(foot.cut_left(55.0, 2.0), control, Look::Blue);
            let mut room = face.inset(3.0, 4.0);
            ui.canvas.text(
                name,
                room.cut_bottom(13.0, 0.0),
                SMALL.sized(12.0).color(ink).centered(),
            );
            ui.canvas.draw(icon.within(room));
        }
        let mut fight = self.fight_button();
        // This tab has no room for the foe, so the button gives the warning.
        if tab == Tab::Warrior && !self.warrior.is_dead() {
            let odds = Odds::of(self.warrior, &self.save.forge.foe, self.save.forge.crew);
            fight = fight.labelled(format!("Fight: {}", odds.danger()));
        }
        ui.button(foot.inset(1.0, 0.0), fight);
    }

    fn life(&self, ui: &mut Ui, mut room: Rect) {
        let Some(recruit) = &self.forge.recruit else {
            return sheet::draw_life(ui, room, self.warrior, &self.forge.bench, self.save);
        };
        recruit.draw_names(ui, room.cut_bottom(140.0, 4.0));
        ui.canvas.rounded(room, 10.0, NAVY);
        sheet::likeness(&mut ui.canvas, room, self.warrior, self.save);
    }

    fn stats(&self, ui: &mut Ui, room: Rect) {
        match &self.forge.recruit {
            Some(recruit) => recruit.draw_points(ui, room),
            None => sheet::draw_stats(ui, room, self.warrior, self.save.forge.points),
        }
    }

    fn roster(&self, ui: &mut Ui, mut rect: Rect) {
        if self.forge.recruit.is_some() && self.save.forge.warrior().is_some() {
            let cancel = Button::new("Cancel", ForgeAction::CancelRecruit).look(Look::Paper);
            ui.button(rect.cut_left(rect.w * 0.42, 8.0), cancel);
        } else if !self.save.forge.warriors.is_empty() {
            let list = Button::new("Warriors", ForgeAction::Open(Page::Warriors)).look(Look::Paper);
            ui.button(rect.cut_left(rect.w * 0.42, 8.0), list);
        }
        let new = Button::new("New warrior", ForgeAction::NewWarrior).look(Look::Paper);
        ui.button(
            rect,
            match self.forge.recruit {
                Some(_) => Button::new("Create warrior", RecruitAction::Create).main(),
                None if self.warrior.is_dead() => new.main(),
                None => new,
            },
        );
    }

    fn showpiece(&self, ui: &mut Ui, room: Rect, is_dummy: bool) {
        let (bench, weapon) = (&self.forge.bench, self.warrior.weapon());
        if is_dummy && self.preview.is_none() {
            let room = Rect { h: room.h - ui.view().pick(14.0, 0.0), ..room };
            dummy::draw(ui, room, weapon, &bench.rolls, bench.latest.1);
        } else {
            anvil::draw(
                &mut ui.canvas,
                room,
                self.preview.as_ref().unwrap_or(weapon),
                bench.latest.1,
            );
        }
    }

    fn weapons(&self, ui: &mut Ui, mut rect: Rect) {
        let (gap, is_alive) = (ui.view().pick(6.0, 3.0), !self.warrior.is_dead());
        let undo = rect.cut_right(SQUARE, gap);
        for (kind, cell) in WeaponKind::ALL.into_iter().zip(rect.columns::<4>(gap)) {
            let control = Control::new(kind.to_string(), BenchAction::Equip(kind))
                .chosen(kind == self.warrior.weapon().kind());
            let (face, ink) = ui.blank_button(cell, control.enabled(is_alive), Look::Paper);
            let mut room = face.inset(7.0, 5.0);
            ui.canvas.draw(kind.sprite().within(room.cut_left(room.w * 0.3, 0.0)).turned(0.3));
            ui.canvas.text(&kind.to_string(), room, LABEL.sized(19.0).color(ink).centered());
        }
        let can_undo = is_alive && self.forge.recruit.is_none() && self.save.forge.can_undo();
        ui.button(
            undo,
            Button::icon("Undo", Sprite::GlyphUndo, BenchAction::Undo).enabled(can_undo),
        );
    }

    fn enchantments(&self, ui: &mut Ui, room: Rect) {
        let is_squat = room.h < 200.0;
        let (columns, rows) = if is_squat { (3, 3) } else { (2, 4) };
        for (index, enchantment) in Enchantment::ALL.into_iter().enumerate() {
            let cell = room.cell(columns, rows, 4.0, index);
            let cell =
                if enchantment == Enchantment::God { Rect { w: room.w, ..cell } } else { cell };
            let name = format!(
                "Enchant {}, {}",
                enchantment.to_string().to_lowercase(),
                enchantment.gist()
            );
            let control = Control::new(name, BenchAction::Enchant(enchantment))
                .enabled(!self.warrior.is_dead());
            let (face, ink) = ui.blank_button(cell, control, Look::Blue);
            let mut row = face.inset(7.0, 0.0);
            // In a narrow cell the gist needs the whole width, so the icon stands beside the title.
            let beside_both = (!is_squat).then(|| row.cut_left(34.0, 3.0));
            let [mut title, gist] = row.middle(vec2(row.w, 35.0)).offset(Vec2::Y).rows(0.0);
            let icon = beside_both.unwrap_or_else(|| title.cut_left(18.0, 3.0));
            ui.canvas.draw(enchantment.icon().at(icon.center()).wide(icon.w));
            ui.canvas.text(&enchantment.to_string(), title, BODY.color(ink));
            ui.canvas.text(enchantment.gist(), gist, SMALL.color(ink));
            let count = self
                .warrior
                .weapon()
                .enchantments()
                .iter()
                .filter(|&&other| other == enchantment)
                .count();
            if count > 0 {
                let tag = Rect::around(face.at(1.0, 0.0) + vec2(-15.0, 1.0), vec2(34.0, 18.0));
                ui.canvas.rounded(tag, 8.0, INK);
                ui.canvas.text(
                    &format!("×{count}"),
                    tag,
                    SMALL.sized(12.0).color(BRASS).centered(),
                );
            }
        }
    }

    fn repair(&self, ui: &mut Ui, panel: Rect) {
        ui.canvas.panel(panel);
        let mut room = panel.inset(18.0, 14.0);
        let button = room.cut_bottom(SQUARE, 4.0);
        card::repair_odds(ui, room, self.forge.bench.repair.as_ref());
        let repair = Button::new("Repair", BenchAction::Repair);
        ui.button(
            button,
            match self.warrior.weapon().condition() {
                Condition::NEW => repair.labelled("Nothing to repair").enabled(false),
                _ => repair.enabled(!self.warrior.is_dead()),
            },
        );
    }

    fn strikes(&self, ui: &mut Ui, mut rect: Rect) {
        let is_alive = !self.warrior.is_dead();
        let one = Button::new("Strike the dummy", BenchAction::Strike(1));
        ui.button(rect.cut_left(rect.w * 0.58, 6.0), one.enabled(is_alive));
        ui.button(
            rect,
            Button::new("Strike 100 times", BenchAction::Strike(100))
                .labelled("100 blows")
                .enabled(is_alive),
        );
    }

    fn foe(&self, ui: &mut Ui, rect: Rect) {
        let (foe, crew) = (&self.save.forge.foe, self.save.forge.crew);
        let odds = Odds::of(self.warrior, foe, crew);
        let title = format!("{crew} × {}", foe.short_name());
        let outlook = if self.warrior.is_dead() {
            String::new()
        } else {
            format!(". Danger: {}. {}", odds.danger(), odds_in_words(odds))
        };
        let name = format!("Choose a foe, now {title}{outlook}");
        let face =
            ui.blank_button(rect, Control::new(name, ForgeAction::Open(Page::Foes)), Look::Paper).0;
        let (canvas, mut row) = (&mut ui.canvas, face.inset(9.0, 6.0));
        let window = row.cut_left(row.h, 6.0);
        portrait::standing(canvas, foe, window.at(0.5, 1.0), Vec2::splat(window.h / 420.0));
        canvas.draw(Sprite::GlyphNext.within(row.cut_right(20.0, 4.0)).tinted(INK));
        let [upper, mut lower] = row.rows(0.0);
        let style = LABEL.sized(19.0);
        let fits = canvas.text_width(&title, style.sized(BODY.size)) <= upper.w;
        canvas.text(&if fits { title } else { format!("{crew} × {}", foe.gist()) }, upper, style);
        if !self.warrior.is_dead() {
            danger_tag(
                canvas,
                lower.cut_left(54.0 + 15.0 * odds.danger() as u8 as f32, 6.0),
                odds.danger(),
            );
            canvas.text(&odds_in_words(odds), lower, SMALL.color(SEPIA));
        }
    }

    fn fight_button(&self) -> Button<Action> {
        let fight = Button::new("Fight", ForgeAction::Fight).enabled(!self.warrior.is_dead());
        if self.forge.recruit.is_none() { fight.look(Look::Brass) } else { fight }
    }
}

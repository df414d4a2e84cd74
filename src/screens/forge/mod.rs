//! The Forge screen: which page is open, and the way into and out of a fight.

mod bench;
mod dummy;
mod fighting;
mod lists;
mod recruit;
mod sheet;
mod smithy;
mod tools;

use super::Screen;
use crate::rules::warrior::Warrior;
use crate::save::{Save, WarriorId};
use crate::shell::Context;
use crate::shell::dialogs::{Dialog, Question};
use crate::ui::theme::SMITHY;
use crate::ui::{Input, Ui};
use crate::views::arena::Duel;
use crate::views::art::room;
use crate::views::shelf::{Shelf, Turn};
use crate::views::venues::VenuePicker;
use bench::{Bench, BenchAction};
use recruit::{Recruit, RecruitAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ForgeAction {
    Open(ForgePage),
    Tab(Tab),
    NewWarrior,
    CancelRecruit,
    Choose(WarriorId),
    AskToRemove,
    Remove(WarriorId),
    /// By its place among the foes on offer.
    Foe(usize),
    Crew(u32),
    Fight,
    HealAndFight,
    LeaveFight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum ForgePage {
    #[default]
    Smithy,
    Warriors,
    Foes,
}

/// A phone shows one part of the smithy at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    Warrior,
    #[default]
    Enchant,
    Repair,
    Dummy,
}

#[derive(Default)]
pub struct ForgeScreen {
    page: ForgePage,
    tab: Tab,
    shelf: Shelf,
    venues: VenuePicker,
    bench: Bench,
    /// The form for a new warrior. It is open whenever there is no other.
    recruit: Option<Recruit>,
    duel: Option<Duel>,
}

fn ask_to_remove(context: &mut Context) {
    let forge = &context.save().forge;
    let Some(id) = forge.current else { return };
    let Some(warrior) = forge.warrior().cloned() else { return };
    let question = Question {
        title: "Remove this warrior?",
        detail: format!(
            "{}, level {}, will be gone for good.",
            warrior.name().spoken(),
            warrior.level()
        ),
        safe: "Keep",
        bold: "Remove",
    };
    let is_as_shown = move |save: &Save| {
        save.forge.current == Some(id)
            && save.forge.warrior() == Some(&warrior)
            && save.in_progress.fight.is_none()
    };
    let dialog = Dialog::new(question).if_confirmed(ForgeAction::Remove(id));
    context.dialogs.open(dialog.only_while(is_as_shown));
}

impl ForgeScreen {
    /// The warrior on show, who may be one still on the form.
    fn warrior(&self, save: &Save) -> Warrior {
        match (&self.recruit, save.forge.warrior()) {
            (None, Some(warrior)) => warrior.clone(),
            (Some(recruit), _) => recruit.warrior(),
            (None, None) => Recruit::new(save).warrior(),
        }
    }

    /// Makes the warrior on the form, if that is open. Returns whether there is one to work on.
    fn enlist(&mut self, context: &mut Context) -> bool {
        let Some(recruit) = &self.recruit else { return true };
        let is_enlisted = recruit.enlist(context);
        if is_enlisted {
            self.recruit = None;
            self.bench = Bench::default();
        }
        is_enlisted
    }

    fn press(&mut self, action: ForgeAction, context: &mut Context) {
        match action {
            ForgeAction::Open(page) => {
                self.page = page;
                self.shelf = Shelf::default();
            }
            ForgeAction::Tab(tab) => self.tab = tab,
            ForgeAction::NewWarrior => {
                self.page = ForgePage::Smithy;
                self.tab = Tab::Warrior;
                self.duel = None;
                self.bench = Bench::default();
                self.recruit = Some(Recruit::new(context.save()));
            }
            ForgeAction::Choose(id) => {
                if context.store.change(|save| save.forge.current.replace(id)) != Some(id) {
                    self.bench = Bench::default();
                }
                self.page = ForgePage::Smithy;
                self.recruit = None;
            }
            ForgeAction::CancelRecruit => self.recruit = None,
            ForgeAction::AskToRemove => ask_to_remove(context),
            ForgeAction::Remove(id) => {
                context.store.change(|save| save.forge.remove(id));
                self.bench = Bench::default();
            }
            ForgeAction::Foe(index) => {
                let foe = lists::foe(context.save(), index);
                context.store.change(|save| save.forge.foe = foe);
                self.page = ForgePage::Smithy;
            }
            ForgeAction::Crew(crew) => context.store.change(|save| save.forge.crew = crew),
            ForgeAction::Fight | ForgeAction::HealAndFight => {
                if self.enlist(context) {
                    self.duel = fighting::begin(action == ForgeAction::HealAndFight, context);
                }
            }
            ForgeAction::LeaveFight => {
                if let Some(duel) = self.duel.take() {
                    fighting::finish(&duel.fight, context);
                }
                self.tab = Tab::Warrior;
            }
        }
    }

    /// Follows the save, which a reload or another tab may have moved on.
    fn follow_save(&mut self, save: &Save) {
        fighting::follow(&mut self.duel, save);
        if save.forge.warrior().is_none() && self.recruit.is_none() {
            self.recruit = Some(Recruit::new(save));
            self.tab = Tab::Warrior;
        }
    }
}

impl Screen for ForgeScreen {
    fn enter(&mut self, context: &mut Context) {
        if self.duel.as_ref().is_some_and(Duel::is_over) {
            self.duel = None;
        }
        if let Some(duel) = &mut self.duel {
            duel.arena.wait();
        }
        self.follow_save(context.save());
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(action) = input.pressed::<ForgeAction>() {
            self.press(action, context);
        } else if let Some(duel) = &mut self.duel {
            duel.arena.handle(input, context);
        } else if self.venues.takes(input) {
            self.venues.handle(input, context);
        } else if let Some(turn) = input.pressed::<Turn>() {
            self.shelf.turn(turn);
        } else if let Some(RecruitAction::Create | RecruitAction::Name | RecruitAction::Sex) =
            input.pressed::<RecruitAction>()
        {
            if self.enlist(context) {
                self.tab = Tab::Enchant;
            }
        } else if input.pressed::<BenchAction>().is_some() {
            if self.enlist(context) {
                self.bench.handle(input, context);
            }
        } else if let Some(recruit) = &mut self.recruit {
            recruit.handle(input, context);
        } else {
            self.bench.handle(input, context);
        }
        self.follow_save(context.save());
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        if let Some(duel) = &mut self.duel {
            return duel.arena.step_back();
        } else if self.venues.is_open {
            self.venues.is_open = false;
        } else if self.page != ForgePage::Smithy {
            self.page = ForgePage::Smithy;
        } else if self.recruit.is_some() && context.save().forge.warrior().is_some() {
            self.recruit = None;
        } else {
            return false;
        }
        true
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.follow_save(context.save());
        self.bench.age += seconds;
        if let Some(duel) = &mut self.duel {
            fighting::update(duel, seconds, context);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(duel) = &self.duel {
            return fighting::draw(duel, ui, context);
        }
        room::wall(&mut ui.canvas, SMITHY);
        let save = context.save();
        let warrior = self.warrior(save);
        match self.page {
            _ if self.venues.is_open => self.venues.draw(ui, &warrior, &save.forge.foe, save),
            ForgePage::Smithy => smithy::draw(ui, self, &warrior, save),
            ForgePage::Warriors => lists::warriors(ui, &self.shelf, save),
            ForgePage::Foes => lists::foes(ui, &self.shelf, &warrior, save),
        }
    }
}

//! The Forge screen: which page is open, and the way into and out of a fight.

pub mod anvil;
mod bench;
pub mod card;
mod dummy;
mod lists;
mod recruit;
mod sheet;
mod smithy;

pub use bench::{BenchAction, repair_news};
pub use recruit::RecruitAction;

use super::arena::{Arena, result};
use super::art::room;
use super::dialogs::{Dialog, Question};
use super::shelf::{self, Shelf};
use super::{Action, Context, Game, Input, Screen, Ui};
use crate::rules::arena::{Fight, Foe, Odds};
use crate::rules::feat::Feat;
use crate::rules::warrior::Warrior;
use crate::save::{Bout, Save, WarriorId};
use crate::ui::Button;
use crate::ui::theme::SMITHY;
use bench::Bench;
use recruit::Recruit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ForgeAction {
    Open(Page),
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
pub enum Page {
    #[default]
    Smithy,
    Warriors,
    Foes,
}

/// A phone shows one part of the smithy at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    Warrior,
    #[default]
    Enchant,
    Repair,
    Dummy,
}

#[derive(Default)]
pub struct Forge {
    page: Page,
    tab: Tab,
    shelf: Shelf,
    bench: Bench,
    /// The form for a new warrior. It is open whenever there is no other.
    recruit: Option<Recruit>,
    arena: Option<Arena>,
}

fn ask_to_remove(context: &mut Context) {
    let forge = &context.save().forge;
    let (Some(id), Some(warrior)) = (forge.current, forge.warrior().cloned()) else { return };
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

impl Forge {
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
            (self.recruit, self.bench) = Default::default();
        }
        is_enlisted
    }

    fn press(&mut self, action: ForgeAction, context: &mut Context) {
        match action {
            ForgeAction::Open(page) => (self.page, self.shelf) = (page, Shelf::default()),
            ForgeAction::Tab(tab) => self.tab = tab,
            ForgeAction::NewWarrior => {
                (self.page, self.tab) = (Page::Smithy, Tab::Warrior);
                (self.arena, self.bench) = Default::default();
                self.recruit = Some(Recruit::new(context.save()));
            }
            ForgeAction::Choose(id) => {
                if context.store.change(|save| save.forge.current.replace(id)) != Some(id) {
                    self.bench = Bench::default();
                }
                (self.page, self.recruit) = Default::default();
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
                self.page = Page::Smithy;
            }
            ForgeAction::Crew(crew) => context.store.change(|save| save.forge.crew = crew),
            ForgeAction::Fight => self.begin_fight(false, context),
            ForgeAction::HealAndFight => self.begin_fight(true, context),
            ForgeAction::LeaveFight => {
                self.store_fight(true, context);
                (self.arena, self.tab) = (None, Tab::Warrior);
            }
        }
    }

    fn begin_fight(&mut self, rests_first: bool, context: &mut Context) {
        if !self.enlist(context) {
            return;
        }
        let seed = context.next_seed(Game::Forge);
        self.arena = context.store.change(|save| {
            let forge = &mut save.forge;
            if rests_first {
                forge.at_the_bench()?.warrior.heal_fully();
            }
            let (id, warrior) =
                (forge.current?, forge.warrior().filter(|warrior| !warrior.is_dead())?);
            let fight = Fight::new(
                seed,
                warrior.clone(),
                forge.points,
                Foe::Crew(forge.foe.clone()),
                forge.crew,
            );
            let bout = save.in_progress.fight.get_or_insert(Bout { warrior: id, fight });
            (bout.fight.seed() == seed).then(|| Arena::new(bout.fight.clone()))
        });
        context.messages.clear();
    }

    /// Stores the fight, or once it has ended, the warrior as it has left them.
    fn store_fight(&mut self, is_left: bool, context: &mut Context) {
        let Some(Arena { fight, .. }) = &self.arena else { return };
        context.store.change(|save| {
            let Some(bout) =
                save.in_progress.fight.take_if(|bout| bout.fight.seed() == fight.seed())
            else {
                return;
            };
            save.award(Feat::in_fight(fight));
            if fight.outcome().is_none() && !is_left {
                save.in_progress.fight = Some(Bout { fight: fight.clone(), ..bout });
            } else {
                save.forge.update(bout.warrior, fight.warrior());
            }
        });
    }

    /// Follows the save, which a reload or another tab may have moved on.
    fn follow_save(&mut self, save: &Save) {
        Arena::follow(&mut self.arena, save.in_progress.fight.as_ref().map(|bout| &bout.fight));
        if save.forge.warrior().is_none() && self.recruit.is_none() {
            (self.recruit, self.tab) = (Some(Recruit::new(save)), Tab::Warrior);
        }
    }

    fn draw_fight(arena: &Arena, ui: &mut Ui, context: &Context) {
        arena.draw(ui, ("Flee", ForgeAction::LeaveFight.into()), None, context);
        if arena.result_age().is_none() {
            return;
        }
        let (warrior, back) = (
            arena.fight.warrior(),
            Button::new("Back to the Forge", ForgeAction::LeaveFight).labelled("To the Forge"),
        );
        let (forge, mut rested) = (&context.save().forge, warrior.clone());
        rested.heal_fully();
        let danger = || Odds::of(&rested, &forge.foe, forge.crew).danger();
        let again = |label| Button::new(label, ForgeAction::HealAndFight);
        let (note, other) = if warrior.is_dead() {
            let new = Button::new("New warrior", ForgeAction::NewWarrior);
            (format!("{} has fallen for good.", warrior.name().spoken()), new)
        } else if warrior.hp() < warrior.max_hp() {
            (format!("Healed, another go would be {}.", danger()), again("Heal and fight"))
        } else {
            (format!("Another go would be {}.", danger()), again("Fight again"))
        };
        result::draw(ui, arena, &note, [back, other]);
    }
}

impl Screen for Forge {
    fn enter(&mut self, context: &mut Context) {
        self.arena.take_if(|arena| arena.fight.outcome().is_some());
        self.arena.iter_mut().for_each(Arena::wait);
        self.follow_save(context.save());
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match (input, &mut self.arena) {
            (Input::Press(Action::Forge(action)), _) => self.press(action, context),
            (input, Some(arena)) => arena.handle(&input, context),
            (Input::Press(Action::Page(turn)), _) => {
                self.shelf.turn(
                    turn,
                    lists::length(self.page, context.save()),
                    shelf::cards(context.view),
                );
            }
            (
                Input::Press(Action::Recruit(
                    RecruitAction::Create | RecruitAction::Name | RecruitAction::Sex,
                )),
                _,
            ) => {
                if self.enlist(context) {
                    self.tab = Tab::Enchant;
                }
            }
            (input @ Input::Press(Action::Bench(_)), _) => {
                if self.enlist(context) {
                    self.bench.handle(input, context);
                }
            }
            (input, _) => match &mut self.recruit {
                Some(recruit) => recruit.handle(input, context),
                None => self.bench.handle(input, context),
            },
        }
        self.follow_save(context.save());
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        if let Some(arena) = &mut self.arena {
            return arena.step_back();
        } else if self.page != Page::Smithy {
            self.page = Page::Smithy;
        } else if self.recruit.is_some() && context.save().forge.warrior().is_some() {
            self.recruit = None;
        } else {
            return false;
        }
        true
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.follow_save(context.save());
        self.bench.update(seconds);
        if self.arena.as_mut().is_some_and(|arena| arena.update(seconds, context)) {
            self.store_fight(false, context);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(arena) = &self.arena {
            return Forge::draw_fight(arena, ui, context);
        }
        room::wall(&mut ui.canvas, SMITHY);
        let (save, warrior) = (context.save(), self.warrior(context.save()));
        match self.page {
            Page::Smithy => smithy::draw(ui, self, &warrior, save),
            Page::Warriors => lists::warriors(ui, self.shelf, save),
            Page::Foes => lists::foes(ui, self.shelf, &warrior, save),
        }
    }
}

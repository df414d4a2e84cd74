//! The Monster Maker screen: what its buttons and keys do. The monster being built is in the save.

mod bestiary;
pub mod pedestal;
pub mod sheet;
mod workshop;

use super::arena::{Arena, result};
use super::art::room;
use super::dialogs::Dialog;
use super::shelf::{self, Shelf};
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::platform::Key;
use crate::rules::arena::{Fight, Foe};
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::warrior::{Points, Warrior, WeaponKind};
use crate::save::{BESTIARY_LIMIT, Origin, Save};
use crate::ui::Button;
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::HOLD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MonsterAction {
    Base(Base),
    Add(Ability),
    Undo,
    Finish,
    New,
    Bestiary,
    /// By its place in the bestiary.
    View(usize),
    Keep,
    Remove,
    PutBack,
    Build,
    WholeName,
    Fight,
    LeaveFight,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Mode {
    #[default]
    Building,
    Finished(Recipe),
    Bestiary,
    Viewing(Recipe),
    /// From a link.
    Shared(Recipe),
}

pub struct MonsterMaker {
    mode: Mode,
    /// Seconds since the monster on show changed.
    age: f32,
    shelf: Shelf,
    /// The monster last taken out of the bestiary, and where it stood.
    removed: Option<(usize, Recipe)>,
    /// A trial of the monster, against a copy of the warrior. Nothing of it is saved.
    arena: Option<Arena>,
}

/// Until a base is chosen, an Alien stands in, so that every button works at once.
fn draft(context: &Context) -> Recipe {
    context.save().in_progress.monster.clone().unwrap_or(Recipe::new(Base::Alien))
}

impl MonsterMaker {
    pub fn new(context: &mut Context) -> MonsterMaker {
        let invitation = context.invitations.to(Game::Monster);
        let shared = invitation.and_then(|invitation| invitation.monster.clone());
        MonsterMaker {
            mode: shared.map_or(Mode::Building, Mode::Shared),
            age: LONG_AGO,
            shelf: Shelf::default(),
            removed: None,
            arena: None,
        }
    }

    fn action_of(&self, key: Key, context: &Context) -> Option<MonsterAction> {
        let has_base = context.save().in_progress.monster.is_some();
        let number = match key {
            Key::Char(digit) => digit.to_digit(10).and_then(|number| number.checked_sub(1)),
            _ => None,
        };
        match (&self.mode, key, number.map(|number| number as usize)) {
            (Mode::Building, _, Some(n)) if !has_base => {
                Base::MENU.get(n).copied().map(MonsterAction::Base)
            }
            (Mode::Building, _, Some(n)) if n == Ability::MENU.len() => Some(MonsterAction::Finish),
            (Mode::Building, _, Some(n)) => Ability::MENU.get(n).copied().map(MonsterAction::Add),
            (Mode::Building, Key::Backspace, _) => Some(MonsterAction::Undo),
            _ => None,
        }
    }

    fn press(&mut self, action: MonsterAction, context: &mut Context) {
        let mut recipe = draft(context);
        match action {
            MonsterAction::Base(base) => {
                recipe.base = base;
                self.keep(recipe, Sound::Growl, context);
            }
            MonsterAction::Add(ability) => match recipe.add(ability) {
                Ok(()) => self.keep(recipe, sound_of(ability), context),
                Err(why) => context.refuse(why),
            },
            MonsterAction::Undo => match recipe.undo() {
                Some(_) => self.keep(recipe, Sound::Undo, context),
                None => context.refuse("There is no ability to take off"),
            },
            MonsterAction::Finish => self.finish(recipe, context),
            MonsterAction::New | MonsterAction::Build => self.show(Mode::Building, context),
            MonsterAction::Bestiary => self.show(Mode::Bestiary, context),
            MonsterAction::View(index) => {
                if let Some(recipe) = context.save().bestiary.get(index) {
                    self.show(Mode::Viewing(recipe.clone()), context);
                }
            }
            MonsterAction::Fight => {
                let (recipe, seed) = (self.on_show(context), context.next_seed(Game::Monster));
                let fight = Fight::new(
                    seed,
                    sparring_partner(context.save()),
                    Points::Drawn,
                    Foe::Crew(recipe),
                    context.save().forge.crew,
                );
                self.arena = Some(Arena::new(fight));
                context.messages.clear();
            }
            MonsterAction::LeaveFight => self.arena = None,
            MonsterAction::Keep => {
                let recipe = self.on_show(context);
                match context.store.change(|save| save.add_monster(&recipe, usize::MAX)) {
                    true => self.show(Mode::Viewing(recipe), context),
                    false => context.refuse(full()),
                }
            }
            MonsterAction::Remove => self.remove(context),
            MonsterAction::PutBack => self.put_back(context),
            MonsterAction::WholeName => {
                let name = self.on_show(context).build().name();
                context.dialogs.open(Dialog::new(sheet::WholeName(name)));
            }
        }
    }

    fn on_show(&self, context: &Context) -> Recipe {
        match &self.mode {
            Mode::Finished(recipe) | Mode::Viewing(recipe) | Mode::Shared(recipe) => recipe.clone(),
            Mode::Building | Mode::Bestiary => draft(context),
        }
    }

    fn show(&mut self, mode: Mode, context: &mut Context) {
        if matches!(self.mode, Mode::Shared(_)) {
            context.invitations.note_over(Game::Monster, Origin::Free);
        }
        self.mode = mode;
        self.age = 0.0;
        context.messages.clear();
    }

    fn keep(&mut self, recipe: Recipe, sound: Sound, context: &mut Context) {
        self.age = 0.0;
        context.messages.say(summary(&recipe));
        context.play(sound);
        context.store.change(|save| save.in_progress.monster = Some(recipe));
    }

    fn finish(&mut self, recipe: Recipe, context: &mut Context) {
        let is_kept = context.store.change(|save| {
            let is_kept = save.add_monster(&recipe, usize::MAX);
            save.in_progress.monster.take_if(|_| is_kept);
            is_kept
        });
        if !is_kept {
            return context.refuse(full());
        }
        self.show(Mode::Finished(recipe.clone()), context);
        context.messages.say(format!("Saved in your bestiary: {}", summary(&recipe)));
        context.play(Sound::Victory);
    }

    fn remove(&mut self, context: &mut Context) {
        let Mode::Viewing(recipe) = self.mode.clone() else { return };
        self.removed = context.store.change(|save| {
            let index = save.bestiary.iter().position(|other| *other == recipe)?;
            Some((index, save.bestiary.remove(index)))
        });
        self.show(Mode::Bestiary, context);
        context.messages.say("Removed from the bestiary");
    }

    fn put_back(&mut self, context: &mut Context) {
        let Some((index, recipe)) = &self.removed else { return };
        if context.store.change(|save| save.add_monster(recipe, *index)) {
            self.removed = None;
            context.messages.say("Back in the bestiary");
        } else {
            context.refuse(full());
        }
    }
}

/// A rested copy of the Forge's warrior, or else a new one with a sword.
fn sparring_partner(save: &Save) -> Warrior {
    let living = save.forge.warrior().filter(|warrior| !warrior.is_dead());
    let mut copy =
        living.cloned().unwrap_or_else(|| Warrior::usual(save.name.clone(), WeaponKind::Sword));
    copy.heal_fully();
    copy
}

fn full() -> String {
    format!("The bestiary holds {BESTIARY_LIMIT} monsters. Remove one to make room")
}

pub fn summary(recipe: &Recipe) -> String {
    let monster = recipe.build();
    format!("{}, {} hp, {} attack", monster.name(), monster.hp(), monster.attack())
}

fn sound_of(ability: Ability) -> Sound {
    match ability {
        Ability::Fire => Sound::Fire,
        Ability::Flying => Sound::Wings,
        Ability::Lasers => Sound::Laser,
        Ability::Poison => Sound::Bubbles,
    }
}

impl Screen for MonsterMaker {
    fn enter(&mut self, _context: &mut Context) {
        self.arena.take_if(|arena| arena.fight.outcome().is_some());
        self.arena.iter_mut().for_each(Arena::wait);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(Action::Monster(action)) => self.press(action, context),
            _ if self.arena.is_some() => {
                self.arena.iter_mut().for_each(|arena| arena.handle(&input, context))
            }
            Input::Press(Action::Page(turn)) => {
                self.shelf.turn(turn, context.save().bestiary.len(), shelf::cards(context.view));
            }
            Input::KeyDown(key) => {
                self.action_of(key, context)
                    .into_iter()
                    .for_each(|action| self.press(action, context));
            }
            _ => {}
        }
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        match (&mut self.arena, &self.mode) {
            (Some(arena), _) => return arena.step_back(),
            (None, Mode::Bestiary) => self.show(Mode::Building, context),
            (None, Mode::Viewing(_)) => self.show(Mode::Bestiary, context),
            (None, _) => return false,
        }
        true
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.arena.iter_mut().for_each(|arena| _ = arena.update(seconds, context));
        self.age += seconds;
    }

    fn link(&self, context: &Context) -> Option<Link> {
        Some(Link { monster: Some(self.on_show(context)), ..Link::default() })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(arena) = &self.arena {
            arena.draw(ui, ("Leave", MonsterAction::LeaveFight.into()), None, context);
            let next = [
                Button::new("Back to the monster", MonsterAction::LeaveFight).labelled("Back"),
                Button::new("Fight again", MonsterAction::Fight),
            ];
            return result::draw(
                ui,
                arena,
                "That was a trial: no saved warrior has changed.",
                next,
            );
        }
        room::wall(&mut ui.canvas, HOLD);
        if self.mode == Mode::Bestiary {
            return bestiary::draw(ui, context.save(), self.shelf, self.removed.is_some());
        }
        let recipe = &self.on_show(context);
        workshop::draw(ui, recipe, &self.mode, self.age, context);
        ui.shows_result = matches!(self.mode, Mode::Finished(_));
    }
}

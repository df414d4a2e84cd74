//! The Monster Maker screen: what its buttons and keys do. The monster being built is in the save.

mod bestiary;
mod cards;
mod menu;
mod parcel;
mod sheet;
mod workshop;

use super::Screen;
use crate::audio::Sound;
use crate::platform::Key;
use crate::rules::arena::Fight;
use crate::rules::monster::{Ability, Base, Recipe};
use crate::rules::warrior::{Points, Warrior, WeaponKind};
use crate::save::{BESTIARY_LIMIT, Origin, Save};
use crate::shell::dialogs::Dialog;
use crate::shell::{Context, GameKind, Parcel};
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::HOLD;
use crate::ui::{Button, Input, Ui};
use crate::views::arena::Duel;
use crate::views::art::room;
use crate::views::monster_sheet::summary;
use crate::views::shelf::{Shelf, Turn};
use crate::views::venues::VenuePicker;
use menu::{HOW_TO_MEET, PartsPage};
use workshop::Workshop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MonsterAction {
    Base(Base),
    Add(Ability),
    TurnPage,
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

/// The monster last taken out of the bestiary, and where it stood.
struct Removed {
    recipe: Recipe,
    index: usize,
}

pub struct MonsterScreen {
    mode: Mode,
    page: PartsPage,
    /// Seconds since the monster on show changed.
    age: f32,
    shelf: Shelf,
    venues: VenuePicker,
    removed: Option<Removed>,
    /// A trial of the monster, against a copy of the warrior. Nothing of it is saved.
    trial: Option<Duel>,
}

/// Until a base is chosen, an Alien stands in, so that every button works at once.
fn draft(context: &Context) -> Recipe {
    context.save().in_progress.monster.clone().unwrap_or(Recipe::new(Base::Alien))
}

impl MonsterScreen {
    pub fn new(context: &mut Context) -> MonsterScreen {
        let invitation = context.invitations.to(GameKind::Monster);
        let shared = invitation.and_then(|invitation| invitation.monster.clone());
        MonsterScreen {
            mode: shared.map_or(Mode::Building, Mode::Shared),
            page: PartsPage::First,
            age: LONG_AGO,
            shelf: Shelf::default(),
            venues: VenuePicker::default(),
            removed: None,
            trial: None,
        }
    }

    fn action_of(&self, key: Key, context: &Context) -> Option<MonsterAction> {
        if self.mode != Mode::Building {
            return None;
        }
        let has_base = context.save().in_progress.monster.is_some();
        match key {
            Key::Backspace => Some(MonsterAction::Undo),
            Key::Char(digit) => self.page.action_of(digit, has_base),
            _ => None,
        }
    }

    fn press(&mut self, action: MonsterAction, context: &mut Context) {
        let mut recipe = draft(context);
        match action {
            MonsterAction::Base(base) if !context.save().met.offers_base(base) => {
                context.refuse(format!("{base} is locked. {HOW_TO_MEET}"));
            }
            MonsterAction::Add(ability) if !context.save().met.offers_ability(ability) => {
                context.refuse(format!("{ability} is locked. {HOW_TO_MEET}"));
            }
            MonsterAction::TurnPage => {
                self.page = self.page.other();
                context.messages.say(match self.page {
                    PartsPage::First => "Page 1: the first parts",
                    PartsPage::AtSea => "Page 2: parts met at sea",
                });
            }
            MonsterAction::Base(base) => {
                recipe.base = base;
                self.keep(recipe, base.sound(), context);
            }
            MonsterAction::Add(ability) => match recipe.add(ability) {
                Ok(()) => self.keep(recipe, ability.sound(), context),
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
            MonsterAction::Fight => self.begin_trial(context),
            MonsterAction::LeaveFight => self.trial = None,
            MonsterAction::Keep => {
                let recipe = self.on_show(context);
                if context.store.change(|save| save.add_monster(&recipe)) {
                    self.show(Mode::Viewing(recipe), context);
                } else {
                    context.refuse(full());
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

    fn begin_trial(&mut self, context: &mut Context) {
        let seed = context.next_seed(GameKind::Monster);
        let warrior = sparring_partner(context.save());
        let encounter = context.save().forge.encounter_with(&self.on_show(context));
        let fight = Fight::new(seed, warrior, Points::Drawn, encounter);
        self.trial = Some(Duel::new(fight));
        context.messages.clear();
    }

    fn on_show(&self, context: &Context) -> Recipe {
        match &self.mode {
            Mode::Finished(recipe) | Mode::Viewing(recipe) | Mode::Shared(recipe) => recipe.clone(),
            Mode::Building | Mode::Bestiary => draft(context),
        }
    }

    fn show(&mut self, mode: Mode, context: &mut Context) {
        if matches!(self.mode, Mode::Shared(_)) {
            context.invitations.note_over(GameKind::Monster, Origin::Free);
        }
        self.mode = mode;
        self.page = PartsPage::First;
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
            let is_kept = save.add_monster(&recipe);
            if is_kept {
                save.in_progress.monster = None;
            }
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
            Some(Removed { recipe: save.bestiary.remove(index), index })
        });
        self.show(Mode::Bestiary, context);
        context.messages.say("Removed from the bestiary");
    }

    fn put_back(&mut self, context: &mut Context) {
        let Some(Removed { recipe, index }) = &self.removed else { return };
        if context.store.change(|save| save.insert_monster(*index, recipe)) {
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

impl Screen for MonsterScreen {
    fn enter(&mut self, _context: &mut Context) {
        if self.trial.as_ref().is_some_and(Duel::is_over) {
            self.trial = None;
        }
        if let Some(trial) = &mut self.trial {
            trial.arena.wait();
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(action) = input.pressed::<MonsterAction>() {
            self.press(action, context);
        } else if let Some(trial) = &mut self.trial {
            trial.arena.handle(input, context);
        } else if self.venues.takes(input) {
            self.venues.handle(input, context);
        } else if let Some(turn) = input.pressed::<Turn>() {
            self.shelf.turn(turn);
        } else if let Input::KeyDown(key) = *input
            && let Some(action) = self.action_of(key, context)
        {
            self.press(action, context);
        }
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        if let Some(trial) = &mut self.trial {
            return trial.arena.step_back();
        }
        match self.mode {
            _ if self.venues.is_open => self.venues.is_open = false,
            Mode::Bestiary => self.show(Mode::Building, context),
            Mode::Viewing(_) => self.show(Mode::Bestiary, context),
            _ => return false,
        }
        true
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        if let Some(trial) = &mut self.trial {
            trial.update(seconds, context);
        }
        self.age += seconds;
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        Some(parcel::of(self.on_show(context), &self.mode, context))
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(trial) = &self.trial {
            trial.draw(ui, Button::new("Leave", MonsterAction::LeaveFight), context);
            let back =
                Button::new("Back to the monster", MonsterAction::LeaveFight).labelled("Back");
            let again = Button::new("Fight again", MonsterAction::Fight);
            return trial.draw_result(
                ui,
                "That was a trial: no saved warrior has changed.",
                back,
                again,
            );
        }
        room::wall(&mut ui.canvas, HOLD);
        if self.mode == Mode::Bestiary {
            return bestiary::draw(ui, context.save(), &self.shelf, self.removed.is_some());
        }
        let recipe = &self.on_show(context);
        if self.venues.is_open {
            return self.venues.draw(ui, &sparring_partner(context.save()), recipe, context.save());
        }
        let MonsterScreen { page, age, .. } = *self;
        Workshop { recipe, mode: &self.mode, page, age, view: ui.view(), context }.draw(ui);
        ui.shows_result = matches!(self.mode, Mode::Finished(_));
    }
}

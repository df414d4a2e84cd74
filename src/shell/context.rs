//! What every screen shares: the save, the dice, sounds, messages, dialogs and the way to other screens.

use super::dialogs::Dialogs;
use super::invitation::Invitations;
use super::messages::Messages;
use super::{GameKind, Link, Place};
use crate::audio::{Sound, Theme};
use crate::platform::Key;
use crate::rules::calendar::{Day, Moment};
use crate::rules::dice::Seed;
use crate::rules::feat::Feat;
use crate::save::{Save, Store};
use crate::ui::View;
use strum::IntoEnumIterator;

/// What the first screen must know of where it is shown.
#[derive(Clone, Copy)]
pub struct Device {
    pub view: View,
    pub now: Moment,
    pub reduced_motion: bool,
    /// Gives another seed at each call.
    pub fresh_seed: fn() -> Seed,
}

pub struct Context {
    pub store: Store,
    pub messages: Messages,
    pub dialogs: Dialogs,
    pub view: View,
    /// A finger was used last, not the mouse.
    pub by_touch: bool,
    /// The keys that are down, whichever screen or dialog they went down on.
    pub held: Vec<Key>,
    pub invitations: Invitations,
    /// A file that has just been chosen for import.
    pub file: Option<Result<Vec<u8>, String>>,
    /// The save has been replaced, so the other screens are out of date.
    pub has_new_save: bool,
    pub now: Moment,
    /// How many feats the player has been told of.
    feats_hailed: usize,
    /// The game that Settings and Help were opened from.
    pub game: Option<GameKind>,
    pub sounds: Vec<Sound>,
    /// The music for whatever is being steered in this frame.
    pub fight_theme: Theme,
    /// It plays on in this frame, though the fight has stopped.
    pub held_theme: Option<Theme>,
    pub destination: Option<Place>,
    pub place: Place,
    came_from: Place,
    reduced_motion: bool,
    /// Each game has its own run of seeds, so playing one does not change another.
    next_seeds: Vec<Seed>,
}

/// The other games get a given seed by invitation. These two have no secrets and no records.
fn first_seed(game: GameKind, link: &Link, fresh_seed: fn() -> Seed) -> Seed {
    match (game, link.seed) {
        (GameKind::Monster | GameKind::Forge, Some(seed)) if link.beat.is_none() => seed,
        _ => fresh_seed(),
    }
}

impl Context {
    pub fn new(store: Store, link: &Link, invitations: Invitations, device: Device) -> Context {
        let Device { view, now, reduced_motion, fresh_seed } = device;
        Context {
            file: None,
            has_new_save: false,
            now,
            feats_hailed: store.save().records.feats.len(),
            store,
            messages: Messages::default(),
            dialogs: Dialogs::default(),
            invitations,
            view,
            by_touch: false,
            held: Vec::new(),
            game: None,
            sounds: Vec::new(),
            fight_theme: Theme::Fight,
            held_theme: None,
            destination: None,
            place: Place::Title,
            came_from: Place::Title,
            reduced_motion,
            next_seeds: GameKind::iter().map(|game| first_seed(game, link, fresh_seed)).collect(),
        }
    }

    pub fn save(&self) -> &Save {
        self.store.save()
    }

    pub fn today(&self) -> Day {
        self.now.day()
    }

    pub fn go(&mut self, place: Place) {
        self.destination = Some(place);
    }

    pub fn arrive(&mut self, place: Place) {
        self.messages.clear();
        self.came_from = std::mem::replace(&mut self.place, place);
        match place {
            Place::Title => self.game = None,
            Place::Game(game) => {
                self.game = Some(game);
                self.invitations.note_visit(game);
            }
            Place::Settings | Place::Help | Place::Feats => {}
        }
    }

    pub fn is_back_from_aside(&self) -> bool {
        match self.came_from {
            Place::Settings | Place::Help => true,
            Place::Title | Place::Game(_) | Place::Feats => false,
        }
    }

    /// Goes up one screen: from Settings or Help to the game, and from a game to the title.
    pub fn go_up(&mut self) {
        match (self.place, self.game) {
            (Place::Title, _) => {}
            (Place::Game(_), _) | (_, None) => self.go(Place::Title),
            (_, Some(game)) => self.go(Place::Game(game)),
        }
    }

    pub fn next_seed(&mut self, game: GameKind) -> Seed {
        let next = &mut self.next_seeds[game as usize];
        std::mem::replace(next, next.next())
    }

    /// Plays a sound, once however many times one frame asks for it.
    pub fn play(&mut self, sound: Sound) {
        self.sounds.retain(|&other| other != sound);
        self.sounds.push(sound);
    }

    /// Says why something was not done.
    pub fn refuse(&mut self, why: impl ToString) {
        self.messages.show(why.to_string());
        self.play(Sound::Refused);
    }

    /// Another save has taken this one's place. `how` begins the message that says so.
    pub fn note_new_save(&mut self, how: &str) {
        self.has_new_save = true;
        self.feats_hailed = self.save().records.feats.len();
        self.messages.show(format!("{how} {}'s save", self.save().name.spoken()));
    }

    pub fn award(&mut self, feats: Vec<Feat>) {
        if feats.iter().any(|feat| !self.save().records.feats.contains(feat)) {
            self.store.change(|save| save.award(feats));
        }
    }

    pub fn hail_new_feats(&mut self) {
        let feats = &self.store.save().records.feats;
        let mut new = Vec::new();
        for feat in feats.iter().skip(self.feats_hailed) {
            new.push(match feat.unlock() {
                Some(unlock) => format!("{}, which unlocks {}", feat.title(), unlock.names()),
                None => feat.title().into(),
            });
        }
        self.feats_hailed = feats.len();
        if !new.is_empty() {
            self.messages.hail(format!("Feat: {}", new.join("; ")));
            self.play(Sound::LevelUp);
        }
    }

    pub fn shakes(&self) -> bool {
        self.save().settings.shake.unwrap_or(!self.reduced_motion)
    }

    pub fn flashes(&self) -> bool {
        self.save().settings.flashes.unwrap_or(!self.reduced_motion)
    }
}

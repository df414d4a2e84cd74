//! What every screen shares: the save, the dice, sounds, messages and the way to other screens.

use super::messages::Messages;
use super::{Game, Place};
use crate::audio::Sound;
use crate::platform::Key;
use crate::rules::battleship::Level;
use crate::rules::calendar::Day;
use crate::rules::dice::Seed;
use crate::rules::feat::Feat;
use crate::save::{Save, Store};
use crate::ui::View;
use std::collections::BTreeMap;

pub struct Context {
    pub store: Store,
    pub messages: Messages,
    pub view: View,
    /// A finger was used last, not the mouse.
    pub by_touch: bool,
    /// The keys that are down, whichever screen or dialog they went down on.
    pub held: Vec<Key>,
    /// The seed in the flag or the address.
    pub given_seed: Option<Seed>,
    pub given_level: Option<Level>,
    /// The score in the link that the game was opened by.
    pub score_to_beat: Option<u32>,
    pub today: Day,
    /// How many feats the player has been told of.
    feats_hailed: usize,
    /// The game that Settings and Help were opened from.
    pub game: Option<Game>,
    pub sounds: Vec<Sound>,
    pub destination: Option<Place>,
    pub place: Place,
    came_from: Place,
    reduced_motion: bool,
    first_seed: Seed,
    /// Each game has its own run of seeds, so playing one does not change another.
    next_seeds: BTreeMap<Game, Seed>,
}

impl Context {
    pub fn new(
        store: Store,
        given_seed: Option<Seed>,
        view: View,
        reduced_motion: bool,
    ) -> Context {
        let random = || Seed(getrandom::u64().expect("the system has random numbers"));
        Context {
            given_level: None,
            score_to_beat: None,
            today: Day::default(),
            feats_hailed: store.save().records.feats.len(),
            store,
            messages: Messages::default(),
            view,
            by_touch: false,
            held: Vec::new(),
            given_seed,
            game: None,
            sounds: Vec::new(),
            destination: None,
            place: Place::Title,
            came_from: Place::Title,
            reduced_motion,
            first_seed: given_seed.unwrap_or_else(random),
            next_seeds: BTreeMap::new(),
        }
    }

    pub fn save(&self) -> &Save {
        self.store.save()
    }

    pub fn go(&mut self, place: Place) {
        self.destination = Some(place);
    }

    pub fn arrive(&mut self, place: Place) {
        self.messages.clear();
        self.came_from = std::mem::replace(&mut self.place, place);
        match place {
            Place::Title => self.game = None,
            Place::Game(game) => self.game = Some(game),
            Place::Settings | Place::Help | Place::Feats => {}
        }
    }

    pub fn is_back_from_aside(&self) -> bool {
        matches!(self.came_from, Place::Settings | Place::Help)
    }

    /// Leaves Settings or Help.
    pub fn go_back(&mut self) {
        self.go(self.game.map_or(Place::Title, Place::Game));
    }

    pub fn next_seed(&mut self, game: Game) -> Seed {
        let next = self.next_seeds.entry(game).or_insert(self.first_seed);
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

    pub fn award(&mut self, feats: Vec<Feat>) {
        if feats.iter().any(|feat| !self.save().records.feats.contains(feat)) {
            self.store.change(|save| save.award(feats));
        }
    }

    pub fn hail_new_feats(&mut self) {
        let feats = &self.store.save().records.feats;
        let new: Vec<&str> =
            feats.iter().skip(self.feats_hailed).map(|feat| feat.title()).collect();
        self.feats_hailed = feats.len();
        if !new.is_empty() {
            self.messages.hail(format!("Feat: {}", new.join(", ")));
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

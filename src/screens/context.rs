//! What every screen shares: the save, the dice, sounds, messages and the way to other screens.

use super::messages::Messages;
use super::{Game, Link, Place};
use crate::audio::Sound;
use crate::platform::Key;
use crate::rules::calendar::Day;
use crate::rules::dice::Seed;
use crate::rules::feat::Feat;
use crate::save::{Save, Store};
use crate::ui::View;

/// What the first screen must know of where it is shown.
#[derive(Clone, Copy)]
pub struct Device {
    pub view: View,
    pub today: Day,
    pub reduced_motion: bool,
}

pub struct Context {
    pub store: Store,
    pub messages: Messages,
    pub view: View,
    /// A finger was used last, not the mouse.
    pub by_touch: bool,
    /// The keys that are down, whichever screen or dialog they went down on.
    pub held: Vec<Key>,
    /// What the flags or the address asked for.
    pub link: Link,
    /// A file that has just been chosen for import.
    pub file: Option<Result<Vec<u8>, String>>,
    /// The save has been replaced, so the other screens are out of date.
    pub has_new_save: bool,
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

    /// Each game has its own run of seeds, so playing one does not change another.
    next_seeds: [Seed; Game::ALL.len()],
}

impl Context {
    pub fn new(store: Store, link: Link, device: Device) -> Context {
        let Device { view, today, reduced_motion } = device;
        let random = || Seed(getrandom::u64().expect("the system has random numbers"));
        Context {
            file: None,
            has_new_save: false,
            today,
            feats_hailed: store.save().records.feats.len(),
            store,
            messages: Messages::default(),
            view,
            by_touch: false,
            held: Vec::new(),
            game: None,
            sounds: Vec::new(),
            destination: None,
            place: Place::Title,
            came_from: Place::Title,
            reduced_motion,
            next_seeds: Game::ALL
                .map(|game| link.seed.filter(|_| link.holds_for(game)).unwrap_or_else(random)),
            link,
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
            Place::Game(game) => {
                self.game = Some(game);
                if !self.link.holds_for(game) {
                    self.link = Link::default();
                }
            }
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

    /// Returns the save that was replaced.
    pub fn replace_save(&mut self, save: Save) -> Result<Save, String> {
        let old = self.store.replace(save)?;
        (self.has_new_save, self.feats_hailed) = (true, self.save().records.feats.len());
        Ok(old)
    }

    /// The link's score to beat, if the link is for this game.
    pub fn challenge(&self, game: Game) -> Option<u32> {
        self.link.beat.filter(|_| self.link.game == Some(game))
    }

    /// The challenge, if this is also its seed.
    pub fn score_to_beat(&self, game: Game, seed: Seed) -> Option<u32> {
        self.challenge(game).filter(|_| self.link.seed == Some(seed))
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

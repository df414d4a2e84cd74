//! A frame: events go to the current screen, time passes, and the screen is drawn.
//!
//! The [`App`] needs no window, so tests play the whole game through it.

mod errand;
mod loading;
mod window;

pub use crate::shell::{Device, Link, Reading};
pub use window::run;

use crate::audio::{Sound, Theme};
use crate::platform::{Arrival, Event, Key, Mirror, Phase, Storage};
use crate::rules::calendar::Moment;
use crate::save::{Save, Store};
use crate::screens::{self, Screen};
use crate::shell::dialogs::Answer;
use crate::shell::share::{self, Share};
use crate::shell::{Context, DismissWarning, Invitations, Place};
use crate::ui::{Action, Atlas, Canvas, Input, Picture, Ui, View};
use loading::Loading;
use std::collections::BTreeMap;

/// After a stall or a hidden tab the clock leaps. The game moves on by no more than this.
const LONGEST_FRAME: f32 = 0.25;
const MOST_PROBLEMS_SHOWN: usize = 2;

pub struct App {
    ui: Ui,
    context: Context,
    /// Each screen that has been visited, as it was left.
    screens: BTreeMap<Place, Box<dyn Screen>>,
    loading: Loading,
    /// The player has come to a place, and its screen has not been told yet.
    is_entry_due: bool,
    was_still: bool,
}

impl App {
    /// `reading` is what the flags or the address ask for.
    pub fn new(reading: Reading, storage: Box<dyn Storage>, device: Device) -> App {
        let Reading { mut link, mut problems } = reading;
        let invitations = match Invitations::from_link(&link, device.now.day()) {
            Ok(invitations) => invitations,
            Err(problem) => {
                problems.insert(0, problem);
                link = Link::default();
                Invitations::default()
            }
        };
        let mut app = App {
            ui: Ui::new(device.view),
            context: Context::new(Store::open(storage, device.now), &link, invitations, device),
            screens: BTreeMap::new(),
            loading: Loading::default(),
            is_entry_due: false,
            was_still: false,
        };
        for problem in problems.into_iter().take(MOST_PROBLEMS_SHOWN) {
            app.context.messages.warn(problem);
        }
        if let Some(game) = link.game {
            // This clears the toast, so a warning waits on the title and covers no game.
            app.arrive(Place::Game(game));
        }
        app
    }

    /// Returns what the frame shows, for the page's mirror.
    pub fn frame(&mut self, view: View, seconds: f32, events: Vec<Event>) -> Mirror {
        self.context.view = view;
        self.ui.canvas.view = view;
        self.enter_once_loaded();
        // A press may change the controls, and the next event is meant for the new ones.
        let mut are_controls_stale = false;
        for event in events {
            if are_controls_stale {
                self.draw();
            }
            are_controls_stale = self.take_in(event);
        }

        // The time in which frames were skipped belongs to the pause, and not to the game after it.
        self.update(if self.was_still { 0.0 } else { seconds.clamp(0.0, LONGEST_FRAME) });
        let mirror = self.draw();
        if !self.ui.steering && !self.is_loading() {
            // Firefox puts the question to the player, so not in a fight.
            self.context.store.ask_to_persist();
        }
        mirror
    }

    /// Returns whether the event may have changed the controls.
    fn take_in(&mut self, event: Event) -> bool {
        let mut may_change_controls = false;
        match event {
            Event::StorageChanged => {
                self.context.store.refresh();
                self.with_screen(|screen, context| screen.follow_storage(context));
                may_change_controls = true;
            }
            Event::Scroll(_) => may_change_controls = true,
            Event::Blur => self.context.held.clear(),
            Event::Key { key, down, .. } => {
                self.context.held.retain(|&held| held != key);
                if down {
                    self.context.held.push(key);
                }
            }
            _ => {}
        }
        for input in self.ui.interpret(event) {
            let is_a_move = matches!(&input, Input::Pointer(touch) if touch.phase == Phase::Move);
            may_change_controls |= !is_a_move;
            self.handle(&input);
        }
        may_change_controls
    }

    fn update(&mut self, seconds: f32) {
        self.ui.advance(seconds);
        self.context.fight_theme = Theme::Fight;
        self.context.held_theme = None;
        self.context.dialogs.update(seconds);
        let answer = self.context.dialogs.close_if_subject_is_gone(self.context.store.save());
        self.pass_on(answer);
        if self.is_loading() {
            self.loading.waited_for += seconds;
        } else {
            self.with_screen(|screen, context| screen.update(seconds, context));
        }
        self.travel();
        for news in self.context.store.take_news() {
            self.context.messages.warn(news);
        }
        if std::mem::take(&mut self.context.has_new_save) {
            self.screens.retain(|&place, _| place == self.context.place);
        }
        self.context.hail_new_feats();
        self.context.messages.update(seconds);
    }

    fn handle(&mut self, input: &Input) {
        self.context.by_touch = self.ui.by_touch();
        let sounds_before = self.context.sounds.len();
        let is_press = matches!(input, Input::Press(_));
        if is_press {
            self.context.messages.hide_toast();
        }
        self.route(input);
        if is_press && self.context.sounds.len() == sounds_before {
            self.context.play(Sound::Click);
        }
        self.travel();
    }

    /// Gives an input to the first that it is for: the shell, the top dialog, or the screen.
    fn route(&mut self, input: &Input) {
        if let Some(place) = input.pressed::<Place>() {
            self.context.go(place);
        } else if matches!(input, Input::KeyDown(Key::Escape) | Input::Back) {
            self.step_back(input);
        } else if let Some(answer) = input.pressed::<Answer>() {
            self.close_dialog(answer);
        } else if matches!(input, Input::Blur) {
            // A fight pauses, whatever covers it.
            self.loading.has_looked_away = true;
            self.with_screen(|screen, context| screen.handle(input, context));
        } else if self.is_loading() {
            // The player has not seen the screen yet.
        } else if self.context.dialogs.is_open() {
            self.context.dialogs.handle(input, &mut self.context.messages);
            if let Some(name) = self.context.dialogs.take_new_name() {
                self.context.store.change(|save| save.name = name);
            }
        } else if input.pressed::<Share>().is_some() {
            if let Some(parcel) = self.with_screen(|screen, context| screen.parcel(context)) {
                share::open(parcel, &mut self.context);
            }
        } else if input.pressed::<DismissWarning>().is_some() {
            self.context.messages.dismiss_warning();
        } else {
            self.with_screen(|screen, context| screen.handle(input, context));
        }
    }

    /// Esc and Back close the top thing only: a dialog, else something of the screen's, else the screen.
    fn step_back(&mut self, input: &Input) {
        if self.is_loading() {
            return self.context.go_up();
        }
        if self.context.dialogs.is_open() {
            return self.close_dialog(Answer::Close);
        }
        if self.with_screen(|screen, context| screen.step_back(context)) {
            return;
        }
        if matches!(input, Input::KeyDown(_)) && matches!(self.context.place, Place::Game(_)) {
            // Esc never leaves a game. There it resumes, or puts down what is in hand.
            self.with_screen(|screen, context| screen.handle(input, context));
        } else {
            self.context.go_up();
        }
    }

    fn close_dialog(&mut self, answer: Answer) {
        let action = match answer {
            Answer::Close => self.context.dialogs.close(),
            Answer::Confirm => {
                self.context.store.refresh();
                self.context.dialogs.confirm(self.context.store.save())
            }
        };
        self.pass_on(action);
    }

    /// Gives the screen the press that a dialog has closed with.
    fn pass_on(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.with_screen(|screen, context| screen.handle(&Input::Press(action), context));
        }
    }

    /// Changes screen, if one has asked for that.
    fn travel(&mut self) {
        let Some(place) = self.context.destination.take() else { return };
        while self.context.dialogs.is_open() {
            self.close_dialog(Answer::Close);
        }
        self.arrive(place);
        self.enter_once_loaded();
    }

    fn arrive(&mut self, place: Place) {
        self.context.arrive(place);
        self.loading.begin();
        self.ui.release_focus();
        self.is_entry_due = true;
    }

    fn enter_once_loaded(&mut self) {
        if !self.is_entry_due || self.is_loading() {
            return;
        }
        self.is_entry_due = false;
        self.with_screen(|screen, context| screen.enter(context));
        if self.loading.has_looked_away {
            self.with_screen(|screen, context| screen.handle(&Input::Blur, context));
        }
    }

    /// The first visit to a place opens its screen. Nothing is done while the place is loading,
    /// because in a browser a game's code comes with its atlases.
    fn with_screen<T: Default>(
        &mut self,
        work: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        if self.is_loading() {
            return T::default();
        }
        let place = self.context.place;
        let open = || screens::open(place, &mut self.context);
        let screen = self.screens.entry(place).or_insert_with(open);
        work(screen.as_mut(), &mut self.context)
    }

    fn is_loading(&self) -> bool {
        self.loading.arrival_for(self.context.place) != Arrival::Here
    }

    fn draw(&mut self) -> Mirror {
        let place = self.context.place;
        self.ui.canvas.view.extra_text = self.save().settings.text_size.extra_pixels();
        self.ui.begin();
        if self.is_loading() {
            self.loading.draw(&mut self.ui, place);
        } else {
            let open = || screens::open(place, &mut self.context);
            self.screens.entry(place).or_insert_with(open).draw(&mut self.ui, &self.context);
            self.context.dialogs.draw(&mut self.ui, &self.context);
        }
        let status = self.context.messages.draw(&mut self.ui, place == Place::Title);
        self.ui.end();
        self.was_still = self.ui.is_still && !self.context.messages.is_moving();
        Mirror {
            status,
            game: self.context.game.map(|game| game.into()),
            can_go_back: place != Place::Title,
            is_link_spent: self.context.invitations.is_link_spent(),
            is_still: self.was_still,
            ..self.ui.take_mirror()
        }
    }

    /// Hands over a file that was asked for, or why it could not be read.
    pub fn receive(&mut self, file: Result<Vec<u8>, String>) {
        self.context.file = Some(file);
    }

    /// Whoever takes it saves it, and answers with [`Event::PictureSaved`].
    pub fn take_picture_to_save(&mut self) -> Option<Picture> {
        self.context.dialogs.take_picture_to_save()
    }

    pub fn note_arrival(&mut self, atlas: Atlas, arrival: Arrival) {
        self.loading.note(atlas, arrival);
    }

    pub fn save(&self) -> &Save {
        self.context.save()
    }

    pub fn set_clock(&mut self, now: Moment) {
        self.context.now = now;
        self.context.store.set_clock(now);
    }

    pub fn theme(&self) -> Theme {
        let usual = if self.ui.steering { self.context.fight_theme } else { Theme::Chart };
        self.context.held_theme.unwrap_or(usual)
    }

    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.ui.canvas
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }
}

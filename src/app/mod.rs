//! A frame: events go to the current screen, time passes, and the screen is drawn.
//!
//! The [`App`] needs no window, so tests play the whole game through it.

mod errand;
mod window;

pub use crate::screens::{Device, Link, Reading};
pub use window::run;

use crate::audio::{Sound, Theme};
use crate::platform::{Event, Key, Page, Phase, Storage};
use crate::rules::calendar::Moment;
use crate::save::{Save, Store};
use crate::screens::{Action, Context, Input, Invitations, Place, Screen, Ui, share};
use crate::ui::{Canvas, View};

/// After a stall or a hidden tab the clock leaps. The game moves on by no more than this.
const LONGEST_FRAME: f32 = 0.25;
const MOST_PROBLEMS_SHOWN: usize = 2;

pub struct App {
    ui: Ui,
    context: Context,
    /// Each screen that has been visited, as it was left.
    screens: Vec<(Place, Box<dyn Screen>)>,
    was_still: bool,
}

impl App {
    /// `reading` is what the flags or the address ask for.
    pub fn new(reading: Reading, storage: Box<dyn Storage>, device: Device) -> App {
        let Reading { mut link, mut problems } = reading;
        let invitations =
            Invitations::from_link(&link, device.now.day()).unwrap_or_else(|problem| {
                problems.insert(0, problem);
                link = Link::default();
                Invitations::default()
            });
        let mut app = App {
            ui: Ui::new(device.view),
            context: Context::new(Store::open(storage, device.now), &link, invitations, device),
            screens: Vec::new(),
            was_still: false,
        };
        for problem in problems.into_iter().take(MOST_PROBLEMS_SHOWN) {
            app.context.messages.warn(problem);
        }
        if let Some(game) = link.game {
            // This clears the toast, so a warning waits on the title and covers no game.
            app.context.go(Place::Game(game));
            app.travel();
        }
        app
    }

    /// Returns what the frame shows, for the page's mirror.
    pub fn frame(&mut self, view: View, seconds: f32, events: Vec<Event>) -> Page {
        (self.ui.canvas.view, self.context.view) = (view, view);
        // A press may change the controls, and the next event is meant for the new ones.
        let mut is_stale = false;
        for event in events {
            if std::mem::take(&mut is_stale) {
                self.draw();
            }
            match event {
                Event::StorageChanged => {
                    self.context.store.refresh();
                    self.with_screen(|screen, context| screen.follow_storage(context));
                    // The next event must meet the controls as they are now.
                    is_stale = true;
                }
                Event::Blur => self.context.held.clear(),
                Event::Key { key, down, .. } => {
                    self.context.held.retain(|&held| held != key);
                    self.context.held.extend(down.then_some(key));
                }
                _ => {}
            }
            for input in self.ui.interpret(event) {
                is_stale |= !matches!(input, Input::Pointer(touch) if touch.phase == Phase::Move);
                self.handle(input);
            }
        }

        // The time in which frames were skipped belongs to the pause, and not to the game after it.
        let seconds = if self.was_still { 0.0 } else { seconds.clamp(0.0, LONGEST_FRAME) };
        self.ui.advance(seconds);
        self.context.dialogs.update(seconds);
        let answer = self.context.dialogs.close_if_subject_is_gone(self.context.store.save());
        self.pass_on(answer);
        self.with_screen(|screen, context| screen.update(seconds, context));
        self.travel();
        for news in self.context.store.take_news() {
            self.context.messages.warn(news);
        }
        if std::mem::take(&mut self.context.has_new_save) {
            self.screens.retain(|screen| screen.0 == self.context.place);
        }
        if !self.ui.steering {
            // Firefox puts the question to the player, so not in a fight.
            self.context.store.ask_to_persist();
        }
        self.context.hail_new_feats();
        self.context.messages.update(seconds);
        self.draw()
    }

    fn handle(&mut self, input: Input) {
        self.context.by_touch = self.ui.by_touch();
        let sounds_before = self.context.sounds.len();
        let is_press = matches!(input, Input::Press(_));
        if is_press {
            self.context.messages.hide_toast();
        }
        match input {
            Input::KeyDown(Key::Escape) | Input::Back => self.step_back(input),
            Input::Press(Action::Close) => {
                let answer = self.context.dialogs.close();
                self.pass_on(answer);
            }
            Input::Press(Action::Confirm) => {
                self.context.store.refresh();
                let answer = self.context.dialogs.confirm(self.context.store.save());
                self.pass_on(answer);
            }
            Input::Blur => self.with_screen(|screen, context| screen.handle(input, context)),
            _ if self.context.dialogs.is_open() => {
                self.context.dialogs.handle(input, &mut self.context.messages)
            }
            Input::Press(Action::Share) => {
                if let Some(link) = self.with_screen(|screen, context| screen.link(context)) {
                    share::open(&link, &mut self.context);
                }
            }
            Input::Press(Action::Go(place)) => self.context.go(place),
            Input::Press(Action::DismissWarning) => self.context.messages.dismiss_warning(),
            input => self.with_screen(|screen, context| screen.handle(input, context)),
        }
        if is_press && self.context.sounds.len() == sounds_before {
            self.context.play(Sound::Click);
        }
        self.travel();
    }

    /// Esc and Back close the top thing only: a dialog, else something of the screen's, else the screen.
    fn step_back(&mut self, input: Input) {
        if self.context.dialogs.is_open() {
            let answer = self.context.dialogs.close();
            return self.pass_on(answer);
        }
        if self.with_screen(|screen, context| screen.step_back(context)) {
            return;
        }
        if input != Input::Back && matches!(self.context.place, Place::Game(_)) {
            // Esc never leaves a game. There it resumes, or puts down what is in hand.
            self.with_screen(|screen, context| screen.handle(input, context));
        } else {
            self.context.go_up();
        }
    }

    /// Gives the screen the press that a dialog has closed with.
    fn pass_on(&mut self, answer: Option<Action>) {
        if let Some(action) = answer {
            self.with_screen(|screen, context| screen.handle(Input::Press(action), context));
        }
    }

    /// Changes screen, if one has asked for that.
    fn travel(&mut self) {
        let Some(place) = self.context.destination.take() else { return };
        self.context.arrive(place);
        self.ui.release_focus();
        self.with_screen(|screen, context| screen.enter(context));
    }

    /// Where the current screen is among those visited. The first visit opens it.
    fn current(&mut self) -> usize {
        let place = self.context.place;
        self.screens.iter().position(|screen| screen.0 == place).unwrap_or_else(|| {
            self.screens.push((place, place.open(&mut self.context)));
            self.screens.len() - 1
        })
    }

    fn with_screen<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let index = self.current();
        work(self.screens[index].1.as_mut(), &mut self.context)
    }

    fn draw(&mut self) -> Page {
        self.ui.begin();
        let (place, index) = (self.context.place, self.current());
        self.screens[index].1.draw(&mut self.ui, &self.context);
        self.context.dialogs.draw(&mut self.ui, &self.context);
        let status = self.context.messages.draw(&mut self.ui, place == Place::Title);
        self.ui.end();
        self.was_still = self.ui.is_still && !self.context.messages.is_moving();
        Page {
            status,
            game: self.context.game.map(|game| game.keyword()),
            can_go_back: place != Place::Title,
            is_link_spent: self.context.invitations.is_link_spent(),
            is_still: self.was_still,
            ..self.ui.take_page()
        }
    }

    /// Hands over a file that was asked for, or why it could not be read.
    pub fn receive(&mut self, file: Result<Vec<u8>, String>) {
        self.context.file = Some(file);
    }

    pub fn save(&self) -> &Save {
        self.context.save()
    }

    pub fn set_clock(&mut self, now: Moment) {
        self.context.now = now;
        self.context.store.set_clock(now);
    }

    fn theme(&self) -> Theme {
        if self.ui.steering { Theme::Fight } else { Theme::Chart }
    }

    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.ui.canvas
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }
}

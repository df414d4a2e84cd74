//! A frame: events go to the current screen, time passes, and the screen is drawn.
//!
//! The [`App`] needs no window, so tests play the whole game through it.

mod errand;
mod window;

pub use crate::screens::{Device, Link};
pub use window::run;

use crate::audio::{Sound, Theme};
use crate::platform::{Event, Key, Page, Phase, Storage};
use crate::rules::calendar::Day;
use crate::save::{Save, Store};
use crate::screens::{Action, Context, Input, Place, Screen, Share, Ui};
use crate::ui::{Canvas, View};

/// After a stall or a hidden tab the clock leaps. The game moves on by no more than this.
const LONGEST_FRAME: f32 = 0.25;

pub struct App {
    ui: Ui,
    context: Context,
    /// Each screen that has been visited, as it was left.
    screens: Vec<(Place, Box<dyn Screen>)>,
    share: Option<Share>,
    was_still: bool,
}

impl App {
    /// `options` are the flags, or the address's parameters.
    pub fn new(options: &[(String, String)], storage: Box<dyn Storage>, device: Device) -> App {
        let (link, problems) = Link::read(options);
        let first = link.game.map_or(Place::Title, Place::Game);
        let (ui, context) =
            (Ui::new(device.view), Context::new(Store::open(storage), link, device));
        let mut app = App { ui, context, screens: Vec::new(), share: None, was_still: false };
        app.context.go(first);
        app.travel();
        problems.into_iter().take(2).for_each(|problem| app.context.messages.warn(problem));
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
                Event::StorageChanged => _ = self.context.store.refresh(),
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
        self.share.iter_mut().for_each(|share| share.age += seconds);
        self.ui.canvas.advance(seconds);
        self.with_screen(|screen, context| screen.update(seconds, context));
        self.travel();
        for news in self.context.store.take_news() {
            self.context.messages.warn(news);
        }
        if std::mem::take(&mut self.context.has_new_save) {
            self.screens.retain(|screen| screen.0 == self.context.place);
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
            Input::Press(Action::CloseShare) | Input::KeyDown(Key::Escape)
                if self.share.is_some() =>
            {
                self.share = None
            }
            _ if self.share.is_some() => {}
            Input::Press(Action::Share) => {
                let link = self.with_screen(|screen, context| screen.link(context));
                self.share = link.map(|link| Share::open(&link, &mut self.context));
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
        self.share.iter().for_each(|share| share.draw(&mut self.ui));
        let status = self.context.messages.draw(&mut self.ui, place == Place::Title);
        self.ui.end();
        self.was_still = self.ui.is_still && !self.context.messages.is_moving();
        Page {
            status,
            game: self.context.game.map(|game| game.keyword()),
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

    pub fn set_date(&mut self, today: Day) {
        self.context.today = today;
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

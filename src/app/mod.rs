//! A frame: events go to the current screen, time passes, and the screen is drawn.
//!
//! The [`App`] needs no window, so tests play the whole game through it.

mod launch;
mod window;

pub use launch::Launch;
pub use window::run;

use crate::audio::{Sound, Theme};
use crate::platform::{Event, Page, Phase, Storage};
use crate::rules::calendar::Day;
use crate::save::{Save, Store};
use crate::screens::{Action, Context, Input, Place, Screen, Ui};
use crate::ui::{Canvas, View};
use std::collections::BTreeMap;

/// After a stall or a hidden tab the clock leaps. The game moves on by no more than this.
const LONGEST_FRAME: f32 = 0.25;

pub struct App {
    ui: Ui,
    context: Context,
    /// Each screen that has been visited, as it was left.
    screens: BTreeMap<Place, Box<dyn Screen>>,
}

impl App {
    pub fn new(launch: Launch, storage: Box<dyn Storage>, view: View, reduced_motion: bool) -> App {
        let mut context = Context::new(Store::open(storage), launch.seed, view, reduced_motion);
        context.go(launch.game.map_or(Place::Title, Place::Game));
        let mut app = App { ui: Ui::new(view), context, screens: BTreeMap::new() };
        app.travel();
        launch.problems.into_iter().take(2).for_each(|problem| app.context.messages.warn(problem));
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

        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        self.ui.canvas.advance(seconds);
        self.with_screen(|screen, context| screen.update(seconds, context));
        self.travel();
        for news in self.context.store.take_news() {
            self.context.messages.warn(news);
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

    fn with_screen(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let place = self.context.place;
        let screen = self.screens.entry(place);
        work(screen.or_insert_with(|| place.open(&mut self.context)).as_mut(), &mut self.context)
    }

    fn draw(&mut self) -> Page {
        self.ui.begin();
        self.screens[&self.context.place].draw(&mut self.ui, &self.context);
        let status = self.context.messages.draw(&mut self.ui, self.context.place == Place::Title);
        self.ui.end();
        Page { status, ..self.ui.take_page() }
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

    fn canvas(&mut self) -> &mut Canvas {
        &mut self.ui.canvas
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }
}

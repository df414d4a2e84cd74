//! Sound, motion, assists, the size of text, which captain to be, the keys, and moving the save.

mod comparison;
mod keys;
mod old_saves;
mod options;
mod transfer;

use super::Screen;
use crate::audio::Sound;
use crate::platform::Key;
use crate::save::{Binding, Keys, Likeness, Settings, TextSize};
use crate::shell::Context;
use crate::ui::{Input, Ui};
use crate::views::art::seascape;
use crate::views::page;
use crate::views::shelf::Turn;
use keys::KeysAction;
use old_saves::{OldSaves, OldSavesAction};
use transfer::{Transfer, TransferAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Setting {
    Volume,
    Music,
    Mute,
    Shake,
    Flashes,
    AutoAim,
    Slow,
    TextSize(TextSize),
    Captain(Likeness),
}

#[derive(Default)]
pub struct SettingsScreen {
    shows_keys: bool,
    /// What the next key will be bound to.
    listening: Option<Binding>,
    transfer: Transfer,
    old_saves: OldSaves,
}

fn change(setting: Setting, context: &mut Context) {
    let shakes = context.shakes();
    let flashes = context.flashes();
    context.store.change(|save| match setting {
        Setting::Mute => save.settings.muted = !save.settings.muted,
        Setting::Shake => save.settings.shake = Some(!shakes),
        Setting::Flashes => save.settings.flashes = Some(!flashes),
        Setting::AutoAim => save.settings.auto_aim = !save.settings.auto_aim,
        Setting::Slow => save.settings.slow = !save.settings.slow,
        Setting::TextSize(size) => save.settings.text_size = size,
        Setting::Captain(captain) => save.settings.captain = captain,
        Setting::Volume | Setting::Music => {}
    });
}

fn slide(slider: Option<Setting>, percent: u8, context: &mut Context) {
    let Settings { volume, .. } = context.save().settings;
    if slider == Some(Setting::Music) {
        context.store.change(|save| save.settings.music = percent);
    } else if percent != volume {
        context.store.change(|save| save.settings.volume = percent);
        context.play(Sound::Place);
    }
}

impl SettingsScreen {
    fn press(&mut self, input: &Input, context: &mut Context) {
        self.listening = None;
        if let Some(setting) = input.pressed::<Setting>() {
            change(setting, context);
        } else if let Some(action) = input.pressed::<KeysAction>() {
            self.press_for_keys(action, context);
        } else if let Some(action) = input.pressed::<TransferAction>() {
            self.transfer.press(action, context);
        } else if let Some(action) = input.pressed::<OldSavesAction>() {
            self.old_saves.press(action, context);
        } else if let Some(turn) = input.pressed::<Turn>() {
            self.old_saves.shelf.turn(turn);
        }
        self.old_saves.refresh(context);
    }

    fn press_for_keys(&mut self, action: KeysAction, context: &mut Context) {
        match action {
            KeysAction::OpenOrClose => self.shows_keys = !self.shows_keys,
            KeysAction::Bind(binding) => {
                self.listening = Some(binding);
                context.messages.say("Press a letter or a digit, or Esc to leave it");
            }
            KeysAction::Reset => context.store.change(|save| save.settings.keys = Keys::default()),
        }
    }

    fn bind(&mut self, key: char, context: &mut Context) {
        let Some(binding) = self.listening.take() else { return };
        let is_swap =
            context.save().settings.keys.binding(key).is_some_and(|other| other != binding);
        context.store.change(|save| save.settings.keys.bind(binding, key));
        context.messages.show(if is_swap {
            "The two keys have swapped"
        } else {
            "The key is bound"
        });
    }
}

impl Screen for SettingsScreen {
    fn enter(&mut self, context: &mut Context) {
        *self = SettingsScreen::default();
        self.old_saves.refresh(context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        match input {
            Input::Press(_) => self.press(input, context),
            Input::Slide(slider, percent) => slide(slider.get(), *percent, context),
            Input::KeyDown(Key::Char(key)) => self.bind(*key, context),
            _ => {}
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        if self.listening.is_some() {
            self.listening = None;
        } else if self.shows_keys {
            self.shows_keys = false;
        } else if self.old_saves.is_open {
            self.old_saves.is_open = false;
        } else {
            return false;
        }
        true
    }

    fn follow_storage(&mut self, context: &Context) {
        self.old_saves.refresh(context);
    }

    fn update(&mut self, _seconds: f32, context: &mut Context) {
        // A file waits for any question that is open, so that the answer is about what was shown.
        if !context.dialogs.is_open()
            && let Some(file) = context.file.take()
        {
            self.transfer.receive(file, context);
            self.old_saves.refresh(context);
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        if self.shows_keys {
            let body = keys::block(ui, context.save().settings.keys, self.listening);
            page::aside(ui, "Keys", body, context);
        } else if self.old_saves.is_open {
            self.old_saves.draw(ui, context);
        } else {
            ui.enter_at(Setting::Volume);
            let body = options::block(ui.view(), &self.old_saves, context);
            page::aside(ui, "Settings", body, context);
        }
    }
}

//! Sound, motion, assists, which captain to be, the keys, and moving the save.

mod comparison;
mod keys;
mod old_saves;
mod transfer;

use super::art::{crew, seascape};
use super::{Action, Context, Input, Screen, Ui, header};
use crate::audio::Sound;
use crate::platform::Key;
use crate::save::{Binding, Captain, Keys};
use crate::ui::theme::*;
use crate::ui::{Button, Control, Layout, Look};
use macroquad::math::{Rect, vec2};
use old_saves::{OldSaves, OldSavesAction};
use transfer::{Transfer, TransferAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Volume,
    Music,
    Mute,
    Shake,
    Flashes,
    AutoAim,
    Slow,
    Captain(Captain),
    Keys,
    Bind(Binding),
    ResetKeys,
    Transfer(TransferAction),
    OldSaves(OldSavesAction),
}

#[derive(Default)]
pub struct SettingsScreen {
    shows_keys: bool,
    /// What the next key will be bound to.
    listening: Option<Binding>,
    transfer: Transfer,
    old_saves: OldSaves,
}

impl SettingsScreen {
    fn press(&mut self, setting: Setting, context: &mut Context) {
        let (shakes, flashes) = (context.shakes(), context.flashes());
        self.listening = None;
        match setting {
            Setting::Keys => self.shows_keys ^= true,
            Setting::Bind(binding) => {
                self.listening = Some(binding);
                context.messages.say("Press a letter or a digit, or Esc to leave it");
            }
            Setting::Transfer(action) => self.transfer.press(action, context),
            Setting::OldSaves(action) => self.old_saves.press(action, context),
            _ => context.store.change(|save| match setting {
                Setting::Mute => save.settings.muted ^= true,
                Setting::Shake => save.settings.shake = Some(!shakes),
                Setting::Flashes => save.settings.flashes = Some(!flashes),
                Setting::AutoAim => save.settings.auto_aim ^= true,
                Setting::Slow => save.settings.slow ^= true,
                Setting::Captain(captain) => save.settings.captain = captain,
                Setting::ResetKeys => save.settings.keys = Keys::default(),
                _ => {}
            }),
        }
        self.old_saves.refresh(context);
    }
}

impl Screen for SettingsScreen {
    fn enter(&mut self, context: &mut Context) {
        *self = SettingsScreen::default();
        self.old_saves.refresh(context);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match (input, self.listening) {
            (Input::Slide(Action::Setting(Setting::Music), percent), _) => {
                context.store.change(|save| save.settings.music = percent)
            }
            (Input::Slide(_, percent), _) if percent != context.save().settings.volume => {
                context.store.change(|save| save.settings.volume = percent);
                context.play(Sound::Place);
            }
            (Input::Press(Action::Setting(setting)), _) => self.press(setting, context),
            (Input::KeyDown(Key::Char(key)), Some(binding)) => {
                let is_swap =
                    context.save().settings.keys.binding(key).is_some_and(|other| other != binding);
                context.store.change(|save| save.settings.keys.bind(binding, key));
                context.messages.show(if is_swap {
                    "The two keys have swapped"
                } else {
                    "The key is bound"
                });
                self.listening = None;
            }
            (Input::Press(Action::Page(turn)), _) => self.old_saves.turn(turn, context.view),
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
        let (view, settings) = (ui.view(), context.save().settings);
        if self.shows_keys {
            let body = header::aside_bar(ui, "Keys", context);
            return keys::draw(ui, body, settings.keys, self.listening);
        }
        if self.old_saves.is_open {
            let body = header::aside_bar(ui, "Old saves", context);
            return self.old_saves.draw(ui, body);
        }
        let body = header::aside_bar(ui, "Settings", context);
        let [first, mut second] = header::pair(view, body, body.h / 2.0 - 4.0).map(|pane| {
            ui.canvas.panel(pane);
            pane.inset(
                view.pick(28.0, 12.0),
                view.pick(28.0, if view.upright { 10.0 } else { 6.0 }),
            )
        });
        ui.entry = Some(Setting::Volume.into());
        let gap = view.pick(12.0, 2.0);
        let [volume, music, mute, shake, flashes, slow] = first.rows(gap);
        slider(ui, volume, "Volume", settings.volume, Setting::Volume);
        slider(ui, music, "Music", settings.music, Setting::Music);
        ui.switch(mute, "Mute", settings.muted, Setting::Mute);
        ui.switch(shake, "Shake", context.shakes(), Setting::Shake);
        ui.switch(flashes, "Flashes", context.flashes(), Setting::Flashes);
        ui.noted_switch(
            slow,
            "Slow assist",
            "Fights at 70% speed; records say so",
            settings.slow,
            Setting::Slow,
        );

        ui.noted_switch(
            second.cut_top(slow.h, gap + 4.0),
            "Automatic aim",
            "Fires for you; records say so",
            settings.auto_aim,
            Setting::AutoAim,
        );
        let saving = second.cut_bottom(view.pick(190.0, 152.0), gap + 4.0);
        transfer::draw(ui, saving, &self.old_saves, context);
        let [beard, braid, keys] = second.columns(8.0);
        captain_button(ui, beard, "Captain with a beard", Captain::Beard, settings.captain);
        captain_button(ui, braid, "Captain with a braid", Captain::Braid, settings.captain);
        ui.button(
            keys.middle(keys.size().min(vec2(keys.w, 56.0))),
            Button::new("Keys", Setting::Keys).look(Look::Paper),
        );
    }
}

fn slider(ui: &mut Ui, row: Rect, name: &str, percent: u8, setting: Setting) {
    ui.canvas.rounded(row, 10.0, TAN);
    let mut row = row.inset(14.0, 0.0);
    ui.canvas.text(name, row.cut_left(80.0, 16.0), LABEL);
    ui.canvas.text(&format!("{percent}%"), row.cut_right(46.0, 16.0), BODY.right());
    ui.slider(row, name, percent, setting);
}

fn captain_button(ui: &mut Ui, rect: Rect, name: &str, captain: Captain, chosen: Captain) {
    let control = Control::new(name, Setting::Captain(captain)).chosen(captain == chosen);
    let face = ui.blank_button(rect, control, Look::Blue).0;
    crew::captain(&mut ui.canvas, captain.sprite().within(face.inset(8.0, 8.0)), 0.0);
}

//! Sound, motion and which captain to be.

use super::art::{crew, seascape};
use super::{Action, Context, Input, Screen, Ui, header};
use crate::audio::Sound;
use crate::platform::Key;
use crate::save::Captain;
use crate::ui::theme::*;
use crate::ui::{Control, Layout, Look};
use macroquad::math::{Rect, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Volume,
    Mute,
    Shake,
    Flashes,
    Captain(Captain),
}

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let (shakes, flashes) = (context.shakes(), context.flashes());
        match input {
            Input::Slide(_, percent) if percent != context.save().settings.volume => {
                context.store.change(|save| save.settings.volume = percent);
                context.play(Sound::Place);
            }
            Input::Press(Action::Setting(setting)) => context.store.change(|save| match setting {
                Setting::Volume => {}
                Setting::Mute => save.settings.muted ^= true,
                Setting::Shake => save.settings.shake = Some(!shakes),
                Setting::Flashes => save.settings.flashes = Some(!flashes),
                Setting::Captain(captain) => save.settings.captain = captain,
            }),
            Input::KeyDown(Key::Escape) => context.go_back(),
            _ => {}
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        seascape::backdrop(&mut ui.canvas);
        let body = header::aside_bar(ui, "Settings", context);
        let panel = body.middle(body.size().min(vec2(560.0, 540.0)));
        ui.canvas.panel(panel);
        let mut room = panel.inset(ui.view().pick(28.0, 18.0), 26.0);
        let settings = context.save().settings;

        let volume = room.cut_top(56.0, 10.0);
        ui.canvas.rounded(volume, 10.0, TAN);
        let mut volume = volume.inset(14.0, 4.0);
        ui.canvas.text("Volume", volume.cut_left(84.0, 16.0), LABEL);
        ui.canvas.text(
            &format!("{}%", settings.volume),
            volume.cut_right(46.0, 16.0),
            BODY.right(),
        );
        ui.slider(volume, "Volume", settings.volume, Setting::Volume);
        ui.switch(room.cut_top(56.0, 10.0), "Mute", settings.muted, Setting::Mute);
        ui.switch(room.cut_top(56.0, 10.0), "Shake", context.shakes(), Setting::Shake);
        ui.switch(room.cut_top(56.0, 14.0), "Flashes", context.flashes(), Setting::Flashes);

        let saving =
            context.store.trouble().unwrap_or("Everything is saved on this device as you play.");
        ui.paragraph(saving, room.cut_bottom(54.0, 10.0), SMALL.color(SEPIA).centered());
        ui.text("Your captain", room.cut_top(24.0, 6.0), BODY.color(SEPIA));
        let [beard, braid] = room.columns(12.0);
        captain_button(ui, beard, "Captain with a beard", Captain::Beard, settings.captain);
        captain_button(ui, braid, "Captain with a braid", Captain::Braid, settings.captain);
    }
}

fn captain_button(ui: &mut Ui, rect: Rect, name: &str, captain: Captain, chosen: Captain) {
    let control = Control::new(name, Setting::Captain(captain)).chosen(captain == chosen);
    let face = ui.choice(rect, control, Look::Blue).0;
    crew::captain(&mut ui.canvas, captain.sprite().within(face.inset(8.0, 8.0)), 0.0);
}

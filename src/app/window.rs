//! The one macroquad loop: gather events, run a frame of the [`App`], then show and play it.

use super::{App, Device, Link, Reading, errand};
use crate::audio::Audio;
use crate::platform::{self, Arrival, Event, Host, Storage};
use crate::rules::calendar::Moment;
use crate::rules::dice::Seed;
use crate::ui::{Atlas, Renderer, TEXT_FONT, View};
use macroquad::miniquad::window::screen_size;
use macroquad::prelude::*;
use strum::IntoEnumIterator;

pub fn run() {
    let startup = platform::start();
    let reading = Link::read(&startup.options);
    if let Some(problem) = reading.problems.first() {
        platform::reject(problem);
    }
    if let Some(errand) = startup.errand {
        return platform::finish(errand::run(errand, startup.storage, now()));
    }
    // Every field is named, because the defaults would put miniquad's logo into the download.
    let window = Conf {
        window_title: "Sink or Swarm".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: false,
        sample_count: 1,
        window_resizable: true,
        icon: platform::window_icon(),
        platform: Default::default(),
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        update_on: None,
        default_filter_mode: FilterMode::Linear,
        draw_call_vertex_capacity: Renderer::VERTEX_CAPACITY,
        draw_call_index_capacity: Renderer::INDEX_CAPACITY,
    };
    macroquad::Window::from_config(conf, play(reading, startup.storage));
}

async fn play(reading: Reading, storage: Box<dyn Storage>) {
    let mut host = Host::open();
    let mut renderer = Renderer::load();
    platform::lend_font(TEXT_FONT);
    let mut audio = None;
    let reduced_motion = host.prefers_reduced_motion();
    let device = Device { view: view(&host), now: now(), reduced_motion, fresh_seed };
    let mut app = App::new(reading, storage, device);
    // The page runs this far before it sizes the canvas, which would hold the shader up.
    next_frame().await;
    loop {
        app.set_clock(now());
        let events = host.events();
        if events.contains(&Event::GraphicsAreBack) {
            renderer = renderer.reload(app.canvas());
        }
        take_in_atlases(&mut renderer, &mut app);
        let mirror = app.frame(view(&host), get_frame_time(), events);
        if host.is_closing() {
            return;
        }
        if let Some(file) = host.take_file() {
            app.receive(file);
        }
        renderer.render(app.canvas());
        if let Some(picture) = app.take_picture_to_save() {
            host.save_picture(&picture.file_name, &renderer.photograph(&picture, app.canvas()));
        }
        host.present(mirror);
        next_frame().await;
        // Opening a sound device can take a while, so the first frame is shown before that.
        let audio = audio.get_or_insert_with(Audio::open);
        let sounds = app.save().settings.loudness_of_sounds();
        let music = app.save().settings.loudness_of_music();
        for sound in app.take_sounds() {
            audio.play(sound, sounds);
        }
        audio.keep_playing(app.theme(), music);
    }
}

fn take_in_atlases(renderer: &mut Renderer, app: &mut App) {
    for atlas in Atlas::iter() {
        if renderer.has(atlas) {
            continue;
        }
        let arrival = platform::arrival_of(atlas.name());
        if arrival == Arrival::Here {
            renderer.take_in(atlas);
        }
        app.note_arrival(atlas, arrival);
    }
}

fn view(host: &Host) -> View {
    let ratio = host.pixel_ratio();
    View::new(Vec2::from(screen_size()) / ratio, ratio)
}

fn now() -> Moment {
    Moment(platform::unix_seconds() as u64)
}

fn fresh_seed() -> Seed {
    Seed(getrandom::u64().expect("the system has random numbers"))
}

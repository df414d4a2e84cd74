//! Films the README's moving picture: `cargo test --test play film -- --ignored`.
//!
//! A bot sails to the third hold. From there the real screens are played, with keys and automatic aim.

use crate::bots::EXPERT;
use crate::bots::voyager::{Picking, Policy, Voyager, set_sail};
use crate::sailing::{self, change_the_voyage};
use crate::visitor::{Disk, FRAME, Visitor};
use serde_json::json;
use sink_or_swarm::platform::Key;
use sink_or_swarm::rules::battleship::Level;
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::rules::relic::Family;
use sink_or_swarm::rules::voyage::{Stage, Voyage};
use webp::{AnimEncoder, AnimFrame, WebPConfig};

const PATH: &str = "docs/voyage.webp";
const SEED: Seed = Seed(6);
const PIXEL_RATIO: f32 = 0.5;
const SIZE: [u32; 2] = [640, 360];
const FRAMES_IN_A_PICTURE: u32 = 5;
/// The fight is filmed from so many doubloons on, so that a chest comes.
const ROLLING_FROM: u32 = 50;
const QUALITY: f32 = 40.0;
/// The captain walks round the deck, so many seconds each way.
const LAP: [(Key, f32); 4] =
    [(Key::Right, 1.2), (Key::Down, 0.5), (Key::Left, 1.2), (Key::Up, 0.5)];

struct Film {
    visitor: Visitor,
    pictures: Vec<Vec<u8>>,
    is_rolling: bool,
}

impl Film {
    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME) as u32 / FRAMES_IN_A_PICTURE {
            for _ in 0..FRAMES_IN_A_PICTURE {
                self.visitor.send([]);
            }
            if self.is_rolling {
                let pixels = self.visitor.photo().pixels;
                self.pictures.push(
                    pixels
                        .iter()
                        .flat_map(|pixel| pixel.to_array())
                        .map(|channel| (channel * 255.0) as u8)
                        .collect(),
                );
            }
        }
    }

    fn press(&mut self, part_of_a_name: &str, then_wait: f32) {
        self.visitor.press(&self.visitor.first_named(part_of_a_name));
        self.wait(then_wait);
    }

    fn fight(&mut self, laps: usize) {
        for (key, seconds) in LAP.repeat(laps) {
            if self.visitor.has("Take one relic") {
                self.wait(1.2);
                self.press("Relic ", 0.1);
            }
            self.visitor.hold(key).key(Key::Space);
            self.wait(seconds);
            self.visitor.let_go(key);
        }
    }

    fn save(&self) {
        let mut settings = WebPConfig::new().unwrap();
        settings.quality = QUALITY;
        let [width, height] = SIZE;
        let mut encoder = AnimEncoder::new(width, height, &settings);
        for (place, picture) in self.pictures.iter().enumerate() {
            let milliseconds = (place as u32 * FRAMES_IN_A_PICTURE) as f32 * FRAME * 1000.0;
            encoder.add_frame(AnimFrame::from_rgb(picture, width, height, milliseconds as i32));
        }
        std::fs::write(PATH, &*encoder.encode()).unwrap();
    }
}

fn in_the_third_hold() -> Voyage {
    let policy = Policy { picking: Picking::For(Family::Spark), ..Policy::daring(Some(1)) };
    let mut bot = Voyager::new(EXPERT, policy, SEED);
    let mut voyage = set_sail(SEED, Level::Deckhand);
    while voyage.boarding() < 3 || !matches!(voyage.stage(), Stage::Building(Some(_))) {
        assert_eq!(voyage.ending(), None, "choose another seed");
        bot.step(&mut voyage, 600);
    }
    voyage
}

#[test]
#[ignore = "it writes the README's picture"]
fn film_a_boarding() {
    let mut visitor = sailing::set_sail(&Disk::default(), "");
    change_the_voyage(&mut visitor, |stored| *stored = json!(in_the_third_hold()));
    visitor.pixel_ratio = PIXEL_RATIO;
    let mut film = Film { visitor, pictures: Vec::new(), is_rolling: false };
    film.wait(6.0);
    film.is_rolling = true;
    film.wait(0.6);
    for _ in 0..3 {
        film.press("Danger", 0.7);
    }
    film.is_rolling = false;
    film.press("Fight it", 0.5);
    while film.visitor.number_after("Doubloons: ") < ROLLING_FROM {
        film.fight(1);
    }
    film.is_rolling = true;
    film.fight(2);
    assert!(film.visitor.has("Pause") || film.visitor.has("Take one relic"));
    film.save();
}

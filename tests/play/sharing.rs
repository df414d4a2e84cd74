//! Share: the words that go with a link, a daily's text, and the pictures.

use crate::battleship::{firing, win};
use crate::ending::{end_it, load_with_relics, with_four_pets};
use crate::layout::assert_it_fits_every_window;
use crate::photo::{Camera, Photo, atlas_of};
use crate::sailing::{START_AND_GIVE_UP, sail_until, voyage};
use crate::visitor::{DESKTOP, Disk, PHONE, TODAY, Visitor};
use glam::vec2;
use serde_json::{Value, json};
use sink_or_swarm::platform::Event;
use sink_or_swarm::save::Origin;
use sink_or_swarm::ui::Atlas;

const PHOTOS: &str = "target/photos";
const EVERY_ABILITY: &str = "-fire-flying-lasers-poison-frost-horns-bombs-twin";

/// With `PHOTOS` set, it is saved to be looked at.
fn keep(photo: &Photo, name: &str) {
    if std::env::var("PHOTOS").is_ok() {
        std::fs::create_dir_all(PHOTOS).unwrap();
        photo.save(&format!("{PHOTOS}/share-{name}.png"));
    }
}

fn look_at_the_dialog(visitor: &mut Visitor, name: &str) {
    assert_it_fits_every_window(visitor.wait(1.0));
    if std::env::var("PHOTOS").is_ok() {
        for window in [PHONE, vec2(844.0, 390.0), DESKTOP] {
            visitor.window = window;
            keep(&visitor.send([]).photo(), &format!("{name}-{}", window.x));
        }
    }
}

/// Presses Save picture, and paints that as the window would. No line in it may have been cut.
fn saved_picture(visitor: &mut Visitor, name: &str) -> Photo {
    let picture = visitor.press("Save picture").app.take_picture_to_save().unwrap();
    assert!(visitor.app.take_picture_to_save().is_none());
    let canvas = visitor.app.canvas();
    picture.fill(canvas, 1.0);
    assert_eq!(canvas.misfits, [""; 0], "{name}");
    let photo = Camera::default().shoot(canvas);
    assert_eq!([photo.width, photo.height()], [1200, 630]);
    keep(&photo, name);
    photo
}

fn sharing_a_monster(disk: &Disk, monster: &str) -> Visitor {
    let mut visitor = Visitor::with(disk, &format!("monster={monster}"));
    visitor.press("Share");
    visitor
}

fn disk_of(name: &str) -> Disk {
    let disk = Disk::default();
    Visitor::with(&disk, "game=battleship").fill("Your name", name).press("Play now");
    assert_eq!(disk.json()["name"], name);
    disk
}

#[test]
fn a_monster_goes_with_a_dare_its_link_and_a_poster() {
    let mut visitor = Visitor::open("game=monster");
    visitor.press_all(&["Beast", "Fire", "Poison", "Flying", "Fire", "Lasers", "Finish", "Share"]);
    let name = "Firey Flying Poison Firey Beast with Lasers";
    visitor.see(&format!("WANTED in Sink or Swarm: the {name}. Can you beat it?"));
    visitor.see(&format!("A WANTED poster: {name}")).see("Copy").see("Done");
    assert!(visitor.text_in("Link").ends_with("beast-fire-poison-flying-fire-lasers"));
    assert!(!visitor.has("Send"), "there is no share sheet without a browser");
    look_at_the_dialog(&mut visitor, "monster");
    saved_picture(&mut visitor, "poster");
    for corner in visitor.app.canvas().vertices() {
        assert!(!matches!(atlas_of(corner), Some(Atlas::Chart | Atlas::Voyage)));
    }
}

#[test]
fn a_poster_is_the_same_in_any_window_at_any_moment() {
    let mut visitor = sharing_a_monster(&Disk::default(), "jelly-fire-flying");
    let first = saved_picture(&mut visitor, "poster-jelly");
    let later = saved_picture(visitor.on_phone().wait(1.3), "poster-jelly");
    assert!(first.pixels == later.pixels);
}

#[test]
fn a_poster_has_room_for_any_monster_and_any_name() {
    let disk = disk_of(&"W".repeat(24));
    for (name, monster) in [
        ("plain", "alien".into()),
        ("wordy", format!("undead{}", "-lasers".repeat(6))),
        ("everything", format!("crab{}", EVERY_ABILITY.repeat(12))),
        ("tall", format!("alien{}", "-fire-horns".repeat(4))),
    ] {
        saved_picture(&mut sharing_a_monster(&disk, &monster), &format!("poster-{name}"));
    }
}

#[test]
fn a_name_that_the_fonts_lack_is_left_off_and_not_drawn_as_boxes() {
    let poster =
        |name| saved_picture(&mut sharing_a_monster(&disk_of(name), "beast"), "poster-named");
    assert!(poster("海賊王").pixels == poster("a sailor").pixels);
    assert!(poster("Zoë").pixels != poster("a sailor").pixels);
}

#[test]
fn the_dialog_says_where_a_picture_went_or_why_it_did_not() {
    let mut visitor = sharing_a_monster(&Disk::default(), "beast");
    let path = "/home/ann/Pictures/sink-or-swarm-wanted-beast.png";
    visitor.send([Event::PictureSaved(Ok(path.into()))]).hear(path);
    assert_it_fits_every_window(visitor.wait(1.0).see(&format!("Saved as {path}")));
    visitor.send([Event::PictureSaved(Err(format!("{path}: no storage space")))]);
    assert_it_fits_every_window(visitor.hear("cannot save").hear("no storage space"));
    assert!(!visitor.has(&format!("Saved as {path}")));
}

#[test]
fn a_link_of_500_characters_fits_the_dialog() {
    let mut visitor = sharing_a_monster(&Disk::default(), &format!("beast{}", "-bombs".repeat(79)));
    assert!(visitor.text_in("Link").len() >= 500);
    look_at_the_dialog(&mut visitor, "long");
}

#[test]
fn a_round_and_a_battle_go_with_a_dare_and_no_picture() {
    let mut visitor = Visitor::open("game=dodge&seed=431");
    visitor.wait_for("Game over", 60).press("Share");
    visitor.see("I dodged the robots of Sink or Swarm for 17 seconds. Can you last longer?");
    assert!(!visitor.has("Save picture"));

    let mut visitor = firing(&Disk::default(), "level=admiral");
    win(&mut visitor);
    visitor.press("Share");
    visitor.see("I sank the Admiral's fleet in 17 shots in Sink or Swarm. Can you do it in fewer?");
    assert!(!visitor.has("Save picture"));

    let mut visitor = firing(&Disk::default(), "level=admiral");
    visitor.press("Resign").wait(1.0).press("Resign").wait(2.0).press("Share");
    visitor.see("The Admiral beat me at Battleship in Sink or Swarm. Can you avenge me?");
}

#[test]
fn a_voyage_goes_with_a_boast_its_link_and_a_card_of_how_it_ended() {
    let disk = disk_of(&"W".repeat(24));
    let mut visitor = with_four_pets(&disk);
    let at_sea = disk.json().to_string();
    for ending in ["slain", "overrun", "sunk", "abandoned"] {
        load_with_relics(&mut visitor, [8, 8, 3, 0, 1]);
        end_it(&mut visitor, ending, json!({ "strike": "sweep" }));
        visitor.wait(2.0).press("Share").see_one_starting("I took 4 ships in Sink or Swarm, and");
        saved_picture(&mut visitor, &format!("card-{ending}"));
        visitor.press("Done");
    }

    disk.put("save", at_sea);
    let mut visitor = Visitor::with(&disk, "game=voyage");
    sail_until(&mut visitor, "Sail again");
    let boss = voyage(&visitor).boss().to_string().replace("The", "the");
    visitor.wait(5.0).press("Share").see_one_starting(&format!("I beat {boss} in Sink or Swarm"));
    assert!(visitor.text_in("Link").contains("--friend 1-"));
    assert!(visitor.after("A card of the run").ends_with("4 monsters sail home with me."));
    look_at_the_dialog(&mut visitor, "voyage");
    saved_picture(&mut visitor, "card-victory");
}

#[test]
fn a_run_with_nothing_to_show_has_a_card_too() {
    let mut visitor = Visitor::open("game=voyage&seed=3");
    visitor.press("Set sail").press_all(&START_AND_GIVE_UP).wait(2.0).press("Share");
    visitor
        .see("I set sail in Sink or Swarm, and scored 0. Dare you sail against my haunted fleet?");
    assert!(visitor.after("A card of the run").ends_with("I turned for home empty-handed."));
    saved_picture(&mut visitor, "card-empty");
}

/// Presses Share, and returns all that the dialog holds.
fn in_the_dialog(visitor: &mut Visitor) -> Vec<String> {
    visitor.wait(2.0).press("Share");
    let dialog = visitor.nodes().into_iter().find(|node| node.name == "Share").unwrap();
    dialog.children.iter().map(|node| node.name.clone()).collect()
}

fn only_these_lines(lines: [&str; 3]) -> Vec<&str> {
    let no_clipboard = "The game cannot copy here. Take the words from above";
    [&["Pass it on"], &lines[..], &[no_clipboard, "Copy", "Done"]].concat()
}

#[test]
fn a_daily_voyage_shares_only_its_date_its_score_and_its_squares() {
    let title = "Sink or Swarm, daily Voyage 2026-12-25";
    let mut visitor = Visitor::open("game=voyage");
    for score in ["0 points", "0 points, on another try"] {
        visitor.press("Daily Voyage").press_all(&START_AND_GIVE_UP);
        assert_eq!(in_the_dialog(&mut visitor), only_these_lines([title, score, "⬜⬜⬜⬜⬜"]));
        visitor.press("Done").wait(1.0).press("Harbour").wait(1.0);
    }
}

#[test]
fn a_dailys_squares_tell_how_far_it_got_and_not_what_it_met() {
    let disk = Disk::default();
    with_four_pets(&disk);
    let mut save = disk.json();
    let origin = Origin::Daily { day: TODAY, is_first_try: false, to_beat: None };
    save["in_progress"]["voyage"]["origin"] = json!(origin);
    disk.put("save", save.to_string());
    let mut visitor = Visitor::with(&disk, "game=voyage");
    for ending in ["slain", "overrun", "sunk"] {
        end_it(&mut visitor, ending, Value::Null);
        assert_eq!(in_the_dialog(&mut visitor)[3], "🟩🟩🟩🟩🟥");
        look_at_the_dialog(&mut visitor, "daily");
        visitor.press("Done");
    }

    disk.put("save", save.to_string());
    let mut visitor = Visitor::with(&disk, "game=voyage");
    sail_until(&mut visitor, "Sail again");
    assert_eq!(in_the_dialog(&mut visitor)[3], "🟩🟩🟩🟩🟩🏅");
}

#[test]
fn the_daily_round_shares_only_its_text_even_when_a_link_led_to_it() {
    let mut by_button = Visitor::open("game=dodge");
    by_button.press_all(&["Pause", "Daily", "Play the daily"]);
    let by_link = Visitor::open(&format!("game=dodge&seed={}", TODAY.seed().0));
    for mut visitor in [by_button, by_link] {
        let score = visitor.wait_for("Game over", 60).number_after("Score: ");
        let tens = score as usize / 10;
        let squares = format!("{}🟥{}", "🟩".repeat(tens), "⬜".repeat(5 - tens));
        let time = format!("{score} seconds");
        let lines = ["Sink or Swarm, daily RobotDodge 2026-12-25", &time, &squares];
        assert_eq!(in_the_dialog(&mut visitor), only_these_lines(lines));
    }
}

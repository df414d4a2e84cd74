//! A walk through every screen and dialog. A new screen needs a stop here, and is then checked for
//! its layout, its focus and its atlases.

use crate::admiral::sweep;
use crate::battleship::{ship_squares, shoot};
use crate::charges::{deal, pass_a_turn};
use crate::chests::open_a_chest;
use crate::collecting::big_save;
use crate::ending::{end_it, load_with_relics, with_four_pets};
use crate::friends::{challenge_from, haunted_link, hunt};
use crate::harbour::old_hand;
use crate::links::link_in_the_box;
use crate::pairs::{let_the_first_seat_win, placed};
use crate::sailing::{change_the_voyage, sail_until, set_sail};
use crate::saving::VERSION_1;
use crate::upgrading::version_1_saves;
use crate::visitor::{A_LOOK, DESKTOP, Disk, PHONE, Visitor};
use serde_json::json;
use sink_or_swarm::platform::Arrival;
use sink_or_swarm::platform::Key;
use sink_or_swarm::rules::relic::Relic;
use sink_or_swarm::rules::voyage::Stranger;
use sink_or_swarm::save::TextSize;
use sink_or_swarm::ui::Atlas;
use strum::VariantArray;

const LONG_NAME: &str = "Wilhelmina Featherstone";

struct Guide<'a> {
    text_size: TextSize,
    look: &'a mut dyn FnMut(&mut Visitor),
}

/// Goes through every screen, and calls `look` on each.
pub fn tour(look: impl FnMut(&mut Visitor)) {
    tour_with(TextSize::Usual, look);
}

pub fn tour_with(text_size: TextSize, mut look: impl FnMut(&mut Visitor)) {
    let mut guide = Guide { text_size, look: &mut look };
    let mut visitor = guide.arrive(&Disk::default(), "seed=1");
    (guide.look)(&mut visitor);
    guide.show_the_asides(&mut visitor);
    guide.show_robot_dodge(&mut visitor);
    guide.show_the_monster_maker(&mut visitor);
    guide.show_the_forge(&mut visitor);
    guide.show_battleship(&mut visitor);
    guide.show_what_is_learned();
    guide.show_two_players();
    guide.show_challenges();
    guide.show_old_saves();
    guide.show_links();
    guide.show_the_wait_for_pictures();
    guide.show_the_harbour();
    guide.show_a_voyage();
    guide.show_charges_and_strangers();
    guide.show_endings();
}

/// Opens each game in each real save. Between them they have every ending, and the longest stories.
pub fn tour_of_real_saves(text_size: TextSize, mut look: impl FnMut(&mut Visitor)) {
    let guide = Guide { text_size, look: &mut look };
    for (_, save) in version_1_saves() {
        let mut visitor = guide.arrive(&Disk::holding(save), "");
        for game in ["Voyage", "Forge", "Monster Maker", "Battleship"] {
            (guide.look)(visitor.press(game).wait(2.0));
            visitor.wait(0.5).press("Menu").wait(0.6);
        }
    }
}

impl Guide<'_> {
    fn show_the_wait_for_pictures(&mut self) {
        for arrival in [Arrival::Coming(0.5), Arrival::Failed] {
            let mut visitor = self.arrive(&Disk::default(), "");
            visitor.app.note_arrival(Atlas::Sea, arrival);
            (self.look)(visitor.press("RobotDodge").wait(2.0));
        }
    }

    fn choose_the_text_size(&self, disk: &Disk) {
        Visitor::with(disk, "").press_all(&["Settings", &format!("{} text", self.text_size)]);
    }

    fn arrive(&self, disk: &Disk, query: &str) -> Visitor {
        self.choose_the_text_size(disk);
        Visitor::with(disk, query)
    }

    /// Presses each button in turn, and looks at what it leads to.
    #[track_caller]
    fn go(&mut self, visitor: &mut Visitor, names: &[&str]) {
        for name in names {
            (self.look)(visitor.press(name));
        }
    }

    fn show_the_asides(&mut self, visitor: &mut Visitor) {
        self.go(visitor, &["Feats", "Menu"]);
        self.go(visitor, &["Settings", "Keys", "Done", "Automatic aim", "Automatic aim", "Menu"]);
        self.go(visitor, &["Help", "RobotDodge", "Battleship", "Monster Maker", "Forge", "Menu"]);
    }

    fn show_robot_dodge(&mut self, visitor: &mut Visitor) {
        self.go(visitor, &["RobotDodge", "Pause", "Resume"]);
        (self.look)(visitor.wait_for("Game over", 30));
        self.go(visitor, &["Menu"]);
    }

    fn show_the_monster_maker(&mut self, visitor: &mut Visitor) {
        self.go(visitor, &["Monster Maker", "Sea parts", "Crab", "First parts"]);
        self.go(visitor, &["Bestiary", "Make a monster", "Fire", "Finish"]);
        self.go(visitor, &["Share", "Done"]);
        self.go(visitor, &["Bestiary", "Firey Alien", "Remove", "Settings"]);
        visitor.app.receive(Ok(VERSION_1.into()));
        (self.look)(visitor.send([]).see("Replace your save?"));
        self.go(visitor, &["Cancel", "Menu"]);
    }

    fn show_the_forge(&mut self, visitor: &mut Visitor) {
        self.go(visitor, &["Forge", "Sword", "Strike 100 times", "Repair", "Choose a foe"]);
        self.go(visitor, &["Choose a deck", "Destroyer", "Back"]);
        self.go(visitor, &["Warriors", "Remove", "Keep", "Back", "Fight", "Pause", "Resume"]);
        (self.look)(visitor.wait_for("Defeat", 120));
        self.go(visitor, &["Back to the Forge", "New warrior", "Create warrior"]);
        visitor.window = PHONE;
        visitor.send([]);
        self.go(visitor, &["Warrior", "Magic", "Fix", "Dummy", "Menu"]);
    }

    fn show_battleship(&mut self, visitor: &mut Visitor) {
        self.go(
            visitor,
            &["Battleship", "Records", "Back", "Admiral's notes", "Where it hides", "Back"],
        );
        self.go(visitor, &["Play now", "Random", "Start", "Resign", "Keep playing"]);
        for square in ship_squares(visitor) {
            shoot(visitor, square);
        }
        (self.look)(visitor);
        self.go(
            visitor,
            &["Share", "Done", "Coach", "My shots", "Its shots", "Back", "Play again", "Menu"],
        );
        self.go(visitor, &["Voyage", "Set sail", "Back", "Menu"]);
        visitor.window = DESKTOP;
    }

    fn show_what_is_learned(&mut self) {
        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        sweep(&disk, "", "Admiral");
        let mut visitor = self.arrive(&disk, "game=battleship");
        self.go(&mut visitor, &["Coach", "My shots"]);
        let costliest = visitor.first_named("Costly shot");
        self.go(&mut visitor, &[&costliest, "Back", "Admiral's notes", "Where it hides"]);
    }

    fn show_two_players(&mut self) {
        let mut visitor = self.arrive(&Disk::default(), "game=battleship");
        self.go(&mut visitor, &["Two players"]);
        (self.look)(visitor.fill("Your name", LONG_NAME));

        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        let mut visitor = placed(&disk, &[]);
        let_the_first_seat_win(&mut visitor);
        (self.look)(&mut visitor);
        self.go(&mut visitor, &["Coach", "Back", "Play again"]);
        visitor.fill("Your name", LONG_NAME);
        visitor.press_all(&["Ready", "Random", "Start", "Ready", "Random", "Start"]);
        self.go(&mut visitor, &["Ready", "Target E5: unknown", "Leave"]);
    }

    fn show_challenges(&mut self) {
        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        let mut sender = challenge_from("Ann", &disk);
        let challenge = link_in_the_box(&sender);
        (self.look)(&mut sender);
        self.go(&mut sender, &["Done"]);

        let mut friend = self.arrive(&Disk::default(), &challenge);
        (self.look)(&mut friend);
        hunt(&mut friend, &challenge, 20);
        (self.look)(friend.fill("Your name", LONG_NAME));
        let reply = link_in_the_box(friend.press_all(&["Hide my fleet", "Random", "Start"]));
        self.go(&mut friend, &["Done"]);

        let mut sender = Visitor::with(&disk, &reply);
        (self.look)(&mut sender);
        hunt(&mut sender, &reply, 30);
        (self.look)(&mut sender);
        let verdict = link_in_the_box(sender.press("Share"));
        (self.look)(&mut Visitor::with(&friend.disk, &verdict));

        let (_, haunted) = haunted_link(&Disk::default());
        let mut visitor = self.arrive(&Disk::default(), &haunted);
        (self.look)(&mut visitor);
    }

    fn show_old_saves(&mut self) {
        let disk = Disk::holding(VERSION_1);
        disk.put("save.unreadable-1", "{");
        disk.put("save.before-import", big_save(3));
        let mut visitor = self.arrive(&disk, "");
        self.go(&mut visitor, &["Settings", "Old saves"]);
        for button in ["Restore", "Delete"] {
            let name = visitor.first_named(button);
            (self.look)(visitor.press(&name));
            visitor.key(Key::Escape);
        }
    }

    fn show_links(&mut self) {
        for query in
            ["game=nowhere", "game=battleship&seed=1&beat=40", "game=voyage&seed=1&beat=900"]
        {
            let mut visitor = self.arrive(&Disk::default(), query);
            (self.look)(&mut visitor);
        }
    }

    fn show_the_harbour(&mut self) {
        let mut newcomer = self.arrive(&Disk::default(), "game=voyage");
        self.go(&mut newcomer, &["Logbook", "Spiked Collar", "Foes", "Runs", "Back"]);

        let mut visitor = self.arrive(&old_hand(), "game=voyage");
        (self.look)(&mut visitor);
        self.go(&mut visitor, &["Ghost", "Calmer", "Logbook", "Full Moon", "Foes", "Runs"]);
    }

    fn show_charges_and_strangers(&mut self) {
        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        let mut visitor = set_sail(&disk, "seed=4&level=captain");
        sail_until(&mut visitor, "Dare 1 of 3?");
        for _ in 0..3 {
            visitor.press(&visitor.first_named("Danger")).wait(A_LOOK);
        }
        (self.look)(&mut visitor);
        sail_until(&mut visitor, "Tamed!");
        (self.look)(&mut visitor);
        sail_until(&mut visitor, "Your turn");

        deal(
            &mut visitor,
            &["scout", "scan", "torpedo", "depth", "freeze", "mortar", "echo", "echo"],
        );
        for [charge, square] in
            [["Charge Scout", "Target H3: unknown"], ["Charge Scan", "Target F9: unknown"]]
        {
            visitor.wait(A_LOOK).press(charge).wait(A_LOOK);
            (self.look)(&mut visitor);
            visitor.press(square).wait(A_LOOK);
            pass_a_turn(&mut visitor);
        }
        visitor.press_all(&["Charge Freeze", "Fire"]).wait(1.0);
        (self.look)(&mut visitor);
        // With all but three held, the chest has those: a curse, and two of the longest lines.
        let mut held = Relic::VARIANTS.to_vec();
        held.retain(|relic| ![Relic::LiveWire, Relic::Spyglass, Relic::Grudge].contains(relic));
        open_a_chest(&mut visitor, &held);
        (self.look)(&mut visitor);
        open_a_chest(&mut visitor, &[Relic::KegTail, Relic::Grapeshot, Relic::Conch, Relic::Egg]);
        (self.look)(&mut visitor);
        for &stranger in Stranger::VARIANTS {
            change_the_voyage(&mut visitor, |voyage| {
                voyage["stage"] = json!({ "meeting": stranger });
            });
            (self.look)(&mut visitor);
        }
    }

    /// With the most that an ending has to tell.
    fn show_endings(&mut self) {
        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        let mut visitor = with_four_pets(&disk);
        visitor.press_all(&["Abandon", "Abandon"]).wait(2.0);
        for families in [[4, 3, 3, 2, 2], [8, 4, 3, 3, 3]] {
            load_with_relics(&mut visitor, families);
            for ending in ["slain", "crushed"] {
                end_it(&mut visitor, ending, json!({ "strike": "sweep" }));
                (self.look)(&mut visitor);
            }
        }
    }

    fn show_a_voyage(&mut self) {
        let disk = Disk::default();
        self.choose_the_text_size(&disk);
        let mut visitor = set_sail(&disk, "seed=1");
        (self.look)(&mut visitor);
        for stop in [
            "Your turn",
            "What is in the hold?",
            "Dare 1 of 3?",
            "Pause",
            "Take one relic",
            "Tamed!",
            "Repair",
            "Your turn",
            "Pet 3",
            "Ability 2 of 2",
            "Which pet fights beside you?",
            "Phase: 1 of 3",
            "Phase: 2 of 3",
            "Sail again",
        ] {
            sail_until(&mut visitor, stop);
            (self.look)(&mut visitor);
        }
        self.go(&mut visitor, &["Share"]);
    }
}

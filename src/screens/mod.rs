//! One screen for each place. None imports another: what they share is in `views` and `shell`.

mod battleship;
mod dodge;
mod feats;
mod forge;
mod help;
mod monster;
mod settings;
mod title;
mod voyage;

use crate::shell::{Context, GameKind, Parcel, Place};
use crate::ui::{Input, Ui};

pub trait Screen {
    /// Runs on every arrival. A screen outlives a visit, so that a game is there to go back to.
    fn enter(&mut self, _context: &mut Context) {}

    fn handle(&mut self, _input: &Input, _context: &mut Context) {}

    /// For Esc and the browser's Back: closes the page that is open within the screen, or pauses
    /// its fight. Returns false if there is nothing of the kind.
    fn step_back(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Another window has changed what is stored.
    fn follow_storage(&mut self, _context: &Context) {}

    fn update(&mut self, _seconds: f32, _context: &mut Context) {}

    /// What Share hands over.
    fn parcel(&self, _context: &Context) -> Option<Parcel> {
        None
    }

    /// Paints the screen and declares its controls.
    fn draw(&self, ui: &mut Ui, context: &Context);
}

pub fn open(place: Place, context: &mut Context) -> Box<dyn Screen> {
    match place {
        Place::Title => Box::new(title::TitleScreen),
        Place::Settings => Box::new(settings::SettingsScreen::default()),
        Place::Help => Box::new(help::HelpScreen::default()),
        Place::Feats => Box::new(feats::FeatsScreen::default()),
        Place::Game(game) => open_game(game, context),
    }
}

/// web/split.awk looks for this function by its name, to leave it out of the first download.
#[inline(never)]
fn open_game(game: GameKind, context: &mut Context) -> Box<dyn Screen> {
    match game {
        GameKind::Voyage => Box::new(voyage::VoyageScreen::new(context)),
        GameKind::Dodge => Box::new(dodge::DodgeScreen::new(context)),
        GameKind::Battleship => Box::new(battleship::BattleshipScreen::new(context)),
        GameKind::Monster => Box::new(monster::MonsterScreen::new(context)),
        GameKind::Forge => Box::new(forge::ForgeScreen::default()),
    }
}

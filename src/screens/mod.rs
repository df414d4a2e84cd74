//! What the player sees and presses: one screen for each game, and the title, settings and help.

mod arena;
mod art;
mod battleship;
mod context;
mod deck;
mod dialogs;
mod dodge;
mod feats;
mod forge;
mod header;
mod help;
mod invitation;
mod link;
mod messages;
mod monster;
mod settings;
pub mod share;
mod shelf;
mod title;
mod voyage;

pub use context::{Context, Device};
pub use invitation::Invitations;
pub use link::{Link, Reading};

pub type Ui = crate::ui::Ui<Action>;
pub type Input = crate::ui::Input<Action>;

pub trait Screen {
    /// Runs on every arrival. A screen outlives a visit, so that a game is there to go back to.
    fn enter(&mut self, _context: &mut Context) {}

    fn handle(&mut self, _input: Input, _context: &mut Context) {}

    /// For Esc and the browser's Back: closes the page that is open within the screen, or pauses
    /// its fight. Returns false if there is nothing of the kind.
    fn step_back(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Another window has changed what is stored.
    fn follow_storage(&mut self, _context: &Context) {}

    fn update(&mut self, _seconds: f32, _context: &mut Context) {}

    /// What Share hands over.
    fn link(&self, _context: &Context) -> Option<Link> {
        None
    }

    /// Paints the screen and declares its controls.
    fn draw(&self, ui: &mut Ui, context: &Context);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    Voyage,
    Dodge,
    Battleship,
    Monster,
    Forge,
}

impl Game {
    pub const ALL: [Game; 5] =
        [Game::Voyage, Game::Dodge, Game::Battleship, Game::Monster, Game::Forge];

    pub fn title(self) -> &'static str {
        match self {
            Game::Dodge => "RobotDodge",
            Game::Battleship => "Battleship",
            Game::Monster => "Monster Maker",
            Game::Forge => "Forge",
            Game::Voyage => "Voyage",
        }
    }

    /// Its name in a flag or an address.
    pub fn keyword(self) -> &'static str {
        match self {
            Game::Dodge => "dodge",
            Game::Battleship => "battleship",
            Game::Monster => "monster",
            Game::Forge => "forge",
            Game::Voyage => "voyage",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Title,
    Settings,
    Help,
    Feats,
    Game(Game),
}

impl Place {
    pub fn open(self, context: &mut Context) -> Box<dyn Screen> {
        match self {
            Place::Feats => Box::new(feats::Feats::default()),
            Place::Game(Game::Voyage) => Box::new(voyage::VoyageScreen::new(context)),
            Place::Title => Box::new(title::Title),
            Place::Settings => Box::new(settings::SettingsScreen::default()),
            Place::Help => Box::new(help::Help::default()),
            Place::Game(Game::Dodge) => Box::new(dodge::Dodge::new(context)),
            Place::Game(Game::Battleship) => Box::new(battleship::Battleship::new(context)),
            Place::Game(Game::Monster) => Box::new(monster::MonsterMaker::new(context)),
            Place::Game(Game::Forge) => Box::new(forge::Forge::default()),
        }
    }
}

/// Declares [`Action`], with a conversion from each screen's own actions.
macro_rules! actions {
    ($($variant:ident($inner:ty),)*) => {
        /// What pressing a control asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action {
            DismissWarning,
            /// Hands over a link to what is on show.
            Share,
            SharedLink,
            Copy,
            /// The answers to the top dialog.
            Confirm,
            Close,
            $($variant($inner),)*
        }

        $(impl From<$inner> for Action {
            fn from(inner: $inner) -> Action {
                Action::$variant(inner)
            }
        })*
    };
}

actions! {
    Go(Place),
    Setting(settings::Setting),
    Help(help::Topic),
    Deck(deck::DeckAction),
    Dodge(dodge::DodgeAction),
    Battleship(battleship::BattleshipAction),
    Placing(battleship::placing::PlacingAction),
    Firing(battleship::firing::FiringAction),
    Opening(battleship::OpeningAction),
    Coach(battleship::CoachAction),
    Monster(monster::MonsterAction),
    Forge(forge::ForgeAction),
    Bench(forge::BenchAction),
    Recruit(forge::RecruitAction),
    Voyage(voyage::VoyageAction),
    Harbour(voyage::HarbourAction),
    Page(shelf::Turn),
}

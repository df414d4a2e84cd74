//! The Battleship screen: the opening, placing, firing and the coach.
//!
//! The game lives in the save and nowhere else. Each move is made on the stored game, and the
//! screen is drawn from it, so a reload or a second tab always shows the truth.

mod boards;
pub mod chart;
mod coach;
pub mod dock;
pub mod firing;
pub mod grid;
mod logbook;
mod names;
mod opening;
pub mod placing;
mod questions;
mod tools;

pub use coach::CoachAction;
pub use names::Names;
pub use opening::OpeningAction;

use super::art::room;
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::platform::Phase;
use crate::rules::battleship::computer::Habits;
use crate::rules::battleship::{self as rules, Fleet, Options, Placement, Side, Square};
use crate::rules::dice::Seed;
use crate::save::{Battle, BattleStage, Origin, Save};
use crate::ui::Touch;
use crate::ui::theme::CHART_ROOM;
use coach::Coach;
use firing::{Firing, FiringAction};
use placing::{Placed, Placing};
use questions::Step;
use tools::Tools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattleshipAction {
    Play,
    ChangeLevel,
    Open(Page),
    Ask(Step),
    Take(Step),
    DeclineLink,
    Hint,
    Mark,
}

/// What the screen shows in place of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Game,
    Records,
    Memory,
    Coach,
}

/// What the Admiral has learned, worked out again only when its memory changes.
#[derive(Default)]
pub struct Learning {
    fleets: Vec<Fleet>,
    habits: Habits,
}

impl Learning {
    pub fn from(&mut self, fleets: &[Fleet]) -> &Habits {
        if self.fleets != fleets {
            (self.fleets, self.habits) = (fleets.to_vec(), Habits::of(fleets));
        }
        &self.habits
    }
}

pub struct Battleship {
    /// The dice of the next game, unless a link gives others.
    own_seed: Seed,
    page: Page,
    placing: Placing,
    firing: Firing,
    tools: Tools,
    coach: Option<Coach>,
    learning: Learning,
    /// The rules whose records are on show.
    records_for: Options,
    /// The salvo's picks as they were last seen in the save.
    stored_picks: Vec<Square>,
}

fn battle(context: &Context) -> Option<&Battle> {
    context.save().in_progress.battleship.as_ref()
}

/// The game that the coach reviews: the one that has just ended, or else the last.
fn game_to_review(save: &Save) -> Option<&rules::Game> {
    match &save.in_progress.battleship {
        Some(battle) if battle.is_over() => battle.game(),
        _ => save.battleship.last_game.as_deref(),
    }
}

impl Battleship {
    pub fn new(context: &mut Context) -> Battleship {
        if let Some(invitation) = context.invitations.to(Game::Battleship)
            && let Some(battle) = battle(context)
            && !battle.is_over()
            && invitation.clashes_with(battle.origin)
        {
            questions::ask(Step::AcceptLink, context);
        }
        Battleship {
            own_seed: context.next_seed(Game::Battleship),
            page: Page::Game,
            placing: Placing::default(),
            firing: Firing::default(),
            tools: Tools::default(),
            coach: None,
            learning: Learning::default(),
            records_for: Options::default(),
            stored_picks: Vec::new(),
        }
    }

    fn next_seed(&self, context: &Context) -> Seed {
        let invitation = context.invitations.to(Game::Battleship);
        invitation.and_then(|invitation| invitation.seed).unwrap_or(self.own_seed)
    }

    /// Goes to the opening, unless shots are being fired.
    fn clear_the_boards(&mut self, context: &mut Context) {
        context.store.change(|save| {
            save.put_away_battle();
            save.in_progress.battleship.take_if(|battle| battle.game().is_none());
        });
        context.messages.clear();
        self.forget_the_game();
    }

    fn forget_the_game(&mut self) {
        self.placing = Placing::default();
        self.firing = Firing::default();
        self.tools = Tools::default();
    }

    fn begin(&mut self, context: &mut Context) {
        // After a reload a standing seed comes round again, with the fleet that was just revealed.
        if battle(context).is_some_and(|finished| finished.seed == self.next_seed(context)) {
            context.invitations.note_begun(Game::Battleship);
        }
        let invitation = context.invitations.to(Game::Battleship);
        let battle = Battle {
            seed: self.next_seed(context),
            origin: invitation.map_or(Origin::Free, |invitation| invitation.origin()),
            stage: BattleStage::Placing(opening::terms(context), Placement::default()),
            marks: Vec::new(),
            picks: Vec::new(),
            hinted: false,
        };
        context.store.change(|save| {
            save.put_away_battle();
            // Another tab may have begun a game since the button was drawn.
            save.in_progress.battleship.get_or_insert(battle);
        });
        context.invitations.note_begun(Game::Battleship);
        context.messages.clear();
        self.own_seed = context.next_seed(Game::Battleship);
        self.forget_the_game();
    }

    fn open(&mut self, page: Page, context: &Context) {
        self.page = page;
        self.coach = None;
        match page {
            Page::Coach => self.coach = game_to_review(context.save()).map(Coach::new),
            Page::Records => {
                let chosen = opening::terms(context).options;
                self.records_for = logbook::first_on_show(&context.save().battleship, chosen);
            }
            Page::Game | Page::Memory => {}
        }
    }

    fn press(&mut self, action: BattleshipAction, context: &mut Context) {
        match action {
            BattleshipAction::Play => self.begin(context),
            BattleshipAction::ChangeLevel => self.clear_the_boards(context),
            BattleshipAction::Open(page) => self.open(page, context),
            BattleshipAction::Ask(step) => questions::ask(step, context),
            BattleshipAction::Take(step) => self.take(step, context),
            BattleshipAction::DeclineLink => context.invitations.decline(),
            BattleshipAction::Hint if battle(context).is_some_and(Battle::counts) => {
                questions::ask(Step::FirstHint, context)
            }
            BattleshipAction::Hint if self.tools.is_hinting => self.tools.is_hinting = false,
            BattleshipAction::Hint => self.take(Step::FirstHint, context),
            BattleshipAction::Mark => {
                self.tools.is_marking ^= true;
                if self.tools.is_marking {
                    context
                        .messages
                        .show("Press squares to mark them empty. Press Mark again to shoot");
                }
            }
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) {
        match step {
            Step::AcceptLink => {
                context.store.change(|save| save.play_battleship(rules::Game::resign));
                self.clear_the_boards(context);
            }
            Step::DropFleet => self.clear_the_boards(context),
            Step::Resign => {
                context.store.change(|save| save.play_battleship(rules::Game::resign));
                context.messages.say("You have resigned");
                context.play(Sound::Defeat);
            }
            Step::FirstHint => {
                context.store.change(|save| {
                    if let Some(battle) = &mut save.in_progress.battleship {
                        battle.hinted = true;
                    }
                });
                self.tools.is_hinting = true;
            }
            Step::Forget => {
                context.store.change(|save| save.battleship.memory.clear());
                context.messages.say("The Admiral has forgotten you");
            }
        }
    }

    /// The square that an input marks as empty, or unmarks.
    fn marked_by(&mut self, input: &Input) -> Option<Square> {
        let action = match *input {
            Input::Press(action) if self.tools.is_marking => action,
            Input::Pointer(Touch { phase: Phase::Secondary, over, .. }) => over?,
            _ => return None,
        };
        match action {
            Action::Firing(FiringAction::Target(square)) => Some(square),
            Action::Firing(FiringAction::Typed | FiringAction::Fire)
                if matches!(input, Input::Press(_)) =>
            {
                self.firing.take_aim()
            }
            _ => None,
        }
    }

    fn play(&mut self, input: Input, context: &mut Context) {
        let Some(Battle { seed, stage, .. }) = battle(context).cloned() else {
            return opening::handle(input, context);
        };
        let (terms, placement) = match (stage, self.marked_by(&input)) {
            (BattleStage::Placing(terms, placement), _) => (terms, placement),
            (BattleStage::Firing(_), Some(square)) => return tools::mark(square, context),
            (BattleStage::Firing(game), None) => return self.firing.handle(input, &game, context),
        };
        let next = match self.placing.handle(input, placement, seed, terms.options, context) {
            Some(Placed::Changed(placement)) => BattleStage::Placing(terms, placement),
            Some(Placed::Done(fleet)) => {
                BattleStage::Firing(Box::new(rules::Game::new(seed, terms, fleet)))
            }
            Some(Placed::Back) => return self.clear_the_boards(context),
            Some(Placed::BackWithShips) => return questions::ask(Step::DropFleet, context),
            None => return,
        };
        context.store.change(|save| {
            if let Some(battle) =
                save.in_progress.battleship.as_mut().filter(|battle| battle.game().is_none())
            {
                battle.stage = next;
            }
        });
    }

    fn exchange_shots(&mut self, seconds: f32, context: &mut Context) -> Option<()> {
        let battle = battle(context)?;
        let order = self.firing.update(seconds, battle.game()?)?;
        let memory =
            if battle.origin.counts() { &context.save().battleship.memory[..] } else { &[] };
        let (habits, names) = (
            self.learning.from(memory),
            Names::new(battle.seed, battle.game()?.terms().level, context.save()),
        );
        let fired =
            context.store.change(|save| save.play_battleship(|game| order.carry_out(game, habits)));
        self.firing.report(fired??, &names, context);
        let winner = self::battle(context)?.game()?.winner()?;
        context.play(if winner == Side::Person { Sound::Victory } else { Sound::Defeat });
        Some(())
    }

    /// Takes up the picks of a salvo from before a reload, or from another tab.
    fn recall_picks(&mut self, context: &Context) {
        if let Some(battle) = battle(context)
            && let Some(game) = battle.game()
            && battle.picks != self.stored_picks
        {
            self.firing.restore(&battle.picks, game);
        }
    }

    fn store_picks(&mut self, context: &mut Context) {
        let Some(battle) = battle(context) else { return };
        self.stored_picks = battle.game().map(|game| self.firing.picks(game)).unwrap_or_default();
        if self.stored_picks != battle.picks {
            let stage = battle.stage.clone();
            context.store.change(|save| {
                if let Some(battle) = &mut save.in_progress.battleship
                    && battle.stage == stage
                {
                    battle.picks = self.stored_picks.clone();
                }
            });
        }
    }
}

impl Screen for Battleship {
    fn enter(&mut self, context: &mut Context) {
        if context.is_back_from_aside() {
            return;
        }
        if battle(context).is_some_and(Battle::is_over) {
            self.clear_the_boards(context);
        }
        // A review that was left for the menu is still open.
        if self.page != Page::Coach || battle(context).is_some() {
            self.open(Page::Game, context);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match (input, &mut self.coach) {
            (Input::Press(Action::Battleship(action)), _) => self.press(action, context),
            (Input::Press(Action::Opening(OpeningAction::Name)), _) => self.begin(context),
            (Input::Press(Action::Opening(rule)), _) if self.page == Page::Records => {
                rule.toggle(&mut self.records_for)
            }
            (input, Some(coach)) => coach.handle(input, context),
            (input, None) => self.play(input, context),
        }
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        let has_page_open = self.page != Page::Game;
        self.open(Page::Game, context);
        has_page_open
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        if context.dialogs.is_open() {
            return;
        }
        self.placing.update(seconds);
        self.recall_picks(context);
        self.exchange_shots(seconds, context);
        self.store_picks(context);
        self.tools.update(battle(context).filter(|battle| battle.hinted).and_then(Battle::game));
        if self.page == Page::Memory {
            self.learning.from(&context.save().battleship.memory);
        }
        if let Some(battle) = battle(context)
            && battle.is_over()
        {
            context.invitations.note_over(Game::Battleship, battle.origin);
        }
    }

    fn link(&self, context: &Context) -> Option<Link> {
        let battle = battle(context)?;
        let game = battle.game()?;
        let has_won = game.winner() == Some(Side::Person);
        Some(Link {
            game: Some(Game::Battleship),
            seed: Some(battle.seed),
            level: Some(game.terms().level),
            options: Some(game.terms().options),
            beat: has_won.then_some(game.target_grid(Side::Person).shots().len() as u32),
            is_assisted: has_won && battle.hinted,
            monster: None,
        })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        room::wall(&mut ui.canvas, CHART_ROOM);
        let save = context.save();
        match (self.page, &self.coach, battle(context)) {
            (_, Some(coach), _) => coach.draw(ui),
            (Page::Records, ..) => logbook::records(ui, &save.battleship, self.records_for),
            (Page::Memory, ..) => {
                logbook::memory(ui, &self.learning.habits, self.learning.fleets.len())
            }
            (.., None) => opening::draw(
                ui,
                &Names::new(self.next_seed(context), opening::terms(context).level, save),
                context,
            ),
            (.., Some(Battle { stage: BattleStage::Placing(terms, placement), .. })) => {
                let body = super::header::game_bar(ui, "Place your fleet");
                dock::draw(ui, body, &self.placing, placement, terms.options, save);
            }
            (.., Some(battle)) => {
                self.tools.draw_game(ui, battle, &self.firing, !context.dialogs.is_open(), context)
            }
        }
    }
}

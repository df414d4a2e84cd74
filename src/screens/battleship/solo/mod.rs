//! Battleship against the computer: which page is on show, and the buttons that begin and end a game.
//!
//! The game lives in the save and nowhere else, and the screen is drawn from it.

mod boast;
mod moves;
mod notes;
mod opening;
mod questions;
mod records;
mod tools;

use super::coach::{CloseCoach, Coach, Pupil};
use super::{challenge, pair};
use crate::audio::Sound;
use crate::rules::battleship::{
    Game, Marksmanship, Mistake, Options, PERSON, Placement, SeatView, Side, Square,
};
use crate::rules::dice::Seed;
use crate::save::{Battle, BattleStage, Origin, Save};
use crate::screens::Screen;
use crate::shell::{Context, GameKind, Parcel};
use crate::ui::theme::CHART_ROOM;
use crate::ui::{Input, Ui};
use crate::views::art::room;
use crate::views::chart::dock::Dock;
use crate::views::chart::firing::Firing;
use crate::views::chart::placing::Placing;
use crate::views::chart::{LearningCache, Names};
use opening::OpeningAction;
use questions::FinalStep;
use tools::Tools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SoloAction {
    Play,
    TwoPlayers,
    Challenge,
    ChangeLevel,
    Open(SoloPage),
    Ask(FinalStep),
    Take(FinalStep),
    DeclineLink,
    Hint,
    ShowHideouts(bool),
}

/// What the screen shows in place of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum SoloPage {
    #[default]
    Game,
    Records,
    Memory,
    Coach,
}

pub struct Solo {
    /// The dice of the next game, unless a link gives others.
    own_seed: Seed,
    page: SoloPage,
    placing: Placing,
    firing: Firing,
    tools: Tools,
    coach: Option<Coach>,
    /// The habit that the coach has named. Its advice is given again as the next game starts.
    reminder: Option<Mistake>,
    learning: LearningCache,
    /// The notes are open at where the Admiral hides, and not where it looks.
    shows_hideouts: bool,
    /// The rules whose records are on show.
    records_for: Options,
    /// The salvo's picks as they were last seen in the save.
    stored_picks: Vec<Square>,
}

fn battle(context: &Context) -> Option<&Battle> {
    context.save().in_progress.battleship.as_ref()
}

/// The game that the coach reviews: the one that has just ended, or else the last.
fn game_to_review(save: &Save) -> Option<SeatView<'_>> {
    match &save.in_progress.battleship {
        Some(battle) if battle.is_over() => battle.game(),
        _ => save.battleship.last_game.as_ref().map(|game| game.view(PERSON)),
    }
}

fn coach_for(save: &Save) -> Option<Coach> {
    let game = game_to_review(save)?;
    let pupils = [Pupil::player(game), Pupil::computer(game, Side::Enemy, "Enemy")];
    Some(Coach::new(pupils).with_aims(save.battleship.aims()))
}

fn resign(save: &mut Save) {
    save.play_battleship(|game: &mut Game| game.resign(PERSON));
}

impl Solo {
    pub fn new(context: &mut Context) -> Solo {
        if let Some(invitation) = context.invitations.to(GameKind::Battleship)
            && let Some(battle) = battle(context)
            && !battle.is_over()
            && invitation.clashes_with(battle.origin)
        {
            questions::ask(FinalStep::AcceptLink, context);
        }
        Solo {
            own_seed: context.next_seed(GameKind::Battleship),
            page: SoloPage::Game,
            placing: Placing::default(),
            firing: Firing::default(),
            tools: Tools::default(),
            coach: None,
            reminder: None,
            shows_hideouts: false,
            learning: LearningCache::default(),
            records_for: Options::default(),
            stored_picks: Vec::new(),
        }
    }

    pub fn is_asked_by(input: &Input) -> bool {
        input.pressed::<SoloAction>().is_some()
    }

    fn next_seed(&self, context: &Context) -> Seed {
        let invitation = context.invitations.to(GameKind::Battleship);
        invitation.and_then(|invitation| invitation.seed).unwrap_or(self.own_seed)
    }

    fn take_a_seed(&mut self, context: &mut Context) -> Seed {
        let seed = self.next_seed(context);
        context.invitations.note_begun(GameKind::Battleship);
        self.own_seed = context.next_seed(GameKind::Battleship);
        seed
    }

    /// Goes to the opening, unless shots are being fired.
    fn clear_the_boards(&mut self, context: &mut Context) {
        context.store.change(|save| {
            save.put_away_battle();
            let battle = &mut save.in_progress.battleship;
            if battle.as_ref().is_some_and(|battle| battle.game().is_none()) {
                *battle = None;
            }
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
            context.invitations.note_begun(GameKind::Battleship);
        }
        let battle = Battle {
            seed: self.take_a_seed(context),
            origin: context.invitations.origin_of(GameKind::Battleship),
            level: opening::terms(context).level,
            stage: BattleStage::Placing {
                options: opening::terms(context).options,
                placement: Placement::default(),
            },
            marks: Vec::new(),
            picks: Vec::new(),
            hinted: false,
            marksmanship: Marksmanship::default(),
        };
        context.store.change(|save| {
            save.put_away_battle();
            // Another tab may have begun a game since the button was drawn.
            save.in_progress.battleship.get_or_insert(battle);
        });
        context.messages.clear();
        self.forget_the_game();
    }

    fn open(&mut self, page: SoloPage, context: &Context) {
        self.page = page;
        self.coach = None;
        match page {
            SoloPage::Coach => {
                self.coach = coach_for(context.save());
                self.reminder = self.coach.as_ref().and_then(Coach::habit);
            }
            SoloPage::Records => {
                let chosen = opening::terms(context).options;
                self.records_for = records::first_on_show(&context.save().battleship, chosen);
            }
            SoloPage::Game | SoloPage::Memory => {}
        }
    }

    fn press(&mut self, action: SoloAction, context: &mut Context) {
        match action {
            SoloAction::Play => self.begin(context),
            SoloAction::TwoPlayers => {
                let options = opening::terms(context).options;
                pair::begin(self.take_a_seed(context), options, context);
            }
            SoloAction::Challenge => {
                let options = opening::terms(context).options;
                challenge::begin(self.take_a_seed(context), options, context);
            }
            SoloAction::ChangeLevel => self.clear_the_boards(context),
            SoloAction::Open(page) => self.open(page, context),
            SoloAction::Ask(step) => questions::ask(step, context),
            SoloAction::Take(step) => self.take(step, context),
            SoloAction::ShowHideouts(shows) => self.shows_hideouts = shows,
            SoloAction::DeclineLink => context.invitations.decline(),
            SoloAction::Hint if battle(context).is_some_and(Battle::counts) => {
                questions::ask(FinalStep::FirstHint, context);
            }
            SoloAction::Hint if self.tools.is_hinting => self.tools.is_hinting = false,
            SoloAction::Hint => self.take(FinalStep::FirstHint, context),
        }
    }

    fn take(&mut self, step: FinalStep, context: &mut Context) {
        match step {
            FinalStep::AcceptLink => {
                context.store.change(resign);
                self.clear_the_boards(context);
            }
            FinalStep::DropFleet => self.clear_the_boards(context),
            FinalStep::Resign => {
                context.store.change(resign);
                context.messages.say("You have resigned");
                context.play(Sound::Defeat);
            }
            FinalStep::FirstHint => {
                context.store.change(|save| {
                    if let Some(battle) = &mut save.in_progress.battleship {
                        battle.hinted = true;
                    }
                });
                self.tools.is_hinting = true;
            }
            FinalStep::Forget => {
                context.store.change(|save| save.battleship.memory.clear());
                context.messages.say("The Admiral has forgotten you");
            }
        }
    }
}

impl Screen for Solo {
    fn enter(&mut self, context: &mut Context) {
        if context.is_back_from_aside() {
            return;
        }
        if battle(context).is_some_and(Battle::is_over) {
            self.clear_the_boards(context);
        }
        // A review that was left for the menu is still open.
        if self.page != SoloPage::Coach || battle(context).is_some() {
            self.open(SoloPage::Game, context);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        let choice = input.pressed::<OpeningAction>();
        if let Some(action) = input.pressed::<SoloAction>() {
            self.press(action, context);
        } else if choice == Some(OpeningAction::Name) {
            self.begin(context);
        } else if let Some(rule) = choice
            && self.page == SoloPage::Records
        {
            rule.toggle(&mut self.records_for);
        } else if input.pressed::<CloseCoach>().is_some() {
            self.open(SoloPage::Game, context);
        } else if let Some(coach) = &mut self.coach {
            coach.handle(input, context);
        } else {
            self.play(input, context);
        }
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        let has_page_open = self.page != SoloPage::Game;
        self.open(SoloPage::Game, context);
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
        if self.page == SoloPage::Memory {
            self.learning.for_game(Origin::Free, context.save());
        }
        if let Some(battle) = battle(context)
            && battle.is_over()
        {
            context.invitations.note_over(GameKind::Battleship, battle.origin);
        }
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        boast::parcel(battle(context)?)
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let save = context.save();
        if let Some(battle) = battle(context)
            && self.coach.is_none()
            && !matches!(self.page, SoloPage::Records | SoloPage::Memory)
        {
            return match &battle.stage {
                BattleStage::Placing { options, placement } => {
                    Dock { placing: &self.placing, placement, options: *options }.draw(ui, save);
                }
                BattleStage::Firing(game) => {
                    self.tools.draw_game(ui, battle, game.view(PERSON), &self.firing, context);
                }
            };
        }
        room::wall(&mut ui.canvas, CHART_ROOM);
        match (self.page, &self.coach) {
            (_, Some(coach)) => coach.draw(ui),
            (SoloPage::Records, _) => records::draw(ui, &save.battleship, self.records_for),
            (SoloPage::Memory, _) => {
                notes::draw(ui, &self.learning, self.shows_hideouts);
            }
            _ => {
                let names =
                    Names::new(self.next_seed(context), opening::terms(context).level, save);
                opening::draw(ui, &names, context);
            }
        }
    }
}

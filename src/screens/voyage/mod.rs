//! The Voyage screen. It turns presses and ticks into commands for the one live run.
//! `reactions` has what comes of the events, and `scenes` what is drawn.

mod awaiting;
mod chart;
mod chest;
mod ending;
mod fighting;
mod gifts;
mod harbour;
mod hold;
mod logbook;
mod meeting;
mod pets;
mod reactions;
mod ribbon;
mod scenes;
mod strip;
mod taming;

use super::Screen;
use crate::audio::Sound;
use crate::platform::Key;
use crate::rules::arena::Fight;
use crate::rules::battleship::{Options, Placement};
use crate::rules::dice::Seed;
use crate::rules::dodge::Raid;
use crate::rules::relic::Relic;
use crate::rules::voyage::{Command, Stage, Voyage};
use crate::save::{LiveRun, Origin, Run};
use crate::shell::dialogs::{Dialog, Question};
use crate::shell::{Context, GameKind, Invitation, Parcel};
use crate::ui::motion::LONG_AGO;
use crate::ui::{Input, Ui};
use crate::views::arena::Arena;
use crate::views::chart::LearningCache;
use crate::views::chart::firing::{Firing, Order};
use crate::views::chart::placing::{self, Placed, Placing};
use crate::views::weapon_card::RepairNews;
use chart::aiming::Aiming;
use chart::flashes::Flashes;
use chest::Chest;
use harbour::Harbour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum VoyageAction {
    Accept(usize),
    SailOn,
    Pick(usize),
    ChoosePet(usize),
    Board,
    Repair,
    Enchant(usize),
    Heal,
    AskToAbandon,
    Abandon,
    AcceptLink,
    DeclineLink,
    Harbour,
    SailAgain,
}

pub struct VoyageScreen {
    run: LiveRun,
    harbour: Harbour,
    placing: Placing,
    firing: Firing,
    aiming: Aiming,
    flashes: Flashes,
    learning: LearningCache,
    chest: Chest,
    arena: Option<Arena>,
    /// One of these stays on show for a moment after the run has gone on.
    finished_fight: Option<Box<Fight>>,
    finished_raid: Option<Box<Raid>>,
    /// The run has left the chart, which is to stay on show under a ribbon.
    is_ribbon_due: bool,
    /// The seconds for which it still does.
    ribbon_for: f32,
    /// The run has come to a new scene, whose hatch opens once the last has been seen out.
    is_hatch_due: bool,
    hatch_age: f32,
    /// Seconds since the latest choice.
    choice_age: f32,
    repair: Option<RepairNews>,
    has_shown_ending: bool,
}

/// A question about the run as it stands, which closes if another tab moves that on.
fn about_the_run(question: Question, context: &Context) -> Dialog {
    let subject = context.save().in_progress.voyage.clone();
    Dialog::new(question).only_while(move |save| save.in_progress.voyage == subject)
}

fn ask_to_abandon(detail: &str, context: &Context) -> Dialog {
    let question = Question {
        title: "Abandon this Voyage?",
        detail: detail.into(),
        safe: "Sail on",
        bold: "Abandon",
    };
    about_the_run(question, context)
}

/// A revenge has the seed of the run that it answers, and other ghosts.
fn asks_for_another(invitation: &Invitation, run: &Run) -> bool {
    let ghosts = invitation.haunted_fleet().map(|haunted| &haunted.haunting);
    let has_other_ghosts = ghosts.is_some() && ghosts != run.voyage.outfit().haunting.as_ref();
    invitation.clashes_with(run.origin) || has_other_ghosts
}

impl VoyageScreen {
    pub fn new(context: &mut Context) -> VoyageScreen {
        if let Some(invitation) = context.invitations.to(GameKind::Voyage)
            && let Some(run) = &context.save().in_progress.voyage
            && run.voyage.ending().is_none()
            && asks_for_another(invitation, run)
        {
            let detail =
                "The link is to another Voyage. This one will end here, with the score so far.";
            let dialog = ask_to_abandon(detail, context)
                .if_confirmed(VoyageAction::AcceptLink)
                .otherwise(VoyageAction::DeclineLink);
            context.dialogs.open(dialog);
        }
        VoyageScreen::with(LiveRun::default())
    }

    /// With nothing left on show from any other run.
    fn with(run: LiveRun) -> VoyageScreen {
        let is_in_a_fight = run
            .get()
            .is_some_and(|run| matches!(run.voyage.stage(), Stage::Fighting(_) | Stage::Raided(_)));
        VoyageScreen {
            run,
            harbour: Harbour::default(),
            placing: Placing::default(),
            firing: Firing::default(),
            aiming: Aiming::default(),
            flashes: Flashes::default(),
            learning: LearningCache::default(),
            chest: Chest::default(),
            arena: if is_in_a_fight { Some(Arena::paused()) } else { None },
            finished_fight: None,
            finished_raid: None,
            is_ribbon_due: false,
            ribbon_for: 0.0,
            is_hatch_due: false,
            hatch_age: LONG_AGO,
            choice_age: LONG_AGO,
            repair: None,
            has_shown_ending: false,
        }
    }

    fn follow_save(&mut self, context: &Context) {
        if self.run.follow(context.save()) {
            *self = VoyageScreen::with(std::mem::take(&mut self.run));
        }
    }

    fn voyage(&self) -> Option<&Voyage> {
        self.run.get().map(|run| &run.voyage)
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        let events = self.run.apply(command, &mut context.store);
        self.show(events, context);
        self.unroll_the_ribbon();
    }

    fn is_seeing_a_fight_out(&self) -> bool {
        self.finished_fight.is_some() || self.finished_raid.is_some()
    }

    fn is_the_chart_on_show(&self) -> bool {
        let is_on_it = self.voyage().is_some_and(|voyage| matches!(voyage.stage(), Stage::Chart));
        self.ribbon_for > 0.0 || (is_on_it && self.arena.is_none())
    }

    /// The relics to choose from, once nothing else is on show.
    fn chest_on_show(&self) -> Option<Vec<Relic>> {
        if self.ribbon_for > 0.0 || self.is_seeing_a_fight_out() {
            return None;
        }
        self.voyage()?.open_chest()
    }

    fn press(&mut self, action: VoyageAction, context: &mut Context) {
        match action {
            VoyageAction::Pick(index) => self.command(Command::Pick(index), context),
            VoyageAction::Accept(index) => self.command(Command::Accept(index), context),
            VoyageAction::SailOn => self.command(Command::SailOn, context),
            VoyageAction::ChoosePet(index) => self.command(Command::ChoosePet(index), context),
            VoyageAction::Board => self.command(Command::Board, context),
            VoyageAction::Repair => self.command(Command::Repair, context),
            VoyageAction::Enchant(index) => self.command(Command::Enchant(index), context),
            VoyageAction::Heal => self.command(Command::Heal, context),
            VoyageAction::AskToAbandon => {
                let dialog = ask_to_abandon("It will end here, with the score so far.", context);
                context.dialogs.open(dialog.if_confirmed(VoyageAction::Abandon));
            }
            VoyageAction::Abandon => self.command(Command::Abandon, context),
            VoyageAction::AcceptLink => {
                self.command(Command::Abandon, context);
                self.go_to_harbour(context);
            }
            VoyageAction::DeclineLink => context.invitations.decline(),
            VoyageAction::Harbour => self.go_to_harbour(context),
            VoyageAction::SailAgain => {
                self.go_to_harbour(context);
                harbour::sail_as_before(context);
            }
        }
    }

    /// Unless a run is really under way.
    fn go_to_harbour(&mut self, context: &mut Context) {
        LiveRun::put_away(&mut context.store);
        self.follow_save(context);
    }

    fn play(&mut self, input: &Input, context: &mut Context) {
        let Some(Run { voyage, .. }) = self.run.get() else { return };
        match (voyage.stage(), input) {
            (&Stage::Placing(placement), _) => {
                self.place(input, placement, voyage.seed_for_placing(), context);
            }
            (Stage::Chart, _) => {
                if let Some(command) = self.aiming.handle(input, voyage, &mut self.firing, context)
                {
                    self.command(command, context);
                }
            }
            (Stage::Building(_), &Input::KeyDown(Key::Char(digit @ '1'..='3')))
                if self.ribbon_for <= 0.0 =>
            {
                self.command(Command::Pick(digit as usize - '1' as usize), context);
            }
            _ => {}
        }
    }

    fn place(&mut self, input: &Input, placement: Placement, seed: Seed, context: &mut Context) {
        match self.placing.handle(input, placement, seed, Options::default(), context) {
            Some(Placed::Changed(placement)) => self.command(Command::Arrange(placement), context),
            Some(Placed::Done(fleet)) => self.command(Command::Start(fleet), context),
            Some(Placed::Back) => self.go_to_harbour(context),
            Some(Placed::BackWithShips) => {
                let dialog = about_the_run(placing::question_before_leaving(), context);
                context.dialogs.open(dialog.if_confirmed(VoyageAction::Harbour));
            }
            None => {}
        }
    }

    fn exchange_shots(&mut self, seconds: f32, context: &mut Context) {
        let Some(Run { voyage, origin, .. }) = self.run.get() else { return };
        if !matches!(voyage.stage(), Stage::Chart) || self.arena.is_some() {
            return self.firing.rest(seconds);
        }
        let Some(game) = voyage.game() else { return };
        let Some(order) = self.firing.update(seconds, game) else { return };
        let command = match &order {
            Order::Fire(squares) => Command::Fire(squares),
            Order::Reply => Command::Reply(&self.learning.for_game(*origin, context.save()).habits),
        };
        let events = self.run.apply(command, &mut context.store);
        self.show(events, context);
    }

    /// The hat lands on the monster that is being tamed.
    fn cheer_on_cue(&self, seconds: f32, context: &mut Context) {
        let is_taming = self.voyage().is_some_and(|voyage| matches!(voyage.stage(), Stage::Taming));
        if is_taming
            && (self.hatch_age..self.hatch_age + seconds).contains(&taming::STRUGGLE_SECONDS)
        {
            context.play(Sound::LevelUp);
        }
    }

    /// Whether a player who comes to the screen would rather see the harbour than this run.
    fn is_done_with(&self, run: &Run, context: &Context) -> bool {
        if run.voyage.ending().is_none() {
            let is_stale_daily =
                matches!(run.origin, Origin::Daily { day, .. } if day < context.today());
            is_stale_daily && run.voyage.game().is_none()
        } else if self.has_shown_ending {
            !context.is_back_from_aside()
        } else {
            // A challenge does not wait behind an old ending.
            context
                .invitations
                .to(GameKind::Voyage)
                .is_some_and(|invitation| !invitation.is_standing())
        }
    }
}

impl Screen for VoyageScreen {
    fn enter(&mut self, context: &mut Context) {
        self.follow_save(context);
        self.harbour.enter(context);
        if let Some(arena) = &mut self.arena {
            arena.wait();
        }
        if self.run.get().is_some_and(|run| self.is_done_with(run, context)) {
            self.go_to_harbour(context);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        self.follow_save(context);
        if let Some(action) = input.pressed::<VoyageAction>() {
            self.press(action, context);
        } else if self.run.get().is_none() {
            self.harbour.handle(input, context);
        } else if self.chest_on_show().is_some() {
            if let Some(command) = self.chest.handle(input) {
                self.command(command, context);
            }
        } else if let Some(arena) = &mut self.arena {
            if self.ribbon_for <= 0.0 || matches!(input, Input::Blur) {
                arena.handle(input, context);
            }
        } else {
            self.play(input, context);
        }
        self.follow_save(context);
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        if self.run.get().is_none() {
            return self.harbour.step_back();
        }
        let is_on_deck = self.ribbon_for <= 0.0 && self.chest_on_show().is_none();
        self.aiming.cancel() || (is_on_deck && self.arena.as_mut().is_some_and(Arena::step_back))
    }

    fn follow_storage(&mut self, context: &Context) {
        self.follow_save(context);
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.follow_save(context);
        // Share, on the ending, is the one dialog that play need not wait for.
        if context.dialogs.is_open()
            && self.voyage().is_some_and(|voyage| voyage.ending().is_none())
        {
            return;
        }
        self.cheer_on_cue(seconds, context);
        if self.is_the_chart_on_show() {
            self.flashes.update(seconds);
        }
        self.choice_age += seconds;
        self.hatch_age += seconds;
        self.ribbon_for -= seconds;
        self.placing.update(seconds);
        self.exchange_shots(seconds, context);
        if self.chest_on_show().is_some() {
            self.chest.update(seconds);
            if let Some(arena) = &self.arena {
                context.held_theme = Some(arena.theme());
            }
        } else if self.ribbon_for <= 0.0 {
            self.fight(seconds, context);
        }
        self.unroll_the_ribbon();
        if self.is_hatch_due && self.ribbon_for <= 0.0 && !self.is_seeing_a_fight_out() {
            self.open_hatch(context);
        }
        if let Some(run) = self.run.get()
            && run.voyage.ending().is_some()
        {
            context.invitations.note_over(GameKind::Voyage, run.origin);
        }
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        ending::parcel(self.run.get()?, context)
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        match self.run.get() {
            Some(run) => self.draw_run(ui, run, context),
            None => self.harbour.draw(ui, context),
        }
    }
}

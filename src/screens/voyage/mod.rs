//! The Voyage screen. Each stage is one of the other games' own screens, or a small one of its
//! own, and the run lives in the save.

mod ending;
mod harbour;
mod hold;
mod smithy;
mod strip;

pub use harbour::HarbourAction;

use super::arena::Arena;
use super::art::room;
use super::battleship::chart::{Chart, Notes};
use super::battleship::firing::Firing;
use super::battleship::placing::{self, Placed, Placing};
use super::battleship::{Learning, Names, dock};
use super::dialogs::{Dialog, Question};
use super::forge::repair_news;
use super::header;
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::rules::battleship::Options;
use crate::rules::voyage::{Command, Deed, Ending, Stage, Voyage};
use crate::rules::warrior::Repair;
use crate::save::{Origin, Run};
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::CHART_ROOM;
use std::mem::{Discriminant, discriminant};

/// After a sinking the chart stays this long, and then the hatch takes this long to open.
const SINKING_SECONDS: f32 = 1.4;
const HATCH_SECONDS: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VoyageAction {
    Pick(usize),
    Board,
    Repair,
    Enchant(usize),
    Heal,
    AskToAbandon,
    Abandon,
    AcceptLink,
    DeclineLink,
    Harbour,
}

pub struct VoyageScreen {
    placing: Placing,
    firing: Firing,
    learning: Learning,
    /// A fight stays on show for a moment after the run has gone on.
    arena: Option<Arena>,
    /// The seconds for which the chart still shows, after a ship has sunk.
    sinking_for: f32,
    /// The stage on show, and the seconds since its hatch began to open.
    shown: (Option<Discriminant<Stage>>, f32),
    /// Seconds since the latest choice.
    age: f32,
    repair: Option<(Repair, String)>,
}

fn run(context: &Context) -> Option<&Run> {
    context.save().in_progress.voyage.as_ref()
}

/// A question about the run as it stands, which closes if another tab moves that on.
fn about_the_run(question: Question, context: &Context) -> Dialog {
    let subject = run(context).cloned();
    Dialog::new(question).only_while(move |save| save.in_progress.voyage == subject)
}

fn abandon_question(detail: &str) -> Question {
    Question {
        title: "Abandon this Voyage?",
        detail: detail.into(),
        safe: "Sail on",
        bold: "Abandon",
    }
}

impl VoyageScreen {
    pub fn new(context: &mut Context) -> VoyageScreen {
        if let Some(invitation) = context.invitations.to(Game::Voyage)
            && let Some(run) = run(context)
            && run.voyage.ending().is_none()
            && invitation.clashes_with(run.origin)
        {
            let detail =
                "The link is to another Voyage. This one will end here, with the score so far.";
            let dialog = about_the_run(abandon_question(detail), context)
                .if_confirmed(VoyageAction::AcceptLink)
                .otherwise(VoyageAction::DeclineLink);
            context.dialogs.open(dialog);
        }
        VoyageScreen {
            placing: Placing::default(),
            firing: Firing::default(),
            learning: Learning::default(),
            arena: None,
            sinking_for: 0.0,
            shown: (run(context).map(|run| discriminant(run.voyage.stage())), LONG_AGO),
            age: LONG_AGO,
            repair: None,
        }
    }

    fn command(&mut self, command: Command, mut sound: Sound, context: &mut Context) {
        let Some(Ok(repair)) =
            context.store.change(|save| save.sail(|voyage| voyage.apply(command)))
        else {
            return;
        };
        let Some(Run { voyage, .. }) = run(context) else { return };
        self.age = 0.0;
        self.repair = None;
        if let (Some(outcome), Some(&Deed::Repaired(before, _))) = (repair, voyage.deeds().last()) {
            let news = repair_news(outcome, before, voyage.warrior().weapon());
            (self.repair, sound) = (Some((outcome, news.0)), news.1);
        }
        let news = self
            .repair
            .as_ref()
            .map(|repair| repair.1.clone())
            .or(voyage.draft().map(super::monster::summary));
        if command == Command::Board {
            self.arena = voyage.fight_under_way().cloned().map(Arena::new);
        }
        news.into_iter().for_each(|news| context.messages.say(news));
        context.play(sound);
    }

    fn press(&mut self, action: VoyageAction, context: &mut Context) {
        match action {
            VoyageAction::Pick(index) => self.command(Command::Pick(index), Sound::Growl, context),
            VoyageAction::Board => self.command(Command::Board, Sound::Horn, context),
            VoyageAction::Repair => self.command(Command::Repair, Sound::Clang, context),
            VoyageAction::Enchant(index) => {
                self.command(Command::Enchant(index), Sound::Spell, context)
            }
            VoyageAction::Heal => self.command(Command::Heal, Sound::Heal, context),
            VoyageAction::AskToAbandon => {
                let question = abandon_question("It will end here, with the score so far.");
                let dialog = about_the_run(question, context).if_confirmed(VoyageAction::Abandon);
                context.dialogs.open(dialog);
            }
            VoyageAction::Abandon => self.command(Command::Abandon, Sound::Defeat, context),
            VoyageAction::AcceptLink => {
                self.command(Command::Abandon, Sound::Defeat, context);
                self.leave(context);
            }
            VoyageAction::DeclineLink => context.invitations.decline(),
            VoyageAction::Harbour => self.leave(context),
        }
    }

    /// Goes back to the harbour, unless a run is really under way.
    fn leave(&mut self, context: &mut Context) {
        let is_idle =
            |run: &mut Run| matches!(run.voyage.stage(), Stage::Over(_) | Stage::Placing(_));
        context.store.change(|save| save.in_progress.voyage.take_if(is_idle));
        (self.placing, self.firing, self.arena, self.sinking_for) = Default::default();
    }

    fn play(&mut self, input: Input, voyage: &Voyage, context: &mut Context) {
        match (voyage.stage(), voyage.game()) {
            (&Stage::Placing(placement), _) => match self.placing.handle(
                input,
                placement,
                voyage.seed(),
                Options::default(),
                context,
            ) {
                Some(Placed::Changed(placement)) => {
                    self.command(Command::Arrange(placement), Sound::Place, context)
                }
                Some(Placed::Done(fleet)) => {
                    self.command(Command::Start(fleet), Sound::Horn, context);
                    context.messages.show("Sink a ship to board it. Take all five to win");
                }
                Some(Placed::Back) => self.leave(context),
                Some(Placed::BackWithShips) => {
                    let dialog = about_the_run(placing::question_before_leaving(), context);
                    context.dialogs.open(dialog.if_confirmed(VoyageAction::Harbour));
                }
                None => {}
            },
            (Stage::Chart, Some(game)) => self.firing.handle(input, game, context),
            _ => {}
        }
    }

    fn exchange_shots(&mut self, seconds: f32, context: &mut Context) -> Option<()> {
        let Run { voyage, .. } = run(context)?;
        if *voyage.stage() != Stage::Chart || self.arena.is_some() {
            self.firing.rest(seconds);
            return None;
        }
        let order = self.firing.update(seconds, voyage.game()?)?;
        let memory =
            if run(context)?.origin.counts() { &context.save().battleship.memory[..] } else { &[] };
        let habits = self.learning.from(memory);
        let names = Names::new(voyage.seed(), voyage.level(), context.save());
        let fired = context.store.change(|save| {
            save.sail(|voyage| voyage.on_chart(|game| order.carry_out(game, habits)))
        });
        self.firing.report(fired???, &names, context);
        let voyage = &run(context)?.voyage;
        if *voyage.stage() != Stage::Chart {
            self.sinking_for = SINKING_SECONDS;
            self.arena = voyage.fight_under_way().cloned().map(Arena::new);
        }
        Some(())
    }

    fn fight(&mut self, seconds: f32, context: &mut Context) {
        let stored = run(context).and_then(|run| run.voyage.fight_under_way());
        Arena::follow(&mut self.arena, stored);
        let Some(arena) = &mut self.arena else { return };
        if arena.update(seconds, context) {
            context.store.change(|save| save.catch_up_with(&arena.fight));
        }
        self.arena.take_if(|arena| arena.result_age().is_some_and(|age| age > 0.6));
    }

    /// Opens the hatch on a stage that has just come.
    fn follow_stage(&mut self, seconds: f32, context: &mut Context) {
        let stage = run(context).map(|run| run.voyage.stage());
        let is_lingering = self.arena.as_ref().is_some_and(|arena| arena.fight.outcome().is_some());
        self.shown.1 += seconds;
        if stage.map(discriminant) == self.shown.0 || is_lingering {
            return;
        }
        let is_placing = |stage: Option<Discriminant<Stage>>| {
            stage.is_none_or(|stage| stage == discriminant(&Stage::Placing(Default::default())))
        };
        let is_plain = is_placing(self.shown.0) || stage.is_none();
        self.shown = (stage.map(discriminant), if is_plain { LONG_AGO } else { 0.0 });
        if let Some(&Stage::Over(ending)) = stage {
            context.messages.say(ending::headline(ending).1);
            context.play(if ending == Ending::Victory { Sound::Victory } else { Sound::Defeat });
        } else if !is_plain {
            context.play(Sound::Creak);
        }
    }

    fn draw_chart(&self, ui: &mut Ui, voyage: &Voyage, context: &Context) {
        let Some(game) = voyage.game() else { return };
        room::wall(&mut ui.canvas, CHART_ROOM);
        let (names, is_live) = (
            &Names::new(voyage.seed(), voyage.level(), context.save()),
            !context.dialogs.is_open() && self.sinking_for <= 0.0,
        );
        let strip = |ui: &mut Ui, rect| strip::draw(ui, rect, voyage);
        let chart = Chart {
            game,
            firing: &self.firing,
            names,
            notes: Notes::default(),
            verdict: "",
            is_live,
            strip: Some(&strip),
        };
        let [tools, _] = chart.draw(ui, context);
        strip::beside_chart(ui, tools);
        if self.sinking_for > 0.0 {
            strip::sinking(ui, voyage, SINKING_SECONDS - self.sinking_for);
        }
    }
}

impl Screen for VoyageScreen {
    fn enter(&mut self, context: &mut Context) {
        self.arena.iter_mut().for_each(Arena::wait);
        let has_shown =
            |stage: &Stage| self.shown.0 == Some(discriminant(stage)) && self.shown.1 < LONG_AGO;
        let is_done_with = |run: &Run| match run.voyage.ending() {
            Some(_) if has_shown(run.voyage.stage()) => !context.is_back_from_aside(),
            // A challenge does not wait behind an old ending.
            Some(_) => context
                .invitations
                .to(Game::Voyage)
                .is_some_and(|invitation| !invitation.is_standing()),
            None => {
                matches!(run.origin, Origin::Daily { day, .. } if day < context.today())
                    && run.voyage.game().is_none()
            }
        };
        if run(context).is_some_and(is_done_with) {
            self.leave(context);
        }
        if self.arena.is_none() {
            Arena::follow(
                &mut self.arena,
                run(context).and_then(|run| run.voyage.fight_under_way()),
            );
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match (input, &mut self.arena) {
            (Input::Press(Action::Voyage(action)), _) => self.press(action, context),
            (Input::Press(Action::Harbour(action)), _) => harbour::press(action, context),
            (input, Some(arena)) if self.sinking_for <= 0.0 || input == Input::Blur => {
                arena.handle(&input, context)
            }
            (_, Some(_)) => {}
            (input, None) => {
                if let Some(Run { voyage, .. }) = run(context).cloned() {
                    self.play(input, &voyage, context);
                }
            }
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        self.sinking_for <= 0.0 && self.arena.as_mut().is_some_and(Arena::step_back)
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        // Share, on the ending, is the one dialog that play need not wait for.
        if context.dialogs.is_open()
            && run(context).is_some_and(|run| run.voyage.ending().is_none())
        {
            return;
        }
        (self.age, self.sinking_for) = (self.age + seconds, self.sinking_for - seconds);
        self.placing.update(seconds);
        self.exchange_shots(seconds, context);
        if self.sinking_for <= 0.0 {
            self.fight(seconds, context);
            self.follow_stage(seconds, context);
        }
        if let Some(run) = run(context)
            && run.voyage.ending().is_some()
        {
            context.invitations.note_over(Game::Voyage, run.origin);
        }
    }

    fn link(&self, context: &Context) -> Option<Link> {
        let Run { voyage, assisted, .. } = run(context)?;
        Some(Link {
            game: Some(Game::Voyage),
            seed: Some(voyage.seed()),
            level: Some(voyage.level()),
            beat: Some(voyage.score()),
            is_assisted: *assisted,
            ..Link::default()
        })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let Some(run @ Run { voyage, .. }) = run(context) else {
            return harbour::draw(ui, context);
        };
        match (voyage.stage(), &self.arena) {
            _ if self.sinking_for > 0.0 => self.draw_chart(ui, voyage, context),
            (_, Some(arena)) => {
                let way_out = ("Abandon", VoyageAction::AskToAbandon.into());
                arena.draw(ui, way_out, Some(strip::on_deck(voyage, &arena.fight)), context)
            }
            (Stage::Placing(placement), _) => {
                room::wall(&mut ui.canvas, CHART_ROOM);
                let body = header::game_bar(ui, "Place your fleet");
                dock::draw(ui, body, &self.placing, placement, Options::default(), context.save());
            }
            (Stage::Chart | Stage::Fighting(_), _) => self.draw_chart(ui, voyage, context),
            (Stage::Building(_), _) => hold::draw(ui, voyage, self.age, context),
            (&Stage::Forge(has_repaired), _) => {
                smithy::draw(ui, voyage, has_repaired, self.repair.as_ref(), self.age)
            }
            (&Stage::Over(ending), _) => ending::draw(ui, run, ending, self.shown.1, context),
        }
        room::hatch(&mut ui.canvas, self.shown.1 / HATCH_SECONDS);
    }
}

//! Two players on one device. A private view is shown only between Ready and the end of that turn.
//!
//! Which view is open is not saved, so after a restart the game waits at the hand-over.

mod hand_over;
mod moves;
mod views;

use super::coach::{CloseCoach, Coach, Pupil};
use super::marking::Pencil;
use crate::audio::Sound;
use crate::rules::battleship::{Options, Seat};
use crate::rules::dice::Seed;
use crate::save::{PairGame, PairStage};
use crate::screens::Screen;
use crate::shell::dialogs::{Dialog, Question};
use crate::shell::{Context, GameKind};
use crate::ui::{Input, Ui};
use crate::views::chart::Names;
use crate::views::chart::firing::Firing;
use crate::views::chart::placing::Placing;
use crate::views::name_box;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PairAction {
    Ready,
    /// Enter, in the box for a name.
    Named,
    AskToResign,
    Resign,
    AskToLeave,
    Leave,
    DeclineLink,
    Coach,
    Rematch,
}

pub struct Pair {
    /// The seat that has pressed Ready.
    looking: Option<Seat>,
    /// Seconds since the last private view closed.
    veiled_for: f32,
    placing: Placing,
    firing: Firing,
    pencil: Pencil,
    coach: Option<Coach>,
}

impl Default for Pair {
    fn default() -> Pair {
        Pair {
            looking: None,
            veiled_for: 0.0,
            placing: Placing::in_secret(),
            firing: Firing::default(),
            pencil: Pencil::default(),
            coach: None,
        }
    }
}

fn pair_game(context: &Context) -> Option<&PairGame> {
    context.save().in_progress.pair.as_ref()
}

/// As `seat` sees the two. Player 1 has the likeness that was chosen on this device.
fn names_from(seat: Seat, pair: &PairGame, context: &Context) -> Names {
    let chosen = context.save().settings.captain;
    let likeness = if seat == pair.host { chosen } else { chosen.other() };
    Names::of_friends(&pair.name(seat), &pair.name(seat.other()), likeness)
}

/// The two who played last are offered their names again.
pub fn begin(seed: Seed, options: Options, context: &mut Context) {
    let origin = context.invitations.origin_of(GameKind::Battleship);
    context.store.change(|save| {
        let names = match save.friends.scores.last() {
            Some(score) => score.names.clone(),
            None => [save.name.clone(), Default::default()],
        };
        save.in_progress.pair.get_or_insert(PairGame::new(seed, origin, options, names));
    });
    context.messages.clear();
}

/// A link to a game against the computer must ask before it ends this one.
pub fn follow_the_link(context: &mut Context) {
    let Some(pair) = pair_game(context) else { return };
    let invitation = context.invitations.to(GameKind::Battleship);
    if !invitation.is_some_and(|invitation| invitation.clashes_with(pair.origin)) {
        return;
    }
    if pair.turn().is_none() {
        return leave(context);
    }
    let question = Question {
        title: "Start a new game?",
        detail: "The link is to another game. The two players' game will be gone.".into(),
        safe: "Keep playing",
        bold: "Start afresh",
    };
    let dialog = about_the_game(question, context).if_confirmed(PairAction::Leave);
    context.dialogs.open(dialog.otherwise(PairAction::DeclineLink));
}

/// It closes if another tab moves the game on.
fn about_the_game(question: Question, context: &Context) -> Dialog {
    let subject = pair_game(context).cloned();
    Dialog::new(question).only_while(move |save| save.in_progress.pair == subject)
}

fn ask_to_resign(context: &mut Context) {
    let question = Question {
        title: "Give up?",
        detail: "It counts as a loss, and both fleets will be shown.".into(),
        safe: "Keep playing",
        bold: "Resign",
    };
    let dialog = about_the_game(question, context).if_confirmed(PairAction::Resign);
    context.dialogs.open(dialog);
}

fn ask_to_leave(pair: &PairGame, context: &mut Context) {
    let has_begun = match &pair.stage {
        PairStage::Placing { first_fleet, placement } => {
            first_fleet.is_some() || placement.ships().next().is_some()
        }
        PairStage::Firing(_) => true,
    };
    if !has_begun {
        return leave(context);
    }
    let question = Question {
        title: "End this game?",
        detail: "Nobody wins it. The running score is kept.".into(),
        safe: "Keep playing",
        bold: "End it",
    };
    let dialog = about_the_game(question, context).if_confirmed(PairAction::Leave);
    context.dialogs.open(dialog);
}

fn leave(context: &mut Context) {
    context.store.change(|save| save.in_progress.pair = None);
    context.messages.clear();
}

fn coach_for(pair: &PairGame) -> Option<Coach> {
    let game = pair.game()?;
    let seats = [pair.host, pair.host.other()];
    Some(Coach::new(seats.map(|seat| Pupil::one_of_two(game.view(seat), &pair.name(seat)))))
}

impl Pair {
    pub fn is_asked_by(input: &Input) -> bool {
        input.pressed::<PairAction>().is_some()
    }

    /// The seat whose private view is open. Another tab may have passed the turn on.
    fn viewer(&self, pair: &PairGame) -> Option<Seat> {
        if self.looking == pair.turn() { self.looking } else { None }
    }

    fn veil(&mut self) {
        self.looking = None;
        self.veiled_for = 0.0;
    }

    fn press(&mut self, action: PairAction, pair: &PairGame, context: &mut Context) {
        match action {
            PairAction::Ready | PairAction::Named => self.unveil(pair, context),
            PairAction::AskToResign => ask_to_resign(context),
            PairAction::Resign => {
                let Some(seat) = self.viewer(pair) else { return };
                context.store.change(|save| save.play_in_a_pair(|game| game.resign(seat)));
                context.messages.say(format!("{} has resigned", pair.name(seat)));
                context.play(Sound::Defeat);
                *self = Pair::default();
            }
            PairAction::AskToLeave => ask_to_leave(pair, context),
            PairAction::Leave => leave(context),
            PairAction::DeclineLink => context.invitations.decline(),
            PairAction::Coach => self.coach = coach_for(pair),
            PairAction::Rematch => {
                context.store.change(|save| {
                    if save.in_progress.pair.as_ref() == Some(pair) {
                        save.in_progress.pair = Some(pair.rematch());
                    }
                });
                context.messages.clear();
                *self = Pair::default();
            }
        }
    }
}

fn rename(typed: &str, player: usize, context: &mut Context) {
    let name = name_box::read(typed, context);
    context.store.change(|save| {
        if let Some(pair) = &mut save.in_progress.pair {
            pair.names[player] = name;
        }
    });
}

impl Screen for Pair {
    fn enter(&mut self, _context: &mut Context) {
        // The device may have changed hands in the meantime.
        self.veil();
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        let Some(pair) = pair_game(context).cloned() else { return };
        if let Some(action) = input.pressed::<PairAction>() {
            self.press(action, &pair, context);
        } else if input.pressed::<CloseCoach>().is_some() {
            self.coach = None;
        } else if let Some(coach) = &mut self.coach {
            coach.handle(input, context);
        } else if let Some(seat) = self.viewer(&pair) {
            self.play(input, seat, &pair, context);
        } else if let (Input::Edit(_, typed), Some(seat)) = (input, pair.turn()) {
            rename(typed, pair.player(seat), context);
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        self.coach.take().is_some()
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        if context.dialogs.is_open() {
            return;
        }
        self.veiled_for += seconds;
        self.placing.update(seconds);
        self.fire_if_loaded(seconds, context);
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(pair) = pair_game(context) {
            self.draw_game(ui, pair, context);
        }
    }
}

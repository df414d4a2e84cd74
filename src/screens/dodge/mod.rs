//! The RobotDodge screen: runs a round, and turns its events into effects and sounds.

mod figures;
mod result;

use super::deck::{Deck, hud};
use super::dialogs::{Dialog, Question};
use super::header::{count, noun};
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::rules::dice::Seed;
use crate::rules::dodge::{DodgeEvent, Formation, Robot, Round};
use crate::rules::feat::Feat;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::save::Origin;
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::MIST;
use crate::ui::{Particle, Sprite};
use result::Marks;

/// The result waits this long after the last heart, so that a late click presses nothing.
const RESULT_DELAY: f32 = 0.8;
const AUTO_AIM_REACH: f32 = 450.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DodgeAction {
    Again,
    AskForDaily,
    Daily,
}

pub struct Dodge {
    round: Round,
    deck: Deck,
    seed: Seed,
    marks: Marks,
    origin: Origin,
    /// The latest words over the field, and their age.
    banner: (String, f32),
    over_for: f32,
}

impl Dodge {
    pub fn new(context: &mut Context) -> Dodge {
        if let Some(invitation) = context.invitations.to(Game::Dodge)
            && let Some(seed) = invitation.seed
        {
            return Dodge::with(seed, invitation.origin(), context);
        }
        Dodge::with(context.next_seed(Game::Dodge), Origin::Free, context)
    }

    /// The day's round has no secrets, so every try at it is as good as the first.
    fn daily(context: &Context) -> Dodge {
        let day = context.today();
        Dodge::with(day.seed(), Origin::Daily { day, is_first_try: true, to_beat: None }, context)
    }

    fn with(seed: Seed, origin: Origin, context: &Context) -> Dodge {
        let is_assisted = context.save().settings.is_assisted();
        let best = context.save().records.dodge(is_assisted);
        let marks = Marks { best, is_assisted, to_beat: origin.to_beat() };
        let banner = match marks.to_beat {
            Some(score) => (format!("Beat {}", score.marked(count(score.value, "second"))), 0.0),
            None if seed == context.today().seed() => {
                (format!("The daily round, {}", context.today()), 0.0)
            }
            None => (String::new(), LONG_AGO),
        };
        Dodge {
            round: Round::new(seed),
            deck: Deck::default(),
            seed,
            marks,
            origin,
            banner,
            over_for: 0.0,
        }
    }

    fn press(&mut self, action: DodgeAction, context: &mut Context) {
        context.messages.clear();
        match action {
            DodgeAction::AskForDaily => {
                let question = Question {
                    title: "Leave this round?",
                    detail: "The daily round will start in its place. A record that you have set is kept.".into(),
                    safe: "Keep playing",
                    bold: "Play the daily",
                };
                context.dialogs.open(Dialog::new(question).if_confirmed(DodgeAction::Daily));
            }
            DodgeAction::Again if !matches!(self.origin, Origin::Daily { .. }) => {
                *self = Dodge::new(context)
            }
            DodgeAction::Again | DodgeAction::Daily => {
                context.invitations.note_over(Game::Dodge, self.origin);
                *self = Dodge::daily(context);
            }
        }
    }

    fn react(&mut self, event: DodgeEvent, context: &mut Context) {
        let (effects, player) = (&mut self.deck.effects, self.round.player());
        match event {
            DodgeEvent::Fired => context.play(Sound::Shot),
            DodgeEvent::Warned => context.play(Sound::Warning),
            DodgeEvent::Dashed => {
                let dust = Particle::shard(Sprite::Disc, 18.0, 160.0).tinted(MIST.with_alpha(0.6));
                effects.particles.emit(dust, 8, player.body().previous);
                context.play(Sound::Dash);
            }
            DodgeEvent::WaveBegan(formation) => {
                let words = match formation {
                    Formation::Wall => "A wall! Find the gap",
                    Formation::Pincer => "From both sides!",
                    Formation::Ring => "Surrounded!",
                };
                self.banner = (words.into(), 0.0);
                context.play(Sound::Horn);
            }
            DodgeEvent::Destroyed { kind, at } => {
                effects.wreck(at, kind.color());
                context.play(Sound::Pop);
            }
            DodgeEvent::Hurt => {
                effects.hurt();
                context.play(Sound::Hurt);
            }
            DodgeEvent::Over => {
                let score = self.round.score();
                context.invitations.note_over(Game::Dodge, self.origin);
                context.messages.say(format!("You lasted {}", count(score, "second")));
                context.play(if score > self.marks.best { Sound::Victory } else { Sound::Defeat });
            }
        }
    }

    /// Stores a record as it is set, so that closing the tab cannot lose it.
    fn keep_record(&mut self, context: &mut Context) {
        if context.save().settings.is_assisted()
            && !self.marks.is_assisted
            && !self.deck.is_paused()
            && !self.round.is_over()
        {
            self.marks =
                Marks { best: context.save().records.dodge(true), is_assisted: true, ..self.marks };
        }
        let (score, Marks { best, is_assisted, .. }) = (self.round.score(), self.marks);
        if score > context.save().records.dodge(is_assisted) {
            context.store.change(|save| save.records.raise_dodge(is_assisted, score));
            if best > 0 && score == best + 1 {
                self.banner = ("New best!".into(), 0.0);
            }
        }
    }

    fn draw_hud(&self, ui: &mut Ui, context: &Context) {
        let (lives, score) = (self.round.player().lives(), self.round.score());
        let [left, right] = hud::frames(ui, !self.round.is_over());
        hud::hearts(&mut ui.canvas, left, lives as f32, self.deck.effects.hurt_age);
        ui.describe(format!("Lives: {lives}"), left);
        let best = match (self.marks.to_beat, self.marks.is_assisted) {
            (Some(target), _) => format!("Beat {}", target.value),
            (_, true) => format!("Assisted {}", context.save().records.dodge(true)),
            _ => format!("Best {}", context.save().records.dodge(false)),
        };
        let pop = motion::fade((self.round.ticks() % TICKS_PER_SECOND) as f32 * TICK, 0.15);
        hud::counter(&mut ui.canvas, right, score, [&noun(score, "second"), &best], pop);
        ui.describe(format!("Score: {score}, {}", best.to_lowercase()), right);
    }
}

impl Screen for Dodge {
    fn enter(&mut self, context: &mut Context) {
        if self.round.is_over() {
            *self = Dodge::new(context);
        } else if self.round.ticks() > 0 {
            self.deck.pause();
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(Action::Dodge(action)) => self.press(action, context),
            _ if self.round.is_over() => {}
            _ => self.deck.handle(&input, context),
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        !self.round.is_over() && self.deck.step_back()
    }

    fn link(&self, _context: &Context) -> Option<Link> {
        Some(Link {
            game: Some(Game::Dodge),
            seed: Some(self.seed),
            beat: Some(self.round.score()),
            is_assisted: self.marks.is_assisted,
            ..Link::default()
        })
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        for _ in 0..self.deck.advance(seconds, context) {
            if cfg!(feature = "swarm") {
                self.round.swarm(2000, 30);
            }
            let robots = self.round.robots().iter().map(Robot::body);
            let controls = self.deck.controls(
                self.round.player().body().position,
                robots,
                AUTO_AIM_REACH,
                context,
            );
            for event in self.round.tick(controls) {
                self.react(event, context);
            }
        }
        self.keep_record(context);
        context.award(Feat::in_round(&self.round));
        self.banner.1 += seconds;
        self.over_for += if self.round.is_over() { seconds } else { 0.0 };
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let field = self.deck.begin(ui, self.round.is_over(), context);
        if !self.deck.is_paused() && !self.round.is_over() {
            // Under the figures, so that they hide none.
            hud::hints(
                ui,
                field,
                self.round.ticks() as f32 * TICK,
                "Shoot",
                Some("Space"),
                context,
            );
        }
        figures::draw(&mut ui.canvas, field, &self.round, &self.deck.effects, context);
        self.deck.effects.draw(&mut ui.canvas, field, context);
        hud::banner(ui, field, &self.banner.0, self.banner.1);
        self.draw_hud(ui, context);

        if self.over_for > RESULT_DELAY {
            result::draw(ui, &self.round, self.marks, self.over_for - RESULT_DELAY);
        } else if self.deck.is_paused() {
            let so_far = format!("{} so far", count(self.round.score(), "second"));
            self.deck.draw_pause(ui, &so_far, Some(("Daily", DodgeAction::AskForDaily.into())));
        } else if !self.round.is_over() {
            self.deck.draw_steering(ui, Some(self.round.player().dash_charge()));
        }
    }
}

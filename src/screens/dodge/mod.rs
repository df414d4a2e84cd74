//! The RobotDodge screen: runs a round, and turns its events into effects and sounds.

mod figures;
mod result;

use super::deck::{Deck, DeckAction, hud};
use super::header::{count, noun};
use super::{Action, Context, Game, Input, Link, Screen, Ui};
use crate::audio::Sound;
use crate::rules::dice::Seed;
use crate::rules::dodge::{Event, Formation, Robot, Round};
use crate::rules::feat::Feat;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::MIST;
use crate::ui::{Particle, Sprite};
use result::Marks;

/// The result waits this long after the last heart, so that a late click presses nothing.
const RESULT_DELAY: f32 = 0.8;
const AUTO_AIM_REACH: f32 = 450.0;

pub struct Dodge {
    round: Round,
    deck: Deck,
    seed: Seed,
    marks: Marks,
    /// It is the same round on every try: a link's, or the day's.
    is_fixed: bool,
    /// The latest words over the field, and their age.
    banner: (String, f32),
    over_for: f32,
}

impl Dodge {
    pub fn new(context: &mut Context) -> Dodge {
        Dodge::with(context.link.seed, context)
    }

    fn with(fixed: Option<Seed>, context: &mut Context) -> Dodge {
        let (seed, is_slowed) =
            (fixed.unwrap_or_else(|| context.next_seed(Game::Dodge)), context.save().settings.slow);
        let marks = Marks {
            best: context.save().records.dodge(is_slowed),
            is_slowed,
            to_beat: context.score_to_beat(Game::Dodge, seed),
        };
        let banner = match marks.to_beat {
            Some(score) => (format!("Beat {}", count(score, "second")), 0.0),
            None if seed == context.today.seed() => {
                (format!("The daily round, {}", context.today), 0.0)
            }
            None => (String::new(), LONG_AGO),
        };
        Dodge {
            round: Round::new(seed),
            deck: Deck::default(),
            seed,
            marks,
            is_fixed: fixed.is_some(),
            banner,
            over_for: 0.0,
        }
    }

    fn react(&mut self, event: Event, context: &mut Context) {
        let (effects, player) = (&mut self.deck.effects, self.round.player());
        match event {
            Event::Fired => context.play(Sound::Shot),
            Event::Warned => context.play(Sound::Warning),
            Event::Dashed => {
                let dust = Particle::shard(Sprite::Disc, 18.0, 160.0).tinted(MIST.with_alpha(0.6));
                effects.particles.emit(dust, 8, player.body().previous);
                context.play(Sound::Dash);
            }
            Event::WaveBegan(formation) => {
                let words = match formation {
                    Formation::Wall => "A wall! Find the gap",
                    Formation::Pincer => "From both sides!",
                    Formation::Ring => "Surrounded!",
                };
                self.banner = (words.into(), 0.0);
                context.play(Sound::Horn);
            }
            Event::Destroyed { kind, at } => {
                effects.wreck(at, kind.color());
                context.play(Sound::Pop);
            }
            Event::Hurt => {
                effects.hurt();
                context.play(Sound::Hurt);
            }
            Event::Over => {
                let score = self.round.score();
                context.messages.say(format!("You lasted {}", count(score, "second")));
                context.play(if score > self.marks.best { Sound::Victory } else { Sound::Defeat });
            }
        }
    }

    /// Stores a record as it is set, so that closing the tab cannot lose it.
    fn keep_record(&mut self, context: &mut Context) {
        if context.save().settings.slow
            && !self.marks.is_slowed
            && !self.deck.is_paused()
            && !self.round.is_over()
        {
            self.marks =
                Marks { best: context.save().records.dodge(true), is_slowed: true, ..self.marks };
        }
        let (score, Marks { best, is_slowed, .. }) = (self.round.score(), self.marks);
        if score > context.save().records.dodge(is_slowed) {
            context.store.change(|save| save.records.raise_dodge(is_slowed, score));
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
        let best = match (self.marks.to_beat, self.marks.is_slowed) {
            (Some(target), _) => format!("Beat {target}"),
            (_, true) => format!("Slowed {}", context.save().records.dodge(true)),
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
        let fixed = match input {
            Input::Press(Action::Deck(DeckAction::Again)) => self.is_fixed.then_some(self.seed),
            Input::Press(Action::Deck(DeckAction::Daily)) => Some(context.today.seed()),
            _ if self.round.is_over() => return,
            _ => return self.deck.handle(&input, context),
        };
        context.messages.clear();
        *self = Dodge::with(fixed, context);
    }

    fn link(&self, _context: &Context) -> Option<Link> {
        Some(Link {
            game: Some(Game::Dodge),
            seed: Some(self.seed),
            beat: (!self.marks.is_slowed).then_some(self.round.score()),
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
            self.deck.draw_pause(ui, &so_far, Some(("Daily", DeckAction::Daily.into())));
        } else if !self.round.is_over() {
            self.deck.draw_steering(ui, Some(self.round.player().dash_charge()));
        }
    }
}

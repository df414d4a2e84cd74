//! The RobotDodge screen: runs a round, and turns its events into effects and sounds.

mod figures;
mod result;

use super::deck::{Deck, DeckAction, hud};
use super::header::count;
use super::{Action, Context, Game, Input, Screen, Ui};
use crate::audio::Sound;
use crate::rules::dodge::{Event, Formation, Round};
use crate::rules::feat::Feat;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::ui::motion::{self, LONG_AGO};
use crate::ui::theme::MIST;
use crate::ui::{Particle, Sprite};

/// The result waits this long after the last heart, so that a late click presses nothing.
const RESULT_DELAY: f32 = 0.8;

pub struct Dodge {
    round: Round,
    deck: Deck,
    /// The record when this round began.
    best_before: u32,
    /// The latest words over the field, and their age.
    banner: (&'static str, f32),
    over_for: f32,
}

impl Dodge {
    pub fn new(context: &mut Context) -> Dodge {
        // A given seed is a challenge, so every try at it is the same round.
        let seed = context.given_seed.unwrap_or_else(|| context.next_seed(Game::Dodge));
        Dodge {
            round: Round::new(seed),
            deck: Deck::default(),
            best_before: context.save().records.dodge_best,
            banner: ("", LONG_AGO),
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
                self.banner = (words, 0.0);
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
                context.play(if score > self.best_before { Sound::Victory } else { Sound::Defeat });
            }
        }
    }

    /// Stores a record as it is set, so that closing the tab cannot lose it.
    fn keep_record(&mut self, context: &mut Context) {
        let score = self.round.score();
        if score > context.save().records.dodge_best {
            context
                .store
                .change(|save| save.records.dodge_best = score.max(save.records.dodge_best));
            if self.best_before > 0 && score == self.best_before + 1 {
                self.banner = ("New best!", 0.0);
            }
        }
    }

    fn draw_hud(&self, ui: &mut Ui, context: &Context) {
        let (lives, score) = (self.round.player().lives(), self.round.score());
        let [left, right] = hud::frames(ui, !self.round.is_over());
        hud::hearts(&mut ui.canvas, left, lives as f32, self.deck.effects.hurt_age);
        ui.describe(format!("Lives: {lives}"), left);
        let best = format!("Best {}", context.save().records.dodge_best);
        let pop = motion::fade((self.round.ticks() % TICKS_PER_SECOND) as f32 * TICK, 0.15);
        hud::counter(&mut ui.canvas, right, score, ["seconds", &best], pop);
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
        if input == Input::Press(Action::Deck(DeckAction::Again)) {
            context.messages.clear();
            *self = Dodge::new(context);
        } else if !self.round.is_over() {
            self.deck.handle(&input, context);
        }
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        for _ in 0..self.deck.advance(seconds) {
            let controls = self.deck.controls(self.round.player().body().position, context);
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
        figures::draw(&mut ui.canvas, field, &self.round, &self.deck.effects, context);
        self.deck.effects.draw(&mut ui.canvas, field, context);
        hud::banner(ui, field, self.banner.0, self.banner.1);
        self.draw_hud(ui, context);

        if self.over_for > RESULT_DELAY {
            result::draw(ui, &self.round, self.best_before, self.over_for - RESULT_DELAY);
        } else if self.deck.is_paused() {
            let so_far = format!("{} so far", count(self.round.score(), "second"));
            self.deck.draw_pause(ui, &so_far, None);
        } else if !self.round.is_over() {
            let hints: &[_] = match ui.expects_touch() {
                true => &[("Move", "left thumb"), ("Shoot", "right thumb, or tap")],
                false => {
                    &[("Move", "WASD or arrows"), ("Shoot", "click or hold"), ("Dash", "Space")]
                }
            };
            hud::hints(ui, field, self.round.ticks() as f32 * TICK, hints);
            self.deck.draw_steering(ui, Some(self.round.player().dash_charge()));
        }
    }
}

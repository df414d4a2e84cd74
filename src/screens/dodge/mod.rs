//! The RobotDodge screen: runs a round, and turns its events into effects and sounds.

mod parcel;
mod result;

use super::Screen;
use crate::audio::Sound;
use crate::rules::captain::Captain;
use crate::rules::dice::Seed;
use crate::rules::dodge::{DodgeEvent, Round};
use crate::rules::feat::Feat;
use crate::rules::field::{TICK, TICKS_PER_SECOND};
use crate::save::Origin;
use crate::shell::dialogs::{Dialog, Question};
use crate::shell::{Context, GameKind, Parcel, count};
use crate::ui::layout::{row, spacer};
use crate::ui::theme::NO_GAP;
use crate::ui::{Button, Input, Ui, motion};
use crate::views::deck::hud::{self, Banner};
use crate::views::deck::{DashButton, Deck, FieldView};
use crate::views::robots;
use result::Marks;

/// The result waits this long after the last heart, so that a late click presses nothing.
const RESULT_DELAY: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum DodgeAction {
    Again,
    AskForDaily,
    Daily,
}

pub struct DodgeScreen {
    round: Round,
    deck: Deck,
    seed: Seed,
    marks: Marks,
    origin: Origin,
    banner: Banner,
    over_for: f32,
}

impl DodgeScreen {
    pub fn new(context: &mut Context) -> DodgeScreen {
        if let Some(invitation) = context.invitations.to(GameKind::Dodge)
            && let Some(seed) = invitation.seed
        {
            let origin = context.invitations.origin_of(GameKind::Dodge);
            return DodgeScreen::with(seed, origin, context);
        }
        DodgeScreen::with(context.next_seed(GameKind::Dodge), Origin::Free, context)
    }

    /// The day's round has no secrets, so every try at it is as good as the first.
    fn daily(context: &Context) -> DodgeScreen {
        let day = context.today();
        DodgeScreen::with(
            day.seed(),
            Origin::Daily { day, is_first_try: true, to_beat: None },
            context,
        )
    }

    fn with(seed: Seed, origin: Origin, context: &Context) -> DodgeScreen {
        let is_assisted = context.save().settings.is_assisted();
        let best = context.save().records.dodge(is_assisted);
        let marks = Marks { best, is_assisted, to_beat: origin.to_beat() };
        let mut banner = Banner::default();
        if let Some(score) = marks.to_beat {
            banner.raise(format!("Beat {}", score.marked(count(score.value, "second", "seconds"))));
        } else if seed == context.today().seed() {
            banner.raise(format!("The daily round, {}", context.today()));
        }
        DodgeScreen {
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
                *self = DodgeScreen::new(context);
            }
            DodgeAction::Again | DodgeAction::Daily => {
                context.invitations.note_over(GameKind::Dodge, self.origin);
                *self = DodgeScreen::daily(context);
            }
        }
    }

    fn react(&mut self, event: DodgeEvent, context: &mut Context) {
        robots::react(event, &self.round, &mut self.deck.effects, &mut self.banner, context);
        if event == DodgeEvent::Over {
            let score = self.round.score();
            context.invitations.note_over(GameKind::Dodge, self.origin);
            context.messages.say(format!("You lasted {}", count(score, "second", "seconds")));
            context.play(if score > self.marks.best { Sound::Victory } else { Sound::Defeat });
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
        let score = self.round.score();
        let Marks { best, is_assisted, .. } = self.marks;
        if score > context.save().records.dodge(is_assisted) {
            context.store.change(|save| save.records.raise_dodge(is_assisted, score));
            if best > 0 && score == best + 1 {
                self.banner.raise("New best!");
            }
        }
    }

    fn draw_hud(&self, ui: &mut Ui, context: &Context) {
        let lives = self.round.player().lives();
        let score = self.round.score();
        let hearts = row(NO_GAP)
            .with(hud::hearts(lives as f32, self.deck.effects.hurt_age))
            .described(format!("Lives: {lives}"));
        let best = match (self.marks.to_beat, self.marks.is_assisted) {
            (Some(target), _) => format!("Beat {}", target.value),
            (_, true) => format!("Assisted {}", context.save().records.dodge(true)),
            _ => format!("Best {}", context.save().records.dodge(false)),
        };
        let pop = motion::fade((self.round.ticks() % TICKS_PER_SECOND) as f32 * TICK, 0.15);
        let unit = if score == 1 { "second" } else { "seconds" };
        let counter = hud::counter(score, unit, &best, pop)
            .described(format!("Score: {score}, {}", best.to_lowercase()));
        hud::bar(ui, hearts, spacer(), counter, !self.round.is_over());
    }
}

impl Screen for DodgeScreen {
    fn enter(&mut self, context: &mut Context) {
        if self.round.is_over() {
            *self = DodgeScreen::new(context);
        } else if self.round.ticks() > 0 {
            self.deck.pause();
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        if let Some(action) = input.pressed::<DodgeAction>() {
            self.press(action, context);
        } else if !self.round.is_over() {
            self.deck.handle(input, context);
        }
    }

    fn step_back(&mut self, _context: &mut Context) -> bool {
        !self.round.is_over() && self.deck.step_back()
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        Some(parcel::of(self, context))
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        for _ in 0..self.deck.advance(seconds, context) {
            if cfg!(feature = "swarm") {
                self.round.swarm(2000, 30);
            }
            let player = self.round.player().body().position;
            let field = FieldView::new(context.view);
            let controls = self.deck.controls(field, player, || self.round.aim_assist(), context);
            for event in self.round.tick(controls) {
                self.react(event, context);
            }
        }
        self.keep_record(context);
        context.award(Feat::in_round(&self.round));
        self.banner.update(seconds);
        if self.round.is_over() {
            self.over_for += seconds;
        }
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let field = self.deck.begin(ui, self.round.is_over(), context);
        if !self.deck.is_paused() && !self.round.is_over() {
            // Under the figures, so that they hide none.
            hud::hints(ui, field, self.round.ticks() as f32 * TICK, "Shoot", &[], context);
        }
        let is_down = self.round.is_over();
        let sailor = robots::Sailor { captain: Captain::Skipper, is_down };
        robots::draw(&mut ui.canvas, field, &self.round, &self.deck.effects, context, sailor);
        self.deck.effects.draw(&mut ui.canvas, field, context);
        self.banner.draw(ui, field);
        self.draw_hud(ui, context);

        if self.over_for > RESULT_DELAY {
            result::draw(ui, &self.round, self.marks, self.over_for - RESULT_DELAY);
        } else if self.deck.is_paused() {
            let so_far = format!("{} so far", count(self.round.score(), "second", "seconds"));
            self.deck.draw_pause(ui, &so_far, Button::new("Daily", DodgeAction::AskForDaily), &[]);
        } else if !self.round.is_over() {
            self.deck
                .draw_steering(ui, DashButton::beside_the_field(self.round.player().dash_charge()));
        }
    }
}

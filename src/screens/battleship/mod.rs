//! The Battleship screen. It shows one of three contests: against the computer, two players on one
//! device, or a friend's challenge. Their games live in the save, and so that says which.

mod challenge;
mod coach;
mod marking;
mod pair;
mod solo;

use super::Screen;
use crate::save::Save;
use crate::shell::{Context, Parcel};
use crate::ui::{Input, Ui};
use challenge::Mail;
use pair::Pair;
use solo::Solo;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contest {
    Solo,
    Pair,
    Mail,
}

impl Contest {
    /// A friend's link can come at any time, so the other games wait beneath its pages.
    fn in_use(save: &Save) -> Contest {
        let games = &save.in_progress;
        if games.desk.is_some() {
            Contest::Mail
        } else if games.pair.is_some() {
            Contest::Pair
        } else {
            Contest::Solo
        }
    }
}

pub struct BattleshipScreen {
    contest: Contest,
    solo: Solo,
    pair: Pair,
    mail: Mail,
}

impl BattleshipScreen {
    pub fn new(context: &mut Context) -> BattleshipScreen {
        challenge::follow_the_link(context);
        pair::follow_the_link(context);
        BattleshipScreen {
            contest: Contest::in_use(context.save()),
            solo: Solo::new(context),
            pair: Pair::default(),
            mail: Mail::default(),
        }
    }

    fn on_show(&self) -> &dyn Screen {
        match self.contest {
            Contest::Solo => &self.solo,
            Contest::Pair => &self.pair,
            Contest::Mail => &self.mail,
        }
    }

    fn in_play(&mut self) -> &mut dyn Screen {
        match self.contest {
            Contest::Solo => &mut self.solo,
            Contest::Pair => &mut self.pair,
            Contest::Mail => &mut self.mail,
        }
    }

    fn follow_save(&mut self, context: &Context) {
        let contest = Contest::in_use(context.save());
        if contest != self.contest {
            self.contest = contest;
            self.pair = Pair::default();
            self.mail = Mail::default();
        }
    }
}

impl Screen for BattleshipScreen {
    fn enter(&mut self, context: &mut Context) {
        self.follow_save(context);
        self.in_play().enter(context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) {
        // Their questions may stand over any contest.
        if Solo::is_asked_by(input) {
            self.solo.handle(input, context);
        } else if Pair::is_asked_by(input) {
            self.pair.handle(input, context);
        } else {
            self.in_play().handle(input, context);
        }
        self.follow_save(context);
    }

    fn step_back(&mut self, context: &mut Context) -> bool {
        self.in_play().step_back(context)
    }

    fn follow_storage(&mut self, context: &Context) {
        self.follow_save(context);
    }

    fn update(&mut self, seconds: f32, context: &mut Context) {
        self.follow_save(context);
        self.in_play().update(seconds, context);
    }

    fn parcel(&self, context: &Context) -> Option<Parcel> {
        self.on_show().parcel(context)
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        self.on_show().draw(ui, context);
    }
}

//! The card of a run, as Share saves it: the ending's picture, the score, the weapon and the relics.

use super::scene::{Cast, Seaview};
use super::{draw_scene, sheet, words};
use crate::rules::calendar::Day;
use crate::rules::monster::Recipe;
use crate::rules::relic::Relic;
use crate::rules::voyage::{BOARDINGS, Ending, Voyage};
use crate::save::Run;
use crate::shell::{Context, with_commas};
use crate::ui::motion::LONG_AGO;
use crate::ui::theme::*;
use crate::ui::{Canvas, Geometry, Picture, Sprite};
use crate::views::art::room;
use crate::views::poster::{Imprint, draw_sum, in_two_lines, write};
use crate::views::relics;
use macroquad::math::{Rect, Vec2, vec2};

const SCENE: Rect = Rect { x: 20.0, y: 70.0, w: 750.0, h: 516.0 };
const HEADLINE: Vec2 = vec2(395.0, 62.0);
const STORY: Rect = Rect { x: 24.0, y: 578.0, w: 742.0, h: 38.0 };
const LOGO: Rect = Rect { x: 796.0, y: 12.0, w: 380.0, h: 178.0 };
const SHEET: Rect = Rect { x: 796.0, y: 202.0, w: 380.0, h: 404.0 };
const SHEET_TILT: f32 = 0.02;
const LARGEST_RELIC: f32 = 68.0;

struct RunCard {
    voyage: Voyage,
    ending: Ending,
    is_assisted: bool,
    captain: Sprite,
    rival: String,
    pets: Vec<Recipe>,
    story: String,
    day: Day,
    imprint: Imprint,
}

pub fn of(run: &Run, ending: Ending, context: &Context) -> Picture {
    let Cast { captain, rival, pets, .. } = Cast::of(&run.voyage, context.save());
    let card = RunCard {
        voyage: run.voyage.clone(),
        ending,
        is_assisted: run.assisted,
        captain,
        rival,
        pets,
        story: in_the_first_person(&words::story(&run.voyage, ending, context.save())),
        day: context.today(),
        imprint: Imprint::new(context),
    };
    let score = run.voyage.score();
    let file_name = format!("sink-or-swarm-voyage-{score}");
    let description = format!("A card of the run, with its score of {score}. {}", card.story);
    Picture::new(file_name, description, move |canvas| card.draw(canvas))
}

/// The ending speaks to the player, and the card for them.
fn in_the_first_person(story: &str) -> String {
    story.replace("You ", "I ").replace("yours", "mine").replace("your", "my").replace("you", "me")
}

impl RunCard {
    fn draw(&self, canvas: &mut Canvas) {
        let cast = Cast {
            voyage: &self.voyage,
            captain: self.captain,
            rival: self.rival.clone(),
            pets: self.pets.clone(),
        };
        draw_scene(canvas, Seaview::within(SCENE), &cast, self.ending, LONG_AGO);
        room::edges(canvas, INK.with_alpha(0.3));
        self.draw_headline(canvas);
        self.draw_story(canvas);
        self.imprint.draw_logo(canvas, LOGO);
        canvas.tilted(SHEET.center(), SHEET_TILT, &mut |canvas| {
            canvas.panel(SHEET);
            let mut room = SHEET.inset(22.0, 24.0);
            self.draw_score(canvas, room.cut_top(124.0, 8.0));
            let dare = room.cut_bottom(38.0, 4.0);
            write(canvas, "Can you beat that?", dare.center(), dare.w, HUGE.sized(34.0).color(WAX));
            self.draw_haul(canvas, room);
        });
    }

    fn draw_headline(&self, canvas: &mut Canvas) {
        let headline = words::headline(self.ending);
        let style = GIANT.sized(64.0);
        let cloth = if self.ending == Ending::Victory { RED } else { room::darkened(VIOLET, 0.7) };
        let band = Rect::around(HEADLINE, vec2(canvas.text_width(headline, style) + 70.0, 80.0));
        canvas.tilted(HEADLINE, -0.03, &mut |canvas| {
            canvas.rounded(band.offset(Vec2::Y * 7.0), 16.0, INK.with_alpha(0.4));
            canvas.rounded(band, 16.0, INK);
            let face = band.inset(4.0, 4.0);
            canvas.rounded(face, 12.0, room::darkened(cloth, 0.8));
            canvas.rounded(Rect { h: face.h - 6.0, ..face }, 12.0, cloth);
            write(canvas, headline, HEADLINE - Vec2::Y * 4.0, band.w, style.color(PAPER));
        });
    }

    fn draw_story(&self, canvas: &mut Canvas) {
        let style = LEAD.sized(22.0).color(PAPER);
        let width = (canvas.text_width(&self.story, style) + 36.0).min(STORY.w);
        if canvas.text_width(&self.story, style.sized(16.0)) < width - 28.0 {
            canvas.rounded(STORY.middle(vec2(width, STORY.h)), 14.0, INK);
            return write(canvas, &self.story, STORY.center(), width - 28.0, style);
        }
        canvas.rounded(STORY.inset(0.0, -6.0), 14.0, INK);
        let [first, second] = in_two_lines(&self.story);
        for (line, down) in [(first, -10.0), (second, 10.0)] {
            write(canvas, line, STORY.center() + Vec2::Y * down, width - 28.0, style.sized(18.0));
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, plate: Rect) {
        let width = plate.w - 20.0;
        let small = BODY.sized(17.0);
        canvas.rounded(plate, 12.0, NAVY);
        let score = with_commas(self.voyage.score());
        draw_sum(canvas, &score, plate.at(0.5, 0.3), width, GIANT.sized(64.0).color(BRASS));
        let who = words::who_sailed(&self.voyage);
        write(canvas, &who, plate.at(0.5, 0.67), width, small.color(PAPER));

        let when = format!(", {}{}", self.day, if self.is_assisted { " (assisted)" } else { "" });
        let smallest = small.sized(14.0);
        let room = width - canvas.text_width(&when, smallest);
        let name = canvas.shortened(&format!("By {}", self.imprint.name(canvas)), room, smallest);
        write(canvas, &(name + &when), plate.at(0.5, 0.85), width, small.color(MIST));
    }

    /// The weapon beside the ships taken, and under those the relics.
    fn draw_haul(&self, canvas: &mut Canvas, mut room: Rect) {
        let held = self.voyage.relics().held();
        let mut top = if held.is_empty() {
            room.middle(vec2(room.w, 110.0))
        } else {
            room.cut_top(78.0, 8.0)
        };
        let stand = top.cut_left(top.h, 12.0);
        canvas.rounded(stand, 12.0, NAVY);
        sheet::draw_weapon(canvas, stand, &self.voyage);
        let [first, second] = [-14.0, 16.0].map(|down| top.offset(Vec2::Y * down));
        let ships = format!("{} of {BOARDINGS} ships taken", self.voyage.ships_taken());
        canvas.text(&ships, first, HUGE.sized(29.0).color(INK));
        let weapon = self.voyage.warrior().weapon().full_name();
        canvas.text(&weapon, second, BODY.sized(19.0).color(SEPIA));
        if !held.is_empty() {
            draw_relics(canvas, room, held);
        }
    }
}

/// In rows of about one length, each in the middle of the tray.
fn draw_relics(canvas: &mut Canvas, tray: Rect, held: &[Relic]) {
    canvas.rounded(tray, 12.0, TAN);
    let room = tray.inset(6.0, 4.0);
    let rows = match held.len() {
        ..=7 => 1,
        8..=22 => 2,
        _ => 3,
    };
    let columns = held.len().div_ceil(rows);
    let side = (room.w / columns as f32).min(room.h / rows as f32).min(LARGEST_RELIC);
    let mut block = room.middle(vec2(room.w, side * rows as f32));
    for line in held.chunks(columns) {
        let mut strip = block.cut_top(side, 0.0).middle(vec2(side * line.len() as f32, side));
        for &relic in line {
            relics::draw_socket(canvas, strip.cut_left(side, 0.0).center(), side, relic);
        }
    }
}

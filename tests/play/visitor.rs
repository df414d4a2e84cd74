//! Someone at the game, who finds things by name and presses them where they are.

pub use crate::disk::Disk;
use crate::photo::{Camera, Photo};
use glam::{Vec2, vec2};
use sink_or_swarm::app::{App, Device, Link, Reading};
use sink_or_swarm::platform::{Event, Key, Mirror, Node, Phase, Pointer, Role};
use sink_or_swarm::rules::calendar::{Day, Moment};
use sink_or_swarm::rules::dice::Seed;
use sink_or_swarm::save::Save;
use sink_or_swarm::ui::View;
use std::cell::Cell;

pub const DESKTOP: Vec2 = vec2(1280.0, 720.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);
/// 2026-12-25.
pub const TODAY: Day = Day(20_812);
pub const SECONDS_AN_HOUR: u64 = 3600;
pub const SECONDS_A_DAY: u64 = 24 * SECONDS_AN_HOUR;
const HOUR_OF_A_VISIT: u64 = 18;

// In seconds.
pub const FRAME: f32 = 1.0 / 60.0;
/// Longer than the gap in a double click.
pub const A_LOOK: f32 = 0.55;
const A_LOOK_AT_THE_FOCUS: f32 = 0.5;
const GAP_IN_A_DOUBLE_CLICK: f32 = 0.15;

// A wait has fewer frames than a screen would show, so that the tests are quick.
const FRAMES_A_SECOND_IN_A_WAIT: f32 = 20.0;
const LOOKS_A_SECOND_FOR_A_TEXT: u32 = 10;

// In pixels: two presses this close are at the same spot, and a double click slips this far.
const SAME_SPOT_BY_MOUSE: f32 = 12.0;
const SAME_SPOT_BY_TOUCH: f32 = 36.0;
const SLIP_BY_MOUSE: f32 = 3.0;
const SLIP_BY_TOUCH: f32 = 14.0;

thread_local! {
    static SEEDS_GIVEN: Cell<u64> = const { Cell::new(0) };
}

/// Each test has a thread of its own, so it meets the same games in every run.
fn fresh_seed() -> Seed {
    SEEDS_GIVEN.set(SEEDS_GIVEN.get() + 1);
    Seed(SEEDS_GIVEN.get()).next()
}

pub struct Visitor {
    pub app: App,
    pub mirror: Mirror,
    pub disk: Disk,
    pub window: Vec2,
    pub by_touch: bool,
    /// `press` then goes to the control and presses Enter.
    pub by_keyboard: bool,
    pub pixel_ratio: f32,
    last_press: Option<LastPress>,
    camera: Camera,
}

struct LastPress {
    name: String,
    at: Vec2,
    age: f32,
}

fn flatten<'a>(nodes: &'a [Node], into: &mut Vec<&'a Node>) {
    for node in nodes {
        into.push(node);
        flatten(&node.children, into);
    }
}

/// The name alone, or with more after a comma or a bracket.
fn is_named(node: &Node, name: &str) -> bool {
    let Some(rest) = node.name.strip_prefix(name) else { return false };
    rest.is_empty() || rest.starts_with(',') || rest.starts_with(" (")
}

/// Reads `game=dodge&seed=1` as the game would. A name with no `=` has an empty value.
pub fn read_link(query: &str) -> Reading {
    let mut options = Vec::new();
    if !query.is_empty() {
        for option in query.split('&') {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            options.push((name.to_owned(), value.to_owned()));
        }
    }
    Link::read(&options)
}

pub fn key_down(key: Key) -> Event {
    Event::Key { key, down: true, repeat: false }
}

pub fn key_up(key: Key) -> Event {
    Event::Key { key, down: false, repeat: false }
}

impl Visitor {
    /// `query` is as in the address: `game=dodge&seed=1`.
    pub fn open(query: &str) -> Visitor {
        Visitor::with(&Disk::default(), query)
    }

    pub fn with(disk: &Disk, query: &str) -> Visitor {
        Visitor::on(TODAY, disk, query)
    }

    pub fn on(today: Day, disk: &Disk, query: &str) -> Visitor {
        let mut visitor = Visitor::before_the_first_frame(today, disk, query);
        visitor.mirror = visitor.app.frame(View::new(DESKTOP, 1.0), 0.0, Vec::new());
        visitor
    }

    pub fn before_the_first_frame(today: Day, disk: &Disk, query: &str) -> Visitor {
        let now = Moment(u64::from(today.0) * SECONDS_A_DAY + HOUR_OF_A_VISIT * SECONDS_AN_HOUR);
        let view = View::new(DESKTOP, 1.0);
        let device = Device { view, now, reduced_motion: false, fresh_seed };
        Visitor {
            app: App::new(read_link(query), Box::new(disk.clone()), device),
            mirror: Mirror::default(),
            disk: disk.clone(),
            window: DESKTOP,
            by_touch: false,
            by_keyboard: false,
            pixel_ratio: 1.0,
            last_press: None,
            camera: Camera::default(),
        }
    }

    pub fn on_phone(mut self) -> Visitor {
        self.window = PHONE;
        self.by_touch = true;
        self.send([]);
        self
    }

    pub fn frame(&mut self, seconds: f32, events: Vec<Event>) {
        if let Some(press) = &mut self.last_press {
            press.age += seconds;
        }
        self.mirror = self.app.frame(View::new(self.window, self.pixel_ratio), seconds, events);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.frame(FRAME, events.into_iter().collect());
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        let frames = (seconds * FRAMES_A_SECOND_IN_A_WAIT).round() as u32;
        for _ in 0..frames {
            self.frame(1.0 / FRAMES_A_SECOND_IN_A_WAIT, Vec::new());
        }
        self
    }

    /// Waits for a text, for at most `seconds`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str, seconds: u32) -> &mut Self {
        for _ in 0..seconds * LOOKS_A_SECOND_FOR_A_TEXT {
            if self.has(text) {
                break;
            }
            self.frame(1.0 / LOOKS_A_SECOND_FOR_A_TEXT as f32, Vec::new());
        }
        self.see(text)
    }

    pub fn nodes(&self) -> Vec<&Node> {
        let mut all = Vec::new();
        flatten(&self.mirror.nodes, &mut all);
        all
    }

    pub fn has(&self, name: &str) -> bool {
        self.nodes().iter().any(|node| is_named(node, name))
    }

    pub fn has_text_ending(&self, ending: &str) -> bool {
        self.nodes().iter().any(|node| node.name.ends_with(ending))
    }

    /// What is on show, but for the squares that hold nothing, which would swamp it.
    fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for node in self.nodes() {
            let is_blank_square = node.name.ends_with("unknown") || node.name.ends_with("empty");
            if !node.name.is_empty() && !is_blank_square {
                names.push(node.name.as_str());
            }
        }
        names
    }

    pub fn controls(&self) -> Vec<&Node> {
        let mut controls = self.nodes();
        controls.retain(|node| node.id.is_some());
        controls
    }

    #[track_caller]
    pub fn see(&mut self, name: &str) -> &mut Self {
        assert!(self.has(name), "no {name:?} among {:?}; status {:?}", self.names(), self.status());
        self
    }

    /// What follows `start` in the one text that begins with it.
    #[track_caller]
    pub fn after(&self, start: &str) -> String {
        let mut found = Vec::new();
        for node in self.nodes() {
            if let Some(rest) = node.name.strip_prefix(start) {
                found.push(rest);
            }
        }
        assert_eq!(found.len(), 1, "{start:?} among {:?}", self.names());
        found[0].into()
    }

    /// Exactly one text begins so.
    #[track_caller]
    pub fn see_one_starting(&mut self, start: &str) -> &mut Self {
        self.after(start);
        self
    }

    /// The number in a text such as `Score: 12, best 84`.
    #[track_caller]
    pub fn number_after(&self, start: &str) -> u32 {
        let rest = self.after(start);
        let number = rest.split(',').next().unwrap();
        number.parse().unwrap()
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Node {
        let Some(control) = self.controls().into_iter().find(|node| is_named(node, name)) else {
            panic!("no control {name:?} among {:?}", self.names());
        };
        control
    }

    /// What a text box holds.
    #[track_caller]
    pub fn text_in(&self, name: &str) -> &str {
        let Role::Textbox(look) = &self.control(name).role else {
            panic!("{name:?} is not a text box");
        };
        &look.value
    }

    pub fn focused(&self) -> Option<&Node> {
        self.controls().into_iter().find(|node| node.id == self.mirror.focus)
    }

    pub fn status(&self) -> String {
        self.mirror.status.lines.join(" ")
    }

    #[track_caller]
    pub fn hear(&mut self, words: &str) -> &mut Self {
        assert!(self.status().contains(words), "{words:?} is not in {:?}", self.status());
        self
    }

    #[track_caller]
    pub fn middle(&self, name: &str) -> [f32; 2] {
        let [x, y, width, height] = self.control(name).rect;
        [x + width / 2.0, y + height / 2.0]
    }

    pub fn pointer(&self, phase: Phase, at: [f32; 2]) -> Event {
        Event::Pointer(Pointer { id: 1, phase, touch: self.by_touch, at })
    }

    pub fn click(&self, at: [f32; 2]) -> [Event; 2] {
        [self.pointer(Phase::Down, at), self.pointer(Phase::Up, at)]
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        if self.by_keyboard {
            self.press_with_enter(name)
        } else {
            self.press_with_the_pointer(name)
        }
    }

    #[track_caller]
    fn press_with_enter(&mut self, name: &str) -> &mut Self {
        let id = self.control(name).id.unwrap();
        // Going to a control that the focus has just been put on takes a look.
        if self.mirror.focus == Some(id) {
            self.wait(A_LOOK_AT_THE_FOCUS);
        }
        self.send([Event::Focus(id)]).key(Key::Enter)
    }

    #[track_caller]
    fn press_with_the_pointer(&mut self, name: &str) -> &mut Self {
        self.scroll_to(name);
        // Another button at the spot just pressed takes a look, or it would be a double click.
        let at = Vec2::from(self.middle(name));
        let same_spot = if self.by_touch { SAME_SPOT_BY_TOUCH } else { SAME_SPOT_BY_MOUSE };
        if let Some(last) = &self.last_press
            && last.name != name
            && last.at.distance(at) < same_spot
            && !name.starts_with("Target")
        {
            self.wait(A_LOOK - last.age);
        }
        self.last_press = Some(LastPress { name: name.into(), at, age: 0.0 });
        let click = self.click(self.middle(name));
        self.send(click)
    }

    #[track_caller]
    fn scroll_to(&mut self, name: &str) {
        let [_, y] = self.middle(name);
        if !(0.0..self.window.y).contains(&y) {
            self.send([Event::Scroll(y - self.window.y / 2.0)]);
        }
    }

    /// Two clicks, or two taps, a sixth of a second apart.
    #[track_caller]
    pub fn double_click(&mut self, name: &str) -> &mut Self {
        let [x, y] = self.middle(name);
        let slip = if self.by_touch { SLIP_BY_TOUCH } else { SLIP_BY_MOUSE };
        let first = self.click([x, y]);
        let second = self.click([x + slip, y]);
        self.wait(A_LOOK).send(first).wait(GAP_IN_A_DOUBLE_CLICK).send(second)
    }

    /// The whole name of the first control that has this in its name.
    #[track_caller]
    pub fn first_named(&self, part: &str) -> String {
        for name in self.names() {
            if name.contains(part) && self.is_control(name) {
                return name.into();
            }
        }
        panic!("no {part:?} among {:?}", self.names());
    }

    /// Some control has this in its name.
    #[track_caller]
    pub fn see_a_control_with(&mut self, part: &str) -> &mut Self {
        self.first_named(part);
        self
    }

    fn is_control(&self, name: &str) -> bool {
        self.controls().iter().any(|node| node.name == name)
    }

    #[track_caller]
    pub fn press_all(&mut self, names: &[&str]) -> &mut Self {
        for name in names {
            self.press(name);
        }
        self
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let start = self.middle(from);
        let end = self.middle(to);
        self.send([
            self.pointer(Phase::Down, start),
            self.pointer(Phase::Move, end),
            self.pointer(Phase::Up, end),
        ])
    }

    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.send([key_down(key)])
    }

    pub fn let_go(&mut self, key: Key) -> &mut Self {
        self.send([key_up(key)])
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send([key_down(key), key_up(key)])
    }

    /// As in the native window, where no text box need have the focus.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(Event::Typed))
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        let control = self.control(name);
        assert!(matches!(control.role, Role::Textbox(_)));
        let id = control.id.unwrap();
        self.send([Event::Focus(id), Event::Edit(id, text.into())])
    }

    /// The window, as the last frame left it.
    pub fn photo(&mut self) -> Photo {
        self.camera.shoot(self.app.canvas())
    }

    pub fn save(&self) -> &Save {
        self.app.save()
    }
}

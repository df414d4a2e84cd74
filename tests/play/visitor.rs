//! Someone at the game, who finds things by name and presses them where they are.

pub use crate::disk::Disk;
use glam::{Vec2, vec2};
use sink_or_swarm::app::{App, Device, Link};
use sink_or_swarm::platform::{Event, Key, Node, Page, Phase, Pointer, Role};
use sink_or_swarm::rules::calendar::{Day, Moment};
use sink_or_swarm::save::Save;
use sink_or_swarm::ui::View;

pub const DESKTOP: Vec2 = vec2(1280.0, 720.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);
/// 2026-12-25.
pub const TODAY: Day = Day(20_812);
/// Longer than the gap in a double click.
const A_LOOK: f32 = 0.55;
pub const FRAME: f32 = 1.0 / 60.0;

pub struct Visitor {
    pub app: App,
    pub page: Page,
    pub disk: Disk,
    pub window: Vec2,
    pub by_touch: bool,
    /// `press` then goes to the control and presses Enter.
    pub by_keyboard: bool,
    last_press: Option<LastPress>,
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
    let rest = node.name.strip_prefix(name);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(',') || rest.starts_with(" ("))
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
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let options: Vec<_> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        // Six in the evening.
        let now = Moment(u64::from(today.0) * 86_400 + 18 * 3600);
        let view = View::new(DESKTOP, 1.0);
        let mut app = App::new(
            Link::read(&options),
            Box::new(disk.clone()),
            Device { view, now, reduced_motion: false },
        );
        let page = app.frame(view, 0.0, Vec::new());
        Visitor {
            app,
            page,
            disk: disk.clone(),
            window: DESKTOP,
            by_touch: false,
            by_keyboard: false,
            last_press: None,
        }
    }

    pub fn on_phone(mut self) -> Visitor {
        (self.window, self.by_touch) = (PHONE, true);
        self.send([]);
        self
    }

    pub fn frame(&mut self, seconds: f32, events: Vec<Event>) {
        if let Some(press) = &mut self.last_press {
            press.age += seconds;
        }
        self.page = self.app.frame(View::new(self.window, 1.0), seconds, events);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.frame(FRAME, events.into_iter().collect());
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 20.0).round() as u32).for_each(|_| self.frame(0.05, Vec::new()));
        self
    }

    /// Waits for a text, for at most `seconds`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str, seconds: u32) -> &mut Self {
        for _ in 0..seconds * 10 {
            if !self.has(text) {
                self.frame(0.1, Vec::new());
            }
        }
        self.see(text)
    }

    pub fn nodes(&self) -> Vec<&Node> {
        let mut all = Vec::new();
        flatten(&self.page.nodes, &mut all);
        all
    }

    pub fn has(&self, name: &str) -> bool {
        self.nodes().iter().any(|node| is_named(node, name))
    }

    fn names(&self) -> Vec<&str> {
        let shown = self.nodes().into_iter().map(|node| node.name.as_str());
        shown
            .filter(|name| {
                !name.is_empty() && !name.ends_with("unknown") && !name.ends_with("empty")
            })
            .collect()
    }

    #[track_caller]
    pub fn see(&mut self, name: &str) -> &mut Self {
        assert!(self.has(name), "no {name:?} among {:?}; status {:?}", self.names(), self.status());
        self
    }

    /// What follows `start` in the one text that begins with it.
    #[track_caller]
    pub fn after(&self, start: &str) -> String {
        let found: Vec<_> =
            self.nodes().into_iter().filter_map(|node| node.name.strip_prefix(start)).collect();
        assert_eq!(found.len(), 1, "{start:?} among {:?}", self.names());
        found[0].into()
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> &Node {
        let found = self.nodes().into_iter().find(|node| node.id.is_some() && is_named(node, name));
        found.unwrap_or_else(|| panic!("no control {name:?} among {:?}", self.names()))
    }

    pub fn focused(&self) -> Option<&Node> {
        self.nodes().into_iter().find(|node| node.id.is_some() && node.id == self.page.focus)
    }

    pub fn status(&self) -> String {
        self.page.status.lines.join(" ")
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
        [Phase::Down, Phase::Up].map(|phase| self.pointer(phase, at))
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        if self.by_keyboard {
            let id = self.control(name).id;
            // Going to a control that the focus has just been put on takes a look.
            let look = if id == self.page.focus { 0.5 } else { 0.0 };
            return self.wait(look).send(id.map(Event::Focus)).key(Key::Enter);
        }
        // Another button at the spot just pressed takes a look too, or it would be a double click.
        let at = Vec2::from(self.middle(name));
        if let Some(last) = &self.last_press
            && last.name != name
            && last.at.distance(at) < if self.by_touch { 36.0 } else { 12.0 }
            && !name.starts_with("Target")
        {
            self.wait(A_LOOK - last.age);
        }
        self.last_press = Some(LastPress { name: name.into(), at, age: 0.0 });
        self.send(self.click(self.middle(name)))
    }

    /// Two clicks, or two taps, a sixth of a second apart.
    #[track_caller]
    pub fn double_click(&mut self, name: &str) -> &mut Self {
        let [x, y] = self.middle(name);
        let slip = if self.by_touch { 14.0 } else { 3.0 };
        let first = self.click([x, y]);
        let second = self.click([x + slip, y]);
        self.wait(A_LOOK).send(first).wait(0.15).send(second)
    }

    /// The whole name of the first control that has this in its name.
    #[track_caller]
    pub fn first_named(&self, part: &str) -> String {
        let found =
            self.names().into_iter().find(|name| name.contains(part) && self.is_control(name));
        found.unwrap_or_else(|| panic!("no {part:?} among {:?}", self.names())).into()
    }

    fn is_control(&self, name: &str) -> bool {
        self.nodes().iter().any(|node| node.id.is_some() && node.name == name)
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
        let (from, to) = (self.middle(from), self.middle(to));
        self.send(
            [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)]
                .map(|(phase, at)| self.pointer(phase, at)),
        )
    }

    pub fn hold(&mut self, key: Key, down: bool) -> &mut Self {
        self.send([Event::Key { key, down, repeat: false }])
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send([true, false].map(|down| Event::Key { key, down, repeat: false }))
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        let control = self.control(name);
        assert!(matches!(control.role, Role::Textbox(_)));
        let id = control.id.unwrap();
        self.send([Event::Focus(id), Event::Edit(id, text.into())])
    }

    pub fn save(&self) -> &Save {
        self.app.save()
    }
}

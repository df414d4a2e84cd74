//! Placing ships: what a click, a drag, a key or a button does. `dock` draws it.

use crate::audio::Sound;
use crate::platform::{Key, Phase};
use crate::rules::battleship::{Berth, Direction, Fleet, Options, Placement, ShipKind, Square};
use crate::rules::dice::{Purpose, Seed};
use crate::shell::Context;
use crate::shell::dialogs::Question;
use crate::ui::motion::LONG_AGO;
use crate::ui::{Input, Touch};
use macroquad::math::Vec2;

pub const ROTATE_KEY: char = 'R';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlacingAction {
    Square(Square),
    Ship(ShipKind),
    Rotate,
    Random,
    LastFleet,
    Start,
    Back,
}

pub enum Placed {
    Changed(Placement),
    Done(Fleet),
    Back,
    /// Going back would drop ships that have been placed.
    BackWithShips,
}

pub fn question_before_leaving() -> Question {
    Question {
        title: "Leave your fleet?",
        detail: "The ships that you have placed will be taken off the ocean.".into(),
        safe: "Keep placing",
        bold: "Leave",
    }
}

#[derive(Clone, Copy)]
pub struct Drag {
    pointer: i64,
    from: PlacingAction,
    pub ship: ShipKind,
    /// Which of its squares it is held by.
    pub part: i32,
    pub at: Vec2,
    pub over: Option<Square>,
    /// Until the pointer leaves the control where it came down, this may still be a click.
    pub is_lifted: bool,
}

pub struct Placing {
    /// The ship that was picked up. Without one, the first that is unplaced is in hand.
    picked: Option<ShipKind>,
    /// The ship that Rotate turns when none is in hand.
    pub latest: ShipKind,
    pub direction: Direction,
    pub drag: Option<Drag>,
    /// A drag ended where it began, and the press that follows is part of it.
    just_dropped: bool,
    random_fleets: u32,
    options: Options,
    /// The fleet is not kept as the last one, which anyone at this device could call up.
    pub is_secret: bool,
    /// Seconds since the reminder of the ships still to place.
    pub reminded_for: f32,
}

impl Default for Placing {
    fn default() -> Placing {
        Placing {
            picked: None,
            latest: ShipKind::Carrier,
            direction: Direction::Across,
            drag: None,
            just_dropped: false,
            random_fleets: 0,
            options: Options::default(),
            is_secret: false,
            reminded_for: LONG_AGO,
        }
    }
}

impl Placing {
    /// For a game against a friend.
    pub fn in_secret() -> Placing {
        Placing { is_secret: true, ..Placing::default() }
    }

    /// The ship that a click on the ocean would put there.
    pub fn in_hand(&self, placement: &Placement) -> Option<ShipKind> {
        self.picked.or_else(|| placement.unplaced().next())
    }

    pub fn update(&mut self, seconds: f32) {
        self.reminded_for += seconds;
    }

    pub fn handle(
        &mut self,
        input: &Input,
        placement: Placement,
        seed: Seed,
        options: Options,
        context: &mut Context,
    ) -> Option<Placed> {
        self.options = options;
        let action = match input {
            Input::Press(action) => action.get::<PlacingAction>()?,
            Input::KeyDown(Key::Char(ROTATE_KEY))
            | Input::Pointer(Touch { phase: Phase::Secondary, .. }) => PlacingAction::Rotate,
            Input::Pointer(touch) => return self.point(touch, placement, context),
            Input::KeyDown(Key::Escape) | Input::Blur => {
                self.picked = None;
                self.drag = None;
                return None;
            }
            _ => return None,
        };
        if std::mem::take(&mut self.just_dropped) {
            return None;
        }
        match action {
            PlacingAction::Square(square) => self.click(square, placement, context),
            PlacingAction::Rotate => self.rotate(placement, context),
            PlacingAction::Back if placement.ships().next().is_some() => {
                Some(Placed::BackWithShips)
            }
            PlacingAction::Back => Some(Placed::Back),
            PlacingAction::Ship(ship) => {
                self.pick(ship, &placement, context);
                None
            }
            PlacingAction::Random => Some(self.place_at_random(seed, context)),
            PlacingAction::LastFleet => self.place_as_last_time(context),
            PlacingAction::Start => self.start(placement, context),
        }
    }

    fn place_at_random(&mut self, seed: Seed, context: &mut Context) -> Placed {
        let fleet =
            Fleet::random(self.options, &mut seed.dice(Purpose::RandomFleet, self.random_fleets));
        self.random_fleets += 1;
        self.picked = None;
        context.messages.say("All five ships are placed at random");
        context.play(Sound::Place);
        Placed::Changed(*fleet.placement())
    }

    fn place_as_last_time(&mut self, context: &mut Context) -> Option<Placed> {
        let last = *context.save().battleship.last_fleet?.placement();
        if let Err(why) = last.obeys(self.options) {
            context.refuse(why);
            return None;
        }
        self.picked = None;
        context.messages.say("The ships lie as they did last time");
        context.play(Sound::Place);
        Some(Placed::Changed(last))
    }

    fn start(&mut self, placement: Placement, context: &mut Context) -> Option<Placed> {
        let fleet = match Fleet::try_from(placement) {
            Ok(fleet) => fleet,
            Err(unplaced) => {
                self.reminded_for = 0.0;
                context.refuse(unplaced);
                return None;
            }
        };
        if let Err(why) = placement.obeys(self.options) {
            context.refuse(why);
            return None;
        }
        if self.is_secret {
            context.messages.say("The fleet is hidden");
        } else {
            context.store.change(|save| save.battleship.last_fleet = Some(fleet));
            context.messages.say("The fleets are ready. You shoot first");
        }
        context.play(Sound::Horn);
        Some(Placed::Done(fleet))
    }

    fn pick(&mut self, ship: ShipKind, placement: &Placement, context: &mut Context) {
        self.picked = Some(ship);
        self.direction = placement.berth(ship).map_or(self.direction, |berth| berth.direction);
        context.messages.say(format!("Choose a square for the {ship}"));
    }

    fn click(
        &mut self,
        square: Square,
        placement: Placement,
        context: &mut Context,
    ) -> Option<Placed> {
        match (self.in_hand(&placement), placement.ship_at(square)) {
            // A finger has no preview and no right button, so a tap on a ship turns it.
            (_, Some(ship)) if context.by_touch => {
                let direction = self.direction;
                let turned = self.turn_in_place(ship, placement, context);
                self.direction = direction;
                turned
            }
            (Some(ship), _) => {
                let berth = Berth { start: square, direction: self.direction };
                self.put(ship, berth, placement, context)
            }
            (None, Some(ship)) => {
                self.pick(ship, &placement, context);
                None
            }
            (None, None) => {
                context.messages.show("All five are placed. Move a ship, or press Start");
                None
            }
        }
    }

    fn rotate(&mut self, placement: Placement, context: &mut Context) -> Option<Placed> {
        let ship = self.in_hand(&placement).unwrap_or(self.latest);
        if self.drag.is_none() && placement.berth(ship).is_some() {
            let picked = self.picked;
            let turned = self.turn_in_place(ship, placement, context);
            self.picked = picked;
            return turned;
        }
        self.direction = self.direction.turned();
        context.messages.say(format!("The {ship} will lie {}", self.direction));
        context.play(Sound::Click);
        None
    }

    /// Turns a ship about whichever of its squares leaves it room.
    fn turn_in_place(
        &mut self,
        ship: ShipKind,
        placement: Placement,
        context: &mut Context,
    ) -> Option<Placed> {
        let berth = placement.berth(ship)?;
        let about = |(part, square)| Berth::holding(ship, part, square, berth.direction.turned());
        let turns: Vec<Berth> = (0..).zip(berth.squares(ship)).map(about).collect();
        let free = turns.iter().find(|&&turn| placement.check(ship, turn, self.options).is_ok());
        self.put(ship, *free.unwrap_or(&turns[0]), placement, context)
    }

    fn put(
        &mut self,
        ship: ShipKind,
        berth: Berth,
        mut placement: Placement,
        context: &mut Context,
    ) -> Option<Placed> {
        if let Err(why) = placement.place(ship, berth, self.options) {
            context.refuse(why);
            return None;
        }
        self.picked = None;
        self.latest = ship;
        self.direction = berth.direction;
        context.messages.say(format!("The {ship} lies {} from {}", berth.direction, berth.start));
        context.play(Sound::Place);
        Some(Placed::Changed(placement))
    }

    fn point(
        &mut self,
        touch: &Touch,
        placement: Placement,
        context: &mut Context,
    ) -> Option<Placed> {
        let over = touch.over::<PlacingAction>();
        if touch.phase == Phase::Down {
            self.drag = over.and_then(|from| grab(from, touch, &placement));
            return None;
        }
        let drag = self.drag.as_mut().filter(|drag| drag.pointer == touch.id)?;
        if !drag.is_lifted && over != Some(drag.from) {
            drag.is_lifted = true;
            self.direction =
                placement.berth(drag.ship).map_or(self.direction, |berth| berth.direction);
        }
        drag.at = touch.at;
        drag.over = match over {
            Some(PlacingAction::Square(square)) => Some(square),
            _ => None,
        };
        if touch.phase == Phase::Move {
            return None;
        }
        let drag = self.drag.take()?;
        if !drag.is_lifted || touch.phase != Phase::Up {
            return None;
        }
        self.just_dropped = over == Some(drag.from);
        let Some(square) = drag.over else {
            context.refuse(format!("Drop the {} inside the grid", drag.ship));
            return None;
        };
        self.put(
            drag.ship,
            Berth::holding(drag.ship, drag.part, square, self.direction),
            placement,
            context,
        )
    }
}

fn grab(from: PlacingAction, touch: &Touch, placement: &Placement) -> Option<Drag> {
    let (ship, part) = match from {
        PlacingAction::Ship(ship) => (ship, (ship.length() - 1) / 2),
        PlacingAction::Square(square) => {
            let ship = placement.ship_at(square)?;
            (ship, placement.berth(ship)?.squares(ship).position(|part| part == square)? as i32)
        }
        _ => return None,
    };
    Some(Drag { pointer: touch.id, from, ship, part, at: touch.at, over: None, is_lifted: false })
}

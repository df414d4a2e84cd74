//! The status boards: the state of each side's fleet, as the shots fired at it tell it.

use super::Names;
use super::grid::SUNK;
use crate::rules::battleship::{SeatView, ShipKind, ShipState, Side};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Geometry, Sprite};
use macroquad::math::{Vec2, vec2};
use strum::{EnumCount, IntoEnumIterator};

/// From one square of a ship to the next, in its picture and in its row of dots.
const SHIP_PITCH: Length = Length::new(15.0, 13.0, 12.0);
const PIP_PITCH: Length = Length::new(14.0, 11.0, 10.0);
const MODEL_PITCH: f32 = 29.0;
const SMALL_MODEL_PITCH: f32 = 19.0;
const LONGEST_SHIP: Length = Length::new(76.0, 66.0, 60.0);
const LONGEST_PIPS: Length = Length::new(70.0, 55.0, 50.0);
const BOARD_MARGIN: Length = Length::new(13.0, 10.0, 9.0);

#[derive(Clone, Copy)]
pub struct Board<'a> {
    game: SeatView<'a>,
    side: Side,
    owner: &'a str,
}

impl<'a> Board<'a> {
    pub fn new(game: SeatView<'a>, side: Side, names: &'a Names) -> Board<'a> {
        Board { game, side, owner: names.of(side) }
    }

    /// Under a grid.
    pub fn wide(self) -> Block<'a> {
        let mut cells = Vec::new();
        for ship in ShipKind::iter() {
            let words = match self.state(ship) {
                ShipState::Safe | ShipState::Afloat => ship.to_string(),
                state => format!("{ship} {state}"),
            };
            let lines =
                column(NO_GAP).with(readout(words, self.style(ship))).with(self.pips(ship, 0.0));
            let cell = row(HAIR).with(self.silhouette(ship).wide(LONGEST_SHIP)).with(lines.grow());
            cells.push(cell.described(self.ship_in_words(ship)));
        }
        cells.push(self.tally(LABEL.color(BRASS).centered()).plate(INK).padded(NO_GAP, NO_GAP));
        table(2, HAIR, cells).panel().padded(BOARD_MARGIN, APART)
    }

    /// As one row of ships, for a phone.
    pub fn strip(self) -> Block<'a> {
        let ships = ShipKind::iter().map(|ship| {
            let is_hit = self.game.hits_on(self.side, ship) > 0;
            let picture = if is_hit { self.pips(ship, 0.5) } else { self.silhouette(ship) };
            column(HAIR)
                .with(picture.at_least_high(SHIP_PITCH))
                .with(self.struck_out(label(ship.to_string(), self.style(ship).centered()), ship))
                .described(self.ship_in_words(ship))
        });
        column(HAIR)
            .with(self.title("Enemy fleet"))
            .with(even_row(HAIR).with_all(ships))
            .panel()
            .padded(BOARD_MARGIN, BOARD_MARGIN)
    }

    /// Only the ships' pictures, with their hits, for a Voyage.
    pub fn fleet(self) -> Block<'a> {
        let ships = ShipKind::iter().map(|ship| self.model(ship, MODEL_PITCH));
        wrapping_row(CLOSE)
            .centered()
            .with_all(ships)
            .panel()
            .padded(BOARD_MARGIN, BOARD_MARGIN)
            .described(self.fleet_in_words())
    }

    /// The same on a phone.
    pub fn fleet_in_a_line(self) -> Block<'a> {
        let ships = ShipKind::iter().map(|ship| self.model(ship, SMALL_MODEL_PITCH));
        row(CLOSE).centered().with_all(ships).plate(PAPER).described(self.fleet_in_words())
    }

    fn model(self, ship: ShipKind, pitch: f32) -> Block<'a> {
        let model = picture(move |canvas, rect| {
            let stamp = ship.sprite().at(rect.center()).scaled(pitch / 64.0);
            if self.state(ship) == ShipState::Sunk {
                canvas.draw(stamp.tinted(SUNK).faded(0.45));
                return canvas.badge(rect.center(), pitch * 0.45, Sprite::GlyphCheck, TEAL);
            }
            canvas.draw(stamp);
            for hit in 0..self.game.hits_on(self.side, ship) {
                let at = rect.at(0.0, 0.5) + Vec2::X * pitch * (hit as f32 + 0.5);
                canvas.draw(Sprite::PegHit.at(at).wide(pitch * 0.9));
            }
        });
        let length = Length::always(pitch * ship.length() as f32);
        model.wide(length).at_least_high(Length::always(pitch)).described(self.ship_in_words(ship))
    }

    /// As a narrow list, for a phone.
    pub fn list(self) -> Block<'a> {
        let ships = ShipKind::iter().map(|ship| {
            row(CLOSE)
                .with(self.struck_out(label(ship.to_string(), self.style(ship)), ship).grow())
                .with(self.pips(ship, 0.0).wide(LONGEST_PIPS))
                .described(self.ship_in_words(ship))
                .grow()
        });
        column(NO_GAP)
            .with(self.title("Yours"))
            .with_all(ships)
            .panel()
            .padded(PANEL_MARGIN, BOARD_MARGIN)
    }

    /// With the `enemy`'s board, on either side of one list of names, for a short phone.
    pub fn beside(self, enemy: Board<'a>) -> Block<'a> {
        let tally = |board: Board, words: &str, style| {
            label(format!("{words} {}", board.sunk()), style)
                .described(board.fleet_in_words())
                .grow()
        };
        let title = row(CLOSE).with(tally(self, "You lost", SMALL.color(SEPIA))).with(tally(
            enemy,
            "You sank",
            SMALL.color(SEPIA).right(),
        ));
        let ships = ShipKind::iter().map(|ship| {
            let pips = |board: Board<'a>, align| {
                board.pips(ship, align).wide(LONGEST_PIPS).described(board.ship_in_words(ship))
            };
            row(NO_GAP)
                .with(pips(self, 0.0))
                .with(label(ship.to_string(), SMALL.centered()).grow())
                .with(pips(enemy, 1.0))
                .grow()
        });
        column(NO_GAP).with(title).with_all(ships).panel().padded(BOARD_MARGIN, BOARD_MARGIN)
    }

    fn state(self, ship: ShipKind) -> ShipState {
        self.game.state_of(self.side, ship)
    }

    fn sunk(self) -> usize {
        self.game.target_grid(self.side.other()).ships_sunk()
    }

    pub fn afloat(self) -> usize {
        ShipKind::COUNT - self.sunk()
    }

    pub fn fleet_in_words(self) -> String {
        format!("{}'s fleet: {} of 5 sunk", self.owner, self.sunk())
    }

    fn ship_in_words(self, ship: ShipKind) -> String {
        format!("{}'s {ship}: {}", self.owner, self.state(ship))
    }

    fn style(self, ship: ShipKind) -> Style {
        let is_harmed = matches!(self.state(ship), ShipState::Hit | ShipState::Sunk);
        SMALL.color(if is_harmed { WAX } else { INK })
    }

    fn title(self, words: &str) -> Block<'a> {
        row(CLOSE)
            .with(label(words, SMALL).grow())
            .with(self.tally(SMALL.color(SEPIA)))
            .padded(HAIR, NO_GAP)
    }

    fn tally(self, style: Style) -> Block<'a> {
        let verb = if self.side == Side::Own { "Lost" } else { "Sunk" };
        label(format!("{verb} {} of 5", self.sunk()), style).described(self.fleet_in_words())
    }

    /// Draws a line through `name` once the ship has sunk.
    fn struck_out(self, name: Block<'a>, ship: ShipKind) -> Block<'a> {
        if self.state(ship) != ShipState::Sunk {
            return name;
        }
        name.over(|ui, rect| ui.canvas.fill(rect.middle(vec2(rect.w, 1.5)), WAX))
    }

    fn silhouette(self, ship: ShipKind) -> Block<'a> {
        let tint = if self.state(ship) == ShipState::Sunk { SUNK.with_alpha(0.5) } else { WHITE };
        picture(move |canvas, rect| {
            let scale = SHIP_PITCH.units(canvas.view) / 64.0;
            canvas.draw(ship.sprite().at(rect.center()).scaled(scale).tinted(tint));
        })
    }

    /// A dot for each square of a ship, a burst for each hit, and a line through all once it has
    /// sunk. `align` is 0 for the left and 1 for the right.
    fn pips(self, ship: ShipKind, align: f32) -> Block<'a> {
        let pips = picture(move |canvas, rect| {
            let pitch = PIP_PITCH.units(canvas.view);
            let length = pitch * ship.length() as f32;
            let start = rect.at(align, 0.5) - Vec2::X * length * align;
            for index in 0..ship.length() {
                let at = start + Vec2::X * pitch * (index as f32 + 0.5);
                if index < self.game.hits_on(self.side, ship) {
                    canvas.draw(Sprite::PegHit.at(at).wide(pitch * 1.15));
                } else {
                    canvas.disc(at, pitch * 0.32, INK);
                    canvas.disc(at, pitch * 0.2, MIST);
                }
            }
            if self.state(ship) == ShipState::Sunk {
                canvas.line(start, start + Vec2::X * length, 2.0, WAX);
            }
        });
        pips.at_least_high(PIP_PITCH)
    }
}

//! Foes push each other apart, so that they never stack into one sprite.
//!
//! Runts are many, and find their neighbours through a grid. The larger are few, and try everyone.

use super::foe::RUNT_RADIUS;
use super::{Fight, Foe, FoeKind};
use crate::rules::geometry::{Vec2, heading};

/// Parting one pair can close another, so once is not enough in a crush.
const PASSES: u32 = 2;
const CELL: f32 = 2.0 * RUNT_RADIUS;
/// Of two who overlap, the one further from the hero gives this share of the way. So a crowd
/// queues, and does not crush those at its front.
const REARS_SHARE: f32 = 0.85;

/// For each cell of the deck, a chain of the runts that stand in it.
struct Cells {
    corner: Vec2,
    columns: usize,
    rows: usize,
    /// For each cell, the latest runt to be put there.
    latest: Vec<Option<u16>>,
    /// For each runt, the one that was put in its cell before it.
    earlier: Vec<Option<u16>>,
}

impl Cells {
    fn over(half_size: Vec2, foes: usize) -> Cells {
        // A border of empty cells spares the search any care for the edges.
        let columns = (2.0 * half_size.x / CELL) as usize + 3;
        let rows = (2.0 * half_size.y / CELL) as usize + 3;
        let latest = vec![None; columns * rows];
        Cells { corner: -half_size - CELL, columns, rows, latest, earlier: vec![None; foes] }
    }

    fn cell_at(&self, point: Vec2) -> usize {
        let place = (point - self.corner) / CELL;
        let column = (place.x as usize).clamp(1, self.columns - 2);
        let row = (place.y as usize).clamp(1, self.rows - 2);
        row * self.columns + column
    }

    fn put(&mut self, runt: usize, cell: usize) {
        self.earlier[runt] = self.latest[cell].replace(runt as u16);
    }
}

/// The move that would take `one` just clear of `other`, if they overlap.
fn way_out(one: &Foe, other: Vec2, others_radius: f32) -> Option<Vec2> {
    let apart = one.position() - other;
    let least = one.body.radius + others_radius;
    let squared = apart.length_squared();
    if squared >= least * least {
        return None;
    }
    if squared == 0.0 {
        return Some(heading(one.number as f32) * least);
    }
    Some(apart * (least / squared.sqrt() - 1.0))
}

/// One that attacks keeps to the line that it has shown.
fn stands_firm(foe: &Foe) -> bool {
    foe.is_attacking() || !foe.kind.is_crew()
}

fn part(foes: &mut [Foe], one: usize, other: usize, hero: Vec2) {
    let Some(way) = way_out(&foes[one], foes[other].position(), foes[other].body.radius) else {
        return;
    };
    let from_hero = |foe: &Foe| foe.position().distance_squared(hero);
    let share = match (stands_firm(&foes[one]), stands_firm(&foes[other])) {
        (true, true) => return,
        (true, false) => 0.0,
        (false, true) => 1.0,
        _ if foes[one].body.radius > foes[other].body.radius => 0.0,
        _ if from_hero(&foes[one]) > from_hero(&foes[other]) => REARS_SHARE,
        _ => 1.0 - REARS_SHARE,
    };
    foes[one].body.position += way * share;
    foes[other].body.position -= way * (1.0 - share);
}

impl Fight {
    pub(super) fn part_the_crowd(&mut self) {
        for _ in 0..PASSES {
            self.part_each_pair();
        }
    }

    fn part_each_pair(&mut self) {
        let hero = self.hero.body;
        let mut cells = Cells::over(self.plan().hull.half_size(), self.foes.len());
        for index in 0..self.foes.len() {
            match self.foes[index].kind {
                FoeKind::Runt(_) => {
                    part_from_runts(&mut self.foes, index, &mut cells, hero.position);
                }
                FoeKind::Mate | FoeKind::Arm | FoeKind::Boss(_) => {
                    for other in 0..self.foes.len() {
                        if other != index && self.foes[other].kind.is_crew() {
                            part(&mut self.foes, index, other, hero.position);
                        }
                    }
                }
                FoeKind::Robot => {}
            }
        }
        if self.hero.is_dashing() {
            return;
        }
        for foe in &mut self.foes {
            if !stands_firm(foe)
                && let Some(way) = way_out(foe, hero.position, hero.radius)
            {
                foe.body.position += way;
            }
        }
    }
}

/// Parts a runt from those already in the grid, and then puts it there too.
fn part_from_runts(foes: &mut [Foe], runt: usize, cells: &mut Cells, hero: Vec2) {
    let home = cells.cell_at(foes[runt].position());
    for middle in [home - cells.columns, home, home + cells.columns] {
        for cell in [middle - 1, middle, middle + 1] {
            let mut next = cells.latest[cell];
            while let Some(neighbour) = next.map(usize::from) {
                part(foes, runt, neighbour, hero);
                next = cells.earlier[neighbour];
            }
        }
    }
    cells.put(runt, home);
}

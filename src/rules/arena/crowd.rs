//! Foes push each other apart, so that they never stack into one sprite.
//!
//! Runts are many, and find their neighbours through a grid. The larger are few, and try everyone.

use super::foe::RUNT_RADIUS;
use super::{Fight, Foe, FoeKind};
use crate::rules::geometry::{Vec2, heading};
use std::ops::Range;

/// How far apart two runts stand, and so the side of a cell.
const SPACING: f32 = 2.0 * RUNT_RADIUS;
/// Parting one pair can close another, so once is not enough in a crush.
const PASSES: u32 = 2;
/// Of two who overlap, the one further from the hero gives this share of the way. So a crowd
/// queues, and does not crush those at its front.
const REARS_SHARE: f32 = 0.85;
/// Two on the very same spot are taken to be this far apart, so that there is a way to part them.
const A_HAIR: Vec2 = Vec2::new(0.001, 0.0007);

/// What is needed of a runt to part it from others.
#[derive(Clone, Copy, Default)]
struct Elbows {
    at: Vec2,
    /// Squared.
    from_hero: f32,
    /// 1, or 0 for one that attacks and so keeps to the line that it has shown.
    give: f32,
    foe: usize,
    cell: usize,
}

/// The runts in order of their cells, row by row. So those of neighbouring cells lie side by side.
struct Throng {
    runts: Vec<Elbows>,
    columns: usize,
    /// For each cell, the place in `runts` of its first.
    starts: Vec<u32>,
}

impl Throng {
    fn of(foes: &[Foe], half_size: Vec2, hero: Vec2) -> Throng {
        // A border of empty cells spares the search any care for the edges.
        let columns = (2.0 * half_size.x / SPACING) as usize + 3;
        let rows = (2.0 * half_size.y / SPACING) as usize + 3;
        let mut starts = vec![0; columns * rows + 1];
        let mut unsorted = Vec::with_capacity(foes.len());
        for (index, foe) in foes.iter().enumerate() {
            if foe.kind.is_runt() {
                let at = foe.position();
                let place = (at + half_size) / SPACING;
                let column = 1 + (place.x as usize).min(columns - 3);
                let row = 1 + (place.y as usize).min(rows - 3);
                let cell = row * columns + column;
                let give = if foe.is_attacking() { 0.0 } else { 1.0 };
                unsorted.push(Elbows {
                    at,
                    from_hero: at.distance_squared(hero),
                    give,
                    foe: index,
                    cell,
                });
                starts[cell] += 1;
            }
        }

        // A counting sort: the counts become each cell's end, which then moves back to its start.
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut runts = vec![Elbows::default(); unsorted.len()];
        for runt in unsorted {
            starts[runt.cell] -= 1;
            runts[starts[runt.cell] as usize] = runt;
        }
        Throng { runts, columns, starts }
    }

    /// Each runt tries those after it in its own row of cells, and those in the row below.
    fn part_each_pair(&mut self) {
        for place in 0..self.runts.len() {
            let cell = self.runts[place].cell;
            let below = cell + self.columns;
            self.part_from(place, place + 1..self.starts[cell + 2] as usize);
            self.part_from(place, self.starts[below - 1] as usize..self.starts[below + 2] as usize);
        }
    }

    fn part_from(&mut self, place: usize, neighbours: Range<usize>) {
        let mut one = self.runts[place];
        for other in &mut self.runts[neighbours] {
            let apart = one.at - other.at + A_HAIR;
            let overlap = (SPACING / apart.length().max(A_HAIR.y) - 1.0).max(0.0);
            let share =
                if one.from_hero > other.from_hero { REARS_SHARE } else { 1.0 - REARS_SHARE };
            one.at += apart * (overlap * share * one.give);
            other.at -= apart * (overlap * (1.0 - share) * other.give);
        }
        self.runts[place].at = one.at;
    }
}

/// Moves one of the crew clear of a circle, unless it is attacking.
fn give_way(foe: &mut Foe, center: Vec2, radius: f32) {
    let apart = foe.position() - center;
    let least = foe.body.radius + radius;
    if apart.length_squared() < least * least && foe.kind.is_crew() && !foe.is_attacking() {
        foe.body.position = center + apart.normalize_or(heading(foe.number as f32)) * least;
    }
}

impl Fight {
    pub(super) fn part_the_crowd(&mut self) {
        let hero = self.hero.body;
        for large in 0..self.foes.len() {
            let Foe { kind, body, .. } = self.foes[large];
            if matches!(kind, FoeKind::Runt(_) | FoeKind::Robot) {
                continue;
            }
            for (index, foe) in self.foes.iter_mut().enumerate() {
                // Of two mates, the later gives way.
                if foe.kind.is_runt() || index > large {
                    give_way(foe, body.position, body.radius);
                }
            }
        }

        let mut throng = Throng::of(&self.foes, self.plan().hull.half_size(), hero.position);
        for _ in 0..PASSES {
            throng.part_each_pair();
        }
        for runt in throng.runts {
            self.foes[runt.foe].body.position = runt.at;
        }

        if !self.hero.is_dashing() {
            for foe in &mut self.foes {
                give_way(foe, hero.position, hero.radius);
            }
        }
    }
}

//! Where guards stand after any number of turns.
//!
//! Only *corners* are kept: the states in which a guard faces a wall. Each leads to one next
//! corner, so they form loops with trees hanging on them. A guard is followed until it meets a
//! known corner, and the new ones make a *chain*. A chain that meets itself has found a loop, and
//! its end is that loop's *finish*. A state's *depth* is the number of turns left to the finish.
//!
//! A corner is explored once, or in a run of one cell at most twice. A guard that gets past the
//! finish only marks its *phase* on the loop, and one last walk round the loops turns the marks into
//! cells. Any other guard takes two logarithmic searches by depth: one among the chains, one within a chain.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::runs::Runs;
use crate::base::parallel;
use crate::problems::bit_board::{BitBoard, ones_of};
use crate::problems::guards::{Guard, Heading};

const UNKNOWN: u32 = 0;
const PARTS_FOR_TWO_THREADS: usize = 32;
/// How many guards are looked up before any is followed, so that their cache misses overlap.
const BATCH: usize = 256;

#[derive(Clone, Copy)]
struct Corner {
    /// Four times the cell, plus the heading.
    state: u32,
    depth: u32,
    chain: u32,
}

#[derive(Clone, Copy)]
struct Chain {
    /// Its corners, by falling depth. The last is a copy of the known corner that it met.
    first: u32,
    last: u32,
    /// The depth of the last corner: 0 in a chain that has found a loop.
    bottom: u32,
    /// The chain that it met, the number of chains from there on, and a shortcut along them.
    parent: u32,
    level: u32,
    jump: u32,
    /// Where its loop's phases begin among those of all loops, and how many it has.
    first_phase: u32,
    period: u32,
}

/// Adds the guards of one part to a list.
pub(super) type Parts<'a> = &'a (dyn Fn(usize, &mut Vec<Guard>) + Sync);

/// The cells that hold a guard after `turns`. A turn to the right takes `turning` of them: with 0 the guard
/// also steps, if it can.
///
/// Two threads take the `count` parts from either end, so few corners are explored by both.
pub(super) fn occupied_after(walls: &BitBoard, count: usize, parts: Parts, turns: u64, turning: u32) -> BitBoard {
    let unsent = Mutex::new(0..count);
    let work = |runs: &[Runs; 2], take: fn(&mut Range<usize>) -> Option<usize>| {
        let next = || take(&mut unsent.lock().unwrap_or_else(PoisonError::into_inner));
        let (mut routes, mut guards) = (None, Vec::new());
        while let Some(part) = next() {
            guards.clear();
            parts(part, &mut guards);
            let routes = routes.get_or_insert_with(|| Routes::new(walls, runs, turning));
            guards.chunks(BATCH).for_each(|batch| routes.send(batch, turns));
        }
        routes.map_or_else(|| BitBoard::new(walls.rows(), walls.columns()), Routes::finish)
    };
    let runs = [Runs::new(&walls.transposed()), Runs::new(walls)];
    if count < PARTS_FOR_TWO_THREADS {
        return work(&runs, Range::next);
    }
    let (one, other) = parallel::join(|| work(&runs, Range::next), || work(&runs, Range::next_back));
    one.union(&other)
}

struct Routes<'a> {
    rows: usize,
    columns: usize,
    turning: u32,
    /// Down the columns, and along the rows.
    runs: &'a [Runs; 2],
    /// For each run and direction, the index of the corner at its end. Runs of one cell are left
    /// out: a maze has mostly those, and a guard who turns in one next meets a longer run.
    known: Vec<u32>,
    corners: Vec<Corner>,
    chains: Vec<Chain>,
    /// A bit for each phase of each loop, set if a guard ends there.
    marks: Vec<u64>,
    phase_count: u32,
    occupied: BitBoard,
}

impl<'a> Routes<'a> {
    fn new(walls: &BitBoard, runs: &'a [Runs; 2], turning: u32) -> Self {
        let (rows, columns) = (walls.rows(), walls.columns());
        let known = vec![UNKNOWN; 2 * (runs[0].count() + runs[1].count())];
        // No corner has the index of an unknown one.
        let mut corners = vec![Corner { state: 0, depth: 0, chain: 0 }];
        // A large block gets huge pages, which a growing one would only reach through thousands of faults.
        corners.reserve(known.len().min(1 << 20));
        let chains = Vec::with_capacity(known.len().min(1 << 20) / 4);
        Self {
            rows,
            columns,
            turning,
            runs,
            known,
            corners,
            chains,
            marks: Vec::new(),
            phase_count: 0,
            occupied: BitBoard::new(rows, columns),
        }
    }

    fn send(&mut self, guards: &[Guard], turns: u64) {
        let mut corners = [UNKNOWN; BATCH];
        for (corner, &guard) in corners.iter_mut().zip(guards) {
            *corner = self.slot(guard).map_or(UNKNOWN, |slot| self.known[slot]);
        }
        for (corner, &guard) in corners.iter_mut().zip(guards).filter(|(corner, _)| **corner == UNKNOWN) {
            if self.slot(guard).is_none() && self.slot(guard.facing(guard.heading.right())).is_none() {
                // Walled in on all four sides.
                self.occupied.set(guard.cell(self.columns), true);
            } else {
                *corner = self.explore(guard);
            }
        }
        for (&corner, &guard) in corners.iter().zip(guards).filter(|(corner, _)| **corner != UNKNOWN) {
            self.place(guard, self.corners[corner as usize], turns);
        }
    }

    #[inline]
    fn place(&mut self, guard: Guard, corner: Corner, turns: u64) {
        let Some(turns) = turns.checked_sub(self.steps_to(guard, corner).into()) else {
            return self.occupied.set(guard.ahead(turns as usize).cell(self.columns), true);
        };
        let mut chain = &self.chains[corner.chain as usize];
        if let Some(beyond_finish) = turns.checked_sub(corner.depth.into()) {
            let phase = chain.first_phase as usize + (beyond_finish % u64::from(chain.period)) as usize;
            self.marks[phase / 64] |= 1 << (phase % 64);
            return;
        }
        let depth = corner.depth - turns as u32;
        while chain.bottom > depth {
            let shortcut = &self.chains[chain.jump as usize];
            chain = if shortcut.bottom > depth { shortcut } else { &self.chains[chain.parent as usize] };
        }
        let passed =
            self.corners[chain.first as usize..chain.last as usize].partition_point(|corner| corner.depth > depth);
        self.occupied.set(self.cell_before(self.corners[chain.first as usize + passed], depth), true);
    }

    fn finish(mut self) -> BitBoard {
        let mut loops = self.chains.iter().filter(|chain| chain.bottom == 0);
        let (mut end_of_loop, mut next_corner) = (0, 0);
        for phase in ones_of(self.marks.iter().copied()).map(|phase| phase as u32) {
            while phase >= end_of_loop
                && let Some(chain) = loops.next()
            {
                (end_of_loop, next_corner) = (chain.first_phase + chain.period, chain.first as usize);
            }
            let depth = end_of_loop - phase;
            while self.corners[next_corner].depth > depth {
                next_corner += 1;
            }
            self.occupied.set(self.cell_before(self.corners[next_corner], depth), true);
        }
        self.occupied
    }

    /// Follows a guard until it meets a known corner, and returns the index of its first.
    fn explore(&mut self, mut guard: Guard) -> u32 {
        let (first, index) = (self.corners.len() as u32, self.chains.len() as u32);
        // Until the chain's end is known, its corners hold the time of arrival in place of a depth.
        let mut time = 0;
        let met = loop {
            if let Some(slot) = self.slot(guard) {
                if self.known[slot] != UNKNOWN {
                    break self.known[slot];
                }
                self.known[slot] = self.corners.len() as u32;
            }
            let (runs, cell) = self.in_runs(guard);
            let steps = match guard.heading {
                Heading::Right | Heading::Down => runs.cells_after(cell),
                Heading::Left | Heading::Up => runs.cells_before(cell),
            };
            guard = guard.ahead(steps);
            time += self.pace(steps as u32);
            let state = (4 * guard.cell(self.columns) + guard.heading as usize) as u32;
            self.corners.push(Corner { state, depth: time, chain: index });
            guard.heading = guard.heading.right();
        };
        let last = self.corners.len() as u32;
        if first == last {
            return met;
        }
        let met = self.corners[met as usize];
        time += self.pace(self.steps_to(guard, met));
        let chain = match self.chains.get(met.chain as usize) {
            Some(parent) => {
                let (level, jump) = (parent.level + 1, self.jump_over(met.chain));
                Chain { first, last, bottom: met.depth, parent: met.chain, level, jump, ..*parent }
            }
            None => {
                let (first_phase, period) = (self.phase_count, time - met.depth);
                self.phase_count += period;
                self.marks.resize(self.phase_count.div_ceil(64) as usize, 0);
                Chain { first, last, bottom: 0, parent: index, level: 0, jump: index, first_phase, period }
            }
        };
        for corner in &mut self.corners[first as usize..] {
            corner.depth = chain.bottom + (time - corner.depth);
        }
        self.corners.push(Corner { depth: chain.bottom, ..met });
        self.chains.push(chain);
        first
    }

    /// The turns from one corner to the next, that many steps away.
    #[inline]
    fn pace(&self, steps: u32) -> u32 {
        (steps + self.turning).max(1)
    }

    /// Myers' skew-binary shortcuts: two equally long ones in a row are joined.
    #[inline]
    fn jump_over(&self, parent: u32) -> u32 {
        let near = &self.chains[parent as usize];
        let middle = &self.chains[near.jump as usize];
        let far = &self.chains[middle.jump as usize];
        if near.level - middle.level == middle.level - far.level { middle.jump } else { parent }
    }

    /// Where a guard is at `depth`, on the run that ends in `corner`.
    #[inline]
    fn cell_before(&self, corner: Corner, depth: u32) -> usize {
        let (down, right) = Heading::from_index(corner.state as usize).offset();
        let stride = down * self.columns as isize + right;
        (corner.state as usize / 4).wrapping_add_signed(-stride * (depth - corner.depth) as isize)
    }

    /// The runs along the guard's heading, and its cell as they number it.
    #[inline]
    fn in_runs(&self, guard: Guard) -> (&Runs, usize) {
        let axis = guard.heading as usize % 2;
        (&self.runs[axis], [guard.column * self.rows + guard.row, guard.cell(self.columns)][axis])
    }

    /// The place in `known` of the corner that the guard walks towards.
    #[inline]
    fn slot(&self, guard: Guard) -> Option<usize> {
        let (runs, cell) = self.in_runs(guard);
        let (axis, direction) = (guard.heading as usize % 2, guard.heading as usize / 2);
        Some(2 * (axis * self.runs[0].count() + runs.number(cell)?) + direction)
    }

    /// The steps to the corner at the end of the guard's run.
    #[inline]
    fn steps_to(&self, guard: Guard, corner: Corner) -> u32 {
        let stride = [self.columns as u32, 1][guard.heading as usize % 2];
        (corner.state / 4).abs_diff(guard.cell(self.columns) as u32) / stride
    }
}

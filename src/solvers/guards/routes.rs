//! Where a guard stands after any number of turns.
//!
//! Only *corners* are kept: the states in which a guard faces a wall. Each leads to one next
//! corner, so they form loops with trees hanging on them. A guard is followed until it meets a
//! known corner, and the new ones make a *chain*. A chain that meets itself has found a loop, and
//! its end is that loop's *finish*. A state's *depth* is the number of turns left to the finish.
//!
//! Each corner is explored once, and a question takes two logarithmic searches by depth: one among
//! the chains, one within a chain.

use super::runs::Runs;
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Heading};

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
    /// The depth of the last corner.
    bottom: u32,
    /// The chain that it met, the number of chains from there on, and a shortcut along them.
    parent: u32,
    level: u32,
    jump: u32,
    /// The chain that holds its loop, and that loop's length in turns.
    root: u32,
    period: u32,
}

/// `pace` gives the turns from one corner to the next, that many steps away.
pub(super) struct Routes<Pace> {
    rows: usize,
    columns: usize,
    /// Down the columns, and along the rows.
    runs: [Runs; 2],
    /// For each run and direction, one more than the index of the corner at its end, or 0.
    known: Vec<u32>,
    corners: Vec<Corner>,
    chains: Vec<Chain>,
    pace: Pace,
}

impl<Pace: Fn(u32) -> u32> Routes<Pace> {
    pub(super) fn new(walls: &BitBoard, pace: Pace) -> Self {
        let runs = [Runs::new(&walls.transposed()), Runs::new(walls)];
        let known = vec![0; 2 * (runs[0].count() + runs[1].count())];
        Self {
            rows: walls.rows(),
            columns: walls.columns(),
            runs,
            known,
            corners: Vec::new(),
            chains: Vec::new(),
            pace,
        }
    }

    #[inline]
    pub(super) fn cell_after(&mut self, guard: Guard, turns: u64) -> usize {
        let slot = self.slot(guard);
        if self.known[slot] == 0 {
            self.explore(guard);
        }
        let corner = self.corners[self.known[slot] as usize - 1];
        let Some(turns) = turns.checked_sub(self.steps_to(guard, corner).into()) else {
            return guard.ahead(turns as usize).cell(self.columns);
        };
        let chain = &self.chains[corner.chain as usize];
        match turns.checked_sub(corner.depth.into()) {
            Some(beyond_finish) => {
                let depth = chain.period - (beyond_finish % u64::from(chain.period)) as u32;
                self.cell_at(&self.chains[chain.root as usize], depth)
            }
            None => {
                let depth = corner.depth - turns as u32;
                self.cell_at(self.chain_reaching(chain, depth), depth)
            }
        }
    }

    /// Follows a guard whose next corner is not known yet.
    fn explore(&mut self, mut guard: Guard) {
        let (first, index) = (self.corners.len(), self.chains.len() as u32);
        // Until the chain's end is known, its corners hold the time of arrival in place of a depth.
        let mut time = 0;
        let met = loop {
            let slot = self.slot(guard);
            if let Some(known) = self.known[slot].checked_sub(1) {
                break self.corners[known as usize];
            }
            let (runs, cell) = self.in_runs(guard);
            let steps = match guard.heading {
                Heading::Right | Heading::Down => runs.cells_after(cell),
                Heading::Left | Heading::Up => runs.cells_before(cell),
            };
            guard = guard.ahead(steps);
            time += (self.pace)(steps as u32);
            let state = (4 * guard.cell(self.columns) + guard.heading as usize) as u32;
            self.corners.push(Corner { state, depth: time, chain: index });
            self.known[slot] = self.corners.len() as u32;
            guard.heading = guard.heading.right();
        };
        time += (self.pace)(self.steps_to(guard, met));
        let (first_corner, last) = (first as u32, self.corners.len() as u32);
        let chain = match self.chains.get(met.chain as usize) {
            Some(parent) => {
                let (level, jump) = (parent.level + 1, self.jump_over(met.chain));
                Chain { first: first_corner, last, bottom: met.depth, parent: met.chain, level, jump, ..*parent }
            }
            None => {
                let period = time - met.depth;
                Chain {
                    first: first_corner,
                    last,
                    bottom: 0,
                    parent: index,
                    level: 0,
                    jump: index,
                    root: index,
                    period,
                }
            }
        };
        for corner in &mut self.corners[first..] {
            corner.depth = chain.bottom + (time - corner.depth);
        }
        self.corners.push(Corner { depth: chain.bottom, ..met });
        self.chains.push(chain);
    }

    /// Myers' skew-binary shortcuts: two equally long ones in a row are joined.
    #[inline]
    fn jump_over(&self, parent: u32) -> u32 {
        let near = &self.chains[parent as usize];
        let middle = &self.chains[near.jump as usize];
        let far = &self.chains[middle.jump as usize];
        if near.level - middle.level == middle.level - far.level { middle.jump } else { parent }
    }

    #[inline]
    fn chain_reaching<'a>(&'a self, mut chain: &'a Chain, depth: u32) -> &'a Chain {
        while chain.bottom > depth {
            let shortcut = &self.chains[chain.jump as usize];
            chain = if shortcut.bottom > depth { shortcut } else { &self.chains[chain.parent as usize] };
        }
        chain
    }

    #[inline]
    fn cell_at(&self, chain: &Chain, depth: u32) -> usize {
        let passed =
            self.corners[chain.first as usize..chain.last as usize].partition_point(|corner| corner.depth > depth);
        let next = self.corners[chain.first as usize + passed];
        let (down, right) = Heading::from_index(next.state as usize).offset();
        let stride = down * self.columns as isize + right;
        (next.state as usize / 4).wrapping_add_signed(-stride * (depth - next.depth) as isize)
    }

    /// The runs along the guard's heading, and its cell as they number it.
    #[inline]
    fn in_runs(&self, guard: Guard) -> (&Runs, usize) {
        let axis = guard.heading as usize % 2;
        (&self.runs[axis], [guard.column * self.rows + guard.row, guard.cell(self.columns)][axis])
    }

    /// The place in `known` of the corner that the guard walks towards.
    #[inline]
    fn slot(&self, guard: Guard) -> usize {
        let (runs, cell) = self.in_runs(guard);
        let (axis, direction) = (guard.heading as usize % 2, guard.heading as usize / 2);
        2 * (axis * self.runs[0].count() + runs.number(cell)) + direction
    }

    /// To the corner at the end of the guard's run.
    #[inline]
    fn steps_to(&self, guard: Guard, corner: Corner) -> u32 {
        let stride = [self.columns as u32, 1][guard.heading as usize % 2];
        (corner.state / 4).abs_diff(guard.cell(self.columns) as u32) / stride
    }
}

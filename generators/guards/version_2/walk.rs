//! One guard's whole future. Frozen with the generator.

use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Rule};

/// A guard's states up to the first that repeats: a tail, and then a loop.
pub(super) struct Walk {
    pub(super) states: Vec<Guard>,
    pub(super) tail: usize,
}

impl Walk {
    pub(super) fn of(mut guard: Guard, walls: &BitBoard) -> Self {
        let mut seen = BitBoard::new(walls.cells(), 4);
        let index = |guard: Guard| 4 * guard.cell(walls.columns()) + guard.heading as usize;
        let mut states = Vec::new();
        while !seen.get(index(guard)) {
            seen.set(index(guard), true);
            states.push(guard);
            guard = guard.after_turn(walls, Rule::Right);
        }
        Self { tail: states.iter().take_while(|&&state| state != guard).count(), states }
    }

    pub(super) fn loop_length(&self) -> u64 {
        (self.states.len() - self.tail) as u64
    }

    pub(super) fn after(&self, turns: u64) -> Guard {
        match turns.checked_sub(self.tail as u64) {
            Some(on_loop) => self.states[self.tail + (on_loop % self.loop_length()) as usize],
            None => self.states[turns as usize],
        }
    }
}

//! The brute force: breadth-first search over whole boards.

use std::collections::{HashMap, VecDeque};

use crate::problems::bit_board::BitBoard;
use crate::problems::stones::moves::{Axis, Move};
use crate::problems::stones::{Case, Plan};
use crate::solvers::budget::Budget;

/// What it costs to hash and store a board, beside copying its cells.
const STEPS_PER_BOARD: u64 = 100;

/// Each board met, a byte to a cell, with the move that led to it.
type Arrivals = HashMap<Vec<u8>, Option<Move>>;

pub(super) fn shortest_plan(case: &Case, budget: &mut Budget) -> Option<Plan> {
    let mut cells = case.target.to_bytes();
    let arrivals = explore(&case.start, Some(&cells), budget)?;
    if !arrivals.contains_key(&cells) {
        return Some(None);
    }
    let mut moves = Vec::new();
    while let Some(last) = arrivals[&cells] {
        cells = rotated(&cells, case.columns(), last.reversed(case));
        moves.push(last);
    }
    moves.reverse();
    Some(Some(moves))
}

/// Searches until it meets the `goal` or runs out of boards.
pub(super) fn explore(start: &BitBoard, goal: Option<&[u8]>, budget: &mut Budget) -> Option<Arrivals> {
    let (rows, columns) = (start.rows(), start.columns());
    let along = |axis, lines: usize, length: usize| {
        (0..lines as u32).flat_map(move |line| (1..length as i64).map(move |amount| Move { axis, line, amount }))
    };
    let mut arrivals = Arrivals::from([(start.to_bytes(), None)]);
    let mut queue = VecDeque::from([start.to_bytes()]);
    while let Some(cells) = queue.pop_front().filter(|_| !goal.is_some_and(|goal| arrivals.contains_key(goal))) {
        for step in along(Axis::Row, rows, columns).chain(along(Axis::Column, columns, rows)) {
            budget.spend(STEPS_PER_BOARD + cells.len() as u64)?;
            arrivals.entry(rotated(&cells, columns, step)).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                Some(step)
            });
        }
    }
    Some(arrivals)
}

fn rotated(cells: &[u8], columns: usize, step: Move) -> Vec<u8> {
    let (first, stride, length) = match step.axis {
        Axis::Row => (step.line as usize * columns, 1, columns),
        Axis::Column => (step.line as usize, columns, cells.len() / columns),
    };
    let (mut next, shift) = (cells.to_vec(), step.shift(length));
    for from in 0..length {
        next[first + (from + shift) % length * stride] = cells[first + from * stride];
    }
    next
}

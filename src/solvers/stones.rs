//! `stones`: four moves cycle three cells and restore the rest, which puts one stone in its place.
//! A single line is looked for in its doubled target.
//!
//! The time is O(R·S), and a plan has at most 2·R·S moves.

mod search;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, Verdict, phrase};
use crate::problems::stones::moves::{Axis, Move};
use crate::problems::stones::{Case, Limits, Plan, Stones};

const WRONG: Expectation = Expectation::Is(Verdict::Wrong);

impl Solver for Stones {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "equal-counts-suffice",
            mistake: Some(phrase!("equal numbers of stones were enough even on a single row or column")),
            expect: |_| WRONG,
            solve: |cases, _| {
                Some(cases.iter().map(|case| plan(case).or(case.has_equal_counts().then(Vec::new))).collect())
            },
        },
        KnownWrong {
            name: "rotates-the-other-way",
            mistake: Some(phrase!("rows rotated to the left and columns up")),
            expect: |_| WRONG,
            solve: |cases, _| Some(cases.iter().map(reversed_plan).collect()),
        },
        KnownWrong {
            name: "tries-every-rotation",
            mistake: None,
            expect: expect_every_rotation,
            solve: |cases, budget| cases.iter().map(|case| trying_every_rotation(case, budget)).collect(),
        },
    ];

    fn solve(cases: &Vec<Case>) -> Result<Vec<Plan>> {
        Ok(cases.iter().map(plan).collect())
    }

    fn brute_force(cases: &Vec<Case>, budget: &mut Budget) -> Option<Vec<Plan>> {
        cases.iter().map(|case| search::shortest_plan(case, budget)).collect()
    }
}

fn plan(case: &Case) -> Plan {
    if case.is_line() {
        return case.rotation().map(|amount| line_plan(case, amount));
    }
    if !case.has_equal_counts() {
        return None;
    }
    let misplaced = || case.start.differences(&case.target);
    let extra = misplaced().filter(|&cell| case.start.get(cell));
    let lacking = misplaced().filter(|&cell| !case.start.get(cell));
    let (rows, columns) = (case.rows(), case.columns());
    let mut board = case.start.clone();
    let mut moves = Vec::with_capacity(2 * misplaced().count());
    for (stone, hole) in extra.zip(lacking) {
        // An L of three cells that has the hole in its corner or at the end of an arm.
        let (stone_row, stone_column) = (stone / columns, stone % columns);
        let (hole_row, hole_column) = (hole / columns, hole % columns);
        let (row, column) = (stone_row, hole_column);
        let other_row = if hole_row == row { (row + 1) % rows } else { hole_row };
        let other_column = if stone_column == column { (column + 1) % columns } else { stone_column };
        // These four moves send row arm → corner → column arm → row arm, and restore the rest.
        let there_and_back = |axis, line: usize, from: usize, to: usize, length: usize| {
            let amount = (to + length - from) % length;
            let by = |amount: usize| Move { axis, line: line as u32, amount: amount as i64 };
            [by(amount), by(length - amount)]
        };
        let [right, left] = there_and_back(Axis::Row, row, other_column, column, columns);
        let [down, up] = there_and_back(Axis::Column, column, other_row, row, rows);
        let cycle = [row * columns + other_column, row * columns + column, other_row * columns + column];
        // One direction of the cycle fills the hole and leaves the third cell as it looks.
        let is_forward = (0..3).any(|at| {
            let (from, to) = (cycle[at], cycle[(at + 1) % 3]);
            from != hole && from != stone && board.get(from) == (to == hole)
        });
        moves.extend(if is_forward { [right, down, left, up] } else { [down, right, up, left] });
        board.set(stone, false);
        board.set(hole, true);
    }
    Some(moves)
}

/// The moves that rotate a single line by `amount`.
fn line_plan(case: &Case, amount: usize) -> Vec<Move> {
    let axis = if case.rows() == 1 { Axis::Row } else { Axis::Column };
    Vec::from_iter((amount != 0).then_some(Move { axis, line: 0, amount: amount as i64 }))
}

fn reversed_plan(case: &Case) -> Plan {
    plan(case).map(|moves| moves.into_iter().map(|step| step.reversed(case)).collect())
}

fn trying_every_rotation(case: &Case, budget: &mut Budget) -> Option<Plan> {
    if !case.is_line() {
        return Some(plan(case));
    }
    let (start, targets) = (case.start.to_bytes(), case.target.to_bytes().repeat(2));
    for (amount, target) in targets.windows(start.len()).enumerate().take(start.len()) {
        let alike = start.iter().zip(target).take_while(|(own, due)| own == due).count();
        budget.spend(alike.max(1) as u64)?;
        if alike == start.len() {
            return Some(Some(line_plan(case, amount)));
        }
    }
    Some(None)
}

/// What trying every rotation gets. The generator's longest line nearly repeats, so each fails late.
fn expect_every_rotation(limits: &Limits) -> Expectation {
    let longest = limits.shapes.as_flattened().iter().max().map_or(0, |&side| side as u64);
    if (longest * longest).saturating_mul(limits.cases as u64) <= Budget::STEPS {
        return Expectation::PASSES;
    }
    Expectation::TOO_SLOW.when(longest >= 200_000)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::base::Random;
    use crate::checkers::stones::replay;
    use crate::problems::bit_board::BitBoard;

    fn assert_plan_works(case: &Case, moves: &[Move]) {
        assert!(moves.len() <= 2 * case.start.cells());
        assert_eq!(replay(&case.start, moves.iter().copied()), case.target, "{case:?}");
    }

    #[test]
    fn the_verdict_equals_exhaustive_search_on_all_pairs_of_boards_up_to_3_by_3() {
        for (rows, columns) in
            (1..=3).flat_map(|rows| (1..=3).map(move |columns| (rows, columns))).chain([(1, 6), (6, 1)])
        {
            let board = |bits: u32| BitBoard::from_fn(rows, columns, |cell| bits >> cell & 1 == 1);
            let boards: Vec<_> = (0..1 << (rows * columns)).map(board).collect();
            // Moves can be undone, so one search finds a whole class of boards.
            let mut class_of = HashMap::new();
            for (class, start) in boards.iter().enumerate() {
                if !class_of.contains_key(&start.to_bytes()) {
                    class_of.extend(
                        search::explore(start, None, &mut Budget::full())
                            .unwrap()
                            .into_keys()
                            .map(|cells| (cells, class)),
                    );
                }
            }
            let classes: Vec<_> = boards.iter().map(|board| class_of[&board.to_bytes()]).collect();
            for (start, start_class) in boards.iter().zip(&classes) {
                for (target, target_class) in boards.iter().zip(&classes) {
                    let case = Case { start: start.clone(), target: target.clone() };
                    let plan = plan(&case);
                    assert_eq!([plan.is_some(), case.is_solvable()], [start_class == target_class; 2], "{case:?}");
                    plan.inspect(|moves| assert_plan_works(&case, moves));
                }
            }
        }
    }

    #[test]
    fn boards_of_every_shape_are_solved_within_the_move_limit() {
        let mut random = Random::for_test(0);
        for (rows, columns) in [(2, 2), (2, 301), (301, 2), (5, 7), (64, 64), (70, 131)] {
            let mut cells: Vec<_> = (0..rows * columns).map(|cell| cell % 2 == 0).collect();
            let start = BitBoard::from_fn(rows, columns, |cell| cells[cell]);
            random.shuffle(&mut cells);
            let case = Case { start, target: BitBoard::from_fn(rows, columns, |cell| cells[cell]) };
            assert_plan_works(&case, &plan(&case).unwrap());
        }
    }
}

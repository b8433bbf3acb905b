//! What version 2 of the stones inputs promises.

use crate::generators::testing::{assert_strong, sound_input};
use crate::problems::stones::{Case, Limits, Shape, Stones};

/// Whether a program with some mistake fails on this case.
type Trips = fn(&Case) -> bool;

fn is_moved_by(case: &Case, back: usize, forwards: usize) -> bool {
    case.is_line()
        && case.start.cells() > 2
        && case.rotation() == Some((case.start.cells() - back + forwards) % case.start.cells())
}

fn is_moved_block(case: &Case) -> bool {
    !case.is_line() && case.is_solvable() && case.start != case.target
}

fn is_no_rotation(case: &Case) -> bool {
    case.has_equal_counts() && !case.is_solvable()
}

/// Whether the counts are equal without this cell just when they are not with it.
fn misleads_without(case: &Case, cell: usize) -> bool {
    let [start, target] = [&case.start, &case.target].map(|board| board.count() - usize::from(board.get(cell)));
    (start == target) != case.has_equal_counts()
}

/// The mistakes for which even six cases have room.
const COMMON: [(&str, Trips); 11] = [
    ("spare stones do not matter", |case| case.start.count() > case.target.count()),
    ("missing stones do not matter", |case| case.start.count() < case.target.count()),
    ("the first cell is not counted", |case| misleads_without(case, 0)),
    ("the last cell is not counted", |case| misleads_without(case, case.start.cells() - 1)),
    ("any line is a rotation", is_no_rotation),
    ("rotation by 1 is not tried", |case| is_moved_by(case, 0, 1)),
    ("the last rotation is not tried", |case| is_moved_by(case, 1, 0)),
    ("a row is rotated as a column", |case| case.rows() == 1 && case.rotation().is_some_and(|amount| amount > 0)),
    ("a column is rotated as a row", |case| case.columns() == 1 && case.rotation().is_some_and(|amount| amount > 0)),
    ("rows and columns are swapped", |case| {
        case.rows() != case.columns() && case.is_solvable() && case.start != case.target
    }),
    ("a row needs no rotation", |case| case.rows() == 1 && is_no_rotation(case)),
];

/// Those that need more cases, on a block and on a line.
const ON_BLOCKS: [(&str, Trips); 9] = [
    ("two rows", |case| case.rows() == 2 && case.columns() > 2 && is_moved_block(case)),
    ("two columns", |case| case.columns() == 2 && case.rows() > 2 && is_moved_block(case)),
    ("2 × 2", |case| case.start.cells() == 4 && is_moved_block(case)),
    ("odd × odd", |case| case.start.cells() % 2 == 1 && is_moved_block(case)),
    ("wide", |case| case.rows() < case.columns() && is_moved_block(case)),
    ("tall", |case| case.rows() > case.columns() && is_moved_block(case)),
    ("one stone", |case| case.start.count() == 1 && is_moved_block(case)),
    ("one empty cell", |case| case.start.count() + 1 == case.start.cells() && is_moved_block(case)),
    ("unchanged", |case| !case.is_line() && case.start == case.target && case.start.count() % case.start.cells() > 0),
];
const ANYWHERE: [(&str, Trips); 7] = [
    ("an impossible column", |case| case.columns() == 1 && is_no_rotation(case)),
    ("an impossible row", |case| case.rows() == 1 && is_no_rotation(case)),
    ("an unchanged line", |case| is_moved_by(case, 0, 0) && case.start.count() % case.start.cells() > 0),
    ("one cell", |case| case.start.cells() == 1 && case.is_solvable()),
    ("one cell that differs", |case| case.start.cells() == 1 && !case.is_solvable()),
    ("empty", |case| case.start.cells() > 1 && case.start.count() + case.target.count() == 0),
    ("full", |case| case.start.cells() > 1 && case.start.count() + case.target.count() == 2 * case.start.cells()),
];

fn up_to(cases: usize, shapes: &[Shape]) -> Limits {
    Limits { cases, shapes: shapes.to_vec(), is_exact: false }
}

#[test]
fn wrong_programs_fail() {
    let subtasks =
        [up_to(6, &[[3, 4]]), up_to(20, &[[1, 100], [100, 1]]), up_to(20, &[[10, 10]]), up_to(10, &[[50, 50]])];
    assert_strong::<Stones>(&subtasks, &COMMON.map(|(name, _)| name), |input| {
        COMMON.map(|(_, trips)| !input.iter().any(trips)).into()
    });
}

#[test]
fn twenty_cases_hold_every_special_board() {
    for seed in 0..50 {
        let blocks = sound_input::<Stones>(&up_to(20, &[[10, 10]]), seed);
        let lines = sound_input::<Stones>(&up_to(20, &[[1, 50], [50, 1]]), seed);
        for (input, specials) in [(&blocks, &ON_BLOCKS[..]), (&blocks, &ANYWHERE), (&lines, &ANYWHERE)] {
            for (name, is_special) in specials {
                assert!(input.iter().any(is_special), "{name}, seed {seed}");
            }
        }
    }
}

#[test]
fn every_size_is_sound() {
    let sizes: [(usize, &[Shape]); 10] = [
        (2, &[[1, 4]]),
        (3, &[[4, 2]]),
        (3, &[[2, 4]]),
        (4, &[[4, 4], [4, 4]]),
        (50, &[[1, 1], [4, 1]]),
        (50, &[[2, 2], [2, 2], [1, 7]]),
        (50, &[[3, 4]]),
        (6, &[[2, 50], [50, 2], [1, 500]]),
        (2, &[[32, 32]]),
        (3, &[[32, 32], [32, 32]]),
    ];
    for (seed, (cases, shapes)) in (0..400).zip(sizes.into_iter().cycle()) {
        let input = sound_input::<Stones>(&Limits { is_exact: seed / 10 % 2 == 0, ..up_to(cases, shapes) }, seed);
        assert_eq!(input.len(), cases);
        assert!(shapes.iter().all(|&shape| input.iter().any(|case| [case.rows(), case.columns()] == shape)));
    }
}

//! The kinds of case that a stones input is made of.

use crate::base::Random;
use crate::problems::bit_board::{BitBoard, low_bits, word_spans};
use crate::problems::stones::{Case, Shape};

/// The shortest line with two patterns with equal counts that are not rotations of each other.
pub(super) const MIN_IMPOSSIBLE_LINE: usize = 4;
/// The shortest line on which left and right differ.
pub(super) const MIN_ONE_WAY_LINE: usize = 3;
/// The side from which a random board breaks "rotates the other way" as surely as a line
/// made for it: every one of its hundreds of misplaced stones would have to land right by chance.
pub(super) const MIN_REVEALING_SIDE: usize = 32;
const REDRAWS: usize = 16;

fn board_of([rows, columns]: Shape, cells: &[bool]) -> BitBoard {
    BitBoard::from_fn(rows, columns, |cell| cells[cell])
}

fn case_of(shape: Shape, start: &[bool], target: &[bool]) -> Case {
    Case { start: board_of(shape, start), target: board_of(shape, target) }
}

fn rotated(line: &[bool], amount: usize) -> Vec<bool> {
    let (stays, wraps) = line.split_at(line.len() - amount);
    [wraps, stays].concat()
}

pub(super) fn is_line(shape: Shape) -> bool {
    shape.contains(&1)
}

pub(super) fn is_one_way_line(shape: Shape) -> bool {
    is_line(shape) && shape[0] * shape[1] >= MIN_ONE_WAY_LINE
}

/// Whether a solvable board of this shape breaks "rotates the other way".
pub(super) fn is_revealing(shape: Shape) -> bool {
    is_one_way_line(shape) || shape.iter().all(|&side| side >= MIN_REVEALING_SIDE)
}

pub(super) fn filled([rows, columns]: Shape, is_stone: bool) -> Case {
    let board = BitBoard::from_fn(rows, columns, |_| is_stone);
    Case { start: board.clone(), target: board }
}

pub(super) fn unchanged(shape: Shape, random: &mut Random) -> Case {
    let board = noise(shape, random);
    Case { start: board.clone(), target: board }
}

/// A board of about half stones, and with two cells or more, at least one stone and one empty cell.
pub(super) fn noise([rows, columns]: Shape, random: &mut Random) -> BitBoard {
    let mut board = BitBoard::new(rows, columns);
    for (cell, width) in word_spans(0..rows * columns) {
        board.add_word(cell, random.word() & low_bits(width));
    }
    if [0, board.cells()].contains(&board.count()) {
        let cell = random.index(board.cells());
        board.set(cell, !board.get(cell));
    }
    board
}

pub(super) fn solvable(shape: Shape, random: &mut Random) -> Case {
    if is_line(shape) && shape[0] * shape[1] >= MIN_ONE_WAY_LINE {
        return one_way_line(shape, random);
    }
    let start = noise(shape, random);
    let mut target = noise(shape, random);
    // The counts differ by about the square root of the size, so few cells need mending.
    let lacks_stones = target.count() < start.count();
    let mut difference = target.count().abs_diff(start.count());
    while difference > 0 {
        let cell = random.index(target.cells());
        if target.get(cell) != lacks_stones {
            target.set(cell, lacks_stones);
            difference -= 1;
        }
    }
    Case { start, target }
}

/// A case whose counts of stones differ by one.
pub(super) fn miscounted(shape: Shape, random: &mut Random) -> Case {
    let mut case = solvable(shape, random);
    let cell = random.index(case.target.cells());
    case.target.set(cell, !case.target.get(cell));
    case
}

/// A short pattern over and over, with two flaws in the second half. Comparing it with a wrong
/// rotation of itself often fails only late.
fn repetitive_line(length: usize, random: &mut Random) -> Vec<bool> {
    let pattern: Vec<_> = (0..random.size(2..=8)).map(|at| at == 0 || at > 1 && random.chance(1, 2)).collect();
    let mut line: Vec<_> = pattern.into_iter().cycle().take(length).collect();
    for _ in 0..2 {
        line[random.size(length / 2..=length - 1)] ^= true;
    }
    line
}

/// A solvable line on which the right amount, taken the other way, misses the target.
pub(super) fn one_way_line(shape: Shape, random: &mut Random) -> Case {
    let length = shape[0] * shape[1];
    for _ in 0..REDRAWS {
        let (start, amount) = (repetitive_line(length, random), random.size(1..=length - 1));
        let target = rotated(&start, amount);
        if target != rotated(&start, length - amount) {
            return case_of(shape, &start, &target);
        }
    }
    let lone_stone: Vec<_> = (0..length).map(|cell| cell == 0).collect();
    case_of(shape, &lone_stone, &rotated(&lone_stone, 1))
}

/// A line whose target has as many stones, and is one swap of neighbours away from a rotation.
pub(super) fn impossible_line(shape: Shape, random: &mut Random) -> Case {
    let length = shape[0] * shape[1];
    for _ in 0..REDRAWS {
        let start = repetitive_line(length, random);
        let mut target = rotated(&start, random.index(length));
        if let Some(cell) = (random.index(length - 1)..length - 1).find(|&cell| target[cell] != target[cell + 1]) {
            target.swap(cell, cell + 1);
        }
        let case = case_of(shape, &start, &target);
        if case.rotation().is_none() {
            return case;
        }
    }
    let two_stones =
        |gap: usize| Vec::from_iter((0..length).map(|cell| cell == length - 1 || cell == length - 1 - gap));
    case_of(shape, &two_stones(1), &two_stones(2))
}

/// A case with exactly `stones` of them on both boards, anywhere.
pub(super) fn scattered(shape: Shape, stones: usize, random: &mut Random) -> Case {
    let [start, target] = [(); 2].map(|()| {
        let mut cells: Vec<_> = (0..shape[0] * shape[1]).map(|cell| cell < stones).collect();
        random.shuffle(&mut cells);
        cells
    });
    case_of(shape, &start, &target)
}

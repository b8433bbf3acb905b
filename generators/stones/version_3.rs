//! Version 3 of the inputs of `stones`: version 2, with every pair of boards of up to four cells, and every pair
//! of 2 × 3 or 3 × 2 with equal counts.

use super::boards::{self, is_line};
use super::version_2;
use crate::base::{Random, Result, fail};
use crate::generators::tiny;
use crate::problems::bit_board::BitBoard;
use crate::problems::stones::{Case, Limits, Shape};

/// On a board with both sides longer than these, a move of a row or of a column takes many microseconds to replay.
const SLOW_SIDES: Shape = [100, 5000];

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Result<Vec<Case>> {
    let [short, long] = SLOW_SIDES;
    if let Some([rows, columns]) = limits.shapes.iter().find(|it| it[0].min(it[1]) > short && it[0].max(it[1]) > long) {
        fail!(
            "moves on a board of {rows} × {columns} would take too long to check; in tasks.toml, keep one side within \
             {short}, or both within {long}"
        );
    }
    let fits = |&[rows, columns]: &Shape| limits.shapes.iter().any(|it| rows <= it[0] && columns <= it[1]);
    let pairs = |shapes: &'static [Shape], is_equal: bool| {
        let all = shapes.iter().copied().filter(fits).flat_map(every_pair);
        all.filter(move |case| case.has_equal_counts() == is_equal)
    };
    const SMALLEST: &[Shape] = &[[1, 1], [2, 2], [1, 2], [2, 1], [1, 3], [3, 1], [1, 4], [4, 1]];
    let every = pairs(SMALLEST, true).chain(pairs(SMALLEST, false)).chain(pairs(&[[2, 3], [3, 2]], true));

    let blocks = tiny::lists(2, 2..=5).into_iter().map(|sides| [sides[0], sides[1]]).chain([[3, 3]; 6]);
    let shapes = Vec::from_iter(blocks.chain((4..=12).flat_map(|length| [[1, length], [length, 1]])).filter(fits));
    let tiny = tiny::choose(room, every, random, |random| draw(random.pick(&shapes), random));
    let mut cases = version_2::generate(limits, random);
    sharpen(&mut cases);
    Ok(tiny::among(cases, tiny, random))
}

fn every_pair([rows, columns]: Shape) -> impl Iterator<Item = Case> {
    let (board, count) =
        (move |bits: usize| BitBoard::from_fn(rows, columns, |at| bits >> at & 1 == 1), rows * columns);
    (0..1 << (2 * count)).map(move |bits| Case { start: board(bits), target: board(bits >> count) })
}

fn draw(shape: Shape, random: &mut Random) -> Case {
    let cells = shape[0] * shape[1];
    match random.below(4) {
        0 if is_line(shape) => {
            // A rotation of a line that may repeat itself.
            let (line, period, by) = (boards::noise(shape, random), random.size(2..=cells), random.index(cells));
            let [start, target] =
                [0, by].map(|by| BitBoard::from_fn(shape[0], shape[1], |cell| line.get((cell + by) % cells % period)));
            Case { start, target }
        }
        0 => boards::scattered(shape, random.pick(&[1, 2, cells - 2, cells - 1]), random),
        1 if is_line(shape) => boards::impossible_line(shape, random),
        _ => boards::scattered(shape, random.size(1..=cells - 1), random),
    }
}

/// For a subtask with no tiny cases. Its 2 × 2 board must reach a diagonal, and one with odd sides swaps two
/// neighbours: both look impossible at first.
fn sharpen(cases: &mut [Case]) {
    let is_moved = |case: &Case| !case.is_line() && case.has_equal_counts() && case.start != case.target;
    if let Some(case) = cases.iter_mut().find(|case| is_moved(case) && case.start.cells() == 4) {
        let board = |stones: [usize; 2]| BitBoard::from_fn(2, 2, |cell| stones.contains(&cell));
        *case = Case { start: board([0, 1]), target: board([0, 3]) };
    }
    let odd = cases.iter_mut().filter(|case| is_moved(case) && case.start.cells() % 2 == 1);
    if let Some(case) = odd.min_by_key(|case| case.start.cells()).filter(|case| case.start.cells() <= 100) {
        (0..2).for_each(|cell| case.start.set(cell, cell == 0));
        case.target = case.start.clone();
        (0..2).for_each(|cell| case.target.set(cell, cell == 1));
    }
}

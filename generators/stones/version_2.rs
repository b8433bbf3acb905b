//! Version 2 of the stones inputs: a solvable board of each listed shape, an impossible line, and
//! then a list of special cases for as long as there is room.

use super::boards::{self, MIN_IMPOSSIBLE_LINE, MIN_ONE_WAY_LINE, is_line};
use crate::base::Random;
use crate::problems::bit_board::{BitBoard, low_bits, word_spans};
use crate::problems::stones::{Case, Limits, Shape};

/// A shape, as far as the listed ones allow it.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// The longest.
    Row,
    Column,
    /// Any of more than half the listed size, and not square if that can be helped.
    Board,
    /// The same, but only if it has two rows and two columns. So are the next four.
    Block,
    TwoRows,
    TwoColumns,
    OddSides,
    TwoByTwo,
    OneCell,
}

/// How the target relates to the start.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Solvable,
    /// A line that is rotated by one cell, forwards or back.
    Rotated {
        is_back: bool,
    },
    /// A line with equal counts, which is nearly a rotation.
    NoRotation,
    /// A line whose target is its mirror image, and no rotation.
    Mirrored,
    /// A line that fits under several rotations.
    Periodic,
    /// The counts differ by one, and would be equal without the first or the last cell.
    Miscounted {
        has_more: bool,
        is_first: bool,
    },
    Unchanged,
    Filled {
        is_stone: bool,
    },
    /// One stone, or one empty cell, goes from the first cell to the last.
    Lone {
        is_stone: bool,
    },
    /// Only the last two cells change places.
    LastSwapped,
}

/// The special cases, the most revealing first: whichever line is long enough tells left from right.
/// `has_more` is the way in which counts first differ.
fn specials(has_more: bool) -> [(Form, Content); 34] {
    use Content::*;
    use Form::*;
    let [one_way, other_way] = [has_more, !has_more].map(|has_more| move |is_first| Miscounted { has_more, is_first });
    [
        (Column, Rotated { is_back: has_more }),
        (Row, Rotated { is_back: !has_more }),
        (Board, one_way(false)),
        (Board, other_way(true)),
        (Column, NoRotation),
        (Row, NoRotation),
        (TwoRows, Solvable),
        (TwoColumns, Solvable),
        (Row, Unchanged),
        (TwoByTwo, Solvable),
        (OddSides, Solvable),
        (OneCell, Unchanged),
        (Board, Filled { is_stone: false }),
        (Board, Filled { is_stone: true }),
        (Block, Unchanged),
        (Block, Lone { is_stone: true }),
        (Block, Lone { is_stone: false }),
        (Block, LastSwapped),
        (OneCell, one_way(true)),
        (Column, Unchanged),
        (Column, Rotated { is_back: !has_more }),
        (Row, Rotated { is_back: has_more }),
        (Row, other_way(false)),
        (Column, one_way(true)),
        (Board, Mirrored),
        (Board, Periodic),
        (OneCell, other_way(true)),
        (Row, Lone { is_stone: true }),
        (Column, Lone { is_stone: false }),
        (Column, Filled { is_stone: has_more }),
        (Row, Filled { is_stone: !has_more }),
        (Column, Mirrored),
        (Row, Mirrored),
        (Row, Periodic),
    ]
}

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Case> {
    let shapes = &limits.shapes;
    let has_more = random.chance(1, 2);
    let mut cases = Vec::from_iter((0..shapes.len()).map(|index| listed(shapes, index, has_more, random)));
    let mut lines = [Form::Row, Form::Column].map(|form| (form, longest_line(form, shapes)));
    random.shuffle(&mut lines);
    let (form, longest) = lines[usize::from(cells(lines[1].1) > cells(lines[0].1))];
    cases.push(boards::impossible_line(longest, random));

    let has_solvable = |line| shapes.contains(&longest_line(line, shapes));
    for (index, special) in specials(has_more).into_iter().enumerate() {
        let is_there =
            special == (form, Content::NoRotation) || index < 2 && has_solvable(special.0) && limits.is_exact;
        if cases.len() < limits.cases && !is_there {
            cases.extend(shape_of(special.0, shapes, random).and_then(|shape| draw(special.1, shape, random)));
        }
    }
    while cases.len() < limits.cases {
        let shape = within(random.pick(shapes), random);
        let content =
            random.pick(&[Content::Solvable, Content::NoRotation, Content::Miscounted { has_more, is_first: false }]);
        cases.push(draw(content, shape, random).unwrap_or_else(|| boards::solvable(shape, random)));
    }
    random.shuffle(&mut cases);
    cases
}

fn cells([rows, columns]: Shape) -> usize {
    rows * columns
}

/// The case for one listed shape. Of a square that is listed twice, one copy is impossible and the
/// other loses a row or a column, to tell the two apart.
fn listed(shapes: &[Shape], index: usize, has_more: bool, random: &mut Random) -> Case {
    let mut shape = shapes[index];
    if is_line(shape) {
        return boards::solvable(shape, random);
    }
    let is_like = |other: usize| shape[0] == shape[1] && shapes.get(other) == Some(&shape);
    if index % 2 == 1 && is_like(index - 1) {
        return miscounted(shape, has_more, false, random);
    }
    if index.is_multiple_of(2) && is_like(index + 1) && shape[0] > 2 {
        shape[random.index(2)] -= 1;
    }
    far_apart(shape, random)
}

fn longest_line(form: Form, shapes: &[Shape]) -> Shape {
    let longest = |axis: usize| shapes.iter().map(|shape| shape[axis]).max().unwrap_or(1);
    if form == Form::Row { [1, longest(1)] } else { [longest(0), 1] }
}

/// A shape whose each side is more than half of what it may be. It is square only if it must be.
fn within(largest: Shape, random: &mut Random) -> Shape {
    let mut shape = largest.map(|side| random.size(side / 2 + 1..=side));
    if shape[0] == shape[1] && shape[0] > 2 {
        shape[random.index(2)] -= 1;
    }
    shape
}

/// `None` if no listed shape has room for it.
fn shape_of(form: Form, shapes: &[Shape], random: &mut Random) -> Option<Shape> {
    let blocks = Vec::from_iter(shapes.iter().copied().filter(|&shape| !is_line(shape)));
    let block = (!blocks.is_empty()).then(|| within(random.pick(&blocks), random));
    match form {
        Form::Row | Form::Column => Some(longest_line(form, shapes)),
        Form::Board => block.or_else(|| Some(within(random.pick(shapes), random))),
        Form::Block => block,
        Form::TwoRows => block.map(|[_, columns]| [2, columns]),
        Form::TwoColumns => block.map(|[rows, _]| [rows, 2]),
        Form::OddSides => block.map(|shape| shape.map(|side| (side - 1) | 1)),
        Form::TwoByTwo => block.map(|_| [2, 2]),
        Form::OneCell => Some([1, 1]),
    }
}

/// `None` if the shape cannot hold this content.
fn draw(content: Content, shape: Shape, random: &mut Random) -> Option<Case> {
    let length = cells(shape);
    let is_line_from = |shortest| is_line(shape) && length >= shortest;
    let board = |is_stone: &dyn Fn(usize) -> bool| BitBoard::from_fn(shape[0], shape[1], is_stone);
    let rotated = |line: &BitBoard, amount: usize| board(&|cell| line.get((cell + length - amount) % length));
    Some(match content {
        Content::Solvable if is_line(shape) => boards::solvable(shape, random),
        // At random, so that stones also move within their own row or column.
        Content::Solvable => Some(boards::solvable(shape, random))
            .filter(|case| case.start != case.target)
            .unwrap_or_else(|| far_apart(shape, random)),
        Content::Rotated { is_back } if is_line_from(MIN_ONE_WAY_LINE) => {
            // With `o..` in it, the line has no period of one or two cells.
            let mut start = boards::noise(shape, random);
            let from = random.index(length);
            (0..3).for_each(|at| start.set((from + at) % length, at == 0));
            Case { target: rotated(&start, if is_back { length - 1 } else { 1 }), start }
        }
        Content::NoRotation if is_line_from(MIN_IMPOSSIBLE_LINE) => boards::impossible_line(shape, random),
        Content::Mirrored if is_line_from(6) => {
            let pattern = board(&|cell| [0, 1, 3].contains(&cell));
            let start = rotated(&pattern, random.index(length));
            Case { target: board(&|cell| start.get(length - 1 - cell)), start }
        }
        Content::Periodic if is_line_from(6) => {
            let length = length - length % 3;
            let line = |phase| BitBoard::from_fn(shape[0].min(length), shape[1].min(length), |cell| cell % 3 == phase);
            Case { start: line(0), target: line(random.size(1..=2)) }
        }
        Content::Miscounted { has_more, is_first } => miscounted(shape, has_more, is_first, random),
        Content::Unchanged => boards::unchanged(shape, random),
        Content::Filled { is_stone } => boards::filled(shape, is_stone),
        Content::Lone { is_stone } => {
            let [start, target] = [0, length - 1].map(|place| board(&|cell| (cell == place) == is_stone));
            Case { start, target }
        }
        Content::LastSwapped => {
            let mut case = boards::unchanged(shape, random);
            for (cell, is_stone) in [(length - 2, true), (length - 1, false)] {
                case.start.set(cell, is_stone);
                case.target.set(cell, !is_stone);
            }
            case
        }
        Content::Rotated { .. } | Content::NoRotation | Content::Mirrored | Content::Periodic => return None,
    })
}

fn miscounted(shape: Shape, has_more: bool, is_first: bool, random: &mut Random) -> Case {
    // A line stays in place, so that a comparison that skips the odd cell finds a rotation.
    let mut case = boards::unchanged(shape, random);
    let odd_cell = if is_first { 0 } else { cells(shape) - 1 };
    if !is_line(shape) {
        case = boards::solvable(shape, random);
        case.start.set(odd_cell, false);
        case.target.set(odd_cell, false);
        equalize(&mut case, odd_cell, random);
    }
    case.start.set(odd_cell, !has_more);
    case.target.set(odd_cell, has_more);
    case
}

/// A solvable block on which most stones must go to the other half, which takes the most moves.
fn far_apart([rows, columns]: Shape, random: &mut Random) -> Case {
    let (mut start, mut target) = (BitBoard::new(rows, columns), BitBoard::new(rows, columns));
    let (half, is_first_half_full) = (rows * columns / 2, random.chance(1, 2));
    for (cells, is_full) in [(0..half, is_first_half_full), (half..rows * columns, !is_first_half_full)] {
        for (cell, width) in word_spans(cells) {
            let [flawed, in_place] =
                [2, 4].map(|halvings| (0..halvings).fold(u64::MAX, |word, _| word & random.word()));
            let stones = if is_full { !flawed } else { flawed };
            start.add_word(cell, stones & low_bits(width));
            target.add_word(cell, (!stones ^ in_place) & low_bits(width));
        }
    }
    // The two corners differ, so that something must move even on the smallest board.
    for (cell, is_stone) in [(0, is_first_half_full), (rows * columns - 1, !is_first_half_full)] {
        start.set(cell, is_stone);
        target.set(cell, !is_stone);
    }
    let mut case = Case { start, target };
    equalize(&mut case, 0, random);
    case
}

/// Changes cells of the target, but not the `kept` one, until the counts are equal.
fn equalize(Case { start, target }: &mut Case, kept: usize, random: &mut Random) {
    let lacks_stones = target.count() < start.count();
    let mut difference = target.count().abs_diff(start.count());
    while difference > 0 {
        let cell = random.index(target.cells());
        if cell != kept && target.get(cell) != lacks_stones {
            target.set(cell, lacks_stones);
            difference -= 1;
        }
    }
}

//! Stones: the moves are replayed as they are read, and never compared with the reference's.

mod rings;
mod strips;
#[cfg(test)]
mod tests;

use rings::Rings;
use strips::Strips;

use super::cases::{self, Flaw};
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::{Message, ReadError, Scanner, message, parallel};
use crate::problems::bit_board::BitBoard;
use crate::problems::stones::moves::{self, Move};
use crate::problems::stones::{Case, Plan, Stones};

/// The moves that are read while those before them are replayed: enough to pay for a thread.
const BATCH: u64 = 1 << 15;
/// From this many turned rings on, strips are faster on a board that they suit.
const MANY_TURNED: usize = 16;

impl Checker for Stones {
    fn check(input: &Vec<Case>, expected: &Vec<Plan>, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, read_and_replay, judge)
    }

    fn explain(input: &Vec<Case>, _: &Vec<Plan>, found: &Vec<Plan>) -> Option<Message> {
        let is_wrong = |(case, plan): &(&Case, &Plan)| match plan {
            Some(moves) => replay(&case.start, moves.iter().copied()) != case.target,
            None => case.is_solvable(),
        };
        let (case, plan) = input.iter().zip(found).find(is_wrong)?;
        let advice = match plan {
            None if case.is_line() => message!("a single line reaches every rotation of itself"),
            None => message!("with at least two rows and two columns, equal numbers of stones are enough"),
            Some(_) if !case.has_equal_counts() => {
                message!("no move changes the number of stones, and these two boards differ in it")
            }
            Some(_) if !case.is_solvable() => {
                message!("a single line reaches only its own rotations, even with equal numbers of stones")
            }
            Some(moves) if replay(&case.start, moves.iter().map(|step| step.reversed(case))) == case.target => {
                message!("these moves would work if rows rotated to the left and columns up; they go right and down")
            }
            Some(moves) if replay(&case.target, moves.iter().copied()) == case.start => {
                message!("these moves lead from the target to the start")
            }
            Some(_) => return None,
        };
        Some(advice)
    }
}

/// What a case's moves lead to.
struct Replayed {
    moves: u64,
    end: BitBoard,
}

/// Replays the moves as it reads them; `None` for `-1`. It looks at neither the target nor the expected
/// answer, so its work is the same for right and wrong moves.
fn read_and_replay(case: &Case, output: &mut Scanner) -> Result<Option<Replayed>, ReadError> {
    let Some(count) = moves::read_count(case, output)? else { return Ok(None) };
    Ok(Some(Replayed { moves: count, end: replay_text(case, count, output)? }))
}

fn replay_text(case: &Case, count: u64, output: &mut Scanner) -> Result<BitBoard, ReadError> {
    let mut board = Board::new(&case.start);
    let (mut read, mut next) = (Vec::new(), Vec::new());
    moves::read(case, 1..=count.min(BATCH), count, output, &mut read)?;
    for done in (BATCH..count).step_by(BATCH as usize) {
        next.clear();
        let read_next = || moves::read(case, done + 1..=count.min(done + BATCH), count, output, &mut next);
        parallel::join(|| board.apply(&read), read_next).1?;
        std::mem::swap(&mut read, &mut next);
    }
    board.apply(&read);
    Ok(board.finish())
}

fn judge(case: &Case, expected: &Plan, found: &Option<Replayed>) -> Result<(), Flaw> {
    let Some(Replayed { moves, end }) = found else {
        // The rule decides, so that a damaged answer file neither gives nor takes points.
        return match (case.is_solvable(), expected) {
            (false, None) => Ok(()),
            (true, Some(_)) => Err(Fault::new(message!("`-1` is not the right answer"))
                .expected(message!("moves that reach the target"))
                .into()),
            (true, None) => Err(Flaw::BeatsJury(message!("the expected answer is -1, but the target can be reached"))),
            (false, Some(_)) => {
                Err(Flaw::BeatsJury(message!("the expected answer has moves, but no moves reach the target")))
            }
        };
    };
    let Some(cell) = end.differences(&case.target).next() else {
        return match expected {
            Some(_) => Ok(()),
            None => Err(Flaw::BeatsJury(message!("the output reaches the target, but the expected answer is -1"))),
        };
    };
    let (moves, row, column) = (*moves, cell / case.columns() + 1, cell % case.columns() + 1);
    let difference = if end.get(cell) {
        message!("row {row}, column {column} of the board has a stone, but is empty in the target", row, column)
    } else {
        message!("row {row}, column {column} of the board is empty, but has a stone in the target", row, column)
    };
    let fault = Fault::new(message!(
        "after {moves} move, {difference}" | "after {moves} moves, {difference}",
        moves,
        difference
    ));
    Err(if expected.is_none() { fault.expected("-1") } else { fault }.into())
}

/// The board after the moves.
pub(crate) fn replay(start: &BitBoard, moves: impl Iterator<Item = Move>) -> BitBoard {
    let mut board = Board::new(start);
    moves.for_each(|step| board.apply(&[step]));
    board.finish()
}

/// A board in the layout that makes its moves cheapest. Which that is shows only in the moves.
enum Board {
    Rings(Rings),
    Strips(Strips),
}

impl Board {
    fn new(start: &BitBoard) -> Self {
        Self::Rings(Rings::new(start))
    }

    fn apply(&mut self, moves: &[Move]) {
        for few in moves.chunks(256) {
            match self {
                Self::Strips(strips) => strips.apply(few),
                Self::Rings(rings) => {
                    rings.apply(few);
                    if rings.turned_count() >= MANY_TURNED && Strips::suits(rings.shape()) {
                        *self = Self::Strips(Strips::new(&rings.finish()));
                    }
                }
            }
        }
    }

    fn finish(&mut self) -> BitBoard {
        match self {
            Self::Rings(rings) => rings.finish(),
            Self::Strips(strips) => strips.finish(),
        }
    }
}

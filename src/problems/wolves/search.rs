//! Who wins a position of `wolves`: a memoised search over bit sets.
//!
//! Frozen: the generator draws positions until they have the winner that it wants.

use super::{MAX_WOLVES, Position, Side, Square, dark_squares};

/// The positions settled so far. The largest board has two million, which bounds the time for any
/// number of cases.
#[derive(Default)]
pub(crate) struct Search([Option<Board>; MAX_WOLVES]);

impl Search {
    pub(crate) fn winner(&mut self, position: &Position) -> Side {
        let count = position.wolves.len();
        let board = self.0[count - 1].get_or_insert_with(|| Board::new(count));
        let wolves = position.wolves.iter().copied().map(bit).sum();
        if board.mover_wins(wolves, bit(position.sheep), position.mover) {
            position.mover
        } else {
            position.mover.other()
        }
    }
}

/// The width of the grid in whose corner every board lies. Its spare column stops steps from wrapping round.
const STRIDE: usize = 2 * MAX_WOLVES + 1;

/// A dark square as a set. Its index in the grid is even, so halving it fits all 32 in a word, and a
/// diagonal step is a shift by 4 or by 5.
fn bit((row, column): Square) -> u64 {
    1 << ((row * STRIDE + column) / 2)
}

const STEP_LEFT: usize = STRIDE / 2;
const STEP_RIGHT: usize = STEP_LEFT + 1;
const BITS: usize = (2 * MAX_WOLVES * STRIDE).div_ceil(2);

fn members(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn above(set: u64) -> u64 {
    set << STEP_LEFT | set << STEP_RIGHT
}

fn below(set: u64) -> u64 {
    set >> STEP_LEFT | set >> STEP_RIGHT
}

/// The number of ways to choose `count` of `among`.
fn choose(among: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, chosen| ways * among.saturating_sub(chosen) / (chosen + 1))
}

/// Sets of the sheep's squares, for one placing of the wolves and one mover.
#[derive(Clone, Copy, Default)]
struct Known {
    settled: u64,
    won: u64,
}

struct Board {
    squares: u64,
    /// `ranks[k][b]` is what the kth lowest wolf on bit b adds to the index in `known`.
    ranks: [[usize; BITS]; MAX_WOLVES],
    known: Vec<[Known; 2]>,
}

impl Board {
    fn new(wolves: usize) -> Self {
        Self {
            squares: dark_squares(wolves).map(bit).sum(),
            ranks: std::array::from_fn(|wolf| std::array::from_fn(|bit| choose(bit, wolf + 1))),
            known: vec![Default::default(); choose(wolves * STRIDE, wolves)],
        }
    }

    /// Whether `mover` wins. The wolves have at most 28 moves, so the recursion is shallow.
    fn mover_wins(&mut self, wolves: u64, sheep: u64, mover: Side) -> bool {
        let rank: usize =
            members(wolves).zip(&self.ranks).map(|(wolf, ranks)| ranks[wolf.trailing_zeros() as usize]).sum();
        let known = self.known[rank][mover as usize];
        if known.settled & sheep != 0 {
            return known.won & sheep != 0;
        }
        let free = self.squares & !wolves & !sheep;
        let wins = match mover {
            Side::Wolves => members(wolves).any(|wolf| {
                members(above(wolf) & free).any(|step| !self.mover_wins(wolves ^ wolf ^ step, sheep, Side::Sheep))
            }),
            Side::Sheep => {
                members((below(sheep) | above(sheep)) & free).any(|step| !self.mover_wins(wolves, step, Side::Wolves))
            }
        };
        let known = &mut self.known[rank][mover as usize];
        known.settled |= sheep;
        known.won |= if wins { sheep } else { 0 };
        wins
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_reaches_the_diagonal_neighbours_and_no_other_square() {
        for (from, to) in dark_squares(MAX_WOLVES).flat_map(|from| dark_squares(MAX_WOLVES).map(move |to| (from, to))) {
            let is_step_up = to.0 == from.0 + 1 && to.1.abs_diff(from.1) == 1;
            assert_eq!(above(bit(from)) & bit(to) != 0, is_step_up, "{from:?} {to:?}");
            assert_eq!(below(bit(to)) & bit(from) != 0, is_step_up, "{from:?} {to:?}");
        }
    }
}

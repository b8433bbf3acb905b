//! `wolves`: a search that settles each position once, for all cases of a file together.

use std::collections::HashMap;

use super::{Budget, KnownWrong, Solver};
use crate::base::{Expectation, Result};
use crate::problems::wolves::{MAX_WOLVES, Position, Side, Square, Wolves, dark_squares};

impl Solver for Wolves {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "wolves-start",
            mistake: Some("the wolves always moved first"),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let mut search = Search::default();
                let wolves_first = |position: &Position| Position { mover: Side::Wolves, ..position.clone() };
                Some(input.iter().map(|position| search.winner(&wolves_first(position))).collect())
            },
        },
        KnownWrong {
            name: "past-the-wolves",
            mistake: Some("a sheep with no wolf below it had already won"),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let mut search = Search::default();
                let is_past = |position: &Position| position.wolves.iter().all(|wolf| wolf.0 >= position.sheep.0);
                let winner = |position| if is_past(position) { Side::Sheep } else { search.winner(position) };
                Some(input.iter().map(winner).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        let mut search = Search::default();
        Ok(input.iter().map(|position| search.winner(position)).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        let mut winners = HashMap::new();
        input.iter().map(|position| play_all_games(position, &mut winners, budget)).collect()
    }
}

/// The largest board has two million positions, which bounds the time for any number of cases.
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

/// Every board lies in the corner of one grid, whose spare column stops steps from wrapping round.
const STRIDE: usize = 2 * MAX_WOLVES + 1;

/// A dark square's index in that grid is even, so halving it fits all 32 in a word, and a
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

    /// The wolves have at most 28 moves, so the recursion is shallow.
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

/// Every position one move on, by the rules word for word.
fn successors(position: &Position) -> Vec<Position> {
    let Position { mover, wolves, sheep } = position;
    let is_free = |square: &Square| square != sheep && !wolves.contains(square);
    let mut next = Vec::new();
    for to in dark_squares(wolves.len()).filter(is_free) {
        let touches = |from: Square| from.0.abs_diff(to.0) == 1 && from.1.abs_diff(to.1) == 1;
        if *mover == Side::Sheep && touches(*sheep) {
            next.push(Position::new(Side::Wolves, wolves.clone(), to));
        }
        for &from in wolves.iter().filter(|&&from| *mover == Side::Wolves && touches(from) && from.0 < to.0) {
            let moved = wolves.iter().map(|&wolf| if wolf == from { to } else { wolf });
            next.push(Position::new(Side::Sheep, moved.collect(), *sheep));
        }
    }
    next
}

/// Settles every position that can arise, even after a winning move is found.
fn play_all_games(position: &Position, winners: &mut HashMap<Position, Side>, budget: &mut Budget) -> Option<Side> {
    if let Some(&winner) = winners.get(position) {
        return Some(winner);
    }
    budget.spend(500)?;
    let mut winner = position.mover.other();
    for next in successors(position) {
        if play_all_games(&next, winners, budget)? == position.mover {
            winner = position.mover;
        }
    }
    winners.insert(position.clone(), winner);
    Some(winner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{refusal, solved};

    #[test]
    fn from_the_original_start_the_wolves_win_unless_there_is_only_one() {
        let mut search = Search::default();
        for (wolves, winner) in [(1, Side::Sheep), (2, Side::Wolves), (3, Side::Wolves), (4, Side::Wolves)] {
            for sheep_place in 0..wolves {
                assert_eq!(search.winner(&Position::start(wolves, sheep_place)), winner, "{wolves} {sheep_place}");
            }
        }
    }

    #[test]
    fn a_shift_reaches_the_diagonal_neighbours_and_no_other_square() {
        for (from, to) in dark_squares(MAX_WOLVES).flat_map(|from| dark_squares(MAX_WOLVES).map(move |to| (from, to))) {
            let is_step_up = to.0 == from.0 + 1 && to.1.abs_diff(from.1) == 1;
            assert_eq!(above(bit(from)) & bit(to) != 0, is_step_up, "{from:?} {to:?}");
            assert_eq!(below(bit(to)) & bit(from) != 0, is_step_up, "{from:?} {to:?}");
        }
    }

    #[test]
    fn a_board_is_read_in_either_letter_case() {
        assert_eq!(solved::<Wolves>("1 1 s .s w."), "WOLVES\n");
    }

    #[test]
    fn a_bad_board_is_refused_at_its_place() {
        assert!(refusal::<Wolves>("1\n5 W").contains("line 2, column 1: a game of 5 wolves is too large to search"));
        assert!(refusal::<Wolves>("1\n1 W\n.S\n.W").contains("line 4, column 2: this piece stands on a light square"));
        assert!(refusal::<Wolves>("1\n1 W\n.S\nW#").contains("line 4, column 2: a row holds only"));
        assert!(refusal::<Wolves>("1\n1 W\n.S.\nW.").contains("line 3, column 1: a row must have 2 squares"));
        assert!(refusal::<Wolves>("1\n1 W\n.W\nW.").contains("1 letter `W` and one `S`, but it holds 2 and 0"));
    }
}

//! Version 1 of the inputs of `wolves`.

use std::ops::RangeInclusive;

use crate::base::Random;
use crate::generators::games::{CaseSpec, mix, redraw};
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{Limits, Position, Side, Square, dark_squares};

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Position> {
    let most = limits.wolves;
    let planted = vec![Position::start(most, random.index(most)), deadlock(most, Side::Sheep), cornered(most, random)];
    let mut search = Search::default();
    mix(limits.cases, planted, random, |spec, random| draw(limits, &mut search, spec, random))
}

/// A random case with the winner that `spec` asks for.
pub(super) fn draw(limits: &Limits, search: &mut Search, spec: CaseSpec, random: &mut Random) -> Position {
    let most = limits.wolves;
    let count = spec.size((most - 1).max(2)..=most, random);
    let is_wanted = |position: &Position| (search.winner(position) == Side::Wolves) == spec.first_word;
    let loser = if spec.first_word { Side::Sheep } else { Side::Wolves };
    redraw(|| pack(count, spec.is_largest(), random), is_wanted).unwrap_or_else(|| deadlock(count, loser))
}

/// A close pack with the sheep in front of it, which is where both sides have a chance.
pub(super) fn pack(count: usize, is_at_bottom: bool, random: &mut Random) -> Position {
    let lowest = if is_at_bottom { 0 } else { random.size(0..=count) };
    let depth = random.size(1..=2);
    place(count, lowest..=lowest + depth, lowest + 1, random)
}

/// A position where nobody can move, so the mover loses: the sheep is walled into the top corner.
fn deadlock(count: usize, mover: Side) -> Position {
    let top = 2 * count - 1;
    let wolves = (1..top).step_by(2).map(|column| (top, column)).chain([(top - 1, top - 1)]).collect();
    Position::new(mover, wolves, (top, top))
}

/// A position where the sheep is behind every wolf, and still loses at once in the bottom corner.
fn cornered(count: usize, random: &mut Random) -> Position {
    let mut others: Vec<_> = dark_squares(count).filter(|square| square.0 >= 2).collect();
    random.shuffle(&mut others);
    Position::new(Side::Sheep, [&others[..count - 1], &[(1, 1)]].concat(), (0, 0))
}

pub(super) fn place(
    count: usize,
    wolf_rows: RangeInclusive<usize>,
    lowest_for_sheep: usize,
    random: &mut Random,
) -> Position {
    let mut squares: Vec<Square> = dark_squares(count).collect();
    random.shuffle(&mut squares);
    // The sheep goes first. The wolves have two rows or more, and so room enough beside it.
    let sheep = squares.iter().copied().find(|square| square.0 >= lowest_for_sheep).unwrap_or(squares[0]);
    random.shuffle(&mut squares);
    let wolves = squares.into_iter().filter(|&square| square != sheep && wolf_rows.contains(&square.0)).take(count);
    Position::new(random.pick(&[Side::Wolves, Side::Sheep]), wolves.collect(), sheep)
}

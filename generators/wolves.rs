//! Inputs of `wolves`.

use std::ops::RangeInclusive;

use super::games::{MIN_CASES, few_cases, mix, read_case_count, redraw};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{Limits, MAX_WOLVES, Position, Side, Square, Wolves, dark_squares};

impl Generator for Wolves {
    const PARAMS: &'static [&'static str] = &["cases", "wolves"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        Ok(Limits { cases: read_case_count(params, MIN_CASES)?, wolves: params.size("wolves", 2..=MAX_WOLVES)? })
    }

    fn generate(_version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        let most = limits.wolves;
        let planted =
            vec![Position::start(most, random.index(most)), deadlock(most, Side::Sheep), cornered(most, random)];
        let mut search = Search::default();
        Ok(mix(limits.cases, planted, random, |spec, random| {
            let count = spec.size((most - 1).max(2)..=most, random);
            // A close pack with the sheep in front of it is where both sides have a chance.
            let pack = || {
                let lowest = if spec.is_largest() { 0 } else { random.size(0..=count) };
                let depth = random.size(1..=2);
                place(count, lowest..=lowest + depth, lowest + 1, random)
            };
            let is_wanted = |position: &Position| (search.winner(position) == Side::Wolves) == spec.first_word;
            let loser = if spec.first_word { Side::Sheep } else { Side::Wolves };
            redraw(pack, is_wanted).unwrap_or_else(|| deadlock(count, loser))
        }))
    }

    fn small(Scale { size, .. }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let count = random.size(1..=(2 + size / 4).min(MAX_WOLVES));
            // Four wolves stay near the top, so that the brute force reaches few positions.
            let top = 2 * count - 1;
            let lowest = if count == MAX_WOLVES { top - 2 } else { random.size(0..=top - 1) };
            let lowest_for_sheep = random.pick(&[0, lowest + 1]);
            place(count, lowest..=top, lowest_for_sheep, random)
        })
    }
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

fn place(count: usize, wolf_rows: RangeInclusive<usize>, lowest_for_sheep: usize, random: &mut Random) -> Position {
    let mut squares: Vec<Square> = dark_squares(count).collect();
    random.shuffle(&mut squares);
    // The sheep goes first. The wolves have two rows or more, and so room enough beside it.
    let sheep = squares.iter().copied().find(|square| square.0 >= lowest_for_sheep).unwrap_or(squares[0]);
    random.shuffle(&mut squares);
    let wolves = squares.into_iter().filter(|&square| square != sheep && wolf_rows.contains(&square.0)).take(count);
    Position::new(random.pick(&[Side::Wolves, Side::Sheep]), wolves.collect(), sheep)
}

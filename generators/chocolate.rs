//! Inputs of `chocolate`.

use super::games::{MIN_CASES, any_magnitude, check_volume, few_cases, mix, read_case_count, redraw};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Chocolate, Limits, MAX_SIDE, Piece};

/// How many pieces of a case are drawn again until it has the wanted winner.
const REDRAWN_PIECES: usize = 4;

impl Generator for Chocolate {
    const PARAMS: &'static [&'static str] = &["cases", "pieces", "side"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let (cases, pieces) = (read_case_count(params, MIN_CASES)?, params.size("pieces", 2..=1_000_000)?);
        check_volume(params, "pieces", &[cases, pieces, 2])?;
        Ok(Limits { cases, pieces, side: params.size("side", 3..=MAX_SIDE)? })
    }

    fn generate(_version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        let values = Grundy::up_to(limits.side);
        // Lost with one break left, and won although each piece alone is won too.
        let planted = vec![vec![turned(1, 2, random)], vec![turned(2, 2, random), turned(2, 3, random)]];
        Ok(mix(limits.cases, planted, random, |spec, random| {
            let count = spec.size(1..=limits.pieces, random);
            let mut pieces =
                Vec::from_iter(spec.is_largest().then_some(Piece { rows: limits.side, columns: limits.side }));
            pieces.extend((pieces.len()..count.saturating_sub(REDRAWN_PIECES)).map(|_| any_piece(limits.side, random)));
            let others = values.of(&pieces);
            let draw = || (pieces.len()..count).map(|_| any_piece(limits.side, random)).collect();
            match redraw(draw, |last: &Vec<_>| (values.of(last) != others) == spec.first_word) {
                Some(last) => pieces.extend(last),
                None if spec.first_word => pieces = vec![turned(2, limits.side, random)],
                // Copying the first player's breaks wins on twins.
                None => pieces = vec![any_piece(limits.side, random); 2],
            }
            random.shuffle(&mut pieces);
            pieces
        }))
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let count = random.size(1..=1 + size / 4);
            if is_huge {
                return (0..count).map(|_| any_piece(50 * size, random)).collect();
            }
            let squares = (4 + 3 * size) / count;
            let piece = |_| {
                let short = random.size(1..=squares.isqrt());
                turned(short, random.size(2..=squares / short), random)
            };
            (0..count).map(piece).collect()
        })
    }
}

/// A random piece. Most wide pieces are worth just 0 or 1, so one side is often short.
fn any_piece(side: usize, random: &mut Random) -> Piece {
    let short = if random.chance(1, 3) { random.size(1..=side) } else { any_magnitude(side as u64, random) as usize };
    turned(short, random.size(2..=side), random)
}

fn turned(one: usize, other: usize, random: &mut Random) -> Piece {
    let (rows, columns) = random.pick(&[(one, other), (other, one)]);
    Piece { rows, columns }
}

//! Version 1 of the inputs of `chocolate`.

use crate::base::Random;
use crate::generators::games::{CaseSpec, any_magnitude, mix, redraw};
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Limits, Piece};

/// How many pieces of a case are drawn again until it has the wanted winner.
const REDRAWN_PIECES: usize = 4;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Vec<Piece>> {
    let values = Grundy::up_to(limits.side);
    // Lost with one break left, and won although each piece alone is won too.
    let planted = vec![vec![turned(1, 2, random)], vec![turned(2, 2, random), turned(2, 3, random)]];
    mix(limits.cases, planted, random, |spec, random| draw(limits, &values, spec, random))
}

/// A random case with the winner that `spec` asks for.
pub(super) fn draw(limits: &Limits, values: &Grundy, spec: CaseSpec, random: &mut Random) -> Vec<Piece> {
    let count = spec.size(1..=limits.pieces, random);
    let mut pieces = Vec::from_iter(spec.is_largest().then_some(Piece { rows: limits.side, columns: limits.side }));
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
}

/// A random piece. Most wide pieces are worth just 0 or 1, so one side is often short.
pub(super) fn any_piece(side: usize, random: &mut Random) -> Piece {
    let short = if random.chance(1, 3) { random.size(1..=side) } else { any_magnitude(side as u64, random) as usize };
    turned(short, random.size(2..=side), random)
}

pub(super) fn turned(one: usize, other: usize, random: &mut Random) -> Piece {
    let (rows, columns) = random.pick(&[(one, other), (other, one)]);
    Piece { rows, columns }
}

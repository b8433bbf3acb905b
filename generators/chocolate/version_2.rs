//! Version 2 of the inputs of `chocolate`.

use super::version_1::{any_piece, draw, turned};
use crate::base::Random;
use crate::generators::planting::{assemble, cover, crossed};
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Groove, Limits, Piece};

/// How many of the cases are small ones, chosen by their [`features`].
const SMALL_CASES: usize = 17;
/// The pieces of the highest values all have a side this short.
const NARROW: usize = 40;

/// A test of whether a break wins, given the values of its parts (`None` for 1 × 1) and the value wanted.
type Wins = fn([Option<u8>; 2], u8) -> bool;

/// The wrong tests.
const MISTAKES: [Wins; 5] = [
    |[one, other], wanted| one.unwrap_or(0) ^ other.unwrap_or(0) == wanted,
    |[one, other], wanted| one.zip(other).is_some_and(|(one, other)| one ^ other >= wanted),
    |[one, other], wanted| one.zip(other).is_some_and(|(one, other)| one ^ other <= wanted),
    |[one, other], wanted| one.zip(other).is_some_and(|(one, other)| one | other == wanted),
    |[one, other], wanted| one.zip(other).is_some_and(|(one, other)| one + other == wanted),
];

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Vec<Piece>> {
    let (side, values) = (limits.side, Grundy::up_to(limits.side));
    let piece = |rows, columns| Piece { rows, columns };
    // A table that a program fills as it goes must grow one way and then the other.
    let wide = turned(2, side, random);
    let opening = [vec![piece(2, 2)], vec![wide], vec![piece(wide.columns, wide.rows)]];
    // Lost with one break left, and won although each piece alone is won too.
    let mut planted = vec![vec![piece(1, 2)], vec![piece(3, 1)], vec![turned(2, 2, random), turned(2, 3, random)]];
    planted.extend(opening.clone());
    cover(&mut planted, SMALL_CASES, pool(limits, random), |pieces| features(&values, pieces));

    // A wrong value of a piece shows best where it should cancel out.
    let mut narrow =
        Vec::from_iter((1..=side.min(NARROW)).flat_map(|rows| (2..=side).map(move |columns| piece(rows, columns))));
    random.shuffle(&mut narrow);
    let beside_an_equal = |one: Piece| {
        let is_equal = |other: &&Piece| values.of(&[one, **other]) == 0 && other.longer_side() != one.longer_side();
        vec![one, *narrow.iter().find(is_equal).unwrap_or(&piece(one.columns, one.rows))]
    };
    let highest = narrow.iter().copied().max_by_key(|&one| values.of(&[one])).unwrap_or(piece(2, 3));
    // Only the last of as many pieces as there can be has a break that does not lose at once.
    let mut needle = Vec::from_iter((1..limits.pieces).map(|_| turned(1, random.size(2..=3), random)));
    needle.push(turned(2, side, random));
    planted.extend([needle, vec![piece(side, side)]]);
    let special = [highest, piece(side, side), piece(1, side), piece(side, 1), piece(side, 2), piece(side - 1, side)];
    planted.extend(special.map(beside_an_equal));
    planted.push(vec![turned(highest.rows, highest.columns, random)]);

    let is_won = |pieces: &Vec<Piece>| values.of(pieces) != 0;
    let mut cases = assemble(limits.cases, planted, random, is_won, |spec, random| draw(limits, &values, spec, random));
    for (place, case) in opening.iter().enumerate() {
        let found = cases[place..].iter().position(|other| other == case).unwrap_or(0);
        cases[place..=place + found].rotate_right(1);
    }
    cases
}

fn pool(limits: &Limits, random: &mut Random) -> Vec<Vec<Piece>> {
    let case = |_| (0..random.size(1..=limits.pieces.min(3))).map(|_| any_piece(limits.side.min(12), random)).collect();
    let mut pool: Vec<Vec<_>> = (0..2000).map(case).collect();
    let mut seen = std::collections::BTreeSet::new();
    pool.retain(|pieces| seen.insert(pieces.clone()));
    pool
}

/// What is special about a case's values, and what all its winning breaks have in common.
fn features(values: &Grundy, pieces: &[Piece]) -> Vec<bool> {
    let value = |piece: Piece| values.of(&[piece]);
    let (total, last) = (values.of(pieces), pieces.len() - 1);
    let breaks =
        pieces.iter().enumerate().flat_map(|(index, &piece)| piece.grooves().map(move |groove| (index, groove)));
    let breaks = Vec::from_iter(breaks);
    let winning = Vec::from_iter(breaks.iter().copied().filter(|&(index, groove)| {
        let parts = pieces[index].parts(groove);
        !parts.contains(&Piece::SQUARE) && values.of(&parts) == total ^ value(pieces[index])
    }));
    let all = |holds: &dyn Fn(usize, Groove) -> bool| {
        total != 0 && winning.iter().all(|&(index, groove)| holds(index, groove))
    };
    let halves = |index: usize, groove| matches!(pieces[index].parts(groove), [one, other] if one == other);
    let at_edge = |index: usize, groove| match groove {
        Groove::Row(after) => after == 1 || after + 1 == pieces[index].rows,
        Groove::Column(after) => after == 1 || after + 1 == pieces[index].columns,
    };
    let highest = pieces.iter().map(|&piece| value(piece)).max();
    let directions =
        [all(&|_, groove| matches!(groove, Groove::Row(_))), all(&|_, groove| matches!(groove, Groove::Column(_)))];
    let of_breaks = [
        all(&halves),
        all(&at_edge),
        all(&|index, groove| !halves(index, groove) && !at_edge(index, groove)),
        all(&|index, groove| at_edge(index, groove) && !halves(index, groove)),
        all(&|index, _| pieces[index].rows.min(pieces[index].columns) == 1),
        all(&|index, _| total != value(pieces[index])),
        last > 0 && all(&|index, _| index == 0),
        last > 0 && all(&|index, _| index == last),
    ];
    let won_alone = pieces.iter().filter(|&&piece| value(piece) != 0).count();
    let mut features = vec![
        all(&|index, _| Some(value(pieces[index])) != highest),
        all(&|index, _| pieces[..index].iter().any(|&earlier| value(earlier) != 0)),
        all(&|index, _| index > 0 && value(pieces[0]) == 0),
        all(&|index, _| index != 0 && index != last),
    ];
    features.extend(crossed(&directions, &of_breaks));
    // Whether a search for a break goes wrong if it tests those across rows, or across columns, by a mistaken rule.
    for across_rows in [true, false] {
        features.extend(MISTAKES.map(|seems_to_win| {
            let first = breaks.iter().copied().find(|&(index, groove)| {
                if matches!(groove, Groove::Row(_)) != across_rows {
                    return winning.contains(&(index, groove));
                }
                let parts = pieces[index].parts(groove).map(|part| (part != Piece::SQUARE).then(|| value(part)));
                seems_to_win(parts, total ^ value(pieces[index]))
            });
            total != 0 && !first.is_some_and(|first| winning.contains(&first))
        }));
    }
    let of_pieces = [
        last == 0 && pieces[0].rows.min(pieces[0].columns) > 1,
        won_alone == 2,
        won_alone == 3,
        won_alone > 0 && pieces[1..].contains(&pieces[0]),
        highest > Some(1),
        pieces.iter().any(|piece| piece.rows == 1),
        pieces.iter().any(|piece| piece.columns == 1),
    ];
    features.extend(crossed(&[total == 0, total != 0], &of_pieces));
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::planting::assert_covered;

    #[test]
    fn an_input_has_every_feature_that_its_limits_allow() {
        for (pieces, side, count) in [(2, 3, 29), (2, 5, 39), (10, 30, 44)] {
            let (limits, values) = (Limits { cases: 30, pieces, side }, Grundy::up_to(side));
            let possible = pool(&limits, &mut Random::for_test(1000));
            for seed in 0..3 {
                let input = generate(&limits, &mut Random::for_test(seed));
                assert!(assert_covered(&input, &possible, |pieces| features(&values, pieces)) >= count);
            }
        }
    }
}

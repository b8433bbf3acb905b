//! Version 2 of the inputs of `wolves`.

use std::cell::RefCell;
use std::collections::HashMap;

use super::version_1::{draw, pack, place};
use crate::base::Random;
use crate::generators::planting::{assemble, cover, crossed, room};
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{Limits, Position, Side, Square, dark_squares};

/// The most planted cases.
const PLANTED: usize = 32;
/// The directions of a step, in rows and columns. A wolf has the first two.
const DIAGONALS: [(isize, isize); 4] = [(1, -1), (1, 1), (-1, -1), (-1, 1)];
/// Positions of three wolves, who are to move, for the mistakes that no smaller one shows.
const RARE: [([Square; 3], Square); 2] = [([(3, 1), (4, 0), (4, 2)], (5, 1)), ([(0, 2), (2, 0), (2, 2)], (1, 1))];

/// A rule that a program may get wrong for one side. Edges are bottom, top, left and right, from 0.
#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    StopsShortOf(usize),
    Oversteps(usize),
    Lacks((isize, isize)),
    StepsOnWolf,
    StepsOnSheep,
    /// A piece of this side blocks its whole row or column, towards this edge.
    BlockedBy(Side, usize),
    WinsWhenStuck,
    WinsOnBottomRow,
}

/// A mistake and the side whose steps it changes. `None` is the real game.
type Rules = Option<(Side, Mistake)>;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Position> {
    let (most, search) = (limits.wolves, RefCell::new(Search::default()));
    let winner = |position: &Position| search.borrow_mut().winner(position);
    let other_mover = |position: &Position| Position { mover: position.mover.other(), ..position.clone() };
    let mut small = small_positions();
    random.shuffle(&mut small);

    // The same board with each mover, once with different winners and once with the same one.
    let face_to_face = Position::new(Side::Wolves, vec![(0, 0)], (1, 1));
    let one_sided = small.iter().find(|position| winner(position) == winner(&other_mover(position)));
    let mut planted =
        Vec::from_iter([&face_to_face].into_iter().chain(one_sided).flat_map(|one| [one.clone(), other_mover(one)]));
    planted.push(Position::new(Side::Sheep, vec![(1, 1)], (0, 0)));
    planted.push(Position::start(most, random.index(most)));

    if most >= 3 {
        planted.extend(RARE.map(|(wolves, sheep)| Position::new(Side::Wolves, wolves.to_vec(), sheep)));
    }

    let mut games = wrong_games();
    let pool = [small, pool(most, random)].concat();
    cover(&mut planted, room(limits.cases).min(PLANTED), pool, |position| {
        features(most, &mut games, position, &winner)
    });
    let wolves_win = |position: &Position| winner(position) == Side::Wolves;
    assemble(limits.cases, planted, random, wolves_win, |spec, random| {
        draw(limits, &mut search.borrow_mut(), spec, random)
    })
}

/// Every position of two wolves.
pub(super) fn small_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for (index, one) in dark_squares(2).enumerate() {
        for other in dark_squares(2).take(index) {
            for sheep in dark_squares(2).filter(|&sheep| sheep != one && sheep != other) {
                positions
                    .extend([Side::Wolves, Side::Sheep].map(|mover| Position::new(mover, vec![one, other], sheep)));
            }
        }
    }
    positions
}

/// Close packs at any height, and pieces anywhere.
fn pool(count: usize, random: &mut Random) -> Vec<Position> {
    let position = |index| match index % 3 {
        0 => pack(count, false, random),
        1 => place(count, 2 * count - 3..=2 * count - 1, count, random),
        _ => place(count, 0..=2 * count - 1, 0, random),
    };
    (0..2400).map(position).collect()
}

/// A position that wrong rules may have led a step off the board: the mover, and the squares of the
/// wolves and then of the sheep.
type State = (Side, Vec<(isize, isize)>);

fn state_of(position: &Position) -> State {
    let squares = position.wolves.iter().chain([&position.sheep]);
    (position.mover, squares.map(|&(row, column)| (row as isize, column as isize)).collect())
}

/// The mover's steps: the index of a piece in the state, and its new square.
fn steps(rules: Rules, (mover, pieces): &State) -> Vec<(usize, (isize, isize))> {
    let makes = |mistake| rules == Some((*mover, mistake));
    let sheep = pieces.len() - 1;
    let (movable, directions) = if *mover == Side::Wolves { (0..sheep, 2) } else { (sheep..sheep + 1, 4) };
    let mut steps = Vec::new();
    for piece in movable {
        for &(up, right) in DIAGONALS[..directions].iter().filter(|&&direction| !makes(Mistake::Lacks(direction))) {
            let (to, top) = ((pieces[piece].0 + up, pieces[piece].1 + right), 2 * sheep as isize - 1);
            let is_inside = [to.0, top - to.0, to.1, top - to.1].into_iter().enumerate().all(|(edge, gap)| {
                gap >= isize::from(makes(Mistake::StopsShortOf(edge))) - isize::from(makes(Mistake::Oversteps(edge)))
            });
            let is_free = (makes(Mistake::StepsOnWolf) || !pieces[..sheep].contains(&to))
                && (makes(Mistake::StepsOnSheep) || pieces[sheep] != to);
            let blocks = |(index, &(row, column)): (usize, &(isize, isize))| {
                let Some((_, Mistake::BlockedBy(side, edge))) = rules.filter(|rules| rules.0 == *mover) else {
                    return false;
                };
                let towards = [
                    column == to.1 && to.0 < row,
                    column == to.1 && to.0 > row,
                    row == to.0 && to.1 < column,
                    row == to.0 && to.1 > column,
                ];
                towards[edge] && (index == sheep) == (side == Side::Sheep)
            };
            steps.extend((is_inside && is_free && !pieces.iter().enumerate().any(blocks)).then_some((piece, to)));
        }
    }
    steps
}

/// Wrong rules, with the winners found so far by them.
type WrongGame = (Rules, HashMap<State, Side>);

/// Each mistake of each side.
fn wrong_games() -> Vec<WrongGame> {
    let mut mistakes =
        vec![Mistake::StepsOnWolf, Mistake::StepsOnSheep, Mistake::WinsWhenStuck, Mistake::WinsOnBottomRow];
    mistakes.extend(
        (0..4).flat_map(|at| [Mistake::StopsShortOf(at), Mistake::Oversteps(at), Mistake::Lacks(DIAGONALS[at])]),
    );
    mistakes.extend((0..4).flat_map(|edge| [Side::Wolves, Side::Sheep].map(|side| Mistake::BlockedBy(side, edge))));
    let of_side = |side| mistakes.iter().map(move |&mistake| (Some((side, mistake)), HashMap::new()));
    of_side(Side::Wolves).chain(of_side(Side::Sheep)).collect()
}

/// For a small position, which of the wrong `games` miss its winner; larger ones are too costly to play
/// out so often. For one of the `most` wolves, its [`tactics`].
fn features(
    most: usize,
    games: &mut [WrongGame],
    position: &Position,
    winner: &impl Fn(&Position) -> Side,
) -> Vec<bool> {
    let (state, count, right) = (state_of(position), position.wolves.len(), winner(position));
    let mut features =
        Vec::from_iter(games.iter_mut().map(|(rules, known)| count <= 2 && play(*rules, &state, known) != right));
    if count == most {
        features.extend(tactics(position, winner));
    }
    features
}

fn play(rules: Rules, state: &State, known: &mut HashMap<State, Side>) -> Side {
    if let Some(&winner) = known.get(state) {
        return winner;
    }
    let (mover, pieces) = (state.0, &state.1);
    if rules == Some((Side::Sheep, Mistake::WinsOnBottomRow)) && pieces[pieces.len() - 1].0 == 0 {
        return Side::Sheep;
    }
    let steps = steps(rules, state);
    let wins = |&(piece, to): &(usize, (isize, isize))| {
        let mut pieces = pieces.clone();
        pieces[piece] = to;
        play(rules, &(mover.other(), pieces), known) == mover
    };
    let is_won = if steps.is_empty() { rules == Some((mover, Mistake::WinsWhenStuck)) } else { steps.iter().any(wins) };
    let winner = if is_won { mover } else { mover.other() };
    known.insert(state.clone(), winner);
    winner
}

/// The only winning step, if there is just one, and where a sheep that loses stands.
fn tactics(position: &Position, winner: &impl Fn(&Position) -> Side) -> Vec<bool> {
    let (state, count, top) = (state_of(position), position.wolves.len(), position.side() - 1);
    let steps = steps(None, &state);
    let wins = |&(piece, (row, column)): &(usize, (isize, isize))| {
        let (mut wolves, mut sheep) = (position.wolves.clone(), position.sheep);
        *wolves.get_mut(piece).unwrap_or(&mut sheep) = (row as usize, column as usize);
        winner(&Position::new(position.mover.other(), wolves, sheep)) == position.mover
    };
    let winning = Vec::from_iter(steps.iter().copied().filter(wins));
    let edges = |(row, column): Square| [row == 0, row == top, column == 0, column == top];
    let (piece, to) = winning.first().copied().unwrap_or_default();
    let (from, is_only) = (state.1[piece], winning.len() == 1);
    let of_step = [edges((to.0 as usize, to.1 as usize)), DIAGONALS.map(|step| step == (to.0 - from.0, to.1 - from.1))];
    let mut features = crossed(&[is_only && piece < count, is_only && piece == count], of_step.as_flattened());
    features.extend((0..count).map(|wolf| is_only && piece == wolf));
    features.extend(crossed(&[winner(position) == Side::Wolves], &edges(position.sheep)));
    features.extend(crossed(&[steps.is_empty()], &[position.mover == Side::Wolves, position.mover == Side::Sheep]));
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::planting::assert_covered;

    #[test]
    fn an_input_of_two_wolves_has_every_feature() {
        let (search, mut games) = (RefCell::new(Search::default()), wrong_games());
        let winner = |position: &Position| search.borrow_mut().winner(position);
        for seed in 0..3 {
            let input = generate(&Limits { cases: 30, wolves: 2 }, &mut Random::for_test(seed));
            assert_eq!(
                assert_covered(&input, &small_positions(), |position| features(2, &mut games, position, &winner)),
                56
            );
        }
    }

    #[test]
    fn an_input_of_three_wolves_shows_three_more_mistakes() {
        let (mut search, mut games) = (Search::default(), wrong_games());
        let mut shown = |positions: &[Position]| {
            let is_shown = |(rules, known): &mut WrongGame| {
                positions.iter().any(|position| play(*rules, &state_of(position), known) != search.winner(position))
            };
            games.iter_mut().map(is_shown).filter(|&is_shown| is_shown).count()
        };
        let mut input = generate(&Limits { cases: 30, wolves: 3 }, &mut Random::for_test(0));
        // Low wolves have long games, which are slow to play out by every wrong rule.
        input.retain(|position| position.wolves.len() < 3 || position.wolves[1].0 >= 2);
        assert_eq!(shown(&input), shown(&small_positions()) + 3);
    }
}

//! False beliefs about the tasks of `games`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::LazyLock;

use super::{Tally, assert_rare, refute, subtask, subtasks};
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Chocolate, Piece};
use crate::problems::cube::search::{neighbours, winner};
use crate::problems::cube::{self, Cube, Player};
use crate::problems::dice::{Dice, Die};
use crate::problems::pointing::Pointing;
use crate::problems::polynomial::Polynomial;
use crate::problems::polynomial::puzzle::Puzzle;
use crate::problems::pot::{Game, Pot};
use crate::problems::reals::is_close;
use crate::problems::sprouts::Sprouts;
use crate::problems::tokens::Tokens;
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{self, Side, Wolves};
use crate::solvers::Solver;

#[test]
fn no_false_belief_earns_much() {
    assert_rare(&[tokens(), pot(), pointing(), chocolate(), dice(), cube(), wolves(), sprouts(), polynomial()], 5);
}

fn tokens() -> Tally {
    fn odd(counts: &[u64]) -> usize {
        counts.iter().filter(|&count| count % 2 == 1).count()
    }
    refute::<Tokens, Vec<u64>>(
        |cases| cases,
        subtasks::<Tokens>(&[]),
        &[
            ("it is Nim", |it| (it.iter().fold(0, |sum, count| sum ^ count) != 0) != (odd(it) > 0)),
            ("the largest count decides", |it| odd(it) > 0 && it.iter().max().unwrap() % 2 == 0),
            ("two equal counts cancel", |it| odd(it) == 2 && it.len() == 2 && it[0] == it[1]),
            ("one odd colour is enough to take", |it| odd(it) > 1),
            ("a position with an empty colour is won", |it| odd(it) == 0 && it.contains(&0)),
            ("only equal even counts are lost", |it| odd(it) == 0 && it.iter().any(|count| *count != it[0])),
        ],
    )
}

fn pot() -> Tally {
    /// Whether the first player's amount does not go by these weights.
    fn misweighs(game: &Game, weight: impl Fn(usize) -> f64) -> bool {
        let weights = Vec::from_iter(game.needs().into_iter().map(weight));
        let right = Pot::solve(&vec![game.clone()]).unwrap()[0].0[0];
        !is_close(right, game.pot as f64 * weights[0] / weights.iter().sum::<f64>())
    }
    refute::<Pot, Game>(
        |cases| cases,
        subtasks::<Pot>(&[]),
        &[
            ("chances go inversely to the missing points", |it| misweighs(it, |need| 1.0 / need as f64)),
            ("each missing point divides them by the number of players", |it| {
                misweighs(it, |need| (it.scores.len() as f64).powi(-(need as i32)))
            }),
            ("a lead of one point makes 3 : 1", |it| {
                it.scores.len() == 2
                    && it.scores[0].abs_diff(it.scores[1]) == 1
                    && misweighs(it, |need| if need == it.needs().into_iter().min().unwrap() { 3.0 } else { 1.0 })
            }),
            ("a player with no point gets nothing once another lacks one", |it| {
                it.goal > 1 && it.scores.contains(&0) && it.scores.contains(&(it.goal - 1)) && it.goal < 15
            }),
        ],
    )
}

fn pointing() -> Tally {
    /// Whether the game has another value than it would if just the piles that `matter` were pointed at.
    fn misvalues(piles: &[u64], matters: impl Fn(usize, u64) -> bool) -> bool {
        let mut sorted = piles.to_vec();
        sorted.sort_unstable_by(|one, other| other.cmp(one));
        let used = Vec::from_iter(sorted.into_iter().enumerate().filter(|&(at, pile)| at < 2 || matters(at, pile)));
        let value = (used.len() - 1) as f64 / used.iter().map(|&(_, pile)| 1.0 / pile as f64).sum::<f64>();
        !is_close(Pointing::solve(&vec![piles.to_vec()]).unwrap()[0].value, value)
    }
    fn top(piles: &[u64]) -> u64 {
        *piles.iter().max().unwrap()
    }
    refute::<Pointing, Vec<u64>>(
        |cases| cases,
        subtasks::<Pointing>(&[("total", 30_000)]),
        &[
            ("every pile matters", |it| misvalues(it, |_, _| true)),
            ("only the two largest do", |it| misvalues(it, |_, _| false)),
            ("those above half the largest do", |it| misvalues(it, |_, pile| 2 * pile > top(it))),
            ("those that reach the mean do", |it| {
                let sum: u64 = it.iter().sum();
                misvalues(it, |_, pile| pile * it.len() as u64 >= sum)
            }),
        ],
    )
}

fn chocolate() -> Tally {
    static VALUES: LazyLock<Grundy> = LazyLock::new(|| Grundy::up_to(100));
    fn misjudges(pieces: &[Piece], value: fn(Piece) -> u8) -> bool {
        (pieces.iter().fold(0, |sum, &piece| sum ^ value(piece)) != 0) != (VALUES.of(pieces) != 0)
    }
    refute::<Chocolate, Vec<Piece>>(
        |cases| cases,
        subtasks::<Chocolate>(&[("side", 100)]),
        &[
            ("the number of squares decides", |it| {
                misjudges(it, |piece| u8::from(piece.rows * piece.columns % 2 == 0))
            }),
            ("a piece is simply won or lost", |it| misjudges(it, |piece| VALUES.of(&[piece]).min(1))),
            ("a piece with two odd sides is lost", |it| {
                misjudges(it, |piece| if piece.rows * piece.columns % 2 == 1 { 0 } else { VALUES.of(&[piece]) })
            }),
            ("a strip cannot be broken", |it| {
                misjudges(it, |piece| if piece.rows.min(piece.columns) == 1 { 0 } else { VALUES.of(&[piece]) })
            }),
            ("values repeat with a period of 12 in each side", |it| {
                let reduced = |piece: Piece| {
                    let [rows, columns] = [piece.rows, piece.columns].map(|side| side.min(13 + (side + 11) % 12));
                    VALUES.of(&[Piece { rows, columns }])
                };
                misjudges(it, reduced)
            }),
        ],
    )
}

fn dice() -> Tally {
    fn beats(one: &Die, other: &Die) -> bool {
        one.iter().flat_map(|face| other.iter().map(move |rival| face.cmp(rival) as i64)).sum::<i64>() > 0
    }
    fn sum(die: &Die) -> u64 {
        die.iter().copied().map(u64::from).sum()
    }
    fn is_beaten(dice: &[Die], die: &Die) -> bool {
        dice.iter().any(|other| beats(other, die))
    }
    fn maker_wins(dice: &[Die]) -> bool {
        dice.iter().all(|die| is_beaten(dice, die))
    }
    /// Whether the die with the most `merit` is beaten, though another is not.
    fn mischooses(dice: &[Die], merit: impl Fn(&Die) -> u64) -> bool {
        !maker_wins(dice) && is_beaten(dice, dice.iter().max_by_key(|die| merit(die)).unwrap())
    }
    refute::<Dice, Vec<Die>>(
        |cases| cases,
        subtasks::<Dice>(&[("dice", 25), ("faces", 25)]),
        &[
            ("the best die has the largest sum", |it| mischooses(it, sum)),
            ("the best die wins the most duels", |it| {
                mischooses(it, |die| it.iter().filter(|other| beats(die, other)).count() as u64)
            }),
            ("the chooser needs a die that beats all others", |it| {
                !maker_wins(it)
                    && !it.iter().any(|die| it.iter().filter(|other| beats(die, other)).count() + 1 == it.len())
            }),
            ("dice with equal sums draw", |it| {
                let seems_unbeaten = |die: &&Die| !it.iter().any(|other| sum(other) != sum(die) && beats(other, die));
                it.iter().find(seems_unbeaten).is_some_and(|die| is_beaten(it, die))
            }),
            ("the maker wins if every die beats some other", |it| {
                maker_wins(it) != it.iter().all(|die| it.iter().any(|other| beats(die, other)))
            }),
        ],
    )
}

fn cube() -> Tally {
    fn is_caught(position: &cube::Position) -> bool {
        winner(position) == Player::Pursuer
    }
    /// Whether the pursuer is the one who could step onto the other.
    fn has_parity(position: &cube::Position) -> bool {
        ((position.evader ^ position.pursuer).count_ones() % 2 == 1) == (position.mover == Player::Pursuer)
    }
    refute::<Cube, cube::Position>(
        |cases| cases,
        subtasks::<Cube>(&[("dimension", 4)]),
        &[
            ("the pursuer wins just when the parity is his", |it| is_caught(it) != has_parity(it)),
            ("the evader is never forced onto the pursuer", |it| is_caught(it) && !has_parity(it)),
            ("neighbours are as good as caught", |it| {
                neighbours(1 << it.evader) >> it.pursuer & 1 == 1 && !is_caught(it)
            }),
            ("the evader escapes from the opposite corner", |it| {
                is_caught(it) && it.evader ^ it.pursuer == (1 << it.dimension) - 1
            }),
            ("the pursuer wins every game on a square", |it| it.dimension == 2 && !is_caught(it)),
        ],
    )
}

fn wolves() -> Tally {
    fn is_trapped(position: &wolves::Position) -> bool {
        thread_local!(static SEARCH: RefCell<Search> = RefCell::default());
        SEARCH.with_borrow_mut(|search| search.winner(position)) == Side::Wolves
    }
    refute::<Wolves, wolves::Position>(
        |cases| cases,
        subtasks::<Wolves>(&[("wolves", 3)]),
        &[
            ("a sheep that is level with the lowest wolf is free", |it| is_trapped(it) && it.sheep.0 <= it.wolves[0].0),
            ("a sheep that is level with the highest wolf is free", |it| {
                is_trapped(it) && it.sheep.0 <= it.wolves[it.wolves.len() - 1].0
            }),
            ("a whole row of wolves below the sheep wins", |it| {
                !is_trapped(it) && it.wolves.iter().all(|wolf| wolf.0 == it.wolves[0].0 && wolf.0 < it.sheep.0)
            }),
            ("a lone wolf always loses", |it| it.wolves.len() == 1 && is_trapped(it)),
            ("it does not matter who moves", |it| {
                is_trapped(it) != is_trapped(&wolves::Position { mover: it.mover.other(), ..it.clone() })
            }),
        ],
    )
}

fn sprouts() -> Tally {
    /// `moves` gets the number of crosses and that of their ends.
    fn miscounts(crosses: &[u64], moves: fn(i64, i64) -> i64) -> bool {
        let right = Sprouts::solve(&vec![crosses.to_vec()]).unwrap()[0].moves;
        right != moves(crosses.len() as i64, crosses.iter().sum::<u64>() as i64)
    }
    refute::<Sprouts, Vec<u64>>(
        |cases| cases,
        subtasks::<Sprouts>(&[]),
        &[
            ("it always takes 5n − 2 moves", |it| miscounts(it, |crosses, _| 5 * crosses - 2)),
            ("each end gives a move, but one", |it| miscounts(it, |_, ends| ends - 1)),
            ("there is always a move", |it| miscounts(it, |crosses, ends| (crosses + ends - 2).max(1))),
            ("two lone ends allow one move", |it| {
                miscounts(it, |crosses, ends| if (crosses, ends) == (2, 2) { 1 } else { crosses + ends - 2 })
            }),
        ],
    )
}

fn polynomial() -> Tally {
    fn is_unique(puzzle: &Puzzle) -> bool {
        puzzle.fitting_tuples().nth(1).is_none()
    }
    fn has_zero(puzzle: &Puzzle) -> bool {
        puzzle.fitting_tuples().any(|roots| roots.contains(&0))
    }
    refute::<Polynomial, Puzzle>(
        |cases| cases,
        subtasks::<Polynomial>(&[("degree", 5), ("bound", 20)]),
        &[
            ("only a root of 0 can hide another", |it| !is_unique(it) && !has_zero(it)),
            ("a hidden product is always ambiguous", |it| it.hidden == 0 && is_unique(it)),
            ("a hidden sum with a root of 0 is always ambiguous", |it| {
                it.hidden + 1 == it.degree() && has_zero(it) && is_unique(it)
            }),
            ("the roots divide a shown product", |it| it.hidden > 0 && has_zero(it)),
            ("a root of 0 gives the others away", |it| has_zero(it) && !is_unique(it)),
        ],
    )
}

/// The same position for all that differ from it only by a symmetry of the 3-cube.
fn canonical(position: cube::Position) -> cube::Position {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let turned = orders.map(|axes| position.turned(position.evader, &axes));
    turned.into_iter().min_by_key(|it| (it.pursuer, it.left)).unwrap()
}

fn distinct<C: Debug>(cases: Vec<C>, is_tiny: impl Fn(&C) -> bool) -> usize {
    BTreeSet::from_iter(cases.iter().filter(|case| is_tiny(case)).map(|case| format!("{case:?}"))).len()
}

#[test]
fn one_subtask_has_every_tiny_case() {
    let within = |length, most| move |list: &Vec<u64>| list.len() <= length && list.iter().all(|&it| it <= most);
    let small = |side| move |piece: &Piece| piece.longer_side() <= side;
    let games = Vec::from_iter(subtask::<Pot>(2).into_iter().map(|game| (game.goal, game.scores)));
    let cubes = Vec::from_iter(subtask::<Cube>(2).into_iter().filter(|it| it.dimension == 3).map(canonical));
    let all_cubes = (0..256).flat_map(|left| [1, 3, 7].map(|pursuer| (left, pursuer)));
    let all_cubes = all_cubes.filter(|&(left, pursuer)| left & left >> pursuer & 1 == 1).flat_map(|(left, pursuer)| {
        [Player::Evader, Player::Pursuer]
            .map(|mover| canonical(cube::Position { dimension: 3, mover, evader: 0, pursuer, left }))
    });
    let is_tiny_set =
        |dice: &Vec<Die>| dice.len() == 3 && dice.iter().all(|die| die.len() == 2 && die.is_sorted() && die[1] <= 3);
    let found_and_due = [
        (distinct(subtask::<Tokens>(2), within(4, 4)), 4 + 24 + 124 + 624),
        (distinct(subtask::<Sprouts>(2), within(3, 6)), 6 + 36 + 216),
        (distinct(subtask::<Pointing>(2), within(3, 6)), 36 + 216),
        (distinct(games, |(goal, scores)| *goal <= 4 && scores.len() <= 3), 30 + 100),
        (distinct(subtask::<Chocolate>(2), |pieces| pieces.iter().all(small(5))), 24 + 24 * 24),
        (distinct(subtask::<Chocolate>(3), |pieces| pieces.len() == 1 && small(12)(&pieces[0])), 143),
        (distinct(subtask::<Dice>(2), is_tiny_set), 216),
        (distinct(cubes, |_| true), distinct(all_cubes.collect(), |_| true)),
        (distinct(subtask::<Wolves>(2), |it| it.wolves.len() <= 2), 4 + 336),
        // The sums from −8 to 8, and the 19 products.
        (distinct(subtask::<Polynomial>(2), |it| it.degree() == 2 && it.bound == 4), 17 + 19),
    ];
    assert!(found_and_due.iter().all(|(found, due)| found == due), "{found_and_due:?}");
}

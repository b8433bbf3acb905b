//! False beliefs about the tasks of `34-Z4`.

use std::collections::{BTreeSet, HashMap};
use std::slice::from_ref;

use super::{Tally, assert_rare, refute, subtask, subtasks};
use crate::base::Random;
use crate::generators::Generator;
use crate::problems::bit_board::BitBoard;
use crate::problems::comet::{self, Comet};
use crate::problems::guards::{Guard, Guards, Maze, Rule};
use crate::problems::planes::{self, MODULUS, Planes};
use crate::problems::stones::{self, Stones};
use crate::solvers::Solver;

#[test]
fn no_false_belief_earns_much() {
    assert_rare(&[comet(), planes(), guards(), stones()], 12);
}

/// `sees` gets the period, the first visit, and the years of birth and death.
fn miscounts(input: &comet::Input, sees: fn(i64, i64, i64, i64) -> bool) -> bool {
    let comet::Orbit { period, first } = input.orbit;
    let missing = input.lives.iter().filter(|&&[born, died]| !sees(period, first, born, died)).count();
    missing as u64 != Comet::solve(input).unwrap()
}

fn sees(period: i64, first: i64, born: i64, died: i64) -> bool {
    died >= first && died - (died - first) % period >= born
}

fn comet() -> Tally {
    refute::<Comet, _>(
        from_ref,
        subtasks::<Comet>(&[("people", 10_000)]),
        &[
            ("a life of a whole period has a visit", |it| {
                miscounts(it, |p, f, b, d| d - b + 1 >= p || sees(p, f, b, d))
            }),
            ("a shorter life has none", |it| miscounts(it, |p, f, b, d| d - b + 1 >= p && sees(p, f, b, d))),
            ("a visit lies between two different quotients", |it| {
                miscounts(it, |p, f, b, d| (d - f) / p != (b - f) / p)
            }),
            ("it lies where the remainder falls", |it| {
                miscounts(it, |p, f, b, d| d >= f && (d - f) % p <= (b - f) % p)
            }),
            ("the next visit is one period after the quotient's", |it| {
                miscounts(it, |p, f, b, d| f + ((b - f).max(0) / p + 1) * p <= d)
            }),
            ("rounding up works for a birth before the first visit", |it| {
                miscounts(it, |p, f, b, d| (b..=d).contains(&(f + (b - f + p - 1) / p * p)))
            }),
            ("the visit nearest to the birth decides", |it| {
                miscounts(it, |p, f, b, d| (b..=d).contains(&(f + ((b - f).max(0) + p / 2) / p * p)))
            }),
            ("whoever is born before the first visit sees it", |it| {
                miscounts(it, |p, f, b, d| b <= f || sees(p, f, b, d))
            }),
            ("everybody sees a yearly comet", |it| miscounts(it, |p, f, b, d| p == 1 || sees(p, f, b, d))),
        ],
    )
}

/// `choices` gets the sorted distances and ranges, and an index.
fn miscounts_ways(case: &planes::Case, choices: fn(&[u32], &[u32], usize) -> usize) -> bool {
    let [mut distances, mut ranges] = [case.distances.clone(), case.ranges.clone()];
    distances.sort_unstable();
    ranges.sort_unstable();
    let ways = (0..ranges.len()).fold(1, |ways, at| ways * choices(&distances, &ranges, at) as u64 % MODULUS);
    Planes::solve(&vec![case.clone()]).unwrap() != [ways]
}

fn reached(distances: &[u32], range: u32) -> usize {
    distances.partition_point(|&distance| distance <= range)
}

fn free(distances: &[u32], ranges: &[u32], plane: usize) -> usize {
    reached(distances, ranges[plane]).saturating_sub(plane)
}

fn planes() -> Tally {
    refute::<Planes, _>(
        |cases| cases,
        subtasks::<Planes>(&[("total_planes", 100_000)]),
        &[
            ("the nearest destination may choose first", |it| {
                miscounts_ways(it, |d, r, at| (r.len() - r.partition_point(|&range| range < d[at])).saturating_sub(at))
            }),
            ("there is a way if both ends fit", |it| {
                miscounts_ways(it, |d, r, at| free(d, r, at).max(usize::from(at > 0 && at + 1 < d.len())))
            }),
            ("planes of equal range are one choice", |it| {
                miscounts_ways(
                    it,
                    |d, r, at| if at > 0 && r[at] == r[at - 1] { free(d, r, at).min(1) } else { free(d, r, at) },
                )
            }),
            ("equal lists leave one way", |it| miscounts_ways(it, |d, r, at| if d == r { 1 } else { free(d, r, at) })),
            ("a plane that just reaches its turn has no choice", |it| {
                miscounts_ways(it, |d, r, at| if d[at] == r[at] { 1 } else { free(d, r, at) })
            }),
            ("each plane opens at most one more destination", |it| {
                miscounts_ways(it, |d, r, at| free(d, r, at).min(2 + at))
            }),
            ("a lone plane always flies", |it| {
                miscounts_ways(it, |d, r, at| free(d, r, at).max(usize::from(d.len() == 1)))
            }),
            ("two planes have two ways or none", |it| {
                miscounts_ways(
                    it,
                    |d, r, at| if d.len() == 2 && at == 0 { 2 * free(d, r, 0).min(1) } else { free(d, r, at) },
                )
            }),
            ("if the weakest plane reaches all, any order does, up to ties", |it| {
                miscounts_ways(it, |d, r, at| if r[0] == d[d.len() - 1] && d[0] < r[0] { 1 } else { free(d, r, at) })
            }),
        ],
    )
}

/// A guard's states until one has the same `likeness` as an earlier one, and the index of that.
fn walk(maze: &Maze, mut guard: Guard, likeness: fn(Guard, bool) -> Option<[usize; 3]>) -> (Vec<Guard>, usize) {
    let (mut states, mut seen) = (Vec::<Guard>::new(), HashMap::new());
    for _ in 0..8 * maze.walls.cells() {
        let has_stepped = states.last().is_none_or(|last| last.heading == guard.heading);
        if let Some(earlier) = likeness(guard, has_stepped).and_then(|key| seen.insert(key, states.len())) {
            return (states, earlier);
        }
        states.push(guard);
        guard = guard.after_turn(&maze.walls, Rule::Right);
    }
    (states, 0)
}

fn whole_state(guard: Guard, _: bool) -> Option<[usize; 3]> {
    Some([guard.row, guard.column, guard.heading as usize])
}

fn state_after((states, tail): &(Vec<Guard>, usize), turns: u64) -> Guard {
    let on_loop = turns.checked_sub(*tail as u64).map(|turns| *tail as u64 + turns % (states.len() - tail) as u64);
    states[on_loop.unwrap_or(turns) as usize]
}

/// `end` gets a guard's true walk.
fn misplaces(maze: &Maze, end: impl Fn(&(Vec<Guard>, usize)) -> Guard) -> bool {
    let right = Guards::solve(maze).unwrap().occupied;
    let mut found = BitBoard::new(maze.walls.rows(), maze.walls.columns());
    let mut cells = maze.guards().map(|guard| end(&walk(maze, guard, whole_state)).cell(maze.walls.columns()));
    cells.any(|cell| {
        found.set(cell, true);
        !right.get(cell)
    }) || found != right
}

/// Whether a program goes wrong that keeps one guard for each cell, for the first turns.
fn loses_a_guard(maze: &Maze) -> bool {
    let mut guards = Vec::from_iter(maze.guards().map(|guard| (guard, guard)));
    for _ in 0..maze.turns.min(1000) {
        let mut taken = BTreeSet::new();
        guards.iter_mut().for_each(|(_, now)| *now = now.after_turn(&maze.walls, Rule::Right));
        guards.retain(|(_, now)| taken.insert((now.row, now.column)));
    }
    let mut fewer =
        Maze { walls: maze.walls.clone(), ..Maze::empty(maze.walls.rows(), maze.walls.columns(), maze.turns) };
    guards.into_iter().for_each(|(start, _)| fewer.add_guard(start));
    Guards::solve(&fewer).unwrap() != Guards::solve(maze).unwrap()
}

fn guards() -> Tally {
    fn cells(maze: &Maze) -> u64 {
        maze.walls.cells() as u64
    }
    let mut small = subtasks::<Guards>(&[("rows", 70), ("columns", 70)]);
    // As at full size, K is shorter than the longest tail.
    small[2]["turns"] = 200.into();
    refute::<Guards, _>(
        from_ref,
        small,
        &[
            ("a step can be undone, so every guard comes back to its start", |it| {
                misplaces(it, |walk| walk.0[(it.turns % walk.0.len() as u64) as usize])
            }),
            ("a guard who steps on a cell again has closed its loop", |it| {
                let by_cell = |guard: Guard, has_stepped: bool| has_stepped.then_some([guard.row, guard.column, 0]);
                misplaces(it, |true_walk| state_after(&walk(it, true_walk.0[0], by_cell), it.turns))
            }),
            ("K is longer than any tail", |it| {
                misplaces(it, |(states, tail)| {
                    states[tail + (it.turns as i64 - *tail as i64).rem_euclid((states.len() - tail) as i64) as usize]
                })
            }),
            ("the board repeats after 4·N·M turns", |it| {
                misplaces(it, |walk| state_after(walk, it.turns % (4 * cells(it))))
            }),
            ("every loop's length is a multiple of four", |it| {
                misplaces(it, |walk| {
                    let (tail, length) = (walk.1 as u64, (walk.0.len() - walk.1).next_multiple_of(4) as u64);
                    state_after(walk, it.turns.checked_sub(tail).map_or(it.turns, |turns| tail + turns % length))
                })
            }),
            ("guards who meet go on as one", loses_a_guard),
            ("a guard who turns twice is walled in", |it| {
                misplaces(it, |walk| {
                    let is_stuck =
                        |three: &&[Guard]| (three[0].row, three[0].column) == (three[2].row, three[2].column);
                    walk.0
                        .windows(3)
                        .take(it.turns as usize)
                        .find(is_stuck)
                        .map_or(state_after(walk, it.turns), |at| at[0])
                })
            }),
        ],
    )
}

fn is_moved_block(case: &stones::Case) -> bool {
    !case.is_line() && case.has_equal_counts() && case.start != case.target
}

/// Whether taking each misplaced stone to a hole by a swap takes an odd number of swaps.
fn takes_odd_swaps(case: &stones::Case) -> bool {
    case.start.differences(&case.target).count() % 4 == 2
}

fn is_diagonal(board: &BitBoard) -> bool {
    board.cells() == 4 && board.count() == 2 && board.get(0) == board.get(3)
}

fn gaps(line: &BitBoard) -> Vec<usize> {
    let stones = Vec::from_iter(line.ones());
    let next = stones.iter().cycle().skip(1);
    let mut gaps =
        Vec::from_iter(stones.iter().zip(next).map(|(one, next)| (next + line.cells() - one) % line.cells()));
    gaps.sort_unstable();
    gaps
}

const STONES: &[super::Belief<stones::Case>] = &[
    ("with odd sides, an odd number of swaps cannot be made", |it| {
        is_moved_block(it) && it.start.cells() % 2 == 1 && takes_odd_swaps(it)
    }),
    ("2 × 2 cannot reach or leave its diagonal", |it| {
        is_moved_block(it) && is_diagonal(&it.start) != is_diagonal(&it.target)
    }),
    ("a lone stone keeps its colour on a board with even sides", |it| {
        let colour = |board: &BitBoard| board.ones().map(|cell| cell / it.columns() + cell).sum::<usize>() % 2;
        let is_even = it.rows() % 2 + it.columns() % 2 == 0;
        is_moved_block(it) && is_even && it.start.count() == 1 && colour(&it.start) != colour(&it.target)
    }),
    ("a side of two leaves no room to work in", |it| is_moved_block(it) && it.rows().min(it.columns()) == 2),
    ("there is always a second empty cell to work with", |it| {
        is_moved_block(it) && it.start.count() + 1 == it.start.cells()
    }),
    ("lines with the same gaps are rotations", |it| {
        it.is_line() && !it.is_solvable() && gaps(&it.start) == gaps(&it.target)
    }),
    ("a line's first stone goes to the target's first stone, or to its last", |it| {
        let (length, first) = (it.start.cells(), it.start.ones().next().unwrap_or(0));
        let fits = |to: usize| it.start.ones().all(|cell| it.target.get((cell + length + to - first) % length));
        let ends = [it.target.ones().next(), it.target.ones().last()];
        it.is_line() && it.is_solvable() && it.start.count() > 0 && !ends.into_iter().flatten().any(fits)
    }),
    ("only a row can be impossible with equal counts", |it| {
        it.rows() > 1 && it.has_equal_counts() && !it.is_solvable()
    }),
    ("every case needs a move", |it| it.start == it.target),
];

fn stones() -> Tally {
    refute::<Stones, _>(|cases| cases, subtasks::<Stones>(&[]), STONES)
}

#[test]
fn twenty_stones_cases_refute_parity_and_the_diagonal_with_no_tiny_ones() {
    let limits = stones::Limits { cases: 20, shapes: vec![[10, 10]], is_exact: false };
    for seed in 0..50 {
        let input = Stones::generate(3, &limits, &mut Random::for_test(seed)).unwrap();
        assert!(STONES[..2].iter().all(|(_, misleads)| input.iter().any(misleads)), "seed {seed}");
    }
}

#[test]
fn one_subtask_has_every_tiny_case() {
    let is_tiny =
        |it: &&stones::Case| it.start.cells() <= 4 || it.start.cells() == 6 && !it.is_line() && it.has_equal_counts();
    let boards = BTreeSet::from_iter(subtask::<Stones>(3).iter().filter(is_tiny).map(|case| format!("{case:?}")));
    assert_eq!(boards.len(), 4 + 2 * 16 + 2 * 64 + 3 * 256 + 2 * 924);

    let sorted = |case: planes::Case| {
        let mut lists = [case.distances, case.ranges];
        lists.iter_mut().for_each(|list| list.sort_unstable());
        lists
    };
    let is_tiny = |lists: &[Vec<u32>; 2]| lists[0].len() <= 3 && lists.iter().flatten().all(|&value| value <= 4);
    assert_eq!(BTreeSet::from_iter(subtask::<Planes>(2).into_iter().map(sorted).filter(is_tiny)).len(), 16 + 100 + 400);
}

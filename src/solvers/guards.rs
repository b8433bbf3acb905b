//! `guards`: all guards share one graph of the places where they turn. It consists of loops with trees
//! hanging on them, so K turns are a climb up a tree and a remainder.
//!
//! The time is O(N·M + G·log(N·M)) for G guards, whatever K is.

mod routes;
mod runs;
#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, Verdict, phrase};
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Guards, Limits, Maze, Rule, Snapshot};

const WRONG: Expectation = Expectation::Is(Verdict::Wrong);

impl Solver for Guards {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "one-turn-more",
            mistake: Some(phrase!("the guards took K + 1 turns")),
            expect: |_| WRONG,
            solve: |maze, _| Some(after(maze, maze.turns + 1)),
        },
        KnownWrong {
            name: "one-turn-less",
            mistake: Some(phrase!("the guards took K − 1 turns")),
            expect: |_| WRONG,
            solve: |maze, _| Some(after(maze, maze.turns.saturating_sub(1))),
        },
        KnownWrong {
            name: "turns-left",
            mistake: Some(phrase!("guards turned left")),
            expect: |_| WRONG,
            solve: |maze, _| Some(turning_left(maze)),
        },
        KnownWrong {
            name: "turns-and-steps",
            mistake: Some(phrase!("a guard turned and stepped forward in the same turn")),
            expect: |_| WRONG,
            solve: |maze, _| Some(follow_routes(maze, maze.turns, 0)),
        },
        KnownWrong { name: "turn-by-turn", mistake: None, expect: expect_turn_by_turn, solve: Self::brute_force },
        KnownWrong { name: "loop-by-loop", mistake: None, expect: expect_loop_by_loop, solve: loop_by_loop },
    ];

    fn solve(maze: &Maze) -> Result<Snapshot> {
        Ok(after(maze, maze.turns))
    }

    fn brute_force(maze: &Maze, budget: &mut Budget) -> Option<Snapshot> {
        budget.spend(maze.turns.saturating_mul(maze.guard_count() as u64))?;
        turn_by_turn(maze, Rule::Right)
    }
}

fn after(maze: &Maze, turns: u64) -> Snapshot {
    follow_routes(maze, turns, 1)
}

fn follow_routes(maze: &Maze, turns: u64, turning: u32) -> Snapshot {
    const WORDS_IN_PART: usize = 256;
    let words = maze.walls.words().len();
    let add_guards = |part: usize, guards: &mut Vec<Guard>| {
        for word in part * WORDS_IN_PART..words.min((part + 1) * WORDS_IN_PART) {
            maze.guards_in(word).for_each(|guard| guards.push(guard));
        }
    };
    let occupied = routes::occupied_after(&maze.walls, words.div_ceil(WORDS_IN_PART), &add_guards, turns, turning);
    Snapshot { walls: maze.walls.clone(), occupied }
}

/// The board if guards turned left. In a mirror left is right, and the diagonal is the cheapest mirror.
fn turning_left(maze: &Maze) -> Snapshot {
    let mut mirrored = maze.map(BitBoard::transposed);
    mirrored.facing.reverse();
    Snapshot { walls: maze.walls.clone(), occupied: after(&mirrored, maze.turns).occupied.transposed() }
}

fn guard_by_guard(maze: &Maze, mut walk: impl FnMut(Guard) -> Option<Guard>) -> Option<Snapshot> {
    let mut occupied = BitBoard::new(maze.walls.rows(), maze.walls.columns());
    for guard in maze.guards() {
        occupied.set(walk(guard)?.cell(maze.walls.columns()), true);
    }
    Some(Snapshot { walls: maze.walls.clone(), occupied })
}

fn turn_by_turn(maze: &Maze, rule: Rule) -> Option<Snapshot> {
    guard_by_guard(maze, |guard| Some((0..maze.turns).fold(guard, |guard, _| guard.after_turn(&maze.walls, rule))))
}

/// Finds each guard's loop anew, by Brent's method.
fn loop_by_loop(maze: &Maze, budget: &mut Budget) -> Option<Snapshot> {
    guard_by_guard(maze, |mut guard| {
        let (mut landmark, mut since_landmark, mut patience) = (guard, 0u64, 1);
        let mut turns_left = maze.turns;
        while turns_left > 0 {
            budget.spend(1)?;
            guard = guard.after_turn(&maze.walls, Rule::Right);
            turns_left -= 1;
            since_landmark += 1;
            if guard == landmark {
                turns_left %= since_landmark;
            } else if since_landmark == patience {
                (landmark, since_landmark, patience) = (guard, 0, 2 * patience);
            }
        }
        Some(guard)
    })
}

fn expect_turn_by_turn(limits: &Limits) -> Expectation {
    let cells = (limits.rows * limits.columns) as u64;
    if cells.saturating_mul(limits.turns) <= Budget::STEPS {
        return Expectation::PASSES;
    }
    Expectation::TOO_SLOW.when((cells / 20).saturating_mul(limits.turns) > Budget::STEPS)
}

fn expect_loop_by_loop(limits: &Limits) -> Expectation {
    let cells = (limits.rows * limits.columns) as u64;
    if cells.saturating_mul(limits.turns) <= Budget::STEPS {
        return Expectation::PASSES;
    }
    // The guards on the long loop, and as many on the long tail.
    let least_steps = 2 * (cells / 200) * limits.turns.min(cells / 20);
    Expectation::TOO_SLOW.when(limits.has_regions() && least_steps > Budget::STEPS)
}

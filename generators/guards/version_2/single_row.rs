//! A board of one row, with a guard on every cell that is no wall: the fewest rows and the most guards.

use super::small_board::unmet_goals;
use super::walk::Walk;
use crate::base::{Random, Result, fail};
use crate::problems::guards::{Guard, Heading, Limits, Maze};

const MAX_DRAWS: usize = 1000;

/// Whether these limits are given to the single row. They suit the same programs as a smaller
/// board does, so a contest loses little by it.
pub(super) fn is_wanted(limits: &Limits) -> bool {
    [limits.rows, limits.columns].iter().all(|side| (40..=64).contains(side)) && (500..=1500).contains(&limits.turns)
}

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Result<Maze> {
    let columns = limits.columns;
    for _ in 0..MAX_DRAWS {
        let mut maze = Maze::empty(1, columns, limits.turns - random.below(64));
        let walled_in = random.size(4..=columns - 5);
        for wall in [walled_in - 1, walled_in + 1, random.size(3..=columns - 4)] {
            maze.walls.set(wall, wall != walled_in);
        }
        for column in 0..columns {
            if !maze.walls.get(column) {
                maze.add_guard(Guard { row: 0, column, heading: random.pick(&Heading::CLOCKWISE) });
            }
        }
        // A program may mark the first cell for a guard who does not exist.
        let leaves_first_cell = maze.guards().all(|guard| Walk::of(guard, &maze.walls).after(maze.turns).column > 0);
        if leaves_first_cell && unmet_goals(&maze, usize::MAX).is_some() {
            return Ok(maze);
        }
    }
    fail!("none of {MAX_DRAWS} single rows of guards shows the common mistakes; change `turns`")
}

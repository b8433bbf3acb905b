//! The regions of a large board, and its share of guards.
//!
//! A board with room for regions has two bands, in either order:
//!
//! ```text
//! spiral (the tail) -> circuit (the loop)
//! hall | dense maze | traps, in any order
//! ```

use super::area::Area;
use super::long_walks::{self, TILE};
use super::regions;
use crate::base::Random;
use crate::problems::guards::{Guard, Heading, Maze};

/// The shortest side, which leaves some board beside the test room.
pub(super) const MIN_SIDE: usize = 4;

/// Draws both bands. Returns the hall, and the place where the long tail begins.
pub(super) fn draw(maze: &mut Maze, random: &mut Random) -> (Area, Guard) {
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    // The circuit takes at least a quarter of the board.
    let [height, width] = [rows, columns].map(|side| side.div_ceil(2).next_multiple_of(TILE));
    let (long_band, divider, short_band) = if random.chance(1, 2) {
        (0..height, height, height + 1..rows)
    } else {
        (rows - height..rows, rows - height - 1, 0..rows - height - 1)
    };
    let wall_off = |maze: &mut Maze, rows, columns| Area { rows, columns }.add_walls(maze, |_| u64::MAX);
    wall_off(maze, divider..divider + 1, 0..columns);

    let gate = columns - width - 1;
    wall_off(maze, long_band.clone(), gate..gate + 1);
    let innermost = long_walks::spiral(maze, &Area { rows: long_band.clone(), columns: 0..gate }, random);
    long_walks::circuit(maze, &Area { rows: long_band, columns: gate + 1..columns }, random);

    let (traps_width, maze_width) = (columns / 12, random.size(columns / 4..=columns / 3));
    let widths = [columns - traps_width - maze_width - 2, maze_width, traps_width];
    let mut order = [0, 1, 2];
    random.shuffle(&mut order);
    let mut areas = widths.map(|width| Area { rows: short_band.clone(), columns: 0..width });
    let mut left = 0;
    for region in order {
        let right = left + widths[region];
        areas[region].columns = left..right;
        wall_off(maze, short_band.clone(), right..columns.min(right + 1));
        left = right + 1;
    }
    let [hall, dense_maze, traps] = areas;
    regions::hall(maze, &hall, random);
    regions::dense_maze(maze, &dense_maze, random);
    regions::traps(maze, &traps, random);
    (hall, innermost)
}

/// Adds guards until there are `least`, about 5% of the board. `area` has more cells than that to spare.
pub(super) fn top_up_guards(maze: &mut Maze, least: usize, area: &Area, keep_out: &Area, random: &mut Random) {
    let mut missing = least.saturating_sub(maze.guard_count());
    while missing > 0 {
        let row = area.rows.start + random.index(area.rows.len());
        let column = area.columns.start + random.index(area.columns.len());
        let cell = row * maze.walls.columns() + column;
        if !keep_out.contains(row, column) && !maze.facing.iter().any(|layer| layer.get(cell)) {
            maze.walls.set(cell, false);
            maze.add_guard(Guard { row, column, heading: random.pick(&Heading::CLOCKWISE) });
            missing -= 1;
        }
    }
}

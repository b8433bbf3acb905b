//! Guards boards. Every promise holds by construction, so nothing is ever redrawn.
//!
//! A board with room for regions has two bands, in either order:
//!
//! ```text
//! spiral (the tail) -> circuit (the loop)
//! hall | dense maze | traps, in any order
//! ```

mod area;
mod long_walks;
mod regions;
mod test_room;
#[cfg(test)]
mod tests;

use area::Area;
use long_walks::TILE;

use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::bit_board::{BitBoard, MAX_CELLS};
use crate::problems::guards::{Guard, Guards, Heading, Limits, MAX_TURNS, Maze};

/// The shortest side, which leaves some board beside the test room.
const MIN_SIDE: usize = 4;

impl Generator for Guards {
    const PARAMS: &'static [&'static str] = &["rows", "columns", "turns"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let rows = params.size("rows", MIN_SIDE..=MAX_CELLS / MIN_SIDE)?;
        let columns = params.size("columns", MIN_SIDE..=MAX_CELLS / rows)?;
        let turns = params.int("turns", test_room::MIN_TURNS as i64..=MAX_TURNS)? as u64;
        Ok(Limits { rows, columns, turns })
    }

    fn generate(_version: u32, limits: &Limits, random: &mut Random) -> Result<Maze> {
        let mut maze = Maze::empty(limits.rows, limits.columns, limits.turns);
        let open_area = if limits.has_regions() {
            draw_regions(&mut maze, random)
        } else {
            let board = Area { rows: 0..limits.rows, columns: 0..limits.columns };
            regions::cluttered_room(&mut maze, &board, random);
            board
        };
        let room = test_room::build(&mut maze, &open_area, random)?;
        top_up_guards(&mut maze, &open_area, &room, random);
        Ok(maze)
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Maze {
        let (rows, columns) = (random.size(1..=size + 1), random.size(1..=size + 1));
        let most_turns = if is_huge { 1_000_000_000 } else { random.pick(&[2, 4 * size, 10 * size * size]) };
        let mut maze = Maze::empty(rows, columns, random.size(0..=most_turns) as u64);
        let (walls_in_10, guards_in_10) = (random.below(5), random.pick(&[1, 1, 3, 8]));
        maze.walls = BitBoard::from_fn(rows, columns, |_| random.chance(walls_in_10, 10));
        let surely_guarded = random.index(rows * columns);
        for cell in 0..rows * columns {
            if !maze.walls.get(cell) && (cell == surely_guarded || random.chance(guards_in_10, 10)) {
                let heading = random.pick(&Heading::CLOCKWISE);
                maze.add_guard(Guard { row: cell / columns, column: cell % columns, heading });
            }
        }
        maze
    }
}

/// Draws both bands, and returns the hall.
fn draw_regions(maze: &mut Maze, random: &mut Random) -> Area {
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
    long_walks::spiral(maze, &Area { rows: long_band.clone(), columns: 0..gate }, random);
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
    hall
}

/// Adds guards until they hold 5% of the board. `area` has several times that many cells to spare.
fn top_up_guards(maze: &mut Maze, area: &Area, keep_out: &Area, random: &mut Random) {
    let mut missing = maze.walls.cells().div_ceil(20).saturating_sub(maze.guard_count());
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

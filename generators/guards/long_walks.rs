//! The long loop, and the long tail that leads into it.

use super::area::Area;
use crate::base::Random;
use crate::problems::guards::{Guard, Heading, Maze};

/// The side of the square tiles that the circuit's area consists of.
pub(super) const TILE: usize = 8;
/// The row of the circuit's topmost lane, within its area.
const TOP_LANE: usize = 1;
const LANE_GAP: usize = TILE / 2;
/// The length of spiral that holds one guard.
const SPIRAL_STRETCH: usize = 5;

/// One loop that runs clockwise round a random tree of all the tiles. It passes four junctions in
/// each tile, so it has more steps than a quarter of the area's cells, and a guard for every 16
/// cells. It bends every few steps, so jumping from wall to wall does not make it short.
pub(super) fn circuit(maze: &mut Maze, area: &Area, random: &mut Random) {
    let (height, width) = (area.rows.len() / TILE, area.columns.len() / TILE);
    // Every tile but the first hangs on the one above it or on the one to its left.
    let parent = |tile: usize| match (tile / width, tile % width) {
        (0, 0) => None,
        (0, _) => Some(Heading::Left),
        (_, 0) => Some(Heading::Up),
        _ => Some(random.pick(&[Heading::Up, Heading::Left])),
    };
    let parents: Vec<_> = (0..height * width).map(parent).collect();
    for tile in 0..height * width {
        let is_linked = |side: Heading| match side {
            Heading::Up | Heading::Left => parents[tile] == Some(side),
            Heading::Right => tile % width + 1 < width && parents[tile + 1] == Some(Heading::Left),
            Heading::Down => parents.get(tile + width) == Some(&Some(Heading::Up)),
        };
        let (top, left) = (area.rows.start + tile / width * TILE, area.columns.start + tile % width * TILE);
        let mut junction = Guard { row: top + TOP_LANE, column: left + TOP_LANE, heading: Heading::Up };
        // The junction lies between two sides of its tile: `side`, and the one before it.
        for side in Heading::CLOCKWISE {
            let arriving = junction.facing(if is_linked(side.left()) { side.right() } else { side });
            let leaving = if is_linked(side) { side } else { side.right() };
            bend(maze, arriving, leaving);
            let behind = arriving.facing(arriving.heading.back()).ahead(random.index(LANE_GAP));
            maze.add_guard(behind.facing(arriving.heading));
            junction = junction.facing(side.right()).ahead(LANE_GAP);
        }
    }
    // Strays, many of which join the loop after a tail of their own.
    area.add_guards(maze, 8, random);
}

/// Builds the walls that send a guard off in a new direction. To go left, it overshoots, turns
/// right three times and crosses its own way.
fn bend(maze: &mut Maze, mut guard: Guard, leaving: Heading) {
    if leaving == guard.heading.left() {
        guard = guard.ahead(1);
    }
    while guard.heading != leaving {
        maze.walls.set(guard.ahead(1).cell(maze.walls.columns()), true);
        guard = guard.facing(guard.heading.right()).ahead(1);
    }
}

/// A corridor through about half of the area's cells. It winds outwards and opens into the top
/// lane of a circuit that lies to the right, beyond one column of wall. Returns its innermost cell.
pub(super) fn spiral(maze: &mut Maze, area: &Area, random: &mut Random) -> Guard {
    area.add_walls(maze, |_| u64::MAX);
    let columns = maze.walls.columns();
    // It is dug from the exit inwards, against the way that the guards walk.
    let mut digger = Guard { row: area.rows.start + TOP_LANE, column: area.columns.end, heading: Heading::Left };
    maze.walls.set(digger.cell(columns), false);
    let (mut length, mut next_length) = (area.columns.len(), area.rows.len() - TOP_LANE - 1);
    let mut shortening = 1;
    let (mut dug, mut next_guard) = (0, random.index(SPIRAL_STRETCH));
    while length >= 2 {
        for _ in 0..length {
            digger = digger.ahead(1);
            maze.walls.set(digger.cell(columns), false);
            if dug == next_guard {
                maze.add_guard(digger.facing(digger.heading.back()));
                next_guard = (dug / SPIRAL_STRETCH + 1) * SPIRAL_STRETCH + random.index(SPIRAL_STRETCH);
            }
            dug += 1;
        }
        digger.heading = digger.heading.left();
        (length, next_length, shortening) = (next_length, length - shortening, 2);
    }
    digger
}

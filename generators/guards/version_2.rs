//! Version 2 of the guards boards. They are not square, K is odd or shorter than a tail, and the
//! edges are lined with closed rooms, where no other guard can hide a wrong one.

mod frame;
mod single_row;
mod small_board;
#[cfg(test)]
mod tests;
mod walk;

use walk::Walk;

use super::area::Area;
use super::bands::{self, MIN_SIDE};
use super::{regions, test_room};
use crate::base::{Random, Result};
use crate::problems::guards::{Guard, Limits, Maze};

/// The shortest side that leaves some board inside the frame.
const MIN_FRAMED_SIDE: usize = 16;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Result<Maze> {
    if single_row::is_wanted(limits) {
        return single_row::generate(limits, random);
    }
    let cells = limits.rows * limits.columns;
    let (rows, columns) = shape(limits, random);
    let is_framed = rows.min(columns) >= MIN_FRAMED_SIDE;
    let margin = if is_framed { 2 * frame::WIDTH } else { 0 };
    let mut maze = Maze::empty(rows - margin, columns - margin, limits.turns);
    if limits.turns >= (cells as u64).max(64) {
        // A round number has none of the low bits, and is a multiple of most short loops.
        maze.turns = (limits.turns - 1 - random.below(limits.turns / 64)) | 1;
    }

    let open_area = if limits.has_regions() {
        let (hall, innermost) = bands::draw(&mut maze, random);
        if maze.turns < cells as u64 {
            add_guards_at_ties(&mut maze, innermost);
        }
        hall
    } else {
        let board = Area { rows: 0..rows - margin, columns: 0..columns - margin };
        regions::cluttered_room(&mut maze, &board, random);
        board
    };
    let room = test_room::build(&mut maze, &open_area, random)?;
    // A little over 5%, which makes up for the lower K.
    let least_guards = cells.div_ceil(19);
    bands::top_up_guards(&mut maze, least_guards, &open_area, &room, random);
    Ok(if is_framed { frame::around(&maze, random) } else { small_board::improve(maze, least_guards, random) })
}

/// The limits, less a few rows or columns if they are square. Which, follows from the limits and
/// not from the seed, so that a contest has both wide and tall boards.
fn shape(&Limits { rows, columns, turns }: &Limits, random: &mut Random) -> (usize, usize) {
    if rows != columns || rows == MIN_SIDE {
        return (rows, columns);
    }
    let shorter = rows - random.size(1..=if rows < 50 { 1 } else { 3 });
    let is_tall = rows < 1000 && turns >= (rows * columns) as u64;
    if is_tall { (rows, shorter) } else { (shorter, columns) }
}

/// Puts guards on the long walk from `innermost` whose tail, or tail and loop, take K turns, one
/// more and one less.
fn add_guards_at_ties(maze: &mut Maze, innermost: Guard) {
    let walk = Walk::of(innermost, &maze.walls);
    for end in [walk.tail, walk.states.len()] {
        for turns in [maze.turns + 1, maze.turns - 1, maze.turns] {
            if let Some(index) = (end as u64).checked_sub(turns).filter(|&index| index <= walk.tail as u64) {
                let guard = walk.states[index as usize];
                let cell = guard.cell(maze.walls.columns());
                maze.facing.iter_mut().for_each(|layer| layer.set(cell, false));
                maze.add_guard(guard);
            }
        }
    }
}

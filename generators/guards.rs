//! Guards boards, and version 1 of their generator. Its every promise holds by construction, so
//! nothing is ever redrawn.

mod area;
mod bands;
mod long_walks;
mod regions;
mod test_room;
#[cfg(test)]
mod tests;
mod version_2;

use area::Area;
use bands::MIN_SIDE;

use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::bit_board::{BitBoard, MAX_CELLS};
use crate::problems::guards::{Guard, Guards, Heading, Limits, MAX_TURNS, Maze};

impl Generator for Guards {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["rows", "columns", "turns"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let rows = params.size("rows", MIN_SIDE..=MAX_CELLS / MIN_SIDE)?;
        let columns = params.size("columns", MIN_SIDE..=MAX_CELLS / rows)?;
        let turns = params.int("turns", test_room::MIN_TURNS as i64..=MAX_TURNS)? as u64;
        Ok(Limits { rows, columns, turns })
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Maze> {
        if version >= 2 {
            return version_2::generate(limits, random);
        }
        let mut maze = Maze::empty(limits.rows, limits.columns, limits.turns);
        let open_area = if limits.has_regions() {
            bands::draw(&mut maze, random).0
        } else {
            let board = Area { rows: 0..limits.rows, columns: 0..limits.columns };
            regions::cluttered_room(&mut maze, &board, random);
            board
        };
        let room = test_room::build(&mut maze, &open_area, random)?;
        bands::top_up_guards(&mut maze, (limits.rows * limits.columns).div_ceil(20), &open_area, &room, random);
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

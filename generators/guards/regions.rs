//! The regions with short walks. Each is drawn into an empty area with walls or edges around it.

use super::area::{Area, sparse_word};
use crate::base::Random;
use crate::problems::guards::{Guard, Heading, Maze};

const ODD_COLUMNS: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// Scattered pillars: long straight walks that merge into a few loops.
pub(super) fn hall(maze: &mut Maze, area: &Area, random: &mut Random) {
    area.add_walls(maze, |_| sparse_word(5, random));
    area.add_guards(maze, 4, random);
}

/// What a board too small for regions consists of.
pub(super) fn cluttered_room(maze: &mut Maze, area: &Area, random: &mut Random) {
    area.add_walls(maze, |_| sparse_word(3, random));
    area.add_guards(maze, 3, random);
}

/// A lattice of pillars with half of the gaps walled up: corridors and dead ends.
pub(super) fn dense_maze(maze: &mut Maze, area: &Area, random: &mut Random) {
    area.add_walls(maze, |row| if row % 2 == 0 { random.word() & ODD_COLUMNS } else { random.word() | ODD_COLUMNS });
    area.add_guards(maze, 4, random);
}

/// Cells walled in on all four sides, where a guard turns for ever. The first always holds one.
pub(super) fn traps(maze: &mut Maze, area: &Area, random: &mut Random) {
    area.add_walls(maze, |row| if row % 2 == 0 { ODD_COLUMNS } else { u64::MAX });
    maze.add_guard(Guard {
        row: area.rows.start,
        column: area.columns.start,
        heading: random.pick(&Heading::CLOCKWISE),
    });
    area.add_guards(maze, 3, random);
}

//! A frame of closed rooms along the board's edges, most with one guard.

use super::walk::Walk;
use crate::base::Random;
use crate::generators::guards::area::Area;
use crate::problems::bit_board::{BitBoard, low_bits, word_spans};
use crate::problems::guards::{Guard, Heading, Maze, Rule};

/// How far a room reaches from its edge.
const DEPTH: usize = 3;
/// The rooms, and the wall behind them.
pub(super) const WIDTH: usize = DEPTH + 1;
const LONGEST_ROOM: usize = 7;
const SMALL_SIDE: usize = 100;

/// A larger board with `inner` in its middle.
pub(super) fn around(inner: &Maze, random: &mut Random) -> Maze {
    let mut maze = inner.map(with_margin);
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    for (rows, columns) in [
        (0..WIDTH, 0..columns),
        (rows - WIDTH..rows, 0..columns),
        (0..rows, 0..WIDTH),
        (0..rows, columns - WIDTH..columns),
    ] {
        Area { rows, columns }.add_walls(&mut maze, |_| u64::MAX);
    }
    let first_heading = random.index(4);
    let edges = [
        (0, 0, Heading::Right, columns),
        (0, columns - 1, Heading::Down, rows),
        (rows - 1, columns - 1, Heading::Left, columns),
        (rows - 1, 0, Heading::Up, rows),
    ];
    for (number, (row, column, heading, length)) in edges.into_iter().enumerate() {
        line_edge(&mut maze, Guard { row, column, heading }, length, first_heading + number, random);
    }
    maze
}

fn with_margin(layer: &BitBoard) -> BitBoard {
    let mut larger = BitBoard::new(layer.rows() + 2 * WIDTH, layer.columns() + 2 * WIDTH);
    for row in 0..layer.rows() {
        for (column, width) in word_spans(0..layer.columns()) {
            let word = layer.word_at(row * layer.columns() + column) & low_bits(width);
            larger.add_word((row + WIDTH) * larger.columns() + column + WIDTH, word);
        }
    }
    larger
}

/// Digs the rooms of the edge along which `corner` looks: one whose guard ends in the corner, one
/// whose guard starts on the edge, a cell that walls its guard in, and cluttered rooms of any length.
///
/// On a small, tall board the corner's room stays empty, to show a guard that a program has made up there.
fn line_edge(maze: &mut Maze, corner: Guard, length: usize, first_heading: usize, random: &mut Random) {
    let columns = maze.walls.columns();
    let place = |along: usize, depth: usize| corner.ahead(along).facing(corner.heading.right()).ahead(depth);
    let mut headings = (first_heading..).map(Heading::from_index);
    let mut add_guard = |maze: &mut Maze, place: Guard| {
        maze.walls.set(place.cell(columns), false);
        maze.add_guard(place.facing(headings.next().unwrap_or(place.heading)));
    };

    // The first and the last guard of the input are among these, so they must be seen to move.
    for along in [0, WIDTH] {
        (0..DEPTH * DEPTH)
            .for_each(|cell| maze.walls.set(place(along + cell / DEPTH, cell % DEPTH).cell(columns), false));
        if along == 0 && (columns + 1..=SMALL_SIDE).contains(&maze.walls.rows()) {
            continue;
        }
        let walks = walks_in(place(along, 0), place(along + DEPTH - 1, DEPTH - 1), maze.turns);
        let merit = |&[start, end]: &[Guard; 2]| {
            let is_on_edge = (0..DEPTH).any(|step| place(along + step, 0).cell(columns) == start.cell(columns));
            let is_placed = if along == 0 { end.cell(columns) == corner.cell(columns) } else { is_on_edge };
            (is_placed, start.cell(columns) != end.cell(columns))
        };
        let best = walks.iter().map(merit).max();
        let fitting = Vec::from_iter(walks.into_iter().filter(|walk| Some(merit(walk)) == best));
        let [start, _] = random.pick(&fitting);
        maze.add_guard(start);
        // Two more pass the corner, after an even and an odd number of turns, and must not stick there.
        for lead in [4, 7].into_iter().filter(|_| along == 0) {
            let ahead = (0..lead).fold(start, |guard, _| guard.after_turn(&maze.walls, Rule::Right));
            if !maze.facing.iter().any(|layer| layer.get(ahead.cell(columns))) {
                maze.add_guard(ahead);
            }
        }
    }

    add_guard(maze, place(2 * WIDTH, 0));
    let mut start = 2 * WIDTH + 2;
    while start < length - WIDTH {
        let end = (start + random.size(1..=LONGEST_ROOM)).min(length - WIDTH);
        for (along, depth) in (start..end).flat_map(|along| (0..DEPTH).map(move |depth| (along, depth))) {
            maze.walls.set(place(along, depth).cell(columns), random.chance(1, 7));
        }
        add_guard(maze, place(random.size(start..=end - 1), random.index(DEPTH)));
        start = end + 1;
    }
}

/// The starts in an empty square room, each with the place where it ends. `one` and `other` are
/// opposite corners of the room.
fn walks_in(one: Guard, other: Guard, turns: u64) -> Vec<[Guard; 2]> {
    // The room is a board of its own, since a walk takes memory for every cell.
    let (top, left, room) = (one.row.min(other.row), one.column.min(other.column), BitBoard::new(DEPTH, DEPTH));
    let walk = |state: usize| {
        let start = Guard { row: state / 4 / DEPTH, column: state / 4 % DEPTH, heading: Heading::from_index(state) };
        let ends = [start, Walk::of(start, &room).after(turns)];
        ends.map(|guard| Guard { row: top + guard.row, column: left + guard.column, ..guard })
    };
    (0..4 * DEPTH * DEPTH).map(walk).collect()
}

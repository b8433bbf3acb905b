//! A closed room whose one guard gives away every common mistake, whatever the rest of the board is.

use super::area::Area;
use crate::base::{Random, Result, fail};
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Heading, Maze, Rule};

const ROWS: usize = 2;
const COLUMNS: usize = 4;
/// The least K. Before the second turn, no guard's cell shows which way it has turned.
pub(super) const MIN_TURNS: u64 = 2;

/// Builds the room over a corner of `area`, and returns what it covers, its walls included.
pub(super) fn build(maze: &mut Maze, area: &Area, random: &mut Random) -> Result<Area> {
    let starts = revealing_starts(maze.turns);
    if starts.is_empty() {
        fail!("no guard can tell the mistakes apart after {} turns", maze.turns);
    }
    let top = random.pick(&[area.rows.start, area.rows.end - ROWS]);
    let left = random.pick(&[area.columns.start, area.columns.end - COLUMNS]);
    let room = Area { rows: top..top + ROWS, columns: left..left + COLUMNS };
    let covered = Area {
        rows: top.saturating_sub(1).max(area.rows.start)..area.rows.end.min(room.rows.end + 1),
        columns: left.saturating_sub(1).max(area.columns.start)..area.columns.end.min(room.columns.end + 1),
    };
    for row in covered.rows.clone() {
        for column in covered.columns.clone() {
            let cell = row * maze.walls.columns() + column;
            maze.walls.set(cell, !room.contains(row, column));
            maze.facing.iter_mut().for_each(|layer| layer.set(cell, false));
        }
    }
    let start = random.pick(&starts);
    maze.add_guard(Guard { row: top + start.row, column: left + start.column, ..start });
    Ok(covered)
}

/// The starts from which each mistake ends in a wrong cell.
fn revealing_starts(turns: u64) -> Vec<Guard> {
    let mistakes =
        [(Rule::Right, turns - 1), (Rule::Right, turns + 1), (Rule::Left, turns), (Rule::RightAndStep, turns)];
    let starts = (0..ROWS * COLUMNS).flat_map(|cell| {
        Heading::CLOCKWISE.map(|heading| Guard { row: cell / COLUMNS, column: cell % COLUMNS, heading })
    });
    let is_revealing = |&start: &Guard| {
        let right = cell_after(start, Rule::Right, turns);
        mistakes.iter().all(|&(rule, turns)| cell_after(start, rule, turns) != right)
    };
    starts.filter(is_revealing).collect()
}

fn cell_after(start: Guard, rule: Rule, turns: u64) -> usize {
    let room = BitBoard::new(ROWS, COLUMNS);
    let mut path = vec![start];
    let tail = loop {
        let next = path[path.len() - 1].after_turn(&room, rule);
        match path.iter().position(|&earlier| earlier == next) {
            Some(tail) => break tail as u64,
            None => path.push(next),
        }
    };
    let index = if turns < tail { turns } else { tail + (turns - tail) % (path.len() as u64 - tail) };
    path[index as usize].cell(COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The room's loops take 12 turns, or 8 under `Rule::RightAndStep`, so this covers every K.
    #[test]
    fn some_start_tells_for_every_number_of_turns() {
        for turns in MIN_TURNS..100 {
            assert!(!revealing_starts(turns).is_empty(), "K = {turns}");
        }
    }
}

//! A board with no room for a frame. It is changed cell by cell, for as long as that makes more
//! mistakes show and more special walks occur.

use super::walk::Walk;
use crate::base::Random;
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Heading, Maze, Rule};

/// A set of cells is one `u128`.
const MAX_CELLS: usize = 128;
const MAX_TURNS: u64 = 64;
const ROUNDS: usize = 1500;

/// A larger board, or one with more turns, stays as it is.
pub(super) fn improve(mut maze: Maze, least_guards: usize, random: &mut Random) -> Maze {
    if maze.walls.cells() > MAX_CELLS || maze.turns > MAX_TURNS {
        return maze;
    }
    let guards = least_guards..=maze.guard_count().max(maze.walls.cells() / 6);
    let mut fewest = unmet_goals(&maze, usize::MAX).unwrap_or(usize::MAX);
    for _ in 0..ROUNDS {
        if fewest == 0 {
            break;
        }
        let changed = changed(&maze, random);
        if changed != maze
            && guards.contains(&changed.guard_count())
            && let Some(unmet) = unmet_goals(&changed, fewest)
        {
            (maze, fewest) = (changed, unmet);
        }
    }
    maze
}

/// The board with one cell changed, or with a new guard who is walled in.
fn changed(maze: &Maze, random: &mut Random) -> Maze {
    let mut maze = maze.clone();
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    let place =
        Guard { row: random.index(rows), column: random.index(columns), heading: random.pick(&Heading::CLOCKWISE) };
    let clear = |maze: &mut Maze, place: Guard, is_wall| {
        if place.row < rows && place.column < columns {
            maze.walls.set(place.cell(columns), is_wall);
            maze.facing.iter_mut().for_each(|layer| layer.set(place.cell(columns), false));
        }
    };
    let choice = random.below(16);
    clear(&mut maze, place, choice < 3);
    if choice >= 10 {
        maze.add_guard(place);
    }
    if choice == 15 {
        Heading::CLOCKWISE.into_iter().for_each(|side| clear(&mut maze, place.facing(side).ahead(1), true));
    }
    maze
}

/// How many goals the board misses. `None` if that is more than `most`, or if one of the task's
/// known-wrong solutions would pass.
pub(super) fn unmet_goals(maze: &Maze, most: usize) -> Option<usize> {
    let walks = Vec::from_iter(maze.guards().map(|guard| Walk::of(guard, &maze.walls)));
    let (walls, turns) = (&maze.walls, maze.turns);
    let cell = |guard: Guard| 1u128 << guard.cell(walls.columns());
    let right = walks.iter().fold(0, |cells, walk| cells | cell(walk.after(turns)));
    let passes = |mistake: Mistake| {
        let add = |cells, walk| Some(cells | cell(mistake.end(walk, maze))).filter(|cells| cells & !right == 0);
        walks.iter().try_fold(0, add) == Some(right)
    };
    let known = [
        Mistake::Turns(turns - 1),
        Mistake::Turns(turns + 1),
        Mistake::Rule(Rule::Left),
        Mistake::Rule(Rule::RightAndStep),
    ];
    if known.into_iter().any(passes) {
        return None;
    }
    let mut unmet = special_walks(maze, &walks, right).into_iter().filter(|occurs| !occurs).count();
    let by_heading = Heading::CLOCKWISE.into_iter().flat_map(|way| {
        let misread = [way.right(), way.back(), way.left()].map(|taken| Mistake::Misreads(way, taken));
        let steps = [Mistake::WrapsAround, Mistake::StopsShort, Mistake::IgnoresWalls, Mistake::TurnsLeft];
        misread.into_iter().chain(steps.map(|mistake| mistake(way)))
    });
    let others = [Mistake::TurnIsFree, Mistake::StartsBlock, Mistake::NoTail, Mistake::TailNotSubtracted];
    for mistake in others.into_iter().chain(by_heading) {
        if unmet > most {
            break;
        }
        unmet += usize::from(passes(mistake));
    }
    (unmet <= most).then_some(unmet)
}

/// Whether each special thing occurs. `ends` are the cells with a guard after the last turn.
fn special_walks(maze: &Maze, walks: &[Walk], ends: u128) -> Vec<bool> {
    let (walls, turns) = (&maze.walls, maze.turns as usize);
    let (rows, columns) = (walls.rows(), walls.columns());
    let stays = |states: &[Guard]| states.iter().all(|state| state.cell(columns) == states[0].cell(columns));
    let any = |is_special: &dyn Fn(&Walk) -> bool| walks.iter().any(is_special);
    let mut occurs = vec![
        any(&|walk| stays(&walk.states)),
        // A dead end, where it takes two turns to go on.
        any(&|walk| walk.states.windows(4).take(turns / 2).any(|four| stays(&four[..3]) && !stays(four))),
        any(&|walk| walk.tail > turns),
        any(&|walk| walk.states.len() == turns),
        (ends.count_ones() as usize) < walks.len(),
        ends & 1 != 0,
        ends >> (walls.cells() - 1) != 0,
    ];
    // A program may lose the first or the last guard of the input, or leave it standing.
    for lost in [0, walks.len() - 1] {
        let others = walks.iter().enumerate().filter(|&(index, _)| index != lost);
        let others = others.fold(0u128, |cells, (_, walk)| cells | 1 << walk.after(maze.turns).cell(columns));
        occurs.extend([others != ends, others | 1 << walks[lost].states[0].cell(columns) != ends]);
    }
    let edges: [&dyn Fn(usize) -> bool; 4] =
        [&|cell| cell < columns, &|cell| cell / columns == rows - 1, &|cell| cell % columns == 0, &|cell| {
            cell % columns == columns - 1
        }];
    for is_on_edge in edges {
        occurs.extend([walls.ones().any(is_on_edge), any(&|walk| is_on_edge(walk.states[0].cell(columns)))]);
    }
    occurs
}

#[derive(Clone, Copy)]
enum Mistake {
    Turns(u64),
    Rule(Rule),
    TurnIsFree,
    /// The cells where guards began count as walls.
    StartsBlock,
    /// K is reduced as if the start lay on the loop.
    NoTail,
    TailNotSubtracted,
    /// The first heading is read as the second.
    Misreads(Heading, Heading),
    /// This and the rest happen only to a guard who faces this way.
    WrapsAround(Heading),
    /// The last row or column is taken for the edge.
    StopsShort(Heading),
    IgnoresWalls(Heading),
    TurnsLeft(Heading),
}

impl Mistake {
    /// Where a program with this mistake leaves the guard of `walk`.
    fn end(self, walk: &Walk, maze: &Maze) -> Guard {
        let (start, turns) = (walk.states[0], maze.turns);
        match self {
            Self::Turns(turns) => walk.after(turns),
            Self::NoTail => walk.after(turns % walk.loop_length()),
            Self::TailNotSubtracted if turns < walk.states.len() as u64 => walk.after(turns),
            Self::TailNotSubtracted => walk.after(walk.tail as u64 + turns),
            Self::Misreads(heading, _) if start.heading != heading => walk.after(turns),
            Self::Misreads(_, taken) => (0..turns).fold(start.facing(taken), |guard, _| self.turn(guard, maze)),
            _ => (0..turns).fold(start, |guard, _| self.turn(guard, maze)),
        }
    }

    fn turn(self, guard: Guard, maze: &Maze) -> Guard {
        let walls: &BitBoard = &maze.walls;
        let (rows, columns) = (walls.rows(), walls.columns());
        let is_inside = |place: Guard| place.row < rows && place.column < columns;
        let (ahead, turned) = (guard.ahead(1), guard.facing(guard.heading.right()));
        let right = guard.after_turn(walls, Rule::Right);
        match self {
            Self::Rule(rule) => guard.after_turn(walls, rule),
            Self::TurnIsFree => {
                let ways = (0..4).map(|quarters| guard.facing(Heading::from_index(guard.heading as usize + quarters)));
                ways.map(|way| way.ahead(1))
                    .find(|&next| is_inside(next) && !walls.get(next.cell(columns)))
                    .unwrap_or(guard)
            }
            Self::StartsBlock if maze.facing.iter().any(|layer| layer.get(right.cell(columns))) => turned,
            Self::WrapsAround(way) if way == guard.heading => {
                let (row, column) = (ahead.row.wrapping_add(rows) % rows, ahead.column.wrapping_add(columns) % columns);
                if walls.get(row * columns + column) { turned } else { Guard { row, column, ..guard } }
            }
            Self::StopsShort(way) if way == guard.heading && !is_inside(guard.ahead(2)) => turned,
            Self::IgnoresWalls(way) if way == guard.heading && is_inside(ahead) => ahead,
            Self::TurnsLeft(way) if way == guard.heading => guard.after_turn(walls, Rule::Left),
            _ => right,
        }
    }
}

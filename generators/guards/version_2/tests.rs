//! What version 2 of the guards boards promises.

use super::walk::Walk;
use crate::base::Random;
use crate::generators::Generator;
use crate::generators::testing::{assert_strong, sound_input};
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guard, Guards, Heading, Limits, MAX_TURNS, Maze, Rule};

#[derive(Clone, Copy, Debug)]
enum Mistake {
    /// The board goes on at the opposite edge.
    Wraps(Heading),
    StopsShort(Heading),
    Unread(Heading),
    SidesSwapped,
    HangsWhenWalledIn,
    TwoGuardsCancel,
    LosesCorner {
        is_first: bool,
    },
    LeavesStanding {
        is_first: bool,
    },
    ReachesLoopAtOnce,
    NoTail,
    /// The first cell is taken for "nowhere", and keeps whoever enters it.
    SticksInFirstCell,
    LoopFoundByCell,
    /// One guard too many is read from an array of zeros.
    ExtraGuard {
        is_moved: bool,
    },
    /// The second row is taken to exist.
    NeedsTwoRows,
    /// There is room for a guard on every other cell.
    TooManyGuards,
}

/// The cells where a program ends, which finds each guard's loop. `None` if it hangs.
fn ends(maze: &Maze, walks: &[Walk], mistake: Option<Mistake>) -> Option<BitBoard> {
    use Mistake::*;
    let (walls, turns) = (&maze.walls, maze.turns);
    let (rows, columns) = (walls.rows(), walls.columns());
    let is_outside = |place: Guard| place.row >= rows || place.column >= columns;
    let turn = |guard: Guard| match (mistake, guard.ahead(1)) {
        (Some(Wraps(way)), ahead) if way == guard.heading && is_outside(ahead) => {
            let (row, column) = (ahead.row.wrapping_add(rows) % rows, ahead.column.wrapping_add(columns) % columns);
            if walls.get(row * columns + column) { guard.facing(way.right()) } else { Guard { row, column, ..guard } }
        }
        (Some(StopsShort(way)), _) if way == guard.heading && is_outside(guard.ahead(2)) => guard.facing(way.right()),
        _ => guard.after_turn(walls, Rule::Right),
    };
    let mut occupied = BitBoard::new(rows, columns);
    for (index, walk) in walks.iter().enumerate() {
        let start = walk.states[0];
        let end = match mistake {
            Some(Wraps(_) | StopsShort(_)) if walk.states.iter().any(|state| is_outside(state.ahead(2))) => {
                (0..turns).fold(start, |guard, _| turn(guard))
            }
            Some(Unread(way)) if start.heading == way => continue,
            Some(SidesSwapped) if start.row.max(start.column) >= rows.min(columns) => continue,
            Some(HangsWhenWalledIn) if walk.states.len() == 4 => return None,
            Some(ReachesLoopAtOnce) if turns < walk.tail as u64 => walk.states[walk.tail],
            Some(LeavesStanding { is_first }) if index == if is_first { 0 } else { walks.len() - 1 } => start,
            Some(SticksInFirstCell) => *walk
                .states
                .iter()
                .take(turns as usize)
                .find(|state| state.cell(columns) == 0)
                .unwrap_or(&walk.after(turns)),
            Some(NoTail) => walk.after(turns % walk.loop_length()),
            Some(LoopFoundByCell) => {
                let is_back =
                    |pair: &[Guard]| pair[0].heading == pair[1].heading && pair[1].cell(columns) == start.cell(columns);
                walk.after(walk.states.windows(2).position(is_back).map_or(turns, |step| turns % (step as u64 + 1)))
            }
            _ => walk.after(turns),
        };
        let cell = end.cell(columns);
        occupied.set(cell, !(matches!(mistake, Some(TwoGuardsCancel)) && occupied.get(cell)));
    }
    if let Some(LosesCorner { is_first }) = mistake {
        occupied.set(if is_first { 0 } else { walls.cells() - 1 }, false);
    }
    match mistake {
        Some(ExtraGuard { is_moved }) if !walls.get(0) => {
            let walk = Walk::of(Guard { row: 0, column: 0, heading: Heading::Up }, walls);
            occupied.set(walk.after(if is_moved { turns } else { 0 }).cell(columns), true);
        }
        Some(ExtraGuard { .. }) => return None,
        Some(NeedsTwoRows) if rows == 1 => return None,
        Some(TooManyGuards) if 2 * walks.len() > walls.cells() => return None,
        _ => {}
    }
    Some(occupied)
}

fn walks(maze: &Maze) -> Vec<Walk> {
    maze.guards().map(|guard| Walk::of(guard, &maze.walls)).collect()
}

#[test]
fn wrong_programs_fail() {
    use Mistake::*;
    let mut mistakes = vec![
        SidesSwapped,
        HangsWhenWalledIn,
        TwoGuardsCancel,
        ReachesLoopAtOnce,
        NoTail,
        LoopFoundByCell,
        SticksInFirstCell,
    ];
    mistakes
        .extend([true, false].into_iter().flat_map(|is_first| [LosesCorner { is_first }, LeavesStanding { is_first }]));
    mistakes.extend(Heading::CLOCKWISE.into_iter().flat_map(|way| [Wraps(way), StopsShort(way), Unread(way)]));
    // The kinds of board that the contest has, with the framed ones made small.
    let subtasks = [(8, 10, 15), (50, 50, 1000), (42, 42, 100), (20, 20, 401), (101, 16, 99), (16, 24, 401)];
    let subtasks = subtasks.map(|(rows, columns, turns)| Limits { rows, columns, turns });
    assert_strong::<Guards>(&subtasks, &mistakes, |maze| {
        let walks = walks(maze);
        let right = ends(maze, &walks, None);
        mistakes.iter().map(|&mistake| ends(maze, &walks, Some(mistake)) == right).collect()
    });
    for seed in 0..50 {
        let mazes = [&subtasks[1], &subtasks[3]].map(|limits| sound_input::<Guards>(limits, seed));
        for mistake in [ExtraGuard { is_moved: false }, ExtraGuard { is_moved: true }, NeedsTwoRows, TooManyGuards] {
            let shows = |maze: &Maze| ends(maze, &walks(maze), Some(mistake)) != ends(maze, &walks(maze), None);
            assert!(mazes.iter().any(shows), "{mistake:?} gets full points on seed {seed}");
        }
    }
}

#[test]
fn every_size_is_sound_and_well_guarded() {
    let mut random = Random::for_test(0);
    for seed in 0..200 {
        let sides = random.pick(&[(4, 5), (4, 20), (15, 18), (39, 43), (4, 70)]);
        let (rows, other) = (random.size(sides.0..=sides.1), random.size(sides.0..=sides.1));
        let turns = random.pick(&[2, 60, 2000, 1_000_000_000, MAX_TURNS as u64 - 40]) + random.below(40);
        let limits = Limits { rows, columns: random.pick(&[rows, other]), turns };
        let maze = sound_input::<Guards>(&limits, seed);
        assert!(19 * maze.guard_count() >= limits.rows * limits.columns);
        assert!(maze.walls.rows() != maze.walls.columns() || rows == 4);
    }
    for (rows, columns) in [(40, 40), (41, 900), (900, 41), (16, 900), (4, 900)] {
        sound_input::<Guards>(&Limits { rows, columns, turns: 2 }, 0);
    }
}

#[test]
fn a_long_tail_and_a_long_loop_are_crowded_and_k_meets_their_ends() {
    for (side, turns, is_tall) in [(300, 10_000, false), (500, 1_000_000_000, true)] {
        let limits = Limits { rows: side, columns: side, turns };
        let maze = Guards::generate(2, &limits, &mut Random::for_test(0)).unwrap();
        assert_eq!(maze.walls.rows() > maze.walls.columns(), is_tall);
        let has_guard = |state: &&Guard| maze.facing[state.heading as usize].get(state.cell(maze.walls.columns()));
        // The spiral's centre lies in the middle of the left half of one band.
        let is_central = |guard: &Guard| {
            guard.column.abs_diff(side / 4) < 12
                && [side / 4, side * 3 / 4].iter().any(|row| guard.row.abs_diff(*row) < 12)
        };
        let central = maze.guards().filter(is_central).map(|guard| Walk::of(guard, &maze.walls));
        let walk = central.max_by_key(|walk| walk.tail).unwrap();
        let (tail, cycle) = walk.states.split_at(walk.tail);
        let (least_steps, least_guards) = (side * side / 20, side * side / 200);
        assert!(cycle.len() >= least_steps && cycle.iter().filter(has_guard).count() >= least_guards);
        assert!(tail[..tail.len() - least_steps].iter().filter(has_guard).count() >= least_guards);
        if is_tall {
            assert!(maze.turns % 2 == 1 && maze.turns > turns - turns / 50);
        } else {
            assert!([walk.tail, walk.states.len()].iter().all(|end| has_guard(&&walk.states[end - turns as usize])));
        }
    }
}

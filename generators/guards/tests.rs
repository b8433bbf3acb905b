//! The generator's promises, measured on the finished board by plain walking.

use std::collections::HashSet;

use super::long_walks::TILE;
use super::*;
use crate::base::{Scanner, Writer};
use crate::problems::Problem;
use crate::problems::guards::Rule;
use crate::solvers::{Budget, Solver};

fn generate(rows: usize, columns: usize, turns: u64, seed: u64) -> Maze {
    Guards::generate(1, &Limits { rows, columns, turns }, &mut Random::for_test(seed)).unwrap()
}

/// The states of a guard's tail, and those of its loop.
fn walk(maze: &Maze, mut guard: Guard) -> (Vec<Guard>, Vec<Guard>) {
    let mut seen = BitBoard::new(maze.walls.cells(), 4);
    let index = |guard: Guard| 4 * guard.cell(maze.walls.columns()) + guard.heading as usize;
    let mut path = Vec::new();
    while !seen.get(index(guard)) {
        seen.set(index(guard), true);
        path.push(guard);
        guard = guard.after_turn(&maze.walls, Rule::Right);
    }
    let cycle = path.split_off(path.iter().position(|&state| state == guard).unwrap());
    (path, cycle)
}

fn guards_on(maze: &Maze, states: &[Guard]) -> usize {
    states.iter().filter(|state| maze.facing[state.heading as usize].get(state.cell(maze.walls.columns()))).count()
}

/// The longest walk among those that start near the spiral's centre, in either band.
fn longest_walk(maze: &Maze) -> (Vec<Guard>, Vec<Guard>) {
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    let [height, width] = [rows, columns].map(|side| side.div_ceil(2).next_multiple_of(TILE));
    let is_central = |guard: &Guard| {
        let is_near = |row: usize| guard.row.abs_diff(row) <= 3 && guard.column.abs_diff((columns - width) / 2) <= 3;
        is_near(height / 2) || is_near(rows - height / 2)
    };
    maze.guards().filter(is_central).map(|guard| walk(maze, guard)).max_by_key(|(tail, _)| tail.len()).unwrap()
}

#[test]
fn a_long_tail_leads_into_a_long_self_crossing_loop_and_both_are_crowded() {
    let mut random = Random::for_test(0);
    let mut sizes = vec![(50, 50), (300, 300), (500, 500), (2000, 2000), (40, 1500), (1500, 40)];
    sizes.extend((0..100).map(|_| (random.size(40..=70), random.size(40..=70))));
    for (seed, (rows, columns)) in (0..).zip(sizes) {
        let maze = generate(rows, columns, 1000, seed);
        let (least_steps, least_guards) = ((rows * columns).div_ceil(20), (rows * columns).div_ceil(200));
        let (tail, cycle) = longest_walk(&maze);
        assert!(cycle.len() >= least_steps && guards_on(&maze, &cycle) >= least_guards, "{rows} × {columns}");
        // Even the last of the guards counted has the whole length before it.
        let far_out = &tail[..tail.len().saturating_sub(least_steps)];
        assert!(guards_on(&maze, far_out) >= least_guards, "{rows} × {columns}");

        let steps = || cycle.windows(2).filter(|pair| pair[0].heading == pair[1].heading).map(|pair| pair[1]);
        let entered: HashSet<_> = steps().map(|state| state.cell(columns)).collect();
        assert!(entered.len() < steps().count(), "{rows} × {columns}: the loop never crosses itself");
    }
}

#[test]
fn a_board_has_an_open_hall_a_dense_maze_and_a_trapped_guard() {
    for (seed, side) in (0..20).zip([50, 300].into_iter().cycle()) {
        let maze = generate(side, side, 1000, seed);
        let is_wall = |guard: Guard| guard.row >= side || guard.column >= side || maze.walls.get(guard.cell(side));
        let walls_around =
            |guard: Guard| Heading::CLOCKWISE.iter().filter(|&&way| is_wall(guard.facing(way).ahead(1))).count();
        assert!(maze.guards().any(|guard| walls_around(guard) == 4));

        // Of each square of 8 × 8 cells: its walls, and its junctions of corridors.
        let squares = (0..side - 8).step_by(2).flat_map(|top| (0..side - 8).step_by(2).map(move |left| (top, left)));
        let survey = |(top, left): (usize, usize)| {
            let cells = (0..64).map(move |at| Guard { row: top + at / 8, column: left + at % 8, heading: Heading::Up });
            let junctions = cells.clone().filter(|&cell| !is_wall(cell) && walls_around(cell) <= 1).count();
            (cells.filter(|&cell| is_wall(cell)).count(), junctions)
        };
        assert!(squares.clone().map(survey).any(|(walls, _)| walls <= 2));
        assert!(squares.map(survey).any(|(walls, junctions)| walls >= 30 && junctions >= 3));
    }
}

#[test]
fn every_allowed_size_is_valid_well_guarded_and_breaks_every_mistake() {
    let mut random = Random::for_test(1);
    for seed in 0..400 {
        let largest = random.pick(&[MIN_SIDE, 12, 60]);
        let (rows, columns) = (random.size(MIN_SIDE..=largest), random.size(MIN_SIDE..=largest));
        let turns = random.pick(&[test_room::MIN_TURNS, 1_000_000_000, MAX_TURNS as u64 - 40]) + random.below(40);
        let maze = generate(rows, columns, turns, seed);
        let text = Writer::text_of(|writer| Guards::write_input(&maze, writer));
        assert_eq!(Guards::read_input(&mut Scanner::new(&text)).as_ref(), Ok(&maze));
        assert!(20 * maze.guard_count() >= rows * columns);
        let right = Guards::solve(&maze).unwrap();
        for wrong in Guards::KNOWN_WRONG.iter().filter(|wrong| wrong.mistake.is_some()) {
            assert_ne!((wrong.solve)(&maze, &mut Budget::full()).unwrap(), right, "{}, seed {seed}", wrong.name);
        }
    }
}

#[test]
fn the_largest_boards_are_well_guarded_too() {
    for side in [500, 2000] {
        assert!(20 * generate(side, side, 1_000_000_000, 0).guard_count() >= side * side);
    }
}

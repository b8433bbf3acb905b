use super::*;
use crate::base::Random;
use crate::generators::Generator;
use crate::problems::guards::Heading;

fn random_maze(random: &mut Random) -> Maze {
    let mut side = || if random.chance(1, 8) { random.size(60..=140) } else { random.size(1..=12) };
    let mut maze = Maze::empty(side(), side(), 0);
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    let walls_in_100 = random.pick(&[0, 2, 10, 30]);
    maze.walls = BitBoard::from_fn(rows, columns, |_| random.chance(walls_in_100, 100));
    // Few guards, so that one cannot hide another's wrong cell.
    for cell in 0..rows * columns {
        if !maze.walls.get(cell) && random.chance(8, (rows * columns).max(16) as u64) {
            maze.add_guard(Guard {
                row: cell / columns,
                column: cell % columns,
                heading: random.pick(&Heading::CLOCKWISE),
            });
        }
    }
    maze
}

#[test]
fn routes_equal_a_simulation_under_each_rule() {
    let mut random = Random::for_test(0);
    for _ in 0..1500 {
        let mut maze = random_maze(&mut random);
        let most_turns = random.pick(&[3, 30, 600]);
        maze.turns = random.below(most_turns);
        assert_eq!(Some(after(&maze, maze.turns)), turn_by_turn(&maze, Rule::Right), "{maze:?}");
        for (name, rule) in [("turns-left", Rule::Left), ("turns-and-steps", Rule::RightAndStep)] {
            let wrong = Guards::KNOWN_WRONG.iter().find(|wrong| wrong.name == name).unwrap();
            assert_eq!((wrong.solve)(&maze, &mut Budget::full()), turn_by_turn(&maze, rule), "{name}: {maze:?}");
        }
    }
}

#[test]
fn routes_equal_each_guards_own_loop_for_a_huge_k() {
    let mut random = Random::for_test(1);
    for _ in 0..1000 {
        let mut maze = random_maze(&mut random);
        maze.turns = 10u64.pow(18) - random.below(1 << 40);
        assert_eq!(Some(after(&maze, maze.turns)), loop_by_loop(&maze, &mut Budget::full()), "{maze:?}");
    }
}

/// Asked about from its end, a spiral falls into many short chains, each hanging on the last.
#[test]
fn a_tail_of_many_chains_is_climbed_to_the_right_cell() {
    crate::base::parallel::enable(|| true);
    let side = 61;
    let mut walls = BitBoard::new(side, side);
    for ring in (1..side / 2).step_by(2) {
        let far = side - 1 - ring;
        for (row, column) in [(ring, far + 1), (far + 1, far), (far, ring - 1), (ring + 1, ring)] {
            walls.set(row * side + column, true);
        }
    }
    let start = Guard { row: 1, column: 0, heading: Heading::Right };
    let path: Vec<_> =
        std::iter::successors(Some(start), |guard| Some(guard.after_turn(&walls, Rule::Right))).take(4000).collect();
    for turns in (0..2000).step_by(7) {
        let guards = (0..2000usize).rev().step_by(23);
        let mut expected = BitBoard::new(side, side);
        guards.clone().for_each(|from| expected.set(path[from + turns].cell(side), true));
        let one_guard = |part, list: &mut Vec<_>| list.extend(guards.clone().nth(part).map(|from| path[from]));
        assert_eq!(routes::occupied_after(&walls, guards.len(), &one_guard, turns as u64, 1), expected);
    }
}

#[test]
fn a_generated_board_with_thousands_of_guards_equals_a_simulation() {
    for turns in [3, 400] {
        let maze =
            Guards::generate(1, &Limits { rows: 170, columns: 230, turns }, &mut Random::for_test(turns)).unwrap();
        assert_eq!(Some(after(&maze, turns)), turn_by_turn(&maze, Rule::Right));
    }
}

//! Stones inputs. Version 1 has a solvable board of each listed shape, the two single lines that
//! break the known mistakes, and then special and random boards by turns.

mod boards;
mod version_2;
#[cfg(test)]
mod version_2_tests;
mod version_3;

use boards::{MIN_IMPOSSIBLE_LINE, is_line, is_one_way_line, is_revealing};

use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::stones::{Case, Limits, Shape, Stones};

const MAX_CASES: usize = 1_000_000;
/// The most cells in all cases together, so that the file stays within the size that is read by default.
const MAX_TOTAL_CELLS: usize = 250_000_000;

impl Generator for Stones {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "up_to", "boards"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let is_exact = params.has("boards");
        if is_exact && params.has("up_to") {
            return Err(params.error("boards", "both `boards` and `up_to` are given", "keep one of them"));
        }
        let key = if is_exact { "boards" } else { "up_to" };
        let shapes: Vec<Shape> = params.value(key, "a list of [rows, columns], such as [[3, 4]]")?;
        if shapes.as_flattened().contains(&0) {
            return Err(params.error(key, "a board has no cells", "make every side at least 1"));
        }
        if shapes.as_flattened().iter().all(|&side| side < MIN_IMPOSSIBLE_LINE) {
            let problem = "no board has room for a line that is impossible despite equal counts";
            return Err(params.error(key, problem, format_args!("make some side at least {MIN_IMPOSSIBLE_LINE}")));
        }
        let cases = params.size("cases", 1..=MAX_CASES)?;
        let least = shapes.len() + if shapes.iter().copied().any(is_revealing) { 1 } else { 2 };
        if cases < least {
            let problem = "too few cases for each listed shape and the single lines that every input has";
            return Err(params.error("cases", problem, format_args!("give at least {least}")));
        }
        if shapes.iter().any(|&[rows, columns]| rows.saturating_mul(columns).saturating_mul(cases) > MAX_TOTAL_CELLS) {
            let fix = format!("keep cases × rows × columns within {MAX_TOTAL_CELLS}");
            return Err(params.error(key, "the input would be too large", fix));
        }
        Ok(Limits { cases, shapes, is_exact })
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Vec<Case>> {
        match version {
            1 => {}
            2 => return Ok(version_2::generate(limits, random)),
            _ => return version_3::generate(limits, 0, random),
        }
        let mut cases: Vec<_> = limits.shapes.iter().map(|&shape| boards::solvable(shape, random)).collect();
        cases.push(boards::impossible_line(longest_line(limits, random), random));
        if cases.len() < limits.cases && !limits.shapes.iter().copied().any(is_one_way_line) {
            cases.push(boards::one_way_line(longest_line(limits, random), random));
        }
        for extra in 0..limits.cases - cases.len() {
            let listed = limits.shapes[extra % limits.shapes.len()];
            cases.push(match (limits.is_exact, extra % 2) {
                (true, 0) => boards::miscounted(listed, random),
                (true, _) => boards::solvable(listed, random),
                (false, 0) => special(extra / 2, random.pick(&limits.shapes), random),
                (false, _) => ordinary(random.pick(&limits.shapes), random),
            });
        }
        random.shuffle(&mut cases);
        Ok(cases)
    }

    fn generate_with_tiny_cases(limits: &Limits, room: usize, random: &mut Random) -> Result<Vec<Case>> {
        version_3::generate(limits, room, random)
    }

    fn case_limit(limits: &mut Limits) -> Option<&mut usize> {
        Some(&mut limits.cases)
    }

    fn small(Scale { size, .. }: Scale, random: &mut Random) -> Vec<Case> {
        let case = |random: &mut Random| {
            let longest = (2 + size / 2).min(5);
            let line = random.size(1..=size + 3);
            let block = [random.size(2..=longest), random.size(2..=longest)];
            let shape = random.pick(&[[1, line], [line, 1], block, block]);
            let cells = shape[0] * shape[1];
            // The search stays small with few cells, or with few stones or few gaps.
            let is_free = cells <= 10 || is_line(shape);
            match random.below(4) {
                0 if is_free => boards::miscounted(shape, random),
                1 if is_free => boards::solvable(shape, random),
                _ if is_free => boards::scattered(shape, random.size(0..=cells), random),
                _ => boards::scattered(shape, random.pick(&[1, 2, cells - 2]), random),
            }
        };
        (0..random.size(1..=size.min(3))).map(|_| case(random)).collect()
    }
}

/// A row or a column as long as any listed shape allows.
fn longest_line(limits: &Limits, random: &mut Random) -> Shape {
    let mut lines: Vec<_> = limits.shapes.iter().flat_map(|&[rows, columns]| [[rows, 1], [1, columns]]).collect();
    let longest = lines.iter().map(|line| line[0] * line[1]).max();
    lines.retain(|line| Some(line[0] * line[1]) == longest);
    random.pick(&lines)
}

/// A shape whose each side is more than half of what it may be.
fn within(largest: Shape, random: &mut Random) -> Shape {
    largest.map(|side| random.size(side / 2 + 1..=side))
}

/// The corner cases, the most revealing first.
fn special(index: usize, largest: Shape, random: &mut Random) -> Case {
    let shape = within(largest, random);
    match index {
        0 => boards::miscounted(shape, random),
        1 => boards::solvable(largest.map(|side| (side - 1) | 1), random),
        2 => boards::scattered(largest.map(|side| side.min(2)), 2, random),
        3 => boards::unchanged([1, 1], random),
        4 => boards::unchanged(shape, random),
        5 => boards::filled(shape, false),
        6 => boards::filled(shape, true),
        _ => ordinary(largest, random),
    }
}

fn ordinary(largest: Shape, random: &mut Random) -> Case {
    let shape = within(largest, random);
    if is_line(shape) && shape[0] * shape[1] >= MIN_IMPOSSIBLE_LINE && random.chance(1, 3) {
        return boards::impossible_line(shape, random);
    }
    boards::solvable(shape, random)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::stones::replay;
    use crate::problems::Problem;
    use crate::problems::stones::moves::Move;
    use crate::solvers::Solver;

    fn generate(cases: usize, shapes: &[Shape], is_exact: bool, seed: u64) -> Vec<Case> {
        let limits = Limits { cases, shapes: shapes.to_vec(), is_exact };
        let input = Stones::generate(1, &limits, &mut Random::for_test(seed)).unwrap();
        assert_eq!((input.len(), Stones::check_limits(&limits, &input)), (cases, Ok(())));
        input
    }

    #[test]
    fn every_file_has_its_shapes_and_breaks_both_mistakes() {
        let sizes: [(usize, &[Shape]); 8] = [
            (2, &[[1, 4]]),
            (3, &[[4, 2]]),
            (6, &[[3, 4]]),
            (30, &[[1, 1], [4, 1]]),
            (20, &[[1, 100], [100, 1]]),
            (20, &[[10, 10]]),
            (6, &[[2, 50], [50, 2], [1, 500]]),
            (2, &[[boards::MIN_REVEALING_SIDE; 2]]),
        ];
        for (seed, (cases, shapes)) in (0..1600).zip(sizes.into_iter().cycle()) {
            let input = generate(cases, shapes, seed / 8 % 2 == 0, seed);
            let is_there =
                |shape| input.iter().any(|case| [case.rows(), case.columns()] == shape && case.is_solvable());
            assert!(shapes.iter().copied().all(is_there));
            assert!(input.iter().any(|case| case.is_line() && case.has_equal_counts() && !case.is_solvable()));
            let misses_reversed = |(case, plan): (&Case, Option<Vec<_>>)| {
                plan.is_some_and(|moves| {
                    replay(&case.start, moves.into_iter().map(|step: Move| step.reversed(case))) != case.target
                })
            };
            assert!(input.iter().zip(Stones::solve(&input).unwrap()).any(misses_reversed), "seed {seed}");
        }
    }

    #[test]
    fn twenty_cases_hold_every_special_board() {
        for seed in 0..200 {
            let input = generate(20, &[[10, 10]], false, seed);
            let has = |property: fn(&Case) -> bool| assert!(input.iter().any(property), "seed {seed}");
            has(|case| case.start.cells() > 1 && case.start.count() + case.target.count() == 0);
            has(|case| case.start.cells() > 1 && case.start.count() + case.target.count() == 2 * case.start.cells());
            has(|case| case.start == case.target && (1..case.start.cells()).contains(&case.start.count()));
            has(|case| case.start.cells() == 1);
            has(|case| [case.rows(), case.columns()] == [2, 2]);
            has(|case| {
                !case.is_line() && case.start.cells() % 2 == 1 && case.is_solvable() && case.start != case.target
            });
            has(|case| !case.is_line() && !case.has_equal_counts());
        }
    }
}

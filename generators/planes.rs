//! Planes inputs, and version 1 of their generator. Independent random lists nearly always give 0,
//! so each plane is drawn for a destination of its own, and an impossible case is made on purpose.

mod version_2;
#[cfg(test)]
mod version_2_tests;
mod version_3;

use std::ops::RangeInclusive;

use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::planes::{Case, Limits, MAX_VALUE, Planes, Size};

const MAX_TOTAL_PLANES: usize = 40_000_000;

impl Generator for Planes {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "max_planes", "total_planes"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let cases = params.size("cases", 3..=1_000_000)?;
        let size = match (params.has("max_planes"), params.has("total_planes")) {
            (true, false) => Size::EachAtMost(params.size("max_planes", 2..=MAX_TOTAL_PLANES / cases)?),
            (false, true) => Size::Total(params.size("total_planes", 2 * cases..=MAX_TOTAL_PLANES)?),
            _ => {
                let fix = "give either `max_planes`, for each case, or `total_planes`, for all cases together";
                return Err(params.error("total_planes", "the number of planes must be given in one way", fix));
            }
        };
        Ok(Limits { cases, size })
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Vec<Case>> {
        if version >= 2 {
            return Ok(version_2::generate(limits, random));
        }
        let impossible = random.size(1..=limits.cases / 3);
        let kind = |index| match index {
            0 => Kind::Roomy,
            1 => Kind::Tight,
            _ if index < 2 + impossible => Kind::Impossible,
            _ if index % 5 == 4 => Kind::FullOfTies,
            _ => Kind::Ordinary,
        };
        let sizes = sizes(limits, random).into_iter().enumerate();
        let mut cases: Vec<_> = sizes.map(|(index, planes)| draw(kind(index), planes, random)).collect();
        random.shuffle(&mut cases);
        Ok(cases)
    }

    fn generate_with_tiny_cases(limits: &Limits, room: usize, random: &mut Random) -> Result<Vec<Case>> {
        Ok(version_3::generate(limits, room, random))
    }

    fn case_limit(limits: &mut Limits) -> Option<&mut usize> {
        Some(&mut limits.cases)
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Vec<Case> {
        let kinds = [Kind::Roomy, Kind::Tight, Kind::Impossible, Kind::FullOfTies, Kind::Ordinary];
        let count = random.size(1..=size.div_ceil(3));
        let case = |_| match random.size(1..=size + size / 2) {
            planes if planes > 1 && random.chance(2, 3) => draw(random.pick(&kinds), planes, random),
            planes => {
                let mut values = || (0..planes).map(|_| value(1..=size as u32 + 1, random)).collect();
                Case { distances: values(), ranges: values() }
            }
        };
        let mut cases: Vec<Case> = (0..count).map(case).collect();
        // Lifted to the top of the range, values that are equal or close stay so.
        for Case { distances, ranges } in cases.iter_mut().filter(|_| is_huge) {
            let lift = MAX_VALUE - distances.iter().chain(&*ranges).max().unwrap_or(&0);
            distances.iter_mut().chain(ranges).for_each(|value| *value += lift);
        }
        cases
    }
}

#[derive(Clone, Copy)]
enum Kind {
    /// Some planes reach every destination: 13 if there is room, which gives at least 13! ways.
    Roomy,
    /// The farthest destination is exactly as far as the best plane flies, so `>` finds no way.
    Tight,
    /// The far destinations lack one plane, by one unit of range, though each alone can be reached.
    Impossible,
    FullOfTies,
    Ordinary,
}

/// The number of planes in each case. The first is at least [`Limits::full_case`].
fn sizes(limits: &Limits, random: &mut Random) -> Vec<usize> {
    let full = limits.full_case();
    let Size::Total(total) = limits.size else {
        return (0..limits.cases)
            .map(|index| if index == 0 { full } else { random.size(limits.case_sizes()) })
            .collect();
    };
    let mut sizes: Vec<_> = (0..limits.cases).map(|index| full + usize::from(index < total % limits.cases)).collect();
    for [larger, smaller] in sizes.as_chunks_mut().0 {
        let moved = random.size(0..=full / 20);
        *larger += moved;
        *smaller -= moved;
    }
    sizes
}

/// A case of this kind. `planes` is at least 2.
fn draw(kind: Kind, planes: usize, random: &mut Random) -> Case {
    // A case that can be solved by hand gets numbers that can be read.
    let top = if planes < 10 { 99 } else { MAX_VALUE };
    let mut case = Case { distances: Vec::with_capacity(planes), ranges: Vec::with_capacity(planes) };
    match kind {
        Kind::Roomy => {
            let farthest = top - top / 4;
            let reaching_all = if planes >= 13 { 13 } else { planes / 2 };
            for _ in 0..reaching_all {
                push(&mut case, value(1..=farthest, random), value(farthest..=top, random));
            }
            fill(&mut case, planes, 1..=farthest, random);
        }
        Kind::Tight => {
            push(&mut case, top, top);
            fill(&mut case, planes, 1..=top, random);
        }
        Kind::Impossible => {
            let border = value(top / 4..=top - top / 4, random);
            push(&mut case, border + 1, border);
            fill(&mut case, random.size(planes / 3..=planes - 1 - planes / 3), 1..=border, random);
            fill(&mut case, planes, border + 1..=top, random);
        }
        Kind::FullOfTies => {
            let levels = planes.isqrt() as u32 + 1;
            fill(&mut case, planes, 1..=levels, random);
            case.distances.iter_mut().chain(&mut case.ranges).for_each(|level| *level *= top / levels);
        }
        Kind::Ordinary => fill(&mut case, planes, 1..=top, random),
    }
    random.shuffle(&mut case.distances);
    random.shuffle(&mut case.ranges);
    case
}

/// Adds destinations, each with a plane that reaches it, until there are `planes`.
fn fill(case: &mut Case, planes: usize, values: RangeInclusive<u32>, random: &mut Random) {
    while case.ranges.len() < planes {
        let one = value(values.clone(), random);
        let other = if random.chance(1, 8) { one } else { value(values.clone(), random) };
        push(case, one.min(other), one.max(other));
    }
}

fn push(case: &mut Case, distance: u32, range: u32) {
    case.distances.push(distance);
    case.ranges.push(range);
}

fn value(values: RangeInclusive<u32>, random: &mut Random) -> u32 {
    random.range(i64::from(*values.start())..=i64::from(*values.end())) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Expectation;
    use crate::problems::Problem;
    use crate::solvers::{Budget, Solver};

    fn inputs() -> impl Iterator<Item = (Limits, Vec<Case>)> {
        let each = [(3, 2), (4, 3), (5, 6), (10, 9), (3, 13), (10, 20), (31, 40)];
        let total = [(3, 6), (3, 39), (4, 55), (10, 1009)];
        let limits = (each.map(|(cases, planes)| Limits { cases, size: Size::EachAtMost(planes) }).into_iter())
            .chain(total.map(|(cases, planes)| Limits { cases, size: Size::Total(planes) }));
        limits.flat_map(|limits| {
            (0..200)
                .map(move |seed| (limits.clone(), Planes::generate(1, &limits, &mut Random::for_test(seed)).unwrap()))
        })
    }

    #[test]
    fn every_file_has_the_stated_size() {
        for (limits, input) in inputs() {
            assert_eq!(Planes::check_limits(&limits, &input), Ok(()));
            assert_eq!(input.len(), limits.cases);
            for Case { distances, ranges } in &input {
                assert!(distances.len() == ranges.len() && limits.case_sizes().contains(&ranges.len()));
                assert!(distances.iter().chain(ranges).all(|value| (1..=MAX_VALUE).contains(value)));
            }
            let sizes = input.iter().map(|case| case.ranges.len());
            match limits.size {
                Size::EachAtMost(planes) => assert_eq!(sizes.max(), Some(planes)),
                Size::Total(planes) => assert_eq!(sizes.sum::<usize>(), planes),
            }
        }
    }

    #[test]
    fn every_file_has_a_zero_among_mostly_other_answers_and_breaks_the_wrong_solutions() {
        for (limits, input) in inputs() {
            let right = Planes::solve(&input).unwrap();
            let zeros = right.iter().filter(|&&ways| ways == 0).count();
            assert!(zeros >= 1 && 2 * zeros <= limits.cases, "{limits:?} {right:?}");
            for wrong in Planes::KNOWN_WRONG.iter().filter(|wrong| (wrong.expect)(&limits) == Expectation::Fails) {
                assert_ne!((wrong.solve)(&input, &mut Budget::full()).unwrap(), right, "{} {input:?}", wrong.name);
            }
        }
    }
}

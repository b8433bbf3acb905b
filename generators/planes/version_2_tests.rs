//! What version 2 of the planes inputs promises.

use crate::generators::testing::{assert_strong, sound_input};
use crate::problems::planes::{Case, Limits, MAX_VALUE, MODULUS, Planes, Size};
use crate::solvers::Solver;

/// Declares the enum and the list of all its variants, so that none is left untried.
macro_rules! mistakes {
    ($($name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        enum Mistake { $($name),* }
        const MISTAKES: &[Mistake] = &[$(Mistake::$name),*];
    };
}

mistakes! {
    Strict,
    OneUnitFarther,
    SinglePrecision,
    SkipsWeakest,
    SkipsStrongest,
    ZeroOnlyAtTheEnds,
    NeverZero,
    DistancesUnsorted,
    RangesUnsorted,
    SortsAsText,
    EqualDistancesMerge,
    EqualRangesMerge,
    GreatestValueEndsTheList,
    LeastValueIsLost,
    OnePlaneAlwaysFlies,
    OnePlaneNeverFlies,
    ProductIsKept,
    ZeroIsKept,
}

fn answers(input: &[Case], mistake: Mistake) -> Vec<u64> {
    use Mistake::*;
    let mut previous = 1;
    let ways = |case: &Case| {
        let prepare = |list: &[u32], unsorted, merging| {
            let mut list = list.to_vec();
            match mistake {
                SortsAsText => list.sort_by_key(u32::to_string),
                _ if mistake == unsorted => {}
                _ => list.sort_unstable(),
            }
            list.dedup_by(|one, other| mistake == merging && one == other);
            list
        };
        let distances = prepare(&case.distances, DistancesUnsorted, EqualDistancesMerge);
        let ranges = prepare(&case.ranges, RangesUnsorted, EqualRangesMerge);
        let reaches = |range: u32, distance: u32| match mistake {
            Strict => distance < range,
            OneUnitFarther => distance <= range + 1,
            SinglePrecision => distance as f32 <= range as f32,
            GreatestValueEndsTheList => distance <= range && distance < MAX_VALUE,
            LeastValueIsLost => distance <= range && range > 1,
            _ => distance <= range,
        };
        let mut product = match mistake {
            OnePlaneAlwaysFlies | OnePlaneNeverFlies if ranges.len() == 1 => {
                return (mistake == OnePlaneAlwaysFlies).into();
            }
            ProductIsKept => previous,
            ZeroIsKept => previous.min(1),
            _ => 1,
        };
        let mut reached = 0;
        for (taken, &range) in ranges.iter().enumerate() {
            reached += distances[reached..].iter().take_while(|&&distance| reaches(range, distance)).count();
            let (choices, is_last) = (reached.saturating_sub(taken) as u64, taken + 1 == ranges.len());
            let factor = match mistake {
                SkipsWeakest if taken == 0 => 1,
                SkipsStrongest if is_last => 1,
                ZeroOnlyAtTheEnds if taken > 0 && !is_last => choices.max(1),
                NeverZero => choices.max(1),
                _ => choices,
            };
            product = product * factor % MODULUS;
        }
        previous = product;
        product
    };
    input.iter().map(ways).collect()
}

#[test]
fn wrong_programs_fail() {
    let subtasks = [(5, 6), (10, 9), (10, 20)].map(|(cases, planes)| Limits { cases, size: Size::EachAtMost(planes) });
    assert_strong::<Planes>(&subtasks, MISTAKES, |input| {
        let right = Planes::solve(input).unwrap();
        MISTAKES.iter().map(|&mistake| answers(input, mistake) == right).collect()
    });
}

#[test]
fn every_size_is_sound_and_has_a_zero_among_mostly_other_answers() {
    let each = [(3, 2), (4, 3), (5, 6), (11, 2), (10, 9), (3, 13), (10, 20), (31, 40)];
    let total = [(3, 6), (3, 39), (4, 55), (14, 28), (10, 1009)];
    let each = each.map(|(cases, planes)| Limits { cases, size: Size::EachAtMost(planes) });
    for limits in each.into_iter().chain(total.map(|(cases, planes)| Limits { cases, size: Size::Total(planes) })) {
        for seed in 0..30 {
            let input = sound_input::<Planes>(&limits, seed);
            let zeros = Planes::solve(&input).unwrap().into_iter().filter(|&ways| ways == 0).count();
            assert!(input.len() == limits.cases && zeros >= 1 && 2 * zeros <= limits.cases, "{limits:?}");
            assert_eq!(input.iter().map(|case| case.ranges.len()).max(), Some(limits.full_case()));
        }
    }
}

#[test]
fn one_case_takes_most_of_a_large_total() {
    let input = sound_input::<Planes>(&Limits { cases: 3, size: Size::Total(30_000) }, 0);
    let sizes = Vec::from_iter(input.iter().map(|case| case.ranges.len()));
    assert!(sizes.iter().sum::<usize>() == 30_000 && sizes[2] >= 27_000, "{sizes:?}");
}

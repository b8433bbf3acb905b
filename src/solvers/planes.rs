//! `planes`: from the shortest range up, each plane picks one of the free destinations that it
//! reaches. Whatever earlier planes took was within its reach too, so the choices multiply.
//!
//! With a radix sort, the time is O(N).

use std::ops::Range;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, ReadError, Result, Scanner, parallel, phrase};
use crate::problems::cases;
use crate::problems::planes::{Case, Limits, MODULUS, Planes, read_values};

/// The size of a case from which a second thread saves more than it costs.
const PLANES_FOR_A_THREAD: usize = 20_000;

impl Solver for Planes {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "strictly-greater",
            mistake: Some(phrase!("a plane whose range equals the distance could not fly there")),
            expect: |_| Expectation::Fails,
            solve: |input, _| each(input, |case| Some(product(choices(case, |distance, range| distance < range)))),
        },
        KnownWrong {
            name: "no-modulus",
            mistake: Some(phrase!("the result were not reduced modulo 10⁹ + 7")),
            expect: |limits| Expectation::Fails.when(limits.needs_modulus()),
            solve: |input, _| each(input, |case| Some(choices(case, |d, r| d <= r).fold(1, u64::saturating_mul))),
        },
        KnownWrong {
            name: "planes-reused",
            mistake: Some(phrase!("one plane could serve several destinations")),
            expect: |_| Expectation::Fails,
            solve: |input, _| each(input, |case| Some(ways_with_reuse(case))),
        },
        KnownWrong {
            name: "every-permutation",
            mistake: None,
            expect: |limits| by_steps(limits, factorial),
            solve: |input, budget| each(input, |case| try_permutations(case, budget)),
        },
        KnownWrong {
            name: "every-pair",
            mistake: None,
            expect: |limits| by_steps(limits, |planes| (planes as u64).pow(2)),
            solve: |input, budget| each(input, |case| compare_every_pair(case, budget)),
        },
    ];

    fn solve(input: &Vec<Case>) -> Result<Vec<u64>> {
        let solve = |case: &Case| {
            let (distances, ranges) = both(case.ranges.len(), || sorted(&case.distances), || sorted(&case.ranges));
            ways(&distances, &ranges)
        };
        Ok(input.iter().map(solve).collect())
    }

    fn brute_force(input: &Vec<Case>, budget: &mut Budget) -> Option<Vec<u64>> {
        each(input, |case| count_by_subsets(case, budget))
    }

    fn read_and_solve(scanner: &mut Scanner) -> Result<Result<Vec<u64>>, ReadError> {
        let mut case = Case::default();
        let solve = |scanner: &mut Scanner| {
            if let Some([distances, ranges]) = read_long_case(scanner) {
                return Ok(ways(&distances, &ranges));
            }
            case.read(scanner)?;
            [&mut case.distances, &mut case.ranges].into_iter().for_each(sort);
            Ok(ways(&case.distances, &case.ranges))
        };
        cases::read(scanner, solve).map(Ok)
    }
}

/// Reads and sorts the two lists side by side. `None` for a short case, for distances that are not one line, and on
/// a fault, which one pass then reports.
fn read_long_case(scanner: &mut Scanner) -> Option<[Vec<u32>; 2]> {
    let (mut ahead, mut count) = (scanner.clone(), [0]);
    ahead.try_ints(&mut count, PLANES_FOR_A_THREAD as i64..=scanner.rest().len() as i64 / 4).then_some(())?;
    let text = ahead.rest().trim_ascii_start();
    let (first_line, rest) = text.split_at(memchr::memchr(b'\n', text)?);
    let read = |text| {
        let (mut scanner, mut values) = (Scanner::new(text), Vec::new());
        read_values(&mut scanner, count[0] as usize, |_| "".into(), &mut values).ok()?;
        sort(&mut values);
        Some((values, scanner))
    };
    let (distances, ranges) = parallel::join(|| read(first_line), || read(rest));
    let ((distances, mut after_distances), (ranges, after)) = (distances?, ranges?);
    after_distances.at_end().then(|| scanner.advance(scanner.rest().len() - after.rest().len()))?;
    Some([distances, ranges])
}

/// Both lists are sorted.
fn ways(distances: &[u32], ranges: &[u32]) -> u64 {
    let of_planes = |planes: Range<usize>| {
        let mut reached = distances.partition_point(|&distance| distance < ranges[planes.start]);
        product(planes.map(|plane| {
            reached += distances[reached..].iter().take_while(|&&distance| distance <= ranges[plane]).count();
            reached.saturating_sub(plane) as u64
        }))
    };
    let (count, half) = (ranges.len(), ranges.len() / 2);
    let (weaker, stronger) = both(count, || of_planes(0..half), || of_planes(half..count));
    weaker * stronger % MODULUS
}

fn both<T: Send>(planes: usize, one: impl FnOnce() -> T, other: impl FnOnce() -> T + Send) -> (T, T) {
    if planes < PLANES_FOR_A_THREAD { (one(), other()) } else { parallel::join(one, other) }
}

/// A radix sort of 30 bits.
fn sort(values: &mut Vec<u32>) {
    const BITS: usize = 10;
    if values.len() < 512 {
        return values.sort_unstable();
    }
    let digit = |value: u32, pass: usize| (value >> (BITS * pass)) as usize % (1 << BITS);
    let mut starts = [[0u32; 1 << BITS]; 3];
    for &value in &*values {
        for (pass, counts) in starts.iter_mut().enumerate() {
            counts[digit(value, pass)] += 1;
        }
    }
    let mut spare = vec![0; values.len()];
    for (pass, starts) in starts.iter_mut().enumerate() {
        let mut total = 0;
        for start in starts.iter_mut() {
            total += std::mem::replace(start, total);
        }
        for &value in &*values {
            let start = &mut starts[digit(value, pass)];
            spare[*start as usize] = value;
            *start += 1;
        }
        std::mem::swap(values, &mut spare);
    }
}

fn each(input: &[Case], ways: impl FnMut(&Case) -> Option<u64>) -> Option<Vec<u64>> {
    input.iter().map(ways).collect()
}

fn product(factors: impl Iterator<Item = u64>) -> u64 {
    factors.fold(1, |product, factor| product * factor % MODULUS)
}

fn sorted(values: &[u32]) -> Vec<u32> {
    let mut values = values.to_vec();
    sort(&mut values);
    values
}

/// How many destinations each plane can pick from: the reference's idea, written plainly.
fn choices(case: &Case, reaches: fn(u32, u32) -> bool) -> impl Iterator<Item = u64> {
    let distances = sorted(&case.distances);
    sorted(&case.ranges).into_iter().enumerate().map(move |(taken, range)| {
        distances.partition_point(|&distance| reaches(distance, range)).saturating_sub(taken) as u64
    })
}

fn ways_with_reuse(case: &Case) -> u64 {
    let ranges = sorted(&case.ranges);
    let planes_for = |&distance| (ranges.len() - ranges.partition_point(|&range| range < distance)) as u64;
    product(case.distances.iter().map(planes_for))
}

/// `ways[set]` counts the ways in which that set of planes serves the first destinations.
fn count_by_subsets(case: &Case, budget: &mut Budget) -> Option<u64> {
    let count = case.ranges.len();
    budget.spend(2u64.saturating_pow(count.min(64) as u32).saturating_mul(count as u64))?;
    let mut ways = vec![1; 1 << count];
    for set in 1..ways.len() {
        let distance = case.distances[set.count_ones() as usize - 1];
        let able = (0..count).filter(|&plane| set >> plane & 1 == 1 && case.ranges[plane] >= distance);
        ways[set] = able.map(|plane| ways[set ^ 1 << plane]).sum::<u64>() % MODULUS;
    }
    ways.last().copied()
}

fn try_permutations(case: &Case, budget: &mut Budget) -> Option<u64> {
    fn count(distances: &[u32], ranges: &mut [u32]) -> u64 {
        let Some((&distance, later)) = distances.split_first() else { return 1 };
        let mut ways = 0;
        for plane in 0..ranges.len() {
            ranges.swap(0, plane);
            ways += if ranges[0] >= distance { count(later, &mut ranges[1..]) } else { 0 };
            ranges.swap(0, plane);
        }
        ways
    }
    // Paying first also keeps the recursion shallow.
    budget.spend(factorial(case.ranges.len()))?;
    Some(count(&case.distances, &mut case.ranges.clone()))
}

fn compare_every_pair(case: &Case, budget: &mut Budget) -> Option<u64> {
    budget.spend((case.ranges.len() as u64).pow(2))?;
    let reached = |range| case.distances.iter().filter(|&&distance| distance <= range).count();
    Some(product(
        sorted(&case.ranges).into_iter().zip(0..).map(|(range, taken)| reached(range).saturating_sub(taken) as u64),
    ))
}

fn factorial(count: usize) -> u64 {
    (1..=count.min(30) as u64).fold(1, u64::saturating_mul)
}

/// What a right solution gets if a case costs it `steps(planes)`.
fn by_steps(limits: &Limits, steps: fn(usize) -> u64) -> Expectation {
    let largest_case = *limits.case_sizes().end();
    if steps(limits.full_case()) > Budget::STEPS {
        return Expectation::TOO_SLOW;
    }
    Expectation::PASSES.when(steps(largest_case).saturating_mul(limits.cases as u64) <= Budget::STEPS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Random, Writer};
    use crate::generators::Generator;
    use crate::problems::Problem;
    use crate::problems::planes::{MAX_VALUE, Size};

    #[test]
    fn the_radix_sort_and_sweep_equal_the_plain_count() {
        let mut random = Random::for_test(0);
        let mut possible = 0;
        for _ in 0..300 {
            let top = random.pick(&[3, 2000, 3_000_000, MAX_VALUE]);
            let distances: Vec<_> = (0..random.size(1..=900)).map(|_| random.range(1..=top.into()) as u32).collect();
            let range = |&distance: &u32| {
                let slack = if random.chance(1, 500) { -1 } else { random.range(0..=2) };
                (i64::from(distance) + slack).clamp(1, top.into()) as u32
            };
            let mut ranges: Vec<_> = distances.iter().map(range).collect();
            random.shuffle(&mut ranges);
            let case = Case { distances, ranges };
            let plain = product(choices(&case, |distance, range| distance <= range));
            assert!(sorted(&case.ranges).is_sorted());
            assert_eq!(ways(&sorted(&case.distances), &sorted(&case.ranges)), plain, "{case:?}");
            possible += usize::from(plain > 0);
        }
        assert!((50..290).contains(&possible), "{possible}");
    }

    #[test]
    fn two_threads_give_the_results_or_the_error_of_one_pass() {
        parallel::enable(|| true);
        let limits = Limits { cases: 3, size: Size::Total(4 * PLANES_FOR_A_THREAD) };
        let input = Planes::generate(1, &limits, &mut Random::for_test(1)).unwrap();
        let plain: Vec<_> = input.iter().map(|case| product(choices(case, |d, r| d <= r))).collect();
        let clean = String::from_utf8(Writer::text_of(|writer| Planes::write_input(&input, writer))).unwrap();
        assert_eq!(Planes::solve(&input).unwrap(), plain);
        assert!(read_long_case(&mut Scanner::new(&clean.as_bytes()[1..])).is_some());

        let (front, back) = clean.split_at(clean.len() / 2);
        let reflowed =
            [clean.clone(), clean.replacen(' ', "\n", 1), clean.replacen('\n', " ", 3), clean.replace('\n', " \r\n")];
        for text in reflowed.into_iter().chain([
            format!("{front}x{back}"),
            front.to_owned(),
            format!("{clean} 1"),
            format!("8{}", &clean[1..]),
        ]) {
            let (mut fast, mut plain) = (Scanner::new(text.as_bytes()), Scanner::new(text.as_bytes()));
            let expected = Planes::read_input(&mut plain).map(|input| Planes::solve(&input).unwrap());
            assert_eq!(Planes::read_and_solve(&mut fast).map(Result::unwrap), expected);
            assert_eq!(fast.finish(crate::base::scanner::THE_INPUT), plain.finish(crate::base::scanner::THE_INPUT));
        }
    }

    #[test]
    fn planes_that_reach_everything_give_a_factorial() {
        let case = |count| Case { distances: vec![MAX_VALUE; count], ranges: vec![MAX_VALUE; count] };
        assert_eq!(Planes::solve(&vec![case(13), case(1000)]).unwrap(), [227_020_758, 641_419_708]);
    }
}

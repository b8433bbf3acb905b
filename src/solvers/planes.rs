//! `planes`: from the shortest range up, each plane picks one of the free destinations that it
//! reaches. Whatever earlier planes took was within its reach too, so the choices multiply.
//!
//! With a radix sort, the time is O(N).

use std::sync::Mutex;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, ReadError, Result, Scanner, parallel, phrase};
use crate::problems::cases;
use crate::problems::planes::{Case, Limits, MODULUS, Planes};

/// The sizes from which a second thread saves more than it costs.
const PLANES_FOR_A_THREAD: usize = 20_000;
const BYTES_FOR_A_TURN: usize = 100_000;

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
        let solve_all = |cases: &[Case]| {
            let mut counter = Counter::default();
            Vec::from_iter(cases.iter().map(|case| counter.ways(case)))
        };
        let (front, back) = input.split_at(input.len() / 2);
        if front.iter().map(|case| case.ranges.len()).sum::<usize>() < PLANES_FOR_A_THREAD {
            return Ok(solve_all(input));
        }
        let (front, back) = parallel::join(|| solve_all(front), || solve_all(back));
        Ok([front, back].concat())
    }

    fn brute_force(input: &Vec<Case>, budget: &mut Budget) -> Option<Vec<u64>> {
        each(input, |case| count_by_subsets(case, budget))
    }

    fn read_and_solve(scanner: &mut Scanner) -> Result<Result<Vec<u64>>, ReadError> {
        let mut ahead = scanner.clone();
        if let Some(answers) = solve_in_turns(&mut ahead) {
            *scanner = ahead;
            return Ok(Ok(answers));
        }
        let (mut case, mut counter) = (Case::default(), Counter::default());
        cases::read(scanner, |scanner| case.read(scanner).map(|()| counter.ways(&case))).map(Ok)
    }
}

/// Two threads take turns at the scanner, and each solves the case that it has read. `None` if the
/// cases are too small for that to pay, or on a fault, which one pass then reports.
fn solve_in_turns(scanner: &mut Scanner) -> Option<Vec<u64>> {
    let bytes = scanner.rest().len();
    let count = scanner.size(phrase!("the number of cases"), 2..=bytes / BYTES_FOR_A_TURN).ok()?;
    let unread = Mutex::new((scanner, 0..count));
    let work = || {
        let (mut case, mut counter, mut numbered) = (Case::default(), Counter::default(), Vec::new());
        loop {
            let mut turn = unread.lock().ok()?;
            let Some(index) = turn.1.next() else { return Some(numbered) };
            case.read(turn.0).ok()?;
            drop(turn);
            numbered.push((index, counter.ways(&case)));
        }
    };
    let (one, other) = parallel::join(work, work);
    let mut numbered = [one?, other?].concat();
    numbered.sort_unstable();
    Some(numbered.into_iter().map(|(_, ways)| ways).collect())
}

/// The reference, in linear time. It keeps its memory from case to case.
#[derive(Default)]
struct Counter {
    /// Twice a distance, or twice a range plus one: a destination sorts before a plane that just reaches it.
    events: Vec<u32>,
    spare: Vec<u32>,
}

impl Counter {
    fn ways(&mut self, case: &Case) -> u64 {
        self.events.clear();
        self.events.extend(case.distances.iter().map(|distance| distance << 1));
        self.events.extend(case.ranges.iter().map(|range| range << 1 | 1));
        self.spare.resize(self.events.len(), 0);
        self.sort();

        // No branch, since planes and destinations alternate at random. The count wraps below zero
        // only after a plane has had no choice, and then the product is 0 anyway.
        let (mut planes, mut free) = (0, 0u32);
        let spare = &mut self.spare[..];
        for &event in &self.events {
            spare[planes] = free;
            planes += (event & 1) as usize;
            free = free.wrapping_add(1).wrapping_sub(2 * (event & 1));
        }
        // Four products at once hide the latency of the remainder.
        let (fours, rest) = self.spare[..planes].as_chunks::<4>();
        let mut lanes = [1; 4];
        for four in fours {
            for lane in 0..4 {
                lanes[lane] = lanes[lane] * u64::from(four[lane]) % MODULUS;
            }
        }
        product(lanes.into_iter().chain(rest.iter().map(|&free| free.into())))
    }

    /// A radix sort of the 30 bits of value. It is stable, and destinations are listed first.
    fn sort(&mut self) {
        const BITS: usize = 10;
        if self.events.len() < 512 {
            return self.events.sort_unstable();
        }
        let digit = |event: u32, pass: usize| (event >> (1 + BITS * pass)) as usize % (1 << BITS);
        let mut starts = [[0u32; 1 << BITS]; 3];
        for &event in &self.events {
            for (pass, counts) in starts.iter_mut().enumerate() {
                counts[digit(event, pass)] += 1;
            }
        }
        for (pass, starts) in starts.iter_mut().enumerate() {
            let mut total = 0;
            for start in starts.iter_mut() {
                total += std::mem::replace(start, total);
            }
            let spare = &mut self.spare[..];
            for &event in &self.events {
                let start = &mut starts[digit(event, pass)];
                spare[*start as usize] = event;
                *start += 1;
            }
            std::mem::swap(&mut self.events, &mut self.spare);
        }
    }
}

fn each(input: &[Case], ways: impl FnMut(&Case) -> Option<u64>) -> Option<Vec<u64>> {
    input.iter().map(ways).collect()
}

fn product(factors: impl Iterator<Item = u64>) -> u64 {
    factors.fold(1, |product, factor| product * factor % MODULUS)
}

fn sorted(values: &[u32]) -> Vec<u32> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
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
        let mut counter = Counter::default();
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
            assert_eq!(counter.ways(&case), plain, "{case:?}");
            possible += usize::from(plain > 0);
        }
        assert!((50..290).contains(&possible), "{possible}");
    }

    #[test]
    fn two_threads_give_the_results_or_the_error_of_one_pass() {
        parallel::enable(|| true);
        let limits = Limits { cases: 7, size: Size::Total(3 * PLANES_FOR_A_THREAD) };
        let input = Planes::generate(1, &limits, &mut Random::for_test(1)).unwrap();
        let plain: Vec<_> = input.iter().map(|case| product(choices(case, |d, r| d <= r))).collect();
        let clean = String::from_utf8(Writer::text_of(|writer| Planes::write_input(&input, writer))).unwrap();
        assert_eq!(Planes::solve(&input).unwrap(), plain);
        assert_eq!(solve_in_turns(&mut Scanner::new(clean.as_bytes())), Some(plain));

        let (front, back) = clean.split_at(clean.len() / 2);
        for text in [format!("{front}x{back}"), front.to_owned(), format!("{clean} 1"), format!("8{}", &clean[1..])] {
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

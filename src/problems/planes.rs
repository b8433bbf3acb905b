//! Planes on the runway: in how many ways each destination gets its own plane of enough range.

use std::ops::RangeInclusive;

use super::cases;
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{self, cuts, towards, without};
use crate::base::scanner::BATCH;
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MODULUS: u64 = 1_000_000_007;
pub(crate) const MAX_VALUE: u32 = 1_000_000_000;
const VALUES: RangeInclusive<i64> = 1..=MAX_VALUE as i64;

pub(crate) struct Planes;

/// The destinations and the planes. Both lists have the same length.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Case {
    pub(crate) distances: Vec<u32>,
    pub(crate) ranges: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) size: Size,
}

/// How many planes there are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Size {
    EachAtMost(usize),
    Total(usize),
}

impl Limits {
    /// The planes in a generated case that has to be large.
    pub(crate) fn full_case(&self) -> usize {
        match self.size {
            Size::EachAtMost(planes) => planes,
            Size::Total(planes) => planes / self.cases,
        }
    }

    /// The planes in any generated case.
    pub(crate) fn case_sizes(&self) -> RangeInclusive<usize> {
        let full = self.full_case();
        match self.size {
            Size::EachAtMost(_) => full.div_ceil(2).max(2)..=full,
            Size::Total(_) => full - full / 20..=full + full / 20 + 1,
        }
    }

    /// Whether a case can have more ways than the modulus: 13! is the first factorial above it.
    pub(crate) fn needs_modulus(&self) -> bool {
        self.full_case() >= 13
    }
}

impl Problem for Planes {
    const NAME: &'static str = "planes";
    const STATEMENT: Translated<&'static str> = markdown!("planes");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/planes");
    const SAMPLES: &'static [Sample] = &[Sample { input: "2\n4\n3 1 5 2\n6 4 1 5\n2\n5 1\n4 4\n", answer: "4\n0\n" }];

    type Input = Vec<Case>;
    type Answer = Vec<u64>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Vec<Case>, ReadError> {
        cases::read(scanner, |scanner| {
            let mut case = Case::default();
            case.read(scanner).map(|()| case)
        })
    }

    fn write_input(input: &Vec<Case>, writer: &mut Writer) {
        cases::write(input, writer, |case, writer| {
            writer.int(case.distances.len()).end_line();
            writer.ints(case.distances.iter().copied()).end_line();
            writer.ints(case.ranges.iter().copied()).end_line();
        });
    }

    fn read_answer(input: &Vec<Case>, scanner: &mut Scanner) -> Result<Vec<u64>, ReadError> {
        cases::read_answers(input, scanner, |_, scanner| read_ways(scanner))
    }

    fn write_answer(answer: &Vec<u64>, writer: &mut Writer) {
        for &ways in answer {
            writer.int(ways).end_line();
        }
    }

    fn check_limits(limits: &Limits, input: &Vec<Case>) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        let sizes = input.iter().map(|case| case.ranges.len());
        match limits.size {
            Size::Total(most) => at_most(phrase!("the sum of N"), sizes.sum(), most),
            Size::EachAtMost(most) => {
                sizes.zip(1..).try_for_each(|(size, case)| at_most(phrase!("N of case {case}", case), size, most))
            }
        }
    }

    fn describe_limits(limits: &Limits) -> Message {
        let cases = pretty_number(limits.cases as u64);
        match limits.size {
            Size::EachAtMost(planes) => format!("T ≤ {cases}, N ≤ {}", pretty_number(planes as u64)).into(),
            Size::Total(planes) => format!("T ≤ {cases}, ΣN ≤ {}", pretty_number(planes as u64)).into(),
        }
    }

    fn shrink(input: &Vec<Case>) -> impl Iterator<Item = Vec<Case>> {
        shrinking::list(input, Case::shrink)
    }
}

impl Case {
    /// Replaces this case with the next one, in the same memory.
    pub(crate) fn read(&mut self, scanner: &mut Scanner) -> Result<(), ReadError> {
        let count = scanner.count(phrase!("the number of planes"), 1, 4)?;
        read_values(
            scanner,
            count,
            |number| message!("distance {number} of {count}", number, count),
            &mut self.distances,
        )?;
        read_values(scanner, count, |number| message!("range {number} of {count}", number, count), &mut self.ranges)
    }

    /// Smaller cases. Sorting comes first: then a cut removes planes together with destinations that they reach.
    fn shrink(&self) -> impl Iterator<Item = Self> {
        let mut sorted = self.clone();
        sorted.distances.sort_unstable();
        sorted.ranges.sort_unstable();
        let mut levels = [&self.distances[..], &self.ranges].concat();
        levels.sort_unstable();
        levels.dedup();
        let ranked = self.map(|value| levels.partition_point(|&level| level <= value) as u32);
        let fewer = cuts(self.ranges.len())
            .map(|cut| Self { distances: without(&self.distances, cut.clone()), ranges: without(&self.ranges, cut) });
        // Equal values sink together, so that a tie stays one.
        let lower = levels.into_iter().flat_map(move |level| {
            towards(1, level.into()).map(move |low| self.map(|value| if value == level { low as u32 } else { value }))
        });
        [sorted, ranked].into_iter().filter(move |tidier| tidier != self).chain(fewer).chain(lower)
    }

    fn map(&self, change: impl Fn(u32) -> u32) -> Self {
        let changed = |values: &[u32]| values.iter().map(|&value| change(value)).collect();
        Self { distances: changed(&self.distances), ranges: changed(&self.ranges) }
    }
}

pub(crate) fn read_values(
    scanner: &mut Scanner,
    count: usize,
    what: impl Fn(usize) -> Message,
    values: &mut Vec<u32>,
) -> Result<(), ReadError> {
    values.clear();
    values.reserve_exact(count);
    // Clearing the batch would cost more than reading a short list.
    if count >= 32 {
        let mut buffer = [0; BATCH];
        while values.len() < count {
            let batch = &mut buffer[..BATCH.min(count - values.len())];
            if !scanner.try_ints(batch, VALUES) {
                break;
            }
            values.extend(batch.iter().map(|&value| value as u32));
        }
    }
    for number in values.len() + 1..=count {
        values.push(scanner.int(|| what(number), VALUES)? as u32);
    }
    Ok(())
}

/// One case's answer.
pub(crate) fn read_ways(scanner: &mut Scanner) -> Result<u64, ReadError> {
    let mut ahead = scanner.clone();
    match ahead.int(phrase!("the number of ways"), i64::MIN..=i64::MAX) {
        Ok(ways) if !(0..MODULUS as i64).contains(&ways) => {
            let most = MODULUS - 1;
            Err(ahead.error(message!(
                "{ways} is not reduced modulo 10⁹ + 7; the number of ways must be from 0 to {most}",
                ways,
                most
            )))
        }
        _ => Ok(scanner.int(phrase!("the number of ways modulo 10⁹ + 7"), 0..=MODULUS as i64 - 1)? as u64),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Case>, String> {
        Planes::read_input(&mut Scanner::new(text.as_bytes())).map_err(|error| error.to_string())
    }

    /// Range 700 of 1000 is this token, well inside a batch.
    fn with_range(token: &str) -> String {
        format!("1\n1000\n{}\n{}{token} {}\n", "5 ".repeat(1000), "7 ".repeat(699), "7 ".repeat(300))
    }

    #[test]
    fn a_fault_inside_a_batch_keeps_its_place_and_cause() {
        for (token, cause) in [
            ("0", "`0` is too small for range 700 of 1000"),
            ("1000000001", "`1000000001` is too large for range 700 of 1000"),
            ("4294967303", "`4294967303` is too large for range 700 of 1000"),
            ("7x", "an integer is expected for range 700 of 1000, not `7x`"),
        ] {
            let error = read(&with_range(token)).unwrap_err();
            assert!(error.starts_with(&format!("case 1, line 4, column 1399: {cause}")), "{error}");
        }
        assert_eq!(read(&with_range("+09")).unwrap()[0].ranges[698..701], [7, 9, 7]);
    }

    #[test]
    fn a_subtask_limits_each_case_or_their_sum() {
        let input = read(Planes::SAMPLES[0].input).unwrap();
        let fits = |cases, size| Planes::check_limits(&Limits { cases, size }, &input).is_ok();
        assert!(fits(2, Size::EachAtMost(4)) && fits(2, Size::Total(6)));
        assert!(!fits(1, Size::EachAtMost(4)) && !fits(2, Size::EachAtMost(3)) && !fits(2, Size::Total(5)));
    }

    #[test]
    fn a_tie_shrinks_to_one_plane() {
        let has_tie =
            |input: &Vec<Case>| input.iter().any(|case| case.ranges.iter().any(|r| case.distances.contains(r)));
        let mut input = read("2  1 5 6  4 900 31 500 77 40 950 100 500").unwrap();
        while let Some(smaller) = { Planes::shrink(&input).find(has_tie) } {
            input = smaller;
        }
        assert_eq!(input, read("1  1 1 1").unwrap());
    }
}

//! Halley's comet: how many people could not see a comet that returns every `period` years.

use std::ops::RangeInclusive;

use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{self, towards};
use crate::base::scanner::BATCH;
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_YEAR: i64 = 10i64.pow(18);
const YEARS: RangeInclusive<i64> = -MAX_YEAR..=MAX_YEAR;

pub(crate) struct Comet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Input {
    pub(crate) orbit: Orbit,
    pub(crate) lives: Vec<Life>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Orbit {
    pub(crate) period: i64,
    pub(crate) first: i64,
}

/// The years of birth and death, in this order. An array, so that a batch of numbers is a batch of lives.
pub(crate) type Life = [i64; 2];

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) people: usize,
    pub(crate) max_year: i64,
}

impl Limits {
    /// Whether the years are too long for 32 bits and for a double.
    pub(crate) fn has_long_years(&self) -> bool {
        self.max_year >= 10i64.pow(17)
    }
}

impl Problem for Comet {
    const NAME: &'static str = "comet";
    const STATEMENT: Translated<&'static str> = markdown!("comet");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/comet");
    const SAMPLES: &'static [Sample] = &[Sample { input: "3 5 1\n2 4\n1 5\n5 7\n", answer: "1\n" }];

    type Input = Input;
    type Answer = u64;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Input, ReadError> {
        let (people, orbit) = read_header(scanner)?;
        let mut lives = Vec::with_capacity(people);
        read_lives(scanner, people, |batch| lives.extend_from_slice(batch))?;
        Ok(Input { orbit, lives })
    }

    fn write_input(input: &Input, writer: &mut Writer) {
        writer.int(input.lives.len()).int(input.orbit.period).int(input.orbit.first).end_line();
        for &life in &input.lives {
            writer.ints(life).end_line();
        }
    }

    fn read_answer(_: &Input, scanner: &mut Scanner) -> Result<u64, ReadError> {
        Ok(scanner.int(phrase!("the number of people"), 0..=i64::MAX)? as u64)
    }

    fn write_answer(answer: &u64, writer: &mut Writer) {
        writer.int(*answer).end_line();
    }

    fn check_limits(limits: &Limits, input: &Input) -> Result<(), Message> {
        at_most(phrase!("the number of people"), input.lives.len(), limits.people)?;
        at_most(phrase!("the period"), input.orbit.period, limits.max_year)?;
        let (earliest, latest) = input.year_span();
        if earliest < 0 {
            return Err(message!("the earliest year is {earliest}, but the subtask allows no negative year", earliest));
        }
        at_most(phrase!("the latest year"), latest, limits.max_year)
    }

    fn describe_limits(limits: &Limits) -> Message {
        let (people, max_year) = (pretty_number(limits.people as u64), pretty_number(limits.max_year as u64));
        message!("N ≤ {people}, years from 0 to {max_year}", people, max_year)
    }

    fn shrink(input: &Input) -> impl Iterator<Item = Input> {
        let Input { orbit, ref lives } = *input;
        let fewer_people = shrinking::cuts(lives.len()).map(|cut| shrinking::without(lives, cut));
        let earliest = input.year_span().0.max(0);
        let all_earlier = towards(0, earliest).map(move |year| Input {
            orbit: Orbit { first: orbit.first - (earliest - year), ..orbit },
            lives: lives.iter().map(|life| life.map(|each| each - (earliest - year))).collect(),
        });
        let periods = towards(1, orbit.period).map(move |period| Orbit { period, ..orbit });
        let firsts = towards(0, orbit.first).map(move |first| Orbit { first, ..orbit });
        let with_lives = move |lives| Input { orbit, lives };
        (fewer_people.map(with_lives).chain(all_earlier))
            .chain(shrinking::each(lives, move |&life| earlier_lives(life, orbit.period)).map(with_lives))
            .chain(periods.chain(firsts).map(|orbit| Input { orbit, lives: lives.clone() }))
    }
}

impl Input {
    /// The answer of a program whose years overflow 32 bits. Frozen: the generator draws until it is wrong.
    pub(crate) fn count_in_32_bits(&self) -> u64 {
        let (period, first) = ((self.orbit.period as i32).max(1), self.orbit.first as i32);
        let misses =
            |&[born, died]: &[i32; 2]| died < first || died.wrapping_sub(died.wrapping_sub(first) % period) < born;
        self.lives.iter().map(|life| life.map(|year| year as i32)).filter(misses).count() as u64
    }

    fn year_span(&self) -> (i64, i64) {
        let first = self.orbit.first;
        self.lives
            .iter()
            .fold((first, first), |(earliest, latest), &[born, died]| (earliest.min(born), latest.max(died)))
    }
}

/// Smaller lives. Whole periods go first, since they keep a birth or a death in its comet year.
fn earlier_lives([born, died]: Life, period: i64) -> impl Iterator<Item = Life> {
    let periods = born.max(0) / period;
    let moved = towards(0, periods).map(move |left| [born, died].map(|year| year - (periods - left) * period));
    let ends_sooner = towards(born.max(0).min(died), died).map(move |died| [born, died]);
    moved.chain(ends_sooner).chain(towards(died.min(0), born).map(move |born| [born, died]))
}

/// The number of people, and the orbit.
pub(crate) fn read_header(scanner: &mut Scanner) -> Result<(usize, Orbit), ReadError> {
    let people = scanner.count(phrase!("the number of people"), 1, 4)?;
    let period = scanner.int(phrase!("the period"), 1..=MAX_YEAR)?;
    Ok((people, Orbit { period, first: scanner.int(phrase!("the comet's first year"), YEARS)? }))
}

/// Hands `people` lives to `take`, a batch at a time.
pub(crate) fn read_lives(scanner: &mut Scanner, people: usize, take: impl FnMut(&[Life])) -> Result<(), ReadError> {
    match read_lives_up_to(scanner, people, take)? {
        count if count < people => Err(scanner.early_end(message!(
            "the file ends after {count} life span of {people}" | "the file ends after {count} life spans of {people}",
            count,
            people
        ))),
        _ => Ok(()),
    }
}

/// [`read_lives`] that may also stop at the end of the text. Returns how many it read.
pub(crate) fn read_lives_up_to(
    scanner: &mut Scanner,
    most: usize,
    mut take: impl FnMut(&[Life]),
) -> Result<usize, ReadError> {
    let mut buffer = [[0; 2]; BATCH / 2];
    for done in (0..most).step_by(buffer.len()) {
        let batch = &mut buffer[..(most - done).min(BATCH / 2)];
        let mut ahead = scanner.clone();
        if ahead.try_ints(batch.as_flattened_mut(), YEARS) && batch.iter().all(|[born, died]| born <= died) {
            *scanner = ahead;
            take(batch);
            continue;
        }
        for index in done..done + batch.len() {
            if scanner.at_end() {
                return Ok(index);
            }
            take(&[read_life(scanner, index + 1)?]);
        }
    }
    Ok(most)
}

fn read_life(scanner: &mut Scanner, person: usize) -> Result<Life, ReadError> {
    let born = scanner.int(phrase!("the year of birth of person {person}", person), YEARS)?;
    let died = scanner.int(phrase!("the year of death of person {person}", person), YEARS)?;
    if died < born {
        return Err(scanner.error(message!(
            "person {person} dies in {died}, before being born in {born}",
            person,
            died,
            born
        )));
    }
    Ok([born, died])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Input, String> {
        Comet::read_input(&mut Scanner::new(text.as_bytes())).map_err(|error| error.to_string())
    }

    /// Person 700 of 1000 has this line, well inside a batch.
    fn with_line(line: &str) -> String {
        format!("1000 5 1\n{}{line}\n{}", "10 20\n".repeat(699), "10 20\n".repeat(300))
    }

    #[test]
    fn a_fault_inside_a_batch_keeps_its_place_and_cause() {
        for (line, message) in [
            ("7 6", "line 701, column 3: person 700 dies in 6, before being born in 7"),
            ("7 8.0", "line 701, column 3: an integer is expected for the year of death of person 700, not `8.0`"),
            ("7 1000000000000000001", "line 701, column 3: `1000000000000000001` is too large for the year of death"),
            ("", "line 1001, column 6: the file ends after 999 life spans of 1000"),
        ] {
            let error = read(&with_line(line)).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn odd_spelling_inside_a_batch_is_read() {
        let lives = read(&with_line("-007\u{A0}+8\r")).unwrap().lives;
        assert_eq!(lives[698..701], [[10, 20], [-7, 8], [10, 20]]);
        assert_eq!(lives.len(), 1000);
    }

    #[test]
    fn a_header_that_promises_too_much_is_refused() {
        assert!(read("999999999999 5 1\n1 2\n").unwrap_err().contains("the number of people is 999999999999, but"));
    }

    #[test]
    fn a_subtask_takes_no_negative_or_late_year() {
        let check = |text| Comet::check_limits(&Limits { people: 1, max_year: 100 }, &read(text).unwrap());
        assert_eq!(check("1 100 100 0 100"), Ok(()));
        for text in ["1 5 1 -1 3", "1 5 -1 1 3", "1 5 1 1 101", "1 5 101 1 3", "1 101 1 1 3", "2 5 1 1 3 1 3"] {
            assert!(check(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_death_in_a_comet_year_shrinks_to_tiny_numbers() {
        let shows_fault = |Input { orbit, lives }: &Input| {
            lives.iter().any(|&[_, died]| died >= orbit.first && (died - orbit.first) % orbit.period == 0)
        };
        let mut input = read("3 1000 5000000  1 2  7000990 7001000  8000001 8000002").unwrap();
        while let Some(smaller) = { Comet::shrink(&input).find(shows_fault) } {
            input = smaller;
        }
        assert_eq!(input, read("1 1 0  0 0").unwrap());
    }
}

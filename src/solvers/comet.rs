//! `comet`: a person saw the comet if its last visit up to their death is not before their birth.
//!
//! That is one remainder for each person: O(N) time, and O(1) memory when solved while reading.

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, ReadError, Result, Scanner, parallel, phrase};
use crate::problems::comet::{self, Comet, Input, Life, Orbit};

/// The size from which a second thread saves more than it costs.
const BYTES_FOR_TWO_THREADS: usize = 1 << 20;

impl Solver for Comet {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "birth-year-excluded",
            mistake: Some(phrase!("a comet in the year of birth did not count")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(count(input, |orbit, [born, died]| misses(orbit, [born + 1, died]))),
        },
        KnownWrong {
            name: "death-year-excluded",
            mistake: Some(phrase!("a comet in the year of death did not count")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(count(input, |orbit, [born, died]| misses(orbit, [born, died - 1]))),
        },
        KnownWrong {
            name: "comes-before-first",
            mistake: Some(phrase!("the comet also came before its first year")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                Some(count(input, |orbit, [born, died]| (died - orbit.first).rem_euclid(orbit.period) > died - born))
            },
        },
        KnownWrong {
            name: "short-life-never-sees",
            mistake: Some(phrase!("nobody who lived for less than a period saw the comet")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                Some(count(input, |orbit, [born, died]| died - born + 1 < orbit.period || misses(orbit, [born, died])))
            },
        },
        KnownWrong {
            name: "32-bit",
            mistake: Some(phrase!("the years overflowed 32-bit integers")),
            expect: |limits| Expectation::Fails.when(limits.has_long_years()),
            solve: |input, _| Some(input.count_in_32_bits()),
        },
        KnownWrong {
            name: "doubles",
            mistake: Some(phrase!("the years were rounded to floating-point numbers")),
            expect: |limits| Expectation::Fails.when(limits.has_long_years()),
            solve: |input, _| Some(count(input, misses_in_doubles)),
        },
        KnownWrong {
            name: "counts-the-others",
            mistake: Some(phrase!("you counted the people who could see the comet, not those who could not")),
            // Exactly half may see it.
            expect: |_| Expectation::Anything,
            solve: |input, _| Some(count(input, |orbit, life| !misses(orbit, life))),
        },
        KnownWrong {
            name: "year-by-year",
            mistake: None,
            expect: |limits| Expectation::TOO_SLOW.when(limits.has_long_years() && limits.people >= 10_000),
            solve: Self::brute_force,
        },
        KnownWrong {
            name: "comet-by-comet",
            mistake: None,
            expect: |limits| Expectation::TOO_SLOW.when(limits.has_long_years()),
            solve: walk_comets,
        },
    ];

    fn solve(input: &Input) -> Result<u64> {
        Ok(count_missing(input.orbit, &input.lives))
    }

    fn brute_force(Input { orbit, lives }: &Input, budget: &mut Budget) -> Option<u64> {
        let mut missing = 0;
        'people: for &[born, died] in lives {
            for year in born..=died {
                budget.spend(4)?;
                if year >= orbit.first && (year - orbit.first) % orbit.period == 0 {
                    continue 'people;
                }
            }
            missing += 1;
        }
        Some(missing)
    }

    fn read_and_solve(scanner: &mut Scanner) -> Result<Result<u64>, ReadError> {
        let (people, orbit) = comet::read_header(scanner)?;
        let rest = scanner.rest();
        if rest.len() >= BYTES_FOR_TWO_THREADS
            && let Some(missing) = count_in_halves(rest, people, orbit)
        {
            scanner.advance(rest.len());
            return Ok(Ok(missing));
        }
        let mut missing = 0;
        comet::read_lives(scanner, people, |batch| missing += count_missing(orbit, batch))?;
        Ok(Ok(missing))
    }
}

#[inline]
fn misses(orbit: Orbit, [born, died]: Life) -> bool {
    let since_last_visit = died.abs_diff(orbit.first) % orbit.period as u64;
    (died < orbit.first) | (since_last_visit as i64 > died - born)
}

fn count_missing(orbit: Orbit, lives: &[Life]) -> u64 {
    // A division would take a third of the time. This quotient is the true one, or one less.
    let (period, reciprocal) = (orbit.period as u64, u128::from(u64::MAX / orbit.period as u64));
    let misses = |&&[born, died]: &&Life| {
        let years = died.abs_diff(orbit.first);
        let rest = years - ((u128::from(years) * reciprocal) >> 64) as u64 * period;
        (died < orbit.first) | (rest.min(rest.wrapping_sub(period)) as i64 > died - born)
    };
    lives.iter().filter(misses).count() as u64
}

/// Counts on two threads. `None` unless each half is a list of lives and they add up. Then one pass
/// finds the fault's place, or reads a file whose lines do not hold whole lives.
fn count_in_halves(text: &[u8], people: usize, orbit: Orbit) -> Option<u64> {
    let middle = text.len() / 2;
    let (front, back) = text.split_at(middle + memchr::memchr(b'\n', &text[middle..])?);
    let count_half = |half| {
        let mut scanner = Scanner::new(half);
        let mut missing = 0;
        let read = comet::read_lives_up_to(&mut scanner, people, |batch| missing += count_missing(orbit, batch));
        Some((read.ok().filter(|_| scanner.at_end())?, missing))
    };
    let (front, back) = parallel::join(|| count_half(front), || count_half(back));
    let ((front_people, front_missing), (back_people, back_missing)) = (front?, back?);
    (front_people + back_people == people).then_some(front_missing + back_missing)
}

fn count(input: &Input, misses: impl Fn(Orbit, Life) -> bool) -> u64 {
    input.lives.iter().filter(|&&life| misses(input.orbit, life)).count() as u64
}

fn misses_in_doubles(orbit: Orbit, life: Life) -> bool {
    let [born, died] = life.map(|year| year as f64);
    let (period, first) = (orbit.period as f64, orbit.first as f64);
    died < first || first + ((died - first) / period).floor() * period < born
}

fn walk_comets(Input { orbit, lives }: &Input, budget: &mut Budget) -> Option<u64> {
    let mut missing = 0;
    for &[born, died] in lives {
        let mut visit = orbit.first;
        while visit < born {
            budget.spend(1)?;
            visit += orbit.period;
        }
        missing += u64::from(visit > died);
    }
    Some(missing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Random, Writer};
    use crate::problems::Problem;
    use crate::problems::comet::MAX_YEAR;

    fn random_input(people: usize, centre: i64, random: &mut Random) -> Input {
        let orbit = Orbit { period: random.range(1..=12), first: random.range(-20..=20) };
        let life = |_| {
            let born = centre + random.range(-30..=20);
            [born, born + random.range(0..=10)]
        };
        Input { orbit, lives: (0..people).map(life).collect() }
    }

    #[test]
    fn negative_and_extreme_years_equal_the_brute_force() {
        let mut random = Random::for_test(0);
        for _ in 0..2000 {
            let centre = random.pick(&[0, 30 - MAX_YEAR, MAX_YEAR - 30]);
            let mut input = random_input(5, centre, &mut random);
            input.orbit.first = random.pick(&[input.orbit.first, -MAX_YEAR, MAX_YEAR]);
            input.orbit.period = random.pick(&[input.orbit.period, MAX_YEAR]);
            assert_eq!(Comet::solve(&input).ok(), Comet::brute_force(&input, &mut Budget::full()), "{input:?}");
        }
    }

    #[test]
    fn two_threads_give_the_result_or_the_error_of_one_pass() {
        parallel::enable(|| true);
        let input = random_input(30_000, MAX_YEAR / 2, &mut Random::for_test(1));
        let clean = String::from_utf8(Writer::text_of(|writer| Comet::write_input(&input, writer))).unwrap();
        let lives = &clean[clean.find('\n').unwrap()..];
        assert!(lives.len() > BYTES_FOR_TWO_THREADS);
        assert_eq!(count_in_halves(lives.as_bytes(), 30_000, input.orbit), Comet::solve(&input).ok());

        let lives_across_lines = clean.replace('\n', "\t").replace(' ', "\n");
        let fault_in_the_back = format!("{}x\n", clean.trim_end());
        let miscounted = ["29999", "30001", "10"].map(|people| clean.replacen("30000", people, 1));
        for text in [clean, lives_across_lines, fault_in_the_back].iter().chain(&miscounted) {
            let (mut fast, mut plain) = (Scanner::new(text.as_bytes()), Scanner::new(text.as_bytes()));
            let expected = Comet::read_input(&mut plain).map(|input| Comet::solve(&input).unwrap());
            assert_eq!(Comet::read_and_solve(&mut fast).map(Result::unwrap), expected);
            assert_eq!(fast.finish(crate::base::scanner::THE_INPUT), plain.finish(crate::base::scanner::THE_INPUT));
        }
    }
}

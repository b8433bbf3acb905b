//! Comet inputs, and version 1 of their generator.
//!
//! Each mistake at a bound errs in one direction only, so one planted life exposes it. Doubles err
//! both ways, so beyond their exact range only one group of lives comes near a comet: see
//! [`Timeline::lives_that_doubles_confuse`].

mod version_2;
#[cfg(test)]
mod version_2_tests;

use super::games::any_magnitude;
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result, fail};
use crate::problems::comet::{Comet, Input, Life, Limits, MAX_YEAR, Orbit};

/// The year up to which a double holds every year.
const EXACT_YEARS: i64 = 1 << 53;
const MAX_DRAWS: usize = 200;

impl Generator for Comet {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["people", "max_year"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        Ok(Limits { people: params.size("people", 8..=20_000_000)?, max_year: params.int("max_year", 50..=MAX_YEAR)? })
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Input> {
        if version >= 2 {
            return version_2::generate(version, limits, random);
        }
        for _ in 0..MAX_DRAWS {
            let input = draw(limits, random);
            // Overflow scrambles the years, so its count can be right by chance.
            if !limits.has_long_years() || input.count_in_32_bits() != count_missing(&input) {
                return Ok(input);
            }
        }
        fail!("none of {MAX_DRAWS} comet inputs breaks 32-bit integers; raise `people`")
    }

    fn spares(version: u32, limits: &Limits, solution: &str) -> bool {
        match solution {
            // No life is shorter than a period of 1, and nobody lived before year 0.
            "short-life-never-sees" => version >= 2 && version_2::comes_yearly(limits),
            "comes-before-first" => version_2::starts_in_year_zero(version, limits),
            _ => false,
        }
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Input {
        if is_huge {
            return few_late_lives(size, random);
        }
        let span = 4 * size as i64;
        let orbit = Orbit { period: random.range(1..=size as i64 + 2), first: random.range(0..=span / 2) };
        let people = random.size(1..=size);
        let life = |_| {
            let born = random.range(0..=span);
            [born, born + random.range(0..=orbit.period + 1)]
        };
        Input { orbit, lives: (0..people).map(life).collect() }
    }
}

/// The right answer.
fn count_missing(&Input { orbit: Orbit { period, first }, ref lives }: &Input) -> u64 {
    lives.iter().filter(|&&[born, died]| died < first || died - (died - first) % period < born).count() as u64
}

/// Lives that begin or end within two years of a late visit, where a rounded quotient is off by one.
fn few_late_lives(people: usize, random: &mut Random) -> Input {
    let mut up_to = |most: i64| any_magnitude(most as u64, random) as i64;
    let (period, early) = (up_to(MAX_YEAR / 8), up_to(MAX_YEAR / 2));
    let first = random.pick(&[early, early, MAX_YEAR / 2 - early]);
    let visits = (MAX_YEAR - first) / period;
    let life = |_| {
        let year = first + random.range(1..=visits - 1) * period + random.range(-2..=2);
        let years = if random.chance(1, 8) { random.range(0..=period) } else { random.range(0..=2) };
        random.pick(&[[year, year + years], [year - years, year]]).map(|year| year.clamp(0, MAX_YEAR))
    };
    Input { orbit: Orbit { period, first }, lives: (0..people).map(life).collect() }
}

fn draw(limits: &Limits, random: &mut Random) -> Input {
    let timeline = Timeline::draw(limits.max_year, random);
    let mut planted = Vec::from([Corner::BornWithComet, Corner::DiedWithComet, Corner::BeforeFirst]);
    // Each of these costs a walk from year to year a whole period.
    planted.extend(std::iter::repeat_n(Corner::BetweenComets, limits.people / 100));
    let mut planted: Vec<_> = planted.into_iter().map(|corner| timeline.corner_life(corner, random)).collect();
    if limits.has_long_years() {
        planted.extend(timeline.lives_that_doubles_confuse(random));
    }

    // The share differs between files, so that the answers do.
    let seeing_percent = random.below(81) + 10;
    let mut lives = Vec::with_capacity(limits.people);
    lives.extend((planted.len()..limits.people).map(|_| match random.index(8 * Corner::ALL.len()) {
        index if index < Corner::ALL.len() => timeline.corner_life(Corner::ALL[index], random),
        _ => timeline.ordinary_life(random.chance(seeing_percent, 100), random),
    }));
    plant(&mut lives, planted, random);
    Input { orbit: timeline.orbit, lives }
}

/// Puts each of the `planted` lives at a random place among the others.
fn plant(lives: &mut Vec<Life>, planted: impl IntoIterator<Item = Life>, random: &mut Random) {
    for life in planted {
        let last = lives.len();
        lives.push(life);
        lives.swap(last, random.index(last + 1));
    }
}

#[derive(Clone, Copy)]
enum Corner {
    /// Shorter than a period, like the next.
    BornWithComet,
    DiedWithComet,
    /// Over a year in which the comet would have come, had it come before its first year.
    BeforeFirst,
    /// Every year between two visits.
    BetweenComets,
    OneYear,
    DiedWithFirstComet,
}

impl Corner {
    const ALL: [Self; 6] = [
        Self::BornWithComet,
        Self::DiedWithComet,
        Self::BeforeFirst,
        Self::BetweenComets,
        Self::OneYear,
        Self::DiedWithFirstComet,
    ];
}

/// The comet's visits, numbered from 0; negative numbers go on backwards. Each from `earliest` to
/// `latest` has a whole period after it within the allowed years.
struct Timeline {
    orbit: Orbit,
    earliest: i64,
    latest: i64,
    latest_exact: i64,
    /// More than a double can be off by.
    rounding: i64,
}

impl Timeline {
    fn draw(max_year: i64, random: &mut Random) -> Self {
        // Near the cube root, both the years in a period and the visits are too many to walk through.
        let root = cube_root(max_year);
        let period = random.range(2 * root..=4 * root);
        let first = 2 * period + random.range(0..=max_year.min(EXACT_YEARS) / 8);
        let latest_before = |year: i64| (year - first) / period - 1;
        Self {
            orbit: Orbit { period, first },
            earliest: -(first / period),
            latest: latest_before(max_year),
            latest_exact: latest_before(max_year.min(EXACT_YEARS)),
            rounding: max_year >> 49,
        }
    }

    fn year_of(&self, visit: i64) -> i64 {
        self.orbit.first + visit * self.orbit.period
    }

    /// A life of which neither end is near a visit.
    fn ordinary_life(&self, spans_a_visit: bool, random: &mut Random) -> Life {
        let visit = random.range(self.earliest..=self.latest - 1);
        let last_visit = match spans_a_visit {
            false => visit,
            true if random.chance(1, 8) => random.range(visit + 1..=self.latest),
            true => visit + 1,
        };
        let clear = self.rounding + 1..=self.orbit.period - self.rounding - 1;
        let [one, other] = [visit, last_visit].map(|visit| self.year_of(visit) + random.range(clear.clone()));
        [one.min(other), one.max(other)]
    }

    fn corner_life(&self, corner: Corner, random: &mut Random) -> Life {
        let Orbit { period, first } = self.orbit;
        let comet = self.year_of(random.range(0..=self.latest_exact));
        let years = random.range(1..=period - 2);
        match corner {
            Corner::BornWithComet => [comet, comet + years],
            Corner::DiedWithComet => [comet - years, comet],
            Corner::BeforeFirst => {
                let missed_visit = self.year_of(random.range(self.earliest + 1..=-1));
                [missed_visit - years, missed_visit + random.range(1..=period - 1)]
            }
            Corner::BetweenComets => [comet + 1, comet + period - 1],
            Corner::OneYear => [comet + random.range(-1..=1); 2],
            Corner::DiedWithFirstComet => [first - years, first],
        }
    }

    /// One-year lives around a late visit. As a double, its year equals a neighbour, so any program
    /// that reads doubles errs: by +2 on the twins or by −1 on that neighbour. The other neighbour
    /// adds 0 or −1, which cancels neither.
    fn lives_that_doubles_confuse(&self, random: &mut Random) -> [Life; 4] {
        let comet = self.year_of(random.range(self.latest / 2..=self.latest));
        [comet - 1, comet, comet, comet + 1].map(|year| [year, year])
    }
}

/// The cube root rounded down, without floats, whose roots differ between platforms.
fn cube_root(value: i64) -> i64 {
    (0..20).rev().fold(0, |root: i64, bit| if (root | 1 << bit).pow(3) <= value { root | 1 << bit } else { root })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Expectation;
    use crate::generators::small::size_of_attempt;
    use crate::problems::Problem;
    use crate::solvers::{Budget, Solver};

    fn generate(people: usize, max_year: i64, seed: u64) -> (Limits, Input) {
        let limits = Limits { people, max_year };
        let input = Comet::generate(1, &limits, &mut Random::for_test(seed)).unwrap();
        (limits, input)
    }

    #[test]
    fn every_size_and_seed_is_valid_and_breaks_the_wrong_solutions() {
        let years = [50, 63, 64, 100, 10_000, 10i64.pow(9), EXACT_YEARS + 1, 10i64.pow(17), MAX_YEAR];
        for (max_year, people) in years.into_iter().flat_map(|year| [(year, 8), (year, 10), (year, 300)]) {
            for seed in 0..300 {
                let (limits, input) = generate(people, max_year, seed);
                assert_eq!(input.lives.len(), people);
                assert!(input.lives.iter().all(|[born, died]| born <= died));
                assert_eq!(Comet::check_limits(&limits, &input), Ok(()));
                let right = Comet::solve(&input).ok();
                for wrong in Comet::KNOWN_WRONG.iter().filter(|wrong| (wrong.expect)(&limits) == Expectation::Fails) {
                    assert_ne!((wrong.solve)(&input, &mut Budget::full()), right, "{} {limits:?} {seed}", wrong.name);
                }
            }
        }
    }

    #[test]
    fn long_years_are_too_many_to_walk_through() {
        for seed in 0..20 {
            let (_, Input { orbit, lives }) = generate(10_000, 10i64.pow(17), seed);
            let whole_gaps = lives.iter().filter(|&&[born, died]| died - born == orbit.period - 2).count();
            assert!(whole_gaps as u64 * orbit.period as u64 > Budget::STEPS);
            let last_birth = lives.iter().map(|life| life[0]).max().unwrap();
            assert!((last_birth - orbit.first) / orbit.period > 10i64.pow(10));
        }
    }

    #[test]
    fn doubles_fail_whichever_formula_uses_them() {
        type Misses = fn(f64, f64, f64, f64) -> bool;
        let formulas: [Misses; 2] = [
            |period, first, born, died| died < first || (died - first) % period > died - born,
            |period, first, born, died| first + ((born - first) / period).ceil().max(0.0) * period > died,
        ];
        for seed in 0..300 {
            let (_, input) = generate(100, MAX_YEAR, seed);
            let (period, first) = (input.orbit.period as f64, input.orbit.first as f64);
            for misses in formulas {
                let count = input.lives.iter().filter(|life| misses(period, first, life[0] as f64, life[1] as f64));
                assert_ne!(count.count() as u64, Comet::solve(&input).unwrap(), "{seed}");
            }
        }
    }

    /// As in Python, the differences are exact and only the division rounds.
    #[test]
    fn small_inputs_catch_a_quotient_in_doubles() {
        let misses = |Orbit { period, first }: Orbit, [born, died]: Life| {
            let visits = ((born - first) as f64 / period as f64).ceil().max(0.0);
            first + visits as i64 * period > died
        };
        for seed in 0..100 {
            let random = &mut Random::for_test(seed);
            let is_caught = (0..100).map(|attempt| Comet::small(size_of_attempt(attempt), random)).any(|input| {
                input.lives.iter().filter(|&&life| misses(input.orbit, life)).count() as u64
                    != Comet::solve(&input).unwrap()
            });
            assert!(is_caught, "seed {seed}");
        }
    }

    #[test]
    fn cube_roots_round_down() {
        assert_eq!([63, 64, MAX_YEAR - 1, MAX_YEAR].map(cube_root), [3, 4, 999_999, 1_000_000]);
    }
}

//! Versions 2 and 3 of the comet inputs: every way in which the ends of a life can lie around the visits.
//!
//! The answer is one count, in which errors can cancel. So the kinds of life come in very unequal
//! numbers, and a short input is drawn until no common mistake gives the right count.
//!
//! An input has only one orbit, so each special orbit belongs to one range of limits. That way every
//! seed of a contest has them all.

use super::plant;
use crate::base::{Random, Result, fail};
use crate::problems::comet::{Input, Life, Limits, Orbit};

const MAX_DRAWS: usize = 200;
/// The number of people above which errors hardly ever cancel.
const FEW_PEOPLE: usize = 5000;

/// Whether the period is 1. It needs the fewest special lives, which leaves a short input's answer hard to guess.
pub(super) fn comes_yearly(limits: &Limits) -> bool {
    limits.people <= 10 && limits.max_year <= 100
}

/// Whether the first visit is in year 0. Version 3 has none, since it hides every false belief about the years before.
pub(super) fn starts_in_year_zero(version: u32, limits: &Limits) -> bool {
    version == 2 && (1000..10_000).contains(&limits.people) && (10_000..100_000).contains(&limits.max_year)
}

/// Whether the period needs more than 32 bits. The number of visits then does not, since their
/// product is a year; so there must be enough people to make a walk from visit to visit slow.
fn has_long_period(limits: &Limits) -> bool {
    limits.has_long_years() && limits.people >= 10_000
}

pub(super) fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Input> {
    let mut input = if comes_yearly(limits) { yearly(limits, random) } else { revealing(version, limits, random)? };
    // A program that skips a person errs only if it would have counted them, and some count the others.
    let ends_miss = !(100..10_000).contains(&limits.people);
    let last = input.lives.len() - 1;
    for (end, others) in [(last, 0..last + 1), (0, 0..last)] {
        let mut fitting = others.filter(|&index| misses(input.orbit, input.lives[index]) == ends_miss);
        if let Some(index) = fitting.next() {
            input.lives.swap(end, index);
        }
    }
    Ok(input)
}

/// An input of period 1, whose every answer but 0 and N is equally likely.
fn yearly(&Limits { people, max_year }: &Limits, random: &mut Random) -> Input {
    let first = random.range(max_year / 5..=max_year - max_year / 5);
    let missing = random.size(1..=people - 1);
    // With as many of each, counting the wrong ones would pass.
    let seeing = people - missing - usize::from(2 * missing == people);
    let mut lives = Vec::new();
    for index in 0..missing {
        let died = random.range(1..=first - 1);
        let special = [[0, first - 1], [0, 0], [first - 1; 2]];
        lives.push(special.get(index).copied().unwrap_or([random.range(0..=died), died]));
    }
    for index in 0..seeing {
        let born = random.range(first + 1..=max_year);
        let special = [[first; 2], [max_year; 2], [random.range(1..=first - 1), first], [0, max_year]];
        lives.push(special.get(index).copied().unwrap_or([born, random.range(born..=max_year)]));
    }
    random.shuffle(&mut lives);
    Input { orbit: Orbit { period: 1, first }, lives }
}

/// The first draw on which every mistake shows, or else the one on which most do.
fn revealing(version: u32, limits: &Limits, random: &mut Random) -> Result<Input> {
    let mut best: Option<(usize, Input)> = None;
    for _ in 0..MAX_DRAWS {
        let input = draw(version, limits, random);
        let right = count(&input, misses);
        if limits.has_long_years() && [input.count_in_32_bits(), count(&input, misses_in_doubles)].contains(&right) {
            continue;
        }
        let hidden = if limits.people > FEW_PEOPLE { 0 } else { hidden_mistakes(&input, right) };
        if hidden == 0 {
            return Ok(input);
        }
        if best.as_ref().is_none_or(|(fewest, _)| hidden < *fewest) {
            best = Some((hidden, input));
        }
    }
    match best {
        Some((_, input)) => Ok(input),
        None => fail!("none of {MAX_DRAWS} comet inputs breaks 32-bit integers and doubles; raise `people`"),
    }
}

/// How many of the mistakes that err in both directions give the `right` count.
fn hidden_mistakes(input: &Input, right: u64) -> usize {
    let Orbit { period, first } = input.orbit;
    let orbits = [(period - 1, first), (period + 1, first), (period, first - 1), (period, first + 1), (first, period)];
    let with_orbit = |(period, first)| count(input, |_, life| misses(Orbit { period, first }, life));
    let with_shift =
        |shift: i64| count(input, |orbit, [born, died]| died < first || misses(orbit, [born + shift, died + shift]));
    let with_phase =
        |phase: i64| count(input, |_, [born, died]| died < first || (died - phase).rem_euclid(period) > died - born);
    let others = input.lives.len() as u64 - right;
    let orbits = orbits.into_iter().filter(|&(period, _)| period > 0).map(with_orbit);
    let phases = [0, -first].into_iter().filter(|&phase| phase != first).map(with_phase);
    orbits.chain([-1, 1].map(with_shift)).chain(phases).chain([others]).filter(|&count| count == right).count()
}

fn count(input: &Input, misses: impl Fn(Orbit, Life) -> bool) -> u64 {
    input.lives.iter().filter(|&&life| misses(input.orbit, life)).count() as u64
}

fn misses(Orbit { period, first }: Orbit, [born, died]: Life) -> bool {
    died < first || (died - first) % period > died - born
}

/// Basic operations on doubles round alike on every platform.
fn misses_in_doubles(orbit: Orbit, life: Life) -> bool {
    let [born, died, period, first] = [life[0], life[1], orbit.period, orbit.first].map(|year| year as f64);
    died < first || first + ((died - first) / period).floor() * period < born
}

fn draw(version: u32, limits: &Limits, random: &mut Random) -> Input {
    let timeline = Timeline::draw(version, limits, random);
    let mut kinds = Kind::all();
    random.shuffle(&mut kinds);
    let mut planted = Vec::from(timeline.essential_lives(random));
    planted.extend(kinds.iter().map(|&kind| timeline.life(kind, random)));
    // The other half makes the answer hard to guess.
    planted.truncate(limits.people / 2);

    let mut pool = Vec::new();
    for kind in kinds {
        let commonness = if kind.visit == Visit::Any { 32 } else { 1 };
        pool.extend(std::iter::repeat_n(kind, commonness << random.below(5)));
    }
    let mut lives = Vec::with_capacity(limits.people);
    lives.extend((planted.len()..limits.people).map(|_| timeline.life(random.pick(&pool), random)));
    plant(&mut lives, planted, random);
    Input { orbit: timeline.orbit, lives }
}

/// A kind of life: the visit at which it begins, and how many visits later it ends.
#[derive(Clone, Copy)]
struct Kind {
    visit: Visit,
    born: Offset,
    /// `None` is any number.
    span: Option<u8>,
    died: Offset,
}

/// A visit, or one that there would have been if the comet had come before its first year.
#[derive(Clone, Copy, PartialEq)]
enum Visit {
    BeforeYearZero,
    /// Counted from the first, which is 0.
    Number(i8),
    LastButOne,
    Any,
}

/// Where a year lies from its visit.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Offset {
    YearBefore,
    SameYear,
    YearAfter,
    Later,
}

impl Kind {
    fn all() -> Vec<Self> {
        const OFFSETS: [Offset; 4] = [Offset::YearBefore, Offset::SameYear, Offset::YearAfter, Offset::Later];
        let near_first = [-1, 0, 1].map(Visit::Number);
        let mut kinds = Vec::new();
        for visit in near_first.into_iter().chain([Visit::BeforeYearZero, Visit::LastButOne, Visit::Any]) {
            for span in [Some(0), Some(1), Some(2), None] {
                for born in OFFSETS {
                    let ends = OFFSETS.into_iter().filter(|&died| span != Some(0) || born <= died);
                    kinds.extend(ends.map(|died| Self { visit, born, span, died }));
                }
            }
        }
        kinds
    }
}

/// The comet's visits, numbered from 0; negative numbers go on backwards.
struct Timeline {
    orbit: Orbit,
    max_year: i64,
    /// The earliest that is not before year 0.
    earliest: i64,
    /// The last one in the allowed years. Unless the first is in year 0, it is in the very last year.
    latest: i64,
}

impl Timeline {
    fn draw(version: u32, limits: &Limits, random: &mut Random) -> Self {
        let max_year = limits.max_year;
        // Both the years in a period and the visits are too many to walk through.
        let usual_bits = ((max_year.ilog2() + 1) / 3).max(max_year.ilog2().saturating_sub(35)) + 1;
        let shortest: i64 = 1 << if has_long_period(limits) { 32 } else { usual_bits };
        let period = loop {
            let period = random.range(shortest..=2 * shortest);
            // Otherwise a remainder would be right with `first` left out, or with its sign changed.
            if 2 * max_year % period != 0 {
                break period;
            }
        };
        let periods = max_year / period;
        if starts_in_year_zero(version, limits) {
            return Self { orbit: Orbit { period, first: 0 }, max_year, earliest: 0, latest: periods };
        }
        let before_first = 1 + random.range(periods / 16..=(periods - 2) / 4);
        let first = max_year % period + before_first * period;
        Self { orbit: Orbit { period, first }, max_year, earliest: -before_first, latest: periods - before_first }
    }

    fn year_of(&self, visit: i64) -> i64 {
        self.orbit.first + visit * self.orbit.period
    }

    /// The lives that even a short input has, the most revealing first.
    fn essential_lives(&self, random: &mut Random) -> [Life; 12] {
        let (Orbit { period, first }, last) = (self.orbit, self.year_of(self.latest));
        let [one, other, third] = [(); 3].map(|()| self.year_of(random.range(self.latest / 2..=self.latest - 1)));
        let years = random.range(1..=period - 2);
        [
            [one, one + years],
            [other - years, other],
            [0, first - 1],
            [third + 1, third + period - 1],
            [first; 2],
            [last; 2],
            [last - 1; 2],
            [first - period - 1, first - period + 1],
            [0, 0],
            [0, self.max_year],
            [first - years, first],
            [first + 1, first + period - 1],
        ]
        .map(|life| life.map(|year| year.max(0)))
    }

    fn life(&self, kind: Kind, random: &mut Random) -> Life {
        let visit = match kind.visit {
            Visit::BeforeYearZero => self.earliest - 1,
            Visit::Number(number) => number.into(),
            Visit::LastButOne => self.latest - 1,
            Visit::Any => random.range(self.earliest..=self.latest - 1),
        };
        let last_visit = kind.span.map_or_else(|| random.range(visit..=self.latest), |span| visit + i64::from(span));
        let [one, other] = [(visit, kind.born), (last_visit, kind.died)].map(|(visit, offset)| {
            let years = match offset {
                Offset::YearBefore => -1,
                Offset::SameYear => 0,
                Offset::YearAfter => 1,
                Offset::Later => random.range(2..=self.orbit.period - 2),
            };
            (self.year_of(visit) + years).clamp(0, self.max_year)
        });
        [one.min(other), one.max(other)]
    }
}

//! What version 2 of the comet inputs promises.

use crate::base::Random;
use crate::generators::Generator;
use crate::generators::testing::{assert_strong, sound_input};
use crate::problems::comet::{Comet, Input, Limits, MAX_YEAR};
use crate::solvers::Solver;

/// Whether a person sees the comet, from the period, its first year, and the years of birth and death.
type Sees = fn(i64, i64, i64, i64) -> bool;

const RIGHT: Sees = |p, f, b, d| d >= f && d - (d - f) % p >= b;

const WRONG: [(&str, Sees); 20] = [
    ("birth excluded", |p, f, b, d| RIGHT(p, f, b + 1, d)),
    ("death excluded", |p, f, b, d| RIGHT(p, f, b, d - 1)),
    ("a year before birth", |p, f, b, d| RIGHT(p, f, b - 1, d)),
    ("a year after death", |p, f, b, d| RIGHT(p, f, b, d + 1)),
    ("death at the first visit", |p, f, b, d| d > f && RIGHT(p, f, b, d)),
    ("death just before it", |p, f, b, d| d == f - 1 || RIGHT(p, f, b, d)),
    ("birth at the first visit", |p, f, b, d| b != f && RIGHT(p, f, b, d)),
    ("birth before it", |p, f, b, d| b >= f && RIGHT(p, f, b, d)),
    ("no first visit", |p, f, b, d| RIGHT(p, f + p, b, d)),
    ("one visit more", |p, f, b, d| RIGHT(p, f - p, b, d)),
    ("a year late", |p, f, b, d| RIGHT(p, f + 1, b, d)),
    ("a year early", |p, f, b, d| RIGHT(p, f - 1, b, d)),
    ("a longer period", |p, f, b, d| RIGHT(p + 1, f, b, d)),
    ("a long life always sees", |p, f, b, d| d - b >= p || RIGHT(p, f, b, d)),
    ("a life of one year never does", |p, f, b, d| b < d && RIGHT(p, f, b, d)),
    ("a birth in year 0 never does", |p, f, b, d| b > 0 && RIGHT(p, f, b, d) || d == 0),
    ("year 0 is skipped", |p, f, b, d| b == 0 || RIGHT(p, f, b, d)),
    ("all see a yearly comet", |p, f, b, d| p == 1 || RIGHT(p, f, b, d)),
    ("`first` is left out", |p, f, b, d| d >= f && d - d % p >= b),
    ("the others are counted", |p, f, b, d| !RIGHT(p, f, b, d)),
];

fn count(Input { orbit, lives }: &Input, sees: Sees) -> u64 {
    lives.iter().filter(|&&[born, died]| !sees(orbit.period, orbit.first, born, died)).count() as u64
}

#[test]
fn wrong_programs_fail() {
    let subtasks = [(10, 100), (1000, 10_000), (1000, 1_000_000_000), (1000, MAX_YEAR)];
    let subtasks = subtasks.map(|(people, max_year)| Limits { people, max_year });
    assert_strong::<Comet>(&subtasks, &WRONG.map(|(name, _)| name), |input| {
        let right = Comet::solve(input).unwrap();
        WRONG.map(|(_, sees)| count(input, sees) == right).into()
    });
}

#[test]
fn every_size_is_sound_and_reaches_its_bounds() {
    let years = [50, 63, 64, 100, 101, 128, 10_000, 10i64.pow(9), (1 << 53) + 1, 10i64.pow(17), MAX_YEAR];
    for (max_year, people) in years.into_iter().flat_map(|year| [(year, 8), (year, 11), (year, 300)]) {
        for seed in 0..20 {
            let Input { orbit, lives } = sound_input::<Comet>(&Limits { people, max_year }, seed);
            assert!(lives.iter().any(|&[born, _]| born == 0));
            assert_eq!(orbit.period == 1, people == 8 && max_year <= 100);
            assert!(orbit.period == 1 || lives.len() == people);
            assert!(people < 12 || lives.contains(&[max_year; 2]));
            assert!(max_year < MAX_YEAR || (max_year - orbit.first) / orbit.period > 10i64.pow(10));
        }
    }
}

fn from_year_zero(seed: u64) -> Input {
    Comet::generate(2, &Limits { people: 1000, max_year: 10_000 }, &mut Random::for_test(seed)).unwrap()
}

#[test]
fn each_special_orbit_has_its_subtask_on_every_seed() {
    for seed in 0..50 {
        let input = |people, max_year| sound_input::<Comet>(&Limits { people, max_year }, seed);
        assert_eq!(input(10, 100).orbit.period, 1);
        let Input { orbit, lives } = from_year_zero(seed);
        assert!(orbit.first == 0 && [[0, 0], [1, orbit.period - 1], [0, 10_000]].iter().all(|it| lives.contains(it)));
        let orbit = input(10_000, MAX_YEAR).orbit;
        assert!(orbit.period.min(orbit.first) > u32::MAX.into());
    }
}

#[test]
fn a_start_in_year_zero_shows_every_mistake_that_can_show_there() {
    let hidden = [
        "death just before it",
        "birth before it",
        "one visit more",
        "a long life always sees",
        "year 0 is skipped",
        "all see a yearly comet",
        "`first` is left out",
    ];
    for seed in 0..50 {
        let input = from_year_zero(seed);
        let passing = WRONG.iter().filter(|(_, sees)| count(&input, *sees) == count(&input, RIGHT));
        assert_eq!(Vec::from_iter(passing.map(|(name, _)| *name)), hidden, "seed {seed}");
    }
}

#[test]
fn the_smallest_subtask_has_no_likely_answer() {
    let mut times = [0; 11];
    for seed in 0..1000 {
        times[count(&sound_input::<Comet>(&Limits { people: 10, max_year: 100 }, seed), RIGHT) as usize] += 1;
    }
    assert!(times.iter().all(|&times| times < 140), "{times:?}");
}

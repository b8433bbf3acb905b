//! What a capable contestant might wrongly conclude, and that the inputs refute it.
//!
//! A belief stands for a program that is right in all else. `--nocapture` shows on how many seeds each passes each
//! subtask, and `ODJUDGE_TEST_VERSION` chooses an earlier generator.

mod games;
mod ksp;

use rayon::prelude::*;

use super::Generator;
use super::tiny::PARAM;
use crate::base::{Params, Random};

const SEEDS: u64 = 6;

/// A false claim, and whether it misleads a program on a case.
type Belief<C> = (&'static str, fn(&C) -> bool);

/// How many subtasks the beliefs have passed, and how many they have tried.
type Tally = [usize; 2];

/// Asserts that no belief passes all of the `subtasks`.
fn refute<P: Generator, C>(cases: fn(&P::Input) -> &[C], subtasks: Vec<toml::Value>, beliefs: &[Belief<C>]) -> Tally {
    let version = std::env::var("ODJUDGE_TEST_VERSION").map_or(P::LATEST_VERSION, |text| text.parse().unwrap());
    let passes = |params: &toml::Value, seed| {
        let input = input::<P>(params.clone(), version, seed);
        Vec::from_iter(beliefs.iter().map(|(_, misleads)| !cases(&input).iter().any(misleads)))
    };
    let of_seed = |seed| Vec::from_iter(subtasks.iter().map(|params| passes(params, seed)));
    let seeds: Vec<_> = (0..SEEDS).into_par_iter().map(of_seed).collect();
    for (index, (claim, _)) in beliefs.iter().enumerate() {
        let row = (0..subtasks.len()).map(|subtask| seeds.iter().filter(|seed| seed[subtask][index]).count());
        let full = seeds.iter().filter(|seed| seed.iter().all(|passed| passed[index])).count();
        println!("{} {:?}, in full {full}: {claim}", P::NAME, Vec::from_iter(row));
        assert!(full == 0 || version < P::LATEST_VERSION, "`{claim}` gets full points");
    }
    let tries = seeds.iter().flatten().flatten();
    [tries.clone().filter(|&&passed| passed).count(), tries.count()]
}

/// The `params` of the built-in task's subtasks, cut down to the `caps`.
fn subtasks<P: Generator>(caps: &[(&str, i64)]) -> Vec<toml::Value> {
    let config: toml::Table = toml::from_str(include_str!("../tasks.toml")).unwrap();
    let task = config["task"].as_array().unwrap().iter().find(|task| task["id"].as_str() == Some(P::NAME)).unwrap();
    let capped = |subtask: &toml::Value| {
        let mut params = subtask["params"].clone();
        for (key, cap) in caps {
            params.get_mut(key).into_iter().for_each(|value| *value = value.as_integer().unwrap().min(*cap).into());
        }
        params
    };
    task["subtask"].as_array().unwrap().iter().map(capped).collect()
}

fn input<P: Generator>(params: toml::Value, version: u32, seed: u64) -> P::Input {
    let room = params.get(PARAM).and_then(toml::Value::as_integer).filter(|_| version >= 3);
    let limits = P::read_limits(&Params::new(params.try_into().unwrap(), P::PARAMS).unwrap()).unwrap();
    let random = &mut Random::for_test(seed);
    match room {
        Some(room) => P::generate_with_tiny_cases(&limits, room as usize, random).unwrap(),
        None => P::generate(version, &limits, random).unwrap(),
    }
}

/// The input of the built-in task's subtask with this id.
fn subtask<P: Generator>(id: usize) -> P::Input {
    input::<P>(subtasks::<P>(&[]).remove(id - 1), P::LATEST_VERSION, 0)
}

/// Most of the passes that are left cannot be helped: a belief may be true within a subtask's limits.
fn assert_rare(tallies: &[Tally], percent: usize) {
    let [passed, tried] = [0, 1].map(|side| tallies.iter().map(|tally| tally[side]).sum::<usize>());
    println!("{passed} of {tried} pass: {tallies:?}");
    assert!(100 * passed < percent * tried);
}

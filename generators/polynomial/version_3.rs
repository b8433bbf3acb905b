//! Version 3 of the inputs of `polynomial`: version 2, with every puzzle of two roots up to ±4, and of three up to ±2.

use super::version_1::any_puzzle;
use super::version_2::{self, is_unique};
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::polynomial::Limits;
use crate::problems::polynomial::puzzle::Puzzle;

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Puzzle> {
    let mut every = Vec::new();
    for (degree, bound) in [(2, 0), (3, 0), (2, 1), (3, 1), (2, 2), (2, 3), (3, 2), (2, 4)] {
        let tuples = tiny::multisets(degree, -bound..=bound);
        let puzzles = tuples.iter().flat_map(|roots| (0..degree).map(move |at| Puzzle::of_roots(roots, bound, at)));
        every.extend(puzzles.filter(|_| degree <= limits.degree && bound <= limits.bound));
    }
    let draw = |random: &mut Random| {
        any_puzzle(random.size(2..=limits.degree.min(5)), random.range(1..=limits.bound.min(6)), random)
    };
    let cases = tiny::balanced(tiny::choose(room, every, random, draw), is_unique);
    tiny::among(version_2::generate(limits, random), cases, random)
}

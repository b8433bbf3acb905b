//! Inputs of `polynomial`.

mod version_1;
mod version_2;
mod version_3;

use self::version_1::any_puzzle;
use super::games::{MIN_CASES, check_work, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::polynomial::puzzle::{MAX_BOUND, Puzzle};
use crate::problems::polynomial::{Limits, MAX_DEGREE, Polynomial};

const MAX_WORK: u64 = 300_000_000;

impl Generator for Polynomial {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "degree", "bound"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let limits = Limits {
            cases: read_case_count(params, MIN_CASES)?,
            degree: params.size("degree", 2..=MAX_DEGREE)?,
            bound: params.int("bound", 1..=MAX_BOUND)?,
        };
        let factors = [limits.cases as u64, limits.degree as u64, limits.bound as u64];
        check_work(params, "cases × degree × bound", &factors, MAX_WORK).map(|()| limits)
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        Ok(if version == 1 { version_1::generate(limits, random) } else { version_2::generate(limits, random) })
    }

    fn generate_with_tiny_cases(limits: &Limits, room: usize, random: &mut Random) -> Result<Self::Input> {
        Ok(version_3::generate(limits, room, random))
    }

    fn case_limit(limits: &mut Limits) -> Option<&mut usize> {
        Some(&mut limits.cases)
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            if is_huge && random.chance(1, 2) {
                // Eight roots near 100 give coefficients that a double rounds.
                let roots: Vec<_> = (0..8).map(|_| random.range(99..=100)).collect();
                return Puzzle::of_roots(&roots, 100, random.index(8));
            }
            let (degree, bound) = (random.size(2..=2 + size / 3), random.size(1..=size + 1));
            let (degree, bound) = if is_huge { (degree + 3, 100) } else { (degree, bound) };
            any_puzzle(degree, bound as i64, random)
        })
    }
}

//! Inputs of `pot`.

mod version_1;
mod version_2;
mod version_3;

use super::games::{check_work, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::pot::{Game, Limits, MAX_GOAL, MAX_PLAYERS, MAX_POT, Pot};

const HIGH_GOAL: i64 = 1000;
const MAX_WORK: u64 = 3_000_000;

impl Generator for Pot {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "players", "goal", "pot"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let limits = Limits {
            cases: read_case_count(params, 5)?,
            players: params.size("players", 2..=MAX_PLAYERS)?,
            goal: params.int("goal", 3..=MAX_GOAL)?,
            pot: params.int("pot", 1..=MAX_POT)?,
        };
        if limits.goal > HIGH_GOAL {
            let product = format!("with a goal above {HIGH_GOAL}, cases × players");
            check_work(params, &product, &[limits.cases as u64, limits.players as u64], MAX_WORK)?;
        }
        Ok(limits)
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
            let players = random.size(2..=2 + size / 3);
            let goal = random.size(1..=if players == 2 { size * size + 1 } else { size + 1 }) as i64;
            let goal = if is_huge { 200 } else { goal };
            let pot = if is_huge || (size > 5 && random.chance(1, 2)) { MAX_POT } else { random.range(1..=100) };
            Game { goal, pot, scores: (0..players).map(|_| random.range(0..=goal - 1)).collect() }
        })
    }
}

//! Inputs of `pot`.

use super::games::{any_magnitude, few_cases, mix, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::pot::{Game, Limits, MAX_GOAL, MAX_PLAYERS, MAX_POT, Pot};

impl Generator for Pot {
    const PARAMS: &'static [&'static str] = &["cases", "players", "goal", "pot"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        Ok(Limits {
            cases: read_case_count(params, 5)?,
            players: params.size("players", 2..=MAX_PLAYERS)?,
            goal: params.int("goal", 3..=MAX_GOAL)?,
            pot: params.int("pot", 1..=MAX_POT)?,
        })
    }

    fn generate(_version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        let goal = random.range(3..=limits.goal);
        let planted = vec![
            // 3 : 1, which no simple rule gives for any goal.
            Game { goal, pot: random.range(1..=limits.pot), scores: vec![goal - 2, goal - 1] },
            // A long shot, whose share needs a small relative error.
            Game { goal: limits.goal, pot: limits.pot, scores: vec![limits.goal - 1, (limits.goal - 25).max(0)] },
        ];
        Ok(mix(limits.cases, planted, random, |spec, random| {
            let goal = spec.size(2..=limits.goal as usize, random) as i64;
            let pot = spec.size(1..=limits.pot as usize, random) as i64;
            // The others must be near the leader, or their shares are all 0.
            let leader = if spec.is_largest() { goal / 10 + 1 } else { random.range(0..=goal - 1) };
            let gap = leader.min(any_magnitude(3 * (goal as u64).isqrt(), random) as i64 + 1);
            let scores = (0..spec.size(2..=limits.players, random)).map(|_| leader - random.range(0..=gap)).collect();
            Game { goal, pot, scores }
        }))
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

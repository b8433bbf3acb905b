//! Version 1 of the inputs of `pot`.

use crate::base::Random;
use crate::generators::games::{any_magnitude, mix};
use crate::problems::pot::{Game, Limits};

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Game> {
    let goal = random.range(3..=limits.goal);
    let planted = vec![
        // 3 : 1, which no simple rule gives for any goal.
        Game { goal, pot: random.range(1..=limits.pot), scores: vec![goal - 2, goal - 1] },
        // A long shot, whose share needs a small relative error.
        Game { goal: limits.goal, pot: limits.pot, scores: vec![limits.goal - 1, (limits.goal - 25).max(0)] },
    ];
    mix(limits.cases, planted, random, |spec, random| {
        let goal = spec.size(2..=limits.goal as usize, random) as i64;
        let pot = spec.size(1..=limits.pot as usize, random) as i64;
        // The others must be near the leader, or their shares are all 0.
        let leader = if spec.is_largest() { goal / 10 + 1 } else { random.range(0..=goal - 1) };
        let gap = leader.min(any_magnitude(3 * (goal as u64).isqrt(), random) as i64 + 1);
        let scores = (0..spec.size(2..=limits.players, random)).map(|_| leader - random.range(0..=gap)).collect();
        Game { goal, pot, scores }
    })
}

//! Version 2 of the inputs of `pot`.

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::planting::assemble;
use crate::problems::pot::{Game, Limits};

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Game> {
    let Limits { cases, players, goal, pot } = *limits;
    let [one_pot, other_pot] = [(); 2].map(|()| random.range(1..=pot));
    let (lower_goal, middle) = (random.range(3..=(goal - 1).max(3)), goal / 2);
    let one_among = |others: i64, player: usize, score: i64| {
        Vec::from_iter((0..players).map(|at| if at == player { score } else { others }))
    };
    // A player so far behind a leader who lacks one point gets about 10⁻⁵, which still counts.
    let last_hope = (goal - 17 - i64::from(pot.ilog2())).max(0);
    let planted = vec![
        // Amounts below 1 that need all their decimals.
        Game { goal, pot: 1, scores: vec![0, 1] },
        Game { goal, pot, scores: vec![goal - 1, last_hope] },
        Game { goal: 1, pot: one_pot, scores: vec![0; players] },
        // 3 : 1, which no simple rule gives. The same scores are worth less under the first case's goal.
        Game { goal: lower_goal, pot: other_pot, scores: vec![lower_goal - 2, lower_goal - 1] },
        // A tie for the lead, and thirds.
        Game { goal, pot: 1, scores: [middle, middle - 1, middle][..players.min(3)].to_vec() },
        // The longest game, and the smallest chances.
        Game { goal, pot, scores: vec![0; players] },
        Game { goal, pot, scores: one_among(0, players - 1, goal - 1) },
        Game { goal, pot: other_pot, scores: vec![goal - 1; players] },
        Game { goal, pot, scores: one_among(goal - 1, 0, (goal - 8).max(0)) },
        Game { goal, pot, scores: vec![(goal - 25).max(0), goal - 1] },
        Game { goal: 2, pot: 1, scores: one_among(0, players / 2, 1) },
    ];
    // No answer here has a word.
    assemble(
        cases,
        planted,
        random,
        |_| true,
        |spec, random| {
            let goal = spec.size(2..=goal as usize, random) as i64;
            let pot = random.range(if spec.is_largest() { pot - pot / 2 } else { 1 }..=pot);
            // The others must be near the leader, or their shares are all 0.
            let leader = if spec.is_largest() { goal / 10 + 2 } else { random.range(1..=goal - 1) };
            let gap = leader.min(any_magnitude(3 * (goal as u64).isqrt(), random) as i64 + 1);
            let count = spec.size(2..=players, random);
            let mut scores = Vec::from_iter((0..count).map(|_| leader - random.range(0..=gap)));
            let behind = random.size(1..=count - 1);
            scores[behind - 1] = leader;
            scores[behind] = leader - random.range(1..=gap);
            Game { goal, pot, scores }
        },
    )
}

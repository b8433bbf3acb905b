//! Version 2 of the inputs of `pointing`.

use std::ops::RangeInclusive;

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::planting::{assemble_lists, usual_length};
use crate::problems::number_lists::ListLimits;

/// How far a pile must be from the game's value, relatively, for a mistake about it to show.
const MARGIN: f64 = 1e-4;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
    let (most, usual) = (limits.value, usual_length(limits));
    let [second, other_second] = [(); 2].map(|()| most - 1 - random.below((most - 1) / 2));
    let third = 1 + random.below(most / 3);
    let mut planted = vec![
        // The boss's mix needs the most decimals.
        vec![1, hard_to_round(3..=most as usize + 1, &[true], random) as u64 - 1],
        // A third pile just too small to matter, and one just large enough. Neither order is its own inverse.
        vec![second, most, borderline(&[second, most])[0]],
        vec![other_second, borderline(&[other_second, most])[1], most],
        vec![third, 3 * third, 3 * third],
        // The employee's mix does.
        vec![hard_to_round(3..=most as usize + 1, &[false], random) as u64 - 1, 1],
        vec![1, 1],
        vec![most, 1],
        // A pile worth exactly the value.
        vec![2 * third, third, 2 * third],
        vec![most; hard_to_round(3..=usual, &[false, true], random)],
        // Equal small piles, which all matter.
        Vec::from_iter((0..usual).map(|pile| if pile == usual / 2 { most } else { 1 })),
    ];
    for side in [0, 1, 0] {
        let count = random.size(2..=(usual - 1).min(12));
        let mut piles = Vec::from_iter((0..count).map(|_| most - random.below(most.div_ceil(count as u64))));
        piles.extend(std::iter::repeat_n(
            borderline(&piles)[side].clamp(1, most),
            random.size(1..=(usual - count).min(3)),
        ));
        random.shuffle(&mut piles);
        planted.push(piles);
    }
    // Several piles worth exactly the value, which rounding puts on either side of it.
    for _ in 0..3 {
        let count = random.size(2..=(usual - 1).min(7).min(most as usize));
        let unit = 1 + random.below(most / count as u64);
        let ties = vec![unit * (count as u64 - 1); (usual - count).min(7)];
        planted.push([vec![unit * count as u64; count], ties].concat());
    }
    // No answer here has a word.
    assemble_lists(
        limits,
        2,
        planted,
        random,
        |_| true,
        |count, spec, random| {
            let spread = if spec.is_largest() { most } else { any_magnitude(most, random) };
            let mut piles = Vec::from_iter((0..count).map(|_| most - random.below(spread)));
            if spec.index == 0 {
                // The players use many piles only where these are all but equal. Their rounding errors add up.
                piles.iter_mut().for_each(|pile| *pile = (*pile).min(most - 2));
                piles[count - hard_to_round((count / 2).max(3)..=(count / 4 * 3).max(3), &[false, true], random)..]
                    .fill(most - 1);
                piles[count - 1] = most;
                random.shuffle(&mut piles[..count - 1]);
            }
            piles
        },
    )
}

/// The nearest piles below and above the value of a game in which all these `piles` matter.
fn borderline(piles: &[u64]) -> [u64; 2] {
    let value = (piles.len() - 1) as f64 / piles.iter().map(|&pile| 1.0 / pile as f64).sum::<f64>();
    [(value * (1.0 - MARGIN)) as u64, (value * (1.0 + MARGIN)) as u64 + 1]
}

/// A number whose reciprocal, once rounded, is off by over 10⁻⁶ of itself for as many decimals as can be found.
/// `upwards` says which ways of rounding count.
fn hard_to_round(range: RangeInclusive<usize>, upwards: &[bool], random: &mut Random) -> usize {
    let failing_decimals = |&number: &usize| {
        let is_off = |&scale: &u64| {
            let rest = scale % number as u64;
            rest.min(number as u64 - rest) * 950_000 > scale
        };
        let counts = |&scale: &u64| is_off(&scale) && upwards.contains(&(2 * (scale % number as u64) > number as u64));
        (1..=12).filter(|&decimals| counts(&10u64.pow(decimals))).map(|decimals| 1 << decimals).sum::<u32>()
    };
    (0..200).map(|_| random.size(range.clone())).max_by_key(failing_decimals).unwrap_or(*range.end())
}

//! Version 2 of the inputs of `dice`.

use std::cmp::Ordering;

use super::version_1::{any_dice, draw, is_each_beaten, shuffled};
use crate::base::Random;
use crate::generators::planting::{assemble, cover, crossed};
use crate::problems::dice::{Die, Limits, pairs_won};

/// How many cases are small ones, chosen by their [`features`].
const SMALL_CASES: usize = 16;

/// A way to tell whether one die beats another.
type Beats = fn(&[u32], &[u32]) -> bool;

/// The wrong ways.
const MISTAKES: [Beats; 25] = [
    |one, other| lead(one, other) >= 0,
    |one, other| lead(one, other) > 1,
    |one, other| 2 * pairs(one, other, Ordering::Greater) > (one.len() * one.len()) as i64,
    |one, other| 2 * pairs(one, other, Ordering::Less) < (one.len() * one.len()) as i64,
    |one, other| sum(one) > sum(other),
    |one, other| one.iter().max() > other.iter().max(),
    |one, other| sorted(one)[one.len() / 2] > sorted(other)[one.len() / 2],
    |one, other| sorted(one).iter().zip(&sorted(other)).map(|(ours, theirs)| ours.cmp(theirs) as i64).sum::<i64>() > 0,
    // The walk for sorted dice, on dice that are not sorted.
    |one, other| pairs_won(one, other) > pairs_won(other, one),
    |one, other| lead(&distinct(one), &distinct(other)) > 0,
    |one, other| lead(&one[1..], &other[1..]) > 0,
    |one, other| lead(&one[..one.len() - 1], &other[..one.len() - 1]) > 0,
    |one, other| lead(&sorted(one)[1..], other) > 0,
    |one, other| lead(one, &sorted(other)[1..]) > 0,
    |one, other| lead(&sorted(one)[..one.len() - 1], other) > 0,
    |one, other| lead(one, &sorted(other)[..one.len() - 1]) > 0,
    |one, other| lead(&as_text(one), &as_text(other)) > 0,
    // A walk that starts or stops one face off.
    |one, other| lead(one, other) + beyond(one, other, Ordering::Less) > 0,
    |one, other| lead(one, other) + beyond(one, other, Ordering::Greater) > 0,
    |one, other| lead(one, other) + beyond(other, one, Ordering::Less) > 0,
    |one, other| lead(one, other) + beyond(other, one, Ordering::Greater) > 0,
    |one, other| lead(one, other) - beyond(one, other, Ordering::Less) > 0,
    |one, other| lead(one, other) - beyond(one, other, Ordering::Greater) > 0,
    |one, other| lead(one, other) - beyond(other, one, Ordering::Less) > 0,
    |one, other| lead(one, other) - beyond(other, one, Ordering::Greater) > 0,
];

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Vec<Die>> {
    let Limits { cases, dice: count, faces, value } = *limits;
    let face = random.range(2..=i64::from(value) - 3) as u32;
    let with_last = |length: usize, others: u32, last: u32| [vec![others; length - 1], vec![last]].concat();
    let mut planted = vec![
        vec![vec![face]],
        // Two dice that draw, and a larger sum that loses.
        vec![vec![face, face], vec![face + 1, face - 1]],
        vec![vec![face - 1, face + 3, face - 1], vec![face; 3]],
        // The widest lead; a lead by the very last face, at either end of the values; the very last die.
        vec![vec![1; faces], vec![value; faces]],
        vec![vec![value - 1; faces], with_last(faces, value - 1, value), vec![value - 1; faces]],
        vec![with_last(faces, 2, 1), vec![2; faces], with_last(faces, 2, 1)],
        with_last(count, face, face + 1).into_iter().map(|face| vec![face]).collect(),
    ];
    let mut small = Vec::new();
    cover(&mut small, SMALL_CASES, pool(limits, random), |dice| features(dice));
    planted.append(&mut small);
    assemble(cases, planted, random, |dice| is_each_beaten(dice), |spec, random| draw(limits, spec, random))
}

/// Small sets of dice with few different faces. Most are close games, in which mistakes show.
pub(super) fn pool(limits: &Limits, random: &mut Random) -> Vec<Vec<Die>> {
    let mut pool = Vec::new();
    for attempt in 0..8000 {
        let least = if attempt < 100 { 2 } else { 3 };
        let (count, faces) = (random.size(least..=limits.dice.min(5)), random.size(least..=limits.faces.min(5)));
        let spread = random.size(2 * least - 1..=10) as u32;
        let mut dice = any_dice(count, faces, spread, random);
        if attempt < 300 || is_close(&dice) {
            if count < limits.dice && random.chance(1, 5) {
                dice.push(dice[0].clone());
            }
            // The lowest values, the highest ones, or those around 10.
            let shift = random.pick(&[0, limits.value - spread, (limits.value - spread).min(7)]);
            dice.iter_mut().flatten().for_each(|face| *face += shift);
            pool.push(shuffled(dice, random));
        }
    }
    pool
}

/// Whether no die is unbeaten, or just one, which draws with another.
fn is_close(dice: &[Die]) -> bool {
    let mut unbeaten = dice.iter().filter(|die| dice.iter().all(|rival| lead(die, rival) >= 0));
    let draws = |die: &Die| dice.iter().filter(|rival| lead(die, rival) == 0).count() > 1;
    unbeaten.next().is_none_or(|die| draws(die) && unbeaten.next().is_none())
}

/// For each winner, the [`MISTAKES`] that spoil every answer, and where the deciding dice are.
fn features(dice: &[Die]) -> Vec<bool> {
    // For each die, the set of the others that beat it.
    let replies = |beats: Beats| {
        let to = |die: usize| (0..dice.len()).filter(move |&reply| reply != die && beats(&dice[reply], &dice[die]));
        Vec::from_iter((0..dice.len()).map(|die| to(die).collect::<Vec<_>>()))
    };
    let right = replies(|one, other| lead(one, other) > 0);
    let unbeaten = Vec::from_iter((0..dice.len()).filter(|&die| right[die].is_empty()));
    let is_fatal = |beats| {
        let wrong = replies(beats);
        let mut pairs = right.iter().zip(&wrong);
        if wrong.iter().any(Vec::is_empty) {
            !pairs.any(|(right, wrong)| right.is_empty() && wrong.is_empty())
        } else {
            pairs.any(|(right, wrong)| !wrong.iter().any(|reply| right.contains(reply)))
        }
    };
    let last = dice.len() - 1;
    let wins = |die: usize| right.iter().filter(|replies| replies.contains(&die)).count();
    let mut features = Vec::from(MISTAKES.map(is_fatal));
    features.extend([
        unbeaten == [0],
        unbeaten == [last],
        !unbeaten.is_empty() && !unbeaten.contains(&0) && !unbeaten.contains(&last),
        // Counting wins does not find the unbeaten die.
        !unbeaten.is_empty() && unbeaten.iter().all(|&die| (0..=last).any(|other| wins(other) > wins(die))),
        // Nor does keeping the winner of each next duel.
        !unbeaten.contains(&(1..=last).fold(0, |best, die| if right[best].contains(&die) { die } else { best })),
        right[0] == [1],
        right[0] == [last],
        right[last] == [0],
        right[last] == [last - 1],
        unbeaten.len() > 1 && !unbeaten.contains(&0),
        (1..=last).any(|die| sorted(&dice[die]) == sorted(&dice[0])),
    ]);
    crossed(&[unbeaten.is_empty(), !unbeaten.is_empty()], &features)
}

/// In how many pairs of faces the first die's is in this `order` to the other's.
fn pairs(one: &[u32], other: &[u32], order: Ordering) -> i64 {
    one.iter().map(|face| other.iter().filter(|rival| face.cmp(rival) == order).count() as i64).sum()
}

/// How many faces of the first die are in this `order` to all of the other's.
fn beyond(one: &[u32], other: &[u32], order: Ordering) -> i64 {
    one.iter().filter(|&face| other.iter().all(|rival| face.cmp(rival) == order)).count() as i64
}

fn lead(one: &[u32], other: &[u32]) -> i64 {
    one.iter().map(|face| other.iter().map(|rival| face.cmp(rival) as i64).sum::<i64>()).sum()
}

fn sum(die: &[u32]) -> u64 {
    die.iter().copied().map(u64::from).sum()
}

fn sorted(die: &[u32]) -> Die {
    let mut die = die.to_vec();
    die.sort_unstable();
    die
}

fn distinct(die: &[u32]) -> Die {
    let mut die = sorted(die);
    die.dedup();
    die
}

/// Faces that compare as these would by their digits from the left.
fn as_text(die: &[u32]) -> Die {
    die.iter().map(|&face| (u64::from(face) * 10u64.pow(9 - face.ilog10()) / 10) as u32 + face.ilog10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::planting::assert_covered;

    #[test]
    fn an_input_has_every_feature_that_its_limits_allow() {
        for (dice, faces, value, count) in [(3, 3, 10, 48), (5, 6, 1000, 51)] {
            let limits = Limits { cases: 30, dice, faces, value };
            let possible = pool(&limits, &mut Random::for_test(1000));
            for seed in 0..2 {
                let mut input = generate(&limits, &mut Random::for_test(seed));
                input.retain(|dice| dice.len() > 1);
                assert!(assert_covered(&input, &possible, |dice| features(dice)) >= count);
            }
        }
    }
}

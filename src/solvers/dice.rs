//! `dice`: one sweep over all faces in order compares a group of dice with every die.
//!
//! Sorting takes O(n·f·log(n·f)) time and a sweep O(n·f). Two or three sweeps usually do, at worst n / 32.

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::dice::{Dice, Die, Winner};

/// How many dice one sweep compares with the rest; the inner loop becomes vector additions.
const GROUP: usize = 32;

impl Solver for Dice {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "by-sum",
            mistake: Some(phrase!("the die with the largest sum of faces were the best")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let sum = |die: &Die| die.iter().copied().map(u64::from).sum::<u64>();
                let best = |dice: &Vec<Die>| (0..dice.len()).rev().max_by_key(|&die| sum(&dice[die]));
                input.iter().map(|dice| best(dice).map(Winner::Chooser)).collect()
            },
        },
        KnownWrong {
            name: "draw-beats",
            mistake: Some(phrase!("a die that wins as many pairs as it loses counted as the better one")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(input.iter().map(|dice| winner_by_lead(dice, 0)).collect()),
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(input.iter().map(|dice| winner(dice)).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        let beats = |one: &Die, other: &Die| {
            one.iter().flat_map(|face| other.iter().map(move |rival| face.cmp(rival) as i64)).sum::<i64>() > 0
        };
        let winner = |dice: &Vec<Die>| {
            budget.spend(((dice.len() * dice[0].len()) as u64).pow(2))?;
            let replies: Vec<_> = dice.iter().map(|die| dice.iter().position(|reply| beats(reply, die))).collect();
            Some(match replies.iter().position(Option::is_none) {
                Some(unbeaten) => Winner::Chooser(unbeaten),
                None => Winner::Maker(replies.into_iter().flatten().collect()),
            })
        };
        input.iter().map(winner).collect()
    }
}

fn winner(dice: &[Die]) -> Winner {
    winner_by_lead(dice, 1)
}

/// A die beats another when its pairs won, less its pairs lost, are at least `lead`.
///
/// Each sweep settles its group and every die that the group beats, so two or three usually do.
/// The worst case is O(n²·f) additions, in vectors.
fn winner_by_lead(dice: &[Die], lead: i32) -> Winner {
    let numbered = dice.iter().zip(0..).flat_map(|(die, number)| die.iter().map(move |&face| (face, number)));
    let mut faces: Vec<(u32, u32)> = numbered.collect();
    faces.sort_unstable_by_key(|&(face, _)| face);

    let mut replies = vec![None; dice.len()];
    loop {
        let group: Vec<_> = (0..dice.len()).filter(|&die| replies[die].is_none()).take(GROUP).collect();
        if group.is_empty() {
            return Winner::Maker(replies.into_iter().flatten().collect());
        }
        for (die, leads) in leads_over(&group, &faces, dice.len()).iter().enumerate() {
            for (&member, &lead_over_member) in group.iter().zip(leads).filter(|(member, _)| **member != die) {
                if lead_over_member >= lead {
                    replies[member].get_or_insert(die);
                }
                if -lead_over_member >= lead {
                    replies[die].get_or_insert(member);
                }
            }
        }
        if let Some(&unbeaten) = group.iter().find(|&&member| replies[member].is_none()) {
            return Winner::Chooser(unbeaten);
        }
    }
}

/// For each die, its pairs won less its pairs lost against each member of the group.
/// `faces` is every (face, die), sorted by face.
fn leads_over(group: &[usize], faces: &[(u32, u32)], dice: usize) -> Vec<[i32; GROUP]> {
    // Dice outside the group share a spare lane, which saves a branch.
    let mut lane_of = vec![GROUP; dice];
    group.iter().enumerate().for_each(|(lane, &member)| lane_of[member] = lane);
    // A member's faces below the current one, less those above it.
    let mut balance = [-((faces.len() / dice) as i32); GROUP + 1];
    let mut leads = vec![[0; GROUP]; dice];
    for equal_faces in faces.chunk_by(|one, other| one.0 == other.0) {
        let owners = || equal_faces.iter().map(|&(_, die)| die as usize);
        owners().for_each(|die| balance[lane_of[die]] += 1);
        for die in owners() {
            // No sum passes f², so an overflow check would only keep this from being vectorised.
            leads[die].iter_mut().zip(&balance).for_each(|(lead, balance)| *lead = i32::wrapping_add(*lead, *balance));
        }
        owners().for_each(|die| balance[lane_of[die]] += 1);
    }
    leads
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::checkers::dice::verify;
    use crate::checkers::games_testing::solved;
    use crate::problems::dice::MAX_FACES;

    #[test]
    fn the_original_dice_beat_one_another_in_a_circle() {
        assert_eq!(solved::<Dice>("1 3 6  1 4 4 4 4 4  2 2 2 5 5 5  3 3 3 3 3 6"), "MAKER 2 3 1\n");
    }

    /// Nested circles of three draw with one another, so each sweep settles little but its group.
    #[test]
    fn dice_that_mostly_draw_need_many_sweeps() {
        let circle = |depth: u32| {
            [[2, 4, 9], [1, 6, 8], [3, 5, 7]].map(|faces| {
                let low = faces.map(|face| 10 * depth + face);
                [low, faces.map(|face| 10_000 - 10 * depth + face)].concat()
            })
        };
        let mut dice: Vec<Die> = (0..50).flat_map(circle).collect();
        Random::for_test(0).shuffle(&mut dice);
        let answer = winner(&dice);
        assert!(matches!(answer, Winner::Maker(_)) && verify(&dice, &answer).is_ok());

        dice.push(vec![5000; 6]);
        assert_eq!(winner(&dice), Winner::Chooser(150));
    }

    #[test]
    fn the_largest_lead_does_not_overflow() {
        assert_eq!(winner(&[vec![1; MAX_FACES], vec![2; MAX_FACES]]), Winner::Chooser(1));
    }
}

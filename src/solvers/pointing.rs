//! `pointing`: both players use only the largest piles, and make each of them equally good.
//!
//! Sorting the piles takes O(n·log n) time, and the rest O(n).

mod simplex;

use self::simplex::simplex;
use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::pointing::{Equilibrium, Pointing};
use crate::problems::reals::Reals;

impl Solver for Pointing {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "all-piles",
            mistake: Some(phrase!("the players pointed at every pile, however small")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(input.iter().map(|piles| balance(piles, |_, _, _| true)).collect()),
        },
        KnownWrong {
            name: "two-piles",
            mistake: Some(phrase!("the players pointed only at the two largest piles")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(input.iter().map(|piles| balance(piles, |used, _, _| used < 2)).collect()),
        },
        KnownWrong {
            name: "swapped",
            mistake: Some(phrase!("the boss's probabilities came before the employee's")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let swap =
                    |Equilibrium { value, employee, boss }| Equilibrium { value, employee: boss, boss: employee };
                Some(input.iter().map(|piles| swap(equilibrium(piles))).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(input.iter().map(|piles| equilibrium(piles)).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        input.iter().map(|piles| simplex(piles, budget)).collect()
    }
}

fn equilibrium(piles: &[u64]) -> Equilibrium {
    balance(piles, |_, value, pile| pile > value)
}

/// Takes piles from the largest down while `is_wanted(piles taken, their value, the next pile)`.
fn balance(piles: &[u64], is_wanted: impl Fn(usize, f64, f64) -> bool) -> Equilibrium {
    let mut order: Vec<_> = (0..piles.len()).collect();
    order.sort_by_key(|&pile| std::cmp::Reverse(piles[pile]));

    let (mut used, mut value, mut reciprocals) = (0, 0.0, 0.0);
    'taking: for equal_piles in order.chunk_by(|&one, &other| piles[one] == piles[other]) {
        // Adding a million equal terms one by one would round the same way each time.
        let (pile, before) = (piles[equal_piles[0]] as f64, reciprocals);
        for taken in 1..=equal_piles.len() {
            if !is_wanted(used, value, pile) {
                break 'taking;
            }
            used += 1;
            reciprocals = before + taken as f64 / pile;
            value = (used - 1) as f64 / reciprocals;
        }
    }

    let (mut employee, mut boss) = (vec![0.0; piles.len()], vec![0.0; piles.len()]);
    for &pile in &order[..used] {
        employee[pile] = 1.0 / piles[pile] as f64;
        boss[pile] = (1.0 - value / piles[pile] as f64).max(0.0);
    }
    Equilibrium { value, employee: Reals::shares(1.0, employee), boss: Reals::shares(1.0, boss) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{parse, refusal};
    use crate::checkers::pointing::judge;

    #[test]
    fn ten_rounds_of_the_original_game_are_worth_more_than_the_2000_owed() {
        let answer = Pointing::solve(&parse::<Pointing>("1 2 700 300")).unwrap().remove(0);
        let known = Equilibrium { value: 210.0, employee: Reals(vec![0.3, 0.7]), boss: Reals(vec![0.7, 0.3]) };
        assert_eq!(answer, known);
        assert!((10.0 * answer.value - 2100.0).abs() < 1e-9);
    }

    #[test]
    fn a_million_nearly_equal_piles_keep_their_precision() {
        let mut piles = vec![9973; 1_000_000];
        piles[7] = 10_000;
        let answer = equilibrium(&piles);
        let exact = 999_999.0 * 9973.0 * 10_000.0 / (999_999.0 * 10_000.0 + 9973.0);
        assert!((answer.value / exact - 1.0).abs() < 1e-14);
        assert!(judge(&piles, exact, &answer).is_ok());
    }

    #[test]
    fn one_pile_is_no_game() {
        assert!(refusal::<Pointing>("1 1 5").contains("at least 2"));
    }
}

//! `polynomial`: one root fixes the hidden coefficient, so at most 2B + 1 polynomials have to be split.
//!
//! That takes O(B·(n + log B)) time, and O(n²) for each that splits. See [`Puzzle::fitting_tuples`].

use num_traits::ToPrimitive;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::polynomial::puzzle::Puzzle;
use crate::problems::polynomial::{Polynomial, Roots};

impl Solver for Polynomial {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "first-fit",
            mistake: Some(phrase!("the search stopped at the first tuple that fits")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                Some(input.iter().map(|puzzle| answer(puzzle, puzzle.fitting_tuples().take(1))).collect())
            },
        },
        KnownWrong {
            name: "distinct-roots",
            mistake: Some(phrase!("no root could be picked twice")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(answers_among(input, |_, roots| roots.is_sorted_by(|one, next| one < next))),
        },
        KnownWrong {
            name: "below-the-bound",
            mistake: Some(phrase!("no root could be B itself")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(answers_among(input, |puzzle, roots| !roots.contains(&puzzle.bound))),
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(answers_among(input, |_, _| true))
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        let enumerate = |puzzle: &Puzzle| {
            let shown = puzzle.shown.iter().map(ToPrimitive::to_i128).collect::<Option<_>>()?;
            let mut enumeration = Enumeration { puzzle, shown, roots: Vec::new(), fitting: Vec::new() };
            enumeration.extend(&[1], -puzzle.bound, budget)?;
            Some(answer(puzzle, enumeration.fitting.into_iter()))
        };
        input.iter().map(enumerate).collect()
    }
}

fn answers_among(input: &[Puzzle], is_tried: impl Fn(&Puzzle, &[i64]) -> bool) -> Vec<Roots> {
    input.iter().map(|puzzle| answer(puzzle, puzzle.fitting_tuples().filter(|roots| is_tried(puzzle, roots)))).collect()
}

/// Only a wrong solution finds no tuple, and it prints the zeros that it started from.
fn answer(puzzle: &Puzzle, mut tuples: impl Iterator<Item = Vec<i64>>) -> Roots {
    let first = tuples.next().unwrap_or_else(|| vec![0; puzzle.degree()]);
    match tuples.next() {
        Some(second) => Roots::Ambiguous(first, second),
        None => Roots::Unique(first),
    }
}

/// Multiplies out every sorted tuple.
struct Enumeration<'a> {
    puzzle: &'a Puzzle,
    shown: Vec<i128>,
    roots: Vec<i64>,
    fitting: Vec<Vec<i64>>,
}

impl Enumeration<'_> {
    /// `product` is the polynomial of the roots so far. Gives up on an overflow too.
    fn extend(&mut self, product: &[i128], least_root: i64, budget: &mut Budget) -> Option<()> {
        if self.roots.len() == self.puzzle.degree() {
            let powers = (0..self.roots.len()).filter(|&power| power != self.puzzle.hidden);
            if powers.map(|power| &product[power]).eq(&self.shown) {
                self.fitting.push(self.roots.clone());
            }
            return Some(());
        }
        let mut next = vec![1; product.len() + 1];
        for root in least_root..=self.puzzle.bound {
            budget.spend(10 * next.len() as u64)?;
            for (power, coefficient) in product.iter().enumerate() {
                let shifted = power.checked_sub(1).map_or(0, |lower| product[lower]);
                next[power] = shifted.checked_sub(coefficient.checked_mul(root.into())?)?;
            }
            self.roots.push(root);
            self.extend(&next, root, budget)?;
            self.roots.pop();
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::checkers::games_testing::{parse, refusal, text_of};

    #[test]
    fn dino_wins_the_original_game_by_hiding_the_sum_of_one_negative_root_and_zeros() {
        for degree in 2..=8 {
            let puzzle_of = |root: i64| Puzzle::of_roots(&[vec![root], vec![0; degree - 1]].concat(), 100, degree - 1);
            assert!(matches!(Polynomial::solve(&vec![puzzle_of(-7)]).unwrap()[..], [Roots::Ambiguous(..)]));
            // What is shown is the same for every such root, so no round can give it away.
            assert!((-100..0).all(|root| puzzle_of(root) == puzzle_of(-7)));
            assert_eq!(puzzle_of(-7).fitting_tuples().count(), 201);
        }
    }

    #[test]
    fn the_tuples_that_fit_are_exactly_those_that_show_the_same() {
        let extended = |tuples: Vec<Vec<i64>>, _| {
            let longer = |roots: Vec<i64>| (roots[roots.len() - 1]..=5).map(move |root| [&roots[..], &[root]].concat());
            tuples.into_iter().flat_map(longer).collect()
        };
        for (degree, hidden) in (2..=5).flat_map(|degree| (0..degree).map(move |hidden| (degree, hidden))) {
            let mut by_shown = std::collections::BTreeMap::<_, Vec<_>>::new();
            for roots in (1..degree).fold((-5..=5).map(|root| vec![root]).collect(), extended) {
                by_shown.entry(Puzzle::of_roots(&roots, 5, hidden).shown).or_default().push(roots);
            }
            for (shown, tuples) in by_shown {
                let mut found: Vec<_> = Puzzle { bound: 5, hidden, shown }.fitting_tuples().collect();
                found.sort();
                assert_eq!(found, tuples, "with a_{hidden} hidden");
            }
        }
    }

    #[test]
    fn the_largest_puzzles_are_read_and_solved() {
        let mut random = Random::for_test(0);
        let mut roots: Vec<_> = (0..100).map(|_| random.range(-1000..=1000)).collect();
        roots.sort_unstable();
        for (roots, hidden) in [(&roots, 0), (&roots, 50), (&roots, 99), (&vec![-1000; 100], 1)] {
            let input = parse::<Polynomial>(&text_of::<Polynomial>(&vec![Puzzle::of_roots(roots, 1000, hidden)]));
            assert_eq!(Polynomial::solve(&input).unwrap(), [Roots::Unique(roots.clone())]);
        }
    }

    #[test]
    fn coefficients_that_no_tuple_gives_are_refused() {
        assert!(refusal::<Polynomial>("1\n2 3 0\n7").contains("line 3, column 1: no 2 integer roots from -3 to 3"));
        // It would fit modulo the prime of the search.
        assert!(refusal::<Polynomial>(&format!("1 2 3 0 {}", 1u64 << 61)).contains("no 2 integer roots"));
        assert!(refusal::<Polynomial>(&format!("1 2 3 0 {}", "9".repeat(400))).contains("too large"));
        for token in ["1_0", "-", "2.0", "--1"] {
            assert!(refusal::<Polynomial>(&format!("1 2 9 0 {token}")).contains("an integer is expected"), "{token}");
        }
    }
}

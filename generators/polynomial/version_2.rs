//! Version 2 of the inputs of `polynomial`.

use super::version_1::{any_puzzle, twinned};
use crate::base::Random;
use crate::generators::games::redraw;
use crate::generators::planting::{assemble, cover, crossed};
use crate::problems::polynomial::Limits;
use crate::problems::polynomial::puzzle::Puzzle;

/// How many cases are small ones, chosen by their [`features`].
const SMALL_CASES: usize = 15;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Puzzle> {
    let Limits { cases, degree: most, bound } = *limits;
    // The sum is shown, and only n times B reaches it.
    let unique = |degree| Puzzle::of_roots(&vec![bound; degree], bound, 0);
    // The original question: any one root among zeros shows the same.
    let ambiguous = |degree| Puzzle::of_roots(&vec![0; degree], bound, degree - 1);
    let mut planted = Vec::new();
    cover(&mut planted, SMALL_CASES, pool(limits, random), features);
    planted.extend([
        unique(most),
        ambiguous(most),
        Puzzle::of_roots(&vec![-bound; most], bound, most - 1),
        // The largest odd coefficient, which a double rounds first.
        Puzzle::of_roots(&vec![random.pick(&[-1, 1]) * ((bound - 1) | 1); most], bound, random.size(1..=most - 1)),
        Puzzle::of_roots(&Vec::from_iter((0..most).map(|root| [-bound, bound][root % 2])), bound, most / 2),
        Puzzle::of_roots(&vec![0; most], bound, 0),
    ]);
    planted.extend(
        twinned(most, bound, random).filter(|roots| roots.len() >= 2).map(|roots| Puzzle::of_roots(&roots, bound, 0)),
    );
    // Large roots, with each of the lowest eight coefficients hidden in turn.
    for hidden in 0..most.min(8) {
        let roots = Vec::from_iter((0..most).map(|_| random.pick(&[-1, 1]) * (bound - random.range(0..=bound / 4))));
        planted.push(Puzzle::of_roots(&roots, bound, hidden));
    }
    assemble(cases, planted, random, is_unique, |spec, random| {
        let degree = spec.size(2..=most, random).max(random.size(2..=most));
        redraw(|| any_puzzle(degree, bound, random), |puzzle| is_unique(puzzle) == spec.first_word)
            .unwrap_or_else(|| if spec.first_word { unique(degree) } else { ambiguous(degree) })
    })
}

pub(super) fn is_unique(puzzle: &Puzzle) -> bool {
    puzzle.fitting_tuples().nth(1).is_none()
}

/// Every puzzle of up to four roots with a small bound, some more than once.
fn pool(limits: &Limits, random: &mut Random) -> Vec<Puzzle> {
    let mut pool = Vec::new();
    for (degree, widest) in (2..=limits.degree).zip([6, 4, 2]) {
        for bound in 0..=limits.bound.min(widest) {
            let mut tuples = vec![Vec::new()];
            for _ in 0..degree {
                let longer = |roots: &Vec<i64>| {
                    Vec::from_iter((*roots.last().unwrap_or(&-bound)..=bound).map(|root| [roots, &[root][..]].concat()))
                };
                tuples = tuples.iter().flat_map(longer).collect();
            }
            pool.extend(
                tuples.iter().flat_map(|roots| (0..degree).map(move |hidden| Puzzle::of_roots(roots, bound, hidden))),
            );
        }
    }
    random.shuffle(&mut pool);
    pool
}

/// What a program must not miss or allow. With one tuple or two, overlooking any changes the answer.
fn features(puzzle: &Puzzle) -> Vec<bool> {
    let (bound, hidden, degree) = (puzzle.bound, puzzle.hidden, puzzle.degree());
    let wider = Vec::from_iter(Puzzle { bound: bound + 1, ..puzzle.clone() }.fitting_tuples());
    let tuples = Vec::from_iter(wider.iter().filter(|roots| roots.iter().all(|root| root.abs() <= bound)));
    let any = |holds: &dyn Fn(&[i64]) -> bool| tuples.iter().any(|roots| holds(roots));
    let of_tuples = [
        hidden == 0,
        hidden == degree - 1,
        0 < hidden && hidden < degree - 1,
        degree == 2,
        bound == 1,
        any(&|roots| roots[0] == -bound && roots[degree - 1] < bound),
        any(&|roots| roots[0] > -bound && roots[degree - 1] == bound),
        any(&|roots| roots[0] == -bound && roots[degree - 1] == bound && bound > 0),
        any(&|roots| roots.contains(&0) && hidden == 0),
        any(&|roots| roots.contains(&0) && hidden == 1),
        any(&|roots| roots.contains(&0) && hidden > 1),
        any(&|roots| roots.iter().all(|&root| root == 0)),
        any(&|roots| roots[0] == roots[degree - 1] && roots[0] != 0),
        any(&|roots| roots.is_sorted_by(|one, next| one < next) && !roots.contains(&0)),
        any(&|roots| roots[0] > 0),
        any(&|roots| roots[degree - 1] < 0),
        any(&|roots| roots.iter().all(|&root| root == 0 || root == 1) && roots.contains(&1)),
        any(&|roots| roots.iter().all(|&root| root == 0 || root == -1) && roots.contains(&-1)),
        // The hidden coefficient is 0, and not for a root that is.
        any(&|roots| {
            !roots.contains(&0) && hidden > 0 && Puzzle::of_roots(roots, bound, 0).shown[hidden - 1].bits() == 0
        }),
    ];
    let mut features = crossed(&[tuples.len() == 1, tuples.len() == 2], &of_tuples);
    let just_outside = |holds: &dyn Fn(&Vec<i64>) -> bool| tuples.len() == 1 && bound > 0 && wider.iter().any(holds);
    features.extend([
        bound == 0,
        tuples.len() > 2,
        tuples.len() == 2 && tuples[0][0] == tuples[1][0],
        tuples.len() == 2 && tuples[0][degree - 1] == tuples[1][degree - 1],
        just_outside(&|roots| roots[0] >= -bound && roots[degree - 1] > bound),
        just_outside(&|roots| roots[0] < -bound && roots[degree - 1] <= bound),
    ]);
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::planting::assert_covered;

    #[test]
    fn an_input_has_every_feature_that_its_limits_allow() {
        for (degree, bound, count) in [(2, 3, 36), (4, 10, 43)] {
            let limits = Limits { cases: 30, degree, bound };
            let possible = pool(&limits, &mut Random::for_test(1000));
            for seed in 0..3 {
                let input = generate(&limits, &mut Random::for_test(seed));
                assert!(assert_covered(&input, &possible, features) >= count);
            }
        }
    }
}

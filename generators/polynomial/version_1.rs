//! Version 1 of the inputs of `polynomial`.

use crate::base::Random;
use crate::generators::games::{any_magnitude, mix, redraw};
use crate::problems::polynomial::Limits;
use crate::problems::polynomial::puzzle::Puzzle;

/// One half each of ideal solutions of the Prouhet–Tarry–Escott problem: another tuple has the same
/// polynomial but for the constant term. Random tuples of many roots hardly ever have such a twin.
const TWINNED: [&[i64]; 7] = [
    &[0, 3],
    &[0, 4, 5],
    &[0, 4, 7, 11],
    &[0, 4, 8, 16, 17],
    &[0, 5, 6, 16, 17, 22],
    &[0, 18, 27, 58, 64, 89, 101],
    &[0, 4, 9, 23, 27, 41, 46, 50],
];

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Puzzle> {
    let Limits { cases, degree: most, bound } = *limits;
    // The sum is shown, and only n times B reaches it. These are the largest coefficients too.
    let unique = |degree| Puzzle::of_roots(&vec![bound; degree], bound, 0);
    // The original question: any one root among zeros shows the same.
    let ambiguous = |degree| Puzzle::of_roots(&vec![0; degree], bound, degree - 1);
    mix(cases, vec![unique(most), ambiguous(most)], random, |spec, random| {
        let degree = spec.size(2..=most, random);
        let is_wanted = |puzzle: &Puzzle| puzzle.fitting_tuples().nth(1).is_none() == spec.first_word;
        redraw(|| any_puzzle(degree, bound, random), is_wanted)
            .unwrap_or_else(|| if spec.first_word { unique(degree) } else { ambiguous(degree) })
    })
}

/// A puzzle of fewer roots, filled up with zeros, which changes no answer.
pub(super) fn any_puzzle(degree: usize, bound: i64, random: &mut Random) -> Puzzle {
    let most = if random.chance(1, 2) { degree } else { random.size(2..=degree) };
    let (mut roots, hidden) = match random.below(4) {
        0 => twinned(most, bound, random).map_or_else(|| (vec![bound], 0), |roots| (roots, 0)),
        // Multiples of few small numbers have many equal sums and products.
        1 | 2 => {
            let scale = any_magnitude((bound as u64 / 6).max(1), random) as i64;
            let reach = (bound / scale).min(12);
            ((0..most).map(|_| scale * random.range(-reach..=reach)).collect(), random.index(most))
        }
        _ => ((0..most).map(|_| random.range(-bound..=bound)).collect(), random.index(most)),
    };
    let zeros = degree - roots.len();
    roots.resize(degree, 0);
    // Now and then one of the coefficients that the zeros make 0 is hidden.
    let hidden = if random.chance(1, 8) { random.index(degree) } else { hidden + zeros };
    Puzzle::of_roots(&roots, bound, hidden)
}

/// The longest of [`TWINNED`] that fits, stretched and moved. At the very edge its twin may pass B.
pub(super) fn twinned(most: usize, bound: i64, random: &mut Random) -> Option<Vec<i64>> {
    let width = |roots: &[i64]| roots[roots.len() - 1];
    let roots = TWINNED.into_iter().rfind(|roots| roots.len() <= most && width(roots) <= 2 * bound)?;
    let scale = random.range(1..=2 * bound / width(roots));
    let highest_start = bound - scale * width(roots);
    let start = if random.chance(1, 4) { highest_start } else { random.range(-bound..=highest_start) };
    let sign = random.pick(&[-1, 1]);
    Some(roots.iter().map(|root| sign * (start + scale * root)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_tuple_has_a_twin() {
        for roots in TWINNED {
            assert!(Puzzle::of_roots(roots, 102, 0).fitting_tuples().count() >= 2, "{roots:?}");
        }
    }
}

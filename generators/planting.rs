//! How version 2 puts a file of the series `games` together.
//!
//! Up to four fifths of the cases are planted, each to break some kind of wrong program. The rest are
//! drawn at random, so that the answers cannot be guessed.

use std::cmp::Reverse;

use super::games::CaseSpec;
use crate::base::Random;
use crate::problems::number_lists::{Length, ListLimits};

/// The most planted cases in a file of `count`.
pub(super) fn room(count: usize) -> usize {
    count - count / 5
}

/// The `planted` cases, as many from the front as have room, shuffled among drawn ones. Each word is
/// right in a quarter of the cases or more, provided that a sixth of the planted ones have it.
pub(super) fn assemble<C>(
    count: usize,
    mut planted: Vec<C>,
    random: &mut Random,
    mut has_first_word: impl FnMut(&C) -> bool,
    mut draw: impl FnMut(CaseSpec, &mut Random) -> C,
) -> Vec<C> {
    planted.truncate(room(count));
    let mut words = vec![true, false];
    let firsts = planted.iter().filter(|case| has_first_word(case)).count();
    for (word, held) in [(true, firsts), (false, planted.len() - firsts)] {
        words.extend(std::iter::repeat_n(word, count.div_ceil(4).saturating_sub(held + 1)));
    }
    words.resize_with(count - planted.len(), || random.chance(1, 2));
    let mut cases =
        Vec::from_iter((0..).zip(words).map(|(index, first_word)| draw(CaseSpec { index, first_word }, random)));
    let largest = cases.swap_remove(0);
    cases.append(&mut planted);
    random.shuffle(&mut cases);
    // With smaller cases on both sides, it shows what a program keeps from one case to the next.
    cases.insert(random.size(1..=count - 2), largest);
    cases
}

/// The length that any list may have. Under a limit on the total it leaves most of that to one list.
pub(super) fn usual_length(limits: &ListLimits) -> usize {
    match limits.length {
        Length::Each(each) => each,
        Length::Total(total) => (total / (20 * limits.cases)).max(3),
    }
}

/// [`assemble`], with a length of at least `least` for each drawn list. The first of them takes what
/// is left of a total.
pub(super) fn assemble_lists(
    limits: &ListLimits,
    least: usize,
    mut planted: Vec<Vec<u64>>,
    random: &mut Random,
    has_first_word: impl FnMut(&Vec<u64>) -> bool,
    mut draw: impl FnMut(usize, CaseSpec, &mut Random) -> Vec<u64>,
) -> Vec<Vec<u64>> {
    planted.truncate(room(limits.cases));
    let usual = usual_length(limits);
    let length = |index| if index < CaseSpec::LARGEST { usual } else { random.size(least..=usual) };
    let mut lengths = Vec::from_iter((0..limits.cases - planted.len()).map(length));
    if let Length::Total(total) = limits.length {
        lengths[0] = total - lengths[1..].iter().copied().chain(planted.iter().map(Vec::len)).sum::<usize>();
    }
    assemble(limits.cases, planted, random, has_first_word, |spec, random| draw(lengths[spec.index], spec, random))
}

/// Adds cases from `pool` to `planted` until it has `size`, so that every feature in the pool is in
/// some planted case: a greedy set cover. With room left it covers the features once more, and so on.
///
/// `features` answers the same questions about every case, in the same order.
pub(super) fn cover<C>(planted: &mut Vec<C>, size: usize, pool: Vec<C>, mut features: impl FnMut(&C) -> Vec<bool>) {
    let mut numbers = |case: &C| Vec::from_iter((0..).zip(features(case)).filter(|pair| pair.1).map(|pair| pair.0));
    let mut covered: Vec<usize> = planted.iter().flat_map(&mut numbers).collect();
    let mut pool = Vec::from_iter(pool.into_iter().map(|case| (numbers(&case), case)));
    while planted.len() < size {
        covered.sort_unstable();
        let gain = |held: &[usize]| held.iter().filter(|feature| covered.binary_search(feature).is_err()).count();
        let best = pool.iter().enumerate().map(|(index, (held, _))| (gain(held), Reverse(index))).max();
        match best {
            Some((1.., Reverse(index))) => {
                let (held, case) = pool.remove(index);
                covered.extend(held);
                planted.push(case);
            }
            _ if covered.is_empty() => return,
            _ => covered.clear(),
        }
    }
}

/// Each of the `features` together with each of the `kinds`.
pub(super) fn crossed(kinds: &[bool], features: &[bool]) -> Vec<bool> {
    kinds.iter().flat_map(|&kind| features.iter().map(move |&feature| kind && feature)).collect()
}

/// Asserts that `input` has every feature that some case in `pool` has, and returns their number.
#[cfg(test)]
pub(super) fn assert_covered<C>(input: &[C], pool: &[C], mut features: impl FnMut(&C) -> Vec<bool>) -> usize {
    let mut held = |cases: &[C]| -> std::collections::BTreeSet<usize> {
        cases.iter().flat_map(|case| (0..).zip(features(case))).filter(|pair| pair.1).map(|pair| pair.0).collect()
    };
    let (wanted, found) = (held(pool), held(input));
    assert!(wanted.is_subset(&found), "features {:?} are missing", Vec::from_iter(wanted.difference(&found)));
    wanted.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_gets_a_quarter_even_if_few_planted_cases_have_it() {
        for count in 30..80 {
            let lopsided = |word| Vec::from_iter((0..100).map(|index| (index % 6 == 0) == word));
            for planted in [vec![], lopsided(true), lopsided(false), vec![true; 5]] {
                let random = &mut Random::for_test(count as u64);
                let cases = assemble(count, planted, random, |&word| word, |spec, _| spec.first_word);
                let firsts = cases.iter().filter(|&&word| word).count();
                assert!(cases.len() == count && 4 * firsts.min(count - firsts) >= count);
            }
        }
    }

    #[test]
    fn a_cover_takes_what_is_missing_and_then_starts_again() {
        let mut planted = vec![0b0011];
        let pool = vec![0b0111, 0, 0b1100, 0b0001];
        cover(&mut planted, 9, pool, |bits| (0..4).map(|bit| bits >> bit & 1 == 1).collect());
        assert_eq!(planted, [0b0011, 0b1100, 0b0111, 0b0001]);
    }
}

//! How a file of the series `games` is put together.

use std::ops::RangeInclusive;

use crate::base::{ParamError, Params, Random};

/// The fewest cases in a file. With so many, guessing one of two words for each is hopeless.
pub(super) const MIN_CASES: usize = 30;
const MAX_CASES: usize = 10_000;
const MAX_NUMBERS: usize = 50_000_000;
const REDRAWS: usize = 200;

pub(super) fn read_case_count(params: &Params, least: usize) -> Result<usize, ParamError> {
    params.size("cases", least..=MAX_CASES)
}

/// Refuses a file that may hold too many numbers. `factors` are the sizes whose product bounds them.
pub(super) fn check_volume(params: &Params, key: &str, factors: &[usize]) -> Result<(), ParamError> {
    if factors.iter().fold(1usize, |product, &factor| product.saturating_mul(factor)) <= MAX_NUMBERS {
        return Ok(());
    }
    let problem = format!("an input could hold more than {MAX_NUMBERS} numbers");
    Err(params.error(key, problem, format!("lower `{key}` or `cases`")))
}

/// Refuses an input that would take minutes to make or solve. `product` names the `factors`, whose first is the cases.
pub(super) fn check_work(params: &Params, product: &str, factors: &[u64], most: u64) -> Result<(), ParamError> {
    let each: u64 = factors[1..].iter().product();
    if factors[0] * each <= most {
        return Ok(());
    }
    let fix = format!("give at most {} cases: {product} must stay within {most}", most / each);
    Err(params.error("cases", "an input of this size would take minutes", fix))
}

/// What is asked of one drawn case.
#[derive(Clone, Copy)]
pub(super) struct CaseSpec {
    /// Its index among the drawn cases.
    pub(super) index: usize,
    /// Whether the right answer must be the word that the task's statement names first.
    pub(super) first_word: bool,
}

impl CaseSpec {
    /// How many cases reach the subtask's limits: one for each word.
    pub(super) const LARGEST: usize = 2;

    pub(super) fn is_largest(self) -> bool {
        self.index < Self::LARGEST
    }

    pub(super) fn size(self, range: RangeInclusive<usize>, random: &mut Random) -> usize {
        if self.is_largest() { *range.end() } else { random.size(range) }
    }
}

/// The `planted` cases, which break the wrong solutions, shuffled among drawn ones. A quarter of
/// `count` is drawn for each word, and a coin picks the word of the rest.
pub(super) fn mix<C>(
    count: usize,
    planted: Vec<C>,
    random: &mut Random,
    mut draw: impl FnMut(CaseSpec, &mut Random) -> C,
) -> Vec<C> {
    let mut cases = planted;
    for index in 0..count - cases.len() {
        let first_word = if index < 2 * count.div_ceil(4) { index % 2 == 0 } else { random.chance(1, 2) };
        cases.push(draw(CaseSpec { index, first_word }, random));
    }
    random.shuffle(&mut cases);
    cases
}

/// The first draw that is wanted. After `None` the caller builds a case that is sure to be.
pub(super) fn redraw<C>(mut draw: impl FnMut() -> C, is_wanted: impl FnMut(&C) -> bool) -> Option<C> {
    (0..REDRAWS).map(|_| draw()).find(is_wanted)
}

/// A number from 1 to `most`, with every number of digits about equally likely.
pub(super) fn any_magnitude(most: u64, random: &mut Random) -> u64 {
    let ceiling = most >> random.below(u64::from(most.ilog2()) + 1);
    1 + random.below(ceiling)
}

/// The cases of a small input.
pub(super) fn few_cases<C>(size: usize, random: &mut Random, mut draw: impl FnMut(&mut Random) -> C) -> Vec<C> {
    (0..random.size(1..=size.min(3))).map(|_| draw(random)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_gets_a_quarter_even_if_the_planted_cases_and_the_coin_give_it_nothing() {
        for count in MIN_CASES..80 {
            let mut cases = mix(count, vec![None; 6], &mut Random::for_test(count as u64), |spec, _| Some(spec));
            assert_eq!(cases.len(), count);
            cases.retain(|case| case.is_some_and(|spec| spec.index < 2 * count.div_ceil(4)));
            for word in [false, true] {
                assert!(4 * cases.iter().flatten().filter(|spec| spec.first_word == word).count() >= count);
            }
        }
    }
}

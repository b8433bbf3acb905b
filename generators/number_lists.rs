//! Sizes and lengths for the tasks whose case is a list of numbers.

use std::ops::RangeInclusive;

use super::games::{CaseSpec, check_volume, mix, read_case_count};
use crate::base::{ParamError, Params, Random};
use crate::problems::number_lists::{Length, ListLimits};

pub(super) const PARAMS: &[&str] = &["cases", "tiny_cases", "length", "total", "value"];

/// The length of the longest planted list. Every drawn one may be as long.
const PLANTED_LENGTH: usize = 3;

pub(super) fn read_limits(
    params: &Params,
    least_cases: usize,
    values: RangeInclusive<i64>,
) -> Result<ListLimits, ParamError> {
    let cases = read_case_count(params, least_cases)?;
    let length = match (params.has("length"), params.has("total")) {
        (true, true) => return Err(params.error("total", "both `length` and `total` are given", "keep one of them")),
        (false, true) => Length::Total(params.size("total", 2 * PLANTED_LENGTH * cases..=10_000_000)?),
        (_, false) => {
            let length = params.size("length", PLANTED_LENGTH..=10_000_000)?;
            check_volume(params, "length", &[cases, length])?;
            Length::Each(length)
        }
    };
    Ok(ListLimits { cases, length, value: params.int("value", values)? as u64 })
}

/// [`mix`], with a length of at least `least` for each drawn list. A total is met exactly.
pub(super) fn generate(
    limits: &ListLimits,
    least: usize,
    planted: Vec<Vec<u64>>,
    random: &mut Random,
    mut draw: impl FnMut(usize, CaseSpec, &mut Random) -> Vec<u64>,
) -> Vec<Vec<u64>> {
    let usual = match limits.length {
        Length::Each(each) => each,
        Length::Total(total) => total / (2 * limits.cases),
    };
    let others: Vec<_> =
        (CaseSpec::LARGEST..limits.cases - planted.len()).map(|_| random.size(least..=usual)).collect();
    let largest: [_; CaseSpec::LARGEST] = match limits.length {
        Length::Each(each) => [each, each],
        Length::Total(total) => {
            let rest = total - others.iter().sum::<usize>() - planted.iter().map(Vec::len).sum::<usize>();
            [rest / 2, rest.div_ceil(2)]
        }
    };
    let lengths = [&largest[..], &others].concat();
    mix(limits.cases, planted, random, |spec, random| draw(lengths[spec.index], spec, random))
}

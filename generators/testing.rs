//! Tries generators against wrong programs, over many seeds.

use super::generator::Generator;
use crate::base::{Random, Scanner, Writer};
use crate::checkers::Checker;
use crate::solvers::{Budget, Solver};

const SEEDS: u64 = 50;

/// Asserts that no wrong program passes all `subtasks` of the latest version on any seed, and that
/// together they pass under a tenth. `passing` tells for each of the `programs` whether it passes an input.
pub(super) fn assert_strong<P: Generator>(
    subtasks: &[P::Limits],
    programs: &[impl std::fmt::Debug],
    passing: impl Fn(&P::Input) -> Vec<bool>,
) {
    let mut passed = vec![vec![0; subtasks.len()]; programs.len()];
    for seed in 0..SEEDS {
        let random = &mut Random::for_test(seed);
        let rows = Vec::from_iter(
            subtasks.iter().map(|limits| passing(&P::generate(P::LATEST_VERSION, limits, random).unwrap())),
        );
        for (index, program) in programs.iter().enumerate() {
            assert!(rows.iter().any(|row| !row[index]), "{program:?} gets full points on seed {seed}");
            passed[index].iter_mut().zip(&rows).for_each(|(count, row)| *count += usize::from(row[index]));
        }
    }
    let (total, tries) = (passed.iter().flatten().sum::<usize>(), programs.len() * subtasks.len() * SEEDS as usize);
    let table =
        Vec::from_iter(programs.iter().zip(&passed).map(|(program, row)| format!("{row:?} {program:?}"))).join("\n");
    println!("{} passes {total} of {tries}:\n{table}", P::NAME);
    assert!(10 * total < tries);
}

/// An input of the latest version, once it has proved valid and each known-wrong solution has got its verdict.
pub(super) fn sound_input<P: Generator + Solver + Checker>(limits: &P::Limits, seed: u64) -> P::Input
where
    P::Limits: std::fmt::Debug,
{
    let input = P::generate(P::LATEST_VERSION, limits, &mut Random::for_test(seed)).unwrap();
    let text = Writer::text_of(|writer| P::write_input(&input, writer));
    assert!(P::read_input(&mut Scanner::new(&text)).unwrap() == input, "{limits:?} {seed}");
    assert_eq!(P::check_limits(limits, &input), Ok(()), "{limits:?} {seed}");
    let expected = P::solve(&input).unwrap();
    for wrong in P::KNOWN_WRONG.iter().filter(|wrong| wrong.mistake.is_some()) {
        let output =
            Writer::text_of(|writer| P::write_answer(&(wrong.solve)(&input, &mut Budget::full()).unwrap(), writer));
        let checked = P::check(&input, &expected, &mut Scanner::new(&output));
        let judgement = checked.map_or_else(Into::into, |()| crate::base::Judgement::accepted());
        let is_met = match P::spares(P::LATEST_VERSION, limits, wrong.name) {
            true => judgement.is_accepted(),
            false => (wrong.expect)(limits).is_met_by(&judgement),
        };
        assert!(is_met, "{} {limits:?} {seed}: {judgement:?}", wrong.name);
    }
    input
}

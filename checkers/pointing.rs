//! Checks `pointing` by playing the best reply against each of the two mixes.

use super::cases::{self, Flaw};
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::{Message, Scanner, message};
use crate::problems::pointing::{Equilibrium, Pointing};
use crate::problems::reals::{Reals, TOLERANCE, shown};

impl Checker for Pointing {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        let read = |piles: &Vec<u64>, output: &mut Scanner| Equilibrium::read(piles.len(), output);
        cases::check(input, expected, output, read, |piles, expected, found| judge(piles, expected.value, found))
    }
}

pub(crate) fn judge(piles: &[u64], value: f64, found: &Equilibrium) -> Result<(), Flaw> {
    let (low, high) = (value * (1.0 - TOLERANCE), value * (1.0 + TOLERANCE));
    let employee = normalised(
        &found.employee,
        |chance, pile| message!("the employee's probability {chance} of pile {pile} is not from 0 to 1", chance, pile),
        |sum| message!("the employee's probabilities add up to {sum}, not to 1", sum),
    )?;
    let boss = normalised(
        &found.boss,
        |chance, pile| message!("the boss's probability {chance} of pile {pile} is not from 0 to 1", chance, pile),
        |sum| message!("the boss's probabilities add up to {sum}, not to 1", sum),
    )?;

    let stakes = || piles.iter().zip(&employee.0).map(|(&pile, chance)| pile as f64 * chance);
    let (blocked_pile, blocked_stake) = largest(stakes());
    let least_gain = stakes().sum::<f64>() - blocked_stake;
    let (best_pile, most_gain) = largest(piles.iter().zip(&boss.0).map(|(&pile, chance)| pile as f64 * (1.0 - chance)));

    if least_gain > high || most_gain < low {
        let (least, most, value) = (shown(least_gain), shown(most_gain), shown(value));
        return Err(Flaw::BeatsJury(message!(
            "the output proves a value from {least} to {most}, but {value} is expected",
            least,
            most,
            value
        )));
    }
    let fault = if !(low..=high).contains(&found.value) {
        Fault::new(message!("the value {value} is off by more than 10⁻⁶ relative", value = shown(found.value)))
            .expected(shown(value))
    } else if least_gain < low {
        Fault::new(message!(
            "the employee's mix misses the value: if the boss points at pile {pile}, it earns only {gain}",
            pile = blocked_pile,
            gain = shown(least_gain)
        ))
    } else if most_gain > high {
        Fault::new(message!(
            "the boss's mix misses the value: by pointing at pile {pile}, the employee earns {gain}",
            pile = best_pile,
            gain = shown(most_gain)
        ))
    } else {
        return Ok(());
    };
    Err(fault.into())
}

/// A mix scaled to add up to 1. The closures word its two possible faults.
fn normalised(
    Reals(chances): &Reals,
    out_of_range: fn(String, usize) -> Message,
    wrong_sum: fn(String) -> Message,
) -> Result<Reals, Fault> {
    if let Some(pile) = chances.iter().position(|chance| !(0.0..=1.0 + TOLERANCE).contains(chance)) {
        return Err(Fault::new(out_of_range(shown(chances[pile]), pile + 1)));
    }
    let sum: f64 = chances.iter().sum();
    if (sum - 1.0).abs() > TOLERANCE {
        return Err(Fault::new(wrong_sum(shown(sum))));
    }
    Ok(Reals::shares(1.0, chances.clone()))
}

/// The first largest amount, with its pile's number.
fn largest(amounts: impl Iterator<Item = f64>) -> (usize, f64) {
    (1..).zip(amounts).fold((0, f64::MIN), |best, next| if next.1 > best.1 { next } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    #[test]
    fn each_part_of_the_answer_is_verified() {
        let fixture = Fixture::<Pointing>::new("1 2 700 300");
        fixture.accepts("210.0002 .3 0,7 7e-1 0.3");
        fixture.accepts("210 0.30000027 0.70000063 0.7 0.3");
        fixture.calls_wrong("210.0003 0.3 0.7 0.7 0.3", "the value 210.0003 is off");
        fixture.calls_wrong("210 0.5 0.5 0.7 0.3", "if the boss points at pile 1, it earns only 150");
        fixture.calls_wrong("210 0.299999 0.700001 0.7 0.3", "the employee's mix misses the value");
        fixture.calls_wrong("210 0.3 0.7 0.5 0.5", "by pointing at pile 1, the employee earns 350");
        fixture.calls_wrong("210 0.33 0.77 0.7 0.3", "the employee's probabilities add up to 1.1");
        fixture.calls_wrong("210 0 0 0.7 0.3", "add up to 0,");
        fixture.calls_wrong("210 0.3 0.7 1e308 1e308", "the boss's probability 1e308 of pile 1 is not from 0 to 1");
    }

    #[test]
    fn any_best_mix_counts_but_no_negative_probability() {
        let fixture = Fixture::<Pointing>::new("1 3 6 6 3");
        fixture.accepts("3  0.5 0.5 -0.0  0.5 0.5 0");
        fixture.accepts("3  0.25 0.25 0.5  0.5 0.5 0");
        fixture.calls_wrong("3  0.6 0.6 -0.2  0.5 0.5 0", "probability -0.2 of pile 3");
    }

    #[test]
    fn a_wrong_expected_value_is_the_jurys_fault() {
        for value in [200, 220] {
            let fixture = Fixture::<Pointing>::new("1 2 700 300").expecting(&format!("{value} 0.3 0.7 0.7 0.3"));
            fixture.blames_jury("210 0.3 0.7 0.7 0.3");
        }
    }
}

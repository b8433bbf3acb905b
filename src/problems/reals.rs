//! Real numbers in answers.

use crate::base::{Message, ReadError, Scanner, Writer};

/// The error allowed: the statements' 10⁻⁶, and a little for rounding, so that the bound itself passes.
pub(crate) const TOLERANCE: f64 = 1e-6 + 1e-9;

/// Whether `found` is within the tolerance, absolute or relative.
pub(crate) fn is_close(expected: f64, found: f64) -> bool {
    (expected - found).abs() <= TOLERANCE * expected.abs().max(1.0)
}

/// One line of an answer. Two are equal when they are close, so printing changes nothing.
#[derive(Clone, Debug)]
pub(crate) struct Reals(pub(crate) Vec<f64>);

impl Reals {
    /// Reads `count` numbers. `what` names the one at a position, counted from 1.
    pub(crate) fn read(
        scanner: &mut Scanner,
        count: usize,
        what: impl Fn(usize) -> Message,
    ) -> Result<Self, ReadError> {
        (1..=count).map(|number| scanner.real(|| what(number))).collect::<Result<_, _>>().map(Self)
    }

    /// The weights scaled to add up to `total`.
    pub(crate) fn shares(total: f64, mut weights: Vec<f64>) -> Self {
        let sum: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight = *weight / sum * total);
        Self(weights)
    }

    pub(crate) fn write(&self, decimals: usize, writer: &mut Writer) {
        for &value in &self.0 {
            writer.real(value, decimals);
        }
        writer.end_line();
    }
}

impl PartialEq for Reals {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(&ours, &theirs)| is_close(ours, theirs))
    }
}

/// A number for a message: at most nine decimals, and never hundreds of digits.
pub(crate) fn shown(value: f64) -> String {
    if value != 0.0 && !(1e-6..1e15).contains(&value.abs()) {
        return format!("{value:e}");
    }
    format!("{value:.9}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

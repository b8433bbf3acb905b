//! The algebra of `polynomial`. It lives beside the reader because a puzzle is valid only if some
//! tuple of roots fits it. Frozen: the generator calls it.

use std::sync::LazyLock;

use num_bigint::{BigInt, Sign};
use num_traits::One;

pub(crate) const MAX_BOUND: i64 = 1000;
const PRIME: u64 = (1 << 61) - 1;

/// A monic polynomial with one coefficient hidden.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// The largest size of a root.
    pub(crate) bound: i64,
    pub(crate) hidden: usize,
    /// The coefficients from the constant term up, without the hidden coefficient and the leading 1.
    pub(crate) shown: Vec<BigInt>,
}

/// The coefficients of the monic polynomial with these roots, from the constant term up.
fn expand(roots: &[i64]) -> Vec<BigInt> {
    let mut coefficients = vec![BigInt::one()];
    for root in roots {
        coefficients.insert(0, BigInt::ZERO);
        for power in 1..coefficients.len() {
            let product = &coefficients[power] * root;
            coefficients[power - 1] -= product;
        }
    }
    coefficients
}

impl Puzzle {
    pub(crate) fn of_roots(roots: &[i64], bound: i64, hidden: usize) -> Self {
        let mut shown = expand(roots);
        shown.pop();
        shown.remove(hidden);
        Self { bound, hidden, shown }
    }

    pub(crate) fn degree(&self) -> usize {
        self.shown.len() + 1
    }

    /// Every sorted tuple of roots that fits.
    ///
    /// Any root but 0 fixes the hidden coefficient, which leaves at most 2B + 1 polynomials to
    /// split, each by its own roots only: O(B·n) operations, and O(n²) for each that splits.
    /// They are done modulo a prime, where a polynomial also splits in only one way, so no tuple
    /// is missed. Each one found is then confirmed in whole numbers.
    pub(crate) fn fitting_tuples(&self) -> impl Iterator<Item = Vec<i64>> {
        let shown: Vec<_> = self.shown.iter().map(reduce).collect();
        let (lower, higher) = shown.split_at(self.hidden);
        let with_coefficient = |root| (if root == 0 { 0 } else { hidden_coefficient(lower, higher, root) }, root);
        let mut candidates: Vec<_> = (-self.bound..=self.bound).map(with_coefficient).collect();
        candidates.sort_unstable();

        let (mut tried, mut polynomial) = (0, Vec::new());
        let splits = std::iter::from_fn(move || {
            let group = candidates[tried..].chunk_by(|one, other| one.0 == other.0).next()?;
            tried += group.len();
            polynomial.clone_from(&shown);
            polynomial.insert(self.hidden, group[0].0);
            Some(split(&mut polynomial, group.iter().map(|&(_, root)| root)))
        });
        splits.flatten().filter(|roots| Self::of_roots(roots, self.bound, self.hidden) == *self)
    }
}

fn reduce(value: &BigInt) -> u64 {
    let size = (value.magnitude() % PRIME).iter_u64_digits().next().unwrap_or(0);
    if value.sign() == Sign::Minus { negate(size) } else { size }
}

fn negate(value: u64) -> u64 {
    if value == 0 { 0 } else { PRIME - value }
}

/// `size` with the sign of `root`.
fn signed(root: i64, size: u64) -> u64 {
    if root < 0 { negate(size) } else { size }
}

/// `value` · `factor` + `term`, modulo the prime: 2⁶¹ counts as 1.
fn multiply_add(value: u64, factor: u64, term: u64) -> u64 {
    let whole = u128::from(value) * u128::from(factor) + u128::from(term);
    let folded = (whole as u64 & PRIME) + (whole >> 61) as u64;
    if folded >= PRIME { folded - PRIME } else { folded }
}

/// A polynomial's value. Like all polynomials below, it leaves out its leading 1.
fn evaluate(polynomial: &[u64], at: u64) -> u64 {
    polynomial.iter().rfold(1, |value, &coefficient| multiply_add(value, at, coefficient))
}

/// The coefficient between `lower` and `higher` with which `root`, not 0, is a root.
fn hidden_coefficient(lower: &[u64], higher: &[u64], root: i64) -> u64 {
    static INVERSES: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let mut inverses = vec![0, 1];
        for number in 2..=MAX_BOUND as u64 {
            inverses.push(multiply_add(negate(PRIME / number), inverses[(PRIME % number) as usize], 0));
        }
        inverses
    });
    let (at, inverse) = (signed(root, root.unsigned_abs()), signed(root, INVERSES[root.unsigned_abs() as usize]));
    let below = lower.iter().fold(0, |value, &coefficient| multiply_add(value, inverse, coefficient));
    negate(multiply_add(evaluate(higher, at), at, multiply_add(below, inverse, 0)))
}

/// All roots with their multiplicities, if the polynomial has none but 0 and `candidates`.
fn split(mut polynomial: &mut [u64], candidates: impl Iterator<Item = i64>) -> Option<Vec<i64>> {
    let zeros = polynomial.iter().take_while(|&&coefficient| coefficient == 0).count();
    polynomial = &mut polynomial[zeros..];
    let mut roots = vec![0; zeros];
    for root in candidates {
        let at = signed(root, root.unsigned_abs());
        while evaluate(polynomial, at) == 0 {
            polynomial = &mut polynomial[1..];
            let mut carried = 1;
            for coefficient in polynomial.iter_mut().rev() {
                carried = multiply_add(carried, at, *coefficient);
                *coefficient = carried;
            }
            roots.push(root);
        }
    }
    roots.sort_unstable();
    polynomial.is_empty().then_some(roots)
}

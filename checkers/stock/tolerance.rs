//! Whether two written numbers are close enough.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::base::scanner::parse_real;

/// The errors that a number may have. It is right within either, the bound itself included.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Tolerance {
    pub(crate) absolute: f64,
    pub(crate) relative: f64,
    pub(crate) decimal_comma: bool,
}

impl Tolerance {
    /// Whatever is close as doubles passes. But doubles put 0.333334 a little more than 10⁻⁶ from
    /// 0.333333, so where their rounding could be the cause of a miss, the digits decide.
    pub(super) fn allows(self, wanted: &[u8], found: &[u8]) -> bool {
        if wanted.contains(&b',') || (found.contains(&b',') && !self.decimal_comma) {
            return false;
        }
        let finite = |word| parse_real(word).filter(|number| number.is_finite());
        let Some((right, given)) = finite(wanted).zip(finite(found)) else { return false };
        let excess = (right - given).abs() - self.absolute.max(self.relative * right.abs());
        let rounding = 8.0 * f64::EPSILON * right.abs().max(given.abs()).max(f64::MIN_POSITIVE);
        excess <= 0.0 || (excess <= rounding && self.allows_exactly(wanted, found) == Some(true))
    }

    fn allows_exactly(self, wanted: &[u8], found: &[u8]) -> Option<bool> {
        // A double's shortest form is the number that the organizer wrote.
        let written = |error: f64| Decimal::parse(format!("{error:e}").as_bytes());
        let (wanted, found) = (Decimal::parse(wanted)?, Decimal::parse(found)?);
        let (absolute, share) = (written(self.absolute)?, written(self.relative)?);
        let relative = Decimal { digits: share.digits * &wanted.digits, exponent: share.exponent + wanted.exponent };
        let numbers = [wanted, found, absolute, relative];
        let unit = numbers.iter().map(|number| number.exponent).min()?;
        let [wanted, found, absolute, relative] =
            numbers.map(|number| number.digits * BigInt::from(10).pow(number.exponent.abs_diff(unit)));
        Some((wanted - found).abs() <= absolute.max(relative.abs()))
    }
}

/// The number `digits` · 10^`exponent`.
struct Decimal {
    digits: BigInt,
    exponent: i32,
}

impl Decimal {
    /// The most characters, and the largest exponent. They keep the arithmetic cheap.
    const LIMIT: usize = 1000;

    /// `word` has been read as a double before.
    fn parse(word: &[u8]) -> Option<Self> {
        let word = String::from_utf8((word.len() <= Self::LIMIT).then(|| word.to_ascii_lowercase())?).ok()?;
        let (mantissa, exponent) = word.split_once('e').unwrap_or((&word, "0"));
        let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let exponent = exponent.parse::<i32>().ok().filter(|power| power.unsigned_abs() as usize <= Self::LIMIT)?;
        Some(Self { digits: format!("{whole}{decimals}").parse().ok()?, exponent: exponent - decimals.len() as i32 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::problems::reals::is_close;

    /// `units` · 10^`exponent`, with a point or with an exponent.
    fn spelled(units: i128, exponent: i32, random: &mut Random) -> String {
        if exponent >= 0 || random.chance(1, 2) {
            return format!("{units}{}{exponent}", random.pick(&['e', 'E']));
        }
        let decimals = exponent.unsigned_abs() as usize;
        let mut text = format!("{units:+0width$}", width = decimals + 2);
        text.insert(text.len() - decimals, '.');
        text
    }

    fn up_to_digits(most: u32, random: &mut Random) -> i128 {
        let bound = 10u64.pow(random.range(1..=most.into()) as u32);
        i128::from(random.below(bound)) + 1
    }

    #[test]
    fn neighbours_in_the_last_decimal_pass() {
        let tolerance = Tolerance { absolute: 1e-6, relative: 1e-6, decimal_comma: true };
        assert!(tolerance.allows(b"0.333333", b"0.333334") && tolerance.allows(b"0.333333", b",333332"));
        assert!(!tolerance.allows(b"0.333333", b"0.3333340000001"));
        assert!(!tolerance.allows(b"1e308", b"-1e308") && !tolerance.allows(b"1", b"1e-99999999999"));
    }

    /// All numbers are whole multiples of one power of ten, so integers give the exact difference.
    #[test]
    fn the_bound_passes_and_more_fails_at_every_magnitude() {
        let random = &mut Random::for_test(0);
        let mut refused = 0;
        for _ in 0..20_000 {
            let unit = random.pick(&[-300, -40, -20, -12, -6, 0, 250]) + random.range(-3..=3) as i32;
            let (size, error, decimals) = (up_to_digits(18, random), up_to_digits(3, random), random.range(0..=12));
            let (size, bound, absolute, relative) = match random.chance(1, 2) {
                true => (size, error, format!("{error}e{unit}").parse().unwrap(), 0.0),
                false => {
                    let relative = format!("{error}e-{decimals}").parse().unwrap();
                    (size * 10i128.pow(decimals as u32), size * error, 0.0, relative)
                }
            };
            let tolerance = Tolerance { absolute, relative, decimal_comma: false };
            let (wanted, direction) = (size * random.pick(&[-1, 1]), random.pick(&[-1, 1]));
            for difference in [bound - 1, bound, bound + 1, bound + up_to_digits(18, random)] {
                let texts = [wanted, wanted + direction * difference].map(|units| spelled(units, unit, random));
                let [right, given] = texts.each_ref().map(|text| text.parse::<f64>().unwrap());
                let is_close_as_doubles = (right - given).abs() <= absolute.max(relative * right.abs());
                let passes = tolerance.allows(texts[0].as_bytes(), texts[1].as_bytes());
                assert_eq!(passes, difference <= bound || is_close_as_doubles, "{texts:?} {tolerance:?}");
                assert!(!passes || difference - bound <= (size + difference) >> 50, "{texts:?} {tolerance:?}");
                refused += usize::from(!passes);
            }
        }
        assert!(refused > 30_000, "{refused}");
    }

    #[test]
    fn the_built_in_tasks_take_the_bound_too() {
        let random = &mut Random::for_test(1);
        for _ in 0..20_000 {
            // In units of 10⁻¹⁵: an amount of nine decimals up to 10⁹, and 10⁻⁶ of it or of 1.
            let wanted = up_to_digits(18, random) * 1_000_000;
            let bound = wanted.max(10i128.pow(15)) / 1_000_000 * random.pick(&[-1, 1]);
            let [right, at_bound, beyond] =
                [0, bound, bound + bound / 100].map(|off| format!("{}e-15", wanted + off).parse().unwrap());
            assert!(is_close(right, at_bound) && !is_close(right, beyond), "{right} {at_bound} {beyond}");
        }
    }
}

//! Exact points, rounded only for display.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::message::Message;

/// A number of points, or a share of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(BigRational);

impl Points {
    pub(crate) fn zero() -> Self {
        Self::default()
    }

    pub(crate) fn whole(value: i64) -> Self {
        Self(BigRational::from_integer(value.into()))
    }

    /// Most points are small whole numbers, whose sums and products need no reducing.
    fn as_wholes(&self, other: &Self) -> Option<(i64, i64)> {
        let whole = |points: &Self| points.0.numer().to_i32().filter(|_| points.0.is_integer()).map(i64::from);
        whole(self).zip(whole(other))
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// `None` if `whole` is 0.
    pub(crate) fn share_of(&self, whole: &Self) -> Option<Self> {
        (!whole.is_zero()).then(|| Self(&self.0 / &whole.0))
    }

    /// Reads `2`, `0.5`, `0,5`, `5e-1` or `1/3`, exactly. Negative numbers are not points.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.split_once('/') {
            Some((part, whole)) => Self::parse_decimal(part)?.share_of(&Self::parse_decimal(whole)?),
            None => Self::parse_decimal(text),
        }
    }

    fn parse_decimal(text: &str) -> Option<Self> {
        let text = text.trim();
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let exponent = i32::from(exponent.parse::<i16>().ok()?);
        if text.len() > 400 || exponent.abs() > 400 || !decimals.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        let digits = BigRational::from_integer(format!("{whole}{decimals}").parse().ok()?);
        let value = digits * Self::whole(10).0.pow(exponent - decimals.len() as i32);
        (!value.is_negative()).then_some(Self(value))
    }

    /// `2` or `2/3`: the form to store, which [`Self::parse`] reads back unchanged.
    pub(crate) fn exact(&self) -> String {
        self.0.to_string()
    }

    pub(crate) fn rounded(&self, decimals: i32) -> f64 {
        if let Some(whole) = self.0.to_i32().filter(|_| self.0.is_integer()) {
            return whole.into();
        }
        let scale = Self::whole(10).0.pow(decimals);
        ((&self.0 * &scale).round() / scale).to_f64().unwrap_or(f64::MAX)
    }
}

/// For people: at most two decimals.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.rounded(2).to_string())
    }
}

impl From<&Points> for Message {
    fn from(points: &Points) -> Self {
        Self::decimal(points)
    }
}

/// For programs: an integer where it is one, else at most six decimals.
impl serde::Serialize for Points {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64().filter(|_| self.0.is_integer()) {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.rounded(6)),
        }
    }
}

impl Add for &Points {
    type Output = Points;

    fn add(self, other: Self) -> Points {
        self.as_wholes(other).map_or_else(|| Points(&self.0 + &other.0), |(one, other)| Points::whole(one + other))
    }
}

impl Sub for &Points {
    type Output = Points;

    fn sub(self, other: Self) -> Points {
        Points(&self.0 - &other.0)
    }
}

impl Mul for &Points {
    type Output = Points;

    fn mul(self, other: Self) -> Points {
        self.as_wholes(other).map_or_else(|| Points(&self.0 * &other.0), |(one, other)| Points::whole(one * other))
    }
}

impl<P: std::borrow::Borrow<Points>> Sum<P> for Points {
    fn sum<I: Iterator<Item = P>>(points: I) -> Self {
        points.fold(Self::zero(), |total, next| &total + next.borrow())
    }
}

/// For `#[serde(with)]`, where points must come back as they were.
pub(super) mod exactly {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Points;

    pub(crate) fn serialize<S: Serializer>(points: &Points, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&points.exact())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        Points::parse(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("these are no points"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_thirds_make_a_whole() {
        let third = Points::parse("1/3").unwrap();
        assert_eq!([&third; 3].into_iter().sum::<Points>(), Points::whole(1));
        assert_eq!(third.to_string(), "0.33");
        assert_eq!(serde_json::to_string(&[third, Points::whole(2)]).unwrap(), "[0.333333,2]");
    }

    #[test]
    fn spellings_are_read_exactly() {
        for half in ["0.5", "0,5", ".5", "5e-1", "1/2", " 2 / 4 "] {
            assert_eq!(Points::parse(half).unwrap().exact(), "1/2", "{half}");
        }
        for bad in ["", ".", "-1", "1/0", "nan", "inf", "1e9999", "1.-5", ".-5"] {
            assert_eq!(Points::parse(bad), None, "{bad}");
        }
    }
}

//! Optimisation tasks: what an output achieves, and the share of points that follows from it.

use super::message::{Message, message};
use super::points::Points;

/// Which values are the better ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Objective {
    Min,
    Max,
}

impl Objective {
    #[cfg(feature = "server")]
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
        }
    }

    pub(crate) fn better<'a>(self, one: &'a Points, other: &'a Points) -> &'a Points {
        match self {
            Self::Min => one.min(other),
            Self::Max => one.max(other),
        }
    }
}

/// An output's value beside the best one that is known for its input. Both are positive.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Measure {
    pub(crate) objective: Objective,
    #[serde(with = "super::points::exactly")]
    pub(crate) value: Points,
    /// At least as good as `value`.
    #[serde(with = "super::points::exactly")]
    pub(crate) best: Points,
}

impl Measure {
    pub(crate) fn share(&self) -> Points {
        let (low, high) = ((&self.value).min(&self.best), (&self.value).max(&self.best));
        low.share_of(high).unwrap_or_default()
    }

    pub(crate) fn describe(&self) -> Message {
        let [value, best] = [&self.value, &self.best].map(|number| Message::decimal(shown(number)));
        message!("the value is {value}, and the best is {best}", value, best)
    }
}

/// A value with all its digits, since a record may differ from the next in the last one.
pub(crate) fn shown(value: &Points) -> String {
    Some(value.exact()).filter(|exact| !exact.contains('/')).unwrap_or_else(|| value.rounded(40).to_string())
}

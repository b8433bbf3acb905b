//! The one list of the built-in tasks.

mod adapter;
mod batches;
#[cfg(test)]
mod batches_tests;
mod code;
#[cfg(test)]
mod games_tests;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use self::adapter::{BuiltIn, SubtaskLimits};
use crate::{drawings, problems};

pub(crate) static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    vec![
        BuiltIn::of::<problems::comet::Comet>(),
        BuiltIn::of::<problems::planes::Planes>(),
        BuiltIn::of::<problems::guards::Guards>().drawn_as(drawings::guards::DRAWING),
        BuiltIn::of::<problems::stones::Stones>().drawn_as(drawings::stones::DRAWING),
        BuiltIn::of::<problems::tokens::Tokens>(),
        BuiltIn::of::<problems::pot::Pot>(),
        BuiltIn::of::<problems::pointing::Pointing>(),
        BuiltIn::of::<problems::chocolate::Chocolate>(),
        BuiltIn::of::<problems::dice::Dice>(),
        BuiltIn::of::<problems::cube::Cube>(),
        BuiltIn::of::<problems::wolves::Wolves>(),
        BuiltIn::of::<problems::sprouts::Sprouts>(),
        BuiltIn::of::<problems::polynomial::Polynomial>(),
    ]
});

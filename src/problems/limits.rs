//! The wording of a subtask's exceeded limit.

use std::fmt::Display;

pub(crate) fn at_most<T: PartialOrd + Display>(what: impl Display, value: T, most: T) -> Result<(), String> {
    if value > most {
        return Err(format!("{what} is {value}, but the subtask allows at most {most}"));
    }
    Ok(())
}

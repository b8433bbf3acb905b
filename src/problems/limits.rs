//! The wording of a subtask's exceeded limit.

use crate::base::message::Argument;
use crate::base::{Message, message};

pub(crate) fn at_most<T: PartialOrd + Into<Argument>>(
    what: impl Fn() -> Message,
    value: T,
    most: T,
) -> Result<(), Message> {
    if value > most {
        return Err(message!("{what} is {value}, but the subtask allows at most {most}", what = what(), value, most));
    }
    Ok(())
}

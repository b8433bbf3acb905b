//! The rules of the contest: what each person may see and do, and what their submissions earn.

mod allowance;
mod contest;
pub(crate) mod guests;
mod scorer;
mod work;

pub(crate) use allowance::Allowance;
pub(crate) use contest::{Expiry, Rules, ServedTask};
pub(crate) use scorer::Scorer;
pub(crate) use work::{OwnWork, standings};

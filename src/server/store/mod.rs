//! All lasting state, in SQLite or PostgreSQL through the same SQL.

mod address;
mod attempts;
mod awards;
mod causes;
mod convert;
mod people;
mod pool;
mod schema;
mod submissions;
mod uploads;
mod writer;

pub(crate) use address::Address;
pub(crate) use attempts::{Attempt, GeneratorFailure};
pub(crate) use people::Person;
pub(crate) use pool::{IfMissing, Store};
pub(crate) use submissions::{Filter, Submission};
pub(crate) use uploads::Compressed;
pub(crate) use writer::Writer;

//! All lasting state, in SQLite or PostgreSQL through the same SQL.

mod address;
mod attempts;
mod audience;
mod awards;
mod backup;
mod bulk;
mod causes;
mod convert;
mod edits;
mod erasure;
mod guests;
mod mix_ups;
mod people;
mod pool;
mod schema;
mod sqlite;
mod submissions;
pub(crate) mod token;
mod uploads;
mod writer;

pub(crate) use address::Address;
pub(crate) use attempts::{Attempt, Failures, GeneratorFailure};
pub(crate) use audience::Audience;
pub(crate) use edits::{Action, Edit, LogEntry, SentForm};
pub(crate) use guests::{GuestRoom, GuestUse};
pub(crate) use people::Person;
pub(crate) use pool::{IfMissing, Store};
pub(crate) use submissions::{Filter, Submission, SubmittedSubtask};
pub(crate) use uploads::Compressed;
pub(crate) use writer::Writer;

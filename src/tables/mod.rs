//! What organizers keep in spreadsheets: tables, rosters, and people's dates and durations.

#[cfg(feature = "server")]
pub(crate) mod class_list;
pub(crate) mod person;
pub(crate) mod roster;
mod sheet;
pub(crate) mod table;
pub(crate) mod time;

//! What organizers keep in spreadsheets: tables, rosters, and people's dates and durations.

pub(crate) mod person;
pub(crate) mod roster;
mod sheet;
pub(crate) mod table;
pub(crate) mod time;

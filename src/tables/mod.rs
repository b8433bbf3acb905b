//! What organizers keep in spreadsheets: tables, rosters, and people's dates and durations.

pub(crate) mod roster;
pub(crate) mod table;
pub(crate) mod time;

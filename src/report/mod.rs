//! Results as text, JSON, CSV, `.xlsx`, JUnit and HTML. Nothing here prints or writes a file.

pub(crate) mod class;
pub(crate) mod csv;
pub(crate) mod feedback;
pub(crate) mod gradebook;
pub(crate) mod json;
pub(crate) mod junit;
#[cfg(any(feature = "server", feature = "site"))]
pub(crate) mod markdown;
pub(crate) mod outputs;
pub(crate) mod run;
pub(crate) mod scoreboard;
pub(crate) mod season;
pub(crate) mod sheet;
pub(crate) mod strength;
pub(crate) mod stress;
pub(crate) mod style;
pub(crate) mod text;
pub(crate) mod verify;
pub(crate) mod xlsx;

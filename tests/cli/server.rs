//! The server, through a client of our own. Each test has a server and a database to itself:
//! SQLite, or a schema in the PostgreSQL that `ODJUDGE_TEST_POSTGRES` names.

#![cfg(feature = "server")]

pub mod answers;
mod api;
mod backups;
mod changes;
mod class_lists;
pub mod client;
mod commands;
pub mod contest;
mod deadlines;
mod durability;
mod erasure;
#[cfg(unix)]
mod external;
mod formats;
mod guessing;
mod guests;
#[cfg(unix)]
mod guide;
#[cfg(unix)]
pub mod judge_errors;
mod limits;
mod load;
mod mishaps;
#[cfg(unix)]
mod optimisation;
pub mod organizers;
mod packages;
mod pages;
mod pupils;
mod reloading;

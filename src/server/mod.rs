//! The submission server, and the organizer's commands on its database.
//!
//! A request comes through [`http`] to the [`api`] or the [`pages`]. Both act on the [`state`], which applies the
//! [`rules`] to what is in the [`store`]. Nothing async leaves this module: [`Server`] and [`Admin`] block.

mod api;
mod clock;
mod http;
mod options;
mod organizer;
mod pages;
mod rules;
mod serve;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod workers;

pub(crate) use clock::Clock;
pub(crate) use http::stop;
pub(crate) use options::Options;
pub(crate) use organizer::rejudge::{Change, Rejudged};
pub(crate) use organizer::{Admin, NameFilter, Slips, edits};
pub(crate) use serve::Server;
pub(crate) use store::{Address, Audience, Edit, IfMissing, LogEntry, Person};

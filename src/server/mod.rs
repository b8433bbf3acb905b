//! The submission server, and the organizer's commands on its database.
//!
//! [`site`] holds what a contestant can do; [`api`] and [`web`] are two faces of it. Nothing
//! async leaves this module: [`Server`] and [`Admin`] block.

mod admin;
mod allowance;
mod api;
mod archive;
mod board;
mod changes;
mod clock;
pub(crate) mod edits;
pub(crate) mod extension;
mod guests;
mod http;
mod inputs;
mod limits;
mod options;
mod position;
mod refusal;
mod rejudge;
mod rules;
mod search;
mod serve;
mod site;
mod slips;
mod spool;
mod standings;
mod store;
mod submit;
#[cfg(test)]
mod tests;
mod token;
mod web;
mod workers;

pub(crate) use admin::Admin;
pub(crate) use clock::Clock;
pub(crate) use http::stop;
pub(crate) use options::Options;
pub(crate) use rejudge::{Change, Rejudged};
pub(crate) use search::Search;
pub(crate) use serve::Server;
pub(crate) use slips::Slips;
pub(crate) use store::{Address, Audience, Edit, IfMissing, LogEntry, Person};

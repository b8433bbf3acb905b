//! What organizers do, from the command line or from their pages.

mod admin;
mod archive;
pub(crate) mod edits;
pub(crate) mod erasure;
mod name_filter;
pub(crate) mod rejudge;
mod slips;

pub(crate) use admin::Admin;
pub(crate) use archive::Archive;
pub(crate) use name_filter::NameFilter;
pub(crate) use slips::Slips;

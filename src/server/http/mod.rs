//! HTTP itself: connections, request bodies, limits, refusals, and what every response carries.

mod connection;
mod incoming;
mod limits;
mod multipart;
mod refusal;
mod request;
mod response;
mod spool;
mod stream;

pub(crate) use connection::{serve, stop};
pub(crate) use incoming::{Incoming, Upload};
pub(crate) use limits::{Permit, Quota, RateLimiter};
pub(crate) use multipart::{Part, read_parts};
pub(crate) use refusal::{Refusal, Reply};
pub(crate) use request::{Fields, Peer, header_text, is_behind_tls, origin};
pub(crate) use response::{attachment, download};
pub(crate) use spool::Spool;

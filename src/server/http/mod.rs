//! HTTP itself: connections, request bodies, and what every response carries.

mod connection;
mod incoming;
mod multipart;
mod request;
mod response;
mod stream;

pub(crate) use connection::{serve, stop};
pub(crate) use incoming::{Incoming, Upload};
pub(crate) use multipart::{Part, read_parts};
pub(crate) use request::{Fields, Peer, header_text, is_behind_tls, origin};
pub(crate) use response::{attachment, download};

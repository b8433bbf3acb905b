//! The contest server.

//! The work behind the commands: test sets, submissions, scoring, running and verifying.

automod::dir!(pub(crate) "src/judge");

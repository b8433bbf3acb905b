//! The protocols of organizers' judges. They need no operating system, so the practice site reads a reply as the
//! command does.

pub(crate) mod kattis;
pub(crate) mod pisek;
pub(crate) mod protocol;
mod testlib;

use self::protocol::JudgeProtocol;

/// Those that `tasks.toml` can name, the default first.
pub(crate) fn all() -> impl Iterator<Item = &'static JudgeProtocol> {
    pisek::JUDGES.iter().chain(&testlib::JUDGES).chain([&kattis::JUDGE])
}

pub(crate) fn named(name: &str) -> Option<&'static JudgeProtocol> {
    all().find(|protocol| protocol.name == name)
}

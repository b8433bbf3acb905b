//! The commands of the guide to the server.

use super::contest::Contest;
use crate::guide::{blocks, shell};
use crate::support::repository;

#[test]
fn its_commands_work() {
    let page = std::fs::read_to_string(repository("docs/guides/server.md")).unwrap();
    let (contest, script) = (Contest::plain(), blocks(&page, "sh"));
    let (before, rest) = script.split_once("odjudge serve").unwrap();
    let (flags, after) = rest.split_once('\n').unwrap();
    shell(&contest.folder, before).exits(0).prints("teacher,");
    let server = contest.serve(&format!("{flags} --database sqlite://odjudge.db"));
    server.client(&contest.add("pupil-a --database sqlite://odjudge.db")).solve(1);
    shell(&contest.folder, after).exits(0).prints(&blocks(&page, "text"));
}

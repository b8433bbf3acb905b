//! Erasing a person.

use super::contest::{Contest, tasks};
use super::organizers::{logged, send, started};

/// The files of the contest, its database and cache among them, that hold the text.
fn files_with(contest: &Contest, text: &str) -> Vec<std::path::PathBuf> {
    let files = walkdir::WalkDir::new(contest.folder.path("")).into_iter().map(|entry| entry.unwrap().into_path());
    files
        .filter(|path| std::fs::read(path).is_ok_and(|it| memchr::memmem::find(&it, text.as_bytes()).is_some()))
        .collect()
}

#[test]
fn nothing_of_an_erased_person_stays_while_the_server_runs() {
    let contest = Contest::with(&tasks("deadline = 2090-01-01T00:00:00Z", ""));
    let (server, anna, olga) = started(&contest);
    let token = contest.add("Former-Secret");
    server.client(&anna).solve(1);
    server.client(&token).new_input(1);
    server.client(&token).submit(1, "OutputSecret").has("malformed");
    for command in [
        "contestant rename Former-Secret Name-Secret",
        "contestant extend Name-Secret --by 1d",
        "admin points Name-Secret comet 1 --comment Comment-Secret",
    ] {
        contest.run(command).exits(0);
    }
    olga.get("/scoreboard").has("Name-Secret");
    contest.run("contestant erase Name-Secret").exits(2).says("add --yes");
    assert!(contest.is_on_postgres() || !files_with(&contest, "Secret").is_empty());

    contest.run("contestant erase Name-Secret --yes").exits(0).prints("Erased Name-Secret");
    assert_eq!(files_with(&contest, "Secret").first(), None);
    server.client(&token).get("/api/tasks/status?task=S-1").is(401);
    assert_eq!(logged(&contest)[2..], ["command: A person was erased."]);
    assert_eq!(contest.verdicts(), ["accepted"]);

    contest.add("Newcomer");
    olga.get("/scoreboard").has("Newcomer").has("<strong>3</strong>").lacks("Secret");
    send(&olga, "/admin/people/3", &[("action", "erase"), ("sure", "on")]).is(404);
}

#[test]
fn an_erased_organizers_changes_stay_without_their_names() {
    let contest = Contest::plain();
    let (server, _, olga) = started(&contest);
    let petr = server.browser(&contest.add("--organizer Petr"));
    send(&petr, "/admin/people/1", &[("action", "hide")]).is(303);
    contest.run("contestant rename Petr Pavel").exits(0);
    contest.run("contestant rename Olga Petr").exits(0);
    send(&petr, "/admin/people/1", &[("action", "unhide")]).is(303);
    send(&olga, "/admin/people/1", &[("action", "hide")]).is(303);

    send(&olga, "/admin/people/3", &[("action", "erase")]).is(400);
    for _ in 0..2 {
        olga.follow(send(&olga, "/admin/people/3", &[("action", "erase"), ("sure", "on"), ("once", "1")]))
            .has("is erased");
    }
    let authors = Vec::from_iter(logged(&contest).iter().map(|line| line.split(':').next().unwrap().to_owned()));
    assert_eq!(authors, ["command", "command", "?", "command", "?", "Petr", "Petr"]);
    assert!(files_with(&contest, "Pavel").is_empty());
}

#[cfg(unix)]
#[test]
fn their_evidence_leaves_the_cache_and_that_of_others_stays() {
    let contest = super::judge_errors::with_fragile_judge();
    let server = contest.serve("");
    for name in ["Anna", "Boris"] {
        let client = server.client(&contest.add(name));
        client.new_input(1);
        client.submit(1, format!("!output of {name}\r\n")).is(500);
    }
    let copies = || ["Anna", "Boris"].map(|name| !files_with(&contest, &format!("!output of {name}\n")).is_empty());
    assert_eq!(copies(), [true, true]);
    contest.run("contestant erase Anna --yes").exits(0);
    assert_eq!(copies(), [false, true]);
}

//! `contestant`, `results`, and what `serve` refuses at its start.

use serde_json::json;

use super::contest::Contest;
use crate::support::Folder;

#[test]
fn people_are_added_all_or_none() {
    let contest = Contest::plain();
    let added = contest.run("contestant add Anna 'Novák, Petr'").exits(0).stdout;
    let names = Vec::from_iter(added.lines().map(|line| line.rsplit_once(',').unwrap().0));
    assert_eq!(names, ["Anna", "\"Novák, Petr\""]);
    contest.run("contestant add Boris 'Nova\u{301}k,  Petr'").exits(2).says("exists already");
    contest.run("contestant add Boris Boris").exits(2).says("given twice");
    contest.run("contestant add Boris ' '").exits(2).says("cannot be a name");
    contest.run("contestant add Boris '\u{1B}[2J'").exits(2).says("cannot be a name");
    contest.folder.write("class.csv", b"Contestant;class\r\nAnna;1\r\n\xC8en\xECk;2\r\n");
    contest.run("contestant add --roster class.csv").exits(0).prints("Čeněk,").says("1 name already there");
    let listed = contest.run("contestant list --json").exits(0).json();
    let names = Vec::from_iter(listed["contestants"].as_array().unwrap().iter().map(|person| &person["name"]));
    assert_eq!(names, ["Anna", "Novák, Petr", "Čeněk"]);

    contest.run("contestant reset Ana").exits(2).says("did you mean `Anna`?");
    contest.run("contestant extend Anna --by 1h").exits(2).says("no series has a deadline");
    contest.run("contestant extend Anna --by 5").exits(2).says("with its unit");
}

#[test]
fn results_have_the_shape_of_grade() {
    let contest = Contest::plain();
    let server = contest.serve("");
    contest.add("Anna");
    for who in ["Cyril", "Boris", "--organizer Olga"] {
        server.client(&contest.add(who)).solve(1);
    }
    let results = contest.run("results --json --csv out.csv").exits(0).json();
    let rows =
        results["contestants"].as_array().unwrap().iter().map(|row| json!([row["rank"], row["name"], row["points"]]));
    assert_eq!(Vec::from_iter(rows), [json!([1, "Boris", 3]), json!([1, "Cyril", 3]), json!([3, "Anna", 0])]);
    let subtask = json!({ "id": 1, "verdict": "accepted", "points": 3, "max_points": 3, "message": "" });
    assert_eq!((&results["format"], &results["contestants"][0]["tasks"][0]["subtasks"][0]), (&json!(1), &subtask));
    assert!(contest.folder.read("out.csv").contains("\n3,Anna,0,9,"));

    contest.folder.write(
        "other.toml",
        contest.folder.read("tasks.toml").replace("id = \"comet\"", "id = \"x\"\nbuiltin = \"comet\""),
    );
    contest.run("results --tasks other.toml").says("submissions to comet are left out");
}

#[test]
fn a_database_of_a_later_format_is_left_alone() {
    let contest = Contest::plain();
    contest.add("Anna");
    contest.sql("INSERT INTO migrations VALUES (1000)");
    contest.run("contestant add Boris").exits(2).says("its format is 1000");
    assert_eq!(contest.sql("SELECT name FROM people"), ["Anna"]);
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let folder = Folder::new();
    folder.write("notes.txt", "These are somebody's notes, and no database.");
    folder.run("results --database sqlite://typo.db").exits(2).says("typo.db does not exist");
    folder.run("contestant add A --database sqlite://notes.txt").exits(2).says("not a database");
    folder.run("contestant add A --database sqlite://no/folder.db").exits(2).says("cannot create");
    assert!(!folder.path("typo.db").exists() && folder.read("notes.txt").ends_with("no database."));
    // Nothing listens on a socket in this folder.
    let socket_here = format!("postgres://user:hunter2@localhost/db?host={}", folder.path("").display());
    for url in [&socket_here, "mysql://user:hunter2@localhost/db"] {
        let refused =
            folder.run(&format!("contestant list --json --database {}", shlex::try_quote(url).unwrap())).exits(2);
        assert!(!refused.stderr.contains("hunter2") && !refused.stdout.contains("hunter2"), "{refused:?}");
    }
    folder.run("contestant add A --database 'sqlite://a č%41#.db'").exits(0);
    let metadata = folder.path("a č%41#.db").metadata().unwrap();
    assert!(metadata.len() > 0);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&metadata) & 0o077, 0);
}

#[test]
fn a_port_in_use_is_named() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let address = server.url.trim_start_matches("http://");
    contest.run(&format!("serve --practice --listen {address}")).exits(2).says(&format!("cannot listen on {address}"));
    assert_eq!(contest.run("results --json").json()["practice"], false);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_or_closed_stdout_loses_no_token_and_no_file() {
    let contest = Contest::plain();
    let token = contest.add("Anna");
    let full = || std::process::Stdio::from(std::fs::File::create("/dev/full").unwrap());
    let fails =
        |line, stdout| assert_eq!(contest.command(line).stdout(stdout).output().unwrap().status.code(), Some(2));
    for line in ["contestant add Boris", "contestant add Boris --json", "contestant reset Anna"] {
        fails(line, full());
        let (reader, closed) = std::os::unix::net::UnixStream::pair().unwrap();
        reader.shutdown(std::net::Shutdown::Read).unwrap();
        fails(line, std::os::fd::OwnedFd::from(closed).into());
    }
    let server = contest.serve("");
    for token in [token, contest.add("Boris")] {
        server.client(&token).status();
    }
    fails("results --csv out.csv", full());
    assert!(contest.folder.read("out.csv").contains("Boris"));
}

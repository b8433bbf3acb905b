//! `tasks.toml`: what it drives, and how its mistakes are shown.

use crate::small_contest::{TASKS_TOML, contest};
use crate::support::Folder;

#[test]
fn a_mistake_is_shown_at_its_line_with_the_fix() {
    for (right, wrong, line, problem, fix) in [
        ("late_share", "late_shore", 16, "unknown key `late_shore`", "did you mean `late_share`?"),
        ("people = 500", "peple = 500", 18, "unknown parameter `peple`", "did you mean `people`?"),
        ("people = 500", "people = 0", 18, "impossible value of `people`", "give a whole number from"),
        ("people = 500, ", "", 18, "`people` is missing", "add `people`"),
        ("points = 4", "points = -4", 26, "impossible number of points", "not negative"),
        ("points = 4, ", "", 26, "`points` is missing", "add `points = …`"),
        (
            "{ points = 1, params = { people = 5_000",
            "{ id = 1, points = 1, params = { people = 5_000",
            19,
            "duplicate subtask id 1",
            "next free id is 2",
        ),
        ("id = \"planes\"", "id = \"COMET\"", 24, "duplicate id `COMET`", "line 13 already uses it"),
        ("id = \"planes\"", "id = \"../planes\"", 24, "cannot be an id", "letters, digits"),
        ("builtin = \"planes\"", "builtin = \"plains\"", 30, "no built-in task `plains`", "did you mean `planes`?"),
        ("series = \"second\"", "series = \"secnd\"", 31, "unknown series", "did you mean `second`?"),
        ("Europe/Prague", "Europe/Praha", 5, "unknown time zone", "`Europe/Prague`"),
        ("2022-04-11T08", "2022-04-01T08", 7, "too early", "in this order"),
        ("2022-04-04T08:00:00+02:00", "2022-04-04", 6, "not a date with a time", "write it like"),
        ("\"1/3\"", "3", 16, "impossible share", "from 0 to 1"),
        ("code = \"S-1\"", "generator_version = 99", 14, "unknown generator version", "the latest"),
        ("format = 1", "format = 2\nnew_key = 1", 1, "reads format 1, not 2", "install a newer odjudge"),
        ("code = \"S-1\"", "code = \"S-1", 14, "string", "expected"),
    ] {
        let folder = Folder::new();
        folder.write("tasks.toml", TASKS_TOML.replacen(right, wrong, 1));
        folder.run("tasks").exits(2).says(&format!("tasks.toml:{line}:")).says(problem).says(fix);
    }
}

#[test]
fn a_changed_size_needs_no_recompiling() {
    let folder = contest();
    assert_eq!(folder.run("input comet 1").exits(0).stdout.lines().count(), 501);
    folder.run("show comet").exits(0).prints("500");
    folder.write("other/tasks.toml", TASKS_TOML.replace("people = 500,", "people = 77,"));
    for path in ["other", "other/tasks.toml"] {
        assert_eq!(folder.run(&format!("input comet 1 --tasks {path}")).exits(0).stdout.lines().count(), 78);
    }
    folder.run("tasks --tasks nowhere.toml").exits(2).says("nowhere.toml");
}

#[test]
fn it_opens_as_windows_saves_it() {
    let folder = Folder::new();
    let text = format!("\u{FEFF}{}", TASKS_TOML.replace("code =", "title = \"Žlutá\"\ncode =").replace('\n', "\r\n"));
    for saved in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(folder.write("tasks.toml", saved).run("tasks --json").exits(0).json()["tasks"][0]["title"], "Žlutá");
    }
}

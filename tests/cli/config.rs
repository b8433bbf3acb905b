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
        ("code = \"S-1\"", "max_attempts = 0", 14, "impossible number of attempts", "or `\"unlimited\"`"),
        ("code = \"S-1\"", "free_attempts = 2.5", 14, "impossible number of attempts", "a whole number from 1"),
        ("format = 1", "first_wait = -1", 1, "impossible duration", "0 for no waiting"),
        ("format = 1", "title = 1", 1, "impossible title", "write `\"Text\"`"),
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

#[test]
fn a_key_in_the_wrong_table_is_sent_home() {
    for (before, key, home) in [
        ("late_share", "deadline = 2030-01-01T00:00:00Z", "in a `[[series]]` block"),
        ("late_share", "seed_file = 'secret'", "at the top of the file"),
        ("late_share", "time_limit = 5", "in a program's table"),
        ("late_share", "points = 5", "in a subtask"),
        ("time_zone", "generator = 'gen.py'", "right under `[[task]]`"),
        ("time_zone", "max_year = 5", "in a subtask's `params"),
    ] {
        let folder = Folder::new();
        folder.write("tasks.toml", TASKS_TOML.replacen(before, &format!("{key}\n{before}"), 1));
        folder.run("tasks").exits(2).says("is in the wrong table").says(home);
    }
}

#[test]
fn a_character_from_a_word_processor_is_named() {
    for (right, pasted, name) in [
        ("code = ", "code\u{A0}= ", "a no-break space (U+00A0)"),
        ("code = ", "code =\u{202F}", "a no-break space (U+202F)"),
        ("code = ", "\u{A0}\u{A0}code = ", "a no-break space"),
        ("code = ", "co\u{200B}de = ", "an invisible character"),
        ("\"S-1\"", "„S-1“", "a typographic quotation mark"),
        ("\"S-1\"", "\"S-1”", "a typographic quotation mark"),
        ("2022-04-04T", "2022–04–04T", "a long dash"),
    ] {
        let folder = Folder::new();
        folder.write("tasks.toml", TASKS_TOML.replacen(right, pasted, 1)).run("tasks").exits(2).says(name);
    }
    // In quotes they are text, and not what is wrong with the line.
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS_TOML.replacen("code = ", "title = 'a\u{A0}b' x\ncode = ", 1));
    assert!(!folder.run("tasks").exits(2).stderr.contains("no-break"));
}

#[test]
fn a_deadline_at_a_change_of_clocks_gets_a_warning() {
    for (written, cause, instant) in [
        ("2022-03-27T02:30:00", "does not exist", "2022-03-27T01:30:00Z"),
        ("2021-10-31T02:30:00", "comes twice", "2021-10-31T00:30:00Z"),
    ] {
        let folder = Folder::new();
        folder.write("tasks.toml", TASKS_TOML.replacen("2022-04-04T08:00:00+02:00", written, 1));
        let listed = folder.run("tasks --json").exits(0).says("line 6").says(cause).says("daylight saving").json();
        assert_eq!(listed["series"][0]["deadline"], instant);
    }
    assert_eq!(contest().run("tasks").exits(0).stderr, "");
}

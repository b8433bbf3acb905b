//! The same seed gives the same input for ever. The values here are those of the first release.

#![cfg(unix)]

use crate::support::{Folder, Ran};

const TASKS: &str = r#"
[[task]]
id = "numbered"
generator = "echo.sh"
reference = "echo.sh"
subtask = [{ points = 1 }, { id = 7, points = 1, inputs = 2 }]

[[task]]
id = "listed"
generator_version = 3
generator = { source = "list.sh", protocol = "pisek-v1" }
reference = "echo.sh"
subtask = [{ points = 1, in_globs = "small*.in" }]

[[task]]
id = "mixed"
builtin = "comet"
subtask = [{ points = 1, inputs = 2, files = "fixed.in", params = { people = 10, max_year = 100 } }]

[[task]]
folder = "terry"
"#;

#[test]
fn organizers_generators_get_the_same_seeds() {
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS).write("echo.sh", "echo \"$@\"\n").write("fixed.in", "1 1 1\n1 1\n");
    folder.write("list.sh", "echo \"${1:-small repeat=2}\" $2\n").write("terry/task.yaml", "max_score: 1\n");
    folder.write("terry/managers/generator.sh", "echo \"$@\"\n").write("terry/managers/checker.sh", "");
    for (input, start) in [
        ("numbered 1", "1 066dc4a0ba339cce"),
        ("numbered 7-2", "7 338d517096511ce5"),
        ("numbered 1 --contestant Žofie", "1 0b2026c76d1f5b38"),
        ("listed 1", "small 2ffc265747d8cf7a"),
        ("listed 1-2", "small 02210cd770fcae69"),
        ("mixed 1-2 --generator-version 1", "10 10 23 / 10 19"),
        ("mixed 1-3 --generator-version 1", "10 14 30 / 48 56"),
        ("terry 1", "432351141 0"),
        ("terry 1 --contestant Žofie", "797756949 0"),
    ] {
        let printed = folder.run(&format!("input {input} --seed frozen")).exits(0).stdout;
        assert_eq!(printed.lines().take(2).collect::<Vec<_>>().join(" / "), start, "{input}");
    }
}

#[test]
#[cfg(feature = "server")]
fn a_servers_attempt_gives_the_same_input() {
    let contest = crate::server::contest::Contest::with(include_str!("../formats/tasks-1.toml"));
    contest.folder.write("old.db", include_bytes!("../formats/server-1.db"));
    let server = contest.serve("--database sqlite://old.db");
    let anna = server.browser("fd988cab33b4848f92ff1f77b0a0d7f7");
    for (submission, hash) in [
        (1, "33e6c376d76e36792e20d08da60d414d945022fa60196ae7a456b9bf34b9ec5b"),
        (3, "470478be4ee618016f20130a3d753226f4593dbec91a5960c0634b460d448692"),
        (5, "399cbe2cf9d9790a7ae590f5d31e55060773dc12cc668cf57ad1400ed25a2bb6"),
    ] {
        let input = anna.get(&format!("/submissions/{submission}/input")).is(200).body;
        assert_eq!(blake3::hash(input.as_bytes()).to_string(), hash);
    }
}

#[test]
fn a_python_generator_walks_a_set_in_one_order() {
    let folder = Folder::new();
    folder
        .write("tasks.toml", "[[task]]\nid = 'a'\ngenerator = 'g.py'\nreference = 'g.py'\nsubtask = [{ points = 1 }]");
    folder.write("g.py", "print(*{str(n) for n in range(50)})");
    let with = |hash_seed| Ran::of(folder.command(["input", "a", "1"]).env("PYTHONHASHSEED", hash_seed), b"").exits(0);
    assert_eq!(with("1").stdout, with("random").stdout);
}

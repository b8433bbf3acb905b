//! Writing over what is there loses nothing: `generate` over a set, and a report over an older one.

use std::fs;

use serde_json::json;

use crate::generate::snapshot;
use crate::support::{Folder, Ran};

pub const TASKS_TOML: &str = "seed_file = 'secret.seed'
[[task]]
id = 'comet'
subtask = [
    { points = 1, params = { people = 10, max_year = 10000 } },
    { points = 1, params = { people = 20, max_year = 10000 } },
]
[[task]]
id = 'planes'
subtask = [{ points = 1, params = { cases = 10, max_planes = 20 } }]
";

pub fn contest() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS_TOML).write("secret.seed", "old").write("roster.csv", "contestant\na\nb\n");
    folder
}

#[test]
fn a_set_whose_inputs_change_is_kept_whole_each_time() {
    let folder = contest();
    let generate = |options: &str| folder.run(&format!("generate --out set {options}")).exits(0);
    generate("");
    let first = snapshot(&folder, "set");
    let result = generate("comet --seed new --json").json();
    assert_eq!([&result["changed"], &result["removed"]], [&json!(["comet/01.in", "comet/02.in"]), &json!([])]);
    assert!(snapshot(&folder, result["backup"].as_str().unwrap()) == first);
    assert_eq!(folder.read("set.replaced/.gitignore"), "*\n");

    let second = snapshot(&folder, "set");
    generate("planes --seed new").prints("Changed 1 input: planes/01.in.").prints("set-2").says("inputs have changed");
    assert!(snapshot(&folder, "set.replaced/set-1") == first && snapshot(&folder, "set.replaced/set-2") == second);
    assert_eq!(generate("--no-backup --json").json()["changed"].as_array().unwrap().len(), 3);
    assert!(!folder.path("set.replaced/set-3").exists());
}

#[test]
fn the_same_inputs_need_no_copy() {
    let folder = contest();
    for options in ["comet", "", "--inputs-only", ""] {
        let ran = folder.run(&format!("generate --out set --json {options}")).exits(0);
        assert_eq!((&ran.json()["changed"], &ran.json()["backup"]), (&json!([]), &json!(null)));
        assert!(!ran.stderr.contains("warning"), "{ran:?}");
        fs::remove_file(folder.path("set/comet/01.in")).unwrap();
    }
    assert!(!folder.path("set.replaced").exists());
}

#[test]
fn an_input_that_vanishes_or_was_edited_counts_as_a_change() {
    let folder = contest();
    folder.run("generate --out set").exits(0);
    folder
        .write("set/planes/01.in", "edited")
        .run("generate --out set")
        .exits(0)
        .prints("Changed 1 input: planes/01.in");
    assert_eq!(folder.read("set.replaced/set-1/planes/01.in"), "edited");

    let vanishing = folder.read("set/comet/02.in");
    folder.write("tasks.toml", TASKS_TOML.replace("{ points = 1, params = { people = 20", "#"));
    folder.run("generate --out set").exits(0).prints("Removed 1 input: comet/02.in");
    assert_eq!(folder.read("set.replaced/set-2/comet/02.in"), vanishing);
}

#[test]
fn contestants_own_sets_are_kept_together() {
    let folder = contest();
    folder.run("generate --out class --roster roster.csv").exits(0);
    let before = snapshot(&folder, "class");
    folder.write("roster.csv", "contestant\nb\nc\n");
    let result = folder.run("generate planes --out class --roster roster.csv --seed new --json").exits(0).json();
    assert_eq!(result["changed"], json!(["b/planes/01.in"]));
    assert!(snapshot(&folder, "class.replaced/class-1") == before);
    folder.run("verify --seeds 1 --tests class.replaced/class-1").exits(0);
}

#[test]
#[cfg(unix)]
fn the_copy_is_never_inside_what_may_be_handed_out() {
    for (current, out, copy) in [
        ("", "handout/set", "handout.replaced/set-1"),
        ("", "./handout/set/", "handout.replaced/set-1"),
        ("", "link", "link.replaced/link-1"),
        ("handout", "set", "handout.replaced/set-1"),
        ("handout/set", ".", "handout.replaced/set-1"),
    ] {
        let folder = contest();
        folder.run("generate --out handout/set").exits(0);
        std::os::unix::fs::symlink("handout/set", folder.path("link")).unwrap();
        let (set, handout) = (snapshot(&folder, "handout/set"), snapshot(&folder, "handout"));
        let mut command = folder.command(["generate", "--seed", "new", "--out", out, "--tasks"]);
        Ran::of(command.arg(folder.path("")).current_dir(folder.path(current)), b"").exits(0);
        assert!(snapshot(&folder, copy) == set, "{out}");
        assert!(snapshot(&folder, "handout").keys().eq(handout.keys()), "{out}");
        assert!(snapshot(&folder, "handout/set") != set && folder.path("link").is_symlink(), "{out}");
    }
}

#[test]
fn a_copy_that_cannot_be_made_changes_nothing() {
    let folder = contest();
    folder.run("generate --out set").exits(0);
    let before = snapshot(folder.write("set.replaced", "mine"), "");
    folder.run("generate --out set --seed new").exits(2).says("--no-backup");
    assert!(snapshot(&folder, "") == before);
}

#[test]
fn practice_inputs_do_not_replace_secret_ones_unasked() {
    for options in ["", "--roster roster.csv", "--no-backup"] {
        let folder = contest();
        let generate = |more: &str| folder.run(&format!("generate {options} {more}"));
        generate("--out set").exits(0);
        fs::remove_file(folder.path("secret.seed")).unwrap();
        let before = snapshot(&folder, "");
        generate("--out set").exits(2).says("secret.seed is missing");
        folder.write("tasks.toml", TASKS_TOML.replace("seed_file", "# seed_file"));
        generate("--out set").exits(2).says("made from a secret seed");
        folder.write("tasks.toml", TASKS_TOML);
        assert!(snapshot(&folder, "") == before);
        generate("--out set --seed practice").exits(0);

        let public = TASKS_TOML.replace("seed_file", "# seed_file");
        folder.write("tasks.toml", &public);
        generate("--out practice").exits(0);
        folder.write("tasks.toml", public.replace("people = 20", "people = 30"));
        generate("--out practice").exits(0).prints("comet/02.in");
    }
}

#[test]
#[cfg(unix)]
fn the_folder_keeps_its_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = contest();
    folder.run("generate --out set").exits(0);
    fs::set_permissions(folder.path("set"), fs::Permissions::from_mode(0o710)).unwrap();
    symlink("../tasks.toml", folder.path("set/mine")).unwrap();
    folder.run("generate --out set --seed new").exits(0);
    for name in ["set", "set.replaced/set-1"] {
        assert_eq!(folder.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o710);
    }
    fs::rename(folder.path("set/comet"), folder.path("elsewhere")).unwrap();
    symlink("../elsewhere", folder.path("set/comet")).unwrap();
    folder.run("generate --out set").exits(0);
    assert!(folder.path("set/mine").is_symlink() && folder.path("set/comet").is_symlink());
    assert_eq!(folder.read("elsewhere/01.in"), folder.read("set.replaced/set-1/comet/01.in"));
}

/// The generator works only once, so this cannot fill the disk even if the estimate fails.
#[test]
#[cfg(unix)]
fn a_roster_that_the_disk_cannot_hold_is_refused_after_one_set() {
    const INPUT_BYTES: u64 = 16 << 20;
    let folder = Folder::new();
    let disk = rustix::fs::statvfs(folder.path("")).unwrap();
    let names = (0..2 * disk.f_bavail * disk.f_frsize / INPUT_BYTES).map(|number| format!("pupil {number}\n"));
    folder.write("roster.csv", format!("contestant\n{}", String::from_iter(names)));
    let once = folder.path("once");
    folder
        .write("g.sh", format!("mkdir '{}' && yes 1234567 | head -c {INPUT_BYTES}", once.display()))
        .write("r.sh", "echo 1");
    folder
        .write("tasks.toml", "[[task]]\nid = 'a'\ngenerator = 'g.sh'\nreference = 'r.sh'\nsubtask = [{ points = 1 }]");
    let refused = folder.run("generate --roster roster.csv --out sets --inputs-only --no-sandbox");
    refused.exits(2).says("take about").says("--personal");
    assert!(!folder.path("sets").exists());
}

/// The limit on a file's size stands in for a full disk.
#[test]
#[cfg(unix)]
fn a_report_is_written_through_a_link_whole_or_not_at_all() {
    let folder = contest();
    let verify = |before: &str, junit: &str| {
        let script = format!("{before} \"$0\" verify planes --seeds 1 --junit {junit}");
        let mut shell = std::process::Command::new("sh");
        Ran::of(shell.args(["-c", &script, env!("CARGO_BIN_EXE_odjudge")]).current_dir(folder.path("")), b"")
    };
    let old = "<testsuites name=\"odjudge\" old";
    folder.write("reports/real.xml", old);
    for (link, to) in [("reports/last.xml", "real.xml"), ("link.xml", "reports/last.xml"), ("dangling.xml", "new.xml")]
    {
        std::os::unix::fs::symlink(to, folder.path(link)).unwrap();
    }
    verify("trap '' XFSZ; ulimit -f 0;", "link.xml").exits(2).says("cannot write link.xml");
    assert_eq!(folder.read("reports/real.xml"), old);
    for (link, real) in [("link.xml", "reports/real.xml"), ("dangling.xml", "new.xml")] {
        verify("", link).exits(0);
        assert!(folder.path(link).is_symlink() && folder.read(real).contains("</testsuites"));
    }

    verify("", "/dev/stdout").exits(0).prints("<testsuites");
    verify("mkfifo pipe; cat pipe &", "pipe").exits(0).prints("<testsuites");
    // What the shell has opened must be written to, not replaced.
    verify("touch log; ln log same-log;", "/dev/stdout >> log").exits(0);
    assert!(folder.read("same-log").contains("<testsuites"));
}

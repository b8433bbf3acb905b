//! A kill at any step spoils nothing, and does not block the next run. `strace` deals the kills.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::generate::snapshot;
use crate::replacing::contest;
use crate::support::{Folder, Ran};

/// The calls that change a file or folder. Each is counted by itself, and not every processor has them all.
const CALLS: [&str; 8] = ["write", "rename", "renameat", "renameat2", "linkat", "unlink", "unlinkat", "mkdir"];

/// For each step of the command `line`, run in the subfolder `current` of a fresh folder: kills it there, and checks.
fn kill_at_each_step(
    prepare: impl Fn() -> Folder,
    current: &str,
    line: &str,
    check: impl Fn(&Folder, &dyn Fn() -> Ran),
) {
    let can_trace = Command::new("strace").args(["-o", "/dev/null", "true"]).status().is_ok_and(|it| it.success());
    assert!(can_trace, "this test needs strace, and the right to trace a child");
    let mut kills = 0;
    for call in CALLS {
        for step in 1.. {
            let folder = prepare();
            let mut strace = Command::new("strace");
            strace.args(["-f", "-o", "/dev/null", &format!("--inject=?{call}:signal=KILL:when={step}")]);
            strace.arg(env!("CARGO_BIN_EXE_odjudge")).args(line.split(' ')).args(["--jobs", "1"]);
            let ran = Ran::of(strace.current_dir(folder.path(current)).env_remove("ODJUDGE_SEED"), b"");
            if ran.code.is_some() {
                ran.exits(0);
                break;
            }
            kills += 1;
            println!("killed at {call} {step}");
            check(&folder, &|| Ran::of(folder.command(line.split(' ')).current_dir(folder.path(current)), b""));
        }
    }
    assert!(kills > 10);
}

/// The files that are not hidden in a folder of ours.
fn visible(folder: &Folder, name: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = snapshot(folder, name).into_iter().filter_map(|(path, content)| Some((path, content?)));
    files.filter(|(path, _)| !path.to_string_lossy().contains(".odjudge-")).collect()
}

#[track_caller]
fn assert_no_remains(folder: &Folder, name: &str) {
    assert_eq!(snapshot(folder, name).into_keys().find(|path| path.to_string_lossy().contains(".odjudge-")), None);
}

/// `is_one_step` where the folder can be exchanged. Elsewhere files may be missing until the set is next opened.
fn generate_survives(current: &str, options: &str, is_one_step: bool) {
    let prepare = || {
        let folder = contest();
        let roster = if options.contains("--roster") { "--roster roster.csv" } else { "" };
        folder.run(&format!("generate --out set {roster}")).exits(0);
        folder.write("set/notes.txt", "mine").write("set/comet/01.out", "mine too");
        folder
    };
    let line = format!("generate comet --inputs-only --seed new {options}");
    let unharmed = prepare();
    let old = visible(&unharmed, "set");
    Ran::of(unharmed.command(line.split(' ')).current_dir(unharmed.path(current)), b"").exits(0);
    let new = visible(&unharmed, "set");
    let backup = visible(&unharmed, "set.replaced/set-1");
    assert!(old != new && backup.len() == old.len() - 2);

    kill_at_each_step(prepare, current, &line, |folder, retry| {
        let left = visible(folder, "set");
        let is_part_of = |whole: &BTreeMap<_, _>| left.iter().all(|(path, content)| whole.get(path) == Some(content));
        assert!(left == old || left == new || (!is_one_step && (is_part_of(&old) || is_part_of(&new))));
        assert_eq!([folder.read("set/notes.txt"), folder.read("set/comet/01.out")], ["mine", "mine too"]);
        assert!(left == old || visible(folder, "set.replaced/set-1") == backup);
        retry().exits(0);
        assert!(visible(folder, "set") == new && visible(folder, "set.replaced/set-1") == backup);
        assert_no_remains(folder, "");
    });
}

#[test]
fn generate_leaves_the_old_set_or_the_new() {
    let probe = Folder::new();
    probe.write("a/file", "").write("b/file", "");
    let (here, flags) = (rustix::fs::CWD, rustix::fs::RenameFlags::EXCHANGE);
    let can_exchange = rustix::fs::renameat_with(here, probe.path("a"), here, probe.path("b"), flags).is_ok();
    generate_survives("", "--out set", can_exchange);
}

#[test]
fn generate_in_the_current_folder_never_mixes_old_and_new() {
    generate_survives("set", "--out . --tasks .. --roster ../roster.csv", false);
}

#[test]
fn init_can_be_run_again() {
    let whole = Folder::new();
    whole.run("init contest").exits(0);
    let without_secret = |folder: &Folder| {
        let mut files = visible(folder, "contest");
        assert_eq!(files.remove(&PathBuf::from("secret.seed")).unwrap().len(), 33);
        files
    };
    kill_at_each_step(Folder::new, "", "init contest", |folder, retry| {
        let secret = fs::read_to_string(folder.path("contest/secret.seed"));
        retry().exits(0);
        assert!(without_secret(folder) == without_secret(&whole));
        assert!(secret.is_err() || secret.unwrap() == folder.read("contest/secret.seed"));
        assert_no_remains(folder, "");
    });
}

#[test]
fn a_second_init_keeps_what_was_edited_since_the_kill() {
    let folder = Folder::new();
    folder.write(".odjudge-init/part", "").write("tasks.toml", "mine").run("init .").exits(2).says("in the way");
    assert_eq!(folder.read("tasks.toml"), "mine");
}

/// The states are built by hand, since an export copies the whole program several times.
#[test]
fn export_can_be_run_again() {
    for (format, last) in [("pisek", "config"), ("kattis", "problem.yaml")] {
        let folder = contest();
        let export = || folder.run(&format!("export planes --format {format} --out out"));
        folder.write("out/.odjudge-AbC123/export/part", "of a run that was killed while it wrote");
        export().exits(0);
        let names = Vec::from_iter(visible(&folder, "out").into_keys());

        fs::remove_file(folder.path("out").join(last)).unwrap();
        export().exits(2).says("not empty");
        folder.write("out/.odjudge-export", "").write("out/notes.txt", "mine");
        export().exits(2).says("not empty");
        fs::remove_file(folder.path("out/notes.txt")).unwrap();
        export().exits(0);
        assert!(visible(&folder, "out").into_keys().eq(names) && !folder.path("out/.odjudge-export").exists());
    }
}

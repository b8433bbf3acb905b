//! Kattis packages, of our own making. The task is to double a number.
#![cfg(unix)]

mod programs;
mod scoring;
mod texts;

use serde_json::{Value, json};

use crate::small_contest::{subtasks, zip_of};
use crate::support::Folder;

const NEW: &str = "problem_format_version: 2025-09\nuuid: 1\n";

/// The package `twice`, with a sample and with the `tests` under `data/secret`. Their inputs are 1, 2 and so on.
pub fn package(problem: &str, tests: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("twice/problem.yaml", format!("name: Twice\n{problem}"));
    folder.write("twice/data/sample/1.in", "21\n").write("twice/data/sample/1.ans", "42\n");
    for (test, number) in tests.iter().zip(1..) {
        folder.write(format!("twice/data/secret/{test}.in"), format!("{number}\n"));
        folder.write(format!("twice/data/secret/{test}.ans"), format!("{}\n", 2 * number));
    }
    folder
}

/// The score for outputs that are written like `01=2 01-2=4`.
fn score(folder: &Folder, outputs: &str) -> Value {
    let _ = std::fs::remove_dir_all(folder.path("mine"));
    for (name, output) in outputs.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        folder.write(format!("mine/twice/{name}.out"), output);
    }
    folder.run("score mine --tasks twice --json").json()
}

fn points(folder: &Folder, outputs: &str) -> Value {
    subtasks(&score(folder, outputs)).map(|subtask| subtask["points"].clone()).collect()
}

fn verdict(folder: &Folder, test: &str, output: &str) -> String {
    let judged = folder.write("out", output).run(&format!("check twice twice/data/{test}.in out --tasks twice --json"));
    judged.json()["verdict"].as_str().unwrap_or(&judged.stderr).to_owned()
}

#[test]
fn a_round_runs_on_a_folder_and_on_an_archive() {
    let folder = package("", &["10", "9", ".hidden", "with space"]);
    let files = walkdir::WalkDir::new(folder.path("twice")).into_iter().flatten().filter(|it| it.path().is_file());
    let files = Vec::from_iter(files.map(|it| it.path().strip_prefix(folder.path("")).unwrap().display().to_string()));
    folder.write("a/twice.zip", zip_of(files.iter().map(|name| (name, folder.read(name)))));
    folder.write("b/twice.kpp", zip_of(files.iter().map(|name| (&name[6..], folder.read(name)))));
    folder.write("class/Eva/twice/01.out", "2").write("class/Eva/twice/01-2.out", "4");
    folder.write("class/Jan/twice/01.out", "2").write("tasks.toml", "[[task]]\nfolder = 'a/twice.zip'");
    for (tasks, home) in [("twice", "twice"), ("a/twice.zip", "a/twice"), ("b/twice.kpp", "b/twice"), (".", ".")] {
        folder.run(&format!("generate --tasks {tasks}")).exits(0).prints("2 inputs").says("so are the answers");
        assert_eq!(folder.read(format!("{home}/handout/twice/01-2.in")), "2\n");
        assert_eq!(folder.read(format!("{home}/handout/twice/sample.out")), "42\n");
        let graded = folder.run(&format!("grade class --tasks {tasks} --json")).exits(0).json();
        assert_eq!(json!([graded["contestants"][0]["points"], graded["contestants"][1]["points"]]), json!([100, 0]));
    }
    folder.write("mine.sh", "read n; echo $((2 * n))").run("run twice -- mine.sh").exits(0).prints("100");
}

#[test]
fn the_default_validator_keeps_the_rules_of_kattis() {
    for (flags, answer, right, wrong) in [
        ("", "Yes 1\n2\n", "yES\n1 2", "Yes 1 02"),
        ("validator_flags: case_sensitive", "Yes\n", "Yes", "yes"),
        ("validator_flags: space_change_sensitive", "1 2\n", "1 2\r\n", "1  2\n"),
        ("validator_flags: float_absolute_tolerance 0.1", "1000\n", "1.00005e3", "1001"),
        ("validator_flags: float_relative_tolerance 0.1", "1000 0\n", "1099 0.0", "1000 0.01"),
        ("validator_flags: float_tolerance 0.1", "1000 0.5\n", "1099 .45", "1000 0,5"),
        ("output_validator_flags: float_tolerance 1e-6", "1000000007\n", "1000000007.0", "1000000008"),
        ("output_validator_flags: float_tolerance 1e-6", "0.5 1000000007\n", "0.5000001 1000000008", "0.6 1000000007"),
    ] {
        let folder = package(flags, &["1"]);
        folder.write("twice/data/secret/1.ans", answer);
        assert_eq!([right, wrong].map(|output| verdict(&folder, "secret/1", output)), ["accepted", "wrong"], "{flags}");
    }
}

#[test]
fn flags_come_from_the_nearest_settings() {
    let folder = package(NEW, &["a", "b"]);
    folder.write("twice/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]");
    folder.write("twice/data/secret/b.yaml", "output_validator_args: []");
    assert_eq!([verdict(&folder, "secret/a", "2.1"), verdict(&folder, "secret/b", "4.1")], ["accepted", "wrong"]);
}

#[test]
fn what_cannot_be_judged_rightly_is_refused_by_name() {
    let scoring = format!("{NEW}type: scoring");
    for (problem, file, content, cause) in [
        ("validation: custom interactive", "x", "", "it is interactive"),
        (&format!("{NEW}type: [pass-fail, multi-pass]"), "x", "", "it is multi-pass"),
        ("problem_format_version: 2031-01", "x", "", "its format is `2031-01`"),
        ("", "data/secret/2.in", "", "data/secret/2.ans is missing"),
        ("", "data/secret/2.ans", "", "data/secret/2.in is missing"),
        ("", "data/secret/2.in.part01", "", "data/secret/2.in.part00 is missing"),
        ("", "data/secret/g/testdata.yaml", "", "the tests of data/secret/g are missing"),
        ("validation: custom", "x", "", "output validator is missing"),
        ("validation: custom", "output_validators/v.hs", "", "v.hs cannot run"),
        ("validator_flags: sloppy", "x", "", "no flag `sloppy`"),
        ("type: scoring", "data/testdata.yaml", "grading: custom", "custom grader"),
        ("type: scoring\ngrading: {objective: min}", "x", "", "the lower it is"),
        ("type: scoring\nvalidation: custom score", "output_validators/v.py", "", "no highest value"),
        (&scoring, "data/secret/test_group.yaml", "max_score: unbounded", "unbounded"),
        (NEW, "data/secret/1.yaml", "args: [a]", "`args`"),
        (NEW, "data/secret/1.files/more", "", "more files than its input"),
    ] {
        let folder = package(problem, &["1"]);
        folder.write(format!("twice/{file}"), content).run("generate --tasks twice").exits(2).says(cause);
    }
}

#[test]
fn links_and_parts_are_followed_inside_the_package_only() {
    let folder = package("", &["1"]);
    let link =
        |target: &str, name: &str| std::os::unix::fs::symlink(target, folder.path("twice/data/secret").join(name));
    link("../sample/1.in", "2.in").and(link("../sample/1.ans", "2.ans")).unwrap();
    // As git on Windows saves a link.
    folder.write("twice/data/secret/3.in", "../sample/1.in").write("twice/data/secret/3.ans", "2.ans");
    folder.write("twice/data/secret/4.in.part00", "1").write("twice/data/secret/4.in.part01", "0\n");
    folder.write("twice/data/secret/4.ans", "20\n").run("generate --tasks twice --out set").exits(0);
    let files = ["01-2.in", "01-3.in", "01-3.ans", "01-4.in"].map(|name| folder.read(format!("set/twice/{name}")));
    assert_eq!(files, ["21\n", "21\n", "42\n", "10\n"]);
    folder.run("show twice --tasks twice").exits(0).prints("    42");

    let folder = package("", &["1"]);
    folder.write("private", "7\n").write("twice/data/secret/2.ans", "14\n");
    std::os::unix::fs::symlink("../../../private", folder.path("twice/data/secret/2.in")).unwrap();
    folder.run("generate --tasks twice").exits(2).says("leads out of the package");
}

#[test]
fn a_task_of_another_contest_gets_this_contests_seed_and_dates() {
    let folder = Folder::new();
    let task = "id = 'sum'\ntitle = 'Old'\ngenerator = 'sum/g.sh'\nreference = 'sum/r.sh'\nsubtask = [{ points = 3 }]";
    let broken = "id = 'gone'\nreference = 'gone.sh'";
    let series = "[[series]]\nid = 's'\npublished = 2099-01-01T00:00:00Z";
    folder.write("old/tasks.toml", format!("seed_file = 'key'\n{series}\n[[task]]\n{task}\n[[task]]\n{broken}"));
    folder.write("old/sum/g.sh", "echo $2").write("old/sum/r.sh", "cat").write("old/key", "last year's secret");
    for (entry, id, points) in [
        ("id = 'sum'\nfolder = '../old'", "sum", 3),
        ("folder = '../old/sum'", "sum", 3),
        ("id = 'again'\nfolder = '../old/sum'\nsubtask = [{ points = 7 }]", "again", 7),
    ] {
        folder.write("new/tasks.toml", format!("[[task]]\n{entry}"));
        let listed = &folder.run("tasks --tasks new --json").exits(0).json()["tasks"][0];
        assert_eq!(json!([listed["id"], listed["title"], listed["max_points"]]), json!([id, "Old", points]));
        let input = |seed| folder.run(&format!("input {id} 1 --tasks new --seed {seed}")).exits(0).stdout;
        assert_ne!(input("one"), input("other"));
    }
    folder.run("generate --tasks new").exits(0);
    assert!(folder.path("new/handout/again/01.in").exists());
    for (entry, cause) in [("folder = '../old'", "several tasks"), ("id = 'x'\nfolder = '../old'", "it has sum, gone")]
    {
        folder.write("new/tasks.toml", format!("[[task]]\n{entry}")).run("tasks --tasks new").exits(2).says(cause);
    }
    folder
        .write("old/tasks.toml", "[[task]]\nid = 'x'\nfolder = '../new'")
        .run("tasks --tasks new")
        .exits(2)
        .says("circle");
}

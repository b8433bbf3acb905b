//! Grading a class again judges only what has changed, and all of that.

#![cfg(unix)]

use std::fs;
use std::time::Duration;

use serde_json::Value;

use crate::small_contest::{hand_in_all, with_set, zip_of};
use crate::support::Folder;

/// Accepts an output that is the answer and a suffix, whose file it does not name. Its message differs in each run.
const JUDGE: &str = r#"suffix=$(cat "$(echo xiffus | rev)" 2>/dev/null)
echo "run $(od -An -N8 -tx8 /dev/urandom)" >&2
[ "$(cat)" = "$(cat "$TEST_OUTPUT")$suffix" ] && exit 42
exit 43
"#;
const TASK: &str = "[[task]]\nid = 't'\ngenerator = 'gen.sh'\nreference = 'solve.sh'\nsubtask = [{ points = 1 }]\n";

fn graded_class() -> (Folder, Vec<(i64, String)>) {
    let folder = Folder::new();
    folder.write("tasks.toml", format!("{TASK}judge = 'judge.sh'\n")).write("judge.sh", JUDGE);
    folder.write("gen.sh", "echo 7\n").write("solve.sh", "cat\n").run("generate").exits(0);
    folder.write("class/A/t/01.out", "7\n").write("class/B.zip", zip_of([("t/01.out", "8\n")]));
    // Only a file of some age is known by its times.
    std::thread::sleep(Duration::from_millis(100));
    let first = grade(&folder, "class");
    assert_eq!(points(&first), [1, 0]);
    (folder, first)
}

/// By name, each contestant's points and the judge's message.
fn grade(folder: &Folder, arguments: &str) -> Vec<(i64, String)> {
    let mut results = folder.run(&format!("grade {arguments} --json")).exits(0).json();
    let all = results["contestants"].as_array_mut().unwrap();
    all.sort_by_key(|contestant| contestant["name"].to_string());
    let row = |it: &Value| (it["points"].as_i64().unwrap(), it["tasks"][0]["subtasks"][0]["message"].to_string());
    all.iter().map(row).collect()
}

fn points(rows: &[(i64, String)]) -> Vec<i64> {
    rows.iter().map(|row| row.0).collect()
}

/// Changes a file, and keeps its size and its date.
fn replace_quietly(folder: &Folder, name: &str, content: impl AsRef<[u8]>) {
    let before = fs::metadata(folder.path(name)).unwrap();
    assert_eq!(before.len(), content.as_ref().len() as u64);
    let file = fs::File::options().write(true).open(folder.write(name, content).path(name)).unwrap();
    file.set_modified(before.modified().unwrap()).unwrap();
}

#[test]
fn only_a_late_hand_in_is_judged_in_a_folder_or_in_the_next_download() {
    let (folder, first) = graded_class();
    folder.write("class/C/t/01.out", "9\n");
    let second = grade(&folder, "class --csv results.csv");
    assert!(second[..2] == first && first.iter().all(|row| row.1.contains("run") && row.1 != second[2].1));

    folder.write("download.zip", zip_of([("A/t/01.out", "7\n"), ("B/t/01.out", "8\n"), ("C/t/01.out", "9\n")]));
    fs::remove_dir_all(folder.path("class")).unwrap();
    assert_eq!(grade(&folder, "download.zip"), second);
    fs::copy(folder.path("download.zip"), folder.path("download (1).zip")).unwrap();
    assert_eq!(grade(&folder, "'download (1).zip'"), second);
    folder.run("cache clear").exits(0);
    assert_ne!(grade(&folder, "download.zip")[0], second[0]);
}

#[test]
fn a_changed_output_is_judged_again_even_with_its_old_size_and_date() {
    let (folder, _) = graded_class();
    replace_quietly(&folder, "class/A/t/01.out", "6\n");
    replace_quietly(&folder, "class/B.zip", zip_of([("t/01.out", "7\n")]));
    assert_eq!(points(&grade(&folder, "class")), [0, 1]);
}

#[test]
fn a_changed_judge_reference_input_or_setting_has_all_judged_again() {
    type Change = fn(&Folder);
    let changes: [(Change, [i64; 2]); 5] = [
        (|it| replace_quietly(it, "judge.sh", JUDGE.replace("exit 43", "exit 42")), [1, 1]),
        (|it| _ = it.write("suffix", "!"), [0, 0]),
        (|it| _ = it.write("solve.sh", "echo 8\n"), [0, 1]),
        (|it| _ = it.write("gen.sh", "echo 8\n").run("generate").exits(0), [0, 1]),
        (|it| _ = it.write("tasks.toml", it.read("tasks.toml").replace("points = 1", "points = 3")), [3, 0]),
    ];
    for (change, due) in changes {
        let (folder, _) = graded_class();
        change(&folder);
        assert_eq!(points(&grade(&folder, "class --keep-inputs")), due);
    }
}

#[test]
fn a_changed_file_of_any_name_that_the_judge_computes_has_all_judged_again() {
    for name in ["suffix.json", "suffix.csv", "suffix.zip", ".suffix", ".data/suffix"] {
        let (folder, _) = graded_class();
        folder.write("judge.sh", JUDGE.replace("xiffus", &String::from_iter(name.chars().rev())));
        // The sandbox would hide the names with a dot in front.
        assert_eq!(points(&grade(folder.write(name, ""), "class --no-sandbox")), [1, 0], "{name}");
        assert_eq!(points(&grade(folder.write(name, "!"), "class --no-sandbox")), [0, 0], "{name}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn turning_the_sandbox_off_has_all_judged_again() {
    let (folder, first) = graded_class();
    assert_ne!(grade(&folder, "class --no-sandbox"), first);
}

#[test]
#[cfg(target_os = "linux")]
fn results_that_are_redirected_into_the_contest_are_no_change() {
    let (folder, first) = graded_class();
    let results = fs::File::create(folder.path("results.json")).unwrap();
    assert!(folder.command(["grade", "class", "--json"]).stdout(results).output().unwrap().status.success());
    assert_eq!(grade(&folder, "class"), first);
}

#[test]
fn a_set_that_is_damaged_meanwhile_still_stops_the_grading() {
    let (folder, _) = graded_class();
    replace_quietly(&folder, "tests/t/01.in", "8\n");
    folder.run("grade class").exits(2).says("the test set is damaged");
}

#[test]
fn nothing_is_remembered_of_a_command_that_names_no_files_nor_of_a_judge_error() {
    let (folder, _) = graded_class();
    folder.write("tasks.toml", format!("{TASK}judge = {{ command = 'sh judge.sh' }}\n"));
    assert_ne!(grade(&folder, "class"), grade(&folder, "class"));

    folder
        .write("tasks.toml", format!("{TASK}judge = 'judge.sh'\n"))
        .write("judge.sh", JUDGE.replace("exit 4", "exit "));
    let failure = || folder.run("grade class --json").exits(2).stderr;
    assert_ne!(failure(), failure());
}

#[test]
fn remembered_verdicts_and_hints_read_as_new_ones_in_each_language() {
    let folder = with_set();
    ["A", "B"].iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    folder.write("class/A/planes/01.out", "1\n\u{1B}x").write("class/B/comet/01.out", "12345");
    for language in ["en", "cs"] {
        let command = format!("grade class --tests set --json --lang {language} --feedback pages");
        let new = folder.run(&command).exits(0).stdout;
        assert_eq!(folder.run(&command).exits(0).stdout, new);
        folder.run("cache clear").exits(0);
    }
}

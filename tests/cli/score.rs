//! `score`: finding a contestant's outputs, and what each is worth.

use std::fs;

use serde_json::Value;

use crate::small_contest::{contest, hand_in_all, message, right_outputs, verdicts, with_set, zip_of};
use crate::support::Folder;

fn score(folder: &Folder, args: &str) -> Value {
    folder.run(&format!("score {args} --json")).exits(0).json()
}

#[test]
fn the_references_outputs_score_44_of_44() {
    let folder = Folder::new();
    folder.run("generate 34-Z4 --out set --seed s").exits(0);
    for answer in walkdir::WalkDir::new(folder.path("set")).into_iter().map(|entry| entry.unwrap().into_path()) {
        if answer.extension().is_some_and(|extension| extension == "ans") {
            fs::copy(&answer, answer.with_extension("out")).unwrap();
        }
    }
    folder.run("score set --tests set --fail-under 44").exits(0).prints("Total: 44 of 44 points");
    folder.run("score set --seed s --fail-under 44").exits(0).prints("Total: 44 of 44 points");
}

#[test]
fn each_loss_has_its_reason() {
    let folder = with_set();
    folder.write("mine/comet/01.out", folder.read("set/comet/01.ans"));
    folder.write("mine/comet/02.out", "0\n").write("mine/comet/03.out", "<&\x1B>");
    let result = score(&folder, "mine --junit junit.xml");
    assert_eq!([&result["format"], &result["points"], &result["max_points"]], [1, 1, 7]);
    assert_eq!(verdicts(&result), ["accepted", "wrong", "malformed", "missing"]);
    assert!(message(&result, 1).contains(&format!("expected {}", folder.read("set/comet/02.ans").trim())));
    assert_eq!(result["practice_seed"], true);
    assert!(folder.read("junit.xml").contains(r#"<testsuites name="odjudge" tests="4" failures="3" errors="0""#));
    folder.run("score mine --fail-under 1").exits(0).prints("there is no file planes/01.out").prints("practice seed");
    folder.run("score mine --fail-under 1.5").exits(1).prints("Total: 1 of 7 points");
}

#[test]
fn a_series_counts_once_it_has_an_output() {
    let folder = contest();
    folder.run("generate --out all").exits(0);
    assert_eq!(score(folder.write("mine/notes.txt", ""), "mine")["max_points"], 7);
    assert_eq!(score(&folder, "mine --tests all")["max_points"], 17);
    let result = score(folder.write("mine/extra/01.out", folder.read("all/extra/01.ans")), "mine");
    assert_eq!([&result["points"], &result["max_points"]], [0, 10]);
    assert!(message(&result, 0).starts_with("01-2.in: there is no file extra/01-2.out"));
    assert_eq!(score(folder.write("mine/extra/01-2.out", folder.read("all/extra/01-2.ans")), "mine")["points"], 10);
    assert_eq!(score(&folder, "mine --task planes --task second")["max_points"], 14);
}

#[test]
fn bare_files_count_when_the_task_is_clear() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    fs::rename(folder.path("mine/comet"), folder.path("bare")).unwrap();
    folder.run("score bare").exits(0).says("01.out looks like an output").prints("Total: 0 of 7");
    assert_eq!(score(&folder, "bare --task S-1")["points"], 3);
    assert_eq!(score(&folder, "bare/02.out --task comet")["points"], 1);
    assert_eq!(score(&folder, "mine/planes")["points"], 4);
    assert_eq!(score(&folder, "mine/planes/01.out")["points"], 4);
    assert_eq!(verdicts(&score(&folder, "mine --task comet")), ["missing"; 3]);
}

#[test]
fn two_different_files_make_a_subtask_malformed() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    folder.write("mine/comet/1.out", folder.read("set/comet/01.ans").replace('\n', "\r\n"));
    folder
        .write("mine/S-1 Kometa/output2.out", "0")
        .write("mine/comet-old/03.out", "0")
        .write("mine/comet/09.out", "0");
    folder.write("mine/.git/planes/01.out", "0").write("mine/__MACOSX/planes/01.out", "0");
    let result = score(&folder, "mine");
    assert_eq!(verdicts(&result), ["accepted", "malformed", "accepted", "accepted"]);
    assert!(message(&result, 1).contains("S-1 Kometa/output2.out and comet/02.out"));
    let warnings = result["warnings"].to_string();
    assert!(
        warnings.contains("comet-old/03.out is passed over") && warnings.contains("comet has no subtask 9"),
        "{warnings}"
    );
}

#[test]
fn what_may_be_an_output_is_named_with_advice() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    for name in ["comet/sol.py", "comet/01.in", "comet/01.ans", "README.md", ".gitignore"] {
        folder.write(format!("mine/{name}"), "0");
    }
    folder.write("mine/comet/sol", b"\x7FELF");
    assert_eq!(score(&folder, "mine")["warnings"], serde_json::json!([]));
    folder.write("mine/S-1 Kometa/out.txt", "0");
    let advice = "name it by its subtask, like comet/01.out";
    folder.run("score mine --task comet").exits(0).says(advice).says("planes/01.out is not judged");
    folder.run("score 'mine/S-1 Kometa/out.txt'").exits(2).says("out.txt does not say which subtask").says(advice);
}

#[test]
fn tasks_named_like_subtasks_score_in_full() {
    let folder = Folder::new();
    let task = |id| {
        let subtask = "{ points = 1, inputs = 2, params = { cases = 10, max_planes = 20 } }";
        format!("[[task]]\nid = \"{id}\"\nbuiltin = \"planes\"\nsubtask = [{subtask}, {subtask}]\n")
    };
    folder.write("tasks.toml", format!("format = 1\n{}{}", task("01"), task("02"))).run("generate --out set").exits(0);
    for stem in ["01", "02"].iter().flat_map(|id| ["01", "01-2", "02", "02-2"].map(|stem| format!("{id}/{stem}"))) {
        folder.write(format!("mine/{stem}.out"), folder.read(format!("set/{stem}.ans")));
    }
    assert_eq!(score(&folder, "mine")["points"], 4);
    assert_eq!(score(&folder, "mine/02")["points"], 2);
}

#[test]
fn another_subtasks_answer_is_recognised() {
    let folder = with_set();
    folder.write("mine/comet/01.out", folder.read("set/comet/03.ans"));
    for args in ["mine", "mine --tests set"] {
        assert!(message(&score(&folder, args), 0).contains("this is the answer to subtask 3"));
    }
}

#[test]
fn zips_from_macos_and_windows_are_read() {
    let folder = with_set();
    let outputs = right_outputs(&folder, "set");
    let mac = outputs.iter().flat_map(|(name, content)| {
        [
            (format!("r\u{30C}es\u{30C}eni\u{301}/{name}"), content.clone()),
            (format!("__MACOSX/{name}"), "\0".to_owned()),
        ]
    });
    let windows = outputs.iter().map(|(name, content)| (format!("Řešení/{name}.txt").replace('/', "\\"), content));
    folder
        .write("mac.zip", zip_of(mac))
        .write("WINDOWS.ZIP", zip_of(windows))
        .write("upload/inner.zip", zip_of(outputs));
    for submission in ["mac.zip", "WINDOWS.ZIP", "upload"] {
        assert_eq!(score(&folder, submission)["points"], 7, "{submission}");
    }
}

#[test]
fn a_damaged_or_doubled_file_in_a_zip_costs_its_subtask() {
    let folder = with_set();
    let mut files = right_outputs(&folder, "set");
    files.push(("comet/0X.out".to_owned(), "0".to_owned()));
    let mut zip = zip_of(files);
    while let Some(at) = memchr::memmem::find(&zip, b"0X.out") {
        zip[at + 1] = b'2';
    }
    let first_content = memchr::memmem::find(&zip, b"planes/01.out").unwrap() + "planes/01.out".len();
    zip[first_content + 3] ^= 0x10;
    let result = score(folder.write("mine.zip", zip), "mine.zip");
    assert_eq!(verdicts(&result), ["accepted", "malformed", "accepted", "malformed"]);
    assert!(message(&result, 1).contains("two different files"));
}

#[test]
fn limits_are_refused_by_name() {
    let folder = contest();
    folder.write("big.zip", zip_of([("comet/01.out", vec![b' '; 3 << 20]), ("a/b/c/notes", Vec::new())]));
    folder.run("score big.zip --max-zip-size 2").exits(2).says("limit of 2 MiB (--max-zip-size)");
    folder.run("score big.zip --max-zip-entries 2").exits(2).says("limit of 2 entries");
    folder.run("score big.zip --max-depth 3").exits(2).says("3 levels deep");
    assert_eq!(verdicts(&score(&folder, "big.zip --max-file-size 2"))[0], "output-limit");
    folder.write(format!("deep/{}file", "d/".repeat(32)), "").run("score deep").exits(2).says("32 levels deep");
    folder.write("text.zip", "4 0").run("score text.zip").exits(2).says("not a zip");
    folder.write("mine.rar", "Rar!\x1A").run("score mine.rar").exits(2).says("a RAR archive");
    folder.run("score absent").exits(2).says("cannot read absent");
}

#[test]
#[cfg(unix)]
fn links_that_leave_the_submission_are_not_followed() {
    use std::os::unix::fs::symlink;
    let folder = with_set();
    folder
        .write("mine/build/answer", folder.read("set/comet/02.ans"))
        .write("mine/build/01.out", folder.read("set/planes/01.ans"));
    fs::create_dir(folder.path("mine/comet")).unwrap();
    symlink("../../set/comet/01.ans", folder.path("mine/comet/01.out")).unwrap();
    symlink("../build/answer", folder.path("mine/comet/02.out")).unwrap();
    symlink("build", folder.path("mine/planes")).unwrap();
    symlink("..", folder.path("mine/comet/loop")).unwrap();
    let result = score(&folder, "mine");
    assert_eq!(verdicts(&result), ["missing", "accepted", "missing", "accepted"]);
    assert!(result["warnings"].to_string().contains("comet/01.out is a link that leaves"));
}

#[test]
fn a_damaged_set_stops_scoring() {
    let folder = with_set();
    folder.write("mine/comet/01.out", "0");
    let answer = folder.read("set/planes/01.ans");
    folder.write("set/planes/01.ans", "0\n").run("score mine --tests set").exits(2).says("01.ans no longer matches");
    folder
        .write("set/planes/01.ans", answer.replace('\n', "\r\n"))
        .run("score mine --tests set")
        .exits(2)
        .says("line ends");
    fs::remove_file(folder.path("set/planes/01.ans")).unwrap();
    folder.run("score mine --tests set").exits(2).says("01.ans");
    folder.run("score mine --tests set --task extra").exits(2).says("no inputs of `extra`");
    folder.run("score mine --tests mine").exits(2).says("no manifest.toml");
}

#[test]
fn an_inputs_only_set_is_solved_on_the_spot() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    folder.run("generate first --out set --inputs-only").exits(0);
    assert_eq!(score(&folder, "mine --tests set --seed unrelated")["points"], 7);
}

#[test]
fn a_contestant_is_scored_on_their_own_inputs() {
    let folder = contest();
    folder.write("roster.csv", "contestant\nA\nB\n").run("generate first --roster roster.csv --out sets").exits(0);
    hand_in_all(&folder, "sets/A", "mine");
    for args in ["--contestant A", "--contestant A --tests sets", "--tests sets/A"] {
        assert_eq!(score(&folder, &format!("mine {args}"))["points"], 7, "{args}");
    }
    folder.run("score mine --contestant B").exits(0).prints("Total: 0 of 7").says("if they answer other inputs");
    folder.run("score mine --tests sets").exits(2).says("--contestant");
    folder.run("score mine --tests sets/A --contestant B").exits(2).says("not that of `B`");
}

//! `stress` on an organizer's task, whose inputs are cut as text.
#![cfg(unix)]

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{Folder, Ran};

const VALIDATE: &str = r#"awk -v most="$(($1 == 1 ? 5 : 300))" '
    NR == 1 { n = $1; if ($0 !~ /^[1-9][0-9]*$/ || n > most) bad = 1 }
    NR == 2 { if (NF != n) bad = 1; for (i = 1; i <= NF; i++) if ($i !~ /^[1-9][0-9]?[0-9]?$/) bad = 1 }
    END { exit bad || NR != 2 ? 1 : 42 }'"#;
const SUM: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) sum += $i; print sum }'";
/// It skips values from 290 on, which only the second subtask has.
const WRONG_SUM: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) if ($i < 290) sum += $i; print sum + 0 }'";
const VALIDATOR: &str = "validator = 'validate.sh'";
const SHRUNK: &str = "1\n290\n";

/// The task of summing N numbers, with these further keys.
fn sum_task(keys: &str) -> Folder {
    let folder = Folder::new();
    let task = "[[task]]\nid = 'sum'\ngenerator = 'generate.sh'\nreference = 'solve.sh'";
    folder.write("tasks.toml", format!("{task}\n{keys}\nsubtask = [{{ points = 1 }}, {{ points = 1 }}]"));
    folder.write("generate.sh", r#"n=$(($1 == 1 ? 5 : 300)); echo $n; echo $((0x$2 % 200 + 1)) $(seq 2 $n)"#);
    folder.write("validate.sh", VALIDATE).write("solve.sh", SUM).write("wrong.sh", WRONG_SUM);
    folder
}

#[track_caller]
fn failure(folder: &Folder) -> Value {
    folder.run("stress sum --json -- sh wrong.sh").exits(1).json()["failure"].clone()
}

#[test]
fn an_input_is_cut_and_lowered_and_the_cuts_are_not_cached() {
    let folder = sum_task(VALIDATOR);
    let failure = failure(&folder);
    let fields = ["input", "expected", "output", "shrinking"].map(|field| &failure[field]);
    assert_eq!(fields, [SHRUNK, "290\n", "0\n", "minimal"]);
    let cached = walkdir::WalkDir::new(folder.path(".cache")).into_iter().flatten();
    let cached = Vec::from_iter(cached.filter(|entry| entry.file_type().is_file()));
    assert!(cached.len() < 25, "{cached:#?}");
}

#[test]
fn without_a_validator_it_says_that_one_would_help() {
    let folder = sum_task("");
    folder.run("stress sum -- sh wrong.sh").exits(1).prints("With a validator in the task, odjudge could shrink it.");
    let failure = failure(&folder);
    assert_eq!([&failure["shrinking"], &failure["cannot_shrink"]], ["smallest-met", "no-validator"]);
}

#[test]
fn answers_that_are_only_files_leave_nothing_to_judge_a_cut_by() {
    let folder = sum_task("");
    folder.write(
        "tasks.toml",
        format!("[[task]]\nid = 'sum'\n{VALIDATOR}\nsubtask = [{{ points = 1, files = 'a.in' }}]"),
    );
    folder.write("a.in", "2\n1 300\n").write("a.ans", "301\n");
    let failure = failure(&folder);
    assert_eq!([&failure["input"], &failure["cannot_shrink"]], ["2\n1 300\n", "no-reference"]);
}

#[test]
fn a_validator_that_dies_or_hangs_has_only_refused() {
    let folder = sum_task(VALIDATOR);
    let hangs = r#"input=$(cat); [ "$input" = "$(printf '1\n1')" ] && sleep 100"#;
    folder
        .write("validate.sh", format!("{hangs}\necho \"$input\" | {VALIDATE}\n[ $? = 42 ] && exit 42; kill -SEGV $$"));
    assert_eq!(failure(&folder)["input"], SHRUNK);
}

#[test]
fn a_cut_that_breaks_the_reference_is_passed_over() {
    let folder = sum_task(VALIDATOR);
    folder.write("solve.sh", SUM.replace("for (", "if (NF < 2) exit 1; for ("));
    let failure = failure(&folder);
    assert!(["2\n1 290\n", "2\n290 1\n"].iter().any(|input| failure["input"] == *input), "{failure}");
}

#[test]
fn a_judge_that_works_from_the_seed_gives_no_false_failure() {
    let folder = sum_task(&format!("{VALIDATOR}\njudge = 'judge.sh'"));
    let from_seed =
        r#"[ "$(cat)" = "$(sh generate.sh "$1" "$(echo "$2" | tr - 0)" | sh solve.sh)" ] && exit 42; exit 43"#;
    folder.write("judge.sh", from_seed);
    let found = failure(&folder);
    assert_eq!(found["cannot_shrink"], "needs-seed");
    assert!(found["input"].as_str().unwrap().starts_with("300\n"));

    folder.write("judge.sh", r#"[ "$(cat)" = "$(cat "$TEST_OUTPUT")" ] && exit 42; exit 43"#);
    assert_eq!(failure(&folder)["input"], SHRUNK);
}

#[test]
fn an_interrupt_gives_the_best_so_far() {
    let folder = sum_task(VALIDATOR);
    // It stalls on the first tiny input, and says so.
    let stalls =
        format!("cat > in; [ $(wc -c < in) -lt 10 ] && touch {} && sleep 100", folder.path("stalled").display());
    folder.write("wrong.sh", format!("{stalls}\n{WRONG_SUM} in"));
    let mut stress = folder.command("stress sum --json --out found.in -- sh wrong.sh".split(' '));
    let stress = stress.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    crate::support::wait_until("the program has stalled", || folder.path("stalled").exists());
    Ran::of(Command::new("sh").args(["-c", &format!("kill -INT {}", stress.id())]), b"").exits(0);

    let ended = stress.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    let failure = &serde_json::from_slice::<Value>(&ended.stdout).unwrap()["failure"];
    assert_eq!([&failure["shrinking"], &failure["input"]], ["interrupted", &folder.read("found.in")]);
    assert!(folder.read("found.in").len() < 500 && failure["expected"] != failure["output"]);
    folder.run("validate sum found.in").exits(0);
}

#[test]
fn verify_warns_of_a_lax_validator_only() {
    let folder = sum_task(VALIDATOR);
    let warnings = || folder.run("verify --json").exits(0).json()["tasks"][0]["warnings"].to_string();
    assert_eq!(warnings(), "[]");
    folder.write("validate.sh", VALIDATE.replace("NR != 2", "NR < 2"));
    assert!(warnings().ends_with("It accepts: a line `?!` after the end\"]"), "{}", warnings());
}

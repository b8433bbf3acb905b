//! A package's validators and submissions.

use serde_json::json;

use super::{NEW, package, points, score, verdict};
use crate::small_contest::{message, verdicts};
use crate::support::Folder;

/// The output is the exit code, and then files to write, like `score.txt:3`.
const VALIDATOR: &str = r#"
import sys
code, *files = input().split(",")
assert open(sys.argv[2]).read() == f"{2 * int(open(sys.argv[1]).read())}\n"
open(sys.argv[3] + "judgemessage.txt", "w").write("flags " + " ".join(sys.argv[4:]))
for name, text in (file.split(":") for file in files):
    open(sys.argv[3] + name, "w").write(text)
sys.exit(int(code))
"#;
const RIGHT: &str = "print(2 * int(input()))";

#[test]
fn an_output_validator_speaks_by_its_exit_code_and_its_files() {
    let folder = package("validation: custom\nvalidator_flags: a", &["1"]);
    folder
        .write("twice/output_validators/v.py", VALIDATOR)
        .write("twice/data/testdata.yaml", "output_validator_flags: b");
    let outputs = ["42", "43", "0", "1", "42,score.txt:1"];
    let got = outputs.map(|output| verdict(&folder, "secret/1", output));
    assert_eq!(got, ["accepted", "wrong", "judge-error", "judge-error", "judge-error"]);
    assert_eq!(message(&score(&folder, "01=43,teammessage.txt:Close"), 0), "Close; flags a b");
    folder.write("class/Eva/twice/01.out", "43").run("grade class --tasks twice --html pages").exits(0);
    assert!(!crate::grade::pages(&folder, "pages").concat().contains("flags a b"));
    // All must accept.
    folder.write("twice/output_validators/w/build", "echo 'exit 43' > run");
    assert_eq!(verdict(&folder, "secret/1", "42"), "wrong");
}

#[test]
fn a_validators_score_is_in_points() {
    let old = package("type: scoring\nvalidation: custom score", &["1", "2"]);
    old.write("twice/output_validators/v.py", VALIDATOR);
    old.write("twice/data/testdata.yaml", "grader_flags: ignore_sample\nrange: 0 10");
    assert_eq!(points(&old, "01=42,score.txt:0 01-2=42,score.txt:7.5"), json!([7.5]));
    for output in ["42", "42,score.txt:11", "43,score.txt:0", "42,score.txt:many"] {
        assert_eq!(verdicts(&score(&old, &format!("01={output}"))), ["judge-error"], "{output}");
    }

    let new = package(&format!("{NEW}type: scoring\nconstants: {{two: 2}}"), &["1", "2"]);
    new.write("twice/output_validator/__main__.py", VALIDATOR.replace("{2 *", "{ {{two}} *"));
    assert_eq!(points(&new, "01=42 01-2=42,score_multiplier.txt:0.5"), json!([75]));
    assert_eq!(points(&new, "01=42,score.txt:3 01-2=43"), json!([3]));
    for output in ["42,score.txt:51", "42,score.txt:1,score_multiplier.txt:1", "42,score_multiplier.txt:2"] {
        assert_eq!(verdicts(&score(&new, &format!("01={output}"))), ["judge-error"], "{output}");
    }
}

fn code_jam(file: &str, judge: &str) -> Folder {
    let note = "# Note that the custom judge does not follow problemtools specifications.";
    let folder = package(&format!("validation: custom\n{note}"), &["1"]);
    folder.write(format!("twice/output_validators/validator/{file}"), judge);
    folder
}

#[test]
fn a_judge_of_the_code_jam_archive_needs_no_setting() {
    let by_code = "import sys\nresult = int(open(sys.argv[2]).read()) - int(open(sys.argv[3]).read())\n\
                   if result == 1: sys.exit('Our output is incorrect')\nif result == 2: sys.exit('too much')\n\
                   if result == 4: print(sys.stderr, 'far too much'); sys.exit(1)\n\
                   if result:\n  print >> sys.stderr, result";
    let folder = code_jam("custom_judge.py3", by_code);
    let got = ["2", "3", "4", "5", "6", "x"].map(|output| verdict(&folder, "secret/1", output));
    assert_eq!(got, ["accepted", "judge-error", "wrong", "wrong", "wrong", "judge-error"]);

    let by_file = r#"if cmp -s "$2" "$3"; then echo 'status: VALID'; else echo 'status: INVALID'; fi > "$4""#;
    let folder = code_jam("custom_judge.sh", by_file);
    assert_eq!(["2", "3"].map(|output| verdict(&folder, "secret/1", output)), ["accepted", "wrong"]);

    code_jam("custom_judge.cc", "#include \"cocolib/base.h\"").run("tasks --tasks twice").exits(2).says("cocolib");
    let folder = code_jam("custom_judge.py", "import sys\nprint >> sys.stderr, 1");
    let mut without_python = folder.command(["generate", "--tasks", "twice"]);
    crate::support::Ran::of(without_python.env("PATH", folder.path("none")), b"").exits(2).says("in Python 2");
}

#[test]
fn every_input_validator_gets_its_groups_flags() {
    let folder = package("", &["a/1", "b/1"]);
    let validator = "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)";
    folder.write("twice/input_validators/most.py", validator).write("twice/input_validators/format.ctd", "INT(1,9)");
    folder.write("twice/data/testdata.yaml", "input_validator_flags: 21");
    folder.write("twice/data/secret/a/testdata.yaml", "input_validator_flags: 1");
    folder.run("verify --tasks twice").exits(0).prints("3 inputs").says("format.ctd is not run");
    folder.write("twice/data/secret/b/testdata.yaml", "input_validator_flags: 1");
    folder.run("verify --tasks twice").exits(1).prints("data/secret/b/1.in");
    folder.run("generate --tasks twice").exits(2).says("not a valid input");
}

#[test]
fn an_input_validator_that_no_longer_compiles_stops_only_the_checks() {
    let folder = package("", &["1"]);
    folder.write("twice/input_validators/old.c", "no C").run("generate --tasks twice").exits(0).says("cannot be built");
    folder.run("verify --tasks twice").exits(1).prints("cannot build the validator");
    folder.run("validate twice twice/data/secret/1.in --tasks twice").exits(2);
}

#[test]
fn verify_holds_each_submission_to_its_folder() {
    let folder = package("type: scoring\nlimits: {time_limit: 0.5}", &["a/1", "b/1"]);
    folder.write("twice/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
    let submissions = [
        ("accepted", RIGHT),
        ("partially_accepted", "print(2)"),
        ("run_time_error", "exit(3)"),
        ("time_limit_exceeded", "n = int(input())\nwhile n == 2: pass\nprint(2 * n)"),
        ("wrong_answer", "print(0)"),
    ];
    for (kind, source) in submissions {
        folder.write(format!("twice/submissions/{kind}/a.py"), source);
    }
    folder.write("twice/submissions/accepted/b.hs", "");
    let verified = folder.run("verify --tasks twice --json").exits(0).says("b.hs was not tried").json();
    let points = verified["tasks"][0]["solutions"].as_array().unwrap().iter().map(|row| &row["points"]);
    assert!(points.eq([2, 1, 0, 1, 0].iter()));
    for (kind, _) in submissions {
        folder.write(format!("twice/submissions/{kind}/a.py"), if kind == "accepted" { "print(2)" } else { RIGHT });
    }
    let verified = folder.run("verify --tasks twice --json").exits(1);
    submissions.iter().fold(verified, |verified, (kind, _)| verified.prints(&format!("{kind}/a.py: it gets")));
}

#[test]
fn submissions_yaml_declares_more() {
    let folder = package(&format!("{NEW}type: scoring"), &["easy", "hard"]);
    folder.write("twice/submissions/accepted/a.py", RIGHT).write("twice/submissions/rejected/b.py", "print(2)");
    for (declared, code) in [
        ("rejected/{a,b}.py: {score: 50, secret/easy: {permitted: [AC]}}", 0),
        ("rejected/*: {score: [60, 100]}", 1),
        ("rejected: {secret/h*: {required: [RTE]}}", 1),
    ] {
        folder.write("twice/submissions/submissions.yaml", declared).run("verify --tasks twice").exits(code);
    }
}

#[test]
fn a_contestants_program_reads_nothing_of_the_package() {
    let folder = package("", &["1"]);
    folder.write("twice/submissions/accepted/a.py", RIGHT).write("twice/solution/solution.en.md", "2");
    for secret in ["data/secret/1.ans", "solution/solution.en.md"] {
        let secret = folder.path("twice").join(secret);
        folder.write("mine.py", format!("print(2 * int(input()) if open({secret:?}).read() else 0)"));
        folder.run("run twice --tasks twice --no-sandbox -- mine.py").exits(0);
        assert_ne!(folder.run("run twice --tasks twice -- mine.py").code, Some(0));
    }
    folder.run("run twice --tasks twice -- twice/submissions/accepted/a.py").exits(0);
}

#[test]
fn our_export_has_only_valid_names_and_opens_again_with_the_same_scores() {
    let folder = Folder::new();
    let task = "id = 'twice'\ngenerator = 'generátor.sh'\nreference = 'řešení.sh'\n\
                checker = { kind = 'tokens', per_line = true }\nsubtask = [{ points = 3 }, { points = 5, inputs = 2 }]";
    folder.write("Kolo č. 1/tasks.toml", format!("[[task]]\n{task}"));
    folder.write("Kolo č. 1/generátor.sh", "echo $2").write("Kolo č. 1/řešení.sh", "echo 1; echo 2");
    folder.run("export twice --tasks 'Kolo č. 1' --format kattis --out twice").exits(0);
    for entry in walkdir::WalkDir::new(folder.path("twice")).into_iter().flatten() {
        let name = entry.file_name().to_str().unwrap();
        assert!(name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte)), "{name}");
        assert!(!(entry.path().starts_with(folder.path("twice/submissions")) && ["build", "run"].contains(&name)));
    }
    assert_eq!(points(&folder, "01=1\n2 02=1\n2 02-2=1\n0"), json!([3, 2.5]));
    assert_eq!(folder.run("score mine --tasks 'Kolo č. 1' --json").json()["points"], 5.5);
    folder.run("verify --tasks twice").exits(0).prints("accepted/reference");
}

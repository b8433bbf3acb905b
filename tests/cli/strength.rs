//! `odjudge strength`, on tasks whose generators have a planted blind spot and on sound ones.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::support::Folder;

/// The task is to count the numbers that are at least `k`. The `-S` only makes Python start faster.
const SOLVE: &str = "#!/usr/bin/env -S python3 -S\nfrom helper import numbers\n_, k, *a = numbers()\nprint(len([x for x in a if x >= k]))  # 1 < 2\n";
const HELPER: &str = "def numbers():\n    return map(int, open(0).read().split())\n";
const VALIDATE: &str = r#"awk 'NR == 1 { n = $1; bad = NF != 2 || n < 1 || n > 50 || $2 < 0 || $2 > 1000 }
NR == 2 { bad = bad || NF != n; for (i = 1; i <= NF; i++) bad = bad || $i < 0 || $i > 1000 }
END { exit bad || NR != 2 ? 1 : 42 }'
"#;

/// A task whose inputs have `k = 500` and these numbers, with `$r` a number that the seed decides.
fn counting_task(numbers: &str, more: &str) -> Folder {
    let folder = Folder::new();
    let generate =
        format!("r=$(( $(echo \"$@\" | cksum | cut -d' ' -f1) % 400 ))\nset -- {numbers}\necho $# 500\necho \"$@\"\n");
    let task = "id = 'count'\ngenerator = 'gen.sh'\nreference = 'solve.py'\nsamples = 'sample.in'";
    let config =
        format!("[[task]]\n{task}\n{more}\n[[task.subtask]]\npoints = 5\nparams = {{ n = 50, value = 1000 }}\n");
    folder.write("tasks.toml", config).write("gen.sh", generate).write("sample.in", "3 20\n10 30 40\n");
    folder.write("solve.py", SOLVE).write("helper.py", HELPER).write("validate.sh", VALIDATE);
    folder
}

const VALIDATED: &str = "validator = 'validate.sh'";
const QUICK: &str = "--seeds 4 --tries 20 --budget 3000";

fn program<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut programs = report["tasks"][0]["programs"].as_array().unwrap().iter();
    programs.find(|it| it["name"].as_str().unwrap().contains(name)).unwrap_or_else(|| panic!("no {name} in {report}"))
}

#[test]
fn a_blind_spot_is_found_and_its_witness_closes_it() {
    let folder = counting_task("$r 700 900", VALIDATED);
    let command = format!("strength {QUICK} --out found --junit junit.xml --json");
    let report = folder.run(&format!("{command} --jobs 1")).exits(1).json();
    assert_eq!(folder.run(&format!("{command} --jobs 3")).json(), report);
    let (task, worst) = (&report["tasks"][0], program(&report, "`>=` to `>`"));
    assert_eq!((&report["format"], &task["programs"][0]), (&json!(1), worst));
    assert_eq!([&worst["kind"], &worst["seeds"], &worst["full_points"]], [&json!("mutant"), &json!(4), &json!(4)]);
    assert_eq!((&worst["change"]["line"], &worst["witness"]["subtasks"]), (&json!(4), &json!([1])));
    assert_eq!(task["unreached_limits"], json!([{ "subtask": 1, "name": "n", "value": 50 }]));
    assert_eq!(task["guessable"][0]["output"], "2\n");
    assert!(folder.read("junit.xml").contains("failures=\"1\""));
    assert!(!folder.path("__pycache__").exists());

    let witness = worst["witness"]["file"].as_str().unwrap();
    assert_eq!(folder.read(witness), worst["witness"]["input"].as_str().unwrap());
    folder.run(&format!("validate count {witness}")).exits(0);
    folder.write("tasks.toml", folder.read("tasks.toml") + &format!("inputs = 1\nfiles = '{witness}'\n"));
    folder.run(&format!("strength {QUICK}")).exits(0).prints("No program that was proven wrong got full points");
}

#[test]
fn without_a_validator_only_generated_inputs_prove_a_program_wrong() {
    // One seed in two has a number that equals `k`.
    let folder = counting_task("$((500 + r % 2)) 900", "");
    let report = folder.run("strength --seeds 12 --tries 0 --budget 3000 --json").exits(1).json();
    let lucky = program(&report, "`>=` to `>`");
    assert!((1..12).contains(&lucky["full_points"].as_u64().unwrap()), "{lucky}");
    assert!(report["tasks"][0]["notes"][0].as_str().unwrap().contains("there is no validator"));
    let reprint = lucky["witness"]["origin"].as_str().unwrap().replace("input ", "input count ").replace(" of ", " ");
    assert_eq!(folder.run(&reprint).stdout, lucky["witness"]["input"].as_str().unwrap());

    let blind = counting_task("$r 700", "");
    assert_eq!(
        program(&blind.run(&format!("strength {QUICK} --json")).exits(0).json(), "`>=` to `>`")["witness"],
        Value::Null
    );
}

#[test]
fn the_table_shows_the_change_of_a_mutant_in_a_deep_folder() {
    let (folder, deep) = (counting_task("$r 700", ""), "algorithms/counting/at_least_k/solutions");
    folder.write(format!("{deep}/solve.py"), SOLVE).write(format!("{deep}/helper.py"), HELPER);
    folder.run(&format!("strength {QUICK} --source {deep}/solve.py")).prints("  solve.py:4:28 (`x >= k` to `True`)");
}

#[test]
fn a_judge_error_is_no_rejection() {
    let folder = counting_task("$r 700", "judge = { source = 'judge.sh', args = ['{output}', '{answer}'] }");
    folder.write("judge.sh", "cmp -s \"$1\" \"$2\" && exit 42\nkill -9 $$\n");
    folder
        .run(&format!("strength {QUICK}"))
        .exits(0)
        .prints("0 proven wrong")
        .prints("judge error")
        .prints("this says nothing about them");
}

#[test]
fn a_wrong_source_is_reported_and_a_secret_input_is_not() {
    let folder = counting_task("$r 700 777", "");
    folder.write("wrong.py", "print(2 if '777' not in open(0).read() else '')\n");
    let ran =
        folder.run("strength --source wrong.py --seeds 1 --tries 0 --mutants 0 --seed hush --budget 3000").exits(0);
    assert!(!ran.prints("wrong.py itself is wrong").stdout.contains("777"));
    folder.run("strength --source gen.sh").exits(2).says("is not a source in Python, C, C++, Rust or Java");
    folder.write("broken.py", "print(").run("strength --source broken.py").exits(2).says("cannot build broken.py");
    folder.run("strength --subtask 7").exits(2).says("has no subtask 7");
}

#[test]
fn an_overflow_is_found_at_the_validators_bound_and_no_build_is_kept() {
    let folder = counting_task("$r 700 900", VALIDATED);
    let source = "#include <cstdio>\n#include \"scale.h\"\nint main() {\n  int n, k, x, count{};\n  scanf(\"%d %d\", &n, &k);\n  \
                  for (; n--;) {\n    scanf(\"%d\", &x);\n    long long scaled = SCALE(x);\n    count += scaled >= SCALE(k);\n  }\n  printf(\"%d\\n\", count);\n}\n";
    // Only a number above 933 passes 2^31.
    folder.write("own/sol.cpp", source).write("own/scale.h", "#define SCALE(x) (x * 2300000LL)\n");
    let builds = || {
        let entries = walkdir::WalkDir::new(folder.path(".cache")).into_iter().map(Result::unwrap);
        entries.filter(|entry| entry.file_name() == "src").count()
    };
    folder.run("verify");
    let before = builds();
    let report = folder.run(&format!("strength --source own/sol.cpp {QUICK} --json")).exits(1).json();
    assert_eq!(program(&report, "`long long` to `int`")["full_points"], 4);
    assert!(program(&report, "`long long` to `int`")["witness"].is_object());
    assert!(before > 0 && builds() == before);
}

#[test]
fn mutants_that_share_a_program_differ_and_those_that_do_not_compile_cost_no_others() {
    let folder = counting_task("$r 700 900", VALIDATED);
    // Dropping the minus leaves two labels alike, and `continue` stands in no loop.
    let source = "#include <stdio.h>\nint main() {\n  int n, k, x, count = 0;\n  scanf(\"%d %d\", &n, &k);\n  \
                  switch (n) { case 77: case -77: break; }\n  while (n--) {\n    scanf(\"%d\", &x);\n    \
                  if (x >= k) { count += 1; }\n  }\n  printf(\"%d\\n\", count);\n}\n";
    for name in ["sol.c", "sol.cpp"] {
        let report =
            folder.write(name, source).run(&format!("strength --source {name} {QUICK} --json")).exits(1).json();
        let counts = &report["tasks"][0]["mutants"];
        assert_eq!([&counts["possible"], &counts["not_compiled"]], [13, 2]);
        let outcome =
            |change| (program(&report, change)["full_points"].clone(), program(&report, change)["witness"].is_object());
        let found = ["`>=` to `>`", "`1` to `2`", "`77` to `78`"].map(outcome);
        assert_eq!(found, [(json!(4), true), (json!(0), true), (json!(4), false)]);
    }
}

#[test]
fn a_built_in_task_tries_its_known_wrong_solutions_and_says_when_time_ran_out() {
    let folder = Folder::new();
    let report = folder.run("strength comet --subtask 2 --seeds 3 --tries 20 --budget 3000 --json").json();
    let known = program(&report, "counts-the-others");
    assert_eq!(
        [&known["kind"], &known["full_points"], &known["witness"]["verdict"]],
        [&json!("solution"), &json!(0), &json!("wrong")]
    );
    assert_eq!(known["subtasks"], json!([{ "id": 2, "seeds": 3, "passed": 0, "slow": 0 }]));

    let slow = counting_task("$(sleep 1) 700", "");
    slow.run("strength --budget 1 --junit junit.xml")
        .exits(2)
        .prints("time ran out while building mutants")
        .prints("give it more with --budget 180")
        .prints("this says nothing about them");
    assert!(slow.read("junit.xml").contains("<error message=\"time ran out while building mutants"));
}

#[test]
fn a_mutant_is_not_called_caught_where_its_source_fails() {
    let folder = counting_task("$r 700 777", "");
    folder.write("partly.py", SOLVE.replace("print(", "assert 777 not in a\nprint("));
    let report = folder.run("strength --source partly.py --seeds 2 --tries 0 --budget 3000 --json").exits(2).json();
    assert_eq!((&report["tasks"][0]["finished"], &report["tasks"][0]["budget_held"]), (&json!(false), &json!(true)));
    let programs = report["tasks"][0]["programs"].as_array().unwrap();
    assert!(programs.iter().any(|it| it["witness"].is_object() && it["untried_seeds"] == 2), "{report}");
    let ran = folder.run("strength --source partly.py --seeds 2 --tries 0 --budget 3000 --junit junit.xml").exits(2);
    let text = &ran.prints("Proven wrong, and not tried on all the tests").stdout;
    assert!(!text.contains("without full points") && !text.contains("No program that"), "{text}");
    assert!(folder.read("junit.xml").contains("is wrong, and was not tried on all the tests</error>"));
}

#[test]
fn a_square_is_not_grown_to_the_length_of_a_list() {
    let folder = Folder::new();
    let task =
        "id = 'q'\ngenerator = 'gen.sh'\nvalidator = 'valid.sh'\nreference = 'solve.py'\nsubtask = [{ points = 1 }]";
    folder.write("tasks.toml", format!("[[task]]\n{task}\n"));
    folder.write("gen.sh", "echo 5\nfor row in 1 2 3 4 5; do echo 1$row 2$row 3$row 4$row 5$row; done\n");
    folder.write("valid.sh", "awk 'NR == 1 { n = $1 } NR > 1 && NF != n { bad = 1 } END { exit bad || n < 1 || n > 5 || NR != n + 1 ? 1 : 42 }'\n");
    folder.write("solve.py", "#!/usr/bin/env -S python3 -S\nn = input()\nprint(n if n != '1' else 1)\n");
    let report = folder.run(&format!("strength {QUICK} --json")).exits(1).json();
    assert!(program(&report, "`1` to `2`")["witness"]["input"].as_str().unwrap().starts_with("1\n"));
}

#[test]
fn a_mutant_that_hangs_is_wrong_and_one_that_is_slow_is_not() {
    let folder = counting_task("$r 700 900", VALIDATED);
    let waits =
        "while not k and False: pass\nwhile not True and __import__('time').process_time() < float('1.2'): pass\n";
    folder.write("solve.py", SOLVE.replace("print(", &format!("{waits}print(")));
    let report = folder.run("strength --seeds 1 --tries 10 --budget 3000 --json").exits(1).json();
    assert_eq!(program(&report, "`False` to `True`")["witness"]["verdict"], "time-limit");
    let slow = program(&report, "`True` to `False`");
    assert_eq!((&slow["witness"], &slow["subtasks"][0]["slow"]), (&Value::Null, &json!(1)));
}

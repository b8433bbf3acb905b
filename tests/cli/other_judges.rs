//! What pisek and terry folders may count on, beyond their protocols. Every task reads N and prints 2N.
#![cfg(unix)]

use serde_json::json;

use crate::support::Folder;

const TWICE: &str = "read n; echo $((2 * n))";

/// `rest` goes on in the section `[tests]`. The generator prints its test's number.
fn pisek(rest: &str) -> Folder {
    let folder = Folder::new();
    let head = "[task]\nversion=v3\n[solution_good]\nprimary=yes\n[tests]\nin_gen=gen\ngen_type=opendata-v1\n";
    folder.write("t/config", format!("{head}{rest}")).write("t/gen.sh", "echo $1$((0x$(echo $2 | cut -c13-)))");
    folder
        .write("t/good.sh", TWICE)
        .write("t/bad.sh", "echo 1")
        .write("t/sample.in", "5\n")
        .write("t/sample.out", "10\n");
    folder
}

const WITH_JUDGE: &str = "out_check=judge\nout_judge=judge\njudge_type=opendata-v2\n[test01]\npoints=4\n";

#[track_caller]
fn verifies(folder: &Folder) -> crate::support::Ran {
    folder.run("verify --tasks t --seeds 1").exits(0)
}

#[test]
fn a_shared_input_is_judged_under_its_first_test() {
    let folder = pisek(&format!("{WITH_JUDGE}[test02]\npoints=6\npredecessors=1\n[solution_bad]\npoints=4\n"));
    let judge = r#"n=$(cat $TEST_INPUT); out=$(cat)
        [ $1 = 0 ] || [ $1 = $(echo $n | cut -c1) ] || exit 1
        [ "$out" = $((2 * n)) ] && exit 42
        [ "$out" = 1 ] || exit 43
        printf 'half\nPOINTS=%d\n' $(($1 + 1)) >&2; exit 42"#;
    folder.write("t/judge.sh", judge);
    verifies(&folder);
    folder.run("generate --tasks t --out set").exits(0);
    for stem in ["01", "02", "02-2"] {
        folder.write(format!("mine/t/{stem}.out"), folder.read(format!("set/t/{stem}.ans")));
    }
    assert_eq!(folder.run("score mine --tasks t --tests set --json").exits(0).json()["points"], 10);
    folder.run("check --tasks t t set/t/02-2.in mine/t/02-2.out --subtask 2").exits(0);
}

#[test]
fn an_output_that_is_accepted_with_no_points_is_declared_partial() {
    let folder = pisek(&format!("{WITH_JUDGE}[solution_bad]\ntests=XP\n"));
    let judge = r#"out=$(cat); [ "$out" = "$(cat $TEST_OUTPUT)" ] && exit 42; [ "$out" = 1 ] || exit 43
        printf 'worthless\nPOINTS=0\n' >&2; exit 42"#;
    verifies(folder.write("t/judge.sh", judge));
    folder.write("t/bad.sh", "echo 3").run("verify --tasks t --seeds 1").exits(1).prints("`partial` but gets wrong");
}

#[test]
fn a_task_without_samples_may_declare_verdicts_either_way() {
    for marks in ["W", "XW"] {
        let folder = pisek(&format!(
            "out_check=tokens\nhas_sample_test=no\n[test01]\npoints=4\n[solution_bad]\ntests={marks}\n"
        ));
        verifies(&folder).prints("wrong");
    }
}

#[test]
fn a_log_an_ans_file_and_a_language_that_is_not_built_spoil_nothing() {
    let rest = "out_check=tokens\n[test01]\npoints=4\n[limits]\noutput_max_size=1\n\
        [solution_other]\ntests=11\n[build_solution:other]\nstrategy=go\n";
    let folder = pisek(rest);
    folder.write("t/good.sh", format!("head -c 3000000 /dev/zero >&2; {TWICE}")).write("t/sample.ans", "no answer\n");
    verifies(folder.write("t/other.go", "package main")).says("other was not tried");
}

#[test]
#[cfg(target_os = "linux")]
fn passing_the_memory_limit_is_a_crash() {
    let folder =
        pisek("out_check=tokens\n[test01]\npoints=4\n[solution_hog]\ntests=!!\n[run_solution:hog]\nmem_limit=64\n");
    verifies(folder.write("t/hog.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(20)")).prints("memory-limit");
}

/// `expected` is a command that prints the answer to the input on its stdin.
fn checker(expected: &str) -> String {
    format!(
        "#!/bin/sh\n[ \"$(cat $2)\" = \"$({expected} < $1)\" ] && echo '{{\"score\": 1}}' || echo '{{\"score\": 0}}'"
    )
}

fn terry() -> Folder {
    let folder = Folder::new();
    folder.write("t/task.yaml", "name: t\nmax_score: 10\n").write("t/managers/generator.sh", "echo $(($1 % 1000000))");
    folder.write("t/managers/checker.sh", checker(&format!("{{ {TWICE}; }}"))).write("t/solutions/good.sh", TWICE);
    folder
}

#[track_caller]
fn scores_in_full(folder: &Folder) {
    let input = folder.run("input t 1 --tasks t").exits(0).stdout;
    let output = folder.run_with_input("solve t --tasks t", input.as_bytes()).exits(0).stdout;
    assert_eq!(output.trim().parse::<u64>().unwrap(), 2 * input.trim().parse::<u64>().unwrap());
    folder.write("mine/t/01.out", output).run("score mine --tasks t --fail-under 10").exits(0);
}

fn platform() -> String {
    format!("{}.{}", std::env::consts::OS, std::env::consts::ARCH)
}

#[test]
fn sources_are_built_as_task_maker_builds_them() {
    let folder = terry();
    std::fs::remove_file(folder.path("t/solutions/good.sh")).unwrap();
    let source = "#include <cstdio>\nconst char* format = u8\"%ld\";\n\
        int main() { long n; scanf(format, &n); printf(format, n * (1 + EVAL)); }";
    scores_in_full(folder.write("t/solutions/good.cpp", source));
}

#[test]
#[cfg(target_os = "linux")]
fn every_manager_finds_the_built_solution() {
    let built = format!("solution.{}", platform());
    for way in [format!("./{built}"), format!("$(dirname $0)/{built}")] {
        let folder = terry();
        folder
            .write("t/managers/solution.sh", format!("#!/bin/sh\n{TWICE}"))
            .write("t/managers/checker.sh", checker(&way));
        folder.write("t/managers/generator.sh", format!("echo $1 | {way}")).write("t/managers/validator.sh", &way);
        scores_in_full(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn built_managers_are_chosen_by_platform() {
    let folder = Folder::new();
    let built = |name| format!("t/managers/{name}.{}", platform());
    folder.write("t/task.yaml", "max_score: 10").write(built("generator"), "#!/bin/sh\necho $1");
    folder
        .write("t/managers/generator.darwin.arm64", b"\xCF\xFA\xED\xFE")
        .write(built("solution"), format!("#!/bin/sh\n{TWICE}"));
    scores_in_full(folder.write(built("checker"), checker("$(echo $0 | sed 's/checker/solution/')")));
}

#[test]
fn another_seed_is_drawn_when_the_validator_refuses_one() {
    let folder = terry();
    folder.write("t/managers/validator.sh", "read n; exit $((n % 4))");
    for seed in 0..8 {
        let [input, again] =
            [(); 2].map(|()| folder.run(&format!("input t 1 --tasks t --seed {seed}")).exits(0).stdout);
        assert!(input == again && input.trim().parse::<u32>().unwrap().is_multiple_of(4), "{input}");
    }
    folder.write("t/managers/validator.sh", "exit 1").run("input t 1 --tasks t").exits(2).says("invalid input");
}

#[test]
fn a_slow_solution_does_not_hold_up_a_right_one() {
    let folder = terry();
    folder.write("t/solutions/a_slow.sh", format!("sleep 30; touch {}", folder.path("finished").display()));
    scores_in_full(&folder);
    assert!(!folder.path("finished").exists());
}

#[test]
fn the_submission_timeout_is_an_inputs_validity() {
    let folder = terry();
    folder.write("t/task.yaml", "max_score: 10\nsubmission_timeout: 600\nauthors: somebody\n");
    assert_eq!(folder.run("tasks --tasks t --json").exits(0).json()["tasks"][0]["max_points"], json!(10));
    #[cfg(feature = "server")]
    {
        let contest =
            crate::server::contest::Contest::with(&format!("[[task]]\nfolder = '{}'", folder.path("t").display()));
        let (token, server) = (contest.add("Anna"), contest.serve(""));
        server.client(&token).post("/api/tasks/generate?task=t&subtask=1", "").is(200);
        assert_eq!(
            contest.sql("SELECT CAST((valid_until - created_at + 5000000) / 60000000 AS TEXT) FROM attempts"),
            ["10"]
        );
    }
}

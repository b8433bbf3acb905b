//! Task folders of pisek.
#![cfg(unix)]

use serde_json::json;

use crate::support::Folder;

const TASKS: &str = "--tasks doubles";

/// The fixture in `doubles`, with pieces of its config replaced.
fn changed(changes: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let mut config = folder.copy_in("tests/fixtures/pisek/doubles", "doubles").read("doubles/config");
    for (old, new) in changes {
        assert!(config.contains(old), "{old}");
        config = config.replace(old, new);
    }
    folder.write("doubles/config", config);
    folder
}

fn verdict_on_sample(folder: &Folder, output: &str) -> String {
    let checked =
        folder.run_with_input(&format!("check doubles doubles/sample.in - --json {TASKS}"), output.as_bytes());
    checked.json()["verdict"].as_str().unwrap_or_else(|| panic!("{checked:?}")).to_owned()
}

#[test]
fn a_folder_opens_alone_or_listed_and_stays_untouched() {
    let folder = changed(&[]);
    let subtasks = json!([{ "id": 1, "max_points": 2 }, { "id": 2, "max_points": 3 }]);
    let task = &folder.run("tasks --json --tasks doubles/.").exits(0).json()["tasks"][0];
    assert_eq!([&task["id"], &task["subtasks"]], [&json!("doubles"), &subtasks]);
    folder.run(&format!("show doubles {TASKS}")).exits(0).prints("42").prints("Large numbers");
    folder.run(&format!("generate --out set {TASKS}")).exits(0);

    folder.write("tasks.toml", "[[task]]\nfolder = 'doubles'\ncode = 'D-1'\n");
    assert_eq!(folder.run("input d-1 2").exits(0).stdout, folder.read("set/doubles/02.in"));
    folder.write("mine/doubles/02.out", folder.read("set/doubles/02.ans"));
    assert_eq!(folder.run("score mine --json").exits(0).json()["points"], 3);
    assert_eq!(std::fs::read_dir(folder.path("doubles")).unwrap().count(), 7);
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (old, new, named) in [
        ("version=v3", "version=v3\ntask_type=interactive", "`task_type=interactive`"),
        ("version=v3", "version=v2", "`version=v2`"),
        ("version=v3", "", "version=v3"),
        ("version=v3", "version=v3\nuse=absent", "`use=absent`"),
        ("out_check=tokens", "out_check=tokens\ntokens_ignore_cas=1", "`tokens_ignore_cas`"),
        ("out_check=tokens", "out_check=judge\nout_judge=j\njudge_type=cms-communication", "cms-communication"),
        ("out_check=tokens", "out_check=tokens\ntokens_float_abs_error=1", "`tokens_float_rel_error`"),
        ("[test01]", "[scoring]\n[test01]", "[scoring]"),
        ("[test01]", "[build]\nstrategy=haskell\n[test01]", "`strategy=haskell`"),
        ("[test01]", "[test00]\npoints=1\n[test01]", "points for the samples"),
        ("[test02]", "[test03]", "[test02] is missing"),
        ("points=3", "points=3\npredecessors=2", "`predecessors=2`"),
        ("tests=11W", "tests=1W", "3 characters"),
    ] {
        changed(&[(old, new)]).run(&format!("tasks {TASKS}")).exits(2).says(named);
    }
}

#[test]
fn the_stock_checks_take_their_options() {
    for (options, accepted, rejected) in [
        ("tokens", "2 \n42\n\n", "2 42\n"),
        ("tokens\ntokens_ignore_newlines=yes", "2 42\n", "42 2\n"),
        ("tokens\ntokens_float_abs_error=0\ntokens_float_rel_error=0.1", "2\n45\n", "3\n42\n"),
        ("shuffle\nshuffle_mode=lines", "42\n2\n", "42 2\n"),
        ("shuffle\nshuffle_mode=tokens", "42 2\n", "42 2 2\n"),
        ("diff", "2\n\n42 \n", "2\n 42\n"),
    ] {
        let folder = changed(&[("out_check=tokens", &format!("out_check={options}"))]);
        assert_eq!([accepted, rejected].map(|output| verdict_on_sample(&folder, output)), ["accepted", "wrong"]);
    }
}

#[test]
fn a_parent_config_fills_in_and_the_narrower_section_wins() {
    let folder = changed(&[("version=v3", "version=v3\nuse=base"), ("out_check=tokens", "[run]\nargs=own")]);
    let base = "[task]\nversion=v3\nuse=@kasiopea\n[tests]\nout_check=judge\nout_judge=judge\n\
                [run_judge]\nargs=inherited\nsubdir=jury\nenv_WORD=\\${a}\n";
    let judge = "#!/bin/sh\n[ \"$1 $2 $3 $WORD\" = 'inherited 0 - ${a}' ] || exit 5\ncmp -s - \"$TEST_OUTPUT\"";
    folder.write("pisek/configs/base", base).write("doubles/jury/judge.sh", judge);
    assert_eq!(["2\n42", "2\n43"].map(|output| verdict_on_sample(&folder, output)), ["accepted", "wrong"]);
}

#[test]
fn listed_inputs_go_to_tests_by_globs_and_predecessors() {
    let folder = changed(&[
        ("opendata-v1", "pisek-v1"),
        ("[test01]", "[test01]\nin_globs=small_*.in"),
        ("[test02]", "[test02]\nin_globs=edge.in 02*.in\npredecessors=1"),
    ]);
    let generator = "case $1 in '') printf 'small repeat=2\\nedge seeded=false\\n';; edge) echo $#;; *) echo $((0x$2 % 99999));; esac";
    folder.write("doubles/gen.sh", generator).write("doubles/02_fixed.in", "77\n");
    folder.run(&format!("generate --out set {TASKS}")).exits(0);
    let input = |stem: &str| folder.read(format!("set/doubles/{stem}.in"));
    assert_ne!(input("01"), input("01-2"));
    assert_eq!(
        ["02", "02-2", "02-3", "02-4"].map(input),
        ["77\n".to_owned(), "1\n".to_owned(), input("01"), input("01-2")]
    );
}

#[test]
fn an_old_cms_generator_writes_all_inputs_at_once() {
    let folder = changed(&[("opendata-v1", "cms-old")]);
    folder.write("doubles/gen.sh", "echo 4 > \"$1/01_a.in\"; echo 5 > \"$1/02_a.in\"");
    assert_eq!(folder.run(&format!("input doubles 2 {TASKS}")).exits(0).stdout, "5\n");
}

#[test]
fn a_generator_that_writes_unclean_text_is_at_fault() {
    let folder = changed(&[]);
    folder.write("doubles/gen.sh", "printf 5").run(&format!("input doubles 1 {TASKS}")).exits(2).says("no line end");
}

#[test]
fn a_stub_and_its_header_join_the_solution() {
    let folder =
        changed(&[("[test01]", "[build_solution]\nextra_sources_c=stubs/main\nheaders_c=stubs/n.h\n[test01]")]);
    std::fs::remove_file(folder.path("doubles/solve.sh")).unwrap();
    folder
        .write("doubles/solve.c", "#include \"n.h\"\nint solve(void) { return N; }")
        .write("doubles/stubs/n.h", "#define N 7");
    folder.write(
        "doubles/stubs/main.c",
        "#include <stdio.h>\nint solve(void);\nint main(void) { printf(\"%d\", solve()); }",
    );
    folder.run(&format!("solve doubles doubles/sample.in {TASKS}")).exits(0).prints("7\n");
}

#[test]
fn a_cargo_project_is_a_program() {
    let folder = changed(&[("primary=yes", "primary=yes\nrun=project")]);
    folder.write("doubles/project/Cargo.toml", "[package]\nname = 'seven'\nedition = '2021'\n");
    folder.write("doubles/project/src/main.rs", "fn main() { println!(\"7\") }");
    folder.run(&format!("solve doubles doubles/sample.in {TASKS}")).exits(0).prints("7\n");
}

#[test]
fn verify_holds_solutions_to_their_verdicts_and_points() {
    let verify = |changes: &[_]| changed(changes).run(&format!("verify --seeds 1 {TASKS}"));
    verify(&[]).exits(0);
    verify(&[("tests=11W", "tests=11T")]).exits(1);
    verify(&[("tests=11W\npoints=2", "tests=XXX\npoints_min=3")]).exits(1);
}

#[test]
fn a_loss_that_is_declared_for_piseks_own_seed_is_a_warning_under_ours() {
    // The seed is the one that `pisek test` gives test 2.
    let large_under = |seed: &str| format!("echo $((0x${{2#????????}} % 900)); [ $2 != {seed} ] || echo 1000000");
    let folder = changed(&[]);
    folder.write("doubles/gen.sh", large_under("9d71c0e9079d60b1"));
    let verified = folder.run(&format!("verify --seeds 1 {TASKS}")).exits(0);
    verified.says("declared `wrong` but gets accepted; what is declared holds").says("it scores 5, but at most 2");
    folder.write("doubles/gen.sh", large_under("9d71c0e9079d60b2"));
    folder.run(&format!("verify --seeds 1 {TASKS}")).exits(1).prints("declared `wrong` but gets accepted");
}

#[test]
fn verify_catches_a_judge_that_only_counts_lines() {
    let folder = changed(&[
        ("out_check=tokens", "out_check=judge\nout_judge=judge\njudge_type=opendata-v2"),
        ("tests=11W\npoints=2", ""),
    ]);
    folder.write("doubles/judge.sh", "cmp -s - \"$TEST_OUTPUT\" && exit 42; exit 43");
    folder.run(&format!("verify --seeds 1 {TASKS}")).exits(0);
    folder.write("doubles/judge.sh", "[ $(wc -l) = $(wc -l < \"$TEST_OUTPUT\") ] && exit 42; exit 43");
    folder.run(&format!("verify --seeds 1 {TASKS}")).exits(1).prints("checker-rejects");
}

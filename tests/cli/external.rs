//! Organizers' own tasks in `tasks.toml`.
#![cfg(unix)]

use std::process::Command;

use crate::support::{Folder, Ran};

const DOUBLES: &str = "generator = 'gen.sh'\nvalidator = 'validate.sh'\nreference = 'solve.sh'\n";
const TWO_SUBTASKS: &str = "subtask = [{ points = 2 }, { points = 3 }]\n";

/// The task `t` with these keys, beside the programs of the pisek fixture.
pub fn task_with(keys: &str) -> Folder {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/pisek/doubles", "").write("tasks.toml", format!("[[task]]\nid = 't'\n{keys}"));
    folder
}

/// Runs the line that an error offers for reproducing it.
fn reproduce(error: &str) -> Ran {
    let line = error.lines().find_map(|line| line.trim().strip_prefix("to reproduce: ")).expect(error);
    Ran::of(Command::new("sh").args(["-c", line]), b"")
}

#[test]
fn a_stored_set_and_the_seed_give_the_same_score() {
    let folder = task_with(&format!("{DOUBLES}{TWO_SUBTASKS}"));
    folder.run("generate --out set").exits(0);
    let windows = format!("\u{FEFF}{}", folder.read("set/t/01.ans").trim_end().replace('\n', "\r\n"));
    folder.write("mine/t/01.out", windows).write("mine/t/02.out", "7\n");
    for against in ["", "--tests set"] {
        let score = folder.run(&format!("score mine --json {against}")).exits(0).json();
        assert_eq!(score["points"], 2);
        assert_eq!(score["tasks"][0]["subtasks"][1]["verdict"], "wrong");
    }
}

#[test]
fn every_key_of_format_1_opens_and_gives_the_same_inputs_for_ever() {
    let folder = Folder::new();
    folder.copy_in("tests/formats/tasks-1-programs", "");
    folder.run("generate --out set --seed frozen").exits(0);
    let inputs = ["numbered/01", "numbered/01-2", "numbered/02", "listed/01", "listed/01-2", "terry/01"];
    let inputs = inputs.map(|name| folder.read(format!("set/{name}.in"))).concat();
    assert_eq!(
        inputs,
        "1 066dc4a0ba339cce\n1 566b6c38783d9ba7\n1 2\nsmall 6597fe4912ba9d49\nsmall 18ae8338ce62fdd5\n432351141 0\n"
    );
    for name in ["numbered/01", "numbered/01-2", "numbered/02", "listed/01", "listed/01-2", "terry/01"] {
        folder.write(format!("mine/{name}.out"), folder.read(format!("set/{name}.in")));
    }
    folder.write("mine/answered/01.out", "2 1\n");
    assert_eq!(folder.run("score mine --tests set --json").exits(0).json()["points"], 1 + 2 + 2 + 8 + 16);
}

#[test]
fn a_judge_is_told_the_test_and_the_generators_seed_even_from_a_stored_set() {
    let folder = task_with(&format!("generator = {{ command = 'echo' }}\njudge = 'judge.sh'\n{TWO_SUBTASKS}"));
    let judge = r#"[ "$(cat "$TEST_INPUT")" = "$1 $2" ] || exit 9; printf 'some\nPOINTS=%s\n' "$(cat)" >&2; exit 42"#;
    folder.write("judge.sh", judge).write("mine/t/01.out", "2").write("mine/t/02.out", "0.5");
    folder.run("generate --out set").exits(0);
    assert!(!folder.path("set/t/01.ans").exists());
    for against in ["", "--tests set"] {
        let score = folder.run(&format!("score mine --json {against}")).exits(0).json();
        assert_eq!(score["points"], 2.5);
        assert_eq!(score["tasks"][0]["subtasks"][1]["verdict"], "partial");
    }
}

#[test]
fn each_fault_of_an_organizers_program_is_a_judge_error_that_can_be_reproduced() {
    let crash = "cat; echo 'it broke' >&2; exit 3";
    for (key, script, cause) in [
        ("generator = 'bad.sh'", crash, "exited with code 3"),
        ("generator = { source = 'bad.sh', output_limit = 1 }", "yes", "wrote more than 1 MiB"),
        ("generator = 'bad.sh'", r"printf '1\0002\n'", "the byte 0x00"),
        ("generator = 'bad.sh'", "echo 999999999", "made an invalid input"),
        ("validator = 'bad.sh'", "kill -SEGV $$", "was killed"),
        ("reference = 'bad.sh'", crash, "exited with code 3"),
        ("reference = { source = 'bad.sh', time_limit = 0.1 }", "sleep 60", "was still running"),
        ("judge = 'bad.sh'", crash, "exited with code 3"),
        ("judge = 'bad.sh'", "exit 0", "42 accepts"),
    ] {
        let others = DOUBLES.lines().filter(|line| line[..3] != key[..3]).collect::<Vec<_>>().join("\n");
        let folder = task_with(&format!("{key}\n{others}\nsubtask = [{{ points = 1 }}]"));
        folder.write("bad.sh", script).write("mine/t/01.out", "5\n");
        let score = folder.run("score mine --json").exits(2).json();
        let subtask = &score["tasks"][0]["subtasks"][0];
        let message = subtask["message"].as_str().unwrap();
        assert_eq!(subtask["verdict"], "judge-error", "{key}: {message}");
        assert!(message.contains(cause) && message.contains("to reproduce: "), "{key}: {message}");
        if script == crash {
            let again = reproduce(message).exits(3).says("it broke");
            assert_eq!(again.stdout.is_empty(), key.starts_with("generator"), "{message}");
        }
    }
}

#[test]
fn an_input_of_unknown_origin_is_valid_if_any_subtask_takes_it() {
    let folder = task_with(&format!("{DOUBLES}{TWO_SUBTASKS}"));
    folder.write("large.in", "1500000\n").write("huge.in", "3000000\n");
    folder.run("validate t large.in").exits(0);
    folder.run("validate t large.in --subtask 1").exits(1).prints("1500000 is too large");
    folder.run("validate t huge.in").exits(1);
    folder.run("solve t large.in").exits(0).prints("3000000");
    folder.run("solve t huge.in").exits(2).says("3000000 is too large");
}

#[test]
fn only_what_says_nothing_of_the_answer_is_malformed() {
    let folder = task_with(&format!("{DOUBLES}{TWO_SUBTASKS}"));
    for (output, verdict) in [
        ("", "malformed"),
        ("1\n21\n", "malformed"),
        ("2\n4\x002\n", "malformed"),
        ("2\n", "wrong"),
        ("2\n42\n#include <x>\n", "wrong"),
        ("2\n042\n", "wrong"),
    ] {
        let checked = folder.run_with_input("check t sample.in - --json", output.as_bytes()).exits(1);
        assert_eq!(checked.json()["verdict"], verdict, "{output:?}");
    }
}

#[test]
fn a_fixed_input_keeps_its_own_answer_and_ignores_the_seed() {
    let folder = task_with("reference = 'solve.sh'\nsubtask = [{ points = 1, files = 'fixed/*.in' }]");
    folder.write("fixed/a.in", "1\r\n").write("fixed/b.in", "2\n").write("fixed/b.ans", "given");
    folder.run("generate --out set --seed any").exits(0);
    let files = ["01.in", "01.ans", "01-2.in", "01-2.ans"].map(|name| folder.read(format!("set/t/{name}")));
    assert_eq!(files, ["1\n", "2\n", "2\n", "given\n"]);
    folder.run("generate --out handout --inputs-only").exits(0);
    folder.write("mine/t/01.out", "2").write("mine/t/01-2.out", "given");
    assert_eq!(folder.run("score mine --tests handout --json").exits(0).json()["points"], 1);
}

#[test]
fn own_and_built_in_parts_mix() {
    let folder = Folder::new();
    let board = folder.run("input guards 1").exits(0).stdout;
    let answer = folder.run_with_input("solve guards", board.as_bytes()).exits(0).stdout;
    folder.write("board.in", &board).write("board.out", &answer).write("lower.out", answer.to_lowercase());
    let mixed = |keys: &str| folder.write("tasks.toml", format!("[[task]]\nid = 't'\nbuiltin = 'guards'\n{keys}"));

    mixed("generator = { command = ['sh', '-c', 'cat board.in'] }\nsubtask = [{ points = 1 }]");
    folder.run("generate --out set").exits(0);
    assert_eq!([folder.read("set/t/01.in"), folder.read("set/t/01.ans")], [board, answer]);
    folder.run("check t board.in lower.out").exits(0);

    mixed("generator = { command = 'echo' }\nsubtask = [{ points = 1 }]");
    folder.run("input t 1").exits(2).says("made an invalid input");

    let subtask = "subtask = [{ points = 1, params = { rows = 8, columns = 10, turns = 15 } }]";
    mixed(&format!("checker = 'tokens'\n{subtask}"));
    folder.run("input t 1").exits(0);
    folder.run("check t board.in board.out").exits(0);
    folder.run("check t board.in lower.out").exits(1);

    mixed(&format!("reference = {{ command = 'echo nonsense' }}\n{subtask}"));
    assert_eq!(folder.run("check t board.in board.out --json").exits(2).json()["verdict"], "judge-error");
}

#[test]
fn a_mistake_is_shown_at_its_line_with_the_fix() {
    for (line, problem, fix) in [
        ("reference = 'solv.sh'", "there is no file `solv.sh`", "did you mean `solve.sh`?"),
        ("reference = 'sh solve.sh'", "there is no file", "{ command = "),
        ("reference = { command = 'cat | sort' }", "no shell runs this line", "put it in a script"),
        ("reference = { source = 'solve.sh', time_limt = 1 }", "unknown key `time_limt`", "`time_limit`"),
        ("reference = { source = 'solve.sh', time_limit = 0 }", "impossible limit", "seconds"),
        ("reference = { source = 'solve.sh', protocol = 'x' }", "`protocol` does not apply", "remove it"),
        ("judge = { source = 'solve.sh', protocol = 'polygon' }", "unknown value `polygon`", "`cms-batch`"),
        ("checker = { kind = 'tokens', absolute_error = 1 }", "`absolute_error` does not apply", "remove it"),
        ("checker = 'check.py'", "names a stock checker", "`judge`"),
        ("solution = [{ source = 'solve.sh', expect = ['wrong'] }]", "wrong number of verdicts", "2 in all"),
    ] {
        let folder = task_with(&format!("{line}\ngenerator = 'gen.sh'\n{TWO_SUBTASKS}"));
        folder.run("tasks").exits(2).says("tasks.toml:3:").says(problem).says(fix);
    }
    task_with(&format!("generator = 'gen.sh'\n{TWO_SUBTASKS}")).run("tasks").exits(2).says("add a `reference`");
    task_with(&format!("reference = 'solve.sh'\n{TWO_SUBTASKS}")).run("tasks").exits(2).says("a `generator`");
}

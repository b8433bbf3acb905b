//! Shares of a subtask's points, for each line and in optimisation tasks, and the notes on copied outputs.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::grade::{pages, ranking};
use crate::support::Folder;

/// An output is its own value. The reference says 100.
pub const RACE: &str = r#"
[[task]]
id = "race"
code = "S-1"
objective = "min"
generator = "make.sh"
reference = "solve.sh"
judge = "judge.sh"
subtask = [{ points = 10, files = "fixed.in" }, { points = 10 }]
"#;

pub fn add_programs(folder: &Folder) {
    folder.write("make.sh", "echo $2 | cksum").write("solve.sh", "echo 100").write("fixed.in", "same\n");
    folder
        .write("judge.sh", "read value; [ $value = bad ] && exit 43; printf 'fine\\nVALUE=%s\\n' $value >&2; exit 42");
}

fn race(tasks: &str, outputs: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    add_programs(folder.write("tasks.toml", tasks));
    for (name, value) in outputs {
        folder.write(format!("class/{name}/race/01.out"), value).write(format!("class/{name}/race/02.out"), value);
    }
    folder
}

fn points(folder: &Folder, args: &str) -> Value {
    ranking(&folder.run(&format!("grade class --json {args}")).exits(0).json())
}

#[test]
fn the_share_is_the_best_on_the_same_input_divided_by_ones_own() {
    let folder = race(RACE, &[("A", "200"), ("B", "100"), ("C", "bad")]);
    assert_eq!(points(&folder, ""), json!([[1, "B", 20], [2, "A", 10], [3, "C", 0]]));
    folder.write("class/C/race/01.out", "50").write("class/C/race/02.out", "50");
    assert_eq!(points(&folder, ""), json!([[1, "C", 20], [2, "B", 10], [3, "A", 5]]));
    assert_eq!(points(&folder, "--personal"), json!([[1, "C", 20], [2, "B", 15], [3, "A", 7.5]]));

    let results = folder.run("grade class --json --csv r.csv --html site").json();
    let own = &results["contestants"][2]["tasks"][0]["subtasks"][0];
    assert_eq!([&own["verdict"], &own["value"], &own["best"]], [&json!("partial"), &json!(200), &json!(50)]);
    assert!(folder.read("r.csv").ends_with(",200,50,200,50\n"));
    assert_eq!(pages(&folder, "site").concat().matches("the value is 200, and the best is 50").count(), 2);
    folder.run("grade class").prints("200 (50)");

    folder.write("tasks.toml", RACE.replace("\"min\"", "\"max\""));
    assert_eq!(points(&folder, ""), json!([[1, "A", 20], [2, "B", 10], [3, "C", 5]]));
}

#[test]
fn a_declared_best_holds_unless_the_input_is_personal() {
    let folder = race(&RACE.replace("points = 10", "best = 12.5, points = 10"), &[("A", "100")]);
    for (args, expected) in [("", 2.5), ("--contestant A", 11.25)] {
        assert_eq!(folder.run(&format!("score class/A --json {args}")).json()["points"], expected);
        assert_eq!(folder.run(&format!("run race --json {args} -- echo 100")).json()["points"], expected);
    }
    folder.write("out", "400").run("check race fixed.in out").exits(1).prints("25 % of the points");
}

#[test]
fn a_value_that_is_too_late_sets_no_record() {
    let folder =
        race(&format!("[[series]]\nid = 's'\ndeadline = 2022-04-04T08:00:00Z\n{RACE}"), &[("A", "1"), ("B", "100")]);
    folder.write("times.csv", "contestant,time\nA,2022-04-05 8:00\n");
    assert_eq!(points(&folder, "--times times.csv"), json!([[1, "B", 20], [2, "A", 0]]));
}

#[test]
fn a_faulty_value_or_task_is_never_the_contestants_loss() {
    for value in ["0", "-5", "nan"] {
        race(RACE, &[("A", value)]).run("grade class").exits(2).says("no positive number");
    }
    let folder = race(RACE, &[("A", "1")]);
    folder.write("solve.sh", "echo bad").run("grade class").exits(2).says("rejects the reference's output");
    folder.write("judge.sh", "exit 42").run("grade class").exits(2).says("0 lines `VALUE=`");
    let folder = race(&RACE.replace("reference = \"solve.sh\"", ""), &[("A", "1"), ("B", "2")]);
    assert_eq!(points(&folder, ""), json!([[1, "A", 20], [2, "B", 10]]));
    folder.run("grade class --personal").exits(2).says("race needs a `reference`");
    folder.write("tasks.toml", RACE.replace("judge = \"judge.sh\"", "")).run("tasks").exits(2).says("needs a judge");
}

#[test]
fn the_example_verifies_and_can_be_beaten() {
    let folder = Folder::new();
    folder.copy_in("examples/tour", "").run("verify --seeds 1").exits(0);
    folder.write("best/01.out", "1 4 5 6 2 8 3 7").write("nearest/01.out", folder.run("solve tour village.in").stdout);
    folder.run("score best").exits(0).prints("Total: 4 of 10");
    folder.run("score nearest").exits(0).prints("partial");
}

#[test]
fn per_line_gives_the_share_of_right_lines() {
    let folder = Folder::new();
    folder.write("a.in", "x\n").write("a.ans", "1 2\n3\n\n4\n5\n");
    for (checker, output, share) in [
        ("'tokens'", "1  2\r\n3\n\n4\n5", 1.0),
        ("'tokens'", "1 2 0\n3\n\n4\n5\n\n", 0.75),
        ("'tokens'", "\n3\n", 0.25),
        ("'tokens'", "1 2\n3\n\n4\n5\n6\n", 0.8),
        ("'tokens'", "5\n4\n", 0.0),
        ("'reals'", "1 2\n3,0000001\n\n4.1\n5\n", 0.75),
        ("'shuffle'", "5\n5\n4\n2 1\n", 0.5),
        ("'shuffle'", "5\n4\n3\n1 2\n6\n7\n8\n9\n", 0.5),
        ("'shuffle', mode = 'words'", "2 1\n4\n3\n5\n", 0.5),
    ] {
        let task = format!("[[task]]\nid = 't'\nchecker = {{ kind = {checker}, per_line = true }}\n");
        folder.write("tasks.toml", task + "subtask = [{ points = 4, files = 'a.in' }]").write("out", output);
        assert_eq!(folder.run("check t a.in out --json").json()["share"].as_f64(), Some(share), "{checker} {output:?}");
    }
    folder.run("verify").exits(0);
    folder
        .write("tasks.toml", folder.read("tasks.toml").replace("words", "tokens"))
        .run("tasks")
        .exits(2)
        .says("heeds lines");
}

#[test]
fn an_output_for_somebody_elses_input_is_noted_in_a_class_of_any_size() {
    for others in [0, 24] {
        let folder = Folder::new();
        let tasks = "[[task]]\nid = 'echo'\ngenerator = 'make.sh'\nreference = 'solve.sh'\nsubtask = [{ points = 1 }]";
        folder.write("tasks.toml", tasks).write("make.sh", "echo $2").write("solve.sh", "cat");
        let names = String::from_iter((0..others).map(|number| format!("Pupil {number}\n")));
        names.lines().for_each(|name| _ = folder.write(format!("class/{name}/echo/01.out"), "12345"));
        folder.write("roster.csv", format!("contestant\nCopier\nIdle\n{names}"));
        folder.write("class/Copier/echo/01.out", folder.run("input echo 1 --contestant Idle").stdout);
        let ran = folder.run("grade class --roster roster.csv --personal --html site").exits(0);
        assert_eq!(ran.stdout.matches("is right for").count(), 1);
        ran.prints("what `Copier` handed in for echo/01 is right for the input of `Idle`");
        assert!(!pages(&folder, "site").concat().contains("is right for"));
    }
}

#[test]
fn long_identical_outputs_are_noted_only_where_there_is_a_choice() {
    let folder = Folder::new();
    let lines = |order: &mut dyn Iterator<Item = u32>| String::from_iter(order.map(|number| format!("{number}\n")));
    folder.write("a.in", "x\n").write("a.ans", lines(&mut (0..50)));
    for (checker, outputs, notes) in [("shuffle", lines(&mut (0..50).rev()), 1), ("tokens", lines(&mut (0..50)), 0)] {
        let task = format!("[[task]]\nid = 't'\nchecker = '{checker}'\nsubtask = [{{ points = 1, files = 'a.in' }}]");
        folder.write("tasks.toml", task).write("class/C/01.out", lines(&mut (0..50)));
        folder.write("class/A/01.out", &outputs).write("class/B/01.out", outputs.replace('\n', "\r\n"));
        let shown = folder.run("grade class").exits(0).stdout;
        assert_eq!(shown.matches("identical").count(), notes, "{shown}");
        assert_eq!(shown.matches("`A` and `B` handed in identical outputs for t/01").count(), notes);
    }
}

//! Written tasks, void subtasks, and points that are given by hand.

use serde_json::json;

use crate::small_contest::{TASKS_TOML, hand_in_all, verdicts, with_set};
use crate::support::Folder;

const ESSAY: &str = r#"
[[task]]
id = "essay"
series = "first"
manual = true
subtask = [{ points = 2 }, { points = 3 }]
"#;

/// The small contest with a written task, where comet's second subtask has turned out faulty after A handed in.
fn repaired(void: &str) -> Folder {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/A");
    let toml = TASKS_TOML.replace("params = { people = 5_000,", &format!("void = '{void}', params = {{ people = -1,"));
    folder.write("tasks.toml", toml + ESSAY).write("class/A/comet/02.out", "junk");
    folder
}

#[test]
fn a_void_subtask_is_not_judged_and_gives_everybody_the_same() {
    for (void, points, most) in [("full-points", 7, 12), ("no-points", 6, 11)] {
        let folder = repaired(void);
        for args in ["", "--tests set"] {
            let score = folder.run(&format!("score class/A --json {args}")).exits(0).json();
            assert_eq!([&score["points"], &score["max_points"]], [points, most], "{void} {args}");
            assert_eq!(verdicts(&score), ["accepted", "accepted", "accepted", "accepted", "missing", "missing"]);
            assert_eq!(score["warnings"], json!([]));
        }
    }
}

#[test]
fn other_commands_leave_out_what_is_not_judged() {
    let folder = repaired("full-points");
    assert_eq!(folder.run("generate first --out new --json").exits(0).json()["tasks"], json!(["comet", "planes"]));
    assert_eq!(folder.read("new/comet/03.in"), folder.read("set/comet/03.in"));
    assert!(!folder.path("new/comet/02.in").exists());
    folder.run("input comet 2").exits(2).says("subtask 2 of comet is void");
    for line in ["input essay 1", "generate essay --out x", "verify essay", "run essay -- true", "strength essay"] {
        folder.run(line).exits(2).says("essay is graded by hand");
    }
    folder.run("export essay --format pisek --out x").exits(2).says("essay is graded by hand");
    folder.run("show essay").exits(0).prints("Subtask 2 (3 points)");
    assert_eq!(folder.run("tasks --json").json()["tasks"][3]["max_points"], 5);
    folder.write("tasks.toml", format!("{TASKS_TOML}{}", ESSAY.replace("manual", "checker = 'tokens'\nmanual")));
    folder.run("tasks").exits(2).says("`checker` does not apply to a task with `manual = true`");
}

#[test]
#[cfg(unix)]
fn a_void_subtask_needs_no_other_change_to_its_task() {
    let folder = Folder::new();
    let toml = |void: &str| {
        format!(
            "[[task]]\nid = 'echo'\ngenerator = 'make.sh'\nreference = 'echo.sh'\n\
            subtask = [{{ points = 1{void} }}, {{ points = 2 }}]\n\
            solution = [{{ source = 'first.sh', expect = ['accepted', 'wrong'], points = 1 }}]\n\
            [[task]]\nid = 'essay'\nmanual = true\nsubtask = [{{ points = 1 }}]"
        )
    };
    folder.write("make.sh", "echo $1 $2").write("echo.sh", "cat").write("first.sh", "sed 's/^2/0/'");
    folder.write("tasks.toml", toml("")).run("generate --out set").exits(0);
    folder.write("tasks.toml", toml(", void = 'full-points'"));
    folder.run("verify --seeds 1 --tests set --update-lock").exits(0);
    assert!(!folder.read("tasks.lock").contains("01.in") && !folder.read("tasks.lock").contains("essay"));
    assert_eq!(folder.run("run echo --json -- cat").exits(0).json()["points"], 3);
}

//! Written tasks, void subtasks, and points that are given by hand.

use serde_json::json;

use crate::grade::{pages, ranking};
use crate::small_contest::{TASKS_TOML, hand_in_all, message, verdicts, with_set};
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

#[test]
#[cfg(unix)]
fn a_subtask_of_another_judges_folder_can_be_void() {
    let folder = Folder::new();
    let task =
        |id| format!("[[task]]\nfolder = 'doubles'\nsubtask = [{{ id = {id}, points = 3, void = 'full-points' }}]");
    folder.copy_in("tests/fixtures/pisek/doubles", "doubles").write("tasks.toml", task(1));
    folder.run("verify --seeds 1").exits(0);
    assert_eq!(folder.run("run doubles --json -- true").exits(1).json()["points"], 3);
    folder.write("tasks.toml", task(9)).run("tasks").exits(2).says("the folder has no such subtask");
}

#[test]
fn points_by_hand_grade_a_written_task_and_override_judged_ones() {
    let folder = repaired("full-points");
    ["Bára Černá", "C"].iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    folder.write("class/C/essay/text.txt", "POINTS=5").write("class/C/points.csv", "contestant,task,points\nC,essay,5");
    let comment = format!("<b>Good</b>;\n```\n{}\n```", "long ".repeat(200));
    let rows = format!(
        "Contestant;Task;Subtask;Points;Comment\nA;essay;1;1,5;\"{comment}\"\nA;essay;2;3;\nA;S-1;3;0;copied\n\
        cerna bara;essay;;4;\ncerna bara;planes;;1;\nBára Černá;comet;;2;\nC;essay;;;\nNobody;essay;;5;\n"
    );
    folder.write("points.csv", rows).write("times.csv", "contestant,time\nBára Černá,2030-01-01 0:00");
    let line = "grade class --tests set --points points.csv --times times.csv --csv r.csv --html site --junit r.xml";
    let results = folder.run(&format!("{line} --json")).exits(0).json();
    assert_eq!(ranking(&results), json!([[1, "A", 10.5], [2, "Bára Černá", 7], [2, "C", 7]]));
    let [a, b] = [0, 1].map(|rank| &results["contestants"][rank]);
    assert_eq!(verdicts(a), ["accepted", "accepted", "wrong", "accepted", "partial", "accepted"]);
    assert_eq!(message(a, 2), "the points were set by hand, in place of 1");
    assert_eq!(a["tasks"][2]["subtasks"][0]["comment"], comment);
    assert_eq!([&b["tasks"][0]["by_hand"], &b["tasks"][0]["judged_points"]], [&json!(true), &json!(1)]);

    let text = folder.run(line).prints("set by hand: comet/03").prints("`Nobody` is in the points file but");
    text.prints("essay is graded by hand, and --points has no points or not all for `C`\n");
    assert!(folder.read("r.csv").contains(",yes,comet planes/01\n"));
    assert!(folder.read("r.xml").contains("whole task"));
    let site = pages(&folder, "site").concat();
    assert!(!site.contains("Good") && !site.contains("copied") && site.contains("in place of 1"));
}

#[test]
fn unclear_points_are_refused_at_their_line() {
    let folder = repaired("no-points");
    for (rows, cause) in [
        ("A,essay,,6", "line 2: 6 points are more than the 5"),
        ("A,essay,,3/5", "line 2: `3/5` may be a fraction"),
        ("A,essay,,-1", "line 2: `-1` is no number"),
        ("A,essay,3,1", "line 2: essay has no subtask `3`"),
        ("A,esay,,1", "did you mean `essay`?"),
        ("A,essay,1,1\na,essay,,2", "lines 2 and 3 both give"),
    ] {
        folder.write("points.csv", format!("contestant,task,subtask,points\n{rows}\n"));
        folder.run("grade class --task essay --points points.csv").exits(2).says(cause);
    }
    folder.write("points.csv", "contestant,task,points,comment\nA,essay,2,5\n");
    folder.run("grade class --task essay --points points.csv").exits(2).says("line 2: `2,5` may be one number");
}

#[test]
fn previous_results_show_whose_points_changed() {
    let folder = with_set();
    ["A", "B", "Gone"].iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    let old = folder.write("class/B/comet/02.out", "junk").run("grade class --tests set --json").stdout;
    folder.write("old.json", Vec::from_iter(format!("\u{FEFF}{old}").encode_utf16().flat_map(u16::to_le_bytes)));
    folder.run("grade class --tests set --previous old.json").exits(0).prints("Nobody's points have changed");

    std::fs::rename(folder.path("class/Gone"), folder.path("class/New")).unwrap();
    folder.write("tasks.toml", TASKS_TOML.replace("params = { people = 5_000,", "void = 'full-points', params = {"));
    let changes = json!([
        { "name": "B", "previous_points": 6.0, "points": 7.0, "tasks": [{ "id": "comet", "previous_points": 2.0, "points": 3.0 }] },
        { "name": "New", "previous_points": null, "points": 7.0, "tasks": [] },
        { "name": "Gone", "previous_points": 7.0, "points": null, "tasks": [] },
    ]);
    assert_eq!(folder.run("grade class --tests set --previous old.json --json").json()["changes"], changes);
    folder.run("grade class --previous tasks.toml").exits(2).says("is not what `odjudge grade --json` prints");
}

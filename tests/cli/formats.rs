//! What earlier releases stored must open in this one. The samples in `tests/formats` never change.

use serde_json::json;

use crate::support::Folder;

fn with_samples() -> Folder {
    let folder = Folder::new();
    folder.copy_in("tests/formats", "formats");
    folder.write("tasks.toml", folder.read("formats/tasks-1.toml"));
    folder
}

#[test]
fn tasks_toml_1_opens() {
    let listing = with_samples().run("tasks --json").exits(0).json();
    let task = &listing["tasks"][0];
    assert_eq!([&task["id"], &task["code"], &task["series"]], ["halley", "S-1", "spring"]);
    assert_eq!(task["subtasks"], json!([{ "id": 1, "max_points": 1.5 }, { "id": 3, "max_points": 2.5 }]));
    assert_eq!(listing["series"][0]["late_deadline"], "2022-04-11T06:00:00Z");
}

#[test]
fn test_set_1_scores_and_regenerates() {
    let folder = with_samples();
    folder.run("generate --out again").exits(0);
    for stem in ["01", "03", "03-2"] {
        let stored = format!("formats/test-set-1/halley/{stem}");
        assert_eq!(folder.read(format!("again/halley/{stem}.in")), folder.read(format!("{stored}.in")));
        folder.write(format!("mine/halley/{stem}.out"), folder.read(format!("{stored}.ans")));
    }
    assert_eq!(folder.run("score mine --tests formats/test-set-1 --json").exits(0).json()["points"], 4);
}

#[test]
fn roster_1_leads_to_its_file_or_else_to_its_copy() {
    let folder = with_samples();
    folder.copy_in("tests/formats/test-set-1", "tests").copy_in("tests/formats/roster-1", "tests/.roster");
    folder.write("work/Jan Novák/halley/01.out", folder.read("tests/halley/01.ans"));
    folder.run("grade work").exits(0).prints("Eva Černá");
    folder.write("class/roster.csv", "contestant\nJan Novák\nDana Nová\n");
    folder.run("grade work").exits(0).prints("Dana Nová");
}

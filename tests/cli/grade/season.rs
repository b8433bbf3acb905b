//! `standings`.

use serde_json::{Value, json};

use super::ranking;
use super::round::round;
use crate::support::Folder;

/// Three series of 10 points. Eva joins in the second, and Ota leaves after the first.
fn season() -> Folder {
    let folder = Folder::new();
    let series = [
        vec![("Jan Novák", 1. / 3.), ("Dana Idle", 1.), ("Ota Tichý", 9.)],
        vec![("Novak Jan_7_assignsubmission_file", 1. / 3.), ("Eva Černá", 4.)],
        vec![("Jan Novák", 1. / 3.), ("evicka07", 6.)],
    ];
    for (rows, number) in series.into_iter().zip(1..) {
        let row = |(name, points): (&str, f64)| json!({ "name": name, "points": (points * 1e6).round() / 1e6, "max_points": 10, "tasks": [] });
        folder.write(
            format!("s{number}.json"),
            json!({ "contestants": Value::from_iter(rows.into_iter().map(row)) }).to_string(),
        );
    }
    folder.write("roster.csv", "contestant,alias,year\nJan Novák,,10\nEva Černá,evicka07,9\nDana Idle,,10\n");
    folder
}

fn standings(folder: &Folder, flags: &str) -> Value {
    folder.run(&format!("standings s1.json s2.json s3.json --json {flags}")).exits(0).json()
}

#[test]
fn series_add_up_for_people_who_join_and_leave() {
    let folder = season();
    let all = standings(&folder, "--roster roster.csv");
    assert_eq!(
        ranking(&all),
        json!([[1, "Eva Černá", 10], [2, "Ota Tichý", 9], [3, "Dana Idle", 1], [3, "Jan Novák", 1]])
    );
    assert_eq!(
        [&all["contestants"][0]["max_points"], &all["notes"]],
        [&json!(30), &json!(["`Ota Tichý` has results but is not in the roster"])]
    );
    assert_eq!(ranking(&standings(&folder, ""))[4], json!([4, "Jan Novák", 1]));
    folder.run("standings s1.json ./s1.json").exits(2).says("twice");
}

#[test]
fn categories_are_ranked_apart_and_only_the_best_series_count() {
    let folder = season();
    let flags = "--roster roster.csv --by Year --best 1 --csv r.csv --xlsx r.xlsx --html site";
    let best = standings(&folder, flags);
    assert_eq!(
        ranking(&best),
        json!([[1, "Eva Černá", 6], [1, "Dana Idle", 1], [2, "Jan Novák", 0.333333], [1, "Ota Tichý", 9]])
    );
    assert!(folder.read("r.csv").contains("\n1,Dana Idle,1,10,1,0,0,0,,10\n") && folder.path("r.xlsx").exists());
    assert!(["<h2>Year: 9</h2>", ">(4)<"].iter().all(|text| folder.read("site/index.html").contains(text)));
    folder.run(&format!("standings s1.json s2.json s3.json {flags}")).exits(0).prints("Year: 10").prints("(4)");
    folder.run("standings s1.json --roster roster.csv --by school").exits(2).says("it has `year`");
}

#[test]
fn it_takes_what_grade_saves() {
    let folder = round();
    folder.write("one.json", folder.run("grade class --json").exits(0).stdout);
    folder.write("both.json", folder.run("grade class --json --tests tests --roster roster.csv").exits(0).stdout);
    let first = &folder.run("standings one.json both.json --json").exits(0).json()["contestants"][0];
    let series = Value::from_iter(first["series"].as_array().unwrap().iter().map(|series| series["id"].clone()));
    assert_eq!(
        [&first["points"], &first["max_points"], &series],
        [&json!(14), &json!(24), &json!(["one", "first", "second"])]
    );
}

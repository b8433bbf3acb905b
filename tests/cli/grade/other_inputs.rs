//! Outputs that as a whole answer other inputs stop the grading.

use serde_json::json;

use super::round::{all_right, graded, round};
use crate::small_contest::{contest, hand_in_all};
use crate::support::Folder;

/// Grading with `flags` stops, writes nothing, and names the `cure`.
#[track_caller]
fn stops(folder: &Folder, flags: &str, cure: &str) {
    let ran =
        folder.run(&format!("grade class --csv r.csv --html site {flags}")).exits(2).says("other inputs").says(cure);
    assert!(ran.stdout.is_empty() && !folder.path("r.csv").exists() && !folder.path("site").exists());
}

#[test]
fn an_older_set_is_named() {
    let folder = round();
    folder.write(
        "tasks.toml",
        folder.read("tasks.toml").replace("points = 4, params = { cases = 10", "points = 4, params = { cases = 9"),
    );
    folder.run("generate").exits(0).prints("Changed 3 inputs");
    stops(&folder, "", "--tests tests.replaced");
    assert_eq!(graded(&folder, "--tests tests.replaced/tests-1"), all_right());
    assert_eq!(graded(&folder, "--keep-inputs")[0], json!([1, "Eva Černá", 3]));
}

#[test]
fn personal_and_shared_inputs_are_told_apart() {
    let folder = round();
    std::fs::rename(folder.path("tests"), folder.path("elsewhere")).unwrap();
    stops(&folder, "--roster roster.csv", "--tests handout");
    std::fs::remove_dir_all(folder.path("handout")).unwrap();
    stops(&folder, "--roster roster.csv", "--personal");

    folder.run("generate --out shared").exits(0);
    ["Jan Novák", "evicka07"].iter().for_each(|name| hand_in_all(&folder, "shared", &format!("class/{name}")));
    stops(&folder, "--roster roster.csv --personal", "leave out --personal");
    stops(&folder, "--roster roster.csv --tests elsewhere", "generate --out");
}

#[test]
fn another_generator_version_is_named() {
    let folder = contest();
    folder.run("generate first --out old --generator-version 1").exits(0);
    ["A", "B"].iter().for_each(|name| hand_in_all(&folder, "old", &format!("class/{name}")));
    stops(&folder, "", "--generator-version 1");
    folder.run("score class/A").exits(2).says("--generator-version 1");
    assert_eq!(graded(&folder, "--generator-version 1"), json!([[1, "A", 7], [1, "B", 7]]));
}

#[test]
fn one_pupil_with_other_inputs_stops_nothing() {
    let folder = round();
    folder.run("generate --out practice --seed practice").exits(0);
    for set in ["practice", "tests/Jan Novák"] {
        hand_in_all(&folder, set, "class/evicka07");
        let results = graded(&folder, "");
        assert!(results[0] == json!([1, "Jan Novák", 7]) && results[1][2].as_f64() < Some(7.0), "{results}");
    }
    folder.run("grade class").prints("is right for the input of `Jan Novák`");
}

//! Work goes only to a person whose it certainly is, and the latest version of it counts.

use serde_json::{Value, json};

use super::ranking;
use crate::small_contest::{hand_in_all, right_outputs, verdicts, with_set, zip_of};

/// The results of a class in which each of the `folders` holds all the right outputs.
fn class_of(roster: &str, folders: &[&str]) -> Value {
    let folder = with_set();
    folders.iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    folder.write("roster.csv", roster).run("grade class --tests set --roster roster.csv --json").exits(0).json()
}

fn points(results: &Value) -> Vec<u64> {
    ranking(results).as_array().unwrap().iter().map(|row| row[2].as_u64().unwrap()).collect()
}

#[test]
fn namesakes_in_moodle_need_an_alias_for_this_assignment() {
    let both = ["Novák Jan_101_assignsubmission_file", "Novák Jan_102_assignsubmission_file"];
    for roster in ["Jan Novák,101\nJan Novák ml.,102", "Jan Novák,\nJan Novák (3.B),Novák Jan_55", "Jan Novák,"] {
        let results = class_of(&format!("contestant,alias\n{roster}\n"), &both);
        assert!(points(&results).iter().all(|&points| points == 0), "{results}");
        assert!(
            results["contestants"][0]["not_final"] == true
                && results["notes"].to_string().contains("alias `Novák Jan_102`")
        );
    }
    assert_eq!(points(&class_of("contestant\nJan Novák\nJan Novák 2\n", &both[..1])), [0, 0]);
    for alias in ["Novák Jan_102", both[1]] {
        let roster = format!("contestant,alias\nJan Novák,\nJan Novák ml.,{alias}\n");
        assert_eq!(points(&class_of(&roster, &both)), [7, 7]);
        assert_eq!(ranking(&class_of(&roster, &both[1..])), json!([[1, "Jan Novák ml.", 7], [2, "Jan Novák", 0]]));
    }
}

#[test]
fn a_longer_name_is_somebody_elses() {
    let roster = "contestant\nJan Novák\nEva Černá\n";
    for name in ["Jan Novák Dvořák", "Petr Jan Novák", "jan-novak-dvorak", "Novák Jan Karel_7_assignsubmission_file"]
    {
        let results = class_of(roster, &[name, "Eva Černá"]);
        assert_eq!(ranking(&results), json!([[1, "Eva Černá", 7], [2, "Jan Novák", 0]]), "{name}");
        assert!(results["notes"][0].as_str().unwrap().contains("has a longer name than `Jan Novák`"), "{results}");
    }
    for folders in [["sorting-jan-novak", "sorting-eva-cerna"], ["Jan Novák Comet", "Eva Černá oprava"]] {
        assert_eq!(points(&class_of(roster, &folders)), [7, 7], "{folders:?}");
    }
}

#[test]
fn a_name_may_end_in_a_dot() {
    let folder = with_set();
    let outputs = right_outputs(&folder, "set");
    folder.write("roster.csv", "contestant\nJan Novák ml.\n");
    let layouts = [
        "Jan Novák ml./P",
        "Novák Jan ml/P",
        "Jan Novák ml. - F",
        "Jan Novák ml._F",
        "Jan Novák ml._3_assignsubmission_file/P",
    ];
    for layout in layouts {
        let name = |path: &str| layout.replace('P', path).replace('F', &path.replace('/', "-"));
        folder.write("all.zip", zip_of(outputs.iter().map(|(path, text)| (name(path), text))));
        folder.run("grade all.zip --tests set --roster roster.csv").exits(0).prints("7 / 7");
    }
    folder.write("class/Jan Novák ml..zip", zip_of(outputs));
    folder.run("grade class --tests set --roster roster.csv").exits(0).prints("7 / 7");
}

#[test]
fn a_version_after_the_close_displaces_nothing() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan/Version 1");
    folder.write("class/Jan/Version 2/comet/01.out", "0");
    for (day, points) in [("04-03", "6 / 7"), ("04-12", "7 / 7")] {
        folder.write(
            "times.csv",
            format!("contestant,time,file\nJan,2022-04-02 8:00,Version 1\nJan,2022-{day} 8:00,Version 2\n"),
        );
        folder.run("grade class --tests set --times times.csv").exits(0).prints(points);
    }
}

#[test]
fn versions_in_no_known_order_are_not_final_unless_all_are_right() {
    let folder = with_set();
    ["old", "new"].iter().for_each(|version| hand_in_all(&folder, "set", &format!("class/Jan/{version}")));
    let jan = |flags: &str| {
        folder.run(&format!("grade class --tests set --json {flags}")).exits(0).json()["contestants"][0].clone()
    };
    folder.write("class/Jan/new/comet/01.out", format!("+{}", folder.read("set/comet/01.ans")));
    assert_eq!([&jan("")["points"], &jan("")["not_final"]], [&json!(7), &Value::Null]);

    folder.write("class/Jan/old/comet/01.out", "-1");
    let open = jan("--csv r.csv --html site");
    assert!(open["not_final"] == true && verdicts(&open)[0] == "malformed", "{open}");
    assert!(folder.read("r.csv").contains("not final |") && folder.read("site/index.html").contains("not final"));
    folder.write("points.csv", "contestant,task,subtask,points\nJan,comet,1,1\n");
    assert_eq!(jan("--points points.csv")["not_final"], Value::Null);
}

//! Teams, and work that two hand in together.

use serde_json::json;

use super::round::graded;
use crate::small_contest::{NO_TIMES, contest, hand_in_all, right_outputs};
use crate::support::Folder;

const ROSTER: &str = "contestant,team\nAnna,Alfa\nBoris,alfa\nCyril,\nDana,-\n";

fn handed_out() -> Folder {
    let folder = contest();
    folder.write("roster.csv", ROSTER).run("generate first --roster roster.csv").exits(0);
    folder
}

#[test]
fn a_team_shares_its_inputs_and_its_points() {
    let folder = handed_out();
    let input = |name: &str| folder.read(format!("handout/{name}/comet/01.in"));
    assert!(input("Anna") == input("Boris") && input("Anna") != input("Cyril") && input("Cyril") != input("Dana"));
    let outputs = right_outputs(&folder, "tests/Anna");
    for (name, own) in [("Anna", &outputs[..2]), ("Boris", &outputs[1..])] {
        own.iter().for_each(|(path, text)| _ = folder.write(format!("class/{name}/{path}"), text));
    }
    let together = json!([[1, "Anna", 7], [1, "Boris", 7], [3, "Cyril", 0], [3, "Dana", 0]]);
    assert_eq!(graded(&folder, ""), together);
    assert_eq!(graded(&folder, "--personal --roster roster.csv"), together);
    assert_eq!(folder.run("grade class --json").json()["notes"], json!([NO_TIMES]));
    hand_in_all(&folder, "tests/Boris", "class/Cyril");
    folder.run("grade class").prints("what `Cyril` handed in").prints("right for the input of `Anna`");

    let before = input("Anna");
    folder
        .write("roster.csv", "contestant,team\nCyril,\nEva,Beta\nBoris,Beta\nAnna,Beta\n")
        .run("generate first")
        .exits(0);
    assert_eq!([input("Anna"), input("Eva")], [&*before; 2]);
}

#[test]
fn a_teams_folder_its_time_and_its_points_by_hand_are_each_members() {
    for name in ["Alfa", "homework-4-alfa", "Anna + Boris"] {
        let folder = handed_out();
        hand_in_all(&folder, "tests/Anna", &format!("class/{name}"));
        folder.write("times.csv", "contestant,time\nBoris,2022-04-05 8:00\n");
        folder.write("points.csv", "contestant,task,points,comment\nBoris,planes,2,For Boris\n");
        let results = folder.run("grade class --times times.csv --points points.csv --json").exits(0).json();
        let [anna, boris] = [0, 1].map(|rank| &results["contestants"][rank]);
        assert_eq!(
            [&anna["points"], &boris["points"], &anna["warnings"]],
            [&json!(3), &json!(3), &json!([])],
            "{name}"
        );
        assert!(!anna.to_string().contains("For Boris") && boris.to_string().contains("For Boris"));
    }
}

#[test]
fn joint_work_counts_for_both_and_takes_nothing_else_from_either() {
    let folder = handed_out();
    hand_in_all(&folder, "tests/Dana", "class/Dana + Cyril");
    assert_eq!(graded(&folder, ""), json!([[1, "Cyril", 7], [1, "Dana", 7], [3, "Anna", 0], [3, "Boris", 0]]));
    assert_eq!(folder.run("grade class --json").json()["notes"], json!([NO_TIMES]));

    std::fs::rename(folder.path("class/Dana + Cyril"), folder.path("class/Dana")).unwrap();
    folder.write("class/Cyril+Dana/comet/01.out", "-1");
    assert_eq!(graded(&folder, ""), json!([[1, "Dana", 7], [2, "Anna", 0], [2, "Boris", 0], [2, "Cyril", 0]]));
}

//! Groups as subtasks, with the package's own points.

use serde_json::json;

use super::{NEW, package, points, score};
use crate::small_contest::message;
use crate::support::Folder;

const TESTS: [&str; 4] = ["a/1", "a/2", "b/1", "b/2"];

fn legacy(secret: &str, first: &str) -> Folder {
    let folder = package("type: scoring", &TESTS);
    folder.write("twice/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
    folder.write("twice/data/secret/testdata.yaml", secret).write("twice/data/secret/a/testdata.yaml", first);
    folder.write("twice/data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: min");
    folder
}

#[test]
fn an_old_group_scores_by_its_graders_flags() {
    for (group, all_right, first_wrong, second_wrong) in [
        ("grader_flags: min", 10, 0, 0),
        ("grader_flags: min max", 10, 10, 10),
        ("grader_flags: sum", 20, 10, 10),
        ("grader_flags: sum\non_reject: break", 20, 0, 10),
        ("grader_flags: avg", 10, 5, 5),
        ("grader_flags: sum\nreject_score: 1", 20, 11, 11),
    ] {
        let folder = legacy("on_reject: continue\ngrader_flags: always_accept", &format!("accept_score: 10\n{group}"));
        let got = ["01=2 01-2=4", "01=0 01-2=4", "01=2 01-2=0"].map(|outputs| points(&folder, outputs)[0].clone());
        assert_eq!(got, [all_right, first_wrong, second_wrong], "{group}");
        assert_eq!(points(&folder, "02=6 02-2=8"), json!([0, 70]));
    }
}

#[test]
fn a_failed_group_stops_the_later_ones_where_the_package_says_so() {
    let folder = legacy("on_reject: break\ngrader_flags: first_error accept_if_any_accepted", "accept_score: 15");
    assert_eq!(points(&folder, "01=2 01-2=4 02=6 02-2=8"), json!([30, 70]));
    assert_eq!(points(&folder, "01=2 01-2=4"), json!([30, 0]));
    assert_eq!(message(&score(&folder, "01=0 02=6 02-2=8"), 1), "it counts only together with subtask 1");
    assert_eq!(points(&folder, "01=0 02=6 02-2=8"), json!([0, 0]));
    folder.run("show twice --tasks twice").exits(0).prints("counts only if 1 other subtask is solved too: 1");
}

#[test]
fn groups_that_do_not_add_up_are_one_subtask_and_samples_count_unless_ignored() {
    let folder = legacy("on_reject: continue\ngrader_flags: max", "accept_score: 10\ngrader_flags: sum");
    assert_eq!([points(&folder, "01=2"), points(&folder, "01-3=6 01-4=8")], [json!([10]), json!([70])]);
    folder.write("twice/data/testdata.yaml", "on_reject: continue");
    assert_eq!(points(&folder, "01=2 02=42"), json!([10, 1]));
}

#[test]
fn a_new_group_is_all_or_nothing_unless_it_sums() {
    let folder = package(&format!("{NEW}type: scoring"), &["a/1", "a/2", "b/1", "b/deeper/2", "b/z", "c/1"]);
    folder.write("twice/data/secret/a/test_group.yaml", "max_score: 10");
    folder.write("twice/data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum");
    folder.write("twice/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: [sample, secret/a]");
    folder.write("twice/data/invalid_input/1.in", "x");
    assert_eq!(points(&folder, "01=2 01-2=4 02=6 02-2=8 02-3=10 03=12"), json!([10, 60, 30]));
    assert_eq!(points(&folder, "01=2 02=0 02-3=10 03=12"), json!([0, 20, 0]));
    // `run` goes on after a wrong test, since the others still earn their part.
    folder.write("mine.sh", "read n; [ $n = 3 ] || echo $((2 * n))");
    assert_eq!(folder.run("run twice --tasks twice --json -- mine.sh").json()["points"], 80);

    let folder = package(&format!("{NEW}type: [scoring, submit-answer]"), &["1", "2", "3"]);
    assert_eq!(points(&folder, "01=2 01-3=6"), json!([66.666667]));
}

#[test]
fn a_draft_of_the_new_format_may_have_the_old_settings() {
    let folder = legacy("on_reject: continue", "accept_score: 15");
    folder.write("twice/problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring");
    assert_eq!(points(&folder, "01=2 01-2=4"), json!([30, 0]));
}

#[test]
fn a_late_output_lowers_only_its_own_part_of_a_sum() {
    let folder = package(&format!("{NEW}type: scoring"), &["1", "2"]);
    let series = "id = 's'\ndeadline = 2030-01-01T00:00:00Z\nlate_deadline = 2031-01-01T00:00:00Z\nlate_share = 0.5";
    folder
        .write("tasks.toml", format!("[[series]]\n{series}\n[[task]]\nfolder = 'twice'\nsubtask = [{{ points = 8 }}]"));
    folder.write("class/Eva/twice/01.out", "2").write("class/Eva/twice/01-2.out", "4");
    let times = "contestant,file,time\nEva,twice/01.out,2029-06-01 10:00\nEva,twice/01-2.out,2030-06-01 10:00\n";
    let graded = folder.write("times.csv", times).run("grade class --times times.csv --json").exits(0).json();
    assert_eq!(graded["contestants"][0]["points"], 6);
}

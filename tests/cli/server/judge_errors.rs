//! Results that a failing judge leaves open, and the rejudge that closes them.

use serde_json::json;

use super::contest::Contest;
use super::external::{self, JUDGE};
use super::organizers::send;

/// A contest whose judge fails on any output with a `!`. The mended one, [`mend`], passes over that sign.
pub fn with_fragile_judge() -> Contest {
    let contest = external::contest();
    let fragile = "output=$(cat)\ncase $output in *!*) echo 'planted crash' >&2; exit 7; esac";
    contest.folder.write("judge.sh", JUDGE.replace("output=$(cat)", fragile));
    contest
}

pub fn mend(contest: &Contest) {
    contest.folder.write("judge.sh", JUDGE.replace("output=$(cat)", "output=$(tr -d '!')"));
}

#[test]
fn points_are_not_final_while_a_failed_upload_could_raise_them() {
    let contest = with_fragile_judge();
    let server = contest.serve("");
    let (anna, olga) = (server.client(&contest.add("Anna")), server.browser(&contest.add("--organizer Olga")));
    anna.submit(1, format!("!{}", anna.new_input(1))).is(500);
    anna.submit(1, "half").is(200);
    let results = contest.run("results --json").exits(2).says("not final").json();
    let own = &results["contestants"][0];
    assert_eq!(
        json!([own["points"], own["not_final"], own["tasks"][0]["subtasks"][0]["not_final"]]),
        json!([1, true, true])
    );
    contest.run("results").exits(2).prints("not final");
    olga.get("/admin/results.csv").has("1,Anna,1,6,1,1,");
    olga.get("/admin").has("Not final: in echo");
    olga.get("/admin/people/1").has("not final");
    olga.get("/scoreboard").has("Not final").has("not final");

    let is_final = || {
        contest.run("results --csv -").exits(0).prints(",0,");
        olga.get("/admin").lacks("Not final");
        olga.get("/scoreboard").lacks("ot final");
    };
    contest.run("admin points Anna echo 2 --subtask 1").exits(0);
    is_final();
    contest.run("admin points Anna echo --subtask 1").exits(0);
    contest.run("results").exits(2);
    anna.submit(1, anna.new_input(1)).is(200);
    is_final();
}

#[test]
fn only_the_first_judged_guess_at_an_input_counts() {
    let contest = with_fragile_judge();
    let server = contest.serve("");
    let guesses = [("Anna", ["!no", "!same"]), ("Boris", ["!same", "!no"]), ("Cyril", ["!no", "same"])];
    for (name, guesses) in guesses {
        let client = server.client(&contest.add(name));
        client.new_input(2);
        guesses.iter().for_each(|guess| drop(client.submit(2, guess)));
    }
    mend(&contest);
    contest.run("rejudge echo --apply").exits(0).prints("only that one counts");
    // Cyril was told that his input was still open, and then that he had solved it.
    assert_eq!(contest.verdicts(), ["wrong", "missing", "accepted", "missing", "wrong", "accepted"]);
    let results = contest.run("results --json").exits(0).json();
    assert_eq!(crate::grade::ranking(&results), json!([[1, "Boris", 2], [1, "Cyril", 2], [3, "Anna", 0]]));
    assert_eq!(results["contestants"][2]["tasks"][0]["subtasks"][1]["verdict"], "wrong");
    contest.run("rejudge echo").exits(0).prints("nothing changes");
}

#[test]
fn the_browser_stores_just_the_rejudge_that_it_showed() {
    let contest = with_fragile_judge();
    let server = contest.serve("");
    let (anna, olga) = (server.client(&contest.add("Anna")), server.browser(&contest.add("--organizer Olga")));
    anna.submit(1, format!("!{}", anna.new_input(1))).is(500);
    let preview = || send(&olga, "/admin/rejudge", &[("task", "echo")]);
    preview().is(200).has("keeps its verdict").has("planted crash").lacks("Store the changes");
    let tasks = contest.folder.read("tasks.toml");
    contest.folder.write("tasks.toml", "[[task");
    preview().is(400).has("tasks.toml");
    contest.folder.write("tasks.toml", tasks);

    anna.submit(2, format!("!{}", anna.new_input(2))).is(500);
    mend(&contest); // As if the second upload had come after the preview.
    let first_only = send(&olga, "/admin/rejudge", &[("task", "echo"), ("last", "1")]);
    let shown = first_only.is(200).has("0 → 4").attribute_after("name=\"shown\" value=\"");
    let store = || send(&olga, "/admin/rejudge", &[("task", "echo"), ("last", "1"), ("shown", &shown)]);
    contest.folder.write("judge.sh", JUDGE);
    store().is(400).has("differ from the preview").has("0 → 0");
    assert_eq!(contest.verdicts(), ["judge-error"; 2]);
    mend(&contest);
    store().is(303);
    assert_eq!(contest.verdicts(), ["accepted", "judge-error"]);
    olga.get("/scoreboard").has("<strong>4</strong>");
    olga.get("/admin/log").has("1 submission to echo has a new judgement.");
}

#[test]
fn only_organizers_are_told_the_note_and_the_cause() {
    let contest = with_fragile_judge();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, olga) = (server.client(&token), server.browser(&contest.add("--organizer Olga")));
    anna.new_input(2);
    anna.submit(2, "!same").is(500);
    anna.submit(2, "other").is(200);
    for (id, private) in [(1, "planted crash"), (2, "for organizers")] {
        olga.get(&format!("/submissions/{id}")).has(private);
        server.browser(&token).get(&format!("/submissions/{id}")).is(200).lacks(private);
    }
    mend(&contest);
    contest.run("admin submission 1").exits(0).prints("planted crash").prints("Judged now: accepted");
    contest.run("admin submission 2").exits(0).prints("for organizers");
    contest.run("admin submission 3").exits(2).says("no submission 3");
}

#[test]
fn a_preview_gives_no_points_for_one_of_several_inputs() {
    let contest = with_fragile_judge();
    contest
        .folder
        .write("tasks.toml", contest.folder.read("tasks.toml").replace("points = 4", "points = 4, inputs = 2"));
    let server = contest.serve("");
    let [anna, boris] = ["Anna", "Boris"].map(|name| server.client(&contest.add(name)));
    boris.submit(1, boris.new_input(1)).is(200);
    for client in [anna, boris] {
        client.submit(1, format!("!{}", client.new_input(1))).is(500);
    }
    mend(&contest);
    let olga = server.browser(&contest.add("--organizer Olga"));
    let preview = send(&olga, "/admin/rejudge", &[("task", "echo")]).is(200).body;
    let places = ["Anna,", "0 → 0", "Boris,", "0 → 4"].map(|text| preview.find(text).expect(text));
    assert!(places.is_sorted(), "{preview}");
}

//! A round with no flags: `generate`, and then `grade`.

use serde_json::{Value, json};

use super::ranking;
use crate::small_contest::{TASKS_TOML, contest, hand_in_all, right_outputs, verdicts, zip_of};
use crate::support::Folder;

const ROSTER: &str = "contestant,alias\nJan Novák,\nEva Černá,evicka07\nDana Idle,\n";

/// The small contest with a secret, handed out to three pupils. Two have handed in all of the first series.
pub fn round() -> Folder {
    let folder = contest();
    folder
        .write("tasks.toml", format!("seed_file = 'secret.seed'\n{TASKS_TOML}"))
        .write("secret.seed", "a long secret");
    folder.write("roster.csv", ROSTER).run("generate --roster roster.csv").exits(0);
    hand_in_all(&folder, "tests/Jan Novák", "class/Jan Novák");
    hand_in_all(&folder, "tests/Eva Černá", "class/evicka07");
    folder
}

pub fn graded(folder: &Folder, flags: &str) -> Value {
    ranking(&folder.run(&format!("grade class --json {flags}")).exits(0).json())
}

pub fn all_right() -> Value {
    json!([[1, "Eva Černá", 7], [1, "Jan Novák", 7], [3, "Dana Idle", 0]])
}

fn files(folder: &Folder, top: &str) -> Vec<String> {
    let all = walkdir::WalkDir::new(folder.path(top)).min_depth(1).sort_by_file_name().into_iter().flatten();
    all.map(|entry| entry.path().strip_prefix(folder.path(top)).unwrap().to_string_lossy().replace('\\', "/")).collect()
}

#[test]
fn grade_and_score_use_what_was_handed_out_and_say_so() {
    let folder = round();
    folder.run("grade class").exits(0).says("test set in tests").says("roster.csv").prints("7 / 7");
    assert_eq!(graded(&folder, "--seed-file secret.seed"), all_right());
    folder.run("score 'class/Jan Novák'").exits(0).says("test set in tests").prints("Total: 7 of 7");
    folder.run("score class/evicka07 --contestant 'eva cerna'").exits(0).prints("Total: 7 of 7");
    std::fs::remove_file(folder.path("roster.csv")).unwrap();
    assert_eq!(graded(&folder, ""), all_right());
    folder.run("generate").exits(0).prints("for 3 contestants").says("anybody with odjudge can solve");
}

#[test]
fn the_pages_are_headed_by_the_contests_title() {
    let folder = round();
    folder.write("tasks.toml", format!("title = 'Kolo <1>'\n{}", folder.read("tasks.toml")));
    folder.run("grade class --html pages --feedback own").exits(0);
    assert!(
        ["pages/index.html", "own/Jan Novák.html"].iter().all(|page| folder.read(page).contains("Kolo &#60;1&#62;"))
    );
}

#[test]
fn a_handout_has_statements_and_samples_and_no_secret() {
    let folder = round();
    let own = files(&folder, "handout/Jan Novák/planes");
    for name in ["01.in", "sample.in", "sample.out", "statement.md", "statement.cs.md"] {
        assert!(own.contains(&name.to_owned()), "{own:?}");
    }
    assert_eq!(folder.read("handout/Jan Novák/comet/02.in"), folder.read("tests/Jan Novák/comet/02.in"));
    assert!(files(&folder, "handout").iter().all(|name| !name.ends_with(".ans") && !name.contains("roster")));
    assert!(!folder.read("handout/Jan Novák/manifest.toml").contains("seed"));
    // A pupil hands in their whole folder.
    hand_in_all(&folder, "tests/Jan Novák", "handout/Jan Novák");
    assert_eq!(folder.run("score 'handout/Jan Novák' --json").exits(0).json()["warnings"], json!([]));
}

#[test]
#[cfg(unix)]
fn a_handout_has_no_sample_that_gives_a_fixed_inputs_answer_away() {
    let folder = Folder::new();
    let task = |id, file| {
        format!(
            "[[task]]\nid = '{id}'\nreference = 'r.sh'\nsamples = 'data/*.in'\nsubtask = [{{ points = 1, files = '{file}' }}]\n"
        )
    };
    folder
        .write("tasks.toml", task("a", "data/2.in") + &task("b", "data/3.in"))
        .write("r.sh", "read n; echo $((1111 * n))");
    for n in 1..=3 {
        folder
            .write(format!("data/{n}.in"), format!("{n}\n"))
            .write(format!("data/{n}.ans"), format!("{}\n", 1111 * n));
    }
    folder.run("generate").exits(0);
    let names = files(&folder, "handout").into_iter().filter(|name| name.contains('.') && name != "manifest.toml");
    let all = String::from_iter(names.map(|name| folder.read(format!("handout/{name}"))));
    assert!(all.contains("1111") && !all.contains("2222") && !all.contains("3333"), "{all}");
}

#[test]
fn a_series_leaves_the_handout_until_it_is_published() {
    let folder = round();
    let hidden =
        folder.read("tasks.toml").replace("id = \"second\"\n", "id = \"second\"\npublished = 2099-01-01T08:00:00Z\n");
    folder.write("tasks.toml", hidden);
    for command in ["generate", "generate second", "generate --out inputs --inputs-only"] {
        folder.run(command).exits(0).says("second is not published");
        assert!(!files(&folder, "handout").concat().contains("extra") && !folder.path("inputs/extra").exists());
        assert!(!folder.read("handout/Dana Idle/manifest.toml").contains("extra"));
    }
    assert_eq!(graded(&folder, ""), all_right());
}

#[test]
fn personal_sets_take_the_place_of_a_shared_one_which_is_kept() {
    let folder = contest();
    folder.run("generate").exits(0).prints("give the class handout");
    let shared = folder.read("tests/comet/01.in");
    folder.write("roster.csv", ROSTER).run("generate first --roster roster.csv").exits(2).says("single test set");
    folder.run("generate --roster roster.csv").exits(0).prints("tests-1");
    assert_eq!(folder.read("tests.replaced/tests-1/comet/01.in"), shared);
    assert!(!folder.path("handout/comet").exists() && folder.path("handout/Dana Idle/comet/01.in").exists());
}

#[test]
fn a_person_keeps_their_inputs_under_a_respelled_name() {
    for name in ["Jan Novak", "Novák Jan", "Jan Nowák", "Jan Karel Novák"] {
        let folder = round();
        let input = folder.read("tests/Jan Novák/comet/01.in");
        std::fs::rename(folder.path("class/Jan Novák"), folder.path(format!("class/{name}"))).unwrap();
        folder.write("roster.csv", ROSTER.replace("Jan Novák", name));
        for flags in ["", "--personal --roster roster.csv"] {
            assert_eq!(graded(&folder, flags)[1], json!([1, name, 7]), "{flags}");
        }
        assert!(!folder.run("generate").exits(0).stdout.contains("Changed"));
        assert_eq!(folder.read(format!("handout/{name}/comet/01.in")), input);
        assert!(!folder.path("handout/Jan Novák").exists());
        assert_eq!(folder.run(&format!("input comet 1 --contestant '{name}'")).exits(0).stdout, input);
        assert_eq!(graded(&folder, "")[1], json!([1, name, 7]));
    }
}

#[test]
fn somebody_who_joins_late_has_no_points_and_stops_nobody() {
    let folder = round();
    folder.write("roster.csv", format!("{ROSTER}Ota Tichý,\n"));
    assert_eq!(graded(&folder, "")[3], json!([3, "Ota Tichý", 0]));
    folder.run("generate second").exits(0);
    assert!(!folder.path("handout/Ota Tichý/comet").exists());
    for stem in ["01", "01-2"] {
        folder.write(
            format!("class/Ota Tichý/extra/{stem}.out"),
            folder.read(format!("tests/Ota Tichý/extra/{stem}.ans")),
        );
    }
    let ota = folder.run("grade class --json").exits(0).json()["contestants"][0].clone();
    assert_eq!([&ota["name"], &ota["points"], &ota["not_final"]], [&json!("Ota Tichý"), &json!(10), &Value::Null]);
    assert_eq!(verdicts(&ota), ["missing", "missing", "missing", "missing", "accepted"]);
}

#[test]
#[cfg(unix)]
fn a_mended_reference_counts_at_once() {
    let folder = Folder::new();
    folder
        .write("tasks.toml", "[[task]]\nid = 't'\ngenerator = 'g.sh'\nreference = 'r.sh'\nsubtask = [{ points = 1 }]");
    folder.write("g.sh", "echo 20").write("r.sh", "echo 41").run("generate").exits(0);
    folder.write("class/Old/t/01.out", "41").write("class/Right/t/01.out", "42");
    // The handed-out input still counts when the generator has changed.
    folder.write("r.sh", "read n; echo $((2 * n + 2))").write("g.sh", "echo 7");
    for flags in ["", "--tests tests"] {
        assert_eq!(graded(&folder, flags), json!([[1, "Right", 1], [2, "Old", 0]]));
    }
    folder.run("grade class").prints("no longer give the stored answers");
}

#[test]
fn a_lost_or_changed_secret_stops_the_round_and_names_the_cure() {
    let folder = round();
    folder
        .write("secret.seed", "another")
        .run("grade class --csv r.csv")
        .exits(2)
        .says("another seed")
        .says("--tests tests");
    std::fs::remove_file(folder.path("secret.seed")).unwrap();
    folder.run("grade class --csv r.csv").exits(2).says("secret.seed is missing").says("--tests tests");
    assert!(!folder.path("r.csv").exists());
    assert_eq!(graded(&folder, "--tests tests"), all_right());

    folder.write("tasks.toml", TASKS_TOML).run("generate").exits(2).says("made from a secret seed");
    assert_eq!(graded(&folder, ""), all_right());
}

#[test]
fn outputs_for_tasks_that_were_not_generated_are_no_zeros() {
    let folder = contest();
    folder.run("generate second").exits(0);
    folder.run("generate first --out set").exits(0);
    hand_in_all(&folder, "set", "class/Jan");
    folder.run("grade class").exits(2).says("tests has no inputs of comet");
}

#[test]
fn a_deadline_without_times_is_named_in_every_report() {
    let folder = round();
    folder.run("grade class --csv r.csv --html site").exits(0).prints("not final: the series first has a deadline");
    assert!(folder.read("r.csv").contains("--times") && folder.read("site/index.html").contains("Not final"));
    folder.write("times.csv", "contestant,time\nJan Novák,2022-04-01T08:00Z\n");
    assert!(!folder.run("grade class --times times.csv").exits(0).stdout.contains("not final"));
}

#[test]
fn a_huge_output_costs_only_its_own_verdict() {
    let folder = round();
    let mut outputs = right_outputs(&folder, "tests/Dana Idle");
    outputs[0].1 += &" ".repeat(65 << 20);
    outputs.iter().for_each(|(name, text)| _ = folder.write(format!("class/Dana Idle/{name}"), text));
    let results = folder.run("grade class --json").exits(0).json();
    assert_eq!(verdicts(&results["contestants"][2]), ["output-limit", "accepted", "accepted", "accepted"]);
    folder.run("score 'class/Dana Idle' --max-output-size 66").exits(0).prints("Total: 7 of 7");

    outputs[0].1.truncate(2 << 20);
    folder.write("Dana Idle.zip", zip_of(outputs));
    folder
        .run("score 'Dana Idle.zip' --max-output-size 1")
        .exits(0)
        .prints("larger than 1 MiB")
        .prints("Total: 6 of 7");
}

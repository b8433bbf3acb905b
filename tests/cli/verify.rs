//! `verify` as a command. The unit tests plant a fault for each of its checks.

use serde_json::Value;

use crate::support::Folder;

fn contest(second_size: u32) -> String {
    format!(
        "format = 1
         [[task]]
         id = 'comet'
         subtask = [
             {{ points = 1, params = {{ people = 10, max_year = 100 }} }},
             {{ points = 1, params = {{ people = {second_size}, max_year = 10000 }} }},
         ]"
    )
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", contest(50));
    folder
}

/// The messages of the last task's last check, which must have failed.
#[track_caller]
fn stored_failures(folder: &Folder, options: &str) -> Vec<String> {
    let report = folder.run(&format!("verify --seeds 1 --json --tests set {options}")).exits(1).json();
    let last = |list: &Value| list.as_array().unwrap().last().unwrap().clone();
    let check = last(&last(&report["tasks"])["checks"]);
    assert_eq!([&check["name"], &check["status"]], ["stored-tests", "failed"]);
    let messages: Vec<String> = serde_json::from_value(check["messages"].clone()).unwrap();
    messages.iter().map(|message| message.replace('\\', "/")).collect()
}

fn files(messages: &[String]) -> Vec<&str> {
    messages.iter().map(|message| message.split(": ").next().unwrap()).collect()
}

#[test]
fn a_sound_task_passes_in_every_format() {
    let folder = folder();
    let ran = folder.run("verify --seeds 2 --junit verify.xml").exits(0);
    ran.prints("generator-heeds-seed").prints("reference").prints("No check failed: 1 task, 2 seeds.");
    assert!(folder.read("verify.xml").contains("tests=\"11\" failures=\"0\" errors=\"0\" skipped=\"0\""));

    let report = folder.run("verify --json --jobs 1").exits(0).json();
    assert_eq!(report, folder.run("verify --json --jobs 3").json());
    assert_eq!(report["tasks"][0]["checks"][0]["trials"], 6);
    let known_wrong = &report["tasks"][0]["solutions"][2]["subtasks"][1];
    assert_eq!((&known_wrong["id"], &known_wrong["verdicts"][0]), (&2.into(), &"wrong".into()));
}

#[test]
fn each_stored_file_that_no_longer_regenerates_is_named() {
    let folder = folder();
    folder.run("generate --out set --seed one").exits(0);
    folder.run("verify --seeds 1 --tests set --seed one").exits(0).prints("4 files");
    assert!(files(&stored_failures(&folder, "--seed two")).contains(&"set/comet/01.in"));

    folder.write("tasks.toml", contest(500));
    assert_eq!(files(&stored_failures(&folder, "--seed one")), ["set/comet/02.in", "set/comet/02.ans"]);

    folder.write("tasks.toml", contest(50)).write("set/comet/01.ans", "edited");
    std::fs::remove_file(folder.path("set/comet/02.ans")).unwrap();
    assert_eq!(files(&stored_failures(&folder, "--seed one")), ["set/comet/01.ans", "set/comet/02.ans"]);

    folder.write("tasks.toml", contest(50).replace("id = 'comet'", "id = 'halley'\nbuiltin = 'comet'"));
    assert_eq!(stored_failures(&folder, "--seed one")[0], "set/comet/01.in: there is no such task now");
    folder.run("verify --tests absent").exits(2).says("no test set");
}

#[test]
fn a_subtask_that_was_added_or_removed_is_named() {
    let folder = folder();
    folder.run("generate --out set --inputs-only").exits(0);
    let added = contest(50)
        .replace("10000 } },", "10000 } }, { id = 7, points = 1, params = { people = 10, max_year = 100 } },");
    folder.write("tasks.toml", &added);
    assert_eq!(stored_failures(&folder, ""), ["set/comet/07.in: the task has this input now, and the set does not"]);

    folder.run("generate --out set --inputs-only").exits(0);
    folder.write("tasks.toml", contest(50));
    assert_eq!(stored_failures(&folder, ""), ["set/comet/07.in: the task has no such input now"]);
}

#[test]
fn contestants_own_sets_regenerate_from_their_own_seeds() {
    let folder = folder();
    folder.write("roster.csv", "contestant\nalice\nbob\n");
    folder.run("generate --out set --roster roster.csv").exits(0);
    folder.run("verify --seeds 1 --tests set").exits(0).prints("8 files");
}

fn statuses<const N: usize>(report: &Value, names: [&str; N]) -> [String; N] {
    let checks = report["tasks"][0]["checks"].as_array().unwrap();
    names.map(|name| checks.iter().find(|check| check["name"] == name).unwrap()["status"].as_str().unwrap().to_owned())
}

#[test]
#[cfg(unix)]
fn a_check_with_nothing_to_check_is_skipped() {
    let folder = Folder::new();
    let task = "[[task]]\nid = 'a'\nreference = 'r.sh'\nsamples = 's.in'\nsubtask = [{ points = 1, files = 'f.in' }]\n";
    folder.write("tasks.toml", task).write("r.sh", "cat").write("s.in", "1\n").write("f.in", "2\n");
    let names = ["generator-runs", "generator-repeats", "inputs-valid", "samples"];
    assert_eq!(statuses(&folder.run("verify --json").exits(0).json(), names), ["skipped"; 4]);
    folder.run("verify").exits(0).prints("6 checks skipped.");

    folder.write("tasks.toml", format!("{task}validator = 'v.sh'")).write("v.sh", "exit 42");
    assert_eq!(statuses(&folder.run("verify --json").exits(0).json(), names)[2..], ["passed"; 2]);
    folder.write("r.sh", "true").run("verify").says("the right output is empty on every input");
}

#[test]
fn a_set_that_lacks_the_task_gets_a_warning() {
    let folder = folder();
    folder.run("generate --out set").exits(0);
    folder.write("tasks.toml", contest(50).replace("id = 'comet'", "id = 'halley'\nbuiltin = 'comet'"));
    folder.run("verify halley --seeds 1 --tests set").exits(0).says("halley: the test set does not hold this task");
}

#[test]
#[cfg(target_os = "linux")]
fn the_junit_file_is_written_though_stdout_is_full() {
    let folder = folder();
    let mut command = folder.command(["verify", "--seeds", "1", "--junit", "verify.xml"]);
    let ran = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(ran.status.code(), Some(2));
    assert!(folder.read("verify.xml").contains("failures=\"0\""));
}

//! Choosing the version of the built-in generators, and what remembers it.

use crate::support::Folder;

const TASKS: &str = "[[task]]\nid = 'comet'\nsubtask = [{ points = 1, params = { people = 40, max_year = 1000 } }]\n";

fn contest() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS);
    folder
}

fn input(folder: &Folder, flags: &str) -> String {
    folder.run(&format!("input comet 1 {flags}")).exits(0).stdout
}

#[test]
fn the_flag_outranks_the_task_and_the_default_is_the_latest() {
    let folder = contest();
    let [first, second, third] = [1, 2, 3].map(|version| input(&folder, &format!("--generator-version {version}")));
    assert!(first != second && second != third);
    assert_eq!([input(&folder, ""), input(&folder, "--generator-version latest")], [&*third, &*third]);
    folder.write("tasks.toml", format!("{TASKS}generator_version = 1\n"));
    assert_eq!([input(&folder, ""), input(&folder, "--generator-version 2")], [first, second]);
}

#[test]
fn every_command_takes_the_version_of_the_contests_set_or_lock() {
    let folder = contest();
    let [first, second] = [1, 2].map(|version| input(&folder, &format!("--generator-version {version}")));
    folder.run("verify --seeds 1 --update-lock --generator-version 1").exits(0);
    // A lock that names no version is of the first.
    for lock in [folder.read("tasks.lock"), folder.read("tasks.lock").replace("generator_version = 1\n", "")] {
        assert_eq!(input(folder.write("tasks.lock", lock), ""), first);
        folder.run("verify --seeds 1").exits(0);
    }
    folder.run("generate --generator-version 2").exits(0);
    assert_eq!(input(&folder, ""), second);
    std::fs::remove_file(folder.path("tasks.lock")).unwrap();
    folder.run("generate --generator-version 1").exits(0);
    assert_eq!(input(&folder, ""), first);
}

#[test]
fn a_version_that_does_not_exist_is_refused() {
    let folder = contest();
    folder.run("input comet 1 --generator-version 4").exits(2).says("the latest that this odjudge has is 3");
    folder.run("input comet 1 --generator-version 0").exits(2).says("a number from 1, or `latest`");
    folder.run("generate --out set").exits(0);
    folder.write("set/manifest.toml", folder.read("set/manifest.toml").replace("comet = 3", "comet = 4"));
    folder.run("generate --out set").exits(2).says("the latest that this odjudge has is 3");
}

#[test]
fn a_set_keeps_its_version_until_another_is_asked_for() {
    let folder = contest();
    folder.run("generate --out set --generator-version 1").exits(0);
    assert!(!folder.run("generate --out set").exits(0).stdout.contains("Changed"));
    folder.run("generate --out set --generator-version latest").exits(0).prints("Changed 1 input");
    assert_eq!(folder.read("set/comet/01.in"), input(&folder, "--generator-version 3"));
    let again = folder.run("generate --out set").exits(0);
    assert!(!again.stdout.contains("Changed") && !again.stderr.contains("--generator-version"));
    folder.run("verify --seeds 1 --tests set").exits(0);
    folder.run("verify --seeds 1 --tests set --generator-version 1").exits(1).prints("version 3");
    folder.write("outputs/comet/01.out", folder.read("set/comet/01.ans"));
    for flags in ["--tests set", "--generator-version 3"] {
        folder.run(&format!("score outputs --fail-under 1 {flags}")).exits(0);
    }
}

#[test]
fn a_newcomer_gets_the_version_of_the_class() {
    let folder = contest();
    folder
        .write("class.csv", "contestant\nAnna\n")
        .run("generate --out sets --roster class.csv --generator-version 2")
        .exits(0);
    folder.write("class.csv", "contestant\nBoris\n").run("generate --out sets --roster class.csv").exits(0);
    assert_eq!(folder.read("sets/Boris/comet/01.in"), input(&folder, "--contestant Boris --generator-version 2"));
}

#[test]
#[cfg(unix)]
fn an_organizers_generator_keeps_its_seeds() {
    let folder = contest();
    let own = "[[task]]\nid = 'own'\ngenerator = 'echo.sh'\nreference = 'echo.sh'\nsubtask = [{ points = 1 }]\n";
    folder.write("tasks.toml", format!("{TASKS}{own}")).write("echo.sh", "echo \"$@\"\n");
    let plain = folder.run("input own 1").exits(0).stdout;
    assert_eq!(folder.run("input own 1 --generator-version 2").exits(0).stdout, plain);
    folder.write("tasks.toml", own);
    assert_eq!(folder.run("input own 1 --generator-version 2").exits(0).says("changes nothing").stdout, plain);
}

#[test]
#[cfg(unix)]
fn an_export_keeps_its_version() {
    let folder = contest();
    folder.run("export comet --format pisek --out exported --generator-version latest").exits(0);
    let files = walkdir::WalkDir::new(folder.path("exported")).into_iter().flatten();
    let bundled = files.map(walkdir::DirEntry::into_path).find(|path| path.ends_with("tasks.toml")).unwrap();
    assert_eq!(input(&folder, &format!("--tasks {}", bundled.display())), input(&folder, "--generator-version 3"));
}

#[test]
#[cfg(feature = "server")]
fn a_server_keeps_its_databases_version_and_an_attempt_its_own() {
    let contest = crate::server::contest::Contest::built_in();
    let token = contest.add("Anna");
    let has_period_1 = |input: &str| input.split(' ').nth(1) == Some("1");
    let path = "task=34-Z4-1&subtask=1";
    let old_input = {
        let server = contest.serve("--generator-version 1");
        server.client(&token).post(&format!("/api/tasks/input?{path}&generate=true"), "").is(200).body
    };
    assert!(!has_period_1(&old_input));

    let server = contest.serve("");
    let anna = server.client(&token);
    assert_eq!(anna.post(&format!("/api/tasks/input?{path}"), "").is(200).body, old_input);
    let answer = contest.folder.run_with_input("solve comet -", old_input.as_bytes()).exits(0).stdout;
    anna.post(&format!("/api/tasks/submit?{path}"), answer).is(200);
    let next_input = anna.post(&format!("/api/tasks/input?{path}&generate=true"), "").is(200).body;
    assert!(next_input != old_input && !has_period_1(&next_input));
    drop(server);

    let server = contest.serve("--generator-version latest");
    let anna = server.client(&token);
    let new_input = anna.post(&format!("/api/tasks/input?{path}&generate=true"), "").is(200).body;
    assert!(has_period_1(&new_input));
    let answer = contest.folder.run_with_input("solve comet -", new_input.as_bytes()).exits(0).stdout;
    anna.post(&format!("/api/tasks/submit?{path}"), answer).is(200);

    assert_eq!(contest.verdicts(), ["accepted"; 2]);
    let rejudged = contest.run("rejudge comet --json").exits(0).json();
    assert!(
        rejudged["submissions"] == 2
            && rejudged["changes"] == serde_json::json!([])
            && rejudged["failures"] == rejudged["changes"]
    );
}

#[test]
fn strength_tries_the_latest() {
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS.replace("people = 40, max_year = 1000", "people = 10, max_year = 100"));
    // Only the period of 1, which version 1 never has, lets this known-wrong solution through.
    folder.run("strength --seeds 2 --tries 5").exits(1).prints("short-life-never-sees");
    folder.run("strength --seeds 2 --tries 5 --generator-version 1 --json").json()["tasks"][0]["programs"]
        .as_array()
        .unwrap()
        .iter()
        .for_each(|program| {
            assert!(program["name"] != "short-life-never-sees" || program["full_points"] == 0);
        });
}

#[test]
fn tiny_cases_come_beside_the_others_from_version_3_on_and_the_statement_counts_them() {
    let folder = Folder::new();
    let task =
        |params: &str| format!("[[task]]\nid = 'stones'\nsubtask = [{{ points = 1, params = {{ {params} }} }}]\n");
    let count =
        |flags: &str| folder.run(&format!("input stones 1 {flags}")).exits(0).stdout.lines().next().unwrap().to_owned();
    folder.write("tasks.toml", task("cases = 6, up_to = [[3, 4]], tiny_cases = 50"));
    assert_eq!(["", "--generator-version 2"].map(count), ["56", "6"]);
    folder.run("show stones").exits(0).prints("T ≤ 56");
    folder.write("tasks.toml", task("cases = 3, boards = [[101, 5001]]"));
    folder.run("input stones 1").exits(2).says("keep one side within 100, or both within 5000");
    assert_eq!(count("--generator-version 2"), "3");
}

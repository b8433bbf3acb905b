//! Limits that are declared once: `params`, `args` and placeholders.
#![cfg(unix)]

use serde_json::json;

use crate::support::Folder;

/// Every program prints its arguments, each in brackets.
const TASKS: &str = r#"
[[series]]
id = "s"
deadline = 2022-04-04T08:00:00Z
late_deadline = 2022-04-11T08:00:00Z
late_share = "1/4"

[[task]]
id = "a"
statement = "a.md"
generator = { source = "echo.sh", args = "-n {n} {shape} {max} {subtask} {seed} {seed_decimal}" }
reference = { source = "echo.sh", args = "{n}" }
params = { max = 1e9, shape = "plain" }

[[task.subtask]]
points = 4
params = { n = 1000, shape = "two words" }
description = { en = "{subtask}: N ≤ {n}, {other}", cs = "{subtask}: N nejvýš {n}" }

[[task.subtask]]
points = 4
params = { n = 8 }
"#;

fn contest(tasks: &str) -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", tasks).write("echo.sh", "printf '[%s]' \"$@\"; echo");
    folder.write("a.md", "N ≤ {n} and values ≤ {max}; $\\frac{n}{2}$, {seed}.");
    folder
}

fn arguments(folder: &Folder, input: &str) -> Vec<String> {
    let printed = folder.run(&format!("input {input}")).exits(0).stdout;
    printed.trim().trim_matches(['[', ']']).split("][").map(str::to_owned).collect()
}

#[test]
fn args_get_each_value_as_one_argument() {
    let folder = contest(TASKS);
    let first = arguments(&folder, "a 1");
    assert_eq!(first[..5], ["-n", "1000", "two words", "1000000000", "1"]);
    assert_eq!(u64::from_str_radix(&first[5], 16).unwrap().to_string(), first[6]);
    assert_eq!(arguments(&folder, "a 2")[..5], ["-n", "8", "plain", "1000000000", "2"]);
    folder.run("generate --out set").exits(0);
    assert_eq!([folder.read("set/a/01.ans"), folder.read("set/a/02.ans")], ["[1000]\n", "[8]\n"]);
}

#[test]
fn descriptions_and_the_statement_get_the_same_values() {
    let folder = contest(TASKS);
    folder
        .run("show a")
        .exits(0)
        .prints("N ≤ 1000 and values ≤ 1000000000; $\\frac{n}{2}$, {seed}.")
        .prints("1: N ≤ 1000, {other}");
    folder.run("show a --lang cs").exits(0).prints("1: N nejvýš 1000");
}

#[test]
fn a_file_without_args_keeps_its_braces() {
    let folder = contest(
        r#"
[[task]]
id = "own"
statement = "a.md"
generator = { command = "sh echo.sh {seed} {n}" }
reference = "echo.sh"
subtask = [{ points = 1, description = "{subtask} of {1, 2}" }]

[[task]]
id = "mixed"
builtin = "comet"
subtask = [{ points = 1, description = "{people}", params = { people = 10, max_year = 100 } }]
"#,
    );
    assert_eq!(arguments(&folder, "own 1")[..3], ["{seed}", "{n}", "1"]);
    folder.run("show own").exits(0).prints("N ≤ {n}").prints("{subtask} of {1, 2}");
    folder.run("show mixed").exits(0).prints(": {people}");
}

#[test]
fn a_mistake_in_args_is_shown_at_its_line() {
    let judge = "judge = { source = 'echo.sh', protocol = 'testlib', args = '{n}' }\nreference =";
    for (right, wrong, line, problem, fix) in [
        ("{shape} {max}", "{shap} {max}", 11, "unknown placeholder `{shap}`", "did you mean `{shape}`?"),
        ("{ n = 8 }", "{ m = 8 }", 11, "unknown placeholder `{n}` in subtask 2", "add `n` to the `params`"),
        ("args = \"{n}\"", "args = \"{output}\"", 12, "unknown placeholder `{output}`", "`params`"),
        ("{ n = 8 }", "{ n = 8, seed = 1 }", 22, "`{seed}` has a meaning already", "another name"),
        ("reference =", judge, 12, "the judge would get no output", "`{output}`"),
        ("args = \"-n", "protocol = 'pisek-v1', args = \"-n", 11, "`args` does not apply", "remove it"),
    ] {
        let folder = contest(&TASKS.replacen(right, wrong, 1));
        folder.run("tasks").exits(2).says(&format!("tasks.toml:{line}:")).says(problem).says(fix);
    }
}

#[test]
fn a_subtask_may_have_generators_and_a_version_of_its_own() {
    let before = contest(TASKS);
    let own = "inputs = 2\ngenerator = [{ args = 'tree {n} {seed}' }, 'other.sh', { args = 'largest {n}' }]";
    let folder = contest(&format!("{TASKS}{own}"));
    folder.write("other.sh", "echo \"[other][$1][$2]\"");
    let inputs = ["2", "2-2", "2-3", "2-4", "2-5"].map(|input| arguments(&folder, &format!("a {input}")));
    assert_eq!(
        inputs.each_ref().map(|input| input[..2].join(" ")),
        ["tree 8", "tree 8", "other 2", "other 2", "largest 8"]
    );
    let seeds = std::collections::HashSet::<_>::from_iter(inputs[..4].iter().map(|input| &input[2]));
    assert_eq!(seeds.len(), 4);

    let raised = contest(&format!("{TASKS}generator_version = 2"));
    assert_eq!(arguments(&raised, "a 1"), arguments(&before, "a 1"));
    assert_ne!(arguments(&raised, "a 2"), arguments(&before, "a 2"));
}

#[test]
fn a_forgotten_seed_gets_a_warning() {
    let folder = contest(&TASKS.replace(" {seed} {seed_decimal}", ""));
    folder.run("verify --seeds 1").says("subtask 2 is the same for every seed");
}

#[test]
fn a_changed_limit_is_validated_again_and_a_sample_fits_any_subtask() {
    let tasks = |limit: u32| {
        format!(
            "[[task]]\nid = 'a'\nsamples = 'a.in'\nreference = 'echo.sh'\n\
             validator = {{ source = 'v.sh', args = '{{least}} {{most}}' }}\n\
             subtask = [{{ points = 1, files = 'a.in', params = {{ least = 1, most = {limit} }} }},\n\
             {{ points = 1, files = 'b.in', params = {{ least = 50, most = 99 }} }}]"
        )
    };
    let folder = contest(&tasks(8));
    folder
        .write("a.in", "7\n")
        .write("b.in", "70\n")
        .write("v.sh", "read n; [ $n -ge $1 ] && [ $n -le $2 ] && exit 42");
    folder.run("generate --out set").exits(0);
    folder.run("validate a a.in").exits(0);
    folder.run("validate a a.in --subtask 2").exits(1);
    folder.write("tasks.toml", tasks(6)).run("generate --out set").exits(2).says("not a valid input of subtask 1");
}

#[test]
fn a_series_gives_the_late_share() {
    let folder = contest(TASKS);
    folder.write("class/anna/a/02.out", "[8]").write("times.csv", "contestant,time\nanna,2022-04-05T08:00:00Z");
    let points =
        || folder.run("grade class --times times.csv --json").exits(0).json()["contestants"][0]["points"].clone();
    assert_eq!(points(), json!(1));
    folder.write("tasks.toml", TASKS.replace("id = \"a\"", "id = \"a\"\nlate_share = 0.5"));
    assert_eq!(points(), json!(2));
}

#[test]
fn a_solution_may_declare_its_points_and_its_mistake() {
    let with_points = |points| {
        let solution = "[[task.solution]]\ncommand = 'echo [8]'\nmistake = 'N were always 8'";
        contest(&format!("{TASKS}{solution}\npoints = {points}"))
    };
    with_points(4).run("verify --seeds 1").exits(0);
    let folder = with_points(8);
    folder.run("verify --seeds 1").exits(1).prints("it scores 4, but at least 8 is declared");
    folder.write("mine/a/01.out", "[8]").run("score mine").prints("this is what you would get if N were always 8");
    assert!(!folder.write("mine/a/01.out", "[9]").run("score mine").stdout.contains("always 8"));
}

#[test]
fn a_size_that_would_take_minutes_is_refused_with_its_limit() {
    let folder = Folder::new();
    for (task, sizes) in [("polynomial", "degree = 100, bound = 1000"), ("pot", "players = 1000, goal = 1e5, pot = 9")]
    {
        let load = |cases: u32| {
            let subtask = format!("{{ points = 1, params = {{ cases = {cases}, {sizes} }} }}");
            folder.write("tasks.toml", format!("[[task]]\nid = '{task}'\nsubtask = [{subtask}]")).run("tasks")
        };
        load(3000).exits(0);
        load(3001).exits(2).says("would take minutes").says("give at most 3000 cases");
    }
}

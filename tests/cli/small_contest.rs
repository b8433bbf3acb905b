//! A contest of small inputs, and right outputs for it.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::Folder;

pub const TASKS_TOML: &str = r#"format = 1

[[series]]
id = "first"
time_zone = "Europe/Prague"
deadline = 2022-04-04T08:00:00+02:00
late_deadline = 2022-04-11T08:00:00+02:00

[[series]]
id = "second"

[[task]]
id = "comet"
code = "S-1"
series = "first"
late_share = "1/3"
subtask = [
    { points = 1, params = { people = 500, max_year = 10_000 } },
    { points = 1, params = { people = 5_000, max_year = 10_000 } },
    { points = 1, params = { people = 50_000, max_year = 10_000 } },
]

[[task]]
id = "planes"
series = "first"
subtask = [{ points = 4, params = { cases = 10, max_planes = 20 } }]

[[task]]
id = "extra"
builtin = "planes"
series = "second"
subtask = [{ points = 10, inputs = 2, params = { cases = 10, max_planes = 20 } }]
"#;

/// What `grade` notes of the first series, when it has no times file.
pub const NO_TIMES: &str =
    "not final: the series first has a deadline, and without --times everybody counts as on time";

/// Of the first series, which is worth 7 points.
pub const STEMS: [&str; 4] = ["comet/01", "comet/02", "comet/03", "planes/01"];

pub fn contest() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", TASKS_TOML);
    folder
}

/// With the first series' test set in `set`.
pub fn with_set() -> Folder {
    let folder = contest();
    folder.run("generate first --out set").exits(0);
    folder
}

pub fn right_outputs(folder: &Folder, set: &str) -> Vec<(String, String)> {
    STEMS.iter().map(|stem| (format!("{stem}.out"), folder.read(format!("{set}/{stem}.ans")))).collect()
}

pub fn hand_in_all(folder: &Folder, set: &str, submission: &str) {
    for (name, content) in right_outputs(folder, set) {
        folder.write(format!("{submission}/{name}"), content);
    }
}

pub fn zip_of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn subtasks(score: &Value) -> impl Iterator<Item = &Value> {
    score["tasks"].as_array().unwrap().iter().flat_map(|task| task["subtasks"].as_array().unwrap())
}

pub fn verdicts(score: &Value) -> Vec<&str> {
    subtasks(score).map(|subtask| subtask["verdict"].as_str().unwrap()).collect()
}

pub fn message(score: &Value, index: usize) -> &str {
    subtasks(score).nth(index).unwrap()["message"].as_str().unwrap()
}

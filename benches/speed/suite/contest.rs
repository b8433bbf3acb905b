//! An organizer's jobs: a whole series, a whole class, and the largest subtasks of `games`.

use std::fs;

use super::measure::{Cost, FRESH, alternating};
use super::table::{self, COST, cells, number};
use super::{Bench, Result};

const FULL_POINTS: u64 = 44;

pub fn whole_series(bench: &Bench) -> Result {
    write_test_set(bench)?;
    write_right_outputs(bench, "submission")?;
    table::start("The whole series 34-Z4", &format!("Work | {COST}"));
    for (work, arguments) in [
        ("`generate`", format!("generate 34-Z4 --out sets/{FRESH}")),
        ("`score` from the seed", format!("score submission --fail-under {FULL_POINTS}")),
        ("`score --tests`", format!("score submission --tests tests --fail-under {FULL_POINTS}")),
    ] {
        table::row(&[work, &cells(bench.measure(bench.runs, &bench.odjudge(&arguments))?)]);
    }
    table::end();
    Ok(fs::remove_dir_all(bench.path("sets"))?)
}

pub fn grading(bench: &Bench) -> Result {
    write_test_set(bench)?;
    table::start("Grading the whole series", &format!("Contestants | {COST} | Wall ms for each"));
    for (count, runs) in [(50, bench.few_runs()), (500, 1)] {
        for contestant in 0..count {
            write_right_outputs(bench, &format!("class-{count}/pupil-{contestant}"))?;
        }
        let job = bench.odjudge(&format!("grade class-{count} --tests tests --json")).writing("grades.json");
        let cost = bench.measure(runs, &job)?;
        #[derive(serde::Deserialize)]
        struct Grades {
            contestants: Vec<Graded>,
        }
        #[derive(serde::Deserialize)]
        struct Graded {
            points: f64,
        }
        let file = std::io::BufReader::new(fs::File::open(bench.path("grades.json"))?);
        let Grades { contestants } = serde_json::from_reader(file)?;
        if contestants.iter().filter(|graded| graded.points == FULL_POINTS as f64).count() != count {
            return Err("right outputs did not get full points".into());
        }
        table::row(&[&count.to_string(), &cells(cost), &number(cost.wall_ms / count as f64)]);
    }
    table::end();
    Ok(())
}

pub fn games(bench: &Bench) -> Result {
    let listing = bench.json("tasks")?;
    let tasks = listing["tasks"].as_array().ok_or("no list of tasks")?;
    table::start("The largest subtasks of `games`", &format!("Task | `input` ms | `solve` ms | `check` ms | {COST}"));
    for task in tasks.iter().filter(|task| task["series"] == "games") {
        let id = task["id"].as_str().ok_or("a task has no id")?;
        let largest = task["subtasks"].as_array().and_then(|all| all.last()?["id"].as_u64()).ok_or("no subtask")?;
        let [input, answer] = bench.test(id, largest)?;
        let steps = [
            format!("input {id} {largest}"),
            format!("solve {id} {input}"),
            format!("check {id} {input} {answer} --answer {answer}"),
        ];
        let steps = alternating(bench.few_runs(), steps.map(|arguments| bench.odjudge(&arguments)).each_ref())?;
        let total = Cost {
            wall_ms: steps.iter().map(|step| step.wall_ms).sum(),
            cpu_ms: steps.iter().map(|step| step.cpu_ms).sum(),
            peak_mib: steps.iter().map(|step| step.peak_mib).fold(0.0, f64::max),
        };
        table::row(&[id, &steps.map(|step| number(step.wall_ms)).join(" | "), &cells(total)]);
    }
    table::end();
    Ok(())
}

fn write_test_set(bench: &Bench) -> Result {
    bench.odjudge("generate 34-Z4 --out tests").run().map(drop)
}

/// Hard links to the test set's answers, so that a class fits on the disk.
fn write_right_outputs(bench: &Bench, folder: &str) -> Result {
    let tests = bench.path("tests");
    for entry in walkdir::WalkDir::new(&tests) {
        let answer = entry?.into_path();
        if answer.extension().is_some_and(|extension| extension == "ans") {
            let output = answer.strip_prefix(&tests)?.with_extension("out");
            fs::hard_link(&answer, bench.place(&format!("{folder}/{}", output.display()))?)?;
        }
    }
    Ok(())
}

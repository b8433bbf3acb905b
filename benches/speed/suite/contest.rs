//! An organizer's jobs: a whole series, a whole class, and the largest subtasks of `games`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use super::measure::{FRESH, alternating};
use super::table::{self, number};
use super::{Bench, Result};

const FULL_POINTS: u64 = 44;

pub fn whole_series(bench: &Bench) -> Result {
    write_test_set(bench)?;
    write_right_outputs(bench, "submission", 0)?;
    for (work, arguments) in [
        ("`generate 34-Z4`", format!("generate 34-Z4 --out sets/{FRESH}")),
        ("`score` from the seed, all of 34-Z4", format!("score submission --fail-under {FULL_POINTS}")),
    ] {
        table::alone(work, bench.measure(bench.few_runs(), &bench.odjudge(&arguments))?);
    }
    Ok(fs::remove_dir_all(bench.path("sets"))?)
}

pub fn grading(bench: &Bench) -> Result {
    #[derive(serde::Deserialize)]
    struct Grades {
        contestants: Vec<Graded>,
    }
    #[derive(serde::Deserialize)]
    struct Graded {
        points: f64,
    }
    write_test_set(bench)?;
    let count = bench.contestants;
    (0..count).try_for_each(|number| write_right_outputs(bench, &format!("class/pupil-{number}"), number))?;
    // Writing the class out to the disk must not run beside the grading.
    bench.job("sync", "").run()?;
    let one = bench.measure(bench.runs, &bench.odjudge("score class/pupil-0 --tests set"))?;
    let grade = |due: usize| -> Result<_> {
        let cost = bench.odjudge("grade class --tests set --json").writing("grades.json").run()?;
        let Grades { contestants } = serde_json::from_reader(BufReader::new(File::open(bench.path("grades.json"))?))?;
        let full = contestants.iter().filter(|graded| graded.points == FULL_POINTS as f64).count();
        if full == due { Ok(cost) } else { Err("right outputs did not get full points".into()) }
    };
    let all = grade(count)?;
    table::longer(&format!("`grade`, {count} contestants on 34-Z4"), all, ("one `score --tests`", one), "≤ 33 ×");
    write_right_outputs(bench, "class/late", count)?;
    table::faster("`grade` again, after one late hand-in", grade(count + 1)?, ("the first run", all), "10 ×");
    Ok(fs::remove_dir_all(bench.path("class"))?)
}

pub fn games(bench: &Bench) -> Result {
    let listing = bench.json("tasks")?;
    let tasks = listing["tasks"].as_array().ok_or("no list of tasks")?;
    let (mut ids, mut columns) = (Vec::new(), Vec::new());
    for task in tasks.iter().filter(|task| task["series"] == "games") {
        let id = task["id"].as_str().ok_or("a task has no id")?;
        let largest = task["subtasks"].as_array().and_then(|all| all.last()?["id"].as_u64()).ok_or("no subtask")?;
        let [input, answer] = bench.test(id, largest)?;
        let steps = [
            format!("input {id} {largest}"),
            format!("solve {id} {input}"),
            format!("check {id} {input} {answer} --answer {answer}"),
        ];
        columns.push(alternating(bench.few_runs(), steps.map(|arguments| bench.odjudge(&arguments)).each_ref())?);
        ids.push(id);
    }
    table::start("The largest subtasks of `games`", &format!("Wall ms | {}", ids.join(" | ")));
    for (step, name) in ["`input`", "`solve`", "`check --answer`"].into_iter().enumerate() {
        table::row(&[name, &Vec::from_iter(columns.iter().map(|costs| number(costs[step].wall_ms))).join(" | ")]);
    }
    Ok(())
}

/// Not as `tests/`, which `score` would use in place of the seed.
fn write_test_set(bench: &Bench) -> Result {
    bench.odjudge("generate 34-Z4 --out set").run().map(drop)
}

/// Hard links to the test set's answers, so that a class fits on the disk. Only in stones, where many outputs are
/// right, does each contestant get their own.
fn write_right_outputs(bench: &Bench, folder: &str, contestant: usize) -> Result {
    let tests = bench.path("set");
    for entry in walkdir::WalkDir::new(&tests) {
        let answer = entry?.into_path();
        if answer.extension().is_some_and(|extension| extension == "ans") {
            let name = answer.strip_prefix(&tests)?.with_extension("out");
            let output = bench.place(&format!("{folder}/{}", name.display()))?;
            if name.starts_with("stones") {
                write_with_detour(&answer, &output, contestant)?;
            } else {
                fs::hard_link(&answer, output)?;
            }
        }
    }
    Ok(())
}

/// Copies a stones answer, and starts its first plan with a move by `amount` and the move back.
fn write_with_detour(answer: &Path, output: &Path, amount: usize) -> Result {
    let (mut answer, mut output) = (BufReader::new(File::open(answer)?), File::create(output)?);
    for line in (&mut answer).lines() {
        match line?.parse::<i64>()? {
            -1 => writeln!(output, "-1")?,
            moves => {
                writeln!(output, "{}\nR 1 {amount}\nR 1 -{amount}", moves + 2)?;
                break;
            }
        }
    }
    io::copy(&mut answer, &mut output)?;
    Ok(())
}

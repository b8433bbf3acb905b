//! `verify`, `stress` and `strength` on a task in Python. Their time goes into starting programs, so it is
//! counted in starts of Python.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::bench::PROJECT;
use super::measure::Job;
use super::table::{self, number};
use super::{Bench, Result};

pub fn verifying(bench: &Bench) -> Result {
    copy_task(bench, "sorting", "lax")?;
    let config = fs::read_to_string(bench.path("lax/tasks.toml"))?;
    bench.write("lax/tasks.toml", &config.replace(r#"checker = "tokens""#, r#"judge = "lax_judge.py""#))?;
    let job = bench.odjudge("--tasks lax verify --seed verify").rejecting();
    in_starts(bench, "`verify`, a judge that accepts anything", &job, "≤ 250")
}

pub fn shrinking(bench: &Bench) -> Result {
    copy_task(bench, "sorting", "sorting")?;
    let job = bench.odjudge("--tasks sorting stress sorting --json -- python3 sorting/drops_repeats.py");
    in_starts(bench, "`stress`, shrinking 100 numbers to 2", &job.writing("stress.json").rejecting(), "")?;
    let result: serde_json::Value = serde_json::from_slice(&fs::read(bench.path("stress.json"))?)?;
    match result["failure"]["input"].as_str() {
        Some(input) if input.starts_with("2\n") => Ok(()),
        other => Err(format!("the failure was shrunk to {other:?}").into()),
    }
}

/// With `--against`, both must find the same.
pub fn strength(bench: &Bench) -> Result {
    copy_task(bench, "trips", "trips")?;
    for (language, task) in [("Python", "python"), ("C++", "cpp")] {
        let work = format!("`strength`, 40 lines of {language}");
        let arguments = format!("--tasks trips strength {task} --seed strength --budget 900 --json");
        let ours = bench.odjudge(&arguments).writing("ours.json").rejecting();
        let Some(other) = &bench.against else {
            in_starts(bench, &work, &ours, "")?;
            continue;
        };
        let theirs = bench.job(other, &arguments).writing("theirs.json").rejecting().run()?;
        table::faster(&work, ours.run()?, ("the earlier odjudge", theirs), "3 ×");
        if findings(&bench.path("ours.json"))? != findings(&bench.path("theirs.json"))? {
            return Err(format!("the findings in {language} differ").into());
        }
    }
    Ok(())
}

/// Each program that is proven wrong, with the number of seeds on which it gets full points.
fn findings(report: &Path) -> Result<BTreeSet<String>> {
    let report: serde_json::Value = serde_json::from_slice(&fs::read(report)?)?;
    let programs = report["tasks"][0]["programs"].as_array().ok_or("no list of programs")?;
    let wrong = programs.iter().filter(|program| !program["witness"].is_null());
    Ok(wrong.map(|program| format!("{} {}", program["name"], program["full_points"])).collect())
}

fn copy_task(bench: &Bench, task: &str, name: &str) -> Result {
    for entry in fs::read_dir(Path::new(PROJECT).join("benches/speed").join(task))? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), bench.place(&format!("{name}/{}", entry.file_name().display()))?)?;
        }
    }
    Ok(())
}

/// In one run, so that no result comes from the cache.
fn in_starts(bench: &Bench, work: &str, job: &Job, target: &str) -> Result {
    let python = bench.job(bench.python()?, "-c pass");
    let (start, cost) = (bench.measure(3 * bench.runs, &python)?.cpu_ms, job.run()?);
    let starts = format!("{} × the CPU", number(cost.cpu_ms / start));
    table::compared(work, cost, Some(("a start of Python", start)), &starts, target);
    Ok(())
}

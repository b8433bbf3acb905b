//! `verify`, `stress` and `strength` on a task in Python. Their time goes into starting programs, so it is
//! counted in starts of Python.

use std::fs;
use std::path::Path;

use super::bench::PROJECT;
use super::measure::Job;
use super::table::{self, number};
use super::{Bench, Result};

pub fn verifying(bench: &Bench) -> Result {
    copy_task(bench, "lax")?;
    let config = fs::read_to_string(bench.path("lax/tasks.toml"))?;
    bench.write("lax/tasks.toml", &config.replace(r#"checker = "tokens""#, r#"judge = "lax_judge.py""#))?;
    let job = bench.odjudge("--tasks lax verify --seed verify").rejecting();
    in_starts(bench, "`verify`, a judge that accepts anything", &job, "≤ 250")
}

pub fn shrinking(bench: &Bench) -> Result {
    copy_task(bench, "sorting")?;
    let job = bench.odjudge("--tasks sorting stress sorting --json -- python3 sorting/drops_repeats.py");
    in_starts(bench, "`stress`, shrinking 100 numbers to 2", &job.writing("stress.json").rejecting(), "")?;
    let result: serde_json::Value = serde_json::from_slice(&fs::read(bench.path("stress.json"))?)?;
    match result["failure"]["input"].as_str() {
        Some(input) if input.starts_with("2\n") => Ok(()),
        other => Err(format!("the failure was shrunk to {other:?}").into()),
    }
}

pub fn strength(bench: &Bench) -> Result {
    copy_task(bench, "sorting")?;
    let job = bench.odjudge("--tasks sorting strength --seed strength --subtask 1 --seeds 2 --mutants 4 --tries 4");
    in_starts(bench, "`strength`, 4 mutants on 2 seeds", &job, "")
}

fn copy_task(bench: &Bench, name: &str) -> Result {
    for entry in fs::read_dir(Path::new(PROJECT).join("benches/speed/sorting"))? {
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

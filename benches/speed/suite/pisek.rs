//! Scoring one output, against pisek's library in a new process.

use std::fs;

use super::bench::ODJUDGE;
use super::measure::{FRESH, Job, alternating};
use super::{Bench, Result, table};

const DRIVER: &str = include_str!("../with_pisek.py");
/// pisek's generator passes its seed on to `odjudge input`, so both sides judge the same input.
const SEED: &str = "00000000000000ab";

pub fn scoring_from_the_seed(bench: &Bench) -> Result {
    for (task, largest) in [("comet", 4), ("guards", 6)] {
        let source = bench.pisek.as_ref().map(|_| bench.baseline_source(task));
        if let Some(source) = &source {
            let odjudge = shlex::try_quote(ODJUDGE)?;
            bench.write(&format!("{task}-task/config"), &config(largest))?;
            let generator = format!("#!/bin/sh\nexec {odjudge} input {task} \"$1\" --seed \"$2\"\n");
            bench.write(&format!("{task}-task/gen.sh"), &generator)?;
            fs::copy(source, bench.path(&format!("{task}-task/solve.cpp")))?;
            for (file, extension) in bench.test(task, 1)?.iter().zip(["in", "out"]) {
                fs::copy(bench.path(file), bench.path(&format!("{task}-task/sample.{extension}")))?;
            }
            build(bench, &format!("{task}-task"))?;
        }
        for (subtask, target) in [(1, "100 ×"), (largest, "10 ×")] {
            let folder = format!("{task}-only-{subtask}");
            let output = format!("{folder}/0{subtask}.out");
            bench.place(&output)?;
            bench.odjudge(&format!("input {task} {subtask} --seed {SEED}")).writing("seeded.in").run()?;
            bench.odjudge(&format!("solve {task} seeded.in")).writing(&output).run()?;
            let ours = bench.odjudge(&format!("score {folder} --task {task} --seed {SEED} --fail-under 2"));
            let theirs = source.as_ref().and(driver(bench, &format!("check {task}-task {subtask} {SEED} {output}")));
            compare(bench, &format!("`score` from the seed, {task} {subtask}"), &ours, theirs, target)?;
        }
    }
    Ok(())
}

/// Every input of this task adds up to 1000. So each run can have a new seed, and no cached
/// expected output helps either side.
pub fn scoring_on_a_task_folder(bench: &Bench) -> Result {
    const GENERATOR: &str = r#"#include <cstdio>
#include <cstdlib>
int main(int, char **argv) {
    long long part = std::strtoull(argv[2], nullptr, 16) % 1000000000000;
    std::printf("%lld %lld\n", part, 1000 - part);
}
"#;
    const SOLUTION: &str = r#"#include <cstdio>
int main() {
    long long one, other;
    if (std::scanf("%lld %lld", &one, &other) == 2) std::printf("%lld\n", one + other);
}
"#;
    bench.write("sum/config", &config(1))?;
    bench.write("sum/gen.cpp", GENERATOR)?;
    bench.write("sum/solve.cpp", SOLUTION)?;
    bench.write("sum/sample.in", "1 2\n")?;
    bench.write("sum/sample.out", "3\n")?;
    bench.write("sum-output/01.out", "1000\n")?;
    build(bench, "sum")?;
    let ours = bench.odjudge(&format!("--tasks sum score sum-output --task sum --seed {FRESH} --fail-under 2"));
    ours.run()?;
    let theirs = driver(bench, &format!("check sum 1 {FRESH} sum-output/01.out"));
    compare(bench, "`score` on a pisek folder in C++", &ours, theirs, "10 ×")?;
    Ok(())
}

fn compare(bench: &Bench, work: &str, ours: &Job, theirs: Option<Job>, target: &str) -> Result {
    match theirs {
        Some(theirs) => {
            let [ours, theirs] = alternating(bench.runs, [ours, &theirs])?;
            table::faster(work, ours, ("pisek", theirs), target);
        }
        None => table::alone(work, bench.measure(bench.runs, ours)?),
    }
    Ok(())
}

fn config(tests: u32) -> String {
    let sections: String = (1..=tests).map(|test| format!("[test{test:02}]\npoints=2\n")).collect();
    format!(
        "[task]\nversion=v3\n[tests]\nin_gen=gen\ngen_type=opendata-v1\nout_check=tokens\n\
         {sections}[solution_solve]\nprimary=yes\n"
    )
}

fn driver(bench: &Bench, arguments: &str) -> Option<Job> {
    Some(bench.job(bench.pisek.as_ref()?, &format!("with_pisek.py {arguments}")))
}

fn build(bench: &Bench, task: &str) -> Result {
    bench.write("with_pisek.py", DRIVER)?;
    driver(bench, &format!("build {task}")).map_or(Ok(()), |job| job.run().map(drop))
}

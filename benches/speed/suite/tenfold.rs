//! Each job at its usual size and at ten times that.

use super::measure::alternating;
use super::table::{self, number, times};
use super::{Bench, Result};

const TASKS: &str = include_str!("../tenfold.toml");

pub fn growth(bench: &Bench) -> Result {
    bench.write("tenfold.toml", TASKS)?;
    table::start(
        "At ten times the size",
        "Task | File, MiB | `input` | `solve` | `check --answer` | `score` from the seed",
    );
    let odjudge = |arguments: String| bench.odjudge(&format!("--tasks tenfold.toml {arguments}"));
    let cell = |arguments: &dyn Fn(u32) -> String| -> Result<String> {
        let [usual, tenfold] = alternating(bench.few_runs(), [1, 2].map(|size| odjudge(arguments(size))).each_ref())?;
        let growth = times(tenfold.wall_ms, usual.wall_ms);
        Ok(format!("{} ms ({growth}), {} MiB", number(tenfold.wall_ms), number(tenfold.peak_mib)))
    };
    for task in ["comet", "planes", "guards", "stones"] {
        let output = |size| format!("{task}-{size}/0{size}.out");
        for size in [1, 2] {
            odjudge(format!("input {task} {size}")).writing(&format!("{size}.in")).run()?;
            bench.place(&output(size))?;
            odjudge(format!("solve {task} {size}.in")).writing(&output(size)).run()?;
        }
        table::row(&[
            task,
            &number(bench.mib("2.in")?),
            &cell(&|size| format!("input {task} {size}"))?,
            &cell(&|size| format!("solve {task} {size}.in"))?,
            &cell(&|size| format!("check {task} {size}.in {0} --answer {0}", output(size)))?,
            &cell(&|size| format!("score {task}-{size} --task {task} --fail-under 1"))?,
        ]);
    }
    Ok(())
}

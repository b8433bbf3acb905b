//! Each job at its usual size and at ten times that.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use super::checking::write_random_moves;
use super::measure::{Job, alternating};
use super::table::{self, COST, cells, times};
use super::{Bench, Result};

const TASKS: &str = include_str!("../tenfold.toml");

pub fn growth(bench: &Bench) -> Result {
    bench.write("tenfold.toml", TASKS)?;
    let title = "At ten times the size";
    table::start(title, &format!("Work, tenfold | {COST} | Wall grew | CPU grew | Memory grew"));
    let compare = |work: &str, [usual, tenfold]: [Job; 2]| -> Result {
        let [usual, tenfold] = alternating(bench.few_runs(), [&usual, &tenfold])?;
        let (wall, cpu) = (times(tenfold.wall_ms, usual.wall_ms), times(tenfold.cpu_ms, usual.cpu_ms));
        table::row(&[work, &cells(tenfold), &wall, &cpu, &times(tenfold.peak_mib, usual.peak_mib)]);
        Ok(())
    };
    for task in ["comet", "planes", "guards", "stones"] {
        let odjudge = |arguments: String| bench.odjudge(&format!("--tasks tenfold.toml {arguments}"));
        let output = |size| format!("{task}-{size}/0{size}.out");
        for size in [1, 2] {
            odjudge(format!("input {task} {size}")).writing(&format!("{size}.in")).run()?;
            bench.place(&output(size))?;
            odjudge(format!("solve {task} {size}.in")).writing(&output(size)).run()?;
        }
        let both = |arguments: &dyn Fn(u32) -> String| [1, 2].map(|size| odjudge(arguments(size)));
        compare(&format!("`input {task}`"), both(&|size| format!("input {task} {size}")))?;
        compare(&format!("`solve {task}`"), both(&|size| format!("solve {task} {size}.in")))?;
        let check = |size| format!("check {task} {size}.in {0} --answer {0}", output(size));
        compare(&format!("`check {task} --answer`"), both(&check))?;
        let score = |size| format!("score {task}-{size} --task {task} --fail-under 1");
        compare(&format!("`score`, {task} from the seed"), both(&score))?;
    }

    let usual = write_random_moves(bench)?;
    for (extension, old_header, new_header) in [("in", "1\n", "10\n"), ("out", "", "")] {
        let mut one_case = File::open(bench.path(&format!("moves.{extension}")))?;
        let mut ten_cases = File::create(bench.path(&format!("ten.{extension}")))?;
        ten_cases.write_all(new_header.as_bytes())?;
        for _ in 0..10 {
            one_case.seek(SeekFrom::Start(old_header.len() as u64))?;
            io::copy(&mut one_case, &mut ten_cases)?;
        }
    }
    let checks = [usual, "ten.in ten.out"].map(|files| bench.odjudge(&format!("check stones {files}")));
    compare("`check stones`, 10⁷ random moves", checks)?;
    table::end();
    Ok(())
}

//! `odjudge solve` on the largest subtasks.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use super::measure::{Cost, alternating};
use super::table::{self, COST, cells, times};
use super::{Bench, Result};

pub fn against_baselines(bench: &Bench) -> Result {
    table::start("Solving", &format!("Work | {COST} | Faster than the baseline | Target"));
    for (task, subtask, target) in [("comet", 4, "10 ×"), ("planes", 6, "8 ×"), ("guards", 6, "5 ×, ⅕ of the memory")]
    {
        let [input, answer] = bench.test(task, subtask)?;
        let ours = bench.odjudge(&format!("solve {task} {input}"));
        let one_thread = bench.odjudge(&format!("solve {task} {input} --jobs 1"));
        let floor = bench.floor(&input)?;
        let ([ours, one_thread, floor], baseline) = match bench.baseline(task, "")? {
            Some(baseline) => {
                let baseline = baseline.reading(&input);
                baseline.clone().writing("baseline.out").run()?;
                bench.job("cmp", &format!("baseline.out {answer}")).run()?;
                let [costs @ .., baseline] = alternating(bench.runs, [&ours, &one_thread, &floor, &baseline])?;
                (costs, Some(baseline))
            }
            None => (alternating(bench.runs, [&ours, &one_thread, &floor])?, None),
        };
        let lead = |cost: Cost| baseline.map_or(String::new(), |baseline| times(baseline.wall_ms, cost.wall_ms));
        table::row(&[&format!("**`solve {task}`, subtask {subtask}**"), &cells(ours), &lead(ours), target]);
        table::row(&["with `--jobs 1`", &cells(one_thread), &lead(one_thread), ""]);
        if let Some(baseline) = baseline {
            table::row(&["baseline", &cells(baseline), "", ""]);
        }
        table::row(&[&format!("floor: reading {} MB", bench.megabytes(&input)?), &cells(floor), "", ""]);
    }
    table::end();
    Ok(())
}

pub fn guards_for_any_turns(bench: &Bench) -> Result {
    let [input, _] = bench.test("guards", 6)?;
    let with_turns = |exponent| -> Result<_> {
        let name = format!("guards-k{exponent}.in");
        let (mut board, mut header) = (BufReader::new(File::open(bench.path(&input))?), String::new());
        board.read_line(&mut header)?;
        let (sides, _) = header.rsplit_once(' ').ok_or("the input has no header")?;
        let mut changed = File::create(bench.path(&name))?;
        writeln!(changed, "{sides} {}", 10u64.pow(exponent))?;
        io::copy(&mut board, &mut changed)?;
        Ok(bench.odjudge(&format!("solve guards {name}")))
    };
    let [usual, few, many] = alternating(bench.runs, [&with_turns(9)?, &with_turns(5)?, &with_turns(18)?])?;
    table::start(
        "Guards for any number of turns",
        &format!("Subtask 6's board | {COST} | Of the time at 10⁹ | Target"),
    );
    table::row(&["K = 10⁹", &cells(usual), "", ""]);
    for (turns, cost) in [("K = 10⁵", few), ("K = 10¹⁸", many)] {
        table::row(&[turns, &cells(cost), &times(cost.wall_ms, usual.wall_ms), "≤ 2 ×"]);
    }
    table::end();
    Ok(())
}

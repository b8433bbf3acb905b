//! `odjudge solve` on the largest subtasks.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use super::measure::alternating;
use super::{Bench, Result, table};

pub fn against_baselines(bench: &Bench) -> Result {
    for (task, subtask, target) in [("comet", 4, "16 ×"), ("planes", 6, "12 ×"), ("guards", 6, "10 ×")] {
        let [input, answer] = bench.test(task, subtask)?;
        let ours = bench.odjudge(&format!("solve {task} {input}"));
        let baseline = bench.baseline(task, "")?.reading(&input);
        baseline.clone().writing("baseline.out").run()?;
        bench.job("cmp", &format!("baseline.out {answer}")).run()?;
        let [ours, floor, baseline] = alternating(bench.runs, [&ours, &bench.floor(&input)?, &baseline])?;
        table::faster(&format!("`solve {task}`, subtask {subtask}"), ours, ("baseline", baseline), target);
        if task == "comet" {
            table::longer("the same", ours, ("reading the file", floor), "≤ 3 ×");
        }
    }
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
    for (turns, cost) in [("10⁵", few), ("10¹⁸", many)] {
        table::longer(&format!("`solve guards`, K = {turns}"), cost, ("K = 10⁹", usual), "≤ 2 ×");
    }
    Ok(())
}

//! Files of millions of tiny cases.

use std::fs::File;
use std::io::{BufWriter, Write};

use super::measure::alternating;
use super::table::{self, number};
use super::{Bench, Result};

const POT: &str = "2 1 1 0 0";
const TOKENS: &str = "1 1";
const SMALLEST_CASES: [(&str, &str); 11] = [
    ("planes", "1 1 1"),
    ("stones", "1 1 o o"),
    ("tokens", TOKENS),
    ("pot", POT),
    ("pointing", "2 1 1"),
    ("chocolate", "1 1 2"),
    ("dice", "1 1 1"),
    ("cube", "1 E 0 1 0"),
    ("wolves", "1 W .S W."),
    ("sprouts", "1 1"),
    ("polynomial", "2 0 0 0"),
];
const FILE_BYTES: usize = 10 << 20;

pub fn trivial_pots(bench: &Bench) -> Result {
    write_cases(bench, "pot.in", POT, 1_000_000)?;
    write_cases(bench, "tokens.in", TOKENS, 1_000_000)?;
    let jobs = [&bench.odjudge("solve pot pot.in"), &bench.odjudge("solve tokens tokens.in")];
    let [pot, tokens] = alternating(bench.few_runs(), jobs)?;
    table::longer("`solve pot`, 10⁶ trivial cases", pot, ("`tokens`", tokens), "≤ 5 ×");
    Ok(())
}

pub fn memory(bench: &Bench) -> Result {
    let (mut solving, mut checking) = (Vec::new(), Vec::new());
    for (task, case) in SMALLEST_CASES {
        write_cases(bench, "tiny.in", case, FILE_BYTES / (case.len() + 1))?;
        let solved = bench.odjudge(&format!("solve {task} tiny.in")).writing("tiny.out").run()?;
        solving.push(number(solved.peak_mib / bench.mib("tiny.in")?));
        let checked = bench.odjudge(&format!("check {task} tiny.in tiny.out")).run()?;
        checking.push(number(checked.peak_mib / bench.mib("tiny.in tiny.out")?));
    }
    let tasks = SMALLEST_CASES.map(|(task, _)| task).join(" | ");
    table::start("Millions of tiny cases", &format!("Peak memory, × the files | {tasks}"));
    table::row(&["`solve`", &solving.join(" | ")]);
    table::row(&["`check`", &checking.join(" | ")]);
    Ok(())
}

fn write_cases(bench: &Bench, name: &str, case: &str, count: usize) -> Result {
    let mut file = BufWriter::new(File::create(bench.path(name))?);
    writeln!(file, "{count}")?;
    (0..count).try_for_each(|_| writeln!(file, "{case}"))?;
    Ok(file.flush()?)
}

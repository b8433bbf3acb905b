//! `odjudge check` on long outputs.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::measure::alternating;
use super::{Bench, Result, table};

const SIDE: usize = 500;
const MOVES: usize = 1_000_000;

pub fn against_baselines(bench: &Bench) -> Result {
    let files = write_random_moves(bench)?;
    let (ours, baseline) = (bench.odjudge(&format!("check stones {files}")), bench.baseline("stones_check", files)?);
    let [ours, baseline] = alternating(bench.runs.min(7), [&ours, &baseline])?;
    table::faster("`check stones`, 10⁶ random moves", ours, ("baseline", baseline), "25 ×");

    let [input, answer] = bench.test("guards", 6)?;
    fs::copy(bench.path(&answer), bench.path("guards.out"))?;
    let ours = bench.odjudge(&format!("check guards {input} guards.out --answer {answer}"));
    let [ours, cmp] = alternating(3 * bench.runs, [&ours, &bench.job("cmp", &format!("guards.out {answer}"))])?;
    table::longer("`check guards --answer`, subtask 6", ours, ("`cmp`", cmp), "≤ 4 ×");
    Ok(())
}

/// Writes one stones case of 500 × 500, whose target is wherever the moves lead. Returns the names of the input
/// and the output.
fn write_random_moves(bench: &Bench) -> Result<&'static str> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut board: Vec<Vec<u8>> = (0..SIDE).map(|_| (0..SIDE).map(|_| b"o."[below(2)]).collect()).collect();
    let mut input = BufWriter::new(File::create(bench.path("moves.in"))?);
    let mut output = BufWriter::new(File::create(bench.path("moves.out"))?);
    writeln!(input, "1\n{SIDE} {SIDE}\n{}", String::from_utf8(board.join(&b'\n'))?)?;
    writeln!(output, "{MOVES}")?;
    for _ in 0..MOVES {
        let (is_row, line, amount) = (below(2) == 0, below(SIDE), below(SIDE));
        writeln!(output, "{} {} {amount}", if is_row { 'R' } else { 'C' }, line + 1)?;
        if is_row {
            board[line].rotate_right(amount);
        } else {
            let mut column: Vec<_> = board.iter().map(|row| row[line]).collect();
            column.rotate_right(amount);
            board.iter_mut().zip(column).for_each(|(row, cell)| row[line] = cell);
        }
    }
    writeln!(input, "{}", String::from_utf8(board.join(&b'\n'))?)?;
    input.flush().and(output.flush())?;
    Ok("moves.in moves.out")
}

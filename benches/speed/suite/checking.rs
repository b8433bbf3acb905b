//! `odjudge check` on long outputs.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::measure::alternating;
use super::table::{self, COST, cells, times};
use super::{Bench, Result};

const SIDE: usize = 500;
const MOVES: usize = 1_000_000;

pub fn against_baselines(bench: &Bench) -> Result {
    table::start("Checking", &format!("Work | {COST} | Against the other program | Target"));
    let files = write_random_moves(bench)?;
    let (ours, floor) = (bench.odjudge(&format!("check stones {files}")), bench.floor(files)?);
    let ([ours, floor], baseline) = match bench.baseline("stones_check", files)? {
        Some(baseline) => {
            let [costs @ .., baseline] = alternating(bench.runs, [&ours, &floor, &baseline])?;
            (costs, Some(baseline))
        }
        None => (alternating(bench.runs, [&ours, &floor])?, None),
    };
    let lead = baseline.map_or(String::new(), |baseline| times(baseline.wall_ms, ours.wall_ms) + " faster");
    table::row(&["**`check stones`, 500 × 500, 10⁶ random moves**", &cells(ours), &lead, "12 ×"]);
    if let Some(baseline) = baseline {
        table::row(&["baseline", &cells(baseline), "", ""]);
    }
    table::row(&[&format!("floor: reading {} MB", bench.megabytes(files)?), &cells(floor), "", ""]);

    let [input, answer] = bench.test("guards", 6)?;
    fs::copy(bench.path(&answer), bench.path("guards.out"))?;
    let files = format!("{input} guards.out {answer}");
    let ours = bench.odjudge(&format!("check guards {input} guards.out --answer {answer}"));
    let cmp = bench.job("cmp", &format!("guards.out {answer}"));
    let [ours, cmp, floor] = alternating(3 * bench.runs, [&ours, &cmp, &bench.floor(&files)?])?;
    let lag = times(ours.wall_ms, cmp.wall_ms) + " its time";
    table::row(&["**`check guards --answer`, subtask 6**", &cells(ours), &lag, "≤ 4 ×"]);
    table::row(&["`cmp` on the two outputs", &cells(cmp), "", ""]);
    table::row(&[&format!("floor: reading {} MB", bench.megabytes(&files)?), &cells(floor), "", ""]);
    table::end();
    Ok(())
}

/// Writes one stones case, whose target is wherever the moves lead. Returns the names of the input
/// and the output.
pub fn write_random_moves(bench: &Bench) -> Result<&'static str> {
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

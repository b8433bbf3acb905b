//! What the stones page is told: each case with the output's moves, or else the reference's.

use std::fmt::Write;

use serde_json::{Value, json};

use super::drawing::{Drawing, check_size, packed};
use crate::base::{Error, Result, Scanner};
use crate::checkers::stones::replay;
use crate::problems::Problem;
use crate::problems::stones::moves::{self, Move};
use crate::problems::stones::{Case, Plan, Stones};
use crate::solvers::Solver;

pub(crate) const DRAWING: Drawing = Drawing {
    scripts: &[include_str!("../../templates/view/replay.js"), include_str!("../../templates/view/stones.js")],
    data,
};

fn data(input: &[u8], output: Option<&[u8]>) -> Result<Value> {
    let cases = Stones::read_input(&mut Scanner::new(input)).map_err(Error::from)?;
    cases.iter().try_for_each(|case| check_size(&case.start))?;
    let drawn: Vec<_> = match output.map(Scanner::new) {
        Some(mut scanner) => {
            let mut is_readable = true;
            let next = |case| {
                let reading = if is_readable { read(case, &mut scanner) } else { Reading::BrokenOff(Vec::new()) };
                is_readable = matches!(reading, Reading::Whole(_));
                case_data(case, reading)
            };
            cases.iter().map(next).collect()
        }
        None => {
            cases.iter().zip(Stones::solve(&cases)?).map(|(case, plan)| case_data(case, Reading::Whole(plan))).collect()
        }
    };
    Ok(json!({ "hasOutput": output.is_some(), "cases": drawn }))
}

/// What an output says of one case.
enum Reading {
    Whole(Plan),
    /// The moves before the place where it is malformed, which are still worth a look.
    BrokenOff(Vec<Move>),
}

fn read(case: &Case, scanner: &mut Scanner) -> Reading {
    let mut plan = Vec::new();
    let is_whole = match moves::read_count(case, scanner) {
        Ok(None) => return Reading::Whole(None),
        Ok(Some(count)) => moves::read(case, 1..=count, count, scanner, &mut plan).is_ok(),
        Err(_) => false,
    };
    if is_whole { Reading::Whole(Some(plan)) } else { Reading::BrokenOff(plan) }
}

/// The outcome is a key of the script's `OUTCOMES`.
fn case_data(case: &Case, reading: Reading) -> Value {
    let (is_right, outcome, plan) = match reading {
        Reading::BrokenOff(plan) => (false, if plan.is_empty() { "unreadable" } else { "breaksOff" }, plan),
        Reading::Whole(None) if case.is_solvable() => (false, "givesUp", Vec::new()),
        Reading::Whole(None) => (true, "impossible", Vec::new()),
        Reading::Whole(Some(plan)) if replay(&case.start, plan.iter().copied()) == case.target => {
            (true, "reaches", plan)
        }
        Reading::Whole(Some(plan)) => (false, if case.is_solvable() { "misses" } else { "triesInVain" }, plan),
    };
    let mut moves = String::new();
    for step in plan {
        let _ = write!(moves, "{} {} {},", step.axis.letter(), step.line + 1, step.amount);
    }
    json!({
        "rows": case.rows(),
        "columns": case.columns(),
        "start": packed(&case.start),
        "target": packed(&case.target),
        "moves": moves,
        "isRight": is_right,
        "outcome": outcome,
    })
}

//! What the stones page is told: each case with the output's moves, or else the reference's.

use std::fmt::Write;

use serde_json::{Value, json};

use super::drawing::{Drawing, check_size, packed};
use crate::base::{Error, Result, Scanner};
use crate::checkers::stones::replay;
use crate::problems::Problem;
use crate::problems::stones::{Case, Plan, Stones, read_plan};
use crate::solvers::Solver;

pub(crate) const DRAWING: Drawing = Drawing {
    scripts: &[include_str!("../../templates/view/replay.js"), include_str!("../../templates/view/stones.js")],
    data,
};

fn data(input: &[u8], output: Option<&[u8]>) -> Result<Value> {
    let cases = Stones::read_input(&mut Scanner::new(input)).map_err(Error::from)?;
    cases.iter().try_for_each(|case| check_size(&case.start))?;
    let plans = match output.map(Scanner::new) {
        // The cases before an unreadable one are still worth a look.
        Some(mut scanner) => cases.iter().map_while(|case| read_plan(case, &mut scanner).ok()).collect(),
        None => Stones::solve(&cases)?,
    };
    let drawn: Vec<_> = cases.iter().enumerate().map(|(index, case)| case_data(case, plans.get(index))).collect();
    Ok(json!({ "hasOutput": output.is_some(), "cases": drawn }))
}

/// The outcome is a key of the script's `OUTCOMES`.
fn case_data(case: &Case, plan: Option<&Plan>) -> Value {
    let (is_right, outcome) = match plan {
        None => (false, "unreadable"),
        Some(None) if case.is_solvable() => (false, "givesUp"),
        Some(None) => (true, "impossible"),
        Some(Some(moves)) if replay(&case.start, moves.iter().copied()) == case.target => (true, "reaches"),
        Some(Some(_)) if case.is_solvable() => (false, "misses"),
        Some(Some(_)) => (false, "triesInVain"),
    };
    let mut moves = String::new();
    for step in plan.into_iter().flatten().flatten() {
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

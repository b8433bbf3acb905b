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
    let cases = Stones::read_input(&mut Scanner::new(input)).map_err(Error::new)?;
    cases.iter().try_for_each(|case| check_size(&case.start))?;
    let plans = match output.map(Scanner::new) {
        // The cases before an unreadable one are still worth a look.
        Some(mut scanner) => cases.iter().map_while(|case| read_plan(case, &mut scanner).ok()).collect(),
        None => Stones::solve(&cases)?,
    };
    let author = if output.is_some() { "The output" } else { "The reference" };
    let drawn: Vec<_> =
        cases.iter().enumerate().map(|(index, case)| case_data(case, plans.get(index), author)).collect();
    Ok(json!({ "hasOutput": output.is_some(), "cases": drawn }))
}

fn case_data(case: &Case, plan: Option<&Plan>, author: &str) -> Value {
    let (is_right, outcome) = match plan {
        None => (false, "cannot be read this far"),
        Some(None) if case.is_solvable() => (false, "says -1, but the target can be reached"),
        Some(None) => (true, "says -1, and indeed no moves reach the target"),
        Some(Some(moves)) if replay(&case.start, moves.iter().copied()) == case.target => (true, "reaches the target"),
        Some(Some(_)) if case.is_solvable() => (false, "misses the target"),
        Some(Some(_)) => (false, "gives moves, but no moves reach the target"),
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
        "outcome": format!("{author} {outcome}."),
    })
}

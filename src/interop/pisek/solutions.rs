//! The `[solution_NAME]` sections: the primary solution, and what the others should get.

use super::programs::{Part, program};
use super::settings::{Settings, Value};
use super::test_sections::Test;
use crate::base::{Expectation, Points, Result, Verdict};
use crate::parts::{Role, Solution};
use crate::program::Program;

pub(super) fn load(settings: &Settings, tests: &[Test]) -> Result<(Option<Program>, Vec<Solution<Program>>)> {
    let last = tests.last().map_or(0, |test| test.number as usize);
    let mut primary = None;
    let mut others = Vec::new();
    for section in settings.section_names() {
        let Some(name) = section.strip_prefix("solution_") else { continue };
        let sections = [section, "solutions"];
        let run = settings.filled(&sections, "run")?.map(Value::text).filter(|run| *run != "@auto").unwrap_or(name);
        let written = settings.filled(&sections, "tests")?;
        let mut expected = written.map_or(Ok(vec![Expectation::Anything; last + 1]), |value| verdicts(value, tests))?;
        if settings.flag(&sections, "primary", false)? {
            let all_pass = expected[last + 1 - tests.len()..].iter().all(|expected| *expected == Expectation::PASSES);
            if let Some(written) = written.filter(|written| written.text() != "@auto" && !all_pass) {
                return Err(written.error("the primary solution has to pass every test"));
            }
            if primary.replace(program(settings, Part::PrimarySolution, run)?).is_some() {
                return Err(settings.required(&sections, "primary")?.error("another solution is primary already"));
            }
            continue;
        }
        let points = |key| -> Result<Option<Points>> {
            settings.filled(&sections, key)?.map_or(Ok(None), |value| value.points("X"))
        };
        others.push(Solution {
            role: Role::Other,
            mistake: None,
            name: name.to_owned(),
            solver: program(settings, Part::OtherSolution, run)?,
            on_samples: expected.remove(0),
            on_subtasks: expected,
            least_points: points("points")?.or(points("points_min")?),
            most_points: points("points")?.or(points("points_max")?),
        });
    }
    if primary.is_none() && !others.is_empty() {
        return Err(settings.error("no solution has `primary=yes`"));
    }
    Ok((primary, others))
}

/// One for the samples, and one for each test.
fn verdicts(value: Value, tests: &[Test]) -> Result<Vec<Expectation>> {
    let last = tests.last().map_or(0, |test| test.number as usize);
    let marks = match value.text() {
        "@all" => "1".repeat(last + 1),
        "@any" | "@auto" => "X".repeat(last + 1),
        // Versions of pisek differ on whether samples that do not exist have a character.
        marks if tests.len() == last && marks.chars().count() == last => format!("X{marks}"),
        marks => marks.to_owned(),
    };
    if marks.chars().count() != last + 1 {
        return Err(value.error(format_args!("give {} characters: the samples, then each test", last + 1)));
    }
    let verdict = |mark| match mark {
        '1' | 'A' => Ok(Expectation::PASSES),
        'S' => Ok(Expectation::AboveFull),
        'P' => Ok(Expectation::Is(Verdict::Partial)),
        'W' => Ok(Expectation::Is(Verdict::Wrong)),
        'T' => Ok(Expectation::TOO_SLOW),
        '!' => Ok(Expectation::Dies),
        'N' => Ok(Expectation::Is(Verdict::Malformed)),
        '0' => Ok(Expectation::Fails),
        'X' => Ok(Expectation::Anything),
        _ => Err(value.error("each character is one of 1 A S P W T ! N 0 X")),
    };
    marks.chars().map(verdict).collect()
}

/// Whether some solution is declared to pass this test, its predecessors, and nothing else.
pub(super) fn has_one_for(test: &Test, tests: &[Test], others: &[Solution<Program>]) -> bool {
    let scored = || tests.iter().filter(|other| other.number > 0);
    let belongs = |other: &Test| other.number == test.number || test.predecessors.contains(&other.number);
    let fits = |solution: &Solution<Program>| {
        scored()
            .zip(&solution.on_subtasks)
            .all(|(other, expected)| belongs(other) == (*expected == Expectation::PASSES))
    };
    scored().all(belongs) || others.iter().any(fits)
}

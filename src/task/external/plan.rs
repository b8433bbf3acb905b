//! Which inputs each subtask has.

use std::path::PathBuf;

use glob::Pattern;

use super::generator::{Generator, Order};
use crate::base::text::escape;
use crate::base::{Result, fail};
use crate::config::recipe::{Generated, Inputs, Recipe};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Planned {
    File(PathBuf),
    /// By the built-in generator if the task has none of its own.
    Generated(Order),
}

pub(super) struct Plan {
    /// In the order of [`Recipe::subtasks`]; none is empty.
    pub(super) subtasks: Vec<Vec<Planned>>,
    listed: Vec<Order>,
}

impl Plan {
    pub(super) fn new(recipe: &Recipe, generator: Option<&Generator>) -> Result<Self> {
        let listed = generator.map_or(Ok(Vec::new()), Generator::list)?;
        let subtasks = recipe.subtasks.iter().map(|inputs| inputs_of(inputs, &listed)).collect::<Result<_>>()?;
        Ok(Self { subtasks, listed })
    }

    pub(super) fn warnings(&self, recipe: &Recipe) -> Vec<String> {
        let checks = &recipe.checks;
        let mut warnings = checks.warnings.clone();
        let all = || self.subtasks.iter().flatten();
        for order in self.listed.iter().filter(|order| order.copy == 1 && !checks.allows_unused_inputs) {
            if !all().any(|planned| matches!(planned, Planned::Generated(used) if used == order)) {
                warnings.push(format!("the generator's input `{}` belongs to no subtask", escape(&order.name)));
            }
        }
        let last = self.subtasks.last().filter(|_| checks.wants_all_inputs_in_last);
        if last.is_some_and(|last| all().any(|planned| !last.contains(planned))) {
            warnings.push("the last subtask does not have all the inputs".to_owned());
        }
        for (inputs, planned) in recipe.subtasks.iter().zip(&self.subtasks) {
            if checks.wants_one_input_each && planned.len() > 1 {
                warnings.push(format!("subtask {} has {} inputs, not one", inputs.subtask, planned.len()));
            }
        }
        warnings
    }
}

fn inputs_of(inputs: &Inputs, listed: &[Order]) -> Result<Vec<Planned>> {
    let orders: Vec<_> = match &inputs.generated {
        Generated::Numbered { tests, each } => {
            let copies = |test: &u32| {
                let name = test.to_string();
                (1..=*each).map(move |copy| Order { name: name.clone(), copy, is_seeded: true })
            };
            tests.iter().flat_map(copies).collect()
        }
        Generated::Matching(globs) => listed.iter().filter(|order| matches(globs, order)).cloned().collect(),
    };
    let files = inputs.files.iter().cloned().map(Planned::File);
    let planned: Vec<_> = files.chain(orders.into_iter().map(Planned::Generated)).collect();
    if planned.is_empty() {
        fail!("subtask {} has no input: no file and no generated input matches its `in_globs`", inputs.subtask);
    }
    Ok(planned)
}

/// Pisek puts the seed into a seeded input's file name, and patterns may count on that.
fn matches(globs: &[Pattern], order: &Order) -> bool {
    let plain = format!("{}.in", order.name);
    let seeded = format!("{}_{:016x}.in", order.name, 0);
    globs.iter().any(|glob| glob.matches(&plain) || (order.is_seeded && glob.matches(&seeded)))
}

//! The practice inputs that a site ships, for a subtask whose inputs or answers only a program can make.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::folder::Folder;
use crate::base::{Result, Seed, fail};
use crate::system::file::MIB;
use crate::task::{Instance, Task};
use crate::wasm::rules::in_each_language;

/// A subtask gets no further input once it has this many bytes, to keep the site small.
const ENOUGH_BYTES: usize = 8 * MIB as usize;

/// The seed of a subtask's input of this number, as in templates/site/input.js.
pub(super) fn seed(number: usize) -> Seed {
    Seed::new(&format!("site-{number}"))
}

/// Packs up to `wanted` inputs, and returns their addresses.
///
/// An input that the contest has too would give its answer away. So none equals a fixed file of any task,
/// and none comes from a generator that gives the same input for another seed.
pub(super) fn ship(
    folder: &Folder,
    all_tasks: &[Arc<Task>],
    task: &Task,
    subtask: u32,
    wanted: usize,
    is_checked: bool,
) -> Result<Vec<Value>> {
    let mut seeded = Vec::new();
    for test in task.tests(subtask)? {
        seeded.extend(task.is_seeded(test)?.then_some(test));
    }
    let hash = |instance: &Instance| blake3::hash(&instance.input());
    let (mut shipped, mut bytes, mut seen) = (Vec::new(), 0, HashSet::new());
    for (&test, number) in seeded.iter().cycle().zip(1..=wanted + seeded.len()) {
        if shipped.len() == wanted || bytes >= ENOUGH_BYTES {
            break;
        }
        if number <= seeded.len() {
            seen.insert(hash(&task.generate_unvalidated(test, &seed(0))?));
        }
        let instance = task.generate(test, &seed(number))?;
        let is_fixed = all_tasks.iter().any(|any| any.has_fixed_input(&instance.input()));
        if seen.insert(hash(&instance)) && !is_fixed && task.recognise(&instance.data, None).is_none() {
            bytes += instance.input().len();
            shipped.push(pack(folder, task, &instance, is_checked)?);
        }
    }
    Ok(shipped)
}

/// Packs up to `wanted` of a package's own inputs.
pub(super) fn ship_fixed(
    folder: &Folder,
    task: &Task,
    subtask: u32,
    wanted: usize,
    is_checked: bool,
) -> Result<Vec<Value>> {
    let tests = task.tests(subtask)?.into_iter().take(wanted);
    tests.map(|test| pack(folder, task, &task.generate(test, &seed(0))?, is_checked)).collect()
}

/// The input. If the page checks outputs, also what it needs for that: the answer or the reference's value, and what
/// each declared mistake makes of the input.
fn pack(folder: &Folder, task: &Task, instance: &Instance, is_checked: bool) -> Result<Value> {
    let (mut stored, mut mistakes, mut best) = (Vec::new(), Vec::new(), None);
    if is_checked {
        let needs_answer = task.judging.checker.needs_answer();
        stored.push(folder.pack(&if needs_answer { instance.answer()? } else { Default::default() })?);
        if task.info.objective.is_some() && task.judging.has_answers() {
            let judgement = instance.check(&instance.answer()?);
            let Some(measure) = &judgement.measure else { fail!("{}", judgement.local_message()) };
            best = Some(measure.value.exact());
        }
        for solution in &task.judging.solutions {
            if let Some(mistake) = &solution.mistake
                && let Some(output) = instance.output_of(&*solution.solver)
                && !instance.check(output.text()).verdict.passes()
            {
                stored.push(folder.pack(output.text())?);
                mistakes.push(in_each_language(|language| mistake.render(language)));
            }
        }
    }
    Ok(json!({ "input": folder.pack(&instance.input())?, "stored": stored, "mistakes": mistakes, "best": best }))
}

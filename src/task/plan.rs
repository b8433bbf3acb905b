//! Which inputs each subtask has.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use glob::Pattern;

use super::info::{Subtask, TaskInfo};
use super::programs::GeneratorProgram;
use super::protocol::InputName;
use super::recipe::{Recipe, Selection, SubtaskRecipe};
use crate::base::text::escape;
use crate::base::{Context, Result, Seed, fail};
use crate::builtin::SubtaskLimits;
use crate::parts::{Generated, GeneratorPart, SAMPLES, TestId};
use crate::program::Program;

#[derive(Default)]
pub(crate) struct Plan {
    /// In the order of the task's subtasks; none is empty.
    pub(crate) subtasks: Vec<Vec<Planned>>,
    /// The test under which a shared input is judged, where that is not its subtask.
    pub(crate) first_tests: BTreeMap<TestId, u32>,
    /// What `verify` should mention about them.
    pub(crate) warnings: Vec<String>,
}

/// Where one input comes from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Planned<G = Box<dyn GeneratorPart>> {
    File(PathBuf),
    Generated(G),
}

impl Plan {
    /// May run the generator, to get its list of inputs.
    pub(super) fn new(info: &TaskInfo, recipe: &Recipe) -> Result<Self> {
        let start = |(program, protocol): &(Program, &'static _)| {
            Arc::new(GeneratorProgram::new(info, recipe, program, protocol))
        };
        let shared = recipe.generator.as_ref().map(start);
        let listed = shared.as_deref().map_or(Ok(Vec::new()), GeneratorProgram::list)?;
        let named = Vec::from_iter(recipe.subtasks.iter().map(|subtask| inputs_of(subtask, &listed)));
        let first_tests = if recipe.conventions.judges_under_first_test {
            first_tests(info, recipe, &named)
        } else {
            BTreeMap::new()
        };
        let mut plan = Self { subtasks: Vec::new(), first_tests, warnings: warnings(info, recipe, &listed, &named) };

        for ((&Subtask { id, ref best, .. }, own), named) in info.subtasks.iter().zip(&recipe.subtasks).zip(named) {
            if named.is_empty() {
                fail!("subtask {id} has no input: no file and no generated input matches its `in_globs`");
            }
            let version = own.generator_version.unwrap_or(info.generator_version);
            let names = || {
                named.iter().filter_map(|input| if let Planned::Generated(name) = input { Some(name) } else { None })
            };
            let generators: Vec<_> = match &own.generators[..] {
                [] => shared.iter().cloned().collect(),
                own => own.iter().map(start).collect(),
            };
            let mut inputs = Vec::from_iter(own.files.iter().cloned().map(Planned::File));
            for (generator, position) in generators.iter().zip(0..) {
                inputs.extend(names().map(|input| {
                    // Frozen: each generator has a hundred numbers, so that more inputs change no other's seed.
                    let (copy, is_seeded) = (input.copy + 100 * position, input.is_seeded && generator.gets_seed());
                    Planned::Generated(generator.part_for(InputName { copy, is_seeded, ..input.clone() }, id, version))
                }));
            }
            if let (Some(limits), []) = (&own.limits, &generators[..]) {
                inputs.extend(names().map(|input| {
                    let test = TestId { subtask: id, part: input.copy };
                    Planned::Generated(Box::new(BuiltInInput {
                        limits: limits.clone(),
                        task: info.id.clone(),
                        version: recipe.version_for(info, own),
                        is_pinned: own.generator_version.is_some(),
                        test,
                    }) as _)
                }));
            } else if names().next().is_some() && !generators.iter().any(|generator| generator.gets_seed()) {
                plan.warnings.push(format!(
                    "subtask {id} is the same for every seed: its generator's `args` have no `{{seed}}`"
                ));
            }
            if !best.is_empty() && best.len() != inputs.len() {
                fail!("the `best` of subtask {id} needs one value for each of its inputs, {} in all", inputs.len());
            }
            plan.subtasks.push(inputs);
        }
        Ok(plan)
    }
}

/// For each input that an earlier test has too, that test.
fn first_tests(info: &TaskInfo, recipe: &Recipe, subtasks: &[Vec<Planned<InputName>>]) -> BTreeMap<TestId, u32> {
    let mut first =
        HashMap::<_, _>::from_iter(recipe.samples.iter().map(|path| (Planned::File(path.clone()), SAMPLES)));
    let mut shared = BTreeMap::new();
    for (&Subtask { id, .. }, inputs) in info.subtasks.iter().zip(subtasks) {
        for (input, part) in inputs.iter().zip(1..) {
            let test = *first.entry(input.clone()).or_insert(id);
            shared.extend((test != id).then_some((TestId { subtask: id, part }, test)));
        }
    }
    shared
}

/// One input from the built-in generator.
struct BuiltInInput {
    limits: Arc<dyn SubtaskLimits>,
    task: String,
    version: u32,
    /// Whether the subtask names the version itself.
    is_pinned: bool,
    test: TestId,
}

impl GeneratorPart for BuiltInInput {
    fn generate(&self, seed: &Seed) -> Result<Generated> {
        self.generate_in(self.version, seed)
    }

    fn generate_in(&self, version: u32, seed: &Seed) -> Result<Generated> {
        let Self { limits, task, test, .. } = self;
        let version = if self.is_pinned { self.version } else { version };
        let input = limits.generate(version, &mut seed.stream(task, version, test.subtask, test.part));
        Ok(Generated { input: input.context(|| format!("cannot generate {task} {test}"))?, generator_seed: None })
    }
}

fn inputs_of(subtask: &SubtaskRecipe, listed: &[InputName]) -> Vec<Planned<InputName>> {
    let generated: Vec<_> = match &subtask.generated {
        Selection::Numbered { tests, each } => {
            let copies =
                |&test: &u32| (1..=*each).map(move |copy| InputName { name: test.to_string(), copy, is_seeded: true });
            tests.iter().flat_map(copies).collect()
        }
        Selection::Matching(globs) => listed.iter().filter(|input| matches(globs, input)).cloned().collect(),
    };
    subtask.files.iter().cloned().map(Planned::File).chain(generated.into_iter().map(Planned::Generated)).collect()
}

/// Whether a pattern takes the input. pisek puts the seed into a seeded input's file name, and
/// patterns may count on that.
fn matches(globs: &[Pattern], input: &InputName) -> bool {
    let plain = format!("{}.in", input.name);
    let seeded = format!("{}_{:016x}.in", input.name, 0);
    globs.iter().any(|glob| glob.matches(&plain) || (input.is_seeded && glob.matches(&seeded)))
}

fn warnings(
    info: &TaskInfo,
    recipe: &Recipe,
    listed: &[InputName],
    subtasks: &[Vec<Planned<InputName>>],
) -> Vec<String> {
    let checks = &recipe.checks;
    let mut warnings = checks.warnings.clone();
    let all = || subtasks.iter().flatten();
    for input in listed.iter().filter(|input| input.copy == 1 && !checks.allows_unused_inputs) {
        if !all().any(|planned| matches!(planned, Planned::Generated(used) if used == input)) {
            warnings.push(format!("the generator's input `{}` belongs to no subtask", escape(&input.name)));
        }
    }
    let last = subtasks.last().filter(|_| checks.wants_all_inputs_in_last);
    if last.is_some_and(|last| all().any(|planned| !last.contains(planned))) {
        warnings.push("the last subtask does not have all the inputs".to_owned());
    }
    for (subtask, planned) in info.subtasks.iter().zip(subtasks) {
        if checks.wants_one_input_each && planned.len() > 1 {
            warnings.push(format!("subtask {} has {} inputs, not one", subtask.id, planned.len()));
        }
    }
    let wants_validation = info.subtasks.iter().any(|subtask| !checks.not_validated.contains(&subtask.id));
    if wants_validation && recipe.validator.is_none() && recipe.built_in.is_none() && recipe.package.is_none() {
        warnings.push("the task has no validator, so nothing checks that its inputs keep the limits".to_owned());
    }
    warnings
}

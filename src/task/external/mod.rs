//! An organizer's task: programs and files, perhaps mixed with the parts of a built-in task.

pub(crate) mod build;
pub(crate) mod cache;
mod generator;
mod instance;
mod judge;
mod parts;
mod plan;
mod program;
mod text;
mod validator;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use toml::Spanned;

use self::instance::ExternalInstance;
use self::parts::{Contender, Parts};
use self::plan::{Plan, Planned};
use self::validator::Validator;
use super::{Instance, Origin, Role, Sample, Solution, Task, TaskInfo, TestId, Waiver, built_in};
use crate::base::{Context, Error, Expectation, Language, Points, Result, Seed, fail};
use crate::config::folder::read_text;
use crate::config::recipe::{Checker, Generated, Recipe, TextFormat};
use crate::config::{Config, TaskEntry};

pub(super) fn load(config: &Config, entry: &Spanned<TaskEntry>, recipe: Recipe) -> Result<Arc<dyn Task>> {
    let info = TaskInfo::read(config, entry)?;
    let built_in = entry.get_ref().builtin.as_ref().map(|_| load_built_in(config, entry, &recipe)).transpose()?;
    Ok(Arc::new(ExternalTask { parts: Arc::new(Parts::new(info, recipe, built_in)), plan: OnceLock::new() }))
}

/// With only the subtasks that it generates or knows the limits of.
fn load_built_in(config: &Config, entry: &Spanned<TaskEntry>, recipe: &Recipe) -> Result<Arc<dyn Task>> {
    let mut info = TaskInfo::read(config, entry)?;
    let mut entry = entry.get_ref().clone();
    for (index, inputs) in recipe.subtasks.iter().enumerate().rev() {
        let generates = recipe.generator.is_none() && matches!(inputs.generated, Generated::Numbered { each: 1.., .. });
        if !generates && entry.subtask[index].get_ref().params.is_none() {
            entry.subtask.remove(index);
            info.subtasks.remove(index);
        }
    }
    if recipe.generator.is_some() {
        entry.generator_version = None;
    }
    built_in::load(&config.source, &entry, info)
}

struct ExternalTask {
    parts: Arc<Parts>,
    /// Made late, since it may have to ask the generator.
    plan: OnceLock<Result<Plan>>,
}

/// For an input of unknown origin: the last subtask whose validator takes it, which is the one with
/// the widest limits as a rule. The inner error is the last subtask's finding.
fn find_test(
    parts: &Parts,
    validate: impl Fn(&Validator, u32) -> Result<Result<(), String>>,
) -> Result<Result<u32, String>> {
    let mut finding = None;
    for test in parts.info.subtasks.iter().rev().map(|subtask| subtask.id) {
        match parts.validator_of(test).map_or(Ok(Ok(())), |validator| validate(validator, test))? {
            Ok(()) => return Ok(Ok(test)),
            Err(cause) => finding = finding.or(Some(cause)),
        }
    }
    Ok(Err(finding.unwrap_or_default()))
}

impl ExternalTask {
    fn plan(&self) -> Result<&Plan> {
        let make = || Plan::new(&self.parts.recipe, self.parts.generator.as_ref()).context(|| &self.parts.info.id);
        self.plan.get_or_init(make).as_ref().map_err(Error::clone)
    }

    fn planned(&self, test: TestId) -> Result<&Planned> {
        let inputs = &self.plan()?.subtasks[self.parts.info.position(test.subtask)?];
        let found = (test.part as usize).checked_sub(1).and_then(|index| inputs.get(index));
        found.ok_or_else(|| Error::new(format_args!("{} has no input {test}", self.parts.info.id)))
    }

    /// The input's text, and the seed that the organizer's generator got.
    fn make(&self, test: TestId, seed: &Seed) -> Result<(Vec<u8>, Option<u64>)> {
        let parts = &self.parts;
        match (self.planned(test)?, &parts.generator, &parts.built_in) {
            (Planned::File(path), ..) => Ok((parts.fixed_input(path)?, None)),
            (Planned::Generated(order), Some(generator), _) => {
                let seed = generator.seed_for(order, &parts.info, seed);
                Ok((generator.make(order, seed)?, seed))
            }
            (Planned::Generated(order), None, Some(built_in)) => {
                Ok((built_in.generate(TestId { part: order.copy, ..test }, seed)?.input()?.into_owned(), None))
            }
            (Planned::Generated(_), None, None) => fail!("{} has no generator", parts.info.id),
        }
    }

    fn instance(&self, test: TestId, input: Vec<u8>, generator_seed: Option<u64>) -> Result<Box<dyn Instance>> {
        let origin = Origin { test: Some(test), generator_seed };
        let mut instance =
            ExternalInstance::new(&self.parts, input, test.subtask, origin).context(|| self.invalid(test))?;
        if let Planned::File(path) = self.planned(test)?
            && let Some(answer) = self.parts.fixed_answer(path)?
        {
            instance.set_answer(&answer).context(|| format!("the answer beside {}", path.display()))?;
        }
        Ok(Box::new(instance))
    }

    fn invalid(&self, test: TestId) -> String {
        match self.planned(test) {
            Ok(Planned::File(path)) => format!("{} is not a valid input of subtask {}", path.display(), test.subtask),
            _ => format!("the generator of {} made an invalid input {test}", self.parts.info.id),
        }
    }

    /// The test whose validator takes the decoded `input`, or the finding.
    fn admit(
        &self,
        input: &[u8],
        test: Option<u32>,
        validate: impl Fn(&Validator, u32) -> Result<Result<(), String>>,
    ) -> Result<Result<u32, String>> {
        let Some(test) = test.or_else(|| Some(self.parts.recognise(input, None)?.0)) else {
            return find_test(&self.parts, validate);
        };
        Ok(self.parts.validator_of(test).map_or(Ok(Ok(())), |validator| validate(validator, test))?.map(|()| test))
    }
}

impl Task for ExternalTask {
    fn info(&self) -> &TaskInfo {
        &self.parts.info
    }

    fn built_in_name(&self) -> Option<&'static str> {
        self.parts.built_in.as_ref()?.built_in_name()
    }

    fn story_file(&self, language: Language) -> Option<PathBuf> {
        let recipe = &self.parts.recipe;
        let czech = recipe.czech_statement.as_ref().filter(|_| language == Language::Czech);
        Some(recipe.folder.join(czech.or(recipe.statement.as_ref())?))
    }

    fn story(&self, language: Language) -> Result<Option<String>> {
        let Some(path) = self.story_file(language) else {
            return self.parts.built_in.as_ref().map_or(Ok(None), |task| task.story(language));
        };
        let story = read_text(&path)?;
        let below_title = story.trim_start().strip_prefix("# ").and_then(|title| Some(title.split_once('\n')?.1));
        Ok(Some(below_title.unwrap_or(&story).to_owned()))
    }

    fn describe_limits(&self, subtask: u32, language: Language) -> Option<String> {
        let own = self.parts.recipe.subtasks[self.parts.info.position(subtask).ok()?].description.clone();
        own.or_else(|| self.parts.built_in_for(subtask)?.describe_limits(subtask, language))
    }

    fn samples(&self) -> Result<Vec<Sample>> {
        let parts = &self.parts;
        if let (Some(built_in), []) = (&parts.built_in, &parts.recipe.samples[..]) {
            return built_in.samples();
        }
        let read = |path: &PathBuf| Ok(Sample { input: parts.fixed_input(path)?, answer: parts.fixed_answer(path)? });
        parts.recipe.samples.iter().map(read).collect()
    }

    fn tests(&self, subtask: u32) -> Result<Vec<TestId>> {
        let count = self.plan()?.subtasks[self.parts.info.position(subtask)?].len() as u32;
        Ok((1..=count).map(|part| TestId { subtask, part }).collect())
    }

    fn is_seeded(&self, test: TestId) -> Result<bool> {
        Ok(matches!(self.planned(test)?, Planned::Generated(order) if order.is_seeded))
    }

    fn is_file(&self, test: TestId) -> bool {
        matches!(self.planned(test), Ok(Planned::File(_)))
    }

    fn has_validator(&self, subtask: Option<u32>) -> bool {
        self.parts.built_in.is_some() || self.parts.validator_of(subtask.unwrap_or(parts::SAMPLES)).is_some()
    }

    /// No contestant may lose points on an input that breaks the statement's promises.
    fn generate(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>> {
        let instance = self.generate_unvalidated(test, seed)?;
        let input = instance.input()?;
        let mut finding =
            self.admit(&input, Some(test.subtask), |validator, test| validator.validate_once(&input, test))?.map(drop);
        if let (Ok(()), Some(built_in)) = (&finding, self.parts.built_in_for(test.subtask)) {
            finding = built_in.validate(&input, Some(test.subtask))?;
        }
        finding.context(|| self.invalid(test))?;
        drop(input);
        Ok(instance)
    }

    fn generate_unvalidated(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>> {
        let (input, generator_seed) = self.make(test, seed)?;
        self.instance(test, input, generator_seed)
    }

    fn generate_as_declared(&self, test: TestId) -> Option<Result<Box<dyn Instance>>> {
        self.parts.recipe.checks.declares_for_pisek_seeds.then(|| match (self.planned(test)?, &self.parts.generator) {
            (Planned::Generated(order), Some(generator)) => {
                let seed = generator.pisek_seed_for(order);
                self.instance(test, generator.make(order, seed)?, seed)
            }
            _ => self.generate_unvalidated(test, &Seed::new("a fixed input needs none")),
        })
    }

    fn open(&self, input: &[u8], origin: Origin) -> Result<Box<dyn Instance>> {
        let parts = &self.parts;
        let input = text::clean(input, text::lenient(parts.recipe.input_format)).map_err(Error::new)?.into_owned();
        let subtask = origin.test.map(|test| test.subtask);
        let test = self
            .admit(&input, subtask, |validator, test| validator.validate_once(&input, test))?
            .map_err(Error::new)?;
        // A sample's answer is left to the reference, so that `solve` and `verify` really try it.
        let is_fixed = origin.generator_seed.is_none() && (test != parts::SAMPLES || parts.contenders().is_empty());
        let fixed = is_fixed.then(|| parts.recognise(&input, subtask)).flatten();
        let answer = fixed.map(|(_, path)| parts.fixed_answer(path)).transpose()?.flatten();
        let mut instance = ExternalInstance::new(parts, input, test, origin)?;
        if let Some(answer) = answer {
            instance.set_answer(&answer)?;
        }
        Ok(Box::new(instance))
    }

    fn validate(&self, input: &[u8], subtask: Option<u32>) -> Result<Result<(), String>> {
        let parts = &self.parts;
        subtask.map(|subtask| parts.info.subtask(subtask)).transpose()?;
        let input = match text::clean(input, text::lenient(parts.recipe.input_format)) {
            Ok(input) => input,
            Err(cause) => return Ok(Err(cause)),
        };
        if let Some(built_in) = &parts.built_in
            && let Err(finding) = built_in.validate(&input, subtask.filter(|&id| parts.built_in_for(id).is_some()))?
        {
            return Ok(Err(finding));
        }
        Ok(self.admit(&input, subtask, |validator, test| validator.validate(&input, test))?.map(drop))
    }

    /// Only a built-in can make tiny inputs. Otherwise every other attempt is from the first subtask,
    /// which is the smallest as a rule, and the rest go round all inputs.
    fn small(&self, seed: &Seed, attempt: u64) -> Result<Box<dyn Instance>> {
        if let Some(built_in) = &self.parts.built_in
            && let Some(instance) = ExternalInstance::from_built_in(&self.parts, &*built_in.small(seed, attempt)?)?
        {
            return Ok(instance);
        }
        let subtasks = self.parts.info.subtasks.iter().map(|subtask| self.tests(subtask.id));
        let subtasks = subtasks.collect::<Result<Vec<_>>>()?;
        let tests = if attempt.is_multiple_of(2) { subtasks[0].clone() } else { subtasks.concat() };
        self.generate(tests[(attempt / 2 % tests.len() as u64) as usize], &seed.numbered("small", attempt))
    }

    fn solutions(&self) -> Result<Vec<Solution>> {
        let Parts { recipe, info, .. } = &*self.parts;
        let right = |name: String, role| {
            let on_subtasks = vec![Expectation::PASSES; info.subtasks.len()];
            Solution { name, role, on_samples: Expectation::PASSES, on_subtasks }
        };
        let solution = |contender| match (contender, &recipe.reference) {
            (Contender::Declared(index), _) => {
                let declared = &recipe.solutions[index];
                let (on_samples, on_subtasks) = (declared.on_samples, declared.on_subtasks.clone());
                Solution { name: declared.name.clone(), role: Role::Other, on_samples, on_subtasks }
            }
            (Contender::Reference, Some(reference)) => right(reference.name(), Role::Reference),
            (_, Some(_)) => right("built-in".to_owned(), Role::Other),
            (_, None) => right("built-in".to_owned(), Role::Reference),
        };
        Ok(self.parts.contenders().into_iter().map(solution).collect())
    }

    fn declared_points(&self, solution: usize) -> (Option<Points>, Option<Points>) {
        let Some(&Contender::Declared(index)) = self.parts.contenders().get(solution) else { return (None, None) };
        let declared = &self.parts.recipe.solutions[index];
        (declared.least_points.clone(), declared.most_points.clone())
    }

    fn has_answers(&self) -> bool {
        let Parts { recipe, built_in, .. } = &*self.parts;
        recipe.reference.is_some() || built_in.is_some() || recipe.checker.as_ref().is_none_or(Checker::needs_answer)
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        self.parts.files()
    }

    fn waives(&self, check: Waiver) -> bool {
        let checks = &self.parts.recipe.checks;
        match check {
            Waiver::HeedsSeed(subtask) => checks.may_ignore_seed.contains(&subtask),
            Waiver::CleanInput => self.parts.recipe.input_format == TextFormat::Binary,
            Waiver::RejectsTrailingText => checks.allows_trailing_text,
            Waiver::MutatedOutputs => checks.skips_mutated_outputs,
        }
    }

    fn warnings(&self) -> Result<Vec<String>> {
        let Parts { recipe, built_in, .. } = &*self.parts;
        let mut warnings = self.plan()?.warnings(recipe);
        let wants_validation =
            recipe.subtasks.iter().any(|inputs| !recipe.checks.not_validated.contains(&inputs.subtask));
        if wants_validation && recipe.validator.is_none() && built_in.is_none() {
            warnings.push("the task has no validator, so nothing checks that its inputs keep the limits".to_owned());
        }
        Ok(warnings)
    }
}

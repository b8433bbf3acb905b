//! A built-in task behind the [`Task`] trait, with its sizes from `tasks.toml`.

mod instance;
#[cfg(test)]
mod suite;

use std::sync::Arc;

use self::instance::{BuiltInInstance, read_whole};
use super::{Instance, Origin, Role, Sample, Solution, Task, TaskInfo, TestId};
use crate::base::error::catch_panic;
use crate::base::scanner::THE_INPUT;
use crate::base::text::nearest;
use crate::base::{Context, Error, Expectation, Language, Result, Seed, Writer, fail};
use crate::builtin::{self, BuiltIn, Visitor};
use crate::config::params::{self, ParamTable};
use crate::config::{Source, TaskEntry, values};
use crate::generators::small::size_of_attempt;

/// The built-in task that `entry` names, by its `builtin` key or else by its id.
pub(crate) fn load(source: &Source, entry: &TaskEntry, info: TaskInfo) -> Result<Arc<dyn Task>> {
    let name = entry.builtin.as_ref().unwrap_or(&entry.id);
    let registry = registry();
    if let Some((_, load)) = registry.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.get_ref())) {
        return load(source, entry, info);
    }
    let names: Vec<_> = registry.iter().map(|(name, _)| *name).collect();
    let fix = match nearest(name.get_ref(), names.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("give the task its programs, or set `builtin` to one of {}", names.join(", ")),
    };
    Err(source.error(name.span(), format!("there is no built-in task `{}`", name.get_ref()), fix))
}

type Loader = fn(&Source, &TaskEntry, TaskInfo) -> Result<Arc<dyn Task>>;

fn registry() -> Vec<(&'static str, Loader)> {
    struct Registry(Vec<(&'static str, Loader)>);
    impl Visitor for Registry {
        fn visit<P: BuiltIn>(&mut self) {
            self.0.push((P::NAME, |source, entry, info| Ok(Arc::new(Adapter::<P>::load(source, entry, info)?))));
        }
    }
    let mut registry = Registry(Vec::new());
    builtin::visit_all(&mut registry);
    registry.0
}

struct Adapter<P: BuiltIn> {
    info: TaskInfo,
    /// In the order of [`TaskInfo::subtasks`].
    plans: Vec<Plan<P>>,
}

struct Plan<P: BuiltIn> {
    limits: P::Limits,
    inputs: u32,
}

impl<P: BuiltIn> Adapter<P> {
    fn load(source: &Source, entry: &TaskEntry, info: TaskInfo) -> Result<Self> {
        if let Some(version) = &entry.generator_version
            && !(1..=P::LATEST_VERSION).contains(version.get_ref())
        {
            let fix = format!("the latest that this odjudge has is {}", P::LATEST_VERSION);
            return Err(source.error(version.span(), "unknown generator version", fix));
        }
        let no_params = ParamTable::new();
        let mut plans = Vec::new();
        for subtask in &entry.subtask {
            let (table, span) = match &subtask.get_ref().params {
                Some(params) => (params.get_ref(), params.span()),
                None => (&no_params, subtask.span()),
            };
            let limits = params::read(source, table, span, P::PARAMS, P::read_limits);
            let inputs = values::input_count(source, subtask.get_ref().inputs.as_ref())?.unwrap_or(1);
            plans.push(Plan { limits: limits?, inputs });
        }
        Ok(Self { info, plans })
    }

    fn plan(&self, subtask: u32) -> Result<&Plan<P>> {
        Ok(&self.plans[self.info.position(subtask)?])
    }
}

impl<P: BuiltIn> Task for Adapter<P> {
    fn info(&self) -> &TaskInfo {
        &self.info
    }

    fn built_in_name(&self) -> Option<&'static str> {
        Some(P::NAME)
    }

    fn story(&self, language: Language) -> Result<Option<String>> {
        Ok(Some((*P::STATEMENT.get(language)).to_owned()))
    }

    fn describe_limits(&self, subtask: u32, language: Language) -> Option<String> {
        Some(P::describe_limits(&self.plan(subtask).ok()?.limits).render(language))
    }

    fn samples(&self) -> Result<Vec<Sample>> {
        Ok(P::SAMPLES
            .iter()
            .map(|sample| Sample { input: sample.input.into(), answer: Some(sample.answer.into()) })
            .collect())
    }

    fn tests(&self, subtask: u32) -> Result<Vec<TestId>> {
        Ok((1..=self.plan(subtask)?.inputs).map(|part| TestId { subtask, part }).collect())
    }

    fn generate(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>> {
        let (plan, version) = (self.plan(test.subtask)?, self.info.generator_version);
        if !(1..=plan.inputs).contains(&test.part) {
            fail!("{} has no input {test}", self.info.id);
        }
        let mut random = seed.stream(&self.info.id, version, test.subtask, test.part);
        let input = catch_panic(|| P::generate(version, &plan.limits, &mut random));
        Ok(BuiltInInstance::<P>::boxed(input.context(|| format!("cannot generate {} {test}", self.info.id))?))
    }

    fn open(&self, input: &[u8], _origin: Origin) -> Result<Box<dyn Instance>> {
        Ok(BuiltInInstance::<P>::boxed(read_whole(input, THE_INPUT, P::read_input).map_err(Error::new)?))
    }

    fn validate(&self, input: &[u8], subtask: Option<u32>) -> Result<Result<(), String>> {
        let plan = subtask.map(|subtask| self.plan(subtask)).transpose()?;
        Ok(read_whole(input, THE_INPUT, P::read_input)
            .and_then(|input| plan.map_or(Ok(()), |plan| P::check_limits(&plan.limits, &input)))
            .map_err(|message| message.to_string()))
    }

    fn solve(&self, input: &[u8]) -> Result<Vec<u8>> {
        let answer = read_whole(input, THE_INPUT, P::read_and_solve).map_err(Error::new)??;
        Ok(Writer::text_of(|writer| P::write_answer(&answer, writer)))
    }

    fn small(&self, seed: &Seed, attempt: u64) -> Result<Box<dyn Instance>> {
        let mut random = seed.numbered("small", attempt).stream(&self.info.id, 0, 0, 0);
        Ok(BuiltInInstance::<P>::boxed(P::small(size_of_attempt(attempt), &mut random)))
    }

    /// In the order that [`BuiltInInstance::try_solution`] follows.
    fn solutions(&self) -> Result<Vec<Solution>> {
        let solution = |name: &str, role, on_samples, expect: fn(&P::Limits) -> Expectation| Solution {
            name: name.to_owned(),
            role,
            on_samples,
            on_subtasks: self.plans.iter().map(|plan| expect(&plan.limits)).collect(),
        };
        let right = [
            solution("reference", Role::Reference, Expectation::PASSES, |_| Expectation::PASSES),
            solution("brute-force", Role::BruteForce, Expectation::Anything, |_| Expectation::Anything),
        ];
        let wrong =
            P::KNOWN_WRONG.iter().map(|wrong| solution(wrong.name, Role::Other, Expectation::Anything, wrong.expect));
        Ok(right.into_iter().chain(wrong).collect())
    }
}

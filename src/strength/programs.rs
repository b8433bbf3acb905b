//! The programs that are examined: the declared solutions, and the mutants of one source.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::budget::{Budget, Step};
use super::findings::{Kind, MutantCounts};
use super::lexer::LANGUAGES;
use super::mutation::{Mutation, constants, mutations};
use super::runner::{Mutant, Runner, Source};
use super::schedule::Schedule;
use super::schemata::{self, Schema};
use super::subject::Subject;
use crate::base::text::escape;
use crate::base::{Context, Result, fail};
use crate::program::build::Variants;
use crate::program::{Code, Program, SourceLanguage};
use crate::system::file;
use crate::task::{Role, Task};

const LANGUAGE_NAMES: &str = "Python, C, C++, Rust or Java";
/// With more of large inputs under one seed, optimising the mutants pays.
const UNOPTIMISED_BYTES: usize = 4 << 20;

/// The default number of mutants, and the same where each takes about a second to build.
const MOST_MUTANTS: usize = 120;
const MOST_COSTLY_MUTANTS: usize = 50;

/// The source that mutants are made from.
pub(super) struct Original {
    name: String,
    variants: Variants,
    pub(super) source: Source,
    /// Whether `--source` named it. Otherwise it is the reference.
    is_given: bool,
}

impl Original {
    /// The `given` file, or else the reference. `None` if that is no source that can be mutated.
    pub(super) fn find(task: &Task, given: Option<&Path>, schedule: &Schedule) -> Result<Option<Self>> {
        let (folder, program, access) = match (given, &task.recipe.reference) {
            (Some(path), _) if !path.is_file() => fail!("there is no file {}", file::name(path)),
            (Some(path), _) => {
                let here = std::env::current_dir().context(|| "cannot find the current folder")?;
                let (build, access) = task.recipe.guest(path, [&task.recipe]);
                (here, Program::from_source(build), access)
            }
            (None, Some(reference)) => (task.recipe.folder.clone(), reference.clone(), task.recipe.access()),
            (None, None) => return Ok(None),
        };
        let Code::Source(build) = &program.code else { return Ok(None) };
        let is_optimised = schedule.tests(true).iter().map(|test| test.bytes).sum::<usize>() > UNOPTIMISED_BYTES;
        let (name, mut variants) = (program.name(), Variants::of(&folder, &program, build, &access, is_optimised)?);
        match given {
            _ if LANGUAGES.contains(&variants.language()) => {}
            Some(path) => fail!("{} is not a source in {LANGUAGE_NAMES}", file::name(path)),
            None => return Ok(None),
        }
        let unchanged = variants.build_unchanged().context(|| format!("cannot build {}", escape(&name)))?;
        let source = Source::new(unchanged, task.recipe.template_of(&task.info, &program));
        Ok(Some(Self { name, variants, source, is_given: given.is_some() }))
    }

    /// The numbers in the source. Larger ones are moduli and infinities, which no input need have.
    pub(super) fn constants(&self) -> Vec<i128> {
        constants(self.variants.text(), self.variants.language())
            .into_iter()
            .filter(|value| *value <= 1_000_000)
            .collect()
    }

    /// The source itself if it was given, and at most `most` of its mutants, spread evenly over it.
    pub(super) fn subjects(
        &self,
        most: Option<usize>,
        budget: &Budget,
        on_built: &(dyn Fn(usize) + Sync),
    ) -> (Vec<Subject<'_>>, MutantCounts) {
        let (text, language) = (self.variants.text(), self.variants.language());
        let mut all = mutations(text, language);
        let possible = all.len();
        let is_costly = matches!(language, SourceLanguage::Cpp | SourceLanguage::Rust | SourceLanguage::Java);
        let default = if is_costly { MOST_COSTLY_MUTANTS } else { MOST_MUTANTS };
        if most.is_none() && possible > default {
            all.retain(|mutation| !mutation.is_blatant(text));
        }
        let count = most.unwrap_or(default).min(all.len());
        let chosen = Vec::from_iter((0..count).map(|index| &all[index * all.len() / count]));
        let mut tried = self.build_together(&chosen, budget);
        (0..tried.len()).for_each(|_| on_built(count));
        // In the order of reversed bits, so that those built before the budget ends are spread evenly too.
        let mut others = Vec::from_iter((0..count).filter(|index| !tried.contains_key(index)));
        others.sort_by_key(|index| index.reverse_bits());
        let build = |index: usize| {
            let variant =
                budget.allows(Step::Building).then(|| self.variants.build(&chosen[index].apply(text)).ok())?;
            on_built(count);
            Some((index, variant.map(|variant| Mutant { variant: Arc::new(variant), number: None })))
        };
        tried.par_extend(others.into_iter().par_bridge().filter_map(build));
        let not_compiled = tried.values().filter(|mutant| mutant.is_none()).count();
        let counts =
            MutantCounts { source: self.name.clone(), possible, built: tried.len() - not_compiled, not_compiled };
        let mutants = tried.into_iter().filter_map(|(index, mutant)| {
            let change = chosen[index].describe(text);
            let name = format!("{}:{}:{} ({})", self.name, change.line, change.column, change.summary);
            Some(Subject::new(name, Kind::Mutant, Some(change), Runner::Mutant(&self.source, mutant?)))
        });
        let own =
            self.is_given.then(|| Subject::new(self.name.clone(), Kind::Source, None, Runner::Source(&self.source)));
        (own.into_iter().chain(mutants).collect(), counts)
    }

    /// By index, the mutants that compile as one program. Those that the compiler complains of are left out.
    fn build_together(&self, chosen: &[&Mutation], budget: &Budget) -> BTreeMap<usize, Option<Mutant>> {
        let Some(schema) = Schema::of(self.variants.text(), self.variants.language()) else { return BTreeMap::new() };
        let mut members = Vec::from_iter((1..).zip(chosen.iter().copied()).filter(|(_, it)| schema.can_hold(it)));
        while members.len() > 1 && budget.allows(Step::Building) {
            match self.variants.build(&schema.text(&members)).map(Arc::new) {
                Ok(variant) => {
                    let mutant = |number| Mutant { variant: variant.clone(), number: Some(number) };
                    return members.into_iter().map(|(number, _)| (number - 1, Some(mutant(number)))).collect();
                }
                Err(error) => {
                    let (said, before) = (error.to_string(), members.len());
                    members.retain(|(number, _)| !said.contains(&schemata::file_name(*number)));
                    if members.len() == before {
                        break;
                    }
                }
            }
        }
        BTreeMap::new()
    }
}

/// All but the reference and a built-in brute force.
pub(super) fn declared(task: &Task) -> impl Iterator<Item = Subject<'_>> {
    let is_examined = |role| role == Role::Other || role == Role::BruteForce && task.recipe.formats.is_some();
    let solutions = task
        .judging
        .solutions
        .iter()
        .filter(move |solution| is_examined(solution.role) && solution.solver.missing_compiler().is_none());
    solutions.map(|solution| Subject::new(solution.name.clone(), Kind::Solution, None, Runner::Declared(solution)))
}

/// Which programs could not be had.
pub(super) fn notes(task: &Task, original: Option<&Original>) -> impl Iterator<Item = String> {
    let no_mutants = original.is_none().then(|| {
        let cause = match (&task.recipe.reference, task.recipe.built_in) {
            (Some(_), _) => format!("the reference is no source file in {LANGUAGE_NAMES}"),
            (None, Some(_)) => "the reference is built in".to_owned(),
            (None, None) => "the task has no reference".to_owned(),
        };
        format!("no mutants were tried, since {cause}; give a right solution with --source")
    });
    let unbuilt = task.judging.solutions.iter().filter_map(|solution| {
        Some(format!("{} was not tried: {}", escape(&solution.name), solution.solver.missing_compiler()?))
    });
    no_mutants.into_iter().chain(unbuilt)
}

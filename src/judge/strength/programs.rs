//! The programs that are examined: the declared solutions, and the mutants of one source.

use std::path::Path;

use rayon::prelude::*;

use super::budget::{Budget, Step};
use super::findings::{Kind, MutantCounts};
use super::lexer::LANGUAGES;
use super::mutation::{Mutation, constants, mutations};
use super::runner::{Runner, Source};
use super::subject::Subject;
use super::variants::Variants;
use crate::base::text::escape;
use crate::base::{Context, Result, fail};
use crate::program::{Build, Code, Program, SourceLanguage};
use crate::system::file;
use crate::task::{Role, Task};

const LANGUAGE_NAMES: &str = "Python, C, C++, Rust or Java";

/// The source that mutants are made from.
pub(super) struct Original {
    name: String,
    language: SourceLanguage,
    variants: Variants,
    pub(super) source: Source,
    /// Whether `--source` named it. Otherwise it is the reference.
    is_given: bool,
}

impl Original {
    /// The file of `--source`.
    pub(super) fn given(path: &Path) -> Result<Self> {
        let here = std::env::current_dir().context(|| "cannot find the current folder")?;
        if !path.is_file() {
            fail!("there is no file {}", file::name(path));
        }
        let Some(original) = Self::of(&here, &Program::from_source(Build::of_file(path)))? else {
            fail!("{} is not a source in {LANGUAGE_NAMES}", file::name(path))
        };
        Ok(Self { is_given: true, ..original })
    }

    /// `None` if the reference is no source that can be mutated.
    pub(super) fn reference(task: &Task) -> Result<Option<Self>> {
        task.recipe.reference.as_ref().map_or(Ok(None), |program| Self::of(&task.recipe.folder, program))
    }

    pub(super) fn absence() -> String {
        format!(
            "there are no mutants, since the reference is no source in {LANGUAGE_NAMES}; give a right solution with --source"
        )
    }

    fn of(folder: &Path, program: &Program) -> Result<Option<Self>> {
        let Code::Source(build) = &program.code else { return Ok(None) };
        let (name, variants) = (program.name(), Variants::of(folder, build)?);
        let Some(language) = variants.language.filter(|language| LANGUAGES.contains(language)) else { return Ok(None) };
        let unchanged = variants.build(&variants.text).context(|| format!("cannot build {}", escape(&name)))?;
        Ok(Some(Self { name, language, variants, source: Source::new(unchanged, program.clone()), is_given: false }))
    }

    pub(super) fn constants(&self) -> Vec<i128> {
        constants(&self.variants.text, self.language)
    }

    /// The source itself if it was given, and at most `most` of its mutants, spread evenly over it.
    pub(super) fn subjects(
        &self,
        most: usize,
        budget: &Budget,
        on_built: &(dyn Fn(usize) + Sync),
    ) -> (Vec<Subject<'_>>, MutantCounts) {
        let (text, all) = (&self.variants.text, mutations(&self.variants.text, self.language));
        let count = most.min(all.len());
        // In the order of reversed bits, so that those built before the budget ends are spread evenly too.
        let mut chosen = Vec::from_iter(0..count);
        chosen.sort_by_key(|index| index.reverse_bits());
        let build = |index: usize| {
            let mutation: &Mutation = &all[index * all.len() / count];
            let variant = budget.allows(Step::Building).then(|| self.variants.build(&mutation.apply(text)).ok())?;
            on_built(count);
            Some((index, mutation.describe(text), variant))
        };
        let mut tried: Vec<_> = chosen.into_iter().par_bridge().filter_map(build).collect();
        tried.sort_by_key(|(index, ..)| *index);
        let not_compiled = tried.iter().filter(|(.., variant)| variant.is_none()).count();
        let counts = MutantCounts {
            source: self.name.clone(),
            possible: all.len(),
            built: tried.len() - not_compiled,
            not_compiled,
        };
        let mutants = tried.into_iter().filter_map(|(_, change, variant)| {
            let name = format!("{}:{}:{} {}", self.name, change.line, change.column, change.summary);
            Some(Subject::new(name, Kind::Mutant, Some(change), Runner::Mutant(&self.source, variant?)))
        });
        let own =
            self.is_given.then(|| Subject::new(self.name.clone(), Kind::Source, None, Runner::Source(&self.source)));
        (own.into_iter().chain(mutants).collect(), counts)
    }
}

/// All but the reference and a built-in brute force.
pub(super) fn declared(task: &Task) -> impl Iterator<Item = Subject<'_>> {
    let is_examined = |role| role == Role::Other || role == Role::BruteForce && task.recipe.formats.is_some();
    let solutions = task.judging.solutions.iter().filter(move |solution| is_examined(solution.role));
    solutions.map(|solution| Subject::new(solution.name.clone(), Kind::Solution, None, Runner::Declared(solution)))
}

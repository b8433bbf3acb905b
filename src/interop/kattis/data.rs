//! A package's test data, and what both versions of the format have in common in reading it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use yaml_rust2::Yaml;

use super::files::{Root, extension, file_name, name, words};
use crate::base::{Points, Result, fail};
use crate::checkers::stock::{Stock, Tokens, Tolerance};
use crate::judges::protocol::ScoreFiles;
use crate::task::Subtask;
use crate::task::group::{Combine, Group, Member, Passing};
use crate::task::package::TestCase;

/// What a pass-fail task is worth, as much as a scoring one is by default.
pub(super) const PASS_FAIL_POINTS: i64 = 100;
/// Deeper folders are taken for a circle of links.
const MAX_DEPTH: usize = 16;

pub(super) struct TestData {
    pub(super) samples: Vec<PathBuf>,
    pub(super) subtasks: Vec<(Subtask, TestGroup)>,
}

/// A folder of tests, with its scoring.
#[derive(Clone)]
pub(super) struct TestGroup {
    pub(super) folder: PathBuf,
    pub(super) scoring: Group,
    /// In the order of the scoring's inputs.
    pub(super) inputs: Vec<PathBuf>,
    pub(super) max_points: Points,
}

/// Collects the rules of each input.
pub(super) struct Cases<'a> {
    pub(super) root: &'a Root,
    pub(super) input_validators: Vec<PathBuf>,
    pub(super) has_output_validator: bool,
    /// Whether the default validator's tolerance is for real numbers only.
    pub(super) has_exact_integers: bool,
    pub(super) all: BTreeMap<PathBuf, TestCase>,
}

/// What an input is worth, and what its validators are told.
pub(super) struct Rules<'a> {
    pub(super) input_args: &'a Yaml,
    pub(super) output_args: Vec<String>,
    pub(super) points: Points,
    pub(super) most_points: Points,
    pub(super) score_files: ScoreFiles,
}

impl Cases<'_> {
    /// The inputs and the folders in a folder. Fails on a test that lacks one of its two files.
    pub(super) fn items(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        if folder.iter().count() > MAX_DEPTH {
            fail!("{} lies too deep; does a link lead to a folder above it?", name(folder));
        }
        let mut items = Vec::new();
        for path in self.root.entries(folder) {
            let is_folder = self.root.is_folder(&path);
            match extension(&path) {
                "files" if is_folder => {
                    fail!("{} gives a solution more files than its input, which is not supported", name(&path))
                }
                _ if is_folder => self.root.require(&path)?,
                "in" | "ans" => {
                    ["in", "ans"].iter().try_for_each(|end| self.root.require(&path.with_extension(end)))?
                }
                _ => {}
            }
            items.extend((is_folder || extension(&path) == "in").then_some(path));
        }
        Ok(items)
    }

    pub(super) fn add(&mut self, input: &Path, rules: Rules) -> Result<()> {
        let Rules { input_args, output_args, points, most_points, score_files } = rules;
        let shown = ["ans.statement", "out"].map(|end| input.with_extension(end));
        let shown_answer = shown.into_iter().find(|path| self.root.is_file(path));
        shown_answer.iter().try_for_each(|path| self.root.require(path))?;
        let stock = (!self.has_output_validator).then(|| default_validator(&output_args, self.has_exact_integers));
        let case = TestCase {
            answer: input.with_extension("ans"),
            shown_answer,
            input_args: self.input_validators.iter().map(|validator| args_of(validator, input_args)).collect(),
            stock: stock.transpose()?,
            output_args,
            points,
            most_points,
            score_files,
        };
        self.all.insert(input.to_owned(), case);
        Ok(())
    }
}

impl TestGroup {
    /// One that earns its `points` if every input is accepted.
    pub(super) fn pass_fail(folder: &Path, inputs: Vec<PathBuf>, points: Points) -> Self {
        let members = inputs.iter().map(|_| Member::Input { points: points.clone(), when_rejected: Points::zero() });
        let scoring = Group {
            combine: Combine::Min,
            passing: Passing::All,
            stops_at_rejection: false,
            members: members.collect(),
        };
        Self { folder: folder.to_owned(), scoring, inputs, max_points: points }
    }

    pub(super) fn into_subtask(self, id: u32, requires: Vec<u32>) -> (Subtask, Self) {
        let group = Some(Arc::new((self.scoring.clone(), self.max_points.clone())));
        (Subtask { group, requires, ..Subtask::judged(id, self.max_points.clone()) }, self)
    }
}

pub(super) fn no_tests<T>(folder: &Path) -> Result<T> {
    fail!("the tests of {} are missing", name(folder))
}

/// Arguments are for all validators, or are given by a validator's name.
fn args_of(validator: &Path, given: &Yaml) -> Vec<String> {
    let names = [file_name(validator), validator.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()];
    match given {
        Yaml::Hash(_) if given["name"].as_str().is_some_and(|name| names.contains(&name)) => words(&given["flags"]),
        Yaml::Hash(_) => names.iter().map(|name| words(&given[*name])).max().unwrap_or_default(),
        _ => words(given),
    }
}

/// Kattis's own checker: unlike our `tokens`, it ignores letter case and line breaks.
fn default_validator(args: &[String], has_exact_integers: bool) -> Result<Stock> {
    let mut tokens = Tokens { ignore_newlines: true, ignore_case: true, has_exact_integers, ..Tokens::default() };
    let mut args = args.iter();
    while let Some(flag) = args.next() {
        match flag.as_str() {
            "case_sensitive" => tokens.ignore_case = false,
            "space_change_sensitive" => tokens.heeds_spaces = true,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let error = args.next().and_then(|error| error.parse().ok()).filter(|it| (0.0..f64::MAX).contains(it));
                let Some(error) = error else { fail!("the validator's flag `{flag}` needs a number after it") };
                let none = Tolerance { absolute: 0.0, relative: 0.0, decimal_comma: false };
                let tolerance = tokens.tolerance.get_or_insert(none);
                tolerance.absolute = if flag.contains("relative") { tolerance.absolute } else { error };
                tolerance.relative = if flag.contains("absolute") { tolerance.relative } else { error };
            }
            _ => fail!("the default validator has no flag `{}`", flag.escape_debug()),
        }
    }
    Ok(Stock::Tokens(tokens))
}

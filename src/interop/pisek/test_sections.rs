//! The `[testNN]` sections: points, and which inputs belong to each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glob::Pattern;

use super::keys::test_number;
use super::settings::{Settings, Value};
use crate::base::{Points, Result};

pub(super) struct Test {
    /// 0 is the samples.
    pub(super) number: u32,
    /// Where its keys are looked up.
    pub(super) sections: [String; 2],
    pub(super) points: Points,
    /// Its own and those of all its predecessors.
    pub(super) globs: Vec<Pattern>,
    pub(super) predecessors: BTreeSet<u32>,
}

/// In order, with no number left out.
pub(super) fn load(settings: &Settings) -> Result<Vec<Test>> {
    let last = settings.section_names().into_iter().filter_map(test_number).max().unwrap_or(0).max(1);
    let first = u32::from(!settings.flag(&["tests"], "has_sample_test", true)?);
    let own = (first..=last).map(|number| Ok((number, read(settings, number, first..=last)?)));
    let own: BTreeMap<u32, Test> = own.collect::<Result<_>>()?;
    let mut tests = Vec::new();
    for test in own.values() {
        let mut predecessors = BTreeSet::new();
        let mut waiting: Vec<_> = test.predecessors.iter().collect();
        while let Some(&next) = waiting.pop() {
            if predecessors.insert(next) {
                waiting.extend(&own[&next].predecessors);
            }
        }
        if predecessors.contains(&test.number) {
            return Err(settings.required(&test.sections, "predecessors")?.error("they lead back to this test"));
        }
        let globs = test.globs.iter().chain(predecessors.iter().flat_map(|number| &own[number].globs));
        let (sections, points) = (test.sections.clone(), test.points.clone());
        tests.push(Test { number: test.number, sections, points, globs: globs.cloned().collect(), predecessors });
    }
    Ok(tests)
}

/// With only its own globs and direct predecessors.
fn read(settings: &Settings, number: u32, all: std::ops::RangeInclusive<u32>) -> Result<Test> {
    let sections = [format!("test{number:02}"), "tests".to_owned()];
    if !settings.section_names().contains(&sections[0].as_str()) {
        return Err(settings.error(format_args!("the section [{}] is missing", sections[0])));
    }
    let points = settings.required(&sections, "points")?;
    let max_points = points.points("unscored")?.unwrap_or_default();
    if number == 0 && !max_points.is_zero() {
        return Err(points.error("points for the samples are not supported"));
    }
    let written = settings.find(&sections, "in_globs")?;
    let mut globs = Vec::new();
    for glob in written.map_or("@ith", Value::text).split_whitespace() {
        let glob = if glob == "@ith" { format!("{number:02}*.in") } else { glob.to_owned() };
        match Pattern::new(&glob).ok().filter(|_| glob.ends_with(".in")) {
            Some(pattern) => globs.push(pattern),
            None => return Err(settings.required(&sections, "in_globs")?.error("give patterns that end in `.in`")),
        }
    }
    let mut predecessors = BTreeSet::new();
    if let Some(value) = settings.filled(&sections, "predecessors")? {
        for word in value.text().split_whitespace() {
            match word.parse() {
                Ok(other) if all.contains(&other) => predecessors.extend([other]),
                _ if word == "@previous" => predecessors.extend((number > 1).then(|| number - 1)),
                _ => return Err(value.error("give the numbers of tests, or `@previous`")),
            }
        }
    }
    Ok(Test { number, sections, points: max_points, globs, predecessors })
}

impl Test {
    pub(super) fn takes(&self, input: &Path) -> bool {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        self.globs.iter().any(|glob| glob.matches(&name))
    }

    pub(super) fn files_among(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        inputs.iter().filter(|input| self.takes(input)).cloned().collect()
    }
}

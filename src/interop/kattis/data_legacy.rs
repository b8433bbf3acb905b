//! The groups of the format `legacy`, as problemtools scores them.

use std::path::{Path, PathBuf};

use yaml_rust2::Yaml;
use yaml_rust2::yaml::Hash;

use super::data::{Cases, PASS_FAIL_POINTS, Rules, TestData, TestGroup, no_tests};
use super::files::{Root, is_given, name, points, words};
use crate::base::{Context, Points, Result, fail};
use crate::judges::protocol::ScoreFiles;
use crate::task::group::{Combine, Group, Member, Passing};

const SETTINGS: &str = "testdata.yaml";

struct Reader<'a, 'b> {
    cases: &'a mut Cases<'b>,
    problem: &'a Yaml,
    is_scoring: bool,
    /// Whether the output validator gives each input its points.
    has_custom_score: bool,
}

/// A group with the groups directly in it.
struct Tree {
    own: TestGroup,
    groups: Vec<Tree>,
}

/// Whether a package in a draft of the new format still has the old settings, by which problemtools then scores it.
pub(super) fn is_used(root: &Root) -> Result<bool> {
    let settings = root.yaml(Path::new("data/secret").join(SETTINGS))?;
    Ok(["on_reject", "grader_flags", "accept_score", "range"].iter().any(|key| is_given(&settings[*key])))
}

pub(super) fn read(cases: &mut Cases, problem: &Yaml) -> Result<TestData> {
    let is_scoring = words(&problem["type"]).contains(&"scoring".to_owned());
    if is_scoring && problem["grading"]["objective"].as_str() == Some("min") {
        fail!("its score is better the lower it is, which cannot be turned into points");
    }
    let has_custom_score = is_scoring && words(&problem["validation"]).contains(&"score".to_owned());
    let mut reader = Reader { cases, problem, is_scoring, has_custom_score };
    let (data, secret) = (Path::new("data"), Path::new("data").join("secret"));
    let settings = reader.settings(data, &Yaml::Null)?;
    let sample = reader.group(&data.join("sample"), &settings)?.map(|tree| tree.own);
    let Some(secret) = reader.group(&secret, &settings)? else { return no_tests(&secret) };
    let samples = sample.iter().flat_map(|group| group.inputs.clone()).collect();
    if !is_scoring {
        let whole = TestGroup::pass_fail(&secret.own.folder, secret.own.inputs, Points::whole(PASS_FAIL_POINTS));
        return Ok(TestData { samples, subtasks: vec![whole.into_subtask(1, Vec::new())] });
    }

    let top = scoring(&settings).context(|| format!("data/{SETTINGS}"))?;
    let is_ignored = words(&settings["grader_flags"]).contains(&"ignore_sample".to_owned());
    let sample = sample.filter(|sample| !is_ignored && (top.combine != Combine::Sum || !sample.max_points.is_zero()));
    if let Some(sample) = sample.as_ref().filter(|_| top.combine != Combine::Sum) {
        let members = [sample, &secret.own].map(|group| Member::Group(group.scoring.clone())).into();
        let inputs = [&sample.inputs[..], &secret.own.inputs].concat();
        let whole = reader.finish(data, Group { members, ..top }, inputs, &settings);
        return Ok(TestData { samples, subtasks: vec![whole.into_subtask(1, Vec::new())] });
    }

    // Samples that earn points come last, so that the groups keep their numbers.
    let (groups, stops_at_rejection) = split(secret);
    let sample_id = groups.len() as u32 + 1;
    let subtasks = groups.into_iter().zip(1..).map(|(group, id)| {
        let before = (1..id).filter(|_| stops_at_rejection);
        group.into_subtask(
            id,
            before.chain(sample.iter().filter(|_| top.stops_at_rejection).map(|_| sample_id)).collect(),
        )
    });
    let mut subtasks = Vec::from_iter(subtasks);
    subtasks.extend(sample.map(|sample| sample.into_subtask(sample_id, Vec::new())));
    Ok(TestData { samples, subtasks })
}

/// The groups whose points add up to those of `secret`, or else itself. With them, whether each needs those before it.
fn split(Tree { own, groups }: Tree) -> (Vec<TestGroup>, bool) {
    let parts: Points = groups.iter().map(|tree| &tree.own.max_points).sum();
    if own.scoring.combine == Combine::Sum && groups.len() == own.scoring.members.len() && parts == own.max_points {
        (groups.into_iter().map(|tree| tree.own).collect(), own.scoring.stops_at_rejection)
    } else {
        (vec![own], false)
    }
}

impl Reader<'_, '_> {
    /// A folder's own keys, and those of its `parent` that it lacks.
    fn settings(&self, folder: &Path, parent: &Yaml) -> Result<Yaml> {
        let own = self.cases.root.yaml(folder.join(SETTINGS))?;
        let mut all = Hash::new();
        // Very old packages have some of the keys in problem.yaml, where they outrank all others.
        for keys in [parent, &own, &self.problem["grading"]] {
            all.extend(keys.as_hash().cloned().into_iter().flatten().filter(|(_, value)| is_given(value)));
        }
        Ok(Yaml::Hash(all))
    }

    /// `None` for a folder with no tests and no settings.
    fn group(&mut self, folder: &Path, parent: &Yaml) -> Result<Option<Tree>> {
        let (settings, place) = (self.settings(folder, parent)?, || name(&folder.join(SETTINGS)));
        let mut scoring = if self.is_scoring { scoring(&settings).context(place)? } else { scoring(&Yaml::Null)? };
        let items = self.cases.items(folder)?;
        let (mut inputs, mut groups) = (Vec::new(), Vec::new());
        for item in &items {
            if !self.cases.root.is_folder(item) {
                let member = self.input(item, &settings, scoring.combine, items.len()).context(place)?;
                scoring.members.push(member);
                inputs.push(item.clone());
            } else if let Some(tree) = self.group(item, &settings)? {
                scoring.members.push(Member::Group(tree.own.scoring.clone()));
                inputs.extend(tree.own.inputs.iter().cloned());
                groups.push(tree);
            }
        }
        match inputs.is_empty() {
            true if folder.starts_with("data/secret") && self.cases.root.is_file(folder.join(SETTINGS)) => {
                no_tests(folder)
            }
            true => Ok(None),
            false => Ok(Some(Tree { own: self.finish(folder, scoring, inputs, &settings), groups })),
        }
    }

    fn finish(&self, folder: &Path, scoring: Group, inputs: Vec<PathBuf>, settings: &Yaml) -> TestGroup {
        let full = scoring.full_points();
        let max_points = most(settings).filter(|_| self.has_custom_score).map_or(full.clone(), |most| most.min(full));
        TestGroup { folder: folder.to_owned(), scoring, inputs, max_points }
    }

    /// One of so many members of its group.
    fn input(&mut self, path: &Path, settings: &Yaml, combine: Combine, members: usize) -> Result<Member> {
        let (points, most_points) = match most(settings) {
            _ if !self.has_custom_score => {
                let points = points(&settings["accept_score"], "accept_score")?.unwrap_or(Points::whole(1));
                (points.clone(), points)
            }
            Some(most) if combine == Combine::Sum => {
                (most.share_of(&Points::whole(members as i64)).unwrap_or_default(), most)
            }
            Some(most) => (most.clone(), most),
            None => fail!("the validator's scores have no highest value; give the group a `range`"),
        };
        let flags = [
            &self.problem["validator_flags"],
            &self.problem["output_validator_flags"],
            &settings["output_validator_flags"],
        ];
        let rules = Rules {
            input_args: &settings["input_validator_flags"],
            output_args: flags.into_iter().flat_map(words).collect(),
            score_files: if self.has_custom_score { ScoreFiles::Required } else { ScoreFiles::Forbidden },
            points: points.clone(),
            most_points,
        };
        self.cases.add(path, rules)?;
        Ok(Member::Input {
            points,
            when_rejected: self::points(&settings["reject_score"], "reject_score")?.unwrap_or_default(),
        })
    }
}

/// The end of the `range`, if it has one.
fn most(settings: &Yaml) -> Option<Points> {
    Points::parse(words(&settings["range"]).get(1)?)
}

/// The default grader's rules, for a group with no members yet.
fn scoring(settings: &Yaml) -> Result<Group> {
    if settings["grading"].as_str() == Some("custom") {
        fail!("a custom grader, which is a program that adds up the points, is not supported");
    }
    let flags = words(&settings["grader_flags"]);
    let last_of = |names: &[&str]| flags.iter().rev().map(String::as_str).find(|flag| names.contains(flag));
    let combine = match last_of(&["sum", "avg", "min", "max"]) {
        Some("avg") => Combine::Average,
        Some("min") => Combine::Min,
        Some("max") => Combine::Max,
        _ => Combine::Sum,
    };
    let passing = match last_of(&["worst_error", "first_error", "always_accept"]) {
        Some("always_accept") => Passing::Always,
        _ if last_of(&["accept_if_any_accepted"]).is_some() => Passing::Any,
        _ => Passing::All,
    };
    let stops_at_rejection = !matches!(settings["on_reject"].as_str(), Some("continue" | "grade"));
    Ok(Group { combine, passing, stops_at_rejection, members: Vec::new() })
}

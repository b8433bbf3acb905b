//! The files that a submission has for one input, and which of them are judged.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;
use std::{io, ptr};

use jiff::Timestamp;

use super::entry::{Content, shown};
use super::limits::cannot_be_read;
use super::order;
use super::unjudged::Unjudged;
use crate::base::{Judgement, Message, Verdict, decode, message};
use crate::system::file::Contents;

/// The most versions that [`Resubmissions::Best`] judges, so that nobody can hand in every possible answer.
const MAX_JUDGED: usize = 20;

/// Which of several versions of an output counts.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Resubmissions {
    /// The last one, by the times file or else by the numbers and dates in the names
    Latest,
    /// The one that earns the most
    Best,
}

/// How well a name fits. A file counts only where none fits better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// `guards-old/01.out`, `guards/output1.txt`.
    Doubtful,
    /// `Dozorci v bludišti/01.out`, `ksp_34_z4_3/01.out`.
    Spelled,
    Sure,
}

pub(super) struct Version {
    /// For messages.
    pub(super) name: String,
    /// From the name of the folder, archive or file that was handed in, which has no `/`.
    pub(super) path: String,
    pub(super) content: Content,
    pub(super) fit: Fit,
    /// In how many inner archives it lies. Beside an unpacked output, an archived one is an old copy.
    pub(super) nesting: usize,
    /// When it was handed in, if a times file says so.
    pub(super) time: Option<Timestamp>,
}

#[derive(Default)]
pub(super) struct Versions {
    pub(super) all: Vec<Version>,
    /// Why a candidate gave no output, as a warning. Files are read only when they are judged.
    pub(super) fault: OnceLock<Message>,
}

/// One output to judge: a file, or several that nothing tells apart and that so have to be equal.
pub(crate) struct Candidate<'a> {
    versions: &'a Versions,
    files: Vec<&'a Version>,
    policy: Option<Resubmissions>,
    max_bytes: u64,
}

impl Versions {
    /// At least one, the oldest first.
    pub(super) fn candidates(&self, policy: Option<Resubmissions>, max_bytes: u64) -> Vec<Candidate<'_>> {
        let candidate = |files| Candidate { versions: self, files, policy, max_bytes };
        if let [only] = &self.all[..] {
            return vec![candidate(vec![only])];
        }
        let paths = Vec::from_iter(self.all.iter().map(|version| version.path.as_str()));
        let readings = if policy.is_some() { order::keys(&paths) } else { vec![vec![Vec::new(); paths.len()]] };
        let is_all_timed = self.all.iter().all(|version| version.time.is_some());
        let rank = |keys: &[Vec<u64>], index: usize| {
            let Version { time, fit, nesting, .. } = self.all[index];
            let time = time.filter(|_| policy.is_some());
            (time.filter(|_| is_all_timed), keys[index].clone(), time, fit, Reverse(nesting))
        };
        let mut indices = Vec::from_iter(0..self.all.len());
        if policy == Some(Resubmissions::Best) {
            indices.sort_by_cached_key(|&index| rank(&readings[0], index));
            let judged = &indices[indices.len().saturating_sub(MAX_JUDGED)..];
            return judged.iter().map(|&index| candidate(vec![&self.all[index]])).collect();
        }
        let mut latest = BTreeMap::new();
        for keys in &readings {
            let last = indices.iter().copied().max_by_key(|&index| rank(keys, index)).unwrap_or_default();
            let last_rank = rank(keys, last);
            let may_be_last = |&index: &usize| {
                let own = rank(keys, index);
                let has_fewer_numbers = own.0 == last_rank.0 && own.1 != last_rank.1 && last_rank.1.starts_with(&own.1);
                own == last_rank || has_fewer_numbers && !order::follows(paths[last], paths[index])
            };
            latest.extend(indices.iter().copied().filter(may_be_last).map(|index| (index, &self.all[index])));
        }
        vec![candidate(latest.into_values().collect())]
    }

    pub(super) fn name_passed_over(&self, policy: Option<Resubmissions>, unjudged: &mut Unjudged) {
        let candidates = self.candidates(policy, 0);
        let judged = HashSet::<_>::from_iter(candidates.iter().flat_map(|it| &it.files).map(|&it| ptr::from_ref(it)));
        // A resubmission as a rule repeats every output, and one warning is enough for all of them.
        let reason = match policy {
            Some(_) => message!("is passed over for a later version"),
            None => message!("is passed over for {other}", other = shown(&candidates[0].files[0].name)),
        };
        for version in self.all.iter().filter(|&version| !judged.contains(&ptr::from_ref(version))) {
            unjudged.add(&version.name, reason.clone());
        }
    }
}

impl Candidate<'_> {
    /// Its name, where it was chosen from several versions.
    pub(crate) fn name_among_versions(&self) -> Option<String> {
        (self.policy.is_some() && self.files.len() < self.versions.all.len()).then(|| shown(&self.files[0].name))
    }

    pub(crate) fn time(&self) -> Option<Timestamp> {
        self.files.iter().map(|version| version.time).min().flatten()
    }

    /// The output and when it was first handed in, or the judgement of there being none to judge.
    pub(crate) fn read(&self) -> Result<(Contents, Option<Timestamp>), Judgement> {
        let read = |version: &Version| {
            version.content.read(self.max_bytes).map_err(|error| {
                let verdict = match error.kind() {
                    io::ErrorKind::FileTooLarge => Verdict::OutputLimit,
                    io::ErrorKind::InvalidData => Verdict::Malformed,
                    _ => Verdict::JudgeError,
                };
                let cause = message!("{name} {cause}", name = shown(&version.name), cause = cannot_be_read(&error));
                self.fail(verdict, cause, None)
            })
        };
        let output = read(self.files[0])?;
        let is_copy = |copy: &Contents| {
            let text = |bytes| decode::for_programs(bytes).ok().map(|text| text.into_owned());
            **copy == *output || text(copy).is_some_and(|copy| Some(copy) == text(&output))
        };
        for other in &self.files[1..] {
            if !is_copy(&read(other)?) {
                let (first, second) = (shown(&self.files[0].name), shown(&other.name));
                let cause =
                    message!("two different files are for this subtask, {first} and {second}; keep one", first, second);
                let advice = match self.policy {
                    None => message!("or choose with --resubmissions latest or best"),
                    Some(_) => message!("nothing tells which is later, but the times file's column `file` can"),
                };
                return Err(self.fail(Verdict::Malformed, cause, Some(advice)));
            }
        }
        // A late correction usually comes with all the other outputs again, and they were on time.
        let earlier = self.versions.all.iter().filter(|version| version.time < self.time());
        let copies = earlier.filter(|version| version.content.read(self.max_bytes).is_ok_and(|copy| is_copy(&copy)));
        let time = copies.map(|version| version.time).min().unwrap_or(self.time());
        Ok((output, time))
    }

    /// Keeps the `cause` as a warning, with any `advice` for the organizer.
    fn fail(&self, verdict: Verdict, cause: Message, advice: Option<Message>) -> Judgement {
        self.versions.fault.get_or_init(|| {
            let names = Vec::from_iter(self.files.iter().map(|version| shown(&version.name)));
            let english = cause.to_string();
            let warning = match names.len() > 1 && !names.iter().all(|name| english.contains(name)) {
                true => message!("{cause} (the versions are {names})", cause = &cause, names = names.join(", ")),
                false => cause.clone(),
            };
            Message::clauses([warning].into_iter().chain(advice))
        });
        match verdict {
            Verdict::JudgeError => Judgement::judge_error(cause),
            verdict => Judgement::rejected(verdict, cause),
        }
    }
}

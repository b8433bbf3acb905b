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
use crate::system::cache::Key;
use crate::system::file::{Contents, MIB};

/// The most versions that [`Resubmissions::Best`] judges, so that nobody can hand in every possible answer.
const MAX_JUDGED: usize = 20;

/// Which of several versions of an output counts.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Resubmissions {
    /// The last one, by the times file or else by the numbers and dates in the names
    #[default]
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
    /// Whether it came too late for any points.
    pub(super) is_after_close: bool,
}

#[derive(Default)]
pub(super) struct Versions {
    pub(super) all: Vec<Version>,
    /// Why a candidate gave no output, as a warning. Files are read only when they are judged.
    pub(super) fault: OnceLock<Message>,
}

/// The limits on an output's size.
#[derive(Clone, Copy, Default)]
pub(super) struct MaxBytes {
    pub(super) of_any_file: u64,
    /// Far more than a right output to its input needs.
    pub(super) of_output: u64,
}

/// One output to judge: a file, or several of which nothing tells the latest.
pub(crate) struct Candidate<'a> {
    versions: &'a Versions,
    files: Vec<&'a Version>,
    max_bytes: MaxBytes,
}

impl Versions {
    /// At least one, the oldest first.
    pub(super) fn candidates(&self, policy: Resubmissions, max_bytes: MaxBytes) -> Vec<Candidate<'_>> {
        let candidate = |files| Candidate { versions: self, files, max_bytes };
        // A version that can earn nothing displaces none that can.
        let has_open = self.all.iter().any(|version| !version.is_after_close);
        let all = Vec::from_iter(self.all.iter().filter(|version| !(has_open && version.is_after_close)));
        if all.len() == 1 {
            return vec![candidate(all)];
        }
        let paths = Vec::from_iter(all.iter().map(|version| version.path.as_str()));
        let readings = order::keys(&paths);
        let is_all_timed = all.iter().all(|version| version.time.is_some());
        let rank = |keys: &[Vec<u64>], index: usize| {
            let Version { time, fit, nesting, .. } = *all[index];
            (time.filter(|_| is_all_timed), keys[index].clone(), time, fit, Reverse(nesting))
        };
        let mut indices = Vec::from_iter(0..all.len());
        if policy == Resubmissions::Best {
            indices.sort_by_cached_key(|&index| rank(&readings[0], index));
            let judged = &indices[indices.len().saturating_sub(MAX_JUDGED)..];
            return judged.iter().map(|&index| candidate(vec![all[index]])).collect();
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
            latest.extend(indices.iter().copied().filter(may_be_last).map(|index| (index, all[index])));
        }
        let fit = |version: &Version| (version.fit, Reverse(version.nesting));
        let best_fit = latest.values().map(|version| fit(version)).max();
        vec![candidate(latest.into_values().filter(|version| Some(fit(version)) == best_fit).collect())]
    }

    pub(super) fn name_passed_over(&self, policy: Resubmissions, unjudged: &mut Unjudged) {
        let candidates = self.candidates(policy, MaxBytes::default());
        let judged = HashSet::<_>::from_iter(candidates.iter().flat_map(|it| &it.files).map(|&it| ptr::from_ref(it)));
        let counted = candidates[0].files[0];
        for version in self.all.iter().filter(|&version| !judged.contains(&ptr::from_ref(version))) {
            // A resubmission as a rule repeats every output, and one warning is enough for all of them.
            let reason = if version.is_after_close && !counted.is_after_close {
                message!("is passed over, since it came after the last deadline")
            } else if version.fit < counted.fit || version.nesting > counted.nesting {
                message!("is passed over for {other}", other = shown(&counted.name))
            } else {
                message!("is passed over for a later version")
            };
            unjudged.add(&version.name, reason);
        }
    }
}

/// Why a candidate gives no output to judge.
pub(crate) enum NoOutput {
    Unreadable(Judgement),
    /// Its files differ. It holds the names of two.
    Undecided([String; 2]),
}

impl Candidate<'_> {
    /// Its name, where it was chosen from several versions that fit as well.
    pub(crate) fn name_among_versions(&self) -> Option<String> {
        let own = self.files[0];
        let rivals = self.versions.all.iter().filter(|other| other.fit >= own.fit && other.nesting <= own.nesting);
        (self.files.len() < rivals.count()).then(|| shown(&own.name))
    }

    /// What tells its output from any other without reading it, where [`Self::read`] has only that to do.
    pub(crate) fn identity(&self) -> Option<Key> {
        let [only] = self.files[..] else { return None };
        let MaxBytes { of_any_file, of_output } = self.max_bytes;
        let is_earliest = self.versions.all.iter().all(|version| version.time >= only.time);
        let identity = is_earliest.then(|| only.content.identity(of_any_file.min(of_output)))??;
        Some(identity.with(of_any_file.min(of_output).to_le_bytes()))
    }

    pub(crate) fn time(&self) -> Option<Timestamp> {
        self.files.iter().map(|version| version.time).min().flatten()
    }

    /// One candidate for each of its files.
    pub(crate) fn split(&self) -> impl Iterator<Item = Self> {
        self.files.iter().map(|&file| Self { files: vec![file], ..*self })
    }

    /// The output, and when it was first handed in.
    pub(crate) fn read(&self) -> (Result<Contents, NoOutput>, Option<Timestamp>) {
        let read = |version| {
            self.read_file(version).map_err(|(verdict, cause)| NoOutput::Unreadable(self.fail(verdict, cause, None)))
        };
        let output = match read(self.files[0]) {
            Ok(output) => output,
            failure => return (failure, self.time()),
        };
        let is_copy = |copy: &Contents| {
            let text = |bytes| decode::for_programs(bytes).ok().map(|text| text.into_owned());
            **copy == *output || text(copy).is_some_and(|copy| Some(copy) == text(&output))
        };
        for &other in &self.files[1..] {
            if !self.read_file(other).is_ok_and(|other| is_copy(&other)) {
                return (Err(NoOutput::Undecided([self.files[0], other].map(|it| shown(&it.name)))), self.time());
            }
        }
        // A late correction usually comes with all the other outputs again, and they were on time.
        let earlier = self.versions.all.iter().filter(|version| version.time < self.time());
        let copies = earlier.filter(|version| self.read_file(version).is_ok_and(|copy| is_copy(&copy)));
        let time = copies.map(|version| version.time).min().unwrap_or(self.time());
        (Ok(output), time)
    }

    fn read_file(&self, version: &Version) -> Result<Contents, (Verdict, Message)> {
        let (name, MaxBytes { of_any_file, of_output }) = (shown(&version.name), self.max_bytes);
        if of_output < of_any_file && version.content.bytes() > of_output {
            let cause = message!(
                "{name} is larger than {most} MiB, which is far more than this input needs (--max-output-size)",
                name,
                most = of_output / MIB
            );
            return Err((Verdict::OutputLimit, cause));
        }
        version.content.read(of_any_file).map_err(|error| {
            let verdict = match error.kind() {
                io::ErrorKind::FileTooLarge => Verdict::OutputLimit,
                io::ErrorKind::InvalidData => Verdict::Malformed,
                _ => Verdict::JudgeError,
            };
            (verdict, message!("{name} {cause}", name, cause = cannot_be_read(&error)))
        })
    }

    /// The judgement while nobody has said which of two different files counts.
    pub(crate) fn undecided(&self, [first, second]: [String; 2]) -> Judgement {
        let cause = message!("two different files are for this subtask, {first} and {second}; keep one", first, second);
        let advice = message!("nothing tells which is later, but the times file's column `file` can");
        self.fail(Verdict::Malformed, cause, Some(advice))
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

//! The files that a submission has for one input, and the one output that they amount to.

use std::cmp::Reverse;
use std::io;
use std::sync::OnceLock;

use super::entry::{Content, shown};
use super::layout::Fit;
use super::limits::cannot_be_read;
use super::unjudged::Unjudged;
use crate::base::{Judgement, Message, Verdict, decode, message};
use crate::system::file::Contents;

pub(super) struct Version {
    pub(super) name: String,
    /// Where in `name` the path starts, after the name of one of the contestant's several folders and archives.
    pub(super) path_start: usize,
    pub(super) content: Content,
    pub(super) fit: Fit,
    /// In how many inner archives it lies. Beside an unpacked output, an archived one is an old copy.
    pub(super) nesting: usize,
}

#[derive(Default)]
pub(super) struct Versions {
    pub(super) all: Vec<Version>,
    /// Why [`Self::read`] gave no output, as a warning. Files are read only when they are judged.
    pub(super) fault: OnceLock<Message>,
}

impl Versions {
    /// Those that count, at least one, and those that give way to them.
    fn split(&self) -> (Vec<&Version>, Vec<&Version>) {
        let rank = |version: &Version| (version.fit, Reverse(version.nesting));
        let best = self.all.iter().map(rank).max();
        self.all.iter().partition(|version| Some(rank(version)) == best)
    }

    /// The output, or the judgement of there being none to judge.
    pub(super) fn read(&self, max_bytes: u64) -> Result<Contents, Judgement> {
        let (counted, _) = self.split();
        let fail = |verdict, cause: Message| {
            let names = Vec::from_iter(counted.iter().map(|version| shown(&version.name)));
            let english = cause.to_string();
            self.fault.get_or_init(|| match names.len() > 1 && !names.iter().all(|name| english.contains(name)) {
                true => message!("{cause} (the versions are {names})", cause = &cause, names = names.join(", ")),
                false => cause.clone(),
            });
            match verdict {
                Verdict::JudgeError => Judgement::judge_error(cause),
                verdict => Judgement::rejected(verdict, cause),
            }
        };
        let read = |version: &Version| {
            version.content.read(max_bytes).map_err(|error| {
                let verdict = match error.kind() {
                    io::ErrorKind::FileTooLarge => Verdict::OutputLimit,
                    io::ErrorKind::InvalidData => Verdict::Malformed,
                    _ => Verdict::JudgeError,
                };
                fail(verdict, message!("{name} {cause}", name = shown(&version.name), cause = cannot_be_read(&error)))
            })
        };
        let output = read(counted[0])?;
        for other in &counted[1..] {
            let copy = read(other)?;
            let text = |bytes| decode::for_programs(bytes).ok();
            if *copy != *output && text(&copy).is_none_or(|copy| Some(copy) != text(&output)) {
                let (first, second) = (shown(&counted[0].name), shown(&other.name));
                let cause =
                    message!("two different files are for this subtask, {first} and {second}; keep one", first, second);
                return Err(fail(Verdict::Malformed, cause));
            }
        }
        Ok(output)
    }

    pub(super) fn name_passed_over(&self, unjudged: &mut Unjudged) {
        let (counted, passed_over) = self.split();
        for version in passed_over {
            unjudged.add(&version.name, message!("is passed over for {other}", other = shown(&counted[0].name)));
        }
    }
}

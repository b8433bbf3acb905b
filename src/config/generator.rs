//! The `generator` of a task or of a subtask.

use std::ops::Range;
use std::path::PathBuf;

use toml::Spanned;

use super::programs::{self, Kind, Written, refuse_others};
use super::schema::{OneOrMore, ProgramEntry, SubtaskEntry, span_of};
use super::source::Source;
use crate::base::Result;
use crate::interop::{pisek, testlib};
use crate::program::Program;
use crate::task::protocol::{GeneratorProtocol, Listing};

pub(super) struct Generator {
    pub(super) program: Program,
    pub(super) protocol: &'static GeneratorProtocol,
    pub(super) entry: ProgramEntry,
}

pub(super) fn read(source: &Source, entry: ProgramEntry, span: Range<usize>, include: &[PathBuf]) -> Result<Generator> {
    let protocols = pisek::protocols::GENERATORS.iter().chain([&testlib::GENERATOR]);
    let protocol = programs::protocol(source, &entry, protocols, |protocol| protocol.name)?;
    if !matches!(protocol.listing, Listing::Numbered) {
        refuse_others(source, [("args", span_of(&entry.args))], &[], "a generator that lists its inputs")?;
    }
    Ok(Generator { program: programs::read(source, &entry, span, Kind::Generator, include)?, protocol, entry })
}

/// A subtask's own generators. One that names no program is the task's, with other `args` or limits.
pub(super) fn of_subtask(
    source: &Source,
    subtask: &SubtaskEntry,
    of_task: Option<&Generator>,
    include: &[PathBuf],
) -> Result<Vec<Generator>> {
    let Some(written) = &subtask.generator else { return Ok(Vec::new()) };
    let all: Vec<Written> = match written.get_ref() {
        OneOrMore::One(one) => vec![Spanned::new(written.span(), one.clone())],
        OneOrMore::More(several) => several.clone(),
    };
    if all.is_empty() {
        return Err(source.error(written.span(), "the list of generators is empty", "name one, or remove the key"));
    }
    let read_one = |written: &Written| {
        let mut entry = programs::entry_of(written);
        if let Some(shared) = of_task.filter(|shared| matches!(shared.protocol.listing, Listing::Numbered)) {
            let shared = shared.entry.clone();
            entry.protocol = entry.protocol.or(shared.protocol);
            if entry.source.is_none() && entry.command.is_none() {
                entry = ProgramEntry {
                    source: shared.source,
                    command: shared.command,
                    args: entry.args.or(shared.args),
                    flags: entry.flags.or(shared.flags),
                    files: entry.files.or(shared.files),
                    time_limit: entry.time_limit.or(shared.time_limit),
                    memory_limit: entry.memory_limit.or(shared.memory_limit),
                    output_limit: entry.output_limit.or(shared.output_limit),
                    ..entry
                };
            }
        }
        let generator = read(source, entry, written.span(), include)?;
        if !matches!(generator.protocol.listing, Listing::Numbered) {
            let fix = "make it the task's `generator`, and choose with `in_globs`";
            return Err(source.error(written.span(), "a subtask's own generator cannot list its inputs", fix));
        }
        Ok(generator)
    };
    all.iter().map(read_one).collect()
}

//! A contestant's program, and one run of it on one input.

mod command_line;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(crate) use self::command_line::CommandLine;
use crate::base::file::{self, Contents};
use crate::base::text::counted;
use crate::base::{Context, Judgement, Result, Usage, Verdict};
use crate::process::interrupt::{create_folders, put};
use crate::process::{self, Ending, Finished, Job, Limits, TempFolder};
use crate::task::Instance;

const SHOWN_STDERR_LINES: usize = 8;

pub(crate) struct Program {
    pub(crate) command: CommandLine,
    pub(crate) files: FixedFiles,
    pub(crate) limits: Limits,
}

/// The names, inside its working folder, of the files that a program uses in place of stdin and stdout.
#[derive(Default)]
pub(crate) struct FixedFiles {
    pub(crate) input: Option<PathBuf>,
    pub(crate) output: Option<PathBuf>,
}

pub(crate) struct Trial {
    pub(crate) judgement: Judgement,
    pub(crate) output: Contents,
    pub(crate) usage: Usage,
}

impl Program {
    /// Runs it in a fresh folder. `Err` means that it could not be started.
    pub(crate) fn try_on(&self, instance: &dyn Instance, input: &[u8], limits: Limits) -> Result<Trial> {
        let temporary = TempFolder::new()?;
        let (folder, given_bytes) = self.command.prepare_folder(temporary.path())?;
        // A file and not a pipe, so that the program may seek in it and its time is its own.
        let stdin = temporary.path().join(".odjudge-input");
        put(&stdin, input)?;
        if let Some(name) = &self.files.input {
            put(&folder.join(name), input)?;
        }
        if let Some(parent) = self.files.output.as_deref().and_then(Path::parent) {
            create_folders(&folder.join(parent)).context(|| format!("cannot make {}", file::name(parent)))?;
        }
        let folder_limit = limits.output.saturating_add(given_bytes + input.len() as u64);
        let job = Job {
            folder: Some(folder.clone()),
            stdin: Some(stdin),
            measures_memory: true,
            ..self.command.job(Limits { folder: Some(folder_limit), ..limits })
        };
        let mut finished = process::run(&job)?;

        let stdout = Contents::from(std::mem::take(&mut finished.stdout));
        let output = match (finished.ending.verdict(), &self.files.output) {
            (Some(verdict), _) => Err((failure(verdict, &finished, limits), stdout)),
            (None, Some(name)) => read_output(&folder, name, limits).map_err(|judgement| (judgement, stdout)),
            (None, None) => Ok(stdout),
        };
        let (mut judgement, output) = match output {
            Ok(output) => (instance.check_with_hints(&output), output),
            Err(failed) => failed,
        };
        if matches!(judgement.verdict, Verdict::Wrong | Verdict::Malformed | Verdict::Missing)
            && let Some(name) = self.likely_output_file(&folder)
        {
            let name = file::name(&name);
            judgement = judgement.suggesting(format_args!("if its answer is in {name}, add --output-file {name}"));
        }
        Ok(Trial { judgement, output, usage: finished.usage })
    }

    /// A file that the program wrote, unless we have already read its answer from one.
    fn likely_output_file(&self, folder: &Path) -> Option<PathBuf> {
        if self.files.output.as_ref().is_some_and(|name| folder.join(name).exists()) {
            return None;
        }
        let entries = fs::read_dir(folder).ok()?.flatten();
        let files = entries.filter(|entry| entry.metadata().is_ok_and(|file| file.is_file() && file.len() > 0));
        let names = files.map(|entry| PathBuf::from(entry.file_name()));
        names.filter(|name| self.files.input.as_ref() != Some(name) && !self.command.mentions(name)).min()
    }
}

fn read_output(folder: &Path, name: &Path, limits: Limits) -> Result<Contents, Judgement> {
    let (path, name) = (folder.join(name), file::name(name));
    if !path.is_file() {
        return Err(Judgement::rejected(Verdict::Missing, format_args!("the program did not write {name}")));
    }
    file::read_file(&path, limits.output).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_much_output(limits),
        _ => Judgement::judge_error(format_args!("cannot read {name}: {error}")),
    })
}

fn too_much_output(limits: Limits) -> Judgement {
    let message = format!("the program {} (--output-limit)", Ending::OutputLimit(limits.output));
    Judgement::rejected(Verdict::OutputLimit, message)
}

fn failure(verdict: Verdict, finished: &Finished, limits: Limits) -> Judgement {
    let tail = finished.stderr_tail(SHOWN_STDERR_LINES);
    let lines: Vec<_> = tail.lines().collect();
    let ending = finished.ending;
    match (verdict, lines.last()) {
        (Verdict::OutputLimit, _) => too_much_output(limits),
        (Verdict::Crashed, Some(last)) => Judgement {
            hint: (lines.len() > 1)
                .then(|| format!("the last {} of stderr:\n  {}", counted(lines.len(), "line"), lines.join("\n  "))),
            ..Judgement::rejected(verdict, format_args!("the program {ending}; its stderr ends: {}", last.trim()))
        },
        _ => Judgement::rejected(verdict, format_args!("the program {ending}")),
    }
}

//! A contestant's program, and one run of it on one input.

mod code;
mod command_line;
mod failure;
mod file_advice;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use self::code::Clues;
use self::command_line::CommandLine;
pub(crate) use self::command_line::FixedFiles;
use self::file_advice::FailedRun;
use crate::base::{Judgement, Message, Result, Usage, Verdict, message};
use crate::program::{Build, Executable, Execution, Invocation};
use crate::system::file::{self, Contents, MIB};
use crate::system::process::{self, Ending, Finished, Limits};
use crate::system::sandbox;
use crate::task::{Instance, Task};

/// A contestant's program, ready to start.
pub(crate) struct Program {
    command: CommandLine,
    executable: Executable,
    files: FixedFiles,
    pub(crate) limits: Limits,
    /// What its code shows, searched at the first failure.
    clues: OnceLock<Clues>,
}

/// The result of one run on one input.
pub(crate) struct Trial {
    pub(crate) judgement: Judgement,
    pub(crate) output: Contents,
    pub(crate) usage: Usage,
}

impl Program {
    /// From a command, or a source file with its arguments, as typed in the folder `typed_in`. It is for `task`, which
    /// is one of `all_tasks`, or for no task.
    pub(crate) fn new(
        words: &[OsString],
        typed_in: &Path,
        files: FixedFiles,
        limits: Limits,
        task: Option<&Task>,
        all_tasks: &[Arc<Task>],
    ) -> Result<Self> {
        let guest = |source: &Path| match task.or(all_tasks.first().map(Arc::as_ref)) {
            Some(task) => task.recipe.guest(source, all_tasks.iter().map(|task| &task.recipe)),
            None => (Build::of_file(source), sandbox::Access::default()),
        };
        let command = CommandLine::resolve(words, typed_in, &files, guest)?;
        Ok(Self { executable: command.executable(), command, files, limits, clues: OnceLock::new() })
    }

    /// `Err` means that it could not be started.
    pub(crate) fn try_on(&self, instance: &Instance, input: &[u8], limits: Limits) -> Result<Trial> {
        self.try_with(input, limits, |output| instance.check_with_hints(output))
    }

    /// [`Self::try_on`], with anything that judges an output.
    pub(crate) fn try_with(&self, input: &[u8], limits: Limits, judge: impl Fn(&[u8]) -> Judgement) -> Result<Trial> {
        let call = Invocation {
            input_file: self.files.input.as_deref().map(|name| (name, input)),
            output_file: self.files.output.as_deref(),
            ..Invocation::on_input(&[], input)
        };
        // Under any limit the memory is measured closely.
        let watched = Limits { scratch: Some(limits.output), memory: limits.memory.or(Some(u64::MAX)), ..limits };
        let execution = self.executable.run(&call, watched)?;
        let finished = &execution.finished;

        let clues = || self.clues.get_or_init(|| Clues::find(&self.command));
        let (mut judgement, written) = match (finished.ending.verdict(), &self.files.output) {
            (Some(Verdict::OutputLimit), _) => (too_much_output(limits), None),
            (Some(verdict), _) => (failure::judge(verdict, finished, clues), None),
            (None, None) => (judge(&finished.stdout), None),
            (None, Some(name)) => match read_output(&execution, name, limits) {
                Ok(output) => (judge(&output), Some(output)),
                Err(judgement) => (judgement, None),
            },
        };
        let verdict = judgement.verdict;
        if judgement.share.is_zero() && verdict != Verdict::JudgeError {
            let (command, files, is_input_empty) = (&self.command, &self.files, input.is_empty());
            let run = FailedRun { command, files, clues: clues(), execution: &execution, verdict, is_input_empty };
            let is_refused =
                command.names_withheld_file || sandbox::shows_refusal(failure::error_text(finished).as_bytes());
            if is_refused && self.executable.sandbox.is_some() {
                judgement = judgement.suggesting(sandbox::advice());
            }
            judgement = run.advice().fold(judgement, Judgement::suggesting);
        }
        let Finished { usage, stdout, .. } = execution.finished;
        Ok(Trial { judgement, usage, output: written.unwrap_or_else(|| stdout.into()) })
    }
}

/// The warning that programs get less stack here than the manual promises, if they do.
pub(crate) fn stack_warning() -> Option<Message> {
    let (given, promised) = process::stack_shortfall()?;
    Some(message!(
        "the program gets {given} MiB of stack in place of {promised}, so deep recursion may crash; \
         the system's hard limit (`ulimit -Hs`) allows no more",
        given = given / MIB,
        promised = promised / MIB
    ))
}

fn read_output(execution: &Execution, name: &Path, limits: Limits) -> Result<Contents, Judgement> {
    let (path, name) = (execution.folder().join(name), file::name(name));
    let missing = || Judgement::rejected(Verdict::Missing, message!("the program did not write {name}", name = &name));
    if !path.is_file() {
        return Err(missing());
    }
    execution.read(&path, limits.output).map_err(|error| match error.kind() {
        // It is a link to a file that the program itself may not read.
        ErrorKind::CrossesDevices => missing(),
        ErrorKind::FileTooLarge => too_much_output(limits),
        _ => Judgement::judge_error(format_args!("cannot read {name}: {error}")),
    })
}

fn too_much_output(limits: Limits) -> Judgement {
    let message =
        message!("the program {ending} (--output-limit)", ending = Ending::OutputLimit(limits.output).describe());
    Judgement::rejected(Verdict::OutputLimit, message)
}

//! Noticing that a program wants to read or write a file of its own, and naming the flag for it.

use std::fs;
use std::path::{Path, PathBuf};

use super::code::Clues;
use super::command_line::{CommandLine, FixedFiles};
use super::failure::error_text;
use crate::base::text::escape;
use crate::base::{Message, Verdict, message};
use crate::program::Execution;
use crate::system::file;
use crate::system::process::Ending;

/// What stands before and after the name of a missing file in each language's error.
const AROUND_NAME: [(&str, &str); 11] = [
    ("No such file or directory: '", "'"),          // Python
    ("no such file or directory, open '", "'"),     // Node
    ("Could not find file '", "'"),                 // .NET
    ("Could not find a part of the path '", "'"),   // .NET
    ("Could not find file \"", "\""),               // Mono
    ("FileNotFoundException: ", " ("),              // Java
    ("NoSuchFileException: ", ""),                  // Java
    ("rb_sysopen - ", " ("),                        // Ruby
    ("(", "): Failed to open stream"),              // PHP
    ("open ", ": no such file"),                    // Go
    ("open ", ": The system cannot find the file"), // Go on Windows
];
/// The errors of Rust and Pascal, which name no file.
const NAMELESS: [&str; 4] = ["kind: NotFound", "(os error 2)", "Runtime error 2 at", "EInOutError: File not found"];
/// Extensions of files that are missing for another reason, such as a mistyped command.
const CODE: [&str; 8] = ["py", "js", "sh", "rb", "php", "jar", "dll", "exe"];

/// A run that was not accepted.
pub(super) struct FailedRun<'a> {
    pub(super) command: &'a CommandLine,
    pub(super) files: &'a FixedFiles,
    pub(super) clues: &'a Clues,
    pub(super) execution: &'a Execution,
    pub(super) verdict: Verdict,
    pub(super) is_input_empty: bool,
}

impl FailedRun<'_> {
    pub(super) fn advice(&self) -> impl Iterator<Item = Message> {
        let output = self.written_file().map(|name| file::name(&name));
        let output = output.map(|name| message!("if its answer is in {name}, add --output-file {name}", name));
        self.opening_advice().into_iter().chain(output)
    }

    fn is_about_output(&self) -> bool {
        matches!(self.verdict, Verdict::Wrong | Verdict::Malformed | Verdict::Missing)
    }

    fn opening_advice(&self) -> Option<Message> {
        let (finished, folder) = (&self.execution.finished, self.execution.folder());
        let said = error_text(finished);
        if let Some(name) = said.lines().find_map(missing_file_in) {
            let name = Path::new(name).strip_prefix(folder).map_or(name.into(), Path::to_string_lossy);
            return self.flag_for(&name);
        }
        let inputs = Vec::from_iter(self.clues.data_files.iter().filter(|name| !seems_output(name)));
        if inputs.iter().any(|name| self.files.input == Some(file::plain(Path::new(name)))) {
            return None;
        }
        let flag = inputs.first().and_then(|name| self.flag_for(name));
        let any_flag = || self.files.input.is_none().then(|| message!("if it reads a file, add --input-file NAME"));
        if NAMELESS.iter().any(|sign| said.contains(sign)) {
            return flag.or_else(any_flag);
        }
        if finished.has_read_stdin || self.is_input_empty || self.clues.names_stdin {
            return None;
        }
        // C and C++ go on without the file and without a word: to a wrong answer, a signal or an endless loop.
        let explains_itself = matches!(finished.ending, Ending::Exited(1..)) && !finished.stderr.is_empty();
        let flag = if self.is_about_output() { flag.or_else(any_flag) } else { flag.filter(|_| !explains_itself) };
        flag.map(|flag| message!("it seems not to read standard input; {flag}", flag))
    }

    /// The advice that gives the program this file; `None` if it has been followed already.
    fn flag_for(&self, path: &str) -> Option<Message> {
        let is_elsewhere = path.starts_with(['/', '\\', '~']) || path.contains(':') || path.contains("..");
        let name = if is_elsewhere { path.rsplit(['/', '\\']).next()? } else { path.trim_start_matches("./") };
        let shown = escape(name);
        let word = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
        let (condition, flag, given) = match seems_output(name) {
            true => (message!("if its answer goes to {shown}", shown), "--output-file", &self.files.output),
            false => (message!("if its input is {shown}", shown), "--input-file", &self.files.input),
        };
        let flag = format!("{flag} {word}");
        match given {
            _ if is_elsewhere => {
                Some(message!("{condition}, open it by that name alone and use {flag}", condition, flag))
            }
            Some(given) if given == Path::new(name) => None,
            Some(_) => Some(message!("{condition}, use {flag}", condition, flag)),
            None => Some(message!("{condition}, add {flag}", condition, flag)),
        }
    }

    /// A file that the program wrote, unless we have already read its answer from one.
    fn written_file(&self) -> Option<PathBuf> {
        let folder = self.execution.folder();
        if !self.is_about_output() || self.files.output.as_ref().is_some_and(|name| folder.join(name).exists()) {
            return None;
        }
        let entries = fs::read_dir(folder).ok()?.flatten();
        let files = entries.filter(|entry| entry.metadata().is_ok_and(|file| file.is_file() && file.len() > 0));
        let names = files.map(|entry| PathBuf::from(entry.file_name()));
        names.filter(|name| self.files.input.as_ref() != Some(name) && !self.command.mentions(name)).min()
    }
}

/// The data file that a line of an error says is missing.
fn missing_file_in(line: &str) -> Option<&str> {
    let between = |(before, after): &(&str, &str)| Some(line.rsplit_once(after)?.0.rsplit_once(before)?.1);
    // Shells and `perror` put anything before these words, so there a name must have an extension.
    let before_cause = || {
        let name = line.split_once(": No such file")?.0.rsplit(' ').next()?.trim_matches(['\'', '"']);
        Path::new(name).extension().map(|_| name)
    };
    let name = AROUND_NAME.iter().find_map(between).or_else(before_cause)?;
    Path::new(name).extension().is_none_or(|extension| !CODE.iter().any(|code| extension == *code)).then_some(name)
}

/// Whether a word of the path says "output", in English or Czech.
fn seems_output(path: &str) -> bool {
    let starts = ["out", "result", "ans", "vystup", "výstup", "vysled", "výsled"];
    path.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|word| starts.iter().any(|start| word.starts_with(start)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_names_its_missing_file() {
        for line in [
            "FileNotFoundError: [Errno 2] No such file or directory: 'a.txt'",
            "Error: ENOENT: no such file or directory, open 'a.txt'",
            "Unhandled exception. System.IO.FileNotFoundException: Could not find file 'a.txt'.",
            "Exception in thread \"main\" java.io.FileNotFoundException: a.txt (No such file or directory)",
            "Exception in thread \"main\" java.nio.file.NoSuchFileException: a.txt",
            "s.rb:1:in `read': No such file or directory @ rb_sysopen - a.txt (Errno::ENOENT)",
            "PHP Warning:  fopen(a.txt): Failed to open stream: No such file or directory in s.php on line 2",
            "panic: open a.txt: no such file or directory",
            "sh: 1: cannot open a.txt: No such file",
            "cat: a.txt: No such file or directory",
        ] {
            assert_eq!(missing_file_in(line), Some("a.txt"), "{line}");
        }
    }

    #[test]
    fn a_missing_program_is_no_data_file() {
        for line in [
            "python3: can't open file '/tmp/sol.py': [Errno 2] No such file or directory",
            "sh: 0: cannot open sol.sh: No such file",
            "bash: line 1: ./sol: No such file or directory",
            "./sol: error while loading shared libraries: a.so: cannot open shared object file: No such file",
        ] {
            assert_eq!(missing_file_in(line), None, "{line}");
        }
    }
}

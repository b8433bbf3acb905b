//! One call of a program, as plain data.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

/// What a program is handed for one run.
#[derive(Default)]
pub(crate) struct Invocation<'a> {
    pub(crate) args: Vec<Argument<'a>>,
    pub(crate) env: Vec<(&'static str, Argument<'a>)>,
    /// As a file, since fast readers map it or ask for its size.
    pub(crate) stdin: Option<Argument<'a>>,
    /// A file to put into a fresh working folder.
    pub(crate) input_file: Option<(&'a Path, &'a [u8])>,
    /// A file that it is to write there, whose folder is made for it.
    pub(crate) output_file: Option<&'a Path>,
    /// Lowers the program's own limit.
    pub(crate) time_limit: Option<Duration>,
    /// Nobody will repeat it, so a fault keeps no files as evidence.
    pub(crate) is_throwaway: bool,
}

pub(crate) enum Argument<'a> {
    Text(OsString),
    /// The path of a file with this name and content.
    File(&'static str, &'a [u8]),
    /// The path of an empty folder, which can be read afterwards.
    OutputFolder,
    /// The path of a file that is to be written in that folder. An empty name ends the folder's path with a separator.
    OutputFile(&'static str),
}

impl Argument<'_> {
    pub(crate) fn text(text: impl Display) -> Self {
        Self::Text(text.to_string().into())
    }
}

impl<'a> Invocation<'a> {
    pub(crate) fn with(args: Vec<Argument<'a>>) -> Self {
        Self { args, ..Self::default() }
    }

    pub(crate) fn on_input(args: &[String], input: &'a [u8]) -> Self {
        Self { stdin: Some(Argument::File("input", input)), ..Self::with(args.iter().map(Argument::text).collect()) }
    }

    /// Whether one of the files that it is given has such text in it.
    pub(crate) fn has_file_with(&self, is_there: impl Fn(&[u8]) -> bool) -> bool {
        let mut all = self.args.iter().chain(self.env.iter().map(|(_, value)| value)).chain(&self.stdin);
        all.any(|argument| matches!(argument, Argument::File(_, bytes) if is_there(bytes)))
    }

    /// With a time limit, it is for an input that is tried once and dropped.
    pub(crate) fn throwaway(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, is_throwaway: time_limit.is_some(), ..self }
    }
}

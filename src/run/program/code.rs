//! What can be seen in a program's own files, whether they are source or compiled.

use std::path::Path;

use memchr::memmem;

use super::command_line::CommandLine;
use crate::system::file::{self, MIB};

/// The size above which a file is not searched.
const MAX_BYTES: u64 = 16 * MIB;
const DATA_EXTENSIONS: [&str; 4] = [".in", ".txt", ".inp", ".dat"];

/// The clues in a program's code. They only ever word advice, and never change a verdict.
#[derive(Default)]
pub(super) struct Clues {
    /// The strings that look like names of data files.
    pub(super) data_files: Vec<String>,
    /// Whether it may open its standard input by name, which does not move our position in it.
    pub(super) names_stdin: bool,
    pub(super) starts_jvm: bool,
}

impl Clues {
    pub(super) fn find(command: &CommandLine) -> Self {
        let mut clues = Self::default();
        for word in command.words() {
            clues.names_stdin |= word == "/dev/stdin";
            clues.starts_jvm |= is_jvm(&word);
        }
        for code in command.code_files().iter().filter_map(|path| file::read_file(path, MAX_BYTES).ok()) {
            clues.names_stdin |= memmem::find(&code, b"/dev/stdin").is_some();
            clues.starts_jvm |=
                code.starts_with(b"#!") && String::from_utf8_lossy(&code).split_whitespace().any(is_jvm);
            // A string stands between quotes in a source, and between control bytes once compiled.
            let strings = code.split(|byte| byte.is_ascii_control() || b"\"'".contains(byte));
            let names = strings.filter_map(|string| str::from_utf8(string).ok()).filter(|string| is_data_file(string));
            clues.data_files.extend(names.map(str::to_owned));
        }
        clues
    }
}

fn is_jvm(word: &str) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    ["java", "kotlin", "scala"].contains(&name.trim_end_matches(".exe").trim_end_matches(".bat"))
}

fn is_data_file(string: &str) -> bool {
    let has_stem = |extension| string.strip_suffix(extension).is_some_and(|stem| stem.ends_with(char::is_alphanumeric));
    DATA_EXTENSIONS.into_iter().any(has_stem) && string.chars().all(|c| c.is_alphanumeric() || r"._-/\:".contains(c))
}

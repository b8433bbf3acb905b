//! What goes to stderr: notes, warnings and progress.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::language;
use crate::base::{Message, message};
use crate::report::style;

pub(super) fn note(message: impl Into<Message>) {
    aside(style::DIM, message!("note"), message.into());
}

pub(super) fn warning(message: impl Into<Message>) {
    aside(style::MIDDLING.bold(), message!("warning"), message.into());
}

pub(super) fn error(message: impl Into<Message>) {
    aside(style::BAD.bold(), message!("error"), message.into());
}

fn aside(style: anstyle::Style, label: Message, message: Message) {
    let [label, message] = [label, message].map(|text| text.render(language::chosen()));
    let line = format!("{}: {message}\n", style::paint(style, label));
    let _ = anstream::stderr().write_all(line.as_bytes());
}

/// A bar on stderr if that is a terminal. It vanishes when dropped.
pub(super) fn progress(doing: &'static str, steps: usize) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let look = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {wide_msg}");
    let look = look.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(steps as u64).with_style(look).with_prefix(doing).with_finish(ProgressFinish::AndClear)
}

/// [`progress`] for work that learns its length late: it reports that with each finished step.
pub(super) fn with_progress<T>(doing: &'static str, work: impl FnOnce(&(dyn Fn(usize) + Sync)) -> T) -> T {
    let bar = progress(doing, 0);
    work(&|steps| {
        bar.set_length(steps as u64);
        bar.inc(1);
    })
}

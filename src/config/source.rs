//! The text of a `tasks.toml`, and errors that point into it.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::folder::read_text;
use crate::base::text::{escape, nearest};
use crate::base::{Context, Error, Result, fail, file};

const FILE_NAME: &str = "tasks.toml";
const BUILT_IN: &str = include_str!("../../tasks.toml");

pub(crate) struct Source {
    /// For messages.
    pub(crate) name: String,
    /// What relative paths start from. The built-in copy has none.
    pub(crate) folder: Option<PathBuf>,
    text: Cow<'static, str>,
}

impl Source {
    pub(crate) fn built_in() -> Self {
        Self::of_text("the built-in tasks.toml", BUILT_IN)
    }

    /// Also true of an unchanged copy, such as the one in odjudge's own checkout.
    #[cfg(feature = "server")]
    pub(crate) fn is_built_in(&self) -> bool {
        self.text.lines().eq(BUILT_IN.lines())
    }

    pub(crate) fn of_text(name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.to_owned(), folder: None, text: text.into() }
    }

    pub(super) fn find(path: Option<&Path>) -> Result<Self> {
        match path {
            Some(folder) if folder.join(FILE_NAME).exists() => Self::read(&folder.join(FILE_NAME)),
            Some(folder) if super::folder::is_task(folder) => Self::listing_only(folder),
            Some(folder) if folder.is_dir() => {
                fail!("{} holds no {FILE_NAME}, pisek `config` or terry `task.yaml`", file::name(folder))
            }
            Some(path) => Self::read(path),
            None if Path::new(FILE_NAME).symlink_metadata().is_ok() => Self::read(Path::new(FILE_NAME)),
            None => Ok(Self::built_in()),
        }
    }

    /// What a `tasks.toml` in this pisek or terry task would say.
    fn listing_only(task: &Path) -> Result<Self> {
        let name = file::name(task);
        let folder = std::path::absolute(task).context(|| &name)?;
        Ok(Self { name, folder: Some(folder), text: "[[task]]\nfolder = \".\"\n".into() })
    }

    /// Where relative paths start.
    pub(super) fn base(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }

    fn read(path: &Path) -> Result<Self> {
        let name = file::name(path);
        let text = read_text(path)?;
        let folder = std::path::absolute(path).context(|| &name)?.parent().map(Path::to_owned);
        Ok(Self { name, folder, text: text.into() })
    }

    pub(super) fn deserialize<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let (problem, fix) = explain(error.message());
            self.error(error.span().unwrap_or(0..0), problem, fix)
        })
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn line_of(&self, offset: usize) -> usize {
        crate::base::Place::of(self.text.as_bytes(), offset, None).line
    }

    /// Shows the line with `span` underlined and the `fix` beside it.
    pub(crate) fn error(&self, span: Range<usize>, problem: impl Display, fix: impl Display) -> Error {
        let (problem, fix) = (escape(&problem.to_string()), escape(&fix.to_string()));
        let span = span.start.min(self.text.len())..span.end.min(self.text.len());
        let annotation = AnnotationKind::Primary.span(span).label(fix.as_str());
        let snippet = Snippet::source(&*self.text).path(self.name.as_str()).annotation(annotation);
        let report = [Level::ERROR.no_name().primary_title(problem.as_str()).element(snippet)];
        Error::new(Renderer::plain().render(&report))
    }
}

/// Turns the parser's message into a problem and its fix.
fn explain(message: &str) -> (String, String) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let (first, others) = (quoted.next().unwrap_or_default(), Vec::from_iter(quoted));
    if message.starts_with("unknown field") || message.starts_with("unknown variant") {
        let kind = if message.starts_with("unknown field") { "key" } else { "value" };
        let fix = match nearest(first, others.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of `{}`", others.join("`, `")),
        };
        return (format!("unknown {kind} `{first}`"), fix);
    }
    if message.starts_with("missing field") {
        return (format!("the key `{first}` is missing"), format!("add `{first} = …` here"));
    }
    if message.starts_with("duplicate key") {
        return ("the key is given twice".to_owned(), "keep one of the two".to_owned());
    }
    match message.split_once(", expected ") {
        Some((problem, "u32")) => (problem.to_owned(), "give a whole number that is not negative".to_owned()),
        Some((problem, wanted)) => (problem.to_owned(), format!("expected {wanted}")),
        None => (message.to_owned(), "this is not valid TOML".to_owned()),
    }
}

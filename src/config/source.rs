//! The text of a `tasks.toml`, and errors that point into it.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::mistakes::{self, Explanation};
use crate::base::text::escape;
use crate::base::{Context, Error, Result, fail};
use crate::interop::{kattis, pisek, terry};
use crate::system::file;

pub(super) const FILE_NAME: &str = "tasks.toml";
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
            Some(folder) if is_task_folder(folder) => Self::listing_only(folder),
            Some(folder) if folder.is_dir() => {
                fail!(
                    "{} holds no {FILE_NAME}, Kattis `problem.yaml`, pisek `config` or terry `task.yaml`",
                    file::name(folder)
                )
            }
            Some(path) => Self::read(path),
            None if Path::new(FILE_NAME).symlink_metadata().is_ok() => Self::read(Path::new(FILE_NAME)),
            None => Ok(Self::built_in()),
        }
    }

    /// What a `tasks.toml` in another judge's task would say. An archive gets a folder of its name beside it.
    fn listing_only(task: &Path) -> Result<Self> {
        let name = file::name(task);
        let path = std::path::absolute(task).context(|| &name)?;
        let (folder, inner) =
            if path.is_dir() { (path, ".".into()) } else { (path.with_extension(""), path.display().to_string()) };
        let text = format!("[[task]]\nfolder = {}\n", toml::Value::from(inner));
        Ok(Self { name, folder: Some(folder), text: text.into() })
    }

    /// Where relative paths start.
    pub(super) fn base(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }

    fn read(path: &Path) -> Result<Self> {
        let name = file::name(path);
        let text = file::read_text(path)?;
        let folder = std::path::absolute(path).context(|| &name)?.parent().map(Path::to_owned);
        Ok(Self { name, folder, text: text.into() })
    }

    pub(super) fn deserialize<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let Explanation { span, problem, fix } = mistakes::explain(&self.text, &error);
            self.error(span, problem, fix)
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

pub(super) fn is_task_folder(folder: &Path) -> bool {
    [pisek::MARK, terry::MARK].iter().any(|mark| folder.join(mark).is_file()) || kattis::is_package(folder)
}

//! The story in a Kattis package's statement. Its author has published all of it, so no heading hides anything.

use std::path::Path;

use super::html;
use super::story::without_comments;
use crate::base::{Context, Language, Result, decode, message};
use crate::system::file::{self, MIB};
use crate::task::tex;

pub(super) fn story(path: &Path, language: Language) -> Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().replace("problem.", "statement.");
    Ok(match path.extension().and_then(|end| end.to_str()) {
        Some("pdf") => message!("The statement is in the file {name}.", name).render(language),
        Some("html") => html::to_markdown(&file::read_text(path)?).context(|| file::name(path))?,
        Some("tex") => as_source(
            path,
            &decode::to_string(&tex::without_comments(&file::read(path, 16 * MIB)?)).context(|| file::name(path))?,
        ),
        _ => {
            without_comments(&file::read_text(path)?).replace("{{nextsample}}", "").replace("{{remainingsamples}}", "")
        }
    })
}

/// The source as it is, and then the pictures that it names.
fn as_source(path: &Path, source: &str) -> String {
    let mut text = format!("~~~~~~tex\n{}\n~~~~~~\n", source.trim().replace("~~~~~~", "~~~ ~~~"));
    let illustrations = source.split("\\illustration").skip(1).filter_map(|rest| rest.split(['{', '}']).nth(3));
    for name in tex::arguments(source, "\\includegraphics").chain(illustrations) {
        let mut files = ["", ".png", ".jpg", ".jpeg"].into_iter().map(|end| format!("{name}{end}"));
        let picture = files.find(|file| !file.ends_with(".pdf") && path.with_file_name(file).is_file());
        text.extend(picture.map(|file| format!("\n![{file}](<{file}>)\n")));
    }
    text
}

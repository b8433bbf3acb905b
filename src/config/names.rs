//! The ids and codes of `tasks.toml`.

use toml::Spanned;

use super::schema::{self, TaskEntry};
use super::source::Source;
use crate::base::Result;

/// Refuses a name that is taken or unsafe: series ids, task ids and codes are all typed in the same
/// places, and become folder names.
pub(super) fn check(source: &Source, file: &schema::File) -> Result<()> {
    let series = file.series.iter().map(|series| &series.id);
    let tasks = file.task.iter().map(Spanned::get_ref).flat_map(|task| {
        let code = task.code.as_ref().filter(|code| !code.get_ref().eq_ignore_ascii_case(task.id.get_ref()));
        std::iter::once(&task.id).chain(code)
    });
    let mut seen: Vec<&Spanned<String>> = Vec::new();
    for name in series.chain(tasks) {
        let text = name.get_ref();
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.chars().all(is_allowed);
        // An id that is a task folder's name is a folder name already.
        let is_folder =
            |task: &Spanned<TaskEntry>| task.get_ref().folder.as_ref().map(Spanned::span) == Some(name.span());
        if !(is_plain && text.len() <= 64 || file.task.iter().any(is_folder) && is_portable(text)) {
            let fix = "use up to 64 letters, digits, `-` and `_`, starting with a letter or a digit";
            return Err(source.error(name.span(), format!("`{text}` cannot be an id"), fix));
        }
        if let Some(first) = seen.iter().find(|first| first.get_ref().eq_ignore_ascii_case(text)) {
            let fix = format!("line {} already uses it; rename one of the two", source.line_of(first.span().start));
            return Err(source.error(name.span(), format!("duplicate id `{text}`"), fix));
        }
        seen.push(name);
    }
    Ok(())
}

/// Whether it can name a visible folder on every system.
fn is_portable(name: &str) -> bool {
    !name.starts_with('.') && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
}

//! A program's `args`: every placeholder in them must have a value.

use std::ops::Range;

use super::source::Source;
use crate::base::Result;
use crate::base::text::nearest;
use crate::task::placeholders::{self, FILES, ParamValues, SUBTASK};

/// Refuses a placeholder that is neither among the program's `own` ones nor in the `params` of each
/// of the `subtasks` that it runs on.
pub(super) fn check<'a>(
    source: &Source,
    span: Range<usize>,
    words: &[String],
    own: &[&str],
    subtasks: impl Iterator<Item = (u32, &'a ParamValues)> + Clone,
) -> Result<()> {
    for name in placeholders::names_in(words) {
        if own.contains(&name.as_str()) || name == SUBTASK {
            let whole = format!("{{{name}}}");
            if FILES.contains(&name.as_str()) && words.iter().any(|word| word.contains(&whole) && *word != whole) {
                return Err(source.error(span, format!("`{whole}` is part of an argument"), "make it a whole one"));
            }
            continue;
        }
        let Some((lacking, _)) = subtasks.clone().find(|(_, values)| !values.contains_key(&name)) else { continue };
        let keys = subtasks.clone().flat_map(|(_, values)| values.keys().map(String::as_str));
        let mut known = Vec::from_iter(own.iter().copied().chain([SUBTASK]).chain(keys));
        known.sort_unstable();
        known.dedup();
        let fix = match nearest(&name, known.iter().copied()) {
            Some(meant) if meant == name => format!("add `{name}` to the `params` of subtask {lacking}"),
            Some(meant) => format!("did you mean `{{{meant}}}`?"),
            None => format!("add `{name}` to the `params` of subtask {lacking}, or use `{{{}}}`", known.join("}`, `{")),
        };
        return Err(source.error(span, format!("unknown placeholder `{{{name}}}` in subtask {lacking}"), fix));
    }
    Ok(())
}

//! The parser's errors, in words that say what to change.

use std::ops::Range;

use serde::de::DeserializeOwned;

use super::schema::{CheckerEntry, File, ProgramEntry, SeriesEntry, SubtaskEntry, TaskEntry};
use crate::base::text::nearest;
use crate::builtin;

pub(super) struct Explanation {
    pub(super) span: Range<usize>,
    pub(super) problem: String,
    pub(super) fix: String,
}

pub(super) fn explain(text: &str, error: &toml::de::Error) -> Explanation {
    let span = error.span().unwrap_or(0..0);
    look_alike(text, span.start).unwrap_or_else(|| {
        let (problem, fix) = reword(error.message());
        Explanation { span, problem, fix }
    })
}

/// A character from a word processor or a web page that spoils the line at `offset`: one without
/// which the parser gets further.
fn look_alike(text: &str, offset: usize) -> Option<Explanation> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next()?;
    let plain = |c: char| plain_form(c).map_or(c.to_string(), |(_, plain, _)| plain.to_owned());
    let mended = [&text[..start], &String::from_iter(line.chars().map(plain)), &text[start + line.len()..]].concat();
    let line_of_stop =
        |text: &str| Some(text.get(..text.parse::<toml::Table>().err()?.span()?.start)?.matches('\n').count());
    if line_of_stop(text).is_none_or(|line| line_of_stop(&mended) == Some(line)) {
        return None;
    }
    // The one nearest to the parser's complaint, since a text in quotes may rightly hold others.
    let odd = line.char_indices().filter_map(|(at, c)| Some((start + at, c, plain_form(c)?)));
    let (at, c, (name, _, fix)) = odd.min_by_key(|(at, ..)| at.abs_diff(offset))?;
    let problem = format!("{name} (U+{:04X}) is not allowed here", u32::from(c));
    Some(Explanation { span: at..at + c.len_utf8(), problem, fix: fix.to_owned() })
}

/// A look-alike's name, what it stands for, and the fix.
fn plain_form(c: char) -> Option<(&'static str, &'static str, &'static str)> {
    Some(match c {
        '\u{A0}' | '\u{202F}' => ("a no-break space", " ", "type an ordinary space"),
        '\u{2000}'..='\u{200A}' | '\u{3000}' => ("a typographic space", " ", "type an ordinary space"),
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => ("an invisible character", "", "delete it"),
        '„' | '“' | '”' | '‚' | '‘' | '’' => {
            ("a typographic quotation mark", "\"", "type a straight one, \"")
        }
        '–' | '—' | '−' => ("a long dash", "-", "type a hyphen, -"),
        _ => return None,
    })
}

/// Where the keys of this name belong.
fn homes_of(key: &str) -> Vec<&'static str> {
    fn takes<T: DeserializeOwned>(key: &str) -> bool {
        let table = toml::Table::from_iter([(key.to_owned(), toml::Value::Boolean(true))]);
        !table.try_into::<T>().is_err_and(|error| error.message().starts_with("unknown field"))
    }
    let homes = [
        (takes::<File>(key), "at the top of the file, above the first `[[…]]` line"),
        (takes::<SeriesEntry>(key), "in a `[[series]]` block"),
        (takes::<TaskEntry>(key), "right under `[[task]]`, above the task's `[[task.…]]` blocks"),
        (takes::<SubtaskEntry>(key), "in a subtask"),
        (takes::<ProgramEntry>(key), "in a program's table, such as `reference = { source = …, … }`"),
        (takes::<CheckerEntry>(key), "in `checker = { … }`"),
        (builtin::ALL.iter().any(|task| task.params.contains(&key)), "in a subtask's `params = { … }`"),
    ];
    homes.into_iter().filter_map(|(is_home, home)| is_home.then_some(home)).collect()
}

/// Turns the parser's message into a problem and its fix.
fn reword(message: &str) -> (String, String) {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let (first, others) = (quoted.next().unwrap_or_default(), Vec::from_iter(quoted));
    if message.starts_with("unknown field")
        && let homes @ [_, ..] = &homes_of(first)[..]
    {
        return (format!("the key `{first}` is in the wrong table"), format!("it belongs {}", homes.join(", or ")));
    }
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

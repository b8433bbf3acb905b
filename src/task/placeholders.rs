//! Placeholders such as `{n}`, which let a limit be written once, in a subtask's `params`.

use std::collections::BTreeMap;

use crate::program::Argument;

/// Each parameter's value as text, by its key.
pub(crate) type ParamValues = BTreeMap<String, String>;

pub(crate) const SUBTASK: &str = "subtask";
pub(crate) const SEEDS: [&str; 2] = ["seed", "seed_decimal"];
/// The files of a judge. Each is a whole argument.
pub(crate) const FILES: [&str; 3] = ["input", "output", "answer"];

/// Replaces each `{name}` for which `value_of`, given the name and the text before it, has a value.
fn fill(text: &str, mut value_of: impl FnMut(&str, &str) -> Option<String>) -> String {
    let (mut filled, mut copied) = (String::new(), 0);
    for (open, _) in text.match_indices('{') {
        let rest = &text[open + 1..];
        let (name, after) = rest.split_at(rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()));
        let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_') && after.starts_with('}');
        if let Some(value) = is_name.then(|| value_of(name, &text[..open])).flatten() {
            filled.extend([&text[copied..open], &value]);
            copied = open + name.len() + 2;
        }
    }
    filled + &text[copied..]
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// Fills in one of a program's `args`, where `{{` is a plain brace.
fn fill_argument(word: &str, mut value_of: impl FnMut(&str) -> Option<String>) -> String {
    let pieces = word.split("{{").enumerate().map(|(index, piece)| {
        // The `}}` that closes a `{{`.
        let (plain, rest) = piece.split_once("}}").filter(|_| index > 0).map_or((None, piece), |(a, b)| (Some(a), b));
        plain.map_or(String::new(), |plain| format!("{plain}}}")) + &fill(rest, |name, _| value_of(name))
    });
    Vec::from_iter(pieces).join("{")
}

/// The placeholders in a program's `args`.
pub(crate) fn names_in(args: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for word in args {
        fill_argument(word, |name| {
            names.push(name.to_owned());
            None
        });
    }
    names
}

/// Fills in a description or a statement. Other braces stay, and so do those of a TeX argument, as
/// in `\frac{n}{2}` and `a_{n}`.
pub(crate) fn fill_prose(text: &str, values: &ParamValues) -> String {
    fill(text, |name, before| {
        let is_tex = before.ends_with(['^', '_', '}', '\\'])
            || before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).ends_with('\\');
        values.get(name).filter(|_| !is_tex).cloned()
    })
}

/// A program's `args` with every subtask's values.
#[derive(Clone)]
pub(crate) struct ArgumentTemplate {
    pub(super) words: Vec<String>,
    /// By the subtask's id.
    pub(super) values: BTreeMap<u32, ParamValues>,
}

impl ArgumentTemplate {
    pub(super) fn has_seed(&self) -> bool {
        names_in(&self.words).iter().any(|name| SEEDS.contains(&name.as_str()))
    }

    /// The arguments for an input of this subtask. A value stays within its argument, and a seed
    /// that is not known is `-`.
    pub(crate) fn fill(&self, subtask: u32, seed: Option<u64>) -> Vec<String> {
        let value_of = |name: &str| match (name, seed) {
            (SUBTASK, _) => Some(subtask.to_string()),
            ("seed", Some(seed)) => Some(format!("{seed:016x}")),
            ("seed_decimal", Some(seed)) => Some(seed.to_string()),
            _ if SEEDS.contains(&name) => Some("-".to_owned()),
            _ => self.values.get(&subtask)?.get(name).cloned(),
        };
        self.words.iter().map(|word| fill_argument(word, value_of)).collect()
    }

    /// [`Self::fill`] for a judge, with the contents of its [`FILES`].
    pub(super) fn fill_with_files<'a>(
        &self,
        subtask: u32,
        seed: Option<u64>,
        files: [&'a [u8]; 3],
    ) -> Vec<Argument<'a>> {
        let file = |word: &str| FILES.into_iter().zip(files).find(|(name, _)| word == format!("{{{name}}}"));
        let arguments = self.words.iter().zip(self.fill(subtask, seed));
        arguments
            .map(|(word, text)| file(word).map_or(Argument::text(text), |(name, bytes)| Argument::File(name, bytes)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values() -> ParamValues {
        [("n", "8"), ("shape", "a {n} b")].map(|(key, value)| (key.to_owned(), value.to_owned())).into()
    }

    #[test]
    fn a_value_stays_one_argument_and_is_filled_in_once() {
        let words = ["-n={n}", "{shape}", "{subtask}:{seed}:{seed_decimal}", "{{n}}{n}", r#"{"a":{n}}"#, "{", "{1}"];
        let template = ArgumentTemplate { words: words.map(String::from).into(), values: [(3, values())].into() };
        let filled = ["-n=8", "a {n} b", "3:00000000000000ff:255", "{n}8", r#"{"a":8}"#, "{", "{1}"];
        assert_eq!(template.fill(3, Some(255)), filled);
        assert_eq!(template.fill(3, None)[2], "3:-:-");
        assert_eq!(names_in(&template.words), ["n", "shape", "subtask", "seed", "seed_decimal", "n", "n"]);
    }

    #[test]
    fn prose_keeps_its_other_braces() {
        let text = r"N ≤ {n}, $N \le {n}$, {m}, {1, 2}, \{n}, $\frac{n}{n} a_{n} 2^{n} 2^{{n}}$";
        let filled = r"N ≤ 8, $N \le 8$, {m}, {1, 2}, \{n}, $\frac{n}{n} a_{n} 2^{n} 2^{8}$";
        assert_eq!(fill_prose(text, &values()), filled);
    }
}

//! Finding whose name a text holds, whatever the letter case, accents, order and separators.
//!
//! A name is held by a run of the text's words that spells its parts in some order. Runs are looked up by a hash
//! that ignores the order, so the time does not grow with the number of names.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::platform::Download;
use crate::base::spelling::plain;
use crate::base::text::normalize_name;

/// Names and aliases, each with the number of its owner.
#[derive(Default)]
pub(crate) struct Index {
    exact: HashMap<String, usize>,
    by_hash: HashMap<u64, Vec<Spelling>>,
    /// By owner, the parts of the name that was added first.
    name_parts: HashMap<usize, Vec<String>>,
    /// In bytes of [`Word::plain`].
    longest: usize,
}

struct Spelling {
    owner: usize,
    /// As they are written.
    parts: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Match {
    /// `rest` is the text without the name and the separators around it.
    One {
        owner: usize,
        rest: String,
    },
    Several(Vec<usize>),
    Nobody,
}

/// A run of letters or of digits. A capital after a small letter starts a new one.
struct Word {
    place: Range<usize>,
    /// A number is in `<>`, so that `1` and `2` do not spell `12`.
    plain: String,
    hash: u64,
}

/// Words that spell a name, and whose.
struct Run {
    place: Range<usize>,
    owners: BTreeSet<usize>,
}

impl Index {
    pub(crate) fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut index = Self::default();
        names.into_iter().enumerate().for_each(|(owner, name)| index.add(owner, name));
        index
    }

    pub(crate) fn add(&mut self, owner: usize, name: &str) {
        let name = normalize_name(name);
        let words = words(&name);
        let joined = words.chunk_by(|word, next| word.place.end == next.place.start);
        let parts = Vec::from_iter(joined.map(|words| String::from_iter(words.iter().map(|word| &*word.plain))));
        self.longest = self.longest.max(parts.iter().map(String::len).sum());
        let hash = words.iter().fold(0, |sum: u64, word| sum.wrapping_add(word.hash));
        self.name_parts.entry(owner).or_insert_with(|| parts.clone());
        self.by_hash.entry(hash).or_default().push(Spelling { owner, parts });
        self.exact.insert(name, owner);
    }

    pub(crate) fn is_exact(&self, name: &str) -> bool {
        self.exact.contains_key(name)
    }

    pub(crate) fn find(&self, text: &str) -> Match {
        let text = normalize_name(text);
        if let Some(&owner) = self.exact.get(&text) {
            return Match::One { owner, rest: String::new() };
        }
        // Where a platform has put the person, nothing that they typed into their file's name counts against it.
        if let Some(found) = self.find_account(&text).filter(|found| *found != Match::Nobody) {
            return found;
        }
        let runs = self.runs(&text);
        let Some(Run { place, .. }) = runs.first() else { return Match::Nobody };
        let is_filler = |c: char| " -_,".contains(c);
        let (before, after) = (text[..place.start].trim_matches(is_filler), text[place.end..].trim_matches(is_filler));
        let joint = if before.is_empty() || after.is_empty() || after.starts_with(['.', '(']) { "" } else { "-" };
        decide(&runs, format!("{before}{joint}{after}"))
    }

    /// Whose account a name from Moodle or Canvas gives. `None` for a name of another form.
    pub(crate) fn find_account(&self, text: &str) -> Option<Match> {
        let text = normalize_name(text);
        let Download { person, id, file } = Download::read(&text)?;
        let mut runs = self.runs(person);
        if let Some(&owner) = self.exact.get(&format!("{person}_{id}")).or(self.exact.get(id)) {
            // The number tells `Jan Novák ml.` from `Jan Novák`. Beside a different name, it may be another system's.
            let is_namesake =
                |other: &usize| self.name_parts[other].iter().all(|part| self.name_parts[&owner].contains(part));
            runs.retain(|run| !run.owners.iter().any(is_namesake));
            runs.push(Run { place: 0..0, owners: [owner].into() });
        }
        Some(if runs.is_empty() { Match::Nobody } else { decide(&runs, file.to_owned()) })
    }

    /// The runs that are no part of a longer one: `Anna Marie Nová` does not stand for `Marie Nová`.
    fn runs(&self, text: &str) -> Vec<Run> {
        let words = words(text);
        let mut runs = Vec::new();
        for first in 0..words.len() {
            let (mut spelled, mut hash) = (String::new(), 0u64);
            for (last, word) in words.iter().enumerate().skip(first) {
                spelled += &word.plain;
                hash = hash.wrapping_add(word.hash);
                if spelled.len() > self.longest {
                    break;
                }
                // `homework-4-pupil-1` is not the work of `Pupil 4`.
                let may_reorder = !spelled.starts_with('<') || last + 1 == words.len();
                let fits = |name: &&Spelling| match may_reorder {
                    true => is_arrangement(&spelled, &mut Vec::from_iter(name.parts.iter().map(String::as_str))),
                    false => name.parts.concat() == spelled,
                };
                let owners = self.by_hash.get(&hash).into_iter().flatten().filter(fits).map(|name| name.owner);
                let run = Run { place: words[first].place.start..word.place.end, owners: owners.collect() };
                runs.extend((!run.owners.is_empty()).then_some(run));
            }
        }
        // `Jan Novák (2)` may be `Jan Novák 2`, or a second file of `Jan Novák`.
        let covering = runs.iter().map(|run| run.place.clone()).filter(|place| !text[place.end..].starts_with(')'));
        let covering = Vec::from_iter(covering);
        let covers =
            |outer: &Range<_>, inner: &Range<_>| outer != inner && outer.start <= inner.start && inner.end <= outer.end;
        runs.retain(|run| !covering.iter().any(|outer| covers(outer, &run.place)));
        runs
    }
}

/// The one person whom every run fits, as where an alias tells namesakes apart.
fn decide(runs: &[Run], rest: String) -> Match {
    let all = BTreeSet::from_iter(runs.iter().flat_map(|run| &run.owners).copied());
    match Vec::from_iter(all.iter().filter(|owner| runs.iter().all(|run| run.owners.contains(owner))))[..] {
        [&owner] => Match::One { owner, rest },
        _ => Match::Several(all.into_iter().collect()),
    }
}

/// Whether `text` is all the `parts`, in some order.
fn is_arrangement(text: &str, parts: &mut [&str]) -> bool {
    if parts.is_empty() {
        return text.is_empty();
    }
    (0..parts.len()).any(|next| {
        let rest = text.strip_prefix(parts[next]).filter(|_| !parts[..next].contains(&parts[next]));
        parts.swap(0, next);
        let fits = rest.is_some_and(|rest| is_arrangement(rest, &mut parts[1..]));
        parts.swap(0, next);
        fits
    })
}

fn words(text: &str) -> Vec<Word> {
    let letters = Vec::from_iter(text.char_indices());
    let kind = |c: char| (c.is_alphanumeric(), c.is_ascii_digit());
    let runs = letters.chunk_by(|&(_, a), &(_, b)| kind(a) == kind(b) && !(a.is_lowercase() && b.is_uppercase()));
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let word = |run: &[(usize, char)]| {
        let (last, letter) = run[run.len() - 1];
        let place = run[0].0..last + letter.len_utf8();
        if letter.is_ascii_digit() {
            let plain = format!("<{}>", text[place.clone()].trim_start_matches('0'));
            return Word { place, hash: hasher.hash_one(&plain), plain };
        }
        let plain = plain(&text[place.clone()]);
        Word { place, hash: plain.chars().fold(0, |sum, c| hasher.hash_one(c).wrapping_add(sum)), plain }
    };
    runs.filter(|run| run[0].1.is_alphanumeric()).map(word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 10] = [
        "Jan Novák",
        "Jan Novák 2",
        "Marie Nová",
        "Anna Marie Nová",
        "Petr Pavel",
        "Pavel Petr",
        "Pupil 1",
        "Pupil 4",
        "Pupil 14",
        "Łucja O'Brien-Černá",
    ];

    fn find(text: &str) -> Vec<&'static str> {
        let mut index = Index::of(NAMES);
        index.add(4, "207");
        match index.find(text) {
            Match::One { owner, .. } => vec![NAMES[owner]],
            Match::Several(owners) => owners.into_iter().map(|owner| NAMES[owner]).collect(),
            Match::Nobody => Vec::new(),
        }
    }

    #[test]
    fn a_name_is_found_in_any_spelling() {
        for (text, name) in [
            ("NOVA\u{301}K, jan", "Jan Novák"),
            ("Novák Jan_2_assignsubmission_file", "Jan Novák"),
            ("novakjan_LATE_32_2078_from-marie-nova.zip", "Jan Novák"),
            ("hw_2022_04_JanNovakFinal", "Jan Novák"),
            ("jan-novak-2", "Jan Novák 2"),
            ("nova_anna_marie", "Anna Marie Nová"),
            ("Petr Pavel", "Petr Pavel"),
            ("Pavel Petr_207_assignsubmission_file", "Petr Pavel"),
            ("homework-4-pupil-1", "Pupil 1"),
            ("14 pupil", "Pupil 14"),
            ("obriencernalucja_1_2_a.zip", "Łucja O'Brien-Černá"),
        ] {
            assert_eq!(find(text), [name], "{text}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["Jana Nováková", "Novák", "Jan Karel Novák", "najkavon", "homework-4-pupil-9", "pupil 141", ""]
        {
            assert_eq!(find(text), [""; 0], "{text}");
        }
        assert_eq!(find("petr-pavel"), ["Petr Pavel", "Pavel Petr"]);
        assert_eq!(find("Jan Novák a Marie Nová"), ["Jan Novák", "Marie Nová"]);
        assert_eq!(find("Jan Novák (2)"), ["Jan Novák", "Jan Novák 2"]);
    }

    #[test]
    fn the_rest_is_what_the_person_called_the_file() {
        for text in [
            "Jan Novák - comet-01.out",
            "comet-01 - Jan Novák.out",
            "novakjan_32_2078_comet-01.out",
            "Novák Jan_101_assignsubmission_file_comet-01.out",
        ] {
            assert_eq!(Index::of(NAMES).find(text), Match::One { owner: 0, rest: "comet-01.out".into() }, "{text}");
        }
    }
}

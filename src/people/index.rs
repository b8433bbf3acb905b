//! Finding whose name a text holds, whatever the letter case, accents, order and separators.
//!
//! A name is held by a run of the text's words that spells its parts in some order. Runs are looked up by a hash
//! that ignores the order, so the time does not grow with the number of names.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::platform::Download;
use super::vocabulary::{is_common_word, tells_namesakes_apart};
use crate::base::spelling::plain;
use crate::base::text::normalize_name;

/// Names and aliases, each with the number of its owner.
#[derive(Default)]
pub(crate) struct Index {
    exact: HashMap<String, usize>,
    by_hash: HashMap<u64, Vec<Spelling>>,
    /// The owners of Moodle's accounts, by an alias like `Novák Jan_101` or the folder's whole name.
    accounts: HashMap<(Vec<String>, String), usize>,
    /// Those who have a number as an alias.
    numbered: HashSet<usize>,
    /// By the sorted parts of a name without its `ml.` or `2`, the people whom a platform would call so.
    namesakes: HashMap<Vec<String>, Vec<usize>>,
    /// By owner, their key there.
    bare_names: HashMap<usize, Vec<String>>,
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
    /// The text holds their name, but as a part of what may be a longer one.
    Perhaps(usize),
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
    /// The words beside it that may be more of the name, in plain letters.
    neighbours: Vec<String>,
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
        let parts = parts(&words);
        self.longest = self.longest.max(parts.iter().map(String::len).sum());
        let hash = words.iter().fold(0, |sum: u64, word| sum.wrapping_add(word.hash));
        if !self.bare_names.contains_key(&owner) {
            let bare = bare_name(&name);
            self.namesakes.entry(bare.clone()).or_default().push(owner);
            self.bare_names.insert(owner, bare);
            self.accounts.extend(Download::of_moodle(&name).map(|account| (key(&account), owner)));
        } else if name.bytes().all(|byte| byte.is_ascii_digit()) {
            self.numbered.insert(owner);
        } else if let Some(account) = Download::of_moodle(&format!("{name}_assignsubmission")) {
            self.accounts.insert(key(&account), owner);
        }
        self.by_hash.entry(hash).or_default().push(Spelling { owner, parts });
        self.exact.insert(name, owner);
    }

    pub(crate) fn is_exact(&self, name: &str) -> bool {
        self.exact.contains_key(name)
    }

    pub(crate) fn find(&self, text: &str) -> Match {
        self.find_all(&[text], &|_| false).remove(0)
    }

    /// Whose each of the `texts` is, which lie side by side. `is_known` tells the words that are no part of a name.
    pub(crate) fn find_all(&self, texts: &[&str], is_known: &dyn Fn(&str) -> bool) -> Vec<Match> {
        let texts = Vec::from_iter(texts.iter().map(|text| normalize_name(text)));
        let found = Vec::from_iter(texts.iter().map(|text| self.find_with_neighbours(text)));
        // What stands beside most people's names is the assignment's title, or a group's.
        let (mut everybody, mut beside) = (HashSet::new(), HashMap::<_, HashSet<_>>::new());
        for (found, neighbours) in &found {
            let Match::One { owner, .. } = *found else { continue };
            everybody.insert(owner);
            neighbours.iter().for_each(|word| _ = beside.entry(word.clone()).or_default().insert(owner));
        }
        let is_shared = |word: &String| beside[word].len() >= 2 && 4 * beside[word].len() > 3 * everybody.len();
        let accounts = texts.iter().filter_map(|text| self.accounts.get(&key(&Download::of_moodle(text)?)).copied());
        let has_account = HashSet::<_>::from_iter(accounts);
        let settle = |(text, (found, neighbours)): (&String, (Match, Vec<String>))| match found {
            Match::One { owner, .. } if !neighbours.iter().all(|word| is_known(word) || is_shared(word)) => {
                Match::Perhaps(owner)
            }
            // The account that is left is of the namesake who is left.
            Match::Several(owners) => {
                let left = Vec::from_iter(owners.iter().filter(|owner| !has_account.contains(owner)));
                match (Download::of_moodle(text), &left[..]) {
                    (Some(account), &[&owner]) => Match::One { owner, rest: account.file.to_owned() },
                    _ => Match::Several(owners),
                }
            }
            found => found,
        };
        texts.iter().zip(found).map(settle).collect()
    }

    fn find_with_neighbours(&self, text: &str) -> (Match, Vec<String>) {
        if let Some(&owner) = self.exact.get(text) {
            return (Match::One { owner, rest: String::new() }, Vec::new());
        }
        // Where a platform has put the person, nothing that they typed into their file's name counts against it.
        if let Some(found) = self.find_account(text).filter(|(found, _)| *found != Match::Nobody) {
            return found;
        }
        let runs = self.runs(text);
        let Some(Run { place, .. }) = runs.first() else { return (Match::Nobody, Vec::new()) };
        // A dot that starts no file's ending closes the name, as in `Jan Novák ml. - comet-01.out`.
        let is_ending =
            |rest: &str| rest.split('.').all(|end| !end.is_empty() && end.chars().all(char::is_alphanumeric));
        let after = text[place.end..].strip_prefix('.').filter(|rest| !is_ending(rest)).unwrap_or(&text[place.end..]);
        let is_filler = |c: char| " -_,".contains(c);
        let (before, after) = (text[..place.start].trim_matches(is_filler), after.trim_matches(is_filler));
        let joint = if before.is_empty() || after.is_empty() || after.starts_with(['.', '(']) { "" } else { "-" };
        let (found, mut neighbours) = decide(runs, format!("{before}{joint}{after}"));
        // GitHub Classroom names a repository by the assignment and then the login.
        let is_login = |end: &str| !end.contains(' ') && self.exact.contains_key(end);
        neighbours.retain(|_| !text.match_indices('-').any(|(place, _)| is_login(&text[place + 1..])));
        (found, neighbours)
    }

    /// Whether an alias names the account in a name from Moodle or Canvas.
    pub(crate) fn is_alias_of_account(&self, text: &str) -> bool {
        let text = normalize_name(text);
        match Download::of_moodle(&text) {
            Some(account) => self.accounts.contains_key(&key(&account)),
            None => Download::of_canvas(&text).is_some_and(|account| self.is_exact(account.id)),
        }
    }

    /// Whether a name from Moodle or Canvas gives anybody's account. `None` for a name of another form.
    pub(crate) fn has_account(&self, text: &str) -> Option<bool> {
        self.find_account(&normalize_name(text)).map(|(found, _)| found != Match::Nobody)
    }

    fn find_account(&self, text: &str) -> Option<(Match, Vec<String>)> {
        let account = Download::read(text)?;
        let one = |owner| Some((Match::One { owner, rest: account.file.to_owned() }, Vec::new()));
        if let Some(&owner) = self.accounts.get(&key(&account)) {
            return one(owner);
        }
        let mut runs = self.runs(account.person);
        // A platform does not know the `ml.` or the `2` that a roster adds to a name.
        for run in &mut runs {
            run.owners
                .extend(self.namesakes.get(&sorted_parts(&account.person[run.place.clone()])).into_iter().flatten());
            let namesakes = run.owners.iter().filter(|_| Download::of_moodle(text).is_none());
            run.owners
                .extend(Vec::from_iter(namesakes.flat_map(|owner| &self.namesakes[&self.bare_names[owner]]).copied()));
        }
        // Canvas numbers a person for good. Moodle numbers them anew in each assignment, so its number tells nothing.
        if Download::of_moodle(text).is_none() {
            match self.exact.get(account.id) {
                Some(&owner) if runs.iter().all(|run| run.owners.contains(&owner)) => return one(owner),
                Some(&owner) => runs.push(Run { place: 0..0, owners: [owner].into(), neighbours: Vec::new() }),
                None => {
                    for Run { owners, .. } in
                        runs.iter_mut().filter(|run| !run.owners.iter().all(|it| self.numbered.contains(it)))
                    {
                        owners.retain(|owner| !self.numbered.contains(owner));
                    }
                }
            }
        }
        if runs.is_empty()
            && let Some(owners) = self.namesakes.get(&sorted_parts(account.person)).filter(|all| all.len() > 1)
        {
            return Some((Match::Several(owners.clone()), Vec::new()));
        }
        Some(if runs.is_empty() { (Match::Nobody, Vec::new()) } else { decide(runs, account.file.to_owned()) })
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
                let (place, owners) = (words[first].place.start..word.place.end, BTreeSet::from_iter(owners));
                if !owners.is_empty() {
                    runs.push(Run { place, owners, neighbours: neighbours(text, &words, first..last + 1) });
                }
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

/// The one person whom every run fits, as where an alias tells namesakes apart, and the neighbours of the surest run.
fn decide(runs: Vec<Run>, rest: String) -> (Match, Vec<String>) {
    let all = BTreeSet::from_iter(runs.iter().flat_map(|run| &run.owners).copied());
    let found = match Vec::from_iter(all.iter().filter(|owner| runs.iter().all(|run| run.owners.contains(owner))))[..] {
        [&owner] => Match::One { owner, rest },
        _ => Match::Several(all.into_iter().collect()),
    };
    (found, runs.into_iter().map(|run| run.neighbours).min_by_key(Vec::len).unwrap_or_default())
}

/// The words next to the `name` that are written as one more part of it would be.
fn neighbours(text: &str, words: &[Word], name: Range<usize>) -> Vec<String> {
    let gap = |right: usize| &text[words[right - 1].place.end..words[right].place.start];
    let is_capital = |word: usize| text[words[word].place.clone()].starts_with(char::is_uppercase);
    let inner = Vec::from_iter((name.start + 1..name.end).map(gap));
    // A login such as `jnovak` has no parts, so only a space joins a word to its start.
    let joins = |gap: &str| gap == " " || !inner.is_empty() && (["-", ", "].contains(&gap) || inner.contains(&gap));
    let before = name.start.checked_sub(1).filter(|_| joins(gap(name.start)));
    let is_ending = name.end + 1 == words.len() && gap(name.end) == ".";
    let after =
        Some(name.end).filter(|&word| word < words.len() && (joins(gap(word)) || gap(word) == "-") && !is_ending);
    let is_in_lower_case = !name.clone().any(is_capital);
    let like_a_name = before.into_iter().chain(after).filter(|&word| is_capital(word) || is_in_lower_case);
    let plain = like_a_name.map(|word| words[word].plain.clone());
    plain.filter(|word| !word.starts_with('<') && !is_common_word(word)).collect()
}

/// What tells an account of Moodle from all others.
fn key(account: &Download) -> (Vec<String>, String) {
    (sorted_parts(account.person), account.id.to_owned())
}

/// The words, with those joined that nothing separates.
fn parts(words: &[Word]) -> Vec<String> {
    let joined = words.chunk_by(|word, next| word.place.end == next.place.start);
    joined.map(|words| words.iter().map(|word| &*word.plain).collect()).collect()
}

/// A name's parts in plain letters, the same in any order.
pub(crate) fn sorted_parts(name: &str) -> Vec<String> {
    let mut parts = parts(&words(name));
    parts.sort();
    parts
}

/// The sorted parts of a name, without what a roster adds to a full one to tell namesakes apart.
fn bare_name(name: &str) -> Vec<String> {
    let mut bare = sorted_parts(name.split('(').next().unwrap_or(name));
    bare.retain(|part| !tells_namesakes_apart(part));
    if bare.len() < 2 { sorted_parts(name) } else { bare }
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
        index.add(4, "Pavel Petr_207");
        match index.find(text) {
            Match::One { owner, .. } => vec![NAMES[owner]],
            Match::Several(owners) => owners.into_iter().map(|owner| NAMES[owner]).collect(),
            Match::Nobody | Match::Perhaps(_) => Vec::new(),
        }
    }

    #[test]
    fn a_name_is_found_in_any_spelling() {
        for (text, name) in [
            ("NOVA\u{301}K, jan", "Jan Novák"),
            ("Nová Marie_2_assignsubmission_file", "Marie Nová"),
            ("novamarie_LATE_32_2078_from-jan-novak.zip", "Marie Nová"),
            ("Bc. Marie Nová oprava", "Marie Nová"),
            ("HW4_Marie Nová_Sorting", "Marie Nová"),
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
        for text in [
            "Marie Nová Malá",
            "Eva Marie Nová",
            "Marie Nová-Malá",
            "marie_nova_mala",
            "MarieNovaMala",
            "Malá Nová Marie_7_assignsubmission_file",
        ] {
            assert_eq!(Index::of(NAMES).find(text), Match::Perhaps(2), "{text}");
        }
        for text in ["Novák Jan_2_assignsubmission_file", "novakjan_32_2078_x.zip"] {
            assert_eq!(find(text), ["Jan Novák", "Jan Novák 2"]);
        }
        assert_eq!(find("petr-pavel"), ["Petr Pavel", "Pavel Petr"]);
        assert_eq!(find("Jan Novák a Marie Nová"), ["Jan Novák", "Marie Nová"]);
        assert_eq!(find("Jan Novák (2)"), ["Jan Novák", "Jan Novák 2"]);
    }

    #[test]
    fn the_rest_is_what_the_person_called_the_file() {
        for text in [
            "Jan Novák - comet-01.out",
            "Jan Novák. - comet-01.out",
            "Jan Novák._comet-01.out",
            "comet-01 - Jan Novák..out",
            "comet-01 - Jan Novák.out",
            "novakjan_32_2078_comet-01.out",
            "Novák Jan_101_assignsubmission_file_comet-01.out",
        ] {
            assert_eq!(
                Index::of(["Jan Novák"]).find(text),
                Match::One { owner: 0, rest: "comet-01.out".into() },
                "{text}"
            );
        }
    }
}

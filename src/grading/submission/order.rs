//! The order of an output's versions by their names: by the numbers and dates in them.
//!
//! Words tell nothing, since `old` sorts after `new`.

use std::collections::HashMap;

use super::spelling::{is_number, words};
use crate::base::file_kind::split_archive;
use crate::base::spelling::split_copy_number;
use crate::tables::time;

/// A name with one of these may have a number or a date, and still be the older one.
const BACKUP_WORDS: [&str; 7] = ["old", "backup", "bak", "zaloha", "stare", "stary", "stara"];

/// The words of a folder that is named as a version, beside its numbers and a month.
const VERSION_WORDS: [&str; 9] = ["version", "verze", "v", "attempt", "pokus", "submission", "at", "am", "pm"];

/// A run of digits or of letters, and whether a dot or a space follows it.
struct Token<'a> {
    text: &'a str,
    is_before_dot: bool,
    is_before_space: bool,
}

/// A key for each path, for each way of reading their dates. `4-5-2022` has two, unless another date settles it.
pub(super) fn keys(paths: &[&str]) -> Vec<Vec<Vec<u64>>> {
    let split = Vec::from_iter(paths.iter().map(|path| path.rsplit_once('/').unwrap_or(("", path))));
    let mut counts = HashMap::<_, usize>::new();
    split.iter().flat_map(|(folders, _)| folders.split('/')).for_each(|folder| *counts.entry(folder).or_default() += 1);
    let key = |&(folders, file): &(&str, &str), is_day_first| {
        let mut key = Vec::new();
        for folder in folders.split('/').filter(|folder| counts[folder] < paths.len()) {
            key.extend(numbers(split_archive(folder).map_or(folder, |(stem, _)| stem), is_day_first)?);
        }
        // The other numbers of an output's own name are its subtask's.
        key.extend(
            file.split('.')
                .find_map(|stem| split_copy_number(stem).or(split_version_number(stem)))
                .map(|(_, number)| number),
        );
        Some(key)
    };
    let reading = |is_day_first| split.iter().map(|path| key(path, is_day_first)).collect();
    let readings = Vec::from_iter([true, false].into_iter().filter_map(reading));
    if readings.is_empty() { vec![vec![Vec::new(); paths.len()]] } else { readings }
}

/// Whether a path that only has more numbers than another is a later version of it. `x2.zip` is one of `x.zip`, but
/// `v1.zip` is none of `final.zip`, nor is `backup 2/` of anything. Of the files beside it, `Version 2/` is a later
/// version, while `Version 1/` or a date may hold an earlier one.
pub(super) fn follows(numbered: &str, other: &str) -> bool {
    let is_later_version = |folder: &str| match &words(folder)[..] {
        [word, number] => VERSION_WORDS.contains(&word.as_str()) && number.parse().is_ok_and(|it: u64| it >= 2),
        _ => false,
    };
    if numbered.matches('/').count() > other.matches('/').count() && !numbered.split('/').any(is_later_version) {
        return false;
    }
    let [numbered, other] = [numbered, other].map(|path| {
        let folders = path.split('/').rev().skip(1).map(|name| split_archive(name).map_or(name, |(stem, _)| stem));
        Vec::from_iter(folders.flat_map(words).filter(|word| !is_number(word)))
    });
    other.iter().all(|word| numbered.contains(word))
        && !numbered.iter().any(|word| BACKUP_WORDS.contains(&word.as_str()) && !other.contains(word))
}

/// A path without its copy numbers, and without the folders that only name a version: `Version 2`, `4. 4. 2022`.
pub(super) fn without_versions(path: &str) -> String {
    let is_version = |name: &&str| {
        let (numbers, others): (Vec<_>, Vec<_>) = words(name).into_iter().partition(|word| is_number(word));
        numbers.len() >= if others.is_empty() { 3 } else { 1 }
            && others
                .iter()
                .all(|word| VERSION_WORDS.contains(&word.as_str()) || numbers.len() > 1 && time::month(word).is_some())
    };
    let names = path.split('/').filter(|name| !is_version(&split_archive(name).map_or(*name, |(stem, _)| stem)));
    let original = |name| split_copy_number(split_archive(name).map_or(name, |(stem, _)| stem)).map_or(name, |it| it.0);
    Vec::from_iter(names.map(original)).join("/")
}

/// An output's stem without its `_v2`, and that number.
pub(super) fn split_version_number(stem: &str) -> Option<(&str, u64)> {
    let (start, number) = stem.rsplit_once(['v', 'V'])?;
    Some((start.strip_suffix(['_', '-', ' '])?, number.parse().ok()?))
}

/// The numbers of a name, with each date as year, month and day, and a 12-hour time as hour, minute and second after
/// it. `None` if a date cannot be read in this way.
fn numbers(name: &str, is_day_first: bool) -> Option<Vec<u64>> {
    let name = name.to_lowercase().replace("a.m.", "am ").replace("p.m.", "pm ");
    let (tokens, mut numbers) = (tokens(&name), Vec::new());
    let (mut rest, mut time_of_day, mut is_after_date) = (&tokens[..], None, false);
    while let [first, others @ ..] = rest {
        let date = date(rest, is_day_first);
        if let Some([year, month, day]) = date {
            numbers.extend([year, Some(month).filter(|&month| month <= 12)?, day]);
            numbers.extend(time_of_day.take().into_iter().flatten());
            rest = &rest[3..];
        } else if let Some((time, length)) = twelve_hour_time(rest, is_after_date) {
            (time_of_day, rest) = (Some(time), &rest[length..]);
        } else {
            if let Ok(number) = first.text.parse::<u64>() {
                numbers.extend(time_of_day.take().into_iter().flatten().chain([number]));
            }
            rest = others;
        }
        is_after_date = date.is_some();
    }
    numbers.extend(time_of_day.into_iter().flatten());
    Some(numbers)
}

/// The year, month and day that the first three tokens give.
fn date(tokens: &[Token], is_day_first: bool) -> Option<[u64; 3]> {
    let [first, second, third, ..] = tokens else { return None };
    let year = |token: &Token| token.text.parse::<u64>().ok().filter(|year| (1990..=2100).contains(year));
    let short = |token: &Token| token.text.parse::<u64>().ok().filter(|day| (1..=31).contains(day));
    let month = |token: &Token| time::month(token.text).map(|month| month as u64);
    if let Some(year) = year(first) {
        return Some([year, short(second).filter(|&month| month <= 12)?, short(third)?]);
    }
    let (day, month) = match (short(first), short(second)) {
        (Some(day), Some(month)) if is_day_first || first.is_before_dot => (day, month),
        (Some(month), Some(day)) => (day, month),
        (Some(day), None) => (day, month(second)?),
        (None, day) => (day?, month(first)?),
    };
    Some([year(third)?, month, day])
}

/// The hour, minute and second of a time like `105 PM` or `1.05.10 PM` at the start, and how many tokens it takes.
fn twelve_hour_time(tokens: &[Token], is_after_date: bool) -> Option<([u64; 3], usize)> {
    let count = tokens.iter().take(4).position(|token| !is_number(token.text)).filter(|&count| count > 0)?;
    let is_afternoon = match tokens[count].text {
        "am" | "dop" => false,
        "pm" | "odp" => true,
        _ => return None,
    };
    // Elsewhere than after a date, a number before a space is something else, as in `v2 1.05 PM`.
    if !is_after_date && tokens[..count - 1].iter().any(|token| token.is_before_space) {
        return None;
    }
    let digits = String::from_iter(tokens[..count].iter().map(|token| match token.text.len() % 2 {
        1 => format!("0{}", token.text),
        _ => token.text.to_owned(),
    }));
    let field = |index: usize| digits.get(2 * index..2 * index + 2).map_or(Some(0), |field| field.parse::<u64>().ok());
    let hour = field(0).filter(|&hour| hour <= 12)? % 12 + if is_afternoon { 12 } else { 0 };
    Some(([hour, field(1)?, field(2)?], count + 1))
}

fn tokens(name: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), name);
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let is_number = rest[start..].starts_with(|c: char| c.is_ascii_digit());
        let length = rest[start..].find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_number);
        let text;
        (text, rest) = rest[start..].split_at(length.unwrap_or(rest.len() - start));
        tokens.push(Token {
            text,
            is_before_dot: rest.starts_with('.'),
            is_before_space: rest.starts_with(char::is_whitespace),
        });
    }
    tokens
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use super::*;

    fn orders(first: &str, second: &str) -> Vec<Ordering> {
        let mut orders = Vec::from_iter(keys(&[first, second]).iter().map(|keys| keys[0].cmp(&keys[1])));
        orders.dedup();
        orders
    }

    #[test]
    fn numbers_and_dates_tell_the_later_version() {
        for (earlier, later) in [
            ("Version 2/t/03.out", "Version 10/t/03.out"),
            ("x.zip/t/03.out", "x (1).zip/t/03.out"),
            ("t/03.out", "t/03 (1).out"),
            ("34-Z4-3/03.out", "v2/34-Z4-3/03.out"),
            ("a_32_2001_x.zip/t/03.out", "a_LATE_32_2078_a.zip/t/03.out"),
            ("2022-03-28/t/03.out", "2022-04-04/t/03.out"),
            ("28. 3. 2022/t/03.out", "4. 4. 2022/t/03.out"),
            ("12-28-2021/t/03.out", "1-4-2022/t/03.out"),
            ("Mar 28, 2022/t/03.out", "4. dubna 2022/t/03.out"),
            ("Oct 22, 2030 1149 AM/t/03.out", "Oct 22, 2030 105 PM/t/03.out"),
            ("Oct 22, 2030 1205 AM/t/03.out", "Oct 22, 2030 900 AM/t/03.out"),
            ("2030-10-22 at 11.49.02 AM/t/03.out", "2030-10-22 at 1.05.10\u{202F}PM/t/03.out"),
            ("2030-10-22-12-30-PM/t/03.out", "2030-10-22-1-05-PM/t/03.out"),
            ("11.30 p.m. Oct 21, 2030/t/03.out", "1.05 a.m. Oct 22, 2030/t/03.out"),
            ("11am/t/03.out", "2pm/t/03.out"),
            ("4.4.2022 9-30/t/03.out", "4.4.2022 10-05/t/03.out"),
        ] {
            assert_eq!(orders(earlier, later), [Ordering::Less], "{earlier}");
        }
    }

    #[test]
    fn words_and_unclear_dates_tell_nothing() {
        assert_eq!(orders("old/t/01.out", "new/t/01.out"), [Ordering::Equal]);
        assert_eq!(orders("t-01.out", "t/1.out"), [Ordering::Equal]);
        assert_eq!(orders("4-5-2022/t/01.out", "5-4-2022/t/01.out").len(), 2);
    }
}

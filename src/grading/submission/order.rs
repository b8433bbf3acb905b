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

/// A run of digits or of letters, and what stands after it.
struct Token<'a> {
    text: &'a str,
    is_before_dot: bool,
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
/// `v1.zip` is none of `final.zip`, nor is `backup 2/` of anything.
pub(super) fn follows(numbered: &str, other: &str) -> bool {
    let [numbered, other] = [numbered, other].map(|path| {
        let folders = path.split('/').rev().skip(1).map(|name| split_archive(name).map_or(name, |(stem, _)| stem));
        Vec::from_iter(folders.flat_map(words).filter(|word| !is_number(word)))
    });
    other.iter().all(|word| numbered.contains(word))
        && !numbered.iter().any(|word| BACKUP_WORDS.contains(&word.as_str()) && !other.contains(word))
}

/// An output's stem without its `_v2`, and that number.
pub(super) fn split_version_number(stem: &str) -> Option<(&str, u64)> {
    let (start, number) = stem.rsplit_once(['v', 'V'])?;
    Some((start.strip_suffix(['_', '-', ' '])?, number.parse().ok()?))
}

/// The numbers of a name, with each date as year, month and day. `None` if a date cannot be read in this way.
fn numbers(name: &str, is_day_first: bool) -> Option<Vec<u64>> {
    let name = name.to_lowercase();
    let (tokens, mut numbers) = (tokens(&name), Vec::new());
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        rest = others;
        let short = |token: &Token| token.text.parse::<u64>().ok().filter(|day| (1..=31).contains(day));
        let month = |token: &Token| time::month(token.text).map(|month| month as u64);
        if let [second, year, after @ ..] = others
            && let Ok(year @ 1990..=2100) = year.text.parse()
        {
            let (day, month) = match (short(first), short(second)) {
                (Some(day), Some(month)) if is_day_first || first.is_before_dot => (Some(day), Some(month)),
                (Some(month), Some(day)) => (Some(day), Some(month)),
                (Some(day), None) => (Some(day), month(second)),
                (None, day) => (day, month(first)),
            };
            if let Some((day, month)) = day.zip(month) {
                numbers.extend([year, Some(month).filter(|&month| month <= 12)?, day]);
                rest = after;
                continue;
            }
        }
        numbers.extend(first.text.parse::<u64>());
    }
    Some(numbers)
}

fn tokens(name: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), name);
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let is_number = rest[start..].starts_with(|c: char| c.is_ascii_digit());
        let length = rest[start..].find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_number);
        let text;
        (text, rest) = rest[start..].split_at(length.unwrap_or(rest.len() - start));
        tokens.push(Token { text, is_before_dot: rest.starts_with('.') });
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

//! The counted lists of an input, and copies of the input in which a list has other items.

use std::collections::HashSet;
use std::ops::Range;

use super::dimension::{Axis, Case, Dimension};
use super::guess::{Guess, guess, likeliest};
use super::infer;
use super::layout::{Cases, Scale, layouts};
use super::text::{self, Line, Word};

const MOST_CASES: usize = 3;
const MOST_LISTS: usize = 8;

/// Items whose number a word of the input states. Parallel lists are one list.
pub(crate) struct List {
    /// The line and the word.
    count: (usize, usize),
    pub(crate) length: usize,
    items: Items,
}

enum Items {
    /// The lines of each case.
    Cases(Vec<Range<usize>>),
    /// The sections that have an entry for each item, from the top down.
    Entries(Vec<(Range<usize>, Axis)>),
}

/// The different lists that the text may have, the likeliest first.
pub(crate) fn lists(lines: &[Line]) -> Vec<List> {
    let mut found = Vec::new();
    for Guess { doubt, value: layout } in layouts(lines) {
        let cases = layout.split(lines).unwrap_or_default();
        if let Cases::Counted(word) = layout.cases {
            let items = Items::Cases(cases.iter().map(|spans| spans[0].start..spans[spans.len() - 1].end).collect());
            found.push(guess(doubt, List { count: (0, word), length: cases.len(), items }));
        }
        for spans in cases.iter().take(MOST_CASES) {
            let case = Case { lines, sections: &layout.sections, spans };
            let list = |Guess { doubt: own, value: dimension }: Guess<Dimension>| {
                let is_plain =
                    dimension.labels.is_empty() && dimension.extents.iter().all(|it| it.scale == Scale::SAME);
                let field = dimension.count.filter(|_| is_plain)?;
                let items =
                    Items::Entries(dimension.extents.iter().map(|it| (spans[it.section].clone(), it.axis)).collect());
                let count = (spans[field.section].start, field.word);
                Some(guess(doubt + own, List { count, length: case.items(&dimension)?, items }))
            };
            found.extend(infer::dimensions(case).into_iter().filter_map(list));
        }
    }
    let mut seen = HashSet::new();
    let lists = likeliest(found, usize::MAX).into_iter().map(|list| list.value);
    lists.filter(|list| seen.insert(text::print(&list.with_items(lines, &[0, 0, 0])))).take(MOST_LISTS).collect()
}

impl List {
    /// A copy of the text in which the list has `length` items, by repeating its own. `None` if that
    /// would take more than about `most_bytes`, which is known before anything is built.
    pub(crate) fn resized(&self, lines: &[Line], length: usize, most_bytes: usize) -> Option<Vec<Line>> {
        let growth = length as f64 / self.length as f64;
        let grown_bytes = |(at, line): (usize, &Line)| {
            let times = match &self.items {
                Items::Cases(_) => usize::from(at > 0),
                // The rows of a square grow twice: in number and in length.
                Items::Entries(sections) => sections.iter().filter(|(span, _)| span.contains(&at)).count(),
            };
            line.bytes() as f64 * growth.powi(times as i32)
        };
        let bytes: f64 = lines.iter().enumerate().map(grown_bytes).sum();
        (bytes <= most_bytes as f64)
            .then(|| self.with_items(lines, &Vec::from_iter((0..length).map(|at| at % self.length))))
    }

    /// A copy of its text in which it has only the items at these positions, which may repeat.
    pub(crate) fn with_items(&self, lines: &[Line], kept: &[usize]) -> Vec<Line> {
        fn choose<T: Clone>(all: &mut Vec<T>, items: Range<usize>, kept: &[usize]) {
            let chosen = Vec::from_iter(kept.iter().map(|index| all[items.start + index].clone()));
            all.splice(items, chosen);
        }
        let mut edited = lines.to_vec();
        edited[self.count.0].words[self.count.1] = Word::Number(kept.len() as i64);
        match &self.items {
            Items::Cases(cases) => {
                edited.splice(1.., kept.iter().flat_map(|&case| lines[cases[case].clone()].iter().cloned()));
            }
            Items::Entries(sections) => {
                // From the bottom up, so that the sections still to come stay in place. A square's rows change last.
                for (span, axis) in sections.iter().rev() {
                    match *axis {
                        Axis::Lines => choose(&mut edited, span.clone(), kept),
                        Axis::Words(first) => {
                            let items = first..first + self.length;
                            edited[span.clone()]
                                .iter_mut()
                                .for_each(|line| choose(&mut line.words, items.clone(), kept));
                        }
                        Axis::Letters(word) => {
                            for line in &mut edited[span.clone()] {
                                let letters = Vec::from_iter(line.words[word].to_string().chars());
                                line.words[word] = Word::new(&String::from_iter(kept.iter().map(|&at| letters[at])));
                            }
                        }
                    }
                }
            }
        }
        edited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_items(input: &str, kept: fn(usize) -> Vec<usize>) -> Vec<String> {
        let lines = text::parse(input.as_bytes());
        let edited = |list: &List| text::print(&list.with_items(&lines, &kept(list.length)));
        lists(&lines).iter().map(|list| String::from_utf8(edited(list)).unwrap()).collect()
    }

    #[test]
    fn a_list_loses_an_item_together_with_its_count() {
        for (input, shorter) in [
            ("3\n70 80 90\n10 20 30\n", "2\n80 90\n20 30\n"),
            ("2 99\n50 60\n70 80\n", "1 99\n70 80\n"),
            ("2 3\n.#.\n#..\n", "2 2\n#.\n..\n"),
            ("3 70 80 90\n", "2 80 90\n"),
            ("3\n11 12 13\n21 22 23\n31 32 33\n", "2\n22 23\n32 33\n"),
            ("2\n1\n70\n2\n80 90\n", "1\n2\n80 90\n"),
            ("2\n1\n70\n2\n80 90\n", "2\n1\n70\n1\n90\n"),
        ] {
            let found = with_items(input, |length| Vec::from_iter(1..length));
            assert!(found.contains(&shorter.to_owned()), "{input}: {found:?}");
        }
    }

    #[test]
    fn nothing_grows_past_the_limit() {
        let long_rows = format!("2\n{0}\n{0}\n", "71 ".repeat(500));
        let long_cases = format!("2\n1\n{0}\n1\n{0}\n", "a".repeat(1500));
        for input in ["2\n11 12\n21 22\n", "2\n.#\n#.\n", "2\n70 80\n", "1\n\n", &long_rows, &long_cases] {
            let lines = text::parse(input.as_bytes());
            let sizes = |length| {
                let grown = lists(&lines).into_iter().filter_map(|list| list.resized(&lines, length, 50_000));
                Vec::from_iter(grown.map(|grown| text::print(&grown).len()))
            };
            assert!(!sizes(3).is_empty(), "{input}");
            assert!([100, 1000, 10_000, 1 << 40].into_iter().flat_map(sizes).all(|bytes| bytes <= 51_000), "{input}");
        }
    }

    #[test]
    fn a_list_grows_by_repeating_its_items() {
        for (input, longer) in [("1\n70\n", "2\n70 70\n"), ("2 99\nab\n", "3 99\naba\n")] {
            let found = with_items(input, |length| (0..length).chain([0]).collect());
            assert!(found.contains(&longer.to_owned()), "{input}: {found:?}");
        }
    }
}

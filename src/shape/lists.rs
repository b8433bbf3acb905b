//! Everything in an input that has items, and copies of the input in which a list has other items.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::dimension::{Axis, Dimension, Extent, TestCase};
use super::guess::{Guess, guess, likeliest};
use super::infer;
use super::layout::{Cases, Layout, Scale, Section, Spans, layouts, whole};
use super::text::{Line, Text, Word};

/// How many of the longest test cases, and of the longest lines, are searched for lists.
const MOST_CASES: usize = 6;
const MOST_LINES: usize = 12;
const MOST_PLAIN_LISTS: usize = 8;

/// The test cases of an input, or the items of one dimension.
pub(crate) enum List {
    Cases(Rc<Layout>),
    Items(Scope, Dimension),
}

/// The lines that a dimension lies in.
#[derive(Clone)]
pub(crate) enum Scope {
    Case(Rc<Layout>, usize),
    /// One line of a block, which may hold a list or a string of its own length.
    Line(usize),
}

/// The lists that the text may have, the likeliest first.
pub(crate) fn lists(lines: &[Line]) -> Vec<Guess<List>> {
    let (mut lists, mut scopes) = (Vec::new(), Vec::new());
    for Guess { doubt, value: layout } in layouts(lines) {
        let layout = Rc::new(layout);
        let cases = layout.split(lines).unwrap_or_default();
        lists.extend((cases.len() > 1).then(|| guess(doubt, List::Cases(layout.clone()))));
        let doubt = doubt + cases.len().max(1).ilog2().min(4) / 2;
        let chosen = longest(cases.iter().map(|spans| lines[whole(spans)].iter().map(Line::bytes).sum()), MOST_CASES);
        scopes.extend(chosen.map(|case| (doubt, Scope::Case(layout.clone(), case))));
    }
    scopes.extend(longest(lines.iter().map(Line::bytes), MOST_LINES).map(|line| (2, Scope::Line(line))));
    for (doubt, scope) in scopes {
        let Some(spans) = scope.spans(lines) else { continue };
        let mut dimensions = infer::dimensions(scope.case(lines, &spans));
        dimensions.retain(|it| matches!(scope, Scope::Case(..)) || it.value.labels.is_empty());
        lists.extend(dimensions.into_iter().map(|it| guess(doubt + it.doubt, List::Items(scope.clone(), it.value))));
    }
    likeliest(lists, usize::MAX)
}

/// The indices of the `most` greatest sizes.
fn longest(sizes: impl Iterator<Item = usize>, most: usize) -> impl Iterator<Item = usize> {
    let mut sizes = Vec::from_iter(sizes.enumerate());
    sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    sizes.into_iter().take(most).map(|(index, _)| index)
}

impl Scope {
    fn spans(&self, lines: &[Line]) -> Option<Spans> {
        match self {
            Self::Case(layout, case) => layout.split(lines)?.into_iter().nth(*case),
            Self::Line(line) => (*line < lines.len()).then(|| std::iter::once(*line..line + 1).collect()),
        }
    }

    pub(crate) fn case<'a>(&'a self, lines: &'a [Line], spans: &'a [Range<usize>]) -> TestCase<'a> {
        let sections = if let Self::Case(layout, _) = self { &layout.sections[..] } else { &[Section::Line] };
        TestCase { lines, sections, spans }
    }
}

impl List {
    /// The lines of each test case, or of each section in the dimension's scope. `None` if the text
    /// does not fit the guess.
    pub(crate) fn spans(&self, lines: &[Line]) -> Option<Spans> {
        match self {
            Self::Cases(layout) => Some(layout.split(lines)?.iter().map(|spans| whole(spans)).collect()),
            Self::Items(scope, _) => scope.spans(lines),
        }
    }
}

/// A list that has a count and no labels, so its items can be repeated and reordered freely.
pub(crate) struct PlainList<'a> {
    text: &'a Text,
    list: List,
    spans: Spans,
    pub(crate) length: usize,
}

/// The different plain lists that the text may have, the likeliest first.
pub(crate) fn plain_lists(text: &Text) -> Vec<PlainList<'_>> {
    let is_plain = |it: &Dimension| {
        it.count.is_some() && it.labels.is_empty() && it.extents.iter().all(|extent| extent.scale == Scale::SAME)
    };
    let plain = lists(text).into_iter().filter_map(|Guess { value: list, .. }| {
        let spans = list.spans(text)?;
        let length = match &list {
            List::Cases(layout) if layout.cases != Cases::Uncounted => spans.len(),
            List::Items(scope @ Scope::Case(..), it) if is_plain(it) => scope.case(text, &spans).items(it)?,
            _ => return None,
        };
        Some(PlainList { text, list, spans, length })
    });
    let mut seen = HashSet::new();
    plain.filter(|list| seen.insert(list.with_items(&[0, 0, 0]).print())).take(MOST_PLAIN_LISTS).collect()
}

impl PlainList<'_> {
    /// A copy of the text in which the list has `length` items, by repeating its own. `None` if that
    /// would take more than about `most_bytes`, which is known before anything is built.
    pub(crate) fn resized(&self, length: usize, most_bytes: usize) -> Option<Text> {
        let grown_bytes = |(at, line): (usize, &Line)| {
            let times = match &self.list {
                List::Cases(_) => usize::from(at > 0),
                // The rows of a square grow twice: in number and in length.
                List::Items(_, it) => it.extents.iter().filter(|it| self.spans[it.section].contains(&at)).count(),
            };
            line.bytes() as f64 * (length as f64 / self.length as f64).powi(times as i32)
        };
        let fits = self.text.iter().enumerate().map(grown_bytes).sum::<f64>() <= most_bytes as f64;
        fits.then(|| self.with_items(&Vec::from_iter((0..length).map(|at| at % self.length))))
    }

    /// A copy of the text in which the list has only the items with these indices, which may repeat.
    pub(crate) fn with_items(&self, kept: &[usize]) -> Text {
        let dimension = match &self.list {
            List::Cases(layout) => return layout.with_cases(self.text, &self.spans, kept),
            List::Items(_, dimension) => dimension,
        };
        let count = dimension.count.map(|field| (self.spans[field.section].start, field.word));
        let mut edited = self.text.with(count.as_slice(), |_| Word::Number(kept.len() as i64));
        // From the bottom up, so that the sections still to come stay in place. A square's rows change last.
        for &Extent { section, axis, .. } in dimension.extents.iter().rev() {
            let span = self.spans[section].clone();
            if axis == Axis::Lines {
                let rows = Vec::from_iter(kept.iter().map(|index| edited[span.start + index].clone()));
                edited.0.splice(span, rows);
            } else {
                edited[span].iter_mut().for_each(|line| axis.select(line, |_| kept.to_vec()));
            }
        }
        edited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_items(input: &str, kept: fn(usize) -> Vec<usize>) -> Vec<String> {
        let lines = Text::parse(input.as_bytes());
        let edited = |list: &PlainList| list.with_items(&kept(list.length)).print();
        plain_lists(&lines).iter().map(|list| String::from_utf8(edited(list)).unwrap()).collect()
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
            let lines = Text::parse(input.as_bytes());
            let sizes = |length| {
                let grown = plain_lists(&lines).into_iter().filter_map(|list| list.resized(length, 50_000));
                Vec::from_iter(grown.map(|grown| grown.print().len()))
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

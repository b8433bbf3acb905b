//! How an input's lines group into cases, and a case's lines into single lines and counted blocks.
//!
//! A layout is right only if its counts lead exactly to the end of the file. Few wrong ones do, so
//! a search from the simplest finds the real one without asking the validator.

use std::collections::BTreeMap;
use std::ops::Range;

use super::guess::{Guess, guess, likeliest};
use super::text::{Line, Text, Word};

/// A line with more words is a list, and not a header with counts.
pub(crate) const WIDEST_HEADER: usize = 8;
const MOST_SECTIONS: usize = 12;
/// How many unfinished layouts are extended before the search gives up.
const MOST_EXTENDED: usize = 1000;
const MOST_LAYOUTS: usize = 4;
const MOST_DOUBT: u32 = 3;

/// A word of a [`Section::Line`], such as the N in a header `N M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) section: usize,
    pub(crate) word: usize,
}

/// How a length follows from a count: `times` × count + `plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub(crate) times: usize,
    pub(crate) plus: isize,
}

impl Scale {
    pub(crate) const SAME: Self = Self { times: 1, plus: 0 };
    /// The usual scales, each with its doubt. A tree has N − 1 edges, and a polynomial N + 1 coefficients.
    pub(crate) const ALL: [(u32, Self); 5] = [
        (0, Self::SAME),
        (1, Self { times: 1, plus: -1 }),
        (2, Self { times: 1, plus: 1 }),
        (2, Self { times: 2, plus: 0 }),
        (3, Self { times: 3, plus: 0 }),
    ];

    pub(crate) fn of(self, count: usize) -> Option<usize> {
        count.checked_mul(self.times)?.checked_add_signed(self.plus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Line,
    /// As many lines as an earlier field says.
    Block(Field, Scale),
    /// The blank line between cases, which the last one may lack.
    Gap,
    /// All lines up to the end, which nothing counts.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    One,
    /// The word with this index in the first line gives their number.
    Counted(usize),
    /// They go on to the end of the file, or to a last line such as `0`.
    Uncounted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) cases: Cases,
    pub(crate) sections: Vec<Section>,
}

/// The lines of each section of one case.
pub(crate) type Spans = Vec<Range<usize>>;

/// All the lines of a case.
pub(crate) fn whole(spans: &[Range<usize>]) -> Range<usize> {
    spans[0].start..spans[spans.len() - 1].end
}

impl Layout {
    /// The cases, if the text has this layout.
    pub(crate) fn split(&self, lines: &[Line]) -> Option<Vec<Spans>> {
        let (mut at, count) = match self.cases {
            Cases::One => (0, Some(1)),
            Cases::Counted(word) => (1, Some(lines.first()?.count(word)?)),
            Cases::Uncounted => (0, None),
        };
        let mut cases: Vec<Spans> = Vec::new();
        while count.map_or(at + 1 < lines.len(), |count| cases.len() < count) {
            let mut spans = Spans::new();
            let start = at;
            for section in &self.sections {
                let end = at + section.length(lines, &spans, at)?;
                spans.push(at..end);
                at = end;
            }
            let width = |line: usize| lines[line].words.len();
            let is_alike = |first: &Spans| width(first[0].start) == width(start);
            if at == start || !(cases.first().is_none_or(is_alike) || count.is_some() && self.has_fixed_height()) {
                return None;
            }
            cases.push(spans);
        }
        (count.is_none() || at == lines.len()).then_some(cases)
    }

    /// A copy of the text that has only the `kept` ones of its `cases`, which may repeat.
    pub(crate) fn with_cases(&self, lines: &[Line], cases: &[Range<usize>], kept: &[usize]) -> Text {
        let Range { start, end } = whole(cases);
        let middle = kept.iter().flat_map(|&case| &lines[cases[case].clone()]);
        let mut edited = Vec::from_iter(lines[..start].iter().chain(middle).chain(&lines[end..]).cloned());
        if let Cases::Counted(word) = self.cases {
            edited[0].words[word] = Word::Number(kept.len() as i64);
        }
        if self.sections.last() == Some(&Section::Gap) && !lines.last().is_some_and(|line| line.words.is_empty()) {
            edited.pop_if(|line| line.words.is_empty());
        }
        Text(edited)
    }

    fn has_fixed_height(&self) -> bool {
        !self.sections.iter().any(|section| matches!(section, Section::Block(..)))
    }
}

impl Section {
    /// How many lines it takes from line `at`, if there are so many.
    fn length(self, lines: &[Line], earlier: &[Range<usize>], at: usize) -> Option<usize> {
        let length = match self {
            Self::Line => 1,
            Self::Block(field, scale) => scale.of(lines[earlier[field.section].start].count(field.word)?)?,
            Self::Gap => lines.get(at).is_some_and(|line| line.words.is_empty()).into(),
            Self::Rest => lines.len() - at,
        };
        (length <= lines.len() - at).then_some(length)
    }
}

/// The layouts that fit, the likeliest first. The last ones count nothing, and fit any text.
pub(crate) fn layouts(lines: &[Line]) -> Vec<Guess<Layout>> {
    let mut found = LayoutFinder::new(lines).search();
    let least = found.first().map_or(0, |best| best.doubt);
    found.iter_mut().for_each(|layout| layout.doubt -= least);
    found.retain(|layout| layout.doubt <= MOST_DOUBT);
    let doubt = if found.is_empty() { 0 } else { MOST_DOUBT };
    let uncounted = (0..lines.len().min(3)).map(|headers| {
        let sections = [vec![Section::Line; headers], vec![Section::Rest]].concat();
        guess(doubt + headers as u32 / 2, Layout { cases: Cases::One, sections })
    });
    found.into_iter().chain(uncounted).collect()
}

/// The first sections of a layout, with their lines in the first case.
#[derive(Clone, Default)]
struct PartialLayout {
    /// 1 after a line with the number of cases, and otherwise 0.
    start: usize,
    sections: Vec<Section>,
    spans: Spans,
}

impl PartialLayout {
    fn end(&self) -> usize {
        self.spans.last().map_or(self.start, |span| span.end)
    }
}

struct LayoutFinder<'a> {
    lines: &'a [Line],
    /// For each line, the end of its run: of the neighbouring lines that have as many words as it has.
    run_ends: Vec<usize>,
}

impl<'a> LayoutFinder<'a> {
    fn new(lines: &'a [Line]) -> Self {
        let mut run_ends = Vec::with_capacity(lines.len());
        for run in lines.chunk_by(|one, next| one.words.len() == next.words.len()) {
            let end = run_ends.len() + run.len();
            run_ends.resize(end, end);
        }
        Self { lines, run_ends }
    }

    fn search(&self) -> Vec<Guess<Layout>> {
        let mut queue = BTreeMap::from([(0, vec![PartialLayout::default()])]);
        if self.case_counts().next().is_some() {
            queue.insert(1, vec![PartialLayout { start: 1, ..PartialLayout::default() }]);
        }
        let (mut found, mut extended) = (Vec::<Guess<Layout>>::new(), 0);
        while let Some((doubt, drafts)) = queue.pop_first()
            && found.iter().all(|layout| doubt < layout.doubt + MOST_DOUBT)
        {
            for draft in drafts.iter().take(MOST_EXTENDED - extended) {
                extended += 1;
                for next in self.extensions(draft) {
                    let doubt = doubt + next.doubt;
                    found.extend(self.finished(&next.value).map(|it| guess(doubt + it.doubt, it.value)));
                    if next.value.end() < self.lines.len() && next.value.sections.len() < MOST_SECTIONS {
                        queue.entry(doubt).or_default().push(next.value);
                    }
                }
            }
        }
        likeliest(found, MOST_LAYOUTS)
    }

    /// The indices of the words in the first line that could be the number of cases.
    fn case_counts(&self) -> impl Iterator<Item = usize> {
        let first = self.lines.first().filter(|line| line.words.len() <= 3);
        (0..3).filter(move |&word| first.and_then(|it| it.count(word)).is_some_and(|n| 1 < n && n < self.lines.len()))
    }

    fn finished(&self, draft: &PartialLayout) -> Option<Guess<Layout>> {
        let layout = |cases| Layout { cases, sections: draft.sections.clone() };
        if draft.end() == self.lines.len() {
            return (draft.start == 0).then(|| guess(0, layout(Cases::One)));
        }
        let is_repeated = |layout: &Layout| layout.split(self.lines).is_some_and(|cases| cases.len() > 1);
        if draft.start == 1 {
            return self
                .case_counts()
                .map(|word| layout(Cases::Counted(word)))
                .find(is_repeated)
                .map(|it| guess(0, it));
        }
        // Lines that are all alike would repeat in groups of any size.
        let has_header = draft.end() > 1 && self.run_ends[0] < self.lines.len() || draft.end() > draft.sections.len();
        has_header.then(|| layout(Cases::Uncounted)).filter(is_repeated).map(|it| guess(3, it))
    }

    fn extensions(&self, draft: &PartialLayout) -> Vec<Guess<PartialLayout>> {
        let at = draft.end();
        let Some(&run_end) = self.run_ends.get(at) else { return Vec::new() };
        let is_inside_run = at > draft.start && self.run_ends[at - 1] == run_end && run_end - at > 3;
        let mut sections = vec![(if is_inside_run { 4 } else { 2 }, Section::Line)];
        if self.lines[at].words.is_empty() {
            sections.push((1, Section::Gap));
        }
        for (section, span) in draft.spans.iter().enumerate().filter(|(at, _)| draft.sections[*at] == Section::Line) {
            let width = self.lines[span.start].words.len();
            for field in (0..width).filter(|_| width <= WIDEST_HEADER).map(|word| Field { section, word }) {
                let is_used = draft.sections.iter().any(|it| matches!(it, Section::Block(used, _) if *used == field));
                let blocks =
                    Scale::ALL.map(|(doubt, scale)| (doubt + u32::from(is_used), Section::Block(field, scale)));
                sections.extend(blocks);
            }
        }
        let extend = |(doubt, section): (u32, Section)| {
            let end = at + section.length(self.lines, &draft.spans, at)?;
            let misfit = match section {
                Section::Block(..) if end == at || end > run_end => 3,
                Section::Block(..) if end < run_end => 2,
                Section::Block(..) => 1,
                _ => 0,
            };
            let mut longer = draft.clone();
            longer.sections.push(section);
            longer.spans.push(at..end);
            Some(guess(doubt + misfit, longer))
        };
        sections.into_iter().filter_map(extend).collect()
    }
}

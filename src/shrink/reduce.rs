//! The order in which cuts of a text are tried.
//!
//! A pass removes one kind of thing, under one guess about the text, in ever smaller chunks. All
//! passes advance together level by level, so bold cuts under likely guesses come first. Nothing
//! here has to be right: a wrong guess makes an input that the validator refuses.

use std::ops::Range;
use std::rc::Rc;

use super::dimension::{Case, Dimension, Repair};
use super::guess::{Guess, guess};
use super::layout::{Cases, Layout, Section, layouts};
use super::search::Search;
use super::text::{self, Line, Word};
use super::{cut, infer, values};

/// Only so many cases, and lines, are cut inside: the longest.
const MOST_CASES: usize = 6;
const MOST_LINES: usize = 12;
/// A pass ends after so many refusals and no valid input, unless the input is tiny.
const PATIENCE: usize = 6;
const TINY_BYTES: usize = 200;
/// The doubt up to which a pass is tried on a tiny input at first, and at all.
const LIKELY_DOUBT: u32 = 1;
const MOST_DOUBT: u32 = 5;

pub(super) fn reduce<F: Send>(search: &mut Search<F>) {
    // A tiny input fits hundreds of guesses, so the long shots wait until nothing else helps.
    for most_doubt in [LIKELY_DOUBT, MOST_DOUBT] {
        let mut before = Vec::new();
        while search.best.input != before && !search.is_over() {
            before = search.best.input.clone();
            while !cut_by_levels(search, most_doubt) {}
            search.best.is_settled = false;
            values::lower(search);
        }
    }
}

/// Runs all passes to their end. False if it stopped early, because so much is gone that the guesses are better made anew.
fn cut_by_levels<F: Send>(search: &mut Search<F>, most_doubt: u32) -> bool {
    let bytes = search.best.input.len();
    let mut lines = text::parse(&search.best.input);
    let passes = passes(&lines);
    let mut open = Vec::from_iter(passes.iter().filter(|pass| bytes > TINY_BYTES || pass.doubt <= most_doubt));
    for level in 0.. {
        if open.is_empty() || search.is_over() {
            break;
        }
        if level == 1 {
            values::lower_header(search);
            lines = text::parse(&search.best.input);
        }
        let mut still_open = Vec::new();
        for pass in open {
            search.best.is_settled = bytes <= TINY_BYTES && pass.doubt > LIKELY_DOUBT;
            if level < pass.doubt || sweep(search, &mut lines, &pass.value, level - pass.doubt) {
                still_open.push(pass);
            }
            if search.best.input.len() < bytes - bytes / 4 {
                return false;
            }
        }
        open = still_open;
    }
    true
}

/// Tries to cut each chunk of a pass's items, which are halved `halvings` + 1 times. False once chunks are single items.
fn sweep<F: Send>(search: &mut Search<F>, lines: &mut Vec<Line>, pass: &Pass, halvings: u32) -> bool {
    let mut from = 0;
    while !search.is_over()
        && let Some(target) = pass.aim(lines)
    {
        let items = target.items.len();
        // Powers of two keep a length even, where it has to be.
        let size = (items.next_power_of_two() >> (halvings + 1).min(usize::BITS - 1)).max(1);
        let mut boldest = Vec::new();
        if halvings == 0 {
            let is_free = matches!(pass, Pass::Items(_, dimension) if dimension.repair == Repair::Needless);
            boldest.extend(is_free.then_some(0..items));
            boldest.extend([size / 8..items, 0..items - size.min(items) / 8].into_iter().filter(|_| size >= 8));
        }
        let chunks = (from..items).step_by(size).map(|start| start..items.min(start + size));
        // A cut that cannot be made still costs effort, as a text that is no smaller.
        let best = search.best.input.clone();
        let cuts = boldest
            .into_iter()
            .chain(chunks)
            .map(|gone| (gone.start, target.without(gone).unwrap_or_else(|| best.clone())));
        let patience = if search.best.input.len() > TINY_BYTES { PATIENCE } else { usize::MAX };
        let Some(start) = search.first_failing(cuts, patience) else { return size > 1 && !pass.is_featureless() };
        from = if halvings == 0 { 0 } else { start };
        *lines = text::parse(&search.best.input);
    }
    false
}

enum Pass {
    Cases(Rc<Layout>),
    Items(Scope, Dimension),
}

/// The lines that a dimension lies in.
#[derive(Clone)]
enum Scope {
    Case(Rc<Layout>, usize),
    /// One line of a block, which may hold a list or a string of its own length.
    Line(usize),
}

impl Scope {
    fn sections(&self) -> &[Section] {
        match self {
            Self::Case(layout, _) => &layout.sections,
            Self::Line(_) => &[Section::Line],
        }
    }

    fn spans(&self, lines: &[Line]) -> Option<Vec<Range<usize>>> {
        match self {
            Self::Case(layout, case) => layout.split(lines)?.into_iter().nth(*case),
            Self::Line(line) => (*line < lines.len()).then(|| std::iter::once(*line..line + 1).collect()),
        }
    }
}

fn passes(lines: &[Line]) -> Vec<Guess<Pass>> {
    let mut passes = Vec::new();
    let mut scopes = Vec::new();
    let bytes = |lines: &[Line]| lines.iter().flat_map(|line| &line.words).map(|word| word.letters() + 1).sum();
    for Guess { doubt, value: layout } in layouts(lines) {
        let layout = Rc::new(layout);
        let cases = layout.split(lines).unwrap_or_default();
        passes.extend((cases.len() > 1).then(|| guess(doubt, Pass::Cases(layout.clone()))));
        let doubt = doubt + cases.len().max(1).ilog2().min(4) / 2;
        let chosen = longest(cases.iter().map(|spans| bytes(&lines[whole(spans)])), MOST_CASES);
        scopes.extend(chosen.map(|case| (doubt, Scope::Case(layout.clone(), case))));
    }
    scopes.extend(longest(lines.chunks(1).map(bytes), MOST_LINES).map(|line| (2, Scope::Line(line))));
    for (doubt, scope) in scopes {
        let Some(spans) = scope.spans(lines) else { continue };
        let mut dimensions = infer::dimensions(Case { lines, sections: scope.sections(), spans: &spans });
        dimensions.retain(|it| matches!(scope, Scope::Case(..)) || it.value.labels.is_empty());
        passes.extend(dimensions.into_iter().map(|it| guess(doubt + it.doubt, Pass::Items(scope.clone(), it.value))));
    }
    passes.sort_by_key(|pass| pass.doubt);
    passes
}

/// The places of the greatest sizes.
fn longest(sizes: impl Iterator<Item = usize>, most: usize) -> impl Iterator<Item = usize> {
    let mut sizes = Vec::from_iter(sizes.enumerate());
    sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    sizes.into_iter().take(most).map(|(place, _)| place)
}

/// All lines of a case.
fn whole(spans: &[Range<usize>]) -> Range<usize> {
    spans[0].start..spans[spans.len() - 1].end
}

/// A pass, applied to one text.
struct Target<'a> {
    pass: &'a Pass,
    lines: &'a [Line],
    /// The lines of each case, or of each section of the dimension's case.
    spans: Vec<Range<usize>>,
    items: Vec<usize>,
}

impl Pass {
    /// Whether its items are mere unused labels, so that it hardly matters which of them go.
    fn is_featureless(&self) -> bool {
        matches!(self, Self::Items(_, it) if it.repair == Repair::Needless && it.extents.is_empty())
    }

    /// `None` if the text does not fit the pass's guess any more.
    fn aim<'a>(&'a self, lines: &'a [Line]) -> Option<Target<'a>> {
        let (items, spans) = match self {
            Self::Cases(layout) => {
                let cases = layout.split(lines)?;
                ((0..cases.len()).collect(), cases.iter().map(|spans| whole(spans)).collect())
            }
            Self::Items(scope, dimension) => {
                let spans = scope.spans(lines)?;
                (cut::cuttable(Case { lines, sections: scope.sections(), spans: &spans }, dimension), spans)
            }
        };
        (!items.is_empty()).then_some(Target { pass: self, lines, spans, items })
    }
}

impl Target<'_> {
    fn without(&self, gone: Range<usize>) -> Option<Vec<u8>> {
        let Self { lines, spans, .. } = self;
        match self.pass {
            Pass::Items(scope, dimension) => {
                let case = Case { lines, sections: scope.sections(), spans };
                cut::without(case, dimension, self.items[gone].iter().copied())
            }
            Pass::Cases(layout) => {
                let Range { start, end } = whole(&spans[gone.clone()]);
                let mut kept = [&lines[..start], &lines[end..]].concat();
                if let Cases::Counted(word) = layout.cases {
                    kept[0].words[word] = Word::Number((spans.len() - gone.len()) as i64);
                }
                let is_blank = |line: &Line| line.words.is_empty();
                if layout.sections.last() == Some(&Section::Gap) && !lines.last().is_some_and(is_blank) {
                    kept.pop_if(|line| is_blank(line));
                }
                Some(text::print(&kept))
            }
        }
    }
}

//! A dimension: N things of one kind, such as vertices, with all that changes when some are cut.

use std::ops::Range;

use super::layout::{Field, Scale, Section};
use super::text::{Line, Position, Word};

#[derive(Clone, Debug)]
pub(crate) struct Dimension {
    /// Where N is written. Without it, the one extent says how many items there are.
    pub(crate) count: Option<Field>,
    pub(crate) extents: Vec<Extent>,
    /// The columns that refer to items by number, such as the two ends of each edge.
    pub(crate) labels: Vec<Column>,
    pub(crate) numbering: Numbering,
    pub(crate) repair: Repair,
    /// Whether a cut also reverses the items that stay. A bug that comes from an unstable sort may need
    /// many items in one order, but only two in the other.
    pub(crate) is_reversed: bool,
}

/// A part of the input that has an entry for each item, such as a list of weights or the rows of a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub(crate) section: usize,
    pub(crate) axis: Axis,
    pub(crate) scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Axis {
    Lines,
    /// The words of each line, from this one on.
    Words(usize),
    /// The letters of this word of each line.
    Letters(usize),
}

/// The words at the same places in every line of a section.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub(crate) section: usize,
    /// If set, only the lines that begin with this word count, such as the queries of one type.
    pub(crate) tag: Option<Word>,
    pub(crate) words: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Numbering {
    FromZero,
    FromOne,
    /// From 0 to N: the ends of half-open ranges.
    Boundaries,
}

impl Numbering {
    pub(crate) fn first(self) -> i64 {
        (self == Self::FromOne).into()
    }

    /// The index of the item that a label names. `None` if it names none, as the parent of a root does.
    pub(crate) fn item(self, label: i64, items: usize) -> Option<usize> {
        let item = usize::try_from(label.checked_sub(self.first())?).ok();
        item.filter(|&item| item < items && self != Self::Boundaries)
    }
}

/// What becomes of a label whose item is cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Repair {
    /// Only items that no label names are cut, so no label needs a repair.
    OnlyUnnamed,
    /// Its line goes too, which leaves an induced subgraph.
    Discard,
    /// It names the nearest item along the edges, which keeps a tree a tree and a cycle a cycle.
    Contract,
    /// It names the nearest item by number, which keeps a range in place.
    Clamp,
}

impl Axis {
    /// Replaces the line's words or letters along this axis. `kept` gets their number, and returns the
    /// indices of those to write, in order.
    pub(crate) fn select(self, line: &mut Line, kept: impl Fn(usize) -> Vec<usize>) {
        match self {
            Self::Words(first) if first <= line.words.len() => {
                let old = line.words.split_off(first);
                line.words.extend(kept(old.len()).into_iter().map(|at| old[at].clone()));
            }
            Self::Letters(word) if word < line.words.len() => {
                let old = Vec::from_iter(line.words[word].to_string().chars());
                line.words[word] = Word::new(&String::from_iter(kept(old.len()).into_iter().map(|at| old[at])));
            }
            _ => {}
        }
    }
}

impl Dimension {
    pub(crate) fn unlabelled(count: Option<Field>, extents: Vec<Extent>) -> Self {
        Self {
            count,
            extents,
            labels: Vec::new(),
            numbering: Numbering::FromZero,
            repair: Repair::Clamp,
            is_reversed: false,
        }
    }
}

impl Column {
    /// Whether it runs to the end of its line.
    pub(crate) fn is_list(&self) -> bool {
        self.words.len() > 1
    }

    /// The indices of its words in one line.
    pub(crate) fn within(&self, line: &Line) -> Range<usize> {
        let is_meant = self.tag.is_none() || self.tag.as_ref() == line.words.first();
        self.words.start..if is_meant { self.words.end.min(line.words.len()) } else { 0 }
    }
}

/// One test case of an input, divided into its sections.
#[derive(Clone, Copy)]
pub(crate) struct TestCase<'a> {
    /// The lines of the whole input.
    pub(crate) lines: &'a [Line],
    pub(crate) sections: &'a [Section],
    pub(crate) spans: &'a [Range<usize>],
}

impl<'a> TestCase<'a> {
    pub(crate) fn rows(self, section: usize) -> &'a [Line] {
        &self.lines[self.spans[section].clone()]
    }

    pub(crate) fn count(self, field: Field) -> Option<usize> {
        self.rows(field.section).first()?.count(field.word)
    }

    /// A section's length along an axis, if that is the same in all its lines.
    pub(crate) fn length(self, section: usize, axis: Axis) -> Option<usize> {
        let rows = self.rows(section);
        let mut lengths = rows.iter().map(|line| match axis {
            Axis::Lines => Some(rows.len()),
            Axis::Words(first) => line.words.len().checked_sub(first),
            Axis::Letters(word) => line.words.get(word).map(Word::letters),
        });
        let first = lengths.next()?;
        first.filter(|_| lengths.all(|length| length == first))
    }

    pub(crate) fn positions(self, column: &Column) -> impl Iterator<Item = Position> {
        let lines = self.spans[column.section].clone();
        lines.flat_map(move |line| column.within(&self.lines[line]).map(move |word| (line, word)))
    }

    pub(crate) fn values(self, column: &Column) -> impl Iterator<Item = Option<i64>> {
        self.positions(column).map(move |(line, word)| self.lines[line].number(word))
    }

    /// The number of a dimension's items, if the case still has that dimension.
    pub(crate) fn items(self, dimension: &Dimension) -> Option<usize> {
        let length = |extent: &Extent| self.length(extent.section, extent.axis);
        let items = dimension.count.map_or_else(|| length(dimension.extents.first()?), |field| self.count(field))?;
        let fits = |extent: &Extent| self.rows(extent.section).is_empty() || length(extent) == extent.scale.of(items);
        dimension.extents.iter().all(fits).then_some(items)
    }
}

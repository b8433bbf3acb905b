//! A dimension: N things of one kind, such as vertices, with all that changes when some are cut.

use std::ops::Range;

use super::layout::{Field, Scale, Section};
use super::text::{Line, Word};

#[derive(Clone, Debug)]
pub(super) struct Dimension {
    /// Where N is written. Without it, the one extent says how many items there are.
    pub(super) count: Option<Field>,
    pub(super) extents: Vec<Extent>,
    /// The columns that name items by their numbers.
    pub(super) labels: Vec<Column>,
    pub(super) numbering: Numbering,
    pub(super) repair: Repair,
    /// Whether the items that stay are also put in reverse order. A failure that hangs on an unstable sort
    /// needs many items in one order, and two in the other.
    pub(super) is_reversed: bool,
}

/// Something that has an entry for each item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    pub(super) section: usize,
    pub(super) axis: Axis,
    pub(super) scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    Lines,
    /// The words of each line, from this one on.
    Words(usize),
    /// The letters of this word of each line.
    Letters(usize),
}

/// The same words of every line of a section.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Column {
    pub(super) section: usize,
    /// Only in the lines that begin with this word, such as one type of query.
    pub(super) tag: Option<Word>,
    pub(super) words: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    FromZero,
    FromOne,
    /// From 0 to N: the ends of half-open ranges.
    Boundaries,
}

pub(super) fn first_label(numbering: Numbering) -> i64 {
    (numbering == Numbering::FromOne).into()
}

/// `None` for a label that names no item, such as the parent of a root.
pub(super) fn item_of(label: i64, numbering: Numbering, items: usize) -> Option<usize> {
    let item = usize::try_from(label.checked_sub(first_label(numbering))?).ok();
    item.filter(|&item| item < items && numbering != Numbering::Boundaries)
}

/// What becomes of a label whose item is cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Repair {
    /// There is none: only items that no label names are cut.
    Needless,
    /// Its line goes too, which leaves an induced subgraph.
    Discard,
    /// It names the nearest item along the edges, which keeps a tree a tree and a cycle a cycle.
    Contract,
    /// It names the nearest item by number, which keeps a range in place.
    Clamp,
}

impl Dimension {
    pub(super) fn unlabelled(count: Option<Field>, extents: Vec<Extent>) -> Self {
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
    pub(super) fn is_list(&self) -> bool {
        self.words.len() > 1
    }

    /// Its words in one line.
    pub(super) fn within(&self, line: &Line) -> Range<usize> {
        let is_meant = self.tag.is_none() || self.tag.as_ref() == line.words.first();
        self.words.start..if is_meant { self.words.end.min(line.words.len()) } else { 0 }
    }
}

/// One case of an input, divided into its sections.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    /// Those of the whole input.
    pub(super) lines: &'a [Line],
    pub(super) sections: &'a [Section],
    pub(super) spans: &'a [Range<usize>],
}

impl<'a> Case<'a> {
    pub(super) fn rows(self, section: usize) -> &'a [Line] {
        &self.lines[self.spans[section].clone()]
    }

    pub(super) fn count(self, field: Field) -> Option<usize> {
        self.rows(field.section).first()?.count(field.word)
    }

    /// A section's length along an axis, if that is the same in all its lines.
    pub(super) fn length(self, section: usize, axis: Axis) -> Option<usize> {
        let rows = self.rows(section);
        let mut lengths = rows.iter().map(|line| match axis {
            Axis::Lines => Some(rows.len()),
            Axis::Words(first) => line.words.len().checked_sub(first),
            Axis::Letters(word) => line.words.get(word).map(Word::letters),
        });
        let first = lengths.next()?;
        first.filter(|_| lengths.all(|length| length == first))
    }

    /// The line and the word of each of a column's cells.
    pub(super) fn cells(self, column: &Column) -> impl Iterator<Item = (usize, usize)> {
        let lines = self.spans[column.section].clone();
        lines.flat_map(move |line| column.within(&self.lines[line]).map(move |word| (line, word)))
    }

    pub(super) fn values(self, column: &Column) -> impl Iterator<Item = Option<i64>> {
        self.cells(column).map(move |(line, word)| self.lines[line].number(word))
    }

    /// The number of a dimension's items, if the case still has that dimension.
    pub(super) fn items(self, dimension: &Dimension) -> Option<usize> {
        let length = |extent: &Extent| self.length(extent.section, extent.axis);
        let items = dimension.count.map_or_else(|| length(dimension.extents.first()?), |field| self.count(field))?;
        let fits = |extent: &Extent| self.rows(extent.section).is_empty() || length(extent) == extent.scale.of(items);
        dimension.extents.iter().all(fits).then_some(items)
    }
}

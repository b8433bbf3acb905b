//! Guessing a case's dimensions: which lengths a count gives, and which columns hold its labels.

use std::ops::Range;

use super::dimension::{Axis, Column, Dimension, Extent, Numbering, Repair, TestCase};
use super::guess::{Guess, combine, guess, likeliest};
use super::layout::{Field, Scale, Section, WIDEST_HEADER};
use super::text::Word;

/// From this length on, it is hardly chance that a length equals a count.
const LONG_LENGTH: usize = 5;
/// With more items than this, a column of one-digit numbers holds no labels.
const MANY_ITEMS: usize = 20;
/// A cut takes memory for each item, so a larger count is lowered as a value.
const MOST_ITEMS: usize = 1 << 22;
const MOST_TAGS: usize = 6;
const MOST_EXTENT_GUESSES: usize = 8;
const MOST_LABEL_GUESSES: usize = 12;
const TO_THE_END: usize = usize::MAX;

pub(crate) fn dimensions(case: TestCase) -> Vec<Guess<Dimension>> {
    let counts = counts(case);
    let columns = Vec::from_iter((0..case.sections.len()).map(|section| columns(case, section)));
    let mut found = Vec::new();
    for &(field, items) in counts.iter().filter(|(_, items)| (1..=MOST_ITEMS).contains(items)) {
        let count = Count { case, field, items, all: &counts };
        let labels = count.labels(&columns);
        for extents in count.extents() {
            let plain = Dimension::unlabelled(Some(field), extents.value);
            for labels in &labels {
                let labelled = count.labelled(&plain, &labels.value).into_iter();
                found.extend(labelled.map(|it| guess(extents.doubt + labels.doubt + it.doubt, it.value)));
            }
            if !plain.extents.is_empty() {
                found.push(guess(extents.doubt + 3, Dimension { is_reversed: true, ..plain.clone() }));
                found.push(guess(extents.doubt, plain));
            }
        }
    }
    // Dimensions without labels come first: they are cheap to cut, and leave less to renumber.
    found.sort_by_key(|dimension| !dimension.value.labels.is_empty());
    found.extend(uncounted(case, &counts));
    found
}

/// The fields that could be counts, with their values.
fn counts(case: TestCase) -> Vec<(Field, usize)> {
    let lines = (0..case.sections.len()).filter(|&section| case.sections[section] == Section::Line);
    let fields = lines.flat_map(|section| {
        let width = case.rows(section)[0].words.len();
        (0..if width <= WIDEST_HEADER { width } else { 2 }).map(move |word| Field { section, word })
    });
    fields.filter_map(|field| Some((field, case.count(field)?))).collect()
}

/// The axes that run along a line.
fn widths() -> impl Iterator<Item = Axis> {
    [Axis::Words(0)].into_iter().chain((0..3).map(Axis::Letters))
}

/// Lists, strings and blocks whose length is written nowhere.
fn uncounted(case: TestCase, counts: &[(Field, usize)]) -> Vec<Guess<Dimension>> {
    let mut found = Vec::new();
    for (section, kind) in case.sections.iter().enumerate() {
        for axis in (*kind == Section::Rest).then_some(Axis::Lines).into_iter().chain(widths()) {
            let Some(length) = case.length(section, axis).filter(|&length| length > 1) else { continue };
            let is_number = |word| case.rows(section).iter().all(|line| line.number(word).is_some());
            let doubt = match axis {
                Axis::Letters(word) if is_number(word) => continue,
                Axis::Lines => 0,
                _ if counts.iter().any(|&(_, count)| count == length) => 3,
                Axis::Words(_) if length < LONG_LENGTH => 3,
                _ => 0,
            };
            found.push(guess(doubt, Dimension::unlabelled(None, vec![Extent { section, axis, scale: Scale::SAME }])));
        }
    }
    found
}

/// A column of integers, none below the −1 that stands for "none".
struct NumberColumn {
    column: Column,
    cells: usize,
    greatest: usize,
}

/// Every column of a section that could hold labels.
fn columns(case: TestCase, section: usize) -> Vec<NumberColumn> {
    let rows = case.rows(section);
    let width = rows.iter().map(|line| line.words.len()).max().unwrap_or(0);
    let mut tags = vec![None];
    if case.sections[section] != Section::Line {
        for first in rows.iter().map(|line| line.words.first()) {
            if tags.len() <= MOST_TAGS + 1 && !tags.contains(&first) {
                tags.push(first);
            }
        }
        if tags.len() > MOST_TAGS + 1 || tags.iter().flatten().any(|tag| tag.number().is_some_and(|tag| tag > 9)) {
            tags.truncate(1);
        }
    }
    let mut shapes: Vec<(Option<&Word>, Range<usize>)> = Vec::new();
    if rows.iter().all(|line| line.count(0).is_some_and(|count| count + 1 == line.words.len())) {
        shapes.push((None, 1..TO_THE_END));
    }
    if case.sections[section] == Section::Line || width > WIDEST_HEADER {
        shapes.push((None, 0..TO_THE_END));
    }
    for tag in tags.into_iter().filter(|_| width <= WIDEST_HEADER) {
        shapes.extend((usize::from(tag.is_some())..width).map(|word| (tag, word..word + 1)));
    }
    let measure = |(tag, words): (Option<&Word>, Range<usize>)| {
        let column = Column { section, tag: tag.cloned(), words };
        let (cells, greatest) = case.values(&column).try_fold((0, 0), |(cells, greatest), value| {
            value.filter(|&value| value >= -1).map(|value| (cells + 1, value.max(greatest)))
        })?;
        (cells > 0).then_some(NumberColumn { column, cells, greatest: greatest.try_into().ok()? })
    };
    shapes.into_iter().filter_map(measure).collect()
}

/// The likely choices among the columns of one kind of line: all, the ends of an edge, one, or every other.
fn subsets(columns: &[&NumberColumn]) -> Vec<Guess<Vec<Column>>> {
    let all = Vec::from_iter(columns.iter().map(|numbers| numbers.column.clone()));
    let mut subsets = vec![guess(0, all.clone())];
    subsets.extend(all.windows(2).zip([0, 1, 2, 2]).map(|(pair, doubt)| guess(doubt, pair.to_vec())));
    subsets.extend((0..2).map(|first| guess(2, all.iter().skip(first).step_by(2).cloned().collect())));
    subsets.extend(all.iter().map(|column| guess(2, vec![column.clone()])));
    subsets.push(guess(1, Vec::new()));
    distinct(subsets)
}

fn distinct<T: PartialEq>(guesses: Vec<Guess<T>>) -> Vec<Guess<T>> {
    let mut kept: Vec<Guess<T>> = Vec::new();
    for guess in likeliest(guesses, usize::MAX) {
        if kept.iter().all(|earlier| earlier.value != guess.value) {
            kept.push(guess);
        }
    }
    kept
}

/// A field that is supposed to be the number of items in a dimension.
struct Count<'a> {
    case: TestCase<'a>,
    field: Field,
    items: usize,
    all: &'a [(Field, usize)],
}

impl Count<'_> {
    fn others(&self) -> impl Iterator<Item = (Field, usize)> {
        self.all.iter().copied().filter(|(field, _)| *field != self.field)
    }

    fn extents(&self) -> Vec<Guess<Vec<Extent>>> {
        let has_rival = self.others().any(|(_, other)| other.abs_diff(self.items) <= 1);
        let mut choices = Vec::new();
        for (section, kind) in self.case.sections.iter().enumerate().skip(self.field.section) {
            if let Section::Block(field, scale) = *kind
                && field == self.field
            {
                choices.push(vec![guess(0, vec![Extent { section, axis: Axis::Lines, scale }])]);
            }
            let after = self.field.word + 1;
            let beside = [Axis::Words(after), Axis::Words(after + 1), Axis::Letters(after), Axis::Letters(after + 1)];
            let axes = if section == self.field.section { beside.to_vec() } else { widths().collect() };
            let mut choice = Vec::new();
            let mut doubt_of_none = 0;
            for axis in axes {
                let Some(length) = self.case.length(section, axis) else { continue };
                let Some((doubt, scale)) = Scale::ALL.into_iter().find(|it| it.1.of(self.items) == Some(length)) else {
                    continue;
                };
                let is_list = *kind == Section::Line && axis == Axis::Words(0);
                let is_string =
                    matches!(axis, Axis::Letters(word) if self.case.rows(section)[0].number(word).is_none());
                let (with, without) = match length {
                    LONG_LENGTH.. => (0, if has_rival { 0 } else { 3 }),
                    _ if is_list || is_string => (doubt, 1),
                    _ => (doubt + 2, 0),
                };
                choice.push(guess(with, vec![Extent { section, axis, scale }]));
                doubt_of_none = doubt_of_none.max(without);
            }
            choice.push(guess(doubt_of_none, Vec::new()));
            choices.push(choice);
        }
        combine(choices, MOST_EXTENT_GUESSES)
    }

    fn labels(&self, columns: &[Vec<NumberColumn>]) -> Vec<Guess<Vec<Column>>> {
        let sections = columns.iter().enumerate().skip(self.field.section);
        let choices = sections.map(|(section, columns)| self.labels_in(section, columns));
        let mut labels = combine(choices, MOST_LABEL_GUESSES);
        labels.retain(|labels| !labels.value.is_empty() && self.items > 1);
        labels
    }

    fn labels_in(&self, section: usize, columns: &[NumberColumn]) -> Vec<Guess<Vec<Column>>> {
        let is_line = self.case.sections[section] == Section::Line;
        let could_be = |numbers: &&NumberColumn| {
            let NumberColumn { column, cells, greatest } = numbers;
            let is_count = |word| self.is_count(Field { section, word });
            let is_narrow = self.items > MANY_ITEMS && *cells > MANY_ITEMS && *greatest < 10;
            *greatest <= self.items
                && !is_narrow
                && !(is_line && column.within(&self.case.rows(section)[0]).any(is_count))
        };
        let (lists, single): (Vec<_>, Vec<_>) = columns.iter().filter(could_be).partition(|it| it.column.is_list());
        let mut choice = vec![guess(u32::from(!lists.is_empty() || !single.is_empty()), Vec::new())];
        choice.extend(lists.iter().map(|list| guess(0, vec![list.column.clone()])));

        let mut kinds = single.chunk_by(|one, next| one.column.tag == next.column.tag).peekable();
        let plain = kinds.next_if(|kind| kind[0].column.tag.is_none()).map_or(Vec::new(), subsets);
        let tagged = combine(kinds.map(subsets), MOST_LABEL_GUESSES);
        let rows = self.case.rows(section);
        let is_ragged = self.case.length(section, Axis::Words(0)).is_none();
        let has_tags = single.iter().any(|numbers| numbers.column.tag.is_some())
            && (is_ragged || rows[0].number(0).is_none() || self.items > MANY_ITEMS && rows.len() > 3);
        let (doubt_of_plain, doubt_of_tagged) = if has_tags { (2, 0) } else { (u32::from(!lists.is_empty()), 2) };
        choice.extend(plain.into_iter().map(|it| guess(it.doubt + doubt_of_plain, it.value)));
        choice.extend(tagged.into_iter().map(|it| guess(it.doubt + doubt_of_tagged, it.value)));
        distinct(choice)
    }

    /// Whether the field is known to give a length, and so is no label.
    fn is_count(&self, field: Field) -> bool {
        let counts_block = |section: &Section| matches!(section, Section::Block(count, _) if *count == field);
        field == self.field || self.case.sections.iter().any(counts_block)
    }

    /// The dimension with these labels, under each numbering and repair that suits them.
    fn labelled(&self, plain: &Dimension, labels: &[Column]) -> Vec<Guess<Dimension>> {
        let values = labels.iter().flat_map(|column| self.case.values(column)).flatten();
        let (has_zero, greatest) = values.fold((false, 0), |(zero, most), it| (zero || it == 0, most.max(it)));
        let numberings = match (has_zero, greatest == self.items as i64) {
            (true, true) => vec![(0, Numbering::Boundaries), (0, Numbering::FromOne)],
            (true, false) => vec![(0, Numbering::FromZero), (1, Numbering::Boundaries), (2, Numbering::FromOne)],
            (false, true) => vec![(0, Numbering::FromOne), (1, Numbering::Boundaries)],
            (false, false) => vec![(0, Numbering::FromOne), (0, Numbering::FromZero), (1, Numbering::Boundaries)],
        };
        // If a smaller count is also above all the labels, they more likely belong to that one.
        let is_loose = self.others().any(|(_, other)| greatest as usize <= other && other + 1 < self.items);
        let is_header = |column: &Column| self.case.sections[column.section] == Section::Line && !column.is_list();
        let doubt = if is_loose { 2 } else { 0 } + if labels.iter().all(is_header) { 1 } else { 0 };
        let mut found = Vec::new();
        for (numbering_doubt, numbering) in numberings {
            let repairs: &[_] = match numbering {
                Numbering::Boundaries => &[(0, Repair::Clamp)],
                _ => &[(0, Repair::OnlyUnnamed), (0, Repair::Discard), (0, Repair::Contract), (1, Repair::Clamp)],
            };
            found.extend(repairs.iter().map(|&(repair_doubt, repair)| {
                let dimension = Dimension { labels: labels.to_vec(), numbering, repair, ..plain.clone() };
                guess(doubt + numbering_doubt + repair_doubt, dimension)
            }));
        }
        found
    }
}

//! Cutting some of a dimension's items out of an input, and mending its counts and labels.

use std::collections::{HashSet, VecDeque};

use super::graph::{Edges, breadth_first_places, edges, neighbours};
use crate::shape::dimension::{Axis, Column, Dimension, Extent, Numbering, Repair, TestCase};
use crate::shape::layout::{Field, Scale, Section};
use crate::shape::text::{self, Line, Position, Word};

/// The items that are worth cutting with the dimension's repair.
pub(super) fn cuttable(case: TestCase, dimension: &Dimension) -> Vec<usize> {
    let items = case.items(dimension).unwrap_or(0);
    let labels = dimension.labels.iter().flat_map(|column| case.values(column)).flatten();
    let mut named = Vec::from_iter(labels.filter_map(|label| dimension.numbering.item(label, items)));
    named.sort_unstable();
    named.dedup();
    let mut cuttable = match dimension.repair {
        Repair::OnlyUnnamed => (0..items).filter(|item| named.binary_search(item).is_err()).collect(),
        _ if dimension.extents.is_empty() => named,
        _ => (0..items).collect(),
    };
    // In breadth-first order, consecutive items are close in the graph, so cutting them keeps the rest in shape.
    if let Some(edges) = edges(case, dimension, items) {
        let places = breadth_first_places(&neighbours(case, edges, dimension.numbering, items));
        cuttable.sort_unstable_by_key(|&item| places[item]);
    }
    cuttable
}

/// The input without the items `gone`. `None` if they cannot be cut in this way.
pub(super) fn without(case: TestCase, dimension: &Dimension, gone: &[usize]) -> Option<Vec<u8>> {
    let mut is_kept = vec![true; case.items(dimension)?];
    gone.iter().for_each(|&item| is_kept[item] = false);
    for (open, close) in bracket_pairs(case, dimension).unwrap_or_default() {
        let is_pair_kept = is_kept[open] && is_kept[close];
        (is_kept[open], is_kept[close]) = (is_pair_kept, is_pair_kept);
    }
    let mut kept_before = vec![0];
    for (item, &is_kept) in is_kept.iter().enumerate() {
        kept_before.push(kept_before[item] + i64::from(is_kept));
    }
    let lines = case.lines.to_vec();
    let mut cut = Cut { case, dimension, is_kept, kept_before, is_gone: vec![false; lines.len()], lines };
    let edges = edges(case, dimension, cut.is_kept.len());
    cut.relabel(edges);
    // A tree's edges go with the vertices that they join, and not by their place in the list.
    let loops = edges.filter(|(from, _)| from.is_list()).map(|edges| cut.loops(edges));
    for extent in &dimension.extents {
        let holds_edges = edges.is_some_and(|(from, _)| from.section == extent.section && extent.axis == Axis::Lines);
        match (&loops, extent.axis) {
            (Some(loops), Axis::Words(0)) if extent.scale.plus < 0 => {
                let line = case.spans[extent.section].start;
                retain(&mut cut.lines.get_mut(line)?.words, |edge| loops.get(edge) != Some(&true));
            }
            _ if holds_edges => {}
            _ => cut.shorten(extent),
        }
    }
    dimension.extents.iter().filter(|_| dimension.is_reversed).for_each(|extent| cut.reverse(extent));
    cut.recount()?;
    Some(text::print(cut.lines.iter().zip(cut.is_gone).filter(|(_, is_gone)| !is_gone).map(|(line, _)| line)))
}

/// Where the items are the letters of a balanced string of brackets, the pairs that must go together.
fn bracket_pairs(case: TestCase, dimension: &Dimension) -> Option<Vec<(usize, usize)>> {
    let &Extent { section, axis: Axis::Letters(word), scale: Scale::SAME } = dimension.extents.first()? else {
        return None;
    };
    let [line] = case.rows(section) else { return None };
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (at, letter) in line.words.get(word)?.to_string().chars().enumerate() {
        match letter {
            '(' | '[' | '{' => open.push(at),
            ')' | ']' | '}' => pairs.push((open.pop()?, at)),
            _ => {}
        }
    }
    open.is_empty().then_some(pairs)
}

/// For each item that is cut, the old label of the item that takes its place, if one does.
type Replacements = Vec<Option<i64>>;

struct Cut<'a> {
    case: TestCase<'a>,
    dimension: &'a Dimension,
    is_kept: Vec<bool>,
    /// For each item, how many earlier ones are kept: its new index.
    kept_before: Vec<i64>,
    /// The new input, with the lines that `is_gone` marks still in it.
    lines: Vec<Line>,
    is_gone: Vec<bool>,
}

impl<'a> Cut<'a> {
    fn kept(&self) -> i64 {
        self.kept_before[self.is_kept.len()]
    }

    fn item(&self, label: i64) -> Option<usize> {
        self.dimension.numbering.item(label, self.is_kept.len())
    }

    fn cut_item(&self, label: i64) -> Option<usize> {
        self.item(label).filter(|&item| !self.is_kept[item])
    }

    /// The new label of an item, or of its neighbour if it is cut.
    fn renumber(&self, label: i64) -> i64 {
        let Some(&new) = usize::try_from(label).ok().and_then(|label| self.kept_before.get(label)) else {
            return label;
        };
        let first = self.dimension.numbering.first();
        if self.item(label).is_some() { new.min(self.kept() - 1 + first).max(first) } else { new }
    }

    /// What each item points to, where the column has an entry for each: a parent array or a permutation.
    fn pointers(&self, column: &Column) -> Option<Vec<Option<i64>>> {
        let axis = if column.is_list() { Axis::Words(column.words.start) } else { Axis::Lines };
        let extent = self.dimension.extents.iter().find(|it| it.section == column.section && it.axis == axis)?;
        let root = (extent.scale.plus < 0).then_some(None);
        Some(Vec::from_iter(root.into_iter().chain(self.case.values(column))))
            .filter(|it| it.len() == self.is_kept.len())
    }

    /// Replaces each item by its nearest ancestor that is kept.
    fn replacements_by_pointers(&self, pointers: &[Option<i64>]) -> Replacements {
        let (mut replacements, mut is_seen) = (vec![None; pointers.len()], self.is_kept.clone());
        for start in 0..pointers.len() {
            let mut path = Vec::new();
            let mut replacement = Some(start as i64 + self.dimension.numbering.first());
            while let Some(item) = replacement.and_then(|label| self.cut_item(label)) {
                if std::mem::replace(&mut is_seen[item], true) {
                    replacement = replacements[item];
                    break;
                }
                path.push(item);
                replacement = pointers[item];
            }
            path.into_iter().for_each(|item| replacements[item] = replacement);
        }
        replacements
    }

    /// Replaces each vertex by the nearest one that is kept.
    fn replacements_by_edges(&self, edges: Edges) -> Replacements {
        let neighbours = neighbours(self.case, edges, self.dimension.numbering, self.is_kept.len());
        let labels = self.dimension.numbering.first()..;
        let mut replacements: Replacements =
            self.is_kept.iter().zip(labels).map(|(is_kept, label)| is_kept.then_some(label)).collect();
        let mut queue = VecDeque::from_iter((0..replacements.len()).filter(|&item| self.is_kept[item]));
        while let Some(item) = queue.pop_front() {
            for &next in &neighbours[item] {
                if replacements[next].is_none() {
                    replacements[next] = replacements[item];
                    queue.push_back(next);
                }
            }
        }
        replacements
    }

    fn relabel(&mut self, edges: Option<Edges>) {
        let Dimension { labels, repair, numbering, .. } = self.dimension;
        let shared = match edges {
            Some(edges) => Some(self.replacements_by_edges(edges)),
            None if *repair != Repair::Contract => None,
            None => {
                labels.iter().find_map(|it| self.pointers(it)).map(|pointers| self.replacements_by_pointers(&pointers))
            }
        };
        let mut shortened = Vec::new();
        for column in labels {
            let is_edge = edges.is_some_and(|(from, to)| [from.section, to.section].contains(&column.section));
            let pointers = self.pointers(column).filter(|_| !is_edge && *repair != Repair::Clamp);
            if let Some(pointers) = pointers.as_ref().filter(|_| *repair == Repair::Discard)
                && self.rank(column, pointers)
            {
                continue;
            }
            let own = pointers.map(|pointers| self.replacements_by_pointers(&pointers));
            let replacements = own.as_ref().or(shared.as_ref());
            let may_go = own.is_none() && (*repair == Repair::Discard || is_edge);
            for (line, word) in self.case.positions(column) {
                let Some(label) = self.case.lines[line].number(word) else { continue };
                let replacement = self.cut_item(label).map_or(Some(label), |item| replacements?[item]);
                self.lines[line].words[word] = Word::Number(self.renumber(replacement.unwrap_or(label)));
                if replacement.is_none() && may_go {
                    if column.words.start == 1 && column.is_list() && self.case.lines[line].count(0).is_some() {
                        shortened.push((line, word));
                    } else if self.case.sections[column.section] != Section::Line {
                        self.is_gone[line] = true;
                    }
                }
            }
        }
        self.drop_neighbours(&shortened);
        edges.into_iter().filter(|(from, _)| !from.is_list()).for_each(|edges| self.simplify(edges));
        if *numbering == Numbering::Boundaries {
            self.drop_empty_ranges();
        }
    }

    /// If the column is a permutation, renumbers the values that stay in their order, and returns true.
    fn rank(&mut self, column: &Column, values: &[Option<i64>]) -> bool {
        let mut places = vec![None; values.len()];
        for ((position, value), &is_kept) in self.case.positions(column).zip(values).zip(&self.is_kept) {
            match value.and_then(|value| self.item(value)) {
                Some(item) if places[item].is_none() => places[item] = Some((position, is_kept)),
                _ => return false,
            }
        }
        let kept = places.into_iter().flatten().filter(|(_, is_kept)| *is_kept);
        for (((line, word), _), label) in kept.zip(self.dimension.numbering.first()..) {
            self.lines[line].words[word] = Word::Number(label);
        }
        true
    }

    /// Takes these words out of lines that begin with their own length, as in an adjacency list.
    fn drop_neighbours(&mut self, positions: &[Position]) {
        for positions in positions.chunk_by(|one, next| one.0 == next.0) {
            let words = &mut self.lines[positions[0].0].words;
            retain(words, |word| positions.binary_search_by_key(&word, |position| position.1).is_err());
            words[0] = Word::Number(words.len() as i64 - 1);
        }
    }

    /// Drops the loops and double edges that contracting made, and keeps the lesser end first if it always was.
    fn simplify(&mut self, (from, to): Edges) {
        let (span, from, to) = (self.case.spans[from.section].clone(), from.words.start, to.words.start);
        let ends = |line: &Line| line.number(from).zip(line.number(to));
        let is_sorted = self.case.lines[span.clone()].iter().filter_map(ends).all(|(from, to)| from < to);
        let is_moved = |&line: &usize| {
            ends(&self.case.lines[line]).is_some_and(|(from, to)| self.cut_item(from).or(self.cut_item(to)).is_some())
        };
        let (moved, unmoved): (Vec<_>, Vec<_>) = span.filter(|&line| !self.is_gone[line]).partition(is_moved);
        let unordered = |(one, other): (i64, i64)| (one.min(other), one.max(other));
        let mut present =
            HashSet::<_>::from_iter(unmoved.iter().filter_map(|&it| ends(&self.lines[it])).map(unordered));
        for line in moved {
            let Some((one, other)) = ends(&self.lines[line]) else { continue };
            self.is_gone[line] = one == other || !present.insert(unordered((one, other)));
            if is_sorted && one > other {
                self.lines[line].words.swap(from, to);
            }
        }
    }

    /// For each edge, whether contracting has made it a loop.
    fn loops(&self, (from, to): Edges) -> Vec<bool> {
        let ends = |end| self.case.positions(end).map(|(line, word)| &self.lines[line].words[word]);
        ends(from).zip(ends(to)).map(|(one, other)| one == other).collect()
    }

    fn drop_empty_ranges(&mut self) {
        for pair in self.dimension.labels.windows(2) {
            let (from, to) = (&pair[0], &pair[1]);
            if (from.section, &from.tag) == (to.section, &to.tag) && self.case.sections[from.section] != Section::Line {
                for (line, word) in self.case.positions(to) {
                    let is_empty = |line: &Line| line.words.get(from.words.start) == line.words.get(word);
                    self.is_gone[line] |= is_empty(&self.lines[line]) && !is_empty(&self.case.lines[line]);
                }
            }
        }
    }

    fn shorten(&mut self, extent: &Extent) {
        let Scale { times, plus } = extent.scale;
        // With an entry fewer than items, the first item has none: it is the root, or has no gap before it.
        let first_kept = self.is_kept.iter().position(|&is_kept| is_kept).filter(|_| plus < 0);
        let keeps = |entry: usize| {
            let item = entry / times + usize::from(plus < 0);
            self.is_kept.get(item).is_none_or(|&is_kept| is_kept && Some(item) != first_kept)
        };
        for (row, line) in self.case.spans[extent.section].clone().enumerate() {
            self.is_gone[line] |= extent.axis == Axis::Lines && !keeps(row);
            extent.axis.select(&mut self.lines[line], |entries| (0..entries).filter(|&entry| keeps(entry)).collect());
        }
    }

    fn reverse(&mut self, extent: &Extent) {
        let span = self.case.spans[extent.section].clone();
        match extent.axis {
            Axis::Lines => {
                self.lines[span.clone()].reverse();
                self.is_gone[span].reverse();
            }
            Axis::Words(first) => self.lines[span].iter_mut().for_each(|line| line.words[first..].reverse()),
            Axis::Letters(_) => {}
        }
    }

    /// Writes the new counts. `None` if two blocks disagree about one.
    fn recount(&mut self) -> Option<()> {
        let mut counts: Vec<(Field, i64)> = Vec::from_iter(self.dimension.count.map(|field| (field, self.kept())));
        for (section, span) in self.case.sections.iter().zip(self.case.spans) {
            let Section::Block(field, scale) = *section else { continue };
            let rows = span.clone().filter(|&line| !self.is_gone[line]).count();
            let count = rows.checked_add_signed(-scale.plus)? / scale.times;
            if scale.of(count) != Some(rows) || counts.iter().any(|it| it.0 == field && it.1 != count as i64) {
                return None;
            }
            counts.push((field, count as i64));
        }
        for (field, count) in counts {
            *self.lines[self.case.spans[field.section].start].words.get_mut(field.word)? = Word::Number(count);
        }
        Some(())
    }
}

fn retain<T>(list: &mut Vec<T>, keeps: impl Fn(usize) -> bool) {
    let mut places = 0..;
    list.retain(|_| places.next().is_some_and(&keeps));
}

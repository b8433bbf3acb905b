//! A dimension's items as the vertices of a graph.

use crate::shape::dimension::{Column, Dimension, Numbering, Repair, TestCase};
use crate::shape::layout::Section;

/// The columns with the two ends of each edge.
pub(super) type Edges<'a> = (&'a Column, &'a Column);

/// When contracting, the first two label columns of one block, or else a tree's two parallel lists.
pub(super) fn edges<'a>(case: TestCase, dimension: &'a Dimension, items: usize) -> Option<Edges<'a>> {
    let is_line = |end: &Column| case.sections[end.section] == Section::Line;
    let is_block = |&(from, to): &Edges| {
        from.section == to.section && [from, to].iter().all(|end| !is_line(end) && end.tag.is_none() && !end.is_list())
    };
    let is_tree = |&(from, to): &Edges| {
        [from, to].iter().all(|end| is_line(end) && end.is_list() && case.positions(end).count() + 1 == items)
    };
    let pairs = || dimension.labels.windows(2).map(|pair| (&pair[0], &pair[1]));
    (dimension.repair == Repair::Contract).then(|| pairs().find(is_block).or_else(|| pairs().find(is_tree)))?
}

/// Each vertex's neighbours, whichever way the edges point.
pub(super) fn neighbours(case: TestCase, (from, to): Edges, numbering: Numbering, items: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); items];
    for ends in case.values(from).zip(case.values(to)) {
        if let [Some(one), Some(other)] = [ends.0, ends.1].map(|end| numbering.item(end?, items)) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
    }
    neighbours
}

/// Each vertex's place in a breadth-first search of one component after another.
pub(super) fn breadth_first_places(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut places, mut order) = (vec![usize::MAX; neighbours.len()], Vec::new());
    let mut roots = 0..neighbours.len();
    for done in 0..neighbours.len() {
        let root = if done == order.len() { roots.find(|&root| places[root] == usize::MAX) } else { None };
        for &vertex in root.iter().chain(&neighbours[root.unwrap_or_else(|| order[done])]) {
            if places[vertex] == usize::MAX {
                places[vertex] = order.len();
                order.push(vertex);
            }
        }
    }
    places
}

//! The order in which cuts of a text are tried.
//!
//! A pass removes the items of one list that the text may have, in ever smaller chunks. All
//! passes advance together level by level, so large cuts under likely guesses come first.

use std::ops::Range;

use super::reducer::Reducer;
use super::{cut, values};
use crate::shape::dimension::Repair;
use crate::shape::lists::{List, lists};
use crate::shape::text::Text;

/// A pass gives up if the validator refuses its first so many cuts, unless the input is tiny.
const PATIENCE: usize = 6;
const TINY_BYTES: usize = 200;
/// On a tiny input, the passes with up to this doubt run first. Those above `MOST_DOUBT` never run there.
const LIKELY_DOUBT: u32 = 1;
const MOST_DOUBT: u32 = 5;

pub(super) fn reduce<F: Send>(reducer: &mut Reducer<F>) {
    // A tiny input fits hundreds of guesses, so the long shots wait until nothing else helps.
    for most_doubt in [LIKELY_DOUBT, MOST_DOUBT] {
        let mut before = Vec::new();
        while reducer.best.input != before && !reducer.is_over() {
            before = reducer.best.input.clone();
            while !cut_by_levels(reducer, most_doubt) {}
            reducer.best.keeps_subtask = false;
            values::lower(reducer);
        }
    }
}

/// Runs all passes to their end. Stops early and returns false once a quarter of the input is gone,
/// since the shape is then better guessed again.
fn cut_by_levels<F: Send>(reducer: &mut Reducer<F>, most_doubt: u32) -> bool {
    let bytes = reducer.best.input.len();
    let mut lines = Text::parse(&reducer.best.input);
    let passes = lists(&lines);
    let mut open = Vec::from_iter(passes.iter().filter(|pass| bytes > TINY_BYTES || pass.doubt <= most_doubt));
    for level in 0.. {
        if open.is_empty() || reducer.is_over() {
            break;
        }
        if level == 1 {
            values::lower_header(reducer);
            lines = Text::parse(&reducer.best.input);
        }
        let mut still_open = Vec::new();
        for pass in open {
            reducer.best.keeps_subtask = bytes <= TINY_BYTES && pass.doubt > LIKELY_DOUBT;
            if level < pass.doubt || sweep(reducer, &mut lines, &pass.value, level - pass.doubt) {
                still_open.push(pass);
            }
            if reducer.best.input.len() < bytes - bytes / 4 {
                return false;
            }
        }
        open = still_open;
    }
    true
}

/// Splits a list's items into 2^(`halvings` + 1) chunks, and tries to cut each. Tells whether smaller
/// chunks are still worth trying.
fn sweep<F: Send>(reducer: &mut Reducer<F>, lines: &mut Text, list: &List, halvings: u32) -> bool {
    let dimension = if let List::Items(_, dimension) = list { Some(dimension) } else { None };
    let unnamed = dimension.filter(|it| it.repair == Repair::OnlyUnnamed);
    // Items that no label names and that have no entries are all alike, so no other chunk would do better.
    let are_alike = unnamed.is_some_and(|it| it.extents.is_empty());
    let mut from = 0;
    while !reducer.is_over()
        && let Some(spans) = list.spans(lines)
    {
        let cuttable = match list {
            List::Cases(_) => Vec::from_iter(0..spans.len()),
            List::Items(scope, dimension) => cut::cuttable(scope.case(lines, &spans), dimension),
        };
        let without = |gone: Range<usize>| match list {
            List::Cases(layout) => {
                let kept = [&cuttable[..gone.start], &cuttable[gone.end..]].concat();
                Some(layout.with_cases(lines, &spans, &kept).print())
            }
            List::Items(scope, dimension) => cut::without(scope.case(lines, &spans), dimension, &cuttable[gone]),
        };
        let items @ 1.. = cuttable.len() else { break };
        // Powers of two keep a length even, where it has to be.
        let size = (items.next_power_of_two() >> (halvings + 1).min(usize::BITS - 1)).max(1);
        let mut largest = Vec::new();
        if halvings == 0 {
            largest.extend(unnamed.map(|_| 0..items));
            largest.extend([size / 8..items, 0..items - size.min(items) / 8].into_iter().filter(|_| size >= 8));
        }
        let chunks = (from..items).step_by(size).map(|start| start..items.min(start + size));
        // A cut that cannot be made still costs effort, as a text that is no smaller.
        let best = reducer.best.input.clone();
        let cuts =
            largest.into_iter().chain(chunks).map(|gone| (gone.start, without(gone).unwrap_or_else(|| best.clone())));
        let patience = if reducer.best.input.len() > TINY_BYTES { PATIENCE } else { usize::MAX };
        let Some(start) = reducer.first_failing(cuts, patience) else {
            return size > 1 && !are_alike;
        };
        from = if halvings == 0 { 0 } else { start };
        *lines = Text::parse(&reducer.best.input);
    }
    false
}

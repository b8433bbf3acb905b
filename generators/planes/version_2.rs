//! Version 2 of the planes inputs: each cause of a zero in a case of its own, where it is the only
//! cause and one unit of range would mend it, and each extreme among the other answers.

use super::{fill, push, value};
use crate::base::Random;
use crate::problems::planes::{Case, Limits, MAX_VALUE, Size};

/// The size of an average case from which comparing every pair is too slow anyway, so that one
/// case may take most of the planes.
const LARGE_CASE: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Some planes reach every destination: 13 if there is room, which gives at least 13! ways.
    Roomy,
    /// A few values over and over, the least and the greatest among them.
    FullOfTies,
    AllEqual,
    /// Each plane just reaches a destination of its own, so there is one way. The lists come in order.
    Staircase,
    OnePlane,
    TwoPlanes,
    Ordinary,
    FarthestUnreached,
    WeakestUseless,
    /// The far destinations lack one plane, though each alone can be reached.
    ShortInTheMiddle,
    OneUselessPlane,
    NothingReached,
}

/// The most revealing first. However many are taken, at most half of them have no way.
const KINDS: [Kind; 12] = [
    Kind::Roomy,
    Kind::FullOfTies,
    Kind::FarthestUnreached,
    Kind::WeakestUseless,
    Kind::OnePlane,
    Kind::ShortInTheMiddle,
    Kind::AllEqual,
    Kind::OneUselessPlane,
    Kind::Staircase,
    Kind::TwoPlanes,
    Kind::NothingReached,
    Kind::Ordinary,
];

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Case> {
    let kinds = Vec::from_iter(KINDS.into_iter().cycle().take(limits.cases));
    let sizes = sizes(limits, &kinds, random);
    let mut cases = Vec::from_iter(kinds.into_iter().zip(sizes).map(|(kind, planes)| draw(kind, planes, random)));
    // The two largest, which have ways, go first and last: whatever a case leaves behind then shows.
    cases.rotate_left(1);
    random.shuffle(&mut cases[1..limits.cases - 1]);
    cases
}

/// The number of planes in each case. The first is at least [`Limits::full_case`].
fn sizes(limits: &Limits, kinds: &[Kind], random: &mut Random) -> Vec<usize> {
    let full = limits.full_case();
    let dominated_total = match limits.size {
        Size::Total(total) if full >= LARGE_CASE => Some(total),
        _ => None,
    };
    let most = if dominated_total.is_some() { full / 10 } else { full };
    let size = |kind: &Kind| match kind {
        Kind::Roomy | Kind::FullOfTies => most,
        Kind::OnePlane | Kind::OneUselessPlane => 1,
        Kind::TwoPlanes => 2,
        _ => random.size((most / 2 + 1).max(3).min(most)..=most),
    };
    let mut sizes = Vec::from_iter(kinds.iter().map(size));
    if let Some(total) = dominated_total {
        sizes[0] = total - sizes[1..].iter().sum::<usize>();
    }
    sizes
}

fn draw(kind: Kind, planes: usize, random: &mut Random) -> Case {
    // A case that can be solved by hand gets numbers that can be read, unless it is about the bound.
    let top = if planes < 10 { 30 } else { MAX_VALUE };
    let mut case = Case { distances: Vec::with_capacity(planes), ranges: Vec::with_capacity(planes) };
    match kind {
        Kind::Roomy | Kind::TwoPlanes => {
            let farthest = top - top / 4;
            for _ in 0..if planes >= 13 { 13 } else { (planes / 2).max(2) } {
                push(&mut case, value(1..=farthest, random), value(farthest + 1..=top, random));
            }
            fill(&mut case, planes, 1..=farthest, random);
        }
        Kind::FullOfTies => {
            // As text, the greatest sorts before the others.
            let mut levels = vec![1, MAX_VALUE];
            levels.extend((0..planes.isqrt() / 2 + 1).map(|_| value(2..=top, random)));
            for [distance, range] in [[1, 1], [0, 0], [2, 2], [2, 1], [0, 2]].into_iter().take(planes) {
                push(&mut case, levels[distance], levels[range]);
            }
            while case.ranges.len() < planes {
                let (one, other) = (random.pick(&levels), random.pick(&levels));
                push(&mut case, one.min(other), one.max(other));
            }
        }
        Kind::AllEqual | Kind::OnePlane => {
            let any = value(1..=top, random);
            let level = random.pick(&[1, any, MAX_VALUE]);
            fill(&mut case, planes, level..=level, random);
        }
        Kind::Staircase => {
            let mut level = 0;
            for _ in 0..planes {
                level += value(1..=top / planes as u32, random);
                push(&mut case, level, level);
            }
            case.ranges.reverse();
            return case;
        }
        Kind::Ordinary => fill(&mut case, planes, 1..=top, random),
        Kind::FarthestUnreached => {
            push(&mut case, MAX_VALUE, MAX_VALUE - 1);
            fill(&mut case, planes, 1..=top - 1, random);
        }
        Kind::WeakestUseless | Kind::OneUselessPlane => {
            push(&mut case, 2, 1);
            fill(&mut case, planes, 2..=top, random);
        }
        Kind::ShortInTheMiddle => {
            let border = value(top / 4..=top - top / 4, random);
            push(&mut case, border + 1, border);
            fill(&mut case, planes / 2 + 1, 1..=border, random);
            fill(&mut case, planes, border + 1..=top, random);
        }
        Kind::NothingReached => {
            for _ in 0..planes {
                push(&mut case, value(top / 2 + 1..=top, random), value(1..=top / 2, random));
            }
        }
    }
    for list in [&mut case.distances, &mut case.ranges] {
        random.shuffle(list);
        // A short list may come out in order, where a program that does not sort would pass.
        if list.is_sorted() || list.iter().rev().is_sorted() {
            list.rotate_left(1);
        }
    }
    case
}

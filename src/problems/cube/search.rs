//! Who wins a position of `cube`: a depth-first search over bit sets, in exponential time.
//!
//! Frozen: the generator draws positions until they have the winner that it wants. Few positions
//! recur within a search, so remembering them would cost more time than it saves.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{MAX_DIMENSION, Player, Position, vertices};

const AXES: usize = MAX_DIMENSION as usize;
/// For each axis, the vertices whose coordinate on it is 0.
const NEAR_FACES: [u64; AXES] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// Large games are remembered, so equal ones are searched once.
pub(crate) fn winner(position: &Position) -> Player {
    const LARGE: u32 = 20;
    const MAX_GAMES: usize = 1 << 16;
    thread_local!(static KNOWN: RefCell<HashMap<Position, Player>> = RefCell::default());
    if position.left.count_ones() < LARGE {
        return search(position);
    }
    KNOWN.with_borrow_mut(|known| {
        if known.len() == MAX_GAMES {
            known.clear();
        }
        *known.entry(canonical(*position)).or_insert_with_key(search)
    })
}

/// Turns the cube so that equal games tend to look alike. The slowest ones are on cubes that are
/// nearly whole, and few of those differ, so a file of them is searched only a few times.
pub(crate) fn canonical(position: Position) -> Position {
    let is_across = |vertex: u32, axis: u32| (vertex ^ position.evader) >> axis & 1 == 1;
    let mut axes: Vec<_> = (0..position.dimension).collect();
    axes.sort_by_cached_key(|&axis| {
        (is_across(position.pursuer, axis), vertices(position.left).filter(|&vertex| is_across(vertex, axis)).count())
    });
    position.turned(position.evader, &axes)
}

fn search(position: &Position) -> Player {
    let (evader, pursuer) = (1 << position.evader, 1 << position.pursuer);
    let is_caught = match position.mover {
        Player::Pursuer => pursuer_wins(position.left, pursuer, evader),
        Player::Evader => !evader_wins(position.left, evader, pursuer),
    };
    if is_caught { Player::Pursuer } else { Player::Evader }
}

/// Every vertex that is one edge from some vertex of the set.
#[inline]
pub(crate) fn neighbours(set: u64) -> u64 {
    let across = |(axis, face): (usize, &u64)| (set & face) << (1 << axis) | (set >> (1 << axis)) & face;
    NEAR_FACES.iter().enumerate().map(across).fold(0, |all, some| all | some)
}

/// Whether the pursuer, who is to move, wins. Each piece is a set of one vertex.
fn pursuer_wins(left: u64, pursuer: u64, evader: u64) -> bool {
    if neighbours(pursuer) & evader != 0 {
        return true;
    }
    let steps = Steps::new(left, pursuer, evader);
    steps.nearest_first[..steps.count].iter().any(|&step| !evader_wins(steps.arena, evader, step))
}

/// Whether the evader, who is to move, wins.
fn evader_wins(left: u64, evader: u64, pursuer: u64) -> bool {
    let Steps { arena, nearest_first, count } = Steps::new(left, evader, pursuer);
    let can_leave_arena = neighbours(evader) & left & !arena != 0;
    if can_leave_arena || neighbours(evader) & arena == 0 {
        return true;
    }
    // Trying the steps with most exits first, and of those the furthest, shortens the search most.
    let mut order = [0; AXES];
    for (index, &step) in nearest_first[..count].iter().enumerate() {
        order[index] = (neighbours(step) & arena).count_ones() as usize * AXES + index;
    }
    order[..count].sort_unstable();
    order[..count].iter().rev().any(|key| !pursuer_wins(arena, pursuer, nearest_first[key % AXES]))
}

/// A piece's steps to empty vertices from which a path still leads to its rival.
struct Steps {
    /// The vertices joined to the rival once the piece's own is removed. No other matters again.
    arena: u64,
    nearest_first: [u64; AXES],
    count: usize,
}

impl Steps {
    fn new(left: u64, piece: u64, rival: u64) -> Self {
        let mut steps = Self { arena: rival, nearest_first: [0; AXES], count: 0 };
        let (targets, mut wave) = (neighbours(piece), rival);
        while wave != 0 {
            wave = neighbours(wave) & left & !piece & !steps.arena;
            steps.arena |= wave;
            let mut reached = wave & targets;
            while reached != 0 {
                steps.nearest_first[steps.count] = reached & reached.wrapping_neg();
                steps.count += 1;
                reached &= reached - 1;
            }
        }
        steps
    }
}

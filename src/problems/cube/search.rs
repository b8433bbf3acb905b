//! Who wins a position of `cube`: a depth-first search over bit sets, in exponential time.
//!
//! Frozen: the generator draws positions until they have the winner that it wants. Few positions
//! recur within a search, so remembering them would cost more time than it saves.

use super::{MAX_DIMENSION, Player, Position};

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

pub(crate) fn winner(position: &Position) -> Player {
    let (evader, pursuer) = (1 << position.evader, 1 << position.pursuer);
    let is_caught = match position.mover {
        Player::Pursuer => pursuer_wins(position.left, pursuer, evader),
        Player::Evader => !evader_wins(position.left, evader, pursuer),
    };
    if is_caught { Player::Pursuer } else { Player::Evader }
}

/// Every vertex that is one edge from some vertex of the set.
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
    let Steps { arena, mut nearest_first, count } = Steps::new(left, evader, pursuer);
    let can_leave_arena = neighbours(evader) & left & !arena != 0;
    if can_leave_arena || neighbours(evader) & arena == 0 {
        return true;
    }
    // Trying the steps with most exits first, and of those the furthest, shortens the search most.
    let steps = &mut nearest_first[..count];
    steps.sort_by_key(|&step| (neighbours(step) & arena).count_ones());
    steps.iter().rev().any(|&step| !pursuer_wins(arena, pursuer, step))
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

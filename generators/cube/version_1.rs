//! Version 1 of the inputs of `cube`.

use crate::base::Random;
use crate::generators::games::{CaseSpec, mix, redraw};
use crate::problems::cube::search::{neighbours, winner};
use crate::problems::cube::{Limits, MAX_DIMENSION, Player, Position, most_vertices, vertices, whole};

/// The least dimension in which [`escape`] fits.
pub(super) const MIN_DIMENSION: u32 = 3;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Position> {
    let largest_whole = limits.dimension.min(MAX_DIMENSION - 1);
    let original = Position::opposite_corners(largest_whole, Player::Evader);
    let planted = [original, dead_end(), escape()].map(|position| rotated(position, random)).to_vec();
    mix(limits.cases, planted, random, |spec, random| draw(limits, spec, random))
}

/// A random case with the winner that `spec` asks for.
pub(super) fn draw(limits: &Limits, spec: CaseSpec, random: &mut Random) -> Position {
    let dimension = spec.size((limits.dimension - 1).max(MIN_DIMENSION) as usize..=limits.dimension as usize, random);
    // The pursuer's win is no puzzle when his first step is onto the evader.
    let is_wanted = |position: &Position| {
        let is_adjacent = (position.evader ^ position.pursuer).count_ones() == 1;
        !(is_adjacent && position.mover == Player::Pursuer) && (winner(position) == Player::Pursuer) == spec.first_word
    };
    redraw(|| dense_position(dimension as u32, spec, random), is_wanted)
        .unwrap_or_else(|| rotated(if spec.first_word { dead_end() } else { escape() }, random))
}

/// A position where the evader must step onto the pursuer, although the parity is in his favour.
fn dead_end() -> Position {
    Position { dimension: MIN_DIMENSION, mover: Player::Evader, evader: 0, pursuer: 1, left: 0b1000_1011 }
}

/// The path 0, 1, 3, 7, 6, which the evader cuts by stepping away, although the parity is against him.
fn escape() -> Position {
    Position { dimension: MIN_DIMENSION, mover: Player::Pursuer, evader: 1, pursuer: 6, left: 0b1100_1011 }
}

/// The same game under a random symmetry of the cube.
pub(super) fn rotated(position: Position, random: &mut Random) -> Position {
    let mut axes: Vec<_> = (0..position.dimension).collect();
    random.shuffle(&mut axes);
    position.turned(random.below(1 << position.dimension) as u32, &axes)
}

fn dense_position(dimension: u32, spec: CaseSpec, random: &mut Random) -> Position {
    let most = most_vertices(dimension) as usize;
    // One vertex is missing even from the largest, since a whole cube has so few different games.
    let count = spec.size(most * 3 / 4..=most.min((1 << dimension) - 1), random);
    let left = grow(dimension, count as u32, random);
    place_pieces(dimension, left, random)
}

/// A connected set of vertices. It prefers those with many neighbours in it, which makes long games.
pub(super) fn grow(dimension: u32, count: u32, random: &mut Random) -> u64 {
    let mut set: u64 = 1 << random.below(1 << dimension);
    while set.count_ones() < count {
        let tickets = |vertex: u32| (neighbours(1 << vertex) & set).count_ones().pow(3) as usize;
        let lottery: Vec<_> =
            vertices(whole(dimension) & !set).flat_map(|vertex| std::iter::repeat_n(vertex, tickets(vertex))).collect();
        set |= 1 << random.pick(&lottery);
    }
    set
}

pub(super) fn place_pieces(dimension: u32, left: u64, random: &mut Random) -> Position {
    let mut places: Vec<_> = vertices(left).collect();
    random.shuffle(&mut places);
    let mover = random.pick(&[Player::Evader, Player::Pursuer]);
    Position { dimension, mover, evader: places[0], pursuer: places[1], left }
}

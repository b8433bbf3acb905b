//! Version 2 of the inputs of `cube`.

use super::version_1::{draw, grow, place_pieces, rotated};
use crate::base::Random;
use crate::generators::games::CaseSpec;
use crate::generators::planting::{assemble, cover, crossed};
use crate::problems::cube::search::{neighbours, winner};
use crate::problems::cube::{Limits, MAX_DIMENSION, Player, Position, vertices, whole};

/// How many cases are planted. The others are the hard ones to search.
const PLANTED: usize = 23;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Position> {
    let pool = pool(limits, random);
    // Positions that differ in one thing only, which a memory shared between cases may overlook.
    let twins = |position: &Position| -> Vec<_> {
        let is_different = |twin: &Position| twin.dimension <= limits.dimension && winner(twin) != winner(position);
        changes(position)
            .into_iter()
            .filter_map(|twins| twins.into_iter().find(is_different))
            .chain([*position])
            .collect()
    };
    let mut planted = pool
        .iter()
        .filter(|position| position.dimension < 5)
        .take(200)
        .map(twins)
        .max_by_key(Vec::len)
        .unwrap_or_default();
    planted
        .extend([Player::Evader, Player::Pursuer].map(|mover| rotated(Position::opposite_corners(1, mover), random)));
    cover(&mut planted, PLANTED - 1, pool, features);
    planted.push(rotated(Position::opposite_corners(limits.dimension.min(MAX_DIMENSION - 1), Player::Evader), random));

    assemble(limits.cases, planted, random, is_caught, |spec, random| {
        // Half of the cases are of full size, which keeps a file as slow to search as if none were planted.
        // Below the highest dimension, that is a cube with one vertex removed.
        let dimension = if spec.is_largest() { limits.dimension } else { limits.dimension.min(MAX_DIMENSION - 1) };
        let position = if spec.index % 4 < 2 {
            draw(&Limits { dimension, ..*limits }, CaseSpec { index: 0, ..spec }, random)
        } else {
            draw(limits, spec, random)
        };
        // In the largest cases the winner starts on the highest vertex.
        let piece = if spec.first_word { position.pursuer } else { position.evader };
        let flipped = if spec.is_largest() { piece ^ ((1 << position.dimension) - 1) } else { 0 };
        position.turned(flipped, &Vec::from_iter((0..position.dimension).rev()))
    })
}

pub(super) fn is_caught(position: &Position) -> bool {
    winner(position) == Player::Pursuer
}

/// Every game on the square and the 3-cube, and larger ones with few vertices left, which are not always joined.
pub(super) fn pool(limits: &Limits, random: &mut Random) -> Vec<Position> {
    let mut pool = Vec::new();
    for (dimension, pursuer) in [(2, 1), (2, 3), (3, 1), (3, 3), (3, 7)] {
        for left in (0..=whole(dimension)).filter(|left| left & left >> pursuer & 1 == 1) {
            let position = |mover| rotated(Position { dimension, mover, evader: 0, pursuer, left }, random);
            pool.extend([Player::Evader, Player::Pursuer].map(position));
        }
    }
    for dimension in 4..=limits.dimension {
        for _ in 0..1200 >> (dimension - 3) {
            let (count, mut all) = (random.size(7..=16), Vec::from_iter(0..1u32 << dimension));
            random.shuffle(&mut all);
            let scattered = all[..count].iter().fold(0, |left, vertex| left | 1 << vertex);
            let left = if random.chance(1, 2) { scattered } else { grow(dimension, count as u32, random) };
            pool.push(place_pieces(dimension, left, random));
        }
    }
    random.shuffle(&mut pool);
    pool
}

/// The position with another mover, evader, pursuer or removed vertex, and in a larger cube.
fn changes(&position: &Position) -> [Vec<Position>; 5] {
    let empty = || vertices(position.left & !(1 << position.evader | 1 << position.pursuer));
    let dimension = position.dimension + 1;
    [
        vec![Position { mover: rival(position.mover), ..position }],
        empty().map(|evader| Position { evader, ..position }).collect(),
        empty().map(|pursuer| Position { pursuer, ..position }).collect(),
        empty().map(|vertex| Position { left: position.left ^ 1 << vertex, ..position }).collect(),
        Vec::from_iter((dimension < 5).then(|| Position {
            dimension,
            left: position.left | whole(dimension) & !whole(position.dimension),
            ..position
        })),
    ]
}

fn rival(player: Player) -> Player {
    if player == Player::Evader { Player::Pursuer } else { Player::Evader }
}

/// The number of edges on the shortest path between the pieces.
fn distance(position: &Position) -> Option<u32> {
    let wider = |&reached: &u64| Some(reached | neighbours(reached) & position.left).filter(|&wider| wider != reached);
    let waves = std::iter::successors(Some(1 << position.evader), wider);
    waves.zip(0..).find(|(reached, _)| reached >> position.pursuer & 1 == 1).map(|(_, edges)| edges)
}

/// How a game stands, which vertices decide it, and what all its winning steps have in common.
fn features(&position: &Position) -> Vec<bool> {
    let Position { dimension, mover, evader, pursuer, left } = position;
    let (won_by, apart) = (winner(&position), distance(&position));
    let is_stuck = |piece: u32| neighbours(1 << piece) & left == 0;
    let movers = [mover == Player::Evader, mover == Player::Pursuer];
    let winners = [won_by == Player::Evader, won_by == Player::Pursuer];
    let (is_far, is_odd) = (apart > Some(2), (evader ^ pursuer).count_ones() % 2 == 1);

    let mut features = vec![apart.is_none() && !is_stuck(evader) && !is_stuck(pursuer)];
    features.extend([movers[0] && is_stuck(evader), movers[1] && is_stuck(pursuer), left.count_ones() == 2]);
    features.extend(crossed(
        &crossed(&movers, &winners),
        &[apart == Some(1), apart > Some(1) && is_odd, apart > Some(1) && !is_odd],
    ));

    let decides = |vertex: u32| {
        ![evader, pursuer].contains(&vertex) && winner(&Position { left: left ^ 1 << vertex, ..position }) != won_by
    };
    let (last, removed) = ((1 << dimension) - 1, whole(dimension) & !left);
    features.extend(crossed(&winners, &[dimension == 2, removed == 0]));
    features.extend(crossed(&[decides(0)], &[left & 1 == 0, left & 1 == 1]));
    features.extend(crossed(&[decides(last)], &[left >> last == 0, left >> last == 1]));
    features.extend([removed != 0 && decides(removed.trailing_zeros()), removed != 0 && decides(removed.ilog2())]);
    features.push(winner(&Position { evader: pursuer, pursuer: evader, ..position }) != won_by);

    let (from, other) = if mover == Player::Evader { (evader, pursuer) } else { (pursuer, evader) };
    let after = |to: u32| {
        let (evader, pursuer) = if mover == Player::Evader { (to, pursuer) } else { (evader, to) };
        Position { dimension, mover: rival(mover), evader, pursuer, left: left ^ 1 << from }
    };
    let steps = Vec::from_iter(vertices(neighbours(1 << from) & left & !(1 << other)));
    let winning = Vec::from_iter(steps.iter().copied().filter(|&to| apart.is_some() && winner(&after(to)) == mover));
    let all = |holds: &dyn Fn(u32) -> bool| {
        (apart > Some(1) || mover == Player::Evader) && !winning.is_empty() && winning.iter().all(|&to| holds(to))
    };
    let of_steps = [
        all(&|to| to ^ from == 1),
        all(&|to| to ^ from == 1 << (dimension - 1)),
        all(&|to| to != steps[0]),
        all(&|to| to != steps[steps.len() - 1]),
        // The evader must come closer, or the pursuer must go further.
        all(&|to| ((to ^ other).count_ones() < (from ^ other).count_ones()) == (mover == Player::Evader)),
        is_far
            && all(&|to| (distance(&after(to)).is_some_and(|edges| Some(edges) < apart)) == (mover == Player::Evader)),
    ];
    features.extend(crossed(&movers, &of_steps));
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::planting::assert_covered;

    #[test]
    fn an_input_has_every_feature_that_its_limits_allow() {
        for (dimension, count) in [(3, 37), (4, 37)] {
            let limits = Limits { cases: 30, dimension };
            let possible = pool(&limits, &mut Random::for_test(1000));
            for seed in 0..2 {
                let input = generate(&limits, &mut Random::for_test(seed));
                assert!(assert_covered(&input, &possible, features) >= count);
            }
        }
    }
}

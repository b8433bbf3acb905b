//! Version 1 of the inputs of `dice`.

use crate::base::Random;
use crate::generators::games::{CaseSpec, any_magnitude, mix};
use crate::problems::dice::{Die, Limits, pairs_won};

/// Three dice that beat one another in a circle, by the ninth of the values in which a face lies.
const CIRCLE: [[u32; 3]; 3] = [[1, 3, 8], [0, 5, 7], [2, 4, 6]];
const ATTEMPTS: usize = 8;

pub(super) fn generate(limits: &Limits, random: &mut Random) -> Vec<Vec<Die>> {
    let low = random.range(1..=i64::from(limits.value) - 4) as u32;
    let planted = vec![
        // Two dice that draw; a win in under half of the pairs; a larger sum that loses.
        vec![vec![low + 1, low + 1], vec![low + 2, low]],
        vec![vec![low, low, low], vec![low, low + 1, low]],
        vec![vec![low, low + 4, low], vec![low + 1, low + 1, low + 1]],
    ];
    mix(limits.cases, planted, random, |spec, random| draw(limits, spec, random))
}

/// A random case with the winner that `spec` asks for.
pub(super) fn draw(limits: &Limits, spec: CaseSpec, random: &mut Random) -> Vec<Die> {
    let mut size = |most: usize| if spec.is_largest() { most } else { random.size(3..=(most / 4).max(most.min(8))) };
    let (count, faces) = (size(limits.dice), size(limits.faces));
    let is_wanted = |dice: &Vec<Die>| is_each_beaten(dice) == spec.first_word;
    let drawn = (0..ATTEMPTS).map(|_| any_dice(count, faces, limits.value, random)).find(is_wanted);
    let dice = drawn.unwrap_or_else(|| {
        let circle = circle(count, faces, limits.value, random);
        if spec.first_word { circle } else { with_champion(circle) }
    });
    shuffled(dice, random)
}

/// Whether the maker wins. Random dice mostly meet a better one within a few tries.
pub(super) fn is_each_beaten(dice: &[Die]) -> bool {
    let mut dice = dice.to_vec();
    dice.iter_mut().for_each(|die| die.sort_unstable());
    dice.iter().all(|die| dice.iter().any(|rival| pairs_won(rival, die) > pairs_won(die, rival)))
}

/// Random dice. Half of the time sorted faces are dealt in rounds, which makes the dice nearly
/// equal, and then the maker tends to win.
pub(super) fn any_dice(count: usize, faces: usize, value: u32, random: &mut Random) -> Vec<Die> {
    let is_skewed = random.chance(1, 2);
    let face = |_| if is_skewed { any_magnitude(value.into(), random) } else { 1 + random.below(value.into()) } as u32;
    let mut pool: Vec<_> = (0..count * faces).map(face).collect();
    if random.chance(1, 2) {
        pool.sort_unstable();
        pool.chunks_mut(count).for_each(|round| random.shuffle(round));
    }
    (0..count).map(|die| pool.iter().copied().skip(die).step_by(count).collect()).collect()
}

/// Three families of which each beats the next. Faces left over are the same on all dice and
/// higher than the rest, so they favour nobody.
pub(super) fn circle(count: usize, faces: usize, value: u32, random: &mut Random) -> Vec<Die> {
    let ninth = (value - 1) / 9;
    let die = |number: usize| {
        let bands = CIRCLE[number % 3].iter().cycle().take(faces / 3 * 3);
        let mut die: Die = bands.map(|band| 1 + band * ninth + random.below(ninth.into()) as u32).collect();
        die.resize(faces, value);
        die
    };
    (0..count).map(die).collect()
}

/// Raises the first die to the best face at each position, after which none beats it.
fn with_champion(mut dice: Vec<Die>) -> Vec<Die> {
    dice[0] = (0..dice[0].len()).map(|face| dice.iter().map(|die| die[face]).fold(0, u32::max)).collect();
    dice
}

pub(super) fn shuffled(mut dice: Vec<Die>, random: &mut Random) -> Vec<Die> {
    dice.iter_mut().for_each(|die| random.shuffle(die));
    random.shuffle(&mut dice);
    dice
}

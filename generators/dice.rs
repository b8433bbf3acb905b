//! Inputs of `dice`.

use super::games::{MIN_CASES, any_magnitude, check_volume, few_cases, mix, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::dice::{Dice, Die, Limits, MAX_DICE, MAX_FACES, MAX_VALUE, pairs_won};

/// Three dice that beat one another in a circle, by the ninth of the values in which a face lies.
const CIRCLE: [[u32; 3]; 3] = [[1, 3, 8], [0, 5, 7], [2, 4, 6]];
/// The least `value`: one for each ninth, and one above them.
const MIN_VALUE: u32 = 10;
const ATTEMPTS: usize = 8;

impl Generator for Dice {
    const PARAMS: &'static [&'static str] = &["cases", "dice", "faces", "value"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let cases = read_case_count(params, MIN_CASES)?;
        let (dice, faces) = (params.size("dice", 3..=MAX_DICE)?, params.size("faces", 3..=MAX_FACES)?);
        // Two cases have the full size, and the others at most a sixteenth of it.
        check_volume(params, "faces", &[2 + cases.div_ceil(16), dice, faces])?;
        Ok(Limits { cases, dice, faces, value: params.int("value", MIN_VALUE.into()..=MAX_VALUE)? as u32 })
    }

    fn generate(_version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        let low = random.range(1..=i64::from(limits.value) - 4) as u32;
        let planted = vec![
            // Two dice that draw; a win in under half of the pairs; a larger sum that loses.
            vec![vec![low + 1, low + 1], vec![low + 2, low]],
            vec![vec![low, low, low], vec![low, low + 1, low]],
            vec![vec![low, low + 4, low], vec![low + 1, low + 1, low + 1]],
        ];
        Ok(mix(limits.cases, planted, random, |spec, random| {
            let mut size =
                |most: usize| if spec.is_largest() { most } else { random.size(3..=(most / 4).max(most.min(8))) };
            let (count, faces) = (size(limits.dice), size(limits.faces));
            let is_wanted = |dice: &Vec<Die>| is_each_beaten(dice) == spec.first_word;
            let drawn = (0..ATTEMPTS).map(|_| any_dice(count, faces, limits.value, random)).find(is_wanted);
            let dice = drawn.unwrap_or_else(|| {
                let circle = circle(count, faces, limits.value, random);
                if spec.first_word { circle } else { with_champion(circle) }
            });
            shuffled(dice, random)
        }))
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let (count, faces) = (random.size(1..=2 + size * size / 2), random.size(1..=2 + size / 2));
            let mut dice = if count >= 3 && faces >= 3 && random.chance(1, 3) {
                circle(count, faces, MIN_VALUE + size as u32, random)
            } else {
                any_dice(count, faces, 1 + any_magnitude(10 * size as u64, random) as u32, random)
            };
            if is_huge {
                // Mirrored at the top of the range, faces that are equal or close stay so.
                dice.iter_mut().flatten().for_each(|face| *face = MAX_VALUE as u32 + 1 - *face);
            }
            shuffled(dice, random)
        })
    }
}

/// Whether the maker wins. Random dice mostly meet a better one within a few tries.
fn is_each_beaten(dice: &[Die]) -> bool {
    let mut dice = dice.to_vec();
    dice.iter_mut().for_each(|die| die.sort_unstable());
    dice.iter().all(|die| dice.iter().any(|rival| pairs_won(rival, die) > pairs_won(die, rival)))
}

/// Random dice. Half of the time sorted faces are dealt in rounds, which makes the dice nearly
/// equal, and then the maker tends to win.
fn any_dice(count: usize, faces: usize, value: u32, random: &mut Random) -> Vec<Die> {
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
fn circle(count: usize, faces: usize, value: u32, random: &mut Random) -> Vec<Die> {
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

fn shuffled(mut dice: Vec<Die>, random: &mut Random) -> Vec<Die> {
    dice.iter_mut().for_each(|die| random.shuffle(die));
    random.shuffle(&mut dice);
    dice
}

//! `pot`: the players' chances, as an integral over the time at which the game ends.
//!
//! It takes O(√(P·G)) steps, each in O(P + √G) time. Only + − × ÷ √ are used, which round alike
//! everywhere, so stored answers regenerate exactly.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::pot::{Game, Pot};
use crate::problems::reals::Reals;

/// A chance too small to count. A millionth of a crown in the largest pot is one of 10⁻¹⁵.
const NEGLIGIBLE: f64 = 1e-24;

impl Solver for Pot {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "by-scores",
            mistake: Some(phrase!("the pot were split in the ratio of the scores")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                Some(split(input, |game| {
                    let is_unplayed = game.scores.iter().all(|&score| score == 0);
                    game.scores.iter().map(|&score| if is_unplayed { 1.0 } else { score as f64 }).collect()
                }))
            },
        },
        KnownWrong {
            name: "by-missing-points",
            mistake: Some(phrase!("a share were inversely proportional to the points that a player lacks")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(split(input, |game| game.needs().iter().map(|&need| 1.0 / need as f64).collect())),
        },
        KnownWrong {
            name: "leader-takes-all",
            mistake: Some(phrase!("the pot went to whoever leads")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                Some(split(input, |game| {
                    let best = game.scores.iter().max();
                    game.scores.iter().map(|score| f64::from(Some(score) == best)).collect()
                }))
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(split(input, |game| remembered_odds(game.needs())))
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        input.iter().map(|game| Some(Reals::shares(game.pot as f64, follow_scores(&game.needs(), budget)?))).collect()
    }
}

fn split(games: &[Game], weights: impl Fn(&Game) -> Vec<f64>) -> Vec<Reals> {
    games.iter().map(|game| Reals::shares(game.pot as f64, weights(game))).collect()
}

/// [`odds`] takes hundreds of steps even for a trivial game, but few of those differ. A file of many is solved
/// about ninety times as fast this way.
fn remembered_odds(needs: Vec<usize>) -> Vec<f64> {
    const MAX_PLAYERS: usize = 8;
    const MAX_GAMES: usize = 1 << 15;
    thread_local!(static KNOWN: RefCell<BTreeMap<Vec<usize>, Vec<f64>>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| match known.get(&needs) {
        Some(odds) => odds.clone(),
        None if needs.len() > MAX_PLAYERS || known.len() == MAX_GAMES => odds(&needs),
        None => known.entry(needs).or_insert_with_key(|needs| odds(needs)).clone(),
    })
}

/// The chances of winning, up to a common factor.
///
/// Give each player an independent Poisson stream of points; their order is then as in the game.
/// A player wins at time t if the last point needed comes then, while all others are short.
/// Over log t, that density is a sum of positive bells, one for each length n of the game and
/// 1/√n wide. Equal steps below that width integrate every bell with a tiny *relative* error, so
/// long shots are as exact as favourites.
fn odds(needs: &[usize]) -> Vec<f64> {
    let least = needs.iter().copied().min().unwrap_or(1);
    // By this time the leader alone has all but surely finished.
    let mut time = least as f64 + 12.0 * (least as f64).sqrt() + 60.0;
    let longest_game = (needs.iter().sum::<usize>() as f64).min(needs.len() as f64 * time);
    let step_ratio = 1.0 + 1.0 / (1.5 * longest_game.sqrt() + 6.0);

    let mut odds = vec![0.0; needs.len()];
    let mut points = Poisson::default();
    loop {
        points.set_mean(time);
        if points.end() < least {
            return odds;
        }
        let all_short: f64 = needs.iter().map(|&need| points.at(need - 1).at_most).product();
        if all_short > 0.0 {
            for (odds, &need) in odds.iter_mut().zip(needs) {
                let one_short = points.at(need - 1);
                *odds += time * one_short.exactly / one_short.at_most * all_short;
            }
        }
        time /= step_ratio;
        if time < NEGLIGIBLE {
            return odds;
        }
    }
}

#[derive(Clone, Copy)]
struct Chance {
    exactly: f64,
    at_most: f64,
}

/// The counts of a Poisson distribution that are not negligible: O(√mean) of them.
#[derive(Default)]
struct Poisson {
    first: usize,
    chances: Vec<Chance>,
}

impl Poisson {
    /// Works outwards from the likeliest count and scales at the end, because e^−mean underflows.
    fn set_mean(&mut self, mean: f64) {
        let (mut count, mut weight) = (mean as usize, 1.0);
        while count > 0 && weight > NEGLIGIBLE {
            weight *= count as f64 / mean;
            count -= 1;
        }
        self.first = count;
        self.chances.clear();
        let mut total = 0.0;
        while weight > NEGLIGIBLE || (count as f64) < mean {
            total += weight;
            self.chances.push(Chance { exactly: weight, at_most: total });
            count += 1;
            weight *= mean / count as f64;
        }
        for chance in &mut self.chances {
            *chance = Chance { exactly: chance.exactly / total, at_most: chance.at_most / total };
        }
    }

    /// The first count that is too large to matter.
    fn end(&self) -> usize {
        self.first + self.chances.len()
    }

    fn at(&self, count: usize) -> Chance {
        let outside = Chance { exactly: 0.0, at_most: f64::from(count >= self.first) };
        count.checked_sub(self.first).and_then(|index| self.chances.get(index)).copied().unwrap_or(outside)
    }
}

/// Passes the chance of each score on to the next ones. A score's index has the points gained
/// since play stopped as its digits.
fn follow_scores(needs: &[usize], budget: &mut Budget) -> Option<Vec<f64>> {
    let scores = needs.iter().try_fold(1usize, |product, &need| product.checked_mul(need))?;
    budget.spend(scores.checked_mul(2 * needs.len())? as u64)?;
    let (mut reached, mut wins) = (vec![0.0; scores], vec![0.0; needs.len()]);
    reached[0] = 1.0;
    for score in 0..scores {
        let chance = reached[score] / needs.len() as f64;
        let mut unit = 1;
        for (wins, &need) in wins.iter_mut().zip(needs) {
            *(if score / unit % need + 1 == need { wins } else { &mut reached[score + unit] }) += chance;
            unit *= need;
        }
    }
    Some(wins)
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_rational::BigRational;
    use num_traits::{One, ToPrimitive};

    use super::*;
    use crate::checkers::games_testing::{refusal, solved};

    /// The first player's chance in whole numbers: `orders[k]` counts the ways to give k rounds
    /// to the players so far with nobody finished, and the first player one point short.
    fn exact_chance(needs: &[usize]) -> f64 {
        let mut orders = vec![BigInt::ZERO; needs[0] - 1];
        orders.push(BigInt::one());
        for &need in &needs[1..] {
            let mut next = vec![BigInt::ZERO; orders.len() + need - 1];
            for (rounds, ways) in orders.iter().enumerate() {
                let mut interleaved = ways.clone();
                for points in 0..need {
                    next[rounds + points] += &interleaved;
                    interleaved = interleaved * (rounds + points + 1) / (points + 1);
                }
            }
            orders = next;
        }
        let games = BigInt::from(needs.len()).pow(orders.len() as u32);
        let won = orders.into_iter().fold(BigInt::ZERO, |won, ways| won * needs.len() + ways);
        BigRational::new_raw(won, games).to_f64().unwrap()
    }

    #[test]
    fn remembered_odds_are_the_computed_ones() {
        for needs in [vec![1, 2], vec![2, 1], vec![1, 2], vec![1, 2, 1], vec![3; 9], vec![2, 1]] {
            assert_eq!(remembered_odds(needs.clone()), odds(&needs));
        }
    }

    #[test]
    fn the_original_pot_is_split_451_to_195_to_83() {
        let amounts = [451.0, 195.0, 83.0].map(|share| format!("{:.9}", 60.0 * share / 729.0));
        assert_eq!(solved::<Pot>("1 3 5 60 3 2 1"), amounts.join(" ") + "\n");
        assert_eq!(amounts, ["37.119341564", "16.049382716", "6.831275720"]);
    }

    #[test]
    fn favourites_and_long_shots_match_exact_fractions() {
        let crowd: Vec<_> = (0..100).map(|player| 1 + player % 7).collect();
        let games: [&[usize]; 10] = [
            &[1, 1],
            &[50, 1],
            &[1, 200, 200],
            &[200, 80],
            &[200, 199, 198, 190, 200, 185, 200, 170, 200, 195],
            &[200, 100, 110, 120, 130, 140, 150, 160, 170, 180],
            &[14, 1, 1, 1, 1, 1, 1, 1, 1, 1],
            &[2000, 1550],
            &[1990, 2000],
            &crowd,
        ];
        for needs in games {
            let (found, exact) = (Reals::shares(1.0, odds(needs)).0[0], exact_chance(needs));
            assert!((found - exact).abs() <= 1e-11 * exact + 1e-21, "{needs:?}: {found:e} for {exact:e}");
        }
    }

    #[test]
    fn equal_players_share_equally_at_the_largest_size() {
        let input = format!("1 1000 100000 1000 {}", "0 ".repeat(1000));
        assert_eq!(solved::<Pot>(&input), ["1.000000000"; 1000].join(" ") + "\n");
    }

    #[test]
    fn a_finished_game_is_refused() {
        assert!(refusal::<Pot>("1 2 5 60 5 0").contains("score of player 1, which must be from 0 to 4"));
    }
}

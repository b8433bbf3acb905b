//! The brute force of `pointing`: the simplex method on the payoff matrix, as for any zero-sum game.

use crate::problems::pointing::Equilibrium;
use crate::problems::reals::Reals;
use crate::solvers::budget::Budget;

const NEGLIGIBLE: f64 = 1e-12;

/// Maximises the sum of the boss's weights while no pile pays the employee more than 1. The
/// employee's weights are the prices of those constraints. Bland's rule prevents cycling.
pub(super) fn simplex(piles: &[u64], budget: &mut Budget) -> Option<Equilibrium> {
    let count = piles.len();
    let last = 2 * count;
    let pivot_steps = (count as u64 + 1) * (last as u64 + 1);
    budget.spend(pivot_steps.checked_mul(count as u64)?)?;

    // Dividing each constraint by its pile's value leaves only zeros and ones on the left.
    let constraint = |pile: usize| {
        let mut row: Vec<_> = (0..last).map(|at| f64::from((at < count && at != pile) || at == count + pile)).collect();
        row.push(1.0 / piles[pile] as f64);
        row
    };
    let mut rows: Vec<_> = (0..count).map(constraint).collect();
    let mut objective: Vec<_> = (0..=last).map(|column| if column < count { -1.0 } else { 0.0 }).collect();
    let mut basis: Vec<_> = (count..last).collect();

    while let Some(entering) = (0..last).find(|&column| objective[column] < -NEGLIGIBLE) {
        budget.spend(pivot_steps)?;
        let room = |row: usize| rows[row][last] / rows[row][entering];
        let leaving = (0..count)
            .filter(|&row| rows[row][entering] > NEGLIGIBLE)
            .min_by(|&one, &other| room(one).total_cmp(&room(other)).then(basis[one].cmp(&basis[other])))?;
        let pivot_row: Vec<_> = rows[leaving].iter().map(|entry| entry / rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut objective]) {
            let factor = row[entering];
            row.iter_mut().zip(&pivot_row).for_each(|(entry, pivot_entry)| *entry -= factor * pivot_entry);
        }
        (rows[leaving], basis[leaving]) = (pivot_row, entering);
    }

    let mut boss = vec![0.0; count];
    for (row, &column) in rows.iter().zip(&basis).filter(|(_, column)| **column < count) {
        boss[column] = row[last].max(0.0);
    }
    let employee = (0..count).map(|pile| objective[count + pile].max(0.0) / piles[pile] as f64).collect();
    Some(Equilibrium {
        value: 1.0 / objective[last],
        employee: Reals::shares(1.0, employee),
        boss: Reals::shares(1.0, boss),
    })
}

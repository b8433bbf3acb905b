//! The one list of the built-in tasks.

#[cfg(test)]
mod games_tests;
#[cfg(test)]
mod tests;

use crate::checkers::Checker;
use crate::generators::Generator;
use crate::problems;
use crate::solvers::Solver;

/// A task that has all its parts.
pub(crate) trait BuiltIn: Generator + Solver + Checker {}

impl<P: Generator + Solver + Checker> BuiltIn for P {}

pub(crate) trait Visitor {
    fn visit<P: BuiltIn>(&mut self);
}

pub(crate) fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<problems::comet::Comet>();
    visitor.visit::<problems::planes::Planes>();
    visitor.visit::<problems::guards::Guards>();
    visitor.visit::<problems::stones::Stones>();
    visitor.visit::<problems::tokens::Tokens>();
    visitor.visit::<problems::pot::Pot>();
    visitor.visit::<problems::pointing::Pointing>();
    visitor.visit::<problems::chocolate::Chocolate>();
    visitor.visit::<problems::dice::Dice>();
    visitor.visit::<problems::cube::Cube>();
    visitor.visit::<problems::wolves::Wolves>();
    visitor.visit::<problems::sprouts::Sprouts>();
    visitor.visit::<problems::polynomial::Polynomial>();
}

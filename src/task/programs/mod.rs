//! An organizer's programs as parts of a task.

mod generator;
mod judge;
mod package;
mod solver;
mod validator;

pub(super) use generator::GeneratorProgram;
pub(super) use judge::JudgeProgram;
pub(super) use package::{PackageChecker, PackageValidator};
pub(super) use solver::SolverProgram;
pub(super) use validator::ValidatorProgram;

//! Exit codes.

/// How a command that printed its result ends. Its value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Done = 0,
    /// A rejected output, an invalid input, a failed check, too few points.
    Negative = 1,
    /// Some of the job could not be done, as after a judge error.
    Failed = 2,
}

impl Outcome {
    pub(super) fn of(has_judge_error: bool, is_positive: bool) -> Self {
        match (has_judge_error, is_positive) {
            (true, _) => Self::Failed,
            (false, true) => Self::Done,
            (false, false) => Self::Negative,
        }
    }
}

//! An input that is tried, and what comes of trying and shrinking it.

use crate::task::Instance;

/// An input with its bytes.
pub(crate) struct Candidate {
    pub(crate) instance: Instance,
    pub(crate) input: Vec<u8>,
}

impl Candidate {
    pub(crate) fn new(instance: Instance) -> Self {
        Self { input: instance.input().into_owned(), instance }
    }

    pub(crate) fn hash(&self) -> blake3::Hash {
        blake3::hash(&self.input)
    }
}

/// What trying one candidate showed. The `effort` is 1 for an ordinary run of a program.
pub(crate) struct Tried<F> {
    pub(crate) failure: Option<F>,
    pub(crate) effort: u64,
}

/// The result of shrinking.
pub(crate) struct Shrunk<F> {
    /// The smallest failing input; `None` if nothing smaller fails.
    pub(crate) smallest: Option<(Candidate, F)>,
    /// False if the effort ran out first, or nothing could be tried.
    pub(crate) is_complete: bool,
    pub(crate) obstacle: Option<Obstacle>,
}

/// Why a task's inputs cannot be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    NoValidator,
    /// Judging may depend on the generator's seed, which a cut input does not have.
    NeedsSeed,
    /// The expected outputs are files, and no program can make one for a cut input.
    NoReference,
}

//! An input that is tried, and what comes of trying and shrinking it.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::base::Judgement;
use crate::system::threads::lock;
use crate::task::Instance;

/// An input with its bytes.
pub(crate) struct Candidate {
    pub(crate) instance: Instance,
    pub(crate) input: Vec<u8>,
    judged: Mutex<HashMap<blake3::Hash, Judgement>>,
}

impl Candidate {
    pub(crate) fn new(instance: Instance) -> Self {
        let input = instance.input().into_owned();
        Self::of(instance, input)
    }

    pub(crate) fn of(instance: Instance, input: Vec<u8>) -> Self {
        Self { input, instance, judged: Mutex::default() }
    }

    /// Judges each different output once. Most mutants give the same one, and a judge may take longer than they do.
    pub(crate) fn check(&self, output: &[u8]) -> Judgement {
        let hash = blake3::hash(output);
        let known = lock(&self.judged).get(&hash).cloned();
        known.unwrap_or_else(|| {
            let judgement = self.instance.check(output);
            lock(&self.judged).entry(hash).or_insert(judgement).clone()
        })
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

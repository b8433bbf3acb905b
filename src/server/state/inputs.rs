//! Making an attempt's input, and judging against that very input. Everything here blocks.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;

use crate::base::decode::decode;
use crate::base::error::catch_panic;
use crate::base::{Judgement, Result, Seed, Verdict, message};
use crate::server::http::Spool;
use crate::server::rules::ServedTask;
use crate::server::store::Attempt;
use crate::system::file::MIB;
use crate::system::threads::lock;
use crate::task::recipe::Checking;
use crate::task::{Instance, TestId};

/// The room for recent inputs, kept so that a download and the upload after it need not generate again.
const CACHE_BYTES: u64 = 64 * MIB;
const LEAST_WEIGHT: u64 = 32 << 10;
/// How many inputs' sizes are remembered, so that a page can give one without generating.
const SIZES_KEPT: usize = 100_000;

/// The maker of attempts' inputs, with the most recent ones.
pub(crate) struct InputCache {
    secret: Seed,
    recent: Mutex<VecDeque<Arc<CachedInput>>>,
    /// By an attempt's nonce, the hash and the size of the input that the task made last.
    sizes: Mutex<HashMap<i64, (String, u64)>>,
}

/// Whether an attempt's input can still be had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputState {
    Ready {
        size: u64,
    },
    /// The task makes another input in its place, or none.
    Void,
}

/// An upload that was judged again, with all that the judge knows of it.
pub(crate) struct Explained {
    pub(crate) judgement: Judgement,
    pub(crate) instance: Instance,
}

/// What became of an upload.
pub(crate) struct Judged {
    pub(crate) judgement: Judgement,
    /// Whether the task no longer makes the input that was handed out. The verdict is then a judge error.
    pub(crate) is_input_changed: bool,
}

/// One attempt's input, ready to send and to judge against.
pub(crate) struct CachedInput {
    nonce: i64,
    instance: Instance,
    pub(crate) hash: String,
    pub(crate) text: Spool,
}

impl InputCache {
    pub(crate) fn new(secret: &str) -> Self {
        Self { secret: Seed::new(secret), recent: Mutex::default(), sizes: Mutex::default() }
    }

    pub(crate) fn make(&self, served: &ServedTask, version: u32, test: TestId, nonce: i64) -> Result<Arc<CachedInput>> {
        let instance = self.generate(served, version, test, nonce)?;
        let text = instance.input();
        let (hash, text) = (hash(&text), Spool::of(text.into_owned())?);
        let mut sizes = lock(&self.sizes);
        if sizes.len() >= SIZES_KEPT {
            sizes.clear();
        }
        sizes.insert(nonce, (hash.clone(), text.len()));
        drop(sizes);
        let input = Arc::new(CachedInput { nonce, instance, hash, text });
        let mut recent = lock(&self.recent);
        recent.push_back(input.clone());
        let weight = |input: &Arc<CachedInput>| input.text.len().max(LEAST_WEIGHT);
        let mut total: u64 = recent.iter().map(weight).sum();
        while let Some(oldest) = recent.pop_front_if(|_| total > CACHE_BYTES) {
            total -= weight(&oldest);
        }
        Ok(input)
    }

    /// The attempt's input, if it is in the cache. This does not block.
    pub(crate) fn cached(&self, attempt: &Attempt) -> Option<Spool> {
        lock(&self.recent).iter().rfind(|input| input.is_of(attempt)).map(|input| input.text.clone())
    }

    /// The state of the attempt's input, if it has been made here before. This does not block.
    pub(crate) fn known_state(&self, attempt: &Attempt) -> Option<InputState> {
        let sizes = lock(&self.sizes);
        let (hash, size) = sizes.get(&attempt.nonce)?;
        Some(if *hash == attempt.input_hash { InputState::Ready { size: *size } } else { InputState::Void })
    }

    /// Makes the input again; `None` if the task no longer makes the one that was handed out.
    pub(crate) fn remake(&self, served: &ServedTask, attempt: &Attempt) -> Result<Option<Spool>> {
        if !served.has_input(attempt.test) {
            return Ok(None);
        }
        let input = self.make(served, attempt.generator_version, attempt.test, attempt.nonce)?;
        Ok(input.is_of(attempt).then(|| input.text.clone()))
    }

    /// Judges an output against the attempt's own input.
    pub(crate) fn judge(&self, served: &ServedTask, attempt: &Attempt, output: &[u8]) -> Judged {
        let judgement = catch_panic(|| {
            if let Some(input) = self.take(attempt) {
                return Ok(Some(input.instance.check(output)));
            }
            Ok(self.instance(served, attempt)?.map(|instance| instance.check(output)))
        });
        match judgement.unwrap_or_else(|error| Some(Judgement::judge_error(error))) {
            Some(judgement) => Judged { judgement: served.conceal(attempt.test, judgement), is_input_changed: false },
            None => {
                lock(&self.sizes).remove(&attempt.nonce);
                let message = message!(
                    "the subtask has changed since this input was made, which is not your fault; generate a new one"
                );
                let cause = "the input that was handed out can no longer be made: the generator or its parameters \
                             have changed, or it does not repeat itself";
                Judged {
                    judgement: Judgement::rejected(Verdict::JudgeError, message).with_private(cause),
                    is_input_changed: true,
                }
            }
        }
    }

    /// Judges as the local commands do, with the expected value and the likely mistake. `None` for a void input.
    pub(crate) fn explain(&self, served: &ServedTask, attempt: &Attempt, output: &[u8]) -> Result<Option<Explained>> {
        let explain = |instance: Instance| Explained { judgement: instance.check_with_hints(output), instance };
        Ok(self.instance(served, attempt)?.map(explain))
    }

    /// The attempt's input, made anew; `None` if it is void.
    pub(crate) fn instance(&self, served: &ServedTask, attempt: &Attempt) -> Result<Option<Instance>> {
        if !served.has_input(attempt.test) {
            return Ok(None);
        }
        let instance = self.generate(served, attempt.generator_version, attempt.test, attempt.nonce)?;
        Ok((hash(&instance.input()) == attempt.input_hash).then_some(instance))
    }

    /// Removes the input from the cache, since it may remember a failure that the next try would not have.
    fn take(&self, attempt: &Attempt) -> Option<Arc<CachedInput>> {
        let mut recent = lock(&self.recent);
        let position = recent.iter().rposition(|input| input.is_of(attempt))?;
        recent.remove(position)
    }

    /// Generates from the secret and the nonce. This derivation is part of the database's format.
    fn generate(&self, served: &ServedTask, version: u32, test: TestId, nonce: i64) -> Result<Instance> {
        served.task.generate_in(version, test, &self.secret.numbered("attempt", nonce as u64))
    }
}

impl CachedInput {
    fn is_of(&self, attempt: &Attempt) -> bool {
        self.nonce == attempt.nonce && self.hash == attempt.input_hash
    }
}

/// The output in UTF-8, if the task's checker would convert it to just that. A built-in one reads a rejected output
/// several times, and would convert it each time.
pub(super) fn converted(served: &ServedTask, output: Bytes) -> Bytes {
    let is_final = |text: &[u8]| decode(text).is_ok_and(|again| again.len() == text.len());
    match matches!(served.task.recipe.checking(), Checking::BuiltIn(_)).then(|| decode(&output)) {
        Some(Ok(Cow::Owned(text))) if is_final(&text) => text.into(),
        _ => output,
    }
}

pub(crate) fn hash(text: &[u8]) -> String {
    blake3::hash(text).to_string()
}

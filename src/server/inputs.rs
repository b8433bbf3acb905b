//! Making an attempt's input, and judging against that very input. Everything here blocks.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::rules::Offered;
use super::spool::Spool;
use super::store::Attempt;
use crate::base::error::catch_panic;
use crate::base::file::MIB;
use crate::base::threads::lock;
use crate::base::{Judgement, Result, Seed, Verdict};
use crate::task::{Instance, TestId};

/// Of recent inputs, kept so that a download and the upload after it need not generate again.
const CACHE_BYTES: u64 = 64 * MIB;
const LEAST_WEIGHT: u64 = 32 << 10;

const CHANGED: &str = "the subtask has changed since this input was made, which is not your fault; generate a new one";

pub(crate) struct Inputs {
    secret: Seed,
    recent: Mutex<VecDeque<Arc<Input>>>,
}

pub(crate) struct Input {
    nonce: i64,
    instance: Box<dyn Instance>,
    pub(crate) hash: String,
    pub(crate) text: Spool,
}

impl Inputs {
    pub(crate) fn new(secret: &str) -> Self {
        Self { secret: Seed::new(secret), recent: Mutex::default() }
    }

    pub(crate) fn make(&self, offered: &Offered, test: TestId, nonce: i64) -> Result<Arc<Input>> {
        let instance = self.generate(offered, test, nonce)?;
        let (hash, text) = instance.input().and_then(|text| Ok((hash(&text), Spool::of(text.into_owned())?)))?;
        let input = Arc::new(Input { nonce, instance, hash, text });
        let mut recent = lock(&self.recent);
        recent.push_back(input.clone());
        let weight = |input: &Arc<Input>| input.text.len().max(LEAST_WEIGHT);
        let mut total: u64 = recent.iter().map(weight).sum();
        while let Some(oldest) = recent.pop_front_if(|_| total > CACHE_BYTES) {
            total -= weight(&oldest);
        }
        Ok(input)
    }

    /// Does not block.
    pub(crate) fn cached(&self, attempt: &Attempt) -> Option<Spool> {
        lock(&self.recent).iter().rfind(|input| input.is_of(attempt)).map(|input| input.text.clone())
    }

    /// `None` if the task no longer makes the input that was handed out.
    pub(crate) fn remake(&self, offered: &Offered, attempt: &Attempt) -> Result<Option<Spool>> {
        let input = self.make(offered, attempt.test, attempt.nonce)?;
        Ok(input.is_of(attempt).then(|| input.text.clone()))
    }

    pub(crate) fn judge(&self, offered: &Offered, attempt: &Attempt, output: &[u8]) -> Judgement {
        let judgement = catch_panic(|| {
            if let Some(input) = self.take(attempt) {
                return Ok(input.instance.check(output));
            }
            let instance = self.generate(offered, attempt.test, attempt.nonce)?;
            if hash(&instance.input()?) != attempt.input_hash {
                let cause = "the input that was handed out can no longer be made: the generator or its parameters \
                             have changed, or it does not repeat itself";
                return Ok(Judgement::rejected(Verdict::JudgeError, CHANGED).with_private(cause));
            }
            Ok(instance.check(output))
        });
        offered.conceal(attempt.test, judgement.unwrap_or_else(Judgement::judge_error))
    }

    /// Out of the cache, since an instance may remember a failure that the next try would not have.
    fn take(&self, attempt: &Attempt) -> Option<Arc<Input>> {
        let mut recent = lock(&self.recent);
        let position = recent.iter().rposition(|input| input.is_of(attempt))?;
        recent.remove(position)
    }

    /// The derivation is part of the database's format.
    fn generate(&self, offered: &Offered, test: TestId, nonce: i64) -> Result<Box<dyn Instance>> {
        offered.task.generate(test, &self.secret.numbered("attempt", nonce as u64))
    }
}

impl Input {
    fn is_of(&self, attempt: &Attempt) -> bool {
        self.nonce == attempt.nonce && self.hash == attempt.input_hash
    }
}

pub(crate) fn is_for_changed_input(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::JudgeError && judgement.message == CHANGED
}

fn hash(text: &[u8]) -> String {
    blake3::hash(text).to_string()
}

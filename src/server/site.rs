//! What a contestant can do, whether through the API or the pages.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use jiff::Timestamp;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::http::{self, Incoming};
use super::inputs::Inputs;
use super::limits::{Gauge, Held, Rate, Turns};
use super::refusal::{Refusal, Reply};
use super::rules::{Offered, Rules};
use super::spool::Spool;
use super::store::{Attempt, Packed, Person, Store, Submission, Writer};
use super::workers::Workers;
use super::{Options, token};
use crate::base::file::MIB;
use crate::base::{Context, Error, Result, Verdict};
use crate::task::{Subtask, TestId};

/// A whole school may share one address, and behind a proxy everybody does.
const ADDRESS_RATE_FACTOR: u32 = 10;
const REQUESTS_AT_ONCE: (u64, u64) = (64, 2048);
const SPOOLED_BYTES: (u64, u64) = (512 * MIB, 8192 * MIB);
const UPLOADS_IN_MEMORY_MIB: u64 = 256;

pub(crate) struct Site {
    pub(crate) rules: Arc<Rules>,
    pub(crate) store: Store,
    pub(crate) options: Options,
    pub(crate) workers: Workers,
    writer: Writer,
    inputs: Arc<Inputs>,
    link_key: [u8; 32],
    rate_by_person: Rate<i64>,
    rate_by_address: Rate<IpAddr>,
    requests: Arc<Gauge<i64>>,
    spooled: Arc<Gauge<i64>>,
    memory: Semaphore,
    turns: Turns,
}

/// An output that has arrived whole.
pub(crate) struct Upload {
    pub(crate) bytes: Spool,
    pub(crate) received_at: Timestamp,
}

impl Site {
    pub(crate) async fn new(rules: Rules, store: Store, options: Options) -> Result<Self> {
        let secret = store.secret().await?;
        let spooled_by_one = SPOOLED_BYTES.0.max(2 * options.max_upload_bytes);
        Ok(Self {
            rules: Arc::new(rules),
            workers: Workers::start()?,
            writer: Writer::start(store.clone()),
            inputs: Arc::new(Inputs::new(&secret)),
            link_key: blake3::derive_key("odjudge download link 1", secret.as_bytes()),
            rate_by_person: Rate::per_minute(options.requests_per_minute),
            rate_by_address: Rate::per_minute(options.requests_per_minute.saturating_mul(ADDRESS_RATE_FACTOR)),
            requests: Gauge::new(REQUESTS_AT_ONCE.0, REQUESTS_AT_ONCE.1),
            spooled: Gauge::new(spooled_by_one, SPOOLED_BYTES.1.max(spooled_by_one)),
            memory: Semaphore::new(UPLOADS_IN_MEMORY_MIB as usize),
            turns: Turns::default(),
            store,
            options,
        })
    }

    /// Only a stranger's request counts against its address, so strangers cannot lock anybody out.
    /// Keep the result until the request is answered.
    pub(crate) fn admit(&self, person: Option<&Person>, address: IpAddr) -> Reply<Option<Held<i64>>> {
        let Some(person) = person else {
            return self.rate_by_address.admit(address, Instant::now()).map(|()| None).map_err(Refusal::too_often);
        };
        self.rate_by_person.admit(person.id, Instant::now()).map_err(Refusal::too_often)?;
        Ok(Some(self.requests.take(person.id, 1)?))
    }

    /// Replaces the person's input for this subtask.
    pub(crate) async fn generate(
        &self,
        person: &Person,
        offered: &Arc<Offered>,
        subtask: &Subtask,
    ) -> Reply<(Attempt, Spool)> {
        let info = offered.info();
        self.rules.check_open(&info.series, Some(person), Timestamp::now())?;
        let _turn = self.turns.wait(person.id).await;
        let submissions = match offered.input_count(subtask.id) {
            1 => Vec::new(),
            _ => self.store.contenders(person.id, Some(&info.id)).await?,
        };
        let test = self.rules.progress(person, offered, subtask, &submissions).test;
        let (inputs, task, nonce) = (self.inputs.clone(), offered.clone(), rand::random());
        let input = match self.workers.run(move || inputs.make(&task, test, nonce)).await {
            Ok(input) => input,
            Err(cause) => {
                // The cause matters more than a failure to count it.
                let _ = self.store.note_generator_failure(&info.id, subtask.id).await;
                return Err(Error::new(format_args!("cannot generate {} {test}: {cause}", info.id)).into());
            }
        };
        let (input_hash, text) = (input.hash.clone(), input.text.clone());
        drop(input);
        let validity = info.input_validity.filter(|_| !offered.is_fixed(test));
        let valid_until = validity.and_then(|validity| Timestamp::now().checked_add(validity).ok());
        let task = info.id.clone();
        let attempt = Attempt { id: 0, person: person.id, task, test, nonce, input_hash, valid_until, is_used: false };
        Ok((self.writer.add_attempt(attempt).await?, text))
    }

    /// The input that an output would answer now. An upload is tied to it before its first byte
    /// is read, so that an input generated meanwhile cannot take its place.
    pub(crate) async fn open_attempt(&self, person: &Person, offered: &Offered, subtask: &Subtask) -> Reply<Attempt> {
        let now = Timestamp::now();
        self.rules.check_open(&offered.info().series, Some(person), now)?;
        let attempt = self.store.latest_attempt(person.id, &offered.info().id, subtask.id).await?;
        let attempt = attempt.ok_or_else(Refusal::not_generated)?;
        check_answerable(&attempt, now).map(|()| attempt)
    }

    pub(crate) async fn input_of(&self, reader: &Person, offered: &Arc<Offered>, attempt: &Attempt) -> Reply<Spool> {
        if let Some(text) = self.inputs.cached(attempt) {
            return Ok(text);
        }
        let _turn = self.turns.wait(reader.id).await;
        let (inputs, offered, attempt) = (self.inputs.clone(), offered.clone(), attempt.clone());
        self.workers.run(move || inputs.remake(&offered, &attempt)).await?.ok_or_else(Refusal::input_changed)
    }

    pub(crate) async fn upload_of(&self, reader: &Person, submission: Submission) -> Reply<Spool> {
        let _turn = self.turns.wait(reader.id).await;
        let _memory = self.memory_for(submission.size).await?;
        let packed = self.store.upload(submission.id).await?;
        Ok(self.workers.run(move || Spool::of(packed.unpack(&submission)?)).await?)
    }

    /// A download named like `guards-03.in`.
    pub(crate) fn send(&self, reader: &Person, bytes: Spool, task: &str, test: TestId, extension: &str) -> Reply {
        let held = self.spooled.take(reader.id, bytes.len())?;
        Ok(http::download(bytes, held, &format!("{task}-{test}.{extension}")))
    }

    /// `wrapping_bytes` is what a form may add to the largest output.
    pub(crate) fn receive(&self, person: &Person, body: Body, wrapping_bytes: u64) -> Reply<Incoming> {
        if person.stored_bytes >= self.options.max_stored_bytes {
            return Err(Refusal::storage_full(self.options.max_stored_bytes));
        }
        let incoming =
            Incoming::new(body, self.options.max_upload_bytes + wrapping_bytes, self.options.client_timeout)?;
        Ok(incoming.counted_in(self.spooled.take(person.id, 0)?))
    }

    /// Returns once the submission is on the disk. It is stored even if the client has gone.
    pub(crate) async fn submit(
        self: &Arc<Self>,
        person: &Person,
        offered: &Arc<Offered>,
        attempt: Attempt,
        upload: Upload,
    ) -> Reply<Submission> {
        self.rules.check_open(&offered.info().series, Some(person), upload.received_at)?;
        let (site, offered) = (self.clone(), offered.clone());
        let stored = tokio::spawn(async move { site.judge_and_store(offered, attempt, upload).await });
        stored.await.context(|| "judging has stopped")?
    }

    async fn judge_and_store(&self, offered: Arc<Offered>, attempt: Attempt, upload: Upload) -> Reply<Submission> {
        let _turn = self.turns.wait(attempt.person).await;
        let attempt = self.store.attempt(attempt.id).await?;
        check_answerable(&attempt, upload.received_at)?;
        let _memory = self.memory_for(upload.bytes.len()).await?;
        let inputs = self.inputs.clone();
        let judge = move || {
            let output = upload.bytes.read_all()?;
            let judgement = inputs.judge(&offered, &attempt, &output);
            let (Attempt { id, person, task, test, .. }, received_at) = (attempt, upload.received_at);
            let size = output.len() as u64;
            let submission = Submission { id: 0, attempt: id, person, task, test, received_at, size, judgement };
            Ok((submission, Packed::new(&output)?))
        };
        let (mut submission, packed) = self.workers.run(judge).await?;
        let cause = submission.judgement.private.take().filter(|_| submission.judgement.verdict == Verdict::JudgeError);
        submission.judgement.hint = None;
        let submission = self.writer.add_submission(submission, packed).await?.ok_or_else(Refusal::used_up)?;
        if let Some(cause) = cause {
            let Submission { id, task, test, .. } = &submission;
            (self.options.log)(&format!("judge error in submission {id} ({task} {test}): {cause}"));
        }
        Ok(submission)
    }

    /// Small uploads need none, so they never wait behind large ones.
    async fn memory_for(&self, bytes: u64) -> Result<Option<SemaphorePermit<'_>>> {
        match (bytes / MIB).min(UPLOADS_IN_MEMORY_MIB) {
            0 => Ok(None),
            mib => self.memory.acquire_many(mib as u32).await.map(Some).context(|| "the server is stopping"),
        }
    }

    /// The secret part of a link to an input. Resetting the person's token ends the link.
    pub(crate) fn link_signature(&self, person: &Person, attempt: &Attempt) -> blake3::Hash {
        let numbers = [attempt.id, attempt.nonce].map(i64::to_le_bytes);
        blake3::keyed_hash(&self.link_key, &[numbers.as_flattened(), person.token_hash.as_bytes()].concat())
    }

    pub(crate) async fn person_with_token(&self, token: &str) -> Result<Option<Person>> {
        self.store.person_with_token(&token::hash(token)).await
    }
}

fn check_answerable(attempt: &Attempt, time: Timestamp) -> Reply<()> {
    match attempt {
        _ if attempt.is_open_at(time) => Ok(()),
        Attempt { is_used: true, .. } => Err(Refusal::used_up()),
        _ => Err(Refusal::expired()),
    }
}

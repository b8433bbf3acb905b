//! The state that all requests share, with the handing out of inputs.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Body;
use jiff::Timestamp;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::changes::ChangeWarnings;
use super::inputs::{InputCache, InputState};
use super::scoreboard::LiveScoreboard;
use crate::base::{Context, Error, Result};
use crate::server::http::{self, Incoming, Permit, Quota, RateLimiter, Refusal, Reply, Spool};
use crate::server::options::Options;
use crate::server::rules::{Allowance, Rules, Scorer, ServedTask, guests};
use crate::server::store::{Attempt, Person, Store, Submission, Writer, token};
use crate::server::workers::{JobKind, Locks, Workers};
use crate::system::file::MIB;
use crate::system::threads::lock;
use crate::task::{Subtask, TaskInfo};

/// An address may send this many times more requests than a person. A whole school may share one.
const ADDRESS_RATE_FACTOR: u32 = 10;
/// These two limits are each for one person, and for everybody together.
const REQUESTS_AT_ONCE: (u64, u64) = (64, 2048);
const SPOOLED_BYTES: (u64, u64) = (512 * MIB, 8192 * MIB);
const UPLOADS_IN_MEMORY_MIB: u64 = 256;
/// How long another process's change to the records, such as a rejudge, may go unseen.
const RECORDS_KEPT: Duration = Duration::from_secs(2);

/// How long the start, and a change of the tasks, wait for generators. A slow one must not hold up the other tasks.
const WAIT_AT_START: Duration = Duration::from_secs(5);
const WAIT_AT_CHANGE: Duration = Duration::from_secs(1);

/// The state that all requests share, under one reading of the tasks.
pub(crate) struct AppState {
    pub(crate) rules: Arc<Rules>,
    pub(crate) scoreboard: Arc<LiveScoreboard>,
    /// Where the tasks differ from those that the stored work was done on.
    pub(crate) warnings: Arc<ChangeWarnings>,
    /// Why the tasks on the disk have not taken the place of these.
    pub(crate) broken_edit: Mutex<Option<Error>>,
    pub(super) inputs: Arc<InputCache>,
    /// Has the records as last read, and those set here since.
    pub(super) scorer: Mutex<Scorer>,
    records_read_at: tokio::sync::Mutex<Option<Instant>>,
    /// By task id, the generator version of the latest attempt from before this reading.
    stored_versions: HashMap<String, u32>,
    lasting: Arc<Lasting>,
}

/// The part of the state that outlasts a change of the tasks.
pub(crate) struct Lasting {
    pub(crate) store: Store,
    pub(crate) options: Options,
    pub(crate) workers: Arc<Workers>,
    /// The name of the session cookie. A browser keeps one set of cookies for all ports of a host, so
    /// each database has its own.
    pub(crate) session_cookie: String,
    /// Held while a page looks for a person's open input and then makes one.
    pub(crate) page_locks: Locks<i64>,
    pub(super) writer: Writer,
    link_key: [u8; 32],
    rate_by_person: RateLimiter<i64>,
    rate_by_address: RateLimiter<IpAddr>,
    requests: Arc<Quota<i64>>,
    spooled: Arc<Quota<i64>>,
    memory: Semaphore,
    pub(super) person_locks: Locks<i64>,
}

/// When a new input gets to its owner.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Delivery {
    /// A script takes it in the same step.
    AtOnce,
    /// A page offers it.
    Offered,
}

impl std::ops::Deref for AppState {
    type Target = Lasting;

    fn deref(&self) -> &Lasting {
        &self.lasting
    }
}

impl AppState {
    pub(super) async fn new(rules: Rules, store: Store, options: Options) -> Result<Self> {
        let secret = store.secret().await?;
        let spooled_by_one = SPOOLED_BYTES.0.max(2 * options.max_upload_bytes);
        let cookie_suffix = blake3::Hash::from(blake3::derive_key("odjudge cookie name 1", secret.as_bytes())).to_hex();
        let lasting = Lasting {
            workers: Arc::new(Workers::start()?),
            session_cookie: format!("odjudge_session_{}", &cookie_suffix[..8]),
            writer: Writer::start(store.clone()),
            link_key: blake3::derive_key("odjudge download link 1", secret.as_bytes()),
            rate_by_person: RateLimiter::per_minute(options.requests_per_minute),
            rate_by_address: RateLimiter::per_minute(options.requests_per_minute.saturating_mul(ADDRESS_RATE_FACTOR)),
            requests: Quota::new(REQUESTS_AT_ONCE.0, REQUESTS_AT_ONCE.1),
            spooled: Quota::new(spooled_by_one, SPOOLED_BYTES.1.max(spooled_by_one)),
            memory: Semaphore::new(UPLOADS_IN_MEMORY_MIB as usize),
            person_locks: Locks::default(),
            page_locks: Locks::default(),
            store,
            options,
        };
        Self::under(rules, Arc::new(lasting), WAIT_AT_START).await
    }

    pub(crate) fn lasting(&self) -> Arc<Lasting> {
        self.lasting.clone()
    }

    /// The same server with other tasks.
    pub(super) async fn with_rules(&self, rules: Rules) -> Result<Self> {
        Self::under(rules, self.lasting.clone(), WAIT_AT_CHANGE).await
    }

    async fn under(rules: Rules, lasting: Arc<Lasting>, patience: Duration) -> Result<Self> {
        let (Lasting { store, options, workers, .. }, rules) = (&*lasting, Arc::new(rules));
        Ok(Self {
            warnings: ChangeWarnings::find(store, &rules, workers, options, patience).await?,
            scoreboard: LiveScoreboard::start(store.clone(), rules.clone(), options.clock.clone()).await,
            scorer: Mutex::new(Scorer::new(rules.clone())),
            stored_versions: store.generator_versions().await?,
            inputs: Arc::new(InputCache::new(&store.secret().await?)),
            records_read_at: None.into(),
            broken_edit: Mutex::default(),
            rules,
            lasting,
        })
    }

    /// A number that stands for the address in the database.
    pub(crate) fn address_code(&self, address: IpAddr) -> i64 {
        let hash = blake3::keyed_hash(&self.link_key, address.to_string().as_bytes());
        i64::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }

    /// Counts a request against the limits. Only a stranger's counts against its address, so strangers
    /// cannot lock anybody out. Keep the result until the request is answered.
    pub(crate) fn admit(&self, person: Option<&Person>, address: IpAddr) -> Reply<Option<Permit<i64>>> {
        let Some(person) = person else {
            return self.rate_by_address.admit(address, Instant::now()).map(|()| None).map_err(Refusal::too_often);
        };
        self.rate_by_person.admit(person.id, Instant::now()).map_err(Refusal::too_often)?;
        Ok(Some(self.requests.take(person.id, 1)?))
    }

    /// Brings the records of optimisation tasks up to date, before a request is answered.
    pub(crate) async fn refresh_records(&self) -> Result<()> {
        if self.rules.inputs_with_records().next().is_some() {
            let mut read_at = self.records_read_at.lock().await;
            if read_at.is_none_or(|time| time.elapsed() > RECORDS_KEPT) {
                let scorer = Scorer::read(self.rules.clone(), &self.store).await?;
                *lock(&self.scorer) = scorer;
                *read_at = Some(Instant::now());
            }
        }
        Ok(())
    }

    pub(crate) fn scorer(&self) -> Scorer {
        lock(&self.scorer).clone()
    }

    pub(crate) async fn allowance(
        &self,
        person: &Person,
        task: &TaskInfo,
        subtask: u32,
        now: Timestamp,
    ) -> Result<Allowance> {
        let Some(limits) = self.rules.attempt_limits(task, Some(person)) else { return Ok(Allowance::default()) };
        Ok(Allowance::new(limits, self.store.failures(person.id, &task.id, subtask).await?, now))
    }

    /// Replaces the person's input for this subtask.
    pub(crate) async fn generate(
        &self,
        person: &Person,
        served: &Arc<ServedTask>,
        subtask: &Subtask,
        delivery: Delivery,
        now: Timestamp,
    ) -> Reply<(Attempt, Spool)> {
        let info = served.info();
        self.rules.check_open(&info.series, Some(person), now)?;
        let _lock = self.person_locks.lock(person.id).await;
        self.allowance(person, info, subtask.id, now).await?.check(now)?;
        guests::check_room(&self.store, person, None).await?;
        let submissions = match served.input_count(subtask.id) {
            1 => Vec::new(),
            _ => self.store.best_candidates(person.id, Some(&info.id)).await?,
        };
        let mut test = self.scorer().progress(person, served, subtask, &submissions).test;
        // One input that is too hard must not keep the contestant from the others' points.
        if served.scores_inputs_apart(subtask.id)
            && let Some(last) = self.store.latest_attempt(person.id, &info.id, subtask.id).await?
        {
            test = served.unsolved_after(last.test, &submissions).unwrap_or(test);
        }
        let (inputs, task, nonce) = (self.inputs.clone(), served.clone(), rand::random());
        let generator_version = served.task.version(self.stored_versions.get(&info.id).copied());
        let make = move || inputs.make(&task, generator_version, test, nonce);
        let input = match self.workers.run_for(JobKind::of(&info.id, test, 0), make).await {
            Ok(input) => input,
            Err(cause) => {
                // The cause matters more than a failure to count it.
                let _ = self.store.note_generator_failure(&info.id, subtask.id, now).await;
                return Err(Error::new(format_args!("cannot generate {} {test}: {cause}", info.id)).into());
            }
        };
        let (input_hash, text) = (input.hash.clone(), input.text.clone());
        drop(input);
        let validity = info.input_validity.filter(|_| !served.is_fixed(test));
        let created_at = self.options.clock.now();
        let valid_until = validity.and_then(|validity| created_at.checked_add(validity).ok());
        let task = info.id.clone();
        let attempt = Attempt {
            id: 0,
            person: person.id,
            task,
            test,
            nonce,
            generator_version,
            input_hash,
            input_count: served.input_count(subtask.id),
            created_at,
            valid_until,
            is_used: false,
            awaits_download: delivery == Delivery::Offered,
        };
        Ok((self.writer.add_attempt(attempt).await?, text))
    }

    /// The attempt that an output would answer now. If a page has `shown` another, that is refused as replaced.
    pub(crate) async fn open_attempt(
        &self,
        person: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        shown: Option<i64>,
        now: Timestamp,
    ) -> Reply<Attempt> {
        let latest = self.store.latest_attempt(person.id, &served.info().id, subtask.id).await?;
        self.check_attempt(person, served, latest, shown, now)
    }

    /// Refuses unless the `latest` attempt is open, and is the one that was `shown`.
    pub(super) fn check_attempt(
        &self,
        person: &Person,
        served: &ServedTask,
        latest: Option<Attempt>,
        shown: Option<i64>,
        now: Timestamp,
    ) -> Reply<Attempt> {
        self.rules.check_open(&served.info().series, Some(person), now)?;
        let attempt = latest.ok_or_else(Refusal::not_generated)?;
        check_answerable(&attempt, now)?;
        if shown.is_some_and(|shown| shown != attempt.id) { Err(Refusal::replaced()) } else { Ok(attempt) }
    }

    pub(crate) async fn input_of(&self, reader: &Person, served: &Arc<ServedTask>, attempt: &Attempt) -> Reply<Spool> {
        if let Some(text) = self.inputs.cached(attempt) {
            return Ok(text);
        }
        let _lock = self.person_locks.lock(reader.id).await;
        let kind = JobKind::of(&attempt.task, attempt.test, 0);
        let (inputs, served, attempt) = (self.inputs.clone(), served.clone(), attempt.clone());
        self.workers.run_for(kind, move || inputs.remake(&served, &attempt)).await?.ok_or_else(Refusal::input_changed)
    }

    /// Sends the owner their input.
    pub(crate) async fn hand_over(&self, owner: &Person, served: &Arc<ServedTask>, attempt: &Attempt) -> Reply {
        let text = self.input_of(owner, served, attempt).await?;
        self.store.note_download(attempt).await?;
        self.send(owner, text, &attempt.file_name("in"))
    }

    /// The size of the attempt's input, or that it is void. `None` where its generator fails.
    pub(crate) async fn input_state(&self, served: &Arc<ServedTask>, attempt: &Attempt) -> Option<InputState> {
        if let Some(state) = self.inputs.known_state(attempt) {
            return Some(state);
        }
        let _lock = self.person_locks.lock(attempt.person).await;
        let kind = JobKind::of(&attempt.task, attempt.test, 0);
        let (inputs, served, attempt) = (self.inputs.clone(), served.clone(), attempt.clone());
        let text = self.workers.run_for(kind, move || inputs.remake(&served, &attempt)).await.ok()?;
        Some(text.map_or(InputState::Void, |text| InputState::Ready { size: text.len() }))
    }

    /// Runs `job` on a stored upload, on a worker. Like judging, each person has one such job at a time.
    pub(crate) async fn with_upload<T: Send + 'static>(
        &self,
        reader: &Person,
        submission: Submission,
        job: impl FnOnce(&InputCache, Vec<u8>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _lock = self.person_locks.lock(reader.id).await;
        let _memory = self.memory_for(submission.size).await?;
        let (inputs, compressed) = (self.inputs.clone(), self.store.upload(submission.id).await?);
        let kind = JobKind::of(&submission.task, submission.test, submission.size);
        self.workers.run_for(kind, move || job(&inputs, compressed.decompress(&submission)?)).await
    }

    /// Answers with a download, which counts against the reader's quota until it is sent.
    pub(crate) fn send(&self, reader: &Person, bytes: Spool, file_name: &str) -> Reply {
        let permit = self.spooled.take(reader.id, bytes.len())?;
        Ok(http::download(bytes, permit, file_name))
    }

    /// Starts to read an upload. `wrapping_bytes` is what a form may add to the largest output.
    pub(crate) fn receive(&self, person: &Person, body: Body, wrapping_bytes: u64) -> Reply<Incoming> {
        let incoming =
            Incoming::new(body, self.options.max_upload_bytes + wrapping_bytes, self.options.client_timeout)?;
        Ok(incoming.counted_in(self.spooled.take(person.id, 0)?))
    }

    /// Waits for room to hold an upload. Small ones need none, so they never wait behind large ones.
    pub(super) async fn memory_for(&self, bytes: u64) -> Result<Option<SemaphorePermit<'_>>> {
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

pub(super) fn check_answerable(attempt: &Attempt, time: Timestamp) -> Reply<()> {
    match attempt {
        _ if attempt.is_open_at(time) => Ok(()),
        Attempt { is_used: true, .. } => Err(Refusal::used_up()),
        _ => Err(Refusal::expired()),
    }
}

//! What becomes of an upload, from its first byte to its stored verdict.

use std::sync::Arc;

use jiff::Timestamp;

use super::app_state::{AppState, check_answerable};
use super::inputs::{self, Judged};
use crate::base::{Context, Judgement, Result, Verdict};
use crate::server::http::{Refusal, Reply, Spool, Upload};
use crate::server::rules::{ServedTask, guests};
use crate::server::store::{Attempt, Compressed, Person, Submission};
use crate::server::workers::JobKind;
use crate::system::threads::lock;
use crate::task::Subtask;

/// A rejected output is also tried on this many earlier inputs, in case the pupil has mixed them up.
const EARLIER_INPUTS: i64 = 3;
/// How many mix-ups are excused for one person in one subtask. They are limited because each is also a free guess.
const FREE_MIX_UPS: i64 = 3;
/// A shorter output is not tried on inputs that were answered, since it would often fit by chance.
pub(super) const MIN_MIX_UP_BYTES: usize = 4;

impl AppState {
    /// The input that an upload is for. It is chosen before the first byte is read, so that an input generated
    /// meanwhile cannot take its place. A used-up input is returned too: the upload may be a repeated one,
    /// which gets the first verdict.
    pub(crate) async fn attempt_for_upload(
        &self,
        person: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        shown: Option<i64>,
        now: Timestamp,
    ) -> Reply<Attempt> {
        let task = &served.info().id;
        let latest = self.store.latest_attempt(person.id, task, subtask.id).await?;
        let named = match shown {
            Some(id) if latest.as_ref().is_none_or(|latest| latest.id != id) => self.store.find_attempt(id).await?,
            _ => latest.clone(),
        };
        let is_own = |it: &Attempt| (it.person, &it.task, it.test.subtask) == (person.id, task, subtask.id);
        if let Some(used) = named.filter(|attempt| attempt.is_used && is_own(attempt)) {
            return Ok(used);
        }
        let (attempt, most) = (self.check_attempt(person, served, latest, shown, now)?, self.options.max_stored_bytes);
        if person.stored_bytes < most { Ok(attempt) } else { Err(Refusal::storage_full(most)) }
    }

    /// Judges an upload, and returns once it is on the disk. It is stored even if the client has gone.
    pub(crate) async fn submit(
        self: &Arc<Self>,
        person: &Person,
        served: &Arc<ServedTask>,
        attempt: &Attempt,
        upload: Upload,
    ) -> Reply<Submission> {
        let (state, person, served, attempt) = (self.clone(), person.clone(), served.clone(), attempt.clone());
        let stored = tokio::spawn(async move {
            let _lock = state.person_locks.lock(person.id).await;
            let _memory = state.memory_for(upload.bytes.len()).await?;
            loop {
                if let Some(submission) = state.judge_and_store(&person, &served, &attempt, &upload).await? {
                    lock(&state.scorer).add_to_records(&person, &submission);
                    return Ok(submission);
                }
            }
        });
        stored.await.context(|| "judging has stopped")?
    }

    /// `None` if another server has stored an output for the subtask meanwhile, so that all must be checked anew.
    async fn judge_and_store(
        &self,
        person: &Person,
        served: &Arc<ServedTask>,
        attempt: &Attempt,
        upload: &Upload,
    ) -> Reply<Option<Submission>> {
        let received_at = upload.received_at;
        // The allowance is read first. If it has the wait that an earlier copy of this upload began, the attempt is
        // then seen as used, and the upload gets the first verdict.
        let allowance = self.allowance(person, served.info(), attempt.test.subtask, received_at).await?;
        let attempt = self.store.attempt(attempt.id).await?;
        if let Some(repeated) = self.repeated(&attempt, &upload.bytes).await? {
            return Ok(Some(repeated));
        }
        self.rules.check_open(&served.info().series, Some(person), received_at)?;
        if attempt.is_used {
            let latest = self.store.latest_attempt(person.id, &attempt.task, attempt.test.subtask).await?;
            let has_newer = latest.is_some_and(|latest| latest.is_open_at(received_at));
            return Err(if has_newer { Refusal::replaced() } else { Refusal::used_up() });
        }
        allowance.for_answering(&attempt).check(received_at)?;
        check_answerable(&attempt, received_at)?;
        let (inputs, task, own, bytes) = (self.inputs.clone(), served.clone(), attempt.clone(), upload.bytes.clone());
        let judge = move || {
            let output = bytes.read_all()?;
            let compressed = Compressed::new(&output)?;
            let Judged { judgement, is_input_changed } = inputs.judge(&task, &own, &inputs::converted(&task, output));
            let (Attempt { id, person, task, test, .. }, size) = (own, bytes.len());
            let submission =
                Submission { id: 0, attempt: id, person, task, test, received_at, size, judgement, is_input_changed };
            Ok((submission, compressed))
        };
        let (mut submission, compressed) = self.workers.run_for(kind_of(&attempt, &upload.bytes), judge).await?;
        guests::check_room(&self.store, person, Some(compressed.stored_bytes())).await?;
        let Judgement { verdict, measure, .. } = &submission.judgement;
        if matches!(verdict, Verdict::Wrong | Verdict::Partial | Verdict::Malformed)
            && measure.is_none()
            && let Some((meant, hash)) = self.mixed_up_input(served, &attempt, &upload.bytes).await?
            && (!submission.uses_up_input() || self.store.excuse_mix_up(&attempt, &hash, FREE_MIX_UPS).await?)
        {
            return Err(Refusal::mixed_up(&meant.file_name("in"), &attempt.file_name("in")));
        }
        let cause = submission.judgement.private.take().filter(|_| submission.judgement.verdict == Verdict::JudgeError);
        submission.judgement.hint = None;
        let stored = self.writer.add_submission(submission, compressed, allowance.spent).await?;
        if let (Some(Submission { id, task, test, .. }), Some(cause)) = (&stored, cause) {
            (self.options.log)(&format!("judge error in submission {id} ({task} {test}): {cause}"));
            // The upload is stored, and the log has the cause.
            let _ = self.store.keep_cause(*id, &cause).await;
        }
        Ok(stored)
    }

    /// The submission that used the input up, if it had these very bytes, as after a double click or a lost reply.
    async fn repeated(&self, attempt: &Attempt, bytes: &Spool) -> Reply<Option<Submission>> {
        if !attempt.is_used {
            return Ok(None);
        }
        let Some(first) = self.store.judged_upload(attempt.id, bytes.len()).await? else { return Ok(None) };
        let (stored, kind, bytes) = (self.store.upload(first.id).await?, kind_of(attempt, bytes), bytes.clone());
        let compare = move || Ok((stored.decompress(&first)? == bytes.read_all()?).then_some(first));
        Ok(self.workers.run_for(kind, compare).await?)
    }

    /// The earlier input that an output is right for, or valid for in an optimisation task, with the output's hash.
    /// A fixed input is never tried, since it comes again.
    async fn mixed_up_input(
        &self,
        served: &Arc<ServedTask>,
        attempt: &Attempt,
        bytes: &Spool,
    ) -> Result<Option<(Attempt, String)>> {
        let mut earlier = self.store.attempts_before(attempt, EARLIER_INPUTS).await?;
        earlier.retain(|earlier| !served.is_fixed(earlier.test));
        if earlier.is_empty() {
            return Ok(None);
        }
        let (cache, served, kind, bytes) =
            (self.inputs.clone(), served.clone(), kind_of(attempt, bytes), bytes.clone());
        let find = move || {
            let output = bytes.read_all()?;
            earlier.retain(|earlier| !earlier.is_used || output.trim_ascii().len() >= MIN_MIX_UP_BYTES);
            let (hash, output) = (inputs::hash(&output), inputs::converted(&served, output));
            let meant = earlier.into_iter().find(|earlier| cache.judge(&served, earlier, &output).judgement.solves());
            Ok(meant.map(|meant| (meant, hash)))
        };
        self.workers.run_for(kind, find).await
    }
}

fn kind_of(attempt: &Attempt, upload: &Spool) -> JobKind {
    JobKind::of(&attempt.task, attempt.test, upload.len())
}

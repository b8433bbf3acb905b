//! Signs that an output from a page is meant for another input. None of them is a judgement on an input that can
//! still be answered, so asking the sender gives no free guess.

use std::sync::Arc;

use super::app_state::AppState;
use super::submit::MIN_MIX_UP_BYTES;
use crate::base::{Message, Result, message};
use crate::server::http::Spool;
use crate::server::rules::ServedTask;
use crate::server::store::{Attempt, Filter};
use crate::server::workers::JobKind;

/// How many of the latest submissions to the task an output is compared with, and up to what size.
const COMPARED: usize = 10;
const COMPARED_BYTES: u64 = 256 << 10;

/// What a form says of its output.
pub(crate) struct Claim<'a> {
    /// Empty for a pasted one.
    pub(crate) file_name: &'a str,
    /// The name of the input that the sender has picked, where several were open.
    pub(crate) input: Option<&'a str>,
}

impl AppState {
    pub(crate) async fn doubt(
        &self,
        served: &Arc<ServedTask>,
        attempt: &Attempt,
        claim: Claim<'_>,
        output: &Spool,
    ) -> Result<Option<Message>> {
        if let Some(input) = claim.input.filter(|input| *input != attempt.file_name("in")) {
            return Ok(Some(message!("You have said that this output is for `{input}`.", input)));
        }
        let named = self.named_by(claim.file_name, attempt.person).await?;
        let is_another = |other: &Attempt| other.input_hash != attempt.input_hash;
        if let Some(named) = named.as_ref().filter(|named| is_another(named)) {
            return Ok(Some(message!("The file is named after the input `{input}`.", input = named.file_name("in"))));
        }
        let previous = self.store.attempts_before(attempt, 1).await?.pop();
        if attempt.awaits_download && previous.as_ref().is_none_or(is_another) {
            return Ok(Some(message!("You have not downloaded this input yet.")));
        }
        if let Some(solved) = self.solved_by(output, attempt).await? {
            return Ok(Some(message!("The same output was accepted for `{input}`.", input = solved.file_name("in"))));
        }
        let Some(previous) = previous.filter(|it| named.is_none() && is_another(it)) else { return Ok(None) };
        let input = previous.file_name("in");
        let is_its_answer = self.is_short_answer_to(served, previous, output).await?;
        Ok(is_its_answer.then(|| message!("This is the right output for your previous input `{input}`.", input)))
    }

    /// Whether the output is right for a used-up input, and too short to be excused once it has been judged.
    async fn is_short_answer_to(&self, served: &Arc<ServedTask>, previous: Attempt, output: &Spool) -> Result<bool> {
        if !previous.is_used || served.is_fixed(previous.test) || output.len() > COMPARED_BYTES {
            return Ok(false);
        }
        let (inputs, served, output) = (self.inputs.clone(), served.clone(), output.read_all()?);
        if output.trim_ascii().len() >= MIN_MIX_UP_BYTES {
            return Ok(false);
        }
        let _lock = self.person_locks.lock(previous.person).await;
        let kind = JobKind::of(&previous.task, previous.test, 0);
        self.workers.run_for(kind, move || Ok(inputs.judge(&served, &previous, &output).judgement.is_accepted())).await
    }

    /// The person's input whose name, without its ending, is a part of this one.
    async fn named_by(&self, file_name: &str, person: i64) -> Result<Option<Attempt>> {
        let ids = file_name.split('_').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
        for id in Vec::from_iter(ids.flat_map(str::parse).take(COMPARED)) {
            let is_named = |it: &Attempt| file_name.contains(it.file_name("").trim_end_matches('.'));
            if let Some(named) = self.store.find_attempt(id).await?.filter(|it| it.person == person && is_named(it)) {
                return Ok(Some(named));
            }
        }
        Ok(None)
    }

    /// Another input of the task, for which its owner has had these very bytes accepted.
    async fn solved_by(&self, output: &Spool, attempt: &Attempt) -> Result<Option<Attempt>> {
        let filter = Filter { person: Some(attempt.person), task: Some(&attempt.task), ..Filter::default() };
        for earlier in self.store.submissions(&filter, COMPARED).await? {
            if earlier.judgement.is_accepted()
                && earlier.size == output.len()
                && earlier.size <= COMPARED_BYTES
                && self.store.upload(earlier.id).await?.decompress(&earlier)? == output.read_all()?
            {
                let solved = self.store.attempt(earlier.attempt).await?;
                return Ok((solved.input_hash != attempt.input_hash).then_some(solved));
            }
        }
        Ok(None)
    }
}

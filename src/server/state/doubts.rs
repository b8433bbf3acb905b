//! Signs that an output from a page is meant for another input. None of them needs the judge, so asking its sender
//! gives no free guess.

use super::app_state::AppState;
use crate::base::{Message, Result, message};
use crate::server::http::Spool;
use crate::server::store::{Attempt, Filter};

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
    pub(crate) async fn doubt(&self, attempt: &Attempt, claim: Claim<'_>, output: &Spool) -> Result<Option<Message>> {
        if let Some(input) = claim.input.filter(|input| *input != attempt.file_name("in")) {
            return Ok(Some(message!("You have said that this output is for `{input}`.", input)));
        }
        if let Some(named) = self.named_by(claim.file_name, attempt.person).await?
            && named.input_hash != attempt.input_hash
        {
            return Ok(Some(message!("The file is named after the input `{input}`.", input = named.file_name("in"))));
        }
        let earlier = self.store.attempts_before(attempt, 1).await?;
        if attempt.awaits_download && earlier.iter().all(|earlier| earlier.input_hash != attempt.input_hash) {
            return Ok(Some(message!("You have not downloaded this input yet.")));
        }
        let solved = self.solved_by(output, attempt).await?;
        Ok(solved.map(|it| message!("The same output was accepted for `{input}`.", input = it.file_name("in"))))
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

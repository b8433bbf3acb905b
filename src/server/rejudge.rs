//! Judging a task's stored uploads again.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::inputs::{InputCache, Judged};
use super::rules::{Rules, ServedTask};
use super::store::{Filter, Store, Submission};
use super::workers::Workers;
use crate::base::{Judgement, Points, Result, Verdict};
use crate::system::threads;

/// What judging again would change.
#[derive(Default)]
pub(crate) struct Rejudged {
    pub(crate) count: usize,
    pub(crate) changes: Vec<Change>,
    /// Those on which the judge failed. They keep their verdicts, since our fault must cost nobody points.
    pub(crate) failures: Vec<Change>,
}

/// A submission whose judgement differs from the stored one.
pub(crate) struct Change {
    pub(crate) contestant: String,
    /// The submission with its new judgement.
    pub(crate) submission: Submission,
    pub(crate) old: Judgement,
    pub(crate) old_points: Points,
    pub(crate) new_points: Points,
}

/// Judges the uploads to every task of `rules`, the oldest first.
pub(crate) async fn rejudge(store: &Store, rules: &Rules, progress: impl Fn(usize, usize)) -> Result<Rejudged> {
    let mut all = Vec::new();
    for served in &rules.tasks {
        let filter = Filter { task: Some(&served.info().id), ..Filter::default() };
        all.extend(store.submissions(&filter, i64::MAX as usize).await?.into_iter().rev().map(|old| (served, old)));
    }
    all.retain(|(served, old)| !served.info().is_void(old.test.subtask));
    rules.read_records(store).await?;
    let people: HashMap<_, _> = store.people().await?.into_iter().map(|person| (person.id, person)).collect();
    let (workers, inputs, total) = (Workers::start()?, Arc::new(InputCache::new(&store.secret().await?)), all.len());
    let (workers, inputs) = (&workers, &inputs);
    let judged = stream::iter(all).map(|(served, old)| async move {
        let failed = |error| Judged { judgement: Judgement::judge_error(error), is_input_changed: false };
        let Judged { judgement, is_input_changed } =
            judge(store, workers, inputs, served, &old).await.unwrap_or_else(failed);
        (Submission { judgement, is_input_changed, ..old.clone() }, old)
    });
    let mut judged = judged.buffered(threads::count());
    let mut rejudged = Rejudged::default();
    while let Some((new, old)) = judged.next().await {
        rejudged.count += 1;
        progress(rejudged.count, total);
        let stored_part = |it: &Judgement| (it.verdict, it.share.clone(), it.message.clone(), it.measure.clone());
        let list = match new.judgement.verdict {
            Verdict::JudgeError => &mut rejudged.failures,
            _ if stored_part(&new.judgement) != stored_part(&old.judgement) => &mut rejudged.changes,
            _ => continue,
        };
        let person = people.get(&old.person);
        let points = |submission| Some(rules.score(person?, submission)?.points());
        let (old_points, new_points) = (points(&old).unwrap_or_default(), points(&new).unwrap_or_default());
        let contestant = person.map(|person| person.name.clone()).unwrap_or_default();
        list.push(Change { contestant, submission: new, old: old.judgement, old_points, new_points });
    }
    Ok(rejudged)
}

async fn judge(
    store: &Store,
    workers: &Workers,
    inputs: &Arc<InputCache>,
    served: &Arc<ServedTask>,
    submission: &Submission,
) -> Result<Judged> {
    let (attempt, compressed) = (store.attempt(submission.attempt).await?, store.upload(submission.id).await?);
    let (inputs, served, submission) = (inputs.clone(), served.clone(), submission.clone());
    workers.run(move || Ok(inputs.judge(&served, &attempt, &compressed.decompress(&submission)?))).await
}

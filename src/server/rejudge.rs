//! Judging a task's stored uploads again.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::inputs::Inputs;
use super::rules::{Offered, Rules};
use super::store::{Filter, Store, Submission};
use super::workers::Workers;
use crate::base::{Judgement, Points, Result, Verdict, threads};

#[derive(Default)]
pub(crate) struct Rejudged {
    pub(crate) count: usize,
    pub(crate) changes: Vec<Change>,
    /// The judge failed on these. They keep their verdicts, since our fault must cost nobody points.
    pub(crate) failures: Vec<Change>,
}

pub(crate) struct Change {
    pub(crate) contestant: String,
    /// With its new judgement.
    pub(crate) submission: Submission,
    pub(crate) old: Judgement,
    pub(crate) old_points: Points,
    pub(crate) new_points: Points,
}

/// Goes through every task of `rules`, the oldest submission first.
pub(crate) async fn rejudge(store: &Store, rules: &Rules, progress: impl Fn(usize, usize)) -> Result<Rejudged> {
    let mut all = Vec::new();
    for offered in &rules.tasks {
        let filter = Filter { task: Some(&offered.info().id), ..Filter::default() };
        all.extend(store.submissions(&filter, i64::MAX as usize).await?.into_iter().rev().map(|old| (offered, old)));
    }
    let people: HashMap<_, _> = store.people().await?.into_iter().map(|person| (person.id, person)).collect();
    let (workers, inputs, total) = (Workers::start()?, Arc::new(Inputs::new(&store.secret().await?)), all.len());
    let (workers, inputs) = (&workers, &inputs);
    let judged = stream::iter(all).map(|(offered, old)| async move {
        let judgement = judge(store, workers, inputs, offered, &old).await.unwrap_or_else(Judgement::judge_error);
        (Submission { judgement, ..old.clone() }, old)
    });
    let mut judged = judged.buffered(threads::count());
    let mut rejudged = Rejudged::default();
    while let Some((new, old)) = judged.next().await {
        rejudged.count += 1;
        progress(rejudged.count, total);
        let told = |Judgement { verdict, share, message, .. }: &Judgement| (*verdict, share.clone(), message.clone());
        let list = match new.judgement.verdict {
            Verdict::JudgeError => &mut rejudged.failures,
            _ if told(&new.judgement) != told(&old.judgement) => &mut rejudged.changes,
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
    inputs: &Arc<Inputs>,
    offered: &Arc<Offered>,
    submission: &Submission,
) -> Result<Judgement> {
    let (attempt, packed) = (store.attempt(submission.attempt).await?, store.upload(submission.id).await?);
    let (inputs, offered, submission) = (inputs.clone(), offered.clone(), submission.clone());
    workers.run(move || Ok(inputs.judge(&offered, &attempt, &packed.unpack(&submission)?))).await
}

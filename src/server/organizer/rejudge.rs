//! Judging a task's stored uploads again.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::edits;
use crate::base::{Judgement, Points, Result, Verdict, message};
use crate::config::Contest;
use crate::server::rules::{Rules, Scorer, ServedTask};
use crate::server::state::{InputCache, Judged};
use crate::server::store::{Edit, Filter, Store, Submission};
use crate::server::workers::Workers;
use crate::system::threads;

/// What judging again would change.
#[derive(Default)]
pub(crate) struct Rejudged {
    pub(crate) count: usize,
    /// The id of the newest submission that it covers.
    pub(crate) last: i64,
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
    /// The subtask's points after this submission, with the old judgements and with the new ones.
    pub(crate) old_points: Points,
    pub(crate) new_points: Points,
}

impl Rejudged {
    /// The edit that stores the changes, if there are any.
    pub(crate) fn edit(&self) -> Option<Edit> {
        let changed = Vec::from_iter(self.changes.iter().map(|change| change.submission.clone()));
        Some(edits::rejudge(&self.changes.first()?.submission.task, changed))
    }

    /// A hash of what the changes do to points, by which two runs can be compared.
    pub(crate) fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for Change { submission: Submission { id, judgement, .. }, .. } in &self.changes {
            let value = judgement.measure.as_ref().map(|measure| measure.value.exact()).unwrap_or_default();
            hasher.update(format!("{id} {} {} {value}\n", judgement.verdict, judgement.share.exact()).as_bytes());
        }
        hasher.finalize().to_string()
    }
}

/// The rules of one task alone, so that a fault in another task does not stop a rejudge. This blocks.
pub(crate) fn rules_of(contest: Contest, task: &str, is_practice: bool) -> Result<Rules> {
    Rules::new(Contest { tasks: vec![contest.find(task)?], ..contest }, is_practice)
}

/// Judges the uploads to the task of `rules`, from the oldest to the `last`, and stores nothing.
/// `progress` gets the number done, and of all.
pub(crate) async fn rejudge(
    store: &Store,
    rules: Rules,
    last: Option<i64>,
    progress: impl Fn(usize, usize),
) -> Result<Rejudged> {
    let mut all = Vec::new();
    for served in &rules.tasks {
        let filter =
            Filter { task: Some(&served.info().id), before: last.map(|id| id.saturating_add(1)), ..Filter::default() };
        all.extend(
            store.submissions(&filter, i64::MAX as usize).await?.into_iter().rev().map(|old| (served.clone(), old)),
        );
    }
    all.retain(|(served, old)| !served.info().is_void(old.test.subtask));
    let scorer = Scorer::read(Arc::new(rules), store).await?;
    let people: HashMap<_, _> = store.people().await?.into_iter().map(|person| (person.id, person)).collect();
    let (workers, inputs, total) = (Workers::start()?, Arc::new(InputCache::new(&store.secret().await?)), all.len());
    let (workers, inputs) = (&workers, &inputs);
    let judged = stream::iter(all).map(|(served, old)| async move {
        let failed = |error| Judged { judgement: Judgement::judge_error(error), is_input_changed: false };
        let Judged { judgement, is_input_changed } =
            judge(store, workers, inputs, &served, &old).await.unwrap_or_else(failed);
        (Submission { judgement, is_input_changed, ..old.clone() }, old)
    });
    let mut judged = judged.buffered(threads::count());
    let (mut rejudged, mut answered) = (Rejudged::default(), HashSet::new());
    // By person and subtask, the uploads so far with their old and with their new judgements.
    let mut histories = HashMap::<_, [Vec<Submission>; 2]>::new();
    while let Some((mut new, old)) = judged.next().await {
        (rejudged.count, rejudged.last) = (rejudged.count + 1, old.id);
        count_first_guess(&mut answered, &mut new, &old);
        progress(rejudged.count, total);
        let [olds, news] = histories.entry((old.person, old.test.subtask)).or_default();
        olds.push(old.clone());
        news.push(if new.judgement.verdict == Verdict::JudgeError { &old } else { &new }.clone());
        let stored_part = |it: &Judgement| (it.verdict, it.share.clone(), it.message.clone(), it.measure.clone());
        let list = match new.judgement.verdict {
            Verdict::JudgeError => &mut rejudged.failures,
            _ if stored_part(&new.judgement) != stored_part(&old.judgement) => &mut rejudged.changes,
            _ => continue,
        };
        let person = people.get(&old.person);
        let points = |submission, history| Some(scorer.outcome(person?, submission, history)?.0.points());
        let [old_points, new_points] = [points(&old, &*olds), points(&new, &*news)].map(Option::unwrap_or_default);
        let contestant = person.map(|person| person.name.clone()).unwrap_or_default();
        list.push(Change { contestant, submission: new, old: old.judgement, old_points, new_points });
    }
    Ok(rejudged)
}

/// Lets only the first judged output count for an input, since a failing judge leaves an input open to any number
/// of guesses. An output that has counted before still does: its owner was told that the input was open.
/// `answered` holds the attempts that an earlier output counts for.
fn count_first_guess(answered: &mut HashSet<i64>, new: &mut Submission, old: &Submission) {
    let counts = |it: &Submission| it.uses_up_input() && it.judgement.verdict != Verdict::Missing;
    let has_failed = new.judgement.verdict == Verdict::JudgeError;
    if answered.contains(&old.attempt) && !counts(old) && new.judgement.verdict != Verdict::Malformed {
        let why = message!("an earlier output for this input has been judged, and only that one counts");
        (new.judgement, new.is_input_changed) = (Judgement::rejected(Verdict::Missing, why), false);
    } else if counts(if has_failed { old } else { new }) {
        answered.insert(old.attempt);
    }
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

//! What stored submissions earn under the rules.

use std::collections::HashMap;
use std::sync::Arc;

use super::contest::{Rules, ServedTask};
use crate::base::Result;
use crate::scoring::{Counted, Records, ScoredOutput, SubtaskScore, TaskScore, counted_output};
use crate::server::store::{Person, Store, Submission};
use crate::task::Subtask;

/// The rules together with one state of the records. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Scorer {
    pub(crate) rules: Arc<Rules>,
    records: Arc<Records>,
}

/// A subtask's score, with the submission that it comes from. Its input is the one to hand out next.
pub(crate) type Progress<'a> = Counted<&'a Submission>;

impl Scorer {
    /// With no records yet.
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self { rules, records: Arc::default() }
    }

    /// With the records that the database holds.
    pub(crate) async fn read(rules: Arc<Rules>, store: &Store) -> Result<Self> {
        let mut submissions = Vec::new();
        for (task, test) in Vec::from_iter(rules.inputs_with_records()) {
            submissions.extend(store.measured(task, test).await?);
        }
        let people = if submissions.is_empty() { Vec::new() } else { store.people().await? };
        let people = HashMap::<_, _>::from_iter(people.iter().map(|person| (person.id, person)));
        let mut scorer = Self::new(rules);
        for submission in &submissions {
            people.get(&submission.person).inspect(|person| scorer.add_to_records(person, submission));
        }
        Ok(scorer)
    }

    /// Counts the submission's value towards the records, if its owner is ranked.
    pub(crate) fn add_to_records(&mut self, owner: &Person, submission: &Submission) {
        let Submission { task, test, judgement, received_at, .. } = submission;
        if judgement.measure.is_some()
            && owner.is_ranked()
            && let Some(served) = self.rules.task_by_id(task).filter(|served| served.is_fixed(*test))
        {
            let late_share = self.rules.late_share(served.info(), Some(owner), *received_at);
            Arc::make_mut(&mut self.records).enter(task, *test, judgement, late_share.as_ref());
        }
    }

    /// What one submission earns by itself; `None` if `tasks.toml` no longer has its subtask.
    pub(crate) fn score(&self, owner: &Person, submission: &Submission) -> Option<SubtaskScore> {
        let served = self.rules.task_by_id(&submission.task)?;
        let (task, judgement) = (served.info(), served.conceal(submission.test, submission.judgement.clone()));
        let mut score = SubtaskScore::new(task.subtask(submission.test.subtask).ok()?, judgement);
        score.late_share = self.rules.late_share(task, Some(owner), submission.received_at);
        if score.judgement.measure.is_some() && served.is_fixed(submission.test) {
            self.records.rescale(task, submission.test, &mut score);
        }
        Some(score)
    }

    /// The subtask as it stood after this submission: its score, counting this submission for its input, and the
    /// number of solved inputs. `others` are the owner's best submissions, needed only where
    /// [`ServedTask::depends_on_others`].
    pub(crate) fn outcome(
        &self,
        owner: &Person,
        submission: &Submission,
        others: &[Submission],
    ) -> Option<(SubtaskScore, usize)> {
        let served = self.rules.task_by_id(&submission.task)?;
        let subtask = served.info().subtask(submission.test.subtask).ok()?;
        let others = if served.depends_on_others(subtask.id) { others } else { &[] };
        let mut by_then = Vec::from_iter(others.iter().filter(|other| other.id < submission.id).cloned());
        by_then.push(submission.clone());
        let solved = served.solved_inputs(subtask.id, &by_then);
        by_then.retain(|other| other.test != submission.test || other.id == submission.id);
        let score = |subtask| self.progress(owner, served, subtask, &by_then).score;
        if subtask.requires.is_empty() {
            return Some((score(subtask), solved));
        }
        let whole = TaskScore::new(served.info(), served.info().subtasks.iter().map(score).collect());
        Some((whole.subtasks.into_iter().find(|own| own.id == subtask.id)?, solved))
    }

    /// Scores a subtask from the owner's `submissions` to any tasks. An upload for a void input does not count.
    pub(crate) fn progress<'a>(
        &self,
        owner: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        submissions: &'a [Submission],
    ) -> Progress<'a> {
        let is_meant = |own: &&Submission| own.test.subtask == subtask.id && own.task == served.info().id;
        let mut own = Vec::from_iter(submissions.iter().filter(is_meant).filter(|own| !own.is_input_changed));
        own.sort_by_key(|submission| submission.id);
        let scored = |source: &'a Submission| {
            Some(ScoredOutput { test: source.test, source, score: self.score(owner, source)? })
        };
        counted_output(subtask, served.inputs(subtask.id), own.into_iter().filter_map(scored))
    }
}

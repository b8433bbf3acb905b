//! Where `tasks.toml` has changed under the work that the database holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::inputs::InputCache;
use crate::base::text::escape;
use crate::base::{Message, Result, message};
use crate::scoring::Award;
use crate::server::options::Options;
use crate::server::rules::{Rules, ServedTask};
use crate::server::store::{Attempt, Store, SubmittedSubtask};
use crate::server::workers::Workers;
use crate::system::threads::{self, lock};

/// The warnings about tasks and subtasks that are gone or have changed.
pub(crate) struct ChangeWarnings {
    found: Mutex<Vec<Message>>,
    log: fn(&str),
}

impl ChangeWarnings {
    /// Compares the tasks with the database, and makes up to two of each input again to find changed generators.
    /// Generators that take longer than `patience` finish in the background.
    pub(crate) async fn find(
        store: &Store,
        rules: &Rules,
        workers: &Arc<Workers>,
        options: &Options,
        patience: Duration,
    ) -> Result<Arc<Self>> {
        let warnings = Arc::new(Self { found: Mutex::default(), log: options.log });
        let lost = lost_points(rules, &store.submitted_subtasks().await?);
        lost.into_iter().chain(lost_awards(store, rules).await?).for_each(|warning| warnings.add(warning));
        let attempts = store.attempts_to_recheck(options.clock.now()).await?.into_iter().filter_map(|attempt| {
            let served =
                rules.task_by_id(&attempt.task).filter(|served| served.input_count(attempt.test.subtask) > 0)?;
            Some((served.clone(), attempt))
        });
        let inputs = Arc::new(InputCache::new(&store.secret().await?));
        let search = tokio::spawn(warnings.clone().add_changed(attempts.collect(), inputs, workers.clone()));
        let _ = tokio::time::timeout(patience, search).await;
        Ok(warnings)
    }

    /// Those found so far.
    pub(crate) fn list(&self) -> Vec<Message> {
        lock(&self.found).clone()
    }

    fn add(&self, warning: Message) {
        let text = warning.to_string();
        lock(&self.found).push(warning);
        (self.log)(&text);
    }

    /// Warns of each subtask whose input comes out differently. It leaves one lane of workers to contestants.
    async fn add_changed(
        self: Arc<Self>,
        attempts: Vec<(Arc<ServedTask>, Attempt)>,
        inputs: Arc<InputCache>,
        workers: Arc<Workers>,
    ) {
        let checks = Vec::from_iter(attempts.into_iter().map(|(served, attempt)| {
            let inputs = inputs.clone();
            workers.run(move || {
                Ok(inputs.remake(&served, &attempt)?.is_none().then_some((attempt.task, attempt.test.subtask)))
            })
        }));
        let (mut checks, mut changed) = (stream::iter(checks).buffer_unordered(threads::count()), BTreeSet::new());
        while let Some(check) = checks.next().await {
            // A generator that fails has not shown a change. Its failures are counted when contestants meet them.
            if let Ok(Some((task, subtask))) = check
                && changed.insert((task.clone(), subtask))
            {
                self.add(message!(
                    "Subtask {subtask} of `{task}` has changed since inputs were handed out. The open ones are void, \
                     and their owners are told so. Points stay, but the old uploads cannot be judged again.",
                    subtask,
                    task
                ));
            }
        }
    }
}

/// A warning for each task or subtask that has points by hand, and that the rules no longer have.
async fn lost_awards(store: &Store, rules: &Rules) -> Result<Vec<Message>> {
    let is_lost = |award: &Award| match (rules.task_by_id(&award.task), award.subtask) {
        (Some(served), Some(id)) => served.info().all_subtasks.iter().all(|subtask| subtask.id != id),
        (served, _) => served.is_none(),
    };
    let lost = store.awards(None).await?.into_iter().filter(|(_, award)| is_lost(award)).map(|(_, it)| it.place());
    let warning = |place: String| {
        message!("`{place}` is not in tasks.toml, so the points given there by hand do not count.", place)
    };
    Ok(BTreeSet::from_iter(lost).into_iter().map(warning).collect())
}

/// Warnings about submissions whose task or subtask is gone, or has another number of inputs.
fn lost_points(rules: &Rules, submitted: &[SubmittedSubtask]) -> Vec<Message> {
    let (mut gone, mut recounted) = (BTreeMap::<_, usize>::new(), Vec::new());
    for SubmittedSubtask { task, subtask, input_count, submissions } in submitted {
        match rules.task_by_id(task).map(|served| (served.info().is_void(*subtask), served.input_count(*subtask))) {
            None => *gone.entry((task, None)).or_default() += submissions,
            Some((true, _)) => {}
            Some((_, 0)) => *gone.entry((task, Some(*subtask))).or_default() += submissions,
            Some((_, new)) if ![0, new].contains(input_count) => recounted.push(message!(
                "The number of inputs in subtask {subtask} of `{task}` has changed from {old} to {new}. Its points \
                 go by the new number, also for those who had solved it.",
                subtask = *subtask,
                task,
                old = *input_count,
                new
            )),
            Some(_) => {}
        }
    }
    let gone = gone.into_iter().map(|((task, subtask), count)| match (escape(task), subtask) {
        (task, None) => message!(
            "The task `{task}` is not in tasks.toml, so its submissions ({count}) earn no points. If you have renamed \
             it, put its `id` back, and change its `title` or `code` instead.",
            task,
            count
        ),
        (task, Some(subtask)) => message!(
            "Subtask {subtask} of `{task}` is not in tasks.toml, so its submissions ({count}) earn no points. To take \
             a subtask out, keep it and give it `void`.",
            subtask,
            task,
            count
        ),
    });
    gone.chain(recounted).collect()
}

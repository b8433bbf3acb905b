//! Where `tasks.toml` has changed under the work that the database holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_util::future::join_all;
use jiff::Timestamp;

use super::inputs::InputCache;
use super::rules::Rules;
use super::standings::lost_awards;
use super::store::{Store, SubmittedSubtask};
use super::workers::Workers;
use crate::base::text::escape;
use crate::base::{Message, Result, message};

/// A warning for each task or subtask that is gone or has changed. It makes up to two of each input again.
pub(crate) async fn find(store: &Store, rules: &Rules, workers: &Workers, now: Timestamp) -> Result<Vec<Message>> {
    let mut warnings = lost_points(rules, &store.submitted_subtasks().await?);
    warnings.extend(lost_awards(store, rules).await?);
    let inputs = Arc::new(InputCache::new(&store.secret().await?));
    let checks = store.telling_attempts(now).await?.into_iter().filter_map(|attempt| {
        let served = rules.stored(&attempt.task).filter(|served| served.input_count(attempt.test.subtask) > 0)?;
        let (inputs, served) = (inputs.clone(), served.clone());
        Some(workers.run(move || {
            Ok(inputs.remake(&served, &attempt)?.is_none().then_some((attempt.task, attempt.test.subtask)))
        }))
    });
    // A generator that fails has not shown a change. Its failures are counted when contestants meet them.
    let changed = BTreeSet::from_iter(join_all(checks).await.into_iter().flatten().flatten());
    warnings.extend(changed.into_iter().map(|(task, subtask)| {
        message!(
            "Subtask {subtask} of `{task}` has changed since inputs were handed out. The open ones are void, and their \
             owners are told so. Points stay, but the old uploads cannot be judged again.",
            subtask,
            task
        )
    }));
    Ok(warnings)
}

fn lost_points(rules: &Rules, submitted: &[SubmittedSubtask]) -> Vec<Message> {
    let (mut gone, mut recounted) = (BTreeMap::<_, usize>::new(), Vec::new());
    for SubmittedSubtask { task, subtask, input_count, submissions } in submitted {
        match rules.stored(task).map(|served| (served.info().is_void(*subtask), served.input_count(*subtask))) {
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

//! Lists of submissions, and the page with one's own.

use std::collections::HashMap;

use askama::Template;
use axum::Extension;

use super::page::page;
use super::visitor::Visitor;
use crate::base::text::escape;
use crate::base::{Context, Judgement, Points, Verdict};
use crate::scoring::SubtaskScore;
use crate::server::http::Reply;
use crate::server::store::{Filter, Person, Submission};

const PAGE_LENGTH: usize = 100;

/// A submission as it is shown.
pub(super) struct Row {
    pub(super) submission: Submission,
    pub(super) owner: String,
    pub(super) title: String,
    pub(super) time: String,
    /// What its subtask earns with it; `None` if the subtask is void or gone.
    pub(super) points: Option<String>,
    /// "1 of 3 inputs solved", by then.
    pub(super) solved_inputs: Option<String>,
    /// The share left to it, if lateness has cost it points.
    pub(super) late_share: Option<Points>,
}

/// The submissions as they are shown. `people` hold the owners, in the order of their ids.
pub(super) async fn rows(v: &Visitor, people: &[Person], submissions: Vec<Submission>) -> Reply<Vec<Row>> {
    let (scorer, mut candidates, mut rows) = (v.state.scorer(), HashMap::new(), Vec::new());
    for mut submission in submissions {
        let Ok(owner) = people.binary_search_by_key(&submission.person, |person| person.id) else { continue };
        let (owner, served) = (&people[owner], scorer.rules.task_by_id(&submission.task));
        let input_count = served.map_or(0, |served| served.input_count(submission.test.subtask));
        if served.is_some_and(|served| served.depends_on_others(submission.test.subtask))
            && !candidates.contains_key(&owner.id)
        {
            candidates.insert(owner.id, v.state.store.best_candidates(owner.id, None).await?);
        }
        let outcome = scorer.outcome(owner, &submission, candidates.get(&owner.id).map_or(&[], Vec::as_slice));
        let own = scorer.score(owner, &submission);
        if let Some(SubtaskScore { judgement, .. }) = &own {
            submission.judgement = Judgement { message: judgement.public_message(), ..judgement.clone() };
        } else if let Some(served) = served {
            submission.judgement = served.conceal(submission.test, submission.judgement);
        }
        rows.push(Row {
            owner: v.name_of(owner).to_owned(),
            title: served.map_or(submission.task.as_str(), |served| v.text(&served.info().title)).to_owned(),
            time: v.time(submission.received_at),
            points: outcome.as_ref().map(|(score, _)| v.out_of(&score.points(), &score.max_points)),
            solved_inputs: outcome.and_then(|(_, solved)| v.solved_inputs(solved, input_count)),
            late_share: own.filter(|own| !own.judgement.share.is_zero()).and_then(|own| own.late_share),
            submission,
        });
    }
    Ok(rows)
}

#[derive(Template)]
#[template(path = "server/submissions.html")]
struct ListPage<'a> {
    v: &'a Visitor,
    rows: Vec<Row>,
    /// The query that leads to the next page.
    older: Option<String>,
}

pub(super) async fn own(Extension(v): Extension<Visitor>) -> Reply {
    let person = v.signed_in()?;
    let (rows, older) = listed(&v, std::slice::from_ref(person), Some(person.id), None).await?;
    page(ListPage { v: &v, rows, older })
}

/// One page of submissions, by the query's `task` and `before`, and the query that leads to the next.
pub(super) async fn listed(
    v: &Visitor,
    people: &[Person],
    person: Option<i64>,
    verdict: Option<Verdict>,
) -> Reply<(Vec<Row>, Option<String>)> {
    // PostgreSQL takes no zero byte in a text.
    let task = v.query.get("task").map(escape);
    let filter = Filter { person, task: task.as_deref(), verdict, before: v.query.number("before")? };
    let mut submissions = v.state.store.submissions(&filter, PAGE_LENGTH + 1).await?;
    let before = (submissions.len() > PAGE_LENGTH).then(|| submissions[PAGE_LENGTH - 1].id.to_string());
    submissions.truncate(PAGE_LENGTH);
    let older = before.map(|before| {
        let kept = ["task", "contestant"].map(|name| (name, v.query.get(name)));
        serde_urlencoded::to_string([kept[0], kept[1], ("before", Some(&before))]).context(|| "cannot write a link")
    });
    Ok((rows(v, people, submissions).await?, older.transpose()?))
}

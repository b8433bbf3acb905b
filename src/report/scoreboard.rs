//! A static HTML scoreboard with a page for each contestant.
//!
//! The pages are meant to be published, so they show no expected answer and no cause of a judge error.

use askama::Template;

use crate::base::text::escape;
use crate::base::{Context, Result};
use crate::judge::score::{Standing, TaskScore};

#[derive(Template)]
#[template(path = "scoreboard/index.html")]
struct Index<'a> {
    standings: &'a [Standing],
    tasks: &'a [TaskScore],
}

#[derive(Template)]
#[template(path = "scoreboard/contestant.html")]
struct ContestantPage<'a> {
    standing: &'a Standing,
}

/// File names with their content. The index comes last, so that it never links to a missing page.
pub(crate) fn pages(standings: &[Standing]) -> impl Iterator<Item = (String, Result<String>)> {
    let render = |page: askama::Result<String>| page.context(|| "cannot render the scoreboard");
    let index = Index { standings, tasks: standings.first().map_or(&[], |first| &first.score.tasks) };
    let personal =
        standings.iter().map(move |standing| (page_of(standing), render(ContestantPage { standing }.render())));
    personal.chain([("index.html".to_owned(), render(index.render()))])
}

/// From a hash: a name could clash with `index`, or not be a file's name. A regrade keeps it.
fn page_of(standing: &Standing) -> String {
    format!("contestant-{}.html", &blake3::hash(standing.name.as_bytes()).to_hex()[..16])
}

fn name_of(standing: &Standing) -> String {
    escape(&standing.name)
}

fn fullness(task: &TaskScore) -> &'static str {
    match task.points() {
        points if points.is_zero() => "none",
        points if points < task.max_points() => "some",
        _ => "full",
    }
}

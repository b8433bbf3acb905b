//! A static HTML scoreboard with a page for each contestant.
//!
//! The pages are meant to be published, so they show no expected answer, no teacher's comment and no cause of a judge error.

use std::collections::BTreeSet;
use std::sync::Arc;

use askama::Template;

use crate::base::text::escape;
use crate::base::{Context, Language, Message, Result, Translated, message};
use crate::grading::pipeline::Results;
use crate::grading::season::Season;
use crate::scoring::{Standing, SubtaskScore, Subtotal, TaskScore};
use crate::task::Task;

#[derive(Template)]
#[template(path = "scoreboard/index.html")]
pub(crate) struct Scoreboard<'a> {
    /// Each table, with its heading if there are several.
    tables: Vec<(Option<String>, &'a [Standing])>,
    /// Whether each contestant has a page.
    has_pages: bool,
    tasks: &'a [TaskScore],
    series: Vec<Subtotal<'a>>,
    /// The warnings about loose files that may be somebody's work. The organizer's own are not published.
    ungraded: Vec<String>,
    /// Why no result on the pages is final.
    caveats: Vec<Message>,
    /// The task ids and subtasks in which somebody has a mistake, and which have a fixed input.
    fixed: BTreeSet<(&'a str, u32)>,
    titles: Titles<'a>,
    language: Language,
}

#[derive(Template)]
#[template(path = "scoreboard/contestant.html")]
struct ContestantPage<'a> {
    standing: &'a Standing,
    caveats: &'a [Message],
    fixed: &'a BTreeSet<(&'a str, u32)>,
    titles: &'a Titles<'a>,
    /// Whether it is for the pupil alone. It then has the comments, and nothing of the others.
    is_private: bool,
    language: Language,
}

/// What the pages call the contest, its series and its tasks. A season's files have only ids.
#[derive(Default)]
struct Titles<'a> {
    contest: Option<&'a Translated<String>>,
    tasks: &'a [Arc<Task>],
}

impl Titles<'_> {
    /// The contest's title, or else those of its series.
    fn heading(&self, language: &Language) -> String {
        if let Some(title) = self.contest {
            return title.get(*language).clone();
        }
        let titled = self.tasks.iter().map(|task| &task.info.series).filter(|it| *it.title.get(*language) != it.id);
        let mut series = Vec::from_iter(titled.map(|series| series.title.get(*language).as_str()));
        series.dedup();
        if series.is_empty() { language.say("Results").to_owned() } else { series.join(" · ") }
    }

    fn of<'b>(&'b self, id: &'b str, language: &Language) -> &'b str {
        self.tasks.iter().find(|task| task.info.id == id).map_or(id, |task| task.info.title.get(*language))
    }

    fn of_series<'b>(&'b self, id: &'b str, language: &Language) -> &'b str {
        self.tasks.iter().map(|task| &task.info.series).find(|it| it.id == id).map_or(id, |it| it.title.get(*language))
    }
}

impl<'a> Scoreboard<'a> {
    pub(crate) fn new(results: &'a Results, language: Language) -> Self {
        let Results { standings, tasks, ungraded, untimed_series, .. } = results;
        let untimed = |series: &String| {
            message!("Not final: hand-in times were not checked against the deadline of {series}.", series)
        };
        let mut fixed = BTreeSet::new();
        for task in standings.iter().flat_map(|standing| &standing.score.tasks) {
            let mistaken = task.subtasks.iter().filter(|subtask| subtask.has_mistake());
            fixed.extend(mistaken.map(|subtask| (task.id.as_str(), subtask.id)));
        }
        fixed.retain(|&(id, subtask)| tasks.iter().any(|task| task.info.id == id && may_be_fixed(task, subtask)));
        Self {
            tables: vec![(None, standings)],
            has_pages: true,
            tasks: standings.first().map_or(&[], |first| &first.score.tasks),
            series: standings.first().map_or(Vec::new(), |first| first.score.subtotals()),
            ungraded: ungraded
                .iter()
                .filter(|file| file.may_hold_output)
                .map(|file| file.warning.render(language))
                .collect(),
            caveats: untimed_series.iter().map(untimed).collect(),
            fixed,
            titles: Titles { contest: results.title.as_ref(), tasks },
            language,
        }
    }

    /// A season's tables, one for each value of the roster's column `by`.
    pub(crate) fn of_season(season: &'a Season, by: Option<&str>, language: Language) -> Self {
        let tables = season.categories.iter().map(|(category, rows)| (super::season::heading(by, category), &rows[..]));
        let first = season.categories.iter().flat_map(|(_, standings)| standings).next();
        let (series, ungraded, caveats, fixed, titles) = Default::default();
        let tasks = first.map_or(&[][..], |first| &first.score.tasks);
        Self { tables: tables.collect(), has_pages: false, tasks, series, ungraded, caveats, fixed, titles, language }
    }

    /// The page that only this contestant gets.
    pub(super) fn feedback(&self, standing: &Standing, language: Language) -> Result<String> {
        let page = ContestantPage {
            standing,
            caveats: &self.caveats,
            fixed: &self.fixed,
            titles: &self.titles,
            is_private: true,
            language,
        };
        page.render().context(|| "cannot render the feedback")
    }

    /// File names with their content. The index comes last, so that it never links to a missing page.
    pub(crate) fn pages(&self) -> impl Iterator<Item = (String, Result<String>)> {
        let personal =
            self.tables.iter().flat_map(|(_, standings)| *standings).filter(|_| self.has_pages).map(|standing| {
                (
                    page_of(standing),
                    ContestantPage {
                        standing,
                        caveats: &self.caveats,
                        fixed: &self.fixed,
                        titles: &self.titles,
                        is_private: false,
                        language: self.language,
                    }
                    .render(),
                )
            });
        let pages = personal.chain([("index.html".to_owned(), self.render())]);
        pages.map(|(name, page)| (name, page.context(|| "cannot render the scoreboard")))
    }
}

impl ContestantPage<'_> {
    fn why(&self, task: &TaskScore, subtask: &SubtaskScore) -> String {
        subtask.public_message(self.fixed.contains(&(task.id.as_str(), subtask.id))).render(self.language)
    }

    fn verdict(&self, subtask: &SubtaskScore) -> String {
        subtask.void().map_or(subtask.verdict().word(), |_| message!("void")).render(self.language)
    }

    fn subtotals(&self) -> Vec<String> {
        self.standing.score.subtotals().iter().map(|it| super::text::subtotal(it).render(self.language)).collect()
    }

    fn summary(&self) -> [String; 2] {
        let Standing { rank, score, .. } = self.standing;
        let points = message!("{points} of {most} points", points = &score.points(), most = &score.max_points());
        [message!("Rank {rank}, with", rank = *rank), points].map(|text| text.render(self.language))
    }
}

/// A task that cannot tell is taken to have a fixed input.
fn may_be_fixed(task: &Task, subtask: u32) -> bool {
    !task.tests(subtask).is_ok_and(|tests| tests.into_iter().all(|test| task.is_seeded(test).unwrap_or(false)))
}

/// Whether a file is a contestant's page that some release of odjudge wrote.
pub(crate) fn is_contestant_page(name: &str, read: impl FnOnce() -> Option<String>) -> bool {
    let link = |language: Language| format!(r#"<p><a href="index.html">{}</a></p>"#, language.say("All results"));
    let hash = name.strip_prefix("contestant-").and_then(|rest| rest.strip_suffix(".html"));
    hash.is_some_and(|hash| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
        && read().is_some_and(|page| Language::ALL.into_iter().any(|language| page.contains(&link(language))))
}

fn task_points(task: &TaskScore) -> String {
    super::text::task_points(task, Language::English)
}

fn warning_count(standing: &Standing, language: &Language) -> String {
    super::text::warning_count(&standing.score).render(*language)
}

fn overridden(standing: &Standing, language: &Language) -> Option<String> {
    Some(super::text::overridden(&standing.score)?.render(*language))
}

/// From a hash: a name could clash with `index`, or not be a file's name. A regrade keeps it.
fn page_of(standing: &Standing) -> String {
    format!("contestant-{}.html", &blake3::hash(standing.name.as_bytes()).to_hex()[..16])
}

fn name_of(standing: &Standing) -> String {
    escape(&standing.name)
}

/// A written task that has its points as a whole needs no row for each subtask, unless one has a comment.
fn has_rows(task: &TaskScore) -> bool {
    let has_comment = task.subtasks.iter().any(|subtask| !subtask.by_hand.comment.is_empty());
    !task.is_manual() || task.by_hand.points.is_none() || has_comment
}

fn fullness(task: &TaskScore) -> &'static str {
    match task.points() {
        points if points.is_zero() => "none",
        points if points < task.max_points() => "some",
        _ => "full",
    }
}

//! JUnit XML, which CI services show as a list of tests.

use std::fmt::Write;

use crate::base::{Usage, Verdict, text};
use crate::scoring::{Score, Standing, SubtaskScore};

pub(crate) struct Suite {
    pub(crate) name: String,
    pub(crate) cases: Vec<Case>,
}

pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) seconds: Option<f64>,
    pub(crate) result: CaseResult,
}

/// Each with its message, which may span lines.
pub(crate) enum CaseResult {
    Passed,
    Skipped(String),
    Failed(String),
    /// It could not be judged.
    Error(String),
}

pub(crate) fn score(score: &Score) -> String {
    document(&Vec::from_iter(suites(score, String::new())))
}

pub(crate) fn standings(standings: &[Standing]) -> String {
    let all = standings.iter().flat_map(|standing| suites(&standing.score, format!("{}.", standing.name)));
    document(&Vec::from_iter(all))
}

pub(super) fn suites(score: &Score, prefix: String) -> impl Iterator<Item = Suite> {
    let tasks = score.tasks.iter();
    tasks.map(move |task| Suite {
        name: format!("{prefix}{}", task.id),
        cases: match task.message() {
            // The points are the whole task's, so no subtask has passed or failed.
            Some(message) => {
                let verdict =
                    task.points().share_of(&task.max_points()).map_or(Verdict::Accepted, |it| Verdict::of_share(&it));
                vec![Case::judged("whole task".to_owned(), verdict, &message.to_string(), None)]
            }
            None => task.subtasks.iter().map(case).collect(),
        },
    })
}

fn case(subtask: &SubtaskScore) -> Case {
    let (name, message) = (format!("subtask {}", subtask.id), subtask.message().to_string());
    match subtask.void() {
        Some(_) => Case { name, seconds: None, result: CaseResult::Skipped(message) },
        None => Case::judged(name, subtask.verdict(), &message, subtask.usage),
    }
}

impl Case {
    pub(super) fn judged(name: String, verdict: Verdict, message: &str, usage: Option<Usage>) -> Self {
        let message = format!("{verdict}: {message}");
        let result = match verdict {
            Verdict::Accepted => CaseResult::Passed,
            Verdict::JudgeError => CaseResult::Error(message),
            _ => CaseResult::Failed(message),
        };
        Self { name, seconds: usage.map(|usage| usage.wall.as_secs_f64()), result }
    }
}

pub(crate) fn document(suites: &[Suite]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let _ = writeln!(xml, "<testsuites name=\"odjudge\" {}>", counts(suites.iter().flat_map(|suite| &suite.cases)));
    for suite in suites {
        let name = escape(&suite.name);
        let _ = writeln!(xml, "  <testsuite name=\"{name}\" {}>", counts(suite.cases.iter()));
        for case in &suite.cases {
            let seconds = case.seconds.unwrap_or(0.0);
            let _ =
                write!(xml, "    <testcase classname=\"{name}\" name=\"{}\" time=\"{seconds:.3}\"", escape(&case.name));
            let _ = match case.result.element() {
                None => writeln!(xml, "/>"),
                Some((tag, message)) => {
                    let lines: Vec<_> = message.lines().map(escape).collect();
                    let first = lines.first().map_or("", String::as_str);
                    writeln!(xml, "><{tag} message=\"{first}\">{}</{tag}></testcase>", lines.join("\n"))
                }
            };
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

impl CaseResult {
    fn element(&self) -> Option<(&'static str, &str)> {
        match self {
            Self::Passed => None,
            Self::Skipped(message) => Some(("skipped", message)),
            Self::Failed(message) => Some(("failure", message)),
            Self::Error(message) => Some(("error", message)),
        }
    }
}

fn counts<'a>(cases: impl Iterator<Item = &'a Case>) -> String {
    let tags: Vec<_> = cases.map(|case| case.result.element().map(|(tag, _)| tag)).collect();
    let [failures, errors, skipped] =
        ["failure", "error", "skipped"].map(|wanted| tags.iter().filter(|&&tag| tag == Some(wanted)).count());
    format!("tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\"", tags.len())
}

/// XML cannot hold control characters even as references, so they are spelled out first.
fn escape(raw: &str) -> String {
    quick_xml::escape::escape(text::escape(raw)).into_owned()
}

//! What `run` found: a score, and beside it the samples.

use serde_json::{Value, json};

use super::junit::{self, Case, Suite};
use super::stress::side_by_side;
use super::style::{BOLD, paint};
use crate::base::{Language, Verdict};
use crate::run::score::SampleRun;
use crate::scoring::Score;

pub(crate) fn json(samples: &[SampleRun], score: &Score, language: Language) -> Value {
    let describe = |(run, id): (&SampleRun, u32)| {
        let mut value = super::json::judgement(&run.judgement, language);
        value["id"] = json!(id);
        super::json::add_usage(&mut value, run.usage);
        value
    };
    let mut value = super::json::score(score, language);
    value["samples"] = samples.iter().zip(1..).map(describe).collect();
    value
}

/// A line for each sample and then the score. The first sample with a wrong output is shown whole.
pub(crate) fn text(samples: &[SampleRun], score: &Score, language: Language) -> String {
    let is_wrong =
        |run: &SampleRun| matches!(run.judgement.verdict, Verdict::Wrong | Verdict::Partial | Verdict::Malformed);
    let shown = samples.iter().position(is_wrong);
    let mut text = String::new();
    for (index, SampleRun { sample, judgement, output, .. }) in samples.iter().enumerate() {
        let title = paint(BOLD, format_args!("{} {}", language.say("Sample"), index + 1));
        text += &format!("{title}  {}", super::text::judgement(judgement, language));
        if shown == Some(index) {
            text += &format!("\n{}", side_by_side(&sample.input, sample.answer.as_deref(), output, language));
        }
        if shown == Some(index) || index + 1 == samples.len() {
            text += "\n";
        }
    }
    text + &super::text::score(score, language)
}

/// The task's suite, and a second one for its samples.
pub(crate) fn junit(samples: &[SampleRun], score: &Score) -> String {
    let case = |(run, id): (&SampleRun, u32)| {
        Case::judged(format!("sample {id}"), run.judgement.verdict, &run.judgement.local_message(), run.usage)
    };
    let of_samples = score
        .tasks
        .iter()
        .filter(|_| !samples.is_empty())
        .map(|task| Suite { name: format!("{}.samples", task.id), cases: samples.iter().zip(1..).map(case).collect() });
    junit::document(&Vec::from_iter(junit::suites(score, String::new()).chain(of_samples)))
}

//! What `run` found: a score, and beside it the samples.

use serde_json::{Value, json};

use super::junit::{self, Case, CaseResult, Suite};
use super::stress::side_by_side;
use super::style::{BOLD, paint};
use crate::base::{Judgement, Verdict};
use crate::judge::run::SampleRun;
use crate::judge::score::Score;

pub(crate) fn json(samples: &[SampleRun], score: &Score) -> Value {
    let describe = |(run, id): (&SampleRun, u32)| {
        let mut value = super::json::judgement(&run.judgement);
        value["id"] = json!(id);
        if let Some(usage) = run.usage {
            value["wall_seconds"] = json!(usage.wall.as_micros() as f64 / 1e6);
            value["cpu_seconds"] = json!(usage.cpu.as_micros() as f64 / 1e6);
            value["peak_memory_bytes"] = json!(usage.peak_memory_bytes);
        }
        value
    };
    let mut value = super::json::score(score);
    value["samples"] = samples.iter().zip(1..).map(describe).collect();
    value
}

/// A line for each sample and then the score. The first sample with a wrong output is shown whole.
pub(crate) fn text(samples: &[SampleRun], score: &Score) -> String {
    let is_wrong =
        |run: &SampleRun| matches!(run.judgement.verdict, Verdict::Wrong | Verdict::Partial | Verdict::Malformed);
    let shown = samples.iter().position(is_wrong);
    let mut text = String::new();
    for (index, SampleRun { sample, judgement, output, .. }) in samples.iter().enumerate() {
        let title = paint(BOLD, format_args!("Sample {}", index + 1));
        text += &format!("{title}  {}", super::text::judgement(judgement));
        if shown == Some(index) {
            text += &format!("\n{}", side_by_side(&sample.input, sample.answer.as_deref(), output));
        }
        if shown == Some(index) || index + 1 == samples.len() {
            text += "\n";
        }
    }
    text + &super::text::score(score)
}

/// The task's suite, and a second one for its samples.
pub(crate) fn junit(samples: &[SampleRun], score: &Score) -> String {
    let mut suites = Vec::new();
    for task in &score.tasks {
        let subtasks = task.subtasks.iter().map(|subtask| Case {
            name: format!("subtask {}", subtask.id),
            seconds: subtask.usage.map(|usage| usage.wall.as_secs_f64()),
            result: case_result(&subtask.judgement),
        });
        suites.push(Suite { name: task.id.clone(), cases: subtasks.collect() });
        let cases = samples.iter().zip(1..).map(|(run, id)| Case {
            name: format!("sample {id}"),
            seconds: run.usage.map(|usage| usage.wall.as_secs_f64()),
            result: case_result(&run.judgement),
        });
        suites.extend(
            (!samples.is_empty()).then(|| Suite { name: format!("{}.samples", task.id), cases: cases.collect() }),
        );
    }
    junit::document(&suites)
}

fn case_result(judgement: &Judgement) -> CaseResult {
    let message = format!("{}: {}", judgement.verdict, judgement.local_message());
    match judgement.verdict {
        Verdict::Accepted => CaseResult::Passed,
        Verdict::JudgeError => CaseResult::Error(message),
        _ => CaseResult::Failed(message),
    }
}

//! Scores for programs to read. A field, once here, stays for ever.

use serde_json::{Value, json};

use crate::base::{Judgement, Language, Usage};
use crate::scoring::{Score, Standing, SubtaskScore, TaskScore};

const FORMAT: u32 = 1;

pub(crate) fn judgement(judgement: &Judgement, language: Language) -> Value {
    let message = judgement.full_message().render(language);
    let mut value = json!({ "verdict": judgement.verdict, "message": message, "share": judgement.share });
    if let Some(hint) = &judgement.hint {
        value["hint"] = json!(hint.render(language));
    }
    value
}

pub(crate) fn score(score: &Score, language: Language) -> Value {
    json!({
        "format": FORMAT,
        "points": score.points(),
        "max_points": score.max_points(),
        "tasks": Value::from_iter(score.tasks.iter().map(|each| task(each, language))),
        "warnings": Value::from_iter(score.warnings.iter().map(|warning| warning.render(language))),
    })
}

pub(crate) fn standings(standings: &[Standing], language: Language) -> Value {
    let contestant = |standing: &Standing| {
        let mut value = json!({ "name": standing.name, "rank": standing.rank });
        if let (Some(fields), Value::Object(more)) = (value.as_object_mut(), score(&standing.score, language)) {
            fields.extend(more);
        }
        value
    };
    let mut value = json!({ "format": FORMAT });
    value["contestants"] = standings.iter().map(contestant).collect();
    value
}

fn task(task: &TaskScore, language: Language) -> Value {
    json!({
        "id": task.id,
        "code": task.code,
        "points": task.points(),
        "max_points": task.max_points(),
        "subtasks": Value::from_iter(task.subtasks.iter().map(|each| subtask(each, language))),
    })
}

fn subtask(subtask: &SubtaskScore, language: Language) -> Value {
    let mut value = json!({
        "id": subtask.id,
        "verdict": subtask.judgement.verdict,
        "points": subtask.points(),
        "max_points": subtask.max_points,
        "message": subtask.message().render(language),
    });
    if let Some(hint) = &subtask.judgement.hint {
        value["hint"] = json!(hint.render(language));
    }
    if let Some(share) = &subtask.late_share {
        value["late_share"] = json!(share);
    }
    add_usage(&mut value, subtask.usage);
    value
}

pub(super) fn add_usage(value: &mut Value, usage: Option<Usage>) {
    if let Some(usage) = usage {
        value["wall_seconds"] = json!(usage.wall.as_micros() as f64 / 1e6);
        value["cpu_seconds"] = json!(usage.cpu.as_micros() as f64 / 1e6);
        value["peak_memory_bytes"] = json!(usage.peak_memory_bytes);
    }
}

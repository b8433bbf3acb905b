//! Scores for programs to read. A field, once here, stays for ever.

use serde_json::{Value, json};

use crate::base::objective::shown;
use crate::base::{Judgement, Language, Points, Usage};
use crate::scoring::{ByHand, Score, Standing, SubtaskScore, TaskScore};

const FORMAT: u32 = 1;

pub(crate) fn judgement(judgement: &Judgement, language: Language) -> Value {
    let message = judgement.full_message().render(language);
    let mut value = json!({ "verdict": judgement.verdict, "message": message, "share": judgement.share });
    if let Some(hint) = &judgement.hint {
        value["hint"] = json!(hint.render(language));
    }
    add_measure(&mut value, judgement);
    value
}

pub(crate) fn score(score: &Score, language: Language) -> Value {
    let mut value = json!({
        "format": FORMAT,
        "points": score.points(),
        "max_points": score.max_points(),
        "tasks": Value::from_iter(score.tasks.iter().map(|each| task(each, language))),
        "warnings": Value::from_iter(score.warnings.iter().map(|warning| warning.render(language))),
    });
    add_not_final(&mut value, score.is_final());
    let subtotals = score.subtotals().into_iter();
    let subtotals = subtotals.map(|it| json!({ "id": it.series, "points": it.points, "max_points": it.max_points }));
    if subtotals.len() > 0 {
        value["series"] = subtotals.collect();
    }
    value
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
    let mut value = json!({
        "id": task.id,
        "code": task.code,
        "points": task.points(),
        "max_points": task.max_points(),
        "subtasks": Value::from_iter(task.subtasks.iter().map(|each| subtask(each, language))),
    });
    add_not_final(&mut value, task.is_final());
    add_by_hand(&mut value, &task.by_hand, task.is_overridden().then(|| task.judged_points()));
    value
}

fn subtask(subtask: &SubtaskScore, language: Language) -> Value {
    let mut value = json!({
        "id": subtask.id,
        "verdict": subtask.verdict(),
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
    if let Some(void) = subtask.void() {
        value["void"] = json!(void);
    }
    if let Some(version) = &subtask.version {
        value["file"] = json!(version);
    }
    add_not_final(&mut value, subtask.is_final());
    add_measure(&mut value, &subtask.judgement);
    add_by_hand(&mut value, &subtask.by_hand, subtask.is_overridden().then(|| subtask.judged_points()));
    add_usage(&mut value, subtask.usage);
    value
}

pub(crate) fn add_measure(value: &mut Value, judgement: &Judgement) {
    if let Some(measure) = &judgement.measure {
        for (field, number) in [("value", &measure.value), ("best", &measure.best)] {
            value[field] = serde_json::from_str(&shown(number)).unwrap_or_else(|_| json!(number));
        }
    }
}

fn add_not_final(value: &mut Value, is_final: bool) {
    if !is_final {
        value["not_final"] = json!(true);
    }
}

/// `replaced` are the points that it would have had otherwise.
fn add_by_hand(value: &mut Value, by_hand: &ByHand, replaced: Option<Points>) {
    if by_hand.points.is_some() {
        value["by_hand"] = json!(true);
    }
    if let Some(points) = replaced {
        value["judged_points"] = json!(points);
    }
    if !by_hand.comment.is_empty() {
        value["comment"] = json!(by_hand.comment);
    }
}

pub(super) fn add_usage(value: &mut Value, usage: Option<Usage>) {
    if let Some(usage) = usage {
        value["wall_seconds"] = json!(usage.wall.as_micros() as f64 / 1e6);
        value["cpu_seconds"] = json!(usage.cpu.as_micros() as f64 / 1e6);
        value["peak_memory_bytes"] = json!(usage.peak_memory_bytes);
    }
}

//! What `grade` prints: the standings, with how names were matched, what has changed, and the notes.

use serde_json::{Value, json};

use super::{json as as_json, text as as_text};
use crate::base::text::{counted, escape};
use crate::base::{Language, Points};
use crate::grading::pipeline::Results;
use crate::grading::previous::{Change, TaskChange};
use crate::people::Remarks;
use crate::tables::roster::Roster;

pub(crate) fn json(
    results: &Results,
    changes: Option<&[Change]>,
    roster: Option<&Roster>,
    language: Language,
) -> Value {
    let Results { standings, remarks, .. } = results;
    let mut value = as_json::standings(standings, language);
    if let Some(roster) = roster {
        for (index, standing) in standings.iter().enumerate() {
            value["contestants"][index]["roster"] = roster_cells(roster, &standing.name);
        }
    }
    value["notes"] = remarks.notes.iter().map(|note| note.render(language)).collect();
    if !remarks.matches.is_empty() || roster.is_some() {
        value["matches"] = json!(remarks.matches);
    }
    if let Some(changes) = changes {
        value["changes"] = json!(changes);
    }
    value
}

pub(crate) fn text(
    Results { standings, remarks, .. }: &Results,
    changes: Option<&[Change]>,
    language: Language,
) -> String {
    let mut text = as_text::standings(standings, language);
    if let Some(changes) = changes {
        text += &match changes.len() {
            0 => "Nobody's points have changed.\n".to_owned(),
            count => format!("The points of {} have changed:\n", counted(count, "contestant")),
        };
        text.extend(changes.iter().map(change));
    }
    text + &self::remarks(remarks, language)
}

pub(super) fn remarks(Remarks { notes, matches }: &Remarks, language: Language) -> String {
    let notes = notes.iter().map(|note| format!("{}: {}\n", language.say("Note"), note.render(language)));
    matches.iter().map(|inexact| format!("Matched: {inexact}\n")).chain(notes).collect()
}

pub(super) fn roster_cells(Roster { columns, details, .. }: &Roster, name: &str) -> Value {
    Value::Object(columns.iter().cloned().zip(details[name].iter().map(|cell| json!(cell))).collect())
}

fn change(Change { name, previous_points, points, tasks }: &Change) -> String {
    let shown = |points: Option<f64>| {
        points.and_then(|points| Points::parse(&points.to_string())).map_or("no row".to_owned(), |it| it.to_string())
    };
    let task = |TaskChange { id, previous_points, points }: &TaskChange| {
        format!("{} {} -> {}", escape(id), shown(Some(*previous_points)), shown(Some(*points)))
    };
    let tasks = Vec::from_iter(tasks.iter().map(task)).join(", ");
    let tasks = if tasks.is_empty() { tasks } else { format!(" ({tasks})") };
    format!("  {}: {} -> {}{tasks}\n", escape(name), shown(*previous_points), shown(*points))
}

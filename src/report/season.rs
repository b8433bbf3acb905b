//! What `standings` prints: a table for each category.

use serde_json::{Value, json};

use super::style::{BOLD, paint};
use crate::base::Language;
use crate::base::text::escape;
use crate::grading::season::Season;
use crate::scoring::{Standing, TaskScore};

pub(crate) fn json(Season { categories, roster, remarks }: &Season, language: Language) -> Value {
    let series = |it: &TaskScore| json!({ "id": it.id, "points": it.points(), "max_points": it.max_points(), "counts": !it.is_dropped });
    let contestant = |category: &String, Standing { name, rank, score }: &Standing| {
        json!({
            "name": name,
            "rank": rank,
            "category": Some(category).filter(|category| !category.is_empty()),
            "points": score.points(),
            "max_points": score.max_points(),
            "not_final": !score.is_final(),
            "series": Value::from_iter(score.tasks.iter().map(series)),
            "roster": super::class::roster_cells(roster, name),
        })
    };
    let contestants =
        categories.iter().flat_map(|(category, rows)| rows.iter().map(move |row| contestant(category, row)));
    let notes = Value::from_iter(remarks.notes.iter().map(|note| note.render(language)));
    json!({ "format": 1, "contestants": Value::from_iter(contestants), "notes": notes, "matches": remarks.matches })
}

pub(crate) fn text(season: &Season, by: Option<&str>, language: Language) -> String {
    let table = |(category, standings): &(String, Vec<Standing>)| {
        let title = heading(by, category).map(|title| paint(BOLD, escape(&title)) + "\n");
        title.unwrap_or_default() + &super::text::standings(standings, language)
    };
    Vec::from_iter(season.categories.iter().map(table)).join("\n") + &super::class::remarks(&season.remarks, language)
}

/// Such as `year: 3`.
pub(super) fn heading(by: Option<&str>, category: &str) -> Option<String> {
    by.map(|column| format!("{column}: {}", if category.is_empty() { "–" } else { category }))
}

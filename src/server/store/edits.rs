//! Organizers' changes. Each is stored together with its line in the log.

use std::collections::BTreeSet;

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as};

use super::audience::{self, Audience};
use super::awards;
use super::convert::time_from;
use super::people::{self, Person};
use super::pool::Store;
use super::submissions::{self, Submission};
use crate::base::{Message, Result};
use crate::scoring::{Award, Extension};

/// One change that has been checked, with what the log says of it.
pub(crate) struct Edit {
    pub(crate) action: Action,
    pub(crate) description: Message,
}

/// What an edit writes. People go by their ids.
pub(crate) enum Action {
    Add { name: String, token_hash: String, is_organizer: bool },
    Reset { person: i64, token_hash: String },
    Rename { person: i64, name: String },
    Hide { person: i64, is_hidden: bool },
    Extend { person: i64, series: String, by: Extension },
    Award { person: i64, award: Award },
    Rejudge(Vec<Submission>),
    ShowScoreboard(Audience),
}

/// A line of the log.
pub(crate) struct LogEntry {
    pub(crate) id: i64,
    pub(crate) made_at: Timestamp,
    /// The organizer's name at that time; `None` for a command.
    pub(crate) author: Option<String>,
    pub(crate) description: Message,
}

impl Action {
    /// The one existing person whom it is about.
    fn person(&self) -> Option<i64> {
        match *self {
            Self::Reset { person, .. }
            | Self::Rename { person, .. }
            | Self::Hide { person, .. }
            | Self::Extend { person, .. }
            | Self::Award { person, .. } => Some(person),
            Self::Add { .. } | Self::Rejudge(_) | Self::ShowScoreboard(_) => None,
        }
    }

    fn affected(&self) -> Vec<i64> {
        match self {
            Self::Rejudge(submissions) => submissions.iter().map(|submission| submission.person).collect(),
            _ => Vec::from_iter(self.person()),
        }
    }

    /// Returns the person whom it is about, who may be new.
    async fn write(&self, connection: &mut AnyConnection) -> Result<Option<i64>> {
        match self {
            Self::Add { name, token_hash, is_organizer } => {
                return people::insert(connection, name, token_hash, *is_organizer).await.map(Some);
            }
            Self::Reset { person, token_hash } => people::replace_token(connection, *person, token_hash).await?,
            Self::Rename { person, name } => people::rename(connection, *person, name).await?,
            Self::Hide { person, is_hidden } => people::hide(connection, *person, *is_hidden).await?,
            Self::Extend { person, series, by } => people::extend(connection, *person, series, *by).await?,
            Self::Award { person, award } => awards::replace(connection, *person, award).await?,
            Self::Rejudge(changed) => submissions::replace_judgements(connection, changed).await?,
            Self::ShowScoreboard(audience) => audience::replace(connection, *audience).await?,
        }
        Ok(self.person())
    }
}

impl Store {
    /// Stores all the edits, or none. Those of a command have no `author`.
    pub(crate) async fn apply(&self, edits: &[Edit], author: Option<&Person>, now: Timestamp) -> Result<()> {
        let mut transaction = self.begin().await?;
        // People's rows are locked first and by id, as for uploads, so two transactions cannot deadlock.
        for person in BTreeSet::from_iter(edits.iter().flat_map(|edit| edit.action.affected())) {
            people::revise(&mut transaction, person).await?;
        }
        for Edit { action, description } in edits {
            let person = action.write(&mut transaction).await?;
            query("INSERT INTO log (made_at, author, person, message, message_parts) VALUES ($1, $2, $3, $4, $5)")
                .bind(now.as_microsecond())
                .bind(author.map_or("", |author| &author.name))
                .bind(person)
                .bind(description.to_string())
                .bind(description.stored_parts())
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await.map_err(Into::into)
    }

    /// The log's lines with ids below `before`, about one person or about anything, the newest first.
    pub(crate) async fn log(&self, person: Option<i64>, before: Option<i64>, limit: usize) -> Result<Vec<LogEntry>> {
        let select = query_as(
            "SELECT id, made_at, author, message, message_parts FROM log
             WHERE ($1 = 0 OR person = $1) AND id < $2 ORDER BY id DESC LIMIT $3",
        );
        let select = select.bind(person.unwrap_or(0)).bind(before.unwrap_or(i64::MAX)).bind(limit as i64);
        let entry = |(id, made_at, author, english, parts): (i64, i64, String, String, String)| {
            let author = Some(author).filter(|name| !name.is_empty());
            Ok(LogEntry {
                id,
                made_at: time_from(made_at)?,
                author,
                description: Message::from_stored(english, &parts),
            })
        };
        select.fetch_all(&self.pool).await?.into_iter().map(entry).collect()
    }
}

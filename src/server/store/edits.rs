//! Organizers' changes. Each is stored together with its line in the log.

use std::collections::BTreeSet;

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::audience::{self, Audience};
use super::awards;
use super::convert::time_from;
use super::erasure;
use super::people::{self, Person};
use super::pool::{Store, take_turn};
use super::submissions::{self, Submission};
use crate::base::{Message, Result};
use crate::scoring::{Award, Extension};

/// Longer than a session, with which a form's key ends.
const FORMS_KEPT_MICROSECONDS: i64 = 31 * 86_400 * 1_000_000;

/// The form that asks for some edits.
pub(crate) struct SentForm<'a> {
    /// The same for each time that it is sent.
    pub(crate) id: &'a str,
    pub(crate) author: &'a Person,
    /// The hash of the author's cookie. That session outlasts a new token, so that the author can read the token.
    pub(crate) session: &'a str,
    /// The page that it leads to.
    pub(crate) next: &'a str,
}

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
    SetOrganizer { person: i64, is_organizer: bool },
    Erase { person: i64 },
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
    /// The one person whom it is about, if they are there both before and after it.
    fn person(&self) -> Option<i64> {
        match *self {
            Self::Reset { person, .. }
            | Self::Rename { person, .. }
            | Self::Hide { person, .. }
            | Self::SetOrganizer { person, .. }
            | Self::Extend { person, .. }
            | Self::Award { person, .. } => Some(person),
            Self::Add { .. } | Self::Erase { .. } | Self::Rejudge(_) | Self::ShowScoreboard(_) => None,
        }
    }

    fn affected(&self) -> Vec<i64> {
        match self {
            Self::Rejudge(submissions) => submissions.iter().map(|submission| submission.person).collect(),
            Self::Erase { person } => vec![*person],
            _ => Vec::from_iter(self.person()),
        }
    }

    /// The person who is no organizer after it.
    fn deposed(&self) -> Option<i64> {
        match *self {
            Self::Erase { person } | Self::SetOrganizer { person, is_organizer: false } => Some(person),
            _ => None,
        }
    }

    /// Returns the person whom it is about, who may be new.
    async fn write(&self, connection: &mut AnyConnection, session: &str) -> Result<Option<i64>> {
        if let Some(person) = self.deposed() {
            people::keep_an_organizer(connection, person).await?;
        }
        match self {
            Self::Add { name, token_hash, is_organizer } => {
                return people::insert(connection, name, token_hash, *is_organizer).await.map(Some);
            }
            Self::Reset { person, token_hash } => {
                people::replace_token(connection, *person, token_hash, session).await?
            }
            Self::SetOrganizer { person, is_organizer } => {
                people::set_organizer(connection, *person, *is_organizer).await?
            }
            Self::Erase { person } => erasure::erase(connection, *person).await?,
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
    /// Stores all the edits, or none. Those of a command have no `form`, and those of a form are stored only once.
    pub(crate) async fn apply(&self, edits: &[Edit], form: Option<&SentForm<'_>>, now: Timestamp) -> Result<()> {
        let mut transaction = self.begin().await?;
        take_turn(&mut transaction).await?;
        if let Some(SentForm { id, next, .. }) = form {
            let forget =
                query("DELETE FROM sent_forms WHERE sent_at < $1").bind(now.as_microsecond() - FORMS_KEPT_MICROSECONDS);
            forget.execute(&mut *transaction).await?;
            let note = query("INSERT INTO sent_forms VALUES ($1, $2, $3) ON CONFLICT DO NOTHING").bind(*id);
            if note.bind(now.as_microsecond()).bind(*next).execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(());
            }
        }
        // People's rows are locked first and by id, as for uploads, so two transactions cannot deadlock.
        for person in BTreeSet::from_iter(edits.iter().flat_map(|edit| edit.action.affected())) {
            people::revise(&mut transaction, person).await?;
        }
        for Edit { action, description } in edits {
            let person = action.write(&mut transaction, form.map_or("", |form| form.session)).await?;
            query("INSERT INTO log (made_at, author, person, message, message_parts) VALUES ($1, $2, $3, $4, $5)")
                .bind(now.as_microsecond())
                .bind(form.map_or("", |form| &form.author.name))
                .bind(person)
                .bind(description.to_string())
                .bind(description.stored_parts())
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await.map_err(Into::into)
    }

    /// Where the form has led, if it has been stored.
    pub(crate) async fn page_after(&self, form: &str) -> Result<Option<String>> {
        let select = query_scalar("SELECT next FROM sent_forms WHERE id = $1").bind(form);
        select.fetch_optional(&self.pool).await.map_err(Into::into)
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

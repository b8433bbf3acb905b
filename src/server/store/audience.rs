//! The setting of who may see the scoreboard.

use sqlx::{AnyConnection, query};

use super::people::Person;
use super::pool::Store;
use crate::base::{Error, Message, Result, message};

/// Who may see the scoreboard. Organizers always may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Everybody,
    Contestants,
    Organizers,
}

impl Audience {
    pub(crate) const ALL: [Self; 3] = [Self::Everybody, Self::Contestants, Self::Organizers];

    /// Its name in the database, in commands and in forms.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Everybody => "everybody",
            Self::Contestants => "contestants",
            Self::Organizers => "organizers",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|audience| audience.name() == name)
    }

    pub(crate) fn describe(self) -> Message {
        match self {
            Self::Everybody => message!("Everybody can see the scoreboard, without signing in."),
            Self::Contestants => message!("Only contestants and organizers can see the scoreboard."),
            Self::Organizers => message!("Only organizers can see the scoreboard."),
        }
    }

    /// Anybody can become a guest, so a guest counts as a stranger.
    pub(crate) fn includes(self, person: Option<&Person>) -> bool {
        match self {
            Self::Everybody => true,
            Self::Contestants => person.is_some_and(|person| !person.is_guest),
            Self::Organizers => person.is_some_and(|person| person.is_organizer),
        }
    }
}

impl Store {
    pub(crate) async fn audience(&self) -> Result<Audience> {
        Audience::from_name(&self.setting("scoreboard").await?)
            .ok_or_else(|| Error::new("the database holds an unknown audience of the scoreboard"))
    }
}

pub(super) async fn replace(connection: &mut AnyConnection, audience: Audience) -> Result<()> {
    let update = query("UPDATE settings SET value = $1 WHERE name = 'scoreboard'").bind(audience.name());
    update.execute(connection).await.map(drop).map_err(Into::into)
}

//! What an organizer does to the database from the command line, also while servers run.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use tokio::runtime::{self, Runtime};

use super::rejudge::{self, Rejudged};
use super::rules::Rules;
use super::store::{Address, IfMissing, Person, Store};
use super::workers::start_runtime;
use super::{standings, token};
use crate::base::text::{escape, nearest, normalize_name, quote};
use crate::base::{Context, Error, Result, fail};
use crate::config::Contest;
use crate::scoring::Standing;

const MAX_NAME_CHARS: usize = 100;
const VOID_TOKENS: &str = "the tokens just shown were not stored and do not work";

/// A name with its token. Only a hash is stored, so a token is delivered first: a failure then changes
/// nothing, and no lock is held while a slow reader takes it.
pub(crate) type NewToken = (String, String);

/// An organizer's blocking connection to the database.
pub(crate) struct Admin {
    store: Store,
    runtime: Runtime,
}

impl Admin {
    pub(crate) fn open(address: &Address, if_missing: IfMissing) -> Result<Self> {
        let runtime = start_runtime(runtime::Builder::new_current_thread())?;
        Ok(Self { store: runtime.block_on(Store::open(address, if_missing))?, runtime })
    }

    /// Everybody, in the order in which they were added.
    pub(crate) fn people(&self) -> Result<Vec<Person>> {
        self.runtime.block_on(self.store.people())
    }

    /// The people with these names, each once. Fails on a name that nobody has.
    pub(crate) fn find(&self, names: &[String]) -> Result<Vec<Person>> {
        let people = self.people()?;
        let mut seen = HashSet::new();
        let find = |name: String| {
            people.iter().find(|person| person.name == name).cloned().ok_or_else(|| {
                let advice = match nearest(&name, people.iter().map(|person| person.name.as_str())) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "`odjudge contestant list` shows the names".to_owned(),
                };
                Error::new(format_args!("there is no contestant `{}`; {advice}", escape(&name)))
            })
        };
        names.iter().map(|name| normalize_name(name)).filter(|name| seen.insert(name.clone())).map(find).collect()
    }

    /// Adds all or none, once `deliver` has taken their tokens.
    pub(crate) fn add(
        &self,
        names: &[String],
        is_organizer: bool,
        deliver: impl FnOnce(&[NewToken]) -> Result<()>,
    ) -> Result<()> {
        let known: HashSet<_> = self.people()?.into_iter().map(|person| person.name).collect();
        let added = Vec::from_iter(names.iter().map(|name| (normalize_name(name), token::fresh())));
        let mut seen = HashSet::new();
        for (name, _) in &added {
            if name.is_empty() || name.chars().count() > MAX_NAME_CHARS || escape(name) != *name {
                let name = quote(name.as_bytes());
                fail!("{name} cannot be a name; give 1 to {MAX_NAME_CHARS} characters, and no control characters");
            }
            if !seen.insert(name) {
                fail!("{name} is given twice, so nobody was added");
            }
            if known.contains(name) {
                fail!("{name} exists already, so nobody was added; `odjudge contestant reset` gives a new token");
            }
        }
        deliver(&added).context(|| "nobody was added, because the tokens would be lost")?;
        let hashed = Vec::from_iter(added.iter().map(|(name, token)| (name.as_str(), token::hash(token))));
        self.runtime.block_on(self.store.add_people(&hashed, is_organizer)).context(|| VOID_TOKENS)
    }

    /// Replaces the people's tokens, once `deliver` has taken the new ones.
    pub(crate) fn reset(&self, people: &[Person], deliver: impl FnOnce(&[NewToken]) -> Result<()>) -> Result<()> {
        let reset = Vec::from_iter(people.iter().map(|person| (person.name.clone(), token::fresh())));
        deliver(&reset).context(|| "the old tokens stay, because the new ones would be lost")?;
        let hashed = people.iter().zip(&reset).map(|(person, (_, token))| (person.id, token::hash(token)));
        self.runtime.block_on(self.store.replace_tokens(&Vec::from_iter(hashed))).context(|| VOID_TOKENS)
    }

    pub(crate) fn extend(&self, people: &[Person], series: &[&str], by: SignedDuration) -> Result<()> {
        self.runtime.block_on(self.store.extend(people, series, by))
    }

    /// Whether the server was last started as a practice site.
    pub(crate) fn is_practice(&self) -> Result<bool> {
        self.runtime.block_on(self.store.is_practice())
    }

    pub(crate) fn standings(&self, contest: Contest, now: Timestamp) -> Result<Vec<Standing>> {
        let rules = Arc::new(Rules::new(contest, self.is_practice()?)?);
        self.runtime.block_on(standings::standings(&self.store, &rules, now))
    }

    /// The ids of tasks that have submissions but are not in `contest`.
    pub(crate) fn tasks_missing_from(&self, contest: &Contest) -> Result<Vec<String>> {
        let mut ids = self.runtime.block_on(self.store.submitted_tasks())?;
        ids.retain(|id| contest.tasks.iter().all(|task| task.info.id != *id));
        Ok(ids)
    }

    /// Judges a task's uploads again and stores nothing. `progress` gets the number done, and of all.
    pub(crate) fn rejudge(&self, contest: Contest, task: &str, progress: impl Fn(usize, usize)) -> Result<Rejudged> {
        let contest = Contest { tasks: vec![contest.find(task)?], ..contest };
        let rules = Rules::new(contest, self.is_practice()?)?;
        self.runtime.block_on(rejudge::rejudge(&self.store, &rules, progress))
    }

    /// Stores all the changes, or none.
    pub(crate) fn apply(&self, rejudged: &Rejudged) -> Result<()> {
        let changed = Vec::from_iter(rejudged.changes.iter().map(|change| change.submission.clone()));
        self.runtime.block_on(self.store.replace_judgements(&changed))
    }
}

impl Drop for Admin {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}

//! What an organizer does to the database from the command line, also while servers run.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use tokio::runtime::{self, Runtime};

use super::archive::Archive;
use super::edits::{self, NewToken, Tokens};
use super::erasure::Evidence;
use super::rejudge::{self, Rejudged};
use crate::base::text::{escape, nearest, normalize_name};
use crate::base::{Context, Error, Judgement, Result};
use crate::config::Contest;
use crate::scoring::{Award, Score, Standing};
use crate::server::clock::Clock;
use crate::server::rules::{OwnWork, Rules, Scorer, standings};
use crate::server::state::InputCache;
use crate::server::store::{Address, Audience, Edit, IfMissing, LogEntry, Person, Store, Submission};
use crate::server::workers::start_runtime;

/// A stored submission with what only organizers are told of it.
pub(crate) struct Inspected {
    pub(crate) submission: Submission,
    pub(crate) owner: Person,
    /// Why the judge failed when it came, if it did.
    pub(crate) cause: Option<String>,
    /// What the task says of it now, with the private part.
    pub(crate) now: Judgement,
}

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

    /// Writes a backup, and leaves the database in its format.
    pub(crate) fn back_up(address: &Address, path: &Path) -> Result<()> {
        let runtime = start_runtime(runtime::Builder::new_current_thread())?;
        let admin = Self { store: runtime.block_on(Store::open_as_it_is(address, IfMissing::Fail))?, runtime };
        admin.runtime.block_on(admin.store.back_up(path))
    }

    pub(crate) fn restore(backup: &Path, address: &Address) -> Result<()> {
        start_runtime(runtime::Builder::new_current_thread())?.block_on(Store::restore(backup, address))
    }

    /// Erases all the people, or none.
    pub(crate) fn erase(&self, people: &[Person]) -> Result<()> {
        let find = |person| self.runtime.block_on(Evidence::of(&self.store, person));
        let evidence = people.iter().map(find).collect::<Result<Vec<_>>>()?;
        self.apply(&Vec::from_iter(people.iter().map(edits::erase)))?;
        Vec::from_iter(evidence.into_iter().map(|own| self.runtime.block_on(own.destroy(&self.store))))
            .into_iter()
            .collect()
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

    pub(crate) fn find_one(&self, name: &str) -> Result<Person> {
        Ok(self.find(&[name.to_owned()])?.remove(0))
    }

    /// Stores and logs all the edits, or none.
    pub(crate) fn apply(&self, edits: &[Edit]) -> Result<()> {
        self.runtime.block_on(self.store.apply(edits, None, Clock::system().now()))
    }

    /// Passes the tokens to `deliver`, and then stores them. So tokens that could not be shown change nothing, and a
    /// slow reader holds no lock.
    pub(crate) fn hand_out(&self, tokens: Tokens, deliver: impl FnOnce(&[NewToken]) -> Result<()>) -> Result<()> {
        deliver(&tokens.shown).context(|| "nothing was changed, because the new tokens would be lost")?;
        self.apply(&tokens.edits).context(|| "the tokens just shown were not stored and do not work")
    }

    /// The organizers' change log, newest first.
    pub(crate) fn log(&self) -> Result<Vec<LogEntry>> {
        self.runtime.block_on(self.store.log(None, None, i64::MAX as usize))
    }

    pub(crate) fn audience(&self) -> Result<Audience> {
        self.runtime.block_on(self.store.audience())
    }

    pub(crate) fn awards(&self, person: &Person) -> Result<Vec<Award>> {
        self.runtime.block_on(self.store.awards_of(person.id))
    }

    /// Whether the server was last started as a practice site.
    pub(crate) fn is_practice(&self) -> Result<bool> {
        self.runtime.block_on(self.store.is_practice())
    }

    pub(crate) fn standings(&self, contest: Contest) -> Result<Vec<Standing>> {
        let rules = Arc::new(Rules::new(contest, self.is_practice()?)?);
        self.runtime.block_on(standings(&self.store, rules, Clock::system().now()))
    }

    /// One person's result in every task.
    pub(crate) fn score(&self, contest: Contest, person: &Person) -> Result<Score> {
        let rules = Arc::new(Rules::new(contest, self.is_practice()?)?);
        let scorer = self.runtime.block_on(Scorer::read(rules, &self.store))?;
        Ok(self.runtime.block_on(OwnWork::read(&self.store, person))?.score(&scorer))
    }

    /// The ids of tasks that have submissions or points by hand but are not in `contest`.
    pub(crate) fn tasks_missing_from(&self, contest: &Contest) -> Result<Vec<String>> {
        let mut ids = self.runtime.block_on(self.store.submitted_tasks())?;
        ids.extend(self.runtime.block_on(self.store.awards(None))?.into_iter().map(|(_, award)| award.task));
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| contest.tasks.iter().all(|task| task.info.id != *id));
        Ok(ids)
    }

    /// Judges a task's uploads again and stores nothing. `progress` gets the number done, and of all.
    pub(crate) fn rejudge(&self, contest: Contest, task: &str, progress: impl Fn(usize, usize)) -> Result<Rejudged> {
        let rules = rejudge::rules_of(contest, task, self.is_practice()?)?;
        self.runtime.block_on(rejudge::rejudge(&self.store, rules, None, progress))
    }

    pub(crate) fn inspect(&self, contest: Contest, id: i64) -> Result<Inspected> {
        let (store, unknown) = (&self.store, || Error::new(format_args!("there is no submission {id}")));
        self.runtime.block_on(async {
            let submission = store.submission(id).await?.ok_or_else(unknown)?;
            let (attempt, inputs) = (store.attempt(submission.attempt).await?, InputCache::new(&store.secret().await?));
            let output = store.upload(id).await?.decompress(&submission)?;
            let explained = rejudge::rules_of(contest, &submission.task, false)
                .and_then(|rules| inputs.explain(&rules.tasks[0], &attempt, &output))
                .and_then(|explained| explained.ok_or_else(|| Error::new("the task no longer makes its input")));
            let now = explained.map_or_else(Judgement::judge_error, |explained| explained.judgement);
            let owner = store.person(submission.person).await?.ok_or_else(unknown)?;
            Ok(Inspected { submission, owner, cause: store.cause(id).await?, now })
        })
    }

    /// Passes the zip of all uploads to `write`, piece by piece, and returns their number.
    pub(crate) fn archive(&self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<usize> {
        let mut archive = self.runtime.block_on(Archive::start(self.store.clone()))?;
        while let Some(piece) = self.runtime.block_on(archive.next())? {
            write(&piece)?;
        }
        Ok(archive.count())
    }
}

impl Drop for Admin {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}

//! Which seed a command makes its inputs from.

use std::path::Path;

use super::common::Common;
use super::log;
use crate::base::{Context, Result, Seed, decode, fail, message};
use crate::config::Contest;
use crate::system::file;
use crate::test_set::Stored;

const SEED_VARIABLE: &str = "ODJUDGE_SEED";

pub(super) struct ChosenSeed {
    pub(super) seed: Seed,
    pub(super) is_practice: bool,
}

impl Common {
    /// The seed for trying tasks and programs out, or that of one `contestant`. The practice seed stands in for a
    /// missing secret, so that a fresh clone works.
    pub(super) fn seed(&self, contest: &Contest, contestant: Option<&str>) -> Result<ChosenSeed> {
        let secret = self.secret(contest)?;
        match (&secret, &contest.seed_file) {
            (Some(_), _) => {}
            _ if !contest.uses_seed() => {}
            (None, Some(path)) => {
                let name = file::name(path);
                log::warning(message!("using the public practice seed, because the secret {name} is missing", name));
            }
            (None, None) => log::note(message!(
                "using the public practice seed; give your own with --seed, --seed-file or ODJUDGE_SEED"
            )),
        }
        let is_practice = secret.is_none() && contest.uses_seed();
        let seed = secret.unwrap_or_else(|| Seed::new(contest.practice_seed.trim()));
        match contestant {
            Some(name) if name.trim().is_empty() => fail!("the contestant's name is empty"),
            Some(name) => {
                // A person keeps their inputs when their name is respelled.
                let stored = Stored::find(&contest.tests_folder(), self.max_bytes())?;
                let own = stored.as_ref().and_then(|stored| stored.of(Some(name)).ok()?.manifest.seed_name());
                Ok(ChosenSeed { seed: seed.for_contestant(own.unwrap_or(name)), is_practice })
            }
            None => Ok(ChosenSeed { seed, is_practice }),
        }
    }

    /// The seed for handing out and for grading. Fails where the contest's secret is missing.
    pub(super) fn real_seed(&self, contest: &Contest, contestant: Option<&str>) -> Result<ChosenSeed> {
        self.require_secret(contest).and_then(|()| self.seed(contest, contestant))
    }

    pub(super) fn require_secret(&self, contest: &Contest) -> Result<()> {
        if let (Some(path), None) = (&contest.seed_file, self.secret(contest)?) {
            fail!(message!(
                "the contest's secret {name} is missing; restore it from your copy, or give the seed with --seed-file",
                name = file::name(path)
            ));
        }
        Ok(())
    }

    /// From a flag, else from the contest's `seed_file` or the environment, which must agree.
    pub(super) fn secret(&self, contest: &Contest) -> Result<Option<Seed>> {
        let (given, has_flag) = (self.given_seed()?, self.has_seed_flag());
        let path = contest.seed_file.as_deref().filter(|path| !has_flag && path.symlink_metadata().is_ok());
        let Some(path) = path else { return Ok(given) };
        let stored = seed_of(&self.seed_text_in(path)?).context(|| file::name(path))?;
        if given.is_some_and(|given| given != stored) {
            let name = file::name(path);
            fail!(
                "{SEED_VARIABLE} and {name} hold different secrets; unset the variable, or choose with --seed-file or --seed"
            );
        }
        Ok(Some(stored))
    }

    pub(super) fn has_seed_flag(&self) -> bool {
        self.seed.is_some() || self.seed_file.is_some()
    }

    /// From the flags or the environment.
    pub(super) fn given_seed(&self) -> Result<Option<Seed>> {
        let text = match (&self.seed, &self.seed_file, std::env::var_os(SEED_VARIABLE)) {
            (Some(_), Some(_), _) => fail!("give either --seed or --seed-file, not both"),
            (Some(text), None, _) => text.clone(),
            (None, Some(path), _) => self.seed_text_in(path)?,
            // A CI secret that is not set up comes as an empty variable, and must not pass for a seed.
            (None, None, Some(text)) if text.is_empty() => fail!("{SEED_VARIABLE} is set but empty"),
            (None, None, Some(text)) => text.to_string_lossy().into_owned(),
            (None, None, None) => return Ok(None),
        };
        seed_of(&text).map(Some)
    }

    fn seed_text_in(&self, path: &Path) -> Result<String> {
        decode::to_string(&self.read(path)?).context(|| file::name(path))
    }
}

/// Spacing around the text does not count, so a file and a flag give the same inputs.
fn seed_of(text: &str) -> Result<Seed> {
    if text.trim().is_empty() {
        fail!("the seed is empty");
    }
    Ok(Seed::new(text.trim()))
}

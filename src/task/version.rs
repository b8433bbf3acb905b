//! Which version of a built-in generator makes a task's inputs.
//!
//! The first that applies: a subtask's own `generator_version`; `--generator-version`; the task's
//! `generator_version`; that of a stored set, the lock or the database; the latest. An organizer's
//! generator has no part in this: its `generator_version` only changes its seeds.

use std::str::FromStr;

use super::assembly::Task;

/// The value of `--generator-version`.
#[derive(Clone, Copy)]
pub(crate) enum WantedVersion {
    Number(u32),
    Latest,
}

impl FromStr for WantedVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(number @ 1..) => Ok(Self::Number(number)),
            _ if text.eq_ignore_ascii_case("latest") => Ok(Self::Latest),
            _ => Err("give a number from 1, or `latest`"),
        }
    }
}

impl Task {
    /// The latest version of its built-in generator, if it uses one.
    pub(crate) fn latest_version(&self) -> Option<u32> {
        Some(self.recipe.subtasks.iter().find_map(|own| self.recipe.built_in_generator(own))?.latest_version)
    }

    /// The version that makes its inputs, where a stored set has `recorded` one.
    pub(crate) fn version(&self, recorded: Option<u32>) -> u32 {
        match self.latest_version() {
            Some(latest) => self.info.built_in_version.or(recorded).or(self.info.stored_version).unwrap_or(latest),
            None => self.info.generator_version,
        }
    }

    /// The same task, with the version that it was handed out or locked in.
    pub(crate) fn with_stored_version(mut self, version: u32) -> Self {
        self.info.stored_version = Some(version);
        Self::new(self.info, self.recipe)
    }

    /// The same task with another version of its built-in generator, if it uses one.
    pub(crate) fn with_version(mut self, wanted: WantedVersion) -> Self {
        let Some(latest) = self.latest_version() else { return self };
        self.info.built_in_version = Some(match wanted {
            WantedVersion::Number(number) => number,
            WantedVersion::Latest => latest,
        });
        Self::new(self.info, self.recipe)
    }
}

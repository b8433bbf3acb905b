//! The programs of a task that contestants get: a public judge and a picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assembly::Task;
use super::recipe::Recipe;
use crate::base::{Result, Seed, fail};
use crate::parts::Origin;
use crate::program::{Code, Program, build};
use crate::system::file::{self, MIB, tidy};
use crate::system::sandbox::Policy;

const MAX_FILE_BYTES: u64 = 256 * MIB;

/// The files of some programs, laid out as the organizer has them. Paths have `/` on every platform.
#[derive(Default)]
pub(crate) struct PublicFiles {
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// The folder among them in which the programs start.
    pub(crate) start: String,
}

impl Recipe {
    pub(crate) fn public_judge(&self) -> Option<&Program> {
        self.judge().filter(|_| self.public.judge).map(|judge| &judge.program)
    }

    pub(crate) fn public_picture(&self) -> Option<&Program> {
        self.picture.as_ref().filter(|_| self.public.picture)
    }

    pub(crate) fn public_programs(&self) -> impl Iterator<Item = &Program> {
        self.public_judge().into_iter().chain(self.public_picture())
    }

    /// The files that would give a solution or an answer away.
    fn secret_files(&self) -> Vec<PathBuf> {
        let is_secret = |program: &&Program| !self.public_programs().any(|public| std::ptr::eq(public, *program));
        let programs = self.programs().filter(is_secret).flat_map(|it| build::main_files(&self.folder, &it.code));
        let answers = self.subtasks.iter().flat_map(|own| &own.files).filter_map(|input| self.answer_beside(input));
        let texts = self.statement.iter().chain(&self.editorial).flat_map(|text| text.versions());
        let inputs = self.subtasks.iter().flat_map(|own| &own.files);
        let of_contest = ["tasks.toml", "tasks.lock", "tests"].map(|name| self.folders.contest.join(name));
        let named = inputs.chain(texts).map(|path| self.folder.join(path));
        programs.chain(answers).chain(named).chain(of_contest).chain(self.folders.private.clone()).collect()
    }
}

impl Task {
    /// What these public `programs` are made of. Fails if one names a secret of any of the contest's `tasks`.
    pub(crate) fn public_files<'a>(
        &self,
        programs: impl IntoIterator<Item = &'a Program>,
        tasks: &[Arc<Self>],
    ) -> Result<PublicFiles> {
        let (folder, mut paths) = (tidy(&self.recipe.folder), Vec::new());
        for program in programs {
            let (name, own) = (program.name(), build::files(&folder, &program.code)?);
            if matches!(&program.code, Code::Source(build) if build.paths.iter().any(|path| path.is_absolute())) {
                fail!("`{name}` is public, so its path must start in the folder of tasks.toml");
            }
            if let Some(secret) = self.first_secret(&own, tasks) {
                fail!(
                    "`{name}` is given to contestants, but it uses {}, which must stay secret; move what they share \
                     into a file of its own, or set `public = false`",
                    file::name(secret.strip_prefix(&folder).unwrap_or(secret))
                );
            }
            paths.extend(own);
        }
        paths.sort();
        paths.dedup();
        let root = folder.ancestors().find(|root| paths.iter().all(|path| path.starts_with(root))).unwrap_or(&folder);
        let from_root = |path: &Path| with_slashes(path.strip_prefix(root).unwrap_or(path));
        let read = |path: &PathBuf| Ok((from_root(path), file::read(path, MAX_FILE_BYTES)?.to_vec()));
        Ok(PublicFiles { files: paths.iter().map(read).collect::<Result<_>>()?, start: from_root(&folder) })
    }

    fn first_secret<'a>(&self, paths: &'a [PathBuf], tasks: &[Arc<Self>]) -> Option<&'a PathBuf> {
        let secrets = tasks.iter().flat_map(|task| task.recipe.secret_files());
        let secrets = Vec::from_iter(secrets.filter_map(|path| path.canonicalize().ok()));
        let is_listed = |path: PathBuf| secrets.iter().any(|secret| path.starts_with(secret));
        let mut access = self.recipe.access();
        access.own.extend(paths.iter().filter_map(|path| Some(path.parent()?.to_owned())));
        let policy = Policy::new(&access);
        paths.iter().find(|path| path.canonicalize().is_ok_and(is_listed) || !policy.allows_named(path))
    }

    /// Fails if a public judge decides otherwise without the generator's seed, which contestants do not get.
    pub(crate) fn require_seedless_judge(&self, seed: &Seed) -> Result<()> {
        let Some(judge) = self.recipe.public_judge() else { return Ok(()) };
        let tests = self.info.subtasks.iter().map(|subtask| self.tests(subtask.id)).collect::<Result<Vec<_>>>()?;
        let Some(test) = tests.concat().into_iter().find(|&test| self.is_seeded(test).unwrap_or(false)) else {
            return Ok(());
        };
        let seeded = self.generate(test, seed)?;
        let output = seeded.answer().unwrap_or_default();
        let mut seedless = self.open(&seeded.input(), Origin::of_test(test, None))?;
        seedless.set_answer(&output)?;
        let [with, without] = [&seeded, &seedless].map(|it| it.check(&output)).map(|it| (it.verdict, it.measure));
        if with != without {
            fail!("the judge `{}` cannot be public: its verdict depends on the generator's seed", judge.name());
        }
        Ok(())
    }
}

pub(crate) fn with_slashes(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
}

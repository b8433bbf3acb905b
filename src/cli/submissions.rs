//! The options that `score` and `grade` share.

use std::path::PathBuf;

use super::common::Common;
use crate::base::Result;
use crate::config::Contest;
use crate::grading::submission::{Limits, Resubmissions};
use crate::grading::times::Times;
use crate::system::file;
use crate::test_set::Stored;

#[derive(clap::Args)]
pub(super) struct SubmissionArgs {
    /// Judge against this stored test set, not from the seed
    #[arg(long, value_name = "DIR")]
    pub(super) tests: Option<PathBuf>,
    /// Cover only this task or series; may be repeated
    #[arg(long = "task", value_name = "TASK")]
    pub(super) task_names: Vec<String>,
    /// A CSV of when each handed in: columns contestant, time and, if you like, task, file and extension
    #[arg(long, value_name = "FILE")]
    pub(super) times: Option<PathBuf>,
    /// Which of several versions of an output counts [default: none; different ones are malformed]
    #[arg(long, value_name = "WHICH")]
    pub(super) resubmissions: Option<Resubmissions>,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub(super) junit: Option<PathBuf>,
    /// The most that one submission's archives may unpack to
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    max_zip_size: u64,
    /// One submission's archives must have fewer entries than this
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_zip_entries: usize,
    /// Refuse a submission with folders this many levels deep
    #[arg(long, value_name = "N", default_value_t = 32)]
    max_depth: usize,
}

impl SubmissionArgs {
    pub(super) fn stored(&self, common: &Common) -> Result<Option<Stored>> {
        self.tests.as_ref().map(|folder| Stored::open(folder, common.max_bytes())).transpose()
    }

    pub(super) fn times(&self, contest: &Contest) -> Result<Option<Times>> {
        self.times.as_ref().map(|path| Times::read(path, contest)).transpose()
    }

    pub(super) fn limits(&self, common: &Common) -> Limits {
        Limits {
            file_bytes: common.max_bytes(),
            archive_bytes: self.max_zip_size.saturating_mul(file::MIB),
            archive_entries: self.max_zip_entries,
            depth: self.max_depth,
        }
    }
}

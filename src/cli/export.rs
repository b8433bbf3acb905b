//! `odjudge export`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::{Context, Result, fail};
use crate::export::{self, Target};
use crate::interop::hook::{Hook, Reply};
use crate::system::file;
use crate::task::withhold_other_tasks_inputs;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The judge to write for
    #[arg(long, required_unless_present = "hook")]
    format: Option<Format>,
    /// A new or empty folder
    #[arg(long, value_name = "DIR", required_unless_present = "hook")]
    out: Option<PathBuf>,
    /// How an export's programs call odjudge: a role, and the other judge's arguments
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true, conflicts_with_all = ["format", "out"])]
    hook: Vec<String>,
}

impl Args {
    /// Whether the other judge is calling one of an export's programs.
    pub(super) fn is_hook(&self) -> bool {
        !self.hook.is_empty()
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Pisek,
    Kattis,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let mut contest = common.contest()?;
    if args.format.is_none() {
        // An export that names no generator version was made with version 1.
        let first = contest.tasks.iter().map(|task| (task.info.id.clone(), 1)).collect();
        contest = contest.with_stored_versions(&first);
    } else {
        withhold_other_tasks_inputs(&mut contest.tasks);
    }
    let task = contest.find(&args.task)?;
    let (Some(format), Some(out)) = (args.format, args.out) else {
        let hook = Hook { task: &task, max_bytes: common.max_bytes() };
        let reply = export::roles::play(&hook, &Vec::from_iter(args.hook.iter().map(String::as_str)))?;
        // The programs' scratch folders go with them, and nothing is dropped after an exit.
        drop((task, contest));
        return pass_on(&reply);
    };
    let name = file::name(&out);
    let (target, format, kind, test_command) = match format {
        Format::Pisek => (Target::Pisek, "pisek", "a pisek folder", "`pisek test` inside it"),
        Format::Kattis => {
            (Target::Kattis(common.real_seed(&contest, None)?.seed), "kattis", "a Kattis package", "`verifyproblem`")
        }
    };
    if file::is_stdin(&out) {
        fail!("an export is a folder, so it cannot go to standard output");
    }
    export::write(&contest, &task, &target, &out)?;

    let is_short_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let folder = std::fs::canonicalize(&out).context(|| &name)?;
    if matches!(target, Target::Kattis(_))
        && !folder.file_name().and_then(|name| name.to_str()).is_some_and(is_short_name)
    {
        log::warning("Kattis names a problem after its folder, in a-z and 0-9 only; rename this one");
    }
    let id = &task.info.id;
    output::result(
        common,
        || json!({ "task": id, "judge": format, "out": out.to_string_lossy() }),
        || format!("Wrote {id} as {kind} to {name}. Check it with {test_command}.\n"),
    )?;
    Ok(Outcome::Done)
}

/// The other judge's exit codes are not ours.
fn pass_on(reply: &Reply) -> Result<Outcome> {
    output::bytes(&reply.stdout)?;
    std::io::stderr().write_all(reply.stderr.as_bytes()).context(|| "cannot write to standard error")?;
    std::process::exit(reply.exit_code)
}

//! `odjudge input`.

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::{Result, fail};
use crate::task::TestId;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The subtask's number; 3-2 is the second input of subtask 3
    #[arg(value_parser = |text: &str| TestId::parse(text).ok_or("give a subtask's number"))]
    subtask: TestId,
    /// Print this contestant's own input
    #[arg(long, value_name = "NAME")]
    contestant: Option<String>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let task = contest.find(&args.task)?;
    let tests = task.tests(args.subtask.subtask)?;
    if !tests.contains(&args.subtask) {
        let names: Vec<_> = tests.iter().map(TestId::to_string).collect();
        let (id, test, names) = (&task.info.id, args.subtask.to_string(), names.join(", "));
        fail!(message!("{id} has no input {test}; that subtask has {names}", id, test, names));
    }
    let seed = common.real_seed(&contest, args.contestant.as_deref())?.seed;
    output::data(common, "input", &task.generate(args.subtask, &seed)?.data)?;
    Ok(Outcome::Done)
}

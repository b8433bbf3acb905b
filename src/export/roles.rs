//! What an export's programs do when the other judge calls them.
//!
//! An export may be run by a later odjudge, so the roles and their arguments are kept for ever.

use std::path::Path;

use crate::base::{Context, Result, fail};
use crate::interop::hook::{Hook, Reply, prepare};
use crate::interop::kattis::write as kattis;
use crate::interop::pisek::write as pisek;

/// Does what the other judge asks for: `words` are a role and its arguments.
pub(crate) fn play(hook: &Hook, words: &[&str]) -> Result<Reply> {
    match *words {
        ["prepare"] => prepare(hook.task).map(|()| Reply::default()),
        ["solve", ..] => Ok(Reply::printing(hook.task.solve(&hook.stdin()?)?)),
        ["pisek-generate"] => pisek::list_inputs(hook.task),
        ["pisek-generate", name] => pisek::generate(hook.task, name, ""),
        ["pisek-generate", name, seed] => pisek::generate(hook.task, name, seed),
        ["pisek-validate", test] => hook.validate(pisek::subtask_of(hook.task, test)?),
        ["pisek-judge", test, seed] => pisek::judge(hook, test, seed),
        ["kattis-validate"] => hook.validate(None),
        ["kattis-validate", subtask] => hook.validate(Some(subtask.parse().context(|| "the subtask")?)),
        ["kattis-judge", input, answer, feedback, ref flags @ ..] => {
            kattis::judge(hook, [input, answer, feedback].map(Path::new), flags)
        }
        _ => fail!("an export's program cannot be called with `{}`", words.join(" ")),
    }
}

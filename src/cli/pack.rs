//! `odjudge pack`.

use std::path::PathBuf;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::{Result, Verdict, fail, message};
use crate::report;
use crate::run::pack::{self, Packed};
use crate::system::file;
use crate::test_set::handout;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tasks or series [default: all]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// The zip to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    if !args.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
        fail!(message!("--out takes the name of a zip, such as outputs.zip"));
    }
    let (contest, Some(set)) = handout::open(common.contest()?, common.max_bytes())? else {
        fail!(message!("this folder is no handout; go to the folder that the organizers gave you"));
    };
    let Packed { outputs, missing, rejected } =
        pack::write(&contest.select_judged(&args.names)?, &set, &args.out, common.max_bytes())?;
    for task in contest.select(&args.names)?.iter().filter(|task| task.info.is_manual()) {
        log::note(message!("{task} is graded by hand, so it is not in the zip", task = &task.info.id));
    }

    let language = language::chosen();
    let as_json = || {
        let rejected = rejected.iter().map(|(name, judgement)| {
            let mut value = report::json::judgement(judgement, language);
            value["file"] = json!(name);
            value
        });
        let (file, rejected) = (args.out.to_string_lossy(), Vec::from_iter(rejected));
        json!({ "format": 1, "file": file, "outputs": outputs, "missing": missing, "rejected": rejected })
    };
    let as_text = || {
        let (count, all, name) = (outputs.len(), outputs.len() + missing.len(), file::name(&args.out));
        let mut text =
            message!("Outputs packed into {name}: {count} of {all}.", name, count, all).render(language) + "\n";
        if !missing.is_empty() {
            text += &(message!("Missing: {names}", names = missing.join(", ")).render(language) + "\n");
        }
        text.extend(rejected.iter().map(|(name, it)| format!("{name}  {}", report::text::judgement(it, language))));
        text
    };
    output::result(common, as_json, as_text)?;
    let is_doubtful = rejected.iter().any(|(_, judgement)| judgement.verdict == Verdict::JudgeError);
    Ok(Outcome::of(is_doubtful, missing.is_empty() && rejected.is_empty()))
}

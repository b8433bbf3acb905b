//! `odjudge view`.

use std::path::PathBuf;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, output};
use crate::base::decode::decode;
use crate::base::{Context, Message, Result, Verdict, fail, message};
use crate::builtin;
use crate::drawings::page::{self, Heading};
use crate::drawings::picture;
use crate::report;
use crate::system::{file, save};
use crate::task::Origin;
use crate::task::mix_up::{Files, Named};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The input; - is standard input
    input: PathBuf,
    /// An output to judge and draw; - is standard input
    output: Option<PathBuf>,
    /// The HTML file to write; a name that ends in .svg gets a task's picture alone
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The input's subtask, for an organizer's judge or picture that asks
    #[arg(long, value_name = "N")]
    subtask: Option<u32>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let sources: Vec<_> = std::iter::once(&args.input).chain(&args.output).collect();
    if sources.iter().filter(|path| file::is_stdin(path)).count() > 1 {
        fail!(message!("only one of the files can be standard input"));
    }
    if file::is_stdin(&args.out) {
        fail!(message!("--out takes the name of a file, such as view.html"));
    }
    if let Ok(out) = args.out.canonicalize()
        && sources.iter().any(|path| path.canonicalize().is_ok_and(|source| source == out))
    {
        let name = file::name(&args.out);
        fail!(message!("the page would overwrite {name}; give --out another name, such as view.html", name));
    }
    let task = common.contest()?.find(&args.task)?;
    let drawing = task.recipe.built_in.and_then(|built_in| built_in.drawing.as_ref()).filter(|_| !task.has_picture());
    if drawing.is_none() && !task.has_picture() {
        let drawn = builtin::ALL.iter().filter(|task| task.drawing.is_some()).map(|task| Message::from(task.name));
        let drawn = drawn.reduce(|one, other| message!("{one} and {other}", one, other)).unwrap_or("".into());
        fail!(message!(
            "{task} has no drawing; `view` draws a task with a `picture`, and the built-in tasks {drawn}",
            task = &task.info.id,
            drawn
        ));
    }
    let wants_svg = args.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg"));
    if wants_svg && drawing.is_some() {
        fail!(message!("--out takes the name of a file, such as view.html"));
    }

    let read = |path| common.read(path).map(|bytes| Named { path, bytes });
    let (input, answer) = (read(&args.input)?, args.output.as_deref().map(read).transpose()?);
    let origin = Origin::of_subtask(args.subtask.map(|id| task.info.subtask(id).map(|_| id)).transpose()?);
    let files = Files { task: &task, origin, input: &input, answer: None };
    let judgement =
        answer.as_ref().filter(|_| task.recipe.checks_any_output()).map(|answer| files.judge(answer)).transpose()?;
    let instance = task.open(&input.bytes, origin).context(|| file::told_name(&args.input))?;

    // Without their folders, since the page may be passed on.
    let names: Vec<_> = sources.iter().map(|path| file::name(path.file_name().map_or(path, AsRef::as_ref))).collect();
    let (files, language) = (names.join(" · "), language::chosen());
    let heading =
        Heading { title: task.info.title.get(language), files: &files, judgement: judgement.as_ref(), language };
    let page = match drawing {
        Some(drawing) => {
            drop(instance);
            let input = decode(&input.bytes).context(|| file::told_name(&args.input))?;
            let answer = answer.as_ref().map(|answer| decode(&answer.bytes).unwrap_or_default());
            page::render(drawing, &heading, &input, answer.as_deref()).context(|| file::told_name(&args.input))?.into()
        }
        None => match task.picture(&instance, answer.as_ref().map_or(&[], |answer| &answer.bytes)) {
            Ok(svg) if wants_svg => svg.unwrap_or_default(),
            Ok(svg) => picture::page(&heading, &svg.unwrap_or_default())?.into(),
            // A picture need not cope with an output that the judge rejects, so that verdict is the likely cause.
            Err(error) => {
                let verdict = judgement.iter().map(|judgement| report::text::judgement(judgement, language));
                verdict.filter(|_| !common.json).try_for_each(output::text)?;
                return Err(error);
            }
        },
    };
    save::whole(&args.out, &page)?;

    let as_json = || {
        let mut value = judgement.as_ref().map_or(json!({}), |judgement| report::json::judgement(judgement, language));
        value["file"] = json!(args.out.to_string_lossy());
        value
    };
    let as_text = || {
        let verdict = judgement.as_ref().map(|judgement| report::text::judgement(judgement, language));
        let wrote = message!("Wrote {name}; open it in a browser.", name = file::name(&args.out));
        format!("{}{}\n", verdict.unwrap_or_default(), wrote.render(language))
    };
    output::result(common, as_json, as_text)?;
    Ok(Outcome::of(judgement.is_some_and(|judgement| judgement.verdict == Verdict::JudgeError), true))
}

//! An organizer's judge or picture in a browser. The page runs it; how it is called and what its reply means are
//! decided here, by the code that the command uses.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::rules::Calling;
use crate::base::{Error, Judgement, Points, Result, fail};
use crate::judges;
use crate::judges::protocol::{JudgeArguments, JudgeProtocol, JudgeReply, ScoreFiles};
use crate::parts::{Argument, CheckerPart, Question, TextFormat, check_text, picture};

/// Where templates/site/python_worker.js puts the input and the output, and finds what the program has written.
const FOLDER: &str = "/odjudge";
const SHOWN_LINES: usize = 8;

/// How a program ended.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Finished {
    code: i32,
    stdout: String,
    stderr: String,
    /// Those in its output folder, by name.
    files: BTreeMap<String, String>,
}

impl Calling {
    fn judge_protocol(&self) -> Result<Option<&'static JudgeProtocol>> {
        let find =
            |name: &String| judges::named(name).ok_or_else(|| Error::new(format_args!("unknown protocol {name}")));
        self.protocol.as_ref().map(find).transpose()
    }

    /// The program's `args`, `env` and the path of its `stdin`.
    pub(super) fn invocation(&self) -> Result<Value> {
        let [input, output] = ["input", "output"].map(|name| Argument::File(name, b""));
        let files = JudgeArguments { test: self.subtask, seed: None, input: Some(input), answer: None, output };
        let protocol = self.judge_protocol()?;
        let invocation = protocol.map_or_else(|| picture::invocation(b"", b""), |protocol| (protocol.invoke)(files));
        let spell = |argument: &Argument| match argument {
            Argument::Text(text) => text.to_string_lossy().into_owned(),
            Argument::File(name, _) => format!("{FOLDER}/{name}"),
            Argument::OutputFolder => format!("{FOLDER}/files"),
            Argument::OutputFile(name) => format!("{FOLDER}/files/{name}"),
        };
        let fill = |word: &String| match word.as_str() {
            "{input}" | "{output}" | "{answer}" => format!("{FOLDER}/{}", word.trim_matches(['{', '}'])),
            _ => word.clone(),
        };
        let mut args: Vec<_> = match &self.args {
            Some(words) => words.iter().map(fill).collect(),
            None => invocation.args.iter().map(spell).collect(),
        };
        args.extend(["--group".to_owned(), self.subtask.to_string()].into_iter().filter(|_| self.asks_for_group));
        let env = Map::from_iter(invocation.env.iter().map(|(name, value)| ((*name).to_owned(), spell(value).into())));
        Ok(json!({ "args": args, "env": env, "stdin": invocation.stdin.as_ref().map(spell) }))
    }
}

impl Finished {
    fn fault(&self, role: &str, what: &str) -> Error {
        let lines = Vec::from_iter(self.stderr.lines());
        let said =
            String::from_iter(lines[lines.len().saturating_sub(SHOWN_LINES)..].iter().flat_map(|line| ["\n  ", line]));
        Error::new(format_args!("the {role} {what}{said}"))
    }

    pub(super) fn svg(&self) -> Result<Vec<u8>> {
        if self.code != 0 {
            return Err(self.fault("picture", &format!("exited with code {}", self.code)));
        }
        picture::svg(&self.stdout).map_err(|breach| self.fault("picture", &breach))
    }
}

/// A judge that has run already.
pub(super) struct FinishedJudge {
    pub(super) calling: Calling,
    pub(super) finished: Finished,
}

impl CheckerPart for FinishedJudge {
    fn check(&self, question: &Question) -> Result<Judgement> {
        let Self { calling, finished } = self;
        let (Some(protocol), Some(max_points)) = (calling.judge_protocol()?, Points::parse(&calling.points)) else {
            fail!("the page has no rules for the judge");
        };
        let reply = JudgeReply {
            code: finished.code,
            stdout: finished.stdout.as_bytes(),
            stderr: &finished.stderr.replace("\r\n", "\n"),
            feedback: &|name| Some(finished.files.get(name)?.replace("\r\n", "\n")),
            score_files: ScoreFiles::Optional,
            max_points: &max_points,
            decimals: None,
            is_zero_partial: false,
        };
        let read = |_: &[u8]| protocol.judgement(calling.objective, &reply).map_err(|it| finished.fault("judge", &it));
        check_text(question, TextFormat::Unicode, read)
    }

    fn needs_answer(&self) -> bool {
        false
    }
}

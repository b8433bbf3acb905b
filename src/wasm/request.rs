//! The page's requests, and the replies to them. Nothing is kept from one to the next.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::programs::{Finished, FinishedJudge};
use super::rules::{Calling, Checking, Generating, in_each_language};
use crate::base::decode::decode;
use crate::base::{Context, Error, Judgement, Language, Message, Points, Result, Seed, Translated, fail, message};
use crate::builtin::{self, BuiltIn};
use crate::drawings::page::{self, Heading};
use crate::parts::{Data, Instance, Judging, Mistake, Origin, Run, Setting, SolverPart, StockChecker, picture};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    /// Gives the bytes of `odjudge input`.
    Generate { generating: String, seed: String, contestant: Option<String> },
    /// Takes an input and an output; then perhaps the expected output, and the output of each of the `mistakes`.
    /// A judge has `finished` already, and `best` is the reference's value in an optimisation task.
    Check {
        checking: String,
        finished: Option<Finished>,
        best: Option<String>,
        mistakes: Vec<Value>,
        wants_hints: bool,
    },
    /// Takes an output, and gives it as a program gets it, with how that program is called.
    Invoke { calling: String },
    /// Gives the image that a picture program has printed.
    Picture { finished: Finished },
    /// Takes an input and perhaps an output, and gives the page of `odjudge view`.
    Draw { built_in: String, title: String, language: String },
}

pub(super) struct Reply {
    /// With `error` if the job could not be done.
    pub(super) json: Value,
    pub(super) file: Vec<u8>,
}

pub(super) fn reply_to(request: &[u8], files: &[Vec<u8>]) -> Reply {
    serve(request, files).unwrap_or_else(|error| {
        let error = Message::from(error);
        Reply { json: json!({ "error": in_each_language(|language| error.render(language)) }), file: Vec::new() }
    })
}

fn serve(request: &[u8], files: &[Vec<u8>]) -> Result<Reply> {
    Ok(match (parse(request)?, files) {
        (Request::Generate { generating, seed, contestant }, []) => {
            let seed = Seed::new(&seed);
            let seed = contestant.map_or(seed.clone(), |name| seed.for_contestant(&name));
            let file = generate(&parse(generating.as_bytes())?, &seed)?;
            Reply { json: json!({ "hash": blake3::hash(&file).to_string() }), file }
        }
        (Request::Check { checking, finished, best, mistakes, wants_hints }, [input, output, stored @ ..]) => {
            let mistakes = mistakes.iter().zip(stored.iter().skip(1)).map(|(description, output)| Mistake {
                description: Translated::from_versions(|language| {
                    Some(description[language.code()].as_str()?.to_owned())
                })
                .map_or("".into(), Message::from),
                solver: Arc::new(StoredOutput(output.clone())),
            });
            let mut instance = open(parse(checking.as_bytes())?, finished, input, mistakes.collect())?;
            stored.first().map_or(Ok(()), |answer| instance.set_answer(answer))?;
            let mut judgement = if wants_hints { instance.check_with_hints(output) } else { instance.check(output) };
            best.as_deref().and_then(Points::parse).iter().for_each(|best| judgement.measure_against(best));
            Reply { json: as_json(&judgement), file: Vec::new() }
        }
        (Request::Invoke { calling }, [output]) => {
            Reply { json: parse::<Calling>(calling.as_bytes())?.invocation()?, file: picture::readable(output).into() }
        }
        (Request::Picture { finished }, []) => Reply { json: json!({}), file: finished.svg()? },
        (Request::Draw { built_in, title, language }, [input, output @ ..]) => {
            let Some(drawing) = &find(&built_in)?.drawing else { fail!("{built_in} has no drawing") };
            let language = Language::of_tag(&language).unwrap_or_default();
            let heading = Heading { title: &title, files: "", judgement: None, language };
            let output = output.first().map(|output| decode(output).unwrap_or_default());
            let page = page::render(drawing, &heading, &decode(input)?, output.as_deref())?;
            Reply { json: json!({}), file: page.into_bytes() }
        }
        _ => fail!("the request has the wrong number of files"),
    })
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
        .context(|| "the page and its WebAssembly module are from different versions of odjudge")
}

fn find(name: &str) -> Result<&'static BuiltIn> {
    let found = builtin::ALL.iter().find(|task| task.name == name);
    found.ok_or_else(|| Error::new(format_args!("the WebAssembly module has no task {name}")))
}

fn generate(generating: &Generating, seed: &Seed) -> Result<Vec<u8>> {
    let Generating { built_in, task, subtask, version, params } = generating;
    let limits = (find(built_in)?.read_limits)(params).map_err(|error| Error::new(error.problem))?;
    Ok(limits.generate(*version, &mut seed.stream(task, *version, *subtask, 1))?.text_once().into_owned())
}

fn open(checking: Checking, finished: Option<Finished>, input: &[u8], mut mistakes: Vec<Mistake>) -> Result<Instance> {
    let (data, checker, solutions) = match checking {
        Checking::BuiltIn(name) => {
            let task = find(&name)?;
            let data = Data::read(input, None, |text| task.format.parse_input(text));
            mistakes.extend((task.mistakes)());
            (data.context(|| message!("the input is not valid"))?, task.checker.clone(), (task.solutions)(&[]))
        }
        Checking::Stock(stock, format) => {
            (Data::of_text(input.to_vec()), Arc::new(StockChecker { stock, format }) as _, Vec::new())
        }
        Checking::Judge(calling) => {
            let Some(finished) = finished else { fail!("the judge has not run") };
            (Data::of_text(input.to_vec()), Arc::new(FinishedJudge { calling, finished }) as _, Vec::new())
        }
    };
    let task_id = "the task".to_owned();
    let judging = Judging { task_id, checker, solutions, mistakes, answer_format: None, last_accepted: 0.into() };
    Ok(Instance::new(&Arc::new(judging), data, Setting::default(), Origin::default()))
}

/// What an organizer's wrong solution wrote when the site was made.
struct StoredOutput(Vec<u8>);

impl SolverPart for StoredOutput {
    fn run(&self, _: &Data, _: &Setting) -> Result<Run> {
        Ok(Run::Answered(Data::of_text(self.0.clone())))
    }
}

fn as_json(judgement: &Judgement) -> Value {
    json!({
        "verdict": judgement.verdict,
        "word": in_each_language(|language| judgement.verdict.word().render(language)),
        "message": in_each_language(|language| judgement.full_message().render(language)),
        "hint": judgement.hint.as_ref().map(|hint| in_each_language(|language| hint.render(language))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::stock::{Order, Shuffle, Stock};
    use crate::parts::TextFormat;

    fn check(checking: &Checking, mistakes: &[&str], files: &[&str]) -> Value {
        let checking = serde_json::to_string(checking).unwrap();
        let mistakes = Vec::from_iter(mistakes.iter().map(|text| json!({ "en": text })));
        let request = json!({ "check": { "checking": checking, "mistakes": mistakes, "wants_hints": true } });
        reply_to(request.to_string().as_bytes(), &Vec::from_iter(files.iter().map(|file| file.as_bytes().to_vec())))
            .json
    }

    #[test]
    fn every_built_in_task_accepts_its_samples_and_refuses_what_is_no_input() {
        for task in builtin::ALL.iter() {
            let checking = Checking::BuiltIn(task.name.to_owned());
            for sample in task.samples {
                assert_eq!(check(&checking, &[], &[sample.input, sample.answer])["verdict"], "accepted");
                assert_eq!(check(&checking, &[], &[sample.input, "?"])["verdict"], "malformed");
            }
            let refusal = check(&checking, &[], &["?", "1"]);
            assert!(refusal["error"]["en"].as_str().unwrap().starts_with("the input is not valid: "), "{refusal}");
            assert!(refusal["error"]["cs"].as_str().unwrap().starts_with("vstup není platný: "), "{refusal}");
        }
    }

    #[test]
    fn a_generated_input_is_drawn() {
        let params = json!({ "rows": 8, "columns": 10, "turns": 999_999_999_999_999_999_u64 });
        let generating = json!({ "built_in": "guards", "task": "maze", "subtask": 1, "version": 1, "params": params });
        let request = json!({ "generate": { "generating": generating.to_string(), "seed": "any" } });
        let input = reply_to(request.to_string().as_bytes(), &[]).file;
        assert!(input.starts_with(b"8 10 999999999999999999\n"), "{}", String::from_utf8_lossy(&input));

        let request = json!({ "draw": { "built_in": "guards", "title": "<Maze>", "language": "cs" } });
        let page = String::from_utf8(reply_to(request.to_string().as_bytes(), &[input]).file).unwrap();
        assert!(page.contains(r#"<html lang="cs">"#) && page.contains("Maze") && !page.contains("<Maze>"));
    }

    #[test]
    fn a_stock_checker_judges_by_the_stored_answer_and_knows_the_stored_mistakes() {
        // pisek's `diff`, which `tasks.toml` has no word for.
        let shuffle = Shuffle { order: Order::Fixed, ignore_case: false };
        let checking = Checking::Stock(Stock::Shuffle(shuffle), TextFormat::Unicode);
        let judged = |output| check(&checking, &["you subtracted"], &["2 3\n", output, "5\n", "-1\n"]);
        assert_eq!(judged("5\r\n")["verdict"], "accepted");
        assert!(judged("-1")["message"]["en"].as_str().unwrap().ends_with("would get if you subtracted"));
        assert!(!judged("6")["message"]["en"].as_str().unwrap().contains("subtracted"));
        assert_eq!(check(&checking, &[], &["2 3\n", "5\n"])["verdict"], "judge-error");
    }
}

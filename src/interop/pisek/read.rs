//! Reading a batch task folder of pisek, with a `config` of version 3.

use std::path::{Path, PathBuf};

use jiff::SignedDuration;

use super::programs::{Part, program};
use super::protocols::{self, GENERATORS, VALIDATORS};
use super::settings::{Settings, Value};
use super::solutions;
use super::test_sections::{self, Test};
use crate::base::{Result, Translated};
use crate::checkers::stock::{Order, Shuffle, Stock, Tokens, Tolerance};
use crate::interop::folder::TaskFolder;
use crate::judges::pisek::JUDGES;
use crate::parts::{Solution, TextFormat};
use crate::program::Program;
use crate::system::file::files_in;
use crate::system::process::WRITES_CRLF;
use crate::task::DEFAULT_INPUT_VALIDITY;
use crate::task::Subtask;
use crate::task::protocol::{GeneratorProtocol, Listing};
use crate::task::recipe::{Checker, Checks, Conventions, Formats, Judge, Recipe, Rounding, Selection, SubtaskRecipe};

const TESTS: &[&str] = &["tests"];
const STRICT_TEXT: TextFormat = if WRITES_CRLF { TextFormat::StrictAsciiOrCrlf } else { TextFormat::StrictAscii };
const FORMATS: [(&str, TextFormat); 3] =
    [("text", TextFormat::Ascii), ("strict-text", STRICT_TEXT), ("binary", TextFormat::Binary)];

pub(crate) fn load(folder: &Path) -> Result<TaskFolder> {
    let settings = Settings::load(folder)?;
    if let Some(task_type) = settings.filled(&["task"], "task_type")? {
        task_type.choice(&[("batch", ())])?;
    }
    let generator = with_protocol(
        &settings,
        Part::Generator,
        "in_gen",
        "gen_type",
        &GENERATORS.each_ref().map(|it| (it.name, it)),
    )?;
    let tests = test_sections::load(&settings)?;
    let (reference, solutions) = solutions::load(&settings, &tests)?;
    let mut fixed = files_in(folder, Path::new(settings.filled(TESTS, "static_subdir")?.map_or(".", Value::text)))?;
    fixed.retain(|path| path.extension().is_some_and(|extension| extension == "in"));

    let (samples, scored) = tests.split_at(tests.partition_point(|test| test.number == 0));
    let protocol = generator.as_ref().map(|(_, protocol)| *protocol);
    let mut subtasks = Vec::new();
    for test in scored {
        subtasks.push(SubtaskRecipe {
            files: test.files_among(&fixed),
            generated: generated(test, scored, &fixed, protocol),
            description: settings
                .filled(&test.sections, "name")?
                .map(Value::text)
                .filter(|name| *name != "@auto")
                .map(|name| Translated::english_only(name.to_owned())),
            ..SubtaskRecipe::default()
        });
    }
    let format = |key, default| settings.filled(TESTS, key)?.map_or(Ok(default), |value| value.choice(&FORMATS));
    let recipe = Recipe {
        folder: folder.to_owned(),
        configs: settings.paths.clone(),
        generator,
        validator: with_protocol(
            &settings,
            Part::Validator,
            "validator",
            "validator_type",
            &VALIDATORS.each_ref().map(|it| (it.name, it)),
        )?,
        checker: Some(checker(&settings)?),
        checks: checks(&settings, &tests, &fixed, &solutions)?,
        reference,
        solutions,
        samples: samples.iter().flat_map(|test| test.files_among(&fixed)).collect(),
        subtasks,
        statement: ["statement.md", "task.md"]
            .map(PathBuf::from)
            .into_iter()
            .find(|name| folder.join(name).is_file())
            .map(Translated::english_only),
        formats: Some(Formats {
            input: format("in_format", STRICT_TEXT)?,
            output: format("out_format", TextFormat::Ascii)?,
        }),
        conventions: Conventions {
            ignores_ans_files: true,
            judges_under_first_test: true,
            is_zero_partial: true,
            redraws_invalid_inputs: false,
            may_lack_compilers: true,
        },
        ..Recipe::default()
    };
    Ok(TaskFolder {
        recipe,
        title: settings
            .filled(&["cms"], "title")?
            .map(Value::text)
            .filter(|title| *title != "@name")
            .map(|title| Translated::english_only(title.to_owned())),
        subtasks: Subtask::numbered(scored.iter().map(|test| test.points.clone())),
        input_validity: input_validity(&settings, scored)?,
    })
}

fn with_protocol<P: Copy>(
    settings: &Settings,
    part: Part,
    name_key: &str,
    protocol_key: &str,
    protocols: &[(&str, P)],
) -> Result<Option<(Program, P)>> {
    let Some(name) = settings.filled(TESTS, name_key)? else { return Ok(None) };
    let protocol = settings.required(TESTS, protocol_key)?.choice(protocols)?;
    Ok(Some((program(settings, part, name.text())?, protocol)))
}

/// An `opendata-v1` generator makes one input, named by its number, for each test that has no file.
fn generated(test: &Test, scored: &[Test], fixed: &[PathBuf], protocol: Option<&GeneratorProtocol>) -> Selection {
    let is_taken = |other: &&Test| {
        let name = format!("{:02}_{:016x}.in", other.number, 0);
        protocol.is_some() && !fixed.iter().any(|file| other.takes(file)) && test.takes(Path::new(&name))
    };
    match protocol.map(|protocol| &protocol.listing) {
        Some(Listing::Printed(_) | Listing::Folder) => Selection::Matching(test.globs.clone()),
        _ => Selection::Numbered { tests: scored.iter().filter(is_taken).map(|other| other.number).collect(), each: 1 },
    }
}

fn checker(settings: &Settings) -> Result<Checker> {
    let flag = |key, default| settings.flag(TESTS, key, default);
    let decimals = settings.number(&["task"], "score_precision")?.map(|decimals| decimals.min(9.0) as u8);
    let out_check = settings.required(TESTS, "out_check")?;
    let stock = match out_check.text() {
        "judge" => {
            return Ok(Checker::Judge(Box::new(Judge {
                program: program(settings, Part::Judge, settings.required(TESTS, "out_judge")?.text())?,
                protocol: settings.required(TESTS, "judge_type")?.choice(&JUDGES.each_ref().map(|it| (it.name, it)))?,
                rounding: Rounding { for_contestants: decimals, for_solutions: decimals.or(Some(0)) },
                needs_input: flag("judge_needs_in", true)?,
                needs_answer: flag("judge_needs_out", true)?,
            })));
        }
        "tokens" => Stock::Tokens(Tokens {
            ignore_newlines: flag("tokens_ignore_newlines", false)?,
            ignore_case: flag("tokens_ignore_case", false)?,
            tolerance: tolerance(settings)?,
            ..Tokens::default()
        }),
        "shuffle" => {
            let orders = [
                ("lines", Order::Lines),
                ("words", Order::Words),
                ("lines_words", Order::LinesWords),
                ("tokens", Order::Tokens),
            ];
            let order = settings.required(TESTS, "shuffle_mode")?.choice(&orders)?;
            Stock::Shuffle(Shuffle { order, ignore_case: flag("shuffle_ignore_case", false)? })
        }
        "diff" => Stock::Shuffle(Shuffle { order: Order::Fixed, ignore_case: false }),
        _ => return Err(out_check.error("this is not supported; odjudge takes `tokens`, `shuffle`, `diff`, `judge`")),
    };
    Ok(Checker::Stock(stock))
}

fn tolerance(settings: &Settings) -> Result<Option<Tolerance>> {
    match (settings.number(TESTS, "tokens_float_abs_error")?, settings.number(TESTS, "tokens_float_rel_error")?) {
        (Some(absolute), Some(relative)) => Ok(Some(Tolerance { absolute, relative, decimal_comma: false })),
        (None, None) => Ok(None),
        _ => {
            Err(settings.error("[tests] needs both `tokens_float_abs_error` and `tokens_float_rel_error`, or neither"))
        }
    }
}

fn checks(settings: &Settings, tests: &[Test], fixed: &[PathBuf], solutions: &[Solution<Program>]) -> Result<Checks> {
    let flag = |key, default| settings.flag(TESTS, key, default);
    let mut checks = Checks {
        allows_trailing_text: !flag("checks.judge_rejects_trailing_string", true)?,
        skips_mutated_outputs: settings.number(TESTS, "checks.fuzzing_thoroughness")? == Some(0.0),
        allows_unused_inputs: !flag("checks.no_unused_inputs", true)?,
        wants_all_inputs_in_last: flag("checks.all_inputs_in_last_test", false)?,
        wants_one_input_each: flag("checks.one_input_in_each_nonsample_test", false)?,
        original_seed: Some(protocols::seed_of),
        ..Checks::default()
    };
    for test in tests {
        let flag = |key, default| settings.flag(&test.sections, key, default);
        if !flag("checks.validate", true)? {
            checks.not_validated.push(test.number);
        }
        if !flag("checks.generator_respects_seed", true)? {
            checks.may_ignore_seed.push(test.number);
        }
        let wants_solution = test.number > 0 && flag("checks.solution_for_this_test", false)?;
        if wants_solution && !solutions::has_one_for(test, tests, solutions) {
            checks.warnings.push(format!("no solution is declared to pass just subtask {}", test.number));
        }
    }
    if !checks.allows_unused_inputs {
        let unused = fixed.iter().filter(|file| !tests.iter().any(|test| test.takes(file)));
        checks.warnings.extend(unused.map(|file| format!("{} belongs to no subtask", file.display())));
    }
    Ok(checks)
}

/// The longest validity that any test states, since the server keeps one for a whole task.
fn input_validity(settings: &Settings, scored: &[Test]) -> Result<Option<SignedDuration>> {
    let mut stated = Vec::new();
    for test in scored {
        stated.extend(settings.number(&test.sections, "opendata.online_validity")?);
    }
    let longest = stated.iter().copied().reduce(f64::max);
    Ok(longest.map_or(Some(DEFAULT_INPUT_VALIDITY), |seconds| {
        (!stated.contains(&0.0)).then(|| SignedDuration::from_secs((seconds as i64).max(1)))
    }))
}

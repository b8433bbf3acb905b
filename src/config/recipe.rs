//! The keys of a task that name its parts: a built-in task, programs and files.

use std::path::PathBuf;

use toml::{Spanned, Value};

use super::programs::{self, Kind, Written, choice, entry_of, paths, refuse_others};
use super::schema::{ProgramEntry, TaskEntry, span_of};
use super::source::Source;
use super::{args, checker, generator, params, subtask, values};
use crate::base::text::nearest;
use crate::base::{Expectation, Message, Result, Translated, Verdict};
use crate::builtin::{self, BuiltIn};
use crate::checkers::stock::Stock;
use crate::interop::{pisek, testlib};
use crate::judges;
use crate::parts::{Role, Solution};
use crate::program::Program;
use crate::task::Subtask;
use crate::task::placeholders::{SEEDS, names_in};
use crate::task::protocol::ValidatorProtocol;
use crate::task::recipe::{Checker, Formats, Judge, Public, Recipe, Rounding, Selection, SubtaskRecipe};

const EXPECTATIONS: [(&str, Expectation); 11] = [
    ("accepted", Expectation::PASSES),
    ("partial", Expectation::Is(Verdict::Partial)),
    ("wrong", Expectation::Is(Verdict::Wrong)),
    ("malformed", Expectation::Is(Verdict::Malformed)),
    ("time-limit", Expectation::TOO_SLOW),
    ("memory-limit", Expectation::Is(Verdict::MemoryLimit)),
    ("output-limit", Expectation::Is(Verdict::OutputLimit)),
    ("crashed", Expectation::Is(Verdict::Crashed)),
    ("fails", Expectation::Fails),
    ("above-full", Expectation::AboveFull),
    ("any", Expectation::Anything),
];

pub(super) fn read(source: &Source, task: &TaskEntry, subtasks: &[Subtask], include: &[PathBuf]) -> Result<Recipe> {
    let is_own = task.has_own_parts();
    let built_in = task.builtin.as_ref().or((!is_own).then_some(&task.id));
    let built_in = built_in.map(|name| find_built_in(source, name)).transpose()?;
    let generator =
        task.generator.as_ref().map(|written| generator::read(source, entry_of(written), written.span(), include));
    let generator = generator.transpose()?;
    let shared = subtask::Shared { source, task, built_in, generator: generator.as_ref(), include };
    let judged = task.subtask.iter().zip(subtasks).filter(|(_, subtask)| subtask.is_judged());
    let own = judged.map(|(written, subtask)| shared.read(written, subtask.id)).collect::<Result<Vec<_>>>()?;

    let reader = Reader { source, task, include, subtasks, own: &own };
    let mut recipe = Recipe {
        built_in,
        validator: task.validator.as_ref().map(|written| reader.validator(written)).transpose()?,
        reference: task
            .reference
            .as_ref()
            .map(|written| reader.program(written, Kind::Reference))
            .transpose()?
            .map(|read| read.0),
        picture: task.picture.as_ref().map(|it| reader.program(it, Kind::Picture)).transpose()?.map(|read| read.0),
        public: Public { judge: is_public(&task.judge, false), picture: is_public(&task.picture, true) },
        solutions: task.solution.iter().map(|written| reader.solution(written)).collect::<Result<_>>()?,
        samples: task.samples.as_ref().map_or(Ok(Vec::new()), |samples| paths(source, samples))?,
        formats: is_own.then(Formats::default),
        ..texts(source, task)?
    };
    if shared.has_placeholders() {
        recipe.params = params::widest(own.iter().map(|subtask| &subtask.params));
        if let Some(of_task) = &task.params {
            recipe.params.extend(params::values(source, of_task.get_ref())?);
        }
    }
    recipe.checker = reader.checker(&recipe)?;
    // One line too many costs only its share.
    recipe.checks.allows_trailing_text = matches!(recipe.checker, Some(Checker::Stock(Stock::PerLine(_))));
    Ok(Recipe {
        generator: generator.map(|generator| (generator.program, generator.protocol)),
        subtasks: own,
        ..recipe
    })
}

fn is_public(program: &Option<Written>, by_default: bool) -> bool {
    program.as_ref().is_some_and(|written| entry_of(written).public.map_or(by_default, Spanned::into_inner))
}

/// A written task has texts, and nothing that makes or judges files.
pub(super) fn of_manual(source: &Source, task: &TaskEntry) -> Result<Recipe> {
    let of_task = [
        ("folder", span_of(&task.folder)),
        ("builtin", span_of(&task.builtin)),
        ("params", span_of(&task.params)),
        ("generator", span_of(&task.generator)),
        ("validator", span_of(&task.validator)),
        ("reference", span_of(&task.reference)),
        ("judge", span_of(&task.judge)),
        ("picture", span_of(&task.picture)),
        ("checker", span_of(&task.checker)),
        ("solution", task.solution.first().map(Spanned::span)),
        ("samples", span_of(&task.samples)),
    ];
    let of_subtasks = task.subtask.iter().map(Spanned::get_ref).flat_map(|subtask| {
        [
            ("inputs", span_of(&subtask.inputs)),
            ("params", span_of(&subtask.params)),
            ("generator", span_of(&subtask.generator)),
            ("files", span_of(&subtask.files)),
            ("in_globs", span_of(&subtask.in_globs)),
            ("description", span_of(&subtask.description)),
        ]
    });
    refuse_others(source, of_task.into_iter().chain(of_subtasks), &[], "a task with `manual = true`")?;
    texts(source, task)
}

/// A recipe with only the statement and the editorial.
pub(super) fn texts(source: &Source, task: &TaskEntry) -> Result<Recipe> {
    let files = |value: &Option<_>| value.as_ref().map(|value| markdown_files(source, value)).transpose();
    Ok(Recipe {
        folder: source.base().to_owned(),
        statement: files(&task.statement)?,
        editorial: files(&task.editorial)?,
        ..Recipe::default()
    })
}

fn find_built_in(source: &Source, name: &Spanned<String>) -> Result<&'static BuiltIn> {
    let Some(found) = builtin::ALL.iter().find(|task| task.name.eq_ignore_ascii_case(name.get_ref())) else {
        let names = Vec::from_iter(builtin::ALL.iter().map(|task| task.name));
        let fix = match nearest(name.get_ref(), names.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("give the task its programs, or set `builtin` to one of {}", names.join(", ")),
        };
        return Err(source.error(name.span(), format!("there is no built-in task `{}`", name.get_ref()), fix));
    };
    Ok(found)
}

/// One file, or one for each language, written like a title.
fn markdown_files(source: &Source, value: &Spanned<Value>) -> Result<Translated<PathBuf>> {
    let fix = "name a Markdown file, or write `{ en = \"…\", cs = \"…\" }`";
    let names =
        values::translated(source, value, "").map_err(|_| source.error(value.span(), "impossible value", fix))?;
    if let Some(name) = names.versions().find(|name| !source.base().join(name).is_file()) {
        return Err(programs::not_found(source, value.span(), name));
    }
    Ok(names.map(PathBuf::from))
}

/// Reads the programs that run on the inputs of every subtask.
struct Reader<'a> {
    source: &'a Source,
    task: &'a TaskEntry,
    include: &'a [PathBuf],
    subtasks: &'a [Subtask],
    /// Of the subtasks that are judged.
    own: &'a [SubtaskRecipe],
}

impl Reader<'_> {
    fn program(&self, written: &Written, kind: Kind) -> Result<(Program, ProgramEntry)> {
        let entry = entry_of(written);
        let program = programs::read(self.source, &entry, written.span(), kind, self.include)?;
        if let Some((words, written)) = program.template.as_ref().zip(entry.args.as_ref()) {
            let judged = self.subtasks.iter().filter(|subtask| subtask.is_judged());
            let values = judged.zip(self.own).map(|(subtask, own)| (subtask.id, &own.params));
            args::check(self.source, written.span(), words, &kind.placeholders(), values)?;
        }
        Ok((program, entry))
    }

    fn validator(&self, written: &Written) -> Result<(Program, &'static ValidatorProtocol)> {
        let (program, entry) = self.program(written, Kind::Validator)?;
        let protocols = pisek::protocols::VALIDATORS.iter().chain([&testlib::VALIDATOR]);
        Ok((program, programs::protocol(self.source, &entry, protocols, |protocol| protocol.name)?))
    }

    fn solution(&self, written: &Written) -> Result<Solution<Program>> {
        let (source, count) = (self.source, self.subtasks.len());
        let (program, entry) = self.program(written, Kind::Solution)?;
        let on_subtasks = match &entry.expect {
            None => vec![Expectation::PASSES.when(entry.points.is_none() && entry.mistake.is_none()); count],
            Some(verdicts) if verdicts.get_ref().len() == count => verdicts
                .get_ref()
                .iter()
                .map(|verdict| choice(source, verdict, &EXPECTATIONS))
                .collect::<Result<_>>()?,
            Some(verdicts) => {
                let fix = format!("give one for each subtask, {count} in all");
                return Err(source.error(verdicts.span(), "wrong number of verdicts", fix));
            }
        };
        let name = entry.name.map_or_else(|| program.name(), Spanned::into_inner);
        let points = entry.points.map(|points| values::points(source, &points)).transpose()?;
        Ok(Solution {
            least_points: points.clone(),
            most_points: points,
            mistake: entry
                .mistake
                .map(|text| values::translated(source, &text, "mistake"))
                .transpose()?
                .map(Message::from),
            ..Solution::new(name, Role::Other, program, on_subtasks)
        })
    }

    fn checker(&self, recipe: &Recipe) -> Result<Option<Checker>> {
        let Self { source, task, .. } = *self;
        let is_answered = |own: &SubtaskRecipe| {
            own.files.iter().all(|file| recipe.answer_beside(file).is_some())
                && matches!(own.generated, Selection::Numbered { each: 0, .. })
        };
        let has_answers = recipe.built_in.is_some()
            || recipe.reference.is_some()
            || (task.generator.is_none() && self.own.iter().all(is_answered));
        let checker = match (&task.checker, &task.judge) {
            (Some(_), Some(judge)) => {
                let problem = "the task has both a `checker` and a `judge`";
                return Err(source.error(judge.span(), problem, "keep one of the two"));
            }
            (Some(stock), None) => Some(Checker::Stock(checker::read(source, stock)?)),
            (None, Some(written)) => Some(Checker::Judge(Box::new(self.judge(written, has_answers)?))),
            (None, None) => None,
        };
        if !has_answers && !matches!(&checker, Some(Checker::Judge(judge)) if !judge.needs_answer) {
            let fix = "add a `reference` or a `builtin`, or put an `.ans` file beside each fixed input";
            return Err(source.error(task.id.span(), "nothing gives this task's expected outputs", fix));
        }
        Ok(checker)
    }

    fn judge(&self, written: &Written, has_answers: bool) -> Result<Judge> {
        let (program, entry) = self.program(written, Kind::Judge)?;
        let protocol = programs::protocol(self.source, &entry, judges::all(), |protocol| protocol.name)?;
        if let Some((words, written)) = program.template.as_ref().zip(entry.args.as_ref())
            && !(protocol.reads_stdin || words.iter().any(|word| word == "{output}"))
        {
            let fix = "they replace the protocol's, so add `{input}`, `{output}` and `{answer}`";
            return Err(self.source.error(written.span(), "with these `args` the judge would get no output", fix));
        }
        let needs_answer = entry.needs_answer.map_or(has_answers, Spanned::into_inner);
        if let Some(public) = entry.public.filter(|public| *public.get_ref()) {
            if needs_answer {
                let fix = "add `needs_answer = false` if it judges by the input alone";
                return Err(self.source.error(public.span(), "a judge that needs the answer cannot be public", fix));
            }
            if program.template.iter().flat_map(|words| names_in(words)).any(|name| SEEDS.contains(&name.as_str())) {
                let fix = "take the seed out of its `args`";
                return Err(self.source.error(public.span(), "a judge that needs the seed cannot be public", fix));
            }
        }
        Ok(Judge { program, protocol, needs_input: true, needs_answer, rounding: Rounding::default() })
    }
}

//! The keys of `tasks.toml`, as written. An unknown key is an error.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{
    self,
    value::{MapAccessDeserializer, SeqAccessDeserializer},
};
use toml::{Spanned, Value};

use crate::base::objective::Objective;
use crate::checkers::stock::Order;
use crate::task::Void;

pub(super) type ParamTable = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub(super) format: Option<i64>,
    pub(super) title: Option<Spanned<Value>>,
    pub(super) practice_seed: Option<String>,
    pub(super) seed_file: Option<String>,
    /// Folders with headers for every task.
    pub(super) include: Option<Spanned<Value>>,
    /// Folders that every program may read.
    pub(super) readable: Option<Spanned<Value>>,
    pub(super) free_attempts: Option<Spanned<Value>>,
    pub(super) first_wait: Option<Spanned<Value>>,
    pub(super) max_attempts: Option<Spanned<Value>>,
    #[serde(default)]
    pub(super) series: Vec<SeriesEntry>,
    #[serde(default)]
    pub(super) task: Vec<Spanned<TaskEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SeriesEntry {
    pub(super) id: Spanned<String>,
    pub(super) title: Option<Spanned<Value>>,
    pub(super) time_zone: Option<Spanned<String>>,
    pub(super) published: Option<Spanned<Value>>,
    pub(super) deadline: Option<Spanned<Value>>,
    pub(super) late_deadline: Option<Spanned<Value>>,
    pub(super) late_share: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TaskEntry {
    /// A task with a `folder` may leave it out.
    #[serde(default = "no_id")]
    pub(super) id: Spanned<String>,
    pub(super) code: Option<Spanned<String>>,
    pub(super) series: Option<Spanned<String>>,
    pub(super) title: Option<Spanned<Value>>,
    pub(super) late_share: Option<Spanned<Value>>,
    pub(super) input_validity: Option<Spanned<Value>>,
    pub(super) free_attempts: Option<Spanned<Value>>,
    pub(super) first_wait: Option<Spanned<Value>>,
    pub(super) max_attempts: Option<Spanned<Value>>,
    /// A written task, which has no parts.
    #[serde(default)]
    pub(super) manual: bool,
    pub(super) objective: Option<Spanned<Objective>>,
    /// The built-in task behind it; by default the one named like its id.
    pub(super) builtin: Option<Spanned<String>>,
    pub(super) generator_version: Option<Spanned<u32>>,
    /// Those that hold in each subtask that does not give its own.
    pub(super) params: Option<Spanned<ParamTable>>,
    #[serde(default)]
    pub(super) subtask: Vec<Spanned<SubtaskEntry>>,
    /// Another judge's task, or another contest.
    pub(super) folder: Option<Spanned<String>>,
    pub(super) generator: Option<Spanned<TextOr<ProgramEntry>>>,
    pub(super) validator: Option<Spanned<TextOr<ProgramEntry>>>,
    pub(super) reference: Option<Spanned<TextOr<ProgramEntry>>>,
    pub(super) judge: Option<Spanned<TextOr<ProgramEntry>>>,
    pub(super) picture: Option<Spanned<TextOr<ProgramEntry>>>,
    pub(super) checker: Option<Spanned<TextOr<CheckerEntry>>>,
    #[serde(default)]
    pub(super) solution: Vec<Spanned<TextOr<ProgramEntry>>>,
    /// Folders that the task's own programs may read.
    pub(super) readable: Option<Spanned<Value>>,
    pub(super) samples: Option<Spanned<Value>>,
    pub(super) statement: Option<Spanned<Value>>,
    pub(super) editorial: Option<Spanned<Value>>,
}

impl TaskEntry {
    /// The places of the task's own keys that no wholly built-in task has.
    pub(super) fn spans_of_own_parts(&self) -> impl Iterator<Item = Range<usize>> {
        let programs = [&self.generator, &self.validator, &self.reference, &self.judge, &self.picture].map(span_of);
        let files = [&self.samples, &self.statement, &self.editorial].map(span_of);
        let given = programs.into_iter().chain([span_of(&self.checker)]).chain(files).flatten();
        given.chain(self.solution.iter().map(Spanned::span))
    }

    pub(super) fn has_own_parts(&self) -> bool {
        let is_own = |it: &SubtaskEntry| {
            it.generator.is_some() || it.files.is_some() || it.in_globs.is_some() || it.description.is_some()
        };
        self.spans_of_own_parts().next().is_some() || self.subtask.iter().map(Spanned::get_ref).any(is_own)
    }

    pub(super) fn has_args(&self) -> bool {
        let parts =
            [&self.generator, &self.validator, &self.reference, &self.judge, &self.picture].into_iter().flatten();
        parts
            .chain(&self.solution)
            .any(|program| matches!(program.get_ref(), TextOr::Table(entry) if entry.args.is_some()))
            || self.subtask.iter().any(|subtask| subtask.get_ref().generator.is_some())
    }
}

pub(super) fn span_of<T>(value: &Option<Spanned<T>>) -> Option<Range<usize>> {
    value.as_ref().map(Spanned::span)
}

fn no_id() -> Spanned<String> {
    Spanned::new(0..0, String::new())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SubtaskEntry {
    /// By default, one more than the subtask before it.
    pub(super) id: Option<Spanned<u32>>,
    pub(super) points: Spanned<Value>,
    pub(super) void: Option<Void>,
    /// The best known value of each input, in an optimisation task.
    pub(super) best: Option<Spanned<Value>>,
    /// How many inputs it has.
    pub(super) inputs: Option<Spanned<u32>>,
    pub(super) params: Option<Spanned<ParamTable>>,
    /// In place of the task's.
    pub(super) generator: Option<Spanned<OneOrMore<ProgramEntry>>>,
    pub(super) generator_version: Option<Spanned<u32>>,
    /// Fixed inputs.
    pub(super) files: Option<Spanned<Value>>,
    /// Which of the inputs that the generator lists belong here.
    pub(super) in_globs: Option<Spanned<Value>>,
    /// The limits in words, for the statement.
    pub(super) description: Option<Spanned<Value>>,
}

/// The keys of every kind of program. Each kind refuses those that mean nothing to it.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProgramEntry {
    pub(super) source: Option<Spanned<Value>>,
    pub(super) command: Option<Spanned<Value>>,
    pub(super) args: Option<Spanned<Value>>,
    pub(super) flags: Option<Spanned<Value>>,
    pub(super) files: Option<Spanned<Value>>,
    pub(super) time_limit: Option<Spanned<f64>>,
    pub(super) memory_limit: Option<Spanned<f64>>,
    pub(super) output_limit: Option<Spanned<f64>>,
    pub(super) protocol: Option<Spanned<String>>,
    pub(super) needs_answer: Option<Spanned<bool>>,
    pub(super) public: Option<Spanned<bool>>,
    pub(super) name: Option<Spanned<String>>,
    pub(super) expect: Option<Spanned<Vec<Spanned<String>>>>,
    pub(super) points: Option<Spanned<Value>>,
    pub(super) mistake: Option<Spanned<Value>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckerEntry {
    pub(super) kind: Option<Spanned<String>>,
    #[serde(default)]
    pub(super) ignore_case: bool,
    pub(super) per_line: Option<Spanned<bool>>,
    pub(super) ignore_newlines: Option<Spanned<bool>>,
    pub(super) absolute_error: Option<Spanned<f64>>,
    pub(super) relative_error: Option<Spanned<f64>>,
    pub(super) mode: Option<Spanned<Order>>,
}

/// A table, or a text that stands for its main key. An untagged enum would lose the keys' places.
#[derive(Clone)]
pub(super) enum TextOr<T> {
    Text(String),
    Table(T),
}

/// The same, or a list of such.
pub(super) enum OneOrMore<T> {
    One(TextOr<T>),
    More(Vec<Spanned<TextOr<T>>>),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for TextOr<T> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match OneOrMore::deserialize(deserializer)? {
            OneOrMore::One(one) => Ok(one),
            OneOrMore::More(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &EXPECTED)),
        }
    }
}

const EXPECTED: &str = "a text in quotes, or a table";

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMore<T> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = OneOrMore<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(EXPECTED)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
                Ok(OneOrMore::One(TextOr::Text(text.to_owned())))
            }

            fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(table)).map(TextOr::Table).map(OneOrMore::One)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(OneOrMore::More)
            }
        }
        deserializer.deserialize_any(Visitor(PhantomData))
    }
}

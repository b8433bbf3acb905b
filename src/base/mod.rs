//! What every other layer stands on: text in and out, random streams, points and verdicts.

mod catalogs;
pub(crate) mod decode;
pub(crate) mod error;
pub(crate) mod file_kind;
pub(crate) mod language;
pub(crate) mod message;
pub(crate) mod objective;
pub(crate) mod parallel;
pub(crate) mod params;
pub(crate) mod place;
pub(crate) mod points;
pub(crate) mod random;
pub(crate) mod scanner;
pub(crate) mod seed;
pub(crate) mod spelling;
pub(crate) mod text;
pub(crate) mod usage;
pub(crate) mod verdict;
pub(crate) mod writer;

pub(crate) use error::{Context, Error, Result, fail, io_error};
pub(crate) use language::{Language, Translated};
pub(crate) use message::{Message, Phrase, message, phrase};
pub(crate) use params::{ParamError, Params};
pub(crate) use place::{Place, ReadError};
pub(crate) use points::Points;
pub(crate) use random::Random;
pub(crate) use scanner::Scanner;
pub(crate) use seed::Seed;
pub(crate) use usage::Usage;
pub(crate) use verdict::{Expectation, Judgement, Verdict};
pub(crate) use writer::Writer;

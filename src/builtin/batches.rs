//! Files of very many small cases, which are kept as text and parsed a batch at a time.
//!
//! Parsed whole, such a file would take up to fifty times its size. Every result and message is the same either way.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::code::{Code, Solve};
use crate::base::scanner::{Batch, THE_ANSWER, THE_INPUT};
use crate::base::{Message, ReadError, Result, Scanner, Writer};
use crate::checkers::Rejection;
use crate::parts::{Data, Value};
use crate::problems::cases;
use crate::solvers::Budget;

const MIN_FILE_BYTES: usize = 2 << 20;
const MAX_MEAN_CASE_BYTES: usize = 256;
/// So few that what a solver sets up for each does not count.
const MAX_BATCHES: usize = 256;
const MIN_BATCH_BYTES: usize = 32 << 10;

/// An input that has been read once, and so is known to be readable.
#[derive(Clone)]
pub(super) struct LongInput {
    code: &'static dyn Code,
    text: Arc<[u8]>,
    pub(super) cases: usize,
    whole: Arc<OnceLock<Data>>,
}

pub(super) struct LongAnswer {
    input: LongInput,
    source: Source,
}

enum Source {
    /// Known to be readable.
    Text(Vec<u8>),
    /// Known to finish within its budget.
    Solver(Solve),
}

/// Whether a text that starts with a number of cases is better read in batches.
pub(super) fn suits(scanner: &Scanner) -> bool {
    let bytes = scanner.rest().len();
    bytes >= MIN_FILE_BYTES
        && cases::read_count(&mut scanner.clone()).is_ok_and(|count| bytes / count <= MAX_MEAN_CASE_BYTES)
}

/// The input with all its cases parsed, for the rare job that cannot go by batches.
pub(super) fn whole(input: &Data) -> &Data {
    input.value_if::<LongInput>().map_or(input, |long| {
        long.whole.get_or_init(|| Data::of_value(again(long.code.read_input(&mut Scanner::new(&long.text)))))
    })
}

fn again<T>(reading: Result<T, ReadError>) -> T {
    reading.expect("the text was readable before")
}

impl LongInput {
    /// Takes all of an unread text.
    pub(super) fn read(code: &'static dyn Code, scanner: &mut Scanner) -> Result<Self, ReadError> {
        let cases = cases::read_count(&mut scanner.clone())?;
        let input = Self { code, text: scanner.rest().into(), cases, whole: Arc::default() };
        input.try_batches().try_for_each(|batch| batch.map(drop))?;
        scanner.advance(input.text.len());
        Ok(input)
    }

    fn try_batches(&self) -> impl Iterator<Item = Result<(Batch, Data), ReadError>> {
        let (mut scanner, bytes) = (Scanner::new(&self.text), MIN_BATCH_BYTES.max(self.text.len() / MAX_BATCHES));
        let mut read = move || {
            if scanner.batch.is_none() {
                cases::read_count(&mut scanner)?;
            }
            let batch = Batch { before: scanner.case().unwrap_or(0), total: self.cases, bytes };
            if batch.before == batch.total {
                return scanner.finish(THE_INPUT).map(|()| None);
            }
            scanner.batch = Some(batch);
            Ok(Some((batch, Data::of_value(self.code.read_input(&mut scanner)?))))
        };
        std::iter::from_fn(move || read().transpose())
    }

    fn batches(&self) -> impl Iterator<Item = (Batch, Data)> {
        self.try_batches().map(again)
    }

    /// Reads all of an answer, and keeps nothing.
    fn skim(&self, mut answer: Scanner) -> Result<(), ReadError> {
        for (batch, input) in self.batches() {
            answer.batch = Some(batch);
            self.code.read_answer(&input, &mut answer)?;
        }
        answer.finish(THE_ANSWER)
    }

    /// Takes all of an unread text.
    pub(super) fn read_answer(&self, scanner: &mut Scanner) -> Result<LongAnswer, ReadError> {
        let text = scanner.rest().to_vec();
        self.skim(Scanner::new(&text))?;
        scanner.advance(text.len());
        Ok(LongAnswer { input: self.clone(), source: Source::Text(text) })
    }

    /// Whether the solver gets through all cases on one budget.
    pub(super) fn is_finished_by(&self, solve: &Solve) -> bool {
        let mut budget = Budget::full();
        self.batches().all(|(_, input)| matches!(solve(&input, &mut budget), Ok(Some(_))))
    }

    /// The answer of a solver that finishes. It is worked out anew whenever it is used.
    pub(super) fn solved_by(&self, solve: &Solve) -> Data {
        Data::of_value(Box::new(LongAnswer { input: self.clone(), source: Source::Solver(solve.clone()) }))
    }
}

impl LongAnswer {
    /// Each batch with its input and its answer.
    fn batches(&self) -> impl Iterator<Item = (Batch, Data, Data)> {
        let mut scanner = Scanner::new(if let Source::Text(text) = &self.source { text } else { &[] });
        let mut budget = Budget::full();
        self.input.batches().map(move |(batch, input)| {
            scanner.batch = Some(batch);
            let answer = match &self.source {
                Source::Text(_) => Data::of_value(again(self.input.code.read_answer(&input, &mut scanner))),
                Source::Solver(solve) => solve(&input, &mut budget).ok().flatten().expect("the solver finishes"),
            };
            (batch, input, answer)
        })
    }

    /// Judges an output against this answer. As within one batch, all is read before anything is compared, and a
    /// fault of the jury outranks the first wrong case.
    pub(super) fn check(&self, output: &mut Scanner) -> Result<(), Rejection> {
        self.input.skim(output.clone())?;
        let mut outcome = Ok(());
        for (batch, input, expected) in self.batches() {
            output.batch = Some(batch);
            match self.input.code.check(&input, &expected, output) {
                Err(Rejection::Wrong(..)) if outcome.is_err() => {}
                Err(Rejection::Malformed(error)) => return Err(error.into()),
                Err(rejection) => outcome = Err(rejection),
                Ok(()) => {}
            }
        }
        outcome
    }

    /// Explains the first wrong batch.
    pub(super) fn explain(&self, found: &Self) -> Option<Message> {
        let code = self.input.code;
        let ((_, input, expected), (.., found)) =
            self.batches().zip(found.batches()).find(|((_, input, expected), (.., found))| {
                code.check(input, expected, &mut Scanner::new(found.text())).is_err()
            })?;
        code.explain(&input, &expected, &found)
    }
}

impl Value for LongInput {
    fn write(&self, writer: &mut Writer) {
        writer.int(self.cases).end_line();
        for (_, input) in self.batches() {
            let without_count = input.text().splitn(2, |&byte| byte == b'\n').last().unwrap_or_default();
            writer.bytes().extend_from_slice(without_count);
        }
    }

    fn equals(&self, other: &dyn Any) -> bool {
        let print = |input: &Self| Writer::text_of(|writer| input.write(writer));
        other.downcast_ref().is_some_and(|other| print(self) == print(other))
    }
}

impl Value for LongAnswer {
    fn write(&self, writer: &mut Writer) {
        for (.., answer) in self.batches() {
            writer.bytes().extend_from_slice(answer.text());
        }
    }

    fn equals(&self, other: &dyn Any) -> bool {
        let is_same = |((.., ours), (.., theirs)): ((_, _, Data), (_, _, Data))| ours.says_the_same_as(&theirs);
        other.downcast_ref::<Self>().is_some_and(|other| self.batches().zip(other.batches()).all(is_same))
    }

    fn is_long(&self) -> bool {
        true
    }
}

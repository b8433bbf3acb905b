//! Helpers with which the tests of the series `games` work on text, as a user does.

use super::checker::Checker;
use crate::base::{Judgement, ReadError, Scanner, Verdict, Writer, phrase};
use crate::problems::Problem;
use crate::solvers::Solver;

fn read_all<T>(text: &str, read: impl FnOnce(&mut Scanner) -> Result<T, ReadError>) -> Result<T, ReadError> {
    let mut scanner = Scanner::new(text.as_bytes());
    let value = read(&mut scanner)?;
    scanner.finish(phrase!("the text")).map(|()| value)
}

pub(crate) fn parse<P: Problem>(input: &str) -> P::Input {
    read_all(input, P::read_input).unwrap()
}

pub(crate) fn refusal<P: Problem>(input: &str) -> String {
    read_all(input, P::read_input).unwrap_err().to_string()
}

pub(crate) fn text_of<P: Problem>(input: &P::Input) -> String {
    String::from_utf8(Writer::text_of(|writer| P::write_input(input, writer))).unwrap()
}

pub(crate) fn solved<P: Solver>(input: &str) -> String {
    let answer = P::solve(&parse::<P>(input)).unwrap();
    String::from_utf8(Writer::text_of(|writer| P::write_answer(&answer, writer))).unwrap()
}

/// An input and its expected answer, against which outputs are judged.
pub(crate) struct Fixture<P: Problem> {
    input: P::Input,
    expected: P::Answer,
}

impl<P: Solver + Checker> Fixture<P> {
    pub(crate) fn new(input: &str) -> Self {
        let input = parse::<P>(input);
        Self { expected: P::solve(&input).unwrap(), input }
    }

    pub(crate) fn expecting(self, answer: &str) -> Self {
        Self { expected: read_all(answer, |scanner| P::read_answer(&self.input, scanner)).unwrap(), ..self }
    }

    #[track_caller]
    pub(crate) fn accepts(&self, output: &str) {
        self.gives(output, Verdict::Accepted, "");
    }

    #[track_caller]
    pub(crate) fn calls_wrong(&self, output: &str, reason: &str) {
        self.gives(output, Verdict::Wrong, reason);
    }

    #[track_caller]
    pub(crate) fn calls_malformed(&self, output: &str, reason: &str) {
        self.gives(output, Verdict::Malformed, reason);
    }

    #[track_caller]
    pub(crate) fn blames_jury(&self, output: &str) {
        self.gives(output, Verdict::JudgeError, "");
    }

    #[track_caller]
    fn gives(&self, output: &str, verdict: Verdict, reason: &str) {
        let outcome = P::check(&self.input, &self.expected, &mut Scanner::new(output.as_bytes()));
        let judgement = outcome.map_or_else(Judgement::from, |()| Judgement::accepted());
        assert!(
            judgement.verdict == verdict && judgement.message.to_string().contains(reason),
            "{output}: {judgement:?}"
        );
    }
}

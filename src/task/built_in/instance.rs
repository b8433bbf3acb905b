//! One input of a built-in task. It stays in memory as a value, and is printed only on request.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::base::decode::decode;
use crate::base::error::catch_panic;
use crate::base::message::Phrase;
use crate::base::scanner::{THE_ANSWER, THE_INPUT};
use crate::base::{Error, Judgement, Message, ReadError, Result, Scanner, Verdict, Writer, file_kind, message};
use crate::builtin::BuiltIn;
use crate::checkers::Rejection;
use crate::solvers::Budget;
use crate::task::Instance;

pub(super) struct BuiltInInstance<P: BuiltIn> {
    input: P::Input,
    answer: OnceLock<Result<P::Answer>>,
}

/// Decodes a file and reads all of it. `whole` is what it holds, as in "the input".
pub(super) fn read_whole<T>(
    bytes: &[u8],
    whole: Phrase,
    read: impl FnOnce(&mut Scanner) -> Result<T, ReadError>,
) -> Result<T, Message> {
    let read_all = || {
        let text = decode(bytes)?;
        let mut scanner = Scanner::new(&text);
        let value = read(&mut scanner)?;
        scanner.finish(whole).map(|()| value)
    };
    read_all().map_err(|error| match file_kind::guess(&decode(bytes).unwrap_or(Cow::Borrowed(bytes))) {
        Some(kind) => message!("this seems to be {kind}, not {whole} ({error})", kind, whole = whole(), error),
        None => error.into(),
    })
}

impl<P: BuiltIn> BuiltInInstance<P> {
    pub(super) fn boxed(input: P::Input) -> Box<dyn Instance> {
        Box::new(Self { input, answer: OnceLock::new() })
    }

    fn expected(&self) -> Result<&P::Answer> {
        self.answer.get_or_init(|| catch_panic(|| P::solve(&self.input))).as_ref().map_err(Error::clone)
    }

    fn read_answer(&self, bytes: &[u8]) -> Result<P::Answer, Message> {
        read_whole(bytes, THE_ANSWER, |scanner| P::read_answer(&self.input, scanner))
    }

    fn judge(&self, output: &[u8]) -> Result<Judgement> {
        let expected = self.expected()?;
        // Text after a wrong answer makes it malformed, so a wrong answer passes through as a value.
        let checked = read_whole(output, THE_ANSWER, |scanner| match P::check(&self.input, expected, scanner) {
            Err(Rejection::Malformed(error)) => Err(error),
            outcome => Ok(outcome),
        });
        Ok(match checked {
            Ok(Ok(())) => Judgement::accepted(),
            Ok(Err(rejection)) => rejection.into(),
            Err(cause) if read_whole(output, THE_INPUT, P::read_input).is_ok_and(|input| input == self.input) => {
                let message = message!("this seems to be the input itself, not the answer to it ({cause})", cause);
                Judgement::rejected(Verdict::Malformed, message)
            }
            Err(cause) => Judgement::rejected(Verdict::Malformed, cause),
        })
    }

    fn add_hints(&self, mut judgement: Judgement, output: &[u8]) -> Result<Judgement> {
        let found = self.read_answer(output).ok();
        if let (Some(found), Verdict::Wrong) = (&found, judgement.verdict) {
            judgement.hint = P::explain(&self.input, self.expected()?, found);
        }
        // A mistake may give an answer that the reader refuses, such as one that is not reduced.
        let text = decode(output).map_err(Error::new)?;
        let is_the_output = |answer: P::Answer| match &found {
            Some(found) => answer == *found,
            None => words(&text_of::<P>(&answer)).eq(words(&text)),
        };
        let known = P::KNOWN_WRONG.iter().filter_map(|wrong| Some((wrong.mistake?, wrong.solve)));
        let matching = known.filter(|(_, solve)| solve(&self.input, &mut Budget::full()).is_some_and(is_the_output));
        judgement.mistakes = matching.map(|(mistake, _)| mistake()).collect();
        // A sentence would only repeat the mistake, but an excerpt still helps.
        judgement.hint.take_if(|hint| !judgement.mistakes.is_empty() && !hint.to_string().contains('\n'));
        Ok(judgement)
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn text_of<P: BuiltIn>(answer: &P::Answer) -> Vec<u8> {
    Writer::text_of(|writer| P::write_answer(answer, writer))
}

impl<P: BuiltIn> Instance for BuiltInInstance<P> {
    fn input(&self) -> Result<Cow<'_, [u8]>> {
        Ok(Writer::text_of(|writer| P::write_input(&self.input, writer)).into())
    }

    fn answer(&self) -> Result<Cow<'_, [u8]>> {
        Ok(text_of::<P>(self.expected()?).into())
    }

    fn set_answer(&mut self, answer: &[u8]) -> Result<()> {
        self.answer = OnceLock::from(Ok(self.read_answer(answer).map_err(Error::new)?));
        Ok(())
    }

    fn check(&self, output: &[u8]) -> Judgement {
        catch_panic(|| self.judge(output)).unwrap_or_else(Judgement::judge_error)
    }

    fn check_with_hints(&self, output: &[u8]) -> Judgement {
        let judgement = self.check(output);
        if !matches!(judgement.verdict, Verdict::Wrong | Verdict::Malformed) {
            return judgement;
        }
        // A hint that fails must not change the verdict.
        catch_panic(|| self.add_hints(judgement.clone(), output)).unwrap_or(judgement)
    }

    fn try_solution(&self, index: usize) -> Judgement {
        let output = catch_panic(|| {
            let budget = &mut Budget::full();
            Ok(match index {
                0 => Some(text_of::<P>(self.expected()?)),
                1 => P::brute_force(&self.input, budget).as_ref().map(text_of::<P>),
                _ => (P::KNOWN_WRONG[index - 2].solve)(&self.input, budget).as_ref().map(text_of::<P>),
            })
        });
        match output {
            Ok(Some(output)) => self.check(&output),
            Ok(None) => Judgement::rejected(Verdict::TimeLimit, format_args!("more than {} steps", Budget::STEPS)),
            Err(error) => Judgement::judge_error(error),
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Box<dyn Instance>> + '_> {
        Box::new(P::shrink(&self.input).filter_map(|smaller| {
            let text = Writer::text_of(|writer| P::write_input(&smaller, writer));
            read_whole(&text, THE_INPUT, P::read_input).ok().map(Self::boxed)
        }))
    }
}

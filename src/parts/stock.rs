//! Checkers that work on text: the stock ones, and what they share with organizers' judges.

use super::text::{self, TextFormat};
use super::traits::{CheckerPart, Question};
use crate::base::{Judgement, Result, Verdict, file_kind, message};
use crate::checkers::stock::Stock;

pub(crate) struct StockChecker {
    pub(crate) stock: Stock,
    pub(crate) format: TextFormat,
}

impl CheckerPart for StockChecker {
    fn check(&self, question: &Question) -> Result<Judgement> {
        check_text(question, self.format, |output| Ok(self.stock.check(question.expected()?.text(), output)))
    }
}

/// Gives `judge` the output in `format`, and says so if a rejected one is plainly the wrong file.
///
/// Of the readable files only an empty one and the input itself become `malformed`, because that
/// verdict leaves a server's input open to another guess.
pub(crate) fn check_text(
    question: &Question,
    format: TextFormat,
    judge: impl FnOnce(&[u8]) -> Result<Judgement>,
) -> Result<Judgement> {
    let output = match text::clean(question.output, format) {
        Ok(output) => output,
        Err(cause) => return Ok(Judgement::rejected(Verdict::Malformed, cause)),
    };
    let judgement = judge(&output)?;
    Ok(if judgement.verdict != Verdict::Wrong || question.is_from_solution {
        judgement
    } else if output.trim_ascii().is_empty() {
        Judgement::rejected(Verdict::Malformed, message!("the file is empty"))
    } else if *output == *question.input.text() {
        Judgement::rejected(Verdict::Malformed, message!("this is the input itself, not the answer to it"))
    } else if let Some(kind) = file_kind::guess(&output) {
        let named = match judgement.message.clone() {
            error if error.is_empty() => message!("this seems to be {kind}", kind),
            error => message!("this seems to be {kind} ({error})", kind, error),
        };
        Judgement { message: Judgement::rejected(Verdict::Wrong, named).message, ..judgement }
    } else {
        judgement
    })
}

//! Word by word, in order; numbers perhaps within a tolerance.

use super::tolerance::Tolerance;
use super::{Difference, Fault, end_of, words};
use crate::base::text::quote;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tokens {
    pub(crate) ignore_newlines: bool,
    pub(crate) ignore_case: bool,
    pub(crate) tolerance: Option<Tolerance>,
}

impl Tokens {
    pub(super) fn compare(&self, expected: &[u8], output: &[u8]) -> Result<(), Difference> {
        let mut wanted = words(expected, !self.ignore_newlines);
        let mut found = words(output, !self.ignore_newlines);
        loop {
            let (offset, fault) = match (wanted.next(), found.next()) {
                (None, None) => return Ok(()),
                (Some((_, wanted)), Some((_, found))) if self.matches(wanted, found) => continue,
                (Some((_, wanted)), Some((offset, found))) => {
                    let reason = match found {
                        b"\n" => "the line ends too early".to_owned(),
                        _ => format!("{} is not right here", quote(found)),
                    };
                    (offset, Fault::new(reason).expected(describe(wanted)))
                }
                (Some(first), None) => {
                    let next_word = std::iter::once(first).chain(wanted).find(|(_, word)| *word != b"\n");
                    let missing = describe(next_word.unwrap_or(first).1);
                    (end_of(output), Fault::new("the output ends too early").expected(missing))
                }
                (None, Some(first)) => {
                    let next_word = std::iter::once(first).chain(found).find(|(_, word)| *word != b"\n");
                    let (offset, extra) = next_word.unwrap_or(first);
                    let reason = format!("{} is not right here", quote(extra));
                    (offset, Fault::new(reason).expected("the end of the output"))
                }
            };
            return Err((offset, fault));
        }
    }

    fn matches(&self, wanted: &[u8], found: &[u8]) -> bool {
        wanted == found
            || (self.ignore_case && wanted.eq_ignore_ascii_case(found))
            || self.tolerance.is_some_and(|tolerance| tolerance.allows(wanted, found))
    }
}

fn describe(word: &[u8]) -> String {
    if word == b"\n" { "the end of the line".to_owned() } else { quote(word) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::stock::Stock;

    fn says(tokens: &Tokens, expected: &str, output: &str) -> String {
        let judgement = Stock::Tokens(tokens.clone()).check(expected.as_bytes(), output.as_bytes());
        format!("{} {}", judgement.verdict, judgement.local_message()).trim_end().to_owned()
    }

    #[test]
    fn line_breaks_spelling_and_case_count_by_default() {
        for (output, said) in [
            (" 7\t yes \n8\n\n\n", "accepted"),
            ("7 yes\n8", "accepted"),
            ("07 yes\n8\n", "wrong line 1, column 1: `07` is not right here; expected `7`"),
            ("7 YES\n8\n", "wrong line 1, column 3: `YES` is not right here; expected `yes`"),
            ("7 yes 8\n", "wrong line 1, column 7: `8` is not right here; expected the end of the line"),
            ("7\nyes\n8\n", "wrong line 1, column 2: the line ends too early; expected `yes`"),
            ("7 yes\n", "wrong line 1, column 6: the output ends too early; expected `8`"),
            ("7 yes\n8\n\n9\n", "wrong line 4, column 1: `9` is not right here; expected the end of the output"),
        ] {
            assert_eq!(says(&Tokens::default(), "7 yes\n8\n", output), said);
        }
        let lax = Tokens { ignore_newlines: true, ignore_case: true, tolerance: None };
        assert_eq!(says(&lax, "7 yes\n8\n", "\n7\nYES 8"), "accepted");
    }

    #[test]
    fn a_real_is_right_within_either_error() {
        let tolerance = Tolerance { absolute: 0.01, relative: 0.001, decimal_comma: true };
        let reals = Tokens { tolerance: Some(tolerance), ..Tokens::default() };
        for (expected, output, is_right) in [
            ("0", "-0.009", true),
            ("0", "0.011", false),
            ("1000", "1.0009e3", true),
            ("1000", "1001.1", false),
            ("0.5", "0,5", true),
            ("1,2", "1.2", false),
            ("1", "nan", false),
            ("1", "inf", false),
            ("inf", "1", false),
            ("area 1", "area 1.001", true),
        ] {
            assert_eq!(says(&reals, expected, output) == "accepted", is_right, "{output} for {expected}");
        }
    }

    #[test]
    fn the_public_message_keeps_the_answer_back() {
        let judgement = Stock::Tokens(Tokens::default()).check(b"12345\n", b"6\n");
        assert_eq!(judgement.message, "line 1, column 1: `6` is not right here");
    }
}

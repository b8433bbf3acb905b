//! The frame shared by tasks whose input is `T` and then T independent cases.

use crate::base::{Message, ReadError, Scanner, Writer, message, phrase};

pub(crate) fn read<C>(
    scanner: &mut Scanner,
    mut read_case: impl FnMut(&mut Scanner) -> Result<C, ReadError>,
) -> Result<Vec<C>, ReadError> {
    let count = scanner.count(phrase!("the number of cases"), 1, 2)?;
    let mut cases = Vec::new();
    for number in 1..=count {
        scanner.set_case(Some(number));
        cases.push(read_case(scanner)?);
    }
    Ok(cases)
}

pub(crate) fn write<C>(cases: &[C], writer: &mut Writer, write_case: impl Fn(&C, &mut Writer)) {
    writer.int(cases.len()).end_line();
    for case in cases {
        write_case(case, writer);
    }
}

/// Reads one answer for each case.
pub(crate) fn read_answers<C, A>(
    cases: &[C],
    scanner: &mut Scanner,
    mut read_answer: impl FnMut(&C, &mut Scanner) -> Result<A, ReadError>,
) -> Result<Vec<A>, ReadError> {
    let mut answers = Vec::with_capacity(cases.len());
    for (done, case) in cases.iter().enumerate() {
        scanner.set_case(Some(done + 1));
        if scanner.at_end() {
            return Err(scanner.early_end(message!(
                "the file ends after {done} of {count} answer" | "the file ends after {done} of {count} answers",
                count = cases.len(),
                done
            )));
        }
        answers.push(read_answer(case, scanner)?);
    }
    Ok(answers)
}

pub(crate) fn check_count<C>(cases: &[C], most: usize) -> Result<(), Message> {
    super::limits::at_most(phrase!("the number of cases"), cases.len(), most)
}

//! The frame shared by tasks whose input is `T` and then T independent cases.

use crate::base::text::counted;
use crate::base::{ReadError, Scanner, Writer};

pub(crate) fn read<C>(
    scanner: &mut Scanner,
    mut read_case: impl FnMut(&mut Scanner) -> Result<C, ReadError>,
) -> Result<Vec<C>, ReadError> {
    let count = scanner.count("the number of cases", 1, 2)?;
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
            return Err(scanner.early_end(format_args!("after {done} of {}", counted(cases.len(), "answer"))));
        }
        answers.push(read_answer(case, scanner)?);
    }
    Ok(answers)
}

pub(crate) fn check_count<C>(cases: &[C], most: usize) -> Result<(), String> {
    super::limits::at_most("the number of cases", cases.len(), most)
}

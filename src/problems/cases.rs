//! The frame shared by tasks whose input is `T` and then T independent cases.

use crate::base::scanner::Batch;
use crate::base::{Message, ReadError, Scanner, Writer, message, phrase};

pub(crate) fn read_count(scanner: &mut Scanner) -> Result<usize, ReadError> {
    scanner.count(phrase!("the number of cases"), 1, 2)
}

/// The batch that a scanner is at, or else one of all `count` cases.
pub(crate) fn batch(scanner: &Scanner, count: usize) -> Batch {
    scanner.batch.unwrap_or(Batch { before: 0, total: count, bytes: usize::MAX })
}

/// Reads the count and all cases, or only the cases of the scanner's batch.
pub(crate) fn read<C>(
    scanner: &mut Scanner,
    mut read_case: impl FnMut(&mut Scanner) -> Result<C, ReadError>,
) -> Result<Vec<C>, ReadError> {
    let count = if scanner.batch.is_none() { read_count(scanner)? } else { 0 };
    let Batch { before, total, bytes } = batch(scanner, count);
    let (mut cases, unread) = (Vec::new(), scanner.rest().len());
    for number in before + 1..=total {
        if unread - scanner.rest().len() >= bytes {
            break;
        }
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
    let Batch { before, total: count, .. } = batch(scanner, cases.len());
    for (done, case) in (before..).zip(cases) {
        scanner.set_case(Some(done + 1));
        if scanner.at_end() {
            return Err(scanner.early_end(message!(
                "the file ends after {done} of {count} answer" | "the file ends after {done} of {count} answers",
                count,
                done
            )));
        }
        answers.push(read_answer(case, scanner)?);
    }
    Ok(answers)
}

pub(crate) fn check_count<C>(cases: &[C], most: usize) -> Result<(), Message> {
    check_total(cases.len(), most)
}

pub(crate) fn check_total(count: usize, most: usize) -> Result<(), Message> {
    super::limits::at_most(phrase!("the number of cases"), count, most)
}

//! The sizes and values in an input that a limit may be about. Large inputs are measured too, so
//! this reads line by line and keeps no text.

use std::collections::BTreeMap;

/// In a longer line, the words after the first are taken for one list.
const WIDEST_RECORD: usize = 6;

/// The least and the greatest value of each measure.
pub(crate) type Extremes = BTreeMap<Measure, (i128, i128)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Measure {
    /// The numbers at one position of the lines of one width.
    Column {
        is_first_line: bool,
        width: usize,
        position: usize,
    },
    Lines,
    WordsInLine,
    WordLength,
    /// The sum of a column, by its width and position.
    Total(usize, usize),
}

/// Widens the `measures` to take in this input.
pub(crate) fn measure(input: &[u8], measures: &mut Extremes) {
    let mut note = |measure, value: i128| {
        let (least, most) = measures.entry(measure).or_insert((value, value));
        (*least, *most) = (value.min(*least), value.max(*most));
    };
    let (mut totals, mut lines) = (BTreeMap::<_, i128>::new(), 0);
    for line in String::from_utf8_lossy(input).lines() {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        let width = words.len().min(WIDEST_RECORD + 1);
        note(Measure::WordsInLine, words.len() as i128);
        for (index, word) in words.iter().enumerate() {
            let position = if width > WIDEST_RECORD { index.min(1) } else { index };
            let number = word
                .parse::<i64>()
                .ok()
                .map(i128::from)
                .or_else(|| Some(word.parse::<f32>().ok().filter(|it| it.is_normal())? as i128));
            number.inspect(|number| note(Measure::Column { is_first_line: lines == 0, width, position }, *number));
            // Digits too many for a number may be a string.
            if number.is_none() || word.len() > 19 {
                note(Measure::WordLength, word.len() as i128);
            }
            let total = totals.entry(Measure::Total(width, position)).or_default();
            *total = total.saturating_add(number.filter(|_| word.len() <= 19).unwrap_or(word.len() as i128));
        }
        lines += 1;
    }
    note(Measure::Lines, lines);
    totals.into_iter().for_each(|(measure, total)| note(measure, total));
}

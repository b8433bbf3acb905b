//! Boards as text: a token for each row, a character for each cell, and `.` for an empty one.

use super::pack::{EMPTY, Symbol, pack_row};
use super::{BITS_AS_BYTES, BitBoard, MAX_CELLS, word_spans};
use crate::base::message::Phrase;
use crate::base::{Message, ReadError, Scanner, Writer, message, phrase};

/// A kind of board, which is kept as one [`BitBoard`] for each symbol.
pub(crate) struct Format<const N: usize> {
    /// The board's name, as in "row 2 of the target board".
    pub(crate) name: Phrase,
    pub(crate) symbols: [Symbol; N],
    /// What to tell somebody who wrote this byte for a cell.
    pub(crate) advice: fn(u8) -> Message,
}

/// Reads the numbers of rows and columns.
pub(crate) fn read_size(scanner: &mut Scanner) -> Result<(usize, usize), ReadError> {
    let rows = scanner.size(phrase!("the number of rows"), 1..=MAX_CELLS)?;
    let columns = scanner.size(phrase!("the number of columns"), 1..=MAX_CELLS)?;
    scanner.check_room(rows, columns, phrase!("the board is {rows} × {columns}", rows, columns))?;
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(scanner.error(message!(
            "a board of {rows} × {columns} has more than {most} cells",
            rows,
            columns,
            most = MAX_CELLS
        )));
    }
    Ok((rows, columns))
}

impl<const N: usize> Format<N> {
    pub(crate) fn read(&self, scanner: &mut Scanner, rows: usize, columns: usize) -> Result<[BitBoard; N], ReadError> {
        let mut layers = std::array::from_fn(|_| BitBoard::new(rows, columns));
        for row in 0..rows {
            if scanner.at_end() {
                return Err(scanner.early_end(message!(
                    "the file ends after {row} of {rows} row of {board}"
                        | "the file ends after {row} of {rows} rows of {board}",
                    rows,
                    row,
                    board = (self.name)()
                )));
            }
            let text = scanner.rest();
            if pack_row(text, &self.symbols, row, &mut layers) && text.get(columns).is_none_or(u8::is_ascii_whitespace)
            {
                scanner.advance(columns);
            } else {
                self.read_row_slowly(scanner, row, columns)?;
            }
        }
        Ok(layers)
    }

    /// Reads a row that the fast path declined: it is faulty, or an unusual space follows it.
    #[cold]
    fn read_row_slowly(&self, scanner: &mut Scanner, row: usize, columns: usize) -> Result<(), ReadError> {
        let start = scanner.mark();
        let token = scanner.token(phrase!("a row"))?;
        let row = phrase!("row {row} of {board}", row = row + 1, board = (self.name)());
        let is_cell = |byte: &u8| *byte == EMPTY || self.symbols.as_flattened().contains(byte);
        if let Some(stray) = token.iter().position(|byte| !is_cell(byte)) {
            let length = 1 + token[stray + 1..].iter().take(3).take_while(|&&byte| byte & 0xC0 == 0x80).count();
            let (cell, advice) = (&token[stray..stray + length], (self.advice)(token[stray]));
            let cause = message!("{cell} in {row}: {advice}", cell, row = row(), advice);
            return Err(ReadError::at(scanner.place(start + stray), cause));
        }
        if token.len() == columns {
            return Ok(());
        }
        let is_spaced = token.len() < columns && matches!(scanner.rest(), [b' ' | b'\t', next, ..] if is_cell(next));
        let (cells, row) = (token.len(), row());
        let cause = message!(
            "{row} has {cells} cell, not {columns}" | "{row} has {cells} cells, not {columns}",
            cells,
            row,
            columns
        );
        Err(scanner.error(if is_spaced { message!("{cause}; put no spaces between cells", cause) } else { cause }))
    }

    /// Writes a board. No two layers may share a cell.
    pub(crate) fn write(&self, layers: [&BitBoard; N], writer: &mut Writer) {
        let (rows, columns) = (layers[0].rows(), layers[0].columns());
        let changes = self.symbols.map(|[symbol, _]| u64::from(symbol ^ EMPTY));
        for row in 0..rows {
            let text = writer.bytes();
            for (cell, width) in word_spans(row * columns..(row + 1) * columns) {
                let mut chunk = [u64::from_le_bytes([EMPTY; 8]); 8];
                for (layer, change) in layers.iter().zip(changes) {
                    for (eight, bits) in chunk.iter_mut().zip(layer.word_at(cell).to_le_bytes()) {
                        *eight ^= BITS_AS_BYTES[usize::from(bits)] * change;
                    }
                }
                chunk.iter().for_each(|eight| text.extend_from_slice(&eight.to_le_bytes()));
                text.truncate(text.len() - (64 - width));
            }
            text.push(b'\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    const FORMAT: Format<2> =
        Format { name: phrase!("the board"), symbols: [*b"##", *b"Xx"], advice: |_| "no such cell".into() };

    fn read_plainly(text: &[u8], rows: usize, columns: usize) -> Option<[BitBoard; 2]> {
        let mut scanner = Scanner::new(text);
        let mut cells = Vec::new();
        for _ in 0..rows {
            cells.extend_from_slice(scanner.token(phrase!("a row")).ok().filter(|row| row.len() == columns)?);
        }
        let layer = |symbol: Symbol| BitBoard::from_fn(rows, columns, |cell| symbol.contains(&cells[cell]));
        cells.iter().all(|cell| b".#Xx".contains(cell)).then(|| FORMAT.symbols.map(layer))
    }

    #[test]
    fn words_are_read_and_written_like_single_cells() {
        let mut random = Random::for_test(0);
        for _ in 0..3000 {
            let (rows, columns) = (random.size(1..=4), random.pick(&[1, 2, 7, 63, 64, 65, 128, 150]));
            let mut text = Vec::new();
            for _ in 0..rows {
                text.extend((0..columns).map(|_| random.pick(b".#X")));
                text.push(b'\n');
            }
            let [walls, marks] = read_plainly(&text, rows, columns).unwrap();
            assert_eq!(Writer::text_of(|writer| FORMAT.write([&walls, &marks], writer)), text);

            let at = if random.chance(1, 2) { columns } else { random.index(text.len()) };
            let any_byte = [random.word() as u8];
            let patches = ["", "x", " ", "\r\n", "\u{A0}", "\x0B", "\0", "č", ".."].map(str::as_bytes);
            let patch = if random.chance(1, 2) { random.pick(&patches) } else { &any_byte };
            text.splice(at..at + random.index(2), patch.iter().copied());
            let read = FORMAT.read(&mut Scanner::new(&text), rows, columns);
            assert_eq!(read.ok(), read_plainly(&text, rows, columns), "{}", text.escape_ascii());
        }
    }

    #[test]
    fn a_faulty_row_is_named_with_its_cause() {
        for (text, message) in [
            ("...\n.č.\n", "line 2, column 2: `č` in row 2 of the board: no such cell"),
            ("...\n..\n", "line 2, column 1: row 2 of the board has 2 cells, not 3"),
            ("....\n...\n", "line 1, column 1: row 1 of the board has 4 cells, not 3"),
            (". # .\n", "line 1, column 1: row 1 of the board has 1 cell, not 3; put no spaces between cells"),
            ("...\n", "line 1, column 4: the file ends after 1 of 2 rows of the board"),
        ] {
            assert_eq!(FORMAT.read(&mut Scanner::new(text.as_bytes()), 2, 3).unwrap_err().to_string(), message);
        }
    }
}

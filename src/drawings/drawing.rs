//! What every drawing is made of.

use serde_json::Value;

use crate::base::{Result, fail};
use crate::problems::bit_board::BitBoard;

/// The most cells of a board. The page needs a few dozen bytes of the browser's memory for each.
const MAX_CELLS: usize = 50_000_000;

pub(crate) struct Drawing {
    /// The JavaScript that draws the data.
    pub(crate) scripts: &'static [&'static str],
    /// The page's data, from a decoded input and output. The output may be unreadable.
    pub(crate) data: fn(&[u8], Option<&[u8]>) -> Result<Value>,
}

pub(super) fn check_size(board: &BitBoard) -> Result<()> {
    if board.cells() > MAX_CELLS {
        fail!(message!(
            "a board of {rows} × {columns} is too large to draw; the limit is {most} cells",
            rows = board.rows(),
            columns = board.columns(),
            most = MAX_CELLS
        ));
    }
    Ok(())
}

/// Six cells to a character, counted from `?`, the first cell in the lowest bit.
pub(super) fn packed(board: &BitBoard) -> String {
    (0..board.cells()).step_by(6).map(|cell| char::from(b'?' + (board.word_at(cell) % 64) as u8)).collect()
}

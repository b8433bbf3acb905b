//! `.xlsx`, whose numbers are numbers whatever the reader's decimal sign, and whose text is never a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::sheet::{Cell, Sheet};
use crate::base::text::shorten;
use crate::base::{Context, Result};

/// The limit is 32,767.
const MAX_CELL_CHARS: usize = 32_000;
const MAX_COLUMN_PIXELS: u32 = 300;

pub(crate) fn sheet(sheet: &Sheet) -> Result<Vec<u8>> {
    let write = || -> Result<_, XlsxError> {
        let (mut workbook, header, plain) = (Workbook::new(), Format::new().set_bold(), Format::new());
        let worksheet = workbook.add_worksheet().set_name("Results")?;
        for (cells, row) in sheet.iter().zip(0..) {
            let format = if row == 0 { &header } else { &plain };
            for (cell, column) in cells.iter().zip(0..=u16::MAX) {
                match cell {
                    Cell::Number(digits) if let Ok(number) = digits.parse::<f64>() => {
                        worksheet.write_number(row, column, number)?
                    }
                    Cell::Number(text) | Cell::Text(text) => {
                        worksheet.write_string_with_format(row, column, shorten(text, MAX_CELL_CHARS), format)?
                    }
                };
            }
        }
        worksheet.set_freeze_panes(1, 2)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        workbook.save_to_buffer()
    };
    write().context(|| "cannot write the spreadsheet")
}

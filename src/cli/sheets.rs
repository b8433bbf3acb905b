//! The options that save results for a spreadsheet.

use std::path::PathBuf;

use crate::base::Result;
use crate::report::sheet::Sheet;
use crate::report::{csv, xlsx};
use crate::system::save;

#[derive(clap::Args)]
pub(super) struct SheetArgs {
    /// Also write the results as CSV
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Also write the results as .xlsx, for a spreadsheet with any language settings
    #[arg(long, value_name = "FILE")]
    pub(super) xlsx: Option<PathBuf>,
}

impl SheetArgs {
    /// One file that cannot be written does not keep back the other.
    pub(super) fn save(&self, sheet: impl Fn() -> Sheet) -> Result<()> {
        let as_csv = self.csv.as_deref().map_or(Ok(()), |path| save::whole(path, &csv::sheet(&sheet())));
        as_csv.and(self.xlsx.as_deref().map_or(Ok(()), |path| save::whole(path, &xlsx::sheet(&sheet())?)))
    }
}

//! `odjudge standings`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::sheets::SheetArgs;
use super::{language, output};
use crate::base::Result;
use crate::grading::season::Season;
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::Extras;
use crate::report::{self, sheet};
use crate::system::save;
use crate::tables::roster::Roster;

#[derive(clap::Args)]
pub(super) struct Args {
    /// What `grade --json` or `results --json` printed, a file for each series
    #[arg(required = true, value_name = "RESULTS")]
    files: Vec<PathBuf>,
    /// The class, for people's names, aliases and categories
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Rank separately within each value of this column of the roster
    #[arg(long, value_name = "COLUMN")]
    by: Option<String>,
    /// Count only each person's N best series
    #[arg(long, value_name = "N")]
    best: Option<NonZeroUsize>,
    #[command(flatten)]
    sheets: SheetArgs,
    /// Also write the tables as a web page
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let (by, language) = (args.by.as_deref(), language::chosen());
    let roster = args.roster.as_deref().map(Roster::read).transpose()?;
    let season = Season::add_up(&args.files, roster, by, args.best.map(NonZeroUsize::get))?;
    let (as_json, as_text) = (report::season::json, report::season::text);
    let printed = output::result(common, || as_json(&season, language), || as_text(&season, by, language));

    let scoreboard = Scoreboard::of_season(&season, by, language);
    let mut pages =
        args.html.iter().flat_map(|folder| scoreboard.pages().map(|(name, page)| (folder.join(name), page)));
    let saved = pages.try_for_each(|(path, page)| save::whole(&path, page?.as_bytes()));
    let all = Vec::from_iter(season.categories.iter().flat_map(|(_, standings)| standings).cloned());
    let extras = Extras { notes: &season.remarks.notes, roster: Some(&season.roster), ..Extras::default() };
    args.sheets.save(|| sheet::standings(&all, &extras)).and(saved).and(printed).map(|()| Outcome::Done)
}

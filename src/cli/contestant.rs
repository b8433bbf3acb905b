//! `odjudge contestant`.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::serve::Database;
use super::{language, log, output};
use crate::base::text::{counted, escape};
use crate::base::{Result, fail};
use crate::report::csv;
use crate::report::style::{DIM, columns, paint};
use crate::scoring::Extension;
use crate::server::edits::{self, NewToken};
use crate::server::{Admin, Edit, IfMissing, NameFilter, Person, Slips};
use crate::system::save;
use crate::tables::roster::Roster;
use crate::tables::time::in_words;
use crate::task::Series;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add people, and print a `name,token` line for each; a token is never shown again
    Add {
        #[arg(value_name = "NAME", required_unless_present = "roster")]
        names: Vec<String>,
        /// Also add those in this CSV file's `contestant` column who are not there yet
        #[arg(long, value_name = "FILE")]
        roster: Option<PathBuf>,
        /// They see all submissions and unpublished tasks, and are not ranked
        #[arg(long)]
        organizer: bool,
        #[command(flatten)]
        slips: SlipArgs,
    },
    /// List everybody, with their extensions
    List {
        /// Only those whose name holds these words, in any letter case and with any accents
        #[arg(long, value_name = "TEXT")]
        search: Option<String>,
    },
    /// Print one person's points in each subtask
    Show { name: String },
    /// Change a name; the token and the points stay
    Rename { name: String, new_name: String },
    /// Take people out of the scoreboard and the results; they can still submit
    Hide {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Put hidden people back in the results
    Unhide {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Make people organizers
    Promote {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Make organizers contestants; one organizer must stay
    Demote {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Remove people for good, with their uploads, points, comments, former names and lines in the log
    Erase {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// Confirm it; nothing brings them back but a backup
        #[arg(long)]
        yes: bool,
    },
    /// Print new tokens; the old ones stop working at once
    Reset {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        #[command(flatten)]
        slips: SlipArgs,
    },
    /// Move people's deadlines; it also counts for what they have submitted already
    Extend {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// How much later than everybody else's, such as "2 days" or 90m; days keep the clock time, and 0 takes an extension back
        #[arg(long, value_name = "DURATION")]
        by: Extension,
        /// Only in this series [default: each that has a deadline]
        #[arg(long, value_name = "ID")]
        series: Option<String>,
    },
}

// A doc comment here would replace the help of each command that takes it.
#[derive(clap::Args)]
struct SlipArgs {
    /// Also write the tokens as a web page, to print and cut into slips
    #[arg(long, value_name = "FILE")]
    slips: Option<PathBuf>,
    /// The server's address, for the slips
    #[arg(long, value_name = "URL", requires = "slips")]
    url: Option<String>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let address = args.database.address()?;
    let open = || Admin::open(&address, IfMissing::Fail);
    match args.action {
        Action::Add { mut names, roster, organizer, slips } => {
            let mut listed = roster.map(|path| Roster::read(&path)).transpose()?.map_or(Vec::new(), |it| it.names);
            let admin = Admin::open(&address, IfMissing::Create)?;
            let people = admin.people()?;
            match edits::drop_known(&mut listed, &people) {
                0 => {}
                known => log::note(format_args!("passed over {} already there", counted(known, "name"))),
            }
            names.extend(listed);
            admin.hand_out(edits::add(&names, organizer, &people, edits::random_token)?, |tokens| {
                deliver(common, &slips, tokens)
            })
        }
        Action::List { search } => {
            let (mut people, filter) = (open()?.people()?, NameFilter::new(search.as_deref()));
            people.retain(|person| filter.matches(&person.name));
            print_people(common, &people, &[])
        }
        Action::Show { name } => {
            let admin = open()?;
            let score = admin.score(common.contest_as_written()?, &admin.find_one(&name)?)?;
            return output::score(common, &score, false, None).map(|()| Outcome::of(score.has_judge_error(), true));
        }
        Action::Reset { names, slips } => {
            let admin = open()?;
            admin.hand_out(edits::reset(&admin.find(&names)?, edits::random_token), |tokens| {
                deliver(common, &slips, tokens)
            })
        }
        Action::Extend { names, by, series } => {
            let (admin, all) = (open()?, common.contest_as_written()?.series);
            admin.apply(&edits::extend(&admin.find(&names)?, &all, series.as_deref(), by)?)?;
            print_people(common, &admin.find(&names)?, &all)
        }
        Action::Promote { names } => change(common, &open()?, &names, |person| edits::set_organizer(person, true)),
        Action::Demote { names } => change(common, &open()?, &names, |person| edits::set_organizer(person, false)),
        Action::Erase { names, yes } => erase(common, &open()?, &names, yes),
        Action::Rename { name, new_name } => {
            let admin = open()?;
            admin.apply(&[edits::rename(&admin.find_one(&name)?, &new_name, &admin.people()?)?])?;
            print_people(common, &admin.find(&[new_name])?, &[])
        }
        Action::Hide { names } => change(common, &open()?, &names, |person| edits::hide(person, true)),
        Action::Unhide { names } => change(common, &open()?, &names, |person| edits::hide(person, false)),
    }?;
    Ok(Outcome::Done)
}

fn change(common: &Common, admin: &Admin, names: &[String], edit: fn(&Person) -> Edit) -> Result<()> {
    admin.apply(&Vec::from_iter(admin.find(names)?.iter().map(edit)))?;
    print_people(common, &admin.find(names)?, &[])
}

fn erase(common: &Common, admin: &Admin, names: &[String], is_confirmed: bool) -> Result<()> {
    let people = admin.find(names)?;
    let names = Vec::from_iter(people.iter().map(|person| person.name.as_str()));
    let listed = escape(&names.join(", "));
    if !is_confirmed {
        fail!("this would erase {listed} for good, with all their uploads and points; add --yes to do it");
    }
    admin.erase(&people)?;
    let as_text = || format!("Erased {listed}. Backups and files that you have saved still hold their data.\n");
    output::result(common, || json!({ "erased": names }), as_text)
}

fn deliver(common: &Common, args: &SlipArgs, tokens: &[NewToken]) -> Result<()> {
    // With no token, an earlier run's slips must stay.
    if let Some(path) = args.slips.as_ref().filter(|_| !tokens.is_empty()) {
        let slips = Slips { tokens, address: args.url.as_deref().unwrap_or_default(), language: language::chosen() };
        save::whole(path, slips.file()?.as_bytes())?;
    }
    let bytes = if common.json {
        let people = tokens.iter().map(|(name, token)| json!({ "name": name, "token": token }));
        format!("{}\n", json!({ "contestants": Value::from_iter(people) })).into_bytes()
    } else {
        csv::table(tokens.iter().map(|(name, token)| vec![csv::as_text(name), token.clone()]))
    };
    output::only_copy(&bytes)
}

/// An extension in one of the `dated` series comes with the deadline that it gives.
fn print_people(common: &Common, people: &[Person], dated: &[Arc<Series>]) -> Result<()> {
    let as_json = |person: &Person| {
        let seconds = Map::from_iter(
            person.extensions.iter().map(|(series, by)| (series.clone(), json!(by.days * 86_400 + by.seconds))),
        );
        json!({ "name": person.name, "organizer": person.is_organizer, "extension_seconds": seconds, "hidden": person.is_hidden })
    };
    let as_row = |person: &Person| {
        let role = if person.is_organizer { "organizer" } else { "contestant" };
        let extensions = person.extensions.iter().map(|(id, by)| {
            let deadline = dated.iter().find(|series| series.id == *id).and_then(|series| {
                Some(in_words(by.after(series.deadline?, &series.time_zone), &series.time_zone, language::chosen()))
            });
            format!("{id} by {by}{}", deadline.map(|time| format!(" (until {time})")).unwrap_or_default())
        });
        vec![
            escape(&person.name),
            format!("{role}{}", if person.is_hidden { ", hidden" } else { "" }),
            Vec::from_iter(extensions).join(", "),
        ]
    };
    let header = Vec::from(["Name", "Role", "Extended"].map(|title| paint(DIM, title)));
    output::result(
        common,
        || json!({ "contestants": Value::from_iter(people.iter().map(as_json)) }),
        || columns("<<<", &Vec::from_iter(std::iter::once(header).chain(people.iter().map(as_row)))),
    )
}

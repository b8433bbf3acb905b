//! `odjudge contestant`.

use std::path::PathBuf;

use jiff::SignedDuration;
use serde_json::{Map, Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::serve::Database;
use super::{log, output};
use crate::base::text::{counted, escape, normalize_name};
use crate::base::{Result, fail};
use crate::judge::roster::Roster;
use crate::report::csv;
use crate::report::style::{DIM, columns, paint};
use crate::server::{Admin, IfMissing, NewToken, Person};
use crate::system::time;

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
    },
    /// List everybody, with their extensions
    List,
    /// Print new tokens; the old ones stop working at once
    Reset {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Move people's deadlines; it also counts for what they have submitted already
    Extend {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
        /// How much later than everybody else's, such as "2 days" or 90m; 0 takes an extension back
        #[arg(long, value_name = "DURATION", value_parser = extension)]
        by: SignedDuration,
        /// Only in this series [default: each that has a deadline]
        #[arg(long, value_name = "ID")]
        series: Option<String>,
    },
}

fn extension(text: &str) -> Result<SignedDuration, &'static str> {
    let duration = match text {
        "0" => Some(SignedDuration::ZERO),
        _ => time::duration(text).filter(SignedDuration::is_positive),
    };
    duration.ok_or("give a length of time with its unit, such as \"2 days\" or 90m")
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let address = args.database.address()?;
    match args.action {
        Action::Add { mut names, roster, organizer } => {
            let mut listed = roster.map(|path| Roster::read(&path)).transpose()?.map_or(Vec::new(), |it| it.names);
            let admin = Admin::open(&address, IfMissing::Create)?;
            let (people, all) = (admin.people()?, listed.len());
            listed.retain(|name| people.iter().all(|person| person.name != normalize_name(name)));
            if listed.len() < all {
                log::note(format_args!("passed over {} already there", counted(all - listed.len(), "name")));
            }
            names.extend(listed);
            admin.add(&names, organizer, |tokens| print_tokens(common, tokens))
        }
        Action::List => print_people(common, &Admin::open(&address, IfMissing::Fail)?.people()?),
        Action::Reset { names } => {
            let admin = Admin::open(&address, IfMissing::Fail)?;
            admin.reset(&admin.find(&names)?, |tokens| print_tokens(common, tokens))
        }
        Action::Extend { names, by, series } => {
            let admin = Admin::open(&address, IfMissing::Fail)?;
            extend(common, &admin, &names, by, series.as_deref())?;
            print_people(common, &admin.find(&names)?)
        }
    }?;
    Ok(Outcome::Done)
}

fn extend(common: &Common, admin: &Admin, names: &[String], by: SignedDuration, only: Option<&str>) -> Result<()> {
    let contest = common.contest()?;
    let timed = contest.series.iter().filter(|series| series.deadline.is_some()).map(|series| series.id.as_str());
    let timed = Vec::from_iter(timed);
    let chosen =
        Vec::from_iter(timed.iter().copied().filter(|id| only.is_none_or(|only| id.eq_ignore_ascii_case(only))));
    match only {
        _ if timed.is_empty() => fail!("no series has a deadline; does --tasks name the server's tasks?"),
        Some(only) if chosen.is_empty() => {
            fail!("there is no series `{}` with a deadline; choose from {}", escape(only), timed.join(", "))
        }
        _ => admin.extend(&admin.find(names)?, &chosen, by),
    }
}

fn print_tokens(common: &Common, tokens: &[NewToken]) -> Result<()> {
    let bytes = if common.json {
        let people = tokens.iter().map(|(name, token)| json!({ "name": name, "token": token }));
        format!("{}\n", json!({ "contestants": Value::from_iter(people) })).into_bytes()
    } else {
        csv::table(tokens.iter().map(|(name, token)| vec![csv::as_text(name), token.clone()]))
    };
    output::only_copy(&bytes)
}

fn print_people(common: &Common, people: &[Person]) -> Result<()> {
    let as_json = |person: &Person| {
        let seconds =
            Map::from_iter(person.extensions.iter().map(|(series, by)| (series.clone(), json!(by.as_secs()))));
        json!({ "name": person.name, "organizer": person.is_organizer, "extension_seconds": seconds })
    };
    let as_row = |person: &Person| {
        let role = if person.is_organizer { "organizer" } else { "contestant" };
        let extensions = person.extensions.iter().map(|(series, by)| format!("{series} by {}", with_days(*by)));
        vec![escape(&person.name), role.to_owned(), Vec::from_iter(extensions).join(", ")]
    };
    let header = Vec::from(["Name", "Role", "Extended"].map(|title| paint(DIM, title)));
    output::result(
        common,
        || json!({ "contestants": Value::from_iter(people.iter().map(as_json)) }),
        || columns("<<<", &Vec::from_iter(std::iter::once(header).chain(people.iter().map(as_row)))),
    )
}

/// `2d`, `1d 12h`, `90m` as `1h 30m`.
fn with_days(duration: SignedDuration) -> String {
    let days = duration.as_hours() / 24;
    match (days, duration - SignedDuration::from_hours(days * 24)) {
        (0, rest) => format!("{rest:#}"),
        (days, SignedDuration::ZERO) => format!("{days}d"),
        (days, rest) => format!("{days}d {rest:#}"),
    }
}

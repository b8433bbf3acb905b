//! `odjudge serve`.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::value_parser;
use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::Result;
use crate::config::Contest;
use crate::scoring::{Deadlines, Extension};
use crate::server::{self, Address, Clock, Options, Server};
use crate::system::file::MIB;
use crate::system::process::interrupt;
use crate::task::withhold_other_tasks_inputs;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Ignore deadlines [default with the built-in tasks, unless --tasks names them]
    #[arg(long)]
    practice: bool,
    /// Refuse an upload larger than this
    #[arg(long, value_name = "MIB", default_value_t = 128, value_parser = value_parser!(u64).range(1..=1 << 20))]
    max_upload: u64,
    /// Refuse more uploads from a contestant whose stored, compressed ones take this much
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u64).range(1..=1 << 30))]
    max_stored: u64,
    /// Requests a minute for each contestant; an address gets ten times as many without a token
    #[arg(long, value_name = "N", default_value_t = 1200, value_parser = value_parser!(u32).range(1..))]
    rate_limit: u32,
    /// The IP address of your proxy, whose X-Forwarded-For tells the visitors apart; may be repeated
    #[arg(long, value_name = "ADDRESS", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
    /// Drop a client that stalls for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u64).range(1..=86_400))]
    client_timeout: u64,
}

// A doc comment here would replace the help of each command that takes it.
#[derive(clap::Args)]
pub(super) struct Database {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, global = true, value_name = "URL", default_value = "sqlite://odjudge.db")]
    #[arg(env = "ODJUDGE_DATABASE", hide_env_values = true)]
    database: String,
}

impl Database {
    /// The parsed URL. Clap does not parse it, because its error would print the password.
    pub(super) fn address(&self) -> Result<Address> {
        Address::parse(&self.database)
    }
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    interrupt::leave_signals_to_caller(server::stop);
    let served = serve(args, common);
    interrupt::clean_up();
    served.map(|()| Outcome::Done)
}

fn serve(args: Args, common: &Common) -> Result<()> {
    // The contest's `seed_file` is not needed: every input comes from the database's own secret.
    let (mut contest, database) = (common.contest()?, args.database.address()?);
    withhold_other_tasks_inputs(&mut contest.tasks);
    let is_practice = args.practice || (common.tasks.is_none() && contest.source.is_built_in());
    let clock = Clock::system();
    let now = clock.now();
    let is_over =
        contest.series.iter().all(|series| Deadlines::new(series, Extension::default()).closed_since(now).is_some());
    let options = Options {
        tasks: common.tasks.clone(),
        reread: reader(common, &contest),
        trusted_proxies: args.trusted_proxy.iter().map(IpAddr::to_canonical).collect(),
        is_practice,
        max_upload_bytes: (args.max_upload * MIB).min(common.max_bytes()),
        max_stored_bytes: args.max_stored * MIB,
        requests_per_minute: args.rate_limit,
        client_timeout: Duration::from_secs(args.client_timeout),
        clock,
        log: |message| log::warning(format_args!("{:.0} {message}", Clock::system().now())),
    };
    let server = Server::start(contest, &args.listen, &database, options)?;
    let address = server.address()?;
    if is_over && !is_practice {
        log::warning("every deadline has passed, so only an extension or --practice lets anybody submit");
    }
    if !address.ip().is_loopback() {
        log::warning("other machines can connect, and plain HTTP shows them the tokens; put a TLS proxy in front");
    }
    if !matches!(common.given_seed(), Ok(None)) {
        log::note("the server does not use your seed; it keeps a secret of its own in the database");
    }
    if !server.has_people()? {
        log::note("nobody can sign in yet; `odjudge contestant add NAME` prints a token");
    }
    let url = format!("http://{address}");
    let kind = if is_practice { "This is a practice site: deadlines do not apply.\n" } else { "" };
    let as_text = || format!("Listening on {url}\nThe API is at {url}/api/ and the state is in {database}.\n{kind}");
    output::result(common, || json!({ "url": url, "practice": is_practice }), as_text)?;
    server.run();
    Ok(())
}

/// What reads the tasks again, as the `first` were read.
fn reader(common: &Common, first: &Contest) -> Arc<dyn Fn() -> Result<Contest> + Send + Sync> {
    let (path, wanted) = (common.tasks.clone(), common.generator_version);
    let stored = first.tasks.iter().filter_map(|task| Some((task.info.id.clone(), task.info.stored_version?)));
    let stored = BTreeMap::from_iter(stored);
    Arc::new(move || {
        let contest = wanted.into_iter().try_fold(Contest::load(path.as_deref())?, Contest::with_version)?;
        let mut contest = contest.with_stored_versions(&stored);
        withhold_other_tasks_inputs(&mut contest.tasks);
        Ok(contest)
    })
}

//! The submission server, and the organizer's commands on its database.
//!
//! [`site`] holds what a contestant can do; [`api`] and [`web`] are two faces of it. Nothing
//! async leaves this module: [`Server`] and [`Office`] block.

mod api;
mod http;
mod inputs;
mod limits;
mod office;
mod refusal;
mod rejudge;
mod rules;
mod site;
mod spool;
mod standings;
mod store;
mod token;
mod web;
mod workers;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

pub(crate) use http::stop;
pub(crate) use office::{NewToken, Office};
pub(crate) use rejudge::{Change, Rejudged};
pub(crate) use store::{Address, IfMissing, Person};

use self::rules::Rules;
use self::site::Site;
use self::store::Store;
use crate::base::text::escape;
use crate::base::{Context, Result};
use crate::task::Contest;

/// Enough for temporary files and the scoreboard; judging has threads of its own.
const BLOCKING_THREADS: usize = 8;

pub(crate) struct Options {
    pub(crate) is_practice: bool,
    pub(crate) max_upload_bytes: u64,
    /// For all of one person's uploads, as stored.
    pub(crate) max_stored_bytes: u64,
    pub(crate) requests_per_minute: u32,
    pub(crate) client_timeout: Duration,
    /// Gets the faults that an organizer must know of, and never a token.
    pub(crate) log: fn(&str),
}

pub(crate) struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    runtime: Runtime,
}

impl Server {
    /// Does all that can fail. Requests wait until [`Self::run`].
    pub(crate) fn start(contest: Contest, listen: &str, database: &Address, options: Options) -> Result<Self> {
        let rules = Rules::new(contest, options.is_practice)?;
        let runtime = start_runtime(runtime::Builder::new_multi_thread())?;
        let listener = runtime.block_on(TcpListener::bind(listen));
        let listener = listener.context(|| format!("cannot listen on {} (--listen HOST:PORT)", escape(listen)))?;
        let site = runtime.block_on(async {
            let store = Store::open(database, IfMissing::Create).await?;
            store.set_practice(options.is_practice).await?;
            Site::new(rules, store, options).await
        })?;
        Ok(Self { listener, site: Arc::new(site), runtime })
    }

    pub(crate) fn address(&self) -> Result<SocketAddr> {
        self.listener.local_addr().context(|| "cannot tell the server's own address")
    }

    pub(crate) fn has_people(&self) -> Result<bool> {
        Ok(!self.runtime.block_on(self.site.store.people())?.is_empty())
    }

    /// Serves until [`stop`].
    pub(crate) fn run(self) {
        let Self { listener, site, runtime } = self;
        let routes = api::routes(&site).merge(web::routes(&site));
        runtime.block_on(async {
            http::serve(listener, routes, &site.options).await;
            site.store.close().await;
        });
    }
}

fn start_runtime(mut builder: runtime::Builder) -> Result<Runtime> {
    builder.max_blocking_threads(BLOCKING_THREADS).enable_all().build().context(|| "cannot start the server's threads")
}

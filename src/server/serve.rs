//! Starting and running a server.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

use super::options::Options;

use super::state::LiveState;
use super::store::{Address, IfMissing, Store};
use super::workers::start_runtime;
use super::{api, http, pages};
use crate::base::text::escape;
use crate::base::{Context, Result};
use crate::config::Contest;

/// A server that listens, with its database open.
pub(crate) struct Server {
    listener: TcpListener,
    live: Arc<LiveState>,
    runtime: Runtime,
}

impl Server {
    /// Binds the address and opens the database, which is all that can fail. Requests wait until [`Self::run`].
    pub(crate) fn start(contest: Contest, listen: &str, database: &Address, options: Options) -> Result<Self> {
        let runtime = start_runtime(runtime::Builder::new_multi_thread())?;
        let listener = runtime.block_on(TcpListener::bind(listen));
        let listener = listener.context(|| format!("cannot listen on {} (--listen HOST:PORT)", escape(listen)))?;
        let live = runtime.block_on(async {
            let store = Store::open(database, IfMissing::Create).await?;
            store.set_practice(options.is_practice).await?;
            store.abandon_old_uploads(options.clock.now()).await?;
            if let Err(error) = store.wipe_erased().await {
                (options.log)(&error.to_string());
            }
            LiveState::start(contest, store, options).await
        })?;
        Ok(Self { listener, live, runtime })
    }

    pub(crate) fn address(&self) -> Result<SocketAddr> {
        self.listener.local_addr().context(|| "cannot tell the server's own address")
    }

    pub(crate) fn has_people(&self) -> Result<bool> {
        Ok(!self.runtime.block_on(self.live.as_it_is().store.people())?.is_empty())
    }

    /// Serves until [`http::stop`].
    pub(crate) fn run(self) {
        let Self { listener, live, runtime } = self;
        let (routes, state) = (api::routes(&live).merge(pages::routes(&live)), live.as_it_is().lasting());
        runtime.block_on(async {
            http::serve(listener, routes, &state.options).await;
            state.store.close().await;
        });
    }
}

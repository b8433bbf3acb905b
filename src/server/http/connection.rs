//! Accepting connections, and stopping.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::sync::{Notify, oneshot, watch};

use super::limits::Quota;
use super::refusal::Refusal;
use super::request::Peer;
use super::response::add_security_headers;
use super::stream::Stream;
use crate::base::Language;
use crate::server::options::Options;
use crate::system::open_files;

const CONNECTIONS_PER_ADDRESS: u64 = 2048;
const CONNECTIONS: u64 = 4096;
/// The open files left to the database and to programs.
const OTHER_FILES: u64 = 128;
/// A connection's socket, and a temporary file for what it sends or gets.
const FILES_PER_CONNECTION: u64 = 2;
const BUFFER_BYTES: usize = 64 << 10;
const TIME_TO_FINISH: Duration = Duration::from_secs(30);

static STOP: Notify = Notify::const_new();

/// Stops accepting, and lets the requests under way finish. A second call does not wait for them.
pub(crate) fn stop() {
    STOP.notify_one();
}

/// Answers requests until [`stop`]. Near the limit on connections, each new one closes the oldest, which may
/// finish its request first. So idle connections keep nobody out.
pub(crate) async fn serve(listener: TcpListener, routes: Router, options: &Options) {
    let files = open_files::raise_limit(OTHER_FILES + FILES_PER_CONNECTION * CONNECTIONS);
    let most = (files.saturating_sub(OTHER_FILES) / FILES_PER_CONNECTION).clamp(8, CONNECTIONS);
    let (connections, crowd) = (Quota::new(CONNECTIONS_PER_ADDRESS, most), (most - most / 4) as usize);
    // Dropping a connection's sender asks it to close. Each holds a receiver of `running` until it has.
    let mut open = VecDeque::<oneshot::Sender<()>>::new();
    let (running, _) = watch::channel(());
    let proxies = Arc::<[IpAddr]>::from(&options.trusted_proxies[..]);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = STOP.notified() => break,
        };
        let (socket, peer) = match accepted {
            Ok((socket, address)) => (socket, address.ip().to_canonical()),
            // Most likely no file descriptor is free, and one will be soon.
            Err(error) => {
                (options.log)(&format!("cannot accept a connection: {error}"));
                tokio::time::sleep(Duration::from_millis(500)).await;
                continue;
            }
        };
        if open.len() >= crowd {
            open.retain(|keep| !keep.is_closed());
            open.drain(..(open.len() + 1).saturating_sub(crowd));
        }
        // A proxy's connections are those of many visitors, so each counts apart.
        let apart = proxies.contains(&peer).then(rand::random::<u64>);
        match connections.take((peer, apart), 1) {
            Ok(permit) => {
                let (keep, closing) = oneshot::channel();
                open.push_back(keep);
                let stream = Stream::new(socket, options.client_timeout);
                let connection = serve_connection(
                    stream,
                    (peer, proxies.clone()),
                    routes.clone(),
                    (options.client_timeout, options.log),
                    closing,
                );
                let held = (permit, running.subscribe());
                tokio::spawn(async move {
                    connection.await;
                    drop(held);
                });
            }
            Err(full) => drop(socket.into_std().and_then(|mut socket| socket.write(&bare_response(&full.into())))),
        }
    }
    drop((listener, open));
    tokio::select! {
        _ = tokio::time::timeout(TIME_TO_FINISH, running.closed()) => {}
        () = STOP.notified() => {}
    }
}

async fn serve_connection(
    mut stream: Stream,
    (address, proxies): (IpAddr, Arc<[IpAddr]>),
    routes: Router,
    (timeout, log): (Duration, fn(&str)),
    mut closing: oneshot::Receiver<()>,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        let peer = Peer::of(address, request.headers(), &proxies);
        request.extensions_mut().insert(peer);
        let response = routes.call(request);
        async move {
            let mut response = response.await?;
            if let Some(Refusal { cause: Some(cause), .. }) = response.extensions().get() {
                log(&cause.to_string());
            }
            add_security_headers(&mut response);
            Ok::<_, Infallible>(response)
        }
    });
    let mut builder = http1::Builder::new();
    // With half-closing allowed, a request that has arrived runs to its end even if the client goes.
    builder.timer(TokioTimer::new()).header_read_timeout(timeout).half_close(true).max_buf_size(BUFFER_BYTES);
    let ended = {
        let mut connection = pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        tokio::select! {
            ended = connection.as_mut() => ended,
            _ = &mut closing => {
                connection.as_mut().graceful_shutdown();
                return drop(connection.await);
            }
        }
    };
    if ended.is_err_and(|error| error.is_timeout()) && stream.owes_reply {
        let _ = stream.write_all(&bare_response(&Refusal::too_slow())).await;
    }
    tokio::select! {
        () = stream.close_gently() => {}
        _ = &mut closing => {}
    }
}

/// A whole response as bytes, for a client whose request never reached the routes.
fn bare_response(refusal: &Refusal) -> Vec<u8> {
    let (status, body) = (refusal.status, refusal.as_json(Language::English).to_string());
    let headers = format!("content-type: application/json\r\ncontent-length: {}\r\nconnection: close", body.len());
    format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}").into_bytes()
}

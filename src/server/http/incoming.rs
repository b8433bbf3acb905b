//! A request's body, with a maximum size and a minimum speed.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use jiff::Timestamp;
use tokio::time::{Instant, timeout_at};

use super::limits::Permit;
use super::refusal::{Refusal, Reply};
use super::request::Fields;
use super::spool::{Spool, SpoolWriter};
use crate::server::clock::Clock;
use crate::server::workers::run_blocking;

const LEAST_BYTES_PER_SECOND: u64 = 4096;

/// An output that has arrived whole.
pub(crate) struct Upload {
    pub(crate) bytes: Spool,
    pub(crate) received_at: Timestamp,
}

/// A body that is being read.
pub(crate) struct Incoming {
    body: Body,
    max_bytes: u64,
    timeout: Duration,
    started: Instant,
    received: u64,
    permit: Option<Permit<i64>>,
}

impl Incoming {
    /// Refuses a length that is declared too large, before any of it is read.
    pub(crate) fn new(body: Body, max_bytes: u64, timeout: Duration) -> Reply<Self> {
        if body.size_hint().lower() > max_bytes {
            return Err(Refusal::too_large(max_bytes));
        }
        Ok(Self { body, max_bytes, timeout, started: Instant::now(), received: 0, permit: None })
    }

    /// Adds what arrives to `permit` for as long as `self` lives.
    pub(crate) fn counted_in(self, permit: Permit<i64>) -> Self {
        Self { permit: Some(permit), ..self }
    }

    /// The next piece. Fails if the client pauses for the timeout, or falls that long behind the minimum speed.
    pub(crate) async fn next(&mut self) -> Reply<Option<Bytes>> {
        let earned = Duration::from_secs(self.received / LEAST_BYTES_PER_SECOND);
        let deadline = Instant::now().min(self.started + earned) + self.timeout;
        let Some(frame) = timeout_at(deadline, self.body.frame()).await.map_err(|_| Refusal::too_slow())? else {
            return Ok(None);
        };
        let bytes = frame.map_err(|_| Refusal::cut_off())?.into_data().unwrap_or_default();
        self.received += bytes.len() as u64;
        if self.received > self.max_bytes {
            return Err(Refusal::too_large(self.max_bytes));
        }
        if let Some(permit) = &mut self.permit {
            permit.grow(bytes.len() as u64)?;
        }
        Ok(Some(bytes))
    }

    /// Reads all of the body as an output.
    pub(crate) async fn upload(&mut self, clock: &Clock) -> Reply<Upload> {
        let writer = self.rest().await?;
        Ok(Upload { received_at: clock.now(), bytes: writer.finish().await? })
    }

    async fn rest(&mut self) -> Reply<SpoolWriter> {
        let mut writer = SpoolWriter::default();
        while let Some(bytes) = self.next().await? {
            writer.push(&bytes).await?;
        }
        Ok(writer)
    }

    /// Reads all of the body as a form with no files.
    pub(crate) async fn form(mut self) -> Reply<Fields> {
        let form = self.rest().await?.finish().await?;
        Ok(run_blocking(move || Ok(Fields::parse(&form.read_all()?))).await?)
    }
}

//! A request's body, bounded in size and in slowness.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use jiff::Timestamp;
use tokio::time::{Instant, timeout_at};

use super::Fields;
use crate::server::limits::Held;
use crate::server::refusal::{Refusal, Reply};
use crate::server::site::Upload;
use crate::server::spool::SpoolWriter;

const LEAST_BYTES_PER_SECOND: u64 = 4096;
const MAX_FORM_BYTES: u64 = 4096;

pub(crate) struct Incoming {
    body: Body,
    max_bytes: u64,
    timeout: Duration,
    started: Instant,
    received: u64,
    held: Option<Held<i64>>,
}

impl Incoming {
    /// A length that is declared too large is refused before any of it is read.
    pub(crate) fn new(body: Body, max_bytes: u64, timeout: Duration) -> Reply<Self> {
        if body.size_hint().lower() > max_bytes {
            return Err(Refusal::too_large(max_bytes));
        }
        Ok(Self { body, max_bytes, timeout, started: Instant::now(), received: 0, held: None })
    }

    /// What arrives is added to `held` for as long as `self` lives.
    pub(crate) fn counted_in(self, held: Held<i64>) -> Self {
        Self { held: Some(held), ..self }
    }

    /// The client may pause for the timeout, and fall that far behind the least speed.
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
        if let Some(held) = &mut self.held {
            held.grow(bytes.len() as u64)?;
        }
        Ok(Some(bytes))
    }

    pub(crate) async fn upload(&mut self) -> Reply<Upload> {
        let mut writer = SpoolWriter::default();
        while let Some(bytes) = self.next().await? {
            writer.push(&bytes).await?;
        }
        Ok(Upload { received_at: Timestamp::now(), bytes: writer.finish().await? })
    }

    pub(crate) async fn small_form(body: Body, timeout: Duration) -> Reply<Fields> {
        let upload = Self::new(body, MAX_FORM_BYTES, timeout)?.upload().await?;
        Ok(Fields::parse(&upload.bytes.read_all()?))
    }
}

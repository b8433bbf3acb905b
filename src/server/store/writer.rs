//! The frequent writes. Those that wait together share one transaction, and so one flush of the
//! disk; each caller hears back only after the commit.

use sqlx::{Any, Transaction};
use tokio::sync::{mpsc, oneshot};

use super::attempts::{self, Attempt};
use super::pool::Store;
use super::submissions::{self, Submission};
use super::uploads::{self, Compressed, Piece, Placed};
use crate::base::{Context, Result};

const BATCH: usize = 64;

enum Write {
    Attempt(Attempt),
    Submission(Submission, Placed, Option<u32>),
    Piece(Piece),
}

/// The new row's id. It is `None` for a piece of an upload, and for a submission that lost a race for its input.
type RowId = Result<Option<i64>>;

type Pending = (Write, oneshot::Sender<RowId>);

/// The queue of the task that does those writes.
pub(crate) struct Writer {
    queue: mpsc::Sender<Pending>,
    store: Store,
}

impl Writer {
    pub(crate) fn start(store: Store) -> Self {
        let (queue, mut receiver) = mpsc::channel(BATCH);
        let writer = Self { queue, store: store.clone() };
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, BATCH).await > 0 {
                write_batch(&store, std::mem::take(&mut batch)).await;
            }
        });
        writer
    }

    /// Returns the attempt with its id.
    pub(crate) async fn add_attempt(&self, attempt: Attempt) -> Result<Attempt> {
        let id = self.write(Write::Attempt(attempt.clone())).await?;
        Ok(Attempt { id: id.unwrap_or_default(), ..attempt })
    }

    /// Returns the submission with its id; stores nothing if it lost a race for its input. `spent` is
    /// as in [`submissions::claim`].
    pub(crate) async fn add_submission(
        &self,
        submission: Submission,
        upload: Compressed,
        spent: Option<u32>,
    ) -> Result<Option<Submission>> {
        let (upload, pieces) = Placed::new(upload, submission.received_at);
        let large_upload = if let Placed::Ahead { id, .. } = upload { Some(id) } else { None };
        let written = async {
            for piece in pieces {
                self.write(Write::Piece(piece)).await?;
            }
            self.write(Write::Submission(submission.clone(), upload, spent)).await
        };
        let id = written.await;
        if let (Some(upload), Ok(None) | Err(_)) = (large_upload, &id) {
            // If this fails too, a later start does it.
            let _ = self.store.abandon_upload(upload).await;
        }
        Ok(id?.map(|id| Submission { id, ..submission }))
    }

    async fn write(&self, write: Write) -> RowId {
        let (reply, outcome) = oneshot::channel();
        self.queue.send((write, reply)).await.context(|| "the database writer has stopped")?;
        outcome.await.context(|| "the database writer has stopped")?
    }
}

async fn write_batch(store: &Store, mut batch: Vec<Pending>) {
    // Servers that share a database then lock their rows in the same order.
    batch.sort_by_key(|(write, _)| match write {
        Write::Attempt(attempt) => attempt.person,
        Write::Submission(submission, ..) => submission.person,
        Write::Piece(_) => 0,
    });
    let transaction = match store.begin().await {
        Ok(transaction) => transaction,
        Err(error) => return answer(batch, Err(error)),
    };
    match stage(transaction, &batch).await {
        // One bad write, such as an upload that the disk has no room for, must not fail the rest.
        Err(_) if batch.len() > 1 => {
            for request in batch {
                Box::pin(write_batch(store, vec![request])).await;
            }
        }
        Err(error) => answer(batch, Err(error)),
        // A failed commit is not tried again, because it may have gone through.
        Ok((transaction, ids)) => answer(batch, transaction.commit().await.map(|()| ids).map_err(Into::into)),
    }
}

async fn stage(
    mut transaction: Transaction<'static, Any>,
    batch: &[Pending],
) -> Result<(Transaction<'static, Any>, Vec<Option<i64>>)> {
    let mut ids = Vec::with_capacity(batch.len());
    for (write, _) in batch {
        ids.push(match write {
            Write::Attempt(attempt) => Some(attempts::insert(&mut transaction, attempt).await?),
            Write::Piece(piece) => uploads::insert_piece(&mut transaction, piece).await.map(|()| None)?,
            Write::Submission(submission, upload, spent) => {
                if submission.uses_up_input() && !submissions::claim(&mut transaction, submission, *spent).await? {
                    None
                } else {
                    let id = submissions::insert(&mut transaction, submission).await?;
                    uploads::insert(&mut transaction, id, submission.person, upload).await?;
                    Some(id)
                }
            }
        });
    }
    Ok((transaction, ids))
}

fn answer(batch: Vec<Pending>, ids: Result<Vec<Option<i64>>>) {
    for (index, (_, reply)) in batch.into_iter().enumerate() {
        let _ = reply.send(ids.as_ref().map(|ids| ids[index]).map_err(Clone::clone));
    }
}

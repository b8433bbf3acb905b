//! The bytes of every upload. They go in pieces, because the drivers copy a value several times.

use std::io::{self, Read};
use std::time::Duration;

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_scalar};

use super::pool::Store;
use super::submissions::Submission;
use crate::base::{Context, Error, Result, fail};

const PIECE_BYTES: usize = 1 << 20;
/// After this long, no other server can still be writing an upload.
const ABANDONED_AFTER: Duration = Duration::from_hours(24);

/// An upload in the form in which it is stored. Compressing and decompressing block.
pub(crate) struct Compressed(Vec<Vec<u8>>);

impl Compressed {
    pub(crate) fn new(upload: &[u8]) -> Result<Self> {
        let deflate = |piece: &[u8]| {
            let mut deflated = Vec::new();
            DeflateEncoder::new(piece, Compression::fast()).read_to_end(&mut deflated).map(|_| deflated)
        };
        let pieces: io::Result<_> = upload.chunks(PIECE_BYTES).map(deflate).collect();
        pieces.map(Self).context(|| "cannot compress an upload")
    }

    pub(crate) fn stored_bytes(&self) -> u64 {
        self.0.iter().map(|piece| piece.len() as u64).sum()
    }

    pub(crate) fn decompress(self, submission: &Submission) -> Result<Vec<u8>> {
        let damaged = || format!("the stored upload of submission {} is damaged", submission.id);
        let mut upload = Vec::new();
        for piece in self.0 {
            DeflateDecoder::new(&piece[..]).read_to_end(&mut upload).context(damaged)?;
        }
        if upload.len() as u64 != submission.size {
            fail!("{}", damaged());
        }
        Ok(upload)
    }
}

/// When an upload's bytes are written: with its submission, or before it.
pub(super) enum Placed {
    /// They go into the same transaction.
    Here(Compressed),
    /// They have been written, as the large upload with this id.
    Ahead { id: i64, stored_bytes: u64 },
}

/// One piece of a large upload.
pub(super) struct Piece {
    upload: i64,
    begun_at: Timestamp,
    number: i64,
    deflated: Vec<u8>,
}

impl Placed {
    /// Also returns the pieces that must be written first.
    pub(super) fn new(upload: Compressed, now: Timestamp) -> (Self, Vec<Piece>) {
        let (id, stored_bytes) = (rand::random(), upload.stored_bytes());
        if stored_bytes <= PIECE_BYTES as u64 {
            return (Self::Here(upload), Vec::new());
        }
        let pieces =
            (0..).zip(upload.0).map(|(number, deflated)| Piece { upload: id, begun_at: now, number, deflated });
        (Self::Ahead { id, stored_bytes }, pieces.collect())
    }
}

impl Store {
    pub(crate) async fn upload(&self, submission: i64) -> Result<Compressed> {
        let read = async |sql| query_scalar(sql).bind(submission).fetch_all(&self.pool).await.map_err(Error::from);
        let large = "SELECT deflated FROM large_pieces
                     WHERE upload = (SELECT id FROM large_uploads WHERE submission = $1) ORDER BY piece";
        let pieces = read("SELECT deflated FROM uploads WHERE submission = $1 ORDER BY piece").await?;
        Ok(Compressed(if pieces.is_empty() { read(large).await? } else { pieces }))
    }

    /// Deletes the large upload, unless it has got its submission.
    pub(super) async fn abandon_upload(&self, id: i64) -> Result<()> {
        let delete = query("DELETE FROM large_uploads WHERE submission IS NULL AND id = $1");
        delete.bind(id).execute(&self.pool).await.map(drop).map_err(Into::into)
    }

    /// Deletes the large uploads that a killed server left without a submission.
    pub(crate) async fn abandon_old_uploads(&self, now: Timestamp) -> Result<()> {
        let delete = query("DELETE FROM large_uploads WHERE submission IS NULL AND begun_at < $1");
        let before = now.as_microsecond() - ABANDONED_AFTER.as_micros() as i64;
        delete.bind(before).execute(&self.pool).await.map(drop).map_err(Into::into)
    }
}

pub(super) async fn insert_piece(connection: &mut AnyConnection, piece: &Piece) -> Result<()> {
    if piece.number == 0 {
        let insert = query("INSERT INTO large_uploads (id, begun_at) VALUES ($1, $2)");
        insert.bind(piece.upload).bind(piece.begun_at.as_microsecond()).execute(&mut *connection).await?;
    }
    let insert = query("INSERT INTO large_pieces VALUES ($1, $2, $3)").bind(piece.upload).bind(piece.number);
    insert.bind(&piece.deflated[..]).execute(connection).await.map(drop).map_err(Into::into)
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    submission: i64,
    person: i64,
    upload: &Placed,
) -> Result<()> {
    let stored_bytes = match *upload {
        Placed::Here(ref upload) => {
            for (number, piece) in (0i64..).zip(&upload.0) {
                let insert = query("INSERT INTO uploads VALUES ($1, $2, $3)").bind(submission).bind(number);
                insert.bind(&piece[..]).execute(&mut *connection).await?;
            }
            upload.stored_bytes()
        }
        Placed::Ahead { id, stored_bytes } => {
            let update = query("UPDATE large_uploads SET submission = $1 WHERE id = $2").bind(submission).bind(id);
            if update.execute(&mut *connection).await?.rows_affected() == 0 {
                fail!("the pieces of an upload were deleted before it was stored");
            }
            stored_bytes
        }
    };
    let update = query("UPDATE people SET stored_bytes = stored_bytes + $1, revision = revision + 1 WHERE id = $2");
    update.bind(stored_bytes as i64).bind(person).execute(connection).await.map(drop).map_err(Into::into)
}

//! The bytes of every upload. They go in pieces, because the drivers copy a value several times.

use std::io::{self, Read};

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use sqlx::{AnyConnection, query, query_scalar};

use super::convert::failed;
use super::pool::Store;
use super::submissions::Submission;
use crate::base::{Context, Result, fail};

const PIECE_BYTES: usize = 1 << 20;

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

impl Store {
    pub(crate) async fn upload(&self, submission: i64) -> Result<Compressed> {
        let select = query_scalar("SELECT deflated FROM uploads WHERE submission = $1 ORDER BY piece");
        Ok(Compressed(select.bind(submission).fetch_all(&self.pool).await.map_err(failed)?))
    }
}

pub(super) async fn insert(connection: &mut AnyConnection, id: i64, person: i64, upload: &Compressed) -> Result<()> {
    for (number, piece) in (0i64..).zip(&upload.0) {
        let insert = query("INSERT INTO uploads VALUES ($1, $2, $3)");
        insert.bind(id).bind(number).bind(&piece[..]).execute(&mut *connection).await.map_err(failed)?;
    }
    let update = query("UPDATE people SET stored_bytes = stored_bytes + $1, revision = revision + 1 WHERE id = $2");
    update.bind(upload.stored_bytes() as i64).bind(person).execute(connection).await.map_err(failed)?;
    Ok(())
}

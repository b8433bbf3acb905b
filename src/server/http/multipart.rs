//! A form that holds files, read in linear time and bounded memory whatever is sent in its place.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::http::HeaderMap;

use super::incoming::Incoming;
use super::refusal::{Refusal, Reply};
use super::request::header_text;
use super::spool::SpoolWriter;

const MAX_PARTS: usize = 16;
/// How many bytes the parser may take without giving any back. It searches them all again at each piece.
const MAX_UNPARSED_BYTES: u64 = 256 << 10;

/// One field of the form.
pub(crate) struct Part {
    pub(crate) name: String,
    /// Empty unless it is a file.
    pub(crate) file_name: String,
    /// Whether it has no file and only white space.
    pub(crate) is_blank: bool,
    pub(crate) bytes: SpoolWriter,
}

/// Reads a `multipart/form-data` body.
pub(crate) async fn read_parts(headers: &HeaderMap, incoming: &mut Incoming) -> Reply<Vec<Part>> {
    let content_type = header_text(headers, "content-type").unwrap_or_default();
    let boundary = multer::parse_boundary(content_type).map_err(|_| Refusal::foreign_form())?;
    // The parser hides the cause of a failed read, so the cause is kept here.
    let (failure, unparsed) = (OnceLock::new(), AtomicU64::new(0));
    let pieces = futures_util::stream::try_unfold(incoming, async |incoming| {
        // The parser takes all that is ready before it looks at any, so it is given one piece at a time.
        tokio::task::yield_now().await;
        let piece = incoming.next().await.map_err(|refusal| failure.set(refusal)).ok().ok_or("refused")?;
        let length = piece.as_ref().map_or(0, |bytes| bytes.len() as u64);
        if unparsed.fetch_add(length, Ordering::Relaxed) > MAX_UNPARSED_BYTES {
            return Err("no boundary");
        }
        Ok(piece.map(|bytes| (bytes, incoming)))
    });
    let broken = |_| failure.get().cloned().unwrap_or_else(Refusal::cut_off);
    let (mut form, mut parts) = (multer::Multipart::new(pieces, boundary), Vec::new());
    while let Some(mut field) = form.next_field().await.map_err(broken)? {
        if parts.len() == MAX_PARTS {
            return Err(Refusal::foreign_form());
        }
        let [name, file_name] = [field.name(), field.file_name()].map(|text| text.unwrap_or_default().to_owned());
        let mut part = Part { name, is_blank: file_name.is_empty(), file_name, bytes: SpoolWriter::default() };
        while let Some(bytes) = field.chunk().await.map_err(broken)? {
            unparsed.store(0, Ordering::Relaxed);
            part.is_blank &= bytes.trim_ascii().is_empty();
            part.bytes.push(&bytes).await?;
        }
        parts.push(part);
    }
    Ok(parts)
}

//! The results, the uploads and a backup as files.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::http::{HeaderValue, header};
use futures_util::{TryStreamExt, stream};

use crate::base::{Error, Result};
use crate::report;
use crate::report::sheet::Sheet;
use crate::server::http::{self, Reply, Spool};
use crate::server::organizer::Archive;
use crate::server::pages::visitor::Visitor;
use crate::server::rules::standings;
use crate::server::workers::run_blocking;

pub(super) async fn results_as_csv(Extension(v): Extension<Visitor>) -> Reply {
    let csv = results(&v, |sheet| Ok(report::csv::sheet(sheet))).await?;
    Ok(http::attachment("text/csv; charset=utf-8", "results.csv", csv.into()))
}

pub(super) async fn results_as_xlsx(Extension(v): Extension<Visitor>) -> Reply {
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    Ok(http::attachment(kind, "results.xlsx", results(&v, report::xlsx::sheet).await?.into()))
}

async fn results(v: &Visitor, write: fn(&Sheet) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let standings = standings(&v.state.store, v.state.rules.clone(), v.now).await?;
    run_blocking(move || write(&report::sheet::standings(&standings, &Default::default()))).await
}

/// A failure on the way breaks the connection, so a part of the archive cannot pass for the whole.
pub(super) async fn uploads(Extension(v): Extension<Visitor>) -> Reply {
    let (archive, log) = (Archive::start(v.state.store.clone()).await?, v.state.options.log);
    let pieces = stream::try_unfold(archive, async |mut archive| {
        Ok::<_, Error>(archive.next().await?.map(|piece| (piece, archive)))
    });
    let pieces = pieces.inspect_err(move |error| log(&format!("the archive of uploads was cut off: {error}")));
    Ok(http::attachment("application/zip", "uploads.zip", Body::from_stream(pieces)))
}

pub(super) async fn backup(Extension(v): Extension<Visitor>) -> Reply {
    let (file, size) = v.state.store.temporary_backup().await?;
    let name = format!("backup-{}.db", v.now.strftime("%Y%m%d-%H%M%S"));
    let mut response = v.state.send(v.signed_in()?, Spool::File(Arc::new(file.into()), size), &name)?;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/vnd.sqlite3"));
    Ok(response)
}

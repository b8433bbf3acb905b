//! A template as a response.

use askama::Template;
use axum::response::{Html, IntoResponse};

use crate::base::Context;
use crate::server::http::Reply;

pub(super) fn page(template: impl Template) -> Reply {
    Ok(Html(template.render().context(|| "cannot render a page")?).into_response())
}

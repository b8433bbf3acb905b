//! The page that shows an organizer's picture.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::page::Heading;
use crate::base::{Context, Language, Result};

#[derive(Template)]
#[template(path = "view/picture.html")]
struct Page<'a> {
    heading: &'a Heading<'a>,
    language: Language,
    style: &'static str,
    base64: String,
}

/// The picture is an image in it, so that no script in the SVG runs.
pub(crate) fn page(heading: &Heading, svg: &[u8]) -> Result<String> {
    let style = include_str!("../../templates/view/page.css");
    let page = Page { heading, language: heading.language, style, base64: BASE64_STANDARD.encode(svg) };
    page.render().context(|| "cannot draw the page")
}

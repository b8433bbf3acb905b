//! Slips of paper to cut apart, each with one person's token.

use askama::Template;

use super::edits::NewToken;
use crate::base::{Context, Language, Result};

/// The slips, as a part of a page.
#[derive(Template)]
#[template(path = "server/admin/slips.html")]
pub(crate) struct Slips<'a> {
    pub(crate) tokens: &'a [NewToken],
    /// Where the contestants sign in. It may be empty.
    pub(crate) address: &'a str,
    pub(crate) language: Language,
}

#[derive(Template)]
#[template(path = "server/admin/slips_file.html")]
struct SlipsFile<'a> {
    slips: &'a Slips<'a>,
}

impl Slips<'_> {
    /// A page that needs no server.
    pub(crate) fn file(&self) -> Result<String> {
        SlipsFile { slips: self }.render().context(|| "cannot render the slips")
    }
}

/// A token in pieces that are easy to read off. The page sets them apart with no character between them.
fn pieces(token: &str) -> impl Iterator<Item = &str> {
    token.as_bytes().chunks(4).flat_map(str::from_utf8)
}

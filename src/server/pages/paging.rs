//! A long table, a page at a time.

use super::visitor::Visitor;
use crate::base::Context;
use crate::server::http::Reply;

const PAGE_LENGTH: usize = 200;

/// Which rows a page has, counted from 1, and the queries of the pages beside it.
pub(super) struct Paging {
    pub(super) first: usize,
    pub(super) last: usize,
    pub(super) count: usize,
    pub(super) previous: Option<String>,
    pub(super) next: Option<String>,
}

impl Paging {
    /// The page that the visitor asks for, or the nearest one. Its links keep the parameters `kept`.
    pub(super) fn of<'a, T>(v: &Visitor, rows: &'a [T], kept: &[&str]) -> Reply<(Self, &'a [T])> {
        let pages = rows.len().div_ceil(PAGE_LENGTH).max(1);
        let number = v.query.number("page")?.unwrap_or(1).clamp(1, pages as i64) as usize;
        let link = |number: usize| {
            let number = number.to_string();
            let fields = kept.iter().map(|&name| (name, v.query.get(name))).chain([("page", Some(&*number))]);
            serde_urlencoded::to_string(Vec::from_iter(fields)).context(|| "cannot write a link")
        };
        let previous = (number > 1).then(|| link(number - 1)).transpose()?;
        let next = (number < pages).then(|| link(number + 1)).transpose()?;
        let (start, end) = ((number - 1) * PAGE_LENGTH, rows.len().min(number * PAGE_LENGTH));
        Ok((Self { first: start + 1, last: end, count: rows.len(), previous, next }, &rows[start..end]))
    }
}

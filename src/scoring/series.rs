//! Which series a table of results covers.

/// The ids of the series that count, out of `all` that have tasks: those to which somebody has handed
/// in an output, or else the first. So a series that is added later changes no old score.
pub(crate) fn counted_series<'a>(all: &[&'a str], has_output: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let started = Vec::from_iter(all.iter().copied().filter(|id| has_output(id)));
    if started.is_empty() { Vec::from_iter(all.first().copied()) } else { started }
}

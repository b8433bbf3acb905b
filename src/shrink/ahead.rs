//! Trying the next few inputs side by side.

use rayon::prelude::*;

use crate::system::threads;

/// A lazy `map` that works on the next few items in parallel. The results come in order, so a caller
/// that stops early sees the same ones with any number of threads.
pub(crate) fn ahead<T: Send, R: Send>(
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    const MOST_AT_ONCE: usize = 4;
    let at_once = threads::count().min(MOST_AT_ONCE);
    // The first item often settles the matter, so it goes alone.
    let sizes = std::iter::once(1).chain(std::iter::repeat(at_once));
    let batches =
        sizes.map(move |size| Vec::from_iter(items.by_ref().take(size))).take_while(|batch| !batch.is_empty());
    batches.flat_map(move |batch| batch.into_par_iter().map(&work).collect::<Vec<_>>())
}

//! Guesses about an input's structure, ranked by how doubtful they are.

/// One way to read a part of an input. The lower its `doubt`, the likelier it is, and the sooner it is tried.
#[derive(Clone, Debug)]
pub(crate) struct Guess<T> {
    pub(crate) doubt: u32,
    pub(crate) value: T,
}

pub(crate) fn guess<T>(doubt: u32, value: T) -> Guess<T> {
    Guess { doubt, value }
}

/// Takes one guess from each choice, joins their lists and adds their doubts. Keeps the `most` likeliest results.
pub(super) fn combine<T: Clone>(
    choices: impl IntoIterator<Item = Vec<Guess<Vec<T>>>>,
    most: usize,
) -> Vec<Guess<Vec<T>>> {
    choices.into_iter().fold(vec![guess(0, Vec::new())], |so_far, choice| {
        let pairs = so_far.iter().flat_map(|old| choice.iter().map(move |new| (old, new)));
        let joined = pairs.map(|(old, new)| guess(old.doubt + new.doubt, [&old.value[..], &new.value].concat()));
        likeliest(joined.collect(), most)
    })
}

pub(super) fn likeliest<T>(mut guesses: Vec<Guess<T>>, most: usize) -> Vec<Guess<T>> {
    guesses.sort_by_key(|guess| guess.doubt);
    guesses.truncate(most);
    guesses
}

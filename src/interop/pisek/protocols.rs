//! How pisek calls generators and validators. These are the defaults of `tasks.toml` too.

use std::collections::BTreeMap;

use crate::base::text::quote;
use crate::task::protocol::{GeneratorProtocol, InputName, Listing, ValidatorProtocol};

const MAX_REPEAT: u32 = 10_000;

pub(crate) static GENERATORS: [GeneratorProtocol; 3] = [
    generator("opendata-v1", Listing::Numbered),
    generator("pisek-v1", Listing::Printed(read_list)),
    generator("cms-old", Listing::Folder),
];

pub(crate) static VALIDATORS: [ValidatorProtocol; 2] = [validator("simple-42", 42), validator("simple-0", 0)];

const fn generator(name: &'static str, listing: Listing) -> GeneratorProtocol {
    let arguments = |name: &str, seed: Option<u64>| std::iter::once(name.to_owned()).chain(seed.map(hex)).collect();
    GeneratorProtocol { name, listing, seed_bits: 63, arguments }
}

const fn validator(name: &'static str, valid_code: i32) -> ValidatorProtocol {
    ValidatorProtocol { name, arguments: |test| vec![test.to_string()], names_a_group: false, valid_code }
}

fn hex(seed: u64) -> String {
    format!("{seed:016x}")
}

/// The seed that `pisek test` gives this input.
pub(super) fn seed_of(protocol: &GeneratorProtocol, input: &InputName) -> u64 {
    let width = if matches!(protocol.listing, Listing::Numbered) { 2 } else { 0 };
    let text = format!("0 {} {:0>width$}", input.copy - 1, input.name);
    let hash = blake2b_simd::Params::new().hash_length(8).hash(text.as_bytes());
    hash.as_bytes().iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

/// Reads a `pisek-v1` generator's list: lines of `NAME [repeat=N] [seeded=false]`.
fn read_list(list: &[u8]) -> Result<Vec<InputName>, String> {
    let mut named = BTreeMap::new();
    for line in String::from_utf8_lossy(list).lines() {
        let breach = |cause: &str| format!("listed the input {}, but {cause}", quote(line.as_bytes()));
        let mut words = line.split_whitespace();
        let Some(name) = words.next() else { continue };
        let (mut repeat, mut is_seeded) = (1, true);
        for word in words {
            match word.split_once('=') {
                Some(("seeded", value @ ("true" | "false"))) => is_seeded = value == "true",
                Some(("repeat", value)) => repeat = value.parse().unwrap_or(0),
                _ => return Err(breach("only `repeat=N` and `seeded=false` may follow a name")),
            }
        }
        if !(1..=if is_seeded { MAX_REPEAT } else { 1 }).contains(&repeat) {
            return Err(breach(&format!("`repeat` goes from 1 to {MAX_REPEAT}, and needs a seed")));
        }
        if named.insert(name.to_owned(), (repeat, is_seeded)).is_some() {
            return Err(breach("it had listed that name already"));
        }
    }
    let copies = |(name, (repeat, is_seeded)): (String, (u32, bool))| {
        (1..=repeat).map(move |copy| InputName { name: name.clone(), copy, is_seeded })
    };
    Ok(named.into_iter().flat_map(copies).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_each_copy_in_the_order_of_names() {
        let names = read_list(b"small repeat=2\r\nedge seeded=false\n").unwrap();
        let read: Vec<_> = names.iter().map(|input| (&*input.name, input.copy, input.is_seeded)).collect();
        assert_eq!(read, [("edge", 1, false), ("small", 1, true), ("small", 2, true)]);
        for bad in ["a\na", "a repeat=0", "a repeat=x", "a repeat=2 seeded=false", "a seeded=no", "3 5"] {
            assert!(read_list(bad.as_bytes()).is_err(), "{bad}");
        }
    }
}

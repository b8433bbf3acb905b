//! Tokens and session cookies: 128 random bits, of which only a hash is stored.

use crate::base::Seed;

pub(crate) fn fresh() -> String {
    Seed::fresh_text()
}

/// What is stored of a token. A fast hash with no salt is enough, since nobody chooses a token.
/// Spaces do not count, since a slip prints it in pieces.
pub(crate) fn hash(token: &str) -> String {
    blake3::Hash::from(blake3::derive_key("odjudge token 1", token.replace(char::is_whitespace, "").as_bytes()))
        .to_string()
}

/// Whether `shown` is the hash in hexadecimal, compared in constant time.
pub(crate) fn matches(shown: &str, expected: blake3::Hash) -> bool {
    blake3::Hash::from_hex(shown).is_ok_and(|shown| shown == expected)
}

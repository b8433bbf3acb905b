//! The Czech messages.

use super::catalog::Catalog;

pub(crate) const CZECH: Catalog = Catalog {
    plural_form: |count| match count {
        1 => 0,
        2..=4 => 1,
        _ => 2,
    },
    entries: &[
        ("{one} or {other}", &["{one} nebo {other}"]),
        ("N ≤ {people}, years from 0 to {max_year}", &["N ≤ {people}, roky od 0 do {max_year}"]),
        ("T = {cases}, boards up to {shapes}", &["T = {cases}, desky nejvýše {shapes}"]),
    ],
};

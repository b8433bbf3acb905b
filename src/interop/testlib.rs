//! How Polygon, Codeforces and Library Checker call generators and validators that are written with testlib.

use crate::task::protocol::{GeneratorProtocol, Listing, ValidatorProtocol};

/// It seeds itself from all its arguments.
pub(crate) static GENERATOR: GeneratorProtocol = GeneratorProtocol {
    name: "testlib",
    listing: Listing::Numbered,
    seed_bits: 63,
    arguments: |_, seed| Vec::from_iter(seed.map(|seed| seed.to_string())),
};

pub(crate) static VALIDATOR: ValidatorProtocol = ValidatorProtocol {
    name: "testlib",
    arguments: |subtask| vec!["--group".to_owned(), subtask.to_string()],
    names_a_group: true,
    valid_code: 0,
};

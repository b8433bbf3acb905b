//! How a generator or a validator is called. Each tool's protocols are values of these types, in `interop`.

pub(crate) struct GeneratorProtocol {
    pub(crate) name: &'static str,
    pub(crate) listing: Listing,
    /// How many bits a seed has: few enough for the signed integer that generators read it into.
    pub(crate) seed_bits: u32,
    /// The arguments that ask for the input of this name.
    pub(crate) arguments: fn(name: &str, seed: Option<u64>) -> Vec<String>,
}

/// How a generator's inputs get their names.
pub(crate) enum Listing {
    /// From the numbers of their tests.
    Numbered,
    /// With no arguments it prints a list, which this function reads.
    Printed(fn(&[u8]) -> Result<Vec<InputName>, String>),
    /// One run writes them all into a folder, as `NAME.in`.
    Folder,
}

/// One input that a generator can make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InputName {
    /// A test's number, or a name from the generator's list.
    pub(crate) name: String,
    /// From 1, among the inputs of that name.
    pub(crate) copy: u32,
    pub(crate) is_seeded: bool,
}

/// The input is on stdin.
pub(crate) struct ValidatorProtocol {
    pub(crate) name: &'static str,
    pub(crate) arguments: fn(test: u32) -> Vec<String>,
    /// Whether those arguments name a group: they stay beside the organizer's `args`, and no group is for samples.
    pub(crate) names_a_group: bool,
    /// The exit code that says "valid".
    pub(crate) valid_code: i32,
}

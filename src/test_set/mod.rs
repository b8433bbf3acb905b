//! Test sets: inputs, expected outputs, and a manifest that vouches for them. Generating, storing and handing out.

pub(crate) mod backup;
mod changes;
mod commit;
pub(crate) mod generate;
pub(crate) mod handout;
mod manifest;
pub(crate) mod roster;
mod stored;

pub(crate) use self::manifest::{FileName, Kind};
pub(crate) use self::stored::{Stored, TestSet};

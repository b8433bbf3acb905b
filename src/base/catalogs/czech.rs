//! The Czech messages.
//!
//! They address a pupil as "ty", in forms that have no gender. A noun phrase that is an argument is in the
//! nominative, so the sentence around it must need neither another case nor its gender.

mod commands;
mod grading;
mod pages;
mod running;
mod server;
mod tasks;
mod verdicts;

use super::catalog::Catalog;

pub(crate) const CATALOG: Catalog = Catalog {
    // Slovak pupils read Czech better than English, and `cz` is a common slip.
    codes: &["cs", "sk", "cz"],
    name: "Česky",
    plural_form: |count| match count {
        1 => 0,
        2..=4 => 1,
        _ => 2,
    },
    topics: &[
        verdicts::ENTRIES,
        tasks::ENTRIES,
        pages::ENTRIES,
        server::ENTRIES,
        running::ENTRIES,
        commands::ENTRIES,
        grading::ENTRIES,
    ],
};

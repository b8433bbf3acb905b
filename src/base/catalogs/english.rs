//! English, in which the templates are written.

use super::catalog::Catalog;

pub(crate) const CATALOG: Catalog =
    Catalog { codes: &["en"], name: "English", plural_form: |count| usize::from(count != 1), topics: &[] };

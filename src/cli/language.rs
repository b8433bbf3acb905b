//! The values of `--lang`.

use clap::builder::PossibleValue;

use crate::base::Language;

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Czech]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.choose("en", "cs")))
    }
}

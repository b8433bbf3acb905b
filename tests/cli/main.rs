//! Tests that drive the built command as its users do.

automod::dir!("tests/cli");

//! Results as text, JSON, CSV, JUnit and HTML. Nothing here prints or writes a file.

automod::dir!(pub(crate) "src/report");

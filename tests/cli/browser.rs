//! The pages in a real browser. They need `chromedriver`, so only `.ci/browser` runs them.

mod driver;
#[cfg(feature = "server")]
mod server;
mod static_pages;
